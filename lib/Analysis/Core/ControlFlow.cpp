//===- ControlFlow.cpp - Loops and branches of scf and affine -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/ControlFlow.h"

#include "Core/Induction.h"
#include "Core/LoopExit.h"
#include "Core/PathConditions.h"
#include "Core/StackSlots.h"
#include "Core/Types.h"
#include "Core/Views.h"

using namespace mlir;
using namespace mlir::perf;

//===----------------------------------------------------------------------===//
// Sequential loops
//===----------------------------------------------------------------------===//

/// Binds a value that the current loop carries.
static void carry(Tracer &tracer, Operation *loop, Value initial, Value carried,
                  Value next, const Expr &variable,
                  function_ref<Value(Value)> getSource = nullptr) {
  auto isInside = [&](Value value) {
    return loop->isAncestor(value.getParentBlock()->getParentOp());
  };
  auto solve = [&](const Known &first) {
    return getInductionValue(tracer, first, carried, next, variable, isInside,
                             getSource);
  };
  if (isa<TensorType>(carried.getType()) && tracer.isArray(carried.getType())) {
    std::optional<Expr> counter = getScalar(tracer, initial);
    Known value = counter ? solve(*counter) : Known();
    Buffer &version =
        *tracer.createVersion(carried, tracer.getView(initial)).buffer;
    version.carrier = tracer.getNest();
    if (const auto *integer = std::get_if<Expr>(&value))
      version.scalar = *integer;
    return;
  }
  // Memrefs that swap places from trip to trip stand for one another.
  tracer.set(carried, isa<BaseMemRefType>(carried.getType())
                          ? tracer.get(initial)
                          : solve(tracer.get(initial)));
}

/// Binds the result of a loop that yields the tensor or memref `last`.
static void bindShapedResult(Tracer &tracer, Value result, const View &carried,
                             const View &last) {
  last.buffer->isKept = true;
  if (!last.buffer->isTensor && last.buffer != carried.buffer)
    carried.buffer->mayAlias = true;
  if (!last.buffer->isTensor || isVersionOf(last.buffer, carried.buffer))
    return tracer.set(result, &last);
  tracer.noteUse(*last.buffer);
  if (last.sizes == carried.sizes)
    tracer.createBuffer(result, last.sizes);
  else
    tracer.createBuffer(result, Buffer::Origin::Local);
}

/// Whether a carried tensor keeps its sizes, which its version assumes.
static void checkSizesAreSteady(Tracer &tracer, Operation *loop,
                                const View &carried, const View &last) {
  for (auto [before, after] : llvm::zip(carried.sizes, last.sizes))
    if (!(before == after) && !after.hasSymbol(SymbolKind::Opaque) &&
        !(after - before).hasSymbol(SymbolKind::Parameter))
      return tracer.addUncounted(loop,
                                 "a tensor changes size from trip to trip, "
                                 "and is counted at its first size");
}

void perf::traceCountedLoop(Tracer &tracer, LoopLikeOpInterface loop,
                            const Expr &lower, const Expr &upper,
                            const Expr &step) {
  const Nest *outer = tracer.getNest();
  TraceMark begin = tracer.mark();
  Expr trips = step.getRange().max > 0
                   ? max(ceilDiv(upper - lower, step), 0)
                   : tracer.createOpaque(loop, {}, {0, Interval::infinity});
  Expr variable = tracer.enterLoop(loop, trips);
  Block &body = loop->getRegion(0).front();
  tracer.set(body.getArgument(0), lower + step * variable);
  auto carriedValues =
      llvm::zip_equal(loop.getInits(), loop.getRegionIterArgs(),
                      loop.getYieldedValues(), loop->getResults());
  for (auto [initial, carried, next, result] : carriedValues)
    carry(tracer, loop, initial, carried, next, variable);
  forgetSlotsWrittenIn(tracer, &body);
  tracer.traceBlock(body);
  forgetSlotsWrittenIn(tracer, &body);

  for (auto [initial, carried, next, result] : carriedValues) {
    if (trips.isZero()) {
      tracer.set(result, tracer.get(initial));
    } else if (tracer.isArray(result.getType())) {
      const View &first = tracer.getView(carried), &last = tracer.getView(next);
      checkSizesAreSteady(tracer, loop, first, last);
      bindShapedResult(tracer, result, first, last);
    } else if (trips.isOne()) {
      tracer.set(result, tracer.get(next));
    } else {
      tracer.set(result, select(isAtLeast(trips, 1),
                                getValueAfterLoop(tracer.get(next), variable,
                                                  trips - 1),
                                tracer.get(initial)));
    }
  }
  tracer.setNest(outer);
  tracer.endLoop(loop, begin, loop->getResults());
}

