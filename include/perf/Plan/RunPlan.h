//===- RunPlan.h - The calls of a real run on a chip ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_RUNPLAN_H
#define PERF_PLAN_RUNPLAN_H

#include "perf/Model/Cache.h"
#include "perf/Plan/Launches.h"

namespace mlir::perf {

/// A change that would speed up one call.
struct CallAdvice {
  std::string kind;
  /// It may have "{0}" for the call's name and place.
  std::string text;
  /// Of the call's time.
  double savedShare = 0;
};

/// Calls of a run, each with how often it ran.
using CallCounts = SmallVector<std::pair<size_t, int64_t>, 1>;

/// Prices calls that ran one after another, each of which is known by itself.
class RunPlan {
public:
  explicit RunPlan(size_t numCalls) : calls(numCalls) {}

  /// `graph` has nothing but this call.
  void setCall(size_t call, const KernelGraph &graph);

  /// Estimates what each call finds in the cache, given the call of each
  /// execution. A trace names no tensor, so one that is read is taken for the
  /// last of its size that was written.
  void followCache(ArrayRef<uint32_t> order, const Target &target);

  /// The mean time of one execution. Absent if a kernel has no price.
  std::optional<double> predict(size_t call, const Roofline &roofline) const;

  /// The constants that price its first kernel.
  FitPart getPart(size_t call, const Roofline &roofline) const;

  /// The least time that a copy to or from the host, or a collective, spends on
  /// the chip's links, with the name of that limit.
  std::pair<double, StringRef> getLinkBound(size_t call,
                                            const Target &target) const;

  /// `canTune` says whether the config of a Triton kernel is the user's.
  std::optional<CallAdvice> advise(size_t call, bool canTune,
                                   const Roofline &roofline) const;

private:
  struct Kernel {
    LibraryCall call;
    SmallVector<double, 3> readBytes, writtenBytes;
    CacheState cache{.isQueued = true};
  };

  std::vector<std::vector<Kernel>> calls;
};

} // namespace mlir::perf

#endif // PERF_PLAN_RUNPLAN_H
