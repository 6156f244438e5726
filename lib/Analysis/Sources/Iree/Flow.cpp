//===- Flow.cpp - Host code on tensors ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/GenericOps.h"
#include "Core/Names.h"
#include "Core/Types.h"
#include "Core/Views.h"
#include "Sources/Iree/Dispatch.h"
#include "Sources/Iree/Iree.h"
#include "Sources/Iree/Operands.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

//===----------------------------------------------------------------------===//
// Arguments and results
//===----------------------------------------------------------------------===//

static RankedTensorType findImport(Value handle, bool followsCalls) {
  for (OpOperand &use : handle.getUses()) {
    Operation *user = use.getOwner();
    if (use.getOperandNumber() == 0 &&
        hasName(user, "hal.tensor.import stream.tensor.import"))
      for (StringRef key : {"target_encoding", "result_encoding"})
        if (auto type = user->getAttrOfType<TypeAttr>(key))
          return dyn_cast<RankedTensorType>(type.getValue());

    // A model from PyTorch has a wrapper around its asynchronous entry point.
    if (!followsCalls || !hasName(user, "util.call"))
      continue;
    SymbolRefAttr symbol = getCalleeName(user);
    Operation *callee = symbol ? SymbolIndex().lookUp(user, symbol) : nullptr;
    if (callee && isFunction(callee) &&
        use.getOperandNumber() < callee->getRegion(0).getNumArguments())
      return findImport(
          callee->getRegion(0).getArgument(use.getOperandNumber()),
          /*followsCalls=*/false);
  }
  return nullptr;
}

RankedTensorType perf::getImportedType(BlockArgument argument) {
  return isa<OpaqueType>(argument.getType())
             ? findImport(argument, /*followsCalls=*/true)
             : nullptr;
}

static LogicalResult traceDim(Tracer &tracer, Operation *op) {
  auto index = op->getAttrOfType<IntegerAttr>("index");
  if (!index || op->getNumOperands() != 1 || op->getNumResults() != 1)
    return failure();
  const View *view = findView(tracer, op->getOperand(0));
  if (view && index.getValue().ult(view->sizes.size()))
    tracer.set(op->getResult(0), view->sizes[index.getValue().getZExtValue()]);
  return success();
}

/// Binds the result of `op` to `source` in another shape or element type.
static LogicalResult reinterpret(Tracer &tracer, Operation *op,
                                 const View *source, ValueRange dynamicSizes) {
  if (op->getNumResults() != 1)
    return failure();
  Value result = op->getResult(0);
  std::optional<Shape> sizes = getSizes(tracer, result.getType(), dynamicSizes);
  if (!sizes)
    return failure();
  if (source && source->buffer->elementBits ==
                    getStorageBits(getElementTypeOrSelf(result)))
    tracer.setView(result, getReshape(tracer, *source, *sizes));
  else
    tracer.createBuffer(result, *sizes,
                        source ? source->buffer->origin : Origin::External);
  return success();
}

static LogicalResult traceImport(Tracer &tracer, Operation *op) {
  SmallVector<ValueRange> groups = getOperandGroups(op, 4, /*numSingle=*/1);
  if (groups.empty())
    return failure();
  return reinterpret(tracer, op, findView(tracer, groups[0].front()),
                     groups[1]);
}

static LogicalResult traceExport(Tracer &tracer, Operation *op) {
  const View *view = op->getNumOperands() > 0 && op->getNumResults() == 1
                         ? findView(tracer, op->getOperand(0))
                         : nullptr;
  if (view)
    tracer.set(op->getResult(0), view);
  return success(view != nullptr);
}

//===----------------------------------------------------------------------===//
// Integer ranges
//===----------------------------------------------------------------------===//

