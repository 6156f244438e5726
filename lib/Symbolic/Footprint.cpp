//===- Footprint.cpp - Counting distinct elements -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Symbolic/Footprint.h"

#include "Intervals.h"
#include "SetSimplifier.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"

#include <numeric>

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Some dimensions of a set, which are independent of its other dimensions.
struct Factor {
  ElementSet set;
  Shape shape;
};
} // namespace

/// Splits every set along one partition of the dimensions. Each gets a last
/// factor of no dimensions, for the loops and guards that no index depends on.
static std::vector<std::vector<Factor>> factorize(ArrayRef<ElementSet> sets,
                                                  ArrayRef<Expr> shape) {
  // The nodes are the dimensions, then each set's guard and loops.
  unsigned rank = shape.size();
  llvm::IntEqClasses classes(rank);
  SmallVector<unsigned> guardNodes;
  unsigned numNodes = rank;
  for (const ElementSet &set : sets) {
    unsigned guard = guardNodes.emplace_back(numNodes);
    classes.grow(numNodes += 1 + set.domain.loops.size());
    for (auto [i, loop] : llvm::enumerate(set.domain.loops)) {
      unsigned node = guard + 1 + i;
      for (auto [dim, index] : llvm::enumerate(set.indices))
        if (dependsOn(index, loop.variable))
          classes.join(node, dim);
      for (auto [j, other] : llvm::enumerate(set.domain.loops))
        if (other.trips.contains(loop.variable))
          classes.join(node, guard + 1 + j);
      if (set.domain.guard.contains(loop.variable))
        classes.join(node, guard);
    }
  }
  // Classes are numbered by their first node, so those with dimensions lead.
  classes.compress();
  unsigned numAxes = 0;
  for (unsigned dim = 0; dim < rank; ++dim)
    numAxes = std::max(numAxes, classes[dim] + 1);

  std::vector<std::vector<Factor>> result;
  for (auto [set, guard] : llvm::zip_equal(sets, guardNodes)) {
    std::vector<Factor> &factors = result.emplace_back(numAxes + 1);
    auto factorOf = [&](unsigned node) -> Factor & {
      return factors[std::min(classes[node], numAxes)];
    };
    for (unsigned dim = 0; dim < rank; ++dim) {
      factorOf(dim).set.indices.push_back(set.indices[dim]);
      factorOf(dim).shape.push_back(shape[dim]);
    }
    factorOf(guard).set.domain.guard = set.domain.guard;
    for (auto [i, loop] : llvm::enumerate(set.domain.loops))
      factorOf(guard + 1 + i).set.domain.loops.push_back(loop);
  }
  return result;
}

namespace {
/// One loop's part in a linear index.
struct Run {
  Expr variable, stride, length;
};
} // namespace

/// The runs of `index` over `loops`, with positive strides, if it is linear.
static std::optional<SmallVector<Run>> getRuns(const Expr &index,
                                               ArrayRef<Loop> loops) {
  SmallVector<Run> runs;
  for (const Loop &loop : loops) {
    auto line = index.matchLinear(loop.variable);
    if (!line || llvm::any_of(loops, [&](const Loop &other) {
          return line->first.contains(other.variable);
        }))
      return std::nullopt;
    Expr stride = line->first.getRange().max < 0 ? -line->first : line->first;
    if (stride.getRange().min < 0)
      return std::nullopt;
    if (!stride.isZero())
      runs.push_back({loop.variable, stride, loop.trips});
  }
  return runs;
}

