//===- Demands.cpp - What each section asks of a unit ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/Lowering.h"

#include "Tiles/Triton/InstructionCounts.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using Kind = TileProgram::Operation;
using Move = LoweredStep::Move;
using Load = TileProgram::Load;
using Store = TileProgram::Store;

static constexpr double mostUnrolledTrips = 4;

namespace {
/// One execution of a step. Its `exposedLoads` and `chainCycles` are the time
/// from its inputs to its result.
struct StepDemand : Demand {
  /// Whether no later load is issued before it.
  bool isFence = false;
};

/// The loads of one thread in one trip of a section.
struct LoadSummary {
  /// Whether any goes to shared memory.
  bool areStaged = false;
  double numElements = 0;
  /// The instructions that no pipeline issues ahead, and those of them that
  /// feed a dot.
  double numExposed = 0, numExposedOperands = 0;
};

class DemandCounter {
public:
  DemandCounter(const Lowering &lowering, const KernelProfile &profile);

  /// One trip of a loop, or all that is outside loops.
  Demand countSection(unsigned index) const;

private:
  void addInstructions(double count, StepDemand &demand) const {
    demand.vectorOps += count * numThreads * constants.opsPerInstruction;
  }
  void addAccesses(const LoweredStep &step, StepDemand &demand) const {
    double bytes = step.perThread * step.origin->elementBits / 8;
    demand.vectorOps += std::max(bytes / step.widthBytes, 1.0) * numThreads *
                        constants.opsPerAccess;
  }
  double getKeptShare(double bytes) const {
    double pressure = bytes / (l1Bytes * constants.l1UsableShare + 1);
    return 1 / (1 + pressure * pressure * pressure);
  }
  bool isSerialized(const LoweredStep &dot) const;
  void addShuffles(double count, StepDemand &demand) const;
  void addExchange(double bytes, StepDemand &demand) const;
  AccessCost getCost(const LoweredStep &step, TileAccess tile,
                     ArrayRef<TileProgram::Axis> axes) const;
  void add(const LoweredStep &step, const Load &load, StepDemand &demand) const;
  void add(const LoweredStep &step, const Store &store,
           StepDemand &demand) const;
  void add(const LoweredStep &step, const TileDot &dot,
           StepDemand &demand) const;
  void add(const LoweredStep &step, const TileProgram::Elementwise &each,
           StepDemand &demand) const;
  void add(const LoweredStep &step, const TileProgram::Reduction &reduction,
           StepDemand &demand) const;
  void addMoves(const LoweredStep &step, StepDemand &demand) const;
  const LoweredStep *findMoveAfterLoop(const LoweredStep &step) const;
  LoadSummary summarizeLoads(unsigned index, double trips) const;
  StepDemand sumSteps(unsigned index, double trips) const;
  double getExposedShare(unsigned index, const LoadSummary &loads) const;
  void addCodePressure(const Lowering::Section &section, Demand &total) const;

  const Lowering &lowering;
  ArrayRef<LoweredStep> steps;
  const TritonConstants &constants;
  double numThreads, numResident = 1, registers, l1Bytes;
  /// By array, the share of loads that the L1 serves.
  llvm::SmallDenseMap<unsigned, double, 8> hitShares;
};
} // namespace

DemandCounter::DemandCounter(const Lowering &lowering,
                             const KernelProfile &profile)
    : lowering(lowering), steps(lowering.steps),
      constants(lowering.target.calibration.triton),
      numThreads(lowering.numThreads),
      registers(real(profile.resources.registers)),
      l1Bytes(getL1Bytes(profile.resources, lowering.target)) {
  struct Array {
    double requested = 0, perProgram = 0, all = 0;
  };
  llvm::SmallDenseMap<unsigned, Array, 8> arrays;
  const double busyShare = lowering.program.busyShare;
  for (const LoweredStep &step : steps) {
    const auto *load = step.getAs<Load>();
    if (load && load->bytesPerProgram > 0 && step.numBuffers == 0 &&
        !step.usesCopyEngine) {
      Array &array = arrays[load->array];
      array = {array.requested + load->tile.numRows *
                                     real(load->tile.rowBytes) *
                                     load->tile.activeShare *
                                     step.origin->executions / busyShare,
               load->bytesPerProgram / busyShare, load->distinctBytes};
    }
  }
  // The L1 keeps what one program reads again, and small arrays that all read.
  const Target &target = lowering.target;
  double perUnit =
      std::max(real(profile.numPrograms) / real(target.numUnits), 1.0);
  numResident = std::min(perUnit, real(profile.resources.blocksPerUnit));
  double footprint = 0;
  for (const Array &array : llvm::make_second_range(arrays))
    footprint += std::min(array.perProgram * numResident, array.all);

  for (auto [number, array] : arrays) {
    double within = std::max(1 - array.perProgram / array.requested, 0.0) *
                    getKeptShare(footprint);
    double across = std::max(1 - array.all / (array.requested * perUnit), 0.0) *
                    getKeptShare(footprint + array.all);
    hitShares[number] = std::max(within, across);
  }
}