/// The hull of a value's assumptions, of which there is one for each call site.
static Interval getAssumedRange(Attribute assumptions) {
  static const llvm::Regex lower("umin = ([0-9]+)"), upper("umax = ([0-9]+)");
  auto list = dyn_cast<ArrayAttr>(assumptions);
  if (!list || list.empty())
    return {};
  Interval hull{Interval::infinity, 0};
  for (Attribute assumption : list) {
    auto opaque = dyn_cast<OpaqueAttr>(assumption);
    auto read = [&](const llvm::Regex &field, long double otherwise) {
      SmallVector<StringRef, 2> match;
      uint64_t value = 0;
      return opaque && field.match(opaque.getAttrData(), &match) &&
                     !match[1].getAsInteger(10, value)
                 ? value
                 : otherwise;
    };
    hull.min = std::min(hull.min, read(lower, 0));
    hull.max = std::max(hull.max, read(upper, Interval::infinity));
  }
  // IREE gives a size of which it knows nothing 53 bits.
  if (hull.max >= 0x1p53L - 1)
    hull.max = Interval::infinity;
  return hull;
}

static LogicalResult traceAssumption(Tracer &tracer, Operation *op) {
  auto assumptions = op->getAttrOfType<ArrayAttr>("assumptions");
  if (!assumptions || assumptions.size() != op->getNumOperands() ||
      assumptions.size() != op->getNumResults())
    return failure();
  for (auto [operand, result, list] :
       llvm::zip_equal(op->getOperands(), op->getResults(), assumptions)) {
    Expr value = tracer.getInteger(operand);
    Interval range = getAssumedRange(list);
    const Atom *atom = value.getAtom();
    if (std::optional<int64_t> known = value.getConstant()) {
      bool isOutside =
          *known >= 0 && (*known < range.min || *known > range.max);
      tracer.require(int64_t(!isOutside), op,
                     value.str() + " is outside its assumed range");
    } else if (range.min == range.max) {
      value = tracer.unify(value, static_cast<int64_t>(range.min), op);
    } else if (value.hasSymbol(SymbolKind::Opaque)) {
      value = tracer.createOpaque(op, value, range);
    } else if (atom && atom->isSymbol(SymbolKind::Parameter) &&
               !tracer.getNest()) {
      atom->range = {std::max(atom->range.min, range.min),
                     std::min(atom->range.max, range.max)};
    }
    tracer.set(result, value);
  }
  return success();
}

//===----------------------------------------------------------------------===//
// Dispatches and transfers
//===----------------------------------------------------------------------===//

static LogicalResult traceDispatch(Tracer &tracer, Operation *op) {
  // The workload, the arguments, and the dynamic sizes of arguments and
  // results.
  SmallVector<ValueRange> groups = getOperandGroups(op, 4);
  Operation *function = findDispatchFunction(tracer, op);
  if (groups.empty() || !function)
    return failure();
  Launch launch;
  for (Value operand : groups[1])
    launch.arguments.push_back(tracer.get(operand));

  // A result either updates an argument, or follows them as a new one.
  auto ties = op->getAttrOfType<ArrayAttr>("tied_operands");
  ValueRange dynamicSizes = groups[3];
  SmallVector<size_t> positions;
  for (OpResult result : op->getResults()) {
    auto type = dyn_cast<RankedTensorType>(result.getType());
    if (!type || type.getNumDynamicDims() > dynamicSizes.size())
      return failure();
    Shape resultSizes =
        tracer.getIntegers(dynamicSizes.take_front(type.getNumDynamicDims()));
    dynamicSizes = dynamicSizes.drop_front(resultSizes.size());
    tracer.createBuffer(result, Origin::Undefined, resultSizes);
    auto tie = ties && result.getResultNumber() < ties.size()
                   ? dyn_cast<IntegerAttr>(ties[result.getResultNumber()])
                   : nullptr;
    if (tie && tie.getValue().ult(groups[1].size())) {
      positions.push_back(tie.getValue().getZExtValue());
    } else {
      positions.push_back(launch.arguments.size());
      launch.arguments.push_back(tracer.get(result));
    }
  }
  Region &body = function->getRegion(0);
  if (launch.arguments.size() != body.getNumArguments())
    return failure();

  traceLaunch(tracer, op, function, launch);
  for (auto [result, position] : llvm::zip_equal(op->getResults(), positions))
    if (const View *output = launch.outputs.lookup(body.getArgument(position)))
      tracer.setView(result,
                     getReshape(tracer, *output, tracer.getView(result).sizes));
  return success();
}

static LogicalResult traceReshape(Tracer &tracer, Operation *op) {
  SmallVector<ValueRange> groups = getOperandGroups(op, 3, /*numSingle=*/1);
  if (groups.empty())
    return failure();
  return reinterpret(tracer, op, findView(tracer, groups[0].front()),
                     groups[2]);
}

