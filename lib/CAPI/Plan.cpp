//===- Plan.cpp - Planned kernels in the C API ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wrap.h"
#include "perf/Driver/ParsedModule.h"
#include "perf/Pipeline/Evaluation.h"
#include "perf/Plan/IreeTiling.h"
#include "perf/Plan/Launches.h"
#include "perf/Plan/Pricing.h"

using namespace mlir;
using namespace mlir::perf;

struct PerfPlan {
  Launches launches;
};

bool perfHasOpModel(const char *name) { return name && hasOpModel(name); }

static llvm::Expected<Launches> plan(StringRef ir, const Target &target,
                                     StringRef runtimeName) {
  EvaluationOptions options;
  options.buildsGraph = true;
  if (llvm::Error error = parseRuntime(runtimeName).moveInto(options.runtime))
    return error;
  ParsedModule module;
  if (llvm::Error error = module.parse(ir))
    return error;
  FailureOr<Evaluation> evaluation =
      Evaluation::run(module.get(), &target, options);
  if (failed(evaluation))
    return module.takeError();
  ArrayRef<FunctionCounts> functions = evaluation->getFunctions();
  if (functions.size() != 1 || !functions.front().graph->dataflow.hasCounts)
    return llvm::createStringError(
        "a plan needs one entry function, with no unbound size");
  const KernelGraph &graph = *functions.front().graph;
  return planLaunches(graph,
                      options.runtime.value_or(getDefaultRuntime(graph)));
}

PerfPlan *perfPlanCreate(const char *ir, size_t size, const PerfTarget *target,
                         const char *runtime, char **error) {
  if (!check(requireNonNull(ir, target), error))
    return nullptr;
  llvm::Expected<Launches> launches = plan({ir, size}, target->target, runtime);
  return check(launches.takeError(), error) ? new PerfPlan{std::move(*launches)}
                                            : nullptr;
}

void perfPlanDestroy(PerfPlan *plan) { delete plan; }

size_t perfPlanGetNumKernels(const PerfPlan *plan) {
  return plan ? plan->launches.kernels.size() : 0;
}

bool perfPlanPredict(const PerfPlan *plan, const PerfTarget *target,
                     double *seconds, char **error) {
  if (!check(requireNonNull(plan, target, seconds), error))
    return false;
  const Launches &launches = plan->launches;
  for (auto [index, kernel, prediction] : llvm::enumerate(
           launches.kernels, priceLaunches(launches, Roofline(target->target))))
    seconds[index] = prediction.seconds * kernel.executions;
  return true;
}

bool perfPlanPredictWall(const PerfPlan *plan, const PerfTarget *target,
                         double *seconds, char **error) {
  if (!check(requireNonNull(plan, target, seconds), error))
    return false;
  *seconds = findWallSeconds(
      plan->launches, priceLaunches(plan->launches, Roofline(target->target)),
      target->target);
  return true;
}

bool perfPlanEstimate(const PerfPlan *plan, const PerfTarget *target,
                      double *seconds, char **error) {
  if (!check(requireNonNull(plan, target, seconds), error))
    return false;
  Roofline roofline(target->target);
  for (auto [index, kernel] : llvm::enumerate(plan->launches.kernels))
    seconds[index] = priceKernel(kernel.call, roofline, {}).seconds;
  return true;
}

static bool isValid(const PerfIreeTile &tile) {
  constexpr int64_t largestSize = 1 << 12;
  return llvm::all_of(
      std::array{tile.m, tile.n, tile.k, tile.subgroupsM, tile.subgroupsN},
      [&](int64_t size) { return size > 0 && size <= largestSize; });
}

bool perfPlanPredictIree(const PerfPlan *plan, size_t kernel,
                         const PerfTarget *target, const PerfIreeTile *tiles,
                         size_t count, double *seconds, bool *areOffered,
                         char **error) {
  if (!check(requireNonNull(plan, target, tiles, seconds), error))
    return false;
  ArrayRef<PlannedKernel> kernels = plan->launches.kernels;
  const auto *dispatch = std::get_if<IreeDispatch>(
      kernel < kernels.size() ? kernels[kernel].call.traits.code.get()
                              : nullptr);
  if (!dispatch)
    return check(llvm::createStringError(
                     "the kernel is no dispatch of IREE around a product"),
                 error);
  Roofline roofline(target->target);
  for (auto [index, tile] : llvm::enumerate(ArrayRef(tiles, count))) {
    IreeTile given{tile.m, tile.n, tile.k, tile.subgroupsM, tile.subgroupsN};
    seconds[index] =
        tile.m == 0     ? priceIreeDispatch(*dispatch, roofline).seconds
        : isValid(tile) ? priceIreeDispatch(*dispatch, roofline, given).seconds
                        : INFINITY;
    if (areOffered)
      areOffered[index] = isValid(tile) && isOffered(*dispatch, given);
  }
  return true;
}
