//===- Induction.cpp - Counters, and the trips of a loop ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Induction.h"

#include "Models/Arithmetic.h"
#include "Models/Integers.h"
#include "Models/LLVMMemory.h"
#include "Models/StackSlots.h"
#include "Triton/Kernel.h"
#include "Types.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;
using namespace mlir::perf;

/// An exit with no closed form is searched for over this many trips.
static constexpr int64_t maxSearchedTrips = 1 << 16;

Value perf::getPassedValue(BlockOperand &edge, BlockArgument argument) {
  auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
  if (!branch)
    return nullptr;
  return branch.getSuccessorOperands(
      edge.getOperandNumber())[argument.getArgNumber()];
}

namespace {
/// Evaluates values of a loop's body before the body is traced.
class Lookahead {
public:
  Lookahead(Tracer &tracer, function_ref<bool(Value)> isInside,
            function_ref<Value(Value)> getSource)
      : tracer(tracer), isInside(isInside), getSource(getSource) {}

  void assume(Value value, const Known &known) { values[value] = known; }
  Known evaluate(Value value);

private:
  Known compute(Value value);
  Known evaluateArgument(BlockArgument argument);
  std::optional<Expr> evaluateInteger(Value value);

  Tracer &tracer;
  function_ref<bool(Value)> isInside;
  function_ref<Value(Value)> getSource;
  DenseMap<Value, Known> values;
};
} // namespace

Known Lookahead::evaluate(Value value) {
  // This bounds the depth of the recursion, and the size of the formulas.
  constexpr unsigned maxValues = 64, maxSize = 256;
  auto [entry, isNew] = values.try_emplace(value);
  if (!isNew || values.size() > maxValues)
    return entry->second;
  Known known = compute(value);
  if (auto *integer = std::get_if<Expr>(&known);
      integer && integer->getSize() > maxSize)
    return {};
  return values[value] = known;
}

std::optional<Expr> Lookahead::evaluateInteger(Value value) {
  Known known =
      getElementTypeOrSelf(value).isIntOrIndex() ? evaluate(value) : Known();
  auto *integer = std::get_if<Expr>(&known);
  return integer ? std::optional(*integer) : std::nullopt;
}

/// An argument is known if every predecessor passes the same.
Known Lookahead::evaluateArgument(BlockArgument argument) {
  std::optional<Known> common;
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    Value passed = getPassedValue(edge, argument);
    Known known = passed ? evaluate(passed) : Known();
    if (common && *common != known)
      return {};
    common = known;
  }
  return common.value_or(Known());
}

Known Lookahead::compute(Value value) {
  if (Value source = getSource ? getSource(value) : nullptr)
    return evaluate(source);
  if (isa<ShapedType>(value.getType()) && !tracer.tileModels)
    return {};
  if (!isInside(value))
    return tracer.get(value);
  if (Attribute constant; matchPattern(value, m_Constant(&constant)))
    return getConstantValue(constant);
  if (auto argument = dyn_cast<BlockArgument>(value))
    return evaluateArgument(argument);
  Operation *op = value.getDefiningOp();
  if (op->getNumOperands() == 0 || op->getNumResults() != 1)
    return {};

  StringRef name = op->getName().getStringRef();
  if (name == "llvm.load" || name == "llvm.getelementptr") {
    Known known = evaluate(op->getOperand(0));
    const auto *base = std::get_if<Pointer>(&known);
    if (!base)
      return {};
    if (name == "llvm.load")
      return loadScalar(tracer, op, *base, value.getType());
    std::optional<Expr> offset = getElementOffset(
        op, [&](Value index) { return evaluateInteger(index); });
    return offset ? Known(Pointer{base->buffer, base->byteOffset + *offset})
                  : Known();
  }
  if (name == "tt.splat" || name == "tt.broadcast")
    return evaluate(op->getOperand(0));
  if (name == "tt.addptr" && op->getNumOperands() == 2) {
    Known known = evaluate(op->getOperand(0));
    std::optional<Expr> offset = evaluateInteger(op->getOperand(1));
    auto *address = std::get_if<Pointer>(&known);
    if (!address || !offset)
      return {};
    address->byteOffset += *offset * getPointeeBytes(value.getType());
    return known;
  }
  Shape operands;
  for (Value operand : op->getOperands()) {
    std::optional<Expr> integer = evaluateInteger(operand);
    if (!integer || !getElementTypeOrSelf(value).isIntOrIndex())
      return {};
    operands.push_back(*integer);
  }
  std::optional<Expr> result = applyIntegerOp(op, operands);
  return result ? Known(*result) : Known();
}

