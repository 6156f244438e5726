//===- Roofline.h - The least time that work can take ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_ROOFLINE_H
#define PERF_MODEL_ROOFLINE_H

#include "perf/Program/Work.h"
#include "perf/Target/Target.h"

#include <array>

namespace mlir::perf {

struct Bound {
  /// The time of the busiest unit.
  double computeSeconds = 0;
  double memorySeconds = 0;
  /// The peak of the flops that keep the busiest unit busiest.
  std::optional<Peak> peak;

  double getSeconds() const { return std::max(computeSeconds, memorySeconds); }
  bool isComputeBound() const { return computeSeconds > memorySeconds; }
  StringRef getLimit() const { return isComputeBound() ? "compute" : "memory"; }
};

/// Bounds work on one chip. Not thread-safe, since it remembers its look-ups.
class Roofline {
public:
  /// With `allowTf32`, f32 contractions may round their inputs to tf32.
  explicit Roofline(const Target &target, bool allowTf32 = false)
      : target(target), allowTf32(allowTf32) {}

  const Target &getTarget() const { return target; }

  /// Flops for which the chip's record has no rate take no time.
  Bound getBound(const Work &work) const;

  std::optional<Peak> getPeak(FlopKind kind) const;

  /// Says why `kind` does not run on the unit and type that it asks for, or
  /// returns an empty string if it does.
  std::string explainFallback(FlopKind kind) const;

private:
  const Target &target;
  bool allowTf32;
  mutable SmallVector<std::pair<FlopKind, std::optional<Peak>>, 8> knownPeaks;
};

} // namespace mlir::perf

#endif // PERF_MODEL_ROOFLINE_H
