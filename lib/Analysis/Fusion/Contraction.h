//===- Contraction.h - The parts of a linalg contraction ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_FUSION_CONTRACTION_H
#define PERF_LIB_ANALYSIS_FUSION_CONTRACTION_H

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "perf/Program/FusedIndex.h"
#include "llvm/Support/Error.h"

namespace mlir::perf::fused {

/// A linalg op whose body adds a product of values to its accumulator.
struct Contraction {
  static bool matches(linalg::LinalgOp op);
  /// The error says why no kernel is written for an op that matches.
  static llvm::Expected<Contraction> get(linalg::LinalgOp op);

  linalg::LinalgOp op;
  /// The values of the body that make up the left factor and the right one.
  std::array<SmallVector<Value, 2>, 2> factors;
  /// Those that are the same for every k, and so multiply the sums.
  SmallVector<Value, 2> scales;
  PerAxis<int64_t> extents;
  /// Each loop of the op, as a digit of an axis.
  Indices loops;
};

} // namespace mlir::perf::fused

#endif // PERF_LIB_ANALYSIS_FUSION_CONTRACTION_H
