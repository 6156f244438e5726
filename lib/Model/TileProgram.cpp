//===- TileProgram.cpp - A kernel as operations on tiles ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/TileProgram.h"

#include "perf/Model/Gemm.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>
#include <map>

using namespace mlir;
using namespace mlir::perf;
using Section = TileProgram::Section;
using Step = TileProgram::Step;

static void addStep(ProfileBuilder &builder, const Step &step) {
  if (const auto *load = std::get_if<TileProgram::Load>(&step.action))
    builder.addLoad(load->tile);
  else if (const auto *store = std::get_if<TileProgram::Store>(&step.action))
    builder.addStore(store->tile);
  else if (const auto *dot = std::get_if<TileDot>(&step.action))
    builder.addDot(*dot);
  else if (const auto *each =
               std::get_if<TileProgram::Elementwise>(&step.action))
    builder.addElementwise(each->unit, each->numOps);
  else if (const auto *sum = std::get_if<TileProgram::Reduction>(&step.action))
    builder.addReduction(sum->numResults, sum->length, sum->isOfDotResult);
}

/// The memory latencies that one trip waits for, in a loop with no dot and no
/// pipeline. The assembler unrolls a short body and overlaps its trips' loads,
/// but issues those of a long one in batches.
static double getExposedLoads(const Section &loop, double numThreads,
                              double accessesPerThread) {
  double elements = 0;
  for (const Step &step : loop.steps)
    if (const auto *load = std::get_if<TileProgram::Load>(&step.action))
      elements += load->tile.numRows * double(load->tile.rowBytes) /
                  double(load->tile.elementBytes) / numThreads;
  if (elements <= 8)
    return elements <= 2 ? 0.25 : 0.5;
  return std::max(1.0, std::sqrt(accessesPerThread / 2));
}

/// The profile of the program as if `loop` were its only one.
static KernelProfile profileLoop(const Section &loop, const Section &outside,
                                 int64_t numWarps, int64_t numStages,
                                 const Target &target) {
  ProfileBuilder builder(target, numWarps, loop.numStages.value_or(numStages));
  builder.pipelinesEveryLoad = loop.numStages.has_value();
  auto add = [&](const Step &step, bool isInLoop) {
    builder.setRepeats(isInLoop ? step.executions / loop.meanTrips : 0,
                       isInLoop ? 0 : step.executions);
    Step own = step;
    if (auto *dot = std::get_if<TileDot>(&own.action))
      dot->input = getComputeType(target, dot->input);
    addStep(builder, own);
  };
  for (const Step &step : loop.steps)
    add(step, /*isInLoop=*/true);
  for (const Step &step : outside.steps)
    add(step, /*isInLoop=*/false);
  builder.addLiveBytes(std::max(loop.liveBytes, outside.liveBytes));
  KernelProfile profile = builder.finish();
  if (profile.perStep.matrixCycles == 0)
    profile.perStep.exposedLoads *=
        getExposedLoads(loop, double(numWarps * target.waveSize),
                        profile.perStep.accessesPerThread);
  profile.meanSteps = loop.meanTrips;
  profile.maxSteps = loop.maxTrips;
  return profile;
}

/// Loops that run one after another are one loop of their average trip. They
/// reuse each other's registers and shared memory.
static void appendLoop(KernelProfile &profile, const KernelProfile &next) {
  static constexpr double Demand::*amounts[] = {
      &Demand::matrixCycles, &Demand::matrixChainLength,
      &Demand::vectorOps,    &Demand::specialOps,
      &Demand::sharedBytes,  &Demand::accessesPerThread,
      &Demand::loadBytes,    &Demand::loadLines,
      &Demand::l2Bytes,      &Demand::l2Requests,
      &Demand::storeBytes,   &Demand::exposedLoads,
      &Demand::barriers,     &Demand::dependencies};
  static_assert(sizeof(Demand) == std::size(amounts) * sizeof(double));
  double share = next.meanSteps / (profile.meanSteps + next.meanSteps);
  for (double Demand::*amount : amounts)
    profile.perStep.*amount =
        std::lerp(profile.perStep.*amount, next.perStep.*amount, share);
  if (share > 0.5)
    profile.prefetchDepth = next.prefetchDepth;
  profile.meanSteps += next.meanSteps;
  profile.maxSteps += next.maxSteps;
  Resources &resources = profile.resources;
  resources.sharedBytes =
      std::max(resources.sharedBytes, next.resources.sharedBytes);
  resources.registers = std::max(resources.registers, next.resources.registers);
  resources.spilledRegisters =
      std::max(resources.spilledRegisters, next.resources.spilledRegisters);
  if (!resources.instruction)
    resources.instruction = next.resources.instruction;
}

