//===- Layouts.cpp - Which thread holds each element ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/Lowering.h"

#include "Tiles/Instructions.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = TileProgram::Operation;
using Move = LoweredStep::Move;

/// The lanes that hold one row of a matrix instruction's result.
static constexpr int32_t lanesPerResultRow = 4;

/// The compiler would rather take more memory than more rounds.
static constexpr double mostRounds = 4;

double TileLayout::countPerThread(ArrayRef<int64_t> shape, size_t axis) const {
  if (axis >= axes.size() || axis >= shape.size())
    return 1;
  Axis spread = axes[axis];
  return real(std::max(shape[axis] / (int64_t(spread.lanes) * spread.warps),
                       std::min<int64_t>(spread.run, shape[axis])));
}

double TileLayout::countPerThread(ArrayRef<int64_t> shape) const {
  double count = 1;
  for (size_t axis = 0; axis < shape.size(); ++axis)
    count *= countPerThread(shape, axis);
  return count;
}

/// The part of an axis's layout that a tile of that `size` fills.
static TileLayout::Axis clip(TileLayout::Axis axis, int64_t size) {
  for (int32_t *count : {&axis.run, &axis.lanes, &axis.warps}) {
    *count = static_cast<int32_t>(std::clamp<int64_t>(size, 1, *count));
    size /= *count;
  }
  return axis;
}

namespace {
class LayoutAssigner {
public:
  explicit LayoutAssigner(Lowering &lowering)
      : lowering(lowering), steps(lowering.steps), target(lowering.target) {}
  void assign();

private:
  TileLayout getBlocked(ArrayRef<int64_t> shape, size_t fastAxis, int64_t run,
                        bool isAccess = false) const;
  TileLayout getCoalesced(const LoweredStep &step) const;
  TileLayout getOperandLayout(const LoweredStep &dot, unsigned side) const;
  bool isTranspose(const LoweredStep &step) const {
    return step.origin->is(Kind::Permute) &&
           step.shape.size() == steps[step.inputs.front()].shape.size();
  }
  void tileDots();
  bool canHoist(unsigned position, unsigned section, int &budget) const;
  void stageOperand(LoweredStep &dot, unsigned side);
  void anchor(LoweredStep &step);
  void layOutCarriedIndices();
  int32_t countInterleavedLanes(const LoweredStep &operand) const;
  std::optional<TileLayout> getWanted(const LoweredStep &user,
                                      unsigned operand) const;
  void demand(unsigned position, const TileLayout &wanted);

  Lowering &lowering;
  MutableArrayRef<LoweredStep> steps;
  const Target &target;
};
} // namespace

TileLayout LayoutAssigner::getBlocked(ArrayRef<int64_t> shape, size_t fastAxis,
                                      int64_t run, bool isAccess) const {
  TileLayout layout;
  layout.axes.resize(shape.size());
  if (fastAxis >= shape.size())
    return layout;
  auto lanes = static_cast<int32_t>(target.waveSize),
       warps = static_cast<int32_t>(lowering.schedule.numWarps);
  size_t last = fastAxis;
  auto fill = [&](size_t axis, int64_t length) {
    TileLayout::Axis spread = layout.axes[last = axis] =
        clip({static_cast<int32_t>(length), lanes, warps}, shape[axis]);
    lanes /= spread.lanes;
    warps /= spread.warps;
  };
  fill(fastAxis, run);
  // An access takes the other axes from the first, and any other tile from the
  // last.
  for (size_t i = 0; i < shape.size(); ++i)
    if (size_t axis = isAccess ? i : shape.size() - 1 - i; axis != fastAxis)
      fill(axis, 1);
  layout.axes[last].lanes *= lanes;
  layout.axes[last].warps *= warps;
  return layout;
}

