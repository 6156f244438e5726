//===- Regions.h - Which ops go with which product ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_FUSION_REGIONS_H
#define PERF_LIB_ANALYSIS_FUSION_REGIONS_H

#include "mlir/IR/Operation.h"
#include "perf/Program/FusedIndex.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::perf::fused {

/// The ops that one product takes in.
struct FusedRegion {
  /// The product's result and those of its epilogue, in program order, each
  /// with the element of it that one sum gives.
  llvm::MapVector<Value, Indices> epilogue;
  /// Those of them that other ops need.
  SmallVector<Value> results;
  /// The views and elementwise ops that compute its inputs.
  SmallPtrSet<Operation *, 16> producers;
};

/// Shares the ops of one block out among its products. An elementwise op goes
/// to the last product that it depends on or, failing that, to those that
/// depend on it.
class RegionFinder {
public:
  RegionFinder(Block &block, ArrayRef<Operation *> products);

  /// `at` is an element of the product's result. Call it in program order.
  FusedRegion find(Operation *product, const Indices &at);

private:
  std::optional<Indices> follow(Operation *op, Operation *product,
                                const FusedRegion &region) const;
  void findProducers(Operation *product, FusedRegion &region) const;

  /// For each op, the last product that it depends on or is.
  DenseMap<Operation *, Operation *> lastProducts;
  DenseMap<Operation *, SmallVector<Operation *>> dependents;
  DenseSet<Operation *> inEpilogues;
  /// Whether some op is neither a product nor can be fused with one.
  bool hasOtherWork = false;
};

} // namespace mlir::perf::fused

#endif // PERF_LIB_ANALYSIS_FUSION_REGIONS_H
