//===- Structured.cpp - Operands under indexing maps ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Structured.h"

#include "Core/Integers.h"
#include "Core/Types.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace mlir;
using namespace mlir::perf;

StructuredOp::StructuredOp(Tracer &tracer, Operation *op,
                           ArrayRef<AffineMap> maps)
    : tracer(tracer), op(op), maps(maps),
      extents(maps.front().getNumDims(), -1) {
  for (auto [operand, map] : llvm::zip(op->getOperands(), maps)) {
    const View *view = views.emplace_back(isTensorOrMemRef(operand.getType())
                                              ? &tracer.getView(operand)
                                              : nullptr);
    if (!view)
      continue;
    for (auto [expr, size] : llvm::zip(map.getResults(), view->sizes)) {
      if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
        Expr &extent = extents[dim.getPosition()];
        extent =
            extent.getConstant() == -1 ? size : tracer.unify(extent, size, op);
      }
    }
  }
  for (Expr &extent : extents)
    if (extent.getConstant() == -1)
      extent = tracer.createOpaque(op, {}, {0, Interval::infinity});
}

ShapeFormula StructuredOp::getReductionShape() const {
  ShapeFormula shape{OpKind::Reduction};
  for (auto [dim, extent] : llvm::enumerate(extents))
    (maps.back().isFunctionOfDim(dim) ? shape.m : shape.k) *= extent;
  return shape;
}

/// Appends the stride and extent of each loop in a sum of scaled dimensions.
/// Fails on any other expression, and on a dimension that `isUsed` already.
static bool getRuns(AffineExpr expr, ArrayRef<Expr> extents,
                    llvm::SmallBitVector &isUsed,
                    SmallVectorImpl<std::pair<int64_t, int64_t>> &runs) {
  int64_t stride = 1;
  if (auto binary = dyn_cast<AffineBinaryOpExpr>(expr)) {
    if (expr.getKind() == AffineExprKind::Add)
      return getRuns(binary.getLHS(), extents, isUsed, runs) &&
             getRuns(binary.getRHS(), extents, isUsed, runs);
    auto factor = dyn_cast<AffineConstantExpr>(binary.getRHS());
    if (expr.getKind() != AffineExprKind::Mul || !factor)
      return false;
    stride = factor.getValue();
    expr = binary.getLHS();
  }
  auto dim = dyn_cast<AffineDimExpr>(expr);
  if (!dim || stride <= 0 || isUsed[dim.getPosition()])
    return false;
  isUsed.set(dim.getPosition());
  runs.emplace_back(stride,
                    extents[dim.getPosition()].getConstant().value_or(0));
  return runs.back().second > 0;
}

/// Whether `map` reaches all of an array of `sizes`. Most operands are whole,
/// those of convolutions too, and knowing so spares them a footprint.
static bool coversAll(AffineMap map, ArrayRef<Expr> extents,
                      ArrayRef<Expr> sizes) {
  llvm::SmallBitVector isUsed(extents.size());
  for (auto [expr, size] : llvm::zip(map.getResults(), sizes)) {
    if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
      unsigned position = dim.getPosition();
      if (isUsed[position] || !(extents[position] == size))
        return false;
      isUsed.set(position);
      continue;
    }
    SmallVector<std::pair<int64_t, int64_t>, 2> runs;
    if (expr != 0 && !getRuns(expr, extents, isUsed, runs))
      return false;
    llvm::sort(runs);
    Expr span = 1;
    for (auto [stride, extent] : runs) {
      if (extent > 1 && stride > span.getConstant().value_or(0))
        return false;
      span += Expr(stride) * (extent - 1);
    }
    if (!(span == size))
      return false;
  }
  return llvm::none_of(extents, std::mem_fn(&Expr::isZero));
}

std::optional<ElementSet> StructuredOp::getElements(unsigned operand) const {
  AffineMap map = maps[operand];
  const Shape &sizes = views[operand]->sizes;
  if (coversAll(map, extents, sizes))
    return std::nullopt;

  ElementSet elements = ElementSet::getWhole(extents);
  elements.indices = applyMap(map, elements.indices);
  elements.indices.resize(sizes.size());
  if (tracer.premises.hasBindings && !product(extents).isZero()) {
    for (auto [index, size] : llvm::zip(elements.indices, sizes)) {
      Expr last = index;
      for (const Loop &loop : elements.domain.loops)
        last = last.replace(loop.variable, loop.trips - 1);
      tracer.require(isAtLeast(size - 1, last), op,
                     "index " + last.str() +
                         " is outside a dimension of size " + size.str());
    }
  }
  return elements;
}

void StructuredOp::read(unsigned operand, bool isAccumulator) {
  if (views[operand])
    tracer.read(*views[operand], getElements(operand), isAccumulator);
}

void StructuredOp::write(unsigned operand, Value result) {
  if (!views[operand])
    return;
  const View &view = *views[operand];
  std::optional<ElementSet> elements = getElements(operand);
  if (!result)
    tracer.write(view, std::move(elements));
  else if (elements)
    tracer.write(tracer.createVersion(result, view), std::move(elements));
  else
    tracer.createBuffer(result, view.sizes);
}
