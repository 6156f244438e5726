//===- Steps.cpp - A kernel's ops as the steps of a tile program ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Steps.h"

#include "Core/Edges.h"
#include "Core/Names.h"
#include "Core/Types.h"
#include "Sources/Triton/AxisInfo.h"
#include "Sources/Triton/ScalarOps.h"
#include "Sources/Triton/Semantics.h"
#include "mlir/IR/Matchers.h"
#include "perf/Analysis/Naming.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::perf;
using Step = TileProgram::Step;
using Elementwise = TileProgram::Elementwise;
using Kind = TileProgram::Operation;

static Kind classify(Operation *op) {
  bool isExtern = hasName(op, "tt.extern_elementwise");
  StringRef name = isExtern ? getExternName(op) : op->getName().stripDialect();
  if (isExtern && name != "erf")
    name.consume_back("f");
  if (isOneOf(name, "divsi divui remsi remui"))
    return hasName(op->getOperands().back().getDefiningOp(), "arith.constant")
               ? Kind::DivideByConstant
               : Kind::Divide;
  // Triton does this one by moving bits.
  if (name == "sitofp" &&
      getElementTypeOrSelf(op->getOperand(0)).isInteger(8) &&
      getElementTypeOrSelf(op->getResult(0)).isBF16())
    return Kind::Resize;
  return llvm::StringSwitch<Kind>(name)
      .Cases({"addf", "subf", "addi", "subi", "addptr", "fma"}, Kind::Add)
      .Cases({"mulf", "muli", "mulhiui"}, Kind::Multiply)
      .Cases({"shli", "shrsi", "shrui"}, Kind::Shift)
      .Cases({"divf", "fdivide"}, Kind::Divide)
      .Cases({"precise_divf", "precise_sqrt", "remf", "div"},
             Kind::PreciseDivide)
      .Cases({"extf", "truncf", "fp_to_fp", "extsi", "extui", "trunci"},
             Kind::Resize)
      .Cases({"sitofp", "uitofp", "fptosi", "fptoui", "floor", "ceil", "rint",
              "round", "trunc", "llrint", "nearbyint"},
             Kind::Convert)
      .Case("exp", Kind::Exp)
      .Case("exp2", Kind::Exp2)
      .Cases({"sqrt", "rsqrt"}, Kind::Root)
      .Cases({"gather", "histogram"}, Kind::Gather)
      .Cases({"reshape", "join", "split", "cat"}, Kind::Reshape)
      .Cases({"make_range", "get_program_id", "get_num_programs"}, Kind::Given)
      .Case("barrier", Kind::Barrier)
      .Case("make_tensor_descriptor", Kind::MakeDescriptor)
      .Cases({"absf", "absi", "fabs", "fmin", "fmax", "copysign"}, Kind::Simple)
      .Default(isExtern || op->getName().getDialectNamespace() == "math"
                   ? Kind::Function
                   : Kind::Simple);
}

static bool isSpecial(Kind kind) {
  return kind >= Kind::Exp && kind <= Kind::Function;
}

/// Whether the lanes reach `address` only through sums and constant factors.
static bool hasFixedOffsets(const KernelCode &kernel, NodeId address) {
  const IndexCode &code = kernel.code;
  using enum Node::Kind;
  bool isFixed = true;
  code.walk(address, [&](NodeId id) {
    const Node &node = code[id];
    if (node.variables >> kernel.firstLane == 0)
      return false;
    if (node.kind == Multiply || node.kind == ShiftLeft)
      isFixed &= code[node.operands[0]].kind == Constant ||
                 code[node.operands[1]].kind == Constant;
    else
      isFixed &= llvm::is_contained(
          {Variable, Add, Subtract, Wrap, Unsigned, Carried}, node.kind);
    return isFixed;
  });
  return isFixed;
}

namespace {
class StepReader {
public:
  StepReader(const KernelCode &kernel, KernelSteps &steps)
      : kernel(kernel), steps(steps), axes(kernel.body) {}
  void read();

private:
  TileProgram::Section &getSection(std::optional<unsigned> loop) {
    return loop ? steps.program.loops[*loop] : steps.program.outside;
  }
  Step &getStep(unsigned id) {
    return getSection(positions[id].first).steps[positions[id].second];
  }
  unsigned takeId();
  Step &add(decltype(Step::action) action, ValueRange inputs,
            ValueRange results = {});
  Step &add(Kind kind, ValueRange inputs, ValueRange results = {}) {
    return add(Elementwise{Unit::Vector, 0, kind}, inputs, results);
  }
  void readRegion(Region &region);
  void readLoop(Operation *op);
  void readTransfer(Operation *op, unsigned index);
  void readCombiner(Operation *op);
  void readElementwise(Operation *op);
  void readOp(Operation *op);
  void traceDots();
  void markIndices();

