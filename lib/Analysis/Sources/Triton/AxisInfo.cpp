//===- AxisInfo.cpp - What Triton can prove of a tile's indices -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/AxisInfo.h"

#include "Core/Integers.h"
#include "Core/Names.h"
#include "Sources/Triton/KernelCode.h"
#include "Sources/Triton/Semantics.h"

using namespace mlir;
using namespace mlir::perf;
using Axis = AxisAnalysis::Axis;
using Axes = AxisAnalysis::Axes;

static constexpr int64_t largestDivisor = 1 << 30;

static int64_t getDivisor(int64_t value) {
  return int64_t(1) << llvm::countr_zero(uint64_t(value | largestDivisor));
}

static std::optional<int64_t> getConstant(Value value) {
  Operation *op = value.getDefiningOp();
  Known known = hasName(op, "arith.constant")
                    ? getConstantValue(op->getAttr("value"))
                    : Known();
  return std::holds_alternative<Expr>(known)
             ? std::get<Expr>(known).getConstant()
             : std::nullopt;
}

static size_t getNumAxes(Value value) {
  return std::max<size_t>(getTileShape(value.getType()).size(), 1);
}

static Axis meet(Axis lhs, Axis rhs) {
  return {std::min(lhs.contiguity, rhs.contiguity),
          std::min(lhs.divisibility, rhs.divisibility),
          std::min(lhs.constancy, rhs.constancy)};
}

/// What divides every element.
static int64_t getCommonDivisor(Axis axis) {
  return axis.contiguity > 1 ? 1 : axis.divisibility;
}

static Axis inferBinary(Operation *op, Axis lhs, Axis rhs, int64_t length) {
  StringRef name = op->getName().stripDialect();
  auto multiply = [](int64_t a, int64_t b) {
    return std::min(a * b, largestDivisor);
  };
  std::optional<int64_t> constant = getConstant(op->getOperand(1));
  Axis result{1, 1, std::min(lhs.constancy, rhs.constancy)};
  // The runs into which a constant cuts a range.
  auto getCut = [&](Axis range, Axis cut) {
    return range.contiguity == length && cut.constancy == length
               ? std::min({length, range.divisibility, cut.divisibility})
               : 1;
  };
  if (isOneOf(name, "addi addptr subi")) {
    result.contiguity =
        std::max(std::min(lhs.contiguity, rhs.constancy),
                 name == "subi" ? 1 : std::min(lhs.constancy, rhs.contiguity));
    result.divisibility =
        std::min(lhs.divisibility,
                 multiply(rhs.divisibility,
                          getPointeeBytes(op->getResult(0).getType())));
  } else if (isOneOf(name, "muli divsi divui") && constant == 1) {
    return lhs;
  } else if (name == "muli") {
    if (getConstant(op->getOperand(0)) == 1)
      return rhs;
    result.divisibility =
        multiply(getCommonDivisor(lhs), getCommonDivisor(rhs));
  } else if (name == "shli") {
    result.divisibility = multiply(
        getCommonDivisor(lhs),
        int64_t(1) << std::clamp<int64_t>(constant.value_or(0), 0, 30));
  } else if (isOneOf(name, "divsi divui")) {
    result.constancy = std::max(result.constancy, getCut(lhs, rhs));
    if (constant && llvm::isPowerOf2_64(*constant))
      result.divisibility =
          std::max<int64_t>(getCommonDivisor(lhs) / *constant, 1);
  } else if (isOneOf(name, "shrsi shrui") && constant) {
    result.divisibility = std::max<int64_t>(
        getCommonDivisor(lhs) >> std::clamp<int64_t>(*constant, 0, 62), 1);
  } else if (isOneOf(name, "remsi remui")) {
    result.contiguity = getCut(lhs, rhs);
    result.divisibility = rhs.constancy > 1 || length == 1
                              ? std::min(lhs.divisibility, rhs.divisibility)
                              : 1;
  } else if (isOneOf(name, "minsi minui maxsi maxui")) {
    return meet(lhs, rhs);
  } else if (int64_t predicate = getEnum(op, "predicate");
             name == "cmpi" && predicate >= 2) {
    // From 2 the predicates are lt, le, gt and ge.
    bool hasRangeFirst = (predicate - 2) % 4 % 3 == 0;
    result.constancy = std::max(
        result.constancy, hasRangeFirst ? getCut(lhs, rhs) : getCut(rhs, lhs));
  }
  return result;
}

