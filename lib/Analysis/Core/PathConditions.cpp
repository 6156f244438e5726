//===- PathConditions.cpp - Keeping the conditions of paths short ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/PathConditions.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf;

Expr perf::rejoin(Expr condition) {
  SmallVector<Expr> steps;
  condition.walk([&](const Expr &atom) {
    if (atom.getAtom()->kind == Atom::Kind::Step &&
        !llvm::is_contained(steps, atom))
      steps.push_back(atom);
  });
  for (const Expr &step : llvm::reverse(steps)) {
    Expr opposite = logicalNot(step);
    if (!opposite.getAtom())
      continue;
    Expr ifSet = condition.replace(step, 1).replace(opposite, 0);
    if (ifSet == condition.replace(step, 0).replace(opposite, 1))
      condition = ifSet;
  }
  return condition;
}

/// Whether `holds` is true of two of `factors` that are steps, of which the
/// first is `factor`.
static bool
relatesToAnother(const Polynomial::AtomRef &factor,
                 ArrayRef<Polynomial::AtomRef> factors,
                 function_ref<bool(const Expr &, const Expr &)> holds) {
  return factor->kind == Atom::Kind::Step &&
         llvm::any_of(factors, [&](const Polynomial::AtomRef &other) {
           return other->kind == Atom::Kind::Step &&
                  holds(factor->lhs, other->lhs);
         });
}

Expr perf::conjoin(const Expr &lhs, const Expr &rhs) {
  // The guards of loops are shorter, and must stay as they are written.
  constexpr uint64_t longSize = 64;
  // Multiplied out, conditions on unrelated values would double with each one.
  constexpr size_t mostTerms = 4096;
  auto countTerms = [](const Expr &condition) -> size_t {
    const Polynomial *sum = condition.getPolynomial();
    return sum ? sum->terms.size() : 0;
  };
  if (countTerms(lhs) * countTerms(rhs) > mostTerms)
    return isAtLeast(lhs + rhs, 2);
  Expr both = lhs * rhs;
  if (both.getSize() < longSize)
    return both;
  auto isWeaker = [](const Expr &first, const Expr &other) {
    return (first - other).getConstant().value_or(0) > 0;
  };
  auto contradicts = [](const Expr &first, const Expr &other) {
    return (first + other).getConstant().value_or(0) < 0;
  };
  Polynomial result = Polynomial::from(both);
  for (Polynomial::Term &term : result.terms) {
    SmallVector<Polynomial::AtomRef, 2> all = term.factors;
    llvm::erase_if(term.factors, [&](const Polynomial::AtomRef &factor) {
      if (relatesToAnother(factor, all, contradicts))
        term.numerator = 0;
      return relatesToAnother(factor, all, isWeaker);
    });
  }
  return std::move(result).normalize();
}
