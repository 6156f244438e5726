// RUN: perf-opt %s --perf-lower-tosa | perf-report - --target=h100-sxm --strict --format=json | FileCheck %s
// RUN: perf-opt %s --perf-lower-tosa --annotate-roofline="target=h100-sxm strict" | FileCheck %s --check-prefix=IR --implicit-check-not=tosa.

// The convolution is 2 * 8*8*16 * 3*3*4 flops, and the matmul 2 * 64*10*16.
// IR: linalg.conv_2d{{.*}} perf.flops = 73728 : i64
// IR: linalg.batch_matmul{{.*}} perf.flops = 20480 : i64
// CHECK: "name": "main"
// CHECK: "unit": "matrix"
// CHECK: "flops": 94208
func.func @main(%x: tensor<1x8x8x4xf32>, %w: tensor<16x3x3x4xf32>, %bias: tensor<16xf32>,
                %v: tensor<1x16x10xf32>, %flag: tensor<i1>) -> tensor<1x64x1xf32> {
  %zero = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %c = tosa.conv2d %x, %w, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>}
      : (tensor<1x8x8x4xf32>, tensor<16x3x3x4xf32>, tensor<16xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x16xf32>
  %shape = tosa.const_shape {values = dense<[1, 64, 16]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %rows = tosa.reshape %c, %shape : (tensor<1x8x8x16xf32>, !tosa.shape<3>) -> tensor<1x64x16xf32>
  %m = tosa.matmul %rows, %v, %zero, %zero : (tensor<1x64x16xf32>, tensor<1x16x10xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x64x10xf32>
  %e = tosa.cond_if %flag : tensor<i1> -> tensor<1x64x10xf32> {
    %t = tosa.exp %m : (tensor<1x64x10xf32>) -> tensor<1x64x10xf32>
    tosa.yield %t : tensor<1x64x10xf32>
  } else {
    %t = tosa.tanh %m : (tensor<1x64x10xf32>) -> tensor<1x64x10xf32>
    tosa.yield %t : tensor<1x64x10xf32>
  }
  %r = tosa.reduce_sum %e {axis = 2 : i32} : (tensor<1x64x10xf32>) -> tensor<1x64x1xf32>
  return %r : tensor<1x64x1xf32>
}

// CHECK: "name": "quantized"
func.func @quantized(%x: tensor<8xi32>) -> tensor<8xi8> {
  %scale = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %shift = "tosa.const"() {values = dense<33> : tensor<1xi8>} : () -> tensor<1xi8>
  %in = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %out = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
  %r = tosa.rescale %x, %scale, %shift, %in, %out {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false}
      : (tensor<8xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<8xi8>
  return %r : tensor<8xi8>
}
