//===- ProfileBuilder.h - From tiles to a profile -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_PROFILEBUILDER_H
#define PERF_MODEL_PROFILEBUILDER_H

#include "perf/Model/KernelProfile.h"

namespace mlir::perf {

constexpr double cacheLineBytes = 128;

/// A load or store of a tile by one program.
struct TileAccess {
  /// The tile is `numRows` runs of `rowBytes` contiguous bytes.
  double numRows = 1;
  int64_t rowBytes = 0;
  int64_t elementBytes = 1;
  /// The largest power of two that divides the address of every row.
  int64_t alignmentBytes = 16;
  /// The share of the tile that its mask lets through, on average.
  double activeShare = 1;
  /// Whether it goes through shared memory to a dot.
  bool feedsDot = false;

  /// How many aligned pieces of `pieceBytes` a row touches, on average.
  double countPiecesPerRow(double pieceBytes) const;
  double getRequestsPerByte() const;
};

/// An m x k by k x n product within one program.
struct TileDot {
  int64_t m = 0, n = 0, k = 0;
  ElementType input = ElementType::F16;
  /// Whether the left operand was computed, rather than loaded.
  bool isLhsInRegisters = false;
  /// Whether its result is the left operand of another dot, or that operand is
  /// one's result. Warps then share out the rows only.
  bool isChained = false;
};

/// The instruction that a dot of `numWarps` uses, or null for the vector unit.
const MatrixInstruction *
selectInstruction(const Target &target, const TileDot &dot, int64_t numWarps);

/// Ops per clock of one unit, in the fastest dot of `type` that it has.
double getBestDotRate(const Target &target, ElementType type);

/// Blocks that fit on one unit, or zero with the reason in `resources`.
void computeOccupancy(const Target &target, int64_t numWarps,
                      Resources &resources);

/// Adds up the tile operations of one program, as Triton would compile them.
class ProfileBuilder {
public:
  ProfileBuilder(const Target &target, int64_t numWarps, int64_t numStages);

  /// Later operations run `perStep` times in each trip of the main loop, and
  /// `once` times outside it.
  void setRepeats(double perStep, double once) { repeats = {perStep, once}; }

  void addDot(const TileDot &dot);
  void addLoad(const TileAccess &load);
  void addStore(const TileAccess &store);
  void addElementwise(Unit unit, double numOps);
  /// A reduction to `numResults` values, each of `length` values.
  void addReduction(double numResults, double length, bool isOfDotResult);

  /// Notes tiles that are in registers at one time, besides the accumulators.
  void addLiveBytes(double numBytes);

  /// The caller adds the grid, the trips and the DRAM traffic.
  KernelProfile finish();

  /// Asks for a pipeline for loads that feed no dot, as `tl.range` can.
  bool pipelinesEveryLoad = false;
  KernelProfile profile;

private:
  void add(double Demand::*field, double amount) {
    profile.perStep.*field += amount * repeats.first;
    profile.once.*field += amount * repeats.second;
  }
  void addAccess(const TileAccess &access, bool isLoad);

  const Target &target;
  int64_t numStages;
  double numThreads;
  std::pair<double, double> repeats{0, 1};
  /// Shared memory: one stage of the pipeline, and what is not pipelined.
  double stageBytes = 0, tripBytes = 0, largestStagedBytes = 0,
         residentBytes = 0, scratchBytes = 0;
  /// Registers of each thread that cannot be recomputed, and those that can.
  double dataRegisters = 0, helperRegisters = 0;
  /// How many warps repeat the same elementwise work.
  double redundancy = 1;
  int64_t numDots = 0;
};

} // namespace mlir::perf

#endif // PERF_MODEL_PROFILEBUILDER_H
