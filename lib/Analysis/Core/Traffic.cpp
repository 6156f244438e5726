//===- Traffic.cpp - The distinct bytes of a scope ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Traffic.h"

#include "Core/CarriedReads.h"
#include "Core/PartCount.h"
#include "llvm/ADT/SetVector.h"

#include "perf/Support/PairwiseSum.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

namespace {
class TrafficMeter {
public:
  TrafficMeter(const Trace &trace, const Scope &scope, Budget &budget)
      : trace(trace), scope(scope), budget(budget) {}

  Traffic measure();

private:
  /// The accesses to one buffer, in program order.
  using Accesses = SmallVector<const Access *, 2>;

  bool isOwn(const Buffer *buffer) const {
    return buffer->id >= scope.begin.buffers &&
           buffer->origin != Origin::External &&
           buffer->escape == Buffer::Escape::None;
  }
  const Buffer *getStorage(const Buffer *buffer) const {
    return isOwn(buffer) ? getVersionBefore(buffer, scope.begin.buffers)
                         : buffer;
  }
  bool alwaysRuns(const Access &access) const;
  Expr getRereadCondition(const Access &access) const;
  Expr countBytes(const Buffer &buffer, ArrayRef<const Access *> accesses,
                  bool countsWrites);
  void addResultWrites(Traffic &traffic);

  const Trace &trace;
  const Scope &scope;
  Budget &budget;
  /// The writes to each buffer and version that the scope creates.
  DenseMap<const Buffer *, Accesses> ownWrites;
  bool isApproximate = false;
};
} // namespace

bool TrafficMeter::alwaysRuns(const Access &access) const {
  for (const Nest *nest = access.nest; nest && nest != scope.nest;
       nest = nest->parent)
    if (!nest->guard.isOne() ||
        (nest->loop && !isProvablyAtLeast(nest->loop->trips, 1)))
      return false;
  return true;
}

/// When a fresh read does go to memory: on any but the first trip of the loops
/// around the scope that come back to its elements.
Expr TrafficMeter::getRereadCondition(const Access &access) const {
  Expr isFirst = 1;
  for (const Nest *nest : access.revisits)
    if (nest->loop && isWithin(scope.nest, nest))
      isFirst *= isAtLeast(0, nest->loop->variable);
  return logicalNot(isFirst);
}

/// The bytes written, or those whose first access is a read.
Expr TrafficMeter::countBytes(const Buffer &buffer,
                              ArrayRef<const Access *> accesses,
                              bool countsWrites) {
  SmallVector<const Access *, 4> relevant;
  SmallVector<bool, 4> isCounted;
  auto isAll = [&](const Access *access) {
    return !access->part && !access->isFreshRead && alwaysRuns(*access);
  };
  for (const Access *access : accesses) {
    if (countsWrites && !access->isWrite)
      continue;
    relevant.push_back(access);
    isCounted.push_back(access->isWrite == countsWrites);
    if (isAll(access))
      break;
  }
  while (!isCounted.empty() && !isCounted.back()) {
    isCounted.pop_back();
    relevant.pop_back();
  }
  if (relevant.empty())
    return 0;

  Expr numElements = buffer.numElements;
  if (!isAll(relevant.back()) || llvm::is_contained(isCounted, false)) {
    SmallVector<BufferPart, 2> parts;
    for (const Access *access : relevant) {
      parts.push_back(getAccessedPart(*access, scope.nest));
      if (access->isFreshRead)
        parts.back().elements.domain.guard *= getRereadCondition(*access);
    }
    Footprint footprint = countParts(std::move(parts), budget, isCounted);
    isApproximate |= footprint.isApproximate;
    numElements = footprint.numElements;
  }
  if (!countsWrites && &scope == &trace.whole && !buffer.isTensor) {
    Footprint floor = discountCarriedReads(
        accesses, scope.nest, {numElements, isApproximate}, budget);
    isApproximate |= floor.isApproximate;
    numElements = floor.numElements;
  }
  return buffer.elementBits % 8 == 0
             ? numElements * (buffer.elementBits / 8)
             : ceilDiv(numElements * buffer.elementBits, 8);
}