void DemandCounter::addShuffles(double count, StepDemand &demand) const {
  addInstructions(count, demand);
  demand.sharedBytes +=
      count * numThreads * registerBytes * constants.exchangeTrafficFactor;
}

void DemandCounter::addExchange(double bytes, StepDemand &demand) const {
  addInstructions(bytes / numThreads / registerBytes, demand);
  demand.sharedBytes += bytes * constants.exchangeTrafficFactor;
  demand.barriers += barriersPerConversion;
  demand.chainCycles += constants.exchangeLatencyCycles;
  demand.isFence = true;
}

/// What one instruction of one warp touches.
static TileAccess getWarpAccess(const LoweredStep &step, const TileAccess &tile,
                                ArrayRef<TileProgram::Axis> axes,
                                double pieceBytes) {
  SmallVector<std::pair<double, double>, 3> spacings;
  for (auto [axis, layout, size] :
       llvm::zip(axes, step.layout.axes, step.shape))
    spacings.emplace_back(
        axis.meanStrideBytes * layout.run,
        std::clamp<double>(real(size) / layout.run, 1, layout.lanes));
  llvm::sort(spacings);
  double numRows = 1, rowBytes = step.widthBytes;
  for (auto [spacing, lanes] : spacings) {
    if (spacing <= std::max(rowBytes, pieceBytes))
      rowBytes += (lanes - 1) * spacing;
    else
      numRows *= lanes;
  }
  return {numRows, static_cast<int64_t>(rowBytes), tile.elementBytes,
          tile.alignmentBytes};
}

AccessCost DemandCounter::getCost(const LoweredStep &step, TileAccess tile,
                                  ArrayRef<TileProgram::Axis> axes) const {
  double numElements = real(llvm::product_of(step.shape, int64_t(1)));
  tile.numRows *=
      numElements / real(llvm::product_of(step.origin->shape, int64_t(1)));
  bool isTransposedCopy =
      step.isTransposed && step.numBuffers > 0 && !step.usesCopyEngine;
  double width = isTransposedCopy
                     ? std::max(real(tile.elementBytes), registerBytes)
                     : step.widthBytes;
  AccessCost cost(tile, width, lowering.schedule.numWarps, lowering.target);
  cost.perThread =
      std::max(step.perThread * real(tile.elementBytes) / width, 1.0);
  if (step.usesCopyEngine) {
    cost.perThread = lowering.numLoaderWarps > 0 && step.getAs<Load>()
                         ? 0
                         : constants.descriptorAccesses;
    cost.lines = 0;
    return cost;
  }
  if (step.numBuffers > 0) {
    cost.perThread *= constants.copyAccessFactor *
                      (step.getAs<Load>()->addressing.hasMovingMask
                           ? 1
                           : constants.fixedMaskFactor);
    if (width < real(widestAccessBytes)) {
      cost.perThread *= constants.narrowCopyFactor;
      cost.lines *= constants.narrowCopyLineFactor;
    }
    return cost;
  }

  // Each instruction of each warp takes a turn for every line that it names.
  auto countPieces = [&](double pieceBytes) {
    TileAccess warp = getWarpAccess(step, tile, axes, pieceBytes);
    return warp.numRows * warp.countPiecesPerRow(pieceBytes);
  };
  double numInstructions = cost.perThread * real(lowering.schedule.numWarps);
  double lines = countPieces(cacheLineBytes);
  cost.lines =
      std::max(cost.lines,
               numInstructions * std::lerp(1.0, lines, tile.activeShare)) *
      constants.plainLineFactor;
  // Nothing merges the stores of different instructions.
  if (step.getAs<Store>()) {
    double numIssued =
        std::min(numInstructions, std::max(step.getBytes() / width /
                                               real(lowering.target.waveSize),
                                           1.0)) *
        tile.activeShare;
    cost.l2Bytes = std::max(cost.l2Bytes,
                            numIssued * countPieces(sectorBytes) * sectorBytes);
    cost.l2Requests = numIssued * lines;
  }
  cost.perThread *= step.isStaged ? constants.stagedAccessFactor
                                  : constants.plainAccessFactor;
  return cost;
}

