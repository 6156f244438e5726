// RUN: sed 's/TILING/perf.tiling = {block_m = 128, block_n = 64, block_k = 32, num_warps = 4, num_stages = 3, group_m = 8,/' %s > %t
// RUN: perf-opt %t --apply-tiles --split-input-file --verify-diagnostics | FileCheck %s

// 2^24 rows are 131,072 tiles, which only x can hold.
// CHECK-LABEL: @tall
// CHECK: scf.forall ({{.*}}) in (131072, 2)
// CHECK: mapping = [#gpu.block<x>, #gpu.block<y>]
!a = memref<16777216x64xf16>
!b = memref<64x128xf16>
!c = memref<16777216x128xf32>
func.func @tall(%a: !a, %b: !b, %c: !c) {
  linalg.matmul {TILING split_k = 1}} ins(%a, %b : !a, !b) outs(%c : !c)
  return
}

// -----

// The 4 parts of K share a dimension with the batch of 3.
// CHECK-LABEL: @split_batch
// CHECK: scf.forall ({{.*}}) in (12, 1, 2) {{.*}} -> (tensor<4x3x128x128xf32>)
// CHECK: mapping = [#gpu.block<z>, #gpu.block<y>, #gpu.block<x>]
// CHECK: linalg.reduce
!a = tensor<3x128x4096xf16>
!b = tensor<3x4096x128xf16>
!c = tensor<3x128x128xf32>
func.func @split_batch(%a: !a, %b: !b, %c: !c) -> !c {
  %r = linalg.batch_matmul {TILING split_k = 4}} ins(%a, %b : !a, !b) outs(%c : !c) -> !c
  return %r : !c
}

// -----

// 512 sequences of 65 tokens are 260 whole tiles.
// CHECK-LABEL: @sequences
// CHECK: scf.forall ({{.*}}) in (260, 1)
!a = tensor<512x65x64xf16>
!b = tensor<64x64xf16>
!c = tensor<512x65x64xf32>
func.func @sequences(%a: !a, %b: !b, %c: !c) -> !c {
  %r = linalg.contract indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>,
      affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
      {TILING split_k = 1}} ins(%a, %b : !a, !b) outs(%c : !c) -> !c
  return %r : !c
}

// -----

!a = memref<16777216x64xf16>
!b = memref<64x16777216xf16>
!c = memref<16777216x16777216xf32>
func.func @huge(%a: !a, %b: !b, %c: !c) {
  // expected-error @below {{more blocks than a grid can hold}}
  linalg.matmul {TILING split_k = 1}} ins(%a, %b : !a, !b) outs(%c : !c)
  return
}

// -----

func.func @empty(%a: memref<20x0xf32>, %b: memref<0x19xf32>, %c: memref<20x19xf32>) {
  // expected-remark @below {{since the op is empty}}
  linalg.matmul {TILING split_k = 1}} ins(%a, %b : memref<20x0xf32>, memref<0x19xf32>) outs(%c : memref<20x19xf32>)
  return
}
