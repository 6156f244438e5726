//===- Latency.h - The time that a kernel takes ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_LATENCY_H
#define PERF_MODEL_LATENCY_H

#include "perf/Model/KernelProfile.h"

namespace mlir::perf {

enum class Bottleneck : uint8_t {
  Launch,
  /// One block's own chain of loads, waits and instructions.
  Latency,
  Matrix,
  Vector,
  Special,
  SharedMemory,
  L2,
  Dram,
};

StringRef getName(Bottleneck bottleneck);

struct Prediction {
  /// Infinite if the kernel cannot launch.
  double seconds = 0;
  /// The grid over the blocks that the chip holds at once.
  double waves = 0;
  double dramBytes = 0;
  Bottleneck bottleneck = Bottleneck::Launch;
  bool spills = false;
};

/// Whether `target` has the limits and sizes that the model needs.
bool hasTileModel(const Target &target);

/// Fails, naming them, unless it does.
llvm::Error checkHasTileModel(const Target &target);

/// What a kernel that reads so much loses to cold address translation.
double getColdStartNs(double distinctBytes, const Calibration &constants);

/// The time from launch to end, with a cold cache. docs/latency-model.md gives
/// the reasoning.
Prediction predictLatency(const KernelProfile &profile, const Target &target);

} // namespace mlir::perf

#endif // PERF_MODEL_LATENCY_H
