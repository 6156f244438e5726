//===- Regions.cpp - Which ops go with which product ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fusion/Regions.h"

#include "Core/Types.h"
#include "Fusion/FusableOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "perf/Support/Real.h"

#include <set>

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

/// A product takes in at most so many ops after it, and as many before it.
static constexpr size_t mostOps = 64;

/// A dynamic size is taken as large, so that it outweighs a broadcast.
static double getBits(Value value) {
  constexpr double dynamicSize = 1024;
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type)
    return 0;
  double bits = getStorageBits(type.getElementType());
  for (int64_t size : type.getShape())
    bits *= ShapedType::isDynamic(size) ? dynamicSize : real(size);
  return bits;
}

RegionFinder::RegionFinder(Block &block, ArrayRef<Operation *> products) {
  for (Operation *product : products)
    lastProducts[product] = product;
  for (Operation &op : block.without_terminator()) {
    if (lastProducts.contains(&op))
      continue;
    Operation *last = nullptr;
    SmallVector<Value> inputs = listInputs(&op);
    for (Value input : inputs)
      if (Operation *product = lastProducts.lookup(input.getDefiningOp());
          product && (!last || last->isBeforeInBlock(product)))
        last = product;
    bool canFuse = isFusable(&op);
    hasOtherWork |= !canFuse && llvm::any_of(inputs, getBits);
    if (last)
      lastProducts[&op] = last;
    if (last && canFuse)
      dependents[last].push_back(&op);
  }
}

/// The element of `op` that one sum gives, if it needs no other sum.
std::optional<Indices> RegionFinder::follow(Operation *op, Operation *product,
                                            const FusedRegion &region) const {
  if (llvm::any_of(listInputs(op), [&](Value input) {
        return lastProducts.lookup(input.getDefiningOp()) == product &&
               !region.epilogue.contains(input);
      }))
    return std::nullopt;
  std::optional<Indices> result;
  for (OpOperand &operand : op->getOpOperands()) {
    const auto *known = region.epilogue.find(operand.get());
    if (known == region.epilogue.end() || needsOnlyShape(operand))
      continue;
    std::optional<Indices> at = getResultIndices(operand, known->second);
    if (!at || (result && at != result))
      return std::nullopt;
    result = std::move(at);
  }
  return result;
}

/// What a kernel must store if it computes the first `length` values.
static SmallVector<Value> listResults(const FusedRegion &region,
                                      size_t length) {
  auto values = llvm::to_vector(
      llvm::make_first_range(region.epilogue.getArrayRef().take_front(length)));
  SmallVector<Value> results = llvm::filter_to_vector(values, [&](Value value) {
    return llvm::any_of(value.getUses(), [&](OpOperand &use) {
      Operation *user = use.getOwner();
      return !needsOnlyShape(use) &&
             (user->getNumResults() != 1 ||
              !llvm::is_contained(values, user->getResult(0)));
    });
  });
  return results.empty() ? SmallVector<Value>{values.back()} : results;
}

void RegionFinder::findProducers(Operation *product,
                                 FusedRegion &region) const {
  auto isLater = [](Operation *lhs, Operation *rhs) {
    return rhs->isBeforeInBlock(lhs);
  };
  std::set<Operation *, decltype(isLater)> pending(isLater);
  auto reachInputs = [&](Operation *op) {
    for (Value input : listInputs(op))
      if (Operation *producer = input.getDefiningOp();
          producer && producer->getBlock() == product->getBlock() &&
          !inEpilogues.contains(producer))
        pending.insert(producer);
  };
  // The ops that no other kernel needs.
  SmallPtrSet<Operation *, 16> exclusive = {product};
  for (Value value : llvm::make_first_range(region.epilogue))
    exclusive.insert(value.getDefiningOp());
  for (Operation *op : exclusive)
    reachInputs(op);

  while (!pending.empty() && region.producers.size() < mostOps) {
    Operation *op = pending.extract(pending.begin()).value();
    if (!isFusable(op))
      continue;
    double readBits = 0;
    for (Value input : listInputs(op))
      readBits += getBits(input);
    if (llvm::all_of(op->getUses(), [&](OpOperand &use) {
          return needsOnlyShape(use) || exclusive.contains(use.getOwner());
        }))
      exclusive.insert(op);
    // Each user computes a shared op again, if that reads no more.
    else if (readBits > getBits(op->getResult(0)) &&
             !isa<OffsetSizeAndStrideOpInterface>(op))
      continue;
    region.producers.insert(op);
    reachInputs(op);
  }
}

FusedRegion RegionFinder::find(Operation *product, const Indices &at) {
  FusedRegion region;
  if (product->getNumResults() == 0)
    return region;
  region.epilogue[product->getResult(0)] = at;
  for (Operation *op : dependents.lookup(product))
    if (region.epilogue.size() <= mostOps)
      if (std::optional<Indices> next = follow(op, product, region))
        region.epilogue[op->getResult(0)] = std::move(*next);

  // Where other kernels follow anyway, it ends with the fewest bytes to store.
  size_t best = region.epilogue.size();
  auto getStoredBits = [&](size_t length) {
    return llvm::sum_of(llvm::map_range(listResults(region, length), getBits));
  };
  for (size_t length = best; hasOtherWork && --length > 0;)
    if (getStoredBits(length) < getStoredBits(best))
      best = length;
  while (region.epilogue.size() > best)
    region.epilogue.pop_back();
  region.results = listResults(region, best);

  for (Value value : llvm::make_first_range(region.epilogue))
    inEpilogues.insert(value.getDefiningOp());
  findProducers(product, region);
  return region;
}
