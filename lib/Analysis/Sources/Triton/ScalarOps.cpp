//===- ScalarOps.cpp - Arithmetic as index code ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/ScalarOps.h"

#include "Core/Integers.h"
#include "Core/Names.h"
#include "Core/Types.h"
#include "Sources/Triton/Semantics.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/StringSwitch.h"

#include <numbers>

using namespace mlir;
using namespace mlir::perf;
using Kind = Node::Kind;

unsigned perf::getNodeBits(Type type) {
  unsigned bits = getStorageBits(getElementTypeOrSelf(type));
  return bits == 0 || bits > 64 ? 64 : bits;
}

static NodeId getFloat(IndexCode &code, double value) {
  return code.getConstant(llvm::bit_cast<int64_t>(value));
}

static NodeId toUnsigned(IndexCode &code, NodeId value, unsigned bits) {
  return bits == 64 || bits == 1 ? value
                                 : code.get(Kind::Unsigned, value, 64, bits);
}

static NodeId compareIntegers(IndexCode &code, int64_t number, NodeId lhs,
                              NodeId rhs, unsigned bits) {
  using enum arith::CmpIPredicate;
  arith::CmpIPredicate predicate =
      arith::symbolizeCmpIPredicate(number).value_or(eq);
  if (predicate == eq || predicate == ne) {
    NodeId isEqual = code.get(Kind::IsZero, code.subtract(lhs, rhs), 1);
    return predicate == eq ? isEqual : code.negate(isEqual);
  }
  if (llvm::is_contained({ult, ule, ugt, uge}, predicate)) {
    lhs = toUnsigned(code, lhs, bits);
    rhs = toUnsigned(code, rhs, bits);
  }
  if (llvm::is_contained({sgt, sge, ugt, uge}, predicate))
    std::swap(lhs, rhs);
  return llvm::is_contained({slt, sgt, ult, ugt}, predicate)
             ? code.isLess(lhs, rhs)
             : code.get(Kind::IsNotNegative, code.subtract(rhs, lhs), 1);
}

/// Ordered and unordered predicates differ only on NaN, which is ignored.
static std::optional<NodeId> compareFloats(IndexCode &code, int64_t number,
                                           NodeId lhs, NodeId rhs) {
  using enum arith::CmpFPredicate;
  auto isLess = [&](NodeId low, NodeId high) {
    return code.get(Kind::FloatLess, {low, high}, 1);
  };
  switch (arith::symbolizeCmpFPredicate(number).value_or(UNO)) {
  case OEQ:
  case UEQ:
    return code.get(Kind::FloatEqual, {lhs, rhs}, 1);
  case ONE:
  case UNE:
    return code.negate(code.get(Kind::FloatEqual, {lhs, rhs}, 1));
  case OLT:
  case ULT:
    return isLess(lhs, rhs);
  case OGT:
  case UGT:
    return isLess(rhs, lhs);
  case OLE:
  case ULE:
    return code.negate(isLess(rhs, lhs));
  case OGE:
  case UGE:
    return code.negate(isLess(lhs, rhs));
  default:
    return std::nullopt;
  }
}

static std::optional<NodeId>
applyFloatOp(IndexCode &code, Operation *op, StringRef name,
             function_ref<NodeId(unsigned)> getOperand) {
  unsigned bits = getNodeBits(op->getResult(0).getType());
  auto scale = [&](NodeId value, double factor) {
    return code.get(Kind::FloatMultiply, {value, getFloat(code, factor)}, bits);
  };
  auto apply = [&](Kind kind, NodeId value) {
    return code.get(kind, value, bits);
  };
  auto choose = [&](NodeId lhs, NodeId rhs, bool takesLarger) {
    return code.get(Kind::Select,
                    {code.get(Kind::FloatLess, {lhs, rhs}, 1),
                     takesLarger ? rhs : lhs, takesLarger ? lhs : rhs});
  };
  if (op->getNumOperands() == 2) {
    if (isOneOf(name, "addf subf"))
      return code.get(Kind::FloatAdd,
                      {getOperand(0), name == "addf"
                                          ? getOperand(1)
                                          : scale(getOperand(1), -1)},
                      bits);
    if (isOneOf(name, "mulf divf precise_divf"))
      return code.get(name == "mulf" ? Kind::FloatMultiply : Kind::FloatDivide,
                      {getOperand(0), getOperand(1)}, bits);
    if (isOneOf(name, "maxnumf maximumf minnumf minimumf"))
      return choose(getOperand(0), getOperand(1), name.starts_with("max"));
    return std::nullopt;
  }
  if (name == "clampf" && op->getNumOperands() == 3)
    return choose(choose(getOperand(0), getOperand(1), true), getOperand(2),
                  false);
  if (isOneOf(name, "extf truncf negf"))
    return scale(getOperand(0), name == "negf" ? -1 : 1);
  if (name == "absf")
    return choose(getOperand(0), scale(getOperand(0), -1), true);
  if (name == "sitofp")
    return apply(Kind::ToFloat, getOperand(0));
  if (name == "uitofp")
    return apply(Kind::ToFloat,
                 toUnsigned(code, getOperand(0),
                            getNodeBits(op->getOperand(0).getType())));
  if (isOneOf(name, "floor floorf"))
    return apply(Kind::Floor, getOperand(0));
  if (isOneOf(name, "ceil ceilf"))
    return scale(apply(Kind::Floor, scale(getOperand(0), -1)), -1);
  if (isOneOf(name, "sqrt sqrtf precise_sqrt"))
    return apply(Kind::Sqrt, getOperand(0));
  if (isOneOf(name, "exp exp2"))
    return apply(Kind::Exp2,
                 scale(getOperand(0), name == "exp" ? std::numbers::log2e : 1));
  if (isOneOf(name, "log log2"))
    return scale(apply(Kind::Log2, getOperand(0)),
                 name == "log" ? std::numbers::ln2 : 1);
  return std::nullopt;
}

