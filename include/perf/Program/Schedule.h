//===- Schedule.h - How a tile program is launched ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_SCHEDULE_H
#define PERF_PROGRAM_SCHEDULE_H

#include "mlir/Support/LLVM.h"

#include <array>
#include <cstdint>
#include <optional>

namespace mlir::perf {

/// The choices of a launch that leave a tile program as it is.
struct Schedule {
  /// Programs along x, y and z.
  std::array<int64_t, 3> grid = {1, 1, 1};
  int64_t numWarps = 4;
  /// A pipelined loop loads this many trips at once, the current one included.
  int64_t numStages = 3;
  /// The blocks of a cluster, which share one program's tiles.
  int64_t numBlocks = 1;
  /// A cap on each thread's registers, or zero.
  int64_t maxRegisters = 0;
  /// The shared memory that the compiler gave it, if it has been asked. The
  /// model then takes it that nothing else keeps the kernel from compiling.
  std::optional<int64_t> compiledSharedBytes;
  /// What the assembler gave each thread, if it has been asked.
  struct Registers {
    int64_t allocated, spilled;
  };
  std::optional<Registers> compiledRegisters;

  /// Whether any compiler could take it: warps are a power of two, and no count
  /// is absurd.
  bool isValid() const;
  void print(raw_ostream &os) const;
};

} // namespace mlir::perf

#endif // PERF_PROGRAM_SCHEDULE_H
