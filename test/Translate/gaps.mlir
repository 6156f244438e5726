// What cannot be written is named, and names from the IR stay text.
// RUN: perf-translate %s --mlir-to-triton --target=h100-sxm -o %t.py 2> %t.err
// RUN: FileCheck %s < %t.err
// RUN: FileCheck %s --check-prefix=MODULE --implicit-check-not='{{^}}import os' < %t.py
// RUN: %python -c "import ast, sys; ast.parse(sys.stdin.read())" < %t.py
// RUN: echo 'func.func @f() { return }' | not perf-translate --mlir-to-triton --target=sm_90 2>&1 \
// RUN:   | FileCheck %s --check-prefix=EMPTY
// EMPTY: error: there is no linalg contraction to write a kernel for

// MODULE:     # @normalised has these ops left:
// MODULE-NEXT: #   1 x linalg.softmax
// MODULE-NOT: def normalised
// MODULE-NOT: def of_complex
// MODULE:     def torch_2(arg0, arg1, arg2):
!m = tensor<64x64xf32>
func.func @normalised(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m
  // CHECK: :[[@LINE+1]]:8: warning: @normalised is not written, since this op is fused with no product
  %1 = linalg.softmax dimension(1) ins(%0 : !m) outs(%c : !m) -> !m
  return %1 : !m
}

!z = tensor<64x64xcomplex<f32>>
func.func @of_complex(%a: !z, %b: !z, %c: !z) -> !z {
  // CHECK: :[[@LINE+1]]:8: warning: no kernel is written for this linalg.matmul: {{.*}}complex
  %0 = linalg.matmul ins(%a, %b : !z, !z) outs(%c : !z) -> !z
  return %0 : !z
}

func.func @unreachable(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m
  return %0 : !m
^never(%d: !m):
  // CHECK: :[[@LINE+1]]:8: warning: @unreachable is not written, since this product is within
  %1 = linalg.matmul ins(%d, %b : !m, !m) outs(%c : !m) -> !m
  return %1 : !m
}

func.func @difference(%a: !m, %b: !m, %c: !m) -> !m {
  // CHECK: :[[@LINE+1]]:8: warning: no kernel is written for this linalg.generic: its body is no sum
  %0 = linalg.generic {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [
      affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]}
      ins(%a, %b : !m, !m) outs(%c : !m) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %product = arith.mulf %x, %y : f32
    %next = arith.subf %sum, %product : f32
    linalg.yield %next : f32
  } -> !m
  return %0 : !m
}

func.func @torch(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m loc("layer\0Aimport os\0Dimport os")
  return %0 : !m
}

func.func @"f():\0Aimport os\0Adef g"(%a: !m, %b: !m, %c: !m) -> !m {
  %0 = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m
  return %0 : !m
}
