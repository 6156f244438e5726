//===- Lookahead.cpp - A loop's values before it is traced ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Lookahead.h"

#include "Core/Edges.h"
#include "Core/Integers.h"
#include "Core/Views.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::perf;

Known Lookahead::evaluate(Value value) {
  // This bounds the depth of the recursion, and the size of the formulas.
  constexpr unsigned maxValues = 64, maxSize = 256;
  auto [entry, isNew] = values.try_emplace(value);
  if (!isNew || values.size() > maxValues)
    return entry->second;
  Known known = compute(value);
  if (auto *integer = std::get_if<Expr>(&known);
      integer && integer->getSize() > maxSize)
    return {};
  return values[value] = known;
}

std::optional<Expr> Lookahead::evaluateInteger(Value value) {
  Known known =
      getElementTypeOrSelf(value).isIntOrIndex() ? evaluate(value) : Known();
  auto *integer = std::get_if<Expr>(&known);
  return integer ? std::optional(*integer) : std::nullopt;
}

/// An argument is known if every predecessor passes the same.
Known Lookahead::evaluateArgument(BlockArgument argument) {
  std::optional<Known> common;
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    Value passed = getPassedValue(edge, argument);
    Known known = passed ? evaluate(passed) : Known();
    if (common && *common != known)
      return {};
    common = known;
  }
  return common.value_or(Known());
}

Known Lookahead::compute(Value value) {
  if (Value source = getSource ? getSource(value) : nullptr)
    return evaluate(source);
  bool isWrapped = isa<ShapedType>(value.getType());
  if (!isInside(value)) {
    if (!isWrapped)
      return tracer.get(value);
    std::optional<Expr> scalar = getScalar(tracer, value);
    return scalar ? Known(*scalar) : Known();
  }
  if (Value scalar = tracer.registry.ask(&Source::getWrappedScalar, value))
    return evaluate(scalar);
  if (isWrapped && !(isa<TensorType>(value.getType()) &&
                     matchPattern(value, m_Constant()))) {
    Operation *op = value.getDefiningOp();
    if (!op || op->isRegistered())
      return {};
    return tracer.registry.ask(&Source::lookAhead, *this, op).value_or(Known());
  }
  if (Attribute constant; matchPattern(value, m_Constant(&constant)))
    return getConstantValue(constant);
  if (auto argument = dyn_cast<BlockArgument>(value))
    return evaluateArgument(argument);
  Operation *op = value.getDefiningOp();
  if (op->getNumOperands() == 0 || op->getNumResults() != 1)
    return {};

  if (auto known = tracer.registry.ask(&Source::lookAhead, *this, op))
    return *known;
  Shape operands;
  for (Value operand : op->getOperands()) {
    std::optional<Expr> integer = evaluateInteger(operand);
    if (!integer || !getElementTypeOrSelf(value).isIntOrIndex())
      return {};
    operands.push_back(*integer);
  }
  std::optional<Expr> result = applyIntegerOp(op, operands);
  return result ? Known(*result) : Known();
}
