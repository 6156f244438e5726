//===- Iree.cpp - What IREE makes of a GEMM's tiling ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In each step, a workgroup copies a tile of each factor through registers into
// one shared buffer, and its subgroups read their fragments from there. Code
// for ROCm loads a step ahead. Code for CUDA waits for its loads, and reads
// fragments a register at a time, so shared memory usually limits it. A
// convolution is the same product, with the image's tiles gathered.
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Backends/Iree.h"

#include "Backends/TileCosts.h"
#include "perf/Model/Instructions.h"
#include "perf/Model/Occupancy.h"
#include "perf/Support/Real.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

// These are read off IREE's PTX, and off what ptxas makes of it.
/// What IREE adds to each row in shared memory.
static constexpr int64_t rowPaddingBytes = 8;
/// Stores of a row this wide have no conflicts.
static constexpr int64_t allBanksBytes = 128;
/// A thread's registers: a base, and so many for each that holds a result or a
/// part of the next tiles.
static constexpr double baseRegisters = 20, registersPerResult = 1.2,
                        registersPerCopied = 0.45;
/// A thread's most results, and registers of copies and of one intrinsic's
/// depth of fragments. Beyond them, ptxas spills or makes each load wait for
/// the last.
static constexpr double mostResults = 128, mostCopiedRegisters = 64,
                        mostFragmentRegisters = 48;
/// The times of fewer subgroups vary too much with how ptxas orders their
/// loads.
static constexpr int64_t leastCudaSubgroups = 4;
/// From so many results for each thread, padded ones pass through its stack.
static constexpr double leastStackedResults = 32;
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

namespace {
/// What one step loads of a factor.
struct Copy {
  Copy(const IreeGemm &gemm, const IreeTile &tile, IreeImage side);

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
struct Kernel {
  Kernel(const IreeGemm &gemm, const IreeTile &tile, const IreeTarget &target);

