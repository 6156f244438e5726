//===- Walk.h - Visiting the points of a cluster --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_TRITON_WALK_H
#define PERF_LIB_ANALYSIS_SOURCES_TRITON_WALK_H

#include "Sources/Triton/Evaluator.h"

namespace mlir::perf {

/// The offsets `first`, `first + stride` and so on, `count` in all.
struct Progression {
  int64_t first = 0, stride = 0, count = 0;
};

/// Successive values of a variable.
struct IndexRange {
  /// Keeps those at which `start + slope * value` is not negative.
  void narrow(int64_t start, __int128_t slope);
  int64_t size() const { return std::max<int64_t>(end - begin, 0); }

  int64_t begin = 0, end = 0;
};

/// The values below `extent` that the slacks of `level` let through.
IndexRange findRange(Evaluator &evaluate, const Cluster::Level &level,
                     int64_t extent);

/// The values of a variable that stand for all `extent` of them. The two ends
/// stand for themselves, since tiles are partial and programs longest there.
class Samples {
public:
  /// Successive samples of one variable should differ in `round`.
  Samples(int64_t extent, int64_t most, uint64_t round);

  int64_t size() const { return count; }
  int64_t getValue(int64_t index) const;
  double getWeight(int64_t index) const;

private:
  int64_t extent, count;
  double phase, spacing;
};

/// Gets the unmasked points of one stretch of a cluster. Each stands for
/// `weight` points, and `numPoints` includes the masked ones.
using RunVisitor = function_ref<void(const Progression &run, int64_t numPoints,
                                     double weight)>;

/// Visits a sample of about `most` stretches, or with no limit all of them.
/// Returns false if the evaluator runs out of fuel first.
bool walkCluster(Evaluator &evaluate, const Cluster &cluster,
                 std::optional<int64_t> most, RunVisitor visit);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_TRITON_WALK_H
