//===- Lowering.cpp - A tile program as a graph of steps ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/Lowering.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using Step = TileProgram::Step;

/// The blocks of a cluster share out the rows or columns of the first dot, and
/// whatever runs along those. With no dot, they share out every tile.
void Lowering::splitOverCluster() {
  auto first = llvm::find_if(steps, [](const LoweredStep &step) {
    return step.getAs<TileDot>() && step.shape.size() == 2;
  });
  int64_t numBlocks = schedule.numBlocks;
  if (first == steps.end()) {
    for (LoweredStep &step : steps)
      if (auto *longest = llvm::max_element(step.shape);
          longest != step.shape.end())
        *longest = std::max<int64_t>(*longest / numBlocks, 1);
    return;
  }
  constexpr int64_t fewestColumns = 64;
  int64_t alongRows = 1;
  for (int64_t rows : {128, 64}) {
    alongRows = std::clamp<int64_t>(first->shape[0] / rows, 1, numBlocks);
    if (first->shape[1] * alongRows / numBlocks >= fewestColumns)
      break;
  }
  // The factors spread from step to step until none changes.
  std::vector<std::array<int64_t, 2>> factors(steps.size(), {1, 1});
  factors[first - steps.begin()] = {alongRows, numBlocks / alongRows};
  for (bool hasGrown = true; std::exchange(hasGrown, false);) {
    for (auto [position, step] : llvm::enumerate(steps)) {
      for (auto [operand, input] : llvm::enumerate(step.inputs)) {
        for (size_t axis = 0; axis < 2 && step.shape.size() == 2 &&
                              steps[input].shape.size() == 2;
             ++axis) {
          size_t from = step.origin->is(TileProgram::Operation::Permute)
                            ? 1 - axis
                            : axis;
          if ((step.getAs<TileDot>() && operand == 1 - axis) ||
              step.shape[axis] != steps[input].shape[from])
            continue;
          int64_t &lhs = factors[position][axis], &rhs = factors[input][from];
          hasGrown |= lhs != rhs;
          lhs = rhs = std::max(lhs, rhs);
        }
      }
    }
  }
  for (auto [step, factor] : llvm::zip_equal(steps, factors))
    for (auto [size, divisor] : llvm::zip(step.shape, factor))
      size = std::max<int64_t>(size / divisor, 1);
}

/// A loop that asks for it, and that has dots and copies by descriptor, gets a
/// warpgroup that only loads. Hopper's pass takes only kernels of one
/// warpgroup, and shares its work out between two.
void Lowering::specializeWarps() {
  constexpr int64_t warpgroup = 4;
  auto isFed = [&](const Section &loop) {
    if (!loop.source->isWarpSpecialized || loop.begin >= loop.end)
      return false;
    auto body = ArrayRef(steps).slice(loop.begin, loop.end - loop.begin);
    return llvm::any_of(body, std::mem_fn(&LoweredStep::getAs<TileDot>)) &&
           llvm::any_of(body, [](const LoweredStep &step) {
             const auto *load = step.getAs<TileProgram::Load>();
             return load && load->addressing.isDescriptor;
           });
  };
  if (!hasClusters(target) || llvm::none_of(sections, isFed))
    return;
  if (target.matrixInstructions.front().family == "wgmma") {
    if (schedule.numWarps != warpgroup)
      return;
    schedule.numWarps *= 2;
  }
  numLoaderWarps = warpgroup;
}

Lowering::Lowering(const TileProgram &program, const Schedule &schedule,
                   const Target &target)
    : program(program), schedule(schedule), target(target),
      rules(getTritonRules(target)) {
  sections.push_back({&program.outside});
  for (auto [position, loop] : llvm::enumerate(program.loops))
    sections.push_back({.source = &loop,
                        .begin = UINT_MAX,
                        .isInnermost = program.isInnermost(position)});
  SmallVector<std::pair<const Step *, unsigned>, 32> order;
  for (auto [position, section] : llvm::enumerate(sections))
    for (const Step &step : section.source->steps)
      order.emplace_back(&step, position);
  auto getId = [](const auto &entry) { return entry.first->id; };
  llvm::sort(order, [&](const auto &lhs, const auto &rhs) {
    return getId(lhs) < getId(rhs);
  });
  steps.reserve(order.size());
  for (auto [step, section] : order) {
    for (unsigned outer = section; outer != 0;
         outer = sections[outer].source->parent.value_or(-1) + 1) {
      sections[outer].begin =
          std::min<unsigned>(sections[outer].begin, steps.size());
      sections[outer].end = steps.size() + 1;
    }
    sections[section].hasDot |= step->getAs<TileDot>() != nullptr;
    LoweredStep &lowered =
        steps.emplace_back(LoweredStep{step, section, {}, {}, step->shape});
    for (unsigned input : step->inputs)
      lowered.inputs.push_back(
          llvm::partition_point(
              order, [&](const auto &entry) { return getId(entry) < input; }) -
          order.begin());
  }
  sections.front().end = steps.size();
  for (auto [position, step] : llvm::enumerate(steps))
    for (unsigned input : step.inputs)
      steps[input].users.push_back(position);
  specializeWarps();
  numThreads = real(this->schedule.numWarps * target.waveSize);
  if (schedule.numBlocks > 1)
    splitOverCluster();
}

unsigned Lowering::skipViews(unsigned position) const {
  while (steps[position].isView())
    position = steps[position].inputs.front();
  return position;
}

unsigned Lowering::getEndOfUse(unsigned position, unsigned user) const {
  const LoweredStep &step = steps[user];
  // What a loop carries takes the place of its first value, and outlasts a
  // trip.
  if (step.origin->is(TileProgram::Operation::Merge))
    return position < user ? user : sections[step.section].end - 1;
  for (unsigned outer = step.section;
       outer != 0 && position < sections[outer].begin;
       outer = sections[outer].source->parent.value_or(-1) + 1)
    user = sections[outer].end;
  return std::min<unsigned>(user, steps.size() - 1);
}

SmallVector<unsigned, 32> perf::findLastUses(const Lowering &lowering) {
  SmallVector<unsigned, 32> last(lowering.steps.size());
  for (unsigned position : llvm::reverse(llvm::seq<unsigned>(last.size()))) {
    last[position] = position;
    for (unsigned user : lowering.steps[position].users)
      last[position] =
          std::max({last[position], lowering.getEndOfUse(position, user),
                    lowering.steps[user].isView() ? last[user] : 0});
  }
  return last;
}

int64_t Lowering::getRegisterLimit() const {
  int64_t limit = perf::getRegisterLimit(schedule.numWarps, target);
  // The loaders keep 40, and give up the rest.
  constexpr int64_t mostBesideLoaders = 232;
  if (numLoaderWarps > 0)
    limit = std::min(limit, mostBesideLoaders);
  return schedule.maxRegisters > 0 ? std::min(limit, schedule.maxRegisters)
                                   : limit;
}
