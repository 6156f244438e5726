// RUN: mlir-opt %s --convert-linalg-to-parallel-loops --convert-scf-to-openmp --mlir-print-op-generic \
// RUN:   | perf-opt --print-program | FileCheck %s --implicit-check-not=uncounted

// CHECK: total flops [[#mul(2, mul(12, mul(20, 8)))]]
// The factors are read, and the result is read and written.
// CHECK: total bytes [[#mul(4, mul(12, 8) + mul(8, 20) + mul(2, mul(12, 20)))]]
func.func @main(%a: memref<12x8xf32>, %b: memref<8x20xf32>, %c: memref<12x20xf32>) {
  linalg.matmul ins(%a, %b : memref<12x8xf32>, memref<8x20xf32>) outs(%c : memref<12x20xf32>)
  return
}
