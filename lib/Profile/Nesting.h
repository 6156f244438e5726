//===- Nesting.h - What each event of the host is within ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_NESTING_H
#define PERF_LIB_PROFILE_NESTING_H

#include "Events.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::perf {

/// The events of the host as a tree for each thread. An event is named by its
/// index in `Events::host`, which this sorts by time.
class Nesting {
public:
  /// What an event takes from those around it.
  struct Context {
    /// The innermost op around it, and the innermost mark of a Triton launch or
    /// a replay.
    uint32_t op = noIndex, mark = noIndex;
    /// These are strings.
    uint32_t module = 0, location = 0;
    /// Whether a compiler, an autotuner or the recording is at work.
    bool isOverhead = false;
  };

  explicit Nesting(Events &events);

  const Context &getContext(uint32_t event) const { return contexts[event]; }

  /// The runtime's call that launched `event`, or `noIndex`.
  uint32_t findLaunch(const DeviceEvent &event) const {
    return launches.lookup_or(event.correlation, noIndex);
  }
  /// Whether that call came before the trace began.
  bool isLaunchedEarlier(const DeviceEvent &event) const {
    return event.correlation && event.correlation < firstLaunch.value_or(0);
  }
  /// That call, or else the op that made it, or `noIndex`.
  uint32_t findOrigin(const DeviceEvent &event) const;
  /// The same for a launch.
  uint32_t findOrigin(uint32_t launch, uint64_t opId) const;

  /// `event` if it is an op, and else the innermost op around it.
  uint32_t findOp(uint32_t event) const;

private:
  /// Adds to the context of an event what the event itself says.
  void enter(uint32_t index);
  /// Zero if the id names no op. Older profilers repeat the correlation id in
  /// its place, and an unrelated op may have that number.
  uint64_t findOpId(uint64_t opId, uint64_t correlation) const;

  Events &events;
  std::vector<Context> contexts;
  /// By the profiler's id, by correlation id, and by autograd's sequence
  /// number.
  DenseMap<uint64_t, uint32_t> ops, launches, forwardOps;
  /// The least correlation id. The runtime counts them up.
  std::optional<uint64_t> firstLaunch;
};

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_NESTING_H
