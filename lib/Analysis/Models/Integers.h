//===- Integers.h - Integer arithmetic as formulas ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_MODELS_INTEGERS_H
#define PERF_LIB_ANALYSIS_MODELS_INTEGERS_H

#include "Tracer.h"
#include "mlir/IR/AffineMap.h"

namespace mlir::perf {

/// Applies `map` to its dimensions and symbols, in that order.
Shape applyMap(AffineMap map, ArrayRef<Expr> operands);

/// The result of the scalar integer op `name` of the arith, index or LLVM
/// dialect, or nothing if a formula cannot express it. Values do not wrap.
std::optional<Expr> applyIntegerOp(Operation *op, ArrayRef<Expr> operands);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_MODELS_INTEGERS_H
