//===- Pipelines.cpp - Which loads are issued ahead -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/Lowering.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace mlir::perf;

/// Sets how wide each load and store is.
static void assignWidths(Lowering &lowering) {
  for (LoweredStep &step : lowering.steps) {
    if (!step.getAddressing())
      continue;
    const TileProgram::Addressing &addressing = *step.getAddressing();
    double elementBytes = step.origin->elementBits / 8.0;
    step.usesCopyEngine =
        addressing.isDescriptor && hasClusters(lowering.target);
    step.widthBytes = std::max(
        elementBytes, std::min({real(addressing.maskedRunLength) * elementBytes,
                                real(widestAccessBytes),
                                step.getBytes() / lowering.numThreads}));
  }
}

static void pipelineLoop(Lowering &lowering, unsigned index) {
  Lowering::Section &loop = lowering.sections[index];
  const int64_t numStages =
      loop.source->numStages.value_or(lowering.schedule.numStages);
  const bool takesEveryLoad = loop.source->numStages.has_value();
  MutableArrayRef<LoweredStep> steps = lowering.steps;
  if (numStages <= 1 || !loop.source->isCounted || loop.begin >= loop.end)
    return;

  // For each step that leads to a dot's operand, the loads that lie between.
  SmallVector<int64_t> levels(loop.end, -1);
  SmallVector<unsigned> loads;
  int64_t deepest = 0;
  for (unsigned position : llvm::reverse(llvm::seq(loop.begin, loop.end))) {
    LoweredStep &step = steps[position];
    if (step.origin->is(TileProgram::Operation::Barrier))
      return;
    if (step.origin->isConditional)
      continue;
    int64_t level = std::max<int64_t>(
        levels[position], takesEveryLoad || step.getAs<TileDot>() ? 0 : -1);
    if (level < 0 || step.origin->is(TileProgram::Operation::Merge))
      continue;
    if (step.getAs<TileProgram::Load>()) {
      if (!step.usesCopyEngine && !takesEveryLoad &&
          step.widthBytes < real(lowering.rules.narrowestPipelinedBytes))
        continue;
      if (level < numStages - 1) {
        loads.push_back(position);
        deepest = std::max(deepest, level);
      }
      ++level;
    }
    for (unsigned input :
         ArrayRef(step.inputs)
             .take_front(step.getAs<TileDot>() ? 2 : step.inputs.size()))
      if (input < position)
        levels[input] = std::max(levels[input], level);
  }

  // All the loads of a loop get as many buffers.
  bool hasExtraBuffer = lowering.rules.buffersEveryStage &&
                        llvm::any_of(loads, [&](unsigned position) {
                          return steps[position].widthBytes >= registerBytes;
                        });
  // Loads that wait for one another share out the stages.
  for (unsigned position : loads) {
    LoweredStep &step = steps[position];
    loop.prefetchDepth = step.prefetchDepth = (numStages - 1) / (deepest + 1);
    bool isCopied =
        step.usesCopyEngine ||
        (lowering.rules.loadsThroughRegisters
             ? step.getAs<TileProgram::Load>()->tile.feedsDot
             : step.widthBytes >= real(lowering.rules.narrowestPipelinedBytes));
    step.numBuffers = isCopied ? step.prefetchDepth + hasExtraBuffer : 0;
  }
}

void perf::assignPipelines(Lowering &lowering) {
  assignWidths(lowering);
  for (auto [index, section] : llvm::enumerate(lowering.sections))
    if (section.isInnermost)
      pipelineLoop(lowering, index);
}
