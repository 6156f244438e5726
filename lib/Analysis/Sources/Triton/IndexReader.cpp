//===- IndexReader.cpp - From SSA values to index code --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/IndexReader.h"

#include "Core/Edges.h"
#include "Core/Names.h"
#include "Sources/Triton/ScalarOps.h"
#include "Sources/Triton/Semantics.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = Node::Kind;
using Point = IndexReader::Point;

/// Past these a value is taken as unknown, which bounds the stack and the time.
static constexpr unsigned maxDepth = 256;
static constexpr size_t maxNodes = 1 << 15;
/// A reduction or scan of known data is written out up to this length.
static constexpr int64_t longestCombiner = 512;

bool IndexReader::isLoop(Operation *op) {
  return hasName(op, "scf.for scf.while");
}

unsigned IndexReader::getVariable(Operation *op) {
  unsigned variable = numGridAxes;
  while ((op = op->getParentOp()))
    variable += isLoop(op);
  return variable;
}

Point IndexReader::getLanes(Type tile) {
  Point point;
  for (auto [axis, size] : llvm::enumerate(getTileShape(tile)))
    point.push_back(size == 1 ? 0 : code.getVariable(firstLane + axis));
  return point;
}

NodeId IndexReader::getUnknown(Value value, const Point &point) {
  Operation *op = value.getDefiningOp();
  Operation *owner = op ? op : value.getParentBlock()->getParentOp();
  Variables variables = getBit(getVariable(owner) + (!op && isLoop(owner))) - 1;
  for (NodeId coordinate : point)
    variables |= code[coordinate].variables;
  unknowns.push_back(owner);
  return code.getLeaf(Kind::Unknown, unknowns.size() - 1, variables);
}

NodeId IndexReader::read(Value value, const Point &given) {
  // A scalar may stand beside tiles, as the condition of a select does.
  size_t rank = getTileShape(value.getType()).size();
  Point point = given;
  point.resize(rank);
  std::pair key(value.getAsOpaquePointer(), point);
  if (auto found = values.find(key); found != values.end())
    return found->second;
  if (depth >= maxDepth || code.size() >= maxNodes)
    return values[key] = getUnknown(value, point);
  llvm::SaveAndRestore deeper(depth, depth + 1);
  auto result = dyn_cast<OpResult>(value);
  NodeId node = result ? readResult(result, point)
                       : readArgument(cast<BlockArgument>(value), point);
  return values[key] = node;
}

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

/// A rough measure of the work in `block`.
static int64_t weigh(Block &block) {
  int64_t weight = 0;
  block.walk([&](Operation *op) {
    std::optional<MemoryOp> memory = matchMemoryOp(op);
    if (memory ||
        (op->getNumResults() > 0 && !holdsIntegers(op->getResult(0).getType())))
      weight += getTileSize(memory ? memory->tile : op->getResult(0).getType());
  });
  return weight;
}

NodeId IndexReader::readCondition(Operation *branch) {
  std::array<int64_t, 2> weights = {};
  for (auto [weight, region] : llvm::zip(weights, branch->getRegions()))
    for (Block &block : region)
      weight += weigh(block);
  for (auto [weight, successor] : llvm::zip(weights, branch->getSuccessors()))
    for (Block *block : llvm::depth_first(successor))
      weight += weigh(*block);
  bool isDearer = weights[0] > weights[1];
  return code.assume(read(branch->getOperand(0)), !isDearer, isDearer);
}

NodeId IndexReader::readEdge(Block *block, unsigned index) {
  Operation *branch = &block->back();
  if (!hasName(branch, "cf.cond_br"))
    return code.getConstant(index == 0);
  return index == 0 ? readCondition(branch)
                    : code.negate(readCondition(branch));
}

NodeId IndexReader::readReach(Block *block) {
  if (block->isEntryBlock())
    return code.getConstant(1);
  // Triton's loops are all structured, so a way back adds nothing.
  if (auto [entry, isNew] = reaches.try_emplace(block, 0); !isNew)
    return entry->second;
  NodeId reach = 0;
  for (BlockOperand &edge : block->getUses()) {
    Block *from = edge.getOwner()->getBlock();
    NodeId taken =
        code.get(Kind::And,
                 {readReach(from), readEdge(from, edge.getOperandNumber())}, 1);
    reach = code.get(Kind::Or, {reach, taken}, 1);
  }
  return reaches[block] = reach;
}

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

/// The first value of one that a loop carries, and the next.
static std::pair<Value, Value> getEnds(BlockArgument carried) {
  Operation *loop = carried.getOwner()->getParentOp();
  Operation &yield = loop->getRegions().back().front().back();
  size_t fromEnd =
      carried.getOwner()->getNumArguments() - carried.getArgNumber();
  return {loop->getOperand(loop->getNumOperands() - fromEnd),
          yield.getOperand(yield.getNumOperands() - fromEnd)};
}

