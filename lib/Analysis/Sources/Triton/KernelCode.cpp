//===- KernelCode.cpp - A kernel, ready for any launch --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/KernelCode.h"

#include "Core/Edges.h"
#include "Core/Names.h"
#include "Sources/Triton/Semantics.h"
#include "mlir/Analysis/TopologicalSortUtils.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/OpDefinition.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = Node::Kind;

/// With the grid's, the variables of loops and lanes must fit in a `Variables`.
static constexpr unsigned maxLoopDepth = 32;
static constexpr unsigned maxInlinedCalls = 1024;

SmallVector<Block *> perf::getOrderedBlocks(Region &region) {
  return getBlocksSortedByDominance(region).takeVector();
}

void KernelCode::inlineCalls() {
  SmallVector<Operation *> calls;
  auto findCalls = [&](Operation *root) {
    root->walk([&](Operation *op) {
      if (hasName(op, "tt.call"))
        calls.push_back(op);
    });
  };
  findCalls(function);
  if (calls.empty())
    return;
  auto clone = [&](Operation &op, IRMapping &mapping) {
    Operation *current = op.clone(mapping);
    op.walk(
        [&](Operation *inner) { originals[mapping.lookup(inner)] = inner; });
    findCalls(current);
    return current;
  };
  calls.clear();
  IRMapping whole;
  copy = body = clone(*function, whole);

  SymbolIndex symbols;
  for (unsigned i = 0; i < calls.size() && i < maxInlinedCalls; ++i) {
    Operation *call = calls[i];
    SymbolRefAttr name = getCalleeName(call);
    Operation *callee = name ? symbols.lookUp(function, name) : nullptr;
    if (!callee || !isFunction(callee) || !callee->getRegion(0).hasOneBlock())
      continue;
    Block &block = callee->getRegion(0).front();
    if (block.empty() ||
        !llvm::equal(block.getArgumentTypes(), call->getOperandTypes()) ||
        !llvm::equal(block.back().getOperandTypes(), call->getResultTypes()))
      continue;
    IRMapping mapping;
    mapping.map(block.getArguments(), call->getOperands());
    for (Operation &op : llvm::drop_end(block))
      call->getBlock()->getOperations().insert(call->getIterator(),
                                               clone(op, mapping));
    for (auto [result, value] :
         llvm::zip(call->getResults(), block.back().getOperands()))
      result.replaceAllUsesWith(mapping.lookupOrDefault(value));
    call->erase();
  }
}

namespace {
class KernelReader {
public:
  KernelReader(const Registry &registry, KernelCode &kernel)
      : registry(registry), kernel(kernel), code(kernel.code),
        indices(code, kernel.firstLane, kernel.loads, kernel.unknowns) {}

  void read();

private:
  unsigned addPlace(unsigned parent, Operation *op, NodeId count,
                    std::optional<unsigned> variable = std::nullopt);
  void readRegion(Region &region, unsigned place);
  void readOp(Operation *op, unsigned place);
  void readTransfer(Operation *op, const MemoryOp &memory, unsigned place);
  Space makeSpace(unsigned place, Transfer *transfer);
  void assignRoles();

  const Registry &registry;
  KernelCode &kernel;
  IndexCode &code;
  IndexReader indices;
};
} // namespace

unsigned KernelReader::addPlace(unsigned parent, Operation *op, NodeId count,
                                std::optional<unsigned> variable) {
  if (!variable && count == code.getConstant(1))
    return parent;
  kernel.places.push_back({parent, op, variable, count});
  return kernel.places[parent].children.emplace_back(kernel.places.size() - 1);
}

void KernelReader::readRegion(Region &region, unsigned place) {
  for (Block *block : getOrderedBlocks(region)) {
    Operation *branch = block->hasNoPredecessors()
                            ? region.getParentOp()
                            : block->use_begin()->getOwner();
    unsigned added = kernel.placeOfBlock[block] =
        addPlace(place, branch, indices.readReach(block));
    for (Operation &op : *block)
      if (op.getNextNode() || !op.mightHaveTrait<OpTrait::IsTerminator>())
        readOp(&op, added);
  }
}

void KernelReader::readOp(Operation *op, unsigned place) {
  if (IndexReader::isLoop(op)) {
    unsigned loop = addPlace(place, op, indices.readTrips(op),
                             IndexReader::getVariable(op));
    for (Region &region : op->getRegions())
      readRegion(region, loop);
    return;
  }
  if (hasName(op, "scf.if")) {
    NodeId condition = indices.readCondition(op);
    readRegion(op->getRegion(0), addPlace(place, op, condition));
    if (!op->getRegion(1).empty())
      readRegion(op->getRegion(1), addPlace(place, op, code.negate(condition)));
    return;
  }
  if (std::optional<BasicWork<int64_t>> flops = getTileFlops(registry, op))
    kernel.places[place].flops += *flops;
  else
    kernel.unmodeled.push_back(
        {{op, hasName(op, "tt.call")
                  ? "the callee is recursive, or has no body of one block"
                  : "the op has no cost model"},
         place});
  if (std::optional<MemoryOp> memory = matchMemoryOp(op))
    readTransfer(op, *memory, place);
}

