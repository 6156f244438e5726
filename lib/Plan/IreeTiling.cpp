//===- IreeTiling.cpp - Choosing a tiling for IREE ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/IreeTiling.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using llvm::createStringError;

/// The predicted speed-up from which a tile replaces IREE's. On CUDA, it covers
/// most of the model's errors; docs/iree.md has the figures. No code for ROCm
/// has been timed, so its margin is no smaller.
static double getLeastGain(const IreeGemm &gemm) {
  return gemm.image == IreeImage::None ? 1.2 : 1.3;
}

/// On CUDA, no timed product with such a predicted speed-up lost, whatever its
/// code.
static constexpr double sureGain = 1.65;

/// The model takes a step to wait for its loads once. A larger gain covers
/// more.
static int64_t getMostLoadWaits(double gain) { return gain < 1.3 ? 1 : 3; }

static constexpr int64_t largestTileSize = 256;

/// The sizes to try along `extent`: powers of two and, where such tiles have
/// been timed, three times those, and what divides or just covers it.
static SmallVector<int64_t> listSizes(int64_t extent, int64_t step,
                                      const IreeTarget &target) {
  SmallVector<int64_t> sizes;
  int64_t count = llvm::divideCeilSigned(extent, step);
  for (int64_t size = step; size <= largestTileSize; size += step)
    if (llvm::isPowerOf2_64(size) ||
        (!target.isRocm &&
         ((size % 48 == 0 && llvm::isPowerOf2_64(size / 48)) ||
          extent % size == 0 || size == count * step)))
      sizes.push_back(size);
  return sizes;
}

static SmallVector<IreeTile, 0> listTiles(const IreeGemm &gemm,
                                          const IreeTarget &target) {
  constexpr int64_t mostSubgroups = 8;
  const IreeIntrinsic &intrinsic = gemm.intrinsic;
  SmallVector<int64_t> depths = listSizes(gemm.k, intrinsic.k, target);
  // Padding K puts a mask on every load of the main loop.
  llvm::erase_if(depths, [&](int64_t k) {
    return gemm.k % intrinsic.k == 0 ? gemm.k % k != 0
                                     : !llvm::isPowerOf2_64(k);
  });
  SmallVector<IreeTile, 0> tiles;
  for (int64_t m : listSizes(gemm.m, intrinsic.m, target)) {
    for (int64_t n : listSizes(gemm.n, intrinsic.n, target)) {
      IreeTile tile{m, n};
      shapePixels(tile, gemm);
      for (int64_t count = 1; count <= mostSubgroups; count *= 2) {
        for (tile.subgroupsM = 1; tile.subgroupsM <= count;
             tile.subgroupsM *= 2) {
          tile.subgroupsN = count / tile.subgroupsM;
          for (int64_t k : depths) {
            tile.k = k;
            if (suitsIree(tile, gemm, target))
              tiles.push_back(tile);
          }
        }
      }
    }
  }
  return tiles;
}

/// The product of the extents of `loops`. Zero stands for one that is too
/// large to work with.
static int64_t multiply(ArrayRef<int64_t> extents, ArrayRef<unsigned> loops) {
  constexpr uint64_t largestSize = uint64_t(1) << 40;
  uint64_t product = 1;
  for (unsigned loop : loops)
    product = llvm::SaturatingMultiply<uint64_t>(product, extents[loop]);
  return product <= largestSize ? static_cast<int64_t>(product) : 0;
}

namespace {
struct IreeProduct {
  /// The first has the innermost m, n and k, and the second all of each.
  IreeGemm gemm, whole;
  IreeTile defaultTile;
};
} // namespace

