//===- Selection.cpp - Choosing a GEMM's tiling ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Selection.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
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
    if (prediction.spills || std::isinf(prediction.seconds))
      return INFINITY;
    auto *place = llvm::find_if(best, [&](const RankedTiling &other) {
      return other.prediction.seconds > prediction.seconds;
    });
    if (place != best.end() || best.size() < options.topK)
      best.insert(place, {tiling, prediction});
    best.truncate(std::min(best.size(), options.topK));
    return prediction.seconds;
  }

  /// The time that a tiling must beat to be kept.
  double getThreshold() const {
    return best.size() < options.topK ? INFINITY
                                      : best.back().prediction.seconds;
  }

  SmallVector<RankedTiling, 1> best;

private:
  const GemmProblem &problem;
  const Target &target;
  const SelectionOptions &options;
};

/// An output tile and a split of K, with a time that no tiling of them beats.
struct Partition {
  int64_t blockM, blockN, splitK;
  double floorSeconds;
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
        partitions.push_back(
            {m, n, split, getGemmFloorSeconds(problem, m, n, split, target)});
        // Splitting serves only to fill the chip.
        if (!allowsSplitK || tiles * double(split) > double(target.numUnits) ||
            problem.k < 2 * split * shortestShare)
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

SmallVector<RankedTiling, 1>
perf::selectTilings(const GemmProblem &problem, const Target &target,
                    const SelectionOptions &options) {
  Ranking ranking(problem, target, options);
  if (options.topK == 0)
    return {};
  // AMD's loads are staged in registers, where more stages gain nothing.
  int64_t mostStages = target.vendor == Vendor::AMD ? 2 : 5;
  // A row of a tile is best between half a cache line and four.
  int64_t shortestK =
      std::max(smallestBlock, int64_t(512 / getStorageBits(problem.input)));
  for (const Partition &partition :
       listPartitions(problem, target, options.allowsSplitK)) {
    if (partition.floorSeconds > ranking.getThreshold())
      break;
    int64_t numResults = partition.blockM * partition.blockN;
    for (int64_t warps = numResults <= 1024 ? 2 : 4;
         warps <= (numResults < 2048 ? 4 : 8); warps *= 2) {
      for (int64_t k = shortestK; k <= std::min(8 * shortestK, largestBlock);
           k *= 2) {
        if (k > shortestK && k / 2 * partition.splitK >= problem.k)
          break;
        // Fewer stages are tried only while they are not clearly worse.
        double previous = INFINITY;
        for (int64_t stages = mostStages; stages >= 2; --stages) {
          double seconds =
              ranking.offer({partition.blockM, partition.blockN, k, warps,
                             stages, Tiling().groupM, partition.splitK});
          if (std::isfinite(seconds) && seconds > 1.1 * previous)
            break;
          previous = seconds;
        }
      }
    }
  }
  return std::move(ranking.best);
}

std::string perf::describe(const Tiling &tiling) {
  std::string text = llvm::formatv("{0}x{1}x{2}, {3} warps, {4} stages",
                                   tiling.blockM, tiling.blockN, tiling.blockK,
                                   tiling.numWarps, tiling.numStages);
  return tiling.splitK > 1
             ? text + ", K split " + std::to_string(tiling.splitK) + " ways"
             : text;
}

std::string perf::explainChoice(const GemmProblem &problem,
                                ArrayRef<RankedTiling> ranked,
                                const Target &target) {
  auto explain = [&](const RankedTiling &entry) -> std::string {
    return llvm::formatv(
        "{0} takes {1}: {2:F2} waves of {3} blocks a unit, limited by {4}",
        describe(entry.tiling), formatQuantity(entry.prediction.seconds, "s"),
        entry.prediction.waves,
        getGemmResources(problem, entry.tiling, target).blocksPerUnit,
        getName(entry.prediction.bottleneck));
  };
  std::string text = explain(ranked.front());
  if (ranked.size() > 1)
    text += "; the runner-up " + explain(ranked[1]);
  if (target.calibratedOn.empty())
    text += " (" + target.name + " is not calibrated by measurement)";
  return text;
}

int64_t perf::getTileRegisterCost(const GemmProblem &problem, int64_t m,
                                  int64_t n, int64_t k, const Target &target,
                                  int64_t granule) {
  auto cost = [&](int64_t rows, int64_t columns, double elementBytes) {
    double laneBytes =
        double(rows) * double(columns) * elementBytes / double(target.waveSize);
    return granule *
           static_cast<int64_t>(std::ceil(laneBytes / 4 / double(granule)));
  };
  // gfx11 holds two copies of each A and B fragment.
  int64_t copies = StringRef(target.arch).starts_with("gfx11") ? 2 : 1;
  double inputBytes = getStorageBits(problem.input) / 8.0;
  return copies * (cost(m, k, inputBytes) + cost(n, k, inputBytes)) +
         cost(m, n,
              getStorageBits(getDefaultAccumulator(problem.input)) / 8.0) +
         cost(m, n, problem.outputBytes);
}

std::optional<AmdOptions> perf::getAmdOptions(const Resources &resources,
                                              const Tiling &tiling,
                                              const Target &target) {
  const MatrixInstruction *instruction = resources.instruction;
  if (!instruction || instruction->family != "mfma")
    return std::nullopt;
  // Two instructions' operands make one 16-byte read of the LDS, except where a
  // single one's already do.
  int64_t laneBits = instruction->m * instruction->k / target.waveSize *
                     getStorageBits(instruction->inputs.front());
  int64_t kPack = laneBits == 64 && tiling.blockK >= 2 * instruction->k ? 2 : 1;
  return AmdOptions{
      instruction->m, kPack,
      std::max<int64_t>(1, resources.blocksPerUnit * tiling.numWarps /
                               target.simdsPerUnit)};
}

std::string perf::getInstructionName(const Resources &resources,
                                     const Tiling &tiling) {
  const MatrixInstruction *instruction = resources.instruction;
  if (!instruction)
    return "fma";
  int64_t n = instruction->n;
  // A group's instruction is as wide as the group's share of the tile.
  if (instruction->waves > 1)
    n = std::clamp<int64_t>(
        tiling.blockN /
            std::max<int64_t>(1, tiling.numWarps / instruction->waves /
                                     (tiling.blockM / instruction->m)),
        n, largestBlock);
  return llvm::formatv("{0}.m{1}n{2}k{3}", instruction->family, instruction->m,
                       n, instruction->k);
}
