//===- Induction.cpp - Counters, and the trips of a loop ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Induction.h"

#include "Models/Arithmetic.h"
#include "Models/LLVMMemory.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::perf;

Known perf::getInductionValue(Tracer &tracer, const Known &initial,
                              Value carried, Value next, const Expr &variable,
                              function_ref<bool(Value)> isInside,
                              function_ref<Value(Value)> getSource) {
  auto getInvariant = [&](Value value) -> std::optional<Expr> {
    if (!isInside(value))
      return tracer.getInteger(value);
    Attribute constant;
    if (!matchPattern(value, m_Constant(&constant)))
      return std::nullopt;
    Known known = getConstantValue(constant);
    auto *integer = std::get_if<Expr>(&known);
    return integer ? std::optional(*integer) : std::nullopt;
  };

  Expr step;
  for (Value value = next; value != carried;) {
    if (Value source = getSource ? getSource(value) : nullptr) {
      value = source;
      continue;
    }
    Operation *op = value.getDefiningOp();
    if (!op || !isInside(value))
      return {};
    StringRef name = op->getName().stripDialect();
    bool isAdd = name == "addi" || name == "add";
    bool isSub = name == "subi" || name == "sub";
    std::optional<Expr> part;
    unsigned chained = 0;
    if (name == "getelementptr")
      part = getElementOffset(op, getInvariant);
    else if ((isAdd || isSub) && value.getType().isIntOrIndex())
      part = getInvariant(op->getOperand(1));
    if (!part && isAdd && value.getType().isIntOrIndex())
      part = getInvariant(op->getOperand(chained++));
    if (!part)
      return {};
    step += isSub ? -*part : *part;
    value = op->getOperand(chained);
  }

  if (const auto *integer = std::get_if<Expr>(&initial))
    return *integer + step * variable;
  if (const auto *pointer = std::get_if<Pointer>(&initial))
    return Pointer{pointer->buffer, pointer->byteOffset + step * variable};
  return step.isZero() ? initial : Known();
}

std::optional<Expr> perf::findExitTrip(const Expr &exits,
                                       const Expr &variable) {
  // An opaque value that changes from trip to trip says nothing of the exit.
  for (const Expr &symbol : exits.getSymbols())
    if (symbol.getAtom()->rank > variable.getAtom()->rank ||
        llvm::is_contained(symbol.getAtom()->inputs, variable))
      return std::nullopt;
  if (exits.replace(variable, 0).isOne())
    return 0;

  // The condition can only turn true where one of its steps changes. Of several
  // such trips, the right one is the earliest at which it does hold.
  std::optional<Expr> earliest;
  bool isSolved = true;
  exits.walk([&](const Expr &factor) {
    const Atom &atom = *factor.getAtom();
    if (atom.kind != Atom::Kind::Step || !atom.lhs.contains(variable))
      return;
    auto line = atom.lhs.matchLinear(variable);
    Interval slope = line ? line->first.getRange() : Interval();
    isSolved &= slope.min >= 0 || slope.max <= 0;
    if (!isSolved)
      return;
    Expr trip = max(slope.min >= 0 ? ceilDiv(-line->second, line->first)
                                   : floorDiv(line->second, -line->first) + 1,
                    0);
    if (!exits.replace(variable, trip).isZero())
      earliest = earliest ? min(*earliest, trip) : trip;
  });
  return isSolved ? earliest : std::nullopt;
}

Nest &perf::enterOpenLoop(Tracer &tracer, Operation *op) {
  tracer.enterLoop(op, tracer.createOpaque(op, {}, {1, Interval::infinity}));
  return tracer.trace.nests.back();
}

void perf::closeLoop(Nest &nest, const std::optional<Expr> &lastTrip) {
  if (!lastTrip || !nest.loop)
    return;
  nest.loop->trips = *lastTrip + 1;
  setTrips(nest.loop->variable, nest.loop->trips);
}

Known perf::getValueAfterLoop(const Known &known, const Expr &variable,
                              const std::optional<Expr> &lastTrip) {
  const auto *pointer = std::get_if<Pointer>(&known);
  const Expr *value =
      pointer ? &pointer->byteOffset : std::get_if<Expr>(&known);
  if (!value || !value->contains(variable))
    return known;
  if (!lastTrip)
    return {};
  Expr last = value->replace(variable, *lastTrip);
  return pointer ? Known(Pointer{pointer->buffer, last}) : Known(last);
}
