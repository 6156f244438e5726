//===- Intervals.h - Element sets as explicit intervals -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_SYMBOLIC_INTERVALS_H
#define PERF_LIB_SYMBOLIC_INTERVALS_H

#include "perf/Symbolic/Summation.h"

#include <vector>

namespace mlir::perf {

/// Sorted, disjoint half-open intervals.
using IntervalList = std::vector<std::pair<int64_t, int64_t>>;

/// The values that `index` takes over `domain`. Returns nothing if they are not
/// numbers or the budget does not suffice.
std::optional<IntervalList>
enumerateValues(const Expr &index, const Domain &domain, Budget &budget);

/// The product of one interval list for each axis.
struct Box {
  SmallVector<IntervalList, 4> axes;
  bool isCounted = true;
};

/// The number of points whose first box is a counted one.
std::optional<Expr> countUnion(ArrayRef<Box> boxes, Budget &budget);

} // namespace mlir::perf

#endif // PERF_LIB_SYMBOLIC_INTERVALS_H
