//===- Latency.h - The engine for code that we can see --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_LATENCY_H
#define PERF_LIB_MODEL_TILES_LATENCY_H

#include "Tiles/KernelProfile.h"
#include "perf/Model/Cache.h"
#include "perf/Model/Prediction.h"
#include "perf/Model/Roofline.h"

namespace mlir::perf {

/// The chance that a cache of `capacity` has lost data after `traffic` more.
double getMissChance(double traffic, double capacity);

/// The time from launch to end of a profile whose blocks fit the chip.
Prediction predictLatency(const KernelProfile &profile, const Target &target,
                          CacheState cache);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_LATENCY_H
