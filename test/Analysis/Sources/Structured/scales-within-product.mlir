// RUN: perf-opt %s --print-program | FileCheck %s

// A scale applies once to each element of its factor, on either side of it.
// CHECK-LABEL: graph @weights {
// CHECK: total flops [[#mul(2, mul(16, mul(32, 64))) + mul(32, 64)]]
// CHECK: total matrix flops [[#mul(2, mul(16, mul(32, 64)))]], f16
func.func @weights(%x: tensor<16x64xf16>, %w: tensor<32x64xi8>, %s: tensor<32xf16>,
                   %y: tensor<16x32xf16>) -> tensor<16x32xf16> {
  %r = linalg.generic {
      indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>,
                       affine_map<(m, n, k) -> (n)>, affine_map<(m, n, k) -> (m, n)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %w, %s : tensor<16x64xf16>, tensor<32x64xi8>, tensor<32xf16>)
      outs(%y : tensor<16x32xf16>) {
  ^bb0(%a: f16, %q: i8, %scale: f16, %sum: f16):
    %wide = arith.sitofp %q : i8 to f16
    %b = arith.mulf %scale, %wide : f16
    %p = arith.mulf %b, %a : f16
    %next = arith.addf %p, %sum : f16
    linalg.yield %next : f16
  } -> tensor<16x32xf16>
  return %r : tensor<16x32xf16>
}
