//===- TiledLoops.cpp - Loops over the tiles of a product -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Structured/TiledLoops.h"

#include "Core/Traits.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "perf/Dialect/PerfAttributes.h"
#include "perf/Program/VisibleCode.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
struct TileProducts : TracerExtension {
  /// By the product's scope.
  DenseMap<unsigned, std::array<const View *, 2>> factors;
};

/// The loops along M, N, K or the batch.
struct Dimension {
  Domain domain;
  /// The trips of those that are over blocks, and of those within a block.
  int64_t numBlocks = 1, tilesPerBlock = 1;
};
} // namespace

void perf::noteTileProduct(Tracer &tracer,
                           std::array<const View *, 2> factors) {
  tracer.getExtension<TileProducts>().factors[tracer.trace.scopes.size() - 1] =
      factors;
}

/// The value in the first trip of every loop, or zero if it is not known.
static int64_t getFirstValue(Expr expr, const Domain &domain) {
  for (const Loop &loop : llvm::reverse(domain.loops))
    expr = expr.replace(loop.variable, 0);
  return expr.getConstant().value_or(0);
}

static bool movesWith(const View &view, const Expr &variable) {
  return llvm::any_of(
      getBufferPart(view, ElementSet::getWhole(view.sizes)).elements.indices,
      [&](const Expr &index) { return index.contains(variable); });
}

static bool isMappedToBlocks(Operation *loop) {
  auto mapping = loop->getAttrOfType<ArrayAttr>("mapping");
  return mapping && !mapping.empty() &&
         mapping[0].getAbstractAttribute().getName() == "gpu.block";
}

/// Takes what `--apply-tiles` leaves on a loop over blocks.
static void readSchedule(Operation *loop, Tiling &tiling) {
  auto schedule = loop->getAttrOfType<DictionaryAttr>(scheduleAttrName);
  for (auto [key, field] : {std::pair("num_warps", &tiling.numWarps),
                            std::pair("num_stages", &tiling.numStages),
                            std::pair("group_m", &tiling.groupM)})
    if (auto value = schedule ? schedule.getAs<IntegerAttr>(key) : nullptr)
      *field = value.getInt();
  for (auto [key, field] : {std::pair("descriptors", &tiling.usesDescriptors),
                            std::pair("persistent", &tiling.isPersistent)})
    if (auto value = schedule ? schedule.getAs<BoolAttr>(key) : nullptr)
      *field = value.getValue();
}

static std::optional<TiledLoops>
describeTiles(Tracer &tracer, const Scope &kernel, const Scope &product,
              const View &lhs, const View &rhs) {
  constexpr int64_t smallestBlock = 16, largestCount = int64_t(1) << 31;
  const Domain whole = getDomain(product.nest, kernel.nest);
  TiledLoops tiled{{product.shape->kind},
                   *product.traits->operands,
                   {.numWarps = 0, .numStages = 0}};
  Dimension batch, m, n, k;
  for (const Nest *nest = product.nest; nest != kernel.nest;
       nest = nest->parent) {
    readSchedule(nest->op, tiled.tiling);
    if (!nest->loop || nest->loop->trips.isOne())
      continue;
    int64_t trips = getFirstValue(nest->loop->trips, whole);
    bool movesLhs = movesWith(lhs, nest->loop->variable),
         movesRhs = movesWith(rhs, nest->loop->variable);
    bool isOverBlocks = nest->op == kernel.op || isMappedToBlocks(nest->op);
    Dimension &along =
        movesLhs != movesRhs ? (movesLhs ? m : n) : (isOverBlocks ? batch : k);
    int64_t &count = isOverBlocks ? along.numBlocks : along.tilesPerBlock;
    if (trips < 1 || trips > largestCount / count || (!movesLhs && !movesRhs))
      return std::nullopt;
    along.domain.loops.insert(along.domain.loops.begin(), *nest->loop);
    count *= trips;
  }

  bool isKnown = true;
  auto getFirstSize = [&](const Expr &size) {
    int64_t value = getFirstValue(size, whole);
    isKnown &= value > 0 && value <= largestCount;
    return isKnown ? value : 1;
  };
  auto sum = [&](const Expr &size, const Dimension &along) {
    return getFirstSize(sumOver(size, along.domain, tracer.budget).value_or(0));
  };
  auto getBlock = [&](int64_t size) {
    return std::max<int64_t>(llvm::PowerOf2Ceil(size), smallestBlock);
  };
  // A block works on a whole tile, however little of it is filled.
  auto setSide = [&](const Expr &size, const Dimension &along, int64_t &block,
                     int64_t &extent) {
    block = getBlock(getFirstSize(size * along.tilesPerBlock));
    extent = sum(size, along);
    if (llvm::divideCeilSigned(extent, block) != along.numBlocks)
      extent = along.numBlocks * block;
  };
  const ShapeFormula &tile = *product.shape;
  setSide(tile.m, m, tiled.tiling.blockM, tiled.shape.m);
  setSide(tile.n, n, tiled.tiling.blockN, tiled.shape.n);
  tiled.shape.batch = sum(tile.batch, batch);
  tiled.shape.k = sum(tile.k, k);
  if (!k.domain.loops.empty())
    tiled.tiling.blockK = getBlock(llvm::divideCeilSigned(
        tiled.shape.k, getFirstSize(k.domain.loops.front().trips)));
  return isKnown ? std::optional(tiled) : std::nullopt;
}

void perf::findTiling(Tracer &tracer, Scope &kernel) {
  const Trace &trace = tracer.trace;
  const auto &factors = tracer.getExtension<TileProducts>().factors;
  SmallVector<unsigned, 1> products;
  for (unsigned index = kernel.begin.scopes; index + 1 < trace.scopes.size();
       ++index)
    if (factors.contains(index))
      products.push_back(index);
  if (products.size() != 1)
    return;
  const Scope &product = trace.scopes[products.front()];
  auto [lhs, rhs] = factors.at(products.front());
  if (!lhs || !rhs || !product.traits || !isWithin(product.nest, kernel.nest))
    return;
  if (std::optional<TiledLoops> tiled =
          describeTiles(tracer, kernel, product, *lhs, *rhs))
    setCode(kernel, *tiled);
}