void KernelReader::readTransfer(Operation *op, const MemoryOp &memory,
                                unsigned place) {
  IndexReader::Point lanes = indices.getLanes(memory.tile);
  int64_t elementBytes = getElementBytes(memory.tile);
  NodeId address = 0, mask = code.getConstant(1);
  if (!memory.isDescriptor) {
    if (isa<TensorType>(memory.tile) !=
        isa<TensorType>(memory.address.getType()))
      return kernel.unmodeled.push_back(
          {{op,
            "it uses a block pointer; use the TTIR, where those are lowered"},
           place});
    address = indices.read(memory.address, lanes);
    mask = memory.mask ? indices.read(memory.mask, lanes) : mask;
  } else {
    std::optional<Descriptor> descriptor = matchDescriptor(memory.address);
    if (!descriptor || descriptor->sizes.size() != memory.indices.size() ||
        memory.indices.size() < lanes.size())
      return kernel.unmodeled.push_back(
          {{op, "its descriptor is not known"}, place});
    address = indices.read(descriptor->base);
    lanes.insert(lanes.begin(), memory.indices.size() - lanes.size(), 0);
    for (auto [start, lane, size, stride] : llvm::zip(
             memory.indices, lanes, descriptor->sizes, descriptor->strides)) {
      NodeId index = isa<TensorType>(start.getType())
                         ? indices.read(start, {lane})
                         : code.add(indices.read(start), lane);
      address = code.add(
          address,
          code.multiply(index, code.multiply(indices.read(stride),
                                             code.getConstant(elementBytes))));
      for (NodeId bound : {code.get(Kind::IsNotNegative, index, 1),
                           code.isLess(index, indices.read(size))})
        mask = code.get(Kind::And, {mask, bound}, 1);
    }
  }
  kernel.transfers.push_back(
      {op, place, llvm::to_vector<4>(getTileShape(memory.tile)), elementBytes,
       memory.reads, memory.writes, address,
       code.assume(mask, /*inCount=*/true, /*inPrediction=*/true),
       indices.findArray(address)});
}

/// The linear function of `variable` that `condition` keeps from being
/// negative.
static std::optional<NodeId> findSlack(const IndexCode &code, NodeId condition,
                                       unsigned variable) {
  const Node &node = code[condition],
             &test = node.kind == Kind::Assume ? code[node.operands[0]] : node;
  if (test.kind != Kind::IsNotNegative ||
      !code.isLinear(test.operands[0], variable))
    return std::nullopt;
  return test.operands[0];
}

/// Gives `level` those of `guards` that it is the last to decide.
static void addGuards(IndexCode &code, Cluster::Level &level,
                      ArrayRef<NodeId> guards) {
  for (NodeId guard : guards) {
    if (code[guard].level != level.variable + 1)
      continue;
    level.guards.push_back(guard);
    if (code[guard].variables != getBit(level.variable))
      continue;
    bool isElse = code[guard].kind == Kind::IsZero;
    if (std::optional<NodeId> slack = findSlack(
            code, isElse ? code[guard].operands[0] : guard, level.variable))
      level.slacks.push_back(
          isElse ? code.subtract(code.getConstant(-1), *slack) : *slack);
  }
}

Space KernelReader::makeSpace(unsigned place, Transfer *transfer) {
  SmallVector<Cluster::Level> levels;
  SmallVector<NodeId> guards, masks, terms;
  for (unsigned axis = 0; axis < numGridAxes; ++axis)
    levels.push_back(
        {getGridVariable(axis), code.getLeaf(Kind::GridSize, axis)});
  for (; place != 0; place = kernel.places[place].parent) {
    const Place &here = kernel.places[place];
    if (here.variable)
      levels.push_back({*here.variable, here.count});
    else
      code.splitConjunction(here.count, guards);
  }
  if (transfer) {
    for (auto [axis, size] : llvm::enumerate(transfer->shape))
      if (size > 1)
        levels.push_back(
            {kernel.firstLane + unsigned(axis), code.getConstant(size)});
    code.splitConjunction(transfer->mask, masks);
    code.splitSum(transfer->address, code.getConstant(1), terms);
  }
  llvm::sort(levels, [](const auto &lhs, const auto &rhs) {
    return lhs.variable < rhs.variable;
  });

  // Whatever occurs together is in one cluster.
  SmallVector<Variables> sets;
  auto join = [&](Variables joined) {
    llvm::erase_if(sets, [&, first = joined](Variables set) {
      return (set & first) && (joined |= set);
    });
    if (joined)
      sets.push_back(joined);
  };
  for (const Cluster::Level &level : levels)
    join(getBit(level.variable) | code[level.extent].variables);
  for (NodeId node : llvm::concat<NodeId>(guards, masks, terms))
    join(code[node].variables);

  Space space;
  for (NodeId condition : llvm::concat<NodeId>(guards, masks))
    if (!code[condition].variables)
      space.conditions.push_back(condition);
  for (NodeId term : terms)
    if (!code[term].variables)
      transfer->base = code.add(transfer->base, term);
  for (Variables set : sets) {
    auto isOwn = [&](NodeId node) { return (code[node].variables & set) != 0; };
    Cluster cluster{.masks = llvm::filter_to_vector<2>(masks, isOwn)};
    for (NodeId term : llvm::make_filter_range(terms, isOwn))
      cluster.offset = code.add(cluster.offset, term);
    for (const Cluster::Level &level : levels)
      if (set & getBit(level.variable))
        addGuards(code, cluster.levels.emplace_back(level), guards);
    assert(!cluster.levels.empty() &&
           "a value needs only the variables around it");

    unsigned last = cluster.levels.back().variable;
    auto isBound = [&](NodeId condition) {
      return !(code[condition].variables & getBit(last)) ||
             findSlack(code, condition, last);
    };
    cluster.endsLinearly = code.isLinear(cluster.offset, last) &&
                           llvm::all_of(cluster.masks, isBound) &&
                           llvm::all_of(cluster.levels.back().guards, isBound);
    space.clusters.push_back(llvm::find(kernel.clusters, cluster) -
                             kernel.clusters.begin());
    if (space.clusters.back() == kernel.clusters.size())
      kernel.clusters.push_back(std::move(cluster));
  }
  return space;
}

