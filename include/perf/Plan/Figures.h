//===- Figures.h - Counts on a chip ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_FIGURES_H
#define PERF_PLAN_FIGURES_H

#include "perf/Model/Roofline.h"
#include "perf/Program/Counts.h"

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

/// The sum of groups that run one after another. It is compute-bound if such
/// groups take most of its time.
Figures sumFigures(ArrayRef<const ExecutionGroup *> groups,
                   const Roofline *roofline);

/// The same for the `groups` of each of `kernels`. A lone group keeps what a
/// sum loses, such as its crossover.
template <typename Kernel>
Figures sumKernels(ArrayRef<Kernel> kernels, const Roofline *roofline) {
  SmallVector<const ExecutionGroup *> groups;
  for (const Kernel &kernel : kernels)
    llvm::append_range(groups, llvm::make_pointer_range(kernel.groups));
  return kernels.size() == 1 && groups.size() == 1
             ? getFigures(*groups.front(), roofline)
             : sumFigures(groups, roofline);
}

/// Tells of each kind of flop that misses the unit it asks for, once.
class FallbackFinder {
public:
  explicit FallbackFinder(const Roofline &roofline) : roofline(roofline) {}

  /// The reasons for those kinds in `groups` that are new.
  SmallVector<std::string, 0> find(ArrayRef<ExecutionGroup> groups);

private:
  const Roofline &roofline;
  SmallVector<FlopKind> seen;
};

} // namespace mlir::perf

#endif // PERF_PLAN_FIGURES_H
