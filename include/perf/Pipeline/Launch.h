//===- Launch.h - From a Triton kernel's IR to its time -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PIPELINE_LAUNCH_H
#define PERF_PIPELINE_LAUNCH_H

#include "perf/Analysis/Triton.h"
#include "perf/Model/Price.h"

namespace mlir::perf {

struct PredictedLaunch : TritonLaunch {
  /// One for each schedule.
  std::vector<LaunchPrediction> predictions;
};

/// Describes the launch that `options` give, and predicts it under each of
/// `schedules`, whose own grids are ignored. Fails after a diagnostic.
FailureOr<PredictedLaunch> predictLaunch(Operation *root,
                                         const AnalysisOptions &options,
                                         ArrayRef<Schedule> schedules,
                                         const Target &target);

/// `schedule` with the grid of `options`.
Schedule withGrid(Schedule schedule, const AnalysisOptions &options);

} // namespace mlir::perf

#endif // PERF_PIPELINE_LAUNCH_H