  const KernelCode &kernel;
  KernelSteps &steps;
  AxisAnalysis axes;
  /// Step 0 stands for any value that is not here.
  DenseMap<Value, unsigned> ids;
  SmallVector<std::pair<std::optional<unsigned>, unsigned>> positions;
  std::optional<unsigned> loop;
  unsigned place = 0, nextTransfer = 0;
};
} // namespace

unsigned StepReader::takeId() {
  steps.places.push_back(place);
  positions.emplace_back(loop, getSection(loop).steps.size());
  return positions.size() - 1;
}

Step &StepReader::add(decltype(Step::action) action, ValueRange inputs,
                      ValueRange results) {
  Step step{std::move(action), 0, takeId()};
  for (Value input : inputs)
    step.inputs.push_back(ids.lookup(input));
  for (Value result : results) {
    ids[result] = step.id;
    step.shape.assign(getTileShape(result.getType()));
    step.elementBits += getNodeBits(result.getType());
  }
  step.isConditional = loop && !kernel.places[place].variable;
  return getSection(loop).steps.emplace_back(std::move(step));
}

void StepReader::readRegion(Region &region) {
  unsigned outer = place;
  for (Block *block : getOrderedBlocks(region)) {
    place = kernel.placeOfBlock.lookup(block);
    if (!block->isEntryBlock()) {
      for (BlockArgument argument : block->getArguments()) {
        SmallVector<Value> passed;
        for (BlockOperand &edge : block->getUses())
          passed.push_back(getPassedValue(edge, argument));
        add(Kind::Merge, passed, argument);
      }
    }
    for (Operation &op : *block)
      readOp(&op);
  }
  place = outer;
}

void StepReader::readLoop(Operation *op) {
  bool isCounted = hasName(op, "scf.for");
  if (isCounted)
    add(Kind::Branch, op->getOperands().take_front(3));
  unsigned outer = std::exchange(
      place, kernel.placeOfBlock.lookup(&op->getRegion(0).front()));
  TileProgram::Section section{
      .id = takeId(),
      .parent = loop,
      .isCounted = isCounted,
      .hasConstantTrips =
          isCounted && llvm::all_of(op->getOperands().take_front(3),
                                    [](Value bound) {
                                      return matchPattern(bound, m_Constant());
                                    }),
      .isFlattened = op->hasAttr("tt.flatten"),
      .isWarpSpecialized = op->hasAttr("tt.warp_specialize")};
  if (op->hasAttr("tt.num_stages"))
    section.numStages =
        std::clamp<int64_t>(getEnum(op, "tt.num_stages"), 1, 1 << 16);
  steps.program.loops.push_back(std::move(section));
  loop = steps.program.loops.size() - 1;

  ValueRange carried = op->getRegion(0).getArguments();
  if (isCounted)
    add(Kind::Given, op->getOperand(0), carried.front());
  carried = carried.drop_front(isCounted);
  for (auto [argument, first] :
       llvm::zip(carried, op->getOperands().take_back(carried.size())))
    add(Kind::Merge, first, argument);
  for (Region &region : op->getRegions())
    readRegion(region);
  for (auto [argument, next] :
       llvm::zip(carried, op->getRegions().back().front().back().getOperands()))
    getStep(ids[argument]).inputs.push_back(ids.lookup(next));
  ValueRange passed = op->getRegion(0).front().back().getOperands();
  for (auto [result, last] :
       llvm::zip(op->getResults(), passed.take_back(op->getNumResults())))
    ids[result] = ids.lookup(last);
  getSection(loop).endId = positions.size();
  loop = getSection(loop).parent;
  place = outer;
}

