//===- Walk.cpp - Visiting the points of a cluster ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Walk.h"

#include "perf/Support/Real.h"

#include <cmath>
#include <numbers>

using namespace mlir;
using namespace mlir::perf;

/// Both ends, the second value, which shows the stride, and one between.
static constexpr int64_t fewestSamples = 4;

void IndexRange::narrow(int64_t start, __int128_t slope) {
  if (start < 0 && slope <= 0)
    end = 0;
  else if (start < 0)
    begin = std::max(
        begin, int64_t(std::min<__int128_t>((slope - 1 - start) / slope, end)));
  else if (slope < 0 && start + slope * (end - 1) < 0)
    end = std::min(end, int64_t(start / -slope) + 1);
}

IndexRange perf::findRange(Evaluator &evaluate, const Cluster::Level &level,
                           int64_t extent) {
  IndexRange range{0, extent};
  for (NodeId slack : level.slacks) {
    if (evaluate.isUnknown(slack))
      continue;
    evaluate.set(level.variable, 0);
    int64_t start = evaluate(slack);
    evaluate.set(level.variable, 1);
    range.narrow(start, __int128_t(evaluate(slack)) - start);
  }
  return range;
}

Samples::Samples(int64_t extent, int64_t most, uint64_t round)
    : extent(extent), count(std::min(extent, std::max(most, fewestSamples))),
      phase(0), spacing(1) {
  if (count == extent)
    return;
  // Multiples of the golden ratio spread evenly, and match no period.
  phase = 0.5 + static_cast<double>(round) * std::numbers::phi;
  spacing = real(extent - 3) / real(count - 3);
}

int64_t Samples::getValue(int64_t index) const {
  if (count == extent || index < 2)
    return index;
  if (index == count - 1)
    return extent - 1;
  double shift = phase + real(index) * std::numbers::sqrt2;
  return 2 + static_cast<int64_t>(
                 (real(index - 2) + shift - real(static_cast<int64_t>(shift))) *
                 spacing);
}

double Samples::getWeight(int64_t index) const {
  return index < 2 || index == count - 1 ? 1 : spacing;
}

namespace {
class Walker {
public:
  Walker(Evaluator &evaluate, const Cluster &cluster, RunVisitor visit)
      : evaluate(evaluate), cluster(cluster), visit(visit) {}

  void walk(size_t depth, std::optional<int64_t> most, double weight);

private:
  bool holds(ArrayRef<NodeId> conditions) {
    return llvm::all_of(conditions, std::ref(evaluate));
  }
  void visitLine(int64_t extent, double weight);

  Evaluator &evaluate;
  const Cluster &cluster;
  RunVisitor visit;
  uint64_t round = 0;
};
} // namespace

/// Solves the bounds on the last variable, from their values at 0 and 1.
void Walker::visitLine(int64_t extent, double weight) {
  const Cluster::Level &level = cluster.levels.back();
  const IndexCode &code = evaluate.code;
  SmallVector<std::pair<NodeId, int64_t>, 8> slacks;
  evaluate.set(level.variable, 0);
  int64_t first = evaluate(cluster.offset);
  for (NodeId condition :
       llvm::concat<const NodeId>(level.guards, cluster.masks)) {
    const Node &node = code[condition];
    NodeId test =
        node.kind == Node::Kind::Assume ? node.operands[0] : condition;
    if (node.level <= level.variable || evaluate.isUnknown(test))
      slacks.emplace_back(0, evaluate(condition) - 1);
    else
      slacks.emplace_back(code[test].operands[0],
                          evaluate(code[test].operands[0]));
  }

  evaluate.set(level.variable, 1);
  IndexRange range{0, extent};
  int64_t numPoints = extent;
  for (auto [index, bound] : llvm::enumerate(slacks)) {
    auto [slack, start] = bound;
    range.narrow(start, slack ? __int128_t(evaluate(slack)) - start : 0);
    if (index + 1 == level.guards.size())
      numPoints = range.size();
  }
  uint64_t stride = uint64_t(evaluate(cluster.offset)) - first;
  visit({int64_t(first + range.begin * stride), int64_t(stride), range.size()},
        numPoints, weight);
}

void Walker::walk(size_t depth, std::optional<int64_t> most, double weight) {
  if (depth == cluster.levels.size())
    return visit({evaluate(cluster.offset), 0, holds(cluster.masks)}, 1,
                 weight);
  const Cluster::Level &level = cluster.levels[depth];
  int64_t extent = evaluate.getTrips(level.extent);
  if (level.variable < numGridAxes)
    extent = std::min(extent, evaluate.window[level.variable]);
  size_t numWalked = cluster.levels.size() - depth - cluster.endsLinearly;
  if (extent <= 0)
    return;
  if (numWalked == 0)
    return visitLine(extent, weight);

  // The levels share the samples evenly, and a short one passes its share on.
  int64_t share = most.value_or(extent);
  if (most && numWalked > 1)
    share = std::llround(std::pow(real(*most), 1.0 / double(numWalked)));
  // Loaded lengths differ irregularly, where the trips of one loop are alike.
  if (most && numWalked == 2 && !evaluate.kernel.loads.empty() &&
      evaluate.code[cluster.levels[depth + 1].extent].variables &
          getBit(level.variable))
    share = std::max(share, *most / fewestSamples);
  // A sample of the whole grid could miss a branch that few programs take.
  IndexRange range =
      most ? findRange(evaluate, level, extent) : IndexRange{0, extent};
  Samples samples(range.size(), share, round++);
  for (int64_t i = 0; i < samples.size() && (--evaluate.fuel > 0 || most);
       ++i) {
    evaluate.set(level.variable, range.begin + samples.getValue(i));
    if (holds(level.guards))
      walk(depth + 1, most ? std::optional(*most / samples.size()) : most,
           weight * samples.getWeight(i));
  }
}

bool perf::walkCluster(Evaluator &evaluate, const Cluster &cluster,
                       std::optional<int64_t> most, RunVisitor visit) {
  Walker(evaluate, cluster, visit).walk(0, most, 1);
  return evaluate.fuel > 0;
}
