//===- Selection.cpp - Choosing a GEMM's tiling ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Selection.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Keeps the best tilings seen.
class Ranking {
public:
  Ranking(const GemmProblem &problem, const Target &target,
          const SelectionOptions &options)
      : problem(problem), roofline(target), options(options) {}

  /// The predicted time, which is infinite for a tiling that is not offered.
  double offer(Tiling tiling) {
    tiling.usesDescriptors = options.usesDescriptors;
    tiling.isPersistent = options.isPersistent;
    if (options.accepts && !options.accepts(tiling))
      return INFINITY;
    Prediction prediction = price(TiledGemm{problem, tiling}, roofline);
    // An epilogue brings all the sums from tensor memory into registers.
    constexpr int64_t mostSumsPerWarp = 128 * 32;
    if (prediction.resources.spilledRegisters > 0 ||
        (prediction.resources.tensorColumns > 0 &&
         problem.operands.epilogue.numOps > 0 &&
         tiling.blockM * tiling.blockN > mostSumsPerWarp * tiling.numWarps))
      return INFINITY;
    if (prediction.seconds < getThreshold()) {
      auto *place = llvm::partition_point(best, [&](const RankedTiling &other) {
        return other.prediction.seconds <= prediction.seconds;
      });
      best.insert(place, {tiling, prediction});
      best.truncate(std::min(best.size(), options.topK));
    }
    return prediction.seconds;
  }

  /// The time that a tiling must beat to be kept.
  double getThreshold() const {
    return best.size() < options.topK ? INFINITY
                                      : best.back().prediction.seconds;
  }

  double getBestSeconds() const {
    return best.empty() ? INFINITY : best.front().prediction.seconds;
  }

  SmallVector<RankedTiling, 1> best;

private:
  const GemmProblem &problem;
  Roofline roofline;
  const SelectionOptions &options;
};

/// An output tile and a split of K.
struct Partition {
  int64_t blockM, blockN, splitK;
  double numPrograms;
  /// A time that no tiling of it beats, and that of a typical one.
  double floorSeconds, typicalSeconds = INFINITY;
};

/// The depths, warps and stages that are worth trying for a partition.
struct Choices {
  int64_t shortestK, longestK, fewestWarps, mostWarps, mostStages;

  bool contains(const Tiling &tiling) const {
    return tiling.blockK >= shortestK && tiling.blockK <= longestK &&
           tiling.numWarps >= fewestWarps && tiling.numWarps <= mostWarps &&
           tiling.numStages >= 2 && tiling.numStages <= mostStages;
  }
};
} // namespace

// The space that is searched.
/// From one matrix instruction to the most accumulators that registers hold.
static constexpr int64_t smallestBlock = 16, largestBlock = 256;
/// The rows of a warpgroup's instruction, which a tile may be padded to reach.
static constexpr int64_t warpgroupRows = 64;
/// A split leaves each program enough of K to repay the second kernel.
static constexpr int64_t largestSplit = 32, shortestShare = 256;
/// A grid that fills less than this share of the units leaves the chip nearly
/// empty, and loses to one of more programs.
static constexpr double nearlyEmptyShare = 0.25;
/// A row of a tile is best from half a cache line to eight times that.
static constexpr unsigned shortestRowBits = 512;
static constexpr int64_t longestOverShortestRow = 8;
/// Two warps suit a tile of at most so many results, and eight one of at least.
static constexpr int64_t mostResultsForTwoWarps = 1024,
                         fewestResultsForEightWarps = 2048;

// The typical tiling of an output tile. These only steer the search, and the
// `selection-speed` benchmark shows what they lose against an exhaustive one.
/// The results of a tile of which registers hold two blocks, and four.
static constexpr int64_t mostResultsOfTwoBlocks = 16384,
                         mostResultsOfFourBlocks = 4096;
/// A block with its unit to itself needs a deeper pipeline than one that
/// shares.
static constexpr int64_t stagesAlone = 4, stagesSharing = 3;
/// Past these results eight warps beat four: in a block that is alone, in one
/// that warpgroups share out, and in any other.
static constexpr int64_t mostResultsAlone = 4096,
                         mostResultsOfOneWarpgroup = 8192,
                         mostResultsOfFourWarps = 16384;

// The quick search.
/// A tile of more results is not tried on a nearly empty chip.
static constexpr int64_t mostResultsWhenNearlyEmpty = 2048;
/// So many typical tilings are improved on, if the gain that takes is likely.
static constexpr int numFinalists = 3;
static constexpr double largestGain = 1.15;
/// It sees too few tilings to rank more than these.
static constexpr size_t longestQuickList = 8;

static bool isNearlyEmpty(double numPrograms, const Target &target) {
  return numPrograms <= nearlyEmptyShare * double(target.numUnits);
}

