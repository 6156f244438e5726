//===- ReadRun.h - The one reader of timings ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROFILE_READRUN_H
#define PERF_PROFILE_READRUN_H

#include "perf/Profile/InputStream.h"
#include "perf/Profile/Run.h"

namespace mlir::perf {

/// Reads a trace of PyTorch's profiler, Proton's output, or a CSV of name and
/// time. Of a trace it takes all GPUs, or only `device`.
llvm::Expected<Run> readRun(InputStream &input, Warn warn,
                            std::optional<int64_t> device = std::nullopt);

} // namespace mlir::perf

#endif // PERF_PROFILE_READRUN_H
