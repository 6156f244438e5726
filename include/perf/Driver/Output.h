//===- Output.h - Writing a tool's output ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_DRIVER_OUTPUT_H
#define PERF_DRIVER_OUTPUT_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

namespace mlir::perf {

/// Hands `write` a stream for `path`, or standard output for "-". An existing
/// file is replaced only once `write` has succeeded.
llvm::Error writeOutput(StringRef path,
                        function_ref<llvm::Error(raw_ostream &)> write);

/// What the tools answer to `--version`.
void printVersion(raw_ostream &os);

} // namespace mlir::perf

#endif // PERF_DRIVER_OUTPUT_H