/// What the test of an `scf.while` passes on, to its body and its results.
static Value getPassed(Operation *loop, unsigned position) {
  return loop->getRegion(0).front().back().getOperand(position + 1);
}

static Value getYielded(Operation *op, unsigned region, unsigned position) {
  return op->getRegion(region).front().back().getOperand(position);
}

unsigned IndexReader::getRecurrence(Operation *loop) {
  auto [entry, isNew] = recurrences.try_emplace(loop, code.recurrences.size());
  if (isNew)
    code.recurrences.push_back({getVariable(loop)});
  return entry->second;
}

NodeId IndexReader::readTrips(Operation *loop) {
  if (hasName(loop, "scf.while"))
    return code.get(Kind::FirstFalse, read(getYielded(loop, 0, 0)), 64,
                    getVariable(loop));
  NodeId step = read(loop->getOperand(2));
  NodeId length =
      code.subtract(read(loop->getOperand(1)), read(loop->getOperand(0)));
  NodeId trips =
      code.get(Kind::Divide,
               {code.add(length, code.add(step, code.getConstant(-1))), step});
  return code.get(Kind::Max, {trips, 0});
}

/// `to - from`, if `to` is made by adding to `from`.
std::optional<NodeId> IndexReader::readIncrement(BlockArgument from, Value to,
                                                 const Point &point) {
  if (to == from)
    return 0;
  Operation *loop = from.getOwner()->getParentOp(), *op = to.getDefiningOp();
  if (!op && to.getParentRegion()->getParentOp() == loop &&
      to.getParentRegion()->getRegionNumber() == 1)
    return readIncrement(
        from, getPassed(loop, cast<BlockArgument>(to).getArgNumber()), point);
  if (!op || !loop->isProperAncestor(op) || depth >= maxDepth ||
      code.size() >= maxNodes || ++incrementsRead > maxNodes)
    return std::nullopt;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  unsigned position = cast<OpResult>(to).getResultNumber();

  if (hasName(op, "arith.addi arith.subi tt.addptr") &&
      op->getNumOperands() == 2) {
    int64_t scale =
        hasName(op, "arith.subi") ? -1 : getPointeeBytes(to.getType());
    for (unsigned side = 0; side < (hasName(op, "arith.addi") ? 2 : 1); ++side)
      if (std::optional<NodeId> earlier =
              readIncrement(from, op->getOperand(side), point))
        return code.add(*earlier,
                        code.multiply(read(op->getOperand(1 - side), point),
                                      code.getConstant(scale)));
  } else if (hasName(op, "scf.if")) {
    std::optional<NodeId> lhs = readIncrement(from, getYielded(op, 0, position),
                                              point),
                          rhs = readIncrement(from, getYielded(op, 1, position),
                                              point);
    if (lhs && rhs)
      return code.get(Kind::Select, {readCondition(op), *lhs, *rhs});
  } else if (hasName(op, "scf.for")) {
    BlockArgument inner = op->getRegion(0).getArgument(position + 1);
    auto [first, next] = getEnds(inner);
    std::optional<NodeId> earlier = readIncrement(from, first, point);
    std::optional<NodeId> step =
        earlier ? readIncrement(inner, next, point) : std::nullopt;
    if (earlier && step && !(code[*step].variables & getBit(getVariable(op))))
      return code.add(*earlier, code.multiply(*step, readTrips(op)));
  }
  return std::nullopt;
}

NodeId IndexReader::readCarried(BlockArgument argument, const Point &point) {
  Operation *loop = argument.getOwner()->getParentOp();
  auto [first, next] = getEnds(argument);
  std::pair key(argument.getAsOpaquePointer(), point);
  auto hasLanes = [&](NodeId node) { return code[node].level > firstLane; };
  // A value that its own increment needs can only be followed trip by trip.
  auto startFollowing = [&] {
    return values[key] =
               point.empty()
                   ? code.startCarried(getRecurrence(loop), read(first),
                                       getNodeBits(argument.getType()))
                   : getUnknown(argument, point);
  };
  if (llvm::is_contained(open, std::pair<Value, Point>(argument, point)))
    return startFollowing();

  open.emplace_back(argument, point);
  std::optional<NodeId> step = readIncrement(argument, next, point);
  open.pop_back();
  if (step && !values.contains(key)) {
    unsigned variable = getVariable(loop);
    if (!(code[*step].variables & getBit(variable)))
      return code.add(read(first, point),
                      code.multiply(*step, code.getVariable(variable)));
    if (!hasLanes(*step)) {
      NodeId sum = code.startCarried(getRecurrence(loop), 0, 64);
      code.setNext(sum, code.add(sum, *step));
      return code.add(read(first, point), sum);
    }
  }
  NodeId carried = values.contains(key) ? values[key] : startFollowing();
  if (code[carried].kind == Kind::Carried)
    code.setNext(carried, read(next));
  return carried;
}

