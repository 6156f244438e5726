//===- TileCosts.h - What Triton makes of one dot or access ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_TILECOSTS_H
#define PERF_LIB_MODEL_TILES_TILECOSTS_H

#include "Tiles/KernelProfile.h"

namespace mlir::perf {

constexpr double sectorBytes = 32, registerBytes = 4;
/// The widest load of one thread.
constexpr int64_t widestAccessBytes = 16;
/// A change of layout through shared memory has a barrier on either side.
constexpr double barriersPerConversion = 2;

/// A dot, shared out among the warps or warpgroups that issue its instructions.
struct WarpTiledDot {
  /// With a `side`, the warps share out only the rows (0) or the columns (1).
  WarpTiledDot(const TileDot &dot, int64_t numWarps, const Target &target,
               std::optional<unsigned> side = std::nullopt);

  bool isWarpgroup() const { return shape.waves > 1; }
  /// The bytes of each operand that all issuers read from shared memory.
  double getLhsBytes() const { return m * k * elementBytes * numIssuers; }
  double getRhsBytes() const;

  /// Null on the vector unit, where `shape` is a patch of results.
  const MatrixInstruction *instruction;
  const MatrixInstruction &shape;
  /// The share of one issuer, and that with padding.
  int64_t rows, columns;
  double m, n, k;
  /// How many issuers there are, and how many compute each result.
  double numIssuers, numCopies = 1;
  double elementBytes;
  double matrixCycles, chainLength;
  /// For each thread.
  double accumulatorRegisters, fragmentRegisters;
};

/// What a load or store of `widthBytes` for each thread names and moves.
struct AccessCost {
  AccessCost(const TileAccess &tile, double widthBytes, int64_t numWarps,
             const Target &target);

  double bytes, perThread;
  /// Narrow accesses name each line several times.
  double lines;
  /// Whole sectors, and requests for lines, under the mask.
  double l2Bytes, l2Requests;
};

/// Whether the halves of a sector are fetched apart, by copies that pass the
/// L1.
inline bool splitsSectors(const TileAccess &tile) {
  return real(tile.alignmentBytes) < sectorBytes &&
         real(tile.rowBytes) > sectorBytes;
}

/// The most registers that a thread of a block of `numWarps` can have.
int64_t getRegisterLimit(int64_t numWarps, const Target &target);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_TILECOSTS_H
