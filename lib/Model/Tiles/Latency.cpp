//===- Latency.cpp - The time that a kernel takes -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Latency.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <array>
#include <cmath>

// The time of a grid of like blocks, from what one block asks of its unit (an
// SM or a CU):
//
//   alone = start + sum over loops of trips * (work + stall of the pipeline)
//   wave  = norm(alone, other blocks' use of the unit, L2, DRAM, power)
//   time  = launch + cold start + full waves * wave + tail wave
//
// A trip's work is its dots, the issue of its loads, its other instructions and
// its barriers. It stalls if its pipeline is too shallow for a load's latency.
// DRAM serves each byte once, and again if a later wave needs it after the L2
// has lost it.
//
// For example, take 4096 x 4096 x 4096 in bf16, in tiles of 128 x 256 x 64 on
// an H100. A trip's dot is 4.2 MFLOP, or 1,024 cycles at the SM's peak, and
// there are 64 trips. Three stages take 144 KiB of shared memory, so an SM
// holds one block, and 512 blocks on 132 SMs are 3.88 waves. The matrix unit
// alone then needs 4 * 64 * 1,024 cycles, or 132 us at 1.98 GHz. Its
// efficiency, the loads and the stores come on top.

using namespace mlir;
using namespace mlir::perf;

// Parts that overlap take as long as the longest, and longer where others come
// close to it, since queues are never perfectly fed. That is a p-norm, and the
// deeper the queues, the higher its p.
/// Between the blocks of a unit, which have only their warps to switch between.
static constexpr unsigned unitNorm = 3;
/// Between two streams of instructions, and between DRAM's bytes and requests.
static constexpr unsigned issueNorm = 4;
/// Between a unit and memory.
static constexpr unsigned memoryNorm = 2 * unitNorm;
/// Between a software pipeline's work and its loads.
static constexpr unsigned pipelineNorm = 8;

/// A set-associative cache starts to lose data well before it is full, and then
/// quickly: the odds of a miss go with this power of the traffic.
static constexpr unsigned evictionPower = 4;
/// A load waits for DRAM if any one of its lines misses, so the share of loads
/// that wait is this root of the share of lines that miss.
static constexpr unsigned delayRoot = 4;
/// The share of a warp's other work that its waits for matrix results hide.
static constexpr double hiddenWorkShare = 0.5;
/// A kernel of this length has seen half of the fall in clock.
static constexpr double warmUpNs = 1e6;
/// 32 banks of 4 bytes, for a chip whose record gives no rate.
static constexpr double usualSharedBytesPerClock = 128;
/// The lanes that a unit issues in a cycle at most. Four SIMDs with waves of 64
/// take more than a cycle for each.
static constexpr double mostLanesPerCycle = 128;

template <unsigned Exponent>
static double power(double value) {
  if constexpr (Exponent == 1)
    return value;
  else if constexpr (Exponent % 2 == 1)
    return power<Exponent - 1>(value) * value;
  else
    return power<Exponent / 2>(value) * power<Exponent / 2>(value);
}

template <unsigned Degree>
static double root(double value) {
  if constexpr (Degree == 1)
    return value;
  else if constexpr (llvm::isPowerOf2_32(Degree))
    return root<Degree / 2>(std::sqrt(value));
  else
    return std::pow(value, 1.0 / Degree);
}

template <unsigned P>
static double norm(double lhs, double rhs) {
  return root<P>(power<P>(lhs) + power<P>(rhs));
}

double perf::getMissChance(double traffic, double capacity) {
  double pressure = power<evictionPower>(traffic / capacity);
  return pressure / (1 + pressure);
}

