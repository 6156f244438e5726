//===- Structured.h - Operands under indexing maps ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_CORE_STRUCTURED_H
#define PERF_LIB_ANALYSIS_CORE_STRUCTURED_H

#include "Core/Tracer.h"
#include "mlir/IR/AffineMap.h"

namespace mlir::perf {

/// The iteration space of an op that has an indexing map for each operand.
class StructuredOp {
public:
  StructuredOp(Tracer &tracer, Operation *op, ArrayRef<AffineMap> maps);

  ArrayRef<Expr> getExtents() const { return extents; }

  /// The loops that index the last operand are m, and the others k.
  ShapeFormula getReductionShape() const;

  void read(unsigned operand, bool isAccumulator = false);

  /// `result` is the new value of a tensor operand, and null for a memref.
  void write(unsigned operand, Value result);

private:
  /// Returns nothing for all of the operand.
  std::optional<ElementSet> getElements(unsigned operand) const;

  Tracer &tracer;
  Operation *op;
  ArrayRef<AffineMap> maps;
  SmallVector<const View *> views;
  SmallVector<Expr, 8> extents;
};

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_CORE_STRUCTURED_H