static SmallVector<Partition, 64> listPartitions(const GemmProblem &problem,
                                                 const Target &target,
                                                 bool allowsSplitK) {
  SmallVector<Partition, 64> partitions;
  for (int64_t m = smallestBlock; m <= largestBlock; m *= 2) {
    for (int64_t n = smallestBlock; n <= largestBlock; n *= 2) {
      // Padding past a power of two helps only to reach a warpgroup's
      // instruction.
      if ((m > smallestBlock && m / 2 >= problem.m && m != warpgroupRows) ||
          (n > 2 * smallestBlock && n / 2 >= problem.n))
        continue;
      double tiles = std::ceil(double(problem.m) / double(m)) *
                     std::ceil(double(problem.n) / double(n)) *
                     double(problem.batch);
      for (int64_t split = 1; split <= largestSplit; split *= 2) {
        double numPrograms = tiles * double(split);
        // Splitting serves only to fill the chip, and costs a launch, which a
        // split that leaves it nearly empty does not repay.
        bool isLast = !allowsSplitK || numPrograms > double(target.numUnits) ||
                      split == largestSplit ||
                      problem.k < 2 * split * shortestShare;
        if (split == 1 || isLast || !isNearlyEmpty(numPrograms, target))
          partitions.push_back(
              {m, n, split, numPrograms,
               getGemmFloorSeconds(problem, m, n, split, target)});
        if (isLast)
          break;
      }
    }
  }
  llvm::sort(partitions, [](const Partition &lhs, const Partition &rhs) {
    return std::tie(lhs.floorSeconds, lhs.splitK, lhs.blockM, lhs.blockN) <
           std::tie(rhs.floorSeconds, rhs.splitK, rhs.blockM, rhs.blockN);
  });
  return partitions;
}

static Choices getChoices(const GemmProblem &problem, const Target &target,
                          const Partition &partition) {
  int64_t shortestK = std::max<int64_t>(
      smallestBlock,
      llvm::bit_floor(shortestRowBits / getStorageBits(problem.input)));
  int64_t longestK = shortestK;
  while (longestK <
             std::min(longestOverShortestRow * shortestK, largestBlock) &&
         longestK * partition.splitK < problem.k)
    longestK *= 2;
  int64_t numResults = partition.blockM * partition.blockN;
  return {shortestK, longestK, numResults <= mostResultsForTwoWarps ? 2 : 4,
          numResults < fewestResultsForEightWarps ? 4 : 8,
          getMostUsefulStages(target)};
}

/// The tiling that stands for a partition in the first round: as deep a
/// pipeline as its share of a unit's shared memory holds.
static Tiling getTypicalTiling(const GemmProblem &problem, const Target &target,
                               const Partition &partition) {
  Choices choices = getChoices(problem, target, partition);
  int64_t numResults = partition.blockM * partition.blockN;
  double mostBlocks = numResults > mostResultsOfTwoBlocks    ? 1
                      : numResults > mostResultsOfFourBlocks ? 2
                                                             : 4;
  double blocks = std::min(
      std::ceil(partition.numPrograms / double(target.numUnits)), mostBlocks);
  double depth = double(target.sharedKiBPerBlock * 1024) / blocks /
                 (double(partition.blockM + partition.blockN) *
                  getStorageBits(problem.input) / 8);
  int64_t stages = std::min<int64_t>(blocks > 1 ? stagesSharing : stagesAlone,
                                     choices.mostStages);
  int64_t buffers = countStageBuffers(stages, target);
  int64_t k = choices.longestK;
  while (k > choices.shortestK &&
         (double(k * buffers) > depth || k * 2 * partition.splitK > problem.k))
    k /= 2;
  bool hasWarpgroups = !target.matrixInstructions.empty() &&
                       target.matrixInstructions.front().waves > 1;
  int64_t mostOfFourWarps =
      hasWarpgroups ? mostResultsOfOneWarpgroup : mostResultsOfFourWarps;
  if (blocks == 1)
    mostOfFourWarps = mostResultsAlone;
  return {partition.blockM,
          partition.blockN,
          k,
          numResults > mostOfFourWarps ? 8 : 4,
          stages,
          Tiling().groupM,
          partition.splitK};
}

