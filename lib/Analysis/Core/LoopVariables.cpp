//===- LoopVariables.cpp - What a loop of blocks carries ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/LoopVariables.h"

#include "Core/Edges.h"
#include "Core/Induction.h"
#include "Core/StackSlots.h"
#include "Core/Types.h"
#include "mlir/IR/Dominance.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// An argument of the header, or a stack slot. A counter stays in a slot if
/// its address is taken, as it is for a Fortran routine.
struct Carried {
  /// The argument, or the slot's address.
  Value name;
  Value next;
  Known initial;
  /// The loop's only store to the slot.
  Operation *store = nullptr;
  Known value = {};

  bool isSolved() const {
    return !std::holds_alternative<std::monostate>(value);
  }
};
} // namespace

/// What the header's argument becomes, if every way back agrees.
static Value findNext(CFGLoop &loop, BlockArgument argument) {
  Value next;
  for (BlockOperand &edge : loop.getHeader()->getUses()) {
    if (!loop.contains(edge.getOwner()->getBlock()))
      continue;
    Value passed = getPassedValue(edge, argument);
    if (!passed || (next && next != passed))
      return nullptr;
    next = passed;
  }
  return next;
}

/// Appends the slots that are written exactly once in each trip.
static void findSlots(Tracer &tracer, CFGLoop &loop, DominanceInfo &dominance,
                      SmallVectorImpl<Carried> &carried) {
  llvm::MapVector<const Buffer *, SmallVector<Operation *, 1>> writers;
  for (Block *block : loop.getBlocks())
    block->walk([&](Operation *op) {
      for (Value address : getWrittenAddresses(tracer, op))
        for (const Buffer *buffer : findBuffers(tracer, address))
          if (buffer->origin == Buffer::Origin::Stack)
            writers[buffer].push_back(op);
    });

  SmallVector<Block *> latches;
  loop.getLoopLatches(latches);
  for (const auto &[buffer, ops] : writers) {
    Operation *store = ops.front();
    Block *block = store->getBlock();
    Value stored = tracer.registry.ask(&Source::getStoredValue, store);
    if (ops.size() != 1 || !stored || !loop.contains(block) ||
        llvm::any_of(loop,
                     [&](CFGLoop *inner) { return inner->contains(block); }) ||
        !llvm::all_of(latches, [&](Block *latch) {
          return dominance.dominates(block, latch);
        }))
      continue;
    Value address = tracer.registry.ask(&Source::getWrittenAddress, store);
    if (!loop.contains(address.getParentBlock()) &&
        stored.getType().isIntOrFloat())
      carried.push_back(
          {address, stored,
           loadScalar(tracer, &loop.getHeader()->front(),
                      tracer.getPointer(address), stored.getType()),
           store});
  }
}

SmallVector<Known> perf::enterTrip(Tracer &tracer, CFGLoop &loop,
                                   DominanceInfo &dominance,
                                   ArrayRef<Known> initial,
                                   const Expr &variable) {
  Block *header = loop.getHeader();
  SmallVector<Carried> carried;
  for (auto [argument, value] : llvm::zip(header->getArguments(), initial))
    carried.push_back({argument, findNext(loop, argument), value});
  size_t numArguments = carried.size();
  findSlots(tracer, loop, dominance, carried);
  forgetSlotsWrittenIn(tracer, loop.getBlocks());

  auto isInside = [&](Value value) {
    return loop.contains(value.getParentBlock()) &&
           llvm::none_of(carried, [&](const Carried &entry) {
             return entry.name == value && entry.isSolved();
           });
  };
  auto solve = [&](Carried &entry) {
    auto getSource = [&](Value value) -> Value {
      Operation *load = value.getDefiningOp();
      Value address =
          load ? tracer.registry.ask(&Source::getLoadedAddress, load) : nullptr;
      if (!address || !isInside(value))
        return nullptr;
      for (const Carried &slot : llvm::drop_begin(carried, numArguments)) {
        if (slot.name != address || slot.next.getType() != value.getType())
          continue;
        if (dominance.properlyDominates(slot.store, load))
          return slot.next;
        return &slot == &entry ? entry.name : nullptr;
      }
      return nullptr;
    };
    entry.value = getInductionValue(tracer, entry.initial, entry.name,
                                    entry.next, variable, isInside, getSource);
    Type type = entry.next.getType();
    if (!entry.store)
      tracer.set(entry.name, entry.value);
    else if (entry.isSolved())
      writeSlot(tracer, tracer.getPointer(entry.name),
                {getStorageBits(type) / 8, entry.value, type,
                 header->getParentOp(), tracer.getNest()});
    return entry.isSolved();
  };
  // One variable may follow from another.
  for (bool hasProgress = true; std::exchange(hasProgress, false);)
    for (Carried &entry : carried)
      hasProgress |= entry.next && !entry.isSolved() && solve(entry);

  return llvm::map_to_vector(ArrayRef(carried).take_front(numArguments),
                             [](const Carried &entry) { return entry.value; });
}
