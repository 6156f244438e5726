//===- Run.h - What a profiler measured -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROFILE_RUN_H
#define PERF_PROFILE_RUN_H

#include "perf/Program/Schedule.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <map>
#include <variant>

namespace mlir::perf {

/// An op, as a function in the form that `perf_opt.torch` saves.
struct AtenText {
  std::string function;
  /// The op with what a trace does not show, such as one tensor that is two of
  /// its operands. This holds if the op beats the bound of `function`.
  std::string cheaperFunction;
  bool isApproximate = false;
};

/// A launch of a Triton kernel, with its real arguments.
struct RecordedLaunch {
  /// An index into the run's programs.
  size_t program = 0;
  Schedule schedule;
  /// Such as "arg3=64".
  std::vector<std::string> bindings;
  /// Indices into the run's arrays, by the name of an argument.
  std::map<std::string, size_t> arrays;
  /// Whether a compiler wrote the kernel, and so chose its config.
  bool isGenerated = false;
};

struct Uncountable {
  std::string reason;
};

/// The GPU's time, summed over devices.
struct Timeline {
  /// A longer wait is the host's own work, and no cost of launching.
  static constexpr double longGapSeconds = 5e-3;

  /// With something running. Streams that overlap count once.
  double busySeconds = 0;
  double shortGapsSeconds = 0, longGapsSeconds = 0;
  /// In kernels of compilers and autotuners, and outside the marked steps.
  double leftOutSeconds = 0;
  int64_t numSteps = 1, numDevices = 1;
  /// The share of the busy time that CUDA graphs replayed.
  double replayedShare = 0;

  double getIdleSeconds() const { return shortGapsSeconds + longGapsSeconds; }
};

/// A GPU as its driver describes it.
struct DeviceName {
  std::string name;
  int64_t numUnits = 0;
};

/// The name of the work that a GPU still had to do when the trace began, as it
/// has after the profiler's warm-up. It is part of no step.
constexpr StringLiteral earlierWorkName = "(earlier work)";

/// Real timings. Work that is repeated is described once.
struct Run {
  struct Call {
    /// Such as "aten.mm", or a kernel's name.
    std::string name;
    std::variant<Uncountable, AtenText, RecordedLaunch> work;
  };

  /// The executions of one call from one place.
  struct Row {
    size_t call = 0;
    /// A source line or an annotation, or else "+" and its first time.
    std::string location;
    /// The path of its module, if that was recorded.
    std::string module;
    int64_t executions = 0;
    double seconds = 0;
    /// The first few that it launched.
    SmallVector<std::string, 0> kernelNames;

    bool hasPlace() const { return !location.starts_with("+"); }
  };

  std::vector<Call> calls;
  std::vector<Row> rows;
  /// The call of each execution, in order.
  std::vector<uint32_t> order;
  /// TTIR in generic form.
  std::vector<std::string> programs;
  std::vector<std::vector<int64_t>> arrays;
  DeviceName device;
  /// Absent for a list of names and times, which has nothing to count.
  std::optional<Timeline> timeline;
};

using Warn = function_ref<void(const Twine &)>;

} // namespace mlir::perf

#endif // PERF_PROFILE_RUN_H
