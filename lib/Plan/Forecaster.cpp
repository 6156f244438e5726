//===- Forecaster.cpp - From a graph to its forecast ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Forecaster.h"

#include "KernelAdvice.h"
#include "Modules.h"
#include "perf/Model/Backends/Collectives.h"

using namespace mlir;
using namespace mlir::perf;

static KernelForecast describe(const PlannedKernel &kernel, double seconds,
                               const Roofline &roofline) {
  const KernelCall &call = kernel.call;
  Bound bound = roofline.getBound(call.work);
  // The shortest kernels take about this long, whatever they do.
  constexpr double launchSeconds = 1.5e-6;
  bool isFusedNorm =
      kernel.isGenerated && call.traits.routine == Routine::LayerNorm;
  return {
      .ops = {kernel.ops.begin(), kernel.ops.end()},
      .mainOp = kernel.mainOp,
      .kind =
          getName(isFusedNorm ? Routine::Reduce : call.traits.routine).str(),
      .executions = kernel.executions,
      .seconds = seconds,
      .flops = call.work.getFlops() * kernel.executions,
      .bytes = call.work.getBytes() * kernel.executions,
      .limit = call.traits.routine == Routine::Collective ? "link"
               : bound.getSeconds() < launchSeconds &&
                       roofline.getTarget().waveSize > 0
                   ? "launch"
                   : bound.getLimit().str()};
}

static void addCollective(Forecast &forecast, const KernelGraph::Op &op,
                          const PlannedKernel &kernel, const Target &target) {
  const Traits &traits = kernel.call.traits;
  double bytes = kernel.call.getWholeBytes();
  forecast.linkBytes +=
      kernel.executions *
      getSentBytes(traits.collective, bytes, traits.numDevices);
  if (llvm::Error error =
          predictCollective(traits.collective, bytes, traits.numDevices, target)
              .takeError())
    forecast.unpriced.push_back(
        {op.name, op.location, toString(std::move(error))});
  else if (needsNetwork(traits.numDevices, target) &&
           forecast.assumptions.empty())
    forecast.assumptions.push_back(
        {op.name, op.location,
         "this crosses the network, and no timing validates the model there"});
}

static void addMemory(Forecast &forecast, const KernelGraph &graph,
                      const Launches &launches, const Target &target) {
  double inputBytes = 0, workingBytes = 0;
  for (const Dataflow::Array &array : launches.arrays)
    inputBytes +=
        array.origin == Dataflow::Array::Origin::Input ? array.bytes : 0;
  for (auto [kernel, bytes] :
       llvm::zip_equal(forecast.kernels, findLiveBytes(launches))) {
    kernel.liveBytes = bytes;
    workingBytes = std::max(workingBytes, bytes);
  }
  forecast.inputBytes = inputBytes;
  forecast.workingBytes = workingBytes;
  if (!graph.weightBytes.hasSymbols() && target.memoryGB > 0)
    forecast.fits = static_cast<double>(graph.weightBytes.getRange().min) +
                        inputBytes + workingBytes <=
                    target.getMemoryBytes();
}

/// A product that is already cut into tiles has no shape to be priced by.
static void noteTiledProducts(Forecast &forecast, const KernelGraph &graph,
                              const Launches &launches) {
  for (const PlannedKernel &kernel : launches.kernels) {
    const KernelCall &call = kernel.call;
    if (call.traits.routine != Routine::Formed ||
        call.traits.knownSeconds > 0 || call.work.getFlops(Unit::Matrix) == 0)
      continue;
    const KernelGraph::Op &op = graph.ops[kernel.mainOp];
    forecast.assumptions.push_back(
        {op.name, op.location,
         "products within loops, such as this, are priced near their bound "
         "whatever their tiles, so the prediction is too low"});
    return;
  }
}

std::optional<Forecast> perf::makeForecast(const KernelGraph &graph,
                                           Runtime runtime,
                                           const Roofline &roofline) {
  if (!graph.dataflow)
    return std::nullopt;
  Launches launches = planLaunches(*graph.dataflow, runtime);
  Forecast forecast{runtime};
  forecast.isPlanned =
      llvm::any_of(graph.dataflow->steps, [](const Dataflow::Step &step) {
        return step.traits.routine != Routine::Formed;
      });
  std::vector<std::string> paths;
  forecast.isFromFramework = isFromFramework(graph);
  for (auto [kernel, seconds] :
       llvm::zip_equal(launches.kernels, priceLaunches(launches, roofline))) {
    KernelForecast &own =
        forecast.kernels.emplace_back(describe(kernel, seconds, roofline));
    paths.push_back(forecast.isFromFramework
                        ? getModulePath(graph.ops[kernel.mainOp])
                        : "");
    own.module = foldLayers(paths.back());
    forecast.seconds += seconds;
    forecast.secondsByPart[static_cast<unsigned>(
        getFitPart(kernel.call, roofline))] += seconds;
    if (kernel.call.traits.routine == Routine::Collective)
      addCollective(forecast, graph.ops[kernel.mainOp], kernel,
                    roofline.getTarget());
  }
  if (forecast.isPlanned)
    noteTiledProducts(forecast, graph, launches);
  forecast.modules = sumByModule(forecast.kernels, paths);
  if (graph.dataflow->hasSizes)
    addMemory(forecast, graph, launches, roofline.getTarget());
  if (forecast.isPlanned)
    forecast.advice = adviseOnKernels(graph, launches, forecast, roofline);
  return forecast;
}
