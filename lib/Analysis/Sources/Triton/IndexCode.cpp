//===- IndexCode.cpp - Addresses, masks and bounds as scalar code ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/IndexCode.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using Kind = Node::Kind;

static double applyFloat(Kind kind, double lhs, double rhs) {
  switch (kind) {
  case Kind::FloatAdd:
    return lhs + rhs;
  case Kind::FloatMultiply:
    return lhs * rhs;
  case Kind::FloatDivide:
    return lhs / rhs;
  case Kind::Floor:
    return std::floor(lhs);
  case Kind::Sqrt:
    return std::sqrt(lhs);
  case Kind::Exp2:
    return std::exp2(lhs);
  case Kind::Log2:
    return std::log2(lhs);
  default:
    llvm_unreachable("the node gives no float");
  }
}

int64_t perf::applyNode(const Node &node, int64_t lhs, int64_t rhs,
                        int64_t third) {
  auto wrap = [&](uint64_t value) -> int64_t {
    return node.bits == 1 ? value & 1 : llvm::SignExtend64(value, node.bits);
  };
  auto round = [&](double value) {
    return llvm::bit_cast<int64_t>(node.bits > 32 ? value
                                                  : double(float(value)));
  };
  auto toFloat = [](int64_t value) { return llvm::bit_cast<double>(value); };
  uint64_t left = lhs, right = rhs;
  switch (node.kind) {
  case Kind::Add:
    return wrap(left + right);
  case Kind::Subtract:
    return wrap(left - right);
  case Kind::Multiply:
    return wrap(left * right);
  // What the hardware leaves undefined is zero here.
  case Kind::Divide:
    return rhs == 0 ? 0 : (rhs == -1 ? wrap(-left) : lhs / rhs);
  case Kind::Remainder:
    return rhs == 0 || rhs == -1 ? 0 : lhs % rhs;
  case Kind::DivideUnsigned:
    return rhs == 0 ? 0 : wrap(left / right);
  case Kind::RemainderUnsigned:
    return rhs == 0 ? 0 : wrap(left % right);
  case Kind::MultiplyHigh:
    return wrap(uint64_t(__uint128_t(left) * right >> node.bits));
  case Kind::ShiftLeft:
    return wrap(left << (right & 63));
  case Kind::ShiftRight:
    return wrap(node.number ? left >> (right & 63) : lhs >> (right & 63));
  case Kind::And:
    return lhs & rhs;
  case Kind::Or:
    return lhs | rhs;
  case Kind::Xor:
    return lhs ^ rhs;
  case Kind::Min:
    return wrap(std::min(lhs, rhs));
  case Kind::Max:
    return wrap(std::max(lhs, rhs));
  case Kind::IsNotNegative:
    return lhs >= 0;
  case Kind::IsZero:
    return lhs == 0;
  case Kind::Select:
    return lhs ? rhs : third;
  case Kind::Unsigned:
    return left & llvm::maskTrailingOnes<uint64_t>(node.number);
  case Kind::Wrap:
    return wrap(left);
  case Kind::ToFloat:
    return round(static_cast<double>(lhs));
  case Kind::ToInteger:
    return std::abs(toFloat(lhs)) < 0x1p63
               ? wrap(static_cast<int64_t>(toFloat(lhs)))
               : 0;
  case Kind::FloatLess:
    return toFloat(lhs) < toFloat(rhs);
  case Kind::FloatEqual:
    return toFloat(lhs) == toFloat(rhs);
  default:
    return round(applyFloat(node.kind, toFloat(lhs), toFloat(rhs)));
  }
}

Variables IndexCode::findVariables(const Node &node) const {
  auto [lhs, rhs, third] = node.operands;
  Variables all =
      nodes[lhs].variables | nodes[rhs].variables | nodes[third].variables;
  if (node.kind == Kind::Carried)
    return all | getBit(recurrences[node.number].variable);
  if (node.kind == Kind::At || node.kind == Kind::FirstFalse)
    return (nodes[lhs].variables & ~getBit(node.number)) | nodes[rhs].variables;
  return all;
}

NodeId IndexCode::intern(Node node) {
  auto [lhs, rhs, third] = node.operands;
  auto [entry, isNew] = known.try_emplace(
      {unsigned(node.kind) << 8 | node.bits, lhs, rhs, third, node.number},
      nodes.size());
  node.level = llvm::bit_width(node.variables);
  if (isNew)
    nodes.push_back(node);
  return entry->second;
}

NodeId IndexCode::getLeaf(Kind kind, int64_t number, Variables variables) {
  return intern({.kind = kind, .number = number, .variables = variables});
}

NodeId IndexCode::get(Kind kind, ArrayRef<NodeId> operands, unsigned bits,
                      int64_t number) {
  assert(operands.size() <= 3 && bits >= 1 && bits <= 64 &&
         "the node cannot be held");
  Node node{.kind = kind, .bits = static_cast<uint8_t>(bits), .number = number};
  llvm::copy(operands, node.operands.begin());
  auto [lhs, rhs, third] = node.operands;
  auto isConstant = [&](NodeId id) { return nodes[id].kind == Kind::Constant; };
  auto isOne = [&](NodeId id) {
    return isConstant(id) && nodes[id].number == 1;
  };
  if (kind < Kind::Load && llvm::all_of(operands, isConstant))
    return getConstant(applyNode(node, nodes[lhs].number, nodes[rhs].number,
                                 nodes[third].number));

  bool isProduct = kind == Kind::Multiply || (kind == Kind::And && bits == 1);
  bool isSum = kind == Kind::Add || kind == Kind::Or;
  if ((isProduct && isOne(rhs)) ||
      ((isSum || kind == Kind::Subtract) && rhs == 0) ||
      (kind == Kind::Assume && isConstant(lhs)))
    return lhs;
  if ((isProduct && isOne(lhs)) || (isSum && lhs == 0))
    return rhs;
  if (isProduct && (lhs == 0 || rhs == 0))
    return 0;
  if (kind == Kind::Select && (isConstant(lhs) || rhs == third))
    return lhs ? rhs : third;
  if (kind == Kind::At && !(nodes[lhs].variables & getBit(number)))
    return lhs;
  node.variables = findVariables(node);
  return intern(node);
}

