//===- IreeContraction.h - A contraction in IREE's executables ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_IREECONTRACTION_H
#define PERF_PROGRAM_IREECONTRACTION_H

#include "perf/Program/Gemm.h"
#include "perf/Program/GemmLoops.h"
#include "perf/Support/ElementType.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

#include <optional>
#include <string>

namespace mlir::perf {

/// A matrix instruction under IREE's name, such as MFMA_F32_16x16x16_F16.
struct IreeIntrinsic {
  std::string name;
  int64_t m = 0, n = 0, k = 0;
  ElementType input, accumulator;
};

/// What IREE's executable says of the code that it generates.
struct IreeTarget {
  /// ROCm, or else CUDA.
  bool isRocm = false;
  std::string arch;
  int64_t subgroupSize = 0, sharedBytes = 0;
  SmallVector<IreeIntrinsic> intrinsics;
  /// What IREE knows of the product, which steers its own tiles, or zero.
  int64_t numUnits = 0;
  double bandwidthTBPerSecond = 0;
  /// By IREE's name for a width, such as "fp16" or "int8".
  llvm::StringMap<double> peakTflops;
};

enum class IreeImage : uint8_t { None, Lhs, Rhs };

/// A matrix product, or a convolution that IREE makes one of.
struct IreeContraction {
  /// The extent of each loop, which is negative if it is not known.
  SmallVector<int64_t> extents;
  GemmLoops loops;
  /// Absent unless both factors are of one known, signed type.
  std::optional<ElementType> input, accumulator;
  /// Whether a factor's last dimension is summed over.
  bool isLhsAlongK = true, isRhsAlongK = true;
  /// The factor that is a convolution's image. It is the right one if channels
  /// come first, since IREE keeps the result's order.
  IreeImage image = IreeImage::None;
  int64_t numImageElements = 0;
};

} // namespace mlir::perf

#endif // PERF_PROGRAM_IREECONTRACTION_H
