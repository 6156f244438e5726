//===- Induction.h - Counters, and the trips of a loop --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_INDUCTION_H
#define PERF_LIB_ANALYSIS_INDUCTION_H

#include "Tracer.h"

namespace mlir::perf {

/// What a branch along `edge` passes for `argument`, or null if that is
/// unknown.
Value getPassedValue(BlockOperand &edge, BlockArgument argument);

/// Returns the value in trip `variable` of a loop-carried scalar that starts as
/// `initial` and goes from `carried` to `next`, if that has a closed form.
/// `isInside` tells the loop's own values, and `getSource` may see through
/// those that only pass another on.
Known getInductionValue(Tracer &tracer, const Known &initial, Value carried,
                        Value next, const Expr &variable,
                        function_ref<bool(Value)> isInside,
                        function_ref<Value(Value)> getSource = nullptr);

/// The first value of `variable`, from zero, at which `exits` holds.
std::optional<Expr> findExitTrip(const Expr &exits, const Expr &variable);

/// Enters a loop whose trips are found from its body, and returns its nest.
Nest &enterOpenLoop(Tracer &tracer, Operation *op);

/// Gives the trips of such a loop. They stay unknown if `lastTrip` is absent.
void closeLoop(Nest &nest, const std::optional<Expr> &lastTrip);

/// What `known` is once `variable` has stopped at `lastTrip`.
Known getValueAfterLoop(const Known &known, const Expr &variable,
                        const std::optional<Expr> &lastTrip);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_INDUCTION_H
