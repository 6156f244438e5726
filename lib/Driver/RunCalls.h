//===- RunCalls.h - The counts of each call of a run ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_DRIVER_RUNCALLS_H
#define PERF_LIB_DRIVER_RUNCALLS_H

#include "perf/Plan/RunPlan.h"
#include "perf/Profile/Run.h"
#include "perf/Program/KernelGraph.h"

namespace mlir::perf {

struct CountedCall {
  /// One execution, or else why there is no count.
  std::optional<KernelGraph::Op> op;
  std::string reason;
  /// What the count assumes.
  std::vector<std::string> assumptions;
  /// Whether it is a Triton kernel whose config is the user's.
  bool canTune = false;
};

/// Counts each call of `run` as any other IR, and gives `plan` its kernels.
std::vector<CountedCall> countCalls(const Run &run, const Target &target,
                                    bool allowTf32, RunPlan &plan);

/// The bound of `work` if the cache holds all that it can, before and after.
double getWarmBoundSeconds(Work work, const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_LIB_DRIVER_RUNCALLS_H
