//===- Enumeration.cpp - Exact counts of a launch -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Enumeration.h"

#include "Sources/Triton/Walk.h"

#include <numeric>

using namespace mlir;
using namespace mlir::perf;

/// Sorting an interval costs about as much as computing so many nodes.
static constexpr int64_t fuelPerInterval = 12;

std::optional<Counts> perf::enumerateFlops(Evaluator &evaluate) {
  const KernelCode &kernel = evaluate.kernel;
  DenseMap<unsigned, Expr> sizes;
  Counts counts;
  for (const Place &place : kernel.places) {
    if (place.flops.flops.empty() ||
        !llvm::all_of(place.executions.conditions, std::ref(evaluate)))
      continue;
    Expr executions = 1;
    for (unsigned cluster : place.executions.clusters) {
      auto [size, isNew] = sizes.try_emplace(cluster);
      if (isNew &&
          !walkCluster(evaluate, kernel.clusters[cluster], std::nullopt,
                       [&](const Progression &run, int64_t, double) {
                         size->second += run.count;
                       }))
        return std::nullopt;
      executions *= size->second;
    }
    for (auto [kind, count] : place.flops.flops)
      counts.addFlops(kind, executions * count);
  }
  return counts;
}

namespace {
/// Half-open ranges of addresses. Their arithmetic wraps as a GPU's does.
using Intervals = std::vector<std::pair<uint64_t, uint64_t>>;

/// The offsets that one cluster reaches.
struct Image {
  void add(Progression run);

  std::vector<Progression> runs;
  Expr numPoints;
  /// The least distance that two offsets can have.
  uint64_t grain = 0;
};
} // namespace

void Image::add(Progression run) {
  if (run.count == 0)
    return;
  numPoints += run.count;
  auto getOffset = [](const Progression &span, int64_t index) {
    return int64_t(span.first + uint64_t(span.stride) * index);
  };
  if (run.stride < 0)
    run = {getOffset(run, run.count - 1), int64_t(-uint64_t(run.stride)),
           run.count};
  if (run.stride == 0 || run.count == 1)
    run = {run.first, 0, 1};
  grain = std::gcd(grain, uint64_t(run.stride));
  if (runs.empty())
    return runs.push_back(run);

  // Neighbouring points mostly continue a run, or repeat it.
  Progression &last = runs.back();
  uint64_t distance = uint64_t(std::max(run.first, last.first)) -
                      std::min(run.first, last.first);
  grain = std::gcd(grain, distance);
  int64_t stride = last.count > 1
                       ? last.stride
                       : (run.count > 1 ? run.stride : int64_t(distance));
  if (run.first >= last.first && (run.count == 1 || run.stride == stride) &&
      (distance == 0 || (stride > 0 && distance % stride == 0 &&
                         distance / stride <= uint64_t(last.count)))) {
    last.count = std::max(
        last.count, run.count + (distance ? int64_t(distance / stride) : 0));
    last.stride = stride;
    return;
  }
  runs.push_back(run);
}

static void normalize(Intervals &intervals) {
  llvm::sort(intervals);
  size_t size = 0;
  for (auto [begin, end] : intervals) {
    if (size > 0 && begin <= intervals[size - 1].second)
      intervals[size - 1].second = std::max(intervals[size - 1].second, end);
    else
      intervals[size++] = {begin, end};
  }
  intervals.resize(size);
}

static Expr measure(const Intervals &intervals) {
  Expr length;
  for (auto [begin, end] : intervals)
    length += static_cast<int64_t>(end - begin);
  return length;
}

/// Replaces `intervals` by their copies at each offset of `image`.
static bool spread(Intervals &intervals, const Image &image, int64_t &fuel) {
  Intervals copies;
  for (const Progression &run : image.runs) {
    for (auto [begin, end] : intervals) {
      uint64_t stride = run.stride;
      bool isSolid = end - begin >= stride;
      int64_t count = isSolid ? 1 : run.count;
      if (count > fuel / fuelPerInterval)
        return false;
      fuel -= count * fuelPerInterval;
      for (int64_t i = 0; i < count; ++i)
        copies.emplace_back(begin + run.first + i * stride,
                            end + run.first +
                                (isSolid ? run.count - 1 : i) * stride);
    }
  }
  normalize(copies);
  intervals = std::move(copies);
  return true;
}

