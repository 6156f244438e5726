//===- ViewOps.cpp - Slices, reshapes and casts ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/GenericOps.h"
#include "Core/Integers.h"
#include "Core/Structured.h"
#include "Core/Traits.h"
#include "Core/Types.h"
#include "Core/Views.h"
#include "Sources/Structured/Models.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace mlir::perf;

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

template <typename OpTy>
static View getOwnSlice(Tracer &tracer, OpTy op, const View &source) {
  Shape offsets = tracer.getIntegers(op.getMixedOffsets());
  Shape sizes = tracer.getIntegers(op.getMixedSizes());
  Shape strides = tracer.getIntegers(op.getMixedStrides());
  if (tracer.premises.hasBindings)
    for (auto [offset, size, stride, limit] :
         llvm::zip(offsets, sizes, strides, source.sizes))
      tracer.require(
          size.isZero()
              ? 1
              : isAtLeast(size, 0) *
                    isAtLeast(limit - 1, offset + (size - 1) * stride),
          op, "a slice runs outside a dimension of size " + limit.str());
  for (Expr &size : sizes)
    if (size.getRange().max < 0)
      size = 0;
  return getSlice(tracer, source, offsets, sizes, strides, op.getDroppedDims());
}

template <typename OpTy>
static void traceSlice(Tracer &tracer, OpTy op) {
  tracer.setView(op, getOwnSlice(tracer, op, tracer.getView(op.getSource())));
}

/// The tensor whose storage `value` was computed into.
static Value getFirstDestination(Value value) {
  while (auto result = dyn_cast<OpResult>(value)) {
    Operation *op = result.getOwner();
    OpOperand *tied = nullptr;
    if (auto destinationStyle = dyn_cast<DestinationStyleOpInterface>(op))
      tied = destinationStyle.getTiedOpOperand(result);
    else if (auto loop = dyn_cast<LoopLikeOpInterface>(op))
      tied = loop.getTiedLoopInit(result);
    else if (isa<tensor::CastOp>(op))
      tied = &op->getOpOperand(0);
    if (!tied)
      break;
    value = tied->get();
  }
  return value;
}

/// Whether `tile` was computed in the very place that it is inserted into.
static bool isInPlace(Tracer &tracer, Value tile, const View &place) {
  const View &origin = tracer.getView(getFirstDestination(tile));
  return isVersionOf(place.buffer, origin.buffer) &&
         isSameWindow(origin, place);
}

template <typename OpTy>
static void traceInsertSlice(Tracer &tracer, OpTy op) {
  TraceMark begin = tracer.mark();
  const View &source = tracer.getView(op.getSource());
  const View &destination = tracer.getView(op.getDest());
  View place = getOwnSlice(tracer, op, destination);
  bool isFree = isInPlace(tracer, op.getSource(), place);
  tracer.noteUse(*source.buffer);
  if (!isFree) {
    tracer.read(source);
    tracer.noteUse(*destination.buffer);
  }
  // A parallel insert updates the version that its loop shares.
  if (op->getNumResults() == 1)
    place.buffer = tracer.createVersion(op->getResult(0), destination).buffer;
  tracer.write(place);
  if (!isFree && op->getNumResults() == 1)
    setTraits(tracer, tracer.endKernel(op, begin),
              {.routine = Routine::Scatter, .isSlice = true});
}

//===----------------------------------------------------------------------===//
// Reshapes and casts
//===----------------------------------------------------------------------===//

template <typename OpTy>
static void traceCollapse(Tracer &tracer, OpTy op) {
  const View &source = tracer.getView(op.getSrc());
  Shape sizes;
  for (const ReassociationIndices &group : op.getReassociationIndices())
    sizes.push_back(
        product(ArrayRef(source.sizes).slice(group.front(), group.size())));
  tracer.setView(op, getReshape(tracer, source, sizes));
}

static void bindReshape(Tracer &tracer, Operation *op, const Shape &sizes) {
  const View &source = tracer.getView(op->getOperand(0));
  tracer.unify(product(source.sizes), product(sizes), op);
  tracer.setView(op->getResult(0), getReshape(tracer, source, sizes));
}

template <typename OpTy>
static void traceExpand(Tracer &tracer, OpTy op) {
  Builder builder(op);
  bindReshape(tracer, op,
              tracer.getIntegers(getMixedValues(op.getStaticOutputShape(),
                                                op.getOutputShape(), builder)));
}

/// A reshape whose sizes are in a tensor. One unknown size follows from the
/// rest.
static void traceReshape(Tracer &tracer, Operation *op) {
  auto type = cast<ShapedType>(op->getResult(0).getType());
  const View &source = tracer.getView(op->getOperand(0));
  if (!type.hasRank())
    return tracer.set(op->getResult(0), &source);
  Shape sizes = getIntegerElements(tracer, op->getOperand(1))
                    .value_or(Shape(type.getRank(), -1));
  for (auto [size, staticSize] : llvm::zip(sizes, type.getShape()))
    if (ShapedType::isStatic(staticSize))
      size = staticSize;
  bool isOnlyUnknown = llvm::count(sizes, Expr(-1)) == 1;
  for (Expr &size : sizes)
    if (size == -1)
      size = isOnlyUnknown
                 ? floorDiv(product(source.sizes), -product(sizes))
                 : tracer.createOpaque(op, {}, {0, Interval::infinity});
  bindReshape(tracer, op, sizes);
}

