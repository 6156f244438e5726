//===- Latency.cpp - The time that a kernel takes -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Latency.h"

#include "llvm/ADT/STLExtras.h"

#include <array>
#include <cmath>

using namespace mlir;
using namespace mlir::perf;

StringRef perf::getName(Bottleneck bottleneck) {
  static constexpr StringLiteral names[] = {"launch",
                                            "latency",
                                            "matrix unit",
                                            "vector unit",
                                            "special functions",
                                            "shared memory",
                                            "L2",
                                            "DRAM"};
  return names[static_cast<unsigned>(bottleneck)];
}

bool perf::hasTileModel(const Target &target) {
  return target.waveSize && target.simdsPerUnit && target.maxWavesPerSimd &&
         target.registersPerSimdLane && target.maxRegistersPerThread &&
         target.registerGranule && target.sharedKiBPerUnit &&
         target.sharedKiBPerBlock;
}

llvm::Error perf::checkHasTileModel(const Target &target) {
  if (hasTileModel(target))
    return llvm::Error::success();
  return llvm::createStringError(
      "tilings need a GPU's limits, which '" + target.name +
      "' lacks: wave_size, simds_per_unit, max_waves_per_simd, "
      "registers_per_simd_lane, "
      "max_registers_per_thread, register_granule, shared_kib_per_unit and "
      "shared_kib_per_block");
}

double perf::getColdStartNs(double distinctBytes,
                            const Calibration &constants) {
  return constants.coldStartNs * distinctBytes /
         (distinctBytes + constants.coldStartMiB * (1 << 20) + 1);
}

// Parts that overlap take as long as the longest, and longer where others come
// close to it, since queues are never perfectly fed. That is a p-norm, and the
// deeper the queues, the higher its p: 3 within a unit, 6 between a unit and
// memory, and 8 for a software pipeline.

static double square(double value) { return value * value; }
static double cube(double value) { return value * value * value; }

static double norm4(double lhs, double rhs) {
  return std::sqrt(std::sqrt(square(square(lhs)) + square(square(rhs))));
}

static double norm8(double lhs, double rhs) {
  return std::sqrt(norm4(square(lhs), square(rhs)));
}

/// The chance that a cache of `capacity` has lost data after `traffic` more.
static double getMissChance(double traffic, double capacity) {
  double pressure = square(square(traffic / capacity));
  return pressure / (1 + pressure);
}

namespace {
/// Cycles that one program keeps each resource busy.
struct Occupation {
  double matrix = 0, vector = 0, special = 0, shared = 0;
  /// Its unit's port to the L2, and its unit's share of the L2 itself.
  double port = 0, l2Read = 0, l2Write = 0;
  /// The cycles that it takes with the unit to itself and its loads at hand.
  double alone = 0;
  /// The part of that which issues loads.
  double loadIssue = 0;
};

class LatencyModel {
public:
  LatencyModel(const KernelProfile &profile, const Target &target);

  Prediction predict() const;

private:
  Occupation getOccupation(const Demand &demand) const;
  void modelCaches();
  double getAloneCycles(double steps, double latency) const;
  double getWaveCycles(double numBlocks, Bottleneck *bottleneck) const;
  double getGridCycles(Bottleneck &bottleneck) const;

  const KernelProfile &profile;
  const Target &target;
  const Calibration &constants;
  double numUnits, cyclesPerNs, numPrograms, waveSize;
  /// Whether a group of warps issues the dots, and on 8-bit operands.
  bool isGroup = false, isNarrow = false;
  double matrixEfficiency;
  Occupation step, once;
  double distinctBytes = 0, dramBytes = 0, dramCycles = 0, loadLatency = 0;
};
} // namespace

LatencyModel::LatencyModel(const KernelProfile &profile, const Target &target)
    : profile(profile), target(target), constants(target.calibration),
      numUnits(static_cast<double>(target.numUnits)),
      cyclesPerNs(target.clockMHz / 1e3),
      numPrograms(static_cast<double>(profile.numPrograms)),
      waveSize(numUnits * static_cast<double>(profile.resources.blocksPerUnit)),
      matrixEfficiency(constants.matrixEfficiency) {
  if (const MatrixInstruction *instruction = profile.resources.instruction) {
    isGroup = instruction->waves > 1;
    isNarrow = isGroup && getStorageBits(instruction->inputs.front()) <= 8;
    if (isNarrow)
      matrixEfficiency = constants.narrowMatrixEfficiency;
    else if (!isGroup && target.matrixInstructions.front().waves > 1)
      matrixEfficiency = constants.warpMatrixEfficiency;
  }
  if (profile.usesCopyEngine)
    matrixEfficiency = constants.libraryMatrixEfficiency;
  step = getOccupation(profile.perStep);
  once = getOccupation(profile.once);
  modelCaches();
}

