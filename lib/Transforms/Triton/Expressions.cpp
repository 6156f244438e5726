//===- Expressions.cpp - A product's nodes as Triton's expressions --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Triton/Expressions.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cfloat>
#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

void ExpressionWriter::substitute(const Node &node, StringRef text) {
  expressions[&node] = {text.str()};
}

std::string ExpressionWriter::getDigit(const Digit &digit) const {
  std::string text = tile[digit.axis].index;
  if (digit.divisor > 1)
    text += " // " + std::to_string(digit.divisor);
  if (!product.isFirst(digit))
    text += " % " + std::to_string(digit.extent);
  return text;
}

/// The condition that an index is under `limit`, or "" if every one is.
std::string ExpressionWriter::getBound(Axis axis, int64_t limit) const {
  if (axis == Axis::Batch ||
      (limit != dynamicExtent && tile[axis].end <= limit))
    return "";
  return tile[axis].index + " < " +
         (limit == dynamicExtent ? getExtentName(axis).str()
                                 : std::to_string(limit));
}

std::pair<std::string, std::string>
ExpressionWriter::getPlace(const Access &access, bool isWhole) const {
  Address address = product.getAddress(access);
  // Each term is added to the pointer by itself, so their sum cannot overflow.
  std::string pointers = arrayNames[access.array];
  if (address.offset > 0)
    pointers += " + " + std::to_string(address.offset);
  SmallVector<std::string> bounds;
  for (Axis axis : allAxes) {
    std::string bound;
    for (const Term &term : address.terms) {
      const Digit &digit = term.digit;
      if (digit.axis != axis)
        continue;
      pointers += " + " + formatProduct({getDigit(digit), formatStride(term)});
      if (product.isFirst(digit))
        bound = getBound(axis, digit.extent == dynamicExtent
                                   ? dynamicExtent
                                   : digit.divisor * digit.extent);
    }
    if (isWhole && axis != Axis::Batch && !tile[axis].index.empty() &&
        !address.find(axis)) {
      pointers += " + " + tile[axis].index + " * 0";
      bound = getBound(axis, product.extents[axis]);
    }
    if (!bound.empty())
      bounds.push_back(bound);
  }
  return {pointers, bounds.size() > 1 ? "(" + llvm::join(bounds, ") & (") + ")"
                                      : llvm::join(bounds, "")};
}

std::string ExpressionWriter::getLoad(const Access &access,
                                      bool isWhole) const {
  auto [pointers, mask] = getPlace(access, isWhole);
  if (!mask.empty())
    pointers += ", " + mask;
  if (!mask.empty() && isWhole)
    pointers += isInteger(product.arrays[access.array].type.element)
                    ? ", other=0"
                    : ", other=0.0";
  return "tl.load(" + pointers + ")";
}

static std::string parenthesize(StringRef text, bool isNeeded) {
  return isNeeded ? ("(" + text + ")").str() : text.str();
}

ExpressionWriter::Expression ExpressionWriter::getValue(unsigned id) const {
  const Node &node = product.nodes[id];
  Expression expression = expressions.at(&node);
  if (!expression.isLiteral)
    return expression;
  return {"tl.full((), " + expression.text + ", " + getTritonName(node.type) +
          ")"};
}

ExpressionWriter::Expression
ExpressionWriter::buildOperation(const Node &node) const {
  const ScalarOp &op = *node.op;
  constexpr ScalarType f32;
  auto convert = [](const Expression &value, StringRef type) -> Expression {
    return {parenthesize(value.text, value.precedence != Precedence::Atom) +
            ".to(" + type.str() + ")"};
  };
  auto isFloat = [](ScalarType type) { return !isInteger(type.element); };
  ScalarType type = product.nodes[node.operands.back()].type;
  // Triton has no arithmetic on 8-bit floats, and casts them only to floats.
  auto isFp8 = [&](ScalarType each) {
    return isFloat(each) && getStorageBits(each.element) == 8;
  };
  bool isCast = op.has(ScalarOp::IsCast);
  bool goesThroughF32 = isCast
                            ? (isFp8(type) && !isFloat(node.type)) ||
                                  (isFp8(node.type) && type != f32)
                            : type != f32 && isFloat(type) &&
                                  (op.has(ScalarOp::NeedsF32) || isFp8(type));
  bool isUnsigned = op.has(ScalarOp::IsUnsigned) && !type.isBoolean;

  // A number takes the type of a tensor beside it, in these expressions.
  bool takesLiterals =
      !isUnsigned && !type.isBoolean &&
      (op.precedence != Precedence::Atom || op.name == "arith.select" ||
       (isFloat(type) && op.has(ScalarOp::NeedsF32))) &&
      llvm::any_of(node.operands,
                   [&](unsigned id) {
                     return product.nodes[id].type == type &&
                            !expressions.at(&product.nodes[id]).isLiteral;
                   }) &&
      op.name != "math.fma";
  std::array<std::string, 3> texts;
  for (auto [position, id] : llvm::enumerate(node.operands)) {
    Expression operand = expressions.at(&product.nodes[id]);
    if (!operand.isLiteral || !takesLiterals ||
        product.nodes[id].type != type) {
      operand = getValue(id);
      if (isUnsigned)
        operand = convert(
            operand, "tl.uint" + std::to_string(getStorageBits(type.element)));
      if (goesThroughF32 && product.nodes[id].type == type)
        operand = convert(operand, getTritonName(f32));
    }
    if (isCast)
      return convert(operand, getTritonName(node.type));
    // Operators group from the left, and loose ones not at all.
    bool isInfix = op.precedence != Precedence::Atom;
    texts[position] = parenthesize(
        operand.text, isInfix && (operand.precedence < op.precedence ||
                                  (operand.precedence == op.precedence &&
                                   (position > 0 || node.operands.size() == 1 ||
                                    op.precedence == Precedence::Loose))));
  }
  Expression result{llvm::formatv(/*Validate=*/false, op.pattern.data(),
                                  texts[0], texts[1], texts[2]),
                    op.precedence};
  return (goesThroughF32 || isUnsigned) && !node.type.isBoolean
             ? convert(result, getTritonName(node.type))
             : result;
}

