//===- BlockLoop.cpp - A product's loop over blocks -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Loops/BlockLoop.h"

#include "Loops/Fusion.h"
#include "Loops/Grid.h"
#include "mlir/Analysis/SliceAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/Transforms/TileUsingInterface.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/CSE.h"
#include "perf/Analysis/GemmLoops.h"
#include "perf/Dialect/PerfAttributes.h"
#include "perf/Pipeline/LoweringAttributes.h"

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

static GemmLoops sortLoops(LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  // Scales and the like go with the factor whose loops they have.
  SmallVector<AffineMap> lhs = {maps.front()}, rhs;
  for (AffineMap map : ArrayRef(maps).drop_back().drop_front(maps.size() > 1)) {
    bool isWithinLhs = llvm::all_of(map.getResults(), [&](AffineExpr loop) {
      return llvm::is_contained(maps.front().getResults(), loop);
    });
    (isWithinLhs && maps.size() > 3 ? lhs : rhs).push_back(map);
  }
  GemmLoops loops = sortGemmLoops(lhs, rhs, maps.back());
  keepAdjacentLoops(loops, maps, op.getStaticLoopRanges());
  return loops;
}

/// Makes one loop of those that a tile spans, as its price assumes.
static LinalgOp collapseSides(RewriterBase &rewriter, LinalgOp op) {
  GemmLoops loops = sortLoops(op);
  SmallVector<ReassociationIndices> runs;
  for (ArrayRef<unsigned> group : {loops.batch, loops.m, loops.n, loops.k})
    for (ArrayRef<unsigned> run : findAdjacentLoops(
             group, op.getIndexingMapsArray(), op.getStaticLoopRanges()))
      runs.emplace_back(run.begin(), run.end());
  return collapseLoops(rewriter, op, runs);
}

/// The op that adds a term to the sum, if parts of the sum can be taken apart.
static Operation *findCombiner(LinalgOp op) {
  SmallVector<Operation *, 1> combiners;
  if (!matchReduction(op.getRegionOutputArgs(), 0, combiners) ||
      combiners.size() != 1 || !arith::getNeutralElement(combiners.front()))
    return nullptr;
  return combiners.front();
}

static SmallVector<OpFoldResult>
permute(ArrayRef<OpFoldResult> byLoop, LinalgOp op, ArrayRef<unsigned> loops) {
  SmallVector<OpFoldResult> byDimension;
  for (AffineExpr loop : op.getIndexingMapsArray().back().getResults())
    byDimension.push_back(
        byLoop[loops[cast<AffineDimExpr>(loop).getPosition()]]);
  return byDimension;
}

/// The slice that the chain of inits behind `tile` starts from.
static tensor::ExtractSliceOp getFirstInit(LinalgOp tile) {
  Value init = tile.getDpsInits().front();
  if (auto producer = init.getDefiningOp<LinalgOp>())
    return getFirstInit(producer);
  return init.getDefiningOp<tensor::ExtractSliceOp>();
}

namespace {
class ProductTiler {
public:
  ProductTiler(RewriterBase &rewriter, LinalgOp op, const Tiling &tiling);

  /// Each returns the product of one tile. The first puts the epilogue in the
  /// loop over blocks, and the second adds up the parts of K after that loop.
  FailureOr<LinalgOp> createBlocks();
  FailureOr<LinalgOp> createSplitBlocks();

  /// Creates the loop over K around the product of one tile.
  LogicalResult createSteps(LinalgOp tile);

private:
  FailureOr<BlockGrid> createGrid();
  LinalgOp createTile(const TileOp &each, const BlockGrid &grid);

  RewriterBase &rewriter;
  LinalgOp op;
  Location loc;
  int64_t numParts;
  GemmLoops loops;
  SmallVector<TileOp> ops;
  /// By loop. A step of zero leaves the loop whole.
  SmallVector<OpFoldResult> extents, blockSizes, stepSizes;
};
} // namespace

