//===- Cfg.cpp - Tracing regions of several blocks ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Cfg.h"

#include "Core/LoopExit.h"
#include "Core/LoopVariables.h"
#include "Core/PathConditions.h"
#include "Core/StackSlots.h"
#include "mlir/Analysis/CFGLoopInfo.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/PostOrderIterator.h"

using namespace mlir;
using namespace mlir::perf;

/// A larger condition is taken as unknown.
static constexpr uint64_t maxConditionSize = 1024;

namespace {
/// A way to a block, or out of the region if `target` is null.
struct Edge {
  Block *target;
  /// When it is taken, within one trip of the loop that it is in.
  Expr condition;
  SmallVector<Known> values;
  /// Null for the way into a region or a trip.
  Block *source = nullptr;
};

class CfgTracer {
public:
  CfgTracer(Tracer &tracer, Region &region)
      : tracer(tracer), loops(dominance.getDomTree(&region)),
        order(llvm::to_vector(
            llvm::ReversePostOrderTraversal<Block *>(&region.front()))) {}

  SmallVector<Known> trace();

private:
  void traceBlocks(CFGLoop *loop, SmallVectorImpl<Edge> &edges);
  void traceLoop(CFGLoop *loop, const Edge &entry,
                 SmallVectorImpl<Edge> &edges);
  void addSuccessors(Block *block, const Expr &runs,
                     SmallVectorImpl<Edge> &edges);
  SmallVector<Expr> getSuccessorConditions(Operation *branch);
  Edge takeEdges(SmallVectorImpl<Edge> &edges, Block *target);
  std::optional<Expr> findParting(Block *target, ArrayRef<Edge> others);

  Tracer &tracer;
  DominanceInfo dominance;
  CFGLoopInfo loops;
  SmallVector<Block *> order;
  /// When each block runs, within one trip of the loop that it is in.
  DenseMap<Block *, Expr> entryConditions;
  /// Blocks that may run, but that nothing is traced after.
  SmallVector<Block *> deadEnds;
};
} // namespace

/// The value at `position` of whichever of `edges` is taken.
static Known mergeValues(ArrayRef<Edge> edges, unsigned position) {
  const Known &first = edges.front().values[position];
  Known merged = first;
  for (const Edge &edge : edges.drop_front()) {
    const Known &value = edge.values[position];
    const auto *sum = std::get_if<Expr>(&merged),
               *base = std::get_if<Expr>(&first),
               *incoming = std::get_if<Expr>(&value);
    // At most one edge is taken, so each adds a term. Nested selects would
    // double the formula each time.
    if (edges.size() > 2 && sum && base && incoming)
      merged = *sum + edge.condition * (*incoming - *base);
    else
      merged = select(edge.condition, value, merged);
  }
  return merged;
}

/// Where the arms of a switch or of a chain of branches all meet again, returns
/// when the block that they part from runs. Summing their conditions would give
/// the same, but in a formula that is too large.
std::optional<Expr> CfgTracer::findParting(Block *target,
                                           ArrayRef<Edge> others) {
  Block *source = dominance.getNode(target)->getIDom()->getBlock();
  auto isWithin = [&](Block *block) {
    return dominance.dominates(source, block);
  };
  // Outside an inner loop, its blocks' conditions mean nothing.
  if (loops.getLoopFor(source) != loops.getLoopFor(target) ||
      llvm::any_of(deadEnds, isWithin) ||
      llvm::any_of(others, [&](const Edge &edge) {
        return edge.source && isWithin(edge.source);
      }))
    return std::nullopt;
  return entryConditions.lookup(source);
}

/// Takes the edges to `target` out of `edges`, and returns them as one.
Edge CfgTracer::takeEdges(SmallVectorImpl<Edge> &edges, Block *target) {
  SmallVector<Edge> taken;
  llvm::erase_if(edges, [&](const Edge &edge) {
    if (edge.target != target)
      return false;
    // An edge that is never taken gives its values only if all are so.
    if (taken.size() == 1 && taken.front().condition.isZero())
      taken.clear();
    taken.push_back(edge);
    return true;
  });

  Edge merged{target, 0, {}};
  if (taken.empty())
    return merged;
  for (unsigned position : llvm::seq<unsigned>(taken.front().values.size()))
    merged.values.push_back(mergeValues(taken, position));
  if (target && taken.size() > 2)
    if (std::optional<Expr> condition = findParting(target, edges)) {
      merged.condition = *condition;
      return merged;
    }
  for (const Edge &edge : taken) {
    bool isFirst = merged.condition.isZero();
    merged.condition += edge.condition;
    if (!isFirst && merged.condition.getSize() <= maxConditionSize)
      merged.condition = rejoin(merged.condition);
  }
  return merged;
}

