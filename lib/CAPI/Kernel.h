//===- Kernel.h - A Triton kernel's handle --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_CAPI_KERNEL_H
#define PERF_LIB_CAPI_KERNEL_H

#include "perf-c/Perf.h"
#include "perf/Analysis/Triton.h"
#include "perf/Driver/ParsedModule.h"

#include <mutex>

struct PerfKernel {
  /// Reads the kernel at its first launch. The caller holds the mutex.
  llvm::Expected<const mlir::perf::TritonReader &> getReader() const;

  mutable mlir::perf::ParsedModule module;
  /// The module's context is for one thread at a time.
  mutable std::mutex mutex;

private:
  mutable std::unique_ptr<mlir::perf::TritonReader> reader;
};

namespace mlir::perf {
void setArguments(const PerfArguments &arguments, AnalysisOptions &options);
} // namespace mlir::perf

#endif // PERF_LIB_CAPI_KERNEL_H
