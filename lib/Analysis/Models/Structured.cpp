//===- Structured.cpp - Operands under indexing maps ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Models/Structured.h"

#include "Models/Integers.h"
#include "Types.h"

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

std::optional<ElementSet> StructuredOp::getElements(unsigned operand) const {
  AffineMap map = maps[operand];
  const Shape &sizes = views[operand]->sizes;
  auto isCovered = [&](auto pair) {
    auto [expr, size] = pair;
    auto dim = dyn_cast<AffineDimExpr>(expr);
    return dim ? extents[dim.getPosition()] == size : size.isOne();
  };
  if (map.isProjectedPermutation(/*allowZeroInResults=*/true) &&
      llvm::all_of(llvm::zip(map.getResults(), sizes), isCovered) &&
      llvm::none_of(extents, std::mem_fn(&Expr::isZero)))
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
