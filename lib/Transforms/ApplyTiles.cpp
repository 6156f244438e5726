//===- ApplyTiles.cpp - Carry out tilings ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Loops/BlockLoop.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/Transforms/TilingInterfaceImpl.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "perf/Dialect/PerfAttributes.h"
#include "perf/Pipeline/LoweringAttributes.h"
#include "perf/Transforms/Passes.h"

namespace mlir::perf {
#define GEN_PASS_DEF_APPLYTILES
#include "perf/Transforms/Passes.h.inc"
} // namespace mlir::perf

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

static bool isPlainContraction(LinalgOp op) {
  // A parallel loop that the result lacks would have blocks write the same
  // place.
  return op.hasOnlyProjectedPermutations() && op.getNumDpsInits() == 1 &&
         op.getNumReductionLoops() > 0 &&
         op.getIndexingMapsArray().back().getNumResults() ==
             op.getNumParallelLoops();
}

/// Counts the linalg ops outside the loops over blocks that this pass makes.
static size_t countUntiledOps(Operation *root) {
  size_t count = 0;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    count += isa<LinalgOp>(op);
    return op->hasAttr(scheduleAttrName) ? WalkResult::skip()
                                         : WalkResult::advance();
  });
  return count;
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
      if (!op->hasAttr(tilingAttrName))
        return;
      StringRef remark = "the tiling stays an attribute, since the op is ";
      if (!isPlainContraction(op))
        emitRemark(op->getLoc(), remark + "no plain contraction");
      else if (llvm::is_contained(op.getStaticLoopRanges(), 0))
        emitRemark(op->getLoc(), remark + "empty");
      else
        ops.push_back(op);
    });
    size_t numOthers = countUntiledOps(getOperation()) - ops.size();
    bool isSplit = false;
    IRRewriter rewriter(&getContext());
    for (LinalgOp op : ops) {
      auto tiling = op->getAttrOfType<DictionaryAttr>(tilingAttrName);
      isSplit |= readTiling(tiling).splitK > 1;
      clearFigures(op);
      for (StringRef name :
           {tilingAttrName, candidatesAttrName, loweringAttrName})
        op->removeDiscardableAttr(name);
      if (failed(tileProduct(rewriter, op, tiling)))
        return signalPassFailure();
    }
    // Partial results and fused ops change the figures of every caller.
    if (isSplit || countUntiledOps(getOperation()) < numOthers)
      getOperation()->walk([](FunctionOpInterface function) {
        clearFigures(function, /*isRecursive=*/false);
      });
  }
};
} // namespace
