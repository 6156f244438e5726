//===- IreeTest.cpp - The tiles of IREE's convolutions --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/IreeGemm.h"

#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::perf;

using Sizes = SmallVector<int64_t, 4>;

static Sizes shape(Sizes pixels, IreeImage image) {
  IreeGemm gemm{.intrinsic = {.m = 16, .n = 8, .k = 16},
                .image = image,
                .pixels = std::move(pixels)};
  IreeTile tile{128, 64};
  shapePixels(tile, gemm);
  return tile.pixels;
}

TEST(Iree, CoversAnImageWithTheFewestAndWidestBlocks) {
  EXPECT_EQ(shape({2, 64, 64}, IreeImage::Lhs), (Sizes{1, 2, 64}));
  // Blocks 32 or 64 wide would pad 48 columns, and 8 lines would pad 12.
  EXPECT_EQ(shape({2, 12, 48}, IreeImage::Lhs), (Sizes{2, 4, 16}));
  // 8 x 8 takes 3 x 3 blocks; 4 x 16 takes 6 x 2, and 2 x 32 takes 12.
  EXPECT_EQ(shape({1, 23, 23}, IreeImage::Rhs), (Sizes{1, 8, 8}));
}

TEST(Iree, DealsSubgroupsOutFromTheInnermostLoop) {
  EXPECT_EQ(splitByDivisors(8, {4, 6, 2}), (Sizes{2, 2, 2}));
  EXPECT_EQ(splitByDivisors(4, {8, 3, 7}), (Sizes{4, 1, 1}));
}
