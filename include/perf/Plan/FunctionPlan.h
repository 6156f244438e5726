//===- FunctionPlan.h - A kernel graph on a chip --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_FUNCTIONPLAN_H
#define PERF_PLAN_FUNCTIONPLAN_H

#include "perf/Model/Price.h"
#include "perf/Plan/Advice.h"
#include "perf/Plan/Forecast.h"

namespace mlir::perf {

/// All that is priced or decided for one graph.
struct FunctionPlan {
  Figures total;
  /// For each of the graph's ops.
  std::vector<Figures> ops;
  std::optional<double> fusedSeconds;
  /// The time of the products alone, at their peak.
  std::optional<double> matrixSeconds;
  /// The peak of each unit and type in use.
  std::vector<Peak> roofs;
  /// The flops that miss the unit they ask for.
  std::vector<KernelGraph::Note> fallbacks;
  std::vector<Advice> advice;
  /// Of a Triton kernel.
  std::optional<LaunchPrediction> launch;
  /// Absent where a count is a formula.
  std::optional<Forecast> forecast;
};

/// The peak of each unit and type in use.
std::vector<Peak> findRoofs(const Counts &counts, const Roofline &roofline);

/// The time of the products alone, at their peak.
double getMatrixSeconds(const Work &work, const Roofline &roofline);

/// Without a `roofline`, there are only counts.
FunctionPlan planFunction(const KernelGraph &graph, const Roofline *roofline,
                          std::optional<Runtime> runtime = std::nullopt);

} // namespace mlir::perf

#endif // PERF_PLAN_FUNCTIONPLAN_H
