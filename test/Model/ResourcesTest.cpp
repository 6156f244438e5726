//===- ResourcesTest.cpp - What a tiling takes of a unit ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Occupancy.h"
#include "perf/Model/AmdOptions.h"
#include "perf/Plan/Selection.h"
#include "perf/Target/Catalog.h"
#include "gmock/gmock.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using enum ElementType;
using testing::HasSubstr;

static Prediction predict(StringRef chip, const Tiling &tiling) {
  Target target = llvm::cantFail(lookUpTarget(chip));
  return price(
      TiledGemm{GemmProblem::get(target, 4096, 4096, 4096, BF16), tiling},
      Roofline(target));
}

static Resources getResources(StringRef chip, const Tiling &tiling) {
  return predict(chip, tiling).resources;
}

namespace {
/// A bf16 GEMM as Triton compiled it.
struct Compiled {
  Tiling tiling;
  int64_t sharedBytes, registers;
  bool spills;
};
} // namespace

/// Checks shared memory exactly, and returns the mean error in registers.
static double checkCompiled(StringRef chip, ArrayRef<Compiled> kernels) {
  double error = 0;
  for (const Compiled &kernel : kernels) {
    SCOPED_TRACE(describe(kernel.tiling));
    Resources resources = getResources(chip, kernel.tiling);
    EXPECT_EQ(resources.sharedBytes, kernel.sharedBytes);
    EXPECT_EQ(resources.spilledRegisters > 0, kernel.spills);
    error +=
        std::abs(double(resources.registers) / double(kernel.registers) - 1);
  }
  return error / double(kernels.size());
}

TEST(Resources, MatchTritonOnH100) {
  // Triton 3.6.0: every 29th config of the sweep that can launch.
  const Compiled kernels[] = {
      {{16, 32, 64, 4, 2}, 6144, 52, false},
      {{16, 64, 32, 8, 3}, 10240, 32, false},
      {{16, 64, 256, 2, 4}, 122880, 184, false},
      {{16, 128, 128, 4, 5}, 147456, 106, false},
      {{32, 16, 32, 2, 2}, 3072, 45, false},
      {{32, 16, 256, 4, 3}, 49152, 56, false},
      {{32, 32, 128, 2, 3}, 32768, 94, false},
      {{32, 64, 32, 8, 3}, 12288, 43, false},
      {{32, 128, 32, 4, 4}, 30720, 80, false},
      {{32, 256, 32, 4, 5}, 73728, 128, false},
      {{64, 16, 64, 2, 2}, 10240, 72, false},
      {{64, 16, 256, 4, 3}, 122880, 88, false},
      {{64, 32, 128, 8, 3}, 73728, 40, false},
      {{64, 64, 128, 4, 5}, 163840, 96, false},
      {{64, 128, 128, 8, 3}, 147456, 90, false},
      {{128, 16, 32, 8, 5}, 46080, 40, false},
      {{128, 32, 64, 4, 2}, 40960, 72, false},
      {{128, 64, 64, 4, 5}, 122880, 128, false},
      {{128, 128, 128, 4, 2}, 131072, 254, false},
      {{256, 16, 64, 4, 3}, 104448, 95, false},
      {{256, 32, 128, 8, 2}, 147456, 106, false},
      {{256, 128, 64, 4, 3}, 147456, 255, true},
  };
  EXPECT_LT(checkCompiled("h100-sxm", kernels), 0.12);
}

TEST(Resources, MatchTritonOnGfx942) {
  // Triton 3.9.0, with matrix_instr_nonkdim = 16.
  const Compiled kernels[] = {
      {{16, 16, 64, 2, 2}, 4096, 38, false},
      {{16, 64, 128, 4, 2}, 20480, 68, false},
      {{32, 32, 64, 4, 2}, 8192, 46, false},
      {{32, 64, 256, 4, 2}, 49152, 107, false},
      {{64, 64, 32, 4, 1}, 4096, 40, false},
      {{64, 64, 64, 4, 2}, 16384, 65, false},
      {{64, 64, 64, 4, 3}, 32768, 60, false},
      {{64, 64, 128, 8, 2}, 32768, 85, false},
      {{64, 128, 64, 4, 2}, 24576, 90, false},
      {{128, 64, 64, 8, 2}, 24576, 66, false},
      {{128, 128, 32, 4, 2}, 16384, 124, false},
      {{128, 128, 32, 4, 3}, 32768, 123, false},
      {{128, 128, 64, 4, 1}, 16384, 134, false},
      {{128, 128, 64, 4, 2}, 32768, 123, false},
      {{128, 128, 64, 8, 2}, 32768, 88, false},
      {{128, 128, 128, 8, 2}, 65536, 186, false},
      {{128, 256, 64, 8, 2}, 49152, 126, false},
      {{256, 128, 32, 4, 2}, 24576, 218, false},
      {{256, 128, 64, 8, 2}, 49152, 126, false},
      {{256, 256, 32, 4, 2}, 32768, 384, false},
  };
  EXPECT_LT(checkCompiled("mi300x", kernels), 0.15);
}

