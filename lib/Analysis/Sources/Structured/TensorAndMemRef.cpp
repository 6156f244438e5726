//===- TensorAndMemRef.cpp - Making and moving arrays ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Integers.h"
#include "Core/Structured.h"
#include "Core/Traits.h"
#include "Core/Types.h"
#include "Core/Views.h"
#include "Sources/Structured/Models.h"
#include "Sources/Structured/Widening.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

//===----------------------------------------------------------------------===//
// New arrays
//===----------------------------------------------------------------------===//

static Shape getIndexOperands(Tracer &tracer, Operation *op,
                              unsigned first = 0) {
  Shape indices;
  for (Value operand : op->getOperands().drop_front(first))
    if (operand.getType().isIndex())
      indices.push_back(tracer.getInteger(operand));
  return indices;
}

/// For ops whose index operands, from `first` on, are their dynamic sizes.
static OpModel getAllocationModel(Origin origin, unsigned first = 0) {
  return [=](Tracer &tracer, Operation *op) {
    tracer.createBuffer(op->getResult(0), origin,
                        getIndexOperands(tracer, op, first));
  };
}

static void traceGlobal(Tracer &tracer, Operation *op) {
  auto name =
      op->getAttrOfType<SymbolRefAttr>(op->hasAttr("name") ? "name" : "global");
  Operation *global = name ? tracer.symbols.lookUp(op, name) : nullptr;
  if (op->getNumResults() == 0 || !isTensorOrMemRef(op->getResult(0).getType()))
    return;
  Value result = op->getResult(0);
  Buffer &external = tracer.createBuffer(result, Origin::External);
  Buffer *&shared = tracer.getGlobal(global ? global : op);
  if (shared)
    tracer.setView(result, {shared, tracer.getView(result).sizes});
  else
    shared = &external;
}

/// What is stored in a global outlives the function, as a result does.
static void traceGlobalStore(Tracer &tracer, Operation *op) {
  if (op->getNumOperands() == 0 ||
      !isa<TensorType>(op->getOperand(0).getType()))
    return;
  const View &view = tracer.getView(op->getOperand(0));
  tracer.noteUse(*view.buffer);
  tracer.trace.whole.results.push_back(&view);
}

static void traceSplat(Tracer &tracer, tensor::SplatOp op) {
  TraceMark begin = tracer.mark();
  tracer.createBuffer(op, Origin::Local,
                      tracer.getIntegers(op.getDynamicSizes()));
  setTraits(tracer, tracer.endKernel(op, begin), {Routine::Fill});
  tracer.noteFill(tracer.getView(op));
}

/// Traces `body` once for each element of an array of `sizes`.
static void traceForEachElement(Tracer &tracer, Operation *op, Block &body,
                                ArrayRef<Expr> sizes) {
  const Nest *outer = tracer.getNest();
  tracer.enterLoop(op, 1);
  for (auto [index, size] : llvm::zip(body.getArguments(), sizes))
    tracer.set(index, tracer.enterLoop(op, size));
  ++tracer.parallelDepth;
  tracer.traceBlock(body);
  --tracer.parallelDepth;
  tracer.setNest(outer);
}

static void traceGenerate(Tracer &tracer, tensor::GenerateOp op) {
  TraceMark begin = tracer.mark();
  tracer.createBuffer(op, Origin::Local,
                      tracer.getIntegers(op.getDynamicExtents()));
  traceForEachElement(tracer, op, op.getBody().front(),
                      tracer.getView(op).sizes);
  setTraits(tracer, tracer.endKernel(op, begin), {Routine::Gather});
}

//===----------------------------------------------------------------------===//
// Copies
//===----------------------------------------------------------------------===//

static void tracePad(Tracer &tracer, tensor::PadOp op) {
  if (!op.getConstantPaddingValue() &&
      !llvm::hasSingleElement(op.getRegion().front()))
    tracer.addUncounted(op, "computing its padding values is not counted");
  TraceMark begin = tracer.mark();
  const View &source = tracer.getView(op.getSource());
  Shape sizes = source.sizes;
  for (auto [size, low, high] :
       llvm::zip_equal(sizes, op.getMixedLowPad(), op.getMixedHighPad()))
    size += tracer.getInteger(low) + tracer.getInteger(high);
  for (auto [size, staticSize] :
       llvm::zip_equal(sizes, op.getType().getShape()))
    if (ShapedType::isStatic(staticSize))
      size = staticSize;
  tracer.read(source);
  Buffer &padded = tracer.createBuffer(op, sizes);
  if (Value padding = op.getConstantPaddingValue();
      padding && (matchPattern(padding, m_AnyZeroFloat()) ||
                  matchPattern(padding, m_Zero())))
    noteCopy(tracer, padded, *source.buffer);
  setTraits(tracer, tracer.endKernel(op, begin),
            {.routine = Routine::Concat, .isView = true});
}

