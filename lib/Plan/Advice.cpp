//===- Advice.cpp - Changes that the figures suggest ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Advice.h"

#include "perf/Plan/Selection.h"
#include "perf/Plan/TileChoice.h"
#include "perf/Support/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

static constexpr size_t maxAdviceOfAKind = 3;
/// Each shape takes a search for its tiling.
static constexpr size_t maxTiledShapes = 32;
static constexpr double leastWasteWorthTelling = 0.1;

namespace {
/// Ops that get the same advice, such as those of repeated layers.
struct OpGroup {
  std::vector<size_t> ops;
  double seconds = 0;
};
using OpGroups =
    llvm::MapVector<std::string, OpGroup, llvm::StringMap<unsigned>>;

/// Kernels that each feed only the next.
struct Chain {
  std::vector<size_t> ops;
  /// The traffic of the tensors between them.
  double innerBytes = 0;
};

class Adviser {
public:
  Adviser(const KernelGraph &graph, ArrayRef<Figures> figures,
          const Roofline &roofline)
      : ops(graph.ops), flow(graph.dataflow), figures(figures),
        roofline(roofline) {}

  std::vector<Advice> adviseOnFusion() const;
  std::vector<Advice> adviseOnMatrixUnits() const;
  std::vector<Advice> adviseOnTiles() const;

private:
  std::vector<Chain> findChains() const;
  std::string describeOp(size_t index) const {
    return ops[index].name + " at " +
           llvm::sys::path::filename(ops[index].location).str();
  }
  /// "linalg.matmul at a.mlir:3:8 and 11 more".
  std::string describeOps(ArrayRef<size_t> indices) const {
    return describeOp(indices.front()) +
           (indices.size() == 1
                ? ""
                : " and " + std::to_string(indices.size() - 1) + " more");
  }

  ArrayRef<KernelGraph::Op> ops;
  const Dataflow &flow;
  ArrayRef<Figures> figures;
  const Roofline &roofline;
};
} // namespace

static auto takeCostliest(OpGroups &groups, size_t limit) {
  auto sorted = groups.takeVector();
  llvm::stable_sort(sorted, [](const auto &lhs, const auto &rhs) {
    return lhs.second.seconds > rhs.second.seconds;
  });
  sorted.truncate(std::min(limit, sorted.size()));
  return sorted;
}

std::vector<Chain> Adviser::findChains() const {
  // By array, how many steps read it, and the step that writes it.
  std::vector<unsigned> numReaders(flow.arrays.size());
  std::vector<const Dataflow::Step *> writers(flow.arrays.size());
  for (const Dataflow::Step &step : flow.steps)
    for (Dataflow::Use input : step.inputs)
      ++numReaders[input.array];

  // A chain is kept at the index of its last op.
  std::vector<Chain> chains(ops.size());
  SmallVector<bool> isSeen(ops.size());
  for (const Dataflow::Step &step : flow.steps) {
    std::optional<OpKind> kind = ops[step.op].kind;
    if (std::exchange(isSeen[step.op], true) ||
        figures[step.op].isComputeBound != false || !kind ||
        step.shape.isGemm() || !step.traits.isOpen())
      continue;
    Chain &chain = chains[step.op];
    double executions =
        real(ops[step.op].getExecutions().getConstant().value_or(0));
    for (Dataflow::Use input : step.inputs) {
      const Dataflow::Array &array = flow.arrays[input.array];
      const Dataflow::Step *writer = writers[input.array];
      if (!writer || writer->block != step.block ||
          writer->outputs.size() != 1 || numReaders[input.array] > 1 ||
          array.isReturned || array.isKept || input.bytes < array.bytes)
        continue;
      Chain earlier = std::exchange(chains[writer->op], {});
      // Appending the shorter to the longer keeps long chains cheap.
      if (earlier.ops.size() > chain.ops.size())
        std::swap(earlier, chain);
      llvm::append_range(chain.ops, earlier.ops);
      chain.innerBytes +=
          earlier.innerBytes +
          (writer->work.bytesWritten + input.bytes) * executions;
    }
    chain.ops.push_back(step.op);
    for (Dataflow::Use output : step.outputs)
      writers[output.array] = &step;
  }
  llvm::erase_if(chains, [](const Chain &c) { return c.ops.size() < 2; });
  return chains;
}

std::vector<Advice> Adviser::adviseOnFusion() const {
  OpGroups groups;
  llvm::StringMap<Chain> firstChains;
  llvm::StringMap<double> savedBytes;
  for (Chain &chain : findChains()) {
    llvm::sort(chain.ops);
    std::string key;
    Work fused;
    double seconds = 0;
    for (size_t index : chain.ops) {
      key += ops[index].name + ";" + ops[index].signature + ";";
      fused += *getWork(figures[index].counts);
      seconds += figures[index].boundSeconds.value_or(0);
    }
    fused.bytesRead = fused.getBytes() - chain.innerBytes;
    fused.bytesWritten = 0;
    double saved = seconds - roofline.getBound(fused).getSeconds();
    if (chain.innerBytes == 0 || saved <= 0)
      continue;
    llvm::append_range(groups[key].ops, chain.ops);
    groups[key].seconds += saved;
    savedBytes[key] += chain.innerBytes;
    firstChains.try_emplace(key, chain);
  }
  std::vector<Advice> advice;
  for (auto &[key, group] : takeCostliest(groups, maxAdviceOfAKind)) {
    ArrayRef<size_t> first = firstChains[key].ops;
    size_t others = group.ops.size() / first.size() - 1;
    advice.push_back(
        {"fusion",
         llvm::formatv(
             "Fuse the {0} memory-bound ops from {1} to {2}{3}: that saves up "
             "to {4} and {5}.",
             first.size(), describeOp(first.front()), describeOp(first.back()),
             others ? ", and " + std::to_string(others) + " more like them"
                    : "",
             formatQuantity(savedBytes[key], "B"),
             formatQuantity(group.seconds, "s")),
         group.ops, group.seconds});
  }
  return advice;
}

