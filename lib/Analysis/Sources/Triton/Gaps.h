//===- Gaps.h - What the figures of a launch leave out --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_TRITON_GAPS_H
#define PERF_LIB_ANALYSIS_SOURCES_TRITON_GAPS_H

#include "Sources/Triton/Evaluator.h"

namespace mlir::perf {

struct Gaps {
  std::vector<Note> uncounted, assumptions;
  bool isApproximate = false;
};

/// Lists what `evaluate` does not know, and what it has put in its place.
/// With `hasFormulas`, an argument that has no value is a symbol, and no gap.
Gaps findGaps(Evaluator &evaluate, bool hasFormulas = false);

/// Whether any trips, branch, address or mask needs an argument with no value.
bool needsMissingArgument(const Evaluator &evaluate);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_TRITON_GAPS_H
