// RUN: perf-opt %s --select-tiles=target=sm_90 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=WARNING < %t
// RUN: perf-opt %s --select-tiles="target=mi300x top-k=3 explain" 2>&1 | FileCheck %s --check-prefix=AMD
// RUN: perf-opt %s --select-tiles="target=sm_90 bind=arg0.d0=4096 entry=dynamic" | FileCheck %s --check-prefix=BOUND
// RUN: perf-opt %s --annotate-roofline=target=sm_90 --select-tiles --apply-tiles | FileCheck %s --check-prefix=APPLIED
// RUN: not perf-opt %s --select-tiles 2>&1 | FileCheck %s --check-prefix=NO-TARGET

// NO-TARGET: error: tilings need a target
// AMD: remark: {{.*}} waves of {{.*}}; the runner-up {{.*}} (mi300x is not calibrated by measurement)

// CHECK-LABEL: @large
// CHECK: perf.tiling = {block_k = {{.*}} instruction = "wgmma.m64n{{[0-9]+}}k16", {{.*}} split_k = 1 : i64}
// AMD: func.func @large
// AMD: perf.tiling = {{[^}]*}} instruction = "mfma.m16n16k16", kpack = 2 : i64, matrix_instr_nonkdim = 16
// AMD-SAME: perf.tiling_candidates = [{{({[^}]*}, ){2}{[^}]*}]}}
// APPLIED-LABEL: @large
// APPLIED: scf.forall
// APPLIED: scf.for
// APPLIED: linalg.batch_matmul ins
// APPLIED: mapping = [#gpu.block<z>, #gpu.block<y>, #gpu.block<x>]
func.func @large(%a: tensor<4x2048x1024xbf16>, %b: tensor<4x1024x2048xbf16>, %c: tensor<4x2048x2048xf32>) -> tensor<4x2048x2048xf32> {
  %r = linalg.batch_matmul ins(%a, %b : tensor<4x2048x1024xbf16>, tensor<4x1024x2048xbf16>) outs(%c : tensor<4x2048x2048xf32>) -> tensor<4x2048x2048xf32>
  return %r : tensor<4x2048x2048xf32>
}

// Without a split, at most 16 blocks would share 132 units.
// CHECK-LABEL: @skinny
// CHECK: split_k = {{(4|8|16|32)}} : i64
// APPLIED-LABEL: @skinny
// APPLIED-NOT: perf.tiling
// APPLIED: perf.schedule = {{.*}} num_stages = {{[0-9]}} : i64, num_warps = {{[0-9]}} : i64}
// APPLIED: linalg.reduce
func.func @skinny(%a: tensor<64x65536xf16>, %b: tensor<65536x64xf16>, %c: tensor<64x64xf32>) -> tensor<64x64xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<64x65536xf16>, tensor<65536x64xf16>) outs(%c : tensor<64x64xf32>) -> tensor<64x64xf32>
  return %r : tensor<64x64xf32>
}

// CHECK-LABEL: @convolution
// CHECK: perf.tiling
// APPLIED-LABEL: @convolution
// APPLIED: linalg.conv_2d_nhwc_hwcf {{.*}}perf.tiling
func.func @convolution(%x: memref<8x58x58x64xf16>, %w: memref<3x3x64x64xf16>, %y: memref<8x56x56x64xf32>) {
  linalg.conv_2d_nhwc_hwcf ins(%x, %w : memref<8x58x58x64xf16>, memref<3x3x64x64xf16>) outs(%y : memref<8x56x56x64xf32>)
  return
}

// CHECK-LABEL: @dynamic
// CHECK-NOT: perf.tiling
// BOUND-LABEL: @dynamic
// BOUND: perf.tiling
func.func @dynamic(%a: memref<?x64xf16>, %b: memref<64x64xf16>, %c: memref<?x64xf32>) {
  // WARNING: :[[@LINE+1]]:3: warning: no tiling is chosen, since a size is not known
  linalg.matmul ins(%a, %b : memref<?x64xf16>, memref<64x64xf16>) outs(%c : memref<?x64xf32>)
  return
}
