//===- Gemm.cpp - The time of a tiling ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Gemm.h"

#include "Tiles/Backends.h"
#include "Tiles/Instructions.h"
#include "Tiles/Latency.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

GemmProblem GemmProblem::get(const Target &target, int64_t m, int64_t n,
                             int64_t k, ElementType input) {
  GemmFactor factor{getStorageBits(input), isInteger(input)};
  return {m,
          n,
          k,
          1,
          getComputeType(target, input),
          {factor,
           factor,
           {factor.isInteger ? 32 : std::max<int64_t>(factor.bits, 16)}}};
}

bool perf::isValid(const Tiling &tiling) {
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

/// The kernel that adds the parts of a split K, which is a product's second.
static TileProgram getSumProgram(const GemmProblem &problem, int64_t splitK) {
  constexpr int64_t blockSize = 512, alignmentBytes = 128, run = 16;
  const Epilogue &epilogue = problem.operands.epilogue;
  double numResults = real(problem.batch) * real(problem.m) * real(problem.n);
  unsigned sumBits = getStorageBits(getDefaultAccumulator(problem.input));
  unsigned storedBits = std::max<int64_t>(epilogue.storedBits, 8);
  int64_t sumBytes = sumBits / 8, storedBytes = storedBits / 8;
  auto numParts = static_cast<int64_t>(llvm::PowerOf2Ceil(splitK));

  TileProgram program{static_cast<int64_t>(
      std::min(std::ceil(numResults / blockSize), 0x1p62))};
  program.work.bytesRead =
      numResults * (real(splitK * sumBytes) + real(epilogue.loadedBits) / 8);
  program.work.bytesWritten = numResults * real(storedBytes);
  TileProgram::Load load{
      .tile = {real(splitK), blockSize * sumBytes, sumBytes, alignmentBytes},
      .distinctBytes = program.work.bytesRead,
      .axes = {{numParts, blockSize * sumBytes * 2}, {blockSize, sumBytes}},
      .addressing = {1, run, run}};
  TileProgram::Store store{
      {1, blockSize * storedBytes, storedBytes, alignmentBytes},
      program.work.bytesWritten,
      1,
      {{blockSize, storedBytes}},
      {0, run, run}};
  program.outside.steps = {{load, 1, 0, {}, {numParts, blockSize}, sumBits},
                           {TileProgram::Reduction{blockSize, real(numParts)},
                            1,
                            1,
                            {0},
                            {blockSize},
                            sumBits},
                           {store, 1, 2, {1}, {blockSize}, storedBits}};
  return program;
}

Prediction perf::priceTiledGemm(const TiledGemm &kernel,
                                const Roofline &roofline, CacheState cache) {
  const auto &[problem, tiling] = kernel;
  if (!isValid(tiling))
    return Prediction::refuse("blocks must be powers of two from 16, warps a "
                              "power of two, and the rest positive");
  TileProgram program = getGemmProgram(problem, tiling);
  Prediction prediction = priceTriton(
      {program, {.numWarps = tiling.numWarps, .numStages = tiling.numStages}},
      roofline, cache);
  if (tiling.splitK == 1 || !prediction.reason.empty())
    return prediction;

  const Target &target = roofline.getTarget();
  double cachedBytes = std::min(program.work.bytesWritten,
                                target.l2MiB * (1 << 20) *
                                    target.calibration.latency.l2UsableShare);
  Prediction sum = priceTriton({getSumProgram(problem, tiling.splitK)},
                               roofline, {cachedBytes, /*isQueued=*/true});
  prediction.seconds += sum.seconds;
  for (auto [total, seconds] :
       llvm::zip_equal(prediction.componentSeconds, sum.componentSeconds))
    total += seconds;
  return prediction;
}

double perf::getGemmFloorSeconds(const GemmProblem &problem, int64_t blockM,
                                 int64_t blockN, int64_t splitK,
                                 const Target &target) {
  const LatencyConstants &constants = target.calibration.latency;
  double batch = real(problem.batch);
  // Of one step along K.
  double lhsBytes = real(problem.m) * real(problem.operands.lhs.bits) / 8,
         rhsBytes = real(problem.n) * real(problem.operands.rhs.bits) / 8;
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
                constants.warpMatrixEfficiency}) /
      std::min(target.calibration.triton.groupDotFactor, 1.0);
  double matrix =
      perUnit * 2 * real(blockM * blockN) * depth /
      (getBestDotRate(target, problem.input) * std::min(bestEfficiency, 1.0));
  double loadBytes = (lhsBytes / tilesM + rhsBytes / tilesN) * depth;
  double port = perUnit * loadBytes / constants.unitReadBytesPerCycle;
  double l2 = meanPerUnit * loadBytes *
              (1 / constants.l2ReadBytesPerCycle +
               constants.l2RequestCycles / cacheLineBytes);
  double distinctBytes = (lhsBytes + rhsBytes) * real(problem.k) * batch;
  double dram =
      distinctBytes * cyclesPerNs /
      (target.bandwidthGBPerSecond * target.calibration.library.dramShare);
  return (constants.launchNs + (splitK > 1 ? constants.nextLaunchNs : 0) +
          constants.coldStartNs * getColdStartShare(distinctBytes, target) +
          std::max({matrix, port, l2, dram}) / cyclesPerNs) *
         1e-9;
}

std::string perf::describe(const Tiling &tiling) {
  std::string text = llvm::formatv("{0}x{1}x{2}, {3} warps, {4} stages",
                                   tiling.blockM, tiling.blockN, tiling.blockK,
                                   tiling.numWarps, tiling.numStages);
  return tiling.splitK > 1
             ? text + ", K split " + std::to_string(tiling.splitK) + " ways"
             : text;
}

const MatrixInstruction *perf::getInstruction(const GemmProblem &problem,
                                              const Tiling &tiling,
                                              const Target &target) {
  if (!isValid(tiling))
    return nullptr;
  return selectInstruction(
      target, {tiling.blockM, tiling.blockN, tiling.blockK, problem.input},
      tiling.numWarps);
}

std::string perf::getInstructionName(const GemmProblem &problem,
                                     const Tiling &tiling,
                                     const Target &target) {
  const MatrixInstruction *instruction =
      getInstruction(problem, tiling, target);
  if (!instruction)
    return "fma";
  constexpr int64_t widestInstruction = 256;
  int64_t n = instruction->n;
  // A warpgroup's instruction is as wide as the group's share of the tile.
  if (instruction->waves > 1)
    n = std::clamp<int64_t>(
        tiling.blockN /
            std::max<int64_t>(1, tiling.numWarps / instruction->waves /
                                     (tiling.blockM / instruction->m)),
        n, widestInstruction);
  return llvm::formatv("{0}.m{1}n{2}k{3}", instruction->family, instruction->m,
                       n, instruction->k);
}
