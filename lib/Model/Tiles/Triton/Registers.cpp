//===- Registers.cpp - The registers that a thread needs ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Occupancy.h"
#include "Tiles/Triton/Liveness.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using Kind = TileProgram::Operation;

/// Accumulators come back from tensor memory at most so many at a time.
static constexpr double mostRegistersFromTensorMemory = 128;
/// The stack of a sine's rare path, which a compiled kernel has with no spill.
static constexpr double mathStackWords = 8;

namespace {
/// For each thread, within one section.
struct RegisterCount {
  /// Those that it would take if it could have any number, those that it cannot
  /// do without, and those that hold data across its dots and reductions.
  double needed = 0, firm = 0, kept = 0;
};
} // namespace

static bool isInTensorMemory(const LoweredStep &step) {
  return step.tiledDot && step.tiledDot->accumulatorRegisters == 0;
}

/// A weighted sum of what is live, since the assembler orders and recomputes
/// values in ways that the IR does not show.
static SmallVector<RegisterCount> countRegisters(const Lowering &lowering,
                                                 ArrayRef<unsigned> lastUses) {
  const TritonConstants &constants = lowering.target.calibration.triton;
  ArrayRef<LoweredStep> steps = lowering.steps;
  const bool usesTensorMemory = llvm::any_of(steps, isInTensorMemory);
  Usage data(steps.size()), indices(steps.size());
  SmallVector<double> accesses(lowering.sections.size());
  double loaded = 0, operands = 0, fragments = 0;
  bool hasNarrowLoads = false;
  for (auto [position, step] : llvm::enumerate(steps)) {
    const bool isLoad = step.getAs<TileProgram::Load>();
    double bytes = step.perThread * step.origin->elementBits / 8,
           registers = bytes / registerBytes;
    if (isLoad && step.numBuffers == 0) {
      // However narrow a load is, it fills a register.
      registers = bytes / std::min(step.widthBytes, registerBytes);
      loaded += step.section == 0 && !step.isStaged ? registers : 0;
    }
    if (!step.usesCopyEngine && step.section != 0 &&
        (isLoad ? step.isStaged || step.numBuffers > 0
                : step.getAs<TileProgram::Store>() != nullptr))
      accesses[step.section] += std::max(bytes / step.widthBytes, 1.0) *
                                lowering.rules.accessRegisterFactor *
                                (step.getAddressing()->hasFixedOffsets
                                     ? constants.fixedAccessRegisters
                                     : constants.accessRegisters);
    if (isLoad && step.numBuffers > 0 &&
        step.numBuffers == step.prefetchDepth &&
        lowering.rules.loadsThroughRegisters)
      accesses[step.section] += registers;
    hasNarrowLoads |=
        isLoad && step.isStaged && step.section != 0 &&
        step.widthBytes < real(widestAccessBytes) &&
        step.perThread * step.origin->elementBits / 8 > step.widthBytes;
    if (step.tiledDot) {
      registers = step.tiledDot->accumulatorRegisters;
      fragments = std::max(fragments, step.tiledDot->fragmentRegisters);
      const LoweredStep &lhs = steps[step.inputs.front()];
      if (!step.tiledDot->instruction)
        operands = std::max(operands, registers);
      else if (step.readsLhsFromRegisters && step.section == 0)
        operands = std::max(operands, lhs.perThread * lhs.origin->elementBits /
                                          8 / registerBytes);
    }
    if (lastUses[position] <= position || step.isView() || step.isStaged ||
        step.shape.empty() || step.origin->elementBits == 1 ||
        step.origin->is(Kind::Given))
      continue;
    if (usesTensorMemory && step.layout.isMatrix && !step.origin->isIndex) {
      // What a loop carries stays there, and the rest passes in parts.
      bool isCarried = step.origin->is(Kind::Merge) &&
                       isInTensorMemory(steps[step.inputs.back()]);
      if (isInTensorMemory(step))
        data.add(lastUses[position] - 1, lastUses[position] - 1,
                 std::min(step.perThread, mostRegistersFromTensorMemory));
      registers =
          isCarried ? 0 : std::min(registers, mostRegistersFromTensorMemory);
    }
    // A tile of addresses needs only the first of each vector.
    if (step.origin->isIndex)
      for (auto [axis, size] : llvm::zip(step.layout.axes, step.shape))
        registers /= real(std::min<int64_t>(axis.run, size));
    (step.origin->isIndex ? indices : data)
        .add(position, lastUses[position] - 1, registers);
  }

  auto keeps = [&](unsigned position) {
    const LoweredStep &step = steps[position];
    return !step.getAs<TileProgram::Load>() &&
           (!step.getAs<TileProgram::Elementwise>() ||
            step.origin->is(Kind::Merge) ||
            step.move != LoweredStep::Move::None);
  };
  SmallVector<RegisterCount> counts;
  for (unsigned section = 0; section < lowering.sections.size(); ++section) {
    auto isHere = [&](unsigned at) { return steps[at].section == section; };
    double kept =
        data.getPeak([&](unsigned at) { return isHere(at) && keeps(at); });
    double live = data.getPeak(isHere), loadedHere = section == 0 ? loaded : 0;
    if (lowering.mainDot) {
      double base = constants.dotBaseRegisters;
      // The assembler works out a loop's addresses once, and keeps them all.
      double addresses = accesses[section];
      if (hasNarrowLoads && section != 0)
        addresses += constants.narrowAccessRegisters;
      double others = constants.dotLiveRegisters * live +
                      constants.dotLoadedRegisters * loadedHere +
                      constants.fragmentRegisters * fragments + operands;
      counts.push_back(
          {base + addresses + constants.dotKeptRegisters * kept + others,
           base + addresses + constants.dotFirmKeptRegisters * kept +
               constants.dotFirmOtherRegisters * others,
           base + kept});
      continue;
    }
    double liveIndices = indices.getPeak([&](unsigned at) {
      return isHere(at) && (keeps(at) || steps[at].getAs<TileProgram::Load>());
    });
    double base = constants.plainBaseRegisters +
                  (section != 0 ? constants.plainLoopRegisters : 0);
    double others = constants.plainLiveRegisters * live +
                    constants.plainIndexRegisters * liveIndices +
                    constants.plainLoadedRegisters * loadedHere;
    counts.push_back({base + constants.plainKeptRegisters * kept + others,
                      base + constants.plainFirmKeptRegisters * kept +
                          constants.plainFirmOtherRegisters * others,
                      base + kept});
  }
  return counts;
}

