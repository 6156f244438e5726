//===- Lowering.h - A tile program on its way through Triton --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_TRITON_LOWERING_H
#define PERF_LIB_MODEL_TILES_TRITON_LOWERING_H

#include "Tiles/KernelProfile.h"
#include "Tiles/TileCosts.h"
#include "Tiles/Triton/Rules.h"
#include "perf/Program/Schedule.h"

// Follows Triton's compiler over a tile program, pass by pass: it pipelines the
// loads, gives each tile a layout, allocates shared memory and registers, and
// then counts what each loop asks of the unit.
//
// For example, a 128 x 64 tile of bf16 that 8 warps load in vectors of 16 bytes
// is 4 copies a thread. With 3 stages it is loaded 2 trips ahead, into 2
// buffers of 16 KiB, or into 3 where a warpgroup reads one while the others
// fill.

namespace mlir::perf {

/// Which thread holds each element of a tile.
struct TileLayout {
  /// Neighbours in one thread, then the lanes and the warps along one axis.
  struct Axis {
    int32_t run = 1, lanes = 1, warps = 1;

    bool operator==(const Axis &) const = default;
  };

  /// The elements of a tile of `shape` that one thread holds.
  double countPerThread(ArrayRef<int64_t> shape) const;
  double countPerThread(ArrayRef<int64_t> shape, size_t axis) const;

  SmallVector<Axis, 3> axes;
  /// Whether a matrix instruction dictates it.
  bool isMatrix = false;
};

/// A step, with what the compiler decides about it.
struct LoweredStep {
  /// How a tile gets from one layout to another.
  enum class Move : uint8_t { None, Shuffle, Exchange };

  template <typename Action>
  const Action *getAs() const {
    return origin->getAs<Action>();
  }
  /// Null unless it is a load or a store.
  const TileProgram::Addressing *getAddressing() const {
    if (const auto *load = getAs<TileProgram::Load>())
      return &load->addressing;
    const auto *store = getAs<TileProgram::Store>();
    return store ? &store->addressing : nullptr;
  }
  bool isView() const {
    return origin->is(TileProgram::Operation::Permute) ||
           origin->is(TileProgram::Operation::Reshape);
  }
  double getBytes() const {
    return real(llvm::product_of(shape, int64_t(1))) * origin->elementBits / 8;
  }

  const TileProgram::Step *origin;
  /// One more than the position of its loop, or zero.
  unsigned section;
  /// Steps are known by their positions in `Lowering::steps`.
  SmallVector<unsigned, 3> inputs;
  SmallVector<unsigned, 2> users;
  /// Its part of the tile, where a cluster shares that.
  SmallVector<int64_t, 3> shape;

  TileLayout layout;
  /// Whether a load or a dot decides the layout. Otherwise its users do.
  bool isAnchored = false;
  /// The elements that each thread holds.
  double perThread = 1;
  /// The most expensive change of layout that a user needs, and what a thread
  /// then holds.
  Move move = Move::None;
  double movedPerThread = 0;
  /// An exchange moves the tile in so many parts.
  double numRounds = 1;
  /// Whether it goes to shared memory for a dot.
  bool isStaged = false;
  /// An operand whose depth is strided is transposed on its way there, or read
  /// back an element at a time.
  bool isTransposed = false, isReadSingly = false;
  /// Where a join has put new rows between those of an operand, the lanes along
  /// a row. They store a word at a time, and into the same banks.
  int32_t interleavedLanes = 0;
  /// Whether it is computed in the layout of a dot's operand, or read back in
  /// it.
  bool isInOperandLayout = false;

  /// Of a load or store: a thread's bytes in one instruction.
  double widthBytes = 0;
  bool usesCopyEngine = false;
  /// How many trips ahead a load is issued, and its tiles in shared memory.
  int64_t prefetchDepth = 0, numBuffers = 0;

  /// Of a dot.
  std::optional<WarpTiledDot> tiledDot;
  bool readsLhsFromRegisters = false;
  /// Whether its own trip needs the result, other than as the sums of a dot.
  bool isWaitedFor = false;
};

/// The state that the passes of the back end share.
struct Lowering {
  struct Section {
    const TileProgram::Section *source;
    /// The steps within it, with those of its inner loops.
    unsigned begin = 0, end = 0;
    bool isInnermost = false, hasDot = false;
    int64_t prefetchDepth = 0;
    /// The registers that a thread stores and loads again in each trip.
    double spills = 0;
  };

  Lowering(const TileProgram &program, const Schedule &schedule,
           const Target &target);

  int64_t getRegisterLimit() const;
  /// The step behind any views.
  unsigned skipViews(unsigned position) const;
  /// Where the result of `position` is last needed, if `user` needs it. That is
  /// the end of any loop that only the user is in.
  unsigned getEndOfUse(unsigned position, unsigned user) const;

  const TileProgram &program;
  /// Its warps are those that compute.
  Schedule schedule;
  const Target &target;
  const TritonRules &rules;
  double numThreads = 0;
  /// The warps that specialisation adds, to issue the copies.
  int64_t numLoaderWarps = 0;
  /// The dot that takes longest, or null.
  const WarpTiledDot *mainDot = nullptr;
  /// In program order.
  std::vector<LoweredStep> steps;
  /// The code outside all loops, and then each loop.
  SmallVector<Section> sections;

private:
  void specializeWarps();
  void splitOverCluster();
};

/// Decides which loads of each loop are issued ahead.
void assignPipelines(Lowering &lowering);

/// Shares the dots out among warps, gives each tile a layout, and finds where
/// those change.
void assignLayouts(Lowering &lowering);

/// For each step, where its result is last needed, through any views.
SmallVector<unsigned, 32> findLastUses(const Lowering &lowering);

/// Finds the most shared memory and tensor memory that are in use at one time.
void allocateMemory(const Lowering &lowering, ArrayRef<unsigned> lastUses,
                    Resources &resources);

/// Sets the registers, the spills and the occupancy. Returns why no block fits,
/// or "".
std::string allocateRegisters(Lowering &lowering, ArrayRef<unsigned> lastUses,
                              KernelProfile &profile);

/// What shared memory leaves for the L1.
double getL1Bytes(const Resources &resources, const Target &target);

/// Adds the demands of each section to a profile that has its resources.
void addDemands(const Lowering &lowering, KernelProfile &profile);

/// Adds the arrays that the launch reads and writes to such a profile.
void addStreams(const Lowering &lowering, KernelProfile &profile);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_TRITON_LOWERING_H
