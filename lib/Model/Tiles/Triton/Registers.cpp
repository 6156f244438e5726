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

namespace {
/// For each thread.
struct RegisterCount {
  /// Those that it would take if it could have any number, and those that hold
  /// data across its dots and reductions.
  double needed, kept;
};
} // namespace

static bool isInTensorMemory(const LoweredStep &step) {
  return step.tiledDot && step.tiledDot->accumulatorRegisters == 0;
}

/// A weighted sum of what is live, since the assembler orders and recomputes
/// values in ways that the IR does not show.
static RegisterCount countRegisters(const Lowering &lowering,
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
                                constants.accessRegisters;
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
  double kept = data.getPeak(keeps), live = data.getPeak();
  if (lowering.mainDot)
    return {constants.dotBaseRegisters + constants.dotKeptRegisters * kept +
                constants.dotLiveRegisters * live +
                constants.dotLoadedRegisters * loaded +
                constants.fragmentRegisters * fragments +
                *llvm::max_element(accesses) + operands +
                (hasNarrowLoads ? constants.narrowAccessRegisters : 0),
            constants.dotBaseRegisters + kept};
  double liveIndices = indices.getPeak([&](unsigned position) {
    return keeps(position) || steps[position].getAs<TileProgram::Load>();
  });
  return {
      constants.plainBaseRegisters +
          (lowering.sections.size() > 1 ? constants.plainLoopRegisters : 0) +
          constants.plainKeptRegisters * kept +
          constants.plainLiveRegisters * live +
          constants.plainIndexRegisters * liveIndices +
          constants.plainLoadedRegisters * loaded,
      constants.plainBaseRegisters + kept};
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
  return numBlocks > 0 &&
                 registers <=
                     fewer *
                         (1 + target.calibration.triton.squeezedRegisterShare)
             ? fewer
             : registers;
}

static Schedule::Registers guessRegisters(const Lowering &lowering,
                                          ArrayRef<unsigned> lastUses) {
  RegisterCount count = countRegisters(lowering, lastUses);
  double needed = std::clamp(count.needed, 1.0, 1e9),
         limit = real(lowering.getRegisterLimit());
  // Once a warpgroup's accumulators do not fit, much of them moves in every
  // trip.
  double spills = std::max(needed - limit, 0.0);
  if (lowering.mainDot && lowering.mainDot->isWarpgroup())
    spills += lowering.target.calibration.triton.accumulatorSpillFactor *
              std::clamp(count.kept - limit, 0.0, limit / 8);
  return {static_cast<int64_t>(squeeze(std::min(needed, limit), lowering)),
          static_cast<int64_t>(spills)};
}

std::string perf::allocateRegisters(const Lowering &lowering,
                                    ArrayRef<unsigned> lastUses,
                                    KernelProfile &profile) {
  const TritonConstants &constants = lowering.target.calibration.triton;
  Resources &resources = profile.resources;
  Schedule::Registers registers = lowering.schedule.compiledRegisters
                                      ? *lowering.schedule.compiledRegisters
                                      : guessRegisters(lowering, lastUses);
  resources.registers = registers.allocated;
  resources.spilledRegisters = registers.spilled;
  std::string reason =
      computeOccupancy(lowering.target, lowering.schedule.numWarps, resources);

  bool isWarpgroup = profile.hasAsyncDots;
  double spills = real(registers.spilled);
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