void perf::traceConditionalLoop(Tracer &tracer, Operation *op, Value condition,
                                ValueRange passed) {
  const Nest *outer = tracer.getNest();
  TraceMark begin = tracer.mark();
  Nest &nest = enterOpenLoop(tracer, op);
  Expr variable = nest.loop ? nest.loop->variable : 0;
  Block &before = op->getRegion(0).front(), &after = op->getRegion(1).front();
  OperandRange yielded = after.back().getOperands();
  auto getSource = [&](Value value) {
    auto argument = dyn_cast<BlockArgument>(value);
    return argument && argument.getOwner() == &after
               ? passed[argument.getArgNumber()]
               : Value();
  };
  for (auto [initial, carried, next] :
       llvm::zip_equal(op->getOperands(), before.getArguments(), yielded))
    carry(tracer, op, initial, carried, next, variable, getSource);
  forgetSlotsWrittenIn(tracer, {&before, &after});
  tracer.traceBlock(before);

  std::optional<Expr> continues = getScalar(tracer, condition);
  std::optional<Expr> lastTrip =
      continues ? findExitTrip(logicalNot(*continues), variable) : std::nullopt;
  closeLoop(nest, lastTrip);
  if (lastTrip)
    tracer.enterGuard(op, isAtLeast(*lastTrip - 1, variable));
  for (auto [argument, value] : llvm::zip_equal(after.getArguments(), passed))
    tracer.set(argument, tracer.get(value));
  tracer.traceBlock(after);
  forgetSlotsWrittenIn(tracer, {&before, &after});

  for (auto [result, value] : llvm::zip_equal(op->getResults(), passed)) {
    auto carried = dyn_cast<BlockArgument>(value);
    if (!tracer.isArray(result.getType()))
      tracer.set(result,
                 getValueAfterLoop(tracer.get(value), variable, lastTrip));
    else if (carried && carried.getOwner() == &before)
      bindShapedResult(tracer, result, tracer.getView(carried),
                       tracer.getView(yielded[carried.getArgNumber()]));
    else if (isa<TensorType>(result.getType()))
      tracer.createVersion(result, tracer.getView(value));
    else
      tracer.set(result, tracer.get(value));
  }
  tracer.setNest(outer);
  tracer.endLoop(op, begin, op->getResults());
}

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

/// Binds `result` to one of two tensors, when it is open which.
static void bindEitherView(Tracer &tracer, Value result, const Expr &condition,
                           const View &ifTrue, const View &ifFalse) {
  if (isVersionOf(ifTrue.buffer, ifFalse.buffer))
    return tracer.set(result, &ifTrue);
  ifFalse.buffer->mayAlias |= !ifFalse.buffer->isTensor;
  if (isVersionOf(ifFalse.buffer, ifTrue.buffer) || !ifFalse.buffer->isTensor)
    return tracer.set(result, &ifFalse);
  tracer.noteUse(*ifTrue.buffer);
  tracer.noteUse(*ifFalse.buffer);
  Shape sizes;
  for (auto [lhs, rhs] : llvm::zip(ifTrue.sizes, ifFalse.sizes))
    sizes.push_back(select(condition, lhs, rhs));
  tracer.createBuffer(result, sizes);
}

void perf::traceBranches(Tracer &tracer, Operation *op,
                         ArrayRef<Region *> regions,
                         ArrayRef<Expr> conditions) {
  const Nest *outer = tracer.getNest();
  Expr isOpen = 1;
  for (auto [i, region] : llvm::enumerate(regions)) {
    Expr matches = i < conditions.size() ? tracer.decide(op, conditions[i]) : 1;
    Expr runs = conjoin(isOpen, matches);
    isOpen = conjoin(isOpen, logicalNot(matches));
    tracer.enterGuard(op, runs);
    SmallVector<Known> yielded = tracer.traceRegion(*region);
    tracer.setNest(outer);

    for (auto [result, value] : llvm::zip(op->getResults(), yielded)) {
      const auto *view = std::get_if<const View *>(&value);
      if (view)
        (*view)->buffer->isKept = true;
      if (i == 0)
        tracer.set(result, value);
      else if (view && runs.hasSymbols())
        bindEitherView(tracer, result, runs, **view, tracer.getView(result));
      else
        tracer.set(result, select(runs, value, tracer.get(result)));
    }
  }
}
