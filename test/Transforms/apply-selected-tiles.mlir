// RUN: perf-opt %s --select-tiles=target=sm_90 --apply-tiles | FileCheck %s
// A second run finds nothing more to tile.
// RUN: perf-opt %s --select-tiles=target=sm_90 --apply-tiles \
// RUN:   | perf-opt --select-tiles=target=sm_90 --apply-tiles | FileCheck %s

#maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
#product = {indexing_maps = #maps, iterator_types = ["parallel", "parallel", "reduction"]}
!a = tensor<16x32768xf32>
!b = tensor<32768x16xf32>
!c = tensor<16x16xf32>

// So long a K is split, where MLIR can add the parts up.
// CHECK-LABEL: @sum
// CHECK: scf.forall (
// CHECK-NOT: scf.forall (
// CHECK: linalg.reduce
func.func @sum(%a: !a, %b: !b, %c: !c) -> !c {
  %r = linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c) -> !c
  return %r : !c
}

// CHECK-LABEL: @fused
// CHECK: scf.forall (
// CHECK-NOT: scf.forall (
// CHECK: scf.for {{.*}} step
// CHECK-NOT: scf.for {{.*}} step
// CHECK: math.fma
func.func @fused(%a: !a, %b: !b, %c: !c) -> !c {
  %r = linalg.generic #product ins(%a, %b : !a, !b) outs(%c : !c) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %next = math.fma %x, %y, %sum : f32
    linalg.yield %next : f32
  } -> !c
  return %r : !c
}

// CHECK-LABEL: @difference
// CHECK: scf.forall (
// CHECK-NOT: scf.forall (
// CHECK: scf.for {{.*}} step
// CHECK-NOT: scf.for {{.*}} step
// CHECK: arith.subf
func.func @difference(%a: !a, %b: !b, %c: !c) -> !c {
  %r = linalg.generic #product ins(%a, %b : !a, !b) outs(%c : !c) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.subf %sum, %product : f32
    linalg.yield %next : f32
  } -> !c
  return %r : !c
}

!za = tensor<16x32768xcomplex<f32>>
!zb = tensor<32768x16xcomplex<f32>>
!zc = tensor<16x16xcomplex<f32>>
// CHECK-LABEL: @complex
// CHECK: scf.forall (
// CHECK-NOT: scf.forall (
// CHECK: scf.for {{.*}} step
// CHECK-NOT: scf.for {{.*}} step
// CHECK: linalg.matmul
func.func @complex(%a: !za, %b: !zb, %c: !zc) -> !zc {
  %r = linalg.matmul ins(%a, %b : !za, !zb) outs(%c : !zc) -> !zc
  return %r : !zc
}

// CHECK-LABEL: @scalar_result
// CHECK: scf.for {{.*}} step
// CHECK-NOT: scf.for {{.*}} step
// CHECK: linalg.dot
func.func @scalar_result(%a: memref<4096xf32>, %b: memref<4096xf32>, %c: memref<f32>) {
  linalg.dot ins(%a, %b : memref<4096xf32>, memref<4096xf32>) outs(%c : memref<f32>)
  return
}
