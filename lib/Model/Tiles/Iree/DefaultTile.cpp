//===- DefaultTile.cpp - The tiles that IREE chooses itself ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IREE has no model of time. It starts from a budget of subgroups and
// intrinsics, by the product's arithmetic intensity, and splits that between M
// and N by common divisors. test/Iree/test_default.py checks these rules
// against the compiler.
//
//===----------------------------------------------------------------------===//

#include "perf/Model/IreeGemm.h"
#include "perf/Support/Real.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>
#include <numeric>

using namespace mlir;
using namespace mlir::perf;

namespace {
enum class Intensity : uint8_t { Low, Medium, High, VeryHigh };

struct Budget {
  /// Of a workgroup, and the intrinsics that tile each one's results.
  int64_t numSubgroups, numIntrinsics;
  /// The length of a step along K.
  int64_t stepBits;
};

/// What M or N gets of a budget.
struct Share {
  int64_t numSubgroups = 1, numIntrinsics = 1;
};
} // namespace

/// The size that IREE tiles for, so that an odd one gets a large tile too.
static int64_t roundUp(int64_t size) {
  for (int64_t multiple : {128, 32})
    if (size > multiple)
      return llvm::divideCeilSigned(size, multiple) * multiple;
  return size;
}

static Intensity getIntensity(double m, double n, double k, ElementType input,
                              const IreeTarget &target) {
  double flopsPerElement = std::floor(2 * m * n * k / (m * n + (m + n) * k));
  double peak = target.peakTflops.lookup((isInteger(input) ? "int" : "fp") +
                                         std::to_string(getStorageBits(input)));
  double low = 1, high = 1000, veryHigh = 7000;
  if (peak > 0 && target.bandwidthTBPerSecond > 0) {
    double ridge = peak / target.bandwidthTBPerSecond;
    low = ridge / 20;
    high = ridge * 5;
    veryHigh = ridge * 22;
  }
  if (flopsPerElement <= low)
    return Intensity::Low;
  if (flopsPerElement < high)
    return Intensity::Medium;
  return flopsPerElement < veryHigh ? Intensity::High : Intensity::VeryHigh;
}

static Budget getBudget(Intensity intensity, const IreeGemm &gemm,
                        StringRef arch) {
  if (gemm.image != IreeImage::None && intensity != Intensity::Low)
    return intensity == Intensity::Medium ? Budget{8, 4, 2048}
                                          : Budget{8, 8, 512};
  bool isRdna4 = arch.starts_with("gfx120");
  switch (intensity) {
  case Intensity::Low:
    return {2, 2, 2048};
  case Intensity::Medium:
    return isRdna4 ? Budget{4, 4, 1024} : Budget{4, 8, 2048};
  case Intensity::High:
  case Intensity::VeryHigh:
    return isRdna4 ? Budget{8, 16, 1024} : Budget{4, 16, 512};
  }
  llvm_unreachable("unknown intensity");
}

/// IREE tiles the batch of tiny products. On CDNA, it takes sparse intrinsics
/// for few rows, and wide, shallow ones where they divide K better or the
/// product is huge. On gfx950, it has further rules for large products.
static bool needsOtherRules(const IreeGemm &gemm, Intensity intensity,
                            StringRef arch) {
  const IreeIntrinsic &intrinsic = gemm.intrinsic;
  if (gemm.m < intrinsic.m && gemm.n < intrinsic.n && gemm.batch % 2 == 0)
    return true;
  return intrinsic.name.starts_with("MFMA") &&
         (gemm.m <= intrinsic.m / 2 ||
          gemm.k % intrinsic.k == intrinsic.k / 2 ||
          intensity >=
              (arch == "gfx950" ? Intensity::High : Intensity::VeryHigh));
}

