//===- Figures.cpp - Counts on a chip -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Figures.h"

#include "perf/Model/LibraryEstimate.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

std::optional<double> Figures::getIntensity() const {
  std::optional<int64_t> flops = counts.getFlops().getConstant();
  std::optional<int64_t> bytes = counts.getBytes().getConstant();
  if (flops == 0)
    return 0;
  if (!flops || bytes.value_or(0) == 0)
    return std::nullopt;
  return static_cast<double>(*flops) / static_cast<double>(bytes.value_or(1));
}

/// Finds the least value of the one free size at which the limit changes.
static void findCrossover(Figures &figures, const Roofline &roofline) {
  const Counts &counts = figures.counts;
  SmallVector<Expr> symbols =
      (counts.getFlops() + counts.getBytes()).getSymbols();
  if (symbols.size() != 1 ||
      !symbols[0].getAtom()->isSymbol(SymbolKind::Parameter))
    return;
  auto isComputeBoundAt = [&](int64_t size) {
    auto lookUp = [&](const Atom &atom) {
      return atom.kind == Atom::Kind::Symbol ? std::optional<long double>(size)
                                             : std::nullopt;
    };
    return roofline
        .getBound(counts.map([&](const Expr &count) {
          return static_cast<double>(count.evaluate(lookUp));
        }))
        .isComputeBound();
  };

  constexpr int64_t largestSize = int64_t(1) << 40;
  bool first = isComputeBoundAt(1);
  int64_t changed = 2;
  while (changed <= largestSize && isComputeBoundAt(changed) == first)
    changed *= 2;
  std::string limit = (getLimitName(first) + "-bound").str();
  if (changed > largestSize) {
    figures.isComputeBound = first;
    figures.crossover = limit + " at every " + symbols[0].str();
    return;
  }
  for (int64_t same = changed / 2; changed - same > 1;) {
    int64_t middle = same + (changed - same) / 2;
    (isComputeBoundAt(middle) == first ? same : changed) = middle;
  }
  figures.crossover =
      limit + " below " + symbols[0].str() + " = " + std::to_string(changed);
}

Figures perf::getFigures(const ExecutionGroup &group,
                         const Roofline *roofline) {
  Figures figures{group.total};
  if (!roofline)
    return figures;
  std::optional<Work> work = getWork(group.total);
  if (!work) {
    findCrossover(figures, *roofline);
    return figures;
  }
  Bound bound = roofline->getBound(*work);
  figures.boundSeconds = bound.getSeconds();
  figures.isComputeBound = bound.isComputeBound();
  figures.peak = bound.peak;
  if (!group.executions.hasSymbols()) {
    auto runs =
        static_cast<double>(std::max(group.executions.getRange().min, 1.0L));
    figures.estimateSeconds =
        runs * estimateLibrarySeconds(
                   work->map([&](double count) { return count / runs; }),
                   group.shape, *roofline);
  }
  return figures;
}

Figures perf::getFigures(ArrayRef<OpCounts> kernels, const Roofline *roofline) {
  if (kernels.size() == 1 && kernels.front().groups.size() == 1)
    return getFigures(kernels.front().groups.front(), roofline);

  Figures sum;
  if (roofline)
    sum.boundSeconds = sum.estimateSeconds = 0;
  auto add = [](std::optional<double> &total, std::optional<double> part) {
    total = total && part ? std::optional(*total + *part) : std::nullopt;
  };
  double computeSeconds = 0, longestSeconds = 0;
  for (const OpCounts &kernel : kernels) {
    for (const ExecutionGroup &group : kernel.groups) {
      sum.counts += group.total;
      // Once a formula has made the time unknown, there is no more to learn.
      if (!sum.boundSeconds)
        continue;
      Figures own = getFigures(group, roofline);
      add(sum.boundSeconds, own.boundSeconds);
      add(sum.estimateSeconds, own.estimateSeconds);
      double seconds = own.boundSeconds.value_or(0);
      computeSeconds += own.isComputeBound == true ? seconds : 0;
      if (own.peak && seconds > longestSeconds)
        std::tie(longestSeconds, sum.peak) = std::pair(seconds, own.peak);
    }
  }
  if (sum.boundSeconds)
    sum.isComputeBound = computeSeconds > *sum.boundSeconds / 2;
  return sum;
}

std::optional<std::pair<int64_t, int64_t>>
perf::getFiniteRange(const Expr &count) {
  Interval range = count.getRange();
  if (!(range.max < 0x1p63))
    return std::nullopt;
  return std::pair(static_cast<int64_t>(std::ceil(std::max(range.min, 0.0L))),
                   static_cast<int64_t>(std::max(range.max, 0.0L)));
}

void perf::useRooflineCost(AnalysisOptions &options, const Roofline &roofline) {
  options.getCost = [&roofline](const Work &work) {
    return roofline.getBound(work).getSeconds();
  };
}

std::vector<Note> perf::findDetours(const FunctionCounts &function,
                                    const Roofline &roofline) {
  std::vector<Note> notes;
  SmallVector<FlopKind> seen;
  for (const OpCounts &kernel : function.ops) {
    for (const ExecutionGroup &group : kernel.groups) {
      for (FlopKind kind : llvm::make_first_range(group.total.flops)) {
        if (llvm::is_contained(seen, kind))
          continue;
        seen.push_back(kind);
        if (std::string why = roofline.explainDetour(kind); !why.empty())
          notes.push_back({kernel.op, why});
      }
    }
  }
  return notes;
}
