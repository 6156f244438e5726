//===- Summation.h - Sums over loop nests ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_SYMBOLIC_SUMMATION_H
#define PERF_SYMBOLIC_SUMMATION_H

#include "perf/Symbolic/Expr.h"
#include "llvm/ADT/ArrayRef.h"

namespace mlir::perf {

/// `variable` runs from zero to `trips - 1`. The trips are never negative, and
/// may depend on the variables of outer loops.
struct Loop {
  Expr variable;
  Expr trips;

  static Loop create(const Expr &trips) {
    return {Expr::createLoopVariable(trips), trips};
  }
};

/// The iterations of a loop nest, outermost loop first, for which `guard` is 1.
struct Domain {
  SmallVector<Loop, 0> loops;
  Expr guard = 1;
};

/// Limits the steps of a computation that has no closed form.
class Budget {
public:
  /// Steps are also taken from `parent`, if there is one.
  explicit Budget(int64_t steps, Budget *parent = nullptr)
      : steps(steps), parent(parent) {}

  bool canAfford(int64_t cost) const {
    return cost <= steps && (!parent || parent->canAfford(cost));
  }

  /// Takes `cost` steps, or none if there are too few.
  bool spend(int64_t cost) {
    if (!canAfford(cost))
      return false;
    for (Budget *budget = this; budget; budget = budget->parent)
      budget->steps -= cost;
    return true;
  }

private:
  int64_t steps;
  Budget *parent;
};

/// The exact sum of `summand` over `domain`: in closed form where there is one,
/// else by enumeration. Returns nothing if the budget does not suffice.
std::optional<Expr> sumOver(const Expr &summand, const Domain &domain,
                            Budget &budget);

} // namespace mlir::perf

#endif // PERF_SYMBOLIC_SUMMATION_H