NodeId IndexReader::readArgument(BlockArgument argument, const Point &point) {
  Block *block = argument.getOwner();
  Operation *owner = block->getParentOp();
  unsigned position = argument.getArgNumber();
  if (!block->isEntryBlock()) {
    // Reading a way back would not end, so the value is unknown meanwhile.
    NodeId value = values[{argument.getAsOpaquePointer(), point}] =
        getUnknown(argument, point);
    for (auto [index, edge] : llvm::enumerate(block->getUses())) {
      Block *from = edge.getOwner()->getBlock();
      Value passed = getPassedValue(edge, argument);
      if (!passed)
        return getUnknown(argument, point);
      NodeId taken = code.get(
          Kind::And, {readReach(from), readEdge(from, edge.getOperandNumber())},
          1);
      value = index == 0
                  ? read(passed, point)
                  : code.get(Kind::Select, {taken, read(passed, point), value});
    }
    return value;
  }
  if (isFunction(owner) && point.empty()) {
    NodeId node = code.getLeaf(Kind::Argument, position);
    if (holdsPointers(argument.getType()))
      pointers.insert(node);
    return node;
  }
  if (!isLoop(owner))
    return getUnknown(argument, point);
  if (block->getParent()->getRegionNumber() == 1)
    return read(getPassed(owner, position), point);
  if (hasName(owner, "scf.for") && position == 0)
    return code.add(read(owner->getOperand(0)),
                    code.multiply(read(owner->getOperand(2)),
                                  code.getVariable(getVariable(owner))));
  return readCarried(argument, point);
}

//===----------------------------------------------------------------------===//
// Tiles
//===----------------------------------------------------------------------===//

std::optional<NodeId> IndexReader::readView(OpResult result,
                                            const Point &point) {
  Operation *op = result.getOwner();
  Value source = op->getOperand(0);
  ArrayRef<int64_t> shape = getTileShape(source.getType());
  auto axis = static_cast<size_t>(getEnum(op, "axis"));
  Point sourcePoint = point;
  if (hasName(op, "tt.expand_dims") && axis < sourcePoint.size()) {
    sourcePoint.erase(sourcePoint.begin() + axis);
  } else if (hasName(op, "tt.broadcast")) {
    for (auto [coordinate, size] : llvm::zip(sourcePoint, shape))
      coordinate = size == 1 ? 0 : coordinate;
  } else if (auto order = op->getAttrOfType<DenseI32ArrayAttr>("order");
             order && hasName(op, "tt.trans")) {
    for (auto [from, coordinate] : llvm::zip(order.asArrayRef(), point))
      if (static_cast<size_t>(from) < sourcePoint.size())
        sourcePoint[from] = coordinate;
  } else if (hasName(op, "tt.reshape")) {
    NodeId position = 0;
    for (auto [coordinate, size] :
         llvm::zip(point, getTileShape(result.getType())))
      position =
          code.add(code.multiply(position, code.getConstant(size)), coordinate);
    sourcePoint.resize(shape.size());
    for (auto [coordinate, size] :
         llvm::zip(llvm::reverse(sourcePoint), llvm::reverse(shape))) {
      coordinate =
          code.get(Kind::Remainder, {position, code.getConstant(size)});
      position = code.get(Kind::Divide, {position, code.getConstant(size)});
    }
  } else if (hasName(op, "tt.split")) {
    sourcePoint.push_back(code.getConstant(result.getResultNumber()));
  } else if (hasName(op, "tt.join") && !sourcePoint.empty()) {
    NodeId side = sourcePoint.pop_back_val();
    return code.get(Kind::Select,
                    {side, read(op->getOperands().back(), sourcePoint),
                     read(source, sourcePoint)});
  } else if (hasName(op, "tt.gather") && axis < sourcePoint.size()) {
    sourcePoint[axis] = read(op->getOperands().back(), point);
  } else if (!hasName(op, "tt.splat tt.unsplat ttg.convert_layout")) {
    return std::nullopt;
  }
  return read(source, sourcePoint);
}

std::optional<unsigned> IndexReader::findArray(NodeId address) const {
  SmallVector<unsigned, 1> arguments;
  code.walk(address, [&](NodeId id) {
    if (pointers.contains(id))
      arguments.push_back(code[id].number);
    return code[id].kind != Kind::Load;
  });
  return arguments.size() == 1 ? std::optional(arguments.front())
                               : std::nullopt;
}

