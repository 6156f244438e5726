//===- Traffic.cpp - Counting a launch by formulas
//----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Traffic.h"
#include "Sources/Triton/Formulas.h"
#include "llvm/ADT/Hashing.h"

#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

using namespace mlir;
using namespace mlir::perf;

/// Programs, or trips of a persistent loop, whose origins are looked at.
static constexpr int64_t maxPoints = 1 << 18;

namespace {
/// The values that some origins take together, over the loops that define them.
class OriginImage {
public:
  OriginImage(ArrayRef<Expr> definitions, const Domain &domain)
      : definitions(definitions), domain(domain), values(definitions.size()) {
    visit(0, maxPoints);
  }

  /// Whether every combination of evenly spaced values is reached equally
  /// often.
  bool isGrid() const {
    size_t numCombinations = 1;
    for (auto [origin, originValue] : llvm::enumerate(values)) {
      if (originValue.empty() ||
          (!isSampled && getLength(origin) != std::ssize(originValue)))
        return false;
      numCombinations *= originValue.size();
    }
    return isValid &&
           (isSampled || (hits.size() == numCombinations &&
                          llvm::all_equal(llvm::make_second_range(hits))));
  }

  int64_t getFirst(size_t origin) const { return *values[origin].begin(); }
  int64_t getStride(size_t origin) const {
    int64_t stride = 0;
    for (int64_t value : values[origin])
      stride = std::gcd(stride, value - getFirst(origin));
    return std::max<int64_t>(stride, 1);
  }
  int64_t getLength(size_t origin) const {
    return (*values[origin].rbegin() - getFirst(origin)) / getStride(origin) +
           1;
  }

  /// Only the ends of a long loop were looked at.
  bool isSampled = false;

private:
  long double evaluate(const Expr &expr) const {
    return expr.evaluate([&](const Atom &atom) -> std::optional<long double> {
      for (auto [loop, trip] : llvm::zip(domain.loops, trips))
        if (loop.variable.getAtom() == &atom)
          return trip;
      return std::nullopt;
    });
  }

  void visitPoint() {
    llvm::hash_code key = 0;
    for (auto [definition, originValue] :
         llvm::zip_equal(definitions, values)) {
      long double value = evaluate(definition);
      isValid &= value >= 0 && value < 0x1p62;
      int64_t number = isValid ? static_cast<int64_t>(value) : 0;
      originValue.insert(number);
      key = llvm::hash_combine(key, number);
    }
    ++hits[key];
  }

  void visit(size_t depth, int64_t room) {
    if (depth == domain.loops.size())
      return evaluate(domain.guard) == 0 ? void() : visitPoint();
    long double length = evaluate(domain.loops[depth].trips);
    isValid &= length < 0x1p62;
    int64_t count = isValid ? static_cast<int64_t>(length) : 0;
    // An outer loop leaves room for those within it.
    int64_t limit =
        std::max<int64_t>(2, depth + 1 == domain.loops.size()
                                 ? room
                                 : std::llround(std::sqrt(double(room))));
    isSampled |= count > limit;
    for (int64_t trip = 0; trip < count; ++trip) {
      if (count > limit && trip == limit / 2)
        trip = count - limit / 2;
      trips.push_back(trip);
      visit(depth + 1, room / std::min(count, limit));
      trips.pop_back();
    }
  }

  ArrayRef<Expr> definitions;
  const Domain &domain;
  SmallVector<int64_t> trips;
  std::vector<std::set<int64_t>> values;
  std::unordered_map<size_t, int64_t> hits;
  bool isValid = true;
};

/// The elements of one transfer over the whole launch.
struct Launched {
  ElementSet elements;
  /// Each point of the domain stands for `numPoints / numCombinations` real
  /// ones.
  Expr numPoints = 1, numCombinations = 1;
  bool isApproximate = false;
};
} // namespace

/// Replaces the loops that only define origins by a loop over each origin's
/// values, so that the footprint has a closed form.
static bool loopOverOrigins(const FormulaWriter &write, Launched &launched,
                            Budget &budget) {
  Domain &domain = launched.elements.domain;
  Expr &address = launched.elements.indices.front();
  Shape symbols, definitions;
  for (const auto &[symbol, definition] : write.origins) {
    if (address.contains(symbol) || domain.guard.contains(symbol)) {
      symbols.push_back(symbol);
      definitions.push_back(definition);
    }
  }
  if (symbols.empty() || address.hasSymbol(SymbolKind::Opaque))
    return false;

  Domain defining, rest{{}, domain.guard};
  Shape needs = definitions;
  auto occursIn = [](const Expr &variable, ArrayRef<Expr> exprs) {
    return llvm::any_of(
        exprs, [&](const Expr &expr) { return expr.contains(variable); });
  };
  Shape others{address, domain.guard};
  for (const Loop &loop : llvm::reverse(domain.loops)) {
    bool defines = occursIn(loop.variable, needs);
    if (defines && occursIn(loop.variable, others))
      return false;
    Domain &owner = defines ? defining : rest;
    owner.loops.insert(owner.loops.begin(), loop);
    (defines ? needs : others).push_back(loop.trips);
  }
  OriginImage image(definitions, defining);
  std::optional<Expr> numPoints = sumOver(1, defining, budget);
  if (!image.isGrid() || !numPoints)
    return false;

  for (auto [origin, symbol] : llvm::enumerate(symbols)) {
    Loop loop = Loop::create(image.getLength(origin));
    Expr value =
        loop.variable * image.getStride(origin) + image.getFirst(origin);
    address = address.replace(symbol, value);
    rest.guard = rest.guard.replace(symbol, value);
    rest.loops.insert(rest.loops.begin(), loop);
    launched.numCombinations *= loop.trips;
  }
  domain = rest;
  launched.numPoints = *numPoints;
  launched.isApproximate |= image.isSampled;
  return true;
}

