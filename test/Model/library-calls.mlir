// A library's calls on each architecture, with the ideal chip of
// tiled-loops.mlir. A lone call takes 2 us to launch.
// DEFINE: %{chip} = unset
// DEFINE: %{print} = sed s/BASE/%{chip}/ %S/Inputs/ideal.json.in > %t.json && \
// DEFINE:   perf-opt %s --print-program=target=%t.json | FileCheck %s
// REDEFINE: %{chip} = sm_80
// RUN: %{print} -DMATRIX=131
// REDEFINE: %{chip} = sm_90
// RUN: %{print} -DMATRIX=65.5
// REDEFINE: %{chip} = sm_100
// RUN: %{print} -DMATRIX=32.8
// REDEFINE: %{chip} = gfx942
// RUN: %{print} -DMATRIX=131
// REDEFINE: %{chip} = gfx950
// RUN: %{print} -DMATRIX=65.5

// Three arrays of 100 MB, the kernel's own 1 us, and the launch.
// CHECK-LABEL: graph @add {
// CHECK: estimate of #0:
// CHECK-NEXT: prediction 303 us, limited by DRAM {
// CHECK-NEXT:   launch 2.00 us
// CHECK-NEXT:   latency 0 s
// CHECK-NEXT:   matrix unit 0 s
// CHECK-NEXT:   vector unit {{.*}}s
// CHECK-NEXT:   special functions 0 s
// CHECK-NEXT:   shared memory 0 s
// CHECK-NEXT:   L2 0 s
// CHECK-NEXT:   DRAM 300 us
// CHECK-NEXT: }
!v = tensor<25000000xf32>
func.func @add(%x: !v, %y: !v) -> !v {
  %sum = arith.addf %x, %y : !v
  return %sum : !v
}

// The product of tiled-loops.mlir.
// CHECK-LABEL: graph @product {
// CHECK: estimate of #0:
// CHECK-NEXT: prediction {{.*}} us, limited by {{.*}} {
// CHECK-NEXT:   launch 2.00 us
// CHECK-NEXT:   latency 0 s
// CHECK-NEXT:   matrix unit [[MATRIX]] us
// CHECK-NEXT:   vector unit 0 s
// CHECK-NEXT:   special functions 0 s
// CHECK-NEXT:   shared memory 0 s
// CHECK-NEXT:   L2 0 s
// CHECK-NEXT:   DRAM 54.5 us
// CHECK-NEXT: }
!a = tensor<2048x8192xf16>
!b = tensor<8192x1024xf16>
!c = tensor<2048x1024xf16>
func.func @product(%a: !a, %b: !b) -> !c {
  %zero = arith.constant dense<0.0> : !c
  %c = linalg.matmul ins(%a, %b : !a, !b) outs(%zero : !c) -> !c
  return %c : !c
}
