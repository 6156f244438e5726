//===- Values.cpp - What the evaluator knows of values --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Tracer.h"

#include "Core/Types.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

/// A larger formula is taken as unknown, which keeps the analysis fast.
static constexpr uint64_t maxValueSize = 512;

static Operation *getOwner(Value value) {
  Operation *op = value.getDefiningOp();
  return op ? op : value.getParentBlock()->getParentOp();
}

/// Whether memory of unknown origin may be other memory by another name.
/// Arguments, and what calls return, are taken as distinct.
static bool isChoice(Value value) {
  if (isa<BlockArgument>(value))
    return !value.getParentBlock()->isEntryBlock() ||
           !isFunction(getOwner(value));
  return !isa<CallOpInterface>(getOwner(value));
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

bool Tracer::isArray(Type type) const { return isTensorOrMemRef(type); }

Known Tracer::get(Value value) {
  if (auto found = values.find(value); found != values.end())
    return found->second;
  if (isArray(value.getType()))
    return &getView(value);
  if (value.getType().isIntOrIndex())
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
  bool isTensor = isa<TensorType>(value.getType());
  createBuffer(value, isTensor ? Origin::Local : Origin::External).mayAlias =
      !isTensor && isChoice(value);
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
  if (!std::holds_alternative<Pointer>(known)) {
    Buffer &buffer = createRawBuffer(Origin::External);
    buffer.mayAlias = isChoice(value);
    known = Pointer{&buffer, 0};
  }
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
    buffer.elementType = type.getElementType();
    buffer.elementBits = getStorageBits(buffer.elementType);
    if (buffer.elementBits == 0)
      addUncounted(getOwner(value), "the size of an element type is not known");
  }
  for (Expr &size : sizes)
    if (size.getConstant().value_or(0) < 0)
      size = createOpaque(getOwner(value), {}, {0, Interval::infinity});
  setView(value, {&buffer, std::move(sizes)});
  buffer.value = value;
  buffer.whole = &trace.views.back();
  buffer.numElements = product(buffer.whole->sizes);
  return buffer;
}

Buffer &Tracer::createTensor(Value handle, Type element, Shape sizes,
                             Origin origin) {
  Buffer &buffer = createBuffer(handle, std::move(sizes), origin);
  buffer.isTensor = true;
  buffer.elementType = element;
  buffer.elementBits = getStorageBits(element);
  return buffer;
}

const View &Tracer::createVersion(Value result, const View &base) {
  Buffer &version = trace.buffers.emplace_back(*base.buffer);
  version.id = trace.buffers.size() - 1;
  version.origin = Origin::Local;
  version.base = base.buffer;
  // As in a Fenwick tree, the shortcut clears the lowest bit of this number.
  unsigned wanted = version.numAncestors++;
  wanted &= version.numAncestors;
  version.shortcut = version.base;
  while (version.shortcut->numAncestors > wanted)
    version.shortcut = version.shortcut->shortcut;
  version.value = result;
  version.carrier = nullptr;
  version.isKept = false;
  version.fill.reset();
  version.data = nullptr;
  version.scalar.reset();
  version.widenedFrom.reset();
  setView(result, {&version, base.sizes, base.window});
  return trace.views.back();
}

void perf::noteEscape(const Known &address, Buffer::Escape escape) {
  if (const auto *pointer = std::get_if<Pointer>(&address);
      pointer && pointer->buffer->origin == Origin::Local)
    pointer->buffer->escape = std::max(pointer->buffer->escape, escape);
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
