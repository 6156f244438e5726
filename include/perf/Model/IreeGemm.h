//===- IreeGemm.h - A product for IREE, and the tiles that it may get -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_IREEGEMM_H
#define PERF_MODEL_IREEGEMM_H

#include "perf/Model/Gemm.h"
#include "perf/Program/IreeContraction.h"

namespace mlir::perf {

/// The stages that IREE asks for. Only its code for ROCm has them.
constexpr int64_t numIreeStages = 2;
/// From so many results for each thread, padded ones pass through its stack.
constexpr int64_t leastStackedResults = 32;

/// A product as IREE's `TileAndFuse` pipeline sees it.
struct IreeGemm {
  int64_t m = 1, n = 1, k = 1, batch = 1;
  IreeIntrinsic intrinsic;
  /// Whether a factor is contiguous along k, rather than along m or n.
  bool isLhsAlongK = true, isRhsAlongK = true;
  Epilogue epilogue = {};
  /// For a convolution, the image's m or n is the product of `pixels`: the
  /// extents of the result's batch, lines and columns.
  IreeImage image = IreeImage::None;
  SmallVector<int64_t, 4> pixels = {};
  /// The channels matter only if they are the innermost loop of K.
  int64_t numChannels = 0, numImageElements = 0;

  /// The columns of an image that one intrinsic covers.
  int64_t getPixelsPerIntrinsic() const {
    return image == IreeImage::Lhs ? intrinsic.m : intrinsic.n;
  }
};

/// The tile of a workgroup, in elements, and the grid of its subgroups.
struct IreeTile {
  int64_t m = 0, n = 0, k = 0;
  int64_t subgroupsM = 1, subgroupsN = 1;
  /// The block of a convolution's pixels that makes up its m or n.
  SmallVector<int64_t, 4> pixels = {};

  int64_t getNumSubgroups() const { return subgroupsM * subgroupsN; }
  Tiling getTiling() const {
    return {m, n, k, getNumSubgroups(), numIreeStages};
  }
};

/// Whether code for `target` runs on `chip`.
bool runsOn(const IreeTarget &target, const Target &chip);

/// The deepest intrinsic for these types, or null.
const IreeIntrinsic *findIntrinsic(const IreeTarget &target, ElementType input,
                                   ElementType accumulator);

/// Splits `factor` among `counts` by common divisors, from the innermost on, as
/// IREE does with subgroups and intrinsics.
SmallVector<int64_t, 4> splitByDivisors(int64_t factor,
                                        ArrayRef<int64_t> counts);

/// Gives a tile of a convolution the block of pixels that covers the image with
/// the fewest tiles, and of those the widest.
void shapePixels(IreeTile &tile, const IreeGemm &gemm);

/// The tile that IREE 3.14 chooses with no spec, unless that takes rules or
/// intrinsics which are not modelled.
std::optional<IreeTile> getDefaultIreeTile(const IreeGemm &gemm,
                                           const IreeTarget &target);

/// Whether IREE compiles `tile` well: with no spill, and with work for each
/// thread in each copy.
bool suitsIree(const IreeTile &tile, const IreeGemm &gemm,
               const IreeTarget &target);

} // namespace mlir::perf

#endif // PERF_MODEL_IREEGEMM_H
