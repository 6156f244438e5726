//===- SetSimplifier.cpp - Undoing tiling in an element set ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SetSimplifier.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf;

bool perf::dependsOn(const Expr &expr, const Expr &variable) {
  if (expr.contains(variable))
    return true;
  return expr.hasSymbol(SymbolKind::Opaque) &&
         llvm::any_of(expr.getSymbols(), [&](const Expr &symbol) {
           return llvm::is_contained(symbol.getAtom()->inputs, variable);
         });
}

static Expr createUnboundedVariable() {
  return Expr::createSymbol(SymbolKind::Loop, "", {0, Interval::infinity});
}

namespace {
/// An element set as non-negative variables under constraints `c >= 0`. The
/// variables carry no bounds of their own, so that no rewrite leans on a bound
/// that another has removed.
class ConstrainedSet {
public:
  explicit ConstrainedSet(const ElementSet &set);

  bool dropRevisits();
  bool mergeTiles();
  bool splitDivided();
  ElementSet getElementSet();

private:
  void addConstraint(const Expr &constraint);
  void substitute(const Expr &variable, const Expr &value);
  bool hasVariables(const Expr &expr, const Expr *ignored = nullptr) const;
  bool isUsedOpaquely(const Expr &variable) const;
  SmallVector<Expr> getExtents(const Expr &variable) const;
  bool merge(const Expr &outer, const Expr &inner, const Expr &tileSize);

  SmallVector<Expr> variables;
  SmallVector<Expr> constraints;
  Shape indices;
  /// What is left of the guard, when that is no conjunction.
  Expr guard = 1;
};
} // namespace

ConstrainedSet::ConstrainedSet(const ElementSet &set) {
  SmallVector<std::pair<Expr, Expr>> renamed;
  auto rename = [&](const Expr &expr) {
    Expr result = expr;
    for (const auto &[from, to] : renamed)
      result = result.replace(from, to);
    return result;
  };
  for (const Loop &loop : set.domain.loops) {
    // An opaque index names its inputs, which must therefore stay as they are.
    bool isInput = llvm::any_of(set.indices, [&](const Expr &index) {
      return llvm::any_of(index.getSymbols(), [&](const Expr &symbol) {
        return llvm::is_contained(symbol.getAtom()->inputs, loop.variable);
      });
    });
    variables.push_back(isInput ? loop.variable : createUnboundedVariable());
    if (!isInput)
      renamed.emplace_back(loop.variable, variables.back());
  }
  for (auto [loop, variable] : llvm::zip_equal(set.domain.loops, variables))
    addConstraint(rename(loop.trips) - 1 - variable);
  indices = llvm::map_to_vector<4>(set.indices, rename);

  guard = rename(set.domain.guard);
  const Polynomial *terms = guard.getPolynomial();
  auto isStep = [](const auto &atom) { return atom->kind == Atom::Kind::Step; };
  if (terms && terms->terms.size() == 1 &&
      llvm::all_of(terms->terms.front().factors, isStep)) {
    for (const Polynomial::AtomRef &step : terms->terms.front().factors)
      addConstraint(step->lhs);
    guard = 1;
  }
}

bool ConstrainedSet::hasVariables(const Expr &expr, const Expr *ignored) const {
  return llvm::any_of(variables, [&](const Expr &variable) {
    return !(ignored && variable == *ignored) && expr.contains(variable);
  });
}

/// Adds `constraint`, as several linear ones where that is the same.
void ConstrainedSet::addConstraint(const Expr &constraint) {
  const Polynomial *polynomial = constraint.getPolynomial();
  if (!hasVariables(constraint) && isProvablyAtLeast(constraint, 0))
    return;
  for (size_t i = 0; polynomial && i < polynomial->terms.size(); ++i) {
    const auto &[numerator, factors] = polynomial->terms[i];
    if (factors.size() != 1 || polynomial->denominator != 1)
      continue;
    Expr factor = Polynomial::getExpr(factors.front());
    const Atom &atom = *factors.front();
    SmallVector<Expr, 2> parts = constraint.getCoefficients(factor);
    if (parts.size() != 2 || !parts[1].getConstant() || !hasVariables(factor))
      continue;
    auto with = [&](const Expr &value) { return parts[0] + parts[1] * value; };
    bool isRising = numerator > 0;
    if (atom.kind == (isRising ? Atom::Kind::Min : Atom::Kind::Max)) {
      addConstraint(with(atom.lhs));
      return addConstraint(with(atom.rhs));
    }
    if (atom.kind == Atom::Kind::Max && isProvablyAtLeast(-1, with(atom.lhs)))
      return addConstraint(with(atom.rhs));
    if (atom.kind == Atom::Kind::FloorDiv && parts[1].isOne() &&
        atom.rhs.getRange().min >= 1)
      return addConstraint(atom.lhs + atom.rhs * parts[0]);
  }
  if (!llvm::is_contained(constraints, constraint))
    constraints.push_back(constraint);
}