std::optional<NodeId> IndexReader::readLoad(Operation *op, const Point &point) {
  auto isVolatile = op->getAttrOfType<BoolAttr>("isVolatile");
  Type type = op->getResult(0).getType();
  if (!holdsIntegers(type) || (isVolatile && isVolatile.getValue()))
    return std::nullopt;
  auto readOperand = [&](unsigned i, int64_t fallback) {
    return i < op->getNumOperands() ? read(op->getOperand(i), point)
                                    : code.getConstant(fallback);
  };
  std::array operands = {readOperand(0, 0), readOperand(1, 1),
                         readOperand(2, 0)};
  const auto *known = llvm::find_if(
      ArrayRef(loads), [&](const DataLoad &load) { return load.op == op; });
  size_t position = known - loads.data();
  if (position == loads.size())
    loads.push_back({op, findArray(operands[0]), getElementBytes(type)});
  return code.get(Kind::Load, operands, getNodeBits(type), position);
}

std::optional<NodeId> IndexReader::readCombiner(Operation *op,
                                                const Point &point) {
  auto axis = static_cast<size_t>(getEnum(op, "axis"));
  ArrayRef<int64_t> shape = getTileShape(op->getOperand(0).getType());
  bool isScan = hasName(op, "tt.scan");
  if (op->getNumOperands() != 1 || op->getNumRegions() != 1 ||
      axis >= shape.size() || point.size() + !isScan != shape.size() ||
      shape[axis] > longestCombiner ||
      !holdsIntegers(op->getOperand(0).getType()) || getEnum(op, "reverse") ||
      !op->getRegion(0).hasOneBlock())
    return std::nullopt;
  // The combiner must be one op on its two arguments.
  Block &body = op->getRegion(0).front();
  if (!llvm::hasNItems(body, 2) || body.front().getNumResults() != 1 ||
      body.front().getNumOperands() != 2 ||
      !llvm::equal(body.front().getOperands(), body.getArguments()))
    return std::nullopt;

  Point operandPoint = point;
  if (!isScan)
    operandPoint.insert(operandPoint.begin() + axis, 0);
  std::optional<NodeId> sum;
  NodeId chosen = 0;
  for (int64_t i = 0; i < shape[axis]; ++i) {
    operandPoint[axis] = code.getConstant(i);
    std::array operands = {sum.value_or(0),
                           read(op->getOperand(0), operandPoint)};
    sum = i == 0 ? operands[1]
                 : applyScalarOp(code, &body.front(),
                                 [&](unsigned side) { return operands[side]; });
    if (!sum || code.size() >= maxNodes)
      return std::nullopt;
    chosen = isScan ? code.get(Kind::Select,
                               {code.isLess(point[axis], operandPoint[axis]),
                                chosen, *sum})
                    : *sum;
  }
  return chosen;
}

NodeId IndexReader::readResult(OpResult result, const Point &point) {
  Operation *op = result.getOwner();
  unsigned position = result.getResultNumber();
  std::optional<NodeId> node;
  if (hasName(op, "tt.get_program_id tt.get_num_programs")) {
    unsigned axis =
        std::clamp<int64_t>(getEnum(op, "axis"), 0, numGridAxes - 1);
    return hasName(op, "tt.get_program_id")
               ? code.getVariable(getGridVariable(axis))
               : code.getLeaf(Kind::GridSize, axis);
  }
  if (hasName(op, "tt.make_range") && point.size() == 1)
    return code.add(point.front(), code.getConstant(getEnum(op, "start")));
  if (hasName(op, "ub.poison"))
    return 0;
  if (hasName(op, "scf.if"))
    return code.get(Kind::Select, {readCondition(op),
                                   read(getYielded(op, 0, position), point),
                                   read(getYielded(op, 1, position), point)});
  if (isLoop(op)) {
    Value last = hasName(op, "scf.for")
                     ? op->getRegion(0).getArgument(position + 1)
                     : getPassed(op, position);
    // Term by term, the lanes of a tile stay apart from the trips.
    SmallVector<NodeId> terms;
    code.splitSum(read(last, point), code.getConstant(1), terms);
    NodeId sum = 0;
    for (NodeId term : terms)
      sum = code.add(
          sum, code.get(Kind::At, {term, readTrips(op)}, 64, getVariable(op)));
    return sum;
  }

  if (op->getNumOperands() > 0) {
    if (hasName(op, "tt.load"))
      node = readLoad(op, point);
    else if (hasName(op, "tt.reduce tt.scan"))
      node = readCombiner(op, point);
    else
      node = readView(result, point);
  }
  if (!node && !matchMemoryOp(op))
    node = applyScalarOp(
        code, op, [&](unsigned i) { return read(op->getOperand(i), point); });
  return node ? *node : getUnknown(result, point);
}
