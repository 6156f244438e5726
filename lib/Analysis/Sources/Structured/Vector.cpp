//===- Vector.cpp - Counting vector ops -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Structured/Vector.h"

#include "Core/Integers.h"
#include "Core/Types.h"
#include "Sources/Structured/Models.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::perf;

/// The active length of each dimension of a `shape` under the mask of `op`.
/// Lists the op as uncounted if that is not known.
static std::optional<Shape> getActiveShape(Tracer &tracer, Operation *op,
                                           ArrayRef<int64_t> shape,
                                           Value mask = nullptr) {
  if (llvm::any_of(
          llvm::concat<const Type>(llvm::to_vector(op->getOperandTypes()),
                                   llvm::to_vector(op->getResultTypes())),
          [](Type type) {
            return isa<VectorType>(type) && cast<VectorType>(type).isScalable();
          })) {
    tracer.addUncounted(op, "the length of a scalable vector is not known");
    return std::nullopt;
  }
  if (auto masking = dyn_cast<vector::MaskOp>(op->getParentOp()))
    mask = masking.getMask();
  Shape sizes(shape.begin(), shape.end()), limits;
  if (!mask)
    return sizes;
  if (auto dynamic = mask.getDefiningOp<vector::CreateMaskOp>())
    limits = tracer.getIntegers(dynamic.getOperands());
  else if (auto fixed = mask.getDefiningOp<vector::ConstantMaskOp>())
    limits.assign(fixed.getMaskDimSizes().begin(),
                  fixed.getMaskDimSizes().end());
  else
    tracer.trace.assumptions.push_back(
        {op, "the mask is not known, so every lane counts"});
  for (auto [size, limit] : llvm::zip(sizes, limits))
    size = min(size, max(limit, 0));
  return sizes;
}

/// Whether every use of `vector` ends, lane for lane, under the one `mask`.
static bool findUsersMask(Value vector, Value &mask, int &usesLeft) {
  return llvm::all_of(vector.getUses(), [&](OpOperand &use) {
    Operation *user = use.getOwner();
    if (--usesLeft < 0)
      return false;
    if (user->hasTrait<OpTrait::Elementwise>() && user->getNumResults() == 1)
      return findUsersMask(user->getResult(0), mask, usesLeft);
    auto write = dyn_cast<vector::TransferWriteOp>(user);
    if (use.getOperandNumber() != 0 ||
        !(write ? write.getPermutationMap().isMinorIdentity()
                : isa<vector::MultiDimReductionOp, vector::ReductionOp>(user)))
      return false;
    Value writeMask = write ? write.getMask() : Value();
    if (auto masking = dyn_cast<vector::MaskOp>(user->getParentOp()))
      writeMask = masking.getMask();
    Value earlier = std::exchange(mask, writeMask);
    return writeMask && (!earlier || earlier == writeMask);
  });
}

/// Traces the index arithmetic behind `value` that comes after `current`.
static bool traceAhead(Tracer &tracer, Value value, Operation *current,
                       int &opsLeft) {
  Operation *source = value.getDefiningOp();
  Block *block = value.getParentBlock();
  if (block != current->getBlock())
    return block->getParent()->isProperAncestor(current->getParentRegion());
  if (!source || source->isBeforeInBlock(current))
    return true;
  if (--opsLeft < 0 || !value.getType().isIndex() || !isPure(source) ||
      source->getNumRegions() > 0 ||
      !llvm::all_of(source->getOperands(), [&](Value operand) {
        return traceAhead(tracer, operand, current, opsLeft);
      }))
    return false;
  tracer.traceOp(source);
  return true;
}

