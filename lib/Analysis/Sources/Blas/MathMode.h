//===- MathMode.h - What a handle lets f32 be rounded to ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_BLAS_MATHMODE_H
#define PERF_LIB_ANALYSIS_SOURCES_BLAS_MATHMODE_H

#include "Core/Tracer.h"
#include "Sources/Blas/Libraries.h"

namespace mlir::perf::blas {

/// Follows a call of `SetMathMode`.
void setMathMode(Tracer &tracer, Operation *call, const Library &library);

/// Adds the flops of a product of f32 matrices, in the type that the math mode
/// of the handle at `address` gives them. Where a faster mode may be on, a
/// bound must take it.
void addFlopsInMathMode(Tracer &tracer, Operation *call, const Buffer *address,
                        ElementType accumulator, const Expr &count);

} // namespace mlir::perf::blas

#endif // PERF_LIB_ANALYSIS_SOURCES_BLAS_MATHMODE_H
