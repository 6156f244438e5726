//===- Dispatch.cpp - One launch of a fused kernel ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Iree/Dispatch.h"

#include "Core/GenericOps.h"
#include "Core/Names.h"
#include "Core/Traits.h"
#include "Core/Types.h"
#include "Core/Views.h"
#include "Sources/Iree/Iree.h"
#include "Sources/Iree/Operands.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinOps.h"
#include "perf/Program/VisibleCode.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

namespace {
/// A tensor that lies in a stream resource.
struct Subspan {
  Expr byteOffset;
  const View *view;
  bool isWritten = false;
};

struct DispatchState : TracerExtension {
  Launch *launch = nullptr;
  DenseMap<Type, RankedTensorType> boundTypes;
  DenseMap<const Buffer *, SmallVector<Subspan, 1>> subspans;
  /// For each subspan op of this launch, its resource and its place there.
  DenseMap<Value, std::pair<const Buffer *, size_t>> places;
};
} // namespace

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

/// The tensor in `!iree_tensor_ext.dispatch.tensor<readonly:tensor<...>>`.
static RankedTensorType getBoundType(Tracer &tracer, Value binding) {
  auto opaque = dyn_cast<OpaqueType>(binding.getType());
  if (!opaque || !opaque.getTypeData().starts_with("dispatch.tensor<"))
    return nullptr;
  auto [entry, isNew] =
      tracer.getExtension<DispatchState>().boundTypes.try_emplace(opaque);
  StringRef text = opaque.getTypeData().split(':').second;
  if (isNew && text.consume_back(">"))
    entry->second = dyn_cast_if_present<RankedTensorType>(
        parseType(text, opaque.getContext()));
  return entry->second;
}

/// The argument or subspan that a load or store names.
static Value getBinding(Value value) {
  Operation *op = value.getDefiningOp();
  return hasName(op, "flow.dispatch.tie_shape") && op->getNumOperands() > 0
             ? op->getOperand(0)
             : value;
}

/// The part of a binding that a load or store reaches, in the shape of `tile`.
/// `groups` are the binding, its dynamic sizes, and the offsets, sizes and
/// strides of the part.
static std::optional<View> getAccessedView(Tracer &tracer, Operation *op,
                                           ArrayRef<ValueRange> groups,
                                           Type tile) {
  Value binding = getBinding(groups[0].front());
  RankedTensorType type = getBoundType(tracer, binding);
  std::optional<Shape> whole = getSizes(tracer, type, groups[1]);
  auto tileType = dyn_cast<RankedTensorType>(tile);
  if (!whole || !tileType || getStorageBits(type.getElementType()) == 0)
    return std::nullopt;

  SmallVector<Shape, 3> lists;
  for (auto [name, dynamic] : llvm::zip_equal(
           std::array{"static_offsets", "static_sizes", "static_strides"},
           groups.drop_front(2))) {
    auto fixed = op->getAttrOfType<DenseI64ArrayAttr>(name);
    std::optional<Shape> list =
        fixed ? getMixedValues(tracer, fixed, dynamic) : std::nullopt;
    if (!list || list->size() != whole->size())
      return std::nullopt;
    lists.push_back(std::move(*list));
  }
  auto dropped = computeRankReductionMask(
      op->getAttrOfType<DenseI64ArrayAttr>("static_sizes"), tileType.getShape(),
      /*matchDynamic=*/true);
  if (!dropped)
    return std::nullopt;
  llvm::SmallBitVector isDropped(whole->size());
  for (unsigned dim : *dropped)
    isDropped.set(dim);

  if (!findView(tracer, binding))
    tracer.createTensor(binding, type.getElementType(), *whole,
                        Origin::External);
  View view = tracer.getView(binding);
  if (view.sizes != *whole)
    view = getReshape(tracer, view, *whole);
  return getSlice(tracer, view, lists[0], lists[1], lists[2], isDropped);
}

/// A load is a view: IREE loads a whole table to gather a few of its rows.
static LogicalResult traceLoad(Tracer &tracer, Operation *op) {
  SmallVector<ValueRange> groups = getOperandGroups(op, 5, /*numSingle=*/1);
  if (groups.empty() || op->getNumResults() != 1)
    return failure();
  std::optional<View> view =
      getAccessedView(tracer, op, groups, op->getResult(0).getType());
  if (!view)
    return failure();
  tracer.setView(op->getResult(0), std::move(*view));
  return success();
}