void ConstrainedSet::substitute(const Expr &variable, const Expr &value) {
  for (Expr &index : indices)
    index = index.replace(variable, value);
  guard = guard.replace(variable, value);
  for (const Expr &constraint : std::exchange(constraints, {}))
    addConstraint(constraint.replace(variable, value));
}

bool ConstrainedSet::isUsedOpaquely(const Expr &variable) const {
  return guard.contains(variable) || variable.getAtom()->upperBound;
}

/// The values that `variable` stays below, whatever the other variables are.
SmallVector<Expr> ConstrainedSet::getExtents(const Expr &variable) const {
  SmallVector<Expr> extents;
  for (const Expr &constraint : constraints)
    if (auto line = constraint.matchLinear(variable);
        line && line->first.getConstant().value_or(0) < 0 &&
        !hasVariables(line->second))
      extents.push_back(floorDiv(line->second, -line->first) + 1);
  return extents;
}

/// Fixes a variable that no index uses at its least constraining value.
bool ConstrainedSet::dropRevisits() {
  for (Expr variable : llvm::reverse(variables)) {
    auto uses = [&](const Expr &expr) { return dependsOn(expr, variable); };
    if (llvm::any_of(indices, uses) || guard.contains(variable))
      continue;
    std::optional<Expr> largest;
    bool hasLowerBound = false, isLinear = true;
    for (const Expr &constraint : constraints) {
      auto line = constraint.matchLinear(variable);
      Interval slope = line ? line->first.getRange() : Interval();
      isLinear &= slope.min >= 0 || slope.max <= -1;
      hasLowerBound |= slope.max > 0;
      if (line && slope.max <= -1) {
        Expr bound = floorDiv(line->second, -line->first);
        largest = largest ? min(*largest, bound) : bound;
      }
    }
    if (!isLinear || !largest)
      continue;
    if (hasLowerBound)
      addConstraint(*largest);
    substitute(variable, hasLowerBound ? *largest : 0);
    llvm::erase(variables, variable);
    return true;
  }
  return false;
}

/// Replaces `tileSize * outer + inner` by one variable, if they occur in no
/// other way. `inner` is known to stay below `tileSize`.
bool ConstrainedSet::merge(const Expr &outer, const Expr &inner,
                           const Expr &tileSize) {
  // The merged variable takes the place of `inner`.
  auto rewrite = [&](const Expr &expr) -> std::optional<Expr> {
    Expr result = expr.replace(inner, inner - tileSize * outer);
    return result.contains(outer) ? std::nullopt : std::optional(result);
  };
  Shape newIndices;
  for (const Expr &index : indices) {
    std::optional<Expr> merged = rewrite(index);
    if (!merged)
      return false;
    newIndices.push_back(*merged);
  }
  SmallVector<Expr> newConstraints;
  for (const Expr &constraint : constraints) {
    if (!hasVariables(constraint, &inner) && constraint.contains(inner) &&
        isProvablyAtLeast(constraint.replace(inner, tileSize - 1), 0) &&
        isProvablyAtLeast(constraint.replace(inner, 0), 0))
      continue;
    if (std::optional<Expr> merged = rewrite(constraint)) {
      newConstraints.push_back(*merged);
      continue;
    }
    // A bound on the tile's number is a bound on its last or first point.
    auto line = constraint.matchLinear(outer);
    int64_t slope = line ? line->first.getConstant().value_or(0) : 0;
    if (slope == 0 || constraint.contains(inner))
      return false;
    newConstraints.push_back(
        slope < 0 ? (floorDiv(line->second, -slope) + 1) * tileSize - 1 - inner
                  : inner - ceilDiv(-line->second, slope) * tileSize);
  }
  indices = newIndices;
  llvm::erase(variables, outer);
  constraints.clear();
  for (const Expr &constraint : newConstraints)
    addConstraint(constraint);
  return true;
}

