//===- TileChoice.h - The GEMM that an op amounts to ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_TILECHOICE_H
#define PERF_PLAN_TILECHOICE_H

#include "perf/Model/Gemm.h"
#include "perf/Model/Roofline.h"
#include "perf/Program/KernelGraph.h"

namespace mlir::perf {

/// Returns nothing if a size is zero, or the chip has no rate for `kind`.
std::optional<GemmProblem> getGemmProblem(const OpShape &shape,
                                          const GemmOperands &operands,
                                          FlopKind kind,
                                          const Roofline &roofline);

/// The GEMM that the largest execution of a product amounts to. Returns nothing
/// too if its sizes are not known, or its tiling is not open.
std::optional<GemmProblem> getGemmProblem(const KernelGraph::Op &op,
                                          const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_PLAN_TILECHOICE_H
