//===- Linalg.cpp - Counting linalg ops -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "Core/Flops.h"
#include "Core/GenericOps.h"
#include "Core/Integers.h"
#include "Core/Structured.h"
#include "Core/Traits.h"
#include "Core/Types.h"
#include "Core/Views.h"
#include "Sources/Structured/Models.h"
#include "Sources/Structured/Products.h"
#include "Sources/Structured/TiledLoops.h"
#include "Sources/Structured/Widening.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

//===----------------------------------------------------------------------===//
// The body
//===----------------------------------------------------------------------===//

namespace {
/// The variables of the linalg ops whose bodies are being traced.
struct LoopIndices : TracerExtension {
  DenseMap<Operation *, Shape> byOp;
};

} // namespace

/// The array of which `element` is, but for casts, an element. Null if it is
/// computed.
static const Buffer *findSourceArray(Tracer &tracer, Block &body,
                                     Value element) {
  auto argument = dyn_cast<BlockArgument>(getNarrowSource(element));
  if (!argument || argument.getOwner() != &body)
    return nullptr;
  Value operand = body.getParentOp()->getOperand(argument.getArgNumber());
  return isTensorOrMemRef(operand.getType()) ? tracer.getView(operand).buffer
                                             : nullptr;
}

static FlopKind getKind(Tracer &tracer, const MultiplyAdd &match) {
  auto getType = [&](Value factor) {
    return getFactorType(
        tracer, factor,
        findSourceArray(tracer, *match.add->getBlock(), factor));
  };
  return getContractionKind(getType(match.lhs), getType(match.rhs),
                            match.add->getResult(0).getType());
}

static bool isPartOf(ArrayRef<MultiplyAdd> products, Operation &op) {
  return llvm::any_of(products, [&](const MultiplyAdd &match) {
    return match.add == &op || match.multiply == &op;
  });
}

/// The flops of each op of `body` but `products`, at one point. Fails on a body
/// that does more than arithmetic.
static LogicalResult
countBody(Tracer &tracer, Block &body, ArrayRef<MultiplyAdd> products,
          SmallVectorImpl<std::pair<Operation *, ElementFlops>> &flops) {
  for (Operation &op : body.without_terminator()) {
    if (isa<linalg::IndexOp>(op) || isPartOf(products, op))
      continue;
    std::optional<ElementFlops> counted = getElementFlops(tracer, &op);
    if (!counted || isa<ShapedType>(op.getResult(0).getType()))
      return failure();
    if (counted->count != 0)
      flops.emplace_back(&op, *counted);
  }
  return success();
}

/// Traces a body that loads, branches or calls as the loop nest that it is.
static void traceBodyAsLoops(Tracer &tracer, LinalgOp op,
                             ArrayRef<AffineMap> maps, ArrayRef<Expr> extents,
                             ArrayRef<MultiplyAdd> products) {
  const Nest *outer = tracer.getNest();
  tracer.enterLoop(op, 1);
  Shape variables = llvm::map_to_vector<4>(extents, [&](const Expr &extent) {
    return tracer.enterLoop(op, extent);
  });
  tracer.getExtension<LoopIndices>().byOp[op] = variables;
  for (OpOperand *operand : op.getOpOperandsMatchingBBargs()) {
    Value element = op.getMatchingBlockArgument(operand);
    if (!isa<ShapedType>(operand->get().getType()))
      tracer.set(element, tracer.get(operand->get()));
    else if (element.getType().isIntOrIndex())
      tracer.set(
          element,
          tracer.createOpaque(
              op, applyMap(maps[operand->getOperandNumber()], variables),
              element.getType().isInteger(1) ? Interval{0, 1} : Interval()));
  }
  ++tracer.parallelDepth;
  for (Operation &inner : op.getBlock()->without_terminator())
    if (!isPartOf(products, inner))
      tracer.traceOp(&inner);
  --tracer.parallelDepth;
  tracer.setNest(outer);
}

static void traceIndex(Tracer &tracer, linalg::IndexOp op) {
  const Shape &variables =
      tracer.getExtension<LoopIndices>().byOp[op->getParentOp()];
  if (op.getDim() < variables.size())
    tracer.set(op, variables[op.getDim()]);
}

//===----------------------------------------------------------------------===//
// Structured ops
//===----------------------------------------------------------------------===//

/// What an op with one output has written.
static Value getOutput(LinalgOp op) {
  return op->getNumResults() ? op->getResult(0) : op->getOperands().back();
}