static llvm::Expected<IreeTiling> choose(IreeProduct product,
                                         ArrayRef<Epilogue> epilogues,
                                         const IreeTarget &target,
                                         const Target &chip) {
  auto &[gemm, whole, defaultTile] = product;
  Roofline roofline(chip);
  auto predict = [&](IreeGemm &priced, const IreeTile &tile) {
    return llvm::map_to_vector<4>(epilogues, [&](const Epilogue &epilogue) {
      priced.epilogue = epilogue;
      return price(IreeTiledGemm{priced, tile}, roofline).seconds;
    });
  };
  SmallVector<double, 4> defaultSeconds = predict(whole, defaultTile);
  // Outer loops over K only add steps.
  IreeGemm priced = gemm;
  priced.k = whole.k;
  IreeTiling best{gemm, {}, defaultTile};
  for (const IreeTile &tile : listTiles(gemm, target)) {
    double gain = INFINITY;
    for (auto [before, after] :
         llvm::zip_equal(defaultSeconds, predict(priced, tile)))
      gain = std::isinf(after) ? 0 : std::min(gain, before / after);
    if (gain > best.gain) {
      best.tile = tile;
      best.gain = gain;
    }
  }
  if (best.gain == 0)
    return createStringError("no tiling fits " + chip.name);
  if (best.gain < getLeastGain(gemm))
    return createStringError("our best tile is predicted to be just " +
                             describeGain(best));
  return best;
}

std::string perf::describeGain(const IreeTiling &choice) {
  const IreeTile &tile = choice.defaultTile;
  return llvm::formatv("{0:f2} times as fast as IREE's {1}x{2}x{3}",
                       choice.gain, tile.m, tile.n, tile.k);
}

std::string perf::findDoubt(const IreeTiling &choice,
                            const CompiledDispatch &code, const Target &chip) {
  const auto &[chosen, own] = code;
  // No timing says what a stack costs on ROCm.
  bool isRocm = chip.vendor == Vendor::AMD;
  if (isRocm && chosen.stackBytes > own.stackBytes)
    return llvm::formatv("it takes {0} bytes of scratch memory a lane",
                         chosen.stackBytes);
  if (!isRocm && choice.gain >= sureGain)
    return "";
  if (chosen.spilledBytes > own.spilledBytes)
    return llvm::formatv("it spills {0} bytes a thread", chosen.spilledBytes);
  const IreeTile &tile = choice.tile;
  if (!isRocm && chosen.stackBytes > 0 &&
      tile.m * tile.n <
          leastStackedResults * tile.getNumSubgroups() * chip.waveSize)
    return llvm::formatv("it has a stack of {0} bytes, which the model lacks",
                         chosen.stackBytes);
  if (chosen.loadWaits > getMostLoadWaits(choice.gain))
    return llvm::formatv("each of its steps waits for loads {0} times",
                         chosen.loadWaits);
  Roofline roofline(chip);
  Prediction assumed = price(IreeTiledGemm{choice.gemm, choice.tile}, roofline),
             found = price(
                 IreeTiledGemm{choice.gemm, choice.tile, chosen.registers},
                 roofline);
  if (found.resources.blocksPerUnit < assumed.resources.blocksPerUnit &&
      found.waves > 1)
    return llvm::formatv("its {0} registers leave a unit fewer workgroups",
                         chosen.registers);
  return "";
}

bool perf::isNarrow(const IreeContraction &contraction) {
  constexpr int64_t widestVector = 4;
  const GemmLoops &loops = contraction.loops;
  auto isShort = [&](ArrayRef<unsigned> side) {
    return side.empty() || (contraction.extents[side.back()] > 0 &&
                            contraction.extents[side.back()] <= widestVector);
  };
  return isShort(loops.m) || isShort(loops.n);
}