void KernelReader::assignRoles() {
  for (const Place &place : kernel.places) {
    if (!place.variable)
      continue;
    SmallVector<DataLoad *> bounds;
    code.walk(place.count, [&](NodeId id) {
      if (code[id].kind == Kind::Load)
        bounds.push_back(&kernel.loads[code[id].number]);
      return code[id].kind != Kind::Load;
    });
    // A length that is the difference of two entries of one array.
    for (DataLoad *load : bounds) {
      bool hasTwin = llvm::any_of(bounds, [&](DataLoad *other) {
        return other != load && other->argument == load->argument;
      });
      load->role = std::max(load->role, hasTwin ? DataLoad::Role::Offset
                                                : DataLoad::Role::Length);
    }
  }
  // Values do not serve for an array that is read as another type.
  for (DataLoad &load : kernel.loads)
    if (load.argument &&
        getPointeeBytes(
            kernel.body->getRegion(0).getArgument(*load.argument).getType()) !=
            load.elementBytes)
      load.argument.reset();
  // What atomics change, such as a lock or a queue, does not keep its values.
  for (const Transfer &transfer : kernel.transfers)
    for (DataLoad &load : kernel.loads)
      if (transfer.reads && transfer.writes && load.argument == transfer.array)
        load.argument.reset();
}

void KernelReader::read() {
  kernel.places.push_back({.op = kernel.body, .count = code.getConstant(1)});
  readRegion(kernel.body->getRegion(0), 0);
  code.settleVariables();
  for (auto [index, place] : llvm::enumerate(kernel.places)) {
    place.executions = makeSpace(index, nullptr);
    for (unsigned outer = index; outer != 0;)
      kernel.places[outer = kernel.places[outer].parent].innerVariables |=
          code[place.count].variables;
  }
  for (Transfer &transfer : kernel.transfers)
    transfer.elements = makeSpace(transfer.place, &transfer);
  assignRoles();
}

FailureOr<std::unique_ptr<KernelCode>>
KernelCode::read(const Registry &registry, Operation *function) {
  if (!hasStaticTiles(function->getParentOp()))
    return emitError(function->getLoc(),
                     "Triton's tiles have static shapes of 1 to 2^24 elements");
  Operation *early = nullptr;
  function->getParentOp()->walk(
      [&](Block *block) { early = early ? early : findEarlyUse(*block); });
  if (early)
    return emitError(early->getLoc(),
                     "an operand is used before it is defined");

  auto kernel = std::make_unique<KernelCode>();
  kernel->function = kernel->body = function;
  kernel->inlineCalls();
  size_t rank = 0;
  kernel->firstLane = numGridAxes;
  kernel->body->walk([&](Operation *op) {
    if (IndexReader::isLoop(op))
      kernel->firstLane =
          std::max(kernel->firstLane, IndexReader::getVariable(op) + 1);
    if (std::optional<MemoryOp> memory = matchMemoryOp(op))
      rank = std::max(rank, getTileShape(memory->tile).size());
  });
  if (kernel->firstLane > numGridAxes + maxLoopDepth)
    return emitError(function->getLoc(), "a kernel's loops nest deeper than ")
           << maxLoopDepth << ", the limit of the analysis";
  kernel->numVariables = kernel->firstLane + rank;
  KernelReader(registry, *kernel).read();
  return kernel;
}

LogicalResult KernelCode::checkGrid(size_t numAxes) const {
  WalkResult result = body->walk([&](Operation *op) -> WalkResult {
    auto axis = static_cast<size_t>(getEnum(op, "axis"));
    if (axis < numAxes || !hasName(op, "tt.get_program_id tt.get_num_programs"))
      return WalkResult::advance();
    return emitError(op->getLoc(), "the kernel reads axis ")
           << axis
           << " of its grid, which has no size for it; give one, if only 1";
  });
  return failure(result.wasInterrupted());
}
