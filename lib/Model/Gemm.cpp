//===- Gemm.cpp - Tilings of a GEMM ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Gemm.h"

#include "Real.h"
#include "perf/Model/ProfileBuilder.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

ElementType perf::getComputeType(const Target &target, ElementType input) {
  std::optional<Peak> peak = target.findContractionPeak(input);
  return peak ? peak->type : input;
}

GemmProblem GemmProblem::get(const Target &target, int64_t m, int64_t n,
                             int64_t k, ElementType input) {
  double bytes = getStorageBits(input) / 8.0;
  return {m,
          n,
          k,
          1,
          getComputeType(target, input),
          bytes,
          isInteger(input) ? 4 : std::max(bytes, 2.0)};
}

/// `size / block` rounded up, for a power of two, without the division.
static int64_t countTiles(int64_t size, int64_t block) {
  return ((size - 1) >> llvm::countr_zero(static_cast<uint64_t>(block))) + 1;
}

/// A tile whose rows are `rowLength` of the `stride` elements of a matrix's.
static TileAccess getTile(int64_t numRows, int64_t rowLength, int64_t stride,
                          double elementBytes, double activeShare) {
  auto toBytes = [&](int64_t count) {
    return std::max<int64_t>(
        1, static_cast<int64_t>(static_cast<double>(count) * elementBytes));
  };
  // Triton knows only whether 16 divides an argument.
  int64_t alignment =
      stride % 16 == 0 ? std::min(stride & -stride, rowLength) : 1;
  return {static_cast<double>(numRows), toBytes(rowLength), toBytes(1),
          toBytes(alignment), activeShare};
}

static bool isValid(const Tiling &tiling) {
  constexpr int64_t smallestBlock = 16, largestBlock = 1 << 20,
                    largestCount = 1 << 16;
  auto isBlock = [](int64_t size) {
    return size >= smallestBlock && size <= largestBlock &&
           llvm::isPowerOf2_64(size);
  };
  auto isCount = [](int64_t count) {
    return count >= 1 && count <= largestCount;
  };
  return isBlock(tiling.blockM) && isBlock(tiling.blockN) &&
         isBlock(tiling.blockK) && isCount(tiling.numWarps) &&
         llvm::isPowerOf2_64(tiling.numWarps) && isCount(tiling.numStages) &&
         isCount(tiling.groupM) && isCount(tiling.splitK);
}

KernelProfile perf::getGemmProfile(const GemmProblem &problem,
                                   const Tiling &tiling, const Target &target,
                                   bool usesCopyEngine) {
  if (!isValid(tiling))
    return {.resources = {.obstacle = Obstacle::TileShape}};
  double m = real(problem.m), n = real(problem.n), k = real(problem.k);
  double tilesM = real(countTiles(problem.m, tiling.blockM));
  double tilesN = real(countTiles(problem.n, tiling.blockN));
  double splits = real(tiling.splitK);
  double steps = real(llvm::divideCeilSigned(
      countTiles(problem.k, tiling.blockK), tiling.splitK));
  double activeM = m / (tilesM * real(tiling.blockM)),
         activeN = n / (tilesN * real(tiling.blockN));
  double activeK = k / (steps * splits * real(tiling.blockK));
  double outputBytes =
      tiling.splitK > 1
          ? getStorageBits(getDefaultAccumulator(problem.input)) / 8.0
          : problem.outputBytes;

  ProfileBuilder builder(target, tiling.numWarps, tiling.numStages);
  builder.profile.usesCopyEngine = usesCopyEngine;
  builder.setRepeats(1, 0);
  for (auto [rows, active] :
       {std::pair(tiling.blockM, activeM), std::pair(tiling.blockN, activeN)}) {
    TileAccess load = getTile(rows, tiling.blockK, problem.k,
                              problem.inputBytes, active * activeK);
    load.feedsDot = true;
    builder.addLoad(load);
  }
  builder.addDot({tiling.blockM, tiling.blockN, tiling.blockK, problem.input});
  builder.setRepeats(0, 1);
  builder.addStore(getTile(tiling.blockM, tiling.blockN, problem.n, outputBytes,
                           activeM * activeN));
  KernelProfile profile = builder.finish();
  double numSlices = real(problem.batch) * splits;
  profile.numPrograms =
      static_cast<int64_t>(std::min(tilesM * tilesN * numSlices, 0x1p62));
  profile.meanSteps = profile.maxSteps = steps;
  profile.bytesWritten = m * n * outputBytes * numSlices;

  // The programs of a wave cover a rectangle of tiles, in one slice or more.
  double wave =
      std::min(real(profile.numPrograms),
               real(std::max<int64_t>(profile.resources.blocksPerUnit, 1) *
                    target.numUnits));
  double slices = std::max(1.0, wave / (tilesM * tilesN));
  double height = std::min({real(tiling.groupM), tilesM, wave});
  double columns = std::min(tilesN, wave / height);
  double rows = std::min(tilesM, std::max(height, wave / tilesN));
  double panelBytes = k / splits * problem.inputBytes;
  double requests = getTile(1, tiling.blockK, problem.k, problem.inputBytes, 1)
                        .getRequestsPerByte();
  profile.reads = {{m * panelBytes * numSlices,
                    m * rows / tilesM * panelBytes * slices, 1, requests},
                   {n * panelBytes * numSlices,
                    n * columns / tilesN * panelBytes * slices,
                    tilesN / columns, requests}};
  return profile;
}

