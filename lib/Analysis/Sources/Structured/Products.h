//===- Products.h - Linalg ops as matrix products -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_STRUCTURED_PRODUCTS_H
#define PERF_LIB_ANALYSIS_SOURCES_STRUCTURED_PRODUCTS_H

#include "Core/Tracer.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "perf/Program/GemmLoops.h"
#include "llvm/ADT/SmallBitVector.h"

namespace mlir::perf {

/// `accumulator + lhs * rhs`, where the accumulator is an output.
struct MultiplyAdd {
  Operation *multiply, *add;
  Value lhs, rhs;
};

/// Returns nothing for a sum of squares, which is no work for a matrix unit.
std::optional<MultiplyAdd> matchMultiplyAdd(Value yielded, Value accumulator);

/// A linalg op whose body sums products, as a GEMM. Either factor may be
/// computed from several operands, as weights are from their scales.
class LinalgProduct {
public:
  LinalgProduct(Tracer &tracer, linalg::LinalgOp op, ArrayRef<AffineMap> maps,
                ArrayRef<Expr> extents, const MultiplyAdd &match);

  /// A convolution's window is part of k.
  ShapeFormula getShape() const;
  /// How often an op of the body must run: once for each value of the loops
  /// that its result depends on.
  Expr countExecutions(Operation *inner) const;
  /// The epilogue is the chain of elementwise ops that alone use the result.
  GemmOperands getOperands(bool readsAccumulator) const;
  /// Either is null if the factor comes from no array.
  std::array<const View *, 2> getFactorViews() const;

private:
  using Loops = llvm::SmallBitVector;

  Loops getLoops(Value value) const;
  Expr countPoints(const Loops &set) const;
  /// The operands that `value` is computed from, those of the most loops first.
  SmallVector<unsigned, 2> findSources(Value value) const;
  AffineMap getMap(unsigned side) const;
  /// The array that a factor is loaded from, if any. Within a block, that lies
  /// behind the elementwise ops on the factor's tile.
  struct FactorArray {
    Value value;
    AffineMap indices;
    /// The scales and the like that those ops take.
    int64_t numOtherOperands = 0;
  };
  FactorArray findArray(unsigned side) const;
  GemmFactor describeFactor(unsigned side) const;

  Tracer &tracer;
  linalg::LinalgOp op;
  ArrayRef<AffineMap> maps;
  ArrayRef<Expr> extents;
  llvm::SmallDenseMap<Value, Loops, 8> loopsByValue;
  /// Of the left factor and of the right one.
  std::array<SmallVector<unsigned, 2>, 2> sources;
  GemmLoops loops;
};

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_STRUCTURED_PRODUCTS_H