NodeId IndexCode::isLess(NodeId lhs, NodeId rhs) {
  return get(Kind::IsNotNegative, subtract(add(rhs, getConstant(-1)), lhs), 1);
}

NodeId IndexCode::negate(NodeId condition) {
  Node node = nodes[condition];
  if (node.kind == Kind::IsNotNegative)
    return isLess(node.operands[0], 0);
  return get(Kind::IsZero, condition, 1);
}

NodeId IndexCode::assume(NodeId condition, bool inCount, bool inPrediction) {
  constexpr size_t mostParts = 16;
  SmallVector<NodeId> parts;
  splitConjunction(condition, parts);
  if (parts.size() > mostParts)
    parts = {condition};
  NodeId all = getConstant(1);
  for (NodeId part : parts)
    all = get(Kind::And,
              {all, get(Kind::Assume, part, 1,
                        int(inCount) | int(inPrediction) << 1)},
              1);
  return all;
}

NodeId IndexCode::startCarried(unsigned recurrence, NodeId first,
                               unsigned bits) {
  Variables outer = getBit(recurrences[recurrence].variable + 1) - 1;
  nodes.push_back({Kind::Carried,
                   static_cast<uint8_t>(bits),
                   static_cast<uint8_t>(llvm::bit_width(outer)),
                   {first},
                   recurrence,
                   outer});
  return recurrences[recurrence].carried.emplace_back(nodes.size() - 1);
}

void IndexCode::settleVariables() {
  auto isLeaf = [](const Node &node) { return node.kind <= Kind::Unknown; };
  for (Node &node : nodes)
    if (!isLeaf(node))
      node.variables = 0;
  for (bool hasGrown = true; std::exchange(hasGrown, false);) {
    for (Node &node : nodes) {
      Variables all = isLeaf(node) ? node.variables : findVariables(node);
      hasGrown |= std::exchange(node.variables, all) != all;
      node.level = llvm::bit_width(all);
    }
  }
  linearity.clear();
}

bool IndexCode::isLinear(NodeId id, unsigned variable) const {
  auto needs = [&](NodeId operand) {
    return (nodes[operand].variables & getBit(variable)) != 0;
  };
  const Node &node = nodes[id];
  if (!needs(id) || node.kind == Kind::Variable)
    return true;
  if (auto found = linearity.find({id, variable}); found != linearity.end())
    return found->second;
  auto [lhs, rhs, third] = node.operands;
  bool mayBe = node.kind == Kind::Add || node.kind == Kind::Subtract ||
               (node.kind == Kind::Multiply && !(needs(lhs) && needs(rhs))) ||
               (node.kind == Kind::Select && !needs(lhs));
  bool result = mayBe && llvm::all_of(node.operands, [&](NodeId operand) {
                  return isLinear(operand, variable);
                });
  return linearity[{id, variable}] = result;
}

void IndexCode::splitSum(NodeId id, NodeId factor,
                         SmallVectorImpl<NodeId> &terms) {
  // Shared parts could otherwise double the terms at each level.
  constexpr size_t mostTerms = 64;
  Node node = nodes[id];
  auto [lhs, rhs, third] = node.operands;
  if (node.variables && terms.size() < mostTerms) {
    if (node.kind == Kind::Add || node.kind == Kind::Subtract) {
      splitSum(lhs, factor, terms);
      return splitSum(
          rhs, node.kind == Kind::Add ? factor : subtract(0, factor), terms);
    }
    if (node.kind == Kind::Multiply && !nodes[rhs].variables)
      return splitSum(lhs, multiply(factor, rhs), terms);
    if (node.kind == Kind::Multiply && !nodes[lhs].variables)
      return splitSum(rhs, multiply(factor, lhs), terms);
  }
  terms.push_back(multiply(id, factor));
}

void IndexCode::splitConjunction(NodeId id,
                                 SmallVectorImpl<NodeId> &conditions) const {
  walk(id, [&](NodeId visited) {
    const Node &node = nodes[visited];
    bool isConjunction = node.kind == Kind::And && node.bits == 1;
    bool isTrue = node.kind == Kind::Constant && node.number;
    if (!isConjunction && !isTrue)
      conditions.push_back(visited);
    return isConjunction;
  });
}

void IndexCode::walk(NodeId root, function_ref<bool(NodeId)> visit) const {
  llvm::SmallDenseSet<NodeId, 32> seen = {root};
  for (SmallVector<NodeId> pending = {root}; !pending.empty();)
    if (NodeId id = pending.pop_back_val(); visit(id))
      for (NodeId operand : llvm::reverse(nodes[id].operands))
        if (operand && seen.insert(operand).second)
          pending.push_back(operand);
}
