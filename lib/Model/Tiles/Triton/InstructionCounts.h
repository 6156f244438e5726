//===- InstructionCounts.h - The instructions of ops on single elements ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_TRITON_INSTRUCTIONCOUNTS_H
#define PERF_LIB_MODEL_TILES_TRITON_INSTRUCTIONCOUNTS_H

#include "Tiles/Triton/Lowering.h"

namespace mlir::perf {

/// What one thread executes for a step.
struct InstructionCount {
  double vector = 0, special = 0;
  /// Those of one element that wait for one another.
  double chainLength = 0;
};

/// `step` must be elementwise.
InstructionCount countInstructions(const Lowering &lowering,
                                   const LoweredStep &step);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_TRITON_INSTRUCTIONCOUNTS_H
