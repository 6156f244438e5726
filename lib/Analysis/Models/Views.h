//===- Views.h - Slices and reshapes --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_MODELS_VIEWS_H
#define PERF_LIB_ANALYSIS_MODELS_VIEWS_H

#include "Tracer.h"

namespace mlir::perf {

/// A rectangular part of `source`. Dimensions in `isDropped` have size one and
/// are left out of the result.
View getSlice(Tracer &tracer, const View &source, Shape offsets, Shape sizes,
              Shape strides, const llvm::SmallBitVector &isDropped);

/// `source` with its elements, in row-major order, in another shape.
View getReshape(Tracer &tracer, const View &source, Shape sizes);

/// Whether two views reach the same positions of their buffers.
bool isSameWindow(const View &lhs, const View &rhs);

/// The integers in a small constant tensor or `tensor.from_elements`.
std::optional<Shape> getIntegerElements(Tracer &tracer, Value tensor);

/// An integer, or the one in a tensor of rank zero if that is known.
std::optional<Expr> getScalar(Tracer &tracer, Value value);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_MODELS_VIEWS_H
