//===- Tracer.cpp - The evaluator's values and control flow ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tracer.h"

#include "Cfg.h"
#include "Iree/Iree.h"
#include "Iree/Operands.h"
#include "Traffic.h"
#include "Triton/Kernel.h"
#include "Types.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

/// A larger formula is taken as unknown, which keeps the analysis fast.
static constexpr uint64_t maxValueSize = 512;

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

static Operation *getOwner(Value value) {
  Operation *op = value.getDefiningOp();
  return op ? op : value.getParentBlock()->getParentOp();
}

/// What ValueBounds knows of an index, or of a dimension of a shaped value.
static Interval getKnownRange(Value value, std::optional<int64_t> dim = {}) {
  Interval range{dim ? 0 : -Interval::infinity, Interval::infinity};
  if (!dim && value.getType().isInteger(1))
    return {0, 1};
  if ((!dim && !value.getType().isIndex()) ||
      !value.getDefiningOp<ValueBoundsOpInterface>())
    return range;
  auto compute = [&](presburger::BoundType type) {
    return ValueBoundsConstraintSet::computeConstantBound(
        type, {value, dim}, /*stopCondition=*/nullptr, /*closedUB=*/true);
  };
  if (std::optional<int64_t> least = compute(presburger::BoundType::LB))
    range.min = *least;
  if (std::optional<int64_t> most = compute(presburger::BoundType::UB))
    range.max = *most;
  return range;
}

Expr Tracer::createOpaque(Operation *source, ArrayRef<Expr> operands,
                          Interval range) {
  SmallVector<Expr> inputs;
  auto addInput = [&](const Expr &symbol) {
    if (symbol.getAtom()->isSymbol(SymbolKind::Loop) &&
        !llvm::is_contained(inputs, symbol))
      inputs.push_back(symbol);
  };
  for (const Expr &operand : operands) {
    for (const Expr &symbol : operand.getSymbols()) {
      addInput(symbol);
      llvm::for_each(symbol.getAtom()->inputs, addInput);
    }
  }
  Expr symbol = Expr::createSymbol(
      SymbolKind::Opaque,
      "unknown" + std::to_string(trace.opaqueSources.size()), range, inputs);
  trace.opaqueSources[symbol.getAtom()] = {symbol, source};
  return symbol;
}

bool Tracer::isArray(Type type) const {
  return !tileModels && isTensorOrMemRef(type);
}

Known Tracer::get(Value value) {
  if (auto found = values.find(value); found != values.end())
    return found->second;
  if (isArray(value.getType()))
    return &getView(value);
  if (value.getType().isIntOrIndex() ||
      (tileModels && getElementTypeOrSelf(value).isIntOrIndex()))
    return getInteger(value);
  return {};
}

void Tracer::set(Value value, Known known) {
  auto *integer = std::get_if<Expr>(&known);
  auto *view = std::get_if<const View *>(&known);
  auto shaped = view ? dyn_cast<ShapedType>(value.getType()) : nullptr;
  if (integer && integer->getSize() > maxValueSize)
    known = createOpaque(getOwner(value), *integer);
  // Unregistered ops have no verifier to keep ranks consistent.
  if (std::holds_alternative<std::monostate>(known) ||
      (shaped && shaped.hasRank() &&
       shaped.getRank() != std::ssize((*view)->sizes)))
    values.erase(value);
  else
    values.insert_or_assign(value, std::move(known));
}

Expr Tracer::getInteger(Value value) {
  if (auto found = values.find(value); found != values.end())
    if (auto *integer = std::get_if<Expr>(&found->second))
      return *integer;
  // With no better knowledge, it may differ in each trip of each loop.
  SmallVector<Expr> variables;
  for (const Nest *outer = nest; outer; outer = outer->parent)
    if (outer->loop && (outer->op->getNumRegions() == 0 ||
                        outer->op->isAncestor(getOwner(value))))
      variables.push_back(outer->loop->variable);
  Expr symbol = createOpaque(getOwner(value), variables, getKnownRange(value));
  if (!isArray(value.getType()))
    values[value] = symbol;
  return symbol;
}