Resources perf::getGemmResources(const GemmProblem &problem,
                                 const Tiling &tiling, const Target &target) {
  return getGemmProfile(problem, tiling, target).resources;
}

std::string perf::explainObstacle(const Resources &resources, int64_t numWarps,
                                  const Target &target) {
  switch (resources.obstacle) {
  case Obstacle::None:
    return "";
  case Obstacle::SharedMemory:
    return llvm::formatv(
        "it needs {0} bytes of shared memory, and a block of {1} has {2}",
        resources.sharedBytes, target.name, target.sharedKiBPerBlock * 1024);
  case Obstacle::Threads:
    return llvm::formatv(
        "{0} warps are {1} threads, and a block has at most 1024", numWarps,
        numWarps * target.waveSize);
  case Obstacle::Registers:
    return llvm::formatv(
        "{0} warps of {1} registers a thread do not fit on one unit", numWarps,
        resources.registers);
  case Obstacle::TileShape:
    break;
  }
  return "blocks must be powers of two from 16, warps a power of two, and the "
         "rest positive";
}

/// The kernel that adds the partial results of split-K, which are in the L2.
static double predictReductionSeconds(const KernelProfile &gemm,
                                      const GemmProblem &problem,
                                      const Tiling &tiling,
                                      const Target &target) {
  constexpr int64_t blockSize = 512, numWarps = 4, partialBytes = 4;
  double splits = static_cast<double>(tiling.splitK);
  ProfileBuilder builder(target, numWarps, 1);
  builder.addLoad({splits, blockSize * partialBytes, partialBytes, 128});
  builder.addStore(
      {1, static_cast<int64_t>(blockSize * problem.outputBytes), 1, 128});
  KernelProfile profile = builder.finish();
  double numResults = gemm.bytesWritten / splits / partialBytes;
  profile.numPrograms =
      static_cast<int64_t>(std::min(std::ceil(numResults / blockSize), 0x1p62));
  double evicted =
      std::max(0.0, gemm.bytesWritten - target.l2MiB * (1 << 20) *
                                            target.calibration.l2UsableShare);
  profile.reads = {{evicted, 0}};
  profile.bytesWritten = numResults * problem.outputBytes;
  return predictLatency(profile, target).seconds +
         (target.calibration.nextLaunchNs - target.calibration.launchNs) * 1e-9;
}

Prediction perf::predictGemm(const GemmProblem &problem, const Tiling &tiling,
                             const Target &target) {
  KernelProfile profile = getGemmProfile(problem, tiling, target);
  Prediction prediction = predictLatency(profile, target);
  if (tiling.splitK > 1 && std::isfinite(prediction.seconds))
    prediction.seconds +=
        predictReductionSeconds(profile, problem, tiling, target);
  return prediction;
}

double perf::getGemmFloorSeconds(const GemmProblem &problem, int64_t blockM,
                                 int64_t blockN, int64_t splitK,
                                 const Target &target) {
  const Calibration &constants = target.calibration;
  double m = real(problem.m), n = real(problem.n), batch = real(problem.batch);
  double tilesM = real(llvm::divideCeilSigned(problem.m, blockM)),
         tilesN = real(llvm::divideCeilSigned(problem.n, blockN));
  double numPrograms = tilesM * tilesN * batch * real(splitK);
  double meanPerUnit = numPrograms / real(target.numUnits);
  double perUnit = std::lerp(std::ceil(meanPerUnit), meanPerUnit,
                             std::min(constants.tailOverlap, 1.0));
  double depth = real(problem.k) / real(splitK);
  double cyclesPerNs = target.clockMHz / 1e3;

  // Each term is one of `predictLatency`'s, at the best that any depth, warps
  // and stages can make it.
  double bestEfficiency =
      std::max({constants.matrixEfficiency, constants.narrowMatrixEfficiency,
                constants.warpMatrixEfficiency});
  double matrix = perUnit * 2 * real(blockM * blockN) * depth /
                  (getBestDotRate(target, problem.input) * bestEfficiency);
  double loadBytes = (m / tilesM + n / tilesN) * depth * problem.inputBytes;
  double port = perUnit * loadBytes / constants.unitReadBytesPerCycle;
  double l2 = meanPerUnit * loadBytes *
              (1 / constants.l2ReadBytesPerCycle +
               constants.l2RequestCycles / cacheLineBytes);
  double distinctBytes = (m + n) * real(problem.k) * batch * problem.inputBytes;
  double dram = distinctBytes * cyclesPerNs /
                (target.bandwidthGBPerSecond * constants.dramEfficiency);
  return (constants.launchNs + (splitK > 1 ? constants.nextLaunchNs : 0) +
          getColdStartNs(distinctBytes, constants) +
          std::max({matrix, port, l2, dram}) / cyclesPerNs) *
         1e-9;
}
