//===- FusableOps.cpp - The ops that a product may take in ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fusion/FusableOps.h"

#include "Core/Types.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;
using linalg::LinalgOp;

std::optional<ScalarType> fused::getScalarType(Type type) {
  type = getElementTypeOrSelf(type);
  if (type.isSignlessInteger(1))
    return ScalarType{ElementType::I8, /*isBoolean=*/true};
  if (type.isIndex())
    return ScalarType{ElementType::I64};
  if (isa<Float32Type, Float16Type, BFloat16Type, Float8E4M3FNType,
          Float8E5M2Type, Float8E4M3FNUZType, Float8E5M2FNUZType>(type) ||
      (type.isSignlessInteger() &&
       llvm::is_contained({8U, 16U, 32U, 64U}, type.getIntOrFloatBitWidth())))
    return ScalarType{getElementType(type)};
  return std::nullopt;
}

const ScalarOp *fused::findScalarOp(Operation *op) {
  std::string name = op->getName().getStringRef().str();
  if (auto compare = dyn_cast<arith::CmpFOp>(op))
    name += " " + stringifyEnum(compare.getPredicate()).str();
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    name += " " + stringifyEnum(compare.getPredicate()).str();
  const ScalarOp *entry = ScalarOp::find(name);
  auto narrowing = dyn_cast<arith::TruncFOp>(op);
  if (!entry || (narrowing && narrowing.getRoundingmode()))
    return nullptr;
  std::optional<ScalarType> result = getScalarType(op->getResult(0).getType());
  if (!result || (result->isBoolean && entry->has(ScalarOp::IsCast)))
    return nullptr;
  // PyTorch's exports narrow their constants from f64.
  if (narrowing && matchPattern(narrowing.getIn(), m_Constant()) &&
      narrowing.getIn().getType().isF64())
    return entry;
  bool takesAll = llvm::all_of(op->getOperandTypes(), [&](Type type) {
    std::optional<ScalarType> operand = getScalarType(type);
    return operand &&
           (!operand->isBoolean || entry->has(ScalarOp::TakesBooleans));
  });
  return takesAll ? entry : nullptr;
}

std::optional<unsigned> fused::getSmallExponent(Operation *op) {
  if (!isa<math::FPowIOp, math::PowFOp>(op) ||
      !getScalarType(op->getResult(0).getType()))
    return std::nullopt;
  APInt integer;
  APFloat real(0.0);
  for (unsigned exponent : {2, 3, 4})
    if ((matchPattern(op->getOperand(1), m_ConstantInt(&integer)) &&
         integer == exponent) ||
        (matchPattern(op->getOperand(1), m_ConstantFloat(&real)) &&
         real.isExactlyValue(exponent)))
      return exponent;
  return std::nullopt;
}

Operation *fused::findUnfusable(Block &body) {
  for (Operation &op : body.without_terminator()) {
    bool isOnScalars =
        llvm::none_of(op.getResultTypes(), llvm::IsaPred<ShapedType>);
    if (!isOnScalars || !(isa<linalg::IndexOp, arith::ConstantOp>(op) ||
                          findScalarOp(&op) || getSmallExponent(&op)))
      return &op;
  }
  return nullptr;
}

static bool isPlainTensor(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && !tensor.getEncoding() && getScalarType(tensor) &&
         !llvm::is_contained(tensor.getShape(), 0);
}

/// Whether `map` leaves out only loops of one trip.
static bool hasEveryLoop(AffineMap map, ArrayRef<int64_t> extents) {
  return llvm::all_of(llvm::enumerate(extents), [&](auto loop) {
    return loop.value() == 1 || map.isFunctionOfDim(loop.index());
  });
}

bool fused::isPlainMap(AffineMap map) {
  return map.dropZeroResults().isProjectedPermutation();
}

static bool isElementwise(LinalgOp op) {
  if (!op.hasPureTensorSemantics() || op.getNumReductionLoops() > 0 ||
      findUnfusable(*op.getBlock()))
    return false;
  SmallVector<int64_t, 4> extents = op.getStaticLoopRanges();
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    if (!isPlainMap(map))
      return false;
    // A dimension is dynamic only if its loop is, and a zero indexes all of
    // one.
    for (auto [index, size] :
         llvm::zip_equal(map.getResults(), op.getShape(&operand))) {
      auto loop = dyn_cast<AffineDimExpr>(index);
      if (size != (loop ? extents[loop.getPosition()] : 1))
        return false;
    }
  }
  return hasEveryLoop(op.getIndexingMapsArray().back(), extents);
}

/// The groups of dimensions of a reshape, with their sizes.
static std::pair<SmallVector<ReassociationIndices, 4>, ArrayRef<int64_t>>
getGroups(Operation *reshape) {
  if (auto expand = dyn_cast<tensor::ExpandShapeOp>(reshape))
    return {expand.getReassociationIndices(),
            expand.getResultType().getShape()};
  auto collapse = cast<tensor::CollapseShapeOp>(reshape);
  return {collapse.getReassociationIndices(), collapse.getSrcType().getShape()};
}