void StepReader::readTransfer(Operation *op, unsigned index) {
  const Transfer &transfer = kernel.transfers[index];
  MemoryOp memory = matchMemoryOp(op).value_or(MemoryOp());
  TileProgram::Addressing addressing;
  if (!memory.isDescriptor)
    addressing = axes.getAddressing(memory.address, memory.mask);
  else if (!transfer.shape.empty())
    addressing = {unsigned(transfer.shape.size() - 1), transfer.shape.back(),
                  transfer.shape.back(), true};
  // An address that is in no one argument has an array of its own.
  unsigned array =
      transfer.array.value_or(steps.program.arrayNames.size() + index);
  SmallVector<Value> inputs(op->getOperands());
  std::optional<unsigned> trip = kernel.places[place].variable;
  addressing.hasMovingMask =
      !trip || (kernel.code[transfer.mask].variables >> *trip & 1);
  addressing.hasFixedOffsets = hasFixedOffsets(kernel, transfer.address);
  decltype(Step::action) action =
      TileProgram::Load{.array = array, .addressing = addressing};
  if (transfer.writes) {
    std::swap(inputs.front(), *llvm::find(inputs, memory.stored));
    using enum TileProgram::Store::Kind;
    constexpr int64_t relaxed = 1;
    action = TileProgram::Store{
        .array = array,
        .addressing = addressing,
        .kind = !transfer.reads
                    ? Plain
                    : (getEnum(op, "sem", relaxed) == relaxed ? RelaxedAtomic
                                                              : OrderedAtomic)};
  }
  Step &step = add(std::move(action), inputs, op->getResults());
  step.shape.assign(transfer.shape);
  step.elementBits = transfer.elementBytes * 8;
  steps.transfers[step.id] = index;
}

void StepReader::readCombiner(Operation *op) {
  Type type = op->getOperand(0).getType();
  ArrayRef<int64_t> shape = getTileShape(type);
  auto axis = static_cast<size_t>(getEnum(op, "axis"));
  double length = axis < shape.size() ? real(shape[axis]) : 1;
  TileProgram::Reduction reduction{real(getTileSize(type)) / length, length,
                                   unsigned(std::min(axis, shape.size())),
                                   hasName(op, "tt.scan"), 0};
  for (Operation &inner : op->getRegion(0).getOps()) {
    reduction.numOps += inner.getNumResults() > 0 && inner.getNumOperands() > 0;
    reduction.numSpecialOps +=
        inner.getNumOperands() > 0 && isSpecial(classify(&inner));
  }
  add(reduction, op->getOperands(), op->getResults());
}

void StepReader::readElementwise(Operation *op) {
  Kind kind = classify(op);
  if (op->getNumResults() == 0 && kind != Kind::Barrier)
    return;
  Step &step = add(kind, op->getOperands(), op->getResults());
  auto &each = std::get<Elementwise>(step.action);
  if (each.isFree())
    return;
  for (auto [axis, size] : llvm::enumerate(step.shape)) {
    auto varies = [&, along = axis](unsigned input) {
      return along < getStep(input).shape.size() &&
             getStep(input).shape[along] > 1;
    };
    size = kind == Kind::Gather || llvm::any_of(step.inputs, varies) ? size : 1;
  }
  each.unit = isSpecial(kind) ? Unit::Special : Unit::Vector;
  each.isInteger = llvm::none_of(op->getOperandTypes(), [](Type type) {
    return isa<FloatType>(getElementTypeOrSelf(type));
  });
  each.numOps = real(ShapedType::getNumElements(step.shape));
  if (op->getNumRegions() > 0)
    each.numOps *= real(
        std::max<int64_t>(llvm::range_size(op->getRegion(0).getOps()) - 1, 1));
}

