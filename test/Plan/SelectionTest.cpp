//===- SelectionTest.cpp - Choosing a tiling ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Selection.h"

#include "perf/Model/AmdOptions.h"
#include "perf/Model/Price.h"
#include "perf/Target/Catalog.h"
#include "llvm/ADT/STLExtras.h"
#include "gmock/gmock.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using enum ElementType;
using testing::HasSubstr;

static SmallVector<RankedTiling, 1>
select(int64_t m, int64_t n, int64_t k, const SelectionOptions &options = {}) {
  static const Target h100 = llvm::cantFail(lookUpTarget("h100-sxm"));
  return selectTilings(GemmProblem::get(h100, m, n, k, BF16), h100, options);
}

TEST(Selection, EveryChipAndTypeGetsATilingThatLaunches) {
  const int64_t shapes[][3] = {{1, 1, 1},
                               {3, 5000, 777},
                               {4096, 4096, 4096},
                               {int64_t(1) << 40, 1 << 20, 1 << 30}};
  for (const Target &target : getProducts()) {
    if (!hasTileModel(target))
      continue;
    for (ElementType type : {F16, BF16, TF32, F32, F64, I8, I4, F8E4M3FN}) {
      for (auto [m, n, k] : shapes) {
        SCOPED_TRACE(target.name + " " + getName(type).str());
        GemmProblem problem = GemmProblem::get(target, m, n, k, type);
        auto ranked = selectTilings(problem, target);
        ASSERT_EQ(ranked.size(), 1u);
        EXPECT_TRUE(std::isfinite(ranked[0].prediction.seconds));
        EXPECT_EQ(ranked[0].prediction.resources.spilledRegisters, 0);
      }
    }
  }
}

TEST(Selection, RanksDistinctTilingsBestFirst) {
  for (size_t topK : {5, 40}) {
    auto ranked = select(1500, 3072, 768, {.topK = topK});
    ASSERT_EQ(ranked.size(), topK);
    for (size_t i = 1; i < topK; ++i) {
      EXPECT_LE(ranked[i - 1].prediction.seconds, ranked[i].prediction.seconds);
      for (size_t j = 0; j < i; ++j)
        EXPECT_NE(ranked[i].tiling, ranked[j].tiling);
    }
  }
  EXPECT_EQ(select(1500, 3072, 768)[0].tiling,
            select(1500, 3072, 768, {.topK = 5})[0].tiling);
  EXPECT_TRUE(select(1500, 3072, 768, {.topK = 0}).empty());
}

TEST(Selection, TheQuickSearchComesCloseToTheFullOne) {
  for (int64_t m : {1, 100, 1500, 20000})
    for (int64_t n : {96, 4096})
      for (int64_t k : {144, 4096})
        EXPECT_LE(
            select(m, n, k)[0].prediction.seconds,
            1.05 *
                select(m, n, k, {.isExhaustive = true})[0].prediction.seconds);
}

TEST(Selection, SplitsKOnlyWhereTilesCannotFillTheChip) {
  EXPECT_GE(select(64, 64, 65536)[0].tiling.splitK, 8);
  EXPECT_EQ(select(64, 64, 65536, {.allowsSplitK = false})[0].tiling.splitK, 1);
  EXPECT_EQ(select(4096, 4096, 65536)[0].tiling.splitK, 1);
  EXPECT_EQ(select(64, 64, 256)[0].tiling.splitK, 1);
}

TEST(Selection, LargeProblemsGetLargeTiles) {
  Tiling tiling = select(8192, 8192, 8192)[0].tiling;
  EXPECT_GE(std::min(tiling.blockM, tiling.blockN), 128);
}

TEST(Selection, ObeysAFilter) {
  auto isNarrow = [](const Tiling &tiling) { return tiling.blockN == 32; };
  EXPECT_EQ(select(8192, 8192, 8192, {.accepts = isNarrow})[0].tiling.blockN,
            32);
  auto refuse = [](const Tiling &) { return false; };
  EXPECT_TRUE(select(8192, 8192, 8192, {.accepts = refuse}).empty());
}

TEST(Selection, SaysWhenAChipIsNotCalibrated) {
  auto explain = [](StringRef chip) {
    Target target = llvm::cantFail(lookUpTarget(chip));
    GemmProblem problem = GemmProblem::get(target, 512, 512, 512, F16);
    return explainChoice(selectTilings(problem, target, {.topK = 2}), target);
  };
  EXPECT_THAT(explain("mi300x"), HasSubstr("mi300x is not calibrated"));
  EXPECT_THAT(explain("h100-sxm"),
              testing::AllOf(HasSubstr("runner-up"),
                             testing::Not(HasSubstr("calibrated"))));
}
