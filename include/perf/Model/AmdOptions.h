//===- AmdOptions.h - Triton's AMD back end -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_AMDOPTIONS_H
#define PERF_MODEL_AMDOPTIONS_H

#include "perf/Model/Gemm.h"
#include "perf/Model/Prediction.h"

namespace mlir::perf {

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
std::optional<AmdOptions> getAmdOptions(const GemmProblem &problem,
                                        const Tiling &tiling,
                                        const Resources &resources,
                                        const Target &target);

} // namespace mlir::perf

#endif // PERF_MODEL_AMDOPTIONS_H
