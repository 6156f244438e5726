//===- RooflineTest.cpp - Bounds on a chip with round figures -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Roofline.h"

#include "perf/Target/Catalog.h"
#include "perf/Target/ChipFile.h"
#include "gmock/gmock.h"

using namespace mlir;
using namespace mlir::perf;
using enum ElementType;
using testing::HasSubstr;

/// One unit at 1 GHz: a rate of n a clock is n flops a nanosecond.
static Target getChip() {
  return llvm::cantFail(parseChipFile(R"({
    "version": 1, "name": "round", "units": 1, "clock_mhz": 1000,
    "bandwidth_gb_per_s": 10, "special_ops_per_clock": 2,
    "vector_ops_per_clock": {"f64": 5, "f32": 10},
    "matrix_ops_per_clock": {"tf32": 50, "f16,bf16": 100}})"));
}

static constexpr FlopKind halfProducts{Unit::Matrix, F16, F32};
static constexpr FlopKind floatProducts{Unit::Matrix, F32, F32};
static constexpr FlopKind floats{Unit::Vector, F32, F32};

TEST(Roofline, TheSlowerOfComputeAndMemoryLimits) {
  Target chip = getChip();
  Bound compute = Roofline(chip).getBound({{{halfProducts, 1000}}, 60, 30});
  EXPECT_DOUBLE_EQ(compute.getSeconds(), 10e-9);
  EXPECT_EQ(compute.getLimit(), "compute");
  Bound memory = Roofline(chip).getBound({{{halfProducts, 1000}}, 60, 50});
  EXPECT_DOUBLE_EQ(memory.getSeconds(), 11e-9);
  EXPECT_EQ(memory.getLimit(), "memory");
}

TEST(Roofline, UnitsOverlapAndTypesOnOneUnitAdd) {
  Target chip = getChip();
  Work work{{{halfProducts, 1000},
             {FlopKind::get(Unit::Special, F32), 22},
             {floats, 80}}};
  EXPECT_DOUBLE_EQ(Roofline(chip).getBound(work).getSeconds(), 11e-9);
  work.addFlops(FlopKind::get(Unit::Vector, F64), 20);
  EXPECT_DOUBLE_EQ(Roofline(chip).getBound(work).getSeconds(), 12e-9);
}

TEST(Roofline, F32IsTf32OnlyIfAllowed) {
  Target chip = getChip();
  Roofline exact(chip), rounded(chip, /*allowTf32=*/true);
  EXPECT_DOUBLE_EQ(exact.getBound({{{floatProducts, 100}}}).getSeconds(),
                   10e-9);
  EXPECT_THAT(exact.explainFallback(floatProducts), HasSubstr("allow-tf32"));
  EXPECT_DOUBLE_EQ(rounded.getBound({{{floatProducts, 100}}}).getSeconds(),
                   2e-9);
  EXPECT_EQ(rounded.explainFallback(floatProducts), "");
  EXPECT_DOUBLE_EQ(rounded.getBound({{{floats, 100}}}).getSeconds(), 10e-9);
}

TEST(Roofline, FlopsWithNoRateTakeNoTimeAndSaySo) {
  Target chip = getChip();
  FlopKind integers{Unit::Matrix, I8, I32};
  EXPECT_EQ(Roofline(chip).getBound({{{integers, 100}}}).getSeconds(), 0);
  EXPECT_THAT(Roofline(chip).explainFallback(integers), HasSubstr("no known"));
}

TEST(Roofline, ForeignFp8IsExplained) {
  Target chip = llvm::cantFail(lookUpTarget("gfx942"));
  EXPECT_THAT(Roofline(chip).explainFallback({Unit::Matrix, F8E4M3FN, F32}),
              HasSubstr("its fp8 is FNUZ"));
  EXPECT_EQ(Roofline(chip).explainFallback({Unit::Matrix, F8E4M3FNUZ, F32}),
            "");
}
