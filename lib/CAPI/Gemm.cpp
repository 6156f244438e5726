//===- Gemm.cpp - The C API for GEMM tilings ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wrap.h"
#include "perf/Model/AmdOptions.h"
#include "perf/Model/Price.h"
#include "perf/Plan/Selection.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::perf;

static Tiling unwrap(const PerfTiling &t) {
  return {t.blockM,    t.blockN, t.blockK, t.numWarps,
          t.numStages, t.groupM, t.splitK};
}

static llvm::Expected<GemmProblem> getProblem(const PerfTarget *target,
                                              const PerfGemm *gemm) {
  constexpr int64_t largestSize = int64_t(1) << 40;
  if (llvm::Error error =
          requireNonNull(target, gemm, gemm ? gemm->type : nullptr))
    return error;
  const Target &chip = target->target;
  if (llvm::Error error = checkHasTileModel(chip))
    return error;
  for (int64_t size : {gemm->m, gemm->n, gemm->k, gemm->batch})
    if (size < 1 || size > largestSize)
      return llvm::createStringError(
          "the sizes of a GEMM must be from 1 to 2^40, not " + Twine(size));
  llvm::Expected<ElementType> input =
      parseElementType(gemm->type, chip.fp8Flavor);
  if (!input)
    return input.takeError();
  if (!chip.findContractionPeak(*input))
    return llvm::createStringError(chip.name + " has no known rate for " +
                                   getName(*input));
  GemmProblem problem =
      GemmProblem::get(chip, gemm->m, gemm->n, gemm->k, *input);
  problem.batch = gemm->batch;
  problem.hasRuntimeSizes = gemm->hasRuntimeSizes;
  StringRef layout = gemm->layout ? gemm->layout : "nt";
  if (!llvm::is_contained({"nn", "nt", "tn", "tt"}, layout))
    return llvm::createStringError("a layout is nn, nt, tn or tt, not '" +
                                   layout + "'");
  GemmFactor &rhs = problem.operands.rhs;
  if (gemm->rhsType) {
    llvm::Expected<ElementType> stored =
        parseElementType(gemm->rhsType, chip.fp8Flavor);
    if (!stored)
      return stored.takeError();
    if (getStorageBits(*stored) > rhs.bits)
      return llvm::createStringError("the weights' type, " + getName(*stored) +
                                     ", is wider than the product's");
    rhs = {getStorageBits(*stored), isInteger(*stored)};
  }
  problem.operands.lhs.isAlongK = layout[0] == 'n';
  rhs.isAlongK = layout[1] == 't';
  return problem;
}

bool perfGemmPredict(const PerfTarget *target, const PerfGemm *gemm,
                     const PerfTiling *tilings, size_t count, double *seconds,
                     char **error) {
  llvm::Expected<GemmProblem> problem = getProblem(target, gemm);
  if (!check(problem.takeError(), error) ||
      (count > 0 && !check(requireNonNull(tilings, seconds), error)))
    return false;
  Roofline roofline(target->target);
  for (size_t i = 0; i < count; ++i)
    seconds[i] =
        price(TiledGemm{*problem, unwrap(tilings[i])}, roofline).seconds;
  return true;
}

bool perfGemmSelect(const PerfTarget *target, const PerfGemm *gemm,
                    bool allowSplitK, PerfTiling *tilings, size_t *count,
                    char **error) {
  llvm::Expected<GemmProblem> problem = getProblem(target, gemm);
  if (!check(problem.takeError(), error) ||
      !check(requireNonNull(tilings, count), error))
    return false;
  auto ranked = selectTilings(*problem, target->target, {*count, allowSplitK});
  *count = ranked.size();
  for (auto [i, entry] : llvm::enumerate(ranked)) {
    const Tiling &t = entry.tiling;
    tilings[i] = {t.blockM,    t.blockN, t.blockK, t.numWarps,
                  t.numStages, t.groupM, t.splitK};
  }
  return true;
}

static llvm::json::Object describeResources(const GemmProblem &problem,
                                            const Tiling &tiling,
                                            const Target &chip) {
  Prediction prediction = price(TiledGemm{problem, tiling}, Roofline(chip));
  const Resources &resources = prediction.resources;
  int64_t rows = tiling.blockM, columns = tiling.blockN;
  for (int64_t warps = tiling.numWarps; warps > 1; warps /= 2)
    (rows > columns ? rows : columns) /= 2;
  auto getCost = [&](int64_t granule) {
    return !isValid(tiling) ? 0
                            : getTileRegisterCost(problem, rows, columns,
                                                  tiling.blockK, chip, granule);
  };
  constexpr int64_t rocWmmaGranule = 16;
  bool fits = prediction.reason.empty();
  return llvm::json::Object{
      {"shared_bytes", resources.sharedBytes},
      {"registers", resources.registers},
      {"spills", resources.spilledRegisters},
      {"blocks_per_unit", resources.blocksPerUnit},
      {"occupancy", resources.occupancy},
      {"instruction", getInstructionName(problem, tiling, chip)},
      {"tile_registers", getCost(chip.registerGranule)},
      {"rocwmma_cost", getCost(rocWmmaGranule)},
      {"fits", fits},
      {"reason", prediction.reason}};
}

char *perfTilingGetResources(const PerfTarget *target, const char *type,
                             const PerfTiling *tiling, char **error) {
  // Resources do not depend on the sizes, as long as the rows are aligned.
  constexpr int64_t alignedSize = 1 << 16;
  PerfGemm gemm{alignedSize, alignedSize, alignedSize, 1, type};
  llvm::Expected<GemmProblem> problem = getProblem(target, &gemm);
  if (!check(problem.takeError(), error) ||
      !check(requireNonNull(tiling), error))
    return nullptr;
  return copyJson(describeResources(*problem, unwrap(*tiling), target->target));
}
