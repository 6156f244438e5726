//===- BlockLoop.h - A product's loop over blocks -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_LOOPS_BLOCKLOOP_H
#define PERF_LIB_TRANSFORMS_LOOPS_BLOCKLOOP_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::perf {

/// Replaces a contraction with loops over its tiles, as `tiling` says. Its maps
/// are projected permutations, and its one result has every parallel loop.
LogicalResult tileProduct(RewriterBase &rewriter, linalg::LinalgOp op,
                          DictionaryAttr tiling);

} // namespace mlir::perf

#endif // PERF_LIB_TRANSFORMS_LOOPS_BLOCKLOOP_H