/// Removes the runs whose stride clears all that the remaining ones span: the
/// index determines their variables.
static SmallVector<Run> peelSeparableRuns(SmallVector<Run> &runs,
                                          ArrayRef<Loop> loops) {
  auto isSeparable = [&](const Run &run) {
    Expr span = 1;
    for (const Run &other : runs) {
      if (&other == &run)
        continue;
      // Two points may differ in the loops that this length depends on.
      Expr length = other.length;
      if (llvm::any_of(loops, [&](const Loop &loop) {
            return length.contains(loop.variable);
          })) {
        long double longest = length.getRange().max;
        if (longest > 0x1p62)
          return false;
        length = static_cast<int64_t>(longest);
      }
      span += other.stride * (length - 1);
    }
    return isProvablyAtLeast(run.stride, span);
  };
  SmallVector<Run> peeled;
  for (Run *run; (run = llvm::find_if(runs, isSeparable)) != runs.end();) {
    peeled.push_back(*run);
    runs.erase(run);
  }
  return peeled;
}

/// Whether no two iterations reach the same element.
static bool isInjective(const ElementSet &set) {
  SmallVector<Loop, 0> open(set.domain.loops);
  for (size_t before = open.size() + 1; open.size() < before;) {
    before = open.size();
    for (const Expr &index : set.indices)
      if (std::optional<SmallVector<Run>> runs = getRuns(index, open))
        for (const Run &run : peelSeparableRuns(*runs, open))
          llvm::erase_if(open, [&](const Loop &loop) {
            return loop.variable == run.variable;
          });
  }
  return open.empty();
}

/// The closed form for sliding windows: overlapping runs in one dimension.
static std::optional<Expr> countWindows(const ElementSet &set) {
  ArrayRef<Loop> loops = set.domain.loops;
  if (set.indices.size() != 1 || !set.domain.guard.isOne())
    return std::nullopt;
  std::optional<SmallVector<Run>> runs = getRuns(set.indices.front(), loops);
  if (!runs || runs->size() != loops.size())
    return std::nullopt;
  Expr isNonEmpty = 1;
  for (const Run &run : *runs) {
    if (llvm::any_of(loops, [&](const Loop &loop) {
          return run.length.contains(loop.variable);
        }))
      return std::nullopt;
    isNonEmpty *= isAtLeast(run.length, 1);
  }

  Expr count = isNonEmpty;
  for (const Run &run : peelSeparableRuns(*runs, loops))
    count *= run.length;
  if (llvm::any_of(*runs, [](Run &run) { return !run.stride.getConstant(); }))
    return std::nullopt;
  llvm::sort(*runs, [](const Run &lhs, const Run &rhs) {
    return lhs.stride.getConstant() < rhs.stride.getConstant();
  });
  // A run that steps within the finest one only makes that one longer.
  for (size_t i = 1; i < runs->size();) {
    Run &finest = runs->front(), &run = (*runs)[i];
    Expr ratio = floorDiv(run.stride, finest.stride);
    if (!(ratio * finest.stride == run.stride) ||
        !isProvablyAtLeast(finest.length, ratio)) {
      ++i;
      continue;
    }
    finest.length += (run.length - 1) * ratio;
    runs->erase(&run);
  }
  if (runs->size() == 1)
    return count * runs->front().length;
  if (runs->size() != 2)
    return std::nullopt;
  // For coprime a and b, a*i + b*j repeats exactly when (i - b, j + a) does.
  const Run &first = (*runs)[0], &second = (*runs)[1];
  int64_t common = std::gcd(first.stride.getConstant().value_or(1),
                            second.stride.getConstant().value_or(1));
  return count * (first.length * second.length -
                  max(first.length - floorDiv(second.stride, common), 0) *
                      max(second.length - floorDiv(first.stride, common), 0));
}

/// The factor's position with the loop variables of `origin` at zero taken off,
/// so that an offset from a loop outside the set cancels.
static Expr getRelativePosition(const Factor &factor, const Factor &origin) {
  Expr offset = linearize(origin.set.indices, origin.shape);
  for (const Loop &loop : origin.set.domain.loops)
    offset = offset.replace(loop.variable, 0);
  return linearize(factor.set.indices, factor.shape) - offset;
}

