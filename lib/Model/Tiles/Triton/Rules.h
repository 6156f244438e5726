//===- Rules.h - What Triton's back ends differ in ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_TRITON_RULES_H
#define PERF_LIB_MODEL_TILES_TRITON_RULES_H

#include "perf/Program/Tiles.h"
#include "perf/Target/Target.h"

namespace mlir::perf {

/// What one of Triton's back ends does with loads, dots and stores. It is read
/// off the code that Triton 3.6 and 3.9 compile, and takes the more memory
/// where they differ.
struct TritonRules {
  /// The registers of a load's address and mask, over those on NVIDIA's chips.
  double accessRegisterFactor;
  /// The narrowest access of one thread that a pipeline takes.
  int64_t narrowestPipelinedBytes;
  /// Whether a pipelined load passes through registers on its way to shared
  /// memory. It is then issued at the start of a trip, and needs no buffer
  /// while it is in flight.
  bool loadsThroughRegisters;
  /// Whether the stage that is read has a buffer beside those in flight, even
  /// for one warp's dots, and what the buffers are padded by.
  bool buffersEveryStage;
  double paddingShare;
  /// Whether the operands of one dot take turns in one buffer.
  bool operandsShareBuffer;
  /// Whether an accumulator needs scratch memory of its own to be stored.
  bool storesThroughScratch;
  /// More stages than these gain nothing.
  int64_t mostUsefulStages;
};

/// A GPU of neither vendor is taken to work as NVIDIA's do.
const TritonRules &getTritonRules(const Target &target);

/// Whether `target` has clusters, and a copy engine for descriptors.
bool hasClusters(const Target &target);

/// Whether the assembler makes each `instruction` of a pipelined loop wait for
/// the one before, when the loop's result goes to `store`.
bool serializesDots(const MatrixInstruction *instruction, int64_t numWarps,
                    const TileAccess &store);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_TRITON_RULES_H
