//===- FuzzTest.cpp - Mutated chip files, names and overrides -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Target/Catalog.h"
#include "perf/Target/ChipFile.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

#include <cmath>
#include <cstdlib>
#include <random>

using namespace mlir;
using namespace mlir::perf;

namespace {
class Fuzz : public testing::Test {
protected:
  /// PERF_FUZZ_SCALE multiplies the length of a run.
  static int scale(int numRuns) {
    int factor = 1;
    if (const char *text = std::getenv("PERF_FUZZ_SCALE"))
      llvm::to_integer(text, factor);
    return numRuns * factor;
  }

  size_t below(size_t limit) { return random() % limit; }
  const Target &pickProduct() {
    return getProducts()[below(getProducts().size())];
  }

  /// Replaces a number, or inserts, deletes or overwrites a few bytes.
  std::string mutate(std::string text) {
    static constexpr StringLiteral pieces[] = {"0",
                                               "-1",
                                               "0.5",
                                               "1e308",
                                               "1e-320",
                                               "nan",
                                               "inf",
                                               "2147483648",
                                               "9223372036854775807",
                                               "18446744073709551616",
                                               "null",
                                               "[]",
                                               "{}",
                                               "\"\"",
                                               "\\",
                                               ",",
                                               ":",
                                               "=",
                                               "sm_",
                                               "cuda:",
                                               "\xff",
                                               "\xc3\xa9"};
    for (size_t edits = 1 + below(2); edits > 0; --edits) {
      size_t at = below(text.size() + 1);
      StringRef piece = pieces[below(std::size(pieces))];
      size_t digit = text.find_first_of("0123456789", at);
      if (digit != std::string::npos && below(3) > 0)
        text.replace(
            digit, text.find_first_not_of("0123456789.", digit) - digit, piece);
      else if (below(2))
        text.replace(at, below(8), below(2) ? piece : "");
      else
        text.replace(at, 1, 1, static_cast<char>(below(256)));
    }
    return text;
  }

  /// Whatever is accepted must give a roofline, and be a chip file again.
  void check(llvm::Expected<Target> target, const std::string &input) {
    llvm::Error error = target ? checkComplete(*target) : target.takeError();
    if (error) {
      ++numRefused;
      EXPECT_NE(toString(std::move(error)), "") << input;
      return;
    }
    ++numAccepted;
    auto isUsable = [](double x) { return std::isfinite(x) && x > 0; };
    EXPECT_TRUE(isUsable(target->bandwidthGBPerSecond)) << input;
    if (auto peak = target->findContractionPeak(ElementType::F16))
      EXPECT_TRUE(isUsable(peak->flopsPerSecond)) << input;
    EXPECT_EQ(toString(parseChipFile(printChipFile(*target)).takeError()), "")
        << input;
  }

  void TearDown() override {
    EXPECT_GT(numAccepted, 0);
    EXPECT_GT(numRefused, 0);
  }

private:
  std::mt19937 random{1};
  int numAccepted = 0, numRefused = 0;
};
} // namespace

TEST_F(Fuzz, ChipFiles) {
  for (int i = scale(1000); i > 0 && !HasFailure(); --i) {
    std::string text = mutate(printChipFile(pickProduct()));
    check(parseChipFile(text), text);
  }
}

TEST_F(Fuzz, TargetNames) {
  for (int i = scale(500); i > 0 && !HasFailure(); --i) {
    const Target &product = pickProduct();
    std::string name = mutate(below(2) ? product.name : product.arch);
    check(resolveTarget(name), name);
  }
}

TEST_F(Fuzz, Overrides) {
  static constexpr StringLiteral seeds[] = {"units=114",
                                            "multiprocessors=48",
                                            "clock_mhz=1755",
                                            "clock_khz=1755000",
                                            "bandwidth_gb_per_s=900",
                                            "bus_width_bits=5120",
                                            "memory_clock_mhz=1600",
                                            "l2_mib=50",
                                            "wave_size=32",
                                            "shared_kib_per_unit=228"};
  for (int i = scale(1000); i > 0 && !HasFailure(); --i) {
    std::string text = mutate(seeds[below(std::size(seeds))].str());
    check(resolveTarget(pickProduct().name, text), text);
  }
}
