//===- Lower.cpp - The time of a Triton kernel ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Backends.h"
#include "Tiles/Latency.h"
#include "Tiles/Triton/Lowering.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

/// What keeps a launch from starting, whatever its kernel, or "".
static std::string checkSchedule(const Schedule &schedule,
                                 const Target &target) {
  constexpr int64_t mostBlocksAlongX = INT32_MAX, mostBlocksAlongY = UINT16_MAX,
                    largestCluster = 16;
  if (!schedule.isValid())
    return "warps must be a power of two, and the other options positive";
  if (schedule.numBlocks > 1 &&
      (schedule.numBlocks > largestCluster || !hasClusters(target)))
    return target.name + " has no clusters of that size";
  auto [x, y, z] = schedule.grid;
  if (target.vendor == Vendor::NVIDIA &&
      (x > mostBlocksAlongX / schedule.numBlocks ||
       std::max(y, z) > mostBlocksAlongY))
    return "CUDA allows 2^31 - 1 blocks along x, and 65535 along y and z";
  return "";
}

/// Tells the engine how the dot that takes longest runs.
static void describeDots(const Lowering &lowering, KernelProfile &profile) {
  const Target &target = lowering.target;
  const LatencyConstants &constants = target.calibration.latency;
  profile.isPlain = !lowering.mainDot;
  profile.matrixEfficiency = constants.matrixEfficiency;
  if (profile.isPlain)
    return;
  const WarpTiledDot &dot = *lowering.mainDot;
  profile.hasAsyncDots = dot.isWarpgroup();
  // As measured, only 8-bit dots run on while their warps issue the next loads.
  profile.overlapsLoadsWithDots = dot.isWarpgroup() && dot.elementBytes <= 1 &&
                                  !lowering.program.addsEachStep;
  if (dot.isWarpgroup() && dot.elementBytes <= 1)
    profile.matrixEfficiency = constants.narrowMatrixEfficiency;
  else if (!dot.instruction)
    profile.powerFamily = ProductFamily::VectorGemm;
  else if (!dot.isWarpgroup() && target.matrixInstructions.front().waves > 1)
    profile.matrixEfficiency = constants.warpMatrixEfficiency;
  const TritonConstants &triton = target.calibration.triton;
  if (profile.numWarps > target.simdsPerUnit)
    profile.overlapShare =
        std::min(profile.hasLoaderWarps ? triton.specializedOverlapShare
                                        : triton.groupOverlapShare,
                 1.0);
}

Prediction perf::priceTriton(const TritonKernel &kernel,
                             const Roofline &roofline, CacheState cache) {
  const auto &[program, schedule] = kernel;
  const Target &target = roofline.getTarget();
  if (std::string reason = checkSchedule(schedule, target); !reason.empty())
    return Prediction::refuse(std::move(reason));

  Lowering lowering(program, schedule, target);
  assignPipelines(lowering);
  assignLayouts(lowering);
  KernelProfile profile{.numWarps = lowering.schedule.numWarps,
                        .stragglers = program.stragglers};
  profile.isPersistent = program.isPersistent;
  profile.hasLoaderWarps = lowering.numLoaderWarps > 0;
  profile.loadsAtTripStart =
      lowering.rules.loadsThroughRegisters || profile.hasLoaderWarps;
  double numBlocks =
      std::min(real(program.numPrograms) * real(schedule.numBlocks), 0x1p62);
  profile.numPrograms =
      static_cast<int64_t>(std::ceil(numBlocks * program.busyShare));
  profile.numIdlePrograms = numBlocks - real(profile.numPrograms);
  if (llvm::any_of(lowering.steps, std::mem_fn(&LoweredStep::usesCopyEngine)))
    profile.setupNs = target.calibration.triton.descriptorFetchNs;
  describeDots(lowering, profile);

  Resources &resources = profile.resources;
  SmallVector<unsigned, 32> lastUses = findLastUses(lowering);
  allocateMemory(lowering, lastUses, resources);
  if (schedule.compiledSharedBytes) {
    resources.sharedBytes = *schedule.compiledSharedBytes;
    resources.tensorColumns =
        std::min(resources.tensorColumns, maxTensorColumns);
  }
  if (std::string reason = allocateRegisters(lowering, lastUses, profile);
      !reason.empty())
    return {.seconds = INFINITY,
            .reason = std::move(reason),
            .resources = resources};
  if (profile.numPrograms == 0)
    return {.resources = resources};

  addDemands(lowering, profile);
  addStreams(lowering, profile);
  Prediction prediction = predictLatency(profile, target, cache);
  Bound bound = roofline.getBound(program.work);
  prediction.boundSeconds = bound.getSeconds();
  // Writes that stay in the L2 can beat the bound, which a prediction must not.
  // A trace of the time is kept, so that the order of configs is.
  constexpr double keptShare = 1.0 / 64;
  bound.memorySeconds -= cache.cachedBytes / target.getBytesPerSecond();
  prediction.seconds = std::max(
      prediction.seconds, bound.getSeconds() + prediction.seconds * keptShare);
  return prediction;
}
