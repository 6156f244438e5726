//===- iree-predict.cpp - IREE's back end, for fit.py ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With no argument, prints the constants. With their values, it reads kernels
// as backend.py writes them, and prints the microseconds of each on an H100,
// and whether the search would consider its tile.
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Backends/Iree.h"
#include "perf/Target/Catalog.h"

#include <iostream>

using namespace mlir;
using namespace mlir::perf;

#define CONSTANT(name) {#name, &IreeConstants::name}
static constexpr std::pair<const char *, double IreeConstants::*> fitted[] = {
    CONSTANT(groupChipMatrixFactor),
    CONSTANT(waitsPerDepth),
    CONSTANT(transposedFragmentFactor),
    CONSTANT(lineFactor),
    CONSTANT(l2Factor),
    CONSTANT(opsPerMaskedElement),
    CONSTANT(exposedPerStep),
    CONSTANT(exposedPerVector),
    CONSTANT(exposedPerGathered),
    CONSTANT(exposedPerMaskedK),
    CONSTANT(exposedPerMaskedSide),
    CONSTANT(exposedPerTrip),
    CONSTANT(storeFactor),
    CONSTANT(maskedStoreFactor),
    CONSTANT(stackStoreFactor),
    CONSTANT(cachedL2Share),
    CONSTANT(narrowStoreFactor),
    CONSTANT(fusedStackFactor),
    CONSTANT(exposedPerFusedLoadTrip),
    CONSTANT(exposedPerFusedTrip),
    CONSTANT(fusedLoadFactor),
    CONSTANT(opsPerFusedOp),
    CONSTANT(opsPerSpecialOp)};

int main(int argc, char **argv) {
  IreeConstants constants;
  if (argc == 1) {
    for (auto [name, member] : fitted)
      std::cout << name << ' ' << constants.*member << '\n';
    return 0;
  }
  for (auto [constant, value] :
       llvm::zip_equal(fitted, ArrayRef(argv + 1, argv + argc)))
    constants.*constant.second = std::stod(value);

  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  Target chip = llvm::cantFail(lookUpTarget("h100-sxm"));
  IreeTarget target{.arch = "sm_80", .subgroupSize = 32, .sharedBytes = 166912};
  IreeGemm gemm{
      .intrinsic = {"", 16, 8, 16, ElementType::F16, ElementType::F32}};
  IreeEpilogue &epilogue = gemm.epilogue;
  int image = 0;
  int64_t numImages = 0, side = 0;
  IreeTile tile;
  while (std::cin >> gemm.m >> gemm.n >> gemm.k >> gemm.batch >>
         gemm.isLhsAlongK >> gemm.isRhsAlongK >> image >> numImages >> side >>
         gemm.numChannels >> gemm.numImageElements >> epilogue.storedBits >>
         epilogue.loadedBits >> epilogue.numOps >> epilogue.numSpecialOps >>
         tile.m >> tile.n >> tile.k >> tile.subgroupsM >> tile.subgroupsN) {
    gemm.image = static_cast<IreeImage>(image);
    gemm.pixels.clear();
    if (gemm.image != IreeImage::None)
      gemm.pixels = {numImages, side, side};
    if (tile.m > 0)
      shapePixels(tile, gemm);
    else if (std::optional<IreeTile> own = getDefaultIreeTile(gemm, target))
      tile = *own;
    else
      return 1;
    std::cout << predictIreeGemm(gemm, tile, target, chip, constants).seconds *
                     1e6
              << ' ' << suitsIree(tile, gemm, target) << '\n';
  }
  return 0;
}