ProductTiler::ProductTiler(RewriterBase &rewriter, LinalgOp op,
                           const Tiling &tiling)
    : rewriter(rewriter), op(op), loc(op.getLoc()), numParts(tiling.splitK),
      loops(sortLoops(op)),
      ops{{op, llvm::to_vector(llvm::seq(op.getNumLoops()))}} {
  rewriter.setInsertionPoint(op);
  for (const Range &range : op.createLoopRanges(rewriter, loc))
    extents.push_back(range.size);
  blockSizes = extents;
  stepSizes.assign(extents.size(), rewriter.getIndexAttr(0));
  // Where several loops make up a side, the innermost fill the tile.
  auto fill = [&](MutableArrayRef<OpFoldResult> sizes, ArrayRef<unsigned> side,
                  int64_t room) {
    for (unsigned loop : llvm::reverse(side)) {
      int64_t size = std::clamp<int64_t>(
          getConstantIntValue(extents[loop]).value_or(room), 1, room);
      sizes[loop] = rewriter.getIndexAttr(size);
      room /= size;
    }
  };
  fill(blockSizes, loops.batch, 1);
  fill(blockSizes, loops.m, tiling.blockM);
  fill(blockSizes, loops.n, tiling.blockN);
  fill(stepSizes, loops.k, tiling.blockK);
}

FailureOr<BlockGrid> ProductTiler::createGrid() {
  BlockGrid grid(rewriter, loc, extents, blockSizes,
                 {loops.batch, loops.m, loops.n});
  if (!grid.fits())
    return op.emitError("the tiling has more blocks than a grid can hold");
  return grid;
}

LinalgOp ProductTiler::createTile(const TileOp &each, const BlockGrid &grid) {
  SmallVector<OpFoldResult> offsets, sizes;
  for (unsigned loop : each.loops) {
    offsets.push_back(grid.offsets[loop]);
    sizes.push_back(grid.sizes[loop]);
  }
  // A tile would inherit the figures of the whole op.
  clearFigures(each.op);
  FailureOr<TilingResult> tile =
      cast<TilingInterface>(LinalgOp(each.op).getOperation())
          .getTiledImplementation(rewriter, offsets, sizes);
  assert(succeeded(tile) && "every linalg op can be tiled");
  return cast<LinalgOp>(tile->tiledOps.front());
}

/// Sets an operand of a tile, and drops the slice that it was.
static void replaceSlice(RewriterBase &rewriter, OpOperand &operand,
                         Value value) {
  auto slice = operand.get().getDefiningOp<tensor::ExtractSliceOp>();
  operand.set(value);
  if (slice && slice->use_empty())
    rewriter.eraseOp(slice);
}

