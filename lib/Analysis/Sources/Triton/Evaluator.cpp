//===- Evaluator.cpp - Running a kernel's index code ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Evaluator.h"

#include "Sources/Triton/ScalarOps.h"
#include "Sources/Triton/Semantics.h"
#include "mlir/IR/Diagnostics.h"
#include "perf/Analysis/Naming.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = Node::Kind;

FailureOr<LaunchValues> LaunchValues::get(Operation *function,
                                          const AnalysisOptions &options,
                                          const Premises &premises) {
  if (options.grid.size() > numGridAxes ||
      llvm::any_of(options.grid,
                   [](int64_t n) { return n < 0 || n > UINT32_MAX; }))
    return emitError(function->getLoc(),
                     "a grid has one to three sizes, each from 0 to 2^32 - 1");
  if (options.assumedLength < 0 || options.assumedLength > INT32_MAX)
    return emitError(function->getLoc(),
                     "an assumed length is from 1 to 2^31 - 1");
  LaunchValues launch;
  llvm::copy(options.grid, launch.grid.begin());
  auto arguments = function->getRegion(0).getArguments();
  auto getName = [](BlockArgument argument) {
    return "arg" + std::to_string(argument.getArgNumber());
  };
  for (BlockArgument argument : arguments) {
    std::optional<int64_t> &value = launch.arguments.emplace_back().value;
    if (holdsPointers(argument.getType())) {
      value = int64_t(argument.getArgNumber() + 1) << arrayBits;
    } else if (auto real = premises.reals.find(getName(argument));
               real != premises.reals.end()) {
      value = llvm::bit_cast<int64_t>(argument.getType().isF64()
                                          ? real->second
                                          : double(float(real->second)));
    } else if (auto integer = premises.parameters.find(getName(argument));
               integer != premises.parameters.end() &&
               integer->second.getConstant()) {
      value = applyNode({Kind::Wrap, uint8_t(getNodeBits(argument.getType()))},
                        integer->second.getConstant().value_or(0), 0, 0);
    }
  }
  for (const auto &[name, data] : options.knownArrays) {
    const BlockArgument *found =
        llvm::find_if(arguments, [&](BlockArgument argument) {
          return holdsPointers(argument.getType()) &&
                 (StringRef(name).equals_insensitive(getName(argument)) ||
                  name == getArgumentName(argument));
        });
    if (found == arguments.end())
      return emitError(function->getLoc(), "there are values for '")
             << name << "', which is no pointer argument of the kernel";
    launch.arguments[found->getArgNumber()].data = data.get();
  }
  return launch;
}

Evaluator::Evaluator(const KernelCode &kernel, const LaunchValues &launch,
                     std::optional<int64_t> assumedLength)
    : kernel(kernel), code(kernel.code), launch(launch),
      assumedLength(assumedLength), slots(code.size()), gaps(code.size()),
      loops(code.recurrences.size()) {
  movedAt.fill(time);
  findGaps();
}

const KnownArray *Evaluator::getData(const Node &load) const {
  std::optional<unsigned> argument = kernel.loads[load.number].argument;
  return argument ? launch.arguments[*argument].data : nullptr;
}

void Evaluator::findGaps() {
  // Only a carried value has an operand that comes after it.
  for (bool mayGrow = true; std::exchange(mayGrow, false);) {
    for (NodeId id = 0; id < code.size(); ++id) {
      const Node &node = code[id];
      uint8_t found = gaps[node.operands[0]] | gaps[node.operands[1]] |
                      gaps[node.operands[2]];
      if (node.kind == Kind::Unknown ||
          (node.kind == Kind::Load && !getData(node)))
        found |= MissingData | Unassumed;
      else if (node.kind == Kind::Argument &&
               !launch.arguments[node.number].value)
        found |= MissingArgument | Unassumed;
      else if (node.kind == Kind::Assume)
        found &= ~Unassumed;
      mayGrow |= std::exchange(gaps[id], found) != found && !loops.empty();
    }
  }
}

Operation *Evaluator::findMissingSource(NodeId root) const {
  Operation *source = nullptr;
  code.walk(root, [&](NodeId id) {
    const Node &node = code[id];
    if (!source && node.kind == Kind::Unknown)
      source = kernel.unknowns[node.number];
    if (!source && node.kind == Kind::Load && !getData(node))
      source = kernel.loads[node.number].op;
    return !source && needsData(id);
  });
  return source;
}

int64_t Evaluator::getTrips(NodeId count) {
  if (!isUnknown(count))
    return (*this)(count);
  // However the assumed values fall, the loop is there to be run.
  return assumedLength
             ? std::clamp<int64_t>(
                   (*this)(count), 1,
                   std::max<int64_t>(*assumedLength, defaultAssumedLength) << 4)
             : 0;
}