namespace {
class FormulaTracer {
public:
  FormulaTracer(Tracer &tracer, Evaluator &evaluate)
      : tracer(tracer), evaluate(evaluate), kernel(evaluate.kernel),
        write(tracer, evaluate), outer(tracer.getNest()) {}

  bool trace() &&;

private:
  void tracePlace(unsigned index);
  Launched getLaunched(const Transfer &transfer);
  void record(const Transfer &transfer, Launched launched);

  Tracer &tracer;
  Evaluator &evaluate;
  const KernelCode &kernel;
  FormulaWriter write;
  const Nest *outer;
  /// Tiles of one length along an axis share its variable.
  std::map<std::pair<unsigned, int64_t>, Loop> lanes;
  /// The transfers of each place, and what each transfer reaches.
  std::vector<SmallVector<unsigned, 0>> transfers;
  std::vector<Launched> reached;
  /// Holds the addresses that are in no one argument.
  Buffer *anyArray = nullptr;
  bool isExact = true;
};
} // namespace

Launched FormulaTracer::getLaunched(const Transfer &transfer) {
  Domain domain = getDomain(tracer.getNest(), outer);
  for (auto [axis, length] : llvm::enumerate(transfer.shape)) {
    const Loop &lane =
        lanes.try_emplace({axis, length}, Loop::create(length)).first->second;
    write.set(kernel.firstLane + axis, length == 1 ? 0 : lane.variable);
    domain.loops.push_back(lane);
  }
  Expr address = write(transfer.address), mask = write(transfer.mask);
  if (transfer.array)
    address =
        address - evaluate.launch.arguments[*transfer.array].value.value_or(0);
  domain.guard *= mask.hasSymbol(SymbolKind::Opaque) ? 1 : mask;

  Launched launched{{std::move(domain), {address}}};
  if (!loopOverOrigins(write, launched, tracer.budget)) {
    launched.elements.indices.front() = write.expandOrigins(address);
    launched.elements.domain.guard =
        write.expandOrigins(launched.elements.domain.guard);
  }
  return launched;
}

void FormulaTracer::tracePlace(unsigned index) {
  const Place &place = kernel.places[index];
  for (auto [kind, count] : place.flops.flops)
    tracer.addFlops(kind, count);
  for (unsigned transfer : transfers[index])
    reached[transfer] = getLaunched(kernel.transfers[transfer]);
  for (unsigned child : place.children) {
    const Place &inner = kernel.places[child];
    const Nest *nest = tracer.getNest();
    Expr count = write.expandOrigins(write(inner.count));
    if (inner.variable)
      write.set(*inner.variable,
                tracer.enterLoop(kernel.getOriginal(inner.op), count));
    else
      tracer.enterGuard(kernel.getOriginal(inner.op), count);
    tracePlace(child);
    tracer.setNest(nest);
  }
}

void FormulaTracer::record(const Transfer &transfer, Launched launched) {
  ElementSet &elements = launched.elements;
  Budget attempt(1 << 21, &tracer.budget);
  std::optional<Expr> numLanes =
      sumOver(launched.numPoints, elements.domain, attempt);
  int64_t bytesPerLane =
      transfer.elementBytes * (int(transfer.reads) + int(transfer.writes));
  std::optional<Expr> &requested = tracer.trace.requestedBytes;
  if (requested && numLanes)
    *requested += floorDiv(*numLanes, launched.numCombinations) * bytesPerLane;
  else
    requested.reset();

  Loop byte = Loop::create(transfer.elementBytes);
  elements.domain.loops.push_back(byte);
  elements.indices.front() += byte.variable;
  if (!transfer.array && !anyArray)
    anyArray = &tracer.createRawBuffer(Buffer::Origin::External);
  View array = View::getFlat(
      transfer.array
          ? *tracer
                 .getPointer(
                     kernel.function->getRegion(0).getArgument(*transfer.array))
                 .buffer
          : *anyArray);
  if (transfer.reads)
    tracer.read(array, elements);
  if (transfer.writes)
    tracer.write(array, elements);
  // An array that is reached in two ways may be counted twice.
  isExact &= !launched.isApproximate && transfer.array;
}

bool FormulaTracer::trace() && {
  transfers.resize(kernel.places.size());
  reached.resize(kernel.transfers.size());
  for (auto [index, transfer] : llvm::enumerate(kernel.transfers))
    transfers[transfer.place].push_back(index);
  for (unsigned axis : {2, 1, 0})
    write.set(getGridVariable(axis),
              tracer.enterLoop(kernel.function, evaluate.launch.grid[axis]));
  tracePlace(0);
  tracer.setNest(outer);

  tracer.trace.requestedBytes = 0;
  for (auto [transfer, launched] : llvm::zip_equal(kernel.transfers, reached))
    record(transfer, std::move(launched));
  return isExact;
}

bool perf::traceFormulas(Tracer &tracer, Evaluator &evaluate) {
  return FormulaTracer(tracer, evaluate).trace();
}