void DemandCounter::add(const LoweredStep &step, const Load &load,
                        StepDemand &demand) const {
  AccessCost cost = getCost(step, load.tile, load.axes);
  bool isCopied = step.numBuffers > 0 || step.usesCopyEngine;
  // A tile that moves by less than a sector finds most of itself in the L1.
  double again = (1 - load.bytesPerTrip / sectorBytes) *
                 getKeptShare(cost.l2Requests * cacheLineBytes * numResident);
  double hitShare =
      isCopied ? 0 : std::max(hitShares.lookup(load.array), again);
  if (step.isStaged && !step.usesCopyEngine && splitsSectors(load.tile))
    cost.l2Bytes *= isCopied
                        ? lowering.target.calibration.latency.splitSectorCost
                        : constants.stagedSectorCost;
  demand.accessesPerThread = cost.perThread;
  demand.loadBytes = cost.bytes;
  demand.loadLines = cost.lines;
  demand.l2Bytes = cost.l2Bytes * (1 - hitShare);
  demand.l2Requests = cost.l2Requests * (1 - hitShare);
  if (step.prefetchDepth == 0)
    demand.exposedLoads = std::lerp(1.0, constants.l1LatencyShare, hitShare);
  if (isCopied && !step.isStaged) {
    double bytes = std::max(step.perThread, step.movedPerThread) *
                   real(load.tile.elementBytes);
    addInstructions(bytes / registerBytes / 2, demand);
    demand.sharedBytes += bytes * numThreads * constants.exchangeTrafficFactor;
    // With no neighbours to go by, lanes run down a column of a buffer that has
    // no swizzle, and so meet in one bank as they write it and as they read it.
    if (!step.usesCopyEngine && step.shape.size() == 2 &&
        load.addressing.fastAxis == 0 && load.addressing.runLength == 1)
      demand.sharedBytes +=
          2 * step.getBytes() * (step.layout.axes.front().lanes - 1);
  }
  if (!isCopied && !step.isStaged)
    addAccesses(step, demand);
}

void DemandCounter::add(const LoweredStep &step, const Store &store,
                        StepDemand &demand) const {
  AccessCost cost = getCost(step, store.tile, store.axes);
  demand.accessesPerThread = cost.perThread;
  demand.loadLines = cost.lines;
  demand.storeBytes = cost.l2Bytes * constants.storeByteFactor +
                      cost.l2Requests * constants.storeRequestBytes;
  demand.isFence = true;
  if (step.usesCopyEngine)
    addExchange(step.getBytes(), demand);
  else
    addAccesses(step, demand);
  if (store.kind == Store::Kind::Plain)
    return;
  demand.storeBytes *= constants.atomicByteFactor;
  if (store.kind == Store::Kind::OrderedAtomic)
    demand.exposedLoads =
        constants.orderedAtomicLoads *
        std::max(step.perThread * real(store.tile.elementBytes) /
                     step.widthBytes,
                 1.0);
  else if (!step.users.empty())
    demand.exposedLoads = 1;
}

bool DemandCounter::isSerialized(const LoweredStep &dot) const {
  const Lowering::Section &loop = lowering.sections[dot.section];
  return loop.prefetchDepth > 0 && !loop.source->hasConstantTrips &&
         llvm::any_of(steps, [&](const LoweredStep &step) {
           const auto *store = step.getAs<Store>();
           return store && !step.usesCopyEngine &&
                  step.section != dot.section && step.shape == dot.shape &&
                  serializesDots(dot.tiledDot->instruction,
                                 lowering.schedule.numWarps, store->tile);
         });
}

