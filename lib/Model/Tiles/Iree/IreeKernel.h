//===- IreeKernel.h - The code that IREE generates for a tile -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_IREE_IREEKERNEL_H
#define PERF_LIB_MODEL_TILES_IREE_IREEKERNEL_H

#include "Tiles/TileCosts.h"
#include "perf/Model/IreeGemm.h"

namespace mlir::perf {

/// What one step loads of a factor.
struct IreeCopy {
  IreeCopy(const IreeGemm &gemm, const IreeTile &tile, IreeImage side);

  double getBytes() const { return access.numRows * real(access.rowBytes); }

  bool isAlongK;
  /// Along its m or n, and whether the last one is padded.
  double numTiles;
  bool isPadded;
  /// Of one batch.
  double factorBytes;
  TileAccess access;
  /// A mask along the rows makes each element a load of its own.
  bool isMasked;
  /// The share that is loaded by elements, not by vectors.
  double scalarShare = 0;
};

/// A tile's kernel, and the registers of one of its threads.
struct IreeKernel {
  IreeKernel(const IreeGemm &gemm, const IreeTile &tile, int64_t subgroupSize);

  IreeCopy lhs, rhs;
  double numSteps, numThreads, resultBytes, sharedBytes = 0;
  double resultRegisters, copiedRegisters, fragmentRegisters;
};

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_IREE_IREEKERNEL_H
