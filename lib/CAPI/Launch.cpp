//===- Launch.cpp - Predictions for a Triton kernel -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Kernel.h"

#include "Wrap.h"
#include "perf/Analysis/Naming.h"
#include "perf/Model/Price.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::perf;

struct PerfLaunch {
  struct Unknown {
    std::string op, location, reason;
  };

  TileProgram program;
  std::array<int64_t, 3> grid;
  std::vector<Unknown> unknowns;
};

PerfLaunch *perfLaunchCreate(const PerfKernel *kernel,
                             const PerfArguments *arguments, char **error) {
  if (!check(requireNonNull(kernel, arguments), error))
    return nullptr;
  AnalysisOptions options;
  setArguments(*arguments, options);
  std::scoped_lock lock(kernel->mutex);
  llvm::Expected<const TritonReader &> reader = kernel->getReader();
  if (!check(reader.takeError(), error))
    return nullptr;
  FailureOr<TritonLaunch> described = reader->describe(options);
  if (failed(described)) {
    check(kernel->module.takeError(), error);
    return nullptr;
  }
  auto *launch = new PerfLaunch{std::move(described->program),
                                std::to_array(arguments->grid)};
  for (const Note &note : described->unknowns)
    launch->unknowns.push_back({note.op->getName().getStringRef().str(),
                                describeLocation(note.op->getLoc()),
                                note.message});
  return launch;
}

void perfLaunchDestroy(PerfLaunch *launch) { delete launch; }

static Prediction predict(const PerfLaunch &launch, const PerfConfig &config,
                          const Roofline &roofline) {
  Schedule schedule{launch.grid, config.numWarps, config.numStages,
                    config.numCtas, config.maxRegisters};
  if (config.sharedBytes >= 0)
    schedule.compiledSharedBytes = config.sharedBytes;
  if (config.registers > 0)
    schedule.compiledRegisters = {config.registers,
                                  std::max<int64_t>(config.spills, 0)};
  return price(TritonKernel{launch.program, schedule}, roofline);
}

bool perfLaunchPredict(const PerfLaunch *launch, const PerfTarget *target,
                       const PerfConfig *configs, size_t count,
                       PerfPrediction *predictions, char **error) {
  if (!check(requireNonNull(launch, target, configs, predictions), error) ||
      !check(checkHasTileModel(target->target), error))
    return false;
  Roofline roofline(target->target);
  for (size_t i = 0; i < count; ++i) {
    Prediction prediction = predict(*launch, configs[i], roofline);
    predictions[i] = {
        prediction.seconds,
        std::max(real(prediction.resources.sharedBytes) /
                     real(target->target.sharedKiBPerBlock * 1024),
                 real(prediction.resources.tensorColumns) / maxTensorColumns)};
  }
  return true;
}

char *perfLaunchExplain(const PerfLaunch *launch, const PerfTarget *target,
                        const PerfConfig *config, char **error) {
  if (!check(requireNonNull(launch, target, config), error) ||
      !check(checkHasTileModel(target->target), error))
    return nullptr;
  Prediction prediction = predict(*launch, *config, Roofline(target->target));
  llvm::json::Object components;
  for (auto [component, seconds] : llvm::enumerate(prediction.componentSeconds))
    components[getName(static_cast<Bottleneck>(component))] = seconds;
  llvm::json::Array assumptions;
  for (const PerfLaunch::Unknown &unknown : launch->unknowns)
    assumptions.push_back(
        llvm::json::Object{{"op", toJson(unknown.op)},
                           {"loc", toJson(unknown.location)},
                           {"reason", toJson(unknown.reason)}});
  return copyJson(llvm::json::Object{
      {"time_s", prediction.reason.empty() ? std::optional(prediction.seconds)
                                           : std::nullopt},
      {"obstacle", prediction.reason},
      {"bound_s", prediction.boundSeconds},
      {"limit", getName(prediction.bottleneck)},
      {"components", std::move(components)},
      {"waves", prediction.waves},
      {"shared_bytes", prediction.resources.sharedBytes},
      {"registers", prediction.resources.registers},
      {"spills", prediction.resources.spilledRegisters},
      {"blocks_per_unit", prediction.resources.blocksPerUnit},
      {"occupancy", prediction.resources.occupancy},
      {"assumptions", std::move(assumptions)}});
}

bool perfKernelPredict(const PerfKernel *kernel, const PerfTarget *target,
                       const int64_t *grid, const char *bindings,
                       const PerfSchedule *schedules, size_t count,
                       double *seconds, char **unknowns, char **error) {
  if (!check(requireNonNull(kernel, target, grid, schedules, seconds), error) ||
      !check(checkHasTileModel(target->target), error))
    return false;
  PerfArguments arguments{{grid[0], grid[1], grid[2]}, bindings};
  std::unique_ptr<PerfLaunch> launch(
      perfLaunchCreate(kernel, &arguments, error));
  if (!launch)
    return false;
  for (size_t i = 0; i < count; ++i)
    seconds[i] =
        predict(*launch,
                {schedules[i].numWarps, schedules[i].numStages, 1, 0, -1},
                Roofline(target->target))
            .seconds;
  std::string text;
  for (const PerfLaunch::Unknown &unknown : launch->unknowns)
    text += unknown.location + ": " + unknown.op + ": " + unknown.reason + "\n";
  if (unknowns)
    *unknowns = text.empty() ? nullptr : copyString(text);
  return true;
}