FailureOr<LinalgOp> ProductTiler::createBlocks() {
  if (op.getNumParallelLoops() == 0)
    return op;
  if (op.hasPureTensorSemantics())
    gatherEpilogue(rewriter, ops);
  auto isMember = [&](Operation *other) {
    return llvm::is_contained(
        llvm::map_range(ops,
                        [](TileOp &each) { return each.op.getOperation(); }),
        other);
  };
  SmallVector<TileOp *> stored;
  SmallVector<Value> outputs;
  for (TileOp &each : ops)
    if (each.op->getNumResults() > 0 &&
        (&each == &ops.back() ||
         !llvm::all_of(each.op->getUsers(), isMember))) {
      stored.push_back(&each);
      outputs.push_back(each.op->getResult(0));
    }
  rewriter.setInsertionPoint(ops.back().op);
  FailureOr<BlockGrid> grid = createGrid();
  if (failed(grid))
    return failure();
  scf::ForallOp forall = grid->createLoop(rewriter, outputs);
  // The outputs only give the loop its types. Their inits are set below.
  for (OpOperand &output : forall.getOutputsMutable())
    output.drop();

  DenseMap<Operation *, LinalgOp> tiles;
  for (TileOp &each : ops) {
    LinalgOp tile = tiles[each.op] = createTile(each, *grid);
    for (OpOperand &operand : each.op->getOpOperands())
      if (LinalgOp source = tiles.lookup(operand.get().getDefiningOp()))
        replaceSlice(rewriter, tile->getOpOperand(operand.getOperandNumber()),
                     source->getResult(0));
  }
  rewriter.setInsertionPointToStart(forall.getTerminator().getBody());
  for (auto [each, shared, result] : llvm::zip_equal(
           stored, forall.getRegionOutArgs(), forall.getResults())) {
    SmallVector<OpFoldResult> strides(
        cast<ShapedType>(result.getType()).getRank(), rewriter.getIndexAttr(1));
    tensor::ParallelInsertSliceOp::create(
        rewriter, loc, tiles[each->op]->getResult(0), shared,
        permute(grid->offsets, each->op, each->loops),
        permute(grid->sizes, each->op, each->loops), strides);
    rewriter.replaceAllUsesWith(each->op->getResult(0), result);
  }
  SmallVector<LinalgOp> storedTiles = llvm::map_to_vector(
      stored, [&](TileOp *each) { return tiles[each->op]; });
  LinalgOp product = tiles[op];
  for (TileOp &each : llvm::reverse(ops))
    rewriter.eraseOp(each.op);
  fuseProducers(rewriter, *forall.getBody());

  // A stored tile is computed in its place in the result.
  for (auto [tile, shared, output] :
       llvm::zip_equal(storedTiles, forall.getRegionOutArgs(),
                       forall.getOutputsMutable())) {
    tensor::ExtractSliceOp slice = getFirstInit(tile);
    if (auto taken = dyn_cast<BlockArgument>(slice.getSource());
        taken && taken.getOwner() == forall.getBody()) {
      output.set(forall.getTiedOpOperand(taken)->get());
    } else {
      output.set(slice.getSource());
      slice.getSourceMutable().set(shared);
    }
  }
  // The others are the block's own.
  for (auto slice : llvm::make_early_inc_range(
           forall.getBody()->getOps<tensor::ExtractSliceOp>()))
    if (slice.getSource().getDefiningOp<tensor::EmptyOp>()) {
      rewriter.setInsertionPoint(slice);
      rewriter.replaceOpWithNewOp<tensor::EmptyOp>(
          slice, slice.getMixedSizes(), slice.getType().getElementType());
    }
  return product;
}

