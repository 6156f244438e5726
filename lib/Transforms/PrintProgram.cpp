//===- PrintProgram.cpp - The program layer as text -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/IR/BuiltinOps.h"
#include "perf/Analysis/Triton.h"
#include "perf/Model/Price.h"
#include "perf/Pipeline/Evaluation.h"
#include "perf/Pipeline/TargetInference.h"
#include "perf/Plan/Pricing.h"
#include "perf/Plan/Selection.h"
#include "perf/Plan/TileChoice.h"
#include "perf/Transforms/Passes.h"

namespace mlir::perf {
#define GEN_PASS_DEF_PRINTPROGRAM
#include "perf/Transforms/Passes.h.inc"
} // namespace mlir::perf

using namespace mlir;
using namespace mlir::perf;

namespace {
class PrintProgramPass : public perf::impl::PrintProgramBase<PrintProgramPass> {
public:
  using Base::Base;
  explicit PrintProgramPass(raw_ostream &os) : os(os) {}

  void runOnOperation() override {
    if (failed(run(getOperation())))
      return signalPassFailure();
    markAllAnalysesPreserved();
  }

private:
  LogicalResult run(ModuleOp module);
  LogicalResult printVerified(const auto &part, Operation *function);
  LogicalResult printLaunch(const FunctionCounts &function,
                            EvaluationOptions options,
                            const Roofline *roofline);
  void printEstimates(const KernelGraph &graph, const Roofline &roofline);
  void printTilings(const KernelGraph &graph, const Roofline &roofline);

  raw_ostream &os = llvm::outs();
};
} // namespace

LogicalResult PrintProgramPass::printVerified(const auto &part,
                                              Operation *function) {
  if (llvm::Error error = part.verify())
    return emitError(function->getLoc(),
                     "the program is malformed: " + toString(std::move(error)));
  part.print(os);
  return success();
}

LogicalResult PrintProgramPass::printLaunch(const FunctionCounts &function,
                                            EvaluationOptions options,
                                            const Roofline *roofline) {
  options.entry = getFunctionName(function.function);
  FailureOr<TritonLaunch> launch =
      describeTritonLaunch(getOperation(), options);
  if (failed(launch) ||
      failed(printVerified(launch->program, function.function)))
    return failure();
  Schedule schedule =
      options.getSchedule(roofline ? &roofline->getTarget() : nullptr);
  schedule.print(os);
  if (roofline)
    price(TritonKernel{launch->program, schedule}, *roofline).print(os);
  return success();
}

void PrintProgramPass::printEstimates(const KernelGraph &graph,
                                      const Roofline &roofline) {
  for (auto [index, op] : llvm::enumerate(graph.ops))
    if (std::optional<Work> work =
            op.largest ? getWork(*op.largest) : std::nullopt)
      priceOp({1, {}, op.largestShape, op.largestTraits}, *work, roofline)
          .print(os << "estimate of #" << index << ":\n");
}

void PrintProgramPass::printTilings(const KernelGraph &graph,
                                    const Roofline &roofline) {
  const Target &chip = roofline.getTarget();
  for (auto [index, op] : llvm::enumerate(graph.ops)) {
    std::optional<GemmProblem> problem = getGemmProblem(op, roofline);
    if (!problem)
      continue;
    for (const auto &[tiling, prediction] : selectTilings(*problem, chip)) {
      os << "tiling of #" << index << ": " << describe(tiling) << '\n';
      TileProgram program = getGemmProgram(*problem, tiling);
      program.arrayNames = {"lhs",    "rhs",        "result",
                            "addend", "lhs_scales", "rhs_scales"};
      program.print(os);
      Schedule schedule{
          {program.numPrograms, 1, 1}, tiling.numWarps, tiling.numStages};
      schedule.print(os);
      prediction.print(os);
    }
  }
}

LogicalResult PrintProgramPass::run(ModuleOp module) {
  FailureOr<std::optional<Target>> chosen =
      chooseTarget(module, target, overrides);
  if (failed(chosen))
    return failure();
  EvaluationOptions options{{entry, bindings}, allowTf32};
  options.grid = grid;
  options.numWarps = numWarps;
  options.numStages = numStages;
  options.assumedLength = assumedLength;
  if (llvm::Error error =
          readKnownArrays(dataFile).moveInto(options.knownArrays))
    return emitError(module.getLoc(), toString(std::move(error)));
  options.buildsGraph = true;
  options.predictsLaunches = false;
  FailureOr<Evaluation> evaluation =
      Evaluation::run(module, *chosen ? &**chosen : nullptr, options);
  if (failed(evaluation))
    return failure();

  const Roofline *roofline = evaluation->getRoofline();
  if (roofline && !hasTileModel(roofline->getTarget()))
    roofline = nullptr;
  if (evaluation->getFunctions().empty())
    os << "no public function has a body\n";
  for (const FunctionCounts &function : evaluation->getFunctions()) {
    if (failed(printVerified(*function.graph, function.function)))
      return failure();
    if (isTritonKernel(function.function) && !grid.empty() &&
        failed(printLaunch(function, options, roofline)))
      return failure();
    if (roofline && !isTritonKernel(function.function)) {
      printEstimates(*function.graph, *roofline);
      printTilings(*function.graph, *roofline);
    }
  }
  return success();
}

std::unique_ptr<Pass> perf::createPrintProgram(raw_ostream &os) {
  return std::make_unique<PrintProgramPass>(os);
}
