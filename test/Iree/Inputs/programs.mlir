!square = tensor<64x64xf32>
#same = affine_map<(i, j) -> (i, j)>

func.func @fused(%a: !square, %b: !square) -> !square {
  %zero = arith.constant 0.0 : f32
  %e = tensor.empty() : !square
  %init = linalg.fill ins(%zero : f32) outs(%e : !square) -> !square
  %c = linalg.matmul ins(%a, %b : !square, !square) outs(%init : !square) -> !square
  %r = math.exp %c : !square
  return %r : !square
}

func.func @thrice(%a: !square, %b: !square) -> !square {
  %0 = call @fused(%a, %b) : (!square, !square) -> !square
  %1 = call @fused(%0, %b) : (!square, !square) -> !square
  %2 = call @fused(%1, %b) : (!square, !square) -> !square
  return %2 : !square
}

func.func @dynamic(%a: tensor<?x64xf32>) -> tensor<?x64xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %a, %c0 : tensor<?x64xf32>
  %rows = util.assume.int %size<umin = 16, umax = 1024, udiv = 16> : index
  %e = tensor.empty(%rows) : tensor<?x64xf32>
  %r = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<?x64xf32>) outs(%e : tensor<?x64xf32>) {
  ^bb0(%x: f32, %unused: f32):
    %y = math.exp %x : f32
    linalg.yield %y : f32
  } -> tensor<?x64xf32>
  return %r : tensor<?x64xf32>
}

func.func @concat(%a: tensor<8x64xf32>, %b: tensor<8x64xf32>) -> tensor<16x64xf32> {
  %r = tensor.concat dim(0) %a, %b : (tensor<8x64xf32>, tensor<8x64xf32>) -> tensor<16x64xf32>
  return %r : tensor<16x64xf32>
}

func.func @attention(%q: tensor<4x128x64xf16>, %k: tensor<4x256x64xf16>, %v: tensor<4x256x32xf16>) -> tensor<4x128x32xf16> {
  %s = arith.constant 0.125 : f16
  %e = tensor.empty() : tensor<4x128x32xf16>
  %r = iree_linalg_ext.attention <{indexing_maps = [affine_map<(b,m,n,k1,k2)->(b,m,k1)>,
      affine_map<(b,m,n,k1,k2)->(b,k2,k1)>,
      affine_map<(b,m,n,k1,k2)->(b,k2,n)>,
      affine_map<(b,m,n,k1,k2)->()>,
      affine_map<(b,m,n,k1,k2)->(b,m,n)>]}>
      ins(%q,%k,%v,%s: tensor<4x128x64xf16>, tensor<4x256x64xf16>, tensor<4x256x32xf16>, f16)
      outs(%e: tensor<4x128x32xf16>) {
  ^bb0(%x: f32):
    iree_linalg_ext.yield %x : f32
  } -> tensor<4x128x32xf16>
  return %r : tensor<4x128x32xf16>
}

func.func @scatter(%u: tensor<8x64xf32>, %i: tensor<8xi32>, %o: tensor<100x64xf32>) -> tensor<100x64xf32> {
  %r = iree_linalg_ext.scatter dimension_map = [0] unique_indices(true)
      ins(%u, %i: tensor<8x64xf32>, tensor<8xi32>)
      outs(%o: tensor<100x64xf32>) {
  ^bb0(%x: f32, %y: f32):
    %z = arith.addf %x, %y : f32
    iree_linalg_ext.yield %z : f32
  } -> tensor<100x64xf32>
  return %r : tensor<100x64xf32>
}

func.func @gather(%o: tensor<100x64xf32>, %i: tensor<8xi32>) -> tensor<8x64xf32> {
  %e = tensor.empty() : tensor<8x64xf32>
  %r = iree_linalg_ext.gather dimension_map = [0]
      ins(%o, %i: tensor<100x64xf32>, tensor<8xi32>)
      outs(%e: tensor<8x64xf32>) -> tensor<8x64xf32>
  return %r : tensor<8x64xf32>
}

func.func @scan(%o: tensor<8x64xf32>) -> tensor<8x64xf32> {
  %e = tensor.empty() : tensor<8x64xf32>
  %a = tensor.empty() : tensor<8xf32>
  %r:2 = iree_linalg_ext.scan dimension(1) inclusive(true)
      ins(%o: tensor<8x64xf32>)
      outs(%e, %a: tensor<8x64xf32>, tensor<8xf32>) {
  ^bb0(%x: f32, %y: f32):
    %z = arith.addf %x, %y : f32
    iree_linalg_ext.yield %z : f32
  } -> tensor<8x64xf32>, tensor<8xf32>
  return %r#0 : tensor<8x64xf32>
}
