//===- Events.h - The events of a profiler's trace ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_EVENTS_H
#define PERF_LIB_PROFILE_EVENTS_H

#include "JsonStream.h"
#include "perf/Profile/Run.h"
#include "llvm/ADT/StringMap.h"

#include <deque>

namespace mlir::perf {

constexpr uint32_t noIndex = UINT32_MAX;

/// Numbers distinct strings. The empty one is 0.
class StringTable {
public:
  StringTable() { add(""); }

  uint32_t add(StringRef text) {
    auto [entry, isNew] = ids.try_emplace(text, texts.size());
    if (isNew)
      texts.push_back(entry->first());
    return entry->second;
  }
  StringRef operator[](uint32_t id) const { return texts[id]; }

private:
  llvm::StringMap<uint32_t> ids;
  std::vector<StringRef> texts;
};

struct TimeSpan {
  int64_t startNs = 0, endNs = 0;
};

/// A range of time on a thread of the host.
struct HostEvent : TimeSpan {
  enum class Kind : uint8_t {
    Op,
    /// The autograd engine's range around the gradient of one op.
    Gradient,
    Annotation,
    ProfilerStep,
    /// Where torch.compile compiles or tunes.
    Compilation,
    Module,
    PythonFrame,
    // Calls of CUDA's or HIP's runtime.
    LaunchKernel,
    LaunchCopy,
    LaunchFill,
    LaunchGraph,
    WaitForStream,
    EndCapture,
    // The ranges that `perf_opt.profile` adds.
    MarkedCall,
    MarkedCapture,
    MarkedReplay,
    MarkedStep,
    MarkedOwnWork,
  };

  /// The profiler's "External id" of an op, or of the op around a launch.
  uint64_t opId = 0;
  /// A launch's correlation id, autograd's sequence number plus one, or the
  /// number in a mark.
  uint64_t number = 0;
  /// These three are strings. The inputs are as `describeInputs` gives them.
  uint32_t thread = 0, name = 0, inputs = 0;
  Kind kind = Kind::Op;

  bool isLaunch() const {
    return kind >= Kind::LaunchKernel && kind <= Kind::LaunchGraph;
  }
};

/// A kernel, a copy or a fill on a GPU.
struct DeviceEvent : TimeSpan {
  uint64_t opId = 0, correlation = 0;
  /// What a copy or a fill moves, or -1.
  int64_t bytes = -1;
  int64_t device = 0;
  uint32_t name = 0, grid = 0;
  /// The kind of call that launches it.
  HostEvent::Kind kind = HostEvent::Kind::LaunchKernel;
};

/// What `perf_opt.profile` adds to a trace. Its recording.py has the format.
struct Recording {
  struct Call {
    Run::Call launch;
    /// For an op on lists of tensors, these take the place of its own.
    uint32_t inputs = 0;
  };
  struct Replay {
    int64_t graph = 0;
    /// By mark, the calls whose known data differs from replay to replay.
    std::map<uint64_t, size_t> calls;
  };

  std::vector<std::string> programs;
  std::vector<std::vector<int64_t>> arrays;
  std::vector<Call> calls;
  /// The call of each mark.
  std::vector<size_t> marks;
  std::vector<Replay> replays;
};

/// The part of a trace that a report needs. A deque grows without a second copy
/// of itself.
struct Events {
  StringTable strings;
  std::deque<HostEvent> host;
  std::deque<DeviceEvent> device;
  std::map<int64_t, DeviceName> deviceNames;
  std::optional<Recording> recording;
  bool hasShapes = false;
};

/// Adds one element of "traceEvents", unless it is of no use.
llvm::Error addEvent(const llvm::json::Value &event, Events &events);

/// The recorded inputs among an op's `args`, as a JSON object. Empty if it has
/// none.
std::string describeInputs(const llvm::json::Object &args);

llvm::Error readRecording(JsonStream &stream, Events &events);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_EVENTS_H
