//===- Recording.cpp - Recording work and scopes --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/PartCount.h"
#include "Core/Tracer.h"
#include "Core/Types.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;
using Grain = Scope::Grain;

/// Each read after a fill is compared with each write since.
static constexpr size_t maxWritesAfterFill = 64;

void Tracer::addFlops(FlopKind kind, const Expr &count) {
  if (!count.isZero())
    trace.flops.push_back({kind, count, nest});
}

void Tracer::addUncounted(Operation *op, const Twine &reason) {
  trace.uncounted.push_back({{op, reason.str()}, nest});
}

//===----------------------------------------------------------------------===//
// Accesses, and the fills that make them free
//===----------------------------------------------------------------------===//

Access &Tracer::addAccess(const View &view,
                          std::optional<ElementSet> elements) {
  Access &access = trace.accesses.emplace_back();
  access.buffer = view.buffer;
  access.nest = nest;
  access.isIgnored = view.buffer->origin == Origin::OnChip;
  if (elements || (view.window && !view.window->coversBuffer))
    access.part = std::make_shared<BufferPart>(
        getBufferPart(view, elements ? std::move(*elements)
                                     : ElementSet::getWhole(view.sizes)));
  return access;
}

/// Whether `access` stays within the filled elements, and clear of those that
/// have been written since.
bool Tracer::isUntouchedFill(const Access &access, const MemRefFill &fill) {
  const Access &filled = trace.accesses[fill.writes.front()];
  if (!filled.part && fill.writes.size() == 1)
    return true;
  BufferPart accessed = getAccessedPart(access, nest);
  auto countNew = [&](ArrayRef<unsigned> earlier) {
    SmallVector<BufferPart, 2> parts;
    for (unsigned index : earlier)
      parts.push_back(getAccessedPart(trace.accesses[index], nest));
    parts.push_back(accessed);
    SmallVector<bool> isCounted(parts.size(), false);
    isCounted.back() = true;
    return countParts(std::move(parts), budget, isCounted);
  };
  Footprint unfilled = countNew(fill.writes.front());
  return unfilled.numElements.isZero() && !unfilled.isApproximate &&
         countNew(ArrayRef(fill.writes).drop_front()).numElements ==
             countNew({}).numElements;
}

void Tracer::markFreshRead(Access &access, Buffer &buffer, bool isAccumulator) {
  SmallVector<const Nest *, 0> loops;
  if (buffer.isTensor) {
    const Buffer *source = &buffer;
    for (; source->carrier; source = source->base)
      loops.push_back(source->carrier);
    access.isFreshRead =
        isAccumulator && (source->fill || source->origin == Origin::Splat ||
                          source->origin == Origin::Undefined);
  } else if (isAccumulator && buffer.fill) {
    const MemRefFill &fill = memRefFills[&buffer];
    access.isFreshRead =
        isWithin(nest, fill.nest) && isUntouchedFill(access, fill);
    if (access.isFreshRead)
      trace.scopes[*buffer.fill].isFree = true;
    for (const Nest *outer = nest; outer && outer != fill.nest;
         outer = outer->parent)
      loops.push_back(outer);
  }
  if (!access.isFreshRead)
    return;
  // A loop that moves the indices reaches new elements in each trip.
  for (const Nest *outer : loops)
    if (outer->loop &&
        !(access.part &&
          llvm::any_of(access.part->elements.indices, [&](const Expr &index) {
            return index.contains(outer->loop->variable);
          })))
      access.revisits.push_back(outer);
}

void Tracer::read(const View &view, std::optional<ElementSet> elements,
                  bool isAccumulator) {
  Access &access = addAccess(view, std::move(elements));
  markFreshRead(access, *view.buffer, isAccumulator);
  if (!access.isFreshRead)
    noteUse(*view.buffer);
}

void Tracer::write(const View &view, std::optional<ElementSet> elements) {
  Access &access = addAccess(view, std::move(elements));
  access.isWrite = true;
  Buffer &buffer = *view.buffer;
  buffer.widenedFrom.reset();
  // A splat is in no memory, so the first update of one writes all of it.
  if (buffer.base && buffer.base->origin == Origin::Splat && !buffer.carrier)
    access.part = nullptr;
  if (buffer.isTensor || !buffer.fill)
    return;
  SmallVectorImpl<unsigned> &writes = memRefFills[&buffer].writes;
  writes.push_back(trace.accesses.size() - 1);
  if (!access.part || writes.size() > maxWritesAfterFill)
    buffer.fill.reset();
}

/// A fill that outlives its accumulators, in some elements, did more than
/// initialize them.
void Tracer::chargeUnusedFill(const MemRefFill &fill) {
  if (fill.writes.size() < 2 || fill.writes.size() > maxWritesAfterFill ||
      !trace.scopes[fill.scope].isFree ||
      !trace.accesses[fill.writes.back()].part)
    return;
  SmallVector<BufferPart, 2> parts;
  for (unsigned index : llvm::reverse(fill.writes))
    parts.push_back(getAccessedPart(trace.accesses[index], fill.nest));
  SmallVector<bool> isCounted(parts.size(), false);
  isCounted.back() = true;
  Footprint left = countParts(std::move(parts), budget, isCounted);
  if (!left.isApproximate && isProvablyAtLeast(left.numElements, 1))
    trace.scopes[fill.scope].isFree = false;
}

