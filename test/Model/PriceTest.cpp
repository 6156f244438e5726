//===- PriceTest.cpp - Predicted times ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Price.h"
#include "perf/Model/Gemm.h"
#include "perf/Target/Catalog.h"
#include "gmock/gmock.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using enum ElementType;

static const Target &getH100() {
  static const Target target = llvm::cantFail(lookUpTarget("h100-sxm"));
  return target;
}

static Prediction predictGemm(const GemmProblem &problem, const Tiling &tiling,
                              const Target &target) {
  return price(TiledGemm{problem, tiling}, Roofline(target));
}

static Prediction predict(int64_t m, int64_t n, int64_t k, const Tiling &tiling,
                          ElementType type = BF16) {
  return predictGemm(GemmProblem::get(getH100(), m, n, k, type), tiling,
                     getH100());
}

static Work getGemmWork(double m, double n, double k, ElementType type) {
  double bytes = getStorageBits(type) / 8.0;
  Work work;
  work.addFlops({Unit::Matrix, type, getDefaultAccumulator(type)},
                2 * m * n * k);
  work.bytesRead = (m + n) * k * bytes;
  work.bytesWritten = m * n * bytes;
  return work;
}

TEST(Latency, IsInfiniteForABlockThatCannotLaunch) {
  EXPECT_EQ(predict(4096, 4096, 4096, {256, 256, 128, 8, 4}).seconds, INFINITY);
  EXPECT_EQ(predict(4096, 4096, 4096, {0, 0, 0}).seconds, INFINITY);
}

TEST(Latency, OneMoreTileCostsAWave) {
  // One block fits on each of the 132 units.
  Tiling tiling{128, 128, 128, 8, 3};
  Prediction full = predict(128 * 12, 128 * 11, 8192, tiling);
  EXPECT_DOUBLE_EQ(full.waves, 1);
  EXPECT_GT(predict(128 * 19, 128 * 7, 8192, tiling).seconds,
            1.6 * full.seconds);
}

TEST(Latency, PadsWorkButNotTraffic) {
  TileProgram program = getGemmProgram(
      GemmProblem::get(getH100(), 129, 128, 65, BF16), {128, 128, 64, 8, 3});
  EXPECT_EQ(toString(program.verify()), "");
  EXPECT_EQ(program.numPrograms, 2);
  EXPECT_EQ(program.loops[0].meanTrips, 2);
  EXPECT_EQ(program.work.getFlops(), 2 * 256 * 128 * 128);
  EXPECT_EQ(program.work.bytesRead, (129 + 128) * 65 * 2);
  EXPECT_EQ(program.work.bytesWritten, 129 * 128 * 2);
}

TEST(Latency, StagesHideLoads) {
  auto time = [](int64_t stages) {
    return predict(64, 4096, 8192, {64, 32, 64, 4, stages}).seconds;
  };
  EXPECT_GT(time(2), 1.5 * time(4));
}

TEST(Latency, RowsThatSplitSectorsAreSlow) {
  Tiling tiling{128, 128, 128, 8, 4};
  EXPECT_GT(predict(4096, 4096, 6000, tiling, F8E4M3FN).seconds,
            1.2 * predict(4096, 4096, 6016, tiling, F8E4M3FN).seconds);
}

TEST(Latency, GroupsSaveTraffic) {
  auto traffic = [](int64_t group) {
    return predict(8192, 16384, 8192, {128, 128, 64, 8, 3, group}).dramBytes;
  };
  EXPECT_GT(traffic(1), 2 * traffic(8));
}

TEST(Latency, NamesTheBottleneck) {
  EXPECT_EQ(predict(16, 16, 16, {16, 16, 16, 2, 2}).bottleneck,
            Bottleneck::Launch);
  EXPECT_EQ(predict(1, 131072, 4096, {16, 128, 128, 4, 3}).bottleneck,
            Bottleneck::Dram);
  EXPECT_EQ(predict(8192, 8192, 8192, {128, 256, 64, 8, 3}).bottleneck,
            Bottleneck::Matrix);
  EXPECT_EQ(predict(16, 16, 65536, {16, 16, 64, 2, 2}).bottleneck,
            Bottleneck::Latency);
}

TEST(Latency, GivesTheTimeOfEachComponent) {
  // One wave of 132 programs, each 128 steps of 2 * 128 * 128 * 64 / 4096
  // cycles.
  Target chip = getH100();
  Calibration &constants = chip.calibration;
  constants.latency.matrixEfficiency = constants.triton.groupDotFactor = 1;
  constants.latency.powerShareFactor = 10;
  constants.library.dramShare = 1;
  constants.latency.dramRequestBytes = constants.triton.unflushedL2Share = 0;
  Prediction prediction =
      predictGemm(GemmProblem::get(chip, 128 * 12, 128 * 11, 8192, BF16),
                  {128, 128, 64, 8, 4}, chip);
  EXPECT_DOUBLE_EQ(prediction.getSeconds(Bottleneck::Matrix),
                   128 * 512 / (chip.clockMHz * 1e6));
  EXPECT_NEAR(prediction.getSeconds(Bottleneck::Dram),
              2.0 * (128 * 23 * 8192 + 128 * 128 * 132) / 3352e9, 1e-7);
  for (double seconds : prediction.componentSeconds)
    EXPECT_LT(seconds, prediction.seconds);
}

