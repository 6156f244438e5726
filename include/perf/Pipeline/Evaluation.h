//===- Evaluation.h - The one path from IR to a result --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PIPELINE_EVALUATION_H
#define PERF_PIPELINE_EVALUATION_H

#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Plan/FunctionPlan.h"

namespace mlir::perf {

struct EvaluationOptions : AnalysisOptions {
  bool allowTf32 = false;
  /// Fail if anything cannot be counted.
  bool strict = false;
  /// Whether a Triton kernel is read for its time, and not only counted.
  bool predictsLaunches = true;
  /// The schedule of a Triton kernel. Zero stands for Triton's default.
  int64_t numWarps = 0, numStages = 0;
  /// The schedule that it really ran with, in place of those.
  std::optional<Schedule> realSchedule;
  /// By default, the one that the ops suggest.
  std::optional<Runtime> runtime;

  Schedule getSchedule(const Target *target) const;
};

/// Some IR, counted for one chip. The tools, the passes and the C API all start
/// from here. It refers to the IR and the chip, which must outlive it.
class Evaluation {
public:
  /// `target` may be null. Fails after a diagnostic.
  static FailureOr<Evaluation> run(Operation *root, const Target *target,
                                   const EvaluationOptions &options);

  /// The entry functions come first.
  ArrayRef<FunctionCounts> getFunctions() const { return functions; }

  /// Null without a chip.
  const Roofline *getRoofline() const {
    return roofline ? &*roofline : nullptr;
  }

  /// Prices the graph of an entry function, which the options must ask for.
  FunctionPlan plan(const FunctionCounts &function) const;

private:
  std::optional<Roofline> roofline;
  std::optional<Runtime> runtime;
  std::vector<FunctionCounts> functions;
};

} // namespace mlir::perf

#endif // PERF_PIPELINE_EVALUATION_H
