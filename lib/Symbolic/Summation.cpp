//===- Summation.cpp - Sums over loop nests -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Symbolic/Summation.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>
#include <numeric>

using namespace mlir;
using namespace mlir::perf;

/// What one node of a formula costs to rebuild, in steps of enumeration.
static constexpr int64_t stepsPerNode = 4;
static constexpr uint64_t maxFormulaSize = 1 << 14;
static constexpr size_t maxDegree = 48;
/// Each min, max or division is a level of recursion, and the budget alone
/// allows more of those than the stack does.
static constexpr int maxSplitDepth = 128;

static bool spendOn(const Expr &expr, Budget &budget) {
  return expr.getSize() <= maxFormulaSize &&
         budget.spend(stepsPerNode * static_cast<int64_t>(expr.getSize()));
}

/// The sum of `coefficients[k] * t^k` over t in [0, end).
static Expr sumPowers(ArrayRef<Expr> coefficients, const Expr &end) {
  // end^(k+1) is the sum over j <= k of C(k+1, j) * (the sum of t^j).
  SmallVector<Expr> powerSums;
  Expr power = 1, total;
  for (int64_t k = 0; k < std::ssize(coefficients); ++k) {
    power *= end;
    Expr rest = power;
    int64_t binomial = 1;
    for (int64_t j = 0; j < k; ++j) {
      rest += powerSums[j] * -binomial;
      binomial = binomial * (k + 1 - j) / (j + 1);
    }
    powerSums.push_back(rest.divideExactly(k + 1));
    total += coefficients[k] * powerSums.back();
  }
  return total;
}

static std::optional<Expr> sumRange(const Expr &summand, const Expr &variable,
                                    const Expr &begin, const Expr &end,
                                    Budget &budget, int depth);

/// Partial tiles, min(c, n - c * t), add up to n. Splitting the range finds the
/// same value, but not in a form that a person can read.
static std::optional<Expr> sumTiles(const Expr &summand, const Expr &tile,
                                    const Expr &variable, const Expr &end) {
  const Atom &atom = *tile.getAtom();
  bool isLeftSize = !atom.lhs.contains(variable);
  const Expr &size = isLeftSize ? atom.lhs : atom.rhs;
  auto rest = (isLeftSize ? atom.rhs : atom.lhs).matchLinear(variable);
  SmallVector<Expr, 2> parts = summand.getCoefficients(tile);
  if (atom.kind != Atom::Kind::Min || !rest || !(rest->first == -size) ||
      parts.size() != 2 || parts[0].contains(variable) ||
      parts[1].contains(variable) || !(end == ceilDiv(rest->second, size)))
    return std::nullopt;
  return parts[0] * end + parts[1] * rest->second;
}

/// Removes a min, max or step by splitting the range where it changes sides.
static std::optional<Expr> sumBySide(const Expr &summand, const Expr &kink,
                                     const Expr &variable, const Expr &begin,
                                     const Expr &end, Budget &budget,
                                     int depth) {
  const Atom &atom = *kink.getAtom();
  auto line = (atom.lhs - atom.rhs).matchLinear(variable);
  if (!line)
    return std::nullopt;
  auto [slope, offset] = *line;
  // The atom's values where lhs < rhs, and where lhs >= rhs.
  std::pair<Expr, Expr> sides{0, 1};
  if (atom.kind == Atom::Kind::Min)
    sides = {atom.lhs, atom.rhs};
  else if (atom.kind == Atom::Kind::Max)
    sides = {atom.rhs, atom.lhs};

  Expr boundary;
  if (slope.isZero()) {
    // Both sides move together, so the variable comes out of the atom.
    Expr value = atom.rhs + (atom.kind == Atom::Kind::Min ? min(offset, 0)
                                                          : max(offset, 0));
    return sumRange(summand.replace(kink, value), variable, begin, end, budget,
                    depth);
  }
  if (slope.getRange().min >= 1) {
    boundary = ceilDiv(-offset, slope);
  } else if (slope.getRange().max <= -1) {
    boundary = floorDiv(offset, -slope) + 1;
    std::swap(sides.first, sides.second);
  } else {
    return std::nullopt;
  }
  boundary = min(max(boundary, begin), end);
  auto before = sumRange(summand.replace(kink, sides.first), variable, begin,
                         boundary, budget, depth);
  if (!before)
    return std::nullopt;
  auto after = sumRange(summand.replace(kink, sides.second), variable, boundary,
                        end, budget, depth);
  return after ? std::optional(*before + *after) : std::nullopt;
}