namespace {
/// Cycles that one program keeps each resource busy.
struct Occupation {
  double matrix = 0, vector = 0, special = 0, shared = 0;
  /// The matrix unit at the rate that power allows when all units run.
  double power = 0;
  /// Its unit's port to the L2, and its unit's share of the L2 itself.
  double port = 0, l2Read = 0, l2Write = 0;
  /// The cycles that it takes with the unit to itself and its loads at hand.
  double alone = 0;
  /// The part of that which issues loads.
  double loadIssue = 0;
};

struct Loop {
  const Demand &demand;
  Occupation step;
  double steps, numEntries, depth;
};

using Components = decltype(Prediction::componentSeconds);

class LatencyModel {
public:
  LatencyModel(const KernelProfile &profile, const Target &target,
               CacheState cache);

  Prediction predict() const;

private:
  Occupation getOccupation(const Demand &demand) const;
  void modelCaches();
  double getAloneCycles(double latency) const;
  double getWaveCycles(double numBlocks, Components *components) const;
  double getGridCycles(Components &components) const;

  const KernelProfile &profile;
  const Target &target;
  const LatencyConstants &constants;
  const TritonConstants &triton;
  CacheState cache;
  double numUnits, cyclesPerNs, numPrograms, waveSize;
  SmallVector<Loop, 2> loops;
  Occupation once;
  /// The share of a block's start and end that each program pays.
  double startShare = 1;
  double distinctBytes = 0, dramBytes = 0, dramCycles = 0, loadLatency = 0;
};
} // namespace

LatencyModel::LatencyModel(const KernelProfile &profile, const Target &target,
                           CacheState cache)
    : profile(profile), target(target), constants(target.calibration.latency),
      triton(target.calibration.triton), cache(cache),
      numUnits(real(target.numUnits)), cyclesPerNs(target.clockMHz / 1e3),
      numPrograms(real(profile.numPrograms)),
      waveSize(numUnits * real(profile.resources.blocksPerUnit)) {
  assert(profile.resources.blocksPerUnit > 0 && profile.numPrograms > 0 &&
         "only a grid that launches has a time");
  for (const LoopProfile &loop : profile.loops)
    loops.push_back({loop.perStep, getOccupation(loop.perStep), loop.meanSteps,
                     loop.numEntries, real(loop.prefetchDepth)});
  once = getOccupation(profile.once);
  if (profile.isPersistent) {
    startShare = std::lerp(triton.persistentStartShare, 1.0,
                           std::min(waveSize / numPrograms, 1.0));
    for (Loop &loop : loops)
      loop.step.alone += triton.persistentTripCycles;
  }
  modelCaches();
}

Occupation LatencyModel::getOccupation(const Demand &demand) const {
  double numWarps = static_cast<double>(profile.numWarps);
  double numSimds = static_cast<double>(target.simdsPerUnit);
  double sharedRate = target.sharedBytesPerClock > 0
                          ? target.sharedBytesPerClock
                          : usualSharedBytesPerClock;
  double lanes = std::min(static_cast<double>(target.waveSize) * numSimds,
                          mostLanesPerCycle);

  Occupation busy;
  busy.matrix = std::max(demand.issuedMatrixCycles / profile.matrixEfficiency,
                         demand.matrixCycles);
  busy.power = demand.matrixCycles /
               (target.calibration.library[profile.powerFamily].powerShare *
                constants.powerShareFactor);
  busy.vector = demand.vectorOps * constants.vectorSlotsPerOp / lanes;
  busy.special = demand.specialOps / std::max(target.specialOpsPerClock, 1.0);
  busy.port = demand.l2Bytes / constants.unitReadBytesPerCycle;
  busy.l2Read = demand.l2Bytes / constants.l2ReadBytesPerCycle +
                demand.l2Requests * constants.l2RequestCycles;
  busy.l2Write = demand.storeBytes / constants.l2WriteBytesPerCycle;
  double spills =
      demand.spills * numWarps * constants.spillCycles * profile.spillFactor;
  double sharedReads =
      demand.sharedBytes / (sharedRate * constants.sharedEfficiency);
  double loadPath = demand.loadLines * constants.lineCycles;
  busy.shared = sharedReads + loadPath + spills;
  busy.loadIssue =
      loadPath + demand.accessesPerThread * constants.accessIssueCycles;
  // Too few warps leave some of the unit's SIMDs idle.
  double idleFactor = std::max(1.0, numSimds / numWarps);
  double dots = std::max(busy.matrix, sharedReads);
  // A warp waits for each of its instructions, and those waits hide some of its
  // other work.
  if (!profile.hasAsyncDots)
    dots = (busy.matrix * idleFactor + sharedReads) * (1 - hiddenWorkShare) +
           demand.matrixChainLength * constants.warpMatrixLatencyCycles;
  double others = std::max(busy.vector, busy.special) * idleFactor;
  if (demand.chainCycles > 0)
    others = norm<2>(others, demand.chainCycles);
  others -= profile.overlapShare * std::min(others, dots);
  double issue = profile.overlapsLoadsWithDots
                     ? norm<issueNorm>(dots, busy.loadIssue)
                     : dots + busy.loadIssue;
  // It issues its loads between those instructions, and cannot outrun the
  // matrix unit.
  if (!profile.hasAsyncDots)
    issue =
        std::max(issue, demand.issuedMatrixCycles / constants.matrixEfficiency);
  busy.alone =
      issue + spills + others + demand.barriers * constants.barrierCycles;
  return busy;
}

