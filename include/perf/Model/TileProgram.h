//===- TileProgram.h - A kernel as operations on tiles --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_TILEPROGRAM_H
#define PERF_MODEL_TILEPROGRAM_H

#include "perf/Model/Latency.h"
#include "perf/Model/ProfileBuilder.h"

#include <variant>

namespace mlir::perf {

/// What one program of a launch does, for any chip and any number of warps.
struct TileProgram {
  struct Load {
    TileAccess tile;
    /// Loads of one array have the same number.
    unsigned array = 0;
    /// The bytes of the array that all programs together reach.
    double distinctBytes = 0;
    /// The different tiles that the first `numSampled` programs start at, and
    /// how many more each further program brings.
    double numSampled = 1, numOrigins = 1, originsPerProgram = 1;
  };
  struct Store {
    TileAccess tile;
    double distinctBytes = 0;
  };
  struct Elementwise {
    Unit unit;
    double numOps;
  };
  struct Reduction {
    double numResults, length;
    bool isOfDotResult;
  };
  struct Step {
    std::variant<Load, Store, TileDot, Elementwise, Reduction> action;
    /// How often it runs in one program, on average.
    double executions;
  };

  /// The body of an innermost loop, or the code outside all of them.
  struct Section {
    std::vector<Step> steps;
    double meanTrips = 0, maxTrips = 0;
    /// Set by `tl.range`.
    std::optional<int64_t> numStages;
    /// The most bytes in registers at one time, besides accumulators.
    double liveBytes = 0;
  };

  int64_t numPrograms = 0;
  Section outside;
  std::vector<Section> loops;
};

KernelProfile getProfile(const TileProgram &program, int64_t numWarps,
                         int64_t numStages, const Target &target);

} // namespace mlir::perf

#endif // PERF_MODEL_TILEPROGRAM_H
