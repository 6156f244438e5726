//===- Formulas.h - Index code as formulas --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_TRITON_FORMULAS_H
#define PERF_LIB_ANALYSIS_SOURCES_TRITON_FORMULAS_H

#include "Core/Tracer.h"
#include "Sources/Triton/Evaluator.h"

namespace mlir::perf {

/// Writes the nodes of a kernel as formulas in its loops and in the arguments
/// that have no value. It is the symbolic counterpart of `Evaluator`. Values do
/// not wrap, and what comes from memory is an opaque symbol.
class FormulaWriter {
public:
  FormulaWriter(Tracer &tracer, Evaluator &evaluate)
      : tracer(tracer), evaluate(evaluate), code(evaluate.code),
        variables(evaluate.kernel.numVariables), known(code.size()) {}

  Expr operator()(NodeId id);
  void set(unsigned variable, const Expr &value);

  /// Each symbol that stands for a tile's origin, with its definition. An
  /// origin is a scalar that is no linear function of the program ids, such as
  /// a row under a grouped order. With symbols for them, addresses stay linear.
  SmallVector<std::pair<Expr, Expr>> origins;
  Expr expandOrigins(Expr expr) const;

private:
  Expr write(NodeId id);
  Expr writeOperand(const Node &user, unsigned position);
  Expr writeOrigin(NodeId id);
  std::optional<Expr> writeArithmetic(const Node &node);
  std::optional<Expr> writeFirstFalse(const Node &node);
  Expr createOpaque(NodeId id);

  Tracer &tracer;
  Evaluator &evaluate;
  const IndexCode &code;
  Shape variables;
  /// Each node's formula, until a variable that it needs is set again.
  std::vector<std::optional<Expr>> known;
  SmallVector<NodeId> written;
};

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_TRITON_FORMULAS_H
