//===- LinalgExt.cpp - iree_linalg_ext and tm_tensor ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Flops.h"
#include "Core/Names.h"
#include "Core/Structured.h"
#include "Core/Types.h"
#include "Core/Views.h"
#include "Sources/Iree/Iree.h"
#include "Sources/Iree/Operands.h"

using namespace mlir;
using namespace mlir::perf;

using PointFlops = BasicWork<int64_t>;

static bool isRankedTensor(Value value) {
  return isa<RankedTensorType>(value.getType());
}

/// The operands that the results replace. Empty unless they are tensors.
static ValueRange getOutputs(Operation *op) {
  if (op->getNumResults() > op->getNumOperands())
    return {};
  ValueRange outputs = op->getOperands().take_back(op->getNumResults());
  return llvm::all_of(outputs, isRankedTensor) &&
                 llvm::equal(outputs.getTypes(), op->getResultTypes())
             ? outputs
             : ValueRange();
}

/// The flops of one run of the region of `op`, which need not have one.
static std::optional<PointFlops> countRegion(Tracer &tracer, Operation *op) {
  PointFlops flops;
  for (Region &region : op->getRegions()) {
    for (Operation &inner : region.getOps()) {
      if (!inner.getNextNode() || hasName(&inner, "iree_linalg_ext.index"))
        continue;
      std::optional<ElementFlops> innerFlops = getElementFlops(tracer, &inner);
      if (!innerFlops)
        return std::nullopt;
      flops.addFlops(innerFlops->kind, innerFlops->count);
    }
  }
  return flops;
}

static void addFlops(Tracer &tracer, const PointFlops &flops,
                     const Expr &numPoints) {
  for (auto [kind, count] : flops.flops)
    tracer.addFlops(kind, numPoints * count);
}

//===----------------------------------------------------------------------===//
// Attention
//===----------------------------------------------------------------------===//

/// Two products, and for each score a scaling, a softmax and perhaps a mask.
/// The first three operands are the queries, keys and values.
static void addAttentionFlops(Tracer &tracer, Operation *op,
                              const Expr &numScores, const Expr &keySize,
                              const Expr &valueSize, bool hasMask) {
  auto getType = [&](unsigned operand) {
    return getElementType(op->getOperand(operand).getType());
  };
  bool isDouble = getType(0) == ElementType::F64;
  Type wide = isDouble ? Type(Float64Type::get(op->getContext()))
                       : Type(Float32Type::get(op->getContext()));
  tracer.addFlops(getContractionKind(getType(0), getType(1), wide),
                  numScores * keySize * 2);
  tracer.addFlops(getContractionKind(getType(2), getType(2), wide),
                  numScores * valueSize * 2);
  tracer.addFlops(FlopKind::get(Unit::Vector, getElementType(wide)),
                  numScores * (hasMask ? 6 : 5));
  tracer.addFlops(FlopKind::get(isDouble ? Unit::Vector : Unit::Special,
                                getElementType(wide)),
                  numScores);
}

/// Takes (Q, K, V, scale, mask?), then the output, and in the online form the
/// running maximum and sum.
static LogicalResult traceAttention(Tracer &tracer, Operation *op) {
  auto attribute = op->getAttrOfType<ArrayAttr>("indexing_maps");
  ValueRange outputs = getOutputs(op);
  unsigned numInputs = op->getNumOperands() - outputs.size();
  std::optional<PointFlops> perScore = countRegion(tracer, op);
  if (!attribute || attribute.size() != op->getNumOperands() ||
      outputs.empty() || numInputs < 4 || numInputs > 5 || !perScore)
    return failure();
  SmallVector<AffineMap> maps;
  for (auto [element, type] :
       llvm::zip_equal(attribute, op->getOperandTypes())) {
    auto map = dyn_cast<AffineMapAttr>(element);
    auto shaped = dyn_cast<ShapedType>(type);
    if (!map || map.getValue().getNumSymbols() > 0 ||
        (shaped && (!shaped.hasRank() ||
                    shaped.getRank() != map.getValue().getNumResults())))
      return failure();
    maps.push_back(map.getValue());
    if (maps.back().getNumDims() != maps.front().getNumDims())
      return failure();
  }

  TraceMark begin = tracer.mark();
  StructuredOp structured(tracer, op, maps);
  Expr numScores = 1, keySize = 1, valueSize = 1;
  for (auto [dim, extent] : llvm::enumerate(structured.getExtents())) {
    bool inQuery = maps[0].isFunctionOfDim(dim);
    bool inKey = maps[1].isFunctionOfDim(dim);
    if (!inQuery && !inKey)
      valueSize *= extent;
    else if (inQuery && inKey && !maps[numInputs].isFunctionOfDim(dim))
      keySize *= extent;
    else
      numScores *= extent;
  }
  addAttentionFlops(tracer, op, numScores, keySize, valueSize,
                    /*hasMask=*/numInputs == 5);
  addFlops(tracer, *perScore, numScores);
  for (unsigned input = 0; input < numInputs; ++input)
    structured.read(input);
  for (OpResult result : op->getResults()) {
    unsigned output = numInputs + result.getResultNumber();
    if (outputs.size() > 1)
      structured.read(output, /*isAccumulator=*/true);
    structured.write(output, result);
  }
  tracer.endKernel(op, begin);
  return success();
}

