// RUN: mlir-opt %s --load-pass-plugin=%build/lib/PerfPlugin.so \
// RUN:   --pass-pipeline='builtin.module(annotate-roofline{target=sm_90},select-tiles,apply-tiles)' \
// RUN:   | FileCheck %s

// 2 * 512 * 256 * 128 flops.
// CHECK: perf.target = "h100-sxm"
// CHECK: func.func @main{{.*}}perf.flops = 33554432
// CHECK: scf.forall
func.func @main(%a: memref<512x128xf16>, %b: memref<128x256xf16>, %c: memref<512x256xf32>) {
  linalg.matmul ins(%a, %b : memref<512x128xf16>, memref<128x256xf16>) outs(%c : memref<512x256xf32>)
  return
}