Occupation LatencyModel::getOccupation(const Demand &demand) const {
  double numWarps = static_cast<double>(profile.numWarps);
  double numSimds = static_cast<double>(target.simdsPerUnit);
  double sharedRate =
      target.sharedBytesPerClock > 0 ? target.sharedBytesPerClock : 128;
  double lanes =
      std::min(static_cast<double>(target.waveSize) * numSimds, 128.0);

  Occupation busy;
  busy.matrix = demand.matrixCycles / matrixEfficiency;
  busy.vector = demand.vectorOps * constants.vectorSlotsPerOp / lanes;
  busy.special = demand.specialOps / std::max(target.specialOpsPerClock, 1.0);
  busy.port = demand.l2Bytes / constants.unitReadBytesPerCycle;
  busy.l2Read = demand.l2Bytes / constants.l2ReadBytesPerCycle +
                demand.l2Requests * constants.l2RequestCycles;
  busy.l2Write = demand.storeBytes / constants.l2WriteBytesPerCycle;
  double spills = static_cast<double>(profile.resources.spilledRegisters) *
                  numWarps * constants.spillCycles;
  double sharedReads =
      demand.sharedBytes / (sharedRate * constants.sharedEfficiency);
  double loadPath = demand.loadLines * constants.lineCycles;
  busy.shared = sharedReads + loadPath + spills;
  if (profile.usesCopyEngine) {
    // Loads, dots and the rest each have warps of their own.
    busy.alone = std::max({busy.matrix, busy.vector, busy.special, spills}) +
                 demand.barriers * constants.barrierCycles;
    busy.shared = 0;
    return busy;
  }

  busy.loadIssue =
      loadPath + demand.accessesPerThread * constants.accessIssueCycles;
  // Too few warps leave some of the unit's SIMDs idle.
  double idleFactor = std::max(1.0, numSimds / numWarps);
  double dots = std::max(busy.matrix, sharedReads);
  // A warp waits for each of its instructions, and those waits hide about half
  // of its other work. It still cannot outrun the matrix unit.
  if (!isGroup)
    dots = std::max((busy.matrix * idleFactor + sharedReads) / 2 +
                        demand.matrixChainLength *
                            constants.warpMatrixLatencyCycles,
                    demand.matrixCycles / constants.matrixEfficiency);
  // As measured, only 8-bit dots run on while their warps issue the next loads.
  busy.alone =
      (isNarrow ? norm4(dots, busy.loadIssue) : dots + busy.loadIssue) +
      spills + std::max(busy.vector, busy.special) * idleFactor +
      demand.barriers * constants.barrierCycles +
      demand.dependencies * constants.dependencyCycles;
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
  double missedBytes = 0, costBytes = profile.bytesWritten;
  for (const Stream &stream : profile.reads) {
    double rereads =
        std::max(stream.bytesPerWave * numWaves - stream.distinctBytes, 0.0);
    double missed =
        stream.distinctBytes +
        rereads * getMissChance(waveBytes * stream.wavesBetweenUses, capacity);
    distinctBytes += stream.distinctBytes;
    missedBytes += missed;
    costBytes +=
        missed * norm4(1, stream.requestsPerByte * constants.dramRequestBytes);
  }
  dramBytes = missedBytes + profile.bytesWritten;
  dramCycles = costBytes * cyclesPerNs /
               (target.bandwidthGBPerSecond * constants.dramEfficiency);

  // A load waits for DRAM if any one of its lines misses, so a small share of
  // misses delays a large share of loads.
  double requested =
      (profile.perStep.l2Bytes * profile.meanSteps + profile.once.l2Bytes) *
      numPrograms;
  double delayedShare =
      std::sqrt(std::sqrt(std::min(1.0, missedBytes / (requested + 1))));
  loadLatency = cyclesPerNs * (constants.l2LatencyNs * (1 - delayedShare) +
                               constants.dramLatencyNs * delayedShare);
}

/// The cycles of a program that has its unit to itself.
double LatencyModel::getAloneCycles(double steps, double latency) const {
  double perStep = step.alone + profile.perStep.exposedLoads * latency;
  double cycles =
      steps * perStep + once.alone + profile.once.exposedLoads * latency +
      static_cast<double>(profile.numWarps) * constants.warpStartCycles;
  if (profile.prefetchDepth == 0)
    return cycles;
  // A load is issued late in one trip's work, and needed `depth` trips later.
  // AMD's is issued before that work, into registers.
  double depth = static_cast<double>(profile.prefetchDepth);
  double period = (perStep * constants.loadIssuePoint + latency) /
                  (depth + (target.vendor == Vendor::AMD ? 1 : 0));
  double stall = norm8(perStep, period) - perStep;
  // The first trips' loads are issued together, before the loop.
  return cycles + latency + depth * step.loadIssue +
         stall * std::max(steps - depth, 0.0);
}