TEST(Resources, WarpInstructionsNeedOneStageLess) {
  // A stage is (128 + 128) * 32 * 2 bytes.
  EXPECT_EQ(getResources("h100-sxm", {128, 128, 32, 4, 3}).sharedBytes,
            3 * 16384);
  EXPECT_EQ(getResources("a100-sxm-80gb", {128, 128, 32, 4, 3}).sharedBytes,
            2 * 16384);
}

TEST(Resources, OccupancyIsTheTightestLimit) {
  Target h100 = llvm::cantFail(lookUpTarget("h100-sxm"));
  auto countBlocks = [&](int64_t warps, int64_t sharedBytes,
                         int64_t registers) {
    Resources resources{sharedBytes, registers};
    computeOccupancy(h100, warps, resources);
    return resources.blocksPerUnit;
  };
  // 65536 registers over 128 threads of 168, which is 161 rounded up to 8s.
  EXPECT_EQ(countBlocks(4, 0, 161), 3);
  // 228 KiB over 76 and the reserved 1.
  EXPECT_EQ(countBlocks(4, 76 * 1024, 32), 2);
  // 64 warps, and 32 blocks.
  EXPECT_EQ(countBlocks(8, 0, 16), 8);
  EXPECT_EQ(countBlocks(1, 0, 16), 32);
}

TEST(Resources, SayWhyABlockCannotLaunch) {
  auto explain = [](Tiling tiling) {
    return predict("h100-sxm", tiling).reason;
  };
  EXPECT_EQ(explain({128, 128, 64, 8, 3}), "");
  // 3 * (128 + 256) * 128 * 2.
  EXPECT_THAT(explain({128, 256, 128, 8, 3}), HasSubstr("294912 bytes"));
  EXPECT_THAT(explain({128, 128, 64, 64, 3}), HasSubstr("2048 threads"));
  EXPECT_THAT(explain({96, 128, 64, 4, 3}), HasSubstr("powers of two"));
  EXPECT_THAT(explain({128, 128, 64, 4, 0}), HasSubstr("positive"));
}

TEST(Resources, PickTheInstruction) {
  auto name = [](StringRef chip, Tiling tiling, ElementType type) {
    Target target = llvm::cantFail(lookUpTarget(chip));
    return getInstructionName(GemmProblem::get(target, 1, 1, 1, type), tiling,
                              target);
  };
  EXPECT_EQ(name("h100-sxm", {128, 128, 64, 8, 3}, BF16), "wgmma.m64n128k16");
  // wgmma needs 64 rows and four warps.
  EXPECT_EQ(name("h100-sxm", {32, 128, 64, 4, 3}, BF16), "mma.m16n8k16");
  EXPECT_EQ(name("h100-sxm", {64, 64, 64, 2, 3}, BF16), "mma.m16n8k16");
  EXPECT_EQ(name("h100-sxm", {64, 64, 32, 4, 3}, F32), "fma");
  EXPECT_EQ(name("mi300x", {128, 128, 64, 4, 2}, F16), "mfma.m16n16k16");
}

TEST(Resources, CostATileAsRocWmmaDoes) {
  Target mi300x = llvm::cantFail(lookUpTarget("mi300x"));
  GemmProblem problem = GemmProblem::get(mi300x, 1, 1, 1, F16);
  // Over 64 lanes of 4 bytes: A and B 8 each, the sums 64, and the output 32.
  EXPECT_EQ(getTileRegisterCost(problem, 64, 64, 16, mi300x, 8), 112);
  EXPECT_EQ(getTileRegisterCost(problem, 64, 64, 16, mi300x, 16), 128);
}
