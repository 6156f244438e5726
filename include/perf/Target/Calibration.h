//===- Calibration.h - The fitted constants of a chip ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TARGET_CALIBRATION_H
#define PERF_TARGET_CALIBRATION_H

namespace mlir::perf {

/// What a datasheet does not give, and the latency model needs. Cycles are
/// those of the boost clock. The defaults are the fit to an H100; being per
/// unit, per cycle or relative to a peak, they scale to other chips by their
/// own figures.
struct Calibration {
  /// From the launch of an empty kernel to its end.
  double launchNs = 4910;
  /// The same for a kernel that is queued right behind another.
  double nextLaunchNs = 3250;
  /// Starting and retiring a block, for each of its warps.
  double warpStartCycles = 0.774;

  /// The latency of a load that misses and that hits the L2.
  double dramLatencyNs = 596;
  double l2LatencyNs = 276;
  /// The share of the datasheet bandwidth that DRAM sustains.
  double dramEfficiency = 0.849;
  /// The bytes that DRAM could move in the time that it spends on any request.
  double dramRequestBytes = 75;
  /// The share of the L2 that keeps data for reuse; partitions hold copies.
  double l2UsableShare = 0.0555;
  /// L2 bandwidth for each unit of the chip, for reads and for writes.
  double l2ReadBytesPerCycle = 63.2;
  double l2WriteBytesPerCycle = 11;
  /// What the L2 spends on a request for one cache line, besides its bytes.
  double l2RequestCycles = 0.846;
  /// Bandwidth between the L2's partitions, for each unit of the chip.
  double l2FabricBytesPerCycle = 37.4;

  /// What a unit's load path spends on each cache line that a load names.
  double lineCycles = 0.224;
  /// The rate at which loads fill shared memory, and stores leave a unit.
  double fillBytesPerCycle = 171;
  double storeBytesPerCycle = 34.1;
  /// A thread's time to issue one load or store, with its address and mask.
  double accessIssueCycles = 10.4;
  /// A round trip of one spilled register, for each warp.
  double spillCycles = 22;

  /// A block's barrier, with the loop overhead around it.
  double barrierCycles = 34.1;
  /// From one matrix instruction to the next that needs its result, for the
  /// instruction of one warp and for that of a group of warps.
  double warpMatrixLatencyCycles = 31.3;
  double groupMatrixLatencyCycles = 1.34;
  /// The share of the matrix peak that each kind sustains. A warp's instruction
  /// falls short only on chips that also have a group's.
  double warpMatrixEfficiency = 0.265;
  double groupMatrixEfficiency = 0.916;
  /// The share of a block's matrix time that its own loads cannot hide.
  double exposedMatrixShare = 1.12;
  double exposedNarrowMatrixShare = 0.819;
  /// Issue slots that one vector operation takes, with its moves and casts.
  double vectorSlotsPerOp = 1;
  /// Waiting for a matrix result or a reduction that the same trip needs.
  double dependencyCycles = 100;
  /// The share of a tail wave's idle time that blocks out of step win back.
  double tailOverlap = 0.00844;

  /// A vendor library's GEMM: its launch, and its share of the matrix peak.
  double libraryLaunchNs = 5500;
  double libraryMatrixEfficiency = 0.8;
  /// The second pass of a library's reduction across blocks.
  double libraryReductionNs = 4000;
  double x0 = 1.59, x1 = 0.416, x2 = 0.355, x3 = 0.384, x4 = 0.00651, x5 = 1.1;
};

/// Calls `visit(key, member)` with each constant and its key in a chip file.
template <typename CalibrationT, typename Visitor>
void forEachConstant(CalibrationT &constants, Visitor visit) {
  visit("launch_ns", constants.launchNs);
  visit("next_launch_ns", constants.nextLaunchNs);
  visit("warp_start_cycles", constants.warpStartCycles);
  visit("dram_latency_ns", constants.dramLatencyNs);
  visit("l2_latency_ns", constants.l2LatencyNs);
  visit("dram_efficiency", constants.dramEfficiency);
  visit("dram_request_bytes", constants.dramRequestBytes);
  visit("exposed_narrow_matrix_share", constants.exposedNarrowMatrixShare);
  visit("l2_usable_share", constants.l2UsableShare);
  visit("l2_read_bytes_per_cycle", constants.l2ReadBytesPerCycle);
  visit("l2_write_bytes_per_cycle", constants.l2WriteBytesPerCycle);
  visit("l2_request_cycles", constants.l2RequestCycles);
  visit("l2_fabric_bytes_per_cycle", constants.l2FabricBytesPerCycle);
  visit("line_cycles", constants.lineCycles);
  visit("fill_bytes_per_cycle", constants.fillBytesPerCycle);
  visit("store_bytes_per_cycle", constants.storeBytesPerCycle);
  visit("access_issue_cycles", constants.accessIssueCycles);
  visit("spill_cycles", constants.spillCycles);
  visit("barrier_cycles", constants.barrierCycles);
  visit("warp_matrix_latency_cycles", constants.warpMatrixLatencyCycles);
  visit("group_matrix_latency_cycles", constants.groupMatrixLatencyCycles);
  visit("warp_matrix_efficiency", constants.warpMatrixEfficiency);
  visit("group_matrix_efficiency", constants.groupMatrixEfficiency);
  visit("exposed_matrix_share", constants.exposedMatrixShare);
  visit("vector_slots_per_op", constants.vectorSlotsPerOp);
  visit("dependency_cycles", constants.dependencyCycles);
  visit("tail_overlap", constants.tailOverlap);
  visit("library_launch_ns", constants.libraryLaunchNs);
  visit("library_matrix_efficiency", constants.libraryMatrixEfficiency);
  visit("library_reduction_ns", constants.libraryReductionNs);
  visit("x0", constants.x0);
  visit("x1", constants.x1);
  visit("x2", constants.x2);
  visit("x3", constants.x3);
  visit("x4", constants.x4);
  visit("x5", constants.x5);
}

} // namespace mlir::perf

#endif // PERF_TARGET_CALIBRATION_H