/// A load takes the longest run of any access of its shape, so that tiles of
/// different types agree.
TileLayout LayoutAssigner::getCoalesced(const LoweredStep &step) const {
  auto getRun = [](const LoweredStep &access) {
    return std::min<int64_t>(access.getAddressing()->runLength,
                             widestAccessBytes * 8 /
                                 access.origin->elementBits);
  };
  unsigned fastAxis = step.getAddressing()->fastAxis;
  int64_t run = getRun(step);
  if (step.getAs<TileProgram::Load>())
    for (const LoweredStep &other : steps)
      if (other.getAddressing() && other.shape == step.shape &&
          other.getAddressing()->fastAxis == fastAxis)
        run = std::max(run, getRun(other));
  auto share = static_cast<int64_t>(
      real(llvm::product_of(step.shape, int64_t(1))) / lowering.numThreads);
  return getBlocked(step.shape, fastAxis,
                    std::max<int64_t>(std::min(run, share), 1),
                    /*isAccess=*/true);
}

TileLayout LayoutAssigner::getOperandLayout(const LoweredStep &dot,
                                            unsigned side) const {
  TileLayout layout = dot.layout;
  if (layout.axes.size() < 2)
    return layout;
  // Each warp holds all of the depth, and the warps along the other side
  // repeat.
  TileLayout::Axis &rows = layout.axes.end()[-2], &columns = layout.axes.back();
  if (side == 1)
    columns = {1, rows.lanes, columns.warps};
  (side == 0 ? columns : rows) = {2, lanesPerResultRow, 1};
  return layout;
}

void LayoutAssigner::tileDots() {
  SmallVector<SmallVector<LoweredStep *>> bySection(lowering.sections.size());
  for (LoweredStep &step : steps)
    if (step.getAs<TileDot>())
      bySection[step.section].push_back(&step);
  const int64_t numWarps = lowering.schedule.numWarps;
  double mostCycles = -1;
  for (ArrayRef<LoweredStep *> dots : bySection) {
    std::optional<unsigned> side;
    for (LoweredStep *step : dots) {
      TileDot dot = *step->getAs<TileDot>();
      dot.input = getComputeType(target, dot.input);
      dot.n = step->shape.back();
      dot.m = llvm::product_of(step->shape, int64_t(1)) / dot.n;
      // Single warps share out all the dots of a section along one side.
      const MatrixInstruction *instruction =
          selectInstruction(target, dot, numWarps);
      bool isOfWarps =
          instruction && instruction->waves == 1 && dots.size() > 1;
      if (isOfWarps && !side)
        side = dot.m < dot.n && target.vendor != Vendor::AMD;
      const WarpTiledDot &tiledDot = step->tiledDot.emplace(
          dot, numWarps, target, isOfWarps ? side : std::nullopt);

      auto across = static_cast<int32_t>(
          isOfWarps && side == 1U ? numWarps : dot.n / tiledDot.columns);
      auto down = static_cast<int32_t>(numWarps / across);
      step->layout = {SmallVector<TileLayout::Axis, 3>(step->shape.size()),
                      /*isMatrix=*/true};
      for (size_t axis = 0; axis + 2 < step->shape.size(); ++axis)
        down /= step->layout.axes[axis].warps =
            static_cast<int32_t>(std::min<int64_t>(down, step->shape[axis]));
      step->layout.axes.end()[-2] = {
          2,
          static_cast<int32_t>(
              std::max<int64_t>(target.waveSize / lanesPerResultRow, 1)),
          down};
      step->layout.axes.back() = {2, lanesPerResultRow, across};
      if (double cycles = tiledDot.matrixCycles * step->origin->executions;
          cycles > mostCycles) {
        mostCycles = cycles;
        lowering.mainDot = &tiledDot;
      }
      step->isAnchored = true;
      step->isWaitedFor = llvm::any_of(step->users, [&](unsigned position) {
        const LoweredStep &user = steps[position];
        return user.section == step->section && !user.origin->is(Kind::Merge) &&
               (!user.getAs<TileDot>() || &steps[user.inputs.back()] != step);
      });
    }
  }
}