static LogicalResult traceStore(Tracer &tracer, Operation *op) {
  SmallVector<ValueRange> groups = getOperandGroups(op, 6, /*numSingle=*/2);
  Launch *launch = tracer.getExtension<DispatchState>().launch;
  if (groups.empty() || !launch)
    return failure();
  Value value = groups[0].front(), binding = getBinding(groups[1].front());
  std::optional<View> target = getAccessedView(
      tracer, op, ArrayRef(groups).drop_front(), value.getType());
  if (!target)
    return failure();

  const View &stored = tracer.getView(value);
  View whole = tracer.getView(binding);
  if (isVersionOf(stored.buffer, whole.buffer) &&
      isSameWindow(stored, *target)) {
    // An update in place, such as a scatter, has paid for what it changed.
    whole.buffer = stored.buffer;
    tracer.setView(binding, whole);
  } else {
    tracer.read(stored);
    target->buffer = tracer.createVersion(binding, whole).buffer;
    tracer.write(*target);
  }
  launch->outputs[binding] = &tracer.getView(binding);
  return success();
}

//===----------------------------------------------------------------------===//
// The interface of a HAL executable
//===----------------------------------------------------------------------===//

/// The element of `list` that the attribute `name` selects, or null.
template <typename T>
static const T *findByOrdinal(ArrayRef<T> list, Operation *op, StringRef name) {
  auto ordinal = op->getAttrOfType<IntegerAttr>(name);
  return ordinal && ordinal.getValue().ult(list.size())
             ? &list[ordinal.getValue().getZExtValue()]
             : nullptr;
}

static void traceConstantLoad(Tracer &tracer, Operation *op) {
  Launch *launch = tracer.getExtension<DispatchState>().launch;
  if (!launch || op->getNumResults() != 1)
    return;
  if (const Expr *value = findByOrdinal<Expr>(launch->constants, op, "ordinal"))
    tracer.set(op->getResult(0), *value);
}

static LogicalResult traceSubspan(Tracer &tracer, Operation *op) {
  SmallVector<ValueRange> groups = getOperandGroups(op, 2);
  if (groups.empty() || op->getNumResults() != 1)
    return failure();
  Value result = op->getResult(0);
  RankedTensorType type = getBoundType(tracer, result);
  std::optional<Shape> sizes = getSizes(tracer, type, groups[1]);
  if (!sizes)
    return failure();
  Buffer &buffer = tracer.createTensor(result, type.getElementType(), *sizes,
                                       Origin::External);

  auto &state = tracer.getExtension<DispatchState>();
  const Pointer *start =
      state.launch
          ? findByOrdinal<Pointer>(state.launch->bindings, op, "binding")
          : nullptr;
  if (!start)
    return success();
  // The tensor is as old as its resource, and as private to the host function.
  buffer.id = start->buffer->id;
  buffer.origin = start->buffer->origin;
  Expr offset = start->byteOffset;
  if (!groups[0].empty())
    offset += tracer.getInteger(groups[0].front());

  // Launches that name the same bytes share a tensor, which the function as a
  // whole then pays for once.
  SmallVector<Subspan, 1> &known = state.subspans[start->buffer];
  Subspan *same = llvm::find_if(known, [&](const Subspan &other) {
    return other.byteOffset == offset &&
           other.view->buffer->elementBits == buffer.elementBits &&
           other.view->buffer->numElements == buffer.numElements;
  });
  state.places[result] = {start->buffer, same - known.begin()};
  if (same == known.end())
    known.push_back({offset, &tracer.getView(result)});
  else
    tracer.setView(result, {same->view->buffer, *sizes});
  return success();
}

void perf::exportResource(Tracer &tracer, Buffer &resource) {
  if (resource.origin == Origin::External)
    return;
  auto &results = tracer.trace.whole.results;
  results.push_back(&tracer.trace.views.emplace_back(View::getFlat(resource)));
  for (const Subspan &subspan :
       tracer.getExtension<DispatchState>().subspans[&resource])
    if (subspan.isWritten)
      results.push_back(subspan.view);
}

//===----------------------------------------------------------------------===//
// Launches
//===----------------------------------------------------------------------===//