std::vector<Advice> Adviser::adviseOnMatrixUnits() const {
  OpGroups groups;
  for (size_t index = 0; index < ops.size(); ++index) {
    for (FlopKind kind : llvm::make_first_range(figures[index].counts.flops)) {
      std::string why =
          kind.unit == Unit::Matrix ? roofline.explainFallback(kind) : "";
      if (why.empty())
        continue;
      groups[why].ops.push_back(index);
      groups[why].seconds += figures[index].boundSeconds.value_or(0);
      break;
    }
  }
  std::vector<Advice> advice;
  for (auto &[why, group] : takeCostliest(groups, SIZE_MAX))
    advice.push_back(
        {"matrix-unit",
         "Change the type of " + describeOps(group.ops) + ": " + why + ".",
         group.ops, std::nullopt});
  return advice;
}

std::vector<Advice> Adviser::adviseOnTiles() const {
  const Target &target = roofline.getTarget();
  if (!hasTileModel(target))
    return {};
  // Idle arithmetic costs nothing where memory is the limit.
  OpGroups groups;
  for (auto [index, op] : llvm::enumerate(ops)) {
    if (figures[index].isComputeBound != true || !figures[index].boundSeconds ||
        op.groups.size() != 1 || !op.largestShape || !op.largestTraits ||
        !op.largestTraits->operands)
      continue;
    const OpShape &shape = *op.largestShape;
    OpGroup &group =
        groups[llvm::formatv("{0};{1};{2};{3};{4}", op.signature, shape.batch,
                             shape.m, shape.n, shape.k)];
    group.ops.push_back(index);
    group.seconds += *figures[index].boundSeconds;
  }

  std::vector<Advice> advice;
  for (auto &[key, group] : takeCostliest(groups, maxTiledShapes)) {
    std::optional<GemmProblem> problem =
        getGemmProblem(ops[group.ops.front()], roofline);
    if (!problem)
      continue;
    SmallVector<RankedTiling, 1> best = selectTilings(*problem, target);
    if (best.empty())
      continue;
    const Tiling &tiling = best.front().tiling;
    double filled = 1;
    auto cover = [&](double size, double block) {
      double count = std::ceil(size / block);
      filled *= size / (count * block);
      return count;
    };
    double tiles = cover(problem->m, tiling.blockM) * problem->batch;
    tiles *= cover(problem->n, tiling.blockN) * tiling.splitK;
    cover(problem->k, tiling.blockK * tiling.splitK);
    double busy =
        tiles / (std::ceil(tiles / target.numUnits) * target.numUnits);

    std::string subject =
        llvm::formatv("{0} ({1}x{2}x{3}, best in {4}x{5}x{6} tiles)",
                      describeOps(group.ops), problem->m, problem->n,
                      problem->k, tiling.blockM, tiling.blockN, tiling.blockK);
    if (1 - filled >= leastWasteWorthTelling)
      advice.push_back(
          {"padding",
           llvm::formatv("Choose sizes that fill the tiles of {0}: {1:F0}% of "
                         "the arithmetic is padding.",
                         subject, 100 * (1 - filled)),
           group.ops, group.seconds * (1 / filled - 1)});
    if (1 - busy >= leastWasteWorthTelling)
      advice.push_back(
          {"tail-wave",
           llvm::formatv("Batch or resize {0}: {1:F0} programs on {2} units "
                         "leave them idle {3:F0}% of the time.",
                         subject, tiles, target.numUnits, 100 * (1 - busy)),
           group.ops, group.seconds / filled * (1 / busy - 1)});
  }
  llvm::stable_sort(advice, [](const Advice &lhs, const Advice &rhs) {
    return lhs.savedSeconds > rhs.savedSeconds;
  });
  advice.resize(std::min(advice.size(), maxAdviceOfAKind));
  return advice;
}

std::vector<Advice> perf::findAdvice(const KernelGraph &graph,
                                     ArrayRef<Figures> figures,
                                     const Roofline &roofline) {
  assert(figures.size() == graph.ops.size() && "each op has its figures");
  Adviser adviser(graph, figures, roofline);
  std::vector<Advice> advice = adviser.adviseOnMatrixUnits();
  // Beside ops of unknown size, the best of the others may be a trifle.
  if (llvm::all_of(figures, [](const Figures &opFigures) {
        return opFigures.boundSeconds.has_value();
      }))
    llvm::append_range(advice, adviser.adviseOnFusion());
  llvm::append_range(advice, adviser.adviseOnTiles());
  return advice;
}
