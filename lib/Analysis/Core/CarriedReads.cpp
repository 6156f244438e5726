//===- CarriedReads.cpp - Reads of what an earlier trip wrote -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/CarriedReads.h"

#include "Core/PartCount.h"

#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace mlir::perf;

/// Past these, the accesses are not compared, and not run one by one.
static constexpr size_t mostAccesses = 64;
static constexpr int64_t mostSteps = 1 << 19;

namespace {
struct Touch {
  Domain domain;
  Expr position;
  bool isWrite;
};

/// Runs accesses in the order of their execution.
class Replay {
public:
  /// The elements whose first access is a read, if all can be evaluated.
  std::optional<int64_t> run(ArrayRef<Touch> touches) {
    visit(touches, 0);
    return stepsLeft >= 0 ? std::optional(numRead) : std::nullopt;
  }

private:
  int64_t evaluate(const Expr &formula);
  void visit(ArrayRef<Touch> touches, size_t depth);

  DenseMap<const Atom *, int64_t> variables;
  DenseSet<int64_t> seen;
  int64_t numRead = 0, stepsLeft = mostSteps;
};
} // namespace

int64_t Replay::evaluate(const Expr &formula) {
  --stepsLeft;
  long double value =
      formula.evaluate([&](const Atom &atom) -> std::optional<long double> {
        if (atom.kind != Atom::Kind::Symbol)
          return std::nullopt;
        auto found = variables.find(&atom);
        stepsLeft = found == variables.end() ? -1 : stepsLeft;
        return found == variables.end() ? 0 : found->second;
      });
  return static_cast<int64_t>(std::clamp(value, -0x1p62L, 0x1p62L));
}

void Replay::visit(ArrayRef<Touch> touches, size_t depth) {
  while (!touches.empty() && stepsLeft >= 0) {
    const Touch &first = touches.front();
    if (first.domain.loops.size() == depth) {
      if (evaluate(first.domain.guard) != 0 &&
          seen.insert(evaluate(first.position)).second)
        numRead += !first.isWrite;
      touches = touches.drop_front();
      continue;
    }
    const Loop &loop = first.domain.loops[depth];
    ArrayRef<Touch> body = touches.take_while([&](const Touch &touch) {
      return touch.domain.loops.size() > depth &&
             touch.domain.loops[depth].variable == loop.variable;
    });
    int64_t trips = evaluate(loop.trips);
    stepsLeft = trips > stepsLeft ? -1 : stepsLeft;
    for (int64_t trip = 0; trip < trips && stepsLeft >= 0; ++trip) {
      variables[loop.variable.getAtom()] = trip;
      visit(body, depth + 1);
    }
    touches = touches.drop_front(body.size());
  }
}

/// Whether `read` reaches other elements from trip to trip of a loop that is
/// around `write` too. Otherwise its first trip has read them all.
static bool movesBeside(const Touch &read, const Touch &write) {
  SmallVector<Expr> symbols(read.position.getSymbols());
  llvm::append_range(symbols, read.domain.guard.getSymbols());
  for (const Loop &loop : read.domain.loops)
    llvm::append_range(symbols, loop.trips.getSymbols());
  return llvm::any_of(llvm::zip(read.domain.loops, write.domain.loops),
                      [&](auto pair) {
                        const Expr &variable = std::get<0>(pair).variable;
                        return variable == std::get<1>(pair).variable &&
                               llvm::is_contained(symbols, variable);
                      });
}

/// The position with each loop's variable replaced by that of `like`.
static Expr rename(const Touch &touch, const Touch &like) {
  return touch.position.replace([&](const Expr &atom) -> std::optional<Expr> {
    for (auto [touchLoop, other] :
         llvm::zip(touch.domain.loops, like.domain.loops))
      if (atom == touchLoop.variable && atom != other.variable)
        return other.variable;
    return std::nullopt;
  });
}

/// Whether write number `index` may be an element's first access, though the
/// text reads that element before. An update in place never is.
static bool mayComeFirst(ArrayRef<Touch> touches, size_t index) {
  const Touch &write = touches[index];
  bool isCarried = false;
  for (const Touch &read : touches.take_front(index)) {
    if (read.isWrite || !movesBeside(read, write))
      continue;
    if (read.domain.loops.size() == write.domain.loops.size() &&
        rename(read, write) == write.position)
      return false;
    isCarried = true;
  }
  return isCarried;
}

Footprint perf::discountCarriedReads(ArrayRef<const Access *> accesses,
                                     const Nest *outer, Footprint inTextOrder,
                                     Budget &budget) {
  if (accesses.size() > mostAccesses || inTextOrder.isApproximate ||
      llvm::none_of(accesses.drop_front(),
                    [&](const Access *candidate) {
                      return candidate->isWrite && candidate->nest != outer;
                    }) ||
      llvm::any_of(accesses, [](const Access *candidate) {
        return candidate->isFreshRead;
      }))
    return inTextOrder;
  SmallVector<BufferPart, 2> parts, earlyWrites;
  SmallVector<Touch> touches;
  for (const Access *access : accesses) {
    const BufferPart &part =
        parts.emplace_back(getAccessedPart(*access, outer));
    touches.push_back({part.elements.domain,
                       linearize(part.elements.indices, part.shape),
                       access->isWrite});
    // Places that depend on data are taken as distinct.
    if (touches.back().position.hasSymbol(SymbolKind::Opaque))
      return inTextOrder;
    if (access->isWrite && mayComeFirst(touches, touches.size() - 1))
      earlyWrites.push_back(part);
  }
  if (earlyWrites.empty())
    return inTextOrder;
  if (std::optional<int64_t> exact = Replay().run(touches))
    return {*exact};

  SmallVector<bool> isCounted(earlyWrites.size(), false);
  for (const Access *access : accesses)
    isCounted.push_back(!access->isWrite);
  llvm::append_range(earlyWrites, parts);
  Footprint least = countParts(std::move(earlyWrites), budget, isCounted);
  return {least.numElements,
          least.isApproximate || least.numElements != inTextOrder.numElements};
}
