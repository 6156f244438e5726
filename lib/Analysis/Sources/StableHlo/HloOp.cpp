//===- HloOp.cpp - StableHLO ops in generic form --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/StableHlo/HloOp.h"

#include "Core/Names.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace mlir::perf;

HloOp::HloOp(Tracer &tracer, Operation *op) : TensorOp(tracer, op) {
  if (!llvm::all_of(op->getOperandTypes(), llvm::IsaPred<RankedTensorType>) ||
      !llvm::all_of(op->getResultTypes(), llvm::IsaPred<RankedTensorType>))
    refuse("it takes or gives something other than ranked tensors");
}

std::string perf::getText(Attribute attribute) {
  std::string text;
  if (attribute)
    llvm::raw_string_ostream(text) << attribute;
  return text;
}

SmallVector<int64_t> HloOp::getList(StringRef name, size_t size,
                                    int64_t fallback) {
  SmallVector<int64_t> list(size, fallback);
  Attribute attribute = op->getAttr(name);
  if (auto array = dyn_cast_if_present<DenseI64ArrayAttr>(attribute))
    list.assign(array.asArrayRef().begin(), array.asArrayRef().end());
  else if (auto dense = dyn_cast_if_present<DenseIntElementsAttr>(attribute);
           dense && dense.getElementType().isSignlessInteger(64) &&
           dense.size() <= 64)
    list = llvm::to_vector(dense.getValues<int64_t>());
  else
    require(!attribute);
  if (size > 0) {
    require(list.size() == size);
    list.resize(size, fallback);
  }
  return list;
}

int64_t HloOp::getNumber(StringRef name, int64_t fallback) {
  auto number = op->getAttrOfType<IntegerAttr>(name);
  return number ? number.getValue().trySExtValue().value_or(fallback)
                : fallback;
}

SmallVector<int64_t> HloOp::getField(StringRef name, StringRef key) {
  std::string text = getText(op->getAttr(name));
  llvm::erase_if(text, llvm::isSpace);
  StringRef items =
      StringRef(text).split((key + "=[").str()).second.split(']').first;
  SmallVector<int64_t> list;
  if (!items.empty())
    for (StringRef item : llvm::split(items, ','))
      require(!item.getAsInteger(10, list.emplace_back()));
  return list;
}

Shape HloOp::slideWindow(ArrayRef<Expr> sizes, ArrayRef<Expr> window,
                         StringRef baseDilations, StringRef windowDilations) {
  size_t rank = sizes.size();
  SmallVector<int64_t> strides = getList("window_strides", rank),
                       padding = getList("padding", 2 * rank, 0),
                       spread = getList(baseDilations, rank),
                       dilations = getList(windowDilations, rank);
  require(window.size() == rank);
  Shape counts;
  for (size_t dim = 0; dim < rank && !isRefused(); ++dim) {
    requireAtLeast(spread[dim], 1);
    Expr padded = max((sizes[dim] - 1) * spread[dim] + 1, 0) +
                  padding[2 * dim] + padding[2 * dim + 1];
    counts.push_back(
        countWindows(padded, window[dim], strides[dim], dilations[dim]));
  }
  return counts;
}

void HloOp::createResults(Value like) {
  for (Value result : op->getResults()) {
    auto type = cast<ShapedType>(result.getType());
    if (!type.hasStaticShape() && like && getRank(like) == type.getRank())
      tracer.createBuffer(result, getView(like).sizes);
    else
      tracer.createBuffer(result, Buffer::Origin::Local);
  }
}

void HloOp::readOperands(unsigned first) {
  for (unsigned i = first; i < op->getNumOperands(); ++i)
    read(op->getOperand(i));
}

void HloOp::addRegionFlops(unsigned region, const Expr &count) {
  require(region < op->getNumRegions() && op->getRegion(region).hasOneBlock());
  if (isRefused())
    return;
  for (Operation &inner : op->getRegion(region).front()) {
    StringRef name = inner.getName().stripDialect();
    if (std::optional<ElementCost> cost = getElementCost(name);
        cost && inner.getNumOperands() > 0)
      addFlops(inner.getOperand(0), count, *cost);
    else if (!isOneOf(name, "return constant"))
      refuse("its region holds '" + inner.getName().getStringRef() +
             "', which has no cost model there");
  }
}

/// Whether `use` hands its value on, or updates it.
static bool needsOwnMemory(OpOperand &use) {
  Operation *user = use.getOwner();
  if (hasName(user, "stablehlo.scatter stablehlo.dynamic_update_slice"))
    return use.getOperandNumber() < user->getNumResults();
  return hasName(user, "stablehlo.while stablehlo.return stablehlo.composite "
                       "stablehlo.optimization_barrier func.call func.return");
}

void HloOp::finishView(const View &view) {
  Value result = getResult();
  requireSizes(result, view.sizes);
  if (isRefused())
    return finishFree();
  if (!view.window || llvm::none_of(result.getUses(), needsOwnMemory))
    return tracer.setView(result, view);
  tracer.read(view);
  tracer.createBuffer(result, view.sizes);
  finishPointwise({.routine = Routine::Pointwise, .isView = true},
                  product(view.sizes));
}

void perf::addHloModel(OpModels &models, StringRef names,
                       void (*model)(HloOp &)) {
  for (StringRef name : llvm::split(names, ' '))
    models.add(name.contains('.') ? name.str() : "stablehlo." + name.str(),
               [model](Tracer &tracer, Operation *op) {
                 HloOp hlo(tracer, op);
                 if (hlo.isRefused())
                   return hlo.finishFree();
                 model(hlo);
               });
}
