//===- TileProgram.h - A kernel as operations on tiles --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_TILEPROGRAM_H
#define PERF_PROGRAM_TILEPROGRAM_H

#include "perf/Program/Tiles.h"
#include "perf/Program/Work.h"
#include "perf/Support/Unit.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace mlir::perf {

/// What one program of a launch does, for any chip and any number of warps.
struct TileProgram {
  /// One dimension of a tile in memory.
  struct Axis {
    int64_t size;
    /// Absent where loaded data decides it.
    std::optional<int64_t> strideBytes;
    /// The mean distance of neighbours, which may share an address.
    double meanStrideBytes = real(strideBytes.value_or(0));
  };
  /// What a compiler can prove of a tile's addresses, for any arguments.
  struct Addressing {
    /// The axis that is most contiguous.
    unsigned fastAxis = 0;
    /// Aligned runs of neighbours along it, and those under one mask too.
    int64_t runLength = 1, maskedRunLength = 1;
    bool isDescriptor = false;
    /// Whether its mask is computed again in each trip of its loop.
    bool hasMovingMask = true;
    /// Whether its elements lie at constant distances from one another.
    bool hasFixedOffsets = false;
  };

  /// The programs that a chip holds at one time are about this few or this
  /// many.
  static constexpr int64_t smallWave = 128, largeWave = 1024;
  /// A load's origins are found only for an array that is read so many times
  /// over, and that is too large for every L2 to keep whatever the order.
  static constexpr double leastReuse = 1.25, smallestEvictedBytes = 1 << 21;

  struct Load {
    TileAccess tile;
    /// Loads of one array have the same number.
    unsigned array = 0;
    /// The bytes of the array that all programs together reach.
    double distinctBytes = 0;
    /// The different tiles that the first `numSampled` programs start at, and
    /// how many more each further program brings.
    double numSampled = 1, numOrigins = 1, originsPerProgram = 1;
    SmallVector<Axis, 2> axes;
    Addressing addressing;
    /// The bytes of the array that one program reaches, or zero if not known.
    double bytesPerProgram = 0;
    /// How far it moves in a trip of its loop, on average.
    double bytesPerTrip = cacheLineBytes;
  };

  struct Store {
    TileAccess tile;
    double distinctBytes = 0;
    unsigned array = 0;
    SmallVector<Axis, 2> axes;
    Addressing addressing;
    /// An ordered atomic waits for the accesses before it.
    enum class Kind : uint8_t { Plain, RelaxedAtomic, OrderedAtomic };
    Kind kind = Kind::Plain;
  };

  enum class Operation : uint8_t {
    /// A comparison, a choice, logic or the like.
    Simple,
    Add,
    Multiply,
    Shift,
    Divide,
    DivideByConstant,
    PreciseDivide,
    /// Between widths, and between integers and floats.
    Resize,
    Convert,
    Exp,
    Exp2,
    Root,
    /// Any other function of a maths library.
    Function,
    /// Any element may come from any other.
    Gather,
    // The rest compute nothing.
    /// Constants, arguments and ranges.
    Given,
    /// The axes of its input, in the order of `sourceAxes`.
    Permute,
    Reshape,
    /// What a loop carries or a branch yields: either of its inputs.
    Merge,
    /// What follows does not start until its inputs are known.
    Branch,
    Barrier,
    /// Writes a descriptor to memory, where the copy engine finds it.
    MakeDescriptor,
  };
  struct Elementwise {
    Unit unit;
    double numOps;
    Operation operation = Operation::Simple;
    bool isInteger = false;
    /// A new axis has -1.
    SmallVector<int8_t, 4> sourceAxes;
    /// Whether a thread takes its elements one after another, as it does with
    /// math functions while sums fill its registers.
    bool isSerial = false;

    bool isFree() const { return operation >= Operation::Given; }
  };
  struct Reduction {
    double numResults, length;
    unsigned axis = 0;
    /// A scan keeps every partial result.
    bool isScan = false;
    /// To combine two elements. The special ones are among the others.
    double numOps = 1, numSpecialOps = 0;
  };
  struct Step {
    std::variant<Load, Store, TileDot, Elementwise, Reduction> action;
    /// How often it runs in one program, on average.
    double executions;
    /// Steps and loops are numbered together, in program order.
    unsigned id = 0;
    /// The steps whose results it needs. One that does not come before it is
    /// that of an earlier trip.
    /// The operands of a dot come first, as does the value of a store.
    SmallVector<unsigned, 2> inputs;
    /// Of its result, or what it stores. An axis along which that is constant
    /// has size 1.
    SmallVector<int64_t, 3> shape;
    /// Of all its results together.
    unsigned elementBits = 0;
    /// Whether only addresses, masks and control flow need it.
    bool isIndex = false;
    /// Whether it is under a branch within its section.
    bool isConditional = false;

    template <typename Action>
    const Action *getAs() const {
      return std::get_if<Action>(&action);
    }
    bool is(Operation operation) const {
      return getAs<Elementwise>() &&
             getAs<Elementwise>()->operation == operation;
    }
  };

  /// The body of a loop without its inner loops, or the code outside all of
  /// them.
  struct Section {
    std::vector<Step> steps;
    /// In all of one program: the average program, and the longest.
    double meanTrips = 0, maxTrips = 0;
    /// Set by `tl.range`.
    std::optional<int64_t> numStages;
    unsigned id = 0;
    /// The position in `loops` of the loop around this one.
    std::optional<unsigned> parent;
    /// How often the average program starts it.
    double numEntries = 1;
    /// The first id after it.
    unsigned endId = 0;
    /// Whether its trips are known when it starts.
    bool isCounted = true;
    /// Whether the compiler knows them too.
    bool hasConstantTrips = false;
    /// Set by `tl.range`.
    bool isFlattened = false, isWarpSpecialized = false;
  };

  /// A program that may still run when the others have ended.
  struct Straggler {
    /// Its work over that of the average busy program.
    double length;
    /// The share of all work that starts after it.
    double laterShare;
  };

  int64_t numPrograms = 0;
  Section outside;
  /// In program order, so that a loop comes before those within it.
  std::vector<Section> loops;
  /// By the number that loads and stores give.
  std::vector<std::string> arrayNames;
  /// The share of the programs that do not return at once.
  double busyShare = 1;
  /// Each is longer than all that start after it.
  SmallVector<Straggler, 0> stragglers;
  /// That of the whole launch, as far as a sample shows.
  Work work;
  /// Whether a resident block runs one program after another, in a flattened
  /// loop that keeps its pipeline full.
  bool isPersistent = false;
  /// Whether each trip waits for its 8-bit dot, to add it to wider sums.
  bool addsEachStep = false;

  bool isInnermost(unsigned loop) const;

  /// Fails, naming the first, if an invariant does not hold.
  llvm::Error verify() const;
  void print(raw_ostream &os) const;
};

} // namespace mlir::perf

#endif // PERF_PROGRAM_TILEPROGRAM_H