void StepReader::readOp(Operation *op) {
  if (IndexReader::isLoop(op))
    return readLoop(op);
  if (nextTransfer < kernel.transfers.size() &&
      kernel.transfers[nextTransfer].op == op)
    return readTransfer(op, nextTransfer++);
  if (std::optional<DotOp> dot = matchDot(op)) {
    add(TileDot{dot->batch * dot->m, dot->n, dot->k * dot->passes,
                dot->kind.input},
        op->getOperands(), op->getResults());
    return;
  }
  if (op->getNumOperands() == 0)
    return hasName(op, "arith.constant ub.poison") ? void()
                                                   : readElementwise(op);
  if (hasName(op, "scf.if cf.cond_br scf.condition")) {
    add(Kind::Branch, op->getOperand(0));
    if (hasName(op, "scf.condition"))
      for (auto [argument, passed] :
           llvm::zip(op->getParentOp()->getRegion(1).getArguments(),
                     op->getOperands().drop_front()))
        ids[argument] = ids.lookup(passed);
    for (Region &region : op->getRegions())
      readRegion(region);
    for (OpResult result : op->getResults()) {
      auto getYielded = [&](Region &side) {
        return side.front().back().getOperand(result.getResultNumber());
      };
      add(Kind::Merge, llvm::map_to_vector(op->getRegions(), getYielded),
          result);
    }
    return;
  }
  if (op->getNumResults() == 0)
    return;
  if (hasName(op, "tt.reduce tt.scan") && op->getNumRegions() == 1)
    return readCombiner(op);

  unsigned source = ids.lookup(op->getOperand(0));
  bool permutes = hasName(op, "tt.expand_dims tt.trans");
  if (hasName(op, "tt.splat tt.unsplat tt.broadcast tt.bitcast tt.ptr_to_int "
                  "tt.int_to_ptr ttg.convert_layout arith.bitcast") ||
      (permutes && getStep(source).shape.empty())) {
    ids[op->getResult(0)] = source;
    return;
  }
  if (!permutes)
    return readElementwise(op);
  Step &step = add(Kind::Permute, op->getOperand(0), op->getResults());
  ArrayRef<int64_t> shape = getStep(source).shape;
  auto order = op->getAttrOfType<DenseI32ArrayAttr>("order");
  int64_t newAxis = getEnum(op, "axis");
  for (int64_t axis = 0; axis < std::ssize(step.shape); ++axis) {
    int64_t from = order ? (axis < order.size() ? order[axis] : -1)
                         : (axis == newAxis ? -1 : axis - (axis > newAxis));
    from = from >= 0 && from < std::ssize(shape) ? from : -1;
    std::get<Elementwise>(step.action)
        .sourceAxes.push_back(static_cast<int8_t>(from));
    step.shape[axis] = from < 0 ? 1 : shape[from];
  }
}

/// Notes what feeds each dot, and what each one's result reaches.
void StepReader::traceDots() {
  // The dot of the same section that a step derives from.
  SmallVector<unsigned> sources(positions.size(), 0);
  for (unsigned id = 1; id < positions.size(); ++id) {
    if (llvm::is_contained(
            llvm::map_range(steps.program.loops,
                            std::mem_fn(&TileProgram::Section::id)),
            id))
      continue;
    Step &step = getStep(id);
    if (step.getAs<TileProgram::Load>())
      continue;
    for (unsigned input : step.inputs)
      if (positions[input].first == positions[id].first)
        sources[id] = std::max(sources[id], sources[input]);
    auto *dot = std::get_if<TileDot>(&step.action);
    if (!dot)
      continue;
    for (unsigned side = 0; side < 2; ++side) {
      Step *operand = &getStep(step.inputs[side]);
      if (unsigned source = sources[operand->id];
          source && positions[source].first == positions[id].first)
        dot->isChained = std::get<TileDot>(getStep(source).action).isChained =
            true;
      while (operand->is(Kind::Permute) || operand->is(Kind::Reshape))
        operand = &getStep(operand->inputs.front());
      auto *load = std::get_if<TileProgram::Load>(&operand->action);
      if (load)
        load->tile.feedsDot = true;
      dot->isLhsInRegisters |= side == 0 && !load;
    }
    sources[id] = id;
  }
}

void StepReader::markIndices() {
  SmallVector<unsigned> pending;
  for (TileProgram::Section &section : llvm::concat<TileProgram::Section>(
           MutableArrayRef(steps.program.outside), steps.program.loops)) {
    for (Step &step : section.steps) {
      step.isIndex = step.getAs<Elementwise>();
      if (!step.isIndex && !step.getAs<TileProgram::Load>())
        llvm::append_range(pending,
                           ArrayRef(step.inputs)
                               .take_front(step.getAs<TileProgram::Store>()
                                               ? 1
                                               : step.inputs.size()));
      // A matrix unit does about 16 products in the time of one other op.
      double elements = real(ShapedType::getNumElements(step.shape));
      if (const auto *dot = step.getAs<TileDot>())
        elements *= real(dot->k) / 16;
      steps.weights[steps.places[step.id]] +=
          elements * (steps.transfers.contains(step.id)
                          ? step.elementBits / 2.0
                          : (step.isIndex ? 0.5 : 1));
    }
  }
  while (!pending.empty())
    if (Step &step = getStep(pending.pop_back_val());
        std::exchange(step.isIndex, false))
      llvm::append_range(pending, step.inputs);
}

void StepReader::read() {
  for (BlockArgument argument : kernel.body->getRegion(0).getArguments())
    steps.program.arrayNames.push_back(getArgumentName(argument));
  steps.weights.resize(kernel.places.size());
  add(Kind::Given, {});
  readRegion(kernel.body->getRegion(0));
  traceDots();
  markIndices();
}

KernelSteps::KernelSteps(const KernelCode &kernel) {
  StepReader(kernel, *this).read();
}
