// RUN: perf-opt %s --print-program -o %t && FileCheck %s --implicit-check-not=func.func < %t
// RUN: perf-opt %s --print-program=target=h100-sxm | FileCheck %s --check-prefix=CHIP

// The program stands in place of the IR.
// CHECK: graph @main {
// CHECK-NOT: tiling

// Any tile makes one program, which a launch outlasts.
// CHIP: tiling of #0: [[TILE:[0-9x]+]],
// CHIP-NEXT: tiles, 1 programs {
// CHIP: dot [[TILE]] f16
// CHIP: prediction {{.*}}, limited by launch
!t = memref<16x16xf16>
func.func @main(%a: !t, %b: !t, %c: !t) {
  linalg.matmul ins(%a, %b : !t, !t) outs(%c : !t)
  return
}
