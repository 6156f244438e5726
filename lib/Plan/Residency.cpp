//===- Residency.cpp - What the L2 keeps between kernels ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Launches.h"

#include "perf/Plan/Pricing.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Follows how much traffic has passed since each array was last touched.
class Residency {
public:
  Residency(const Launches &launches, const Target &target);

  /// The bytes of the reads of `kernel` that hit. Call it for each in order.
  double run(const PlannedKernel &kernel);

private:
  struct Touch {
    double clock;
    unsigned block;
  };

  bool isWhole(Dataflow::Use use) const {
    return 2 * use.bytes > launches.arrays[use.array].bytes;
  }

  const Launches &launches;
  const Target &target;
  /// The distinct bytes that one run of each block touches, and that all do.
  DenseMap<unsigned, double> blockBytes;
  double totalBytes = 0;
  DenseMap<unsigned, Touch> touches;
  double clock = 0;
};
} // namespace

Residency::Residency(const Launches &launches, const Target &target)
    : launches(launches), target(target) {
  DenseSet<std::pair<unsigned, unsigned>> seen;
  for (const PlannedKernel &kernel : launches.kernels) {
    for (Dataflow::Use use :
         llvm::concat<const Dataflow::Use>(kernel.reads, kernel.writes)) {
      if (isWhole(use) && !seen.insert({kernel.block, use.array}).second)
        continue;
      blockBytes[kernel.block] += use.bytes;
      totalBytes +=
          isWhole(use)
              ? use.bytes
              : std::min(use.bytes * kernel.executions,
                         std::max(launches.arrays[use.array].bytes, use.bytes));
    }
  }
}

double Residency::run(const PlannedKernel &kernel) {
  // An element is touched, on average, halfway through its kernel.
  double bytes = kernel.call.work.getBytes(), now = clock + bytes / 2,
         cached = 0;
  for (Dataflow::Use use : kernel.reads) {
    // What the last call or trip touched has seen all the others since.
    double distance = kernel.executions > 1 && isWhole(use)
                          ? blockBytes[kernel.block]
                          : totalBytes;
    if (auto last = touches.find(use.array);
        last != touches.end() &&
        (kernel.executions <= 1 || last->second.block == kernel.block))
      distance = std::min(distance, now - last->second.clock);
    // What is read again within the kernel has seen the rest of its array
    // since.
    double size = launches.arrays[use.array].bytes,
           again = size > 0 ? std::max(use.bytes - size, 0.0) : 0;
    cached += (use.bytes - again) * getCachedShare(distance, target) +
              again * getCachedShare(size, target);
  }
  // Two parts of an array are taken to differ.
  for (Dataflow::Use use :
       llvm::concat<const Dataflow::Use>(kernel.reads, kernel.writes))
    if (isWhole(use))
      touches[use.array] = {now, kernel.block};
  clock += bytes;
  return cached;
}

std::vector<Prediction> perf::priceLaunches(const Launches &launches,
                                            const Roofline &roofline) {
  Residency residency(launches, roofline.getTarget());
  std::vector<Prediction> prices;
  DenseSet<unsigned> blocks{0};
  for (const PlannedKernel &kernel : launches.kernels) {
    prices.push_back(priceKernel(kernel.call, roofline,
                                 {residency.run(kernel), /*isQueued=*/true}));
    if (launches.runtime == Runtime::Xla && blocks.insert(kernel.block).second)
      prices.back().seconds += getTripSeconds(roofline.getTarget());
  }
  return prices;
}
