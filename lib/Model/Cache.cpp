//===- Cache.cpp - What the L2 holds --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Cache.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

double perf::getCacheBytes(const Target &target) {
  return std::max(target.l2MiB, target.lastLevelCacheMiB) * (1 << 20);
}

double perf::getCachedShare(double distanceBytes, const Target &target) {
  double capacity =
      getCacheBytes(target) * target.calibration.library.cacheShare;
  return capacity > 0
             ? 1 / (1 + std::pow(distanceBytes / capacity,
                                 target.calibration.library.cacheSharpness))
             : 0;
}

double perf::getColdStartShare(double distinctBytes, const Target &target) {
  return distinctBytes /
         (distinctBytes + target.calibration.latency.coldStartMib * (1 << 20) +
          1);
}

CacheState perf::getStateAfter(double writtenBytes, const Target &target) {
  return {std::min(writtenBytes, target.l2MiB * (1 << 20) *
                                     target.calibration.latency.l2UsableShare),
          /*isQueued=*/true};
}