FailureOr<LinalgOp> ProductTiler::createSplitBlocks() {
  Operation *combiner = findCombiner(op);
  if (!op.hasPureTensorSemantics() || !combiner)
    return op.emitError(
        "split_k needs an op on tensors whose body ends in one addition");
  auto countSteps = [&](unsigned loop) {
    return getConstantIntValue(extents[loop]).value_or(INT64_MAX) /
           *getConstantIntValue(stepSizes[loop]);
  };
  unsigned split = *llvm::max_element(loops.k, [&](unsigned lhs, unsigned rhs) {
    return countSteps(lhs) < countSteps(rhs);
  });
  // Each part is a whole number of steps, and at least one.
  AffineExpr extent = rewriter.getAffineSymbolExpr(0);
  int64_t step = *getConstantIntValue(stepSizes[split]);
  blockSizes[split] = affine::makeComposedFoldedAffineMax(
      rewriter, loc,
      AffineMap::get(0, 1,
                     {extent.ceilDiv(numParts).ceilDiv(step) * step,
                      rewriter.getAffineConstantExpr(step)},
                     op.getContext()),
      extents[split]);
  loops.batch.insert(loops.batch.begin(), split);
  FailureOr<BlockGrid> grid = createGrid();
  if (failed(grid))
    return failure();

  auto withPart = [&](OpFoldResult part, ArrayRef<OpFoldResult> byLoop) {
    SmallVector<OpFoldResult> values = permute(byLoop, op, ops.front().loops);
    values.insert(values.begin(), part);
    return values;
  };
  Value init = op.getDpsInits().front();
  SmallVector<OpFoldResult> shape = tensor::getMixedSizes(rewriter, loc, init);
  shape.insert(shape.begin(), grid->counts[split]);
  Value partials =
      tensor::EmptyOp::create(rewriter, loc, shape, getElementTypeOrSelf(init));
  scf::ForallOp forall = grid->createLoop(rewriter, partials);
  SmallVector<OpFoldResult> offsets =
                                withPart(grid->indices[split], grid->offsets),
                            sizes =
                                withPart(rewriter.getIndexAttr(1), grid->sizes),
                            strides(sizes.size(), rewriter.getIndexAttr(1));
  LinalgOp tile = createTile(ops.front(), *grid);
  rewriter.setInsertionPoint(tile);
  Value shared = forall.getRegionOutArgs().front();
  Value slice = tensor::ExtractSliceOp::create(
      rewriter, loc, cast<RankedTensorType>(tile->getResult(0).getType()),
      shared, offsets, sizes, strides);
  Value zero = arith::ConstantOp::create(rewriter, loc,
                                         *arith::getNeutralElement(combiner));
  replaceSlice(rewriter, *tile.getDpsInitOperand(0),
               linalg::FillOp::create(rewriter, loc, zero, slice).getResult(0));
  rewriter.setInsertionPointToStart(forall.getTerminator().getBody());
  tensor::ParallelInsertSliceOp::create(rewriter, loc, tile->getResult(0),
                                        shared, offsets, sizes, strides);

  rewriter.setInsertionPoint(op);
  rewriter.replaceOpWithNewOp<linalg::ReduceOp>(
      op, forall.getResults(), init, ArrayRef<int64_t>{0},
      [&](OpBuilder &builder, Location at, ValueRange terms) {
        Operation *sum = builder.clone(*combiner);
        sum->setOperands(terms);
        linalg::YieldOp::create(builder, at, sum->getResults());
      });
  fuseProducers(rewriter, *forall.getBody());
  return tile;
}

LogicalResult ProductTiler::createSteps(LinalgOp tile) {
  rewriter.setInsertionPoint(tile);
  FailureOr<scf::SCFTilingResult> steps =
      scf::tileUsingSCF(rewriter, cast<TilingInterface>(tile.getOperation()),
                        scf::SCFTilingOptions().setTileSizes(stepSizes));
  if (failed(steps))
    return tile.emitError("the tiling could not be applied");
  rewriter.replaceOp(tile, steps->replacements);
  fuseProducers(rewriter, *steps->tiledOps.front()->getBlock());
  return success();
}

LogicalResult perf::tileProduct(RewriterBase &rewriter, LinalgOp op,
                                DictionaryAttr fields) {
  Tiling tiling = readTiling(fields);
  ProductTiler tiler(rewriter, collapseSides(rewriter, op), tiling);
  FailureOr<LinalgOp> tile =
      tiling.splitK > 1 ? tiler.createSplitBlocks() : tiler.createBlocks();
  if (failed(tile))
    return failure();
  if (tiling.splitK == 1 && tile->getNumParallelLoops() == 0)
    return tiler.createSteps(*tile);

  // What the loops do not show stays for later lowerings.
  Operation *blocks = (*tile)->getParentOp();
  NamedAttrList schedule(fields);
  for (StringRef key :
       {"block_m", "block_n", "block_k", "split_k", "predicted_ns"})
    schedule.erase(key);
  blocks->setDiscardableAttr(scheduleAttrName,
                             schedule.getDictionary(rewriter.getContext()));
  if (failed(tiler.createSteps(*tile)))
    return failure();
  // Bufferization works in place only where slices share their offsets.
  DominanceInfo dominance;
  eliminateCommonSubExpressions(rewriter, dominance, blocks);
  return success();
}