static void traceConcat(Tracer &tracer, tensor::ConcatOp op) {
  TraceMark begin = tracer.mark();
  Shape sizes = tracer.getView(op.getInputs().front()).sizes;
  sizes[op.getDim()] = 0;
  for (Value input : op.getInputs()) {
    const View &view = tracer.getView(input);
    tracer.read(view);
    for (auto [dim, size, part] : llvm::enumerate(sizes, view.sizes))
      size = dim == op.getDim() ? size + part : tracer.unify(size, part, op);
  }
  tracer.createBuffer(op, sizes);
  setTraits(tracer, tracer.endKernel(op, begin), {Routine::Concat});
}

static void traceClone(Tracer &tracer, Operation *op, Value source) {
  TraceMark begin = tracer.mark();
  const View &view = tracer.getView(source);
  tracer.read(view);
  tracer.createBuffer(op->getResult(0), view.sizes);
  tracer.endKernel(op, begin);
}

static void traceAllocTensor(Tracer &tracer, Operation *op) {
  auto copied = llvm::find_if(op->getOperands(), [](Value operand) {
    return isa<TensorType>(operand.getType());
  });
  if (copied != op->getOperands().end())
    traceClone(tracer, op, *copied);
  else
    getAllocationModel(Origin::Undefined)(tracer, op);
}

static void traceCopy(Tracer &tracer, Operation *op) {
  const View &source = tracer.getView(op->getOperand(0));
  const View &target = tracer.getView(op->getOperand(1));
  if (op->getNumResults() == 1)
    return tracer.set(op->getResult(0), &source);
  if (source.buffer == target.buffer && isSameWindow(source, target))
    return;
  // Bufferization gives each user of a shared fill a copy of it.
  bool isFill = tracer.holdsFill(source);
  TraceMark begin = tracer.mark();
  if (!isFill)
    tracer.read(source);
  else if (source.buffer->fill && source.buffer->origin == Origin::Local)
    tracer.trace.scopes[*source.buffer->fill].isFree = true;
  tracer.write(target);
  if (!target.window)
    noteCopy(tracer, *target.buffer, *source.buffer);
  tracer.endKernel(op, begin);
  if (isFill)
    tracer.noteFill(target);
}

/// The slices of `array` at `numSlices` distinct places along `dims`.
static ElementSet getIndirectSlices(Tracer &tracer, Operation *op,
                                    const View &array, const View &indices,
                                    ArrayRef<int64_t> dims) {
  ElementSet elements = ElementSet::getWhole(array.sizes);
  Loop slice = Loop::create(product(ArrayRef(indices.sizes).drop_back()));
  for (int64_t dim : dims)
    elements.indices[dim] = tracer.createOpaque(op, slice.variable);
  elements.domain.loops.push_back(slice);
  return elements;
}

static void traceGather(Tracer &tracer, tensor::GatherOp op) {
  TraceMark begin = tracer.mark();
  const View &source = tracer.getView(op.getSource());
  const View &indices = tracer.getView(op.getIndices());
  tracer.read(indices);
  tracer.read(source, getIndirectSlices(tracer, op, source, indices,
                                        op.getGatherDims()));
  Shape sizes(ArrayRef(indices.sizes).drop_back());
  bool keepsDims =
      op.getType().getRank() == std::ssize(sizes) + std::ssize(source.sizes);
  for (auto [dim, size] : llvm::enumerate(source.sizes)) {
    bool isGathered = llvm::is_contained(op.getGatherDims(), dim);
    if (keepsDims || !isGathered)
      sizes.push_back(isGathered ? 1 : size);
  }
  tracer.createBuffer(op, sizes);
  tracer.endKernel(op, begin);
}

static void traceScatter(Tracer &tracer, tensor::ScatterOp op) {
  TraceMark begin = tracer.mark();
  const View &indices = tracer.getView(op.getIndices());
  const View &destination = tracer.getView(op.getDest());
  tracer.read(indices);
  tracer.read(tracer.getView(op.getSource()));
  tracer.noteUse(*destination.buffer);
  tracer.write(
      tracer.createVersion(op, destination),
      getIndirectSlices(tracer, op, destination, indices, op.getScatterDims()));
  tracer.endKernel(op, begin);
}

//===----------------------------------------------------------------------===//
// Single elements
//===----------------------------------------------------------------------===//

/// The element that `op` names by the operands after its array.
static ElementSet getElement(Tracer &tracer, Operation *op, unsigned array) {
  Shape indices = getIndexOperands(tracer, op, array + 1);
  if (auto map = op->getAttrOfType<AffineMapAttr>("map"))
    indices = applyMap(map.getValue(), indices);
  return {{}, indices};
}

