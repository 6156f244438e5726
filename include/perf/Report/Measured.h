//===- Measured.h - Real timings in a report ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_REPORT_MEASURED_H
#define PERF_REPORT_MEASURED_H

#include "perf/Report/Views.h"

namespace mlir::perf {

/// The mean time of one execution, by name.
using Timings = std::map<std::string, double>;

/// Adds `timings` to the ops and functions that they name. Fails if none does.
llvm::Error addMeasurements(Report &report, const Timings &timings, Warn warn);

/// The name by which the ops of a run and of a model meet.
inline std::string getFullName(const OpReport &op) {
  return op.op + " " + op.signature;
}

/// What follows from a real timing. A rate is absent if its count is a formula.
struct Achieved {
  std::optional<double> flopsPerSecond;
  std::optional<double> bytesPerSecond;
  /// The roofline bound over the measured time.
  std::optional<double> roofShare;
  /// Of a function: the shares of the products' peak, and of the bandwidth.
  std::optional<double> flopsUse, bandwidthUse;
};

Achieved getAchieved(const OpReport &op);

/// A runtime may fuse a function's ops, which is then held to its fused floor.
Achieved getAchieved(const FunctionReport &function,
                     const std::optional<Target> &target);

} // namespace mlir::perf

#endif // PERF_REPORT_MEASURED_H
