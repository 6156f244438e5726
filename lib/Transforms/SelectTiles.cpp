//===- SelectTiles.cpp - Attach tilings -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "perf/Analysis/FusedProducts.h"
#include "perf/Dialect/PerfAttributes.h"
#include "perf/Dialect/PerfDialect.h"
#include "perf/Pipeline/Evaluation.h"
#include "perf/Pipeline/LoweringAttributes.h"
#include "perf/Pipeline/OpFigures.h"
#include "perf/Pipeline/TargetAttributes.h"
#include "perf/Pipeline/TargetInference.h"
#include "perf/Plan/Selection.h"
#include "perf/Transforms/Passes.h"

namespace mlir::perf {
#define GEN_PASS_DEF_SELECTTILES
#include "perf/Transforms/Passes.h.inc"
} // namespace mlir::perf

using namespace mlir;
using namespace mlir::perf;

/// Whether the body ends by adding a real number to the accumulator, which is
/// what MLIR can split into partial results.
static bool endsInOneSum(Operation *op) {
  Block &body = op->getRegion(0).front();
  BlockArgument sum = body.getArguments().back();
  Operation *last = body.back().getOperand(0).getDefiningOp();
  return last && sum.hasOneUse() && *sum.user_begin() == last &&
         llvm::is_contained({"arith.addf", "arith.addi"},
                            last->getName().getStringRef());
}

/// Whether `op` is within a loop over blocks, as `--apply-tiles` leaves it. A
/// scalar result has no such loop, but only the one that slices K.
/// Whether `op` is the work of one block already. A remark says so, unless
/// `--apply-tiles` made it.
static bool isOnOneTile(Operation *op) {
  auto result = dyn_cast<ShapedType>(op->getOperands().back().getType());
  auto slice =
      op->getOperand(0).getDefiningOp<OffsetSizeAndStrideOpInterface>();
  if (result && result.getRank() == 0 && slice &&
      slice->getParentOp()->getName().getStringRef() == "scf.for")
    return true;
  for (Operation *loop = op; (loop = loop->getParentOp());) {
    if (loop->getName().getStringRef() != "scf.forall" ||
        !loop->getAttr("mapping"))
      continue;
    if (!loop->hasAttr(scheduleAttrName))
      emitRemark(op->getLoc(),
                 "no tiling is chosen, since a loop around the op "
                 "is mapped to the GPU already");
    return true;
  }
  return false;
}

namespace {
struct SelectTilesPass : perf::impl::SelectTilesBase<SelectTilesPass> {
  using Base::Base;

  void select(const OpCounts &row, const fused::Product *product,
              const Roofline &roofline);
  LogicalResult run(ModuleOp module);
  void runOnOperation() override {
    if (failed(run(getOperation())))
      signalPassFailure();
  }
};
} // namespace

/// `product` is null for an op that no Triton kernel is written for.
void SelectTilesPass::select(const OpCounts &row, const fused::Product *product,
                             const Roofline &roofline) {
  Operation *op = row.op;
  const Target &chip = roofline.getTarget();
  if (!row.largestShape) {
    emitWarning(
        op->getLoc(),
        "no tiling is chosen, since a size is not known; give it with bind");
    return;
  }
  if (row.largest && row.largest->flops.empty())
    return;
  // Partial results need a tensor of their own.
  SelectionOptions options{std::max<size_t>(topK, explain ? 2 : 1),
                           splitK && op->getNumResults() > 0 &&
                               endsInOneSum(op) &&
                               row.kind == OpKind::Contraction};
  std::optional<LoweringPlanner> planner =
      product
          ? llvm::expectedToOptional(LoweringPlanner::create(
                *product, product->bindExtents(*row.largestShape), roofline))
          : std::nullopt;
  std::optional<GemmProblem> problem =
      planner ? planner->getProblem() : getGemmProblem(row, roofline);
  SmallVector<RankedTiling, 1> ranked;
  if (problem)
    ranked = selectTilings(*problem, chip, options);
  if (!problem || ranked.empty()) {
    emitWarning(op->getLoc(), "no tiling is chosen, since none runs on ")
        << chip.name;
    return;
  }
  if (explain)
    emitRemark(op->getLoc(), explainChoice(ranked, chip));

  Builder builder(op);
  SmallVector<Attribute> tilings;
  for (const RankedTiling &choice : ArrayRef(ranked).take_front(topK))
    tilings.push_back(getTilingAttr(&getContext(), *problem, choice, chip));
  op->setDiscardableAttr(tilingAttrName, tilings.front());
  if (topK > 1)
    op->setDiscardableAttr(candidatesAttrName, builder.getArrayAttr(tilings));
  if (!planner)
    return;

  std::vector<ProductLowering> lowerings =
      planner->rank(library, options.allowsSplitK);
  if (lowerings.empty())
    return;
  op->setDiscardableAttr(loweringAttrName,
                         getLoweringAttr(&getContext(), lowerings.front(),
                                         ranked.front().tiling, chip));
  if (explain)
    emitRemark(op->getLoc(), "lowered, it takes " + explainLowering(lowerings));
}

