// RUN: perf-opt %s --annotate-roofline="target=gfx942 remarks" --verify-diagnostics | FileCheck %s
// RUN: not perf-opt %s --annotate-roofline="target=gfx942 strict" 2>&1 | FileCheck %s --check-prefix=STRICT
// RUN: perf-opt %s --annotate-roofline=target=gfx942 --remarks-filter=roofline 2>&1 | FileCheck %s --check-prefix=ENGINE

// CHECK: func @f{{.*}}perf.partial
// STRICT: error: 'my.fft' is not counted
// ENGINE: Category:roofline{{.*}}flops=1024
!t = tensor<8x8xf8E4M3FN>
!c = tensor<8x8xf32>
func.func @f(%a: !t, %b: !t, %c: !c) -> !c {
  // expected-remark @+2 {{1024 flops, 640 bytes, memory-bound, at least}}
  // expected-remark @+1 {{runs as f16 on the matrix unit (its fp8 is FNUZ, and this is OCP)}}
  %p = linalg.matmul ins(%a, %b : !t, !t) outs(%c : !c) -> !c
  // expected-warning @+1 {{'my.fft' is not counted: the op has no cost model}}
  %r = "my.fft"(%p) : (!c) -> !c
  return %r : !c
}
