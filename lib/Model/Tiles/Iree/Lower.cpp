//===- Lower.cpp - What IREE makes of a GEMM's tiling ---------------------===//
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
// Three things cost more than in Triton. A mask along a row makes each element
// a load of its own, so tiles that divide a size are tried. With more than 64
// results a thread, fused ops run as a loop over the stack. And a convolution
// gathers its image, and often its filters, element by element.
//
// For example, a step of 64 x 64 x 128 in f16 with 2 x 2 subgroups copies 16
// KiB of each factor, and two subgroups read each byte of it. So 96 KiB pass
// through shared memory for 1 MFLOP: 768 cycles at 128 bytes each, where an
// H100's matrix unit needs 256.
//
//===----------------------------------------------------------------------===//

#include "Tiles/Backends.h"
#include "Tiles/Latency.h"

#include "Tiles/Instructions.h"
#include "Tiles/Iree/IreeKernel.h"
#include "Tiles/Occupancy.h"
#include "perf/Support/Real.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

// These are read off IREE's PTX, and off what ptxas makes of it.
/// Stores of a row this wide have no conflicts.
static constexpr int64_t allBanksBytes = 128;
/// A thread's registers: a base, and so many for each that holds a result or a
/// part of the next tiles.
static constexpr double baseRegisters = 20, registersPerResult = 1.2,
                        registersPerCopied = 0.45;
/// With more than so many, an epilogue's loads and its ops are loops over rows
/// of intrinsics, whose operands pass through the stack too.
static constexpr double mostUnrolledLoads = 32, mostUnrolledResults = 64;

