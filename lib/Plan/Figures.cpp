//===- Figures.cpp - Counts on a chip -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Figures.h"

#include "perf/Plan/Pricing.h"
#include "perf/Support/PairwiseSum.h"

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
    Prediction estimate =
        priceOp(group, work->map([&](double count) { return count / runs; }),
                *roofline);
    if (work->getFlops() == 0 && work->getBytes() == 0)
      figures.estimateSeconds = 0;
    else if (estimate.reason.empty())
      figures.estimateSeconds = runs * estimate.seconds;
  }
  return figures;
}

Figures perf::sumFigures(ArrayRef<const ExecutionGroup *> groups,
                         const Roofline *roofline) {
  Figures sum;
  if (roofline)
    sum.boundSeconds = sum.estimateSeconds = 0;
  auto addTime = [](std::optional<double> &total, std::optional<double> part) {
    total = total && part ? std::optional(*total + *part) : std::nullopt;
  };
  PairwiseSum<Counts> counts;
  double computeSeconds = 0, longestSeconds = 0;
  for (const ExecutionGroup &group : llvm::make_pointee_range(groups)) {
    counts += group.total;
    // Once a formula has made the time unknown, there is no more to learn.
    if (!sum.boundSeconds)
      continue;
    Figures groupFigures = getFigures(group, roofline);
    addTime(sum.boundSeconds, groupFigures.boundSeconds);
    addTime(sum.estimateSeconds, groupFigures.estimateSeconds);
    double seconds = groupFigures.boundSeconds.value_or(0);
    computeSeconds += groupFigures.isComputeBound == true ? seconds : 0;
    if (groupFigures.peak && seconds > longestSeconds)
      std::tie(longestSeconds, sum.peak) =
          std::pair(seconds, groupFigures.peak);
  }
  sum.counts = counts.get();
  if (sum.boundSeconds)
    sum.isComputeBound = computeSeconds > *sum.boundSeconds / 2;
  return sum;
}

SmallVector<std::string, 0>
FallbackFinder::find(ArrayRef<ExecutionGroup> groups) {
  SmallVector<std::string, 0> reasons;
  for (const ExecutionGroup &group : groups) {
    for (FlopKind kind : llvm::make_first_range(group.total.flops)) {
      if (llvm::is_contained(seen, kind))
        continue;
      seen.push_back(kind);
      if (std::string why = roofline.explainFallback(kind); !why.empty())
        reasons.push_back(std::move(why));
    }
  }
  return reasons;
}
