//===- Evaluation.cpp - The one path from IR to a result ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Pipeline/Evaluation.h"

#include "mlir/IR/Diagnostics.h"
#include "perf/Pipeline/Launch.h"
#include "perf/Pipeline/OpFigures.h"

using namespace mlir;
using namespace mlir::perf;

Schedule EvaluationOptions::getSchedule(const Target *target) const {
  if (realSchedule)
    return *realSchedule;
  Schedule schedule;
  if (target && target->vendor == Vendor::AMD)
    schedule.numStages = 2;
  schedule.numWarps = numWarps ? numWarps : schedule.numWarps;
  schedule.numStages = numStages ? numStages : schedule.numStages;
  return withGrid(schedule, *this);
}

/// Gives a Triton kernel its tile program, by which it is then priced.
static LogicalResult addProgram(Operation *root, FunctionCounts &function,
                                EvaluationOptions options,
                                const Target &target) {
  if (!getWork(function.total) || options.grid.empty())
    return success();
  options.entry = getFunctionName(function.function);
  FailureOr<TritonLaunch> launch = describeTritonLaunch(root, options);
  if (failed(launch))
    return failure();
  for (const Note &unknown : launch->unknowns)
    if (llvm::none_of(
            llvm::concat<Note>(function.assumptions, function.uncounted),
            [&](const Note &note) {
              return note.op == unknown.op && note.message == unknown.message;
            }))
      function.assume({unknown.op, "for the prediction, " + unknown.message});
  function.setCode(ScheduledProgram{std::move(launch->program),
                                    options.getSchedule(&target)});
  return success();
}

FailureOr<Evaluation> Evaluation::run(Operation *root, const Target *target,
                                      const EvaluationOptions &options) {
  Evaluation evaluation;
  evaluation.runtime = options.runtime;
  AnalysisOptions analysis = options;
  if (target)
    useRooflineCost(analysis,
                    evaluation.roofline.emplace(*target, options.allowTf32));
  FailureOr<std::vector<FunctionCounts>> functions = countWork(root, analysis);
  if (failed(functions) ||
      (options.strict && !emitUncounted(*functions, DiagnosticSeverity::Error)))
    return failure();
  if (options.strict &&
      llvm::none_of(*functions, [](const FunctionCounts &current) {
        return current.isEntry;
      }))
    return emitError(
        root->getLoc(),
        "nothing was counted, since no public function has a body");
  evaluation.functions = std::move(*functions);

  bool hasKernel = false;
  for (FunctionCounts &function : evaluation.functions) {
    if (!function.isEntry || !isTritonKernel(function.function))
      continue;
    hasKernel = true;
    if (target && options.predictsLaunches &&
        failed(addProgram(root, function, options, *target)))
      return failure();
  }
  if (!hasKernel && (options.numWarps || options.numStages))
    return emitError(root->getLoc(), "warps and stages are for a Triton "
                                     "kernel, and no entry function is one");
  return evaluation;
}

FunctionPlan Evaluation::plan(const FunctionCounts &function) const {
  assert(function.graph && "only a graph can be planned");
  return planFunction(*function.graph, getRoofline(), runtime);
}