/// Takes (Q, K, V, mask?, output), each of shape [batch..., sequence, size].
static LogicalResult traceTorchAttention(Tracer &tracer, Operation *op) {
  if (getOutputs(op).size() != 1 || op->getNumOperands() < 4 ||
      op->getNumOperands() > 5 ||
      !llvm::all_of(op->getOperands(), [&](Value operand) {
        return isRankedTensor(operand) &&
               tracer.getView(operand).sizes.size() >= 2;
      }))
    return failure();
  TraceMark begin = tracer.mark();
  ArrayRef<Expr> query = tracer.getView(op->getOperand(0)).sizes;
  ArrayRef<Expr> value = tracer.getView(op->getOperand(2)).sizes;
  addAttentionFlops(tracer, op,
                    product(query.drop_back()) * value.drop_back().back(),
                    query.back(), value.back(),
                    /*hasMask=*/op->getNumOperands() == 5);
  for (Value input : op->getOperands().drop_back())
    tracer.read(tracer.getView(input));
  tracer.createBuffer(op->getResult(0),
                      tracer.getView(op->getOperands().back()).sizes);
  tracer.endKernel(op, begin);
  return success();
}

//===----------------------------------------------------------------------===//
// Gathers and scatters
//===----------------------------------------------------------------------===//

static bool hasIndexedForm(Operation *op) {
  return getOutputs(op).size() == 1 && op->getNumOperands() >= 3 &&
         llvm::all_of(op->getOperands(), isRankedTensor);
}

static View flatten(Tracer &tracer, const View &view) {
  return getReshape(tracer, view, {product(view.sizes)});
}

/// `count` elements of a flat array, at places that only a run tells.
static ElementSet getIndirectElements(Tracer &tracer, Operation *op,
                                      const Expr &count) {
  ElementSet elements = ElementSet::getWhole(count);
  elements.indices = {tracer.createOpaque(op, elements.indices)};
  return elements;
}

/// Takes (source, indices, mask?, output).
static LogicalResult traceGather(Tracer &tracer, Operation *op) {
  if (!hasIndexedForm(op))
    return failure();
  TraceMark begin = tracer.mark();
  const Shape &sizes = tracer.getView(op->getOperands().back()).sizes;
  tracer.read(flatten(tracer, tracer.getView(op->getOperand(0))),
              getIndirectElements(tracer, op, product(sizes)));
  for (Value input : op->getOperands().drop_front().drop_back())
    tracer.read(tracer.getView(input));
  tracer.createBuffer(op->getResult(0), sizes);
  tracer.endKernel(op, begin);
  return success();
}

/// Takes (updates, indices, mask?, original). The region combines an update
/// with the old value.
static LogicalResult traceScatter(Tracer &tracer, Operation *op) {
  std::optional<PointFlops> perUpdate = countRegion(tracer, op);
  if (!hasIndexedForm(op) || !perUpdate || op->getNumRegions() != 1 ||
      op->getRegion(0).getNumArguments() != 2)
    return failure();
  TraceMark begin = tracer.mark();
  Expr numUpdates = product(tracer.getView(op->getOperand(0)).sizes);
  ElementSet updated = getIndirectElements(tracer, op, numUpdates);
  addFlops(tracer, *perUpdate, numUpdates);
  for (Value input : op->getOperands().drop_back())
    tracer.read(tracer.getView(input));
  const View &original = tracer.getView(op->getOperands().back());
  tracer.noteUse(*original.buffer);
  if (!op->getRegion(0).getArgument(1).use_empty())
    tracer.read(flatten(tracer, original), updated);
  tracer.write(
      flatten(tracer, tracer.createVersion(op->getResult(0), original)),
      updated);
  tracer.endKernel(op, begin);
  return success();
}

//===----------------------------------------------------------------------===//
// Ops along one dimension
//===----------------------------------------------------------------------===//

/// Runs the region once for each element but the first of each line. That is
/// exact for a scan or an arg_compare, and the least that a sort can do.
static LogicalResult traceSweep(Tracer &tracer, Operation *op) {
  auto dimension = op->getAttrOfType<IntegerAttr>("dimension");
  ValueRange outputs = getOutputs(op);
  std::optional<PointFlops> perStep = countRegion(tracer, op);
  if (!dimension || outputs.empty() || !perStep ||
      !isRankedTensor(op->getOperand(0)))
    return failure();
  Shape steps = tracer.getView(op->getOperand(0)).sizes;
  if (dimension.getValue().uge(steps.size()))
    return failure();
  Expr &length = steps[dimension.getValue().getZExtValue()];
  length = max(length - 1, 0);

  TraceMark begin = tracer.mark();
  addFlops(tracer, *perStep, product(steps));
  // A sort has no inputs, and works in place.
  ValueRange inputs = op->getOperands().drop_back(outputs.size());
  for (Value input : inputs.empty() ? outputs : inputs)
    if (isRankedTensor(input))
      tracer.read(tracer.getView(input));
  for (auto [result, output] : llvm::zip_equal(op->getResults(), outputs))
    tracer.createBuffer(result, tracer.getView(output).sizes);
  StringRef name = op->getName().stripDialect();
  tracer.endKernel(op, begin).isApproximate = name == "sort" || name == "topk";
  return success();
}

void perf::addLinalgExtModels(OpModels &models) {
  models.add("iree_linalg_ext.attention iree_linalg_ext.online_attention",
             checked(traceAttention));
  models.add("tm_tensor.attention", checked(traceTorchAttention));
  models.add("iree_linalg_ext.gather", checked(traceGather));
  models.add("iree_linalg_ext.scatter tm_tensor.scatter",
             checked(traceScatter));
  models.add("iree_linalg_ext.scan iree_linalg_ext.sort iree_linalg_ext.topk "
             "iree_linalg_ext.arg_compare tm_tensor.scan tm_tensor.sort "
             "tm_tensor.topk",
             checked(traceSweep));
}
