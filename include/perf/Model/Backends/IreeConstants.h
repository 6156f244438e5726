//===- IreeConstants.h - The fitted constants of IREE's code --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_BACKENDS_IREECONSTANTS_H
#define PERF_MODEL_BACKENDS_IREECONSTANTS_H

namespace mlir::perf {

/// What IREE's code costs, over the chip's own constants. The defaults are for
/// CUDA, from `python -m tools.bench.iree.fit`.
struct IreeConstants {
  /// The time of a subgroup's intrinsics on a chip whose peak takes a group's.
  double groupChipMatrixFactor = 1.63;
  /// The waits for each intrinsic's depth of a step, fragment reads included.
  double waitsPerDepth = 2.26;
  /// What a byte costs shared memory. With IREE's padding, rows share banks in
  /// pairs. A fragment that is not along K is read element by element.
  double conflictFactor = 2;
  double transposedFragmentFactor = 2.23;
  /// The same for a byte of a cache line that a load names.
  double lineFactor = 0.432;
  /// The L2's time for a load, over that for Triton's copies.
  double l2Factor = 1.62;
  /// The operations that guard and address one masked element.
  double opsPerMaskedElement = 0.464;

  /// The share of a load's latency that shows in each step, and what each load
  /// of a thread adds: of a vector, of a gathered element, of one under a mask
  /// along K or along M or N, and in a copy that is a loop.
  double exposedPerStep = 0.425;
  double exposedPerVector = 0.0684;
  double exposedPerGathered = 0.0159;
  double exposedPerMaskedK = 0.0277;
  double exposedPerMaskedSide = 0.0441;
  double exposedPerTrip = 0.416;

  /// What a result's byte costs the L2: stored in pairs, and one by one under a
  /// mask. Passing through the stack adds the third.
  double storeFactor = 1.65;
  double maskedStoreFactor = 3.88;
  double stackStoreFactor = 1.45;
  /// The same for a byte by which a result is under 32 bits. Its stores fill
  /// only parts of sectors.
  double narrowStoreFactor = 1.84;

  /// What a byte costs the L2 that an epilogue loads, and one that passes
  /// through the stack because the epilogue is a loop.
  double fusedLoadFactor = 5.33;
  double fusedStackFactor = 2.31;
  /// The share of a load's latency that shows in each trip of its loop of
  /// loads, and of its loop of ops.
  double exposedPerFusedLoadTrip = 0.674;
  double exposedPerFusedTrip = 0.204;
  /// The operations of an elementwise op, and what a special one adds.
  double opsPerFusedOp = 0.523;
  double opsPerSpecialOp = 61;

  /// The size, over the L2's, of operands of which half stay there from one
  /// launch to the next.
  double cachedL2Share = 0.701;
};

/// Code for ROCm loads a step ahead, and its reads have no conflicts. None has
/// been timed, so these are read off the code.
constexpr IreeConstants ireeOnRocm{.waitsPerDepth = 1,
                                   .conflictFactor = 1,
                                   .transposedFragmentFactor = 1,
                                   .lineFactor = 1,
                                   .l2Factor = 1,
                                   .opsPerMaskedElement = 4,
                                   .exposedPerStep = 0,
                                   .exposedPerVector = 0,
                                   .exposedPerGathered = 0,
                                   .exposedPerMaskedK = 0,
                                   .exposedPerMaskedSide = 0,
                                   .exposedPerTrip = 0,
                                   .storeFactor = 1,
                                   .maskedStoreFactor = 2,
                                   .stackStoreFactor = 1,
                                   .narrowStoreFactor = 0,
                                   .fusedLoadFactor = 1,
                                   .fusedStackFactor = 0,
                                   .exposedPerFusedLoadTrip = 0,
                                   .exposedPerFusedTrip = 0,
                                   .cachedL2Share = 0};

} // namespace mlir::perf

#endif // PERF_MODEL_BACKENDS_IREECONSTANTS_H
