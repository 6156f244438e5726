//===- Advice.h - Changes that the figures suggest ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_REPORT_ADVICE_H
#define PERF_LIB_REPORT_ADVICE_H

#include "perf/Report/Report.h"

namespace mlir::perf {

/// The best few of each kind of advice. `kernels` are the counts behind
/// `function.ops`, in the same order.
std::vector<Advice> findAdvice(const FunctionReport &function,
                               ArrayRef<const OpCounts *> kernels,
                               const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_LIB_REPORT_ADVICE_H
