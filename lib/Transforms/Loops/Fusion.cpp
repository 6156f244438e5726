//===- Fusion.cpp - The ops that join a tiled product ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Loops/Fusion.h"

#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "perf/Dialect/PerfAttributes.h"

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

static bool isElementwiseOnTensors(Operation *op) {
  auto linalgOp = dyn_cast_or_null<LinalgOp>(op);
  return linalgOp && linalgOp.hasPureTensorSemantics() && isPure(op) &&
         op->getNumResults() == 1 && linalgOp.getNumReductionLoops() == 0 &&
         linalgOp.getIndexingMapsArray().back().isPermutation() &&
         llvm::all_of(linalgOp.getIndexingMapsArray(), [](AffineMap map) {
           return map.isProjectedPermutation(/*allowZeroInResults=*/true);
         });
}

/// Takes `operand` from before the reshape that `operand` undoes, or fills it
/// anew, so that no reshape stands between two ops that could be fused.
static void bypassReshape(RewriterBase &rewriter, OpOperand &operand) {
  auto collapse = operand.get().getDefiningOp<tensor::CollapseShapeOp>();
  if (!collapse)
    return;
  Operation *source = collapse.getSrc().getDefiningOp();
  rewriter.setInsertionPoint(collapse);
  if (auto expand = dyn_cast_or_null<tensor::ExpandShapeOp>(source);
      expand && expand.getSrcType() == collapse.getType() &&
      (collapse.getType().hasStaticShape() ||
       expand.getReassociation() == collapse.getReassociation())) {
    rewriter.replaceOp(collapse, expand.getSrc());
  } else if (auto fill = dyn_cast_or_null<linalg::FillOp>(source)) {
    Value init = tensor::CollapseShapeOp::create(
        rewriter, collapse.getLoc(), fill.getOutputs().front(),
        collapse.getReassociationIndices());
    rewriter.replaceOpWithNewOp<linalg::FillOp>(collapse, fill.getInputs(),
                                                init);
  }
  if (source && isOpTriviallyDead(source))
    rewriter.eraseOp(source);
}

LinalgOp perf::collapseLoops(RewriterBase &rewriter, LinalgOp op,
                             ArrayRef<ReassociationIndices> runs) {
  if (llvm::all_of(runs, [](const auto &run) { return run.size() == 1; }) ||
      !op.hasOnlyProjectedPermutations() ||
      !linalg::areDimSequencesPreserved(op.getIndexingMapsArray(), runs))
    return op;
  rewriter.setInsertionPoint(op);
  if (FailureOr<linalg::GenericOp> generic =
          linalg::generalizeNamedOp(rewriter, op);
      succeeded(generic))
    op = *generic;
  rewriter.setInsertionPoint(op);
  FailureOr<linalg::CollapseResult> result =
      linalg::collapseOpIterationDims(op, runs, rewriter);
  if (failed(result))
    return op;
  rewriter.replaceOp(op, result->results);
  for (OpOperand &operand : result->collapsedOp->getOpOperands())
    bypassReshape(rewriter, operand);
  return result->collapsedOp;
}

/// Has an elementwise user of `reshape` work on its source instead. Returns
/// whether there was one.
static bool sinkReshape(RewriterBase &rewriter, tensor::ExpandShapeOp reshape) {
  for (OpOperand &use : reshape->getUses()) {
    if (!isElementwiseOnTensors(use.getOwner()))
      continue;
    auto user = cast<LinalgOp>(use.getOwner());
    AffineMap map = user.getMatchingIndexingMap(&use);
    if (!map.isPermutation())
      continue;
    SmallVector<ReassociationIndices> runs = reshape.getReassociationIndices();
    for (ReassociationIndices &run : runs)
      for (int64_t &index : run)
        index = map.getDimPosition(index);
    if (collapseLoops(rewriter, user, runs) != user)
      return true;
  }
  return false;
}

