//===- Grid.h - The blocks that share out a product -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_LOOPS_GRID_H
#define PERF_LIB_TRANSFORMS_LOOPS_GRID_H

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace mlir::perf {

/// Shares the tiles of any number of loops out over a grid's three dimensions.
class BlockGrid {
public:
  /// `extents` and `tileSizes` are by loop. Each group of loops makes one
  /// dimension, with the slowest first.
  BlockGrid(OpBuilder &builder, Location loc, ArrayRef<OpFoldResult> extents,
            ArrayRef<OpFoldResult> tileSizes,
            ArrayRef<SmallVector<unsigned, 2>> groups);

  /// Whether CUDA can launch it, as far as its sizes are known.
  bool fits() const;

  /// Creates the normalised loop, and leaves `builder` in its body.
  scf::ForallOp createLoop(OpBuilder &builder, ValueRange outputs);

  /// By loop, one block's tile and its number. They are set by `createLoop`.
  SmallVector<OpFoldResult> offsets, sizes, indices;
  /// By loop, the number of tiles.
  SmallVector<OpFoldResult> counts;

private:
  Location loc;
  SmallVector<OpFoldResult> extents, tileSizes, bounds;
  SmallVector<SmallVector<unsigned, 2>> groups;
};

} // namespace mlir::perf

#endif // PERF_LIB_TRANSFORMS_LOOPS_GRID_H