Expr perf::countUsedLanes(Tracer &tracer, Value vector) {
  auto type = cast<VectorType>(vector.getType());
  Operation *op = vector.getDefiningOp();
  Value mask;
  int fuel = 256;
  if (!findUsersMask(vector, mask, fuel) || !mask ||
      !isa_and_present<vector::CreateMaskOp, vector::ConstantMaskOp>(
          mask.getDefiningOp()) ||
      !llvm::all_of(mask.getDefiningOp()->getOperands(), [&](Value size) {
        return traceAhead(tracer, size, op, fuel);
      }))
    return product(llvm::to_vector_of<Expr>(type.getShape()));
  return product(
      getActiveShape(tracer, op, type.getShape(), mask).value_or(Shape{0}));
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

static void addVectorFlops(Tracer &tracer, Operation *op, FlopKind kind,
                           ArrayRef<int64_t> shape, int64_t perPoint) {
  TraceMark begin = tracer.mark();
  if (std::optional<Shape> sizes = getActiveShape(tracer, op, shape))
    tracer.addFlops(kind, product(*sizes) * perPoint);
  tracer.endElementOp(op, begin, /*isVector=*/true);
}

static FlopKind getVectorKind(Value value) {
  return FlopKind::get(Unit::Vector, getElementType(value.getType()));
}

static void traceContract(Tracer &tracer, vector::ContractionOp op) {
  auto getType = [](Value factor) {
    Operation *source = factor.getDefiningOp();
    if (isa_and_present<arith::ExtFOp, arith::ExtSIOp, arith::ExtUIOp>(source))
      factor = source->getOperand(0);
    return getElementType(factor.getType(),
                          isa_and_present<arith::ExtUIOp>(source));
  };
  SmallVector<int64_t> extents;
  op.getIterationBounds(extents);
  FlopKind kind =
      op.getKind() == vector::CombiningKind::ADD
          ? getContractionKind(getType(op.getLhs()), getType(op.getRhs()),
                               op.getAccType())
          : getVectorKind(op.getAcc());
  addVectorFlops(tracer, op, kind, extents, 2);
}

static void traceOuterProduct(Tracer &tracer, vector::OuterProductOp op) {
  FlopKind kind = getVectorKind(op);
  int64_t perPoint = op.getAcc() ? 2 : int64_t(!isInteger(kind.input));
  addVectorFlops(tracer, op, kind, op.getResultVectorType().getShape(),
                 perPoint);
}

/// For ops that do `perPoint` flops for each element of their first operand.
static OpModel getPointwiseModel(int64_t perPoint) {
  return [=](Tracer &tracer, Operation *op) {
    Value source = op->getOperand(0);
    FlopKind kind = getVectorKind(source);
    if (!isInteger(kind.input))
      addVectorFlops(tracer, op, kind,
                     cast<VectorType>(source.getType()).getShape(), perPoint);
  };
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

/// Whether `value` goes on to be summed into. Vectorizers also read the outputs
/// that they only overwrite.
static bool isAccumulator(Value value) {
  return value.use_empty() || llvm::any_of(value.getUses(), [](OpOperand &use) {
           Operation *user = use.getOwner();
           if (isa<vector::YieldOp>(user))
             return isAccumulator(
                 user->getParentOp()->getResult(use.getOperandNumber()));
           return isa<LoopLikeOpInterface>(user) ||
                  (use.getOperandNumber() + 1 == user->getNumOperands() &&
                   isa<vector::ContractionOp, vector::MultiDimReductionOp,
                       vector::OuterProductOp, vector::FMAOp>(user));
         });
}

/// Reads or writes a box of `array`: `lengths` elements along `dims`, from
/// `origin`. What falls outside the array is not touched.
static void accessBox(Tracer &tracer, Operation *op, Value array, Shape origin,
                      ArrayRef<int64_t> dims, ArrayRef<Expr> lengths,
                      bool isWrite, ArrayRef<bool> isInBounds = {}) {
  TraceMark begin = tracer.mark();
  const View *view = &tracer.getView(array);
  ElementSet elements{{}, std::move(origin)};
  for (auto [i, dim, length] : llvm::enumerate(dims, lengths)) {
    Expr &index = elements.indices[dim];
    bool fits = isInBounds.empty() || isInBounds[i];
    Loop loop = Loop::create(
        fits ? length : max(min(length, view->sizes[dim] - index), 0));
    index += loop.variable;
    elements.domain.loops.push_back(loop);
  }
  if (!isWrite) {
    tracer.read(*view, elements, isAccumulator(op->getResult(0)));
  } else {
    if (op->getNumResults() == 1)
      view = &tracer.createVersion(op->getResult(0), *view);
    tracer.write(*view, elements);
  }
  tracer.endElementOp(op, begin, /*isVector=*/true);
}

static void traceTransfer(Tracer &tracer, Operation *transfer) {
  auto op = cast<VectorTransferOpInterface>(transfer);
  // A mask has the dimensions that move, in the order of the array.
  SmallVector<std::tuple<int64_t, int64_t, bool>> moving;
  if (!isa<VectorType>(op.getShapedType().getElementType()))
    for (auto [i, expr] : llvm::enumerate(op.getPermutationMap().getResults()))
      if (auto dim = dyn_cast<AffineDimExpr>(expr))
        moving.emplace_back(dim.getPosition(), op.getVectorType().getDimSize(i),
                            op.isDimInBounds(i));
  llvm::sort(moving);
  SmallVector<int64_t> dims, shape;
  SmallVector<bool> isInBounds;
  for (auto [dim, size, fits] : moving) {
    dims.push_back(dim);
    shape.push_back(size);
    isInBounds.push_back(fits);
  }
  if (std::optional<Shape> lengths =
          getActiveShape(tracer, op, shape, op.getMask()))
    accessBox(tracer, op, op.getBase(), tracer.getIntegers(op.getIndices()),
              dims, *lengths, isa<vector::TransferWriteOp>(transfer),
              isInBounds);
}

/// A load or store of a vector along the last dimensions of an array.
static void accessTrailing(Tracer &tracer, Operation *op, Value array,
                           Shape origin, VectorType type, Value mask) {
  ArrayRef<int64_t> shape = type.getShape().take_back(origin.size());
  if (isa<VectorType>(getElementTypeOrSelf(array)))
    shape = {};
  auto dims = llvm::to_vector(llvm::seq<int64_t>(
      std::ssize(origin) - std::ssize(shape), std::ssize(origin)));
  if (std::optional<Shape> lengths = getActiveShape(tracer, op, shape, mask))
    accessBox(tracer, op, array, origin, dims, *lengths,
              op->getNumResults() == 0);
}

template <typename OpTy>
static void traceContiguous(Tracer &tracer, OpTy op) {
  Value mask;
  if constexpr (requires { op.getMask(); })
    mask = op.getMask();
  accessTrailing(tracer, op, op.getBase(), tracer.getIntegers(op.getIndices()),
                 op.getVectorType(), mask);
}

template <typename OpTy>
static void traceAffineVector(Tracer &tracer, OpTy op) {
  accessTrailing(
      tracer, op, op.getMemRef(),
      applyMap(op.getAffineMap(), tracer.getIntegers(op.getMapOperands())),
      op.getVectorType(), nullptr);
}

/// Gathers and scatters, whose elements are taken as distinct.
template <typename OpTy>
static void traceIndirect(Tracer &tracer, OpTy op) {
  std::optional<Shape> lengths =
      getActiveShape(tracer, op, op.getVectorType().getShape(), op.getMask());
  if (!lengths)
    return;
  TraceMark begin = tracer.mark();
  const View *view = &tracer.getView(op.getBase());
  ElementSet elements = ElementSet::getWhole(*lengths);
  Shape inputs = elements.indices;
  for (const Loop &loop : getDomain(tracer.getNest()).loops)
    inputs.push_back(loop.variable);
  elements.indices.assign(view->sizes.size(), tracer.createOpaque(op, inputs));
  if (std::is_same_v<OpTy, vector::GatherOp>) {
    tracer.read(*view, elements);
  } else {
    if (op->getNumResults() == 1)
      view = &tracer.createVersion(op->getResult(0), *view);
    tracer.write(*view, elements);
  }
  tracer.endElementOp(op, begin, /*isVector=*/true);
}

static void traceMask(Tracer &tracer, vector::MaskOp op) {
  for (auto [result, value] :
       llvm::zip(op.getResults(), tracer.traceRegion(op.getMaskRegion())))
    tracer.set(result, value);
}

void perf::addVectorModels(OpModels &models) {
  models.add(traceContract);
  models.add(traceOuterProduct);
  models.add("vector.fma", getPointwiseModel(2));
  models.add("vector.reduction vector.multi_reduction vector.scan",
             getPointwiseModel(1));
  models.add("vector.transfer_read vector.transfer_write", traceTransfer);
  models.add(traceContiguous<vector::LoadOp>);
  models.add(traceContiguous<vector::StoreOp>);
  models.add(traceContiguous<vector::MaskedLoadOp>);
  models.add(traceContiguous<vector::MaskedStoreOp>);
  models.add(traceAffineVector<affine::AffineVectorLoadOp>);
  models.add(traceAffineVector<affine::AffineVectorStoreOp>);
  models.add(traceIndirect<vector::GatherOp>);
  models.add(traceIndirect<vector::ScatterOp>);
  models.add(traceMask);
  models.addFree(
      "vector.broadcast vector.extract vector.insert vector.shuffle "
      "vector.extract_strided_slice vector.insert_strided_slice "
      "vector.shape_cast vector.bitcast vector.transpose vector.step "
      "vector.create_mask vector.constant_mask vector.from_elements "
      "vector.to_elements vector.interleave vector.deinterleave "
      "vector.print vector.vscale");
}