void DemandCounter::add(const LoweredStep &step, const TileDot &,
                        StepDemand &demand) const {
  const WarpTiledDot &tiledDot = *step.tiledDot;
  demand.matrixCycles = demand.issuedMatrixCycles = tiledDot.matrixCycles;
  if (!tiledDot.instruction)
    demand.issuedMatrixCycles *= constants.vectorDotFactor;
  else if (tiledDot.isWarpgroup())
    demand.issuedMatrixCycles *= step.readsLhsFromRegisters
                                     ? constants.registerDotFactor
                                     : constants.groupDotFactor;
  demand.matrixChainLength = tiledDot.chainLength;
  for (unsigned side = 0; side < 2; ++side) {
    const LoweredStep &source = steps[lowering.skipViews(step.inputs[side])];
    // Single warps keep an operand that the loop does not change in registers.
    if (!source.isStaged ||
        (!tiledDot.isWarpgroup() && source.section != step.section))
      continue;
    double bytes = side == 0 ? tiledDot.getLhsBytes() : tiledDot.getRhsBytes();
    demand.sharedBytes += bytes;
    if (source.isReadSingly)
      addInstructions(bytes / tiledDot.elementBytes / numThreads, demand);
    demand.isFence |= source.numBuffers == 0 && source.section == step.section;
  }
  // A dot ends within its trip if the next one writes over its operand.
  if (step.isWaitedFor || (demand.isFence && step.section != 0))
    demand.chainCycles = constants.dotLatencyCycles;
  else if (isSerialized(step))
    demand.chainCycles = lowering.target.calibration.latency.serialDotCycles;
  if (lowering.program.addsEachStep)
    demand.chainCycles += constants.addedWaitFactor * demand.matrixCycles;
}

void DemandCounter::add(const LoweredStep &step,
                        const TileProgram::Elementwise &each,
                        StepDemand &demand) const {
  InstructionCount count = countInstructions(lowering, step);
  double opsPerInstruction = constants.opsPerInstruction;
  if (step.origin->isIndex)
    opsPerInstruction = step.shape.empty() ? constants.opsPerScalarInstruction
                                           : constants.opsPerIndexInstruction;
  demand.vectorOps = count.vector * numThreads * opsPerInstruction;
  demand.specialOps = count.special * numThreads;
  demand.chainCycles = count.chainLength * constants.instructionLatencyCycles;
  if (each.isSerial)
    demand.chainCycles +=
        each.numOps / numThreads *
        (each.unit == Unit::Special ? constants.serialSpecialCycles
                                    : constants.serialOpCycles);
  demand.isFence =
      each.operation == Kind::Branch || each.operation == Kind::Barrier;
  demand.barriers = each.operation == Kind::Barrier;
  if (each.operation == Kind::Branch)
    demand.vectorOps = numThreads * constants.opsPerBranch;
  if (each.operation == Kind::MakeDescriptor && hasClusters(lowering.target)) {
    demand.chainCycles = constants.descriptorWriteCycles;
    demand.isFence = true;
  }
  if (each.operation == Kind::Gather)
    addExchange(2 * step.getBytes(), demand);
}

void DemandCounter::add(const LoweredStep &step,
                        const TileProgram::Reduction &reduction,
                        StepDemand &demand) const {
  const LoweredStep *source = &steps[step.inputs.front()];
  for (unsigned input : step.inputs)
    source =
        steps[input].perThread > source->perThread ? &steps[input] : source;
  TileLayout::Axis axis = reduction.axis < source->layout.axes.size()
                              ? source->layout.axes[reduction.axis]
                              : TileLayout::Axis();
  double along = source->layout.countPerThread(source->shape, reduction.axis);
  double across = std::max(source->perThread / along, 1.0);
  double lanes =
      std::clamp(reduction.length / axis.run, 1.0, double(axis.lanes));
  double warps = std::clamp(reduction.length / axis.run / axis.lanes, 1.0,
                            double(axis.warps));

  // A scan shuffles each run, and adds what comes before it to every element.
  double runs = reduction.isScan ? std::max(along / axis.run, 1.0) : 1;
  double rounds = std::log2(lanes * warps);
  double combines =
      across * (along * (reduction.isScan ? 2 : 1) + runs * rounds);
  addInstructions(combines * reduction.numOps * constants.reductionFactor,
                  demand);
  demand.specialOps = combines * reduction.numSpecialOps * numThreads;
  double numValues = std::max(step.origin->elementBits / 32.0, 1.0);
  addShuffles(across * runs * rounds * numValues, demand);
  demand.chainCycles = along * constants.instructionLatencyCycles +
                       rounds * constants.shuffleLatencyCycles;
  if (warps == 1)
    return;
  // The warps' parts of one result lie side by side, so that the lanes that
  // hold different results meet in few banks.
  constexpr double numBanks = 32;
  double conflicts = 1;
  for (auto [position, other] : llvm::enumerate(source->layout.axes))
    if (position != reduction.axis && !reduction.isScan)
      conflicts *=
          std::max(std::min<double>(other.lanes,
                                    real(source->shape[position]) / other.run) *
                       std::min(other.run * warps / numBanks, 1.0),
                   1.0);
  double bytes = across * runs * numValues * numThreads * registerBytes;
  addExchange(bytes * (reduction.isScan ? 1 + warps : 2), demand);
  demand.sharedBytes += bytes * (conflicts - 1) * constants.bankConflictFactor;
}

