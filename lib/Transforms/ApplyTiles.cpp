//===- ApplyTiles.cpp - Carry out tilings ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/TilingInterfaceImpl.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/Transforms/TileUsingInterface.h"
#include "perf/Analysis/GemmLoops.h"
#include "perf/Dialect/PerfAttributes.h"
#include "perf/Transforms/Passes.h"

namespace mlir::perf {
#define GEN_PASS_DEF_APPLYTILES
#include "perf/Transforms/Passes.h.inc"
} // namespace mlir::perf

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

namespace {
/// A tile size for each loop, with zero for the loops of the other level.
struct TileSizes {
  SmallVector<int64_t> block, step;
};
} // namespace

static int64_t getField(DictionaryAttr tiling, StringRef key) {
  return tiling.getAs<IntegerAttr>(key).getInt();
}

/// Where several loops make up m, n or k, the innermost ones fill the block.
static TileSizes getTileSizes(LinalgOp op, DictionaryAttr tiling) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  SmallVector<int64_t> extents = op.getStaticLoopRanges();
  TileSizes sizes{SmallVector<int64_t>(extents.size()),
                  SmallVector<int64_t>(extents.size())};
  auto fill = [&](SmallVectorImpl<int64_t> &level, ArrayRef<unsigned> loops,
                  int64_t room) {
    for (unsigned loop : llvm::reverse(loops)) {
      level[loop] = extents[loop] > 0 ? std::min(room, extents[loop]) : room;
      room /= level[loop];
    }
  };
  GemmLoops loops =
      sortGemmLoops(maps.front(),
                    maps.size() > 1 ? ArrayRef(maps).drop_front().drop_back()
                                    : ArrayRef<AffineMap>(),
                    maps.back());
  fill(sizes.block, loops.batch, 1);
  fill(sizes.block, loops.m, getField(tiling, "block_m"));
  fill(sizes.block, loops.n, getField(tiling, "block_n"));
  fill(sizes.step, loops.k, getField(tiling, "block_k"));
  return sizes;
}

/// Maps the innermost of `numLoops` to x, leaving z to a split of K.
static SmallVector<Attribute> getBlockMapping(MLIRContext *context,
                                              size_t numLoops, bool isSplit) {
  auto first = numLoops + size_t(isSplit) <= 3 ? gpu::MappingId::DimX
                                               : gpu::MappingId::LinearDim0;
  SmallVector<Attribute> mapping;
  for (size_t loop = numLoops; loop-- > 0;)
    mapping.push_back(gpu::GPUBlockMappingAttr::get(
        context,
        static_cast<gpu::MappingId>(static_cast<size_t>(first) + loop)));
  return mapping;
}

/// Replaces `op` by its loops, and points it at the op on one tile.
static LogicalResult tile(IRRewriter &rewriter, Operation *&op,
                          const scf::SCFTilingOptions &options) {
  rewriter.setInsertionPoint(op);
  FailureOr<scf::SCFTilingResult> result =
      scf::tileUsingSCF(rewriter, cast<TilingInterface>(op), options);
  if (failed(result))
    return op->emitError("the tiling could not be applied");
  rewriter.replaceOp(op, result->replacements);
  op = result->tiledOps.front();
  return success();
}

/// Shares the outermost reduction loop out among blocks, in whole steps.
static LogicalResult splitReduction(IRRewriter &rewriter, Operation *&op,
                                    const TileSizes &sizes, int64_t numParts,
                                    bool isLinear) {
  unsigned dim =
      llvm::find_if(sizes.step, [](int64_t size) { return size > 0; }) -
      sizes.step.begin();
  int64_t extent = cast<LinalgOp>(op).getStaticLoopRanges()[dim];
  SmallVector<int64_t> counts(sizes.step.size());
  scf::SCFTilingOptions options;
  if (extent > 0) {
    counts[dim] = llvm::divideCeilSigned(extent, numParts * sizes.step[dim]) *
                  sizes.step[dim];
    options.setTileSizes(getAsIndexOpFoldResult(op->getContext(), counts));
  } else {
    counts[dim] = numParts;
    options.setNumThreads(getAsIndexOpFoldResult(op->getContext(), counts));
  }
  options.setLoopType(scf::SCFTilingOptions::LoopType::ForallOp)
      .setReductionTilingStrategy(
          ReductionTilingStrategy::PartialReductionOuterParallel)
      .setReductionDims(dim)
      .setMapping(gpu::GPUBlockMappingAttr::get(
          op->getContext(),
          isLinear ? gpu::MappingId::LinearDim9 : gpu::MappingId::DimZ));
  return tile(rewriter, op, options);
}

