// Each matrix has 256 bytes.
!t = tensor<8x8xf32>
!m = memref<8x8xf32>

// ----- shared by two accumulators
// expect: bytes, fused_bytes == 2*3*256, 4*256
func.func @f(%a: !t, %b: !t, %z: f32) -> (!t, !t) {
  %e = tensor.empty() : !t
  %f = linalg.fill ins(%z : f32) outs(%e : !t) -> !t
  %p = linalg.matmul ins(%a, %b : !t, !t) outs(%f : !t) -> !t
  %q = linalg.matmul ins(%b, %a : !t, !t) outs(%f : !t) -> !t
  return %p, %q : !t, !t
}

// ----- returned
// expect: bytes, fused_bytes == 256, 256
func.func @f(%a: !t, %z: f32) -> !t {
  %f = linalg.fill ins(%z : f32) outs(%a : !t) -> !t
  return %f : !t
}

// ----- read as an input
// expect: bytes, fused_bytes == 256 + 3*256, 2*256
func.func @f(%a: !t, %z: f32) -> !t {
  %f = linalg.fill ins(%z : f32) outs(%a : !t) -> !t
  %r = arith.addf %f, %a : !t
  return %r : !t
}

// ----- a splat accumulator
// expect: bytes == 3*256
func.func @f(%a: !t, %b: !t) -> !t {
  %f = arith.constant dense<0.0> : !t
  %r = linalg.matmul ins(%a, %b : !t, !t) outs(%f : !t) -> !t
  return %r : !t
}

// ----- through a reshape and a call
// expect: bytes == 3*256
func.func private @product(%a: !t, %b: !t, %c: !t) -> !t {
  %r = linalg.matmul ins(%a, %b : !t, !t) outs(%c : !t) -> !t
  return %r : !t
}
func.func @f(%a: !t, %b: !t, %z: f32) -> !t {
  %f = tensor.splat %z : tensor<64xf32>
  %c = tensor.expand_shape %f [[0, 1]] output_shape [8, 8] : tensor<64xf32> into !t
  %r = call @product(%a, %b, %c) : (!t, !t, !t) -> !t
  return %r : !t
}

// ----- carried by a loop, whose later trips read it
// expect: bytes, fused_bytes == 3*256 + 4*4*256, 3*256
func.func @f(%a: !t, %b: !t, %z: f32) -> !t {
  %f = tensor.splat %z : !t
  %r = affine.for %i = 0 to 5 iter_args(%c = %f) -> !t {
    %n = linalg.matmul ins(%a, %b : !t, !t) outs(%c : !t) -> !t
    affine.yield %n : !t
  }
  return %r : !t
}

// ----- a memref accumulated into twice
// expect: bytes, fused_bytes == 3*256 + 4*256, 3*256
func.func @f(%a: !m, %b: !m, %c: !m, %z: f32) {
  linalg.fill ins(%z : f32) outs(%c : !m)
  linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  return
}

// ----- a memref filled in each trip
// expect: bytes == 5*3*256
func.func @f(%a: !m, %b: !m, %c: !m, %z: f32) {
  affine.for %i = 0 to 5 {
    linalg.fill ins(%z : f32) outs(%c : !m)
    linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  }
  return
}

// ----- a memref filled before a loop
// expect: bytes == 3*256 + 4*4*256
func.func @f(%a: !m, %b: !m, %c: !m, %z: f32) {
  linalg.fill ins(%z : f32) outs(%c : !m)
  affine.for %i = 0 to 5 {
    linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  }
  return
}

// ----- a memref that is only filled
// expect: bytes, fused_bytes == 256, 256
func.func @f(%c: !m, %z: f32) {
  linalg.fill ins(%z : f32) outs(%c : !m)
  return
}

// ----- a memref read as an input
// expect: bytes, fused_bytes == 256 + 4*256, 3*256
func.func @f(%a: !m, %c: !m, %z: f32) {
  %b = memref.alloc() : !m
  linalg.fill ins(%z : f32) outs(%b : !m)
  linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  return
}

// ----- a memref of which only a part accumulates
// expect: bytes, fused_bytes == 512 + 3*256, 2*256 + 512
func.func @f(%a: !m, %b: !m, %c: memref<16x8xf32>, %z: f32) {
  linalg.fill ins(%z : f32) outs(%c : memref<16x8xf32>)
  %top = memref.subview %c[0, 0] [8, 8] [1, 1] : memref<16x8xf32> to memref<8x8xf32, strided<[8, 1]>>
  linalg.matmul ins(%a, %b : !m, !m) outs(%top : memref<8x8xf32, strided<[8, 1]>>)
  return
}

// ----- a memref whose halves accumulate in turn
// expect: bytes, fused_bytes == 2*3*256, 2*256 + 512
func.func @f(%a: !m, %b: !m, %c: memref<16x8xf32>, %z: f32) {
  linalg.fill ins(%z : f32) outs(%c : memref<16x8xf32>)
  %top = memref.subview %c[0, 0] [8, 8] [1, 1] : memref<16x8xf32> to memref<8x8xf32, strided<[8, 1]>>
  %end = memref.subview %c[8, 0] [8, 8] [1, 1] : memref<16x8xf32> to memref<8x8xf32, strided<[8, 1], offset: 64>>
  linalg.matmul ins(%a, %b : !m, !m) outs(%top : memref<8x8xf32, strided<[8, 1]>>)
  linalg.matmul ins(%a, %b : !m, !m) outs(%end : memref<8x8xf32, strided<[8, 1], offset: 64>>)
  return
}

// ----- a memref that a call with no body may change
// uncounted: takes buffers
// expect: bytes == 256 + 4*256
func.func private @change(!m)
func.func @f(%a: !m, %b: !m, %c: !m, %z: f32) {
  linalg.fill ins(%z : f32) outs(%c : !m)
  call @change(%c) : (!m) -> ()
  linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  return
}