/// Whether `block` aborts the program, as a failed check does.
static bool aborts(Block *block) {
  return block->back().getName().stripDialect() == "unreachable";
}

SmallVector<Expr> CfgTracer::getSuccessorConditions(Operation *branch) {
  SmallVector<Expr> conditions(branch->getNumSuccessors(), 1);
  if (conditions.size() == 1)
    return conditions;
  // A call that may throw is taken to return.
  if (isa<CallOpInterface>(branch) && conditions.size() == 2) {
    tracer.traceOp(branch);
    return {1, 0};
  }
  bool hasSelector = branch->getNumOperands() > 0 &&
                     branch->getOperand(0).getType().isIntOrIndex();
  Expr selector = hasSelector ? tracer.getInteger(branch->getOperand(0))
                              : tracer.createOpaque(branch, {}, {0, 1});
  if (branch->getName().stripDialect() == "cond_br") {
    // A check passes, but a counted loop may well end in a call of `exit`.
    bool isCheck =
        selector.hasSymbol(SymbolKind::Opaque) ||
        (selector.hasSymbols() && !selector.hasSymbol(SymbolKind::Loop));
    if (isCheck &&
        aborts(branch->getSuccessor(0)) != aborts(branch->getSuccessor(1)))
      selector = int64_t(aborts(branch->getSuccessor(1)));
    // The exit of a loop must stay as it is written, to give the trips.
    CFGLoop *loop = loops.getLoopFor(branch->getBlock());
    if (!loop || !loop->isLoopExiting(branch->getBlock()))
      selector = tracer.decide(branch, selector);
    return {selector, logicalNot(selector)};
  }

  // A switch, whose first successor is the default. Its cases exclude one
  // another, so only those that are decided for us hide the later ones.
  auto cases = branch->getAttrOfType<DenseIntElementsAttr>("case_values");
  Expr isReached = 1;
  for (size_t i = 1; i < conditions.size(); ++i) {
    Expr isCase =
        cases
            ? isEqual(selector, cases.getValues<APInt>()[i - 1].getSExtValue())
            : tracer.createOpaque(branch, {}, {0, 1});
    Expr matches = tracer.decide(branch, isCase);
    conditions[i] = isReached * matches;
    if (cases && matches == isCase)
      conditions[0] = conditions[0] - conditions[i];
    else
      isReached = conditions[0] *= logicalNot(matches);
    if (isReached.getSize() > maxConditionSize)
      isReached = conditions[0] = tracer.createOpaque(branch, {}, {0, 1});
  }
  return conditions;
}

void CfgTracer::addSuccessors(Block *block, const Expr &runs,
                              SmallVectorImpl<Edge> &edges) {
  Operation *last = &block->back();
  auto get = [&](Value value) { return value ? tracer.get(value) : Known(); };
  if (last->getNumSuccessors() == 0) {
    if (!aborts(block))
      edges.push_back({nullptr, runs,
                       llvm::map_to_vector(last->getOperands(), get), block});
    else if (!runs.isZero())
      deadEnds.push_back(block);
    return;
  }
  auto branch = dyn_cast<BranchOpInterface>(last);
  for (auto [i, condition] : llvm::enumerate(getSuccessorConditions(last))) {
    Edge edge{last->getSuccessor(i), conjoin(runs, condition), {}, block};
    for (unsigned j = 0; j < edge.target->getNumArguments(); ++j)
      edge.values.push_back(
          get(branch ? branch.getSuccessorOperands(i)[j] : Value()));
    edges.push_back(std::move(edge));
  }
}

/// Traces the blocks of `loop`, or of the region, for one trip. What remains in
/// `edges` leads back to the header or out.
void CfgTracer::traceBlocks(CFGLoop *loop, SmallVectorImpl<Edge> &edges) {
  const Nest *outer = tracer.getNest();
  for (Block *block : order) {
    CFGLoop *innermost = loops.getLoopFor(block);
    bool startsInnerLoop = innermost && innermost->getHeader() == block &&
                           innermost->getParentLoop() == loop;
    if (innermost != loop && !startsInnerLoop)
      continue;
    Edge entry = takeEdges(edges, block);
    if (entry.condition.getSize() > maxConditionSize) {
      tracer.addUncounted(
          &block->front(),
          "the conditions that lead here are too many to follow");
      entry.condition = 0;
      deadEnds.push_back(block);
    }
    entryConditions[block] = entry.condition;
    tracer.enterGuard(block->getParentOp(), entry.condition);
    if (startsInnerLoop) {
      traceLoop(innermost, entry, edges);
    } else {
      for (auto [argument, value] :
           llvm::zip(block->getArguments(), entry.values))
        tracer.set(argument, value);
      tracer.traceBlock(*block);
      addSuccessors(block, entry.condition, edges);
    }
    tracer.setNest(outer);
  }
}

