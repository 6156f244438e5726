//===- FootprintTest.cpp - Distinct elements ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Symbolic/Footprint.h"

#include "gtest/gtest.h"

#include <map>
#include <random>

using namespace mlir;
using namespace mlir::perf;

TEST(Footprint, AWindowOverAHugeArrayNeedsNoBudget) {
  constexpr int64_t n = 1'000'000'000'000;
  Loop out = Loop::create(n), tap = Loop::create(3);
  Budget none(0);
  // 2 * out + 4 * tap reaches the even numbers up to 2 * (n - 1) + 8.
  ElementSet set{{{out, tap}}, {out.variable * 2 + tap.variable * 4}};
  Footprint footprint = countDistinct(set, Expr(3 * n), none);
  EXPECT_EQ(footprint.numElements, n + 4);
  EXPECT_FALSE(footprint.isApproximate);
}

/// Each element belongs to the first set that reaches it.
TEST(Footprint, UnionsEqualEnumeration) {
  std::mt19937 random(1);
  auto below = [&](int64_t end) {
    return static_cast<int64_t>(random()) % end;
  };
  for (int round = 0; round < 3000; ++round) {
    SmallVector<ElementSet> sets;
    SmallVector<bool> isCounted;
    std::map<std::pair<int64_t, int64_t>, bool> firstTouches;
    for (int64_t numSets = 1 + below(3); numSets > 0; --numSets) {
      int64_t rows = below(7), columns = below(6), slant = below(2);
      std::array<int64_t, 6> c{};
      for (int64_t &coefficient : c)
        coefficient = below(2) * below(5);
      Loop i = Loop::create(rows);
      Loop j = Loop::create(i.variable * slant + columns);
      sets.push_back({{{i, j}},
                      {i.variable * c[0] + j.variable * c[1] + c[2],
                       i.variable * c[3] + j.variable * c[4] + c[5]}});
      isCounted.push_back(below(4) > 0);
      for (int64_t y = 0; y < rows; ++y)
        for (int64_t x = 0; x < y * slant + columns; ++x)
          firstTouches.try_emplace(
              {y * c[0] + x * c[1] + c[2], y * c[3] + x * c[4] + c[5]},
              isCounted.back());
    }
    Budget budget(1 << 20);
    Footprint footprint = countDistinct(sets, {100, 100}, budget, isCounted);
    ASSERT_FALSE(footprint.isApproximate) << round;
    ASSERT_EQ(footprint.numElements.getConstant(),
              llvm::count(llvm::make_second_range(firstTouches), true))
        << round;
  }
}
