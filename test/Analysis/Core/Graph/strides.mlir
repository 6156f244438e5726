// RUN: perf-opt %s --print-program | FileCheck %s

// A product's layout and alignment come from the strides of its views.
// CHECK: formed, layout nn,
// CHECK: formed, layout tn,
// Rows of 33 elements start at odd ones, which have 2 bytes.
// CHECK: formed, rows aligned to 2, layout nn,
!plain = memref<32x32xf16>
!turned = memref<32x32xf16, strided<[1, 32]>>
!part = memref<32x32xf16, strided<[33, 1]>>
func.func @main(%a: !plain, %wide: memref<32x33xf16>, %c: !plain) {
  linalg.matmul ins(%a, %a : !plain, !plain) outs(%c : !plain)
  %turned = memref.transpose %a (i, j) -> (j, i) : !plain to !turned
  linalg.matmul ins(%turned, %a : !turned, !plain) outs(%c : !plain)
  %part = memref.subview %wide[0, 0] [32, 32] [1, 1] : memref<32x33xf16> to !part
  linalg.matmul ins(%part, %a : !part, !plain) outs(%c : !plain)
  return
}