/// Walks downhill from `best`, which has been offered and takes `bestSeconds`.
static void descend(Ranking &ranking, const Choices &choices, Tiling best,
                    double bestSeconds) {
  // Shifts of the depth and the warps, and steps of the stages. The last two
  // trade depth for stages, which keeps about the same shared memory.
  struct Move {
    int k, warps, stages;
  };
  static constexpr Move moves[] = {{0, 0, 1},  {0, 0, -1}, {0, -1, 0},
                                   {0, 1, 0},  {-1, 0, 0}, {1, 0, 0},
                                   {1, 0, -1}, {-1, 0, 1}};
  auto shift = [](int64_t value, int by) { return (value << (by + 1)) >> 1; };
  SmallVector<Tiling, 32> seen = {best};
  for (bool hasMoved = true; std::exchange(hasMoved, false);) {
    for (Move move : moves) {
      Tiling next = best;
      next.blockK = shift(best.blockK, move.k);
      next.numWarps = shift(best.numWarps, move.warps);
      next.numStages += move.stages;
      if (!choices.contains(next) || llvm::is_contained(seen, next))
        continue;
      seen.push_back(next);
      if (double seconds = ranking.offer(next); seconds < bestSeconds) {
        best = next;
        bestSeconds = seconds;
        hasMoved = true;
      }
    }
  }
}

/// Times one tiling of each partition that could win, and improves on the most
/// promising. What it tries does not depend on how many results are wanted.
static void searchQuickly(Ranking &ranking,
                          MutableArrayRef<Partition> partitions,
                          const GemmProblem &problem, const Target &target) {
  for (Partition &partition : partitions) {
    if (partition.floorSeconds > ranking.getBestSeconds())
      break;
    if (partition.blockM * partition.blockN > mostResultsWhenNearlyEmpty &&
        isNearlyEmpty(partition.numPrograms, target))
      continue;
    partition.typicalSeconds =
        ranking.offer(getTypicalTiling(problem, target, partition));
  }
  for (int i = 0; i < numFinalists; ++i) {
    Partition &partition = *llvm::min_element(
        partitions, [](const Partition &lhs, const Partition &rhs) {
          return lhs.typicalSeconds < rhs.typicalSeconds;
        });
    double seconds = std::exchange(partition.typicalSeconds, INFINITY);
    if (seconds >= largestGain * ranking.getBestSeconds())
      break;
    descend(ranking, getChoices(problem, target, partition),
            getTypicalTiling(problem, target, partition), seconds);
  }
}

static void searchAll(Ranking &ranking, ArrayRef<Partition> partitions,
                      const GemmProblem &problem, const Target &target) {
  for (const Partition &partition : partitions) {
    if (partition.floorSeconds > ranking.getThreshold())
      break;
    Choices choices = getChoices(problem, target, partition);
    for (int64_t warps = choices.fewestWarps; warps <= choices.mostWarps;
         warps *= 2)
      for (int64_t k = choices.shortestK; k <= choices.longestK; k *= 2)
        for (int64_t stages = 2; stages <= choices.mostStages; ++stages)
          ranking.offer({partition.blockM, partition.blockN, k, warps, stages,
                         Tiling().groupM, partition.splitK});
  }
}

SmallVector<RankedTiling, 1>
perf::selectTilings(const GemmProblem &problem, const Target &target,
                    const SelectionOptions &options) {
  if (options.topK == 0 || !hasTileModel(target))
    return {};
  SmallVector<Partition, 64> partitions =
      listPartitions(problem, target, options.allowsSplitK);
  assert(!partitions.empty() && "the smallest tile is always offered");
  Ranking ranking(problem, target, options);
  // A filter may refuse the very tilings that guide the quick search.
  if (!options.isExhaustive && !options.accepts &&
      options.topK <= longestQuickList)
    searchQuickly(ranking, partitions, problem, target);
  if (ranking.best.size() < options.topK) {
    ranking.best.clear();
    searchAll(ranking, partitions, problem, target);
  }
  return std::move(ranking.best);
}

RankedTiling perf::completeTiling(const GemmProblem &problem,
                                  const Tiling &given, const Target &target) {
  Choices choices =
      getChoices(problem, target, {given.blockM, given.blockN, 1});
  if (given.blockK > 0)
    choices.shortestK = choices.longestK = given.blockK;
  if (given.numWarps > 0)
    choices.fewestWarps = choices.mostWarps = given.numWarps;
  Roofline roofline(target);
  std::optional<RankedTiling> best;
  Tiling tiling = given;
  for (tiling.blockK = choices.shortestK; tiling.blockK <= choices.longestK;
       tiling.blockK *= 2) {
    for (tiling.numWarps = choices.fewestWarps;
         tiling.numWarps <= choices.mostWarps; tiling.numWarps *= 2) {
      for (int64_t stages = 1;
           stages <= (given.numStages > 0 ? 1 : choices.mostStages); ++stages) {
        tiling.numStages = given.numStages > 0 ? given.numStages : stages;
        Prediction prediction = price(TiledGemm{problem, tiling}, roofline);
        if (!best || prediction.seconds < best->prediction.seconds)
          best = {tiling, std::move(prediction)};
      }
    }
  }
  return best.value_or(RankedTiling());
}