static bool isStoredToIn(Block &block, Value array) {
  auto stores = [&](Operation &op) {
    return op.getBlock() == &block && op.getNumResults() == 0 &&
           op.getNumOperands() > 1 && op.getOperand(1) == array;
  };
  // Either list holds every such store, so the shorter one ends the search.
  return llvm::any_of(llvm::zip(block, array.getUsers()), [&](auto pair) {
    return stores(std::get<0>(pair)) || stores(*std::get<1>(pair));
  });
}

static void traceLoad(Tracer &tracer, Operation *op) {
  Value array = op->getOperand(0), result = op->getResult(0);
  const View &view = tracer.getView(array);
  ElementSet element = getElement(tracer, op, 0);
  if (result.getType().isIntOrIndex()) {
    std::optional<Shape> values = getIntegerElements(tracer, array);
    int64_t position =
        linearize(element.indices, view.sizes).getConstant().value_or(-1);
    if (values && position >= 0 && position < std::ssize(*values))
      return tracer.set(result, (*values)[position]);
    tracer.set(result, tracer.createOpaque(op, element.indices,
                                           result.getType().isInteger(1)
                                               ? Interval{0, 1}
                                               : Interval()));
  }
  if (view.buffer->origin == Origin::Splat)
    return;
  // What a loop loads and then stores to is an accumulator.
  bool isAccumulator = isStoredToIn(*op->getBlock(), array);
  TraceMark begin = tracer.mark();
  tracer.read(view, std::move(element), isAccumulator);
  tracer.endElementOp(op, begin, isa<VectorType>(result.getType()));
}

static void traceStore(Tracer &tracer, Operation *op) {
  TraceMark begin = tracer.mark();
  const View *view = &tracer.getView(op->getOperand(1));
  if (op->getNumResults() == 1)
    view = &tracer.createVersion(op->getResult(0), *view);
  tracer.write(*view, getElement(tracer, op, 1));
  tracer.endElementOp(op, begin, isa<VectorType>(op->getOperand(0).getType()));
}

static void traceAtomic(Tracer &tracer, Operation *op) {
  TraceMark begin = tracer.mark();
  unsigned array = isa<memref::AtomicRMWOp>(op) ? 1 : 0;
  const View &view = tracer.getView(op->getOperand(array));
  Type type = op->getResult(0).getType();
  tracer.read(view, getElement(tracer, op, array), /*isAccumulator=*/true);
  tracer.write(view, getElement(tracer, op, array));
  auto simple = dyn_cast<memref::AtomicRMWOp>(op);
  if (simple && isa<FloatType>(type) &&
      simple.getKind() != arith::AtomicRMWKind::assign)
    tracer.addFlops(FlopKind::get(Unit::Vector, getElementType(type)), 1);
  tracer.endElementOp(op, begin, /*isVector=*/false);
  if (!simple)
    tracer.traceRegion(op->getRegion(0));
}

void perf::addTensorAndMemRefModels(OpModels &models) {
  models.add("tensor.empty", getAllocationModel(Origin::Undefined));
  models.add("memref.alloc memref.alloca gpu.alloc",
             getAllocationModel(Origin::Local));
  models.add("memref.view", getAllocationModel(Origin::Local, /*first=*/2));
  // A list of scalars is as free as they are.
  models.add("tensor.from_elements", [](Tracer &tracer, Operation *op) {
    tracer.createBuffer(op->getResult(0), Origin::Local);
  });
  models.add("bufferization.alloc_tensor", traceAllocTensor);
  models.add("memref.get_global ml_program.global_load "
             "ml_program.global_load_const util.global.load",
             traceGlobal);
  models.add("ml_program.global_store util.global.store", traceGlobalStore);
  models.add(traceSplat);
  models.add(traceGenerate);
  models.add(tracePad);
  models.add(traceConcat);
  models.add("bufferization.clone", [](Tracer &tracer, Operation *op) {
    traceClone(tracer, op, op->getOperand(0));
  });
  models.add("memref.copy bufferization.materialize_in_destination", traceCopy);
  models.add(traceGather);
  models.add(traceScatter);
  models.add("tensor.extract memref.load affine.load", traceLoad);
  models.add("tensor.insert memref.store affine.store", traceStore);
  models.add("memref.atomic_rmw memref.generic_atomic_rmw", traceAtomic);
  models.addFree(
      "memref.dealloc memref.prefetch affine.prefetch "
      "memref.extract_aligned_pointer_as_index bufferization.dealloc "
      "bufferization.dealloc_tensor");
}
