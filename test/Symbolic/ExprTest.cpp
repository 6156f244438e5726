//===- ExprTest.cpp - Formulas against plain arithmetic -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Symbolic/Expr.h"

#include "gtest/gtest.h"

#include <random>

using namespace mlir;
using namespace mlir::perf;

static Expr createSize(StringRef name) {
  return Expr::createSymbol(SymbolKind::Parameter, name,
                            {0, Interval::infinity});
}

TEST(Expr, HasOneForm) {
  Expr m = createSize("m"), n = createSize("n");
  EXPECT_EQ((m + n) * (m - n), m * m - n * n);
  EXPECT_EQ(floorDiv(m * n * 6, n * 3), m * 2);
  EXPECT_EQ(mod(m * 8 + 3, 4), 3);
  EXPECT_EQ(min(m, m + n), m);
}

TEST(Expr, NeverWraps) {
  Expr past = Expr(INT64_MAX) + 1;
  EXPECT_FALSE(past.getConstant());
  EXPECT_EQ(past.str(), "9223372036854775808");
  EXPECT_EQ(floorDiv(past * past, past * 4).getRange().min, 0x1p61L);
  EXPECT_EQ((past - 1).getConstant(), INT64_MAX);
}

TEST(Expr, PrintsAsPython) {
  Expr n = createSize("n");
  EXPECT_EQ((n * (n - 1)).divideExactly(2).str(), "(n*n - n) // 2");
  EXPECT_EQ((ceilDiv(n, 4) * 3).str(), "3*((n + 3) // 4)");
}

namespace {
/// A formula, and its value at one point by plain arithmetic.
struct Sample {
  Expr formula;
  int64_t value;
};
} // namespace

static Sample createRandom(std::mt19937 &random, ArrayRef<Sample> leaves,
                           int depth) {
  auto constant = static_cast<int64_t>(random() % 13) - 6;
  if (depth == 0)
    return random() % 3 ? leaves[random() % leaves.size()]
                        : Sample{constant, constant};
  auto [a, x] = createRandom(random, leaves, depth - 1);
  auto [b, y] = createRandom(random, leaves, depth - 1);
  int64_t divisor = constant ? constant : 7;
  switch (random() % 10) {
  case 0:
    return {a + b, x + y};
  case 1:
    return {a - b, x - y};
  case 2:
    return {a * b, x * y};
  case 3:
    return {min(a, b), std::min(x, y)};
  case 4:
    return {max(a, b), std::max(x, y)};
  case 5:
    return {floorDiv(a, divisor), llvm::divideFloorSigned(x, divisor)};
  case 6:
    return {ceilDiv(a, divisor), llvm::divideCeilSigned(x, divisor)};
  case 7:
    return {floorDiv(a, max(b, 1)),
            llvm::divideFloorSigned(x, std::max<int64_t>(y, 1))};
  case 8:
    return {select(isAtLeast(a, b), a, constant), x >= y ? x : constant};
  default:
    return {logicalNot(isEqual(a, b)), x != y};
  }
}

TEST(Expr, SimplifyingKeepsTheValueWithinTheRange) {
  std::mt19937 random(1);
  for (int i = 0; i < 20000; ++i) {
    Sample leaves[] = {{createSize("n"), static_cast<int64_t>(random() % 9)},
                       {Expr::createSymbol(SymbolKind::Opaque, "x", {-4, 5}),
                        static_cast<int64_t>(random() % 10) - 4}};
    auto [formula, value] = createRandom(random, leaves, 1 + i % 3);
    Expr bound = formula;
    for (const Sample &leaf : leaves)
      bound = bound.replace(leaf.formula, leaf.value);
    ASSERT_EQ(bound.getConstant(), value) << formula.str();
    ASSERT_LE(formula.getRange().min, value) << formula.str();
    ASSERT_GE(formula.getRange().max, value) << formula.str();
    ASSERT_FALSE(isProvablyAtLeast(formula, value + 1)) << formula.str();
  }
}
