//===- TileCosts.cpp - What Triton makes of one dot or access -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/TileCosts.h"

#include "Tiles/Instructions.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::perf;

static const MatrixInstruction multiplyAdd{"", {}, 16, 16, 1, 1};

WarpTiledDot::WarpTiledDot(const TileDot &dot, int64_t numWarps,
                           const Target &target, std::optional<unsigned> side)
    : instruction(selectInstruction(target, dot, numWarps)),
      shape(instruction ? *instruction : multiplyAdd), rows(dot.m),
      columns(dot.n), numIssuers(real(numWarps / shape.waves)),
      elementBytes(getStorageBits(dot.input) / 8.0) {
  assert(dot.m > 0 && dot.n > 0 && dot.k >= 0 && "a dot has results");
  // A warpgroup takes rows while there are any, and single warps keep their
  // patches square.
  for (int64_t left = numWarps / shape.waves; left > 1; left /= 2) {
    bool hasRows = rows > shape.m && side != 1U,
         hasColumns = columns > shape.n && side != 0U;
    if (dot.isChained && isWarpgroup())
      hasColumns = hasColumns && dot.isLhsInRegisters;
    if (hasRows &&
        (isWarpgroup() || dot.isChained || rows >= columns || !hasColumns))
      rows /= 2;
    else if (hasColumns)
      columns /= 2;
    else
      numCopies *= 2;
  }
  m = real(int64_t(llvm::alignTo(rows, shape.m)));
  n = real(int64_t(llvm::alignTo(columns, shape.n)));
  k = real(int64_t(llvm::alignTo(dot.k, shape.k)));
  matrixCycles = 2 * m * n * k * numIssuers /
                 getDotRate(target, dot.input, instruction != nullptr);
  chainLength = instruction ? k / real(shape.k) : 0;

  // Blackwell keeps accumulators in a memory of their own.
  bool hasTensorMemory = shape.family == "tcgen05";
  double accumulatorBytes =
      getStorageBits(getDefaultAccumulator(dot.input)) / 8.0;
  accumulatorRegisters =
      hasTensorMemory ? 0
                      : m * n * numIssuers * accumulatorBytes / registerBytes /
                            real(numWarps * target.waveSize);
  fragmentRegisters = isWarpgroup() ? 0
                                    : (m + n) * real(shape.k) * elementBytes /
                                          registerBytes / real(target.waveSize);
}

double WarpTiledDot::getRhsBytes() const {
  // A warpgroup's instruction reads its operands from shared memory each time.
  return n * (isWarpgroup() ? m / real(shape.m) : 1) * k * elementBytes *
         numIssuers;
}

AccessCost::AccessCost(const TileAccess &tile, double widthBytes,
                       int64_t numWarps, const Target &target)
    : bytes(tile.numRows * real(tile.rowBytes)),
      perThread(std::max(1.0, bytes / widthBytes /
                                  real(numWarps * target.waveSize))) {
  double numLines = tile.numRows * tile.countPiecesPerRow(cacheLineBytes);
  lines = std::max(numLines, bytes / widthBytes / real(target.waveSize));
  l2Bytes = tile.numRows * tile.countPiecesPerRow(sectorBytes) * sectorBytes *
            tile.activeShare;
  l2Requests = numLines * tile.activeShare;
}

int64_t perf::getRegisterLimit(int64_t numWarps, const Target &target) {
  int64_t wavesPerSimd = llvm::divideCeilSigned(
      numWarps, target.simdsPerUnit * target.unitsPerMultiprocessor);
  return std::min(target.maxRegistersPerThread,
                  std::max(target.registersPerSimdLane / wavesPerSimd /
                               target.registerGranule,
                           int64_t(1)) *
                      target.registerGranule);
}