bool ConstrainedSet::mergeTiles() {
  for (Expr inner : llvm::reverse(variables)) {
    if (isUsedOpaquely(inner))
      continue;
    const Expr *index = llvm::find_if(
        indices, [&](const Expr &expr) { return expr.contains(inner); });
    if (index == indices.end())
      continue;
    for (const Expr &tileSize : getExtents(inner)) {
      if (tileSize.getRange().min < 1)
        continue;
      // A merge erases from the list, so it is given a copy.
      for (const Expr &outer : variables)
        if (!(outer == inner) && index->contains(outer) &&
            !isUsedOpaquely(outer) && merge(Expr(outer), inner, tileSize))
          return true;
    }
  }
  return false;
}

/// Writes a variable under a constant division as quotient and remainder,
/// which is how a collapsed dimension comes apart again.
bool ConstrainedSet::splitDivided() {
  std::optional<Expr> division;
  for (const Expr &index : indices) {
    index.walk([&](const Expr &factor) {
      const Atom &atom = *factor.getAtom();
      if (atom.kind == Atom::Kind::FloorDiv && !hasVariables(atom.rhs) &&
          atom.rhs.getRange().min >= 1 &&
          llvm::is_contained(variables, atom.lhs) && !isUsedOpaquely(atom.lhs))
        division = factor;
    });
  }
  if (!division)
    return false;
  const Expr &variable = division->getAtom()->lhs;
  const Expr &divisor = division->getAtom()->rhs;
  Expr quotient = createUnboundedVariable();
  Expr remainder = createUnboundedVariable();
  Expr *position = llvm::find(variables, variable);
  *position = remainder;
  variables.insert(position, quotient);

  for (Expr &index : indices)
    index = index.replace(*division, quotient);
  for (Expr &constraint : constraints) {
    constraint = constraint.replace(*division, quotient);
    // A bound of whole rows is a bound on the quotient.
    Expr extent = constraint + variable + 1;
    if (!hasVariables(extent) && mod(extent, divisor).isZero())
      constraint = floorDiv(extent, divisor) - 1 - quotient;
  }
  constraints.push_back(divisor - 1 - remainder);
  substitute(variable, quotient * divisor + remainder);
  return true;
}

/// Turns each constraint into a bound of the innermost variable in it.
ElementSet ConstrainedSet::getElementSet() {
  ElementSet result;
  for (auto [position, variable] : llvm::enumerate(variables)) {
    ArrayRef<Expr> inner = ArrayRef(variables).drop_front(position + 1);
    Expr begin = 0;
    std::optional<Expr> end;
    llvm::erase_if(constraints, [&](const Expr &constraint) {
      auto line = constraint.matchLinear(variable);
      if (!line || llvm::any_of(inner, [&](const Expr &other) {
            return constraint.contains(other);
          }))
        return false;
      Interval slope = line->first.getRange();
      if (slope.min >= 1) {
        begin = max(begin, ceilDiv(-line->second, line->first));
      } else if (slope.max <= -1) {
        Expr bound = floorDiv(line->second, -line->first) + 1;
        end = end ? min(*end, bound) : bound;
      }
      return slope.min >= 1 || slope.max <= -1;
    });
    // Merging can leave a variable that only inner constraints bound.
    if (!end)
      return {{{}, 0}, {}};
    Loop loop{variable, max(*end - begin, 0)};
    if (!variable.getAtom()->upperBound)
      loop.variable = Expr::createLoopVariable(loop.trips);
    for (Expr &expr : llvm::concat<Expr>(indices, constraints))
      expr = expr.replace(variable, begin + loop.variable);
    guard = guard.replace(variable, begin + loop.variable);
    result.domain.loops.push_back(loop);
  }
  result.indices = indices;
  result.domain.guard = guard;
  for (const Expr &constraint : constraints)
    result.domain.guard *= isAtLeast(constraint, 0);
  return result;
}

ElementSet perf::simplify(const ElementSet &set) {
  ConstrainedSet constrained(set);
  constexpr int maxRewrites = 256;
  for (int i = 0; i < maxRewrites; ++i)
    if (!constrained.dropRevisits() && !constrained.mergeTiles() &&
        !constrained.splitDivided())
      break;
  ElementSet result = constrained.getElementSet();
  return result.indices.size() == set.indices.size() ? result : set;
}