/// Whether `position` is made from the loads of a section by views and by ops
/// on single elements. The compiler then changes the layout of the loads
/// instead.
bool LayoutAssigner::canHoist(unsigned position, unsigned section,
                              int &budget) const {
  const LoweredStep &step = steps[position];
  if (step.getAs<TileProgram::Load>() || step.section != section ||
      step.shape.empty())
    return true;
  return --budget > 0 && !isTranspose(step) &&
         step.getAs<TileProgram::Elementwise>() &&
         !step.origin->is(Kind::Merge) &&
         llvm::all_of(step.inputs, [&](unsigned input) {
           return canHoist(input, section, budget);
         });
}

void LayoutAssigner::stageOperand(LoweredStep &dot, unsigned side) {
  const WarpTiledDot &tiledDot = *dot.tiledDot;
  LoweredStep &source = steps[lowering.skipViews(dot.inputs[side])];
  const auto *load = source.getAs<TileProgram::Load>();
  if (source.shape.empty()) {
    dot.readsLhsFromRegisters |= side == 0;
  } else if (load || (tiledDot.isWarpgroup() && side == 1) ||
             !tiledDot.instruction) {
    source.isStaged = true;
    // Only 16-bit operands may lie in shared memory with their depth strided.
    bool isFlipped = false;
    for (unsigned at = dot.inputs[side]; steps[at].isView();
         at = steps[at].inputs.front())
      isFlipped ^= isTranspose(steps[at]);
    bool isDepthLast = (side == 0) != isFlipped;
    if (load && tiledDot.instruction && tiledDot.elementBytes != 2)
      (tiledDot.isWarpgroup() ? source.isTransposed : source.isReadSingly) =
          isDepthLast != (load->addressing.fastAxis + 1 == source.shape.size());
  } else {
    dot.readsLhsFromRegisters |= side == 0;
    int budget = 64;
    if (lowering.sections[dot.section].prefetchDepth == 0 ||
        !canHoist(dot.inputs[side], dot.section, budget))
      return;
    for (SmallVector<unsigned> pending = {dot.inputs[side]};
         !pending.empty();) {
      LoweredStep &step = steps[pending.pop_back_val()];
      if (step.section == dot.section &&
          !std::exchange(step.isInOperandLayout, true) &&
          !step.getAs<TileProgram::Load>())
        llvm::append_range(pending, step.inputs);
    }
  }
}

/// Takes the layout of an input that a load or a dot has decided.
void LayoutAssigner::anchor(LoweredStep &step) {
  if (step.tiledDot || step.isInOperandLayout)
    return;
  if (step.getAddressing()) {
    // A load with fewer elements than there are threads is repeated in any
    // layout.
    step.isAnchored =
        step.getAs<TileProgram::Store>() ||
        step.getBytes() * 8 >= lowering.numThreads * step.origin->elementBits;
    if (step.isAnchored && step.layout.axes.empty())
      step.layout = getCoalesced(step);
    return;
  }
  for (unsigned input : step.inputs) {
    const LoweredStep &source = steps[input];
    if (!source.isAnchored ||
        (step.isAnchored && (step.layout.isMatrix || !source.layout.isMatrix)))
      continue;
    TileLayout layout = source.layout;
    if (const auto *reduction = step.getAs<TileProgram::Reduction>()) {
      if (!reduction->isScan && reduction->axis < layout.axes.size())
        layout.axes.erase(layout.axes.begin() + reduction->axis);
    } else if (step.origin->is(Kind::Permute)) {
      layout.axes.clear();
      for (int8_t from : step.getAs<TileProgram::Elementwise>()->sourceAxes)
        layout.axes.push_back(from < 0 ||
                                      size_t(from) >= source.layout.axes.size()
                                  ? TileLayout::Axis()
                                  : source.layout.axes[from]);
    } else if (step.origin->is(Kind::Reshape) && !step.shape.empty()) {
      layout = getBlocked(step.shape, step.shape.size() - 1,
                          static_cast<int64_t>(std::clamp(
                              step.getBytes() * 8 / step.origin->elementBits /
                                  lowering.numThreads,
                              1.0, 8.0)));
    } else if (source.shape != step.shape) {
      continue;
    }
    if (layout.axes.size() == step.shape.size()) {
      step.layout = std::move(layout);
      step.isAnchored = true;
    }
  }
}