/// The opaque indices of `set` that change as its loops run.
static SmallVector<Expr> getGatheredIndices(const ElementSet &set) {
  SmallVector<Expr> gathered;
  for (const Expr &index : set.indices)
    if (index.hasSymbol(SymbolKind::Opaque))
      for (const Expr &symbol : index.getSymbols())
        if (!symbol.getAtom()->inputs.empty())
          gathered.push_back(symbol);
  return gathered;
}

static Footprint countFactor(const Factor &factor, Budget &budget) {
  const ElementSet &set = factor.set;
  Expr capacity = product(factor.shape);
  std::optional<Expr> points = sumOver(1, set.domain, budget);
  if (!points)
    return {capacity.hasSymbol(SymbolKind::Opaque) ? 1 : capacity, true};
  if (isInjective(set))
    return {*points};
  // The size of an array behind a bare pointer is opaque.
  Expr atMost =
      capacity.hasSymbol(SymbolKind::Opaque) ? *points : min(*points, capacity);
  if (!getGatheredIndices(set).empty() || set.indices.empty())
    return {atMost};
  if (std::optional<Expr> count = countWindows(set))
    return {*count};
  if (auto values = enumerateValues(getRelativePosition(factor, factor),
                                    set.domain, budget)) {
    int64_t count = 0;
    for (auto [begin, end] : *values)
      count += end - begin;
    return {count};
  }
  return {atMost, true};
}

static Footprint countSet(const ElementSet &set, ArrayRef<Expr> shape,
                          Budget &budget) {
  Footprint total{1};
  std::vector<std::vector<Factor>> factors = factorize(set, shape);
  for (const Factor &factor : factors.front()) {
    Footprint part = countFactor(factor, budget);
    total.numElements *= part.numElements;
    total.isApproximate |= part.isApproximate;
  }
  return total;
}

/// Whether two sets are the same but for the names of their loop variables.
static bool isSameSet(const ElementSet &lhs, const ElementSet &rhs) {
  ArrayRef<Loop> left = lhs.domain.loops, right = rhs.domain.loops;
  if (left.size() != right.size())
    return false;
  auto isSame = [&](const Expr &a, Expr b) {
    for (auto [to, from] : llvm::zip_equal(left, right))
      b = b.replace(from.variable, to.variable);
    return a == b;
  };
  return llvm::equal(lhs.indices, rhs.indices, isSame) &&
         isSame(lhs.domain.guard, rhs.domain.guard) &&
         llvm::equal(left, right, [&](const Loop &a, const Loop &b) {
           return isSame(a.trips, b.trips);
         });
}

/// Factors that all sets share are counted in closed form, which keeps dynamic
/// sizes out of the way; the others are enumerated.
static std::optional<Footprint> countSeveral(ArrayRef<ElementSet> sets,
                                             ArrayRef<bool> isCounted,
                                             ArrayRef<Expr> shape,
                                             Budget &budget) {
  std::vector<std::vector<Factor>> factors = factorize(sets, shape);
  std::vector<Box> boxes(sets.size());
  Footprint total{1};
  for (auto [axis, first] : llvm::enumerate(factors.front())) {
    if (llvm::all_of(factors, [&](ArrayRef<Factor> other) {
          return isSameSet(first.set, other[axis].set);
        })) {
      Footprint shared = countFactor(first, budget);
      total.numElements *= shared.numElements;
      total.isApproximate |= shared.isApproximate;
      continue;
    }
    for (auto [box, boxFactors] : llvm::zip_equal(boxes, factors)) {
      auto values =
          enumerateValues(getRelativePosition(boxFactors[axis], first),
                          boxFactors[axis].set.domain, budget);
      if (!values)
        return std::nullopt;
      box.axes.push_back(std::move(*values));
    }
  }
  for (auto [box, counts] : llvm::zip_equal(boxes, isCounted))
    box.isCounted = counts;
  std::optional<Expr> count = countUnion(boxes, budget);
  if (!count)
    return std::nullopt;
  total.numElements *= *count;
  return total;
}

