//===- AnnotateRoofline.cpp - Attach the figures --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Annotator.h"
#include "mlir/IR/BuiltinOps.h"
#include "perf/Analysis/TargetInference.h"
#include "perf/Dialect/Attributes.h"
#include "perf/Dialect/PerfDialect.h"
#include "perf/Report/Figures.h"
#include "perf/Transforms/Passes.h"

namespace mlir::perf {
#define GEN_PASS_DEF_ANNOTATEROOFLINE
#include "perf/Transforms/Passes.h.inc"
} // namespace mlir::perf

using namespace mlir;
using namespace mlir::perf;

namespace {
struct AnnotateRooflinePass
    : perf::impl::AnnotateRooflineBase<AnnotateRooflinePass> {
  using Base::Base;

  LogicalResult run(ModuleOp module);
  void runOnOperation() override {
    if (failed(run(getOperation())))
      return signalPassFailure();
    // Only discardable attributes change, so there is nothing to verify again.
    markAllAnalysesPreserved();
  }
};
} // namespace

LogicalResult AnnotateRooflinePass::run(ModuleOp module) {
  FailureOr<std::optional<Target>> chosen =
      chooseTarget(module, target, overrides);
  if (failed(chosen))
    return failure();
  AnalysisOptions options{entry, bindings};
  options.countsEveryFunction = true;
  options.grid = grid;
  if (std::optional<BlasBytes> mode = parseBlasBytes(blasBytes))
    options.blasBytes = *mode;
  else
    return emitError(module.getLoc(), "blas-bytes must be 'true' or 'hipblas'");
  std::optional<Roofline> roofline;
  if (const std::optional<Target> &chip = *chosen)
    useRooflineCost(options, roofline.emplace(*chip, allowTf32));

  FailureOr<std::vector<FunctionCounts>> functions = countWork(module, options);
  if (failed(functions))
    return failure();
  if (!emitUncounted(*functions, strict ? DiagnosticSeverity::Error
                                        : DiagnosticSeverity::Warning) &&
      strict)
    return failure();

  clearFigures(module);
  annotate(*functions, roofline ? &*roofline : nullptr, remarks);
  if (roofline)
    setTarget(module, roofline->getTarget());
  else
    emitWarning(module.getLoc(),
                "neither the options nor the IR name a target, so only "
                "flops and bytes are attached");
  return success();
}
