//===- Liveness.h - What is in use at each step ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_TRITON_LIVENESS_H
#define PERF_LIB_MODEL_TILES_TRITON_LIVENESS_H

#include "Tiles/Triton/Lowering.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace mlir::perf {

/// The amount of something that is in use at each step.
class Usage {
public:
  explicit Usage(size_t numSteps) : changes(numSteps + 1) {}

  /// From `first` to `last`, inclusive.
  void add(unsigned first, unsigned last, double amount) {
    changes[first] += amount;
    changes[last + 1] -= amount;
  }

  double getPeak(function_ref<bool(unsigned)> counts = nullptr) const {
    double amount = 0, peak = 0;
    for (auto [position, change] : llvm::enumerate(llvm::drop_end(changes)))
      if (amount += change; !counts || counts(position))
        peak = std::max(peak, amount);
    return peak;
  }

private:
  SmallVector<double, 32> changes;
};

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_TRITON_LIVENESS_H