TEST(Latency, WaitsForTheLongestProgram) {
  TileProgram program = getGemmProgram(
      GemmProblem::get(getH100(), 512, 512, 65536, BF16), {64, 64, 64, 4, 4});
  Roofline roofline(getH100());
  double even = price(TritonKernel{program}, roofline).seconds;
  program.stragglers = {{2, 0}};
  EXPECT_NEAR(price(TritonKernel{program}, roofline).seconds / even, 2, 0.2);
}

TEST(Latency, AWarmCacheSparesTheReadsThatHit) {
  GemmProblem problem = GemmProblem::get(getH100(), 16, 4096, 2048, BF16);
  TiledGemm kernel{problem, {16, 32, 128, 4, 4}};
  Roofline roofline(getH100());
  constexpr double readBytes = (16 + 4096) * 2048 * 2;
  EXPECT_NEAR(price(kernel, roofline).dramBytes -
                  price(kernel, roofline, {readBytes, true}).dramBytes,
              readBytes, 16);
}

TEST(Latency, ObeysThePowerLimitThatTheLibraryDoes) {
  // An L4 sustains under half of its peak, in whoever's kernel.
  Target l4 = llvm::cantFail(lookUpTarget("l4"));
  Prediction prediction = predictGemm(
      GemmProblem::get(l4, 8192, 8192, 8192, F16), {128, 128, 32, 4, 3}, l4);
  EXPECT_GT(prediction.seconds, 2 * prediction.boundSeconds);
}

TEST(Latency, NeverBeatsItsFloorOrTheRoofline) {
  const int64_t shapes[][3] = {{1, 1, 1},          {7, 4096, 4096},
                               {1000, 1001, 1003}, {64, 64, 65536},
                               {20000, 96, 144},   {8192, 8192, 8192}};
  const Tiling tilings[] = {
      {16, 16, 16, 1, 1},        {16, 64, 256, 4, 5},
      {64, 32, 64, 4, 4, 8, 16}, {128, 128, 32, 4, 2, 1, 3},
      {128, 128, 64, 8, 3},      {256, 128, 64, 16, 2}};
  for (const Target &target : getProducts()) {
    if (!hasTileModel(target))
      continue;
    Roofline roofline(target);
    for (ElementType type : {F16, F32, F64, I8}) {
      for (auto [m, n, k] : shapes) {
        GemmProblem problem = GemmProblem::get(target, m, n, k, type);
        double bound =
            roofline.getBound(getGemmWork(m, n, k, type)).getSeconds();
        for (const Tiling &tiling : tilings) {
          double floor = getGemmFloorSeconds(
              problem, tiling.blockM, tiling.blockN, tiling.splitK, target);
          ASSERT_GE(predictGemm(problem, tiling, target).seconds,
                    std::max(floor, bound))
              << target.name << " " << getName(type).str() << " " << m << " "
              << tiling.blockM;
        }
      }
    }
  }
}

static double estimate(const Work &work, const OpShape &shape,
                       const Roofline &roofline) {
  LibraryCall call{
      {shape.isGemm() ? Routine::Matmul : Routine::Pointwise}, shape, work};
  call.traits.elementBytes = work.bytesWritten / double(shape.m * shape.n);
  return price(call, roofline).seconds;
}

TEST(LibraryEstimate, GoesFromALaunchToNearTheBound) {
  for (const Target &target : getProducts()) {
    Roofline roofline(target);
    for (ElementType type : {BF16, F32, F64, I8, I4}) {
      for (int64_t size : {1, 100, 8192, 1 << 20}) {
        Work work = getGemmWork(size, size, size, type);
        double seconds = estimate(
            work, OpShape{OpKind::Contraction, 1, size, size, size}, roofline);
        // The estimate is clamped to the bound, so it must be clear of it.
        double bound = roofline.getBound(work).getSeconds();
        SCOPED_TRACE(target.name + " " + getName(type).str() + " " +
                     std::to_string(size));
        EXPECT_GT(seconds, 1.01 * bound);
        if (size == 1)
          EXPECT_THAT(seconds,
                      testing::AllOf(testing::Gt(2e-6), testing::Lt(20e-6)));
        if (size == 8192 && type == BF16)
          EXPECT_LT(
              seconds,
              bound /
                  target.calibration.library[ProductFamily::Gemm].powerShare *
                  2);
      }
    }
  }
}

TEST(LibraryEstimate, ACpuLaunchesNothing) {
  Target cpu = getDefaultRecord();
  cpu.numUnits = 8;
  cpu.clockMHz = 3000;
  cpu.bandwidthGBPerSecond = 100;
  Work work;
  work.bytesRead = 1000;
  // 10 ns at the full bandwidth.
  EXPECT_THAT(estimate(work, {}, Roofline(cpu)),
              testing::AllOf(testing::Ge(10e-9), testing::Le(20e-9)));
}
