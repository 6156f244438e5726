//===- Price.h - The time of one kernel -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_PRICE_H
#define PERF_MODEL_PRICE_H

#include "perf/Model/Cache.h"
#include "perf/Model/Prediction.h"
#include "perf/Model/PricedKernel.h"

// Every time that the product predicts comes from `price`. A kernel is either
// a library's call, of which we know only the sizes (lib/Model/Library), or
// code that we can see (lib/Model/Tiles). Each kind has one pricer.

namespace mlir::perf {

/// The time of `kernel`, or the reason why it has none. Only a warm cache takes
/// it below the roofline bound.
Prediction price(const PricedKernel &kernel, const Roofline &roofline,
                 CacheState cache = {});

/// Whether `target` has the limits and sizes that the pricer of tiles needs.
bool hasTileModel(const Target &target);

/// Fails, naming them, unless it does.
llvm::Error checkHasTileModel(const Target &target);

} // namespace mlir::perf

#endif // PERF_MODEL_PRICE_H