void DemandCounter::addMoves(const LoweredStep &step,
                             StepDemand &demand) const {
  double elementBytes = std::max(step.origin->elementBits / 8.0, 1.0);
  if (step.isStaged && step.numBuffers == 0 && !step.usesCopyEngine) {
    addInstructions(step.perThread * elementBytes / registerBytes / 2, demand);
    demand.sharedBytes +=
        step.getBytes() *
        (1 + step.interleavedLanes * constants.interleavedStoreFactor);
    if (step.getAs<Load>() && step.widthBytes < registerBytes)
      demand.sharedBytes += step.perThread * numThreads * registerBytes *
                            constants.narrowStageFactor;
    // Loaded operands share their section's barriers.
    if (!step.getAs<Load>())
      addExchange(0, demand);
  }
  if (step.isTransposed) {
    bool isNarrow = elementBytes < registerBytes;
    demand.sharedBytes += step.perThread * numThreads * registerBytes *
                          constants.transposedCopyFactor;
    addInstructions(isNarrow ? 2 * step.perThread : 0, demand);
  }
  if (step.move == Move::Exchange) {
    addExchange((step.perThread + step.movedPerThread) * elementBytes *
                    numThreads,
                demand);
    demand.barriers += (step.numRounds - 1) * barriersPerConversion;
  } else if (step.move == Move::Shuffle) {
    addShuffles(
        std::max(step.movedPerThread * elementBytes / registerBytes, 1.0),
        demand);
    demand.chainCycles += constants.shuffleLatencyCycles;
  }
}

/// The step after its loop that alone needs `step` in another layout, or null.
/// The change of layout is then made there, once.
const LoweredStep *
DemandCounter::findMoveAfterLoop(const LoweredStep &step) const {
  if (step.move == Move::None || step.section == 0 ||
      step.users.back() < lowering.sections[step.section].end)
    return nullptr;
  return &steps[step.users.back()];
}

LoadSummary DemandCounter::summarizeLoads(unsigned index, double trips) const {
  const Lowering::Section &section = lowering.sections[index];
  LoadSummary loads;
  for (const LoweredStep &step :
       steps.slice(section.begin, section.end - section.begin)) {
    if (step.section != index || !step.getAs<Load>())
      continue;
    loads.areStaged |= step.isStaged || step.numBuffers > 0;
    loads.numElements += step.perThread;
    if (step.prefetchDepth > 0)
      continue;
    double count = step.origin->executions / trips *
                   std::max(step.perThread * step.origin->elementBits / 8 /
                                step.widthBytes,
                            1.0);
    loads.numExposed += count;
    loads.numExposedOperands += step.isStaged ? count : 0;
  }
  return loads;
}

/// Adds up the steps of a section. Its `exposedLoads` and `chainCycles` are
/// those of the longest chain of steps that wait for one another.
StepDemand DemandCounter::sumSteps(unsigned index, double trips) const {
  // When each result is ready, in latencies of a load and in cycles of the
  // rest.
  struct Time {
    double loads = 0, cycles = 0;

    void waitFor(Time other) {
      *this = {std::max(loads, other.loads), std::max(cycles, other.cycles)};
    }
  };
  SmallVector<Time, 32> ready(steps.size());
  Time fence, end;
  StepDemand total;
  const Lowering::Section &section = lowering.sections[index];
  for (unsigned position = section.begin; position < section.end; ++position) {
    const LoweredStep &step = steps[position];
    const LoweredStep *later = findMoveAfterLoop(step);
    const LoweredStep &mover = later ? *later : step;
    StepDemand demand;
    if (step.section == index)
      std::visit([&](const auto &action) { add(step, action, demand); },
                 step.origin->action);
    else
      fence = end;
    if (mover.section == index)
      addMoves(step, demand);
    else if (step.section != index)
      continue;

    double share =
        (step.section == index ? step : mover).origin->executions / trips;
    Time &time = ready[position] = fence;
    for (unsigned input : step.inputs)
      time.waitFor(ready[input]);
    time.loads += demand.exposedLoads * share;
    time.cycles += demand.chainCycles * share;
    end.waitFor(time);
    if (demand.isFence)
      fence = time;
    total.isFence |= demand.isFence;
    total.add(demand, share);
  }
  total.exposedLoads = end.loads;
  total.chainCycles = end.cycles;
  return total;
}

