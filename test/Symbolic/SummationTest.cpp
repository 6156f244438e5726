//===- SummationTest.cpp - Sums over loop nests ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Symbolic/Summation.h"

#include "gtest/gtest.h"

using namespace mlir;
using namespace mlir::perf;

static std::optional<Expr> sum(const Expr &summand, const Domain &domain) {
  Budget budget(1 << 20);
  return sumOver(summand, domain, budget);
}

static Expr createSize() {
  return Expr::createSymbol(SymbolKind::Parameter, "n",
                            {1, Interval::infinity});
}

TEST(Summation, Squares) {
  Expr n = createSize();
  Loop i = Loop::create(n);
  EXPECT_EQ(sum(i.variable * i.variable, {{i}}),
            ((n - 1) * n * (n * 2 - 1)).divideExactly(6));
}

TEST(Summation, PartialTilesAddUpToTheSize) {
  Expr n = createSize();
  Loop tile = Loop::create(ceilDiv(n, 48));
  EXPECT_EQ(sum(min(48, n - tile.variable * 48), {{tile}}), n);
}

TEST(Summation, BothSidesOfAMinimumMove) {
  Expr m = createSize(), n = createSize();
  Loop i = Loop::create(1'000'000'000);
  EXPECT_EQ(sum(min(m + i.variable, n + i.variable), {{i}})
                .value_or(0)
                .replace(m, 7)
                .replace(n, 5),
            Expr(5'000'000'000 + 499'999'999'500'000'000));
}

TEST(Summation, ABandOfABillionRows) {
  constexpr int64_t n = 1'000'000'000;
  Loop i = Loop::create(n), j = Loop::create(n);
  Expr distance = i.variable - j.variable;
  EXPECT_EQ(sum(1, {{i, j}, isAtLeast(distance, -1) * isAtLeast(1, distance)}),
            Expr(3 * n - 2));
}

TEST(Summation, EnumeratesWhatHasNoClosedForm) {
  int64_t expected = 0;
  for (int64_t i = 0; i < 100; ++i)
    expected += i * i % 7;
  Loop i = Loop::create(100);
  EXPECT_EQ(sum(mod(i.variable * i.variable, 7), {{i}}), Expr(expected));
}

TEST(Summation, StopsAtTheBudget) {
  Loop i = Loop::create(1'000'000'000);
  EXPECT_FALSE(sum(floorDiv(1'000'000, i.variable + 1), {{i}}));
}
