//===- Translate.h - The command line of perf-translate -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_DRIVER_TRANSLATE_H
#define PERF_DRIVER_TRANSLATE_H

namespace mlir::perf {

/// Runs `perf-translate`, and returns its exit status. The wheel calls it
/// through the C API, and so needs no further copy of MLIR.
int runTranslate(int argc, const char *const *argv);

} // namespace mlir::perf

#endif // PERF_DRIVER_TRANSLATE_H