void LatencyModel::modelCaches() {
  double numWaves = std::max(numPrograms / waveSize, 1.0);
  double capacity = std::max(target.l2MiB, target.lastLevelCacheMiB) *
                        (1 << 20) * constants.l2UsableShare +
                    1;
  double waveBytes = profile.bytesWritten / numWaves;
  for (const Stream &stream : profile.reads)
    waveBytes += stream.bytesPerWave;
  for (const Stream &stream : profile.reads)
    distinctBytes += stream.distinctBytes;
  double coldShare = 1 - std::min(cache.cachedBytes / (distinctBytes + 1), 1.0);
  double missedBytes = 0,
         costBytes = profile.bytesWritten - profile.unflushedBytes;
  for (const Stream &stream : profile.reads) {
    double rereads =
        std::max(stream.bytesPerWave * numWaves - stream.distinctBytes, 0.0);
    double missed =
        stream.distinctBytes * coldShare +
        rereads * getMissChance(waveBytes * stream.wavesBetweenUses, capacity);
    missedBytes += missed;
    costBytes += missed * norm<issueNorm>(1, stream.requestsPerByte *
                                                 constants.dramRequestBytes);
  }
  dramBytes = missedBytes + profile.bytesWritten;
  dramCycles =
      costBytes * cyclesPerNs /
      (target.bandwidthGBPerSecond * target.calibration.library.dramShare);

  double requested = profile.once.l2Bytes;
  for (const Loop &loop : loops)
    requested += loop.demand.l2Bytes * loop.steps;
  requested *= numPrograms;
  // Each die has an L2 of its own, and fills it from the cache that all share.
  if (target.numDies > 1 && target.lastLevelCacheMiB > 0) {
    double fetched = 0;
    for (const Stream &stream : profile.reads)
      fetched += stream.bytesPerWave * numWaves * real(target.numDies);
    dramCycles =
        std::max(dramCycles, std::min(fetched, requested) * cyclesPerNs /
                                 (target.bandwidthGBPerSecond *
                                  constants.lastLevelRateFactor));
  }
  double delayedShare =
      root<delayRoot>(std::min(1.0, missedBytes / (requested + 1)));
  loadLatency = cyclesPerNs * (constants.l2LatencyNs * (1 - delayedShare) +
                               constants.dramLatencyNs * delayedShare);
}

