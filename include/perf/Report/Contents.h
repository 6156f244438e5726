//===- Contents.h - Everything that a report shows ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_REPORT_CONTENTS_H
#define PERF_REPORT_CONTENTS_H

#include "perf/Plan/FunctionPlan.h"
#include "perf/Profile/Run.h"

namespace mlir::perf {

/// A kernel, with totals over its executions.
struct OpReport {
  std::string op;
  std::string location;
  /// What it computes, such as "contraction" for a `linalg.generic`.
  std::string kind;
  /// The shapes of its operands, which tell repeated layers.
  std::string signature;
  Expr executions;
  Figures figures;
  bool isApproximate = false;
  /// The name in its location, if there is one.
  std::string label;
  /// A real timing, over all its executions.
  std::optional<double> measuredSeconds;

  /// The rest is for a row of a run.
  std::optional<double> predictedSeconds;
  /// What sets its bound: "compute", "memory", "pcie" or "link". It is "cache"
  /// in place of "memory" where the data may never reach DRAM.
  std::string limit;
  SmallVector<std::string, 0> kernelNames;

  /// The measured time less the bound.
  double getLostSeconds() const {
    return std::max(
        measuredSeconds.value_or(0) - figures.boundSeconds.value_or(0), 0.0);
  }
};

struct NoteReport : KernelGraph::Note {
  NoteReport(KernelGraph::Note note) : KernelGraph::Note(std::move(note)) {}

  /// Of what a run has no count for.
  std::optional<double> measuredSeconds;
  int64_t executions = 0;
};

/// Two runs side by side. Times are for one step.
struct RunComparison {
  struct Change {
    std::string op, signature;
    /// Zero in the run that lacks it.
    double beforeSeconds = 0, afterSeconds = 0;
  };

  /// Of the earlier run.
  std::string chip;
  double measuredSeconds = 0, idleSeconds = 0;
  /// The kernels' time in this run.
  double afterSeconds = 0;
  /// The largest first.
  std::vector<Change> changes;
};

/// What only a real run has. Times are sums over its steps and GPUs.
struct RunSummary {
  Timeline timeline;
  /// Of the rows that are counted.
  double countedSeconds = 0, lostSeconds = 0;
  std::optional<double> predictedSeconds;
  std::array<double, std::size(fitPartNames)> secondsByPart{};
  /// If no GPU were idle, and each counted op were at its bound.
  double gainSeconds = 0;
  std::optional<RunComparison> baseline;
};

struct FunctionReport {
  std::string name;
  Figures figures;
  Expr fusedBytes;
  std::optional<double> fusedSeconds;
  bool isFusedApproximate = false;
  Expr hostLinkBytes;
  std::optional<Expr> requestedBytes;
  std::vector<OpReport> ops;
  std::vector<NoteReport> uncounted;
  std::vector<NoteReport> notes;
  /// The peak of each unit and type in use.
  std::vector<Peak> roofs;
  std::vector<Advice> advice;
  /// A real timing of one call.
  std::optional<double> measuredSeconds;
  std::optional<LaunchPrediction> launch;
  Expr weightBytes;
  std::optional<double> matrixSeconds;
  std::optional<Forecast> forecast;
  std::optional<RunSummary> run;

  /// The forecast, if a runtime has had a say in the kernels.
  const Forecast *getPlanned() const {
    return forecast && forecast->isPlanned ? &*forecast : nullptr;
  }
};

/// Sets the names and counts of `graph` beside the figures of its `plan`.
FunctionReport describeFunction(const KernelGraph &graph, FunctionPlan plan);

/// Refers to no IR, so that it outlives the module.
struct Report {
  std::optional<Target> target;
  bool allowsTf32 = false;
  std::vector<FunctionReport> functions;
  /// In a sweep, this report's own binding, such as "batch=64".
  std::string sweptBinding;
};

} // namespace mlir::perf

#endif // PERF_REPORT_CONTENTS_H