/// Copying a tile to shared memory, and reading it from there `numReads` times.
static Demand getCopyDemand(const IreeCopy &copy, int64_t numReads,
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

static Demand getStepDemand(const IreeKernel &kernel, const IreeGemm &gemm,
                            const IreeTile &tile, const Target &chip,
                            const IreeConstants &constants) {
  bool hasWarpgroups = llvm::any_of(chip.matrixInstructions,
                                    [](const MatrixInstruction &instruction) {
                                      return instruction.waves > 1;
                                    });
  Demand step{.matrixCycles = 2 * real(tile.m * tile.n * tile.k) /
                              getBestDotRate(chip, gemm.intrinsic.input),
              .matrixChainLength =
                  real(tile.k / gemm.intrinsic.k) * constants.waitsPerDepth,
              .exposedLoads = constants.exposedPerStep,
              .barriers = 2};
  step.issuedMatrixCycles =
      step.matrixCycles * (hasWarpgroups ? constants.warpgroupChipFactor : 1);
  step.add(getCopyDemand(kernel.lhs, tile.subgroupsN, tile, chip, constants),
           1);
  step.add(getCopyDemand(kernel.rhs, tile.subgroupsM, tile, chip, constants),
           1);
  return step;
}

/// Results go from registers to memory in pairs, unless the tile is padded.
static Demand getStoreDemand(const IreeKernel &kernel, const IreeGemm &gemm,
                             const IreeTile &tile,
                             const IreeConstants &constants) {
  double numResults = real(tile.m * tile.n);
  double perThread = numResults / kernel.numThreads;
  double bytes = real(gemm.epilogue.storedBits) / 8;
  bytes += std::max(registerBytes - bytes, 0.0) * constants.narrowStoreFactor;
  bytes *= numResults;
  if (!kernel.lhs.isPadded && !kernel.rhs.isPadded)
    return {.accessesPerThread = perThread / 2,
            .storeBytes = bytes * constants.storeFactor};
  double factor =
      constants.maskedStoreFactor +
      (perThread < leastStackedResults ? 0 : constants.stackStoreFactor);
  return {.vectorOps = constants.opsPerMaskedElement * numResults,
          .accessesPerThread = perThread / 2,
          .storeBytes = bytes * factor};
}

/// The ops and loads that are fused between the sums and their stores.
static Demand getEpilogueDemand(const IreeKernel &kernel, const IreeGemm &gemm,
                                const IreeTile &tile,
                                const IreeConstants &constants) {
  const Epilogue &epilogue = gemm.epilogue;
  double numResults = real(tile.m * tile.n);
  double loadedBytes = numResults * real(epilogue.loadedBits) / 8;
  Demand demand{.vectorOps =
                    numResults *
                    (real(epilogue.numOps) * constants.opsPerFusedOp +
                     real(epilogue.numSpecialOps) * constants.opsPerSpecialOp),
                .l2Bytes = loadedBytes * constants.fusedLoadFactor};
  double perThread = numResults / kernel.numThreads;
  double trips = real(tile.m / tile.subgroupsM / gemm.intrinsic.m);
  if (epilogue.loadedBits > 0 && perThread > mostUnrolledLoads)
    demand.add({.storeBytes = loadedBytes * constants.fusedStackFactor,
                .exposedLoads = trips * constants.exposedPerFusedLoadTrip},
               1);
  if (epilogue.numOps > 0 && perThread > mostUnrolledResults)
    demand.add({.storeBytes = constants.fusedStackFactor *
                              (kernel.resultBytes +
                               numResults * real(epilogue.storedBits) / 8),
                .exposedLoads = trips * constants.exposedPerFusedTrip},
               1);
  return demand;
}

static void addTraffic(KernelProfile &profile, const IreeKernel &kernel,
                       const IreeGemm &gemm, const Target &chip,
                       const IreeConstants &constants) {
  const IreeCopy &lhs = kernel.lhs, &rhs = kernel.rhs;
  double batch = real(gemm.batch);
  double numResults = batch * real(gemm.m) * real(gemm.n);
  double written = numResults * real(gemm.epilogue.storedBits) / 8,
         fused = numResults * real(gemm.epilogue.loadedBits) / 8;
  double missedShare = getMissChance(
      written + fused + batch * (lhs.factorBytes + rhs.factorBytes),
      chip.l2MiB * (1 << 20) * constants.cachedL2Share + 1);
  profile.bytesWritten = written * missedShare;

  // Workgroups go along the rows of tiles, so a wave covers whole rows.
  double waveSize = real(std::min(
      profile.numPrograms,
      std::max<int64_t>(profile.resources.blocksPerUnit, 1) * chip.numUnits));
  double slices = std::max(1.0, waveSize / (lhs.numTiles * rhs.numTiles));
  double rows = std::clamp(waveSize / rhs.numTiles, 1.0, lhs.numTiles),
         columns = std::min(waveSize, rhs.numTiles);
  auto getStream = [&](const IreeCopy &copy, double tilesPerWave,
                       double wavesBetweenUses) {
    return Stream{copy.factorBytes * batch * missedShare,
                  copy.factorBytes * tilesPerWave / copy.numTiles * slices,
                  wavesBetweenUses, copy.access.getRequestsPerByte()};
  };
  profile.reads = {getStream(lhs, rows, 1),
                   getStream(rhs, columns, rhs.numTiles / columns)};
  profile.reads.push_back(
      {fused * missedShare, fused * waveSize / real(profile.numPrograms)});
}

Prediction perf::priceIree(const IreeTiledGemm &tiled,
                           const Roofline &roofline) {
  const auto &[gemm, tile, compiledRegisters] = tiled;
  const Target &chip = roofline.getTarget();
  const IreeConstants &constants = chip.calibration.iree;
  IreeKernel kernel(gemm, tile, chip.waveSize);
  KernelProfile profile;
  profile.numPrograms = static_cast<int64_t>(std::min(
      kernel.lhs.numTiles * kernel.rhs.numTiles * real(gemm.batch), 0x1p62));
  profile.numWarps = tile.getNumSubgroups();
  profile.loops = {{getStepDemand(kernel, gemm, tile, chip, constants),
                    kernel.numSteps, 1,
                    chip.vendor == Vendor::AMD ? numIreeStages - 1 : 0}};
  profile.loadsAtTripStart = true;
  profile.matrixEfficiency = chip.calibration.latency.matrixEfficiency;
  profile.once = getStoreDemand(kernel, gemm, tile, constants);
  profile.once.add(getEpilogueDemand(kernel, gemm, tile, constants), 1);

  Resources &resources = profile.resources;
  resources.sharedBytes = static_cast<int64_t>(kernel.sharedBytes);
  resources.registers = compiledRegisters.value_or(std::min(
      getRegisterLimit(profile.numWarps, chip),
      static_cast<int64_t>(baseRegisters +
                           registersPerResult * kernel.resultRegisters +
                           registersPerCopied * kernel.copiedRegisters)));
  if (std::string reason = computeOccupancy(chip, profile.numWarps, resources);
      !reason.empty())
    return Prediction::refuse(std::move(reason));
  addTraffic(profile, kernel, gemm, chip, constants);
  Prediction prediction = predictLatency(profile, chip, {});
  prediction.part = FitPart::Iree;
  return prediction;
}
