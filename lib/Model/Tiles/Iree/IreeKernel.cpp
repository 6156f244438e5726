//===- IreeKernel.cpp - The code that IREE generates for a tile -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Iree/IreeKernel.h"

#include "perf/Support/Real.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::perf;

// These are read off IREE's PTX, and off what ptxas makes of it.
/// What IREE adds to each row in shared memory.
static constexpr int64_t rowPaddingBytes = 8;
/// A thread's most results, and registers of copies and of one intrinsic's
/// depth of fragments. Beyond them, ptxas spills or makes each load wait for
/// the last.
static constexpr double mostResults = 128, mostCopiedRegisters = 64,
                        mostFragmentRegisters = 48;
/// The times of fewer subgroups vary too much with how ptxas orders their
/// loads.
static constexpr int64_t leastCudaSubgroups = 4;
/// A gather loads elements. LLVM joins about this share into vectors, where
/// they are contiguous and their addresses are simple.
static constexpr double joinedShare = 0.5;

bool perf::runsOn(const IreeTarget &target, const Target &chip) {
  return chip.vendor == (target.isRocm ? Vendor::AMD : Vendor::NVIDIA) &&
         target.subgroupSize == chip.waveSize;
}

const IreeIntrinsic *perf::findIntrinsic(const IreeTarget &target,
                                         ElementType input,
                                         ElementType accumulator) {
  const IreeIntrinsic *best = nullptr;
  for (const IreeIntrinsic &intrinsic : target.intrinsics)
    if (intrinsic.input == input && intrinsic.accumulator == accumulator &&
        (!best || intrinsic.k > best->k))
      best = &intrinsic;
  return best;
}

/// The blocks of `sizes` that cover `extents`.
static double countBlocks(ArrayRef<int64_t> extents, ArrayRef<int64_t> sizes) {
  double count = 1;
  for (auto [extent, size] : llvm::zip_equal(extents, sizes))
    count *= real(llvm::divideCeilSigned(extent, size));
  return count;
}

/// The best block of `volume` pixels, whose width is a multiple of `step`.
static SmallVector<int64_t, 4> findBlock(ArrayRef<int64_t> extents,
                                         int64_t volume, int64_t step) {
  if (extents.size() == 1)
    return {volume};
  SmallVector<int64_t, 4> best;
  for (int64_t width = volume; width > 0; width -= step) {
    if (volume % width != 0)
      continue;
    SmallVector<int64_t, 4> block =
        findBlock(extents.drop_back(), volume / width, 1);
    block.push_back(width);
    if (best.empty() ||
        countBlocks(extents, block) < countBlocks(extents, best))
      best = std::move(block);
  }
  return best;
}

void perf::shapePixels(IreeTile &tile, const IreeGemm &gemm) {
  if (gemm.image != IreeImage::None)
    tile.pixels =
        findBlock(gemm.pixels, gemm.image == IreeImage::Lhs ? tile.m : tile.n,
                  gemm.getPixelsPerIntrinsic());
}

IreeCopy::IreeCopy(const IreeGemm &gemm, const IreeTile &tile, IreeImage side) {
  bool isLhs = side == IreeImage::Lhs, isImage = side == gemm.image;
  int64_t size = isLhs ? tile.m : tile.n, extent = isLhs ? gemm.m : gemm.n;
  int64_t elementBytes = getStorageBits(gemm.intrinsic.input) / 8;
  isAlongK = isLhs ? gemm.isLhsAlongK : gemm.isRhsAlongK;
  numTiles = isImage ? countBlocks(gemm.pixels, tile.pixels)
                     : countBlocks(extent, size);
  isPadded = numTiles * real(size) > real(extent);
  factorBytes = real(elementBytes) * (isImage ? real(gemm.numImageElements)
                                              : real(extent) * real(gemm.k));

  int64_t length = isAlongK ? tile.k : size,
          stride = isAlongK ? gemm.k : extent;
  if (isImage)
    stride = isAlongK ? gemm.numChannels : 1;
  access = {real(isAlongK ? size : tile.k), length * elementBytes, elementBytes,
            std::min(stride & -stride, length & -length) * elementBytes,
            real(extent) / (numTiles * real(size)) * real(gemm.k) /
                (countBlocks(gemm.k, tile.k) * real(tile.k))};

  bool isDepthPadded = gemm.k % tile.k != 0;
  isMasked = isAlongK ? isDepthPadded : isPadded;
  if (isMasked || gemm.image == IreeImage::Rhs)
    scalarShare = 1;
  else if (isImage && isPadded)
    scalarShare = llvm::isPowerOf2_64(gemm.numChannels) ? 1 - joinedShare : 1;
  else if (!isImage && gemm.image != IreeImage::None)
    scalarShare = 1 - joinedShare;
  // A gather tests each element against the image's edge.
  isMasked |= isImage && (isPadded || isDepthPadded);
}

IreeKernel::IreeKernel(const IreeGemm &gemm, const IreeTile &tile,
                       int64_t subgroupSize)
    : lhs(gemm, tile, IreeImage::Lhs), rhs(gemm, tile, IreeImage::Rhs),
      numSteps(countBlocks(gemm.k, tile.k)),
      numThreads(real(tile.getNumSubgroups()) * real(subgroupSize)),
      resultBytes(real(tile.m * tile.n) *
                  getStorageBits(gemm.intrinsic.accumulator) / 8) {
  for (const IreeCopy &copy : {lhs, rhs})
    sharedBytes += copy.getBytes() + copy.access.numRows * rowPaddingBytes;
  double bytesPerRegister = numThreads * registerBytes;
  resultRegisters = resultBytes / bytesPerRegister;
  copiedRegisters = (lhs.getBytes() + rhs.getBytes()) / bytesPerRegister;
  fragmentRegisters = (lhs.getBytes() * real(tile.subgroupsN) +
                       rhs.getBytes() * real(tile.subgroupsM)) *
                      real(gemm.intrinsic.k) / real(tile.k) / bytesPerRegister;
}

bool perf::suitsIree(const IreeTile &tile, const IreeGemm &gemm,
                     const IreeTarget &target) {
  const IreeIntrinsic &intrinsic = gemm.intrinsic;
  if (tile.m % (tile.subgroupsM * intrinsic.m) != 0 ||
      tile.n % (tile.subgroupsN * intrinsic.n) != 0 ||
      tile.k % intrinsic.k != 0 ||
      (!target.isRocm && tile.getNumSubgroups() < leastCudaSubgroups))
    return false;
  IreeKernel kernel(gemm, tile, target.subgroupSize);
  return kernel.sharedBytes <= real(target.sharedBytes) &&
         real(tile.m * tile.n) <= mostResults * kernel.numThreads &&
         kernel.copiedRegisters <= mostCopiedRegisters &&
         kernel.fragmentRegisters <= mostFragmentRegisters &&
         std::min(kernel.lhs.getBytes(), kernel.rhs.getBytes()) >=
             kernel.numThreads * registerBytes;
}
