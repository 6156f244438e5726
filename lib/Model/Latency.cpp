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

llvm::Error perf::checkHasTileModel(const Target &target) {
  if (target.waveSize && target.simdsPerUnit && target.maxWavesPerSimd &&
      target.registersPerSimdLane && target.maxRegistersPerThread &&
      target.registerGranule && target.sharedKiBPerUnit &&
      target.sharedKiBPerBlock)
    return llvm::Error::success();
  return llvm::createStringError(
      "tilings need a GPU's limits, which '" + target.name +
      "' lacks: wave_size, simds_per_unit, max_waves_per_simd, "
      "registers_per_simd_lane, "
      "max_registers_per_thread, register_granule, shared_kib_per_unit and "
      "shared_kib_per_block");
}

/// The time of parts that overlap: the longest, and more where others come
/// close to it, since queues are never perfectly fed. This is the 4-norm.
static double overlap(ArrayRef<double> times) {
  double sum = 0;
  for (double time : times)
    sum += (time * time) * (time * time);
  return std::sqrt(std::sqrt(sum));
}

/// The chance that a cache of `capacity` has lost data after `traffic` more.
static double getMissChance(double traffic, double capacity) {
  double squared = traffic * traffic;
  return squared * squared /
         (squared * squared + capacity * capacity * capacity * capacity);
}

namespace {
/// Cycles that one program keeps each resource busy.
struct Occupation {
  double matrix = 0, vector = 0, special = 0, shared = 0, l2 = 0;
  /// The cycles that it takes with the unit to itself and its loads at hand.
  double alone = 0;
  /// The part of that which issues loads.
  double loadIssue = 0;
};

class LatencyModel {
public:
  LatencyModel(const KernelProfile &profile, const Target &target)
      : profile(profile), target(target), constants(target.calibration),
        numUnits(static_cast<double>(target.numUnits)),
        cyclesPerNs(target.clockMHz / 1e3) {}

  Prediction predict();

private:
  Occupation getOccupation(const Demand &demand, double spilled) const;
  void modelCaches(double numWaves);
  double getAloneCycles(double steps) const;
  double getWaveCycles(double numBlocks, Bottleneck *bottleneck) const;

  const KernelProfile &profile;
  const Target &target;
  const Calibration &constants;
  double numUnits, cyclesPerNs;
  Occupation step, once;
  double dramBytes = 0, fabricBytes = 0, loadLatency = 0;
};
} // namespace

Occupation LatencyModel::getOccupation(const Demand &demand,
                                       double spilled) const {
  const MatrixInstruction *instruction = profile.resources.instruction;
  bool isGroup = instruction && instruction->waves > 1;
  bool isSecondBest =
      instruction && !isGroup && target.matrixInstructions.front().waves > 1;
  double efficiency = isSecondBest ? constants.warpMatrixEfficiency
                                   : constants.groupMatrixEfficiency;
  double numWarps = static_cast<double>(profile.numWarps);
  double numSimds = static_cast<double>(target.simdsPerUnit);
  double sharedRate =
      target.sharedBytesPerClock > 0 ? target.sharedBytesPerClock : 128;
  double lanes =
      std::min(static_cast<double>(target.waveSize) * numSimds, 128.0);

  Occupation busy;
  busy.matrix = demand.matrixCycles / efficiency;
  busy.vector = demand.vectorOps * constants.vectorSlotsPerOp / lanes;
  busy.special = demand.specialOps / std::max(target.specialOpsPerClock, 1.0);
  double loadPath = demand.loadLines * constants.lineCycles +
                    demand.loadBytes / constants.fillBytesPerCycle;
  double stores = demand.storeBytes / constants.storeBytesPerCycle;
  double spills = spilled * numWarps * constants.spillCycles;
  double sharedReads = demand.sharedBytes / sharedRate;
  busy.shared = sharedReads + loadPath * constants.x0 + spills;
  busy.l2 = demand.l2Bytes / constants.l2ReadBytesPerCycle +
            demand.l2Requests * constants.l2RequestCycles +
            demand.storeBytes / constants.l2WriteBytesPerCycle;

  // Too few warps leave some of the unit's SIMDs idle.
  double idleFactor = std::max(1.0, numSimds / numWarps);
  double chain =
      demand.matrixChainLength * (isGroup ? constants.groupMatrixLatencyCycles
                                          : constants.warpMatrixLatencyCycles);
  double dots =
      isGroup ? std::max(busy.matrix, sharedReads) *
                    (instruction->k >= 32 ? constants.exposedNarrowMatrixShare
                                          : constants.exposedMatrixShare)
              : busy.matrix * idleFactor * constants.x1 +
                    sharedReads * constants.x2;
  busy.loadIssue =
      loadPath + demand.accessesPerThread * constants.accessIssueCycles;
  busy.alone = busy.loadIssue + chain + dots + stores + spills +
               (busy.vector + busy.special) * idleFactor +
               demand.barriers * constants.barrierCycles +
               demand.dependencies * constants.dependencyCycles;
  return busy;
}