static std::optional<View> getBlock(Tracer &tracer, const View *source,
                                    ValueRange offsets, const Shape &sizes) {
  size_t rank = sizes.size();
  if (!source || source->sizes.size() != rank || offsets.size() != rank)
    return std::nullopt;
  return getSlice(tracer, *source, tracer.getIntegers(offsets), sizes,
                  Shape(rank, 1), llvm::SmallBitVector(rank));
}

static bool hasTensorResult(Operation *op) {
  return op->getNumResults() == 1 &&
         isa<RankedTensorType>(op->getResult(0).getType());
}

static LogicalResult traceSlice(Tracer &tracer, Operation *op) {
  SmallVector<ValueRange> groups = getOperandGroups(op, 5, /*numSingle=*/1);
  if (groups.empty() || !hasTensorResult(op))
    return failure();
  std::optional<View> slice =
      getBlock(tracer, findView(tracer, groups[0].front()), groups[2],
               tracer.getIntegers(groups[3]));
  if (!slice)
    return failure();
  return reinterpret(tracer, op, &*slice, groups[4]);
}

static LogicalResult traceUpdate(Tracer &tracer, Operation *op) {
  SmallVector<ValueRange> groups = getOperandGroups(op, 5, /*numSingle=*/1);
  if (groups.empty() || groups[3].size() != 1 || !hasTensorResult(op))
    return failure();
  const View *target = findView(tracer, groups[0].front());
  const View *update = findView(tracer, groups[3].front());
  std::optional<View> block =
      update ? getBlock(tracer, target, groups[2], update->sizes)
             : std::nullopt;
  if (!block || op->getResult(0).getType() != groups[0].front().getType())
    return failure();
  TraceMark begin = tracer.mark();
  tracer.read(*update);
  block->buffer = tracer.createVersion(op->getResult(0), *target).buffer;
  tracer.write(*block);
  tracer.endKernel(op, begin);
  return success();
}

static LogicalResult traceEmpty(Tracer &tracer, Operation *op) {
  if (!hasTensorResult(op))
    return failure();
  tracer.createBuffer(op->getResult(0), Origin::Undefined,
                      tracer.getIntegers(op->getOperands()));
  return success();
}

static LogicalResult traceConstant(Tracer &tracer, Operation *op) {
  return reinterpret(tracer, op, /*source=*/nullptr, {});
}

/// A clone or a splat. IREE has moved the fills that are free into dispatches.
static LogicalResult traceCopy(Tracer &tracer, Operation *op) {
  if (op->getNumOperands() == 0 || !hasTensorResult(op))
    return failure();
  const View *source = findView(tracer, op->getOperand(0));
  TraceMark begin = tracer.mark();
  if (source)
    tracer.read(*source);
  tracer.createBuffer(op->getResult(0), Origin::Local,
                      tracer.getIntegers(op->getOperands().drop_front()));
  tracer.endKernel(op, begin);
  return success();
}

void perf::addIreeFlowModels(OpModels &models) {
  models.add("hal.buffer_view.dim", checked(traceDim));
  models.add("hal.tensor.import", checked(traceImport));
  models.add("hal.tensor.export", checked(traceExport));
  models.add("util.assume.int", checked(traceAssumption));
  models.add("flow.dispatch", checked(traceDispatch));
  models.add("flow.tensor.reshape flow.tensor.bitcast", checked(traceReshape));
  models.add("flow.tensor.slice", checked(traceSlice));
  models.add("flow.tensor.update", checked(traceUpdate));
  models.add("flow.tensor.empty", checked(traceEmpty));
  models.add("flow.tensor.constant", checked(traceConstant));
  models.add("flow.tensor.clone flow.tensor.splat", checked(traceCopy));
  models.add("flow.tensor.tie_shape flow.tensor.barrier hal.tensor.alias "
             "hal.tensor.barrier util.optimization_barrier",
             traceAlias);
  // A scalar outside any kernel is free.
  models.addFree("flow.tensor.load util.null hal.buffer_view.assert "
                 "hal.buffer_view.buffer hal.devices.get hal.element_type "
                 "hal.encoding_type hal.fence.await hal.fence.create "
                 "hal.fence.join hal.fence.signal");
}
