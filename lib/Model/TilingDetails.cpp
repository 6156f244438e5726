//===- TilingDetails.cpp - What users are told of a tiling ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Selection.h"
#include "perf/Support/Text.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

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
  constexpr int64_t widestInstruction = 256;
  int64_t n = instruction->n;
  // A group's instruction is as wide as the group's share of the tile.
  if (instruction->waves > 1)
    n = std::clamp<int64_t>(
        tiling.blockN /
            std::max<int64_t>(1, tiling.numWarps / instruction->waves /
                                     (tiling.blockM / instruction->m)),
        n, widestInstruction);
  return llvm::formatv("{0}.m{1}n{2}k{3}", instruction->family, instruction->m,
                       n, instruction->k);
}
