//===- Iree.h - What IREE makes of a GEMM's tiling ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_BACKENDS_IREE_H
#define PERF_MODEL_BACKENDS_IREE_H

#include "perf/Model/Backends/IreeConstants.h"
#include "perf/Model/Backends/IreeGemm.h"

namespace mlir::perf {

/// The time of IREE's kernel with this tile, launched again and again.
Prediction predictIreeGemm(const IreeGemm &gemm, const IreeTile &tile,
                           const IreeTarget &target, const Target &chip,
                           const IreeConstants &constants);

} // namespace mlir::perf

#endif // PERF_MODEL_BACKENDS_IREE_H