Axes AxisAnalysis::get(Value value) const {
  Axes axes = known.lookup(value);
  axes.resize(getNumAxes(value));
  return axes;
}

bool AxisAnalysis::join(Value value, const Axes &axes) {
  auto [entry, hasChanged] = known.try_emplace(value, axes);
  for (auto [current, other] : llvm::zip(entry->second, axes))
    hasChanged |=
        std::exchange(current, meet(current, other)) != meet(current, other);
  return hasChanged;
}

Axes AxisAnalysis::infer(Operation *op) const {
  Value result = op->getResult(0);
  SmallVector<int64_t, 2> shape(getTileShape(result.getType()));
  shape.resize(getNumAxes(result), 1);
  Axes axes(shape.size());
  if (hasName(op, "tt.make_range"))
    return {{shape.front(), getDivisor(getEnum(op, "start")), 1}};
  if (std::optional<int64_t> constant = getConstant(result);
      constant || hasName(op, "tt.splat")) {
    int64_t divisor = constant
                          ? getDivisor(*constant)
                          : (op->getNumOperands()
                                 ? get(op->getOperand(0)).front().divisibility
                                 : 1);
    return llvm::map_to_vector<2>(
        shape, [&](int64_t length) { return Axis{1, divisor, length}; });
  }
  if (op->getNumOperands() == 0 || op->getNumRegions() > 0)
    return axes;

  Axes source = get(op->getOperand(0));
  if (auto axis = static_cast<size_t>(getEnum(op, "axis"));
      hasName(op, "tt.expand_dims") && axis <= source.size()) {
    int64_t divisor = largestDivisor;
    for (Axis sourceAxis : source)
      divisor = std::min(divisor, getCommonDivisor(sourceAxis));
    source.insert(source.begin() + axis, {1, divisor, 1});
    return source;
  }
  auto getOperand = [&](unsigned operand, size_t axis) {
    Axes operandAxes = get(op->getOperand(operand));
    return isa<TensorType>(op->getOperand(operand).getType()) &&
                   axis < operandAxes.size()
               ? operandAxes[axis]
               : Axis{1, operandAxes.front().divisibility, shape[axis]};
  };
  auto order = op->getAttrOfType<DenseI32ArrayAttr>("order");
  for (auto [axis, info] : llvm::enumerate(axes)) {
    Axis first = getOperand(0, axis);
    if (hasName(op, "tt.broadcast")) {
      ArrayRef<int64_t> from = getTileShape(op->getOperand(0).getType());
      info = axis < from.size() && from[axis] == 1
                 ? Axis{1, first.divisibility, shape[axis]}
                 : first;
    } else if (hasName(op, "tt.trans") && order &&
               axis < size_t(order.size())) {
      info = size_t(order[axis]) < source.size() ? source[order[axis]] : Axis();
    } else if (hasName(op,
                       "arith.extsi arith.extui arith.trunci arith.index_cast "
                       "tt.bitcast tt.int_to_ptr tt.ptr_to_int")) {
      info = first;
    } else if (hasName(op, "tt.load")) {
      info.constancy =
          std::min(first.constancy,
                   getOperand(op->getNumOperands() > 1, axis).constancy);
    } else if (hasName(op, "arith.select") && op->getNumOperands() == 3) {
      Axis lhs = getOperand(1, axis), rhs = getOperand(2, axis);
      info = meet(meet(lhs, rhs),
                  {first.constancy, largestDivisor, first.constancy});
    } else if (op->getNumOperands() == 2 &&
               (op->getName().getDialectNamespace() == "arith" ||
                hasName(op, "tt.addptr"))) {
      info = inferBinary(op, first, getOperand(1, axis), shape[axis]);
    }
  }
  return axes;
}