/// Solves `i += min(tile, end - i)`, and the like for a counter that falls.
static std::optional<Expr> solveClampedStep(const Expr &initial,
                                            const Expr &current,
                                            const Expr &step,
                                            const Expr &variable) {
  for (int64_t sign : {1, -1}) {
    Expr size = step * sign;
    const Atom *atom = size.getAtom();
    if (!atom || atom->kind != Atom::Kind::Min || size.contains(variable))
      continue;
    for (const auto &[tile, rest] :
         {std::pair(atom->lhs, atom->rhs), std::pair(atom->rhs, atom->lhs)}) {
      if (tile.contains(current) || tile.getRange().min < 0 ||
          (rest + current * sign).contains(current))
        continue;
      Expr distance = rest.replace(current, initial);
      if (distance.getRange().max >= 0)
        return initial + min(tile * variable, distance) * sign;
    }
  }
  return std::nullopt;
}

/// What a signed integer of `numBits` keeps of a constant.
static int64_t wrap(const Expr &constant, unsigned numBits) {
  auto half = llvm::DynamicAPInt(llvm::maxIntN(numBits)) + 1;
  llvm::DynamicAPInt value = Polynomial::from(constant).terms.front().numerator;
  return static_cast<int64_t>(llvm::mod(value + half, half * 2) - half);
}

/// Lists the values of a counter of `numBits` that comes to rest within as many
/// trips, as one that is doubled or halved does.
static std::optional<Expr> tabulate(const Expr &initial, const Expr &current,
                                    const Expr &next, const Expr &variable,
                                    unsigned numBits) {
  if (numBits < 2 || numBits > 64 || !initial.getConstant())
    return std::nullopt;
  Expr table = initial, value = initial;
  for (int64_t trip = 1; trip <= numBits + 1; ++trip) {
    Expr exact = next.replace(current, value);
    if (exact.hasSymbols())
      return std::nullopt;
    Expr wrapped = wrap(exact, numBits);
    if (wrapped == value)
      return table;
    table += isAtLeast(variable, trip) * (wrapped - value);
    value = wrapped;
  }
  return std::nullopt;
}

/// The value in trip `variable` of what starts as `initial`, and becomes `next`
/// at the end of a trip in which it is `current`.
static std::optional<Expr>
solveRecurrence(const Expr &initial, const Expr &current, const Expr &next,
                const Expr &variable, Budget &budget) {
  if (!next.contains(current)) {
    Expr carried = next.replace(variable, variable - 1);
    return next.replace(variable, -1) == initial
               ? carried
               : select(isAtLeast(variable, 1), carried, initial);
  }
  Expr step = next - current;
  if (step.contains(current))
    return solveClampedStep(initial, current, step, variable);
  Loop earlier = Loop::create(variable);
  std::optional<Expr> sum =
      sumOver(step.replace(variable, earlier.variable), {{earlier}}, budget);
  return sum ? std::optional(initial + *sum) : std::nullopt;
}

Known perf::getInductionValue(Tracer &tracer, const Known &initial,
                              Value carried, Value next, const Expr &variable,
                              function_ref<bool(Value)> isInside,
                              function_ref<Value(Value)> getSource) {
  while (Value source =
             getSource && next != carried ? getSource(next) : nullptr)
    next = source;
  if (next == carried || !variable.getAtom())
    return initial;

  Lookahead lookahead(tracer, isInside, getSource);
  if (std::holds_alternative<double>(initial)) {
    Known later = lookahead.evaluate(next);
    return std::holds_alternative<double>(later)
               ? select(isAtLeast(variable, 1), later, initial)
               : Known();
  }
  const auto *pointer = std::get_if<Pointer>(&initial);
  auto wrap = [&](const Expr &value) {
    return pointer ? Known(Pointer{pointer->buffer, value}) : Known(value);
  };
  auto unwrap = [&](const Known &known) -> const Expr * {
    const auto *own = std::get_if<Pointer>(&known);
    if (!pointer)
      return std::get_if<Expr>(&known);
    return own && own->buffer == pointer->buffer ? &own->byteOffset : nullptr;
  };
  Expr current = Expr::createSymbol(SymbolKind::Opaque);
  lookahead.assume(carried, wrap(current));
  Known later = lookahead.evaluate(next);
  if (!unwrap(initial) || !unwrap(later))
    return {};
  std::optional<Expr> value = solveRecurrence(
      *unwrap(initial), current, *unwrap(later), variable, tracer.budget);
  if (!value && !pointer)
    value = tabulate(*unwrap(initial), current, *unwrap(later), variable,
                     getStorageBits(next.getType()));
  return value ? wrap(*value) : Known();
}

