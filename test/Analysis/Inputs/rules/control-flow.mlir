// An exponential of !t or !m is 100 flops and 800 bytes.
!t = tensor<100xf32>
!m = memref<100xf32>

// ----- a billion billion trips
// expect: flops, bytes == 10**18, 8
func.func @f(%x: memref<f32>) {
  affine.for %i = 0 to 1000000000 {
    affine.for %j = 0 to 1000000000 {
      %v = affine.load %x[] : memref<f32>
      %w = arith.addf %v, %v : f32
      affine.store %w, %x[] : memref<f32>
    }
  }
  return
}

// ----- a billion partial and triangular tiles
// expect: flops == sum(range(1, 8)) + 7 * (10**9 - 8)
// expect: fused_bytes == 2*4*7
func.func @f(%x: !m) {
  affine.for %i = 0 to 1000000000 {
    %n = affine.min affine_map<(i) -> (i, 7)>(%i)
    %v = memref.subview %x[0] [%n] [1] : !m to memref<?xf32, strided<[1]>>
    linalg.exp ins(%v : memref<?xf32, strided<[1]>>) outs(%v : memref<?xf32, strided<[1]>>)
  }
  return
}

// ----- a stencil over a billion points
// expect: flops, bytes, fused_approximate == 10**9, 4*(10**9 + 2) + 4*10**9, False
!big = memref<1000000010xf32>
func.func @f(%x: !big, %y: !big) {
  affine.for %i = 0 to 1000000000 {
    %a = affine.load %x[%i] : !big
    %b = affine.load %x[%i + 2] : !big
    %s = arith.addf %a, %b : f32
    affine.store %s, %y[%i] : !big
  }
  return
}

// ----- a Cholesky update in scalars
// expect: flops == 2 * sum(i * (i + 1) // 2 for i in range(500))
// expect: bytes, fused_approximate == 4 * (500*501//2 - 1) + 4 * (499*500//2), False
!a = memref<500x500xf32>
func.func @f(%a: !a) {
  affine.for %i = 0 to 500 {
    affine.for %j = 0 to affine_map<(i) -> (i + 1)>(%i) {
      affine.for %k = 0 to affine_map<(j) -> (j)>(%j) {
        %p = affine.load %a[%i, %k] : !a
        %q = affine.load %a[%j, %k] : !a
        %r = affine.load %a[%i, %j] : !a
        %m = arith.mulf %p, %q : f32
        %s = arith.subf %r, %m : f32
        affine.store %s, %a[%i, %j] : !a
      }
    }
  }
  return
}

// ----- a counted while loop
// expect: flops == 4*100
func.func @f(%x: !t) -> !t {
  %c0 = arith.constant 0 : i32
  %c3 = arith.constant 3 : i32
  %c10 = arith.constant 10 : i32
  %r:2 = scf.while (%i = %c0, %v = %x) : (i32, !t) -> (i32, !t) {
    %go = arith.cmpi slt, %i, %c10 : i32
    scf.condition(%go) %i, %v : i32, !t
  } do {
  ^bb0(%i: i32, %v: !t):
    %n = arith.addi %i, %c3 : i32
    %e = math.exp %v : !t
    scf.yield %n, %e : i32, !t
  }
  return %r#1 : !t
}

// ----- a while loop whose counter is a tensor, as JAX and TOSA write it
// uncounted: trip count is not known
!i = tensor<i32>
#s = affine_map<() -> ()>
func.func @f(%x: !t) -> !t {
  %c0 = arith.constant dense<0> : !i
  %c1 = arith.constant dense<1> : !i
  %c10 = arith.constant dense<10> : !i
  %r:2 = scf.while (%i = %c0, %v = %x) : (!i, !t) -> (!i, !t) {
    %e = tensor.empty() : tensor<i1>
    %less = linalg.generic {indexing_maps = [#s, #s, #s], iterator_types = []} ins(%i, %c10 : !i, !i) outs(%e : tensor<i1>) {
    ^bb0(%a: i32, %b: i32, %o: i1):
      %c = arith.cmpi slt, %a, %b : i32
      linalg.yield %c : i1
    } -> tensor<i1>
    %go = tensor.extract %less[] : tensor<i1>
    scf.condition(%go) %i, %v : !i, !t
  } do {
  ^bb0(%i: !i, %v: !t):
    %n = arith.addi %i, %c1 : !i
    %e = math.exp %v : !t
    scf.yield %n, %e : !i, !t
  }
  return %r#1 : !t
}

// ----- trips that are loaded
// uncounted: it comes from 'memref.load'
// expect: flops, bytes, fused_bytes == 100, 800, 800
func.func @f(%x: !m, %p: memref<index>) {
  %n = memref.load %p[] : memref<index>
  linalg.exp ins(%x : !m) outs(%x : !m)
  affine.for %i = 0 to %n {
    linalg.exp ins(%x : !m) outs(%x : !m)
  }
  return
}

// ----- a loop until convergence
// uncounted: trip count is not known
func.func @f(%x: !t, %limit: f32) -> !t {
  %c0 = arith.constant 0 : index
  %r = scf.while (%v = %x) : (!t) -> !t {
    %first = tensor.extract %v[%c0] : !t
    %go = arith.cmpf olt, %first, %limit : f32
    scf.condition(%go) %v : !t
  } do {
  ^bb0(%v: !t):
    %e = math.exp %v : !t
    scf.yield %e : !t
  }
  return %r : !t
}

// ----- the cheaper side of a branch
// note: cheaper side
// expect: flops, bytes == 100, 800
func.func @f(%x: !t, %c: i1) -> !t {
  %r = scf.if %c -> !t {
    %a = math.exp %x : !t
    %b = math.exp %a : !t
    scf.yield %b : !t
  } else {
    %a = math.exp %x : !t
    scf.yield %a : !t
  }
  return %r : !t
}

// ----- a bound condition
// options: --bind=arg1=1
// expect: flops == 100
func.func @f(%x: !m, %c: i1) {
  scf.if %c {
    linalg.exp ins(%x : !m) outs(%x : !m)
  }
  return
}

// ----- a branch on the loop variable
// expect: flops == 100 * len(range(0, 10**9, 3))
func.func @f(%x: !m) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to 1000000000 {
    %r = arith.remui %i, %c3 : index
    %c = arith.cmpi eq, %r, %c0 : index
    scf.if %c {
      linalg.exp ins(%x : !m) outs(%x : !m)
    }
  }
  return
}

