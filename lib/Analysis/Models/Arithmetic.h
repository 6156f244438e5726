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

/// Looks through the casts that leave a factor's values as they are.
Value getNarrowSource(Value value, bool *isUnsigned = nullptr);

/// The narrowest type that `factor` is known to fit. `array` is the one that
/// its narrow source is from, if any.
ElementType getFactorType(Value factor, const Buffer *array);

/// Notes that `result` holds the values of `source`, cast as `element` is, so
/// that a later product can use the narrower type.
void noteWidening(Buffer &result, Value element, const Buffer &source);

/// Binds the result of arithmetic on scalar integers, where that can be done.
void evaluateInteger(Tracer &tracer, Operation *op);

/// What the evaluator keeps of a scalar constant.
Known getConstantValue(Attribute value);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_MODELS_ARITHMETIC_H