/// Solves a condition whose steps are linear in `variable`.
static std::optional<Expr> solveExit(const Expr &exits, const Expr &variable) {
  // The condition can only turn true where one of its steps changes.
  SmallVector<Expr> trips;
  bool isSolved = true;
  exits.walk([&](const Expr &factor) {
    const Atom &atom = *factor.getAtom();
    if (atom.kind != Atom::Kind::Step || !atom.lhs.contains(variable))
      return;
    auto line = atom.lhs.matchLinear(variable);
    Interval slope = line ? line->first.getRange() : Interval();
    isSolved &= slope.min >= 0 || slope.max <= 0;
    if (!isSolved)
      return;
    Expr trip = max(slope.min >= 0 ? ceilDiv(-line->second, line->first)
                                   : floorDiv(line->second, -line->first) + 1,
                    0);
    if (!exits.replace(variable, trip).isZero() &&
        !llvm::is_contained(trips, trip))
      trips.push_back(trip);
  });
  if (!isSolved || trips.empty())
    return std::nullopt;
  // One of several exits may be open from the start.
  if (exits.getPolynomial()->terms.size() > 1 &&
      !exits.replace(variable, 0).isZero() && !llvm::is_contained(trips, 0))
    trips.push_back(0);

  // Of several such trips, the right one is the earliest at which it does hold.
  // A loop is taken to end, so that is the latest if it is no other.
  Expr earliest = trips.front();
  if (trips.size() == 1)
    return earliest;
  for (const Expr &trip : trips)
    earliest = max(earliest, trip);
  for (const Expr &trip : trips)
    earliest =
        select(exits.replace(variable, trip), min(earliest, trip), earliest);
  return earliest;
}

/// Writes `value >= 0` with no min or max of `variable`, as far as `fuel` goes.
static Expr splitExtremes(const Expr &value, const Expr &variable, int &fuel) {
  std::optional<Expr> outermost;
  value.walk([&](const Expr &atom) {
    Atom::Kind kind = atom.getAtom()->kind;
    if ((kind == Atom::Kind::Min || kind == Atom::Kind::Max) &&
        atom.contains(variable))
      outermost = atom;
  });
  if (!outermost || --fuel < 0)
    return isAtLeast(value, 0);
  SmallVector<Expr, 2> parts = value.getCoefficients(*outermost);
  if (parts.size() != 2 || !parts[1].getConstant())
    return isAtLeast(value, 0);
  const Atom &atom = *outermost->getAtom();
  Expr lhs = splitExtremes(parts[0] + parts[1] * atom.lhs, variable, fuel);
  Expr rhs = splitExtremes(parts[0] + parts[1] * atom.rhs, variable, fuel);
  bool needsBoth =
      (atom.kind == Atom::Kind::Min) == (parts[1].getConstant() > 0);
  return needsBoth ? lhs * rhs : lhs + rhs - lhs * rhs;
}

/// Tries one trip after another.
static std::optional<Expr> searchExit(const Expr &exits, const Expr &variable) {
  if (exits.getSymbols().size() != 1 || !exits.contains(variable))
    return std::nullopt;
  for (int64_t trip = 0; trip < maxSearchedTrips; ++trip) {
    auto lookUp = [&](const Atom &atom) -> std::optional<long double> {
      return &atom == variable.getAtom() ? std::optional<long double>(trip)
                                         : std::nullopt;
    };
    if (exits.evaluate(lookUp) > 0)
      return trip;
  }
  return std::nullopt;
}

std::optional<Expr> perf::findExitTrip(const Expr &exits,
                                       const Expr &variable) {
  // An opaque value that changes from trip to trip says nothing of the exit.
  for (const Expr &symbol : exits.getSymbols())
    if (symbol.getAtom()->rank > variable.getAtom()->rank ||
        llvm::is_contained(symbol.getAtom()->inputs, variable))
      return std::nullopt;
  if (exits.replace(variable, 0).isOne())
    return 0;
  if (std::optional<Expr> trip = solveExit(exits, variable))
    return trip;
  if (std::optional<Expr> trip = searchExit(exits, variable))
    return trip;
  int fuel = 8;
  Expr split = exits.replace([&](const Expr &atom) -> std::optional<Expr> {
    if (atom.getAtom()->kind != Atom::Kind::Step)
      return std::nullopt;
    return splitExtremes(atom.getAtom()->lhs, variable, fuel);
  });
  return solveExit(split, variable);
}

Nest &perf::enterOpenLoop(Tracer &tracer, Operation *op) {
  tracer.enterLoop(op, tracer.createOpaque(op, {}, {1, Interval::infinity}));
  return tracer.trace.nests.back();
}

void perf::closeLoop(Nest &nest, const std::optional<Expr> &lastTrip) {
  if (!lastTrip || !nest.loop)
    return;
  nest.loop->trips = *lastTrip + 1;
  setTrips(nest.loop->variable, nest.loop->trips);
}

Known perf::getValueAfterLoop(const Known &known, const Expr &variable,
                              const std::optional<Expr> &lastTrip) {
  const auto *pointer = std::get_if<Pointer>(&known);
  const Expr *value =
      pointer ? &pointer->byteOffset : std::get_if<Expr>(&known);
  if (!value || !value->contains(variable))
    return known;
  if (!lastTrip)
    return {};
  Expr last = value->replace(variable, *lastTrip);
  return pointer ? Known(Pointer{pointer->buffer, last}) : Known(last);
}
