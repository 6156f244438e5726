//===- Formulas.cpp - Index code as formulas ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Formulas.h"

#include "Core/Integers.h"
#include "Sources/Triton/Semantics.h"

using namespace mlir;
using namespace mlir::perf;

using Kind = Node::Kind;

/// A longer formula would be of no use to a reader, and slow to sum.
static constexpr size_t largestFormula = 1024;

void FormulaWriter::set(unsigned variable, const Expr &value) {
  variables[variable] = value;
  llvm::erase_if(written, [&](NodeId id) {
    if (code[id].variables & getBit(variable))
      known[id].reset();
    return !known[id];
  });
}

Expr FormulaWriter::operator()(NodeId id) {
  if (known[id])
    return *known[id];
  Expr formula = write(id);
  if (formula.getSize() > largestFormula)
    formula = createOpaque(id);
  if (code[id].variables)
    written.push_back(id);
  return known[id].emplace(formula);
}

Expr FormulaWriter::expandOrigins(Expr expr) const {
  for (const auto &[symbol, definition] : origins)
    expr = expr.replace(symbol, definition);
  return expr;
}

Expr FormulaWriter::createOpaque(NodeId id) {
  const Node &node = code[id];
  Shape inputs;
  if (node.kind == Kind::Load)
    inputs.push_back(expandOrigins((*this)(node.operands[0])));
  else
    for (auto [variable, value] : llvm::enumerate(variables))
      if (node.variables & getBit(variable))
        inputs.push_back(value);
  Operation *source = evaluate.findMissingSource(id);
  return tracer.createOpaque(source ? source : evaluate.kernel.function, inputs,
                             node.bits == 1 ? Interval{0, 1} : Interval());
}

Expr FormulaWriter::writeOrigin(NodeId id) {
  const Node &node = code[id];
  auto [lhs, rhs, third] = node.operands;
  if (node.kind == Kind::Add && (code[lhs].variables | gridVariables) !=
                                    (code[rhs].variables | gridVariables))
    return writeOrigin(lhs) + writeOrigin(rhs);
  Expr scalar = (*this)(id);
  const Polynomial *polynomial = scalar.getPolynomial();
  auto isDivision = [](const auto &atom) {
    return atom->kind == Atom::Kind::FloorDiv;
  };
  if (!polynomial || scalar.hasSymbol(SymbolKind::Opaque) ||
      scalar.hasSymbol(SymbolKind::Parameter) ||
      llvm::none_of(polynomial->terms, [&](const auto &term) {
        return llvm::any_of(term.factors, isDivision);
      }))
    return scalar;
  for (const auto &[symbol, definition] : origins)
    if (definition == scalar)
      return symbol;
  // An origin counts up from its value in the first program.
  long double first = scalar.evaluate([](const Atom &atom) {
    return atom.kind == Atom::Kind::Symbol ? std::optional(0.0L) : std::nullopt;
  });
  Interval range{first >= 0 ? 0 : -Interval::infinity, Interval::infinity};
  return origins
      .emplace_back(Expr::createSymbol(SymbolKind::Loop, "", range), scalar)
      .first;
}

Expr FormulaWriter::writeOperand(const Node &user, unsigned position) {
  NodeId id = user.operands[position];
  unsigned firstLane = evaluate.kernel.firstLane;
  return user.kind == Kind::Add && user.level > firstLane &&
                 code[id].level <= firstLane
             ? writeOrigin(id)
             : (*this)(id);
}

