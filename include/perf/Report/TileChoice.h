//===- TileChoice.h - The tilings of a counted op -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_REPORT_TILECHOICE_H
#define PERF_REPORT_TILECHOICE_H

#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Model/Roofline.h"
#include "perf/Model/Selection.h"

namespace mlir::perf {

/// The GEMM that the largest execution of a contraction or convolution amounts
/// to. Returns nothing if its sizes are not known, or one is zero.
std::optional<GemmProblem> getGemmProblem(const OpCounts &row,
                                          const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_REPORT_TILECHOICE_H