// ----- the cheapest case of a switch
// expect: flops, bytes == 100, 800
func.func @f(%x: !m, %p: memref<index>) {
  %n = memref.load %p[] : memref<index>
  scf.index_switch %n
  case 0 {
    affine.for %i = 0 to 3 { linalg.exp ins(%x : !m) outs(%x : !m) }
    scf.yield
  }
  case 1 {
    linalg.exp ins(%x : !m) outs(%x : !m)
    scf.yield
  }
  default {
    affine.for %i = 0 to 2 { linalg.exp ins(%x : !m) outs(%x : !m) }
  }
  return
}

// ----- recursion
// uncounted: is recursive
// expect: flops == 100
func.func @f(%x: !t) -> !t {
  %a = math.exp %x : !t
  %r = call @g(%a) : (!t) -> !t
  return %r : !t
}
func.func private @g(%x: !t) -> !t {
  %r = call @f(%x) : (!t) -> !t
  return %r : !t
}

// ----- a chosen entry
// options: --entry=g
// expect: name, flops == "g", 100
func.func @f(%x: !t) -> !t {
  %a = call @g(%x) : (!t) -> !t
  %b = call @g(%a) : (!t) -> !t
  return %b : !t
}
func.func @g(%x: !t) -> !t {
  %r = math.exp %x : !t
  return %r : !t
}

// ----- an entry that does not exist
// options: --entry=h
// error: no function with a body is named 'h'
func.func @f() { return }

// ----- a loop that overwrites a tensor
// expect: bytes, fused_bytes == 5*1200, 1200
func.func @f(%x: !t, %w: !t) -> !t {
  %r = affine.for %i = 0 to 5 iter_args(%v = %x) -> !t {
    %n = arith.mulf %v, %w : !t
    affine.yield %n : !t
  }
  return %r : !t
}

// ----- a loop over stacked weights
// expect: bytes, fused_bytes == 5*1200, 5*400 + 800
func.func @f(%x: !t, %all: tensor<9x100xf32>) -> !t {
  %r = affine.for %i = 0 to 5 iter_args(%v = %x) -> !t {
    %w = tensor.extract_slice %all[%i, 0] [1, 100] [1, 1] : tensor<9x100xf32> to !t
    %n = arith.mulf %v, %w : !t
    affine.yield %n : !t
  }
  return %r : !t
}

// ----- a parallel reduction
// expect: flops, bytes == 100, 400
func.func @f(%x: !m, %z: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  %r = scf.parallel (%i) = (%c0) to (%c100) step (%c1) init (%z) -> f32 {
    %v = memref.load %x[%i] : !m
    scf.reduce(%v : f32) {
    ^bb0(%a: f32, %b: f32):
      %s = arith.addf %a, %b : f32
      scf.reduce.return %s : f32
    }
  }
  return %r : f32
}

// ----- a truncated trip count wraps
// expect: flops == 100 * (300 % 256)
func.func @f(%x: !m) {
  %wide = arith.constant 300 : i32
  %narrow = arith.trunci %wide : i32 to i8
  %n = arith.index_cast %narrow : i8 to index
  affine.for %i = 0 to %n { linalg.exp ins(%x : !m) outs(%x : !m) }
  return
}

// ----- an unsigned loop past the sign bit
// expect: flops == 100 * 200
func.func @f(%x: !m) {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %n = arith.constant 200 : i8
  scf.for unsigned %i = %c0 to %n step %c1 : i8 { linalg.exp ins(%x : !m) outs(%x : !m) }
  return
}

// ----- a zero-extended trip count
// expect: flops == 100 * 200
func.func @f(%x: !m) {
  %narrow = arith.constant 200 : i8
  %n = arith.index_castui %narrow : i8 to index
  affine.for %i = 0 to %n { linalg.exp ins(%x : !m) outs(%x : !m) }
  return
}

// ----- an assertion that always fails
// note: the assertion 'sizes differ' fails
func.func @f() {
  %false = arith.constant false
  cf.assert %false, "sizes differ"
  return
}

// ----- memrefs that swap places leave the fused bytes approximate
// expect: bytes, fused_approximate == 9*2*16, True
!four = memref<4xf32>
func.func @f(%x: !four, %y: !four) {
  %r:2 = affine.for %i = 0 to 9 iter_args(%from = %x, %to = %y) -> (!four, !four) {
    linalg.exp ins(%from : !four) outs(%to : !four)
    affine.yield %to, %from : !four, !four
  }
  return
}

// ----- a choice of memrefs within a kernel is approximate
// expect: ops[0]["approximate"] == True
func.func @f(%a: memref<8xf32>, %b: memref<8xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  scf.forall (%side, %i) in (2, 8) {
    %first = arith.cmpi eq, %side, %c0 : index
    %m = arith.select %first, %a, %b : memref<8xf32>
    memref.store %v, %m[%i] : memref<8xf32>
  }
  return
}
