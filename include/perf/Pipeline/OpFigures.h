//===- OpFigures.h - Figures of ops that are still in IR ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PIPELINE_OPFIGURES_H
#define PERF_PIPELINE_OPFIGURES_H

#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Model/Gemm.h"
#include "perf/Plan/Figures.h"

namespace mlir::perf {

// A pass needs each figure beside its op, and has no use for a whole graph.

/// The sum of kernels that run one after another.
inline Figures getFigures(ArrayRef<OpCounts> kernels,
                          const Roofline *roofline) {
  return sumKernels(kernels, roofline);
}

/// One note for each kind of flop that misses the unit it asks for, at the
/// first op that has it.
std::vector<Note> findFallbacks(const FunctionCounts &function,
                                const Roofline &roofline);

/// The GEMM that the largest execution of a contraction or convolution amounts
/// to. Returns nothing if its sizes are not known, or one is zero.
std::optional<GemmProblem> getGemmProblem(const OpCounts &row,
                                          const Roofline &roofline);

/// Makes `options` compare branches by their time on the chip.
void useRooflineCost(AnalysisOptions &options, const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_PIPELINE_OPFIGURES_H
