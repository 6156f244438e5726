//===- Reach.cpp - The bytes that a launch reaches, from a sample ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Reach.h"

#include "Sources/Triton/Walk.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "perf/Support/Real.h"

#include <numeric>

using namespace mlir;
using namespace mlir::perf;

void Lattice::add(int64_t offset) {
  if (low <= high) {
    uint64_t distance = uint64_t(std::max(offset, low)) - std::min(offset, low);
    if (spacing == 0 || distance % spacing != 0)
      spacing = std::gcd(spacing, distance);
  }
  low = std::min(low, offset);
  high = std::max(high, offset);
}

double Lattice::getSize() const {
  return spacing == 0 ? low <= high
                      : double(uint64_t(high) - low) / double(spacing) + 1;
}

/// Whether `load` gives each program the start of a segment whose end is loaded
/// too. Two equal starts then are an empty segment, and no repeat.
static bool startsSegment(const Evaluator &evaluate, const Cluster &cluster,
                          const Node &load) {
  bool hasLoadedEnd = false;
  auto search = [&](NodeId root, bool takesAnyArray) {
    evaluate.code.walk(root, [&](NodeId id) {
      const Node &node = evaluate.code[id];
      hasLoadedEnd |=
          node.kind == Node::Kind::Load && &node != &load &&
          (takesAnyArray || evaluate.getData(node) == evaluate.getData(load));
      return node.variables != 0;
    });
  };
  for (const Cluster::Level &level : cluster.levels)
    search(level.extent, /*takesAnyArray=*/true);
  for (NodeId mask : cluster.masks)
    search(mask, /*takesAnyArray=*/false);
  return hasLoadedEnd && load.level <= numGridAxes;
}

const ReachSampler::Image &ReachSampler::getImage(unsigned index) {
  if (images[index])
    return *images[index];
  Image &image = images[index].emplace();
  const Cluster &cluster = evaluate.kernel.clusters[index];
  walkCluster(
      evaluate, cluster, pointsPerCluster,
      [&](const Progression &run, int64_t numPoints, double weight) {
        image.numPoints += real(numPoints) * weight;
        if (run.count == 0)
          return;
        image.numActive += real(run.count) * weight;
        image.numDistinct += run.stride ? real(run.count) * weight : weight;
        for (int64_t i :
             {int64_t(0), std::min<int64_t>(1, run.count - 1), run.count - 1})
          image.offsets.add(int64_t(run.first + uint64_t(run.stride) * i));
      });
  // Known indices repeat, where made-up ones are all distinct.
  double mostDistinct = image.offsets.getSize();
  bool hasSegments = false;
  evaluate.code.walk(cluster.offset, [&](NodeId id) {
    const Node &node = evaluate.code[id];
    if (const KnownArray *data =
            node.kind == Node::Kind::Load ? evaluate.getData(node) : nullptr) {
      hasSegments |= startsSegment(evaluate, cluster, node);
      mostDistinct =
          std::min(mostDistinct, image.numActive * data->distinctShare);
    }
    return node.kind != Node::Kind::Load && node.variables;
  });
  // A sample says too little of uneven segments to show that they overlap.
  if (!hasSegments)
    image.numDistinct = std::min(image.numDistinct, mostDistinct);
  image.numDistinct = std::max(image.numDistinct, 1.0);
  return image;
}

Reach ReachSampler::getReach(const Transfer &transfer) {
  if (!llvm::all_of(transfer.elements.conditions, std::ref(evaluate)))
    return {};
  int64_t base = evaluate(transfer.base);
  Reach reach{1, 1, 1, {base, base}};
  for (unsigned cluster : transfer.elements.clusters) {
    const Image &image = getImage(cluster);
    if (image.numActive == 0)
      return {};
    reach.activeShare *= image.numActive / image.numPoints;
    reach.distinctShare *= image.numDistinct / image.numActive;
    reach.mostElements *= image.offsets.getSize();
    reach.addresses = {
        int64_t(uint64_t(reach.addresses.low) + image.offsets.low),
        int64_t(uint64_t(reach.addresses.high) + image.offsets.high),
        std::gcd(reach.addresses.spacing, image.offsets.spacing)};
  }
  return reach;
}

double
ReachSampler::getDistinctBytes(ArrayRef<const Transfer *> transfers,
                               function_ref<double(unsigned)> executions) {
  // Transfers with the same ends are taken to pass over the same elements.
  SmallVector<std::pair<std::pair<int64_t, int64_t>, double>> passes;
  Lattice all;
  int64_t elementBytes = 1;
  for (const Transfer *transfer : transfers) {
    Reach reach = getReach(*transfer);
    if (reach.activeShare == 0)
      continue;
    double requested = executions(transfer->place) *
                       real(ShapedType::getNumElements(transfer->shape)) *
                       reach.activeShare;
    double bytes = std::min({requested * reach.distinctShare,
                             reach.mostElements, reach.addresses.getSize()}) *
                   real(transfer->elementBytes);
    std::pair ends(reach.addresses.low, reach.addresses.high);
    auto *pass = llvm::find_if(
        passes, [&](const auto &other) { return other.first == ends; });
    if (pass == passes.end())
      passes.emplace_back(ends, bytes);
    else
      pass->second = std::max(pass->second, bytes);
    all.add(ends.first);
    all.add(ends.second);
    all.spacing = std::gcd(all.spacing, reach.addresses.spacing);
    elementBytes = std::max(elementBytes, transfer->elementBytes);
  }
  return std::min(llvm::sum_of(llvm::make_second_range(passes), 0.0),
                  all.getSize() * real(elementBytes));
}

void ReachSampler::setWindow(int64_t numPrograms) {
  for (auto [axis, size] : llvm::enumerate(evaluate.launch.grid)) {
    int64_t &extent = evaluate.window[getGridVariable(axis)];
    extent = std::clamp<int64_t>(numPrograms, 1, std::max<int64_t>(size, 1));
    numPrograms /= extent;
  }
  for (auto [image, cluster] :
       llvm::zip_equal(images, evaluate.kernel.clusters))
    if (cluster.levels.front().variable < numGridAxes)
      image.reset();
}

SmallVector<SmallVector<const Transfer *, 2>>
perf::groupByArray(const KernelCode &kernel, bool writes) {
  SmallVector<SmallVector<const Transfer *, 2>> groups;
  for (const Transfer &transfer : kernel.transfers) {
    if (writes ? !transfer.writes : !transfer.reads)
      continue;
    auto *group = llvm::find_if(groups, [&](const auto &other) {
      return transfer.array && other.front()->array == transfer.array;
    });
    (group == groups.end() ? groups.emplace_back() : *group)
        .push_back(&transfer);
  }
  return groups;
}
