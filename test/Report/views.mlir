// RUN: perf-report %s --target=%S/../Transforms/Inputs/round-chip.json --ops | FileCheck %s
// RUN: perf-report %s --target=%S/../Transforms/Inputs/round-chip.json --ops --top=1 | FileCheck %s --check-prefix=TOP
// RUN: perf-report %s --target=%S/../Transforms/Inputs/round-chip.json --format=json | FileCheck %s --check-prefix=JSON
// RUN: perf-report %s --format=json 2>&1 | FileCheck %s --check-prefix=NONE

// Each matmul is 2 * 100^3 flops at 16 a nanosecond. The sum moves 80000 bytes at 8.
// CHECK: @main on round (8.00 GB/s, custom figures)
// CHECK: share time bound flops bytes
// CHECK-NEXT: 96.2% 250 us {{.*}}compute 4.00 MFLOP 320 kB 12.5 2 linalg.matmul views.mlir:[[#]]:8 100x100xf32, 100x100xf32 -> 100x100xf32
// CHECK-NEXT: 3.8% 10.0 us {{.*}}memory 10.0 kFLOP 80.0 kB 0.1 1 arith.addf
// CHECK: as written (partial) 260 us 4.01 MFLOP 400 kB
// CHECK-NEXT: fully fused (partial) 251 us 4.01 MFLOP 160 kB
// CHECK: Not counted:
// CHECK-NEXT: views.mlir:[[#]]:3: my.log: the op has no cost model
// TOP: 3.8% 10.0 us 1 more line

// JSON: "schema": 1
// JSON: "bytes_per_s": 8000000000
// JSON: "name": "main"
// JSON-NEXT: "flops": 4010000
// JSON-NEXT: "bytes": 400000
// JSON: "fused_bytes": 160000
// JSON: "uncounted": [
// JSON: "op": "my.log"
// JSON: "op": "linalg.matmul"
// JSON: "executions": 1
// JSON: "intensity": 12.5
// JSON: "peak_flops_per_s": 16000000000

// NONE: warning: neither --target nor the IR names a chip
// NONE: "target": null
// NONE: "flops": 4010000
// NONE: "time_s": null
!t = tensor<100x100xf32>
func.func @main(%x: !t, %w: !t, %c: !t) -> !t {
  %s = arith.addf %x, %x : !t
  %a = linalg.matmul ins(%s, %w : !t, !t) outs(%c : !t) -> !t
  %b = linalg.matmul ins(%a, %w : !t, !t) outs(%c : !t) -> !t
  "my.log"(%b) : (!t) -> ()
  return %b : !t
}
