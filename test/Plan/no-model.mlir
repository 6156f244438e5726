// RUN: perf-report %s --target=h100-sxm --format=json | FileCheck %s
// RUN: perf-report %s --target=h100-sxm | FileCheck %s --check-prefix=TABLE

// No block can take a tile of 2048 x 2048. The product keeps its counts and its
// bound, and gets a reason in place of a time.
// CHECK: "flops": [[#mul(4, mul(2048, mul(2048, 2048)))]],
// CHECK: "time_s": {{[0-9]}}
// CHECK: "estimate_s": null,
// CHECK: "predicted_s": null,
// CHECK: "notes": [
// CHECK: "message": "{{.*}}a block cannot take its tile of 2048x2048

// TABLE: predicted - 1 kernel
// TABLE: a block cannot take its tile
!whole = memref<2x2048x2048xf16>
!one = memref<2048x2048xf16, strided<[2048, 1], offset: ?>>
func.func @main(%a: !whole, %b: !whole, %c: !whole) {
  scf.forall (%i) in (2) {
    %x = memref.subview %a[%i, 0, 0] [1, 2048, 2048] [1, 1, 1] : !whole to !one
    %y = memref.subview %b[%i, 0, 0] [1, 2048, 2048] [1, 1, 1] : !whole to !one
    %z = memref.subview %c[%i, 0, 0] [1, 2048, 2048] [1, 1, 1] : !whole to !one
    linalg.matmul ins(%x, %y : !one, !one) outs(%z : !one)
  }
  return
}
