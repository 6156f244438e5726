!x = tensor<128x512xf16>
!w = tensor<512x256xf16>
!y = tensor<128x256xf32>
func.func @main(%x: !x, %w: !w, %y: !y) -> !y {
  %r = linalg.matmul ins(%x, %w : !x, !w) outs(%y : !y) -> !y
  return %r : !y
}
