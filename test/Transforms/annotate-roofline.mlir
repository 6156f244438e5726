// RUN: perf-opt %s --annotate-roofline=target=%S/Inputs/round-chip.json -o %t
// RUN: mlir-opt %t | FileCheck %s --implicit-check-not=12345

// The chip travels in the module, and a second run changes nothing.
// RUN: perf-opt %t --annotate-roofline | diff %t -
// RUN: mlir-opt %t --emit-bytecode | perf-opt --annotate-roofline | diff %t -

// RUN: perf-opt %t --annotate-roofline=allow-tf32 | FileCheck %s --check-prefix=TF32
// RUN: perf-opt %t --annotate-roofline=override=units=2 | perf-opt --annotate-roofline | FileCheck %s --check-prefix=TF32
// RUN: perf-opt %t --annotate-roofline=target=gfx942 | FileCheck %s --check-prefix=OTHER --implicit-check-not=round
// RUN: perf-opt %s --annotate-roofline 2>&1 | FileCheck %s --check-prefix=NONE --implicit-check-not=perf.time_ns

// CHECK: module attributes {dlti.target_system_spec
// CHECK-SAME: "bytes_per_s" = 8.000000e+09 : f64
// CHECK-SAME: "peak_flops_per_s.f16" = 6.400000e+10 : f64
// CHECK-SAME: perf.target = "round"
// OTHER: perf.target = "mi300x"
// NONE: warning: neither the options nor the IR name a target
// NONE: linalg.matmul {mine, perf.bytes = 65536 : i64, perf.flops = 524288 : i64

!t = tensor<64x64xf32>

// 2 * 64^3 flops at 16 a nanosecond, then 2 * 4 * 64^2 bytes at 8.
// CHECK-LABEL: func @layer
// CHECK-SAME: perf.bytes = 98304 : i64, {{.*}}perf.flops = 528384 : i64
// CHECK-SAME: perf.time_ns = {{3.686400e\+04|36864.0000}}
func.func @layer(%a: !t, %b: !t, %c: !t) -> !t {
  // CHECK: arith.constant 0 : index
  %stale = arith.constant {perf.flops = 12345} 0 : index
  // CHECK: linalg.matmul {mine, perf.bound = "compute", perf.bytes = 65536 : i64,
  // CHECK-SAME: perf.flops = 524288 : i64, perf.intensity = 8.000000e+00 : f64, perf.time_ns = 3.276800e+04 : f64}
  // TF32: linalg.matmul {{.*}} perf.time_ns = 1.638400e+04 : f64}
  %p = linalg.matmul {mine, perf.flops_formula = "12345"} ins(%a, %b : !t, !t) outs(%c : !t) -> !t
  // CHECK: math.exp {{.*}} {perf.bound = "memory", perf.bytes = 32768 : i64,
  %r = math.exp %p : !t
  return %r : !t
}

// A callee's figures include its own callees'.
// CHECK-LABEL: func private @middle
// CHECK-SAME: perf.flops = 1056768 : i64
func.func private @middle(%a: !t, %b: !t, %c: !t) -> !t {
  %p = call @layer(%a, %b, %c) : (!t, !t, !t) -> !t
  %r = call @layer(%p, %b, %c) : (!t, !t, !t) -> !t
  return %r : !t
}
func.func @top(%a: !t, %b: !t, %c: !t) -> !t {
  %r = call @middle(%a, %b, %c) : (!t, !t, !t) -> !t
  return %r : !t
}

// An op within a kernel has the figures of its largest tile.
// CHECK-LABEL: func @tiles
// CHECK: linalg.exp {{.*}}perf.bytes = 256 : i64, {{.*}}perf.flops = 32 : i64
// CHECK: } {perf.bound = "memory", perf.bytes = 800 : i64, {{.*}}perf.flops = 100 : i64
!tile = memref<?xf32, strided<[1], offset: ?>>
func.func @tiles(%x: memref<100xf32>) {
  scf.forall (%i) = (0) to (100) step (32) {
    %n = affine.min affine_map<(i) -> (32, 100 - i)>(%i)
    %t = memref.subview %x[%i] [%n] [1] : memref<100xf32> to !tile
    linalg.exp ins(%t : !tile) outs(%t : !tile)
  }
  return
}
