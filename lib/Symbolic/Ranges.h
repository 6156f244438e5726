//===- Ranges.h - Interval arithmetic on formulas -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_SYMBOLIC_RANGES_H
#define PERF_LIB_SYMBOLIC_RANGES_H

#include "perf/Symbolic/Expr.h"

namespace mlir::perf {

long double toReal(const llvm::DynamicAPInt &value);

/// The range of an atom other than a symbol, from its operands.
Interval computeRange(const Atom &atom);

} // namespace mlir::perf

#endif // PERF_LIB_SYMBOLIC_RANGES_H
