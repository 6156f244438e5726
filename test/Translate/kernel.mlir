// RUN: perf-translate %s --mlir-to-triton --target=h100-sxm | FileCheck %s
// RUN: perf-translate %s --mlir-to-triton --target=h100-sxm | %python -c "import ast, sys; ast.parse(sys.stdin.read())"

// The bound is (1000 * 512 + 256 * 512 + 256 + 1000 * 256) * 2 bytes at 3.352 TB/s.
// CHECK:      # linalg.matmul at {{.*}}kernel.mlir:
// CHECK:      # The memory bound is 537 ns. It is predicted to take
// CHECK:      def product_1000x256x512_epilogue(sums, m, n, operand, result):
// CHECK:        tl.load(operand + n).to(tl.float32)
// CHECK:        tl.store(result + m * 256 + n, {{.*}}.to(tl.float16), m < 1000)

// Only M is not a multiple of its block, so only it has a mask.
// CHECK:      def product_1000x256x512_kernel(
// CHECK:        for start in range(0, 512, BLOCK_K):
// CHECK:          x = tl.load(lhs + m * 512 + k[None, :], m < 1000, other=0.0)
// CHECK-NEXT:     y = tl.load(rhs + n * 512 + k[:, None]){{$}}
// CHECK-NEXT:     sums = tl.dot(x, y, sums)

// There are 8 x 4 tiles.
// CHECK:      def product_1000x256x512(lhs, rhs, operand):
// CHECK:        product_1000x256x512_kernel[(32,)](
// CHECK-NEXT:     BLOCK_M=128, BLOCK_N=64, BLOCK_K=32, num_warps=4,
// CHECK:      def main(arg0, arg1, arg2):
#same = affine_map<(m, n) -> (m, n)>
!x = tensor<1000x512xf16>
!w = tensor<256x512xf16>
!t = tensor<512x256xf16>
!sums = tensor<1000x256xf32>
!y = tensor<1000x256xf16>
func.func @main(%x: !x, %w: !w, %bias: tensor<256xf16>) -> !y {
  %0 = tensor.empty() : !t
  %t = linalg.transpose ins(%w : !w) outs(%0 : !t) permutation = [1, 0]
  %zeros = arith.constant dense<0.0> : !sums
  %sums = linalg.matmul {perf.tiling = {block_m = 128, block_n = 64, block_k = 32, num_warps = 4,
      num_stages = 3, group_m = 8, split_k = 1}} ins(%x, %t : !x, !t) outs(%zeros : !sums) -> !sums
  %1 = tensor.empty() : !y
  %y = linalg.generic {indexing_maps = [#same, affine_map<(m, n) -> (n)>, #same],
      iterator_types = ["parallel", "parallel"]} ins(%sums, %bias : !sums, tensor<256xf16>) outs(%1 : !y) {
  ^bb0(%sum: f32, %b: f16, %unused: f16):
    %wide = arith.extf %b : f16 to f32
    %total = arith.addf %sum, %wide : f32
    %narrow = arith.truncf %total : f32 to f16
    linalg.yield %narrow : f16
  } -> !y
  return %y : !y
}
