//===- OpFigures.cpp - Figures of ops that are still in IR ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Pipeline/OpFigures.h"

#include "perf/Plan/TileChoice.h"

using namespace mlir;
using namespace mlir::perf;

std::vector<Note> perf::findFallbacks(const FunctionCounts &function,
                                      const Roofline &roofline) {
  std::vector<Note> notes;
  FallbackFinder fallbacks(roofline);
  for (const OpCounts &kernel : function.ops)
    for (std::string &reason : fallbacks.find(kernel.groups))
      notes.push_back({kernel.op, std::move(reason)});
  return notes;
}

std::optional<GemmProblem> perf::getGemmProblem(const OpCounts &row,
                                                const Roofline &roofline) {
  return getGemmProblem(row.describe(), roofline);
}

void perf::useRooflineCost(AnalysisOptions &options, const Roofline &roofline) {
  options.getCost = [&roofline](const Work &work) {
    return roofline.getBound(work).getSeconds();
  };
}