/// Gathers that share no index are taken to reach different elements.
static std::optional<Footprint>
countGathers(ArrayRef<ElementSet> sets, ArrayRef<Expr> shape, Budget &budget) {
  DenseSet<const Atom *> seen;
  Footprint total{0};
  for (const ElementSet &set : sets) {
    SmallVector<Expr> gathered = getGatheredIndices(set);
    if (gathered.empty() || llvm::any_of(gathered, [&](const Expr &index) {
          return seen.contains(index.getAtom());
        }))
      return std::nullopt;
    for (const Expr &index : gathered)
      seen.insert(index.getAtom());
    Footprint ofSet = countSet(set, shape, budget);
    total = {total.numElements + ofSet.numElements,
             total.isApproximate || ofSet.isApproximate};
  }
  if (Expr capacity = product(shape); !capacity.hasSymbol(SymbolKind::Opaque))
    total.numElements = min(total.numElements, capacity);
  return total;
}

/// Whether `set` is a box of constant size under indices that are all known.
static bool isStaticBox(const ElementSet &set) {
  return set.domain.guard.isOne() &&
         llvm::all_of(
             set.domain.loops,
             [](const Loop &loop) { return !loop.trips.hasSymbols(); }) &&
         llvm::none_of(set.indices, [](const Expr &index) {
           return index.hasSymbol(SymbolKind::Opaque);
         });
}

Footprint perf::countDistinct(ArrayRef<ElementSet> sets, ArrayRef<Expr> shape,
                              Budget &budget, ArrayRef<bool> isCounted) {
  // Simplifying costs far more than the closed form of a plain slice or window.
  if (sets.size() == 1 && !llvm::is_contained(isCounted, false) &&
      isStaticBox(sets.front())) {
    Budget none(0);
    if (Footprint ofSet = countSet(sets.front(), shape, none);
        !ofSet.isApproximate)
      return ofSet;
  }

  // Only recent sets are searched for a twin, which keeps this linear.
  constexpr size_t twinWindow = 16;
  SmallVector<ElementSet> distinct;
  SmallVector<bool> counts;
  // The most that one set is certain to count, and what may hide it.
  Footprint largest{0};
  Expr hidden;
  bool isHiddenApproximate = false;
  for (auto [i, original] : llvm::enumerate(sets)) {
    ElementSet set = simplify(original);
    if (llvm::any_of(
            ArrayRef(distinct).take_back(twinWindow),
            [&](const ElementSet &old) { return isSameSet(old, set); }))
      continue;
    Footprint ofSet = countSet(set, shape, budget);
    if (ofSet.numElements.isZero())
      continue;
    distinct.push_back(std::move(set));
    counts.push_back(isCounted.empty() || isCounted[i]);
    bool isWhole = !ofSet.isApproximate && ofSet.numElements == product(shape);
    if (isWhole && llvm::all_equal(counts))
      return {counts.front() ? ofSet.numElements : 0};
    if (counts.back())
      largest = {max(largest.numElements, ofSet.numElements - hidden),
                 largest.isApproximate || ofSet.isApproximate};
    else
      hidden += ofSet.numElements;
    // All of the array but one part of it.
    if (isWhole && counts.size() == 2 && counts.back() && !isHiddenApproximate)
      return largest;
    isHiddenApproximate |= ofSet.isApproximate;
    if (isWhole)
      break;
  }
  while (!counts.empty() && !counts.back()) {
    counts.pop_back();
    distinct.pop_back();
  }
  if (distinct.size() <= 1)
    return largest;
  if (!llvm::is_contained(counts, false))
    if (std::optional<Footprint> sum = countGathers(distinct, shape, budget))
      return *sum;
  // The largest set that is certain to count keeps a bound a bound.
  return countSeveral(distinct, counts, shape, budget)
      .value_or(Footprint{largest.numElements, true});
}