void LatencyModel::modelCaches(double numWaves) {
  double capacity = std::max(target.l2MiB, target.lastLevelCacheMiB) *
                        (1 << 20) * constants.l2UsableShare +
                    1;
  double waveBytes = profile.bytesWritten / numWaves;
  for (const Stream &stream : profile.reads)
    waveBytes += stream.bytesPerWave;
  for (const Stream &stream : profile.reads) {
    double allWaves =
        std::max(stream.bytesPerWave * numWaves, stream.distinctBytes);
    double missed =
        stream.distinctBytes +
        (allWaves - stream.distinctBytes) *
            getMissChance(waveBytes * stream.wavesBetweenUses, capacity);
    double cost =
        overlap({1, stream.requestsPerByte * constants.dramRequestBytes});
    fabricBytes += allWaves * cost;
    dramBytes += missed * cost;
  }
  // A program waits for DRAM if it is the first to ask for any of its lines.
  double requested =
      (profile.perStep.l2Bytes * profile.meanSteps + profile.once.l2Bytes) *
      static_cast<double>(profile.numPrograms);
  double missShare =
      std::pow(std::min(1.0, dramBytes / (requested + 1)), constants.x3 / 2);
  loadLatency = cyclesPerNs *
                (constants.l2LatencyNs +
                 missShare * (constants.dramLatencyNs - constants.l2LatencyNs));
  // The last writes are still in the cache when the kernel ends.
  dramBytes += profile.bytesWritten * profile.bytesWritten /
               (profile.bytesWritten + capacity * constants.x4);
}

/// The cycles of a program that has its unit to itself.
double LatencyModel::getAloneCycles(double steps) const {
  double depth = static_cast<double>(profile.prefetchDepth);
  double perStep = step.alone + profile.perStep.exposedLoads * loadLatency;
  double fill = 0;
  if (depth > 0) {
    // A load is issued after one trip's work, and needed `depth` trips later.
    // AMD's is issued before that work, into registers.
    double hidden =
        (perStep + loadLatency) / (depth + (target.vendor == Vendor::AMD));
    double a = perStep * perStep, b = hidden * hidden;
    perStep = std::sqrt(overlap({a, b}));
    fill = loadLatency + depth * step.loadIssue * constants.x5;
  }
  return fill + steps * perStep + once.alone +
         profile.once.exposedLoads * loadLatency +
         static_cast<double>(profile.numWarps) * constants.warpStartCycles;
}

/// The cycles of `numBlocks` programs that run at the same time.
double LatencyModel::getWaveCycles(double numBlocks,
                                   Bottleneck *bottleneck) const {
  double perUnit = std::ceil(numBlocks / numUnits), steps = profile.meanSteps;
  double shareOfGrid = numBlocks / static_cast<double>(profile.numPrograms);
  auto total = [&](double Occupation::*resource) {
    return step.*resource * steps + once.*resource;
  };
  double dramRate =
      target.bandwidthGBPerSecond * constants.dramEfficiency / cyclesPerNs;
  // A block's time alone includes its own use of the unit, so only the others'
  // use competes with it.
  double others =
      std::sqrt(std::sqrt(perUnit * perUnit * perUnit * perUnit - 1));
  std::array<double, 7> times = {
      getAloneCycles(steps),
      others * total(&Occupation::matrix),
      others * total(&Occupation::vector),
      others * total(&Occupation::special),
      others * total(&Occupation::shared),
      std::max(numBlocks / numUnits * total(&Occupation::l2),
               shareOfGrid * fabricBytes /
                   (constants.l2FabricBytesPerCycle * numUnits)),
      shareOfGrid * dramBytes / dramRate};
  if (bottleneck)
    *bottleneck =
        static_cast<Bottleneck>(1 + (llvm::max_element(times) - times.begin()));
  // Memory queues are deep, so they stay full nearly to their limit.
  double unit = overlap(ArrayRef(times).drop_back(2));
  return std::sqrt(
      overlap({unit * unit, times[5] * times[5], times[6] * times[6]}));
}

Prediction LatencyModel::predict() {
  Prediction prediction;
  double numPrograms = static_cast<double>(profile.numPrograms);
  double waveSize =
      numUnits * static_cast<double>(profile.resources.blocksPerUnit);
  prediction.waves = numPrograms / waveSize;
  double spilled = static_cast<double>(profile.resources.spilledRegisters);
  step = getOccupation(profile.perStep, spilled);
  once = getOccupation(profile.once, spilled);
  modelCaches(std::max(prediction.waves, 1.0));
  prediction.dramBytes = dramBytes;
  prediction.spills = spilled > 0;

  double fullWaves = std::floor(prediction.waves),
         tail = numPrograms - fullWaves * waveSize;
  double cycles = 0;
  if (fullWaves == 0) {
    cycles = getWaveCycles(tail, &prediction.bottleneck);
  } else {
    double full = getWaveCycles(waveSize, &prediction.bottleneck);
    cycles = fullWaves * full;
    if (tail > 0)
      cycles += std::lerp(getWaveCycles(tail, nullptr), full * tail / waveSize,
                          constants.tailOverlap * (1 - 1 / (fullWaves + 0.0)) *
                              (profile.resources.blocksPerUnit > 1));
  }

  prediction.seconds = (constants.launchNs + cycles / cyclesPerNs) * 1e-9;
  if (cycles / cyclesPerNs < constants.launchNs)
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