static void traceCast(Tracer &tracer, Operation *op) {
  Value result = op->getResult(0);
  View view = tracer.getView(op->getOperand(0));
  auto type = dyn_cast<ShapedType>(result.getType());
  if (type && type.hasRank()) {
    if (type.getRank() != std::ssize(view.sizes) ||
        view.buffer->numElements.hasSymbol(SymbolKind::Opaque)) {
      // The cast says more of the array than was known.
      if (!view.window && !view.buffer->base) {
        tracer.createBuffer(result, view.buffer->origin);
        return;
      }
      if (type.getRank() != std::ssize(view.sizes))
        return;
    }
    for (auto [size, staticSize] : llvm::zip_equal(view.sizes, type.getShape()))
      if (ShapedType::isStatic(staticSize))
        size = tracer.unify(staticSize, size, op);
  }
  tracer.setView(result, std::move(view));
}

static void traceDim(Tracer &tracer, Operation *op) {
  const Shape &sizes = tracer.getView(op->getOperand(0)).sizes;
  int64_t dim = tracer.getInteger(op->getOperand(1)).getConstant().value_or(-1);
  if (cast<ShapedType>(op->getOperand(0).getType()).hasRank() && dim >= 0 &&
      dim < std::ssize(sizes))
    tracer.set(op->getResult(0), sizes[dim]);
}

static void traceTranspose(Tracer &tracer, memref::TransposeOp op) {
  const View &source = tracer.getView(op.getIn());
  AffineMap inverse = inversePermutation(op.getPermutation());
  tracer.setView(op, addWindow(tracer, source,
                               applyMap(op.getPermutation(), source.sizes),
                               [=](ArrayRef<Expr> indices) {
                                 return applyMap(inverse, indices);
                               }));
}

static void traceReinterpret(Tracer &tracer, memref::ReinterpretCastOp op) {
  Buffer *buffer = tracer.getView(op.getSource()).buffer;
  Expr offset = tracer.getInteger(op.getMixedOffsets().front());
  Shape strides = tracer.getIntegers(op.getMixedStrides());
  // The source's type need not say how much memory is behind it.
  View flat{buffer, {max(buffer->numElements, 0)}};
  tracer.setView(
      op, addWindow(tracer, flat, tracer.getIntegers(op.getMixedSizes()),
                    [=](ArrayRef<Expr> indices) {
                      Expr position = offset;
                      for (auto [index, stride] : llvm::zip(indices, strides))
                        position += index * stride;
                      return Shape{position};
                    }));
}

static void traceMetadata(Tracer &tracer, memref::ExtractStridedMetadataOp op) {
  const View &source = tracer.getView(op.getSource());
  auto getPosition = [&](Shape indices) {
    BufferPart part = getBufferPart(source, {{}, std::move(indices)});
    return linearize(part.elements.indices, part.shape);
  };
  Shape origin(source.sizes.size(), 0);
  tracer.setView(op.getBaseBuffer(), {source.buffer, {}});
  tracer.set(op.getOffset(), getPosition(origin));
  for (auto [dim, size] : llvm::enumerate(source.sizes)) {
    Shape next = origin;
    next[dim] = 1;
    tracer.set(op.getSizes()[dim], size);
    tracer.set(op.getStrides()[dim], getPosition(next) - getPosition(origin));
  }
}

/// Lowered transfers reach a temporary vector through such a cast.
static void traceVectorCast(Tracer &tracer, Operation *op) {
  Value source = op->getOperand(0);
  if (!source.getDefiningOp<memref::AllocaOp>() &&
      tracer.getView(source).buffer->origin != Buffer::Origin::OnChip)
    return traceUnmodeledOp(tracer, op);
  tracer.createBuffer(op->getResult(0), Buffer::Origin::OnChip);
}

void perf::addViewModels(OpModels &models) {
  models.add("vector.type_cast", traceVectorCast);
  models.add(traceSlice<tensor::ExtractSliceOp>);
  models.add(traceSlice<memref::SubViewOp>);
  models.add(traceInsertSlice<tensor::InsertSliceOp>);
  models.add(traceInsertSlice<tensor::ParallelInsertSliceOp>);
  models.add(traceCollapse<tensor::CollapseShapeOp>);
  models.add(traceCollapse<memref::CollapseShapeOp>);
  models.add(traceExpand<tensor::ExpandShapeOp>);
  models.add(traceExpand<memref::ExpandShapeOp>);
  models.add("tensor.reshape memref.reshape", traceReshape);
  models.add("tensor.cast tensor.bitcast memref.cast memref.memory_space_cast "
             "memref.assume_alignment bufferization.to_buffer "
             "bufferization.to_tensor amdgpu.fat_raw_buffer_cast",
             traceCast);
  models.add("tensor.dim memref.dim", traceDim);
  models.add(traceTranspose);
  models.add(traceReinterpret);
  models.add(traceMetadata);
  models.add("memref.distinct_objects", traceAlias);
  models.addFree("tensor.rank memref.rank");
}
