//===- PerfAttributes.h - The perf.* attributes ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_DIALECT_PERFATTRIBUTES_H
#define PERF_DIALECT_PERFATTRIBUTES_H

#include "mlir/IR/Operation.h"

namespace mlir::perf {

/// Figures for one execution of an op or function.
constexpr StringLiteral flopsAttrName = "perf.flops";
constexpr StringLiteral bytesAttrName = "perf.bytes";
constexpr StringLiteral intensityAttrName = "perf.intensity";
constexpr StringLiteral timeAttrName = "perf.time_ns";
constexpr StringLiteral estimateAttrName = "perf.estimate_ns";
constexpr StringLiteral predictedAttrName = "perf.predicted_ns";
constexpr StringLiteral boundAttrName = "perf.bound";
/// What stands in for them where a size is not known.
constexpr StringLiteral flopsFormulaAttrName = "perf.flops_formula";
constexpr StringLiteral bytesFormulaAttrName = "perf.bytes_formula";
constexpr StringLiteral flopsRangeAttrName = "perf.flops_range";
constexpr StringLiteral bytesRangeAttrName = "perf.bytes_range";
constexpr StringLiteral crossoverAttrName = "perf.crossover";
/// Caveats.
constexpr StringLiteral approximateAttrName = "perf.approximate";
constexpr StringLiteral partialAttrName = "perf.partial";
/// Decisions.
constexpr StringLiteral tilingAttrName = "perf.tiling";
constexpr StringLiteral candidatesAttrName = "perf.tiling_candidates";
/// Whether the library multiplies, and which factors are copied first.
constexpr StringLiteral loweringAttrName = "perf.lowering";
/// On a loop over blocks: the part of a tiling that loops do not show.
constexpr StringLiteral scheduleAttrName = "perf.schedule";
/// On the module.
constexpr StringLiteral targetAttrName = "perf.target";

/// Removes the figures and caveats, but not the decisions, from `root` and by
/// default from the ops within it.
void clearFigures(Operation *root, bool isRecursive = true);

} // namespace mlir::perf

#endif // PERF_DIALECT_PERFATTRIBUTES_H
