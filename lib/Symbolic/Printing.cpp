//===- Printing.cpp - Formulas as text ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Symbolic/Expr.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace mlir;
using namespace mlir::perf;

/// The text is also a Python expression, so that users can evaluate it.
static void print(raw_ostream &os, const Atom &atom) {
  auto parenthesize = [](const Expr &expr) {
    return expr.getAtom() || !expr.hasSymbols() ? expr.str()
                                                : "(" + expr.str() + ")";
  };
  switch (atom.kind) {
  case Atom::Kind::Symbol:
    os << (atom.name.empty() ? "unknown" : atom.name);
    break;
  case Atom::Kind::FloorDiv:
    os << '(' << parenthesize(atom.lhs) << " // " << parenthesize(atom.rhs)
       << ')';
    break;
  case Atom::Kind::Min:
  case Atom::Kind::Max:
    os << (atom.kind == Atom::Kind::Min ? "min(" : "max(") << atom.lhs.str()
       << ", " << atom.rhs.str() << ')';
    break;
  case Atom::Kind::Step:
    os << '(' << atom.lhs.str() << " >= 0)";
    break;
  }
}

std::string Expr::str() const {
  if (!polynomial)
    return std::to_string(constant);
  std::string text;
  llvm::raw_string_ostream os(text);
  for (const auto &[numerator, factors] : polynomial->terms) {
    if (!text.empty())
      os << (numerator < 0 ? " - " : " + ");
    else if (numerator < 0)
      os << '-';
    llvm::ListSeparator times("*");
    if (abs(numerator) != 1 || factors.empty())
      os << times << abs(numerator);
    for (const Polynomial::AtomRef &factor : factors)
      print(os << times, *factor);
  }
  if (polynomial->denominator != 1) {
    text = "(" + text;
    os << ") // " << polynomial->denominator;
  }
  return text;
}