Expr Tracer::getInteger(OpFoldResult value) {
  if (auto constant = dyn_cast<Attribute>(value))
    return cast<IntegerAttr>(constant).getValue().getSExtValue();
  return getInteger(cast<Value>(value));
}

Shape Tracer::getIntegers(ArrayRef<OpFoldResult> values) {
  return llvm::map_to_vector<4>(
      values, [&](OpFoldResult value) { return getInteger(value); });
}

Shape Tracer::getIntegers(ValueRange values) {
  return llvm::map_to_vector<4>(values,
                                [&](Value value) { return getInteger(value); });
}

const View &Tracer::getView(Value value) {
  if (auto found = values.find(value); found != values.end())
    if (auto *view = std::get_if<const View *>(&found->second))
      return **view;
  createBuffer(value, isa<TensorType>(value.getType()) ? Origin::Local
                                                       : Origin::External);
  return trace.views.back();
}

void Tracer::setView(Value value, View view) {
  for (Expr &size : view.sizes)
    if (size.getSize() > maxValueSize)
      size = createOpaque(getOwner(value), {}, {0, Interval::infinity});
  values.insert_or_assign(value, &trace.views.emplace_back(std::move(view)));
}

Pointer Tracer::getPointer(Value value) {
  Known &known = values[value];
  if (!std::holds_alternative<Pointer>(known))
    known = Pointer{&createRawBuffer(Origin::External), 0};
  return std::get<Pointer>(known);
}

Buffer &Tracer::createRawBuffer(Origin origin) {
  Buffer &buffer = trace.buffers.emplace_back();
  buffer.id = trace.buffers.size() - 1;
  buffer.origin = origin;
  buffer.elementBits = 8;
  buffer.numElements =
      Expr::createSymbol(SymbolKind::Opaque, "", {0, Interval::infinity});
  return buffer;
}

Buffer &Tracer::createBuffer(Value value, Origin origin,
                             ArrayRef<Expr> dynamicSizes) {
  auto type = dyn_cast<ShapedType>(value.getType());
  Shape sizes;
  if (!type || !type.hasRank()) {
    sizes.push_back(createOpaque(getOwner(value), {}, {0, Interval::infinity}));
    return createBuffer(value, std::move(sizes), origin);
  }
  for (auto [dim, size] : llvm::enumerate(type.getShape())) {
    if (ShapedType::isStatic(size))
      sizes.push_back(size);
    else if (!dynamicSizes.empty())
      sizes.push_back(dynamicSizes.consume_front());
    else
      sizes.push_back(
          createOpaque(getOwner(value), {}, getKnownRange(value, dim)));
    if (!sizes.back().getConstant().has_value() ||
        sizes.back().getRange().min < 0)
      require(isAtLeast(sizes.back(), 0), getOwner(value),
              "a size is negative");
  }
  return createBuffer(value, std::move(sizes), origin);
}

Buffer &Tracer::createBuffer(Value value, Shape sizes, Origin origin) {
  Buffer &buffer = trace.buffers.emplace_back();
  buffer.id = trace.buffers.size() - 1;
  buffer.origin = isOnChip(value.getType()) ? Origin::OnChip : origin;
  buffer.isTensor = isa<TensorType>(value.getType());
  if (auto type = dyn_cast<ShapedType>(value.getType())) {
    buffer.elementBits = getStorageBits(type.getElementType());
    if (buffer.elementBits == 0)
      addUncounted(getOwner(value), "the size of an element type is not known");
  }
  for (Expr &size : sizes)
    if (size.getConstant().value_or(0) < 0)
      size = createOpaque(getOwner(value), {}, {0, Interval::infinity});
  setView(value, {&buffer, std::move(sizes)});
  buffer.numElements = product(trace.views.back().sizes);
  return buffer;
}