/// The product's loops that `user` follows, if all its operands in `ops` agree.
static std::optional<SmallVector<unsigned>> followLoops(LinalgOp user,
                                                        ArrayRef<TileOp> ops) {
  std::optional<SmallVector<unsigned>> found;
  for (OpOperand &operand : user->getOpOperands()) {
    const TileOp *source = llvm::find_if(ops, [&](const TileOp &each) {
      return each.op == operand.get().getDefiningOp();
    });
    if (source == ops.end())
      continue;
    AffineMap read = user.getMatchingIndexingMap(&operand),
              written = LinalgOp(source->op).getIndexingMapsArray().back();
    if (!read.isPermutation())
      return std::nullopt;
    SmallVector<unsigned> loops(user.getNumLoops());
    for (unsigned dim : llvm::seq(read.getNumResults()))
      loops[read.getDimPosition(dim)] =
          source->loops[written.getDimPosition(dim)];
    if (found && loops != *found)
      return std::nullopt;
    found = loops;
  }
  return found;
}

void perf::gatherEpilogue(RewriterBase &rewriter,
                          SmallVectorImpl<TileOp> &ops) {
  constexpr size_t mostOps = 64;
  SmallPtrSet<Operation *, 8> members = {ops.front().op};
  // The later products and what comes of them, which their own epilogues take.
  DenseSet<Operation *> later;
  auto uses = [](Operation *user, const auto &producers) {
    auto isUser = [&](Operation *op) {
      return llvm::any_of(op->getOperands(), [&](Value operand) {
        return producers.contains(operand.getDefiningOp());
      });
    };
    return user
        ->walk([&](Operation *op) {
          return isUser(op) ? WalkResult::interrupt() : WalkResult::advance();
        })
        .wasInterrupted();
  };
  for (Operation *last = ops.front().op;
       last->getNextNode() && ops.size() <= mostOps;) {
    Operation *op = last->getNextNode();
    if (!uses(op, members)) {
      if (op->hasAttr(tilingAttrName) || uses(op, later))
        later.insert(op);
      last = op;
    } else if (auto size = dyn_cast<tensor::DimOp>(op)) {
      // A result has the shape of its init.
      size.getSourceMutable().set(
          size.getSource().getDefiningOp<LinalgOp>().getDpsInits().front());
    } else if (auto reshape = dyn_cast<tensor::ExpandShapeOp>(op)) {
      if (!sinkReshape(rewriter, reshape))
        return;
    } else {
      std::optional<SmallVector<unsigned>> loops;
      if (isElementwiseOnTensors(op) && !uses(op, later))
        loops = followLoops(cast<LinalgOp>(op), ops);
      if (!loops || llvm::any_of(op->getRegion(0).getOps(), [&](Operation &in) {
            return uses(&in, members);
          }))
        return;
      ops.push_back({cast<LinalgOp>(op), *loops});
      members.insert(op);
      last = op;
    }
  }
}

void perf::fuseProducers(RewriterBase &rewriter, Block &body) {
  SmallVector<tensor::ExtractSliceOp> slices(
      body.getOps<tensor::ExtractSliceOp>());
  while (!slices.empty()) {
    tensor::ExtractSliceOp slice = slices.pop_back_val();
    Operation *producer = slice.getSource().getDefiningOp();
    rewriter.setInsertionPoint(slice);
    if (!isElementwiseOnTensors(producer) || producer->getBlock() == &body ||
        !(producer->hasOneUse() || isa<linalg::FillOp>(producer)))
      continue;
    FailureOr<TilingResult> tile =
        cast<TilingInterface>(producer).generateResultTileValue(
            rewriter, 0, slice.getMixedOffsets(), slice.getMixedSizes());
    if (failed(tile))
      continue;
    clearFigures(tile->tiledOps.front());
    rewriter.replaceOp(slice, tile->tiledValues);
    if (producer->use_empty())
      rewriter.eraseOp(producer);
    for (Operation *next : tile->generatedSlices)
      slices.push_back(cast<tensor::ExtractSliceOp>(next));
  }
}
