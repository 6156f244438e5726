//===- Lookahead.cpp - A loop's values before it is traced ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lookahead.h"

#include "Induction.h"
#include "Models/Arithmetic.h"
#include "Models/Integers.h"
#include "Models/LLVMMemory.h"
#include "Models/StackSlots.h"
#include "Models/Views.h"
#include "Names.h"
#include "Triton/Kernel.h"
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

/// Sees through the ops that wrap a scalar in a tensor of rank zero.
static Value getWrappedScalar(Value value) {
  auto isWrapper = [](Type type) {
    return isa<RankedTensorType>(type) && cast<ShapedType>(type).getRank() == 0;
  };
  Operation *op = value.getDefiningOp();
  if (!op) {
    op = value.getParentBlock()->getParentOp();
    return hasName(op, "linalg.generic") &&
                   llvm::all_of(op->getOperandTypes(), isWrapper)
               ? op->getOperand(cast<BlockArgument>(value).getArgNumber())
               : nullptr;
  }
  if (hasName(op, "linalg.generic") &&
      llvm::all_of(op->getOperandTypes(), isWrapper))
    return op->getRegion(0).front().back().getOperand(
        cast<OpResult>(value).getResultNumber());
  if ((hasName(op, "tensor.from_elements") && isWrapper(value.getType())) ||
      (hasName(op, "tensor.extract") && op->getNumOperands() == 1))
    return op->getOperand(0);
  return nullptr;
}

Known Lookahead::compute(Value value) {
  if (Value source = getSource ? getSource(value) : nullptr)
    return evaluate(source);
  bool isWrapped = isa<ShapedType>(value.getType()) && !tracer.tileModels;
  if (!isInside(value)) {
    if (!isWrapped)
      return tracer.get(value);
    std::optional<Expr> scalar = getScalar(tracer, value);
    return scalar ? Known(*scalar) : Known();
  }
  if (Value scalar = getWrappedScalar(value))
    return evaluate(scalar);
  if (isWrapped &&
      !(isa<TensorType>(value.getType()) && matchPattern(value, m_Constant())))
    return {};
  if (Attribute constant; matchPattern(value, m_Constant(&constant)))
    return getConstantValue(constant);
  if (auto argument = dyn_cast<BlockArgument>(value))
    return evaluateArgument(argument);
  Operation *op = value.getDefiningOp();
  if (op->getNumOperands() == 0 || op->getNumResults() != 1)
    return {};

  StringRef name = op->getName().getStringRef();
  if (name == "llvm.load" || name == "llvm.getelementptr") {
    Known known = evaluate(op->getOperand(0));
    const auto *base = std::get_if<Pointer>(&known);
    if (!base)
      return {};
    if (name == "llvm.load")
      return loadScalar(tracer, op, *base, value.getType());
    std::optional<Expr> offset = getElementOffset(
        op, [&](Value index) { return evaluateInteger(index); });
    return offset ? Known(Pointer{base->buffer, base->byteOffset + *offset})
                  : Known();
  }
  if (name == "tt.splat" || name == "tt.broadcast")
    return evaluate(op->getOperand(0));
  if (name == "tt.addptr" && op->getNumOperands() == 2) {
    Known known = evaluate(op->getOperand(0));
    std::optional<Expr> offset = evaluateInteger(op->getOperand(1));
    auto *address = std::get_if<Pointer>(&known);
    if (!address || !offset)
      return {};
    address->byteOffset += *offset * getPointeeBytes(value.getType());
    return known;
  }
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