bool perf::isIreeDispatch(Operation *function) {
  Operation *module = function->getParentOp();
  Operation *owner = module ? module->getParentOp() : nullptr;
  return hasName(owner, "flow.executable hal.executable.variant");
}

Operation *perf::findDispatchFunction(Tracer &tracer, Operation *dispatch) {
  // The entry points of one dispatch are the same work for different devices.
  auto entries = dispatch->getAttrOfType<ArrayAttr>("entry_points");
  auto name = entries && !entries.empty() ? dyn_cast<SymbolRefAttr>(entries[0])
                                          : nullptr;
  Operation *entry = name ? tracer.symbols.lookUp(dispatch, name) : nullptr;
  if (!entry)
    return nullptr;
  if (auto renamed = entry->getAttrOfType<SymbolRefAttr>("function_ref"))
    name = renamed;
  for (ModuleOp module : entry->getBlock()->getOps<ModuleOp>())
    if (Operation *function = module.lookupSymbol(name.getLeafReference());
        function && isFunction(function) && !function->getRegion(0).empty())
      return function;
  return nullptr;
}

/// The op that the others were fused into, if one stands out.
static const Scope *findRoot(Tracer &tracer, TraceMark begin) {
  SmallVector<const Scope *> roots;
  for (const Scope &scope :
       llvm::drop_begin(tracer.trace.scopes, begin.scopes)) {
    if (scope.isFree || scope.grain != Scope::Grain::Whole)
      continue;
    if (!scope.shape || scope.nest != tracer.getNest())
      return nullptr;
    roots.push_back(&scope);
  }
  if (roots.size() > 1)
    llvm::erase_if(roots, [](const Scope *scope) {
      return scope->shape->kind == OpKind::Elementwise;
    });
  return roots.size() == 1 ? roots.front() : nullptr;
}

static void traceAsKernel(Tracer &tracer, Operation *op, Launch &launch,
                          function_ref<void()> traceBody) {
  auto &state = tracer.getExtension<DispatchState>();
  llvm::SaveAndRestore active(state.launch, &launch);
  llvm::SaveAndRestore parallel(tracer.parallelDepth, tracer.parallelDepth + 1);
  state.places.clear();
  TraceMark begin = tracer.mark();
  traceBody();
  const Scope *root = findRoot(tracer, begin);
  Scope &scope = tracer.endKernel(op, begin);
  if (root)
    scope.shape = root->shape;
  if (root && root->shape->isGemm())
    setCode(scope, describeIreeDispatch(root->op));
  scope.results.assign(
      llvm::to_vector<1>(llvm::make_second_range(launch.outputs)));
  scope.isApproximate =
      llvm::any_of(llvm::drop_begin(tracer.trace.scopes, begin.scopes),
                   [](const Scope &inner) { return inner.isApproximate; });

  for (auto [binding, view] : launch.outputs) {
    auto [resource, position] = state.places.lookup(binding);
    if (!resource)
      continue;
    Subspan &subspan = state.subspans[resource][position];
    auto &results = tracer.trace.whole.results;
    if (resource->origin == Origin::External) {
      llvm::erase(results, subspan.view);
      results.push_back(view);
    }
    subspan.view = view;
    subspan.isWritten = true;
  }
}

void perf::traceLaunch(Tracer &tracer, Operation *op, Operation *function,
                       Launch &launch) {
  traceAsKernel(tracer, op, launch,
                [&] { tracer.traceCall(op, function, launch.arguments); });
}

void perf::traceIreeDispatch(Tracer &tracer, Operation *function) {
  Launch launch;
  traceAsKernel(tracer, function, launch,
                [&] { tracer.traceRegion(function->getRegion(0)); });
  llvm::append_range(tracer.trace.whole.results,
                     llvm::make_second_range(launch.outputs));
}

void perf::addIreeDispatchModels(OpModels &models) {
  models.add("iree_tensor_ext.dispatch.tensor.load", checked(traceLoad));
  models.add("iree_tensor_ext.dispatch.tensor.store", checked(traceStore));
  models.add("hal.interface.binding.subspan", checked(traceSubspan));
  models.add("hal.interface.constant.load", traceConstantLoad);
  models.add("iree_tensor_ext.dispatch.workload.ordinal", traceAlias);
  models.addFree("flow.dispatch.tie_shape");
}
