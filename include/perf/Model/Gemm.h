//===- Gemm.h - The kernel that a tiling becomes --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_GEMM_H
#define PERF_MODEL_GEMM_H

#include "perf/Program/Gemm.h"
#include "perf/Program/TileProgram.h"
#include "perf/Target/Target.h"

namespace mlir::perf {

/// `batch` products of an m x k by a k x n matrix.
struct GemmProblem {
  int64_t m = 1, n = 1, k = 1, batch = 1;
  /// The type that the chip multiplies in.
  ElementType input = ElementType::F16;
  GemmOperands operands;
  /// Whether the kernel takes its sizes as arguments. Triton then knows only
  /// whether 16 divides them, and else loads one element at a time.
  bool hasRuntimeSizes = false;
  /// Whether the kernel is written for this one K, as perf-translate's are. Its
  /// trips are then a constant, and it masks K only where a step overhangs.
  bool hasConstantDepth = false;
  /// Whether it adds each step's product to the sums by itself, and not within
  /// the matrix unit.
  bool addsEachStep = false;

  /// With both factors of type `input` and along K, and the usual result: as
  /// wide as they are, and at least 16 bits.
  static GemmProblem get(const Target &target, int64_t m, int64_t n, int64_t k,
                         ElementType input);
};

/// A kernel beside a product that streams its arrays: one that copies a factor,
/// or that adds up the parts of a split K and runs the epilogue.
struct ElementwiseKernel {
  double numElements;
  /// It adds up so many elements of this width for each that it stores.
  int64_t numParts, bits;
  Epilogue epilogue;
  /// The aligned runs of neighbours in what it loads, and in what it stores.
  int64_t loadedRun = 16, storedRun = 16;
};

/// The elements that one program of such a kernel takes.
int64_t getBlockSize(const ElementwiseKernel &kernel);

/// Whether the matrix unit sums `input` in fewer bits than f32 has, as Hopper's
/// does 8-bit floats.
bool losesBitsOfSums(ElementType input, const Target &target);

/// Whether `target` has a copy engine for tensor descriptors.
bool hasCopyEngine(const Target &target);

/// Whether blocks are powers of two from 16, warps a power of two, and no count
/// is absurd.
bool isValid(const Tiling &tiling);

/// Triton's plain pointer GEMM with a valid tiling.
TileProgram getGemmProgram(const GemmProblem &problem, const Tiling &tiling);

/// A time that no tiling with this output tile and split goes below. It is
/// cheap, so that a search can skip most tilings.
double getGemmFloorSeconds(const GemmProblem &problem, int64_t blockM,
                           int64_t blockN, int64_t splitK,
                           const Target &target);

/// The stages past which Triton's pipeline gains nothing on `target`, and the
/// tiles of each operand that `numStages` keep in shared memory.
int64_t getMostUsefulStages(const Target &target);
int64_t countStageBuffers(int64_t numStages, const Target &target);

/// The instruction of a tiling's dots, or null for the vector unit.
const MatrixInstruction *getInstruction(const GemmProblem &problem,
                                        const Tiling &tiling,
                                        const Target &target);

/// "wgmma.m64n128k16", or "fma" for the vector unit.
std::string getInstructionName(const GemmProblem &problem, const Tiling &tiling,
                               const Target &target);

/// "128x128x64, 8 warps, 3 stages".
std::string describe(const Tiling &tiling);

} // namespace mlir::perf

#endif // PERF_MODEL_GEMM_H
