//===- Gemm.cpp - The time of a tiling ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Gemm.h"

#include "Tiles/Backends.h"
#include "Tiles/Instructions.h"
#include "Tiles/Latency.h"
#include "Tiles/Triton/Rules.h"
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

int64_t perf::getBlockSize(const ElementwiseKernel &kernel) {
  constexpr int64_t smallestBlock = 512, largestBlock = 2048;
  constexpr double fewestPrograms = 1024;
  return kernel.numParts == 1 &&
                 kernel.numElements >= fewestPrograms * largestBlock
             ? largestBlock
             : smallestBlock;
}

Prediction perf::priceElementwise(const ElementwiseKernel &kernel,
                                  const Roofline &roofline, CacheState cache) {
  const Epilogue &epilogue = kernel.epilogue;
  const int64_t blockSize = getBlockSize(kernel);
  auto getAccess = [&](int64_t numRows, int64_t bits, int64_t run) {
    constexpr int64_t fullRun = 16;
    int64_t bytes = std::max<int64_t>(bits / 8, 1);
    return TileProgram::Load{
        .tile = {real(numRows), blockSize * bytes, bytes,
                 run < fullRun ? run * bytes : int64_t(cacheLineBytes)},
        .distinctBytes = kernel.numElements * real(numRows * bytes),
        .axes = {{int64_t(llvm::PowerOf2Ceil(numRows)), 2 * blockSize * bytes},
                 {blockSize, bytes}},
        .addressing = {1, run, run}};
  };
  TileProgram::Load load = getAccess(kernel.numParts, kernel.bits,
                                     kernel.loadedRun),
                    stored =
                        getAccess(1, epilogue.storedBits, kernel.storedRun);
  load.distinctBytes += kernel.numElements * real(epilogue.loadedBits) / 8;
  TileProgram program{static_cast<int64_t>(
      std::min(std::ceil(kernel.numElements / real(blockSize)), 0x1p62))};
  program.work.bytesRead = load.distinctBytes;
  program.work.bytesWritten = stored.distinctBytes;

  const int64_t numRows = load.axes.front().size;
  const auto bits = static_cast<unsigned>(8 * load.tile.elementBytes);
  program.outside.steps = {
      {load, 1, 0, {}, {numRows, blockSize}, bits},
      {TileProgram::Reduction{real(blockSize), real(numRows)},
       1,
       1,
       {0},
       {1, blockSize},
       bits},
      {TileProgram::Elementwise{Unit::Vector, real(epilogue.numOps * blockSize),
                                TileProgram::Operation::Add},
       1,
       2,
       {1},
       {1, blockSize},
       32},
      {TileProgram::Store{stored.tile, stored.distinctBytes, 1, stored.axes,
                          stored.addressing},
       1,
       3,
       {2},
       {1, blockSize},
       static_cast<unsigned>(8 * stored.tile.elementBytes)}};
  return priceTriton({program}, roofline, cache);
}

bool perf::losesBitsOfSums(ElementType input, const Target &target) {
  return getFp8Flavor(input) != Fp8Flavor::None && target.arch == "sm_90";
}

bool perf::hasCopyEngine(const Target &target) { return hasClusters(target); }

Prediction perf::priceTiledGemm(const TiledGemm &kernel,
                                const Roofline &roofline, CacheState cache) {
  const auto &[problem, tiling] = kernel;
  if (!isValid(tiling))
    return Prediction::refuse(
        "blocks must be powers of two from 16, warps a "
        "power of two, and the rest positive and at most 65,536");
  TileProgram program = getGemmProgram(problem, tiling);
  Prediction prediction = priceTriton(
      {program, {.numWarps = tiling.numWarps, .numStages = tiling.numStages}},
      roofline, cache);
  if (tiling.splitK == 1 || !prediction.reason.empty())
    return prediction;

  Prediction sum = priceElementwise(
      {real(problem.batch) * real(problem.m) * real(problem.n), tiling.splitK,
       getStorageBits(getDefaultAccumulator(problem.input)),
       problem.operands.epilogue},
      roofline, getStateAfter(program.work.bytesWritten, roofline.getTarget()));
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
  if (tiling.splitK > 1)
    text += ", K split " + std::to_string(tiling.splitK) + " ways";
  return text + (tiling.usesDescriptors ? ", descriptors" : "") +
         (tiling.isPersistent ? ", persistent" : "");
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
