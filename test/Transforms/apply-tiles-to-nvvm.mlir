// Stock passes take the applied tiles of a fused product down to NVVM.
// RUN: perf-opt %s --apply-tiles > %t.mlir
// RUN: FileCheck %s --check-prefix=LOOPS < %t.mlir
// RUN: mlir-opt %t.mlir --one-shot-bufferize=bufferize-function-boundaries --canonicalize --cse \
// RUN:     --canonicalize --transform-preload-library=transform-library-paths=%S/Inputs/map-to-blocks.mlir \
// RUN:     --transform-interpreter --convert-linalg-to-loops \
// RUN:   | mlir-opt --gpu-launch-sink-index-computations --gpu-kernel-outlining \
// RUN:     --expand-strided-metadata --lower-affine --convert-scf-to-cf \
// RUN:   | mlir-opt --pass-pipeline='builtin.module(gpu.module(convert-gpu-to-nvvm,reconcile-unrealized-casts))' \
// RUN:   | FileCheck %s

// 1000 rows are 8 tiles and 512 columns are 4.
// LOOPS:      scf.forall ({{.*}}) in (8, 4)
// LOOPS:        linalg.fill
// LOOPS:        scf.for
// LOOPS:          linalg.matmul
// LOOPS:        linalg.exp
// LOOPS:      mapping = [#gpu.block<y>, #gpu.block<x>]
// LOOPS-SAME: perf.schedule = {group_m = 8 : i64, num_stages = 3 : i64, num_warps = 4 : i64}

// CHECK:      gpu.module
// CHECK:      llvm.func @main_kernel
// CHECK-SAME:   known_grid_size = array<i32: 4, 8, 1>
// CHECK-DAG:    nvvm.read.ptx.sreg.ctaid.x
// CHECK-DAG:    nvvm.read.ptx.sreg.ctaid.y
// CHECK:        llvm.fmul
// CHECK:        llvm.call @__nv_expf
// CHECK-NOT:    {{arith|memref|linalg|builtin}}.
!a = tensor<1000x256xf16>
!b = tensor<256x512xf16>
!c = tensor<1000x512xf32>
func.func @main(%a: !a, %b: !b, %out: !c) -> !c {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !c
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !c) -> !c
  %sums = linalg.matmul {perf.tiling = {block_m = 128, block_n = 128, block_k = 32,
      num_warps = 4, num_stages = 3, group_m = 8, split_k = 1}}
      ins(%a, %b : !a, !b) outs(%zeros : !c) -> !c
  %result = linalg.exp ins(%sums : !c) outs(%out : !c) -> !c
  return %result : !c
}
