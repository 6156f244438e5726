//===- VisibleCode.h - Kernels that are no library's call -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_VISIBLECODE_H
#define PERF_PROGRAM_VISIBLECODE_H

#include "perf/Program/IreeContraction.h"
#include "perf/Program/Schedule.h"
#include "perf/Program/TileProgram.h"

#include <variant>

namespace mlir::perf {

struct ScheduledProgram {
  TileProgram program;
  Schedule schedule;
};

/// Parallel loops over the tiles of one product.
struct TiledLoops {
  /// Of the whole product. The parts of a split K are among its batch.
  OpShape shape;
  GemmOperands operands;
  /// Zero where the IR leaves the choice to a later lowering.
  Tiling tiling;
};

/// A dispatch of IREE around one product.
struct IreeDispatch {
  IreeContraction contraction;
  Epilogue epilogue;
  IreeTarget target;
};

/// A Triton kernel within a saved model, which has only its predicted time.
struct RecordedKernel {
  double seconds;
  std::string chip;
};

struct UnmodeledCode {
  /// Why it has no price.
  std::string reason;
};

struct VisibleCode : std::variant<ScheduledProgram, TiledLoops, IreeDispatch,
                                  RecordedKernel, UnmodeledCode> {
  using variant::variant;
};

} // namespace mlir::perf

#endif // PERF_PROGRAM_VISIBLECODE_H