  Copy lhs, rhs;
  double numThreads, resultBytes, sharedBytes = 0;
  double resultRegisters, copiedRegisters, fragmentRegisters;
};
} // namespace

Copy::Copy(const IreeGemm &gemm, const IreeTile &tile, IreeImage side) {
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

Kernel::Kernel(const IreeGemm &gemm, const IreeTile &tile,
               const IreeTarget &target)
    : lhs(gemm, tile, IreeImage::Lhs), rhs(gemm, tile, IreeImage::Rhs),
      numThreads(real(tile.getNumSubgroups()) * real(target.subgroupSize)),
      resultBytes(real(tile.m * tile.n) *
                  getStorageBits(gemm.intrinsic.accumulator) / 8) {
  for (const Copy &copy : {lhs, rhs})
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
  Kernel kernel(gemm, tile, target);
  return kernel.sharedBytes <= real(target.sharedBytes) &&
         real(tile.m * tile.n) <= mostResults * kernel.numThreads &&
         kernel.copiedRegisters <= mostCopiedRegisters &&
         kernel.fragmentRegisters <= mostFragmentRegisters &&
         std::min(kernel.lhs.getBytes(), kernel.rhs.getBytes()) >=
             kernel.numThreads * registerBytes;
}

/// Copying a tile to shared memory, and reading it from there `numReads` times.
static Demand getCopyDemand(const Copy &copy, int64_t numReads,
                            const IreeTile &tile, const Target &chip,
                            const IreeConstants &constants) {
  const TileAccess &access = copy.access;
  AccessCost cost(access, real(widestAccessBytes), tile.getNumSubgroups(),
                  chip);
  double numElements = cost.bytes / real(access.elementBytes);
  double numThreads = real(tile.getNumSubgroups() * chip.waveSize);
  double vectors = cost.perThread * (1 - copy.scalarShare),
         scalars = numElements / numThreads * copy.scalarShare;

  double exposedPerScalar = constants.exposedPerGathered;
  if (copy.isMasked)
    exposedPerScalar = copy.isAlongK ? constants.exposedPerMaskedK
                                     : constants.exposedPerMaskedSide;
  // Unless every thread has as many vectors, the copy stays a loop.
  double trips = std::ceil(cost.perThread);
  double exposedLoads =
      trips > cost.perThread
          ? trips * constants.exposedPerTrip
          : vectors * constants.exposedPerVector + scalars * exposedPerScalar;

  // The L1, which each load passes, shares its banks. A thread's elements are
  // those of its vector, so each names the lines again.
  double lineBytes = cost.lines * allBanksBytes *
                     std::lerp(1, real(widestAccessBytes / access.elementBytes),
                               copy.scalarShare);
  double storeFactor =
      access.rowBytes == allBanksBytes ? 1 : constants.conflictFactor;
  double readFactor = copy.isAlongK ? constants.conflictFactor
                                    : constants.transposedFragmentFactor;
  return {.vectorOps = copy.isMasked ? constants.opsPerMaskedElement *
                                           numElements * copy.scalarShare
                                     : 0,
          .sharedBytes =
              cost.bytes * (storeFactor + readFactor * real(numReads)) +
              lineBytes * constants.lineFactor,
          .accessesPerThread = vectors + scalars,
          .loadBytes = cost.bytes,
          .l2Bytes = cost.l2Bytes * constants.l2Factor,
          .l2Requests = cost.l2Requests * constants.l2Factor,
          .exposedLoads = exposedLoads};
}

static Demand getStepDemand(const Kernel &kernel, const IreeGemm &gemm,
                            const IreeTile &tile, const Target &chip,
                            const IreeConstants &constants) {
  bool hasGroups = llvm::any_of(chip.matrixInstructions,
                                [](const MatrixInstruction &instruction) {
                                  return instruction.waves > 1;
                                });
  Demand step{.matrixCycles = 2 * real(tile.m * tile.n * tile.k) /
                              getBestDotRate(chip, gemm.intrinsic.input) *
                              (hasGroups ? constants.groupChipMatrixFactor : 1),
              .matrixChainLength =
                  real(tile.k / gemm.intrinsic.k) * constants.waitsPerDepth,
              .exposedLoads = constants.exposedPerStep,
              .barriers = 2};
  step.add(getCopyDemand(kernel.lhs, tile.subgroupsN, tile, chip, constants),
           1);
  step.add(getCopyDemand(kernel.rhs, tile.subgroupsM, tile, chip, constants),
           1);
  return step;
}

/// Results go from registers to memory in pairs, unless the tile is padded.
static Demand getStoreDemand(const Kernel &kernel, const IreeTile &tile,
                             const IreeConstants &constants) {
  double numResults = real(tile.m * tile.n);
  double perThread = numResults / kernel.numThreads;
  if (!kernel.lhs.isPadded && !kernel.rhs.isPadded)
    return {.accessesPerThread = perThread / 2,
            .storeBytes = kernel.resultBytes * constants.storeFactor};
  double factor =
      constants.maskedStoreFactor +
      (perThread < leastStackedResults ? 0 : constants.stackStoreFactor);
  return {.vectorOps = constants.opsPerMaskedElement * numResults,
          .accessesPerThread = perThread / 2,
          .storeBytes = kernel.resultBytes * factor};
}

static void addTraffic(KernelProfile &profile, const Kernel &kernel,
                       const IreeGemm &gemm, const Target &chip,
                       const IreeConstants &constants) {
  const Copy &lhs = kernel.lhs, &rhs = kernel.rhs;
  double batch = real(gemm.batch);
  double written = batch * real(gemm.m) * real(gemm.n) *
                   getStorageBits(gemm.intrinsic.accumulator) / 8;
  double missedShare =
      getMissChance(written + batch * (lhs.factorBytes + rhs.factorBytes),
                    chip.l2MiB * (1 << 20) * constants.cachedL2Share + 1);
  profile.bytesWritten = written * missedShare;

  // Workgroups go along the rows of tiles, so a wave covers whole rows.
  double waveSize = real(std::min(
      profile.numPrograms,
      std::max<int64_t>(profile.resources.blocksPerUnit, 1) * chip.numUnits));
  double slices = std::max(1.0, waveSize / (lhs.numTiles * rhs.numTiles));
  double rows = std::clamp(waveSize / rhs.numTiles, 1.0, lhs.numTiles),
         columns = std::min(waveSize, rhs.numTiles);
  auto getStream = [&](const Copy &copy, double tilesPerWave,
                       double wavesBetweenUses) {
    return Stream{copy.factorBytes * batch * missedShare,
                  copy.factorBytes * tilesPerWave / copy.numTiles * slices,
                  wavesBetweenUses, copy.access.getRequestsPerByte()};
  };
  profile.reads = {getStream(lhs, rows, 1),
                   getStream(rhs, columns, rhs.numTiles / columns)};
}

Prediction perf::predictIreeGemm(const IreeGemm &gemm, const IreeTile &tile,
                                 const IreeTarget &target, const Target &chip,
                                 const IreeConstants &constants) {
  Kernel kernel(gemm, tile, target);
  KernelProfile profile;
  profile.numPrograms = static_cast<int64_t>(std::min(
      kernel.lhs.numTiles * kernel.rhs.numTiles * real(gemm.batch), 0x1p62));
  profile.numWarps = tile.getNumSubgroups();
  profile.meanSteps = profile.maxSteps = countBlocks(gemm.k, tile.k);
  profile.prefetchDepth = target.isRocm ? numIreeStages - 1 : 0;
  profile.loadsAtTripStart = true;
  profile.perStep = getStepDemand(kernel, gemm, tile, chip, constants);
  profile.once = getStoreDemand(kernel, tile, constants);

  Resources &resources = profile.resources;
  resources.sharedBytes = static_cast<int64_t>(kernel.sharedBytes);
  resources.registers =
      std::min(getRegisterLimit(profile.numWarps, chip),
               static_cast<int64_t>(
                   baseRegisters + registersPerResult * kernel.resultRegisters +
                   registersPerCopied * kernel.copiedRegisters));
  computeOccupancy(chip, profile.numWarps, resources);
  addTraffic(profile, kernel, gemm, chip, constants);
  return predictLatency(profile, chip);
}
