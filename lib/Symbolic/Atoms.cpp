//===- Atoms.cpp - Simplifying constructors of atoms ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Symbolic/Expr.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf;
using llvm::DynamicAPInt;

/// Divides by a divisor of one term, if that divides every term.
static std::optional<Expr> divideTerms(const Expr &lhs, const Expr &rhs) {
  Polynomial quotient = Polynomial::from(lhs), divisor = Polynomial::from(rhs);
  if (divisor.terms.size() != 1 || divisor.denominator != 1 ||
      quotient.denominator != 1)
    return std::nullopt;
  const Polynomial::Term &only = divisor.terms.front();
  for (Polynomial::Term &term : quotient.terms) {
    if (term.numerator % only.numerator != 0)
      return std::nullopt;
    term.numerator /= only.numerator;
    for (const Polynomial::AtomRef &factor : only.factors) {
      auto *found = llvm::find(term.factors, factor);
      if (found == term.factors.end())
        return std::nullopt;
      term.factors.erase(found);
    }
  }
  return std::move(quotient).normalize();
}

Expr perf::floorDiv(const Expr &lhs, const Expr &rhs) {
  if (lhs.isZero() || rhs.isOne())
    return lhs;
  if (rhs.isZero())
    return 0;
  int64_t divisor = rhs.getConstant().value_or(0);
  if (divisor < 0)
    return floorDiv(-lhs, -rhs);
  if (std::optional<int64_t> value = lhs.getConstant(); value && divisor)
    return llvm::divideFloorSigned(*value, divisor);
  if (lhs == rhs)
    return 1;
  if (std::optional<Expr> quotient = divideTerms(lhs, rhs))
    return *quotient;

  // Whole multiples of a constant divisor leave the atom.
  Polynomial whole, rest = Polynomial::from(lhs);
  if (divisor && rest.denominator == 1) {
    DynamicAPInt common(divisor);
    for (Polynomial::Term &term : rest.terms) {
      if (term.factors.empty() || term.numerator % divisor == 0) {
        DynamicAPInt quotient =
            llvm::floorDiv(term.numerator, DynamicAPInt(divisor));
        whole.terms.push_back({quotient, term.factors});
        term.numerator -= quotient * divisor;
      }
      if (!term.factors.empty())
        common = gcd(common, abs(term.numerator));
    }
    // floor((g * x + c) / (g * d)) is floor((x + floor(c / g)) / d).
    for (Polynomial::Term &term : rest.terms)
      term.numerator /= common;
    divisor /= static_cast<int64_t>(common);
  }
  Expr result = std::move(whole).normalize();
  Expr remainder = std::move(rest).normalize();
  Expr reduced = divisor ? divisor : rhs;
  if (remainder.isZero() || (isProvablyAtLeast(remainder, 0) &&
                             isProvablyAtLeast(reduced - 1, remainder)))
    return result;
  return result + Polynomial::getExpr(Atom::Kind::FloorDiv, remainder, reduced);
}

Expr perf::ceilDiv(const Expr &lhs, const Expr &rhs) {
  if (rhs.getConstant().value_or(0) > 0)
    return floorDiv(lhs + rhs - 1, rhs);
  return -floorDiv(-lhs, rhs);
}

Expr perf::mod(const Expr &lhs, const Expr &rhs) {
  return lhs - rhs * floorDiv(lhs, rhs);
}

static Expr getExtreme(Atom::Kind kind, const Expr &lhs, const Expr &rhs) {
  bool isMax = kind == Atom::Kind::Max;
  if (!lhs.getPolynomial() && !rhs.getPolynomial())
    return (lhs.getConstant() > rhs.getConstant()) == isMax ? lhs : rhs;
  if (isProvablyAtLeast(lhs, rhs))
    return isMax ? lhs : rhs;
  if (isProvablyAtLeast(rhs, lhs))
    return isMax ? rhs : lhs;
  return Expr::compare(lhs, rhs) < 0 ? Polynomial::getExpr(kind, lhs, rhs)
                                     : Polynomial::getExpr(kind, rhs, lhs);
}

Expr perf::min(const Expr &lhs, const Expr &rhs) {
  return getExtreme(Atom::Kind::Min, lhs, rhs);
}

Expr perf::max(const Expr &lhs, const Expr &rhs) {
  return getExtreme(Atom::Kind::Max, lhs, rhs);
}

Expr perf::isAtLeast(const Expr &lhs, const Expr &rhs) {
  Expr difference = lhs - rhs;
  if (!difference.hasSymbols())
    return difference.getRange().min >= 0;
  if (isProvablyAtLeast(difference, 0))
    return 1;
  if (isProvablyAtLeast(-1, difference))
    return 0;
  return Polynomial::getExpr(Atom::Kind::Step, difference);
}

Expr perf::isEqual(const Expr &lhs, const Expr &rhs) {
  return isAtLeast(lhs, rhs) * isAtLeast(rhs, lhs);
}

/// The operand of `condition`, if that is a single step.
static const Expr *getStepOperand(const Expr &condition) {
  const Atom *atom = condition.getAtom();
  return atom && atom->kind == Atom::Kind::Step ? &atom->lhs : nullptr;
}

Expr perf::logicalNot(const Expr &condition) {
  const Expr *operand = getStepOperand(condition);
  return operand ? isAtLeast(-1, *operand) : 1 - condition;
}

Expr perf::select(const Expr &condition, const Expr &ifTrue,
                  const Expr &ifFalse) {
  Expr difference = ifTrue - ifFalse;
  if (const Expr *operand = getStepOperand(condition)) {
    if (*operand == difference || *operand == difference - 1)
      return max(ifTrue, ifFalse);
    if (*operand == -difference || *operand == -difference - 1)
      return min(ifTrue, ifFalse);
    // A dynamic broadcast reads index 0 if its loop has one trip, as it would.
    const Atom *index = ifFalse.getAtom();
    if (ifTrue.isZero() && index && index->upperBound == -*operand)
      return ifFalse;
  }
  return ifFalse + condition * difference;
}
