//===- Passes.h - The perf passes -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TRANSFORMS_PASSES_H
#define PERF_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace mlir::perf {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "perf/Transforms/Passes.h.inc"

} // namespace mlir::perf

#endif // PERF_TRANSFORMS_PASSES_H
