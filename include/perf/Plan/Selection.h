//===- Selection.h - Choosing a GEMM's tiling -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_SELECTION_H
#define PERF_PLAN_SELECTION_H

#include "perf/Model/Price.h"

namespace mlir::perf {

struct RankedTiling {
  Tiling tiling;
  Prediction prediction;
};

struct SelectionOptions {
  size_t topK = 1;
  bool allowsSplitK = true;
  /// Every tiling is of this kind.
  bool usesDescriptors = false, isPersistent = false;
  /// Times every candidate that could win, which takes several times as long.
  bool isExhaustive = false;
  /// If set, only the tilings that it accepts are offered.
  function_ref<bool(const Tiling &)> accepts;
};

/// The fastest tilings, best first. Each can launch and spills no register.
SmallVector<RankedTiling, 1>
selectTilings(const GemmProblem &problem, const Target &target,
              const SelectionOptions &options = {});

/// Makes the best of the choices that are zero in `given`: its depth, warps and
/// stages. The prediction has a reason if none can launch.
RankedTiling completeTiling(const GemmProblem &problem, const Tiling &given,
                            const Target &target);

/// Says why the first of `ranked` won, against the second if there is one.
std::string explainChoice(ArrayRef<RankedTiling> ranked, const Target &target);

} // namespace mlir::perf

#endif // PERF_PLAN_SELECTION_H
