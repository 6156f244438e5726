//===- TileGeometry.cpp - How a tile lies in memory -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/TileGeometry.h"

using namespace mlir;
using namespace mlir::perf;

/// The lanes to look at along an axis with no fixed stride.
static constexpr int64_t irregularLanes = 16;
static constexpr uint64_t sectorBytes = 32;

namespace {
struct AxisSteps {
  /// The lanes that do not repeat their neighbour's address.
  double numDistinct = 1;
  /// The usual distance from one of those to the next.
  uint64_t distance = 0;
  bool isRegular = true;
};
} // namespace

static AxisSteps measureAxis(Evaluator &evaluate, NodeId address,
                             unsigned variable, int64_t size) {
  if (size == 1 || !(evaluate.code[address].variables & getBit(variable)))
    return {};
  int64_t last = evaluate.code.isLinear(address, variable)
                     ? 1
                     : std::min(size - 1, irregularLanes);
  SmallVector<uint64_t, irregularLanes> distances;
  int64_t previous = evaluate(address);
  for (int64_t lane = 1; lane <= last; ++lane) {
    evaluate.set(variable, lane);
    if (int64_t next = evaluate(address); next != previous)
      distances.push_back(uint64_t(std::max(next, previous)) -
                          std::min(next, previous));
    previous = evaluate(address);
  }
  evaluate.set(variable, 0);
  if (distances.empty())
    return {};
  llvm::sort(distances);
  return {std::max(1.0, real(size) * double(distances.size()) / real(last)),
          distances[distances.size() / 2],
          std::ssize(distances) == last &&
              distances.front() == distances.back()};
}

SmallVector<TileProgram::Axis, 2> perf::measureTile(Evaluator &evaluate,
                                                    const Transfer &transfer,
                                                    TileAccess &tile) {
  const unsigned firstLane = evaluate.kernel.firstLane;
  SmallVector<TileProgram::Axis, 2> axes;
  SmallVector<AxisSteps, 2> steps;
  for (auto [axis, size] : llvm::enumerate(transfer.shape)) {
    AxisSteps axisSteps =
        measureAxis(evaluate, transfer.address, firstLane + axis, size);
    axes.push_back(
        {size,
         axisSteps.isRegular ? std::optional<int64_t>(std::min<uint64_t>(
                                   axisSteps.distance, INT64_MAX))
                             : std::nullopt,
         double(axisSteps.distance) * axisSteps.numDistinct / real(size)});
    if (axisSteps.distance > 0)
      steps.push_back(axisSteps);
  }

  // A row takes in each axis that leaves no whole sector out.
  llvm::sort(steps, [](const AxisSteps &lhs, const AxisSteps &rhs) {
    return lhs.distance < rhs.distance;
  });
  tile.rowBytes = tile.elementBytes = transfer.elementBytes;
  tile.numRows = 1;
  uint64_t starts = static_cast<uint64_t>(cacheLineBytes);
  for (const AxisSteps &axisSteps : steps) {
    if (axisSteps.distance <= std::max<uint64_t>(tile.rowBytes, sectorBytes)) {
      tile.rowBytes += static_cast<int64_t>((axisSteps.numDistinct - 1) *
                                            double(axisSteps.distance));
    } else {
      tile.numRows *= axisSteps.numDistinct;
      starts |= axisSteps.distance;
    }
  }
  starts |= evaluate(transfer.address);
  for (unsigned variable = 0; variable < firstLane; ++variable) {
    bool moves = variable >= numGridAxes ||
                 evaluate.launch.grid[getGridVariable(variable)] > 1;
    if (moves &&
        (evaluate.code[transfer.address].variables & getBit(variable))) {
      evaluate.set(variable, 1);
      starts |= evaluate(transfer.address);
      evaluate.set(variable, 0);
    }
  }
  tile.alignmentBytes = std::max<int64_t>(
      int64_t(1) << llvm::countr_zero(starts), tile.elementBytes);
  return axes;
}

double perf::measureTrip(Evaluator &evaluate, const Transfer &transfer) {
  unsigned variable = IndexReader::getVariable(transfer.op) - 1;
  if (variable < numGridAxes)
    return cacheLineBytes;
  AxisSteps steps =
      measureAxis(evaluate, transfer.address, variable, irregularLanes);
  return double(steps.distance) * steps.numDistinct / irregularLanes;
}