int64_t Evaluator::load(const Node &node) {
  auto [address, mask, other] = node.operands;
  if (!isUnknown(mask) && !(*this)(mask))
    return (*this)(other);
  const DataLoad &source = kernel.loads[node.number];
  uint64_t index =
      ((*this)(address)&llvm::maskTrailingOnes<uint64_t>(arrayBits)) /
      source.elementBytes;
  const KnownArray *data = getData(node);
  if (data && index < data->values.size())
    return applyNode({Kind::Wrap, node.bits}, data->values[index], 0, 0);
  if (data) {
    strayLoad = isUnknown(address) || isUnknown(mask) ? strayLoad : source.op;
    return 0;
  }
  uint64_t length = assumedLength.value_or(defaultAssumedLength);
  if (source.role == DataLoad::Role::Length)
    return length;
  return source.role == DataLoad::Role::Offset ? index * length : index;
}

/// All the values of a loop move on together, from the trip that they are at.
int64_t Evaluator::carry(NodeId id) {
  const IndexCode::Recurrence &loop = code.recurrences[code[id].number];
  LoopState &state = loops[code[id].number];
  int64_t wanted = point[loop.variable];
  if (state.time < movedAt[loop.variable] || state.trip > wanted) {
    state = {0, time, llvm::map_to_vector(loop.carried, [&](NodeId carried) {
               return (*this)(code[carried].operands[0]);
             })};
  }
  if (state.trip < wanted) {
    for (SmallVector<int64_t> next; state.trip < wanted && --fuel > 0;
         ++state.trip) {
      set(loop.variable, state.trip);
      next.clear();
      for (NodeId carried : loop.carried)
        next.push_back((*this)(code[carried].operands[1]));
      state.values = next;
    }
    set(loop.variable, wanted);
  }
  return state.values[llvm::find(loop.carried, id) - loop.carried.begin()];
}

int64_t Evaluator::findFirstFalse(const Node &node) {
  // A loop that waits, or that goes on until it converges, is taken to run
  // once.
  NodeId condition = node.operands[0];
  if (isUnknown(condition) && code[condition].kind != Kind::IsNotNegative)
    return 1;
  unsigned variable = node.number;
  auto evaluateAt = [&](NodeId id, int64_t trip) {
    set(variable, trip);
    return (*this)(id);
  };
  int64_t saved = point[variable], trip = 0;
  NodeId slack = code[condition].operands[0];
  if (code[condition].kind == Kind::IsNotNegative &&
      code.isLinear(slack, variable)) {
    int64_t first = evaluateAt(slack, 0), fall = 0;
    if (first >= 0 && !llvm::SubOverflow(first, evaluateAt(slack, 1), fall) &&
        fall > 0)
      trip = first / fall;
  }
  int64_t limit = isUnknown(condition)
                      ? std::max(trip + 1, defaultAssumedLength)
                      : INT64_MAX;
  while (trip < limit && --fuel > 0 && evaluateAt(condition, trip))
    ++trip;
  set(variable, saved);
  return trip;
}

int64_t Evaluator::compute(NodeId id) {
  const Node &node = code[id];
  auto [lhs, rhs, third] = node.operands;
  switch (node.kind) {
  case Kind::Constant:
    return node.number;
  case Kind::Argument:
    return launch.arguments[node.number].value.value_or(
        assumedLength.value_or(0));
  case Kind::GridSize:
    return launch.grid[node.number];
  case Kind::Variable:
    return point[node.number];
  case Kind::Unknown: {
    // Values that differ from point to point, and are about the assumed length.
    uint64_t mixed = 0;
    for (unsigned variable = 0; variable < kernel.numVariables; ++variable)
      if (node.variables & getBit(variable))
        mixed = (mixed + point[variable] + 1) * 0x9E3779B97F4A7C15;
    return (mixed >> 32) % (2 * assumedLength.value_or(defaultAssumedLength));
  }
  case Kind::Select:
    return (*this)((*this)(lhs) ? rhs : third);
  case Kind::Load:
    return load(node);
  case Kind::Assume:
    return isUnknown(lhs) ? node.number >> int(assumedLength.has_value()) & 1
                          : (*this)(lhs);
  case Kind::Carried:
    return carry(id);
  case Kind::FirstFalse:
    return findFirstFalse(node);
  case Kind::At: {
    int64_t saved = point[node.number];
    set(node.number, getTrips(rhs));
    int64_t value = (*this)(lhs);
    set(node.number, saved);
    return value;
  }
  default: {
    int64_t left = (*this)(lhs);
    return applyNode(node, left, (*this)(rhs), 0);
  }
  }
}

int64_t Evaluator::update(NodeId id) {
  --fuel;
  int64_t value = compute(id);
  slots[id] = {value, time};
  return value;
}
