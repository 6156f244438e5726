//===- Figures.h - Counts on a chip ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_REPORT_FIGURES_H
#define PERF_REPORT_FIGURES_H

#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Model/Roofline.h"

namespace mlir::perf {

/// What is reported of an op or a function. Times are absent where there is no
/// chip, or where the counts are formulas.
struct Figures {
  Counts counts;
  std::optional<double> boundSeconds;
  std::optional<double> estimateSeconds;
  std::optional<bool> isComputeBound;
  std::optional<Peak> peak;
  /// With one free size: "memory-bound below arg0.d0 = 312".
  std::string crossover;

  /// Flops per byte; absent if it is infinite.
  std::optional<double> getIntensity() const;
};

inline StringRef getLimitName(bool isComputeBound) {
  return isComputeBound ? "compute" : "memory";
}

/// The figures of executions that do the same work. `roofline` may be null.
Figures getFigures(const ExecutionGroup &group, const Roofline *roofline);

/// The sum of kernels that run one after another. It is compute-bound if such
/// kernels take most of its time.
Figures getFigures(ArrayRef<OpCounts> kernels, const Roofline *roofline);

/// The least and the most that a formula can be, if both fit in 64 bits.
std::optional<std::pair<int64_t, int64_t>> getFiniteRange(const Expr &count);

/// Makes `options` compare branches by their time on the chip.
void useRooflineCost(AnalysisOptions &options, const Roofline &roofline);

/// One note for each kind of flop that misses the unit it asks for, at the
/// first op that has it.
std::vector<Note> findDetours(const FunctionCounts &function,
                              const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_REPORT_FIGURES_H
