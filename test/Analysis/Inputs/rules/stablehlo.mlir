// What JAX's scan and cond are once the rest is lowered to linalg.
!i = tensor<i32>
!m = tensor<8x8xf32>
!stack = tensor<10x8x8xf32>
#none = affine_map<() -> ()>
#scalar = {indexing_maps = [#none, #none, #none], iterator_types = []}

// ----- a scan over a stack of weights
// expect: matrix, ops[1]["executions"] == 10 * 2*8*8*8, 10
// expect: fused_bytes == 10*256 + 256 + 256 + 256
func.func @f(%x: !m, %weights: !stack, %bias: !m) -> !m {
  %zero = arith.constant dense<0> : !i
  %one = arith.constant dense<1> : !i
  %r:2 = "stablehlo.while"(%zero, %x) ({
  ^bb0(%n: !i, %h: !m):
    %ten = arith.constant dense<10> : !i
    %e = tensor.empty() : tensor<i1>
    %more = linalg.generic #scalar ins(%n, %ten : !i, !i) outs(%e : tensor<i1>) {
    ^bb0(%a: i32, %b: i32, %out: i1):
      %less = arith.cmpi slt, %a, %b : i32
      linalg.yield %less : i1
    } -> tensor<i1>
    "stablehlo.return"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%n: !i, %h: !m):
    %number = tensor.extract %n[] : !i
    %at = arith.index_cast %number : i32 to index
    %w = tensor.extract_slice %weights[%at, 0, 0] [1, 8, 8] [1, 1, 1] : !stack to !m
    %p = linalg.matmul ins(%h, %w : !m, !m) outs(%bias : !m) -> !m
    %e = tensor.empty() : !i
    %next = linalg.generic #scalar ins(%n, %one : !i, !i) outs(%e : !i) {
    ^bb0(%a: i32, %b: i32, %out: i32):
      %sum = arith.addi %a, %b : i32
      linalg.yield %sum : i32
    } -> !i
    "stablehlo.return"(%next, %p) : (!i, !m) -> ()
  }) : (!i, !m) -> (!i, !m)
  return %r#1 : !m
}

// ----- a loop on data
// uncounted: trip count is not known
func.func @f(%x: !m, %go: tensor<i1>) -> !m {
  %r = "stablehlo.while"(%x) ({
  ^bb0(%h: !m):
    "stablehlo.return"(%go) : (tensor<i1>) -> ()
  }, {
  ^bb0(%h: !m):
    %y = math.exp %h : !m
    "stablehlo.return"(%y) : (!m) -> ()
  }) : (!m) -> !m
  return %r : !m
}

// ----- the cheaper case counts, and a barrier is free
// expect: flops == 64
// note: cheaper side
func.func @f(%x: !m, %which: !i) -> !m {
  %kept = "stablehlo.optimization_barrier"(%x) : (!m) -> !m
  %r = "stablehlo.case"(%which) ({
    %y = linalg.matmul ins(%x, %x : !m, !m) outs(%x : !m) -> !m
    "stablehlo.return"(%y) : (!m) -> ()
  }, {
    %y = math.exp %kept : !m
    "stablehlo.return"(%y) : (!m) -> ()
  }) : (!i) -> !m
  return %r : !m
}

// ----- a loop with no regions
// uncounted: do not fit
func.func @f(%x: !m) -> !m {
  %r = "stablehlo.while"(%x) : (!m) -> !m
  return %r : !m
}