/// A group may have one dynamic size, with none but ones before it.
static bool hasStaticStrides(Operation *reshape) {
  auto [groups, sizes] = getGroups(reshape);
  for (ArrayRef<int64_t> group : groups) {
    group = group.drop_while([&](int64_t dim) { return sizes[dim] == 1; });
    if (llvm::any_of(group.drop_front(!group.empty()), [&](int64_t dim) {
          return ShapedType::isDynamic(sizes[dim]);
        }))
      return false;
  }
  return true;
}

bool fused::isFusable(Operation *op) {
  if (op->getNumResults() != 1 || !isPlainTensor(op->getResult(0).getType()) ||
      !llvm::all_of(listInputs(op), [](Value input) {
        Type type = input.getType();
        return isPlainTensor(type) ||
               (!isa<ShapedType>(type) &&
                (getScalarType(type) || matchPattern(input, m_Constant())));
      }))
    return false;
  if (auto structured = dyn_cast<LinalgOp>(op))
    return isElementwise(structured);
  if (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op))
    return hasStaticStrides(op);
  if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op))
    return slice->getNumOperands() == 1 &&
           slice.getSourceType().hasStaticShape() &&
           llvm::all_of(slice.getStaticStrides(),
                        [](int64_t stride) { return stride > 0; });
  return findScalarOp(op) || getSmallExponent(op);
}

bool fused::needsOnlyShape(OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (auto structured = dyn_cast<LinalgOp>(op))
    return !structured.payloadUsesValueFromOperand(&operand);
  return isa<tensor::DimOp, tensor::EmptyOp>(op) ||
         (isa<tensor::ExpandShapeOp>(op) && operand.getOperandNumber() > 0);
}

SmallVector<Value> fused::listInputs(Operation *op) {
  SetVector<Value> inputs;
  for (OpOperand &operand : op->getOpOperands())
    if (!needsOnlyShape(operand))
      inputs.insert(operand.get());
  getUsedValuesDefinedAbove(op->getRegions(), inputs);
  return llvm::to_vector(inputs);
}

static Indices collapse(Operation *reshape, const Indices &at) {
  auto [groups, sizes] = getGroups(reshape);
  Indices collapsed(groups.size());
  for (auto [index, group] : llvm::zip_equal(collapsed, groups))
    for (int64_t dim : group)
      index = index.scaleAndAdd(std::max<int64_t>(sizes[dim], 1), at[dim]);
  return collapsed;
}

static std::optional<Indices> expand(Operation *reshape, const Indices &at) {
  auto [groups, sizes] = getGroups(reshape);
  Indices expanded(sizes.size());
  for (auto [index, whole] : llvm::zip_equal(at, groups)) {
    ArrayRef<int64_t> group = ArrayRef(whole).drop_while(
        [&](int64_t dim) { return sizes[dim] == 1; });
    Index rest = index;
    for (int64_t dim : llvm::reverse(group.drop_front(!group.empty()))) {
      std::optional<std::pair<Index, Index>> parts = rest.divide(sizes[dim]);
      if (!parts)
        return std::nullopt;
      std::tie(rest, expanded[dim]) = *parts;
    }
    if (!group.empty())
      expanded[group.front()] = rest;
  }
  return expanded;
}

std::optional<Indices> fused::getSourceIndices(Operation *view,
                                               const Indices &result) {
  if (isa<tensor::ExpandShapeOp>(view))
    return collapse(view, result);
  auto slice = dyn_cast<tensor::ExtractSliceOp>(view);
  if (!slice)
    return expand(view, result);
  llvm::SmallBitVector isDropped = slice.getDroppedDims();
  const Index *kept = result.begin();
  Indices source;
  for (auto [dim, offset, stride] :
       llvm::enumerate(slice.getStaticOffsets(), slice.getStaticStrides()))
    source.push_back((isDropped[dim] ? Index() : *kept++)
                         .scaleAndAdd(stride, Index(offset, {})));
  return source;
}

std::optional<Indices> fused::getResultIndices(OpOperand &operand,
                                               const Indices &at) {
  Operation *op = operand.getOwner();
  if (isa<tensor::ExpandShapeOp>(op))
    return expand(op, at);
  if (isa<tensor::CollapseShapeOp>(op))
    return collapse(op, at);
  auto structured = dyn_cast<LinalgOp>(op);
  if (!structured)
    return isa<tensor::ExtractSliceOp>(op) ? std::nullopt : std::optional(at);
  AffineMap map = structured.getMatchingIndexingMap(&operand);
  if (!hasEveryLoop(map, structured.getStaticLoopRanges()))
    return std::nullopt;
  return applyMap(structured.getIndexingMapsArray().back(), invertMap(map, at));
}

Indices fused::applyMap(AffineMap map, const Indices &loops) {
  Indices at(map.getNumResults());
  for (auto [index, result] : llvm::zip_equal(at, map.getResults()))
    if (auto loop = dyn_cast<AffineDimExpr>(result))
      index = loops[loop.getPosition()];
  return at;
}

Indices fused::invertMap(AffineMap map, const Indices &at) {
  Indices loops(map.getNumDims());
  for (auto [index, result] : llvm::zip_equal(at, map.getResults()))
    if (auto loop = dyn_cast<AffineDimExpr>(result))
      loops[loop.getPosition()] = index;
  return loops;
}
