//===- SharedMemory.cpp - Shared memory and tensor memory -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/Liveness.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = TileProgram::Operation;
using Move = LoweredStep::Move;

static int64_t countTensorColumns(const Lowering &lowering,
                                  ArrayRef<unsigned> lastUses) {
  constexpr double tensorRows = 128, fewestColumns = 32;
  Usage columns(lowering.steps.size());
  for (auto [position, step] : llvm::enumerate(lowering.steps)) {
    if (!step.tiledDot || step.tiledDot->accumulatorRegisters > 0)
      continue;
    const Lowering::Section &section = lowering.sections[step.section];
    double bytes =
        step.getBytes() + (step.readsLhsFromRegisters
                               ? lowering.steps[step.inputs.front()].getBytes()
                               : 0);
    bool isCarried = step.section != 0 && lastUses[position] + 1 >= section.end;
    columns.add(isCarried ? section.begin : position, lastUses[position],
                std::max(bytes / registerBytes / tensorRows, fewestColumns));
  }
  return static_cast<int64_t>(
      llvm::PowerOf2Ceil(static_cast<uint64_t>(columns.getPeak())));
}

void perf::allocateMemory(const Lowering &lowering, ArrayRef<unsigned> lastUses,
                          Resources &resources) {
  Usage bytes(lowering.steps.size());
  for (auto [position, step] : llvm::enumerate(lowering.steps)) {
    const Lowering::Section *section = &lowering.sections[step.section];
    if (std::optional<unsigned> outer = section->source->parent;
        outer && lowering.sections[*outer + 1].source->isFlattened)
      section = &lowering.sections[*outer + 1];
    // Specialised warps run side by side, so their buffers share no memory.
    if (lowering.program.isPersistent || lowering.numLoaderWarps > 0)
      section = &lowering.sections.front();
    if (step.numBuffers > 0) {
      bytes.add(section->begin, section->end - 1,
                step.getBytes() * real(step.numBuffers) *
                    (1 + lowering.rules.paddingShare));
    } else if (step.usesCopyEngine && step.getAs<TileProgram::Store>() &&
               (step.section != 0 || lowering.numLoaderWarps > 0)) {
      bytes.add(section->begin, section->end - 1, step.getBytes());
    } else if (step.isStaged) {
      // Single warps take their operands back into registers at once.
      bool isOfWarpgroup = lowering.mainDot && lowering.mainDot->isWarpgroup();
      bytes.add(position,
                isOfWarpgroup || !lowering.rules.operandsShareBuffer
                    ? lastUses[position]
                    : position,
                step.getBytes());
    } else if (step.usesCopyEngine) {
      bytes.add(position, position, step.getBytes());
    }

    double scratch = 0;
    if (step.move == Move::Exchange || step.origin->is(Kind::Gather)) {
      bool isOperand = llvm::any_of(step.users, [&](unsigned user) {
        return lowering.steps[user].tiledDot.has_value();
      });
      scratch = isOperand || step.isInOperandLayout
                    ? step.getBytes()
                    : step.getBytes() / step.numRounds;
      if (!isOperand && step.layout.isMatrix &&
          !lowering.rules.storesThroughScratch)
        scratch = 0;
    }
    if (const auto *reduction = step.getAs<TileProgram::Reduction>()) {
      const TileLayout &layout = lowering.steps[step.inputs.front()].layout;
      if (reduction->axis < layout.axes.size() &&
          layout.axes[reduction->axis].warps > 1)
        scratch = std::max(
            scratch,
            reduction->numResults * step.origin->elementBits / 8 *
                (reduction->isScan
                     ? reduction->length / layout.axes[reduction->axis].run /
                           layout.axes[reduction->axis].lanes
                     : layout.axes[reduction->axis].warps));
    }
    // A loop's result is moved after the loop.
    unsigned at = position;
    if (step.move != Move::None && !step.users.empty() &&
        step.users.back() >= section->end)
      at = step.users.back();
    bytes.add(at, at, scratch);
  }
  resources.sharedBytes =
      static_cast<int64_t>(std::min(bytes.getPeak(), 0x1p40));
  // A persistent block sums its next tile while it stores the last.
  resources.tensorColumns = countTensorColumns(lowering, lastUses) *
                            (lowering.program.isPersistent ? 2 : 1);
}

double perf::getL1Bytes(const Resources &resources, const Target &target) {
  // On NVIDIA's chips the two share one memory, of which this is always the
  // L1's.
  constexpr double reservedBytes = 28 * 1024;
  if (target.vendor == Vendor::AMD)
    return reservedBytes;
  return reservedBytes +
         std::max(real(target.sharedKiBPerUnit * 1024) -
                      real(resources.sharedBytes * resources.blocksPerUnit),
                  0.0);
}
