//===- CAPITest.cpp - The C API, as a C program uses it -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf-c/Perf.h"

#include "gmock/gmock.h"

#include <array>
#include <cmath>
#include <memory>
#include <string>

using testing::HasSubstr;

namespace {
class CAPI : public testing::Test {
protected:
  static std::string take(char *text) {
    std::string copy = text ? text : "";
    perfStringFree(text);
    return copy;
  }

  std::string takeError() { return take(std::exchange(error, nullptr)); }

  std::string analyze(const std::string &ir, const char *options) {
    return take(perfAnalyze(ir.data(), ir.size(), chip.get(), options, &error));
  }

  void TearDown() override { EXPECT_EQ(takeError(), ""); }

  char *error = nullptr;
  std::unique_ptr<PerfTarget, void (*)(PerfTarget *)> chip{
      perfTargetCreate("h100-sxm", "units=66", nullptr), perfTargetDestroy};
};
} // namespace

// 1000 flops, and 4000 bytes each way.
static constexpr const char *program = R"(func.func @f(%x: tensor<1000xf32>) {
  %y = math.exp %x : tensor<1000xf32>
  return
})";

TEST_F(CAPI, EveryFormat) {
  EXPECT_THAT(analyze(program, nullptr), HasSubstr(R"("flops": 1000,)"));
  EXPECT_THAT(analyze(program, R"({"format": "table"})"),
              HasSubstr("1.00 kFLOP  8.00 kB"));
  EXPECT_THAT(analyze(program, R"({"format": "csv"})"),
              HasSubstr(",1,1000,8000,0.125,memory,"));
  EXPECT_THAT(analyze(program, R"({"format": "html"})"),
              HasSubstr(R"("flops":1000,)"));
}

TEST_F(CAPI, BadRequests) {
  for (auto [options, message] :
       {std::pair(R"({"format": "pdf"})", "unknown format 'pdf'"),
        std::pair(R"({"format": "iree-spec"})", "no executable"),
        std::pair(R"({"grid": 3})", "options.grid"),
        std::pair("[]", "expected object"), std::pair("{", "[1:1")}) {
    EXPECT_EQ(analyze(program, options), "");
    EXPECT_THAT(takeError(), HasSubstr(message));
  }
}

TEST_F(CAPI, TextNeedsNoTerminator) {
  std::string text = std::string(program) + " and more";
  EXPECT_THAT(take(perfAnalyze(text.data(), text.find(" and"), nullptr, nullptr,
                               &error)),
              HasSubstr(R"("bytes": 8000,)"));
}

TEST_F(CAPI, AChipFileReadsBack) {
  PerfTarget *copy = perfTargetCreateFromJson(
      take(perfTargetToJson(chip.get(), &error)).c_str(), &error);
  double peak = 0;
  EXPECT_TRUE(perfTargetGetPeakFlops(copy, "bf16", &peak, &error));
  EXPECT_EQ(peak, 4096 * 66 * 1830e6);
  perfTargetDestroy(copy);
}

TEST_F(CAPI, Tilings) {
  PerfGemm gemm{1024, 1024, 1024, 1, "bf16"};
  std::array<PerfTiling, 3> tilings{};
  size_t count = 2;
  ASSERT_TRUE(
      perfGemmSelect(chip.get(), &gemm, true, tilings.data(), &count, &error));
  std::array<double, 3> seconds{};
  ASSERT_TRUE(perfGemmPredict(chip.get(), &gemm, tilings.data(), 3,
                              seconds.data(), &error));
  EXPECT_EQ(count, 2U);
  EXPECT_LE(seconds[0], seconds[1]);
  // The last is still all zeros.
  EXPECT_TRUE(std::isinf(seconds[2]));
  EXPECT_THAT(
      take(perfTilingGetResources(chip.get(), "bf16", &tilings[2], &error)),
      HasSubstr(R"("fits":false)"));
}

TEST_F(CAPI, NullArgumentsAreErrors) {
  auto isRefused = [&](bool succeeded) {
    return !succeeded && takeError() == "a required argument is null";
  };
  PerfGemm gemm{1, 1, 1, 1, "f16"};
  EXPECT_TRUE(isRefused(perfTargetCreate(nullptr, nullptr, &error)));
  EXPECT_TRUE(isRefused(perfTargetCreateFromJson(nullptr, &error)));
  EXPECT_TRUE(isRefused(perfTargetToJson(nullptr, &error)));
  EXPECT_TRUE(
      isRefused(perfTargetGetPeakFlops(chip.get(), "f16", nullptr, &error)));
  EXPECT_TRUE(isRefused(perfAnalyze(nullptr, 0, chip.get(), nullptr, &error)));
  EXPECT_TRUE(isRefused(
      perfGemmPredict(chip.get(), &gemm, nullptr, 1, nullptr, &error)));
  EXPECT_TRUE(isRefused(
      perfGemmSelect(chip.get(), nullptr, true, nullptr, nullptr, &error)));
  EXPECT_TRUE(
      isRefused(perfTilingGetResources(chip.get(), nullptr, nullptr, &error)));
  EXPECT_TRUE(isRefused(perfKernelCreate(nullptr, 0, &error)));
  EXPECT_TRUE(
      isRefused(perfKernelPredict(nullptr, chip.get(), nullptr, nullptr,
                                  nullptr, 0, nullptr, nullptr, &error)));
  EXPECT_EQ(perfTargetCreate("no such chip", nullptr, nullptr), nullptr);
}