double DemandCounter::getExposedShare(unsigned index,
                                      const LoadSummary &loads) const {
  if (index == 0)
    return constants.exposedLoadShare;
  double batches =
      1 + loads.numExposedOperands / constants.operandLoadsPerBatch;
  if (lowering.sections[index].prefetchDepth > 0)
    return batches * (loads.numExposedOperands > 0
                          ? constants.exposedMixedShare
                          : constants.exposedInPipelineShare);
  return batches * (loads.areStaged ? constants.exposedOperandShare
                                    : constants.exposedLoadShare);
}

/// What long code costs: its spills may outgrow the L1, and it may outgrow the
/// cache for instructions.
void DemandCounter::addCodePressure(const Lowering::Section &section,
                                    Demand &total) const {
  double numInstructions =
      total.vectorOps / numThreads / constants.opsPerInstruction;
  double length = numInstructions / constants.fetchedInstructions;
  total.vectorOps *= 1 + length * length / (1 + length);
  total.spills = section.spills;
  double bytes = section.spills * registerBytes * numThreads;
  double uses = std::max(constants.spillUseFactor * numInstructions /
                             (registers + section.spills),
                         1.0);
  double pressure = bytes * numResident / (l1Bytes * constants.spillL1Share);
  double missedBytes = bytes * pressure * pressure / (1 + pressure * pressure);
  total.l2Bytes += missedBytes * uses;
  total.storeBytes += missedBytes;
}

Demand DemandCounter::countSection(unsigned index) const {
  const Lowering::Section &section = lowering.sections[index];
  const double trips =
      index == 0 ? lowering.program.busyShare : section.source->meanTrips;
  if (!(trips > 0) || section.begin > section.end)
    return {};
  StepDemand total = sumSteps(index, trips);
  LoadSummary loads = summarizeLoads(index, trips);
  total.exposedLoads *= getExposedShare(index, loads);
  if (index == 0)
    total.exposedLoads += loads.numExposed / constants.outsideLoadsPerBatch *
                          constants.exposedLoadShare;
  addCodePressure(section, total);
  if (lowering.schedule.numBlocks > 1)
    total.barriers += constants.clusterBarriers;
  // One barrier waits for a stage. A single buffer needs another before reuse.
  if (loads.areStaged)
    total.barriers += section.prefetchDepth > 0 ? 1 : 2;
  if (section.prefetchDepth == 0 && section.isInnermost && !section.hasDot) {
    // The assembler overlaps the loads of short trips, and batches those of
    // long ones.
    double unrolled = total.isFence
                          ? 1
                          : std::clamp(2 * constants.unrolledElements /
                                           std::max(loads.numElements, 1.0),
                                       1.0, mostUnrolledTrips);
    total.exposedLoads *=
        std::max(1.0, std::sqrt(loads.numExposed / constants.loadsPerBatch)) /
        unrolled;
    total.chainCycles /= unrolled;
  }
  return total;
}

void perf::addDemands(const Lowering &lowering, KernelProfile &profile) {
  DemandCounter counter(lowering, profile);
  const double busyShare = lowering.program.busyShare;
  profile.once = counter.countSection(0);
  for (auto [index, section] :
       llvm::drop_begin(llvm::enumerate(lowering.sections))) {
    const TileProgram::Section &loop = *section.source;
    if (!section.isInnermost) {
      profile.once.add(counter.countSection(index), loop.meanTrips / busyShare);
    } else if (loop.meanTrips > 0) {
      // A flattened nest keeps its pipeline full from one entry to the next,
      // and so do warps that only load.
      const TileProgram::Section *outer =
          loop.parent ? &lowering.program.loops[*loop.parent] : nullptr;
      double entries =
          outer && (outer->isFlattened ||
                    (outer->isWarpSpecialized && profile.hasLoaderWarps))
              ? outer->numEntries
              : loop.numEntries;
      profile.loops.push_back({counter.countSection(index),
                               loop.meanTrips / busyShare, entries / busyShare,
                               section.prefetchDepth});
    }
  }
}