/// The parts of `lhs` outside `rhs`. Both are normalized.
static Intervals subtract(const Intervals &lhs, const Intervals &rhs) {
  Intervals rest;
  auto next = rhs.begin();
  for (auto [begin, end] : lhs) {
    while (next != rhs.end() && next->second <= begin)
      ++next;
    for (auto cut = next; cut != rhs.end() && cut->first < end; ++cut) {
      if (cut->first > begin)
        rest.emplace_back(begin, cut->first);
      begin = std::max(begin, cut->second);
    }
    if (begin < end)
      rest.emplace_back(begin, end);
  }
  return rest;
}

std::optional<LaunchBytes> perf::enumerateBytes(Evaluator &evaluate) {
  const KernelCode &kernel = evaluate.kernel;
  std::vector<std::optional<Image>> images(kernel.clusters.size());
  auto getImage = [&](unsigned cluster) -> const Image & {
    if (images[cluster])
      return *images[cluster];
    Image &image = images[cluster].emplace();
    walkCluster(
        evaluate, kernel.clusters[cluster], std::nullopt,
        [&](const Progression &run, int64_t, double) { image.add(run); });
    auto getKey = [](const Progression &run) {
      return std::tie(run.first, run.stride, run.count);
    };
    if ((evaluate.fuel -= std::ssize(image.runs) * fuelPerInterval) <= 0)
      return image;
    llvm::sort(image.runs, [&](const Progression &lhs, const Progression &rhs) {
      return getKey(lhs) < getKey(rhs);
    });
    image.runs.erase(
        llvm::unique(image.runs,
                     [&](const Progression &lhs, const Progression &rhs) {
                       return getKey(lhs) == getKey(rhs);
                     }),
        image.runs.end());
    return image;
  };

  LaunchBytes bytes;
  Intervals read, written;
  for (const Transfer &transfer : kernel.transfers) {
    if (!llvm::all_of(transfer.elements.conditions, std::ref(evaluate)))
      continue;
    SmallVector<const Image *> parts;
    Expr requested = transfer.elementBytes, asDistinct = transfer.elementBytes;
    for (unsigned cluster : transfer.elements.clusters) {
      const Image &image = *parts.emplace_back(&getImage(cluster));
      requested *= image.numPoints;
      asDistinct *= kernel.clusters[cluster].offset ? image.numPoints
                                                    : min(image.numPoints, 1);
    }
    if (evaluate.fuel <= 0)
      return std::nullopt;
    bytes.requested += requested * (int(transfer.reads) + int(transfer.writes));
    if (requested.isZero() ||
        (evaluate.isUnknown(transfer.address) && !evaluate.assumedLength)) {
      bytes.read += asDistinct * int(transfer.reads);
      bytes.written += asDistinct * int(transfer.writes);
      continue;
    }

    // The finest offsets come first, so that intervals join before they
    // multiply.
    llvm::sort(parts, [](const Image *lhs, const Image *rhs) {
      return lhs->grain < rhs->grain;
    });
    // From the middle of the space, no offset that a kernel can use wraps.
    uint64_t base = evaluate(transfer.base) + (uint64_t(1) << 63);
    Intervals covered = {{base, base + transfer.elementBytes}};
    for (const Image *part : parts)
      if (!spread(covered, *part, evaluate.fuel))
        return std::nullopt;
    if (transfer.reads)
      llvm::append_range(read, subtract(covered, written));
    if (transfer.writes) {
      llvm::append_range(written, covered);
      evaluate.fuel -= std::ssize(written) * fuelPerInterval;
      normalize(written);
    }
  }
  normalize(read);
  bytes.read += measure(read);
  bytes.written += measure(written);
  return bytes;
}