/// Removes a division by summing each residue of its period apart.
static std::optional<Expr> sumByResidue(const Expr &summand, const Atom &atom,
                                        const Expr &variable, const Expr &begin,
                                        const Expr &end, Budget &budget,
                                        int depth) {
  auto line = atom.lhs.matchLinear(variable);
  int64_t divisor = atom.rhs.getConstant().value_or(0);
  if (!line || divisor <= 0)
    return std::nullopt;
  int64_t slope = line->first.getConstant().value_or(1);
  int64_t period = divisor / std::gcd(divisor, slope % divisor);
  if (period == 1 || period > 4096)
    return std::nullopt;
  Expr total;
  for (int64_t residue = 0; residue < period; ++residue) {
    Loop round = Loop::create(ceilDiv(end - begin - residue, period));
    if (round.trips.isZero())
      break;
    Expr point = begin + round.variable * period + residue;
    auto part = sumRange(summand.replace(variable, point), round.variable, 0,
                         round.trips, budget, depth);
    if (!part || !spendOn(total += *part, budget))
      return std::nullopt;
  }
  return total;
}

/// The closed form of a sum over [begin, end), where begin <= end.
static std::optional<Expr> sumRange(const Expr &summand, const Expr &variable,
                                    const Expr &begin, const Expr &end,
                                    Budget &budget, int depth) {
  if (begin == end || !summand.contains(variable))
    return summand * (end - begin);
  if (++depth > maxSplitDepth || !spendOn(summand, budget) ||
      !spendOn(end - begin, budget))
    return std::nullopt;

  std::optional<Expr> innermost;
  summand.walk([&](const Expr &atom) {
    if (!innermost && !(atom == variable) && atom.contains(variable))
      innermost = atom;
  });
  if (!innermost) {
    SmallVector<Expr, 2> coefficients = summand.getCoefficients(variable);
    // A power of a sum of n terms has about n^degree terms.
    long double numTerms =
        std::pow(static_cast<long double>(coefficients.size()),
                 static_cast<long double>(end.getSymbols().size() +
                                          begin.getSymbols().size()));
    if (coefficients.size() > maxDegree || numTerms > maxFormulaSize)
      return std::nullopt;
    return sumPowers(coefficients, end) - sumPowers(coefficients, begin);
  }
  if (innermost->getAtom()->kind == Atom::Kind::FloorDiv)
    return sumByResidue(summand, *innermost->getAtom(), variable, begin, end,
                        budget, depth);
  if (begin.isZero())
    if (std::optional<Expr> sum = sumTiles(summand, *innermost, variable, end))
      return sum;
  return sumBySide(summand, *innermost, variable, begin, end, budget, depth);
}

static std::optional<Expr> sumLoops(Expr summand, ArrayRef<Loop> loops,
                                    Budget &budget) {
  for (; !loops.empty(); loops = loops.drop_back()) {
    Budget attempt(1 << 18, &budget);
    std::optional<Expr> sum =
        sumRange(summand, loops.back().variable, 0, loops.back().trips, attempt,
                 /*depth=*/0);
    if (!sum)
      break;
    summand = *sum;
  }
  if (loops.empty())
    return summand;

  // Enumerating the outermost loop that matters makes the others simpler.
  auto matters = [&](const Loop &loop) {
    return summand.contains(loop.variable) ||
           llvm::any_of(loops, [&](const Loop &inner) {
             return inner.trips.contains(loop.variable);
           });
  };
  const Loop *chosen = llvm::find_if(loops, matters);
  std::optional<int64_t> trips = chosen->trips.getConstant();
  if (!trips || !budget.canAfford(*trips))
    return std::nullopt;
  Expr total;
  for (int64_t trip = 0; trip < *trips; ++trip) {
    SmallVector<Loop> inner;
    for (const Loop &loop : ArrayRef(chosen + 1, loops.end()))
      inner.push_back(
          {loop.variable, loop.trips.replace(chosen->variable, trip)});
    if (!spendOn(summand, budget))
      return std::nullopt;
    auto part =
        sumLoops(summand.replace(chosen->variable, trip), inner, budget);
    if (!part || !spendOn(total += *part, budget))
      return std::nullopt;
  }
  for (const Loop &loop : ArrayRef(loops.begin(), chosen))
    total *= loop.trips;
  return total;
}

std::optional<Expr> perf::sumOver(const Expr &summand, const Domain &domain,
                                  Budget &budget) {
  return sumLoops(summand * domain.guard, domain.loops, budget);
}