static void addTraffic(KernelProfile &profile, const TileProgram &program,
                       const Target &target) {
  auto numPrograms = static_cast<double>(program.numPrograms);
  double wave = std::min(
      numPrograms,
      static_cast<double>(profile.resources.blocksPerUnit * target.numUnits));
  std::map<unsigned, Stream> byArray;
  std::map<unsigned, const Section *> lastReaders;
  auto addSection = [&](const Section &section) {
    for (const Step &step : section.steps) {
      if (const auto *store = std::get_if<TileProgram::Store>(&step.action))
        profile.bytesWritten += store->distinctBytes;
      const auto *load = std::get_if<TileProgram::Load>(&step.action);
      if (!load)
        continue;
      const TileAccess &tile = load->tile;
      double ownBytes = tile.numRows * static_cast<double>(tile.rowBytes) *
                        tile.activeShare * step.executions;
      double origins = wave < load->numSampled
                           ? load->numOrigins * wave / load->numSampled
                           : load->numOrigins + (wave - load->numSampled) *
                                                    load->originsPerProgram;
      // A wave has at least its share of the array, however the sample began.
      double waveBytes = std::clamp(origins * ownBytes,
                                    load->distinctBytes * wave / numPrograms,
                                    load->distinctBytes);
      Stream &stream = byArray[load->array];
      stream.distinctBytes =
          std::max(stream.distinctBytes, load->distinctBytes);
      // Short rows share their lines with neighbours that load at the same
      // time.
      stream.requestsPerByte =
          std::min(tile.getRequestsPerByte(), tile.feedsDot ? 1 : 1 / 64.0);
      const Section *&lastReader = lastReaders[load->array];
      if (lastReader && lastReader != &section && !tile.feedsDot) {
        // A second pass comes back to the data within its own wave.
        stream.bytesPerWave += waveBytes;
        stream.wavesBetweenUses = 0.5;
        continue;
      }
      lastReader = &section;
      stream.bytesPerWave = std::max(stream.bytesPerWave, waveBytes);
      // If programs keep moving on to new tiles, they come back after a full
      // pass.
      if (load->originsPerProgram > 0 && waveBytes > 0)
        stream.wavesBetweenUses = load->distinctBytes / waveBytes;
    }
  };
  addSection(program.outside);
  llvm::for_each(program.loops, addSection);
  llvm::append_range(profile.reads, llvm::make_second_range(byArray));
}

KernelProfile perf::getProfile(const TileProgram &program, int64_t numWarps,
                               int64_t numStages, const Target &target) {
  constexpr int64_t largestCount = 1 << 16;
  if (numWarps < 1 || numWarps > largestCount ||
      !llvm::isPowerOf2_64(numWarps) || numStages > largestCount)
    return {.resources = {.obstacle = Obstacle::TileShape}};
  numStages = std::max<int64_t>(numStages, 1);

  std::optional<KernelProfile> profile;
  for (const Section &loop : program.loops) {
    KernelProfile own =
        profileLoop(loop, program.outside, numWarps, numStages, target);
    if (profile)
      appendLoop(*profile, own);
    else
      profile = own;
  }
  if (!profile)
    profile = profileLoop({}, program.outside, numWarps, numStages, target);
  // The slots of a vector op are calibrated beside dots, with their moves
  // between layouts. Alone, a product and a sum share one instruction.
  if (profile->perStep.matrixCycles + profile->once.matrixCycles == 0) {
    profile->perStep.vectorOps /= 2;
    profile->once.vectorOps /= 2;
  }
  computeOccupancy(target, numWarps, profile->resources);
  profile->numPrograms = program.numPrograms;
  if (profile->resources.obstacle == Obstacle::None && program.numPrograms > 0)
    addTraffic(*profile, program, target);
  return *profile;
}