static LogicalResult applyTiling(IRRewriter &rewriter, LinalgOp linalgOp) {
  constexpr size_t maxBlockLoops = 9;
  Operation *op = linalgOp;
  MLIRContext *context = op->getContext();
  auto tiling = op->getAttrOfType<DictionaryAttr>(tilingAttrName);
  size_t numBlockLoops = linalgOp.getNumParallelLoops();
  // A parallel loop that the result lacks would have blocks write the same
  // place.
  if (!linalgOp.hasOnlyProjectedPermutations() ||
      linalgOp.getIndexingMapsArray().back().getNumResults() != numBlockLoops ||
      linalgOp.getNumDpsInits() != 1 || linalgOp.getNumReductionLoops() == 0 ||
      numBlockLoops > maxBlockLoops) {
    emitRemark(
        op->getLoc(),
        "the tiling stays an attribute, since the op is no plain contraction");
    return success();
  }
  int64_t numParts = getField(tiling, "split_k");
  if (numParts > 1 && !linalgOp.hasPureTensorSemantics())
    return op->emitError("split_k needs an op on tensors");

  // Tiling copies the op's attributes onto each tile, where they would be
  // wrong.
  TileSizes sizes = getTileSizes(linalgOp, tiling);
  clearFigures(op);
  op->removeDiscardableAttr(tilingAttrName);
  op->removeDiscardableAttr(candidatesAttrName);
  if (numParts > 1) {
    // Partial results are more work for every function around the op.
    op->getParentOfType<ModuleOp>()->walk([](FunctionOpInterface function) {
      clearFigures(function, /*isRecursive=*/false);
    });
    if (failed(
            splitReduction(rewriter, op, sizes, numParts, numBlockLoops > 2)))
      return failure();
  }

  scf::SCFTilingOptions blocks, steps;
  blocks.setLoopType(scf::SCFTilingOptions::LoopType::ForallOp)
      .setTileSizes(getAsIndexOpFoldResult(context, sizes.block))
      .setMapping(getBlockMapping(context, numBlockLoops, numParts > 1));
  steps.setTileSizes(getAsIndexOpFoldResult(context, sizes.step));
  if (numBlockLoops > 0) {
    if (failed(tile(rewriter, op, blocks)))
      return failure();
    op->getParentOp()->setDiscardableAttr(
        scheduleAttrName,
        rewriter.getDictionaryAttr(
            {*tiling.getNamed("num_stages"), *tiling.getNamed("num_warps")}));
  }
  return tile(rewriter, op, steps);
}

namespace {
struct ApplyTilesPass : perf::impl::ApplyTilesBase<ApplyTilesPass> {
  void getDependentDialects(DialectRegistry &registry) const override {
    registry
        .insert<affine::AffineDialect, gpu::GPUDialect, memref::MemRefDialect,
                scf::SCFDialect, tensor::TensorDialect>();
    linalg::registerTilingInterfaceExternalModels(registry);
  }

  void runOnOperation() override {
    SmallVector<LinalgOp> ops;
    getOperation()->walk([&](LinalgOp op) {
      if (op->hasAttr(tilingAttrName))
        ops.push_back(op);
    });
    IRRewriter rewriter(&getContext());
    for (LinalgOp op : ops)
      if (failed(applyTiling(rewriter, op)))
        return signalPassFailure();
  }
};
} // namespace
