//===- Induction.cpp - The values of counters -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Induction.h"

#include "Core/Lookahead.h"
#include "Core/Types.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::perf;

/// Solves `i += min(tile, end - i)`, and the like for a counter that falls.
static std::optional<Expr> solveClampedStep(const Expr &initial,
                                            const Expr &current,
                                            const Expr &step,
                                            const Expr &variable) {
  for (int64_t sign : {1, -1}) {
    Expr size = step * sign;
    const Atom *atom = size.getAtom();
    if (!atom || atom->kind != Atom::Kind::Min || size.contains(variable))
      continue;
    for (const auto &[tile, rest] :
         {std::pair(atom->lhs, atom->rhs), std::pair(atom->rhs, atom->lhs)}) {
      if (tile.contains(current) || tile.getRange().min < 0 ||
          (rest + current * sign).contains(current))
        continue;
      Expr distance = rest.replace(current, initial);
      if (distance.getRange().max >= 0)
        return initial + min(tile * variable, distance) * sign;
    }
  }
  return std::nullopt;
}

/// Lists the values of a counter of `numBits` that soon comes to rest, as one
/// that is halved does. One that is doubled is followed until it would wrap.
static std::optional<Expr> tabulate(const Expr &initial, const Expr &current,
                                    const Expr &next, const Expr &variable,
                                    unsigned numBits) {
  if (!initial.getConstant())
    return std::nullopt;
  auto line = next.matchLinear(current);
  bool doubles = line && line->second.isZero() &&
                 llvm::isPowerOf2_64(line->first.getConstant().value_or(0));
  Expr table = initial, value = initial;
  for (int64_t trip = 1; trip <= numBits + 1; ++trip) {
    Expr following = next.replace(current, value);
    std::optional<int64_t> number = following.getConstant();
    if (following == value)
      return table;
    if (!number || !llvm::isIntN(numBits, *number))
      return doubles ? std::optional(table) : std::nullopt;
    table += isAtLeast(variable, trip) * (following - value);
    value = following;
  }
  return std::nullopt;
}

/// The value in trip `variable` of what starts as `initial`, and becomes `next`
/// at the end of a trip in which it is `current`.
static std::optional<Expr>
solveRecurrence(const Expr &initial, const Expr &current, const Expr &next,
                const Expr &variable, Budget &budget) {
  if (!next.contains(current)) {
    Expr carried = next.replace(variable, variable - 1);
    return next.replace(variable, -1) == initial
               ? carried
               : select(isAtLeast(variable, 1), carried, initial);
  }
  Expr step = next - current;
  if (step.contains(current))
    return solveClampedStep(initial, current, step, variable);
  Loop earlier = Loop::create(variable);
  std::optional<Expr> sum =
      sumOver(step.replace(variable, earlier.variable), {{earlier}}, budget);
  return sum ? std::optional(initial + *sum) : std::nullopt;
}

Known perf::getInductionValue(Tracer &tracer, const Known &initial,
                              Value carried, Value next, const Expr &variable,
                              function_ref<bool(Value)> isInside,
                              function_ref<Value(Value)> getSource) {
  while (Value source =
             getSource && next != carried ? getSource(next) : nullptr)
    next = source;
  if (next == carried || !variable.getAtom())
    return initial;

  Lookahead lookahead(tracer, isInside, getSource);
  if (std::holds_alternative<double>(initial)) {
    Known later = lookahead.evaluate(next);
    return std::holds_alternative<double>(later)
               ? select(isAtLeast(variable, 1), later, initial)
               : Known();
  }
  const auto *pointer = std::get_if<Pointer>(&initial);
  auto wrap = [&](const Expr &value) {
    return pointer ? Known(Pointer{pointer->buffer, value}) : Known(value);
  };
  auto unwrap = [&](const Known &known) -> const Expr * {
    const auto *knownPointer = std::get_if<Pointer>(&known);
    if (!pointer)
      return std::get_if<Expr>(&known);
    return knownPointer && knownPointer->buffer == pointer->buffer
               ? &knownPointer->byteOffset
               : nullptr;
  };
  Expr current = Expr::createSymbol(SymbolKind::Opaque);
  lookahead.assume(carried, wrap(current));
  Known later = lookahead.evaluate(next);
  if (!unwrap(initial) || !unwrap(later))
    return {};
  std::optional<Expr> value = solveRecurrence(
      *unwrap(initial), current, *unwrap(later), variable, tracer.budget);
  if (!value && !pointer)
    value = tabulate(*unwrap(initial), current, *unwrap(later), variable,
                     getStorageBits(getElementTypeOrSelf(next)));
  return value ? wrap(*value) : Known();
}
