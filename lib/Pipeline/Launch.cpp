//===- Launch.cpp - From a Triton kernel's IR to its time -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Pipeline/Launch.h"

#include "mlir/IR/Diagnostics.h"

using namespace mlir;
using namespace mlir::perf;

Schedule perf::withGrid(Schedule schedule, const AnalysisOptions &options) {
  schedule.grid = Schedule().grid;
  llvm::copy(ArrayRef(options.grid).take_front(schedule.grid.size()),
             schedule.grid.begin());
  return schedule;
}

FailureOr<PredictedLaunch> perf::predictLaunch(Operation *root,
                                               const AnalysisOptions &options,
                                               ArrayRef<Schedule> schedules,
                                               const Target &target) {
  if (llvm::Error error = checkHasTileModel(target))
    return emitError(UnknownLoc::get(root->getContext()),
                     toString(std::move(error)));
  FailureOr<TritonLaunch> described = describeTritonLaunch(root, options);
  if (failed(described))
    return failure();
  PredictedLaunch launch{std::move(*described)};
  Roofline roofline(target);
  for (Schedule schedule : schedules) {
    schedule = withGrid(schedule, options);
    launch.predictions.push_back(
        {schedule, price(TritonKernel{launch.program, schedule}, roofline)});
  }
  return launch;
}