/// The cycles of `numBlocks` programs that run at the same time.
double LatencyModel::getWaveCycles(double numBlocks,
                                   Bottleneck *bottleneck) const {
  double meanPerUnit = numBlocks / numUnits, perUnit = std::ceil(meanPerUnit);
  double steps = profile.meanSteps;
  auto total = [&](double Occupation::*resource) {
    return step.*resource * steps + once.*resource;
  };
  double l2 =
      meanPerUnit * (total(&Occupation::l2Read) + total(&Occupation::l2Write));
  double dram = dramCycles * numBlocks / numPrograms;
  double port = perUnit * total(&Occupation::port);
  double latency = loadLatency + constants.queueingShare * std::max(l2, dram) /
                                     std::max(steps, 1.0);
  // The blocks of a wave end together, so nothing hides their last stores.
  double alone = getAloneCycles(steps, latency) + meanPerUnit * once.l2Write;

  // Vector and matrix instructions share the issue slots and register ports.
  double matrix = total(&Occupation::matrix),
         vector = total(&Occupation::vector);
  double special = total(&Occupation::special);
  // The last trips' loads are masked off, but still fill their stages with
  // zeros.
  double shared = total(&Occupation::shared) +
                  static_cast<double>(profile.prefetchDepth) *
                      profile.perStep.loadLines * constants.zeroFillCycles;
  double power = isGroup && !isNarrow && !profile.usesCopyEngine
                     ? meanPerUnit * matrix * matrixEfficiency /
                           constants.sustainedMatrixShare
                     : 0;
  if (bottleneck) {
    // A lone block's time includes that of the unit that it keeps busiest.
    double busiest = std::max({matrix, vector, special, shared});
    std::array<double, 7> times = {alone - busiest,
                                   std::max(perUnit * matrix, power),
                                   perUnit * vector,
                                   perUnit * special,
                                   perUnit * shared,
                                   std::max(l2, port),
                                   dram};
    *bottleneck =
        static_cast<Bottleneck>(1 + (llvm::max_element(times) - times.begin()));
  }
  // A block's time alone includes its own use of the unit, so only the others'
  // use competes with it.
  double unitCubed =
      cube(alone) + (cube(perUnit) - 1) *
                        (cube(matrix + vector) + cube(special) + cube(shared));
  return std::pow(square(unitCubed) + square(cube(port)) + square(cube(l2)) +
                      square(cube(dram)) + square(cube(power)),
                  1.0 / 6);
}

double LatencyModel::getGridCycles(Bottleneck &bottleneck) const {
  double fullWaves = std::floor(numPrograms / waveSize);
  double tail = numPrograms - fullWaves * waveSize;
  double first = getWaveCycles(std::min(numPrograms, waveSize), &bottleneck);
  double cycles = first;
  if (fullWaves > 0)
    cycles = fullWaves * first;
  if (fullWaves > 0 && tail > 0) {
    // Blocks that share a unit drift apart, so the tail starts early.
    double early = profile.resources.blocksPerUnit > 1
                       ? std::min(constants.tailOverlap, 1.0)
                       : 0;
    cycles += (1 - early) * getWaveCycles(tail, nullptr) +
              early * first * tail / waveSize;
  }
  if (profile.maxSteps <= profile.meanSteps)
    return cycles;

  // Uneven programs fall out of step, so that waves blur and the longest ones
  // are left running at the end. Those of a causal mask, whose longest is twice
  // the mean, leave no waves at all.
  double spread = std::min(1.0, (profile.maxSteps - profile.meanSteps) /
                                    std::max(profile.meanSteps, 1.0));
  double longest = getAloneCycles(profile.maxSteps, loadLatency);
  double lead = longest - getAloneCycles(profile.meanSteps, loadLatency);
  cycles += spread * (first * std::max(numPrograms / waveSize, 1.0) - cycles);
  return cycles +
         lead * (numPrograms > numUnits ? constants.unevenTailFactor : 1);
}

Prediction LatencyModel::predict() const {
  Prediction prediction;
  prediction.waves = numPrograms / waveSize;
  prediction.dramBytes = dramBytes;
  prediction.spills = profile.resources.spilledRegisters > 0;
  // Later waves are handed out while earlier ones run.
  double cycles = std::max(getGridCycles(prediction.bottleneck) +
                               std::min(numPrograms, waveSize) *
                                   constants.blockDispatchCycles,
                           numPrograms * constants.blockDispatchCycles);
  double busyNs =
      cycles / cyclesPerNs + getColdStartNs(distinctBytes, constants);
  prediction.seconds = (constants.launchNs + busyNs) * 1e-9;
  if (busyNs < constants.launchNs)
    prediction.bottleneck = Bottleneck::Launch;
  return prediction;
}

Prediction perf::predictLatency(const KernelProfile &profile,
                                const Target &target) {
  if (profile.resources.obstacle != Obstacle::None)
    return {INFINITY};
  if (profile.numPrograms == 0)
    return {};
  return LatencyModel(profile, target).predict();
}