/// The layout in which `user` needs an operand, or nothing if any will do.
std::optional<TileLayout> LayoutAssigner::getWanted(const LoweredStep &user,
                                                    unsigned operand) const {
  const LoweredStep &source = steps[user.inputs[operand]];
  if (user.tiledDot && operand < 2) {
    if (steps[lowering.skipViews(user.inputs[operand])].isStaged)
      return std::nullopt;
    return getOperandLayout(user, operand);
  }
  if (user.getAs<TileProgram::Reduction>() || user.origin->is(Kind::Reshape) ||
      user.origin->is(Kind::Gather)) {
    if (!user.isInOperandLayout || source.shape.empty())
      return std::nullopt;
    // Whatever its shape, each thread holds its share of the operand.
    TileLayout layout = getBlocked(source.shape, source.shape.size() - 1, 2);
    for (TileLayout::Axis &axis : layout.axes)
      axis.warps = 1;
    for (TileLayout::Axis axis : user.layout.axes)
      layout.axes[llvm::max_element(source.shape) - source.shape.begin()]
          .warps *= axis.warps;
    return layout;
  }
  if (user.origin->is(Kind::Permute)) {
    TileLayout layout{SmallVector<TileLayout::Axis, 3>(source.shape.size()),
                      user.layout.isMatrix};
    for (auto [from, axis] :
         llvm::zip(user.getAs<TileProgram::Elementwise>()->sourceAxes,
                   user.layout.axes))
      if (from >= 0)
        layout.axes[from] = axis;
    return layout;
  }
  if (user.usesCopyEngine || user.layout.axes.size() != source.shape.size())
    return std::nullopt;
  return user.layout;
}

void LayoutAssigner::demand(unsigned position, const TileLayout &wanted) {
  LoweredStep &step = steps[position];
  if (!step.isAnchored) {
    if (step.layout.axes.empty() || (wanted.isMatrix && !step.layout.isMatrix))
      step.layout = wanted;
    return;
  }
  Move move = Move::None;
  double numRounds = 1;
  for (auto [size, have, want] :
       llvm::zip(step.shape, step.layout.axes, wanted.axes)) {
    TileLayout::Axis from = clip(have, size), to = clip(want, size);
    numRounds *= real(size) / std::max(from.run * from.lanes * from.warps,
                                       to.run * to.lanes * to.warps);
    if (from.warps != to.warps ||
        (from.warps > 1 && from.run * from.lanes != to.run * to.lanes))
      move = Move::Exchange;
    else if (from != to && (from.lanes > 1 || to.lanes > 1))
      move = std::max(move, Move::Shuffle);
  }
  if (move == Move::None)
    return;
  // The compiler moves a tile where it is narrowest.
  LoweredStep *moved = &step;
  double perThread = wanted.countPerThread(step.shape);
  while (moved->origin->is(Kind::Permute) ||
         (moved->origin->is(Kind::Resize) &&
          steps[moved->inputs.front()].origin->elementBits <
              moved->origin->elementBits))
    moved = &steps[moved->inputs.front()];
  moved->move = std::max(moved->move, move);
  moved->numRounds = std::min(numRounds, mostRounds);
  moved->movedPerThread = std::max(moved->movedPerThread, perThread);
}

/// The next trip's addresses and masks have the layout of this trip's, which a
/// load or a store decides.
void LayoutAssigner::layOutCarriedIndices() {
  if (llvm::none_of(steps, [](const LoweredStep &step) {
        return step.origin->isIndex && step.origin->is(Kind::Merge);
      }))
    return;
  for (LoweredStep &step : llvm::reverse(steps)) {
    if (step.layout.axes.empty())
      continue;
    for (auto [operand, input] : llvm::enumerate(step.inputs))
      if (LoweredStep &source = steps[input];
          source.origin->isIndex && !source.isAnchored &&
          !source.shape.empty() && source.layout.axes.empty())
        source.layout = getWanted(step, operand).value_or(TileLayout());
  }
}

