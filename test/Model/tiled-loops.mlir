// One tiling on each architecture, with Inputs/ideal.json.in: 128 units at
// 1 GHz, 1 TB/s, a launch of 5 us, and a matrix unit that loses nothing.
// DEFINE: %{chip} = unset
// DEFINE: %{print} = sed s/BASE/%{chip}/ %S/Inputs/ideal.json.in > %t.json && \
// DEFINE:   perf-opt %s --apply-tiles --print-program=target=%t.json | FileCheck %s
// REDEFINE: %{chip} = sm_80
// RUN: %{print} -DSHARED=32768 -DMATRIX=131 -DDRAM=54.5
// REDEFINE: %{chip} = sm_90
// RUN: %{print} -DSHARED=49152 -DMATRIX=65.5 -DDRAM=54.5
// REDEFINE: %{chip} = sm_100
// RUN: %{print} -DSHARED=49152 -DMATRIX=32.8 -DDRAM=54.5
// REDEFINE: %{chip} = gfx942
// RUN: %{print} -DSHARED=32768 -DMATRIX=131 -DDRAM=126
// REDEFINE: %{chip} = gfx950
// RUN: %{print} -DSHARED=49920 -DMATRIX=65.5 -DDRAM=126

// A stage is (128 + 128) * 32 halves, or 16 KiB. sm_80 and gfx942 keep one
// stage fewer than the three that are asked for, and gfx950 pads by 1/64.
//
// Each unit has one block, of 2 * 128 * 128 * 8192 flops. It does 2048 a cycle
// on sm_80 and gfx942, 4096 on sm_90 and gfx950, and 8192 on sm_100.
//
// The three arrays are 54.5 MB. On AMD's chips each of 8 dies fetches the
// factors' 50.3 MB for itself, at 3.2 times the DRAM's rate.

// CHECK-LABEL: estimate of #0:
// CHECK-NEXT: resources [[SHARED]] bytes shared, [[#]] registers, 0 spilled,
// CHECK-NEXT: prediction {{.*}} us, limited by {{.*}} waves {
// CHECK-NEXT:   launch 5.00 us
// CHECK-NEXT:   latency {{.*}} us
// CHECK-NEXT:   matrix unit [[MATRIX]] us
// CHECK-NEXT:   vector unit {{.*}}s
// CHECK-NEXT:   special functions {{.*}}s
// CHECK-NEXT:   shared memory {{.*}} us
// CHECK-NEXT:   L2 {{.*}} us
// CHECK-NEXT:   DRAM [[DRAM]] us
// CHECK-NEXT: }
!a = tensor<2048x8192xf16>
!b = tensor<8192x1024xf16>
!c = tensor<2048x1024xf16>
func.func @main(%a: !a, %b: !b) -> !c {
  %zero = arith.constant dense<0.0> : !c
  %c = linalg.matmul {perf.tiling = {block_m = 128, block_n = 128, block_k = 32,
      num_warps = 4, num_stages = 3, group_m = 8, split_k = 1}}
      ins(%a, %b : !a, !b) outs(%zero : !c) -> !c
  return %c : !c
}
