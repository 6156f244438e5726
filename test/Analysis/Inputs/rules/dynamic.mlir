!a = tensor<?x4096xbf16>
!w = tensor<4096x4096xbf16>
!v = memref<?xf32>

// ----- formulas and the crossover
// 2*4096*4096*m / 989.4e12 first exceeds 2*(3*4096*m + 4096*4096) / 3.352e12 at m = 377.
// expect: flops, time_s, flops_formula == None, None, "33554432*arg0.d0"
// expect: bytes_formula == "24576*arg0.d0 + 33554432"
// expect: ops[0]["crossover"] == "memory-bound below arg0.d0 = 377"
func.func @f(%a: !a, %w: !w, %c: !a) -> !a {
  %r = linalg.matmul ins(%a, %w : !a, !w) outs(%c : !a) -> !a
  return %r : !a
}

// ----- one binding fixes the sizes that must equal it
// options: --bind=arg2.d0=377
// expect: flops, bound == 2*377*4096*4096, "compute"
func.func @f(%a: !a, %w: !w, %c: !a) -> !a {
  %r = linalg.matmul ins(%a, %w : !a, !w) outs(%c : !a) -> !a
  return %r : !a
}

// ----- bindings that disagree
// options: --bind=arg0.d0=3,arg2.d0=4
// error: sizes 3 and 4 must be equal
func.func @f(%a: !a, %w: !w, %c: !a) -> !a {
  %r = linalg.matmul ins(%a, %w : !a, !w) outs(%c : !a) -> !a
  return %r : !a
}

// ----- static sizes that disagree
// note: sizes 3 and 4 must be equal
func.func @f(%x: memref<3xf32>, %y: memref<4xf32>) {
  %a = memref.cast %x : memref<3xf32> to !v
  %b = memref.cast %y : memref<4xf32> to !v
  linalg.exp ins(%a : !v) outs(%b : !v)
  return
}

// ----- a size that only looks free
// note: valid only for arg0.d0 = 1
func.func @f(%a: !v) {
  %one = memref.cast %a : !v to memref<1xf32>
  return
}

// ----- a binding of zero
// options: --bind=arg0.d0=0
// expect: flops, bytes, fused_bytes == 0, 0, 0
func.func @f(%a: !a, %w: !w, %c: !a) -> !a {
  %r = linalg.matmul ins(%a, %w : !a, !w) outs(%c : !a) -> !a
  return %r : !a
}

// ----- a binding that names nothing
// options: --bind=arg0.d2=3
// error: these can be bound: arg0.d0
func.func @f(%a: !a) { return }

// ----- a negative binding
// options: --bind=arg0.d0=-3
// error: is negative
func.func @f(%a: !a) { return }

// ----- a binding of a static size
// options: --bind=arg0.d1=3
// error: contradicts the IR, where that size is 4096
func.func @f(%a: !a) { return }

// ----- a binding that is no number
// options: --bind=arg0.d0=many
// error: is not of the form
func.func @f(%a: !a) { return }

// ----- a binding too wide for its type
// options: --bind=arg0=300
// error: does not fit
func.func @f(%a: i8) { return }

// ----- a binding too large for a condition
// options: --bind=arg0=2
// error: does not fit
func.func @f(%a: i1) { return }

// ----- a binding that a slice outgrows
// options: --bind=arg0.d0=7
// error: a slice runs outside
func.func @f(%a: !v) {
  %s = memref.subview %a[0] [8] [1] : !v to memref<8xf32, strided<[1]>>
  return
}

// ----- a binding that a reshape does not divide
// options: --bind=arg0.d0=10
// error: must be equal
func.func @f(%a: tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = tensor.dim %a, %c0 : tensor<?xf32>
  %m = arith.divui %n, %c4 : index
  %s = tensor.expand_shape %a [[0, 1]] output_shape [%m, 4] : tensor<?xf32> into tensor<?x4xf32>
  return
}

// ----- through a reshape, a call and a loop
// expect: flops_formula == "6*arg0.d0*arg1"
func.func private @g(%x: tensor<?xf32>) -> tensor<?xf32> {
  %r = math.exp %x : tensor<?xf32>
  return %r : tensor<?xf32>
}
func.func @f(%x: tensor<?x6xf32>, %n: index) {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  affine.for %i = 0 to %n {
    %r = func.call @g(%flat) : (tensor<?xf32>) -> tensor<?xf32>
  }
  return
}

// ----- tiles of a dynamic size add up to it
// expect: flops_formula, bytes_formula, fused_bytes_formula == "arg0.d0", "8*arg0.d0", "8*arg0.d0"
!s = memref<?xf32, strided<[1], offset: ?>>
func.func @f(%x: !v) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : !v
  affine.for %i = 0 to %n step 32 {
    %m = affine.min affine_map<(i)[n] -> (32, n - i)>(%i)[%n]
    %t = memref.subview %x[%i] [%m] [1] : !v to !s
    linalg.exp ins(%t : !s) outs(%t : !s)
  }
  return
}

// ----- a size that the IR bounds
// expect: flops, flops_range, bytes_range == None, [2, 64], [16, 512]
!s = memref<?xf32, strided<[1]>>
func.func @f(%x: memref<100xf32>, %p: memref<index>) {
  %loaded = memref.load %p[] : memref<index>
  %most = affine.min affine_map<()[n] -> (64, n)>()[%loaded]
  %n = affine.max affine_map<()[n] -> (2, n)>()[%most]
  %t = memref.subview %x[0] [%n] [1] : memref<100xf32> to !s
  linalg.exp ins(%t : !s) outs(%t : !s)
  return
}

// ----- a size with only an upper bound is not negative
// expect: flops_range == [0, 64]
!s = memref<?xf32, strided<[1]>>
func.func @f(%x: memref<100xf32>, %p: memref<index>) {
  %loaded = memref.load %p[] : memref<index>
  %n = affine.min affine_map<()[n] -> (64, n)>()[%loaded]
  %t = memref.subview %x[0] [%n] [1] : memref<100xf32> to !s
  linalg.exp ins(%t : !s) outs(%t : !s)
  return
}

// ----- a stencil over a dynamic size is one element short, and says so
// expect: bytes_formula, fused_approximate == "8*arg2", True
func.func @f(%x: !v, %y: !v, %n: index) {
  affine.for %i = 0 to %n {
    %a = affine.load %x[%i] : !v
    %b = affine.load %x[%i + 1] : !v
    %s = arith.addf %a, %b : f32
    affine.store %s, %y[%i] : !v
  }
  return
}
