func.func @main(%x: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %r = tosa.exp %x : (tensor<8x8xf32>) -> tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}
