// RUN: perf-opt %s --annotate-roofline=target=%S/Inputs/round-chip.json -o %t
// RUN: mlir-opt %t | FileCheck %s --implicit-check-not=perf.time_ns
// RUN: perf-opt %t --annotate-roofline=bind=arg0.d0=22 | FileCheck %s --check-prefix=BOUND --implicit-check-not=formula --implicit-check-not=crossover
// RUN: not perf-opt %s --annotate-roofline=bind=arg7=1 2>&1 | FileCheck %s --check-prefix=BAD

// 8192 * m / 64 exceeds (384 * m + 8192) / 8 from m = 13 on.
// CHECK: linalg.matmul {perf.bytes_formula = "384*arg0.d0 + 8192", perf.crossover = "memory-bound below arg0.d0 = 13", perf.flops_formula = "8192*arg0.d0"}
// BOUND: linalg.matmul {perf.bound = "compute", perf.bytes = 16640 : i64, {{.*}}perf.flops = 180224 : i64
// BAD: error: binding 'arg7=1' names no dimension
!t = tensor<?x64xf16>
func.func @f(%a: !t, %w: tensor<64x64xf16>, %c: !t) -> !t {
  %r = linalg.matmul ins(%a, %w : !t, tensor<64x64xf16>) outs(%c : !t) -> !t
  return %r : !t
}
