//===- Cache.h - What the L2 holds ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_CACHE_H
#define PERF_MODEL_CACHE_H

#include "perf/Target/Target.h"

namespace mlir::perf {

/// By default, a kernel is launched alone and from a cold cache.
struct CacheState {
  /// Of the bytes that the kernel reads, those that the L2 holds.
  double cachedBytes = 0;
  /// Whether it runs right behind another kernel, as in a CUDA graph.
  bool isQueued = false;
};

/// The state of a kernel that reads what the one before it has written.
CacheState getStateAfter(double writtenBytes, const Target &target);

/// The share of an array that the L2 still holds, after `distanceBytes` of
/// traffic since its last use.
double getCachedShare(double distanceBytes, const Target &target);

/// The share of a cold start's cost that a kernel pays which reads so much.
double getColdStartShare(double distinctBytes, const Target &target);

/// The size of the last cache before DRAM.
double getCacheBytes(const Target &target);

} // namespace mlir::perf

#endif // PERF_MODEL_CACHE_H