/// Splits `budget` over a result of `rows` x `columns` intrinsics.
static std::pair<Share, Share> splitBudget(Budget budget, int64_t rows,
                                           int64_t columns) {
  auto take = [&](Share share) {
    budget.numSubgroups /= share.numSubgroups;
    budget.numIntrinsics /= share.numIntrinsics;
    return share;
  };
  auto takeWhatDivides = [&](int64_t count) {
    int64_t numSubgroups = std::gcd(count, budget.numSubgroups);
    return take(
        {numSubgroups, std::gcd(count / numSubgroups, budget.numIntrinsics)});
  };
  Share root{int64_t(1) << (llvm::Log2_64(budget.numSubgroups) + 1) / 2,
             int64_t(1) << llvm::Log2_64(budget.numIntrinsics) / 2};
  auto hasRoomForRoot = [&](int64_t count) {
    int64_t size = root.numSubgroups * root.numIntrinsics;
    return count > size && count % size == 0;
  };
  if (hasRoomForRoot(rows)) {
    Share first = take(root);
    return {first, takeWhatDivides(columns)};
  }
  Share first = hasRoomForRoot(columns) ? take(root) : takeWhatDivides(columns);
  return {takeWhatDivides(rows), first};
}

SmallVector<int64_t, 4> perf::splitByDivisors(int64_t factor,
                                              ArrayRef<int64_t> counts) {
  SmallVector<int64_t, 4> shares(counts);
  for (int64_t &share : llvm::reverse(shares)) {
    share = std::gcd(share, factor);
    factor /= share;
  }
  return shares;
}

std::optional<IreeTile> perf::getDefaultIreeTile(const IreeGemm &gemm,
                                                 const IreeTarget &target) {
  const IreeIntrinsic &intrinsic = gemm.intrinsic;
  int64_t m = gemm.isLhsAlongK ? roundUp(gemm.m) : gemm.m,
          n = gemm.isLhsAlongK ? roundUp(gemm.n) : gemm.n;
  int64_t &numPixels = gemm.image == IreeImage::Lhs ? m : n;
  SmallVector<int64_t, 4> counts = llvm::map_to_vector<4>(gemm.pixels, roundUp);
  if (!counts.empty())
    numPixels = llvm::product_of(counts);
  Intensity intensity =
      getIntensity(real(m), real(n), real(gemm.k), intrinsic.input, target);
  if (needsOtherRules(gemm, intensity, target.arch))
    return std::nullopt;
  Budget budget = getBudget(intensity, gemm, target.arch);
  // Tiles shrink until there is one for each unit.
  auto countWorkgroups = [&] {
    return real(m) * real(n) /
           real(budget.numSubgroups * budget.numIntrinsics * intrinsic.m *
                intrinsic.n);
  };
  while (intensity != Intensity::Low && budget.numIntrinsics > 1 &&
         countWorkgroups() < real(target.numUnits))
    budget.numIntrinsics /= 2;

  // Each line of an image is padded to whole intrinsics.
  int64_t width = gemm.getPixelsPerIntrinsic();
  if (!counts.empty()) {
    counts.back() = llvm::divideCeilSigned(counts.back(), width);
    numPixels = llvm::product_of(counts) * width;
  }
  auto [rows, columns] =
      splitBudget(budget, llvm::divideCeilSigned(m, intrinsic.m),
                  llvm::divideCeilSigned(n, intrinsic.n));
  int64_t depth = std::gcd(
      llvm::divideCeilSigned(gemm.k, intrinsic.k),
      llvm::divideCeilSigned(budget.stepBits,
                             getStorageBits(intrinsic.input) * intrinsic.k));
  IreeTile tile{rows.numSubgroups * rows.numIntrinsics * intrinsic.m,
                columns.numSubgroups * columns.numIntrinsics * intrinsic.n,
                depth * intrinsic.k, rows.numSubgroups, columns.numSubgroups};
  if (!counts.empty()) {
    tile.pixels = splitByDivisors(
        (gemm.image == IreeImage::Lhs ? tile.m : tile.n) / width, counts);
    tile.pixels.back() *= width;
  }
  return tile;
}
