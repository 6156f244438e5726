//===- Gemm.h - A matrix product's operands and tiles ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_GEMM_H
#define PERF_PROGRAM_GEMM_H

#include <cstdint>

namespace mlir::perf {

/// One of the two matrices that a product multiplies, as it lies in memory.
struct GemmFactor {
  int64_t bits = 16;
  bool isInteger = false;
  /// Whether its neighbours in memory are along K, rather than along M or N.
  bool isAlongK = true;
  /// The elements from one row to the next, or zero if rows leave no gaps.
  int64_t pitch = 0;
  /// What is done to each element before it is multiplied, casts apart: the
  /// operations, and the bits of scales and zero points that they read.
  double numOps = 0, scaleBits = 0;
  /// Whether zeros fill each row up to the pitch, so that no mask cuts it.
  bool isPadded = false;

  bool operator==(const GemmFactor &) const = default;
};

/// What a kernel does with each sum: the bits that it stores, those that it
/// loads of operands as large as the result, and its elementwise ops.
struct Epilogue {
  int64_t storedBits = 32, loadedBits = 0;
  int64_t numOps = 0;
  /// Those of them that divide, or are math functions.
  int64_t numSpecialOps = 0;

  bool operator==(const Epilogue &) const = default;
};

struct GemmOperands {
  GemmFactor lhs, rhs;
  Epilogue epilogue{.storedBits = 16};

  bool operator==(const GemmOperands &) const = default;
};

struct Tiling {
  int64_t blockM = 0, blockN = 0, blockK = 0;
  int64_t numWarps = 4, numStages = 3;
  /// Programs go down this many rows of tiles before the next column.
  int64_t groupM = 8;
  /// Programs that share one tile's K. A second kernel adds their results.
  int64_t splitK = 1;
  /// Whether a copy engine loads the factors, through tensor descriptors.
  bool usesDescriptors = false;
  /// Whether the grid only fills the chip, and each program takes many tiles.
  bool isPersistent = false;

  bool operator==(const Tiling &) const = default;
};

} // namespace mlir::perf

#endif // PERF_PROGRAM_GEMM_H