/// A filled tensor is free until something needs its values. A filled memref
/// is paid for unless an accumulator is the first to read it.
void Tracer::noteFill(const View &view) {
  TraceMark end = mark();
  view.buffer->fill = end.scopes - 1;
  if (view.buffer->isTensor) {
    trace.scopes.back().isFree = true;
    return;
  }
  MemRefFill &fill = memRefFills[view.buffer];
  chargeUnusedFill(fill);
  fill = {nest, {end.accesses - 1}, end.scopes - 1};
}

bool Tracer::holdsFill(const View &view) {
  const Buffer &buffer = *view.buffer;
  return !buffer.isTensor && buffer.fill && memRefFills[&buffer].nest == nest &&
         memRefFills[&buffer].writes.size() == 1 &&
         !trace.accesses[memRefFills[&buffer].writes.front()].part;
}

void Tracer::noteUse(Buffer &buffer) {
  Buffer *source = &buffer;
  while (source->carrier)
    source = source->base;
  if (source->isTensor && source->fill)
    trace.scopes[*source->fill].isFree = false;
  else if (source->fill && memRefFills[source].writes.size() == 1)
    source->fill.reset();
}

void Tracer::noteUnknownUse(Value array) {
  Buffer &buffer = *getView(array).buffer;
  noteUse(buffer);
  buffer.isKept = true;
  if (!buffer.isTensor)
    buffer.widenedFrom.reset();
}

//===----------------------------------------------------------------------===//
// Scopes
//===----------------------------------------------------------------------===//

TraceMark Tracer::mark() const {
  return {unsigned(trace.flops.size()), unsigned(trace.accesses.size()),
          unsigned(trace.buffers.size()), unsigned(trace.scopes.size())};
}

/// Ends a scope, and makes inner ones of those within it. Scopes keep their
/// places, since fills refer to them by index.
Scope &Tracer::pushScope(Operation *op, TraceMark begin, ValueRange results) {
  bool holdsOps = begin.scopes < trace.scopes.size();
  for (Scope &inner : llvm::drop_begin(trace.scopes, begin.scopes)) {
    // Only ops on whole tensors, and matrix instructions, are annotated.
    if (!inner.isInner && inner.grain != Grain::Whole) {
      inner.grain = Grain::Scalars;
      inner.end = inner.begin;
    }
    inner.isInner = true;
  }
  Scope &scope = trace.scopes.emplace_back();
  scope.op = op;
  scope.nest = nest;
  scope.begin = begin;
  scope.holdsOps = holdsOps;
  for (Value result : results)
    if (isArray(result.getType()))
      scope.results.push_back(&getView(result));
  scope.end = mark();
  return scope;
}

Scope &Tracer::endKernel(Operation *op, TraceMark begin) {
  if (llvm::any_of(op->getOperandTypes(), isSparse) && !isInDeadCode())
    trace.assumptions.push_back({op, "a sparse operand is counted as dense"});
  return pushScope(op, begin, op->getResults());
}

void Tracer::endLoop(Operation *op, TraceMark begin, ValueRange results) {
  auto within = llvm::drop_begin(trace.scopes, begin.scopes);
  if (!within.empty() && llvm::none_of(within, [](const Scope &scope) {
        return scope.grain == Grain::Whole && !scope.isInner;
      }))
    pushScope(op, begin, results).grain = Grain::LoopNest;
}

void Tracer::endElementOp(Operation *op, TraceMark begin, bool isVector) {
  TraceMark end = mark();
  if (begin.flops == end.flops && begin.accesses == end.accesses)
    return;
  bool isMatrixOp =
      begin.flops != end.flops && trace.flops.back().kind.unit == Unit::Matrix;

  // The neighbours' scope is kept last, so that it can go on growing.
  std::optional<Scope> group;
  if (!trace.scopes.empty()) {
    const Scope &last = trace.scopes.back();
    if (last.grain <= Grain::Vectors && !last.isInner && last.nest == nest &&
        last.end.flops == begin.flops && last.end.accesses == begin.accesses) {
      group = last;
      trace.scopes.pop_back();
    }
  }
  begin.scopes = trace.scopes.size();
  if (isMatrixOp)
    pushScope(op, begin, {}).isInner = true;
  begin.scopes = trace.scopes.size();
  Scope &scope = pushScope(op, begin, op->getResults());
  scope.grain = isVector ? Grain::Vectors : Grain::Scalars;
  if (!group)
    return;
  scope.begin = group->begin;
  scope.grain = std::max(scope.grain, group->grain);
  scope.results.insert(scope.results.begin(), group->results.begin(),
                       group->results.end());
  if (!isMatrixOp)
    scope.op = group->op;
}