/// PyTorch casts the operands of a half-precision product to f32 in ops of
/// their own, which may then be transposed or broadcast.
static void noteCast(Tracer &tracer, LinalgOp op) {
  // The difference of two arrays may not fit their type.
  if (op.getNumDpsInputs() != 1 || op.getNumDpsInits() != 1 ||
      !op.getBlock()->getArguments().back().use_empty())
    return;
  Value element = op.getBlock()->back().getOperand(0);
  const View &result = tracer.getView(getOutput(op));
  const Buffer *source = findSourceArray(tracer, *op.getBlock(), element);
  // The op's last access is its write of a memref, which must be of all of it.
  if (source && (result.buffer->isTensor ? !result.buffer->base
                                         : !tracer.trace.accesses.back().part))
    noteWidening(tracer, *result.buffer, element, *source);
}

/// Follows integer arithmetic on tensors of rank zero.
static void noteScalar(Tracer &tracer, LinalgOp op) {
  Block &body = *op.getBlock();
  if (op->getNumResults() != 1 ||
      !llvm::all_of(body.getArgumentTypes(), std::mem_fn(&Type::isIntOrIndex)))
    return;
  for (auto [operand, element] :
       llvm::zip(op->getOperands(), body.getArguments())) {
    std::optional<Expr> value = getScalar(tracer, operand);
    if (!value && !element.use_empty())
      return;
    tracer.set(element, value.value_or(0));
  }
  tracer.traceBlock(body);
  tracer.getView(getOutput(op)).buffer->scalar =
      tracer.getInteger(body.back().getOperand(0));
}

/// Front ends export a strided transposed convolution as a plain one, on an
/// input that is spread out among zeros.
static void noteSpreadInput(Tracer &tracer, LinalgOp op) {
  auto insert = op->getOperand(0).getDefiningOp<tensor::InsertSliceOp>();
  if (!insert || !tracer.getView(insert.getDest()).buffer->fill)
    return;
  Expr spread = product(tracer.getIntegers(insert.getMixedStrides()));
  if (!spread.isOne())
    tracer.trace.assumptions.push_back(
        {op, "its input is spread out among zeros, whose products count; a "
             "transposed convolution that skips them does about 1/" +
                 spread.str() + " of these flops"});
}

static Traits getTraits(LinalgOp op, ArrayRef<AffineMap> maps, OpKind kind,
                        bool isPlain, bool readsAnything) {
  if (kind == OpKind::Contraction || kind == OpKind::Convolution)
    return {kind == OpKind::Contraction ? Routine::Matmul
                                        : Routine::Convolution};
  AffineMap input = maps.front();
  if (kind == OpKind::Reduction) {
    if (!input.isProjectedPermutation(/*allowZeroInResults=*/true))
      return {Routine::Pool};
    return {.routine = Routine::Reduce,
            .isAcrossRows = input.getNumResults() > 0 &&
                            maps.back()
                                .getResultPosition(input.getResults().back())
                                .has_value()};
  }
  if (!isPlain || !readsAnything)
    return {isPlain ? Routine::Fill : Routine::Gather};
  Value element = getNarrowSource(op.getBlock()->back().getOperand(0));
  return {.routine = Routine::Pointwise, .isView = isa<BlockArgument>(element)};
}

static void traceStructured(Tracer &tracer, LinalgOp op) {
  if (op->getNumOperands() == 0)
    return traceUnmodeledOp(tracer, op);
  TraceMark begin = tracer.mark();
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  if (maps.front().getNumSymbols() > 0)
    return tracer.addUncounted(op, "its indexing maps have symbols");
  StructuredOp structured(tracer, op, maps);
  ArrayRef<Expr> extents = structured.getExtents();
  Block &body = *op.getBlock();

  unsigned numInputs = op.getNumDpsInputs();
  bool readsAnything = false, reduces = false, readsAccumulator = false;
  SmallVector<MultiplyAdd, 1> products;
  for (auto [position, element] : llvm::enumerate(body.getArguments())) {
    if (element.use_empty() ||
        !isTensorOrMemRef(op->getOperand(position).getType()))
      continue;
    readsAnything = true;
    structured.read(position, /*isAccumulator=*/position >= numInputs);
    if (position < numInputs ||
        maps[position].getNumResults() >= extents.size())
      continue;
    reduces = true;
    readsAccumulator = !tracer.trace.accesses.back().isFreshRead;
    if (auto match = matchMultiplyAdd(
            body.back().getOperand(position - numInputs), element))
      products.push_back(*match);
  }

  SmallVector<std::pair<Operation *, ElementFlops>> flops;
  bool isPlain = succeeded(countBody(tracer, body, products, flops));
  if (!isPlain) {
    flops.clear();
    traceBodyAsLoops(tracer, op, maps, extents, products);
  }
  std::optional<LinalgProduct> gemm;
  if (isPlain && !products.empty())
    gemm.emplace(tracer, op, maps, extents, products.front());
  Expr numPoints = product(extents);
  for (auto [inner, counted] : flops)
    tracer.addFlops(counted.kind,
                    (gemm ? gemm->countExecutions(inner) : numPoints) *
                        counted.count);
  for (const MultiplyAdd &match : products)
    tracer.addFlops(getKind(tracer, match),
                    numPoints * (isa<complex::AddOp>(match.add) ? 8 : 2));
  bool onlyMoves = isPlain && flops.empty() && products.empty();
  for (unsigned position = numInputs; position < maps.size(); ++position)
    structured.write(position, op->getNumResults()
                                   ? op->getResult(position - numInputs)
                                   : Value());
  Scope &scope = tracer.endKernel(op, begin);
  if (gemm)
    scope.shape = gemm->getShape();
  else if (reduces)
    scope.shape = structured.getReductionShape();
  else
    scope.shape = {OpKind::Elementwise, 1, product(extents)};
  Traits traits =
      getTraits(op, maps, scope.shape->kind, isPlain, readsAnything);
  if (gemm)
    traits.operands = gemm->getOperands(readsAccumulator);
  setTraits(tracer, scope, std::move(traits));
  if (gemm && tracer.parallelDepth > 0)
    noteTileProduct(tracer, gemm->getFactorViews());
  if (scope.shape->kind == OpKind::Convolution)
    noteSpreadInput(tracer, op);
  if (onlyMoves)
    noteCast(tracer, op);

  if (onlyMoves && !readsAnything && maps.size() == numInputs + 1 &&
      !op.hasIndexSemantics() && !product(extents).isZero())
    tracer.noteFill(tracer.getView(getOutput(op)));
  if (onlyMoves && extents.empty())
    noteScalar(tracer, op);
}