std::optional<NodeId>
perf::applyScalarOp(IndexCode &code, Operation *op,
                    function_ref<NodeId(unsigned)> getOperand) {
  StringRef name = hasName(op, "tt.extern_elementwise")
                       ? getExternName(op)
                       : op->getName().stripDialect();
  Type type = op->getResult(0).getType();
  if (name == "constant") {
    Known value = getConstantValue(op->getAttr("value"));
    if (const auto *real = std::get_if<double>(&value))
      return getFloat(code, *real);
    const auto *integer = std::get_if<Expr>(&value);
    return integer ? std::optional(
                         code.getConstant(integer->getConstant().value_or(0)))
                   : std::nullopt;
  }
  if (op->getNumOperands() == 0 || op->getNumResults() != 1)
    return std::nullopt;
  if (name == "select" && op->getNumOperands() == 3)
    return code.get(Kind::Select,
                    {getOperand(0), getOperand(1), getOperand(2)});
  if (isa<FloatType>(getElementTypeOrSelf(type)))
    return applyFloatOp(code, op, name, getOperand);

  Type source = op->getOperand(0).getType();
  unsigned bits = getNodeBits(type), sourceBits = getNodeBits(source);
  auto getUnsigned = [&](unsigned operand) {
    return toUnsigned(code, getOperand(operand), sourceBits);
  };
  if (op->getNumOperands() == 1) {
    if (isOneOf(name, "extsi index_cast"))
      return sourceBits == 1 ? code.subtract(0, getOperand(0)) : getOperand(0);
    if (isOneOf(name, "ptr_to_int int_to_ptr") ||
        (name == "bitcast" && !isa<FloatType>(getElementTypeOrSelf(source))))
      return getOperand(0);
    if (name == "extui")
      return getUnsigned(0);
    if (name == "trunci")
      return code.get(Kind::Wrap, getOperand(0), bits);
    if (isOneOf(name, "fptosi fptoui"))
      return code.get(Kind::ToInteger, getOperand(0), bits);
    if (name == "absi")
      return code.get(Kind::Max,
                      {getOperand(0), code.subtract(0, getOperand(0))}, bits);
    return std::nullopt;
  }

  if (name == "addptr")
    return code.add(
        getOperand(0),
        code.multiply(getOperand(1), code.getConstant(getPointeeBytes(type))));
  if (name == "cmpi")
    return compareIntegers(code, getEnum(op, "predicate"), getOperand(0),
                           getOperand(1), sourceBits);
  if (name == "cmpf")
    return compareFloats(code, getEnum(op, "predicate"), getOperand(0),
                         getOperand(1));
  std::optional<Kind> kind = llvm::StringSwitch<std::optional<Kind>>(name)
                                 .Case("addi", Kind::Add)
                                 .Case("subi", Kind::Subtract)
                                 .Case("muli", Kind::Multiply)
                                 .Case("divsi", Kind::Divide)
                                 .Case("remsi", Kind::Remainder)
                                 .Case("divui", Kind::DivideUnsigned)
                                 .Case("remui", Kind::RemainderUnsigned)
                                 .Case("mulhiui", Kind::MultiplyHigh)
                                 .Case("shli", Kind::ShiftLeft)
                                 .Cases({"shrsi", "shrui"}, Kind::ShiftRight)
                                 .Case("andi", Kind::And)
                                 .Case("ori", Kind::Or)
                                 .Case("xori", Kind::Xor)
                                 .Cases({"minsi", "minui"}, Kind::Min)
                                 .Cases({"maxsi", "maxui"}, Kind::Max)
                                 .Default(std::nullopt);
  if (!kind)
    return std::nullopt;
  if (name.ends_with("ui"))
    return code.get(*kind, {getUnsigned(0), getUnsigned(1)}, bits,
                    kind == Kind::ShiftRight);
  NodeId lhs = getOperand(0), rhs = getOperand(1);
  // These forms keep an address a sum, and a mask a list of bounds.
  const Node &right = code[rhs];
  if (kind == Kind::ShiftLeft && right.kind == Kind::Constant &&
      right.number >= 0 && right.number < 63)
    return code.get(Kind::Multiply,
                    {lhs, code.getConstant(int64_t(1) << right.number)}, bits);
  if (kind == Kind::Xor && bits == 1 && right.kind == Kind::Constant &&
      right.number)
    return code.negate(lhs);
  return code.get(*kind, {lhs, rhs}, bits);
}
