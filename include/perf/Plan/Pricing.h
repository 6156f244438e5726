//===- Pricing.h - What each kernel is priced as --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_PRICING_H
#define PERF_PLAN_PRICING_H

#include "perf/Model/Price.h"
#include "perf/Program/Counts.h"

namespace mlir::perf {

/// Prices `call` as the code that its traits show, with the best of the choices
/// that the IR leaves open, or else as a library's call. Code is priced alone
/// and from a cold cache, as an autotuner times it, whatever `cache` is.
Prediction priceKernel(const LibraryCall &call, const Roofline &roofline,
                       CacheState cache);

/// Prices one execution of an op as written, alone and from a cold cache.
Prediction priceOp(const ExecutionGroup &group, const Work &work,
                   const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_PLAN_PRICING_H