/// A rotated loop runs max(n - 1, 0) + 1 times behind a guard that n >= 1. The
/// plainer max(n, 0) is the same wherever the guard holds.
static Expr undoRotation(const Expr &lastTrip, const Expr &guard) {
  const Atom *atom = lastTrip.getAtom();
  const Polynomial *terms = guard.getPolynomial();
  if (!atom || atom->kind != Atom::Kind::Max ||
      !(atom->lhs.isZero() || atom->rhs.isZero()) || !terms ||
      terms->terms.size() != 1)
    return lastTrip;
  Expr last = atom->lhs + atom->rhs;
  for (const Polynomial::AtomRef &factor : terms->terms.front().factors)
    if (factor->kind == Atom::Kind::Step &&
        isProvablyAtLeast(last, factor->lhs))
      return max(last + 1, 0) - 1;
  return lastTrip;
}

void CfgTracer::traceLoop(CFGLoop *loop, const Edge &entry,
                          SmallVectorImpl<Edge> &edges) {
  Block *header = loop->getHeader(), *latch = loop->getLoopLatch();
  Operation *backEdge = &(latch ? latch : header)->back();
  const Nest *outer = tracer.getNest();
  TraceMark begin = tracer.mark();
  Nest &nest = enterOpenLoop(tracer, backEdge);
  Expr variable = nest.loop ? nest.loop->variable : 0;

  Edge start{header, 1,
             enterTrip(tracer, *loop, dominance, entry.values, variable)};
  for (auto [argument, value] : llvm::zip(header->getArguments(), start.values))
    if (std::holds_alternative<std::monostate>(value) &&
        argument.getType().isIntOrIndex())
      value = tracer.createOpaque(backEdge, variable);

  SmallVector<Edge> exits{start};
  traceBlocks(loop, exits);
  forgetSlotsWrittenIn(tracer, loop->getBlocks());
  llvm::erase_if(exits, [&](const Edge &edge) {
    return edge.target == header || edge.condition.isZero();
  });

  Expr leaves;
  for (const Edge &exit : exits)
    leaves = rejoin(leaves + exit.condition);
  std::optional<Expr> lastTrip = findExitTrip(leaves, variable);
  if (lastTrip)
    lastTrip = undoRotation(*lastTrip, entry.condition);
  closeLoop(nest, lastTrip);
  tracer.setNest(outer);
  tracer.endLoop(backEdge, begin, {});

  for (Block *block : loop->getBlocks()) {
    auto update = [&](Value value) {
      if (!isa<ShapedType>(value.getType()) &&
          value.isUsedOutsideOfBlock(block))
        tracer.set(value,
                   getValueAfterLoop(tracer.get(value), variable, lastTrip));
    };
    llvm::for_each(block->getArguments(), update);
    for (Operation &op : *block)
      llvm::for_each(op.getResults(), update);
  }
  if (exits.empty())
    deadEnds.push_back(header);
  Expr remaining = entry.condition;
  for (Edge &exit : exits) {
    for (Known &value : exit.values)
      value = getValueAfterLoop(value, variable, lastTrip);
    Expr isTaken = 1;
    if (&exit != &exits.back())
      isTaken = lastTrip
                    ? exit.condition.replace(variable, *lastTrip)
                    : tracer.decide(backEdge,
                                    tracer.createOpaque(backEdge, {}, {0, 1}));
    exit.condition = remaining * isTaken;
    remaining *= logicalNot(isTaken);
    edges.push_back(std::move(exit));
  }
}

SmallVector<Known> CfgTracer::trace() {
  SmallVector<Edge> edges{{order.front(), 1, {}}};
  traceBlocks(nullptr, edges);
  Edge result = takeEdges(edges, nullptr);
  for (const Edge &edge : edges)
    if (!edge.condition.isZero())
      tracer.addUncounted(
          &edge.target->front(),
          "it is in a loop with several entries, whose trips are "
          "not known");
  return result.values;
}

SmallVector<Known> perf::traceCfg(Tracer &tracer, Region &region) {
  return CfgTracer(tracer, region).trace();
}
