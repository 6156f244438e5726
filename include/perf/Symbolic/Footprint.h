//===- Footprint.h - Counting distinct elements ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_SYMBOLIC_FOOTPRINT_H
#define PERF_SYMBOLIC_FOOTPRINT_H

#include "perf/Symbolic/Summation.h"

namespace mlir::perf {

using Shape = SmallVector<Expr, 4>;

/// The elements of an array that `indices` reach as the loops of `domain` run.
/// Values of an opaque index are taken as distinct.
struct ElementSet {
  Domain domain;
  Shape indices;

  /// Every element of an array of this shape.
  static ElementSet getWhole(ArrayRef<Expr> shape);
};

/// The row-major position of an element, and its inverse.
Expr linearize(ArrayRef<Expr> indices, ArrayRef<Expr> shape);
Shape delinearize(Expr position, ArrayRef<Expr> shape);

struct Footprint {
  Expr numElements;
  bool isApproximate = false;
};

/// Counts the distinct elements of `sets` in an array of `shape`. An element is
/// left out if the first set that holds it has `isCounted` false, which is how
/// reads after a write are dropped. An empty `isCounted` counts every set.
///
/// With no closed form and too small a budget, the figure is approximate.
Footprint countDistinct(ArrayRef<ElementSet> sets, ArrayRef<Expr> shape,
                        Budget &budget, ArrayRef<bool> isCounted = {});

} // namespace mlir::perf

#endif // PERF_SYMBOLIC_FOOTPRINT_H
