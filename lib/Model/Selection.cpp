//===- Selection.cpp - Choosing a GEMM's tiling ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Selection.h"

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
      : problem(problem), target(target), options(options) {}

  /// The predicted time, which is infinite for a tiling that is not offered.
  double offer(const Tiling &tiling) {
    if (options.accepts && !options.accepts(tiling))
      return INFINITY;
    Prediction prediction = predictGemm(problem, tiling, target);
    if (prediction.spills)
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
  const Target &target;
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

static constexpr int64_t smallestBlock = 16, largestBlock = 256;

static SmallVector<Partition, 64> listPartitions(const GemmProblem &problem,
                                                 const Target &target,
                                                 bool allowsSplitK) {
  constexpr int64_t largestSplit = 32, shortestShare = 256, groupRows = 64;
  SmallVector<Partition, 64> partitions;
  for (int64_t m = smallestBlock; m <= largestBlock; m *= 2) {
    for (int64_t n = smallestBlock; n <= largestBlock; n *= 2) {
      // Padding past a power of two helps only to reach a group's instruction.
      if ((m > smallestBlock && m / 2 >= problem.m && m != groupRows) ||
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
        if (split == 1 || isLast || 4 * numPrograms > double(target.numUnits))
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
  // A row of a tile is best between half a cache line and four.
  int64_t shortestK = std::max<int64_t>(
      smallestBlock, llvm::bit_floor(512u / getStorageBits(problem.input)));
  int64_t longestK = shortestK;
  while (longestK < std::min(8 * shortestK, largestBlock) &&
         longestK * partition.splitK < problem.k)
    longestK *= 2;
  int64_t numResults = partition.blockM * partition.blockN;
  // AMD's loads are staged in registers, where more stages gain nothing.
  return {shortestK, longestK, numResults <= 1024 ? 2 : 4,
          numResults < 2048 ? 4 : 8, target.vendor == Vendor::AMD ? 2 : 5};
}

/// The tiling that stands for a partition in the first round: as deep a
/// pipeline as its share of a unit's shared memory holds.
static Tiling getTypicalTiling(const GemmProblem &problem, const Target &target,
                               const Partition &partition) {
  Choices choices = getChoices(problem, target, partition);
  int64_t numResults = partition.blockM * partition.blockN;
  double mostBlocks = numResults > 16384 ? 1 : numResults > 4096 ? 2 : 4;
  double blocks = std::min(
      std::ceil(partition.numPrograms / double(target.numUnits)), mostBlocks);
  double depth =
      double(target.sharedKiBPerBlock * 1024) / blocks /
      (double(partition.blockM + partition.blockN) * problem.inputBytes);
  int64_t stages = std::min<int64_t>(blocks > 1 ? 3 : 4, choices.mostStages);
  int64_t buffers = target.vendor == Vendor::AMD ? 1 : stages;
  int64_t k = choices.longestK;
  while (k > choices.shortestK &&
         (double(k * buffers) > depth || k * 2 * partition.splitK > problem.k))
    k /= 2;
  // More warps help a block that is alone, and those that a group shares out.
  bool hasGroups = !target.matrixInstructions.empty() &&
                   target.matrixInstructions.front().waves > 1;
  int64_t mostOfFourWarps = hasGroups ? 8192 : 16384;
  if (blocks == 1)
    mostOfFourWarps = 4096;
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
    // A large tile on a nearly empty chip loses to a smaller one.
    if (partition.blockM * partition.blockN > 2048 &&
        4 * partition.numPrograms <= double(target.numUnits))
      continue;
    partition.typicalSeconds =
        ranking.offer(getTypicalTiling(problem, target, partition));
  }
  constexpr double largestGain = 1.15;
  constexpr int numFinalists = 3;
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
  Ranking ranking(problem, target, options);
  // A filter may refuse the very tilings that guide the quick search.
  constexpr size_t longestQuickList = 8;
  if (!options.isExhaustive && !options.accepts &&
      options.topK <= longestQuickList)
    searchQuickly(ranking, partitions, problem, target);
  if (ranking.best.size() < options.topK) {
    ranking.best.clear();
    searchAll(ranking, partitions, problem, target);
  }
  return std::move(ranking.best);
}