const View &Tracer::createVersion(Value result, const View &base) {
  Buffer &version = trace.buffers.emplace_back(*base.buffer);
  version.id = trace.buffers.size() - 1;
  version.origin = Origin::Local;
  version.base = base.buffer;
  version.carrier = nullptr;
  version.fill.reset();
  version.data = nullptr;
  setView(result, {&version, base.sizes, base.window});
  return trace.views.back();
}

/// A float that is a whole number may be a formula too, as `k == 0 ? 0.0 : 1.0`
/// is for the beta of a blocked product.
static std::optional<Expr> getWholeNumber(const Known &known) {
  if (const auto *integer = std::get_if<Expr>(&known))
    return *integer;
  const auto *real = std::get_if<double>(&known);
  if (!real || std::trunc(*real) != *real || std::abs(*real) > 0x1p53)
    return std::nullopt;
  return static_cast<int64_t>(*real);
}

Known perf::select(const Expr &condition, const Known &ifTrue,
                   const Known &ifFalse) {
  if (condition.isOne() || ifTrue == ifFalse)
    return ifTrue;
  if (condition.isZero())
    return ifFalse;
  std::optional<Expr> lhs = getWholeNumber(ifTrue),
                      rhs = getWholeNumber(ifFalse);
  if (lhs && rhs)
    return select(condition, *lhs, *rhs);
  auto *left = std::get_if<Pointer>(&ifTrue);
  auto *right = std::get_if<Pointer>(&ifFalse);
  if (left && right && left->buffer == right->buffer)
    return Pointer{left->buffer,
                   select(condition, left->byteOffset, right->byteOffset)};
  return {};
}

//===----------------------------------------------------------------------===//
// Parameters
//===----------------------------------------------------------------------===//

void Tracer::bindEntryArguments(Operation *function) {
  for (BlockArgument argument : function->getRegion(0).getArguments()) {
    std::string name = "arg" + std::to_string(argument.getArgNumber());
    auto getParameter = [&](const std::string &name, Interval range) {
      auto [entry, isNew] = premises.parameters.try_emplace(name);
      if (isNew)
        entry->second = Expr::createSymbol(SymbolKind::Parameter, name, range);
      return entry->second;
    };
    Type type = argument.getType();
    if (type.isIntOrIndex()) {
      set(argument,
          getParameter(name, {0, type.isInteger(1) ? 1 : Interval::infinity}));
    } else if (RankedTensorType imported = getImportedType(argument)) {
      Shape sizes(imported.getShape());
      for (auto [dim, size] : llvm::enumerate(sizes))
        if (imported.isDynamicDim(dim))
          size = getParameter(name + ".d" + std::to_string(dim),
                              {1, Interval::infinity});
      createTensor(*this, argument, imported.getElementType(), sizes,
                   Origin::External);
    } else if (isTensorOrMemRef(type)) {
      Shape dynamicSizes;
      if (auto shaped = cast<ShapedType>(type); shaped.hasRank())
        for (auto [dim, size] : llvm::enumerate(shaped.getShape()))
          if (ShapedType::isDynamic(size))
            dynamicSizes.push_back(getParameter(
                name + ".d" + std::to_string(dim), {1, Interval::infinity}));
      createBuffer(argument, Origin::External, dynamicSizes);
    } else if (isa<FloatType>(type) && premises.parameters.contains(name)) {
      set(argument, premises.parameters.lookup(name));
    } else if (!isa<FloatType, VectorType, ComplexType>(type)) {
      getPointer(argument);
    }
  }
}

bool Tracer::isUnconditional() const {
  for (const Nest *outer = nest; outer; outer = outer->parent)
    if (!outer->guard.isOne() || (outer->loop && outer->loop->trips.isZero()))
      return false;
  return true;
}

