!t = tensor<256x256xf16>
func.func @main(%x: !t, %w: !t, %c: !t) -> !t {
  %s = arith.addf %x, %x : !t
  %m = linalg.matmul ins(%s, %w : !t, !t) outs(%c : !t) -> !t
  return %m : !t
}
