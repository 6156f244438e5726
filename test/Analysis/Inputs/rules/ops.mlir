!t = tensor<8x16xf32>
#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>

// ----- softmax
// expect: vector, special, bytes == 4*128, 128, 2*4*128
func.func @f(%x: !t, %o: !t) -> !t {
  %r = linalg.softmax dimension(1) ins(%x : !t) outs(%o : !t) -> !t
  return %r : !t
}

// ----- arith and math on tensors
// expect: vector, special == 128 + 2*128 + 128, 128
// expect: bytes, fused_bytes == 512*2 + 512*4 + 512*2 + (512*2 + 16) + (16 + 512*3), 512*3
func.func @f(%x: !t, %y: !t) -> !t {
  %a = arith.mulf %x, %x : !t
  %b = math.fma %a, %x, %y : !t
  %c = math.tanh %b : !t
  %p = arith.cmpf olt, %c, %y : !t
  %r = arith.select %p, %c, %x : tensor<8x16xi1>, !t
  return %r : !t
}

// ----- f64 math runs on the vector unit
// expect: vector, special == 10, 0
func.func @f(%x: tensor<10xf64>) -> tensor<10xf64> {
  %r = math.exp %x : tensor<10xf64>
  return %r : tensor<10xf64>
}

// ----- pack pads and unpack skips the padding
// expect: flops, bytes == 0, 4*(70 + 96) + 4*(70 + 70)
func.func @f(%x: tensor<7x10xf32>, %p: tensor<2x3x4x4xf32>, %v: f32) -> tensor<7x10xf32> {
  %a = linalg.pack %x padding_value(%v : f32) inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %p : tensor<7x10xf32> -> tensor<2x3x4x4xf32>
  %b = linalg.unpack %a inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %x : tensor<2x3x4x4xf32> -> tensor<7x10xf32>
  return %b : tensor<7x10xf32>
}