void Tracer::require(const Expr &condition, Operation *op, const Twine &what) {
  if (!condition.isZero() || !isUnconditional())
    return;
  if (premises.hasBindings)
    fail(op, "the bindings contradict the IR: " + what);
  else
    trace.assumptions.push_back(
        {op, ("the program cannot run as written: " + what).str()});
}

Expr Tracer::unify(const Expr &lhs, const Expr &rhs, Operation *op) {
  if (lhs == rhs)
    return lhs;
  if (!lhs.hasSymbols() && !rhs.hasSymbols())
    require(0, op,
            "sizes " + lhs.str() + " and " + rhs.str() + " must be equal");

  // A parameter gives way to a number or to a formula in older parameters.
  for (const auto &[loser, winner] :
       {std::pair(lhs, rhs), std::pair(rhs, lhs)}) {
    const Atom *atom = loser.getAtom();
    if (!atom || !atom->isSymbol(SymbolKind::Parameter) || !isUnconditional() ||
        !(premises.parameters.lookup(atom->name) == loser) ||
        !llvm::all_of(winner.getSymbols(), [&](const Expr &symbol) {
          return symbol.getAtom()->isSymbol(SymbolKind::Parameter) &&
                 symbol.getAtom()->rank < atom->rank;
        }))
      continue;
    Expr value = winner.replace([&](const Expr &other) -> std::optional<Expr> {
      if (!other.getAtom()->isSymbol(SymbolKind::Parameter))
        return std::nullopt;
      return premises.parameters.lookup(other.getAtom()->name);
    });
    for (auto &parameter : premises.parameters)
      parameter.second = parameter.second.replace(loser, value);
    learned = true;
    return winner;
  }
  auto vagueness = [](const Expr &size) {
    return std::pair(size.hasSymbol(SymbolKind::Opaque), size.hasSymbols());
  };
  return vagueness(rhs) < vagueness(lhs) ? rhs : lhs;
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

void Tracer::fail(Operation *op, const Twine &message) {
  if (!std::exchange(hasFailed, true))
    emitError(op->getLoc(), message);
}

Expr Tracer::enterLoop(Operation *op, const Expr &trips) {
  Loop loop = Loop::create(max(trips, 0));
  nest = &trace.nests.emplace_back(Nest{nest, op, loop, 1, {}});
  return trips.isOne() ? 0 : loop.variable;
}

void Tracer::enterGuard(Operation *op, const Expr &condition) {
  if (!condition.isOne())
    nest =
        &trace.nests.emplace_back(Nest{nest, op, std::nullopt, condition, {}});
}

Expr Tracer::decide(Operation *branch, const Expr &condition) {
  Choice::Key key{branch, branchVisits[branch]++};
  bool isOpaque = condition.hasSymbol(SymbolKind::Opaque);
  if (!condition.hasSymbols() ||
      (!isOpaque && condition.hasSymbol(SymbolKind::Loop)))
    return condition;
  if (auto found = premises.decisions.find(key);
      found != premises.decisions.end())
    return found->second == Premises::Decision::AsWritten
               ? condition
               : int64_t(found->second == Premises::Decision::Taken);
  Expr symbol = Expr::createSymbol(SymbolKind::Choice, "", {0, 1});
  trace.choices.push_back({key, symbol, condition});
  return isAtLeast(symbol, 1);
}

void Tracer::traceOp(Operation *op) {
  if (isRetracing && ++retracedOps > maxRetracedOps)
    fail(op, "calls with differing arguments expand to more than " +
                 Twine(maxRetracedOps) + " ops, the limit of the analysis");
  if (depth >= maxTraceDepth)
    fail(op, "regions and calls nest deeper than " + Twine(maxTraceDepth) +
                 ", the limit of the analysis");
  if (hasFailed)
    return;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  findModel(op)(*this, op);
}

/// An unregistered op ends a block by its position alone.
static bool isTerminator(Operation &op) {
  return !op.getNextNode() && op.mightHaveTrait<OpTrait::IsTerminator>();
}

void Tracer::traceBlock(Block &block) {
  for (Operation &op : block)
    if (!isTerminator(op))
      traceOp(&op);
}

SmallVector<Known> Tracer::traceRegion(Region &region) {
  if (region.empty() || region.front().empty())
    return {};
  if (!region.hasOneBlock())
    return traceCfg(*this, region);
  traceBlock(region.front());
  Operation &last = region.front().back();
  if (!isTerminator(last))
    return {};
  return llvm::map_to_vector(last.getOperands(),
                             [&](Value value) { return get(value); });
}

SmallVector<Known> Tracer::traceCall(Operation *call, Operation *callee,
                                     ArrayRef<Known> arguments) {
  if (llvm::is_contained(callStack, callee)) {
    addUncounted(call,
                 "the call of '" + getFunctionName(callee) + "' is recursive");
    return {};
  }
  llvm::SaveAndRestore retracing(isRetracing, callVisits[callee]++ > 0);
  DenseMap<Value, Known> callerValues;
  values.swap(callerValues);
  callStack.push_back(callee);
  Region &body = callee->getRegion(0);
  for (auto [parameter, argument] : llvm::zip(body.getArguments(), arguments))
    set(parameter, argument);
  SmallVector<Known> results = traceRegion(body);
  callStack.pop_back();
  values = std::move(callerValues);
  return results;
}

/// A filled tensor of which only some tiles are computed in place keeps the
/// fill's value in the others, so the fill did more than initialize
/// accumulators.
static void chargePartlyUpdatedFills(Trace &trace, Budget &budget) {
  DenseMap<const Buffer *, const Buffer *> fillOfVersion;
  for (const Buffer &buffer : trace.buffers)
    if (const Buffer *base = buffer.base)
      if (const Buffer *filled = base->fill ? base : fillOfVersion.lookup(base))
        fillOfVersion[&buffer] = filled;
  llvm::MapVector<const Buffer *, SmallVector<BufferPart, 2>> updates;
  for (const Access &access : trace.accesses)
    if (const Buffer *filled =
            access.isWrite ? fillOfVersion.lookup(access.buffer) : nullptr)
      if (filled->fill && trace.scopes[*filled->fill].isFree)
        updates[filled].push_back(
            getAccessedPart(access, trace.scopes[*filled->fill].nest));
  for (auto &[filled, parts] : updates) {
    Footprint updated = countParts(std::move(parts), budget);
    if (filled->fill && !updated.isApproximate &&
        !updated.numElements.isZero() &&
        isProvablyAtLeast(filled->numElements - 1, updated.numElements))
      trace.scopes[*filled->fill].isFree = false;
  }
}

LogicalResult Tracer::traceEntry(Operation *function) {
  bindEntryArguments(function);
  callStack.push_back(function);
  Scope &whole = trace.whole;
  whole.op = function;
  whole.begin = mark();
  SmallVector<Known> results;
  if (isTritonKernel(function))
    traceTritonKernel(*this, function);
  else if (isIreeDispatch(function))
    traceIreeDispatch(*this, function);
  else
    results = traceRegion(function->getRegion(0));
  for (const Known &result : results) {
    if (const auto *view = std::get_if<const View *>(&result)) {
      noteUse(*(*view)->buffer);
      whole.results.push_back(*view);
    }
  }
  whole.end = mark();
  for (const MemRefFill &fill : llvm::make_second_range(memRefFills))
    chargeUnusedFill(fill);
  chargePartlyUpdatedFills(trace, budget);

  // Scalars outside any kernel are free.
  for (const Scope &scope : trace.scopes)
    if (scope.grain == Scope::Grain::Scalars)
      for (unsigned i = scope.begin.accesses; i < scope.end.accesses; ++i)
        trace.accesses[i].isIgnored = true;
  return failure(hasFailed);
}
