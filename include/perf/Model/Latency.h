//===- Latency.h - The time that a kernel takes ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_LATENCY_H
#define PERF_MODEL_LATENCY_H

#include "perf/Model/KernelProfile.h"
#include "perf/Model/Prediction.h"

namespace mlir::perf {

/// Whether `target` has the limits and sizes that the model needs.
bool hasTileModel(const Target &target);

/// Fails, naming them, unless it does.
llvm::Error checkHasTileModel(const Target &target);

/// What a kernel that reads so much loses to cold address translation.
double getColdStartNs(double distinctBytes, const Calibration &constants);

/// The chance that a cache of `capacity` has lost data after `traffic` more.
double getMissChance(double traffic, double capacity);

/// The time from launch to end, with a cold cache. docs/latency-model.md gives
/// the reasoning.
Prediction predictLatency(const KernelProfile &profile, const Target &target);

} // namespace mlir::perf

#endif // PERF_MODEL_LATENCY_H
