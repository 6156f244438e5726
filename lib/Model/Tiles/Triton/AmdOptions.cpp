//===- AmdOptions.cpp - Triton's AMD back end -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/AmdOptions.h"

#include "Tiles/Triton/Rules.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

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
         cost(m, n, real(problem.operands.epilogue.storedBits) / 8);
}

std::optional<AmdOptions> perf::getAmdOptions(const GemmProblem &problem,
                                              const Tiling &tiling,
                                              const Resources &resources,
                                              const Target &target) {
  const MatrixInstruction *instruction =
      getInstruction(problem, tiling, target);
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
