//===- Instructions.h - Which hardware runs a dot -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_INSTRUCTIONS_H
#define PERF_LIB_MODEL_TILES_INSTRUCTIONS_H

#include "perf/Program/Tiles.h"
#include "perf/Target/Target.h"

namespace mlir::perf {

/// The type that `target` multiplies `input` in.
ElementType getComputeType(const Target &target, ElementType input);

/// The instruction that a dot of `numWarps` uses, or null for the vector unit.
const MatrixInstruction *
selectInstruction(const Target &target, const TileDot &dot, int64_t numWarps);

/// Ops per clock of one unit for dots of `type`, on the matrix or vector unit.
double getDotRate(const Target &target, ElementType type, bool isMatrix);

/// Ops per clock of one unit, in the fastest dot of `type` that it has.
double getBestDotRate(const Target &target, ElementType type);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_INSTRUCTIONS_H