std::optional<Expr> FormulaWriter::writeArithmetic(const Node &node) {
  Expr lhs = writeOperand(node, 0), rhs = writeOperand(node, 1);
  int64_t constant = rhs.getConstant().value_or(-1);
  bool isShift = constant >= 0 && constant < 63;
  switch (node.kind) {
  case Kind::Add:
    return lhs + rhs;
  case Kind::Subtract:
    return lhs - rhs;
  case Kind::Multiply:
    return lhs * rhs;
  case Kind::Divide:
    return rhs.isZero() ? 0 : divideSigned(lhs, rhs);
  case Kind::Remainder:
    return rhs.isZero() ? 0 : lhs - rhs * divideSigned(lhs, rhs);
  case Kind::DivideUnsigned:
    return rhs.isZero() ? 0 : floorDiv(lhs, rhs);
  case Kind::RemainderUnsigned:
    return rhs.isZero() ? 0 : mod(lhs, rhs);
  case Kind::ShiftLeft:
    return isShift ? std::optional(lhs * (int64_t(1) << constant))
                   : std::nullopt;
  case Kind::ShiftRight:
    return isShift ? std::optional(floorDiv(lhs, int64_t(1) << constant))
                   : std::nullopt;
  case Kind::And:
    if (node.bits == 1)
      return lhs * rhs;
    return constant >= 0 && llvm::isMask_64(constant)
               ? std::optional(mod(lhs, rhs + 1))
               : std::nullopt;
  case Kind::Or:
    return node.bits == 1 ? std::optional(lhs + rhs - lhs * rhs) : std::nullopt;
  case Kind::Xor:
    return node.bits == 1 ? std::optional(lhs + rhs - lhs * rhs * 2)
                          : std::nullopt;
  case Kind::Min:
    return min(lhs, rhs);
  case Kind::Max:
    // This is how a loop's trips are read, and negative quotients do not
    // matter.
    if (const Node &quotient = code[node.operands[0]];
        rhs.isZero() && quotient.kind == Kind::Divide &&
        !(*this)(quotient.operands[1]).isZero())
      lhs = floorDiv((*this)(quotient.operands[0]),
                     (*this)(quotient.operands[1]));
    return max(lhs, rhs);
  case Kind::IsNotNegative:
    return isAtLeast(lhs, 0);
  case Kind::IsZero:
    return code[node.operands[0]].bits == 1 ? logicalNot(lhs) : isEqual(lhs, 0);
  case Kind::Select:
    return select(lhs, rhs, (*this)(node.operands[2]));
  case Kind::Unsigned:
  case Kind::Wrap:
    return node.bits == 1 ? mod(lhs, 2) : lhs;
  case Kind::Assume:
    return lhs.hasSymbol(SymbolKind::Opaque) ? node.number & 1 : lhs;
  default:
    return std::nullopt;
  }
}

/// The trips of a loop that runs while a slack, which falls evenly, lasts.
std::optional<Expr> FormulaWriter::writeFirstFalse(const Node &node) {
  const Node &test = code[node.operands[0]];
  if (test.kind != Kind::IsNotNegative ||
      !code.isLinear(test.operands[0], node.number))
    return std::nullopt;
  Expr before = variables[node.number];
  auto getSlack = [&](int64_t trip) {
    set(node.number, trip);
    return (*this)(test.operands[0]);
  };
  Expr first = getSlack(0), fall = first - getSlack(1);
  set(node.number, before);
  if (fall.getRange().max < 1)
    return std::nullopt;
  return max(floorDiv(first, fall) + 1, 0);
}

Expr FormulaWriter::write(NodeId id) {
  const Node &node = code[id];
  if (!node.variables && !evaluate.needsData(id) && !evaluate.needsArgument(id))
    return evaluate(id);
  std::optional<Expr> formula;
  if (node.kind == Kind::Variable) {
    formula = variables[node.number];
  } else if (node.kind == Kind::Argument) {
    Value argument =
        evaluate.kernel.function->getRegion(0).getArgument(node.number);
    if (argument.getType().isIntOrIndex())
      formula = tracer.getInteger(argument);
  } else if (node.kind == Kind::At) {
    Expr before = variables[node.number];
    set(node.number, (*this)(node.operands[1]));
    formula = (*this)(node.operands[0]);
    set(node.number, before);
  } else if (node.kind == Kind::FirstFalse) {
    formula = writeFirstFalse(node);
  } else if (node.kind != Kind::Carried && node.kind != Kind::Load) {
    formula = writeArithmetic(node);
  }
  return formula ? *formula : createOpaque(id);
}