ExpressionWriter::Expression ExpressionWriter::build(const Node &node) const {
  switch (node.kind) {
  case Node::Kind::Load:
    if (product.arrays[node.access.array].role == Array::Role::ScalarInput)
      return {"tl.cast(" + arrayNames[node.access.array] + ", " +
              getTritonName(node.type) + ")"};
    return {getLoad(node.access)};
  case Node::Kind::Constant:
    // Triton drops the sign of a zero, and takes a number for an f64 if it is
    // no normal f32.
    if (double value = 0; llvm::to_float(node.literal, value)) {
      std::string type = getTritonName(node.type);
      if (value == 0 && std::signbit(value))
        return {"(tl.zeros((), tl.float32) * -1.0).to(" + type + ")"};
      if (value != 0 &&
          (std::abs(value) < FLT_MIN || std::abs(value) > FLT_MAX))
        return {"tl.full((), " + node.literal + ", " + type + ")"};
    }
    return {node.literal, Precedence::Atom, /*isLiteral=*/true};
  case Node::Kind::Index: {
    const Index &index = node.access.indices.front();
    if (index.getDigits().empty())
      return {std::to_string(index.getOffset()), Precedence::Atom, true};
    SmallVector<std::string> terms;
    for (const Digit &digit : index.getDigits())
      terms.push_back(formatProduct({"(" + getDigit(digit) + ").to(tl.int64)",
                                     std::to_string(digit.stride)}));
    if (index.getOffset() > 0)
      terms.push_back(std::to_string(index.getOffset()));
    return {llvm::join(terms, " + "), Precedence::Sum};
  }
  case Node::Kind::Sums:
    return {"sums"};
  case Node::Kind::Operation:
    return buildOperation(node);
  }
  llvm_unreachable("every kind is handled");
}

void ExpressionWriter::writeNodes(ArrayRef<unsigned> roots) {
  constexpr size_t longestOperand = 36;
  SmallVector<unsigned> ids = product.listNodes(roots);
  DenseMap<unsigned, unsigned> numUses;
  for (unsigned root : roots)
    ++numUses[root];
  for (unsigned id : ids)
    for (unsigned operand : product.nodes[id].operands)
      ++numUses[operand];
  for (unsigned id : ids) {
    const Node &node = product.nodes[id];
    auto known = expressions.find(&node);
    Expression expression =
        known == expressions.end() ? build(node) : known->second;
    bool isLong = expression.text.size() > longestOperand &&
                  !llvm::is_contained(roots, id);
    if (!expression.isLiteral && node.kind != Node::Kind::Sums &&
        (isLong || numUses[id] > 1)) {
      std::string name = (variableStem + Twine(numVariables++)).str();
      block.add(name + " = " + expression.text);
      expression = {name};
    }
    expressions[&node] = expression;
  }
}

std::string ExpressionWriter::writeFactor(unsigned id, StringRef shape) {
  // A masked load gives zeros, and a cast keeps them.
  const Node *load = product.findLoad(id);
  bool isMaskedLoad = load && product.arrays[load->access.array].role !=
                                  Array::Role::ScalarInput;
  if (isMaskedLoad && !expressions.contains(load)) {
    Address address = product.getAddress(load->access);
    isMaskedLoad =
        !address.find(Axis::K) ||
        llvm::any_of(address.terms, [&](const Term &term) {
          return term.digit.axis == Axis::K && product.isFirst(term.digit);
        });
    if (isMaskedLoad)
      substitute(*load, getLoad(load->access, /*isWhole=*/true));
  }
  writeNodes(id);
  std::string text = getValue(id).text;
  if (isMaskedLoad)
    return text;
  if (std::string bound = getBound(Axis::K, product.extents[Axis::K]);
      !bound.empty()) {
    ScalarType type = product.nodes[id].type;
    text = "tl.where(" + bound + ", " + text +
           (isInteger(type.element) ? ", 0)" : ", 0.0)");
  }
  bool isWhole = llvm::all_of(allAxes, [&](Axis axis) {
    return axis == Axis::Batch || tile[axis].index.empty() ||
           product.dependsOn(id, axis);
  });
  return isWhole ? text : "tl.broadcast_to(" + text + ", " + shape.str() + ")";
}

void ExpressionWriter::writeStore(const Access &access, StringRef value) {
  auto [pointers, mask] = getPlace(access, /*isWhole=*/true);
  SmallVector<std::string> arguments = {pointers, value.str()};
  if (!mask.empty())
    arguments.push_back(mask);
  block.addCall("tl.store", arguments);
}

void ExpressionWriter::writeStores(ArrayRef<Store> stores) {
  writeNodes(llvm::map_to_vector(
      stores, [](const Store &store) { return store.value; }));
  for (const Store &store : stores)
    writeStore(store.access, getValue(store.value).text);
}