static void applyHints(function_ref<Attribute(StringRef)> getHint, Axes &axes) {
  for (auto [name, field] : {std::pair("tt.contiguity", &Axis::contiguity),
                             {"tt.divisibility", &Axis::divisibility},
                             {"tt.constancy", &Axis::constancy}}) {
    Attribute hint = getHint(name);
    if (auto one = dyn_cast_if_present<IntegerAttr>(hint))
      axes.front().*field =
          getDivisor(one.getValue().getLimitedValue(largestDivisor));
    else if (auto all = dyn_cast_if_present<DenseIntElementsAttr>(hint))
      for (auto [axis, value] : llvm::zip(axes, all))
        axis.*field = getDivisor(value.getLimitedValue(largestDivisor));
  }
}

void AxisAnalysis::visitRegions(Operation *op) {
  for (Region &region : op->getRegions())
    for (Block *block : getOrderedBlocks(region))
      for (Operation &inner : *block)
        visit(&inner);
}

void AxisAnalysis::visit(Operation *op) {
  auto joinAll = [&](ValueRange values, ValueRange sources) {
    bool hasChanged = false;
    for (auto [value, source] :
         llvm::zip(values, sources.take_back(values.size())))
      hasChanged |= join(value, get(source));
    return hasChanged;
  };
  auto getYielded = [&](unsigned region) -> ValueRange {
    return op->getRegion(region).front().back().getOperands();
  };
  if (hasName(op, "scf.if")) {
    visitRegions(op);
    for (unsigned side = 0; side < 2 && op->getNumResults() > 0; ++side)
      joinAll(op->getResults(), getYielded(side));
  } else if (IndexReader::isLoop(op)) {
    ValueRange carried = op->getRegion(0).getArguments();
    bool isFor = hasName(op, "scf.for");
    if (isFor)
      join(carried.front(), {meet(get(op->getOperand(0)).front(),
                                  get(op->getOperand(2)).front())});
    carried = carried.drop_front(isFor);
    joinAll(carried, op->getOperands());
    do {
      visitRegions(op);
    } while (joinAll(carried, getYielded(op->getNumRegions() - 1)) &&
             --roundsLeft > 0);
    joinAll(op->getResults(), isFor ? carried : getYielded(0));
  } else if (hasName(op, "scf.condition")) {
    joinAll(op->getParentOp()->getRegion(1).getArguments(), op->getOperands());
  } else if (op->getNumResults() == 1 &&
             (holdsIntegers(op->getResult(0).getType()) ||
              holdsPointers(op->getResult(0).getType()))) {
    Axes axes = infer(op);
    applyHints([&](StringRef name) { return op->getAttr(name); }, axes);
    join(op->getResult(0), axes);
  }
}

AxisAnalysis::AxisAnalysis(Operation *function) {
  if (auto hints = function->getAttrOfType<ArrayAttr>("arg_attrs"))
    for (auto [argument, operand] :
         llvm::zip(function->getRegion(0).getArguments(), hints))
      if (auto named = dyn_cast<DictionaryAttr>(operand))
        applyHints([&](StringRef name) { return named.get(name); },
                   known[argument] = Axes(getNumAxes(argument)));
  visitRegions(function);
}

TileProgram::Addressing AxisAnalysis::getAddressing(Value pointers,
                                                    Value mask) const {
  Axes axes = get(pointers);
  unsigned fastAxis = 0;
  for (auto [axis, info] : llvm::enumerate(axes))
    fastAxis = info.contiguity > axes[fastAxis].contiguity ? axis : fastAxis;
  int64_t run = std::clamp<int64_t>(axes[fastAxis].divisibility /
                                        getPointeeBytes(pointers.getType()),
                                    1, axes[fastAxis].contiguity);
  Axes open = mask ? get(mask) : Axes();
  return {fastAxis, run,
          fastAxis < open.size() ? std::min(run, open[fastAxis].constancy)
                                 : run};
}
