//===- Baseline.h - Comparison with an earlier report ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_REPORT_BASELINE_H
#define PERF_REPORT_BASELINE_H

#include "perf/Report/Views.h"

namespace mlir::perf {

/// Fails, with a line for each, if a function's flops, bytes or time are more
/// than `percent` above those in the JSON report `text`, or cannot be compared.
llvm::Error checkBaseline(const Report &report, StringRef text, double percent,
                          Warn warn);

/// Sets the run of `report` beside the one in the JSON report `text`.
llvm::Error compareRuns(Report &report, StringRef text);

/// Fails, naming the rows that grew the most, if the kernels of a step take
/// more than `percent` longer than in the run that it was compared with.
llvm::Error checkRunGrowth(const Report &report, double percent);

} // namespace mlir::perf

#endif // PERF_REPORT_BASELINE_H
