//===- RunRows.h - The rows of the report on a run ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_DRIVER_RUNROWS_H
#define PERF_LIB_DRIVER_RUNROWS_H

#include "RunCalls.h"
#include "perf/Report/Contents.h"

namespace mlir::perf {

/// A row of the run that has a count.
struct CountedRow {
  OpReport op;
  CallCounts calls;
  SmallVector<ExecutionGroup, 1> groups;
};

/// The rows that have a count, by the time that they lose. Adds the others to
/// `function` as uncounted, and notes what the counts assume.
std::vector<CountedRow> rankRows(const Run &run, ArrayRef<CountedCall> calls,
                                 const RunPlan &plan, const Roofline &roofline,
                                 FunctionReport &function);

} // namespace mlir::perf

#endif // PERF_LIB_DRIVER_RUNROWS_H
