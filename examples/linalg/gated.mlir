// silu(gate) * (x @ weights.T), for any number of tokens.
#same = affine_map<(m, n) -> (m, n)>
!x = tensor<?x1024xf16>
!weights = tensor<4096x1024xf16>
!sums = tensor<?x4096xf32>
!y = tensor<?x4096xf16>
func.func @main(%x: !x, %weights: !weights, %gate: !y) -> !y {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %tokens = tensor.dim %x, %c0 : !x
  %empty = tensor.empty(%tokens) : !sums
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !sums) -> !sums
  %sums = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>,
      affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%x, %weights : !x, !weights) outs(%zeros : !sums) -> !sums
  %out = tensor.empty(%tokens) : !y
  %y = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%sums, %gate : !sums, !y) outs(%out : !y) {
  ^bb0(%sum: f32, %narrow: f16, %unused: f16):
    %g = arith.extf %narrow : f16 to f32
    %minus = arith.negf %g : f32
    %exp = math.exp %minus : f32
    %divisor = arith.addf %exp, %one : f32
    %silu = arith.divf %g, %divisor : f32
    %product = arith.mulf %sum, %silu : f32
    %result = arith.truncf %product : f32 to f16
    linalg.yield %result : f16
  } -> !y
  return %y : !y
}
