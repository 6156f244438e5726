//===- RunTable.h - A real run as a table ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_REPORT_RUNTABLE_H
#define PERF_LIB_REPORT_RUNTABLE_H

#include "perf/Report/Contents.h"

namespace mlir::perf {

/// Prints the step, the rows that lose the most time, and what has no count.
void printRun(raw_ostream &os, const FunctionReport &function,
              const RunSummary &run, const std::optional<Target> &target,
              size_t maxRows);

} // namespace mlir::perf

#endif // PERF_LIB_REPORT_RUNTABLE_H