LogicalResult SelectTilesPass::run(ModuleOp module) {
  if (topK == 0)
    return emitError(module.getLoc(), "top-k must be at least 1");
  FailureOr<std::optional<Target>> chosen =
      chooseTarget(module, target, overrides);
  if (failed(chosen))
    return failure();
  const std::optional<Target> &chip = *chosen;
  if (!chip)
    return emitError(module.getLoc(),
                     "tilings need a target, in the options or in the IR");
  if (llvm::Error error = checkHasTileModel(*chip))
    return emitError(module.getLoc(), toString(std::move(error)));

  EvaluationOptions options{{entry, bindings}, allowTf32};
  options.countsEveryFunction = true;
  options.predictsLaunches = false;
  FailureOr<Evaluation> evaluation = Evaluation::run(module, &*chip, options);
  if (failed(evaluation))
    return failure();

  module->walk([](Operation *op) {
    op->removeDiscardableAttr(tilingAttrName);
    op->removeDiscardableAttr(candidatesAttrName);
    op->removeDiscardableAttr(loweringAttrName);
  });
  DenseMap<Operation *, std::unique_ptr<fused::Product>> products;
  for (const FunctionCounts &function : evaluation->getFunctions())
    for (FusedOp &read : readFusedProducts(function.function).products)
      products[read.op] =
          std::make_unique<fused::Product>(std::move(read.product));
  // The entries come first, and know their callees' sizes best.
  DenseSet<Operation *> seen;
  Operation *firstUnlowered = nullptr;
  for (const FunctionCounts &function : evaluation->getFunctions())
    for (const OpCounts &row : function.ops) {
      if (row.kind != OpKind::Contraction && row.kind != OpKind::Convolution)
        continue;
      StringRef dialect = row.op->getName().getDialectNamespace();
      if (dialect == "linalg" && seen.insert(row.op).second &&
          !isOnOneTile(row.op))
        select(row, products[row.op].get(), *evaluation->getRoofline());
      else if (!firstUnlowered && (dialect == "aten" || dialect == "stablehlo"))
        firstUnlowered = row.op;
    }
  if (firstUnlowered)
    emitWarning(firstUnlowered->getLoc(),
                "no tiling is chosen for this op and its like; export the "
                "program to linalg");

  // A name is enough for a built-in chip, and mlir-runner cannot parse DLTI.
  DictionaryAttr before = module->getAttrDictionary();
  if (!before.contains(targetAttrName) && !chip->isCustom) {
    module->setDiscardableAttr(targetAttrName,
                               StringAttr::get(&getContext(), chip->name));
    return success();
  }
  // Figures for another chip would be taken for this one's.
  setTarget(module, *chip);
  if (before != module->getAttrDictionary() && before.contains(targetAttrName))
    clearFigures(module);
  return success();
}
