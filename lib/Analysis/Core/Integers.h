//===- Integers.h - Integer arithmetic as formulas ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_CORE_INTEGERS_H
#define PERF_LIB_ANALYSIS_CORE_INTEGERS_H

#include "Core/Tracer.h"
#include "mlir/IR/AffineMap.h"

namespace mlir::perf {

/// Applies `map` to its dimensions and symbols, in that order.
Shape applyMap(AffineMap map, ArrayRef<Expr> operands);

/// The result of a scalar integer op, which is known by its mnemonic in any
/// dialect, or nothing if a formula cannot express it. Values do not wrap.
std::optional<Expr> applyIntegerOp(Operation *op, ArrayRef<Expr> operands);

/// The quotient, rounded toward zero.
Expr divideSigned(const Expr &lhs, const Expr &rhs);

/// Binds the result of arithmetic on scalar integers, where that can be done.
void evaluateInteger(Tracer &tracer, Operation *op);

/// What the evaluator keeps of a scalar constant.
Known getConstantValue(Attribute value);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_CORE_INTEGERS_H
