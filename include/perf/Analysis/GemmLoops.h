//===- GemmLoops.h - Sorting loops into m, n and k ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_ANALYSIS_GEMMLOOPS_H
#define PERF_ANALYSIS_GEMMLOOPS_H

#include "mlir/IR/AffineMap.h"
#include "perf/Program/GemmLoops.h"

namespace mlir::perf {

/// Sorts the loops of a product by the indexing maps of its factors and its
/// result. A factor may come from several operands, or from none, and its maps
/// may add loops up as a convolution's do.
GemmLoops sortGemmLoops(ArrayRef<AffineMap> lhs, ArrayRef<AffineMap> rhs,
                        AffineMap result);

/// The loops of `group` in runs that follow one another in every map that has
/// one of them. Each run can be made one loop: only its first may be dynamic.
SmallVector<SmallVector<unsigned, 2>>
findAdjacentLoops(ArrayRef<unsigned> group, ArrayRef<AffineMap> maps,
                  ArrayRef<int64_t> extents);

/// Leaves M and N their longest such run, and moves the rest to the batch.
void keepAdjacentLoops(GemmLoops &loops, ArrayRef<AffineMap> maps,
                       ArrayRef<int64_t> extents);

} // namespace mlir::perf

#endif // PERF_ANALYSIS_GEMMLOOPS_H
