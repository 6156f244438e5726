//===- CountedRun.h - From a real run to a report -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_DRIVER_COUNTEDRUN_H
#define PERF_DRIVER_COUNTEDRUN_H

#include "perf/Plan/RunPlan.h"
#include "perf/Report/Measured.h"

namespace mlir::perf {

/// The chip `nameOrFile` or, if that is empty, the one that `run` names.
llvm::Expected<Target> chooseTarget(const Run &run, StringRef nameOrFile,
                                    ArrayRef<std::string> overrides);

/// A trace with its counts, its bounds and its predictions.
class CountedRun {
public:
  /// Fails if `run` has only names and times.
  static llvm::Expected<CountedRun> count(const Run &run, const Target &target,
                                          bool allowTf32);

  /// It has one function, whose ops are ranked by the time that they lose.
  Report &getReport() { return report; }
  const Report &getReport() const { return report; }

  /// The time of each op of the report on a chip with other constants, or
  /// infinity.
  std::vector<double> predict(const Target &target) const;

private:
  explicit CountedRun(size_t numCalls) : plan(numCalls) {}

  Report report;
  RunPlan plan;
  /// By op of the report.
  std::vector<CallCounts> calls;
};

/// Adds the timings of `run` to the ops and functions of other IR.
llvm::Error addMeasurements(Report &report, const Run &run, Warn warn);

} // namespace mlir::perf

#endif // PERF_DRIVER_COUNTEDRUN_H