/// The cycles of a program that has its unit to itself.
double LatencyModel::getAloneCycles(double latency) const {
  double cycles =
      once.alone + profile.once.exposedLoads * latency +
      (profile.isPlain
           ? triton.plainStartCycles +
                 real(profile.numWarps) * triton.plainWarpStartCycles
           : real(profile.numWarps) * constants.warpStartCycles * startShare);
  if (profile.hasLoaderWarps)
    cycles += triton.specializedStartCycles;
  for (const Loop &loop : loops) {
    double perStep = loop.step.alone + loop.demand.exposedLoads * latency;
    cycles += loop.steps * perStep;
    if (loop.depth == 0)
      continue;
    // A load is issued late in one trip's work, and needed `depth` trips later.
    double period = (perStep * constants.loadIssuePoint + latency) /
                    (loop.depth + (profile.loadsAtTripStart ? 1 : 0));
    double stall = norm<pipelineNorm>(perStep, period) - perStep;
    // The first trips' loads are issued together, before the loop.
    cycles += startShare * loop.numEntries *
                  (latency + loop.depth * loop.step.loadIssue) +
              stall * std::max(loop.steps - loop.numEntries * loop.depth, 0.0);
  }
  return cycles;
}

/// The cycles of `numBlocks` programs that run at the same time, and those of
/// each of their `components`.
double LatencyModel::getWaveCycles(double numBlocks,
                                   Components *components) const {
  double meanPerUnit = numBlocks / numUnits, perUnit = std::ceil(meanPerUnit);
  double steps = 0, numWaits = profile.once.exposedLoads;
  for (const Loop &loop : loops) {
    steps += loop.steps;
    numWaits += loop.steps * loop.demand.exposedLoads;
  }
  auto total = [&](double Occupation::*resource) {
    double cycles = once.*resource;
    for (const Loop &loop : loops)
      cycles += loop.step.*resource * loop.steps;
    return cycles;
  };
  double l2 =
      meanPerUnit * (total(&Occupation::l2Read) + total(&Occupation::l2Write));
  double dram = dramCycles * numBlocks / numPrograms;
  double port = perUnit * total(&Occupation::port);
  double latency = loadLatency + constants.queueingShare * std::max(l2, dram) /
                                     std::max({steps, numWaits, 1.0});
  // The blocks of a wave end together, so nothing hides their last stores.
  double alone =
      getAloneCycles(latency) + startShare * meanPerUnit * once.l2Write;

  // Vector and matrix instructions share the issue slots and register ports.
  double matrix = total(&Occupation::matrix),
         vector = total(&Occupation::vector);
  double special = total(&Occupation::special);
  // The last trips' loads are masked off, but still fill their stages with
  // zeros.
  double shared = total(&Occupation::shared);
  for (const Loop &loop : loops)
    shared += startShare * loop.numEntries * loop.depth *
              loop.demand.loadLines * constants.zeroFillCycles;
  double throttled = meanPerUnit * total(&Occupation::power);
  if (components) {
    // A lone block's time includes that of the unit that it keeps busiest.
    double busiest = std::max({matrix, vector, special, shared});
    *components = {0,
                   alone - busiest,
                   std::max(perUnit * matrix, throttled),
                   perUnit * vector,
                   perUnit * special,
                   perUnit * shared,
                   std::max(l2, port),
                   dram};
  }
  double issue = matrix + vector;
  if (profile.hasAsyncDots)
    issue -= std::min(triton.blockOverlapShare, 1.0) * std::min(matrix, vector);
  // A block's time alone includes its own use of the unit, so only the others'
  // use competes with it.
  double unitPower = power<unitNorm>(alone) +
                     (power<unitNorm>(perUnit) - 1) *
                         (power<unitNorm>(issue) + power<unitNorm>(special) +
                          power<unitNorm>(shared));
  return root<memoryNorm>(power<memoryNorm / unitNorm>(unitPower) +
                          power<memoryNorm>(port) + power<memoryNorm>(l2) +
                          power<memoryNorm>(dram) +
                          power<memoryNorm>(throttled));
}

