//===- Prediction.h - A time, and where it goes ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_PREDICTION_H
#define PERF_MODEL_PREDICTION_H

#include "perf/Program/Schedule.h"
#include "perf/Target/Target.h"

#include <array>
#include <cmath>

namespace mlir::perf {

/// The components of a kernel's time.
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
constexpr unsigned numBottlenecks = static_cast<unsigned>(Bottleneck::Dram) + 1;

StringRef getName(Bottleneck bottleneck);

/// The columns of Blackwell's memory for accumulators that a block may take.
constexpr int64_t maxTensorColumns = 512;

/// What one block takes. A library's call has none that we know of.
struct Resources {
  int64_t sharedBytes = 0;
  /// For each thread, within the chip's limit.
  int64_t registers = 0;
  int64_t spilledRegisters = 0;
  int64_t tensorColumns = 0;
  int64_t blocksPerUnit = 0;
  /// The share of a unit's places for warps that its blocks fill.
  double occupancy = 0;
};

struct Prediction {
  static Prediction refuse(std::string reason) {
    return {.seconds = INFINITY, .reason = std::move(reason)};
  }

  /// Infinite if there is a `reason`.
  double seconds = 0;
  /// Why the kernel cannot launch, or has no model.
  std::string reason;
  double boundSeconds = 0;
  /// The constants that it rests on.
  FitPart part = FitPart::Triton;
  /// The grid over the blocks that the chip holds at once.
  double waves = 0;
  double dramBytes = 0;
  Resources resources;
  /// The busiest component, or the launch if that outlasts the work.
  Bottleneck bottleneck = Bottleneck::Launch;
  /// How long each component is busy. They overlap, so they do not add up to
  /// `seconds`.
  std::array<double, numBottlenecks> componentSeconds = {};

  double &getSeconds(Bottleneck component) {
    return componentSeconds[static_cast<unsigned>(component)];
  }
  void print(raw_ostream &os) const;
};

/// A Triton kernel under one schedule.
struct LaunchPrediction {
  Schedule schedule;
  Prediction prediction;
};

} // namespace mlir::perf

#endif // PERF_MODEL_PREDICTION_H