/// ptxas gives up a few registers, if one more block then fits on the unit.
static double squeeze(double registers, const Lowering &lowering) {
  const Target &target = lowering.target;
  if (target.vendor != Vendor::NVIDIA)
    return registers;
  double lanesPerBlock = std::max(
             real(lowering.schedule.numWarps) / real(target.simdsPerUnit), 1.0),
         granule = real(target.registerGranule);
  double perLane = real(target.registersPerSimdLane) / lanesPerBlock;
  double numBlocks =
      std::floor(perLane / (std::ceil(registers / granule) * granule));
  double fewer = std::floor(perLane / (numBlocks + 1) / granule) * granule;
  const TritonConstants &constants = target.calibration.triton;
  double share = lowering.mainDot ? constants.squeezedRegisterShare
                                  : constants.plainSqueezedRegisterShare;
  return numBlocks > 0 && registers <= fewer * (1 + share) ? fewer : registers;
}

static Schedule::Registers guessRegisters(const Lowering &lowering,
                                          RegisterCount peak) {
  double limit = real(lowering.getRegisterLimit());
  double spills = std::clamp(peak.firm - limit, 0.0, 1e9);
  // Once a warpgroup's accumulators do not fit, much of them moves in every
  // trip.
  if (lowering.mainDot && lowering.mainDot->isWarpgroup())
    spills += lowering.target.calibration.triton.accumulatorSpillFactor *
              std::clamp(peak.kept - limit, 0.0, limit / 8);
  double allocated = spills > 0 ? limit : std::clamp(peak.needed, 1.0, limit);
  return {static_cast<int64_t>(squeeze(allocated, lowering)),
          static_cast<int64_t>(spills)};
}

std::string perf::allocateRegisters(Lowering &lowering,
                                    ArrayRef<unsigned> lastUses,
                                    KernelProfile &profile) {
  const TritonConstants &constants = lowering.target.calibration.triton;
  SmallVector<RegisterCount> counts = countRegisters(lowering, lastUses);
  RegisterCount peak;
  for (RegisterCount count : counts)
    peak = {std::max(peak.needed, count.needed),
            std::max(peak.firm, count.firm), std::max(peak.kept, count.kept)};
  const std::optional<Schedule::Registers> &compiled =
      lowering.schedule.compiledRegisters;
  Schedule::Registers registers =
      compiled ? *compiled : guessRegisters(lowering, peak);
  int64_t numWarps = lowering.schedule.numWarps + lowering.numLoaderWarps;
  // Specialised warps trade registers, of which the block takes all.
  if (!compiled && lowering.numLoaderWarps > 0)
    registers.allocated = getRegisterLimit(numWarps, lowering.target);
  Resources &resources = profile.resources;
  resources.registers = registers.allocated;
  resources.spilledRegisters = registers.spilled;
  std::string reason = computeOccupancy(lowering.target, numWarps, resources);

  bool isWarpgroup = profile.hasAsyncDots;
  double spills = real(registers.spilled);
  if (registers.allocated < lowering.getRegisterLimit())
    spills = std::max(spills - mathStackWords, 0.0);
  // A section pays only for what does not fit while it runs.
  for (auto [section, count] : llvm::zip_equal(lowering.sections, counts))
    section.spills = std::max(spills - (peak.firm - count.firm), 0.0);
  // Spills are cheap for as long as the L1 holds them.
  double bytes = spills * registerBytes * lowering.numThreads *
                 std::min(real(resources.blocksPerUnit),
                          std::ceil(real(profile.numPrograms) /
                                    real(lowering.target.numUnits)));
  double missShare =
      bytes /
      (bytes +
       getL1Bytes(resources, lowering.target) * constants.cheapSpillFactor + 1);
  profile.spillFactor =
      (isWarpgroup ? constants.groupSpillFactor : constants.otherSpillFactor) *
      missShare;
  return reason;
}
