//===- Blas.h - Calls of BLAS libraries -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_BLAS_BLAS_H
#define PERF_LIB_ANALYSIS_BLAS_BLAS_H

#include "Tracer.h"

namespace mlir::perf {

/// Counts a call of the external function `symbol`, or lists it as uncounted.
/// Returns false if `symbol` is no known function of a BLAS library.
bool traceBlasCall(Tracer &tracer, Operation *call, StringRef symbol);

/// The operands that a call writes through, if it calls a known routine.
std::optional<SmallVector<Value>> getBlasOutputs(Operation *call,
                                                 StringRef symbol);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_BLAS_BLAS_H
