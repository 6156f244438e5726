//===- FunctionPlan.cpp - A kernel graph on a chip ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/FunctionPlan.h"

#include "Forecaster.h"
#include "llvm/ADT/DenseSet.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

std::vector<Peak> perf::findRoofs(const Counts &counts,
                                  const Roofline &roofline) {
  std::vector<Peak> roofs;
  for (FlopKind kind : llvm::make_first_range(counts.flops)) {
    std::optional<Peak> peak = roofline.getPeak(kind);
    if (peak && llvm::none_of(roofs, [&](const Peak &roof) {
          return roof.unit == peak->unit && roof.type == peak->type &&
                 roof.flopsPerSecond == peak->flopsPerSecond;
        }))
      roofs.push_back(*peak);
  }
  return roofs;
}

double perf::getMatrixSeconds(const Work &work, const Roofline &roofline) {
  Work products;
  for (auto [kind, count] : work.flops)
    if (kind.unit == Unit::Matrix)
      products.addFlops(kind, count);
  return roofline.getBound(products).computeSeconds;
}

/// Whether the runtime has dropped a product, since nothing needs its result.
static bool dropsProducts(const KernelGraph &graph, const Forecast &forecast) {
  SmallVector<bool> isLaunched(graph.ops.size());
  for (const KernelForecast &kernel : forecast.kernels)
    for (size_t op : kernel.ops)
      isLaunched[op] = true;
  return llvm::any_of(llvm::zip_equal(graph.ops, isLaunched), [](auto pair) {
    auto [op, isKept] = pair;
    return !isKept && op.largestTraits && isProduct(op.largestTraits->routine);
  });
}

static bool isMinor(const Advice &advice, const Forecast &forecast) {
  constexpr double leastShare = 0.02;
  DenseSet<unsigned> ops(llvm::from_range, advice.ops);
  double seconds = 0;
  for (const KernelForecast &kernel : forecast.kernels)
    seconds += ops.contains(kernel.mainOp) ? kernel.seconds : 0;
  return seconds < leastShare * forecast.seconds;
}

/// Advice on the ops as written gives way to that on the kernels.
static void addForecast(FunctionPlan &plan, const KernelGraph &graph,
                        Runtime runtime, const Roofline &roofline) {
  plan.forecast = makeForecast(graph, runtime, roofline);
  if (!plan.forecast)
    return;
  Forecast &forecast = *plan.forecast;
  if (std::optional<int64_t> bytes = graph.fusedBytes.getConstant();
      plan.fusedSeconds && bytes && dropsProducts(graph, forecast)) {
    Work needed{forecast.work.flops,
                std::min(real(*bytes), forecast.work.getBytes())};
    plan.fusedSeconds =
        std::min(*plan.fusedSeconds, roofline.getBound(needed).getSeconds());
  }
  if (!forecast.isPlanned)
    return;
  llvm::erase_if(plan.advice, [&](const Advice &advice) {
    if (advice.kind == "matrix-unit")
      return forecast.isFromFramework && isMinor(advice, forecast);
    return forecast.isFromFramework ||
           (advice.kind == "fusion" && runtime != Runtime::TorchEager);
  });
  plan.advice.insert(plan.advice.begin(), forecast.advice.begin(),
                     forecast.advice.end());
}

FunctionPlan perf::planFunction(const KernelGraph &graph,
                                const Roofline *roofline,
                                std::optional<Runtime> runtime) {
  FunctionPlan plan{sumKernels(ArrayRef(graph.ops), roofline)};
  for (const KernelGraph::Op &op : graph.ops)
    plan.ops.push_back(sumKernels(ArrayRef(op), roofline));
  if (!roofline)
    return plan;

  for (const KernelGraph::Op &op : graph.ops)
    if (const auto *kernel = std::get_if<ScheduledProgram>(
            op.largestTraits ? op.largestTraits->code.get() : nullptr))
      plan.launch = {
          kernel->schedule,
          price(TritonKernel{kernel->program, kernel->schedule}, *roofline)};
  std::optional<Work> fused =
      getWork({plan.total.counts.flops, graph.fusedBytes, 0});
  if (plan.total.boundSeconds && fused)
    plan.fusedSeconds = std::min(*plan.total.boundSeconds,
                                 roofline->getBound(*fused).getSeconds());
  if (fused)
    plan.matrixSeconds = getMatrixSeconds(*fused, *roofline);
  plan.roofs = findRoofs(plan.total.counts, *roofline);
  FallbackFinder fallbacks(*roofline);
  for (const KernelGraph::Op &op : graph.ops)
    for (std::string &reason : fallbacks.find(op.groups))
      plan.fallbacks.push_back({op.name, op.location, std::move(reason)});
  plan.advice = findAdvice(graph, plan.ops, *roofline);
  addForecast(plan, graph, runtime.value_or(getDefaultRuntime(graph)),
              *roofline);
  return plan;
}