double LatencyModel::getGridCycles(Components &components) const {
  double fullWaves = std::floor(numPrograms / waveSize);
  double tail = numPrograms - fullWaves * waveSize;
  double first = getWaveCycles(std::min(numPrograms, waveSize), &components);
  double cycles = first;
  if (fullWaves > 0)
    cycles = fullWaves * first;
  if (fullWaves > 0 && tail > 0) {
    // Blocks that share a unit drift apart, so the tail starts early.
    double early = profile.resources.blocksPerUnit > 1
                       ? std::min(profile.isPlain ? triton.plainTailOverlap
                                                  : constants.tailOverlap,
                                  1.0)
                       : 0;
    cycles += (1 - early) * getWaveCycles(tail, nullptr) +
              early * first * tail / waveSize;
  }
  ArrayRef<TileProgram::Straggler> stragglers = profile.stragglers;
  if (stragglers.empty())
    return cycles;
  // Uneven programs fall out of step, so that waves blur. Those of a causal
  // mask, whose longest is twice the mean, leave no waves at all.
  double numWaves = std::max(numPrograms / waveSize, 1.0);
  cycles += std::clamp(stragglers.back().length - 1, 0.0, 1.0) *
            (first * numWaves - cycles);
  // A program advances by one average length in each wave. What is left of it
  // after the last runs alone.
  double left = 0;
  for (auto [length, laterShare] : stragglers)
    left = std::max(
        left, length - std::min(laterShare * numWaves + triton.lastStartWaves,
                                numWaves));
  return cycles + left * getAloneCycles(loadLatency) *
                      (numPrograms > numUnits ? triton.stragglerFactor : 1);
}

Prediction LatencyModel::predict() const {
  Prediction prediction;
  prediction.waves = numPrograms / waveSize;
  prediction.dramBytes = dramBytes;
  prediction.resources = profile.resources;
  Components &components = prediction.componentSeconds;
  // Later waves are handed out while earlier ones run.
  double cycles =
      std::max(getGridCycles(components) + std::min(numPrograms, waveSize) *
                                               constants.blockDispatchCycles,
               numPrograms * constants.blockDispatchCycles);
  if (profile.numIdlePrograms + profile.serialCycles > 0) {
    // An idle program holds its place until a load tells it so.
    double idle = profile.numIdlePrograms * triton.idleProgramCycles / waveSize;
    double dispatch =
        (numPrograms + profile.numIdlePrograms) * constants.blockDispatchCycles;
    cycles =
        norm<unitNorm>(std::max(cycles + idle, dispatch), profile.serialCycles);
  }
  // A chip that multiplies for long reaches its power limit, and lowers its
  // clock.
  if (profile.hasAsyncDots && !profile.overlapsLoadsWithDots) {
    double matrix = components[llvm::to_underlying(Bottleneck::Matrix)] *
                    std::max(prediction.waves, 1.0);
    cycles += constants.longRunLossShare * std::min(matrix, cycles) * cycles /
              (cycles + warmUpNs * cyclesPerNs);
  }
  double busyNs = profile.setupNs + cycles / cyclesPerNs,
         launchNs = constants.nextLaunchNs;
  if (!cache.isQueued) {
    busyNs += constants.coldStartNs * getColdStartShare(distinctBytes, target) *
              (profile.isPlain ? triton.plainColdStartShare : 1);
    launchNs =
        constants.launchNs * (profile.isPlain ? triton.plainLaunchShare : 1);
  }
  prediction.seconds = (launchNs + busyNs) * 1e-9;
  if (busyNs >= launchNs)
    prediction.bottleneck = static_cast<Bottleneck>(
        std::max_element(components.begin() + 1, components.end()) -
        components.begin());
  // Every wave is like the first.
  double secondsPerCycle = std::max(prediction.waves, 1.0) / cyclesPerNs * 1e-9;
  for (double &component : components)
    component = std::max(component, 0.0) * secondsPerCycle;
  components.front() = launchNs * 1e-9;
  return prediction;
}

Prediction perf::predictLatency(const KernelProfile &profile,
                                const Target &target, CacheState cache) {
  if (profile.numPrograms == 0)
    return {.resources = profile.resources};
  return LatencyModel(profile, target, cache).predict();
}
