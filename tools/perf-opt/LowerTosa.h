//===- LowerTosa.h - TOSA to the dialects that are counted ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TOOLS_PERF_OPT_LOWERTOSA_H
#define PERF_TOOLS_PERF_OPT_LOWERTOSA_H

namespace mlir::perf {

/// Registers the pipeline `perf-lower-tosa`.
void registerLowerTosaPipeline();

} // namespace mlir::perf

#endif // PERF_TOOLS_PERF_OPT_LOWERTOSA_H
