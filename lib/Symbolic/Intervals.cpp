//===- Intervals.cpp - Element sets as explicit intervals -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Intervals.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <map>
#include <set>

using namespace mlir;
using namespace mlir::perf;

namespace {
class Enumerator {
public:
  Enumerator(const Expr &index, const Domain &domain, Budget &budget)
      : index(index), guard(domain.guard), loops(domain.loops), budget(budget) {
    // A loop of unit stride that nothing else depends on is a whole interval.
    const Loop *run = llvm::find_if(loops, [&](const Loop &loop) {
      auto line = index.matchLinear(loop.variable);
      return line && line->first.isOne() && !guard.contains(loop.variable) &&
             llvm::none_of(loops, [&](const Loop &other) {
               return other.trips.contains(loop.variable);
             });
    });
    if (run != loops.end()) {
      this->index = index.replace(run->variable, 0);
      runLength = run->trips;
      loops.erase(run);
    }
    for (const Loop &loop : loops)
      values.emplace_back(loop.variable.getAtom(), 0);
  }

  bool visit(size_t depth) {
    if (depth == loops.size()) {
      long double length = evaluate(runLength) * evaluate(guard);
      long double begin = evaluate(index);
      if (!(std::abs(begin) + length < 0x1p62))
        return false;
      if (length > 0)
        intervals.emplace_back(begin, begin + length);
      return true;
    }
    long double trips = evaluate(loops[depth].trips);
    if (!(trips < 0x1p62) || !budget.spend(static_cast<int64_t>(trips)))
      return false;
    for (int64_t &trip = values[depth].second = 0; trip < trips; ++trip)
      if (!visit(depth + 1))
        return false;
    return true;
  }

  IntervalList intervals;

private:
  long double evaluate(const Expr &expr) const {
    return expr.evaluate([&](const Atom &atom) -> std::optional<long double> {
      for (auto [variable, value] : values)
        if (variable == &atom)
          return value;
      return std::nullopt;
    });
  }

  Expr index, guard, runLength = 1;
  SmallVector<Loop, 0> loops;
  SmallVector<std::pair<const Atom *, int64_t>> values;
  Budget &budget;
};
} // namespace

std::optional<IntervalList>
perf::enumerateValues(const Expr &index, const Domain &domain, Budget &budget) {
  Enumerator enumerator(index, domain, budget);
  if (!enumerator.visit(0))
    return std::nullopt;
  llvm::sort(enumerator.intervals);
  IntervalList merged;
  for (auto [begin, end] : enumerator.intervals) {
    if (!merged.empty() && begin <= merged.back().second)
      merged.back().second = std::max(merged.back().second, end);
    else
      merged.emplace_back(begin, end);
  }
  return merged;
}

/// Sweeps along `axis`, and counts each distinct cross-section once.
static std::optional<Expr> sweep(ArrayRef<Box> boxes, ArrayRef<size_t> active,
                                 size_t axis, Budget &budget) {
  if (axis == boxes.front().axes.size())
    return int64_t(boxes[active.front()].isCounted);

  std::vector<std::pair<int64_t, size_t>> edges;
  for (size_t box : active)
    for (auto [begin, end] : boxes[box].axes[axis])
      edges.insert(edges.end(), {{begin, box}, {end, box}});
  if (!budget.spend(std::ssize(edges) / 4))
    return std::nullopt;
  llvm::sort(edges);

  // On the last axis only the first box matters.
  bool isLast = axis + 1 == boxes.front().axes.size();
  std::map<std::vector<size_t>, int64_t> lengths;
  std::set<size_t> open;
  int64_t previous = 0;
  for (auto [position, box] : edges) {
    if (position > previous && !open.empty()) {
      auto end = isLast ? std::next(open.begin()) : open.end();
      if (!isLast && !budget.spend(std::ssize(open)))
        return std::nullopt;
      lengths[{open.begin(), end}] += position - previous;
    }
    previous = position;
    if (!open.insert(box).second)
      open.erase(box);
  }

  Expr total;
  for (const auto &[section, length] : lengths) {
    std::optional<Expr> area = sweep(boxes, section, axis + 1, budget);
    if (!area)
      return std::nullopt;
    total += *area * length;
  }
  return total;
}

std::optional<Expr> perf::countUnion(ArrayRef<Box> boxes, Budget &budget) {
  if (boxes.empty())
    return 0;
  return sweep(boxes, llvm::to_vector(llvm::seq(boxes.size())), 0, budget);
}
