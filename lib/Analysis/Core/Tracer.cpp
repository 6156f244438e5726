//===- Tracer.cpp - The evaluator's control flow --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Tracer.h"

#include "Core/Edges.h"
#include "Core/PartCount.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OpDefinition.h"
#include "perf/Analysis/Naming.h"
#include "perf/Dialect/PerfDialect.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::perf;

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

const OpModel &Tracer::findModel(Operation *op) {
  const OpModel *&model = models[op->getName()];
  if (!model)
    model = isa<WorkOpInterface>(op) ? &registry.selfDescribed
                                     : registry.models.find(op->getName());
  if (!model)
    model = &registry.unmodeled;
  return *model;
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
  if (Operation *user =
          block.getParentOp()->isRegistered() ? nullptr : findEarlyUse(block))
    return fail(user, "an operand is used before it is defined");
  for (Operation &op : block)
    if (!isTerminator(op))
      traceOp(&op);
}

SmallVector<Known> Tracer::traceRegion(Region &region) {
  if (region.empty() || region.front().empty())
    return {};
  if (!region.hasOneBlock())
    return registry.traceBlocks(*this, region);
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
  if (!registry.ask(&Source::traceEntry, *this, function))
    results = traceRegion(function->getRegion(0));
  for (const Known &result : results) {
    if (const auto *view = std::get_if<const View *>(&result)) {
      noteUse(*(*view)->buffer);
      whole.results.push_back(*view);
    }
    noteEscape(result, Buffer::Escape::Output);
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