//===----------------------------------------------------------------------===//
// Other ops
//===----------------------------------------------------------------------===//

/// Writes all of the destination of `op`.
static void writeDestination(Tracer &tracer, Operation *op, Value destination) {
  if (op->getNumResults() == 0)
    tracer.write(tracer.getView(destination));
  else
    tracer.createBuffer(op->getResult(0), tracer.getView(destination).sizes);
}

static void traceSoftmax(Tracer &tracer, linalg::SoftmaxOp op) {
  TraceMark begin = tracer.mark();
  const View &input = tracer.getView(op.getInput());
  Expr numElements = product(input.sizes);
  ElementType type = getElementType(op.getInput().getType());
  // A maximum, a difference, a sum and a quotient, besides the exponential.
  tracer.addFlops(FlopKind::get(Unit::Vector, type), numElements * 4);
  tracer.addFlops(
      FlopKind::get(type == ElementType::F64 ? Unit::Vector : Unit::Special,
                    type),
      numElements);
  tracer.read(input);
  writeDestination(tracer, op, op.getOutput());
  const Expr &length = input.sizes[op.getDimension()];
  Scope &scope = tracer.endKernel(op, begin);
  scope.shape = {OpKind::Softmax, 1, floorDiv(numElements, length), 1, length};
  setTraits(tracer, scope, {Routine::Softmax});
}

static void tracePack(Tracer &tracer, linalg::PackOp op) {
  TraceMark begin = tracer.mark();
  tracer.read(tracer.getView(op.getSource()));
  writeDestination(tracer, op, op.getDest());
  tracer.endKernel(op, begin);
}

static void traceUnpack(Tracer &tracer, linalg::UnPackOp op) {
  TraceMark begin = tracer.mark();
  // The padding of the last tiles is not read.
  ElementSet elements =
      ElementSet::getWhole(tracer.getView(op.getDest()).sizes);
  Shape outer = elements.indices, inner;
  for (auto [dim, tile] : llvm::zip_equal(
           op.getInnerDimsPos(), tracer.getIntegers(op.getMixedTiles()))) {
    inner.push_back(mod(outer[dim], tile));
    outer[dim] = floorDiv(outer[dim], tile);
  }
  elements.indices = outer;
  for (auto [position, dim] : llvm::enumerate(op.getOuterDimsPerm()))
    elements.indices[position] = outer[dim];
  elements.indices.append(inner);
  tracer.read(tracer.getView(op.getSource()), elements);
  writeDestination(tracer, op, op.getDest());
  tracer.endKernel(op, begin);
}

void perf::addLinalgModels(OpModels &models) {
  models.add("linalg", [](Tracer &tracer, Operation *op) {
    if (llvm::any_of(op->getOperandTypes(), isSparse))
      traceUnmodeledOp(tracer, op,
                       "the work on a sparse operand depends on its data");
    else if (auto structured = dyn_cast<LinalgOp>(op))
      traceStructured(tracer, structured);
    else
      traceUnmodeledOp(tracer, op);
  });
  models.add(traceIndex);
  models.add(traceSoftmax);
  models.add(tracePack);
  models.add(traceUnpack);
}