/// A result that the scope computes is written in full. Of one that it updates
/// in place, only the updates are.
void TrafficMeter::addResultWrites(Traffic &traffic) {
  std::deque<Access> wholeResults;
  llvm::SmallMapVector<const Buffer *, Accesses, 2> writes;
  for (const View *result : scope.results) {
    const Buffer *storage = getStorage(result->buffer);
    if (!isOwn(result->buffer) || storage->origin == Origin::OnChip)
      continue;
    bool isComputed = storage->isTensor && isOwn(storage) &&
                      storage->origin != Origin::Undefined;
    if (isComputed) {
      Access &access = wholeResults.emplace_back();
      access.buffer = result->buffer;
      access.nest = scope.nest;
      access.isWrite = true;
      if (result->window && !result->window->coversBuffer)
        access.part = std::make_shared<BufferPart>(
            getBufferPart(*result, ElementSet::getWhole(result->sizes)));
      writes[result->buffer].push_back(&access);
      continue;
    }
    Accesses updates;
    for (const Buffer *version = result->buffer; version && isOwn(version);
         version = version->base) {
      llvm::append_range(updates, ownWrites.lookup(version));
      // An earlier version that is a result too is part of this one.
      if (scope.grain == Scope::Grain::Vectors)
        writes.erase(version);
    }
    writes[result->buffer] = updates;
  }
  for (const auto &[buffer, accesses] : writes)
    traffic.writes.push_back(
        {buffer, countBytes(*buffer, accesses, /*countsWrites=*/true)});
}

static Expr sumBytes(ArrayRef<BufferTraffic> buffers) {
  PairwiseSum<Expr> bytes;
  for (const BufferTraffic &buffer : buffers)
    bytes += buffer.bytes;
  return bytes.get();
}

Traffic TrafficMeter::measure() {
  llvm::SmallMapVector<const Buffer *, Accesses, 4> byStorage;
  for (unsigned i = scope.begin.accesses; i < scope.end.accesses; ++i) {
    const Access &access = trace.accesses[i];
    if (access.isIgnored ||
        (access.isFreshRead && getRereadCondition(access).isZero()))
      continue;
    if (access.isWrite && isOwn(access.buffer))
      ownWrites[access.buffer].push_back(&access);
    if (const Buffer *storage = getStorage(access.buffer); !isOwn(storage))
      byStorage[storage].push_back(&access);
  }

  // One op sees a single choice of buffers, but a loop or a function sees all.
  auto mayVary = [&](const Access *access) {
    return access->nest != scope.nest || &scope == &trace.whole;
  };
  Traffic traffic;
  for (const auto &[buffer, accesses] : byStorage) {
    isApproximate |= buffer->mayAlias && llvm::any_of(accesses, mayVary);
    if (buffer->id < scope.begin.buffers ||
        buffer->escape != Buffer::Escape::Output)
      traffic.reads.push_back(
          {buffer, countBytes(*buffer, accesses, /*countsWrites=*/false)});
    if (!buffer->isTensor)
      traffic.writes.push_back(
          {buffer, countBytes(*buffer, accesses, /*countsWrites=*/true)});
  }
  addResultWrites(traffic);
  traffic.bytesRead = sumBytes(traffic.reads);
  traffic.bytesWritten = sumBytes(traffic.writes);
  traffic.isApproximate = isApproximate;
  return traffic;
}

/// The bytes that a formula gives, in equal parts for the buffers of `scope`.
static Traffic shareOutBytes(const Trace &trace, const Scope &scope) {
  Traffic traffic{scope.bytes->first, scope.bytes->second};
  for (bool isWrite : {false, true}) {
    llvm::SmallSetVector<const Buffer *, 4> buffers;
    for (unsigned i = scope.begin.accesses; i < scope.end.accesses; ++i)
      if (trace.accesses[i].isWrite == isWrite)
        buffers.insert(trace.accesses[i].buffer);
    std::optional<int64_t> bytes =
        (isWrite ? traffic.bytesWritten : traffic.bytesRead).getConstant();
    for (const Buffer *buffer : buffers)
      (isWrite ? traffic.writes : traffic.reads)
          .push_back({buffer, bytes.value_or(0) / std::ssize(buffers)});
  }
  return traffic;
}

Traffic perf::measureTraffic(const Trace &trace, const Scope &scope,
                             Budget &budget) {
  if (scope.bytes && (!scope.traits || scope.results.empty()))
    return shareOutBytes(trace, scope);
  // A plan needs to know the tensors, even where a formula gives the bytes.
  Traffic traffic = TrafficMeter(trace, scope, budget).measure();
  if (scope.bytes)
    std::tie(traffic.bytesRead, traffic.bytesWritten) = *scope.bytes;
  return traffic;
}
