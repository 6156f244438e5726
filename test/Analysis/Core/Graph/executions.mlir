// RUN: perf-opt %s --print-program | FileCheck %s
// RUN: perf-opt %s --print-program=bind=arg0.d0=10,arg1=3 | FileCheck %s --check-prefix=BOUND

// CHECK: %0 = input arg0 f32[arg0.d0]
// CHECK: runs arg1: arg0.d0*arg1 special f32 flops
// BOUND: %0 = input arg0 f32[10]
// BOUND: runs 3: 30 special f32 flops, 120 bytes read, 120 written
func.func @main(%x: memref<?xf32>, %n: index) {
  affine.for %i = 0 to %n {
    linalg.exp ins(%x : memref<?xf32>) outs(%x : memref<?xf32>)
  }
  return
}