// ----- pad and concat
// expect: bytes == 4*(128 + 10*16) + 4*(160 + 128 + 26*16)
func.func @f(%x: !t, %v: f32) -> tensor<26x16xf32> {
  %a = tensor.pad %x low[1, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : !t to tensor<10x16xf32>
  %b = tensor.concat dim(0) %a, %x, %x : (tensor<10x16xf32>, !t, !t) -> tensor<26x16xf32>
  return %b : tensor<26x16xf32>
}

// ----- tensor.gather
// expect: bytes == 4*3 + 2*4*3*16
func.func @f(%x: !t, %i: tensor<3x1xi32>) -> tensor<3x16xf32> {
  %r = tensor.gather %x[%i] gather_dims([0]) : (!t, tensor<3x1xi32>) -> tensor<3x16xf32>
  return %r : tensor<3x16xf32>
}

// ----- a gather reads no more than its table
// expect: bytes == 4*100 + 4*128 + 4*100*16
func.func @f(%x: !t, %ids: tensor<100xi32>, %o: tensor<100x16xf32>) -> tensor<100x16xf32> {
  %r = linalg.generic {indexing_maps = [#row, #id], iterator_types = ["parallel", "parallel"]} ins(%ids : tensor<100xi32>) outs(%o : tensor<100x16xf32>) {
  ^bb0(%id: i32, %unused: f32):
    %i = arith.index_cast %id : i32 to index
    %j = linalg.index 1 : index
    %v = tensor.extract %x[%i, %j] : !t
    linalg.yield %v : f32
  } -> tensor<100x16xf32>
  return %r : tensor<100x16xf32>
}

// ----- two gathers from one table
// expect: bytes == 2*4*3 + 2*4*3*16 + 4*3*16
func.func @f(%x: !t, %p: tensor<3xi32>, %q: tensor<3xi32>, %o: tensor<3x16xf32>) -> tensor<3x16xf32> {
  %r = linalg.generic {indexing_maps = [#row, #row, #id], iterator_types = ["parallel", "parallel"]} ins(%p, %q : tensor<3xi32>, tensor<3xi32>) outs(%o : tensor<3x16xf32>) {
  ^bb0(%a: i32, %b: i32, %unused: f32):
    %i = arith.index_cast %a : i32 to index
    %k = arith.index_cast %b : i32 to index
    %j = linalg.index 1 : index
    %v = tensor.extract %x[%i, %j] : !t
    %w = tensor.extract %x[%k, %j] : !t
    %s = arith.addf %v, %w : f32
    linalg.yield %s : f32
  } -> tensor<3x16xf32>
  return %r : tensor<3x16xf32>
}

// ----- a rank-0 tensor is one element and a scalar is free
// expect: flops, bytes == 256, 4 + 2*512
func.func @f(%x: !t, %s: tensor<f32>, %v: f32) -> !t {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> ()>, affine_map<(i, j) -> ()>, #id], iterator_types = ["parallel", "parallel"]} ins(%s, %v : tensor<f32>, f32) outs(%x : !t) {
  ^bb0(%a: f32, %b: f32, %c: f32):
    %m = arith.mulf %a, %c : f32
    %n = arith.addf %m, %b : f32
    linalg.yield %n : f32
  } -> !t
  return %r : !t
}

// ----- two results
// expect: flops, bytes == 2*128, 512 + 2*2*32
func.func @f(%x: !t, %s: tensor<8xf32>, %m: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %r:2 = linalg.generic {indexing_maps = [#id, #row, #row], iterator_types = ["parallel", "reduction"]} ins(%x : !t) outs(%s, %m : tensor<8xf32>, tensor<8xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32):
    %p = arith.addf %a, %b : f32
    %q = arith.maximumf %a, %c : f32
    linalg.yield %p, %q : f32, f32
  } -> (tensor<8xf32>, tensor<8xf32>)
  return %r#0, %r#1 : tensor<8xf32>, tensor<8xf32>
}

// ----- map, reduce, broadcast, transpose and elementwise
// expect: flops, bytes == 3*128, 3*512 + (512 + 2*32) + (32 + 512) + 2*512 + 2*512
func.func @f(%x: !t, %y: !t, %v: tensor<8xf32>, %u: tensor<16x8xf32>) -> tensor<16x8xf32> {
  %a = linalg.map { arith.addf } ins(%x, %y : !t, !t) outs(%x : !t)
  %b = linalg.reduce { arith.addf } ins(%a : !t) outs(%v : tensor<8xf32>) dimensions = [1]
  %c = linalg.broadcast ins(%b : tensor<8xf32>) outs(%x : !t) dimensions = [1]
  %d = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%c : !t) outs(%x : !t) -> !t
  %e = linalg.transpose ins(%d : !t) outs(%u : tensor<16x8xf32>) permutation = [1, 0]
  return %e : tensor<16x8xf32>
}

// ----- quantized matmul
// expect: matrix, types == 2*8*4*16, ["i8"]
func.func @f(%a: tensor<8x16xi8>, %b: tensor<16x4xi8>, %z: i32, %c: tensor<8x4xi32>) -> tensor<8x4xi32> {
  %r = linalg.quantized_matmul ins(%a, %b, %z, %z : tensor<8x16xi8>, tensor<16x4xi8>, i32, i32) outs(%c : tensor<8x4xi32>) -> tensor<8x4xi32>
  return %r : tensor<8x4xi32>
}

// ----- complex f64 GEMM runs on the f64 matrix unit
// expect: ops[0]["unit"], time_s == "matrix", approx(8 * 2048**3 / 66.9e12, rel=0.01)
!z = memref<2048x2048xcomplex<f64>>
func.func @f(%a: !z, %b: !z, %c: !z) {
  linalg.matmul ins(%a, %b : !z, !z) outs(%c : !z)
  return
}

// ----- a contraction of one step
// expect: matrix == 2*8*16
func.func @f(%a: memref<8x1xbf16>, %b: memref<1x16xbf16>, %c: memref<8x16xbf16>) {
  linalg.matmul ins(%a, %b : memref<8x1xbf16>, memref<1x16xbf16>) outs(%c : memref<8x16xbf16>)
  return
}

// ----- overlapping slices of one tensor
// expect: bytes == 4*(5*16 + 4*16)
!h = tensor<4x16xf32>
func.func @f(%x: !t) -> !h {
  %a = tensor.extract_slice %x[0, 0] [4, 16] [1, 1] : !t to !h
  %b = tensor.extract_slice %x[1, 0] [4, 16] [1, 1] : !t to !h
  %r = arith.addf %a, %b : !h
  return %r : !h
}

// ----- a slice of a reshape of a slice
// expect: bytes, fused_bytes == 2*4*10, 2*4*10
func.func @f(%x: !t) -> tensor<10xf32> {
  %a = tensor.extract_slice %x[1, 2] [6, 7] [1, 2] : !t to tensor<6x7xf32>
  %b = tensor.collapse_shape %a [[0, 1]] : tensor<6x7xf32> into tensor<42xf32>
  %c = tensor.extract_slice %b[3] [10] [3] : tensor<42xf32> to tensor<10xf32>
  %r = math.exp %c : tensor<10xf32>
  return %r : tensor<10xf32>
}

// ----- updating a cache pays for the row
// expect: bytes, fused_bytes == 2*64, 2*64
func.func @f(%cache: !t, %row: tensor<16xf32>, %i: index) -> !t {
  %r = tensor.insert_slice %row into %cache[%i, 0] [1, 16] [1, 1] : tensor<16xf32> into !t
  return %r : !t
}

// ----- an input that is tensor.empty is read
// expect: bytes == 4*(128 + 64 + 32)
func.func @f() -> tensor<8x4xf32> {
  %a = tensor.empty() : !t
  %b = tensor.empty() : tensor<16x4xf32>
  %c = tensor.empty() : tensor<8x4xf32>
  %r = linalg.matmul ins(%a, %b : !t, tensor<16x4xf32>) outs(%c : tensor<8x4xf32>) -> tensor<8x4xf32>
  return %r : tensor<8x4xf32>
}

// ----- a cast from an unranked tensor
// expect: bytes, fused_bytes == 1024, 1024
func.func @f(%x: tensor<*xf32>) -> !t {
  %a = tensor.cast %x : tensor<*xf32> to !t
  %r = math.exp %a : !t
  return %r : !t
}

// ----- an unknown op
// uncounted: no cost model
// expect: flops, uncounted[0]["op"] == 128, "my.fft"
func.func @f(%x: !t) -> !t {
  %a = "my.fft"(%x) : (!t) -> !t
  %r = math.exp %a : !t
  return %r : !t
}

// ----- strict
// options: --strict
// error: 'my.fft' is not counted
func.func @f(%x: !t) -> !t {
  %a = "my.fft"(%x) : (!t) -> !t
  return %a : !t
}

// ----- an external call with buffers
// uncounted: 'solve' takes buffers
func.func private @solve(memref<8xf32>)
func.func @f(%x: memref<8xf32>) {
  call @solve(%x) : (memref<8xf32>) -> ()
  return
}

// ----- TOSA
// uncounted: --perf-lower-tosa
func.func @f(%x: !t) -> !t {
  %r = tosa.exp %x : (!t) -> !t
  return %r : !t
}

// ----- a count past 63 bits
// uncounted: 18446744073709551616, exceeds 2^63 - 1
!big = memref<2097152x2097152xf16>
func.func @f(%a: !big, %b: !big, %c: !big) {
  linalg.matmul ins(%a, %b : !big, !big) outs(%c : !big)
  return
}

// ----- a total past 63 bits
// uncounted: total exceeds 2^63 - 1
// expect: flops, flops_formula == None, str(2**63)
!big = memref<1048576x1048576xf16>
func.func @f(%a: !big, %b: !big, %c: !big) {
  affine.for %i = 0 to 3 {
    linalg.matmul ins(%a, %b : !big, !big) outs(%c : !big)
  }
  linalg.matmul ins(%a, %b : !big, !big) outs(%c : !big)
  return
}

// ----- operands that were widened in ops of their own multiply in their narrow type
// expect: matrix, types == 2*8*8*16, ["bf16"]
!h = tensor<8x16xbf16>
func.func @f(%x: !h, %w: !h, %e: !t, %et: tensor<16x8xf32>, %c: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %a = arith.extf %x : !h to !t
  %b = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%w : !h) outs(%e : !t) {
  ^bb0(%in: bf16, %out: f32):
    %wide = arith.extf %in : bf16 to f32
    linalg.yield %wide : f32
  } -> !t
  %bt = linalg.transpose ins(%b : !t) outs(%et : tensor<16x8xf32>) permutation = [1, 0]
  %r = linalg.matmul ins(%a, %bt : !t, tensor<16x8xf32>) outs(%c : tensor<8x8xf32>) -> tensor<8x8xf32>
  return %r : tensor<8x8xf32>
}

// ----- a widened operand that is scaled or updated no longer fits its narrow type
// expect: types == ["f32", "f32"]
!s = tensor<8x8xf32>
func.func @f(%x: tensor<8x8xf16>, %row: tensor<8xf32>, %c: !s) -> (!s, !s) {
  %a = arith.extf %x : tensor<8x8xf16> to !s
  %scaled = arith.mulf %a, %c : !s
  %updated = tensor.insert_slice %row into %a[0, 0] [1, 8] [1, 1] : tensor<8xf32> into !s
  %p = linalg.matmul ins(%a, %scaled : !s, !s) outs(%c : !s) -> !s
  %q = linalg.matmul ins(%a, %updated : !s, !s) outs(%c : !s) -> !s
  return %p, %q : !s, !s
}

// ----- a transposed convolution, as front ends export it
// expect: matrix == 2*8*2
// note: about 1/2 of these flops
func.func @f(%x: tensor<4xf32>, %w: tensor<2xf32>, %o: tensor<8xf32>) -> tensor<8xf32> {
  %zero = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<9xf32>
  %z = linalg.fill ins(%zero : f32) outs(%e : tensor<9xf32>) -> tensor<9xf32>
  %s = tensor.insert_slice %x into %z[1] [4] [2] : tensor<4xf32> into tensor<9xf32>
  %r = linalg.conv_1d ins(%s, %w : tensor<9xf32>, tensor<2xf32>) outs(%o : tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// ----- casts are followed through memrefs, until one is overwritten
// expect: types == ["f16", "f32"]
!w = memref<8x8xf32>
func.func @f(%x: memref<8x8xf16>, %wide: !w, %other: !w, %c: !w) {
  linalg.copy ins(%x : memref<8x8xf16>) outs(%wide : !w)
  linalg.matmul ins(%wide, %wide : !w, !w) outs(%c : !w)
  memref.copy %other, %wide : !w to !w
  linalg.matmul ins(%wide, %wide : !w, !w) outs(%c : !w)
  return
}

// ----- a contraction that loads one factor itself
// expect: matrix, vector, types, bytes == 2*8*16, 0, ["f32"], 2*512 + 2*32
func.func @f(%x: !t, %experts: tensor<4x8x16xf32>, %e: index, %o: tensor<8xf32>) -> tensor<8xf32> {
  %r = linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel", "reduction"]}
      ins(%x : !t) outs(%o : tensor<8xf32>) {
  ^bb0(%a: f32, %sum: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %b = tensor.extract %experts[%e, %i, %j] : tensor<4x8x16xf32>
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %sum, %p : f32
    linalg.yield %s : f32
  } -> tensor<8xf32>
  return %r : tensor<8xf32>
}

// ----- an op that only checks its input
// expect: bytes == 128
func.func @f(%y: tensor<8x16xi8>) {
  linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]}
      ins(%y : tensor<8x16xi8>) {
  ^bb0(%a: i8):
    %ok = arith.trunci %a : i8 to i1
    cf.assert %ok, "even"
    linalg.yield
  }
  return
}

// ----- an update of a splat writes all of it
// expect: bytes, fused_bytes == 64 + 512, 64 + 512
func.func @f(%row: tensor<16xf32>) -> !t {
  %zeros = arith.constant dense<0.0> : !t
  %r = tensor.insert_slice %row into %zeros[3, 0] [1, 16] [1, 1] : tensor<16xf32> into !t
  return %r : !t
}

// ----- a cache that is updated at a loaded position is still read
// expect: fused_bytes, fused_approximate == 64 + (512 - 64) + 512, False
func.func @f(%row: tensor<16xf32>, %cache: !t, %at: tensor<index>) -> !t {
  %i = tensor.extract %at[] : tensor<index>
  %new = tensor.insert_slice %row into %cache[%i, 0] [1, 16] [1, 1] : tensor<16xf32> into !t
  %r = math.exp %new : !t
  return %r : !t
}

// ----- a cast of a memref that a loop, a branch or an unknown op may undo
// expect: types == ["f32", "f32"]
// uncounted: takes buffers
!w = memref<8x8xf32>
func.func private @touch(!w)
func.func @f(%x: memref<8x8xf16>, %a: !w, %b: !w, %d: !w, %c: !w) {
  linalg.copy ins(%x : memref<8x8xf16>) outs(%a : !w)
  affine.for %i = 0 to 9 {
    linalg.matmul ins(%a, %a : !w, !w) outs(%c : !w)
    linalg.negf ins(%c : !w) outs(%a : !w)
  }
  affine.for %i = 0 to 0 {
    linalg.copy ins(%x : memref<8x8xf16>) outs(%b : !w)
  }
  linalg.matmul ins(%b, %b : !w, !w) outs(%c : !w)
  linalg.copy ins(%x : memref<8x8xf16>) outs(%d : !w)
  call @touch(%d) : (!w) -> ()
  linalg.matmul ins(%d, %d : !w, !w) outs(%c : !w)
  return
}

// ----- the temporary of a lowered transfer
// expect: bytes == 32
func.func @f(%x: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %slot = memref.alloca() : memref<vector<1x8xf32>>
  %rows = vector.type_cast %slot : memref<vector<1x8xf32>> to memref<1xvector<8xf32>>
  %v = vector.load %x[%c0] : memref<8xf32>, vector<8xf32>
  memref.store %v, %rows[%c0] : memref<1xvector<8xf32>>
  return
}
