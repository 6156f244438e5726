//===- Selection.h - Choosing a GEMM's tiling -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_SELECTION_H
#define PERF_MODEL_SELECTION_H

#include "perf/Model/Gemm.h"

namespace mlir::perf {

struct RankedTiling {
  Tiling tiling;
  Prediction prediction;
};

struct SelectionOptions {
  size_t topK = 1;
  bool allowsSplitK = true;
  /// Times every candidate that could win, which takes several times as long.
  bool isExhaustive = false;
  /// If set, only the tilings that it accepts are offered.
  function_ref<bool(const Tiling &)> accepts;
};

/// The fastest tilings, best first. Each can launch and spills no register.
SmallVector<RankedTiling, 1>
selectTilings(const GemmProblem &problem, const Target &target,
              const SelectionOptions &options = {});

/// "128x128x64, 8 warps, 3 stages".
std::string describe(const Tiling &tiling);

/// Says why the first of `ranked` won, against the second if there is one.
std::string explainChoice(const GemmProblem &problem,
                          ArrayRef<RankedTiling> ranked, const Target &target);

/// The registers for each lane of one wave's `m` x `n` x `k` tile, as rocWMMA
/// costs them: A, B, the accumulator and the output, each rounded up to
/// `granule`.
int64_t getTileRegisterCost(const GemmProblem &problem, int64_t m, int64_t n,
                            int64_t k, const Target &target, int64_t granule);

/// What Triton's AMD back end takes beside a tiling.
struct AmdOptions {
  int64_t matrixInstrNonKDim;
  int64_t kPack;
  int64_t wavesPerEu;
};

/// Returns nothing unless the tiling uses an MFMA instruction.
std::optional<AmdOptions> getAmdOptions(const Resources &resources,
                                        const Tiling &tiling,
                                        const Target &target);

/// "wgmma.m64n128k16", or "fma" for the vector unit.
std::string getInstructionName(const Resources &resources,
                               const Tiling &tiling);

} // namespace mlir::perf

#endif // PERF_MODEL_SELECTION_H
