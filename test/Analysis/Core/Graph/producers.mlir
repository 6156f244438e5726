// RUN: perf-opt %s --print-program | FileCheck %s

// Which op feeds which, through a reshape and a call. The free fill is no op.
// CHECK: %0 = input arg0 f32[4, 8]
// CHECK: %[[#RESULT:]] = local f32[16], returned
// CHECK: #0 = linalg.matmul, contraction, "scores" at
// CHECK-NEXT: runs 1 as batch 1, m 4, n 4, k 8: 256 matrix f32 flops, 256 bytes read, 64 written
// CHECK-NEXT: matmul, layout nn, 32 by 32 bits into 32; reads %0 (128 bytes), %1 (128 bytes){{.*}}; writes %[[#PRODUCT:]] (64 bytes)
// CHECK-NEXT: #1 = math.exp, elementwise
// CHECK: pointwise; reads %[[#PRODUCT]] (64 bytes); writes %[[#RESULT]] (64 bytes)
func.func private @exp(%x: tensor<16xf32>) -> tensor<16xf32> {
  %y = math.exp %x : tensor<16xf32>
  return %y : tensor<16xf32>
}

func.func @main(%a: tensor<4x8xf32>, %b: tensor<8x4xf32>) -> tensor<16xf32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<4x4xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<4x4xf32>) -> tensor<4x4xf32>
  %c = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<8x4xf32>)
      outs(%zeros : tensor<4x4xf32>) -> tensor<4x4xf32> loc("scores")
  %flat = tensor.collapse_shape %c [[0, 1]] : tensor<4x4xf32> into tensor<16xf32>
  %r = call @exp(%flat) : (tensor<16xf32>) -> tensor<16xf32>
  return %r : tensor<16xf32>
}
