//===- KernelProfile.h - What a kernel asks of a chip ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_KERNELPROFILE_H
#define PERF_LIB_MODEL_TILES_KERNELPROFILE_H

#include "perf/Model/Prediction.h"
#include "perf/Program/TileProgram.h"
#include "perf/Target/Target.h"

namespace mlir::perf {

/// What one program asks of its unit, in some stretch of its code.
struct Demand {
  /// Cycles of the matrix unit at its datasheet rate, padding included.
  double matrixCycles = 0;
  /// The same with what the back end knows of its instructions' efficiency.
  double issuedMatrixCycles = 0;
  /// Matrix instructions of which each waits for the one before.
  double matrixChainLength = 0;
  /// Operations of single lanes.
  double vectorOps = 0;
  double specialOps = 0;
  /// Shared-memory traffic, apart from the loads that fill it.
  double sharedBytes = 0;
  /// Load and store instructions of each thread.
  double accessesPerThread = 0;
  /// What loads name, masked or not.
  double loadBytes = 0;
  double loadLines = 0;
  /// What they cost the L2: whole sectors, under the masks.
  double l2Bytes = 0;
  double l2Requests = 0;
  double storeBytes = 0;
  /// Loads whose latency no pipeline hides, one after another.
  double exposedLoads = 0;
  double barriers = 0;
  /// The registers that a thread stores and loads again.
  double spills = 0;
  /// The longest run of other instructions of which each needs the last.
  double chainCycles = 0;

  /// Adds `factor` times `other`.
  void add(const Demand &other, double factor);
};

/// One array that the programs read.
struct Stream {
  double distinctBytes = 0;
  /// The distinct bytes of the programs that run at the same time.
  double bytesPerWave = 0;
  /// The waves from one use of an element to the next.
  double wavesBetweenUses = 1;
  /// Requests for a cache line, for each byte. Short and misaligned rows need
  /// more.
  double requestsPerByte = 0;
};

/// An innermost loop.
struct LoopProfile {
  Demand perStep;
  /// Its trips in all of the average program, and how often it starts.
  double meanSteps = 0, numEntries = 1;
  /// How many trips ahead it loads; zero if it is not pipelined.
  int64_t prefetchDepth = 0;
};

/// A grid of like programs. Each back end lowers its kernels to this.
struct KernelProfile {
  int64_t numPrograms = 1;
  int64_t numWarps = 4;
  SmallVector<LoopProfile, 1> loops;
  /// The rest of the code.
  Demand once;
  Resources resources;
  SmallVector<Stream, 3> reads;
  double bytesWritten = 0;
  /// Whether a resident block runs one program after another.
  bool isPersistent = false;
  /// Whether a pipelined trip issues its loads before its work, not within it.
  bool loadsAtTripStart = false;
  /// Whether other warps than its `numWarps` issue the loads.
  bool hasLoaderWarps = false;
  /// Whether its dots run beside the warps that issue them, as a warpgroup's
  /// do.
  bool hasAsyncDots = false;
  /// Whether they also run on while those warps issue the next loads.
  bool overlapsLoadsWithDots = false;
  /// The share of its peak that the matrix unit sustains.
  double matrixEfficiency = 1;
  /// The kernels of a library that draw as much power.
  ProductFamily powerFamily = ProductFamily::Gemm;
  /// Programs that return at once, besides `numPrograms`.
  double numIdlePrograms = 0;
  SmallVector<TileProgram::Straggler, 0> stragglers;
  /// Whether it has no dots. Such blocks start faster, and drift apart more.
  bool isPlain = false;
  /// The cost of each spilled register, over that in a GEMM.
  double spillFactor = 1;
  /// The share of a block's other work that its dots hide.
  double overlapShare = 0;
  /// Written bytes that are still in the L2 when it ends.
  double unflushedBytes = 0;
  /// What atomics on one address take, one after another.
  double serialCycles = 0;
  /// What it waits for once, before its first load.
  double setupNs = 0;
};

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_KERNELPROFILE_H
