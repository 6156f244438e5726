//===- Arithmetic.h - Flops of scalar operations --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_MODELS_ARITHMETIC_H
#define PERF_LIB_ANALYSIS_MODELS_ARITHMETIC_H

#include "Tracer.h"

namespace mlir::perf {

/// Flops for each element of an op's result.
struct ElementFlops {
  FlopKind kind;
  int64_t count = 0;
};

/// Returns nothing if `op` is not plain arithmetic.
std::optional<ElementFlops> getElementFlops(Tracer &tracer, Operation *op);

/// The flops of the function `name` of C's maths library, on `type`.
std::optional<ElementFlops> getLibmFlops(StringRef name, Type type);

/// Binds the result of arithmetic on scalar integers, where that can be done.
void evaluateInteger(Tracer &tracer, Operation *op);

/// What the evaluator keeps of a scalar constant.
Known getConstantValue(Attribute value);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_MODELS_ARITHMETIC_H
