//===- Fusion.h - The ops that join a tiled product -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_LOOPS_FUSION_H
#define PERF_LIB_TRANSFORMS_LOOPS_FUSION_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/PatternMatch.h"

namespace mlir::perf {

/// A product, or an elementwise op that works on the product's tile.
struct TileOp {
  linalg::LinalgOp op;
  /// For each of its loops, the product's loop that it follows.
  SmallVector<unsigned> loops;
};

/// Makes one loop of each run of `op`'s loops, and returns the op that takes
/// its place. That is `op` itself if its operands cannot be reshaped so.
linalg::LinalgOp collapseLoops(RewriterBase &rewriter, linalg::LinalgOp op,
                               ArrayRef<ReassociationIndices> runs);

/// Appends the epilogue to `ops`, which holds the product. Reshapes between
/// them are moved behind it. Every other user of their results follows them
/// all.
void gatherEpilogue(RewriterBase &rewriter, SmallVectorImpl<TileOp> &ops);

/// Computes each slice in `body` in place, if an elementwise op outside makes
/// the tensor for it alone.
void fuseProducers(RewriterBase &rewriter, Block &body);

} // namespace mlir::perf

#endif // PERF_LIB_TRANSFORMS_LOOPS_FUSION_H
