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
  double launchNs = 4620;
  /// The same for a kernel that is queued right behind another.
  double nextLaunchNs = 2670;
  /// Starting and retiring a block, for each of its warps.
  double warpStartCycles = 120;
  /// The chip hands out one block in this time.
  double blockDispatchCycles = 1.35;
  /// The share of a tail wave's idle time that blocks out of step win back.
  double tailOverlap = 0.211;
  /// What a kernel loses while address translation warms up, and the reads by
  /// which it has lost half of that.
  double coldStartNs = 2930;
  double coldStartMiB = 38;

  /// The latency of a load that misses and that hits the L2.
  double dramLatencyNs = 633;
  double l2LatencyNs = 316;
  /// What queues add to that latency, as a share of the time that memory takes
  /// to serve one trip of every block.
  double queueingShare = 0.173;
  /// The share of the datasheet bandwidth that DRAM sustains.
  double dramEfficiency = 0.94;
  /// The bytes that DRAM could move in the time that it spends on any request.
  double dramRequestBytes = 80.5;
  /// The share of the L2 that keeps data for reuse; partitions hold copies.
  double l2UsableShare = 0.4;
  /// L2 bandwidth for each unit of the chip, for reads and for writes.
  double l2ReadBytesPerCycle = 71.3;
  double l2WriteBytesPerCycle = 25.9;
  /// What the L2 spends on a request for one cache line, besides its bytes.
  double l2RequestCycles = 1.02;
  /// The cost of a byte in rows that may start within a 32-byte sector, where
  /// threads do not share their fetches, against that of an aligned byte.
  double splitSectorCost = 2.66;

  /// The most that one unit can take from the L2.
  double unitReadBytesPerCycle = 93.9;
  /// What a unit's load path spends on each cache line that a load names.
  double lineCycles = 0.24;
  /// Shared memory's time for each line of a load that is masked off whole.
  double zeroFillCycles = 1.69;
  /// How far through a trip of a pipelined loop its loads are issued.
  double loadIssuePoint = 0.879;
  /// A thread's time to issue one load or store, with its address and mask.
  double accessIssueCycles = 19.9;
  /// The share of its bandwidth that shared memory sustains.
  double sharedEfficiency = 0.735;
  /// A round trip of one spilled register, for each warp.
  double spillCycles = 17.8;
  /// A block's barrier, with the loop overhead around it.
  double barrierCycles = 25.8;

  /// The share of the matrix peak that a block sustains: with the chip's best
  /// instruction, with a group's on 8-bit operands, and with one warp's on a
  /// chip that also has a group's.
  double matrixEfficiency = 0.795;
  double narrowMatrixEfficiency = 0.681;
  double warpMatrixEfficiency = 0.337;
  /// The share of the matrix peak that power allows a group's instruction on
  /// wider operands, when every unit runs it.
  double sustainedMatrixShare = 0.656;
  /// From one warp's matrix instruction to the next that needs its result.
  double warpMatrixLatencyCycles = 24.1;
  /// Issue slots that one vector operation takes, with its moves and casts.
  double vectorSlotsPerOp = 1.84;
  /// Waiting for a matrix result or a reduction that the same trip needs.
  double dependencyCycles = 30;
  /// Where programs differ in length, how long the grid takes to drain, as a
  /// multiple of the longest program's lead over the average one.
  double unevenTailFactor = 1.48;

  /// The launch of a vendor library's streaming kernel, and of its GEMM.
  double libraryLaunchNs = 4000;
  double libraryGemmLaunchNs = 5990;
  /// The share of the peak that its GEMM sustains.
  double libraryMatrixEfficiency = 0.814;
  /// The second pass of its reduction across blocks.
  double libraryReductionNs = 4630;
  /// One unit's time for an element of its softmax, in up to 32 bits.
  double librarySoftmaxCycles = 1.04;
};

/// Calls `visit(key, member)` with each constant and its key in a chip file.
template <typename CalibrationT, typename Visitor>
void forEachConstant(CalibrationT &constants, Visitor visit) {
  visit("launch_ns", constants.launchNs);
  visit("next_launch_ns", constants.nextLaunchNs);
  visit("warp_start_cycles", constants.warpStartCycles);
  visit("block_dispatch_cycles", constants.blockDispatchCycles);
  visit("tail_overlap", constants.tailOverlap);
  visit("cold_start_ns", constants.coldStartNs);
  visit("cold_start_mib", constants.coldStartMiB);
  visit("dram_latency_ns", constants.dramLatencyNs);
  visit("l2_latency_ns", constants.l2LatencyNs);
  visit("queueing_share", constants.queueingShare);
  visit("dram_efficiency", constants.dramEfficiency);
  visit("dram_request_bytes", constants.dramRequestBytes);
  visit("l2_usable_share", constants.l2UsableShare);
  visit("l2_read_bytes_per_cycle", constants.l2ReadBytesPerCycle);
  visit("l2_write_bytes_per_cycle", constants.l2WriteBytesPerCycle);
  visit("l2_request_cycles", constants.l2RequestCycles);
  visit("split_sector_cost", constants.splitSectorCost);
  visit("unit_read_bytes_per_cycle", constants.unitReadBytesPerCycle);
  visit("line_cycles", constants.lineCycles);
  visit("zero_fill_cycles", constants.zeroFillCycles);
  visit("load_issue_point", constants.loadIssuePoint);
  visit("access_issue_cycles", constants.accessIssueCycles);
  visit("shared_efficiency", constants.sharedEfficiency);
  visit("spill_cycles", constants.spillCycles);
  visit("barrier_cycles", constants.barrierCycles);
  visit("matrix_efficiency", constants.matrixEfficiency);
  visit("narrow_matrix_efficiency", constants.narrowMatrixEfficiency);
  visit("warp_matrix_efficiency", constants.warpMatrixEfficiency);
  visit("sustained_matrix_share", constants.sustainedMatrixShare);
  visit("warp_matrix_latency_cycles", constants.warpMatrixLatencyCycles);
  visit("vector_slots_per_op", constants.vectorSlotsPerOp);
  visit("dependency_cycles", constants.dependencyCycles);
  visit("uneven_tail_factor", constants.unevenTailFactor);
  visit("library_launch_ns", constants.libraryLaunchNs);
  visit("library_gemm_launch_ns", constants.libraryGemmLaunchNs);
  visit("library_matrix_efficiency", constants.libraryMatrixEfficiency);
  visit("library_reduction_ns", constants.libraryReductionNs);
  visit("library_softmax_cycles", constants.librarySoftmaxCycles);
}

} // namespace mlir::perf

#endif // PERF_TARGET_CALIBRATION_H
