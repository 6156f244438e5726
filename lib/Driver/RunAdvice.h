//===- RunAdvice.h - The next steps that a run suggests -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_DRIVER_RUNADVICE_H
#define PERF_LIB_DRIVER_RUNADVICE_H

#include "perf/Plan/RunPlan.h"
#include "perf/Report/Contents.h"

namespace mlir::perf {

/// Takes an index into the function's ops.
using AdviseOnOp = function_ref<std::optional<CallAdvice>(size_t)>;

/// The largest saving comes first.
std::vector<Advice> adviseOnRun(const Timeline &timeline,
                                const FunctionReport &function,
                                AdviseOnOp adviseOnOp);

} // namespace mlir::perf

#endif // PERF_LIB_DRIVER_RUNADVICE_H