/// The error says why the model does not cover the contraction.
static llvm::Expected<IreeProduct>
describeProduct(const IreeContraction &contraction, const IreeTarget &target) {
  const GemmLoops &loops = contraction.loops;
  ArrayRef<int64_t> extents = contraction.extents;
  if (llvm::any_of(extents, [](int64_t extent) { return extent <= 0; }))
    return createStringError("a size is dynamic or zero");
  if (loops.k.empty() || !loops.isPlain)
    return createStringError("its loops are not those of a matrix product");
  if (isNarrow(contraction))
    return createStringError("it is too narrow for the matrix unit");

  const IreeIntrinsic *intrinsic =
      contraction.input && contraction.accumulator
          ? findIntrinsic(target, *contraction.input, *contraction.accumulator)
          : nullptr;
  if (!intrinsic || getStorageBits(intrinsic->input) < 8)
    return createStringError("IREE has no matrix intrinsic for its types on " +
                             target.arch);

  // The swizzle depends on the tile, and a spec would replace both.
  if (target.arch == "gfx950" && getStorageBits(intrinsic->input) == 16)
    return createStringError("IREE loads its tiles straight into shared "
                             "memory on gfx950, which we do not model");

  if (contraction.image != IreeImage::None && target.isRocm)
    return createStringError("no convolution has been timed on ROCm");

  IreeGemm whole{multiply(extents, loops.m),
                 multiply(extents, loops.n),
                 multiply(extents, loops.k),
                 multiply(extents, loops.batch),
                 *intrinsic,
                 contraction.isLhsAlongK,
                 contraction.isRhsAlongK};
  SmallVector<unsigned, 2> outer = loops.batch;
  llvm::append_range(outer, llvm::drop_end(loops.m));
  llvm::append_range(outer, llvm::drop_end(loops.n));
  IreeGemm gemm = whole;
  gemm.m = extents[loops.m.back()];
  gemm.n = extents[loops.n.back()];
  gemm.k = extents[loops.k.back()];
  gemm.batch = multiply(extents, outer);
  if (llvm::is_contained({whole.m, whole.n, whole.k, gemm.batch}, 0))
    return createStringError("it is too large");
  if (contraction.image != IreeImage::None) {
    whole.image = contraction.image;
    for (unsigned loop : whole.image == IreeImage::Lhs ? loops.m : loops.n)
      whole.pixels.push_back(extents[loop]);
    whole.numChannels = gemm.k;
    whole.numImageElements = contraction.numImageElements;
    gemm = whole;
  }
  std::optional<IreeTile> defaultTile = getDefaultIreeTile(whole, target);
  if (!defaultTile)
    return createStringError(
        "IREE has intrinsics and rules for its sizes that we do not model");
  return IreeProduct{gemm, whole, *defaultTile};
}

llvm::Expected<IreeTiling>
perf::selectIreeTiling(const IreeContraction &contraction,
                       ArrayRef<Epilogue> epilogues, const IreeTarget &target,
                       const Target &chip) {
  llvm::Expected<IreeProduct> product = describeProduct(contraction, target);
  if (!product)
    return product.takeError();
  return choose(std::move(*product), epilogues, target, chip);
}

Prediction perf::priceIreeDispatch(const IreeDispatch &dispatch,
                                   const Roofline &roofline,
                                   std::optional<IreeTile> tile) {
  const Target &chip = roofline.getTarget();
  if (!runsOn(dispatch.target, chip))
    return Prediction::refuse("code for " + dispatch.target.arch +
                              " does not run on " + chip.name);
  llvm::Expected<IreeProduct> product =
      describeProduct(dispatch.contraction, dispatch.target);
  if (!product)
    return Prediction::refuse(toString(product.takeError()));
  IreeGemm &gemm = product->whole;
  gemm.epilogue = dispatch.epilogue;
  if (tile)
    shapePixels(*tile, gemm);
  return price(IreeTiledGemm{gemm, tile.value_or(product->defaultTile)},
               roofline);
}

bool perf::isOffered(const IreeDispatch &dispatch, IreeTile tile) {
  std::optional<IreeProduct> product = llvm::expectedToOptional(
      describeProduct(dispatch.contraction, dispatch.target));
  if (!product)
    return false;
  shapePixels(tile, product->gemm);
  return suitsIree(tile, product->gemm, dispatch.target);
}
