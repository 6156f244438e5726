//===- Rules.cpp - What Triton's back ends differ in ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/Rules.h"

#include "perf/Model/Gemm.h"

using namespace mlir;
using namespace mlir::perf;

static constexpr TritonRules onNvidia = {
    // A 64-bit address, an offset and a predicate.
    .accessRegisterFactor = 1,
    // The least that cp.async copies.
    .narrowestPipelinedBytes = 4,
    .storesThroughScratch = true,
    .mostUsefulStages = 5,
};

static constexpr TritonRules onAmd = {
    // A 32-bit offset from a base that the whole wave shares, and a mask.
    .accessRegisterFactor = 0.6,   .narrowestPipelinedBytes = 1,
    .loadsThroughRegisters = true, .operandsShareBuffer = true,
    .mostUsefulStages = 2,
};

/// These chips copy from memory straight to the LDS.
static constexpr TritonRules onAmdWithAsyncCopies = {
    .accessRegisterFactor = onAmd.accessRegisterFactor,
    .narrowestPipelinedBytes = 1,
    .loadsThroughRegisters = true,
    .buffersEveryStage = true,
    .paddingShare = 1.0 / 64,
    .operandsShareBuffer = true,
    .mostUsefulStages = 2,
};

const TritonRules &perf::getTritonRules(const Target &target) {
  if (target.vendor != Vendor::AMD)
    return onNvidia;
  return target.arch == "gfx950" || target.arch == "gfx1250"
             ? onAmdWithAsyncCopies
             : onAmd;
}

int64_t perf::getMostUsefulStages(const Target &target) {
  return getTritonRules(target).mostUsefulStages;
}

int64_t perf::countStageBuffers(int64_t numStages, const Target &target) {
  bool hasWarpgroups = !target.matrixInstructions.empty() &&
                       target.matrixInstructions.front().waves > 1;
  return hasWarpgroups || getTritonRules(target).buffersEveryStage
             ? numStages
             : numStages - 1;
}

bool perf::hasClusters(const Target &target) {
  constexpr unsigned hopper = 90;
  StringRef arch = target.arch;
  unsigned capability = 0;
  return arch.consume_front("sm_") && !arch.consumeInteger(10, capability) &&
         capability >= hopper;
}

bool perf::serializesDots(const MatrixInstruction *instruction,
                          int64_t numWarps, const TileAccess &store) {
  // With two warpgroups, and a row for each warp, the change of layout moves
  // the accumulators before their last wait. `ptxas -v` then reports C7515.
  constexpr int64_t widestBytes = 16, warpRowBytes = 32 * widestBytes;
  return instruction && instruction->family == "wgmma" &&
         numWarps == 2 * instruction->waves && store.rowBytes == warpRowBytes &&
         store.alignmentBytes >= widestBytes;
}