/// Follows a computed operand back to a join whose new axis was moved inward.
int32_t
LayoutAssigner::countInterleavedLanes(const LoweredStep &operand) const {
  // The lanes beyond these fall in another part of the swizzle.
  constexpr int32_t mostLanes = 8;
  bool isMovedInward = false;
  for (const LoweredStep *step = &operand;
       step->getAs<TileProgram::Elementwise>() && !step->inputs.empty() &&
       !step->origin->is(Kind::Merge);) {
    // A load that joins in on the way, such as that of scales, sets the layout.
    if (step->inputs.size() > 1 && llvm::any_of(step->inputs, [&](unsigned at) {
          return steps[at].getAs<TileProgram::Load>() != nullptr;
        }))
      return 0;
    const LoweredStep &source =
        steps[*llvm::max_element(step->inputs, [&](unsigned a, unsigned b) {
          return steps[a].getBytes() < steps[b].getBytes();
        })];
    if (step->origin->is(Kind::Reshape) && step->inputs.size() == 2)
      return isMovedInward && !source.layout.axes.empty()
                 ? std::min(source.layout.axes.back().lanes, mostLanes)
                 : 0;
    isMovedInward |= isTranspose(*step) && step->shape.size() > 2 &&
                     step->shape.back() != source.shape.back();
    step = &source;
  }
  return 0;
}

void LayoutAssigner::assign() {
  tileDots();
  for (LoweredStep &step : steps)
    for (unsigned side = 0; step.tiledDot && side < 2; ++side)
      stageOperand(step, side);
  // A second round brings the layouts back around each loop.
  for (size_t round = 0; round < std::min<size_t>(lowering.sections.size(), 2);
       ++round)
    for (LoweredStep &step : steps)
      anchor(step);
  // Nothing is computed again across a reduction, which keeps the default
  // layout.
  bool hasMoreAnchors = false;
  for (LoweredStep &step : steps) {
    if (LoweredStep *source = step.getAs<TileProgram::Reduction>()
                                  ? &steps[step.inputs.front()]
                                  : nullptr;
        source && !step.isAnchored && !source->shape.empty()) {
      source->layout = getBlocked(source->shape, source->shape.size() - 1, 1);
      source->isAnchored = hasMoreAnchors = true;
    }
    if (hasMoreAnchors)
      anchor(step);
  }

  layOutCarriedIndices();
  for (LoweredStep &step : llvm::reverse(steps)) {
    if (step.layout.axes.size() != step.shape.size())
      step.layout = getBlocked(step.shape, step.shape.size() - 1, 1);
    step.perThread = step.layout.countPerThread(step.shape);
    if (step.isInOperandLayout && step.getAs<TileProgram::Load>() &&
        (step.numBuffers > 0 ||
         step.getBytes() * 8 >=
             lowering.numThreads * step.origin->elementBits)) {
      step.move = Move::Exchange;
      step.movedPerThread = step.perThread;
      step.layout = getCoalesced(step);
      step.perThread = step.layout.countPerThread(step.shape);
    }
    for (auto [operand, input] : llvm::enumerate(step.inputs))
      if (std::optional<TileLayout> wanted = steps[input].shape.empty()
                                                 ? std::nullopt
                                                 : getWanted(step, operand))
        demand(input, *wanted);
  }

  for (LoweredStep &step : steps) {
    // A pipelined tile is read back from its buffer in any layout.
    if (step.numBuffers > 0 && step.move != Move::None)
      step.move = Move::None;
    if (step.isStaged)
      step.interleavedLanes = countInterleavedLanes(step);
    // A warpgroup's instruction reads its stage while the others load.
    for (unsigned side = 0;
         step.tiledDot && step.tiledDot->isWarpgroup() && side < 2; ++side)
      if (LoweredStep &source = steps[lowering.skipViews(step.inputs[side])];
          source.isStaged && source.numBuffers > 0)
        source.numBuffers = source.prefetchDepth + 1;
  }
}

void perf::assignLayouts(Lowering &lowering) {
  LayoutAssigner(lowering).assign();
}
