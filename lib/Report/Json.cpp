//===- Json.cpp - The report as JSON --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/JSON.h"
#include "perf/Report/Measured.h"
#include "perf/Support/Text.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

/// A count that is no number is null, with its formula and range beside it.
static void writeCount(json::OStream &os, StringRef key, const Expr &count) {
  os.attribute(key, count.getConstant());
  if (count.getConstant())
    return;
  os.attribute((key + "_formula").str(), count.str());
  if (auto range = getFiniteRange(count))
    os.attribute((key + "_range").str(), {range->first, range->second});
}

static void writeFigures(json::OStream &os, const Figures &figures) {
  writeCount(os, "flops", figures.counts.getFlops());
  writeCount(os, "bytes", figures.counts.getBytes());
  os.attribute("intensity", figures.getIntensity());
  os.attribute("bound", figures.isComputeBound
                            ? json::Value(getLimitName(*figures.isComputeBound))
                            : nullptr);
  if (!figures.crossover.empty())
    os.attribute("crossover", figures.crossover);
  os.attribute("time_s", figures.boundSeconds);
  os.attribute("estimate_s", figures.estimateSeconds);
  os.attributeArray("flops_by_kind", [&] {
    for (const auto &[kind, count] : figures.counts.flops)
      os.object([&] {
        os.attribute("unit", getName(kind.unit));
        os.attribute("type", getName(kind.input));
        os.attribute("accumulator", getName(kind.accumulator));
        writeCount(os, "flops", count);
      });
  });
}

static void writeNotes(json::OStream &os, StringRef key, StringRef messageKey,
                       ArrayRef<NoteReport> notes) {
  os.attributeArray(key, [&] {
    for (const NoteReport &note : notes)
      os.object([&] {
        os.attribute("op", toJson(note.op));
        os.attribute("loc", toJson(note.location));
        os.attribute(messageKey, toJson(note.message));
        if (note.measuredSeconds) {
          os.attribute("executions", note.executions);
          os.attribute("measured_s", note.measuredSeconds);
        }
      });
  });
}

static void writeMeasured(json::OStream &os, std::optional<double> seconds,
                          const Achieved &achieved) {
  if (!seconds)
    return;
  os.attribute("measured_s", seconds);
  os.attribute("achieved_flops_per_s", achieved.flopsPerSecond);
  os.attribute("achieved_bytes_per_s", achieved.bytesPerSecond);
  os.attribute("roof_share", achieved.roofShare);
  if (achieved.flopsUse) {
    os.attribute("mfu", achieved.flopsUse);
    os.attribute("bandwidth_use", achieved.bandwidthUse);
  }
}

static void writeOp(json::OStream &os, const OpReport &op) {
  const std::optional<Peak> &peak = op.figures.peak;
  os.attribute("op", toJson(op.op));
  os.attribute("loc", toJson(op.location));
  os.attribute("kind", op.kind);
  os.attribute("signature", toJson(op.signature));
  writeCount(os, "executions", op.executions);
  writeFigures(os, op.figures);
  os.attribute("peak_flops_per_s",
               peak ? json::Value(peak->flopsPerSecond) : nullptr);
  os.attribute("unit", peak ? json::Value(getName(peak->unit)) : nullptr);
  os.attribute("approximate", op.isApproximate);
  if (!op.label.empty())
    os.attribute("label", toJson(op.label));
  writeMeasured(os, op.measuredSeconds, getAchieved(op));
  if (op.limit.empty())
    return;
  os.attribute("limit", op.limit);
  os.attribute("lost_s", op.getLostSeconds());
  os.attribute("predicted_s", op.predictedSeconds);
  os.attributeArray("kernel_names", [&] {
    for (StringRef name : op.kernelNames)
      os.value(toJson(name));
  });
}

static void writeBaseline(json::OStream &os, const RunComparison &baseline) {
  os.attribute("target", toJson(baseline.chip));
  os.attribute("measured_s", baseline.measuredSeconds);
  os.attribute("idle_s", baseline.idleSeconds);
  os.attribute("after_s", baseline.afterSeconds);
  os.attributeArray("changes", [&] {
    for (const RunComparison::Change &change : baseline.changes)
      os.value(json::Object{{"op", toJson(change.op)},
                            {"signature", toJson(change.signature)},
                            {"before_s", change.beforeSeconds},
                            {"after_s", change.afterSeconds}});
  });
}

static void writeRun(json::OStream &os, const RunSummary &run) {
  os.attribute("steps", run.timeline.numSteps);
  os.attribute("devices", run.timeline.numDevices);
  os.attribute("busy_s", run.timeline.busySeconds);
  os.attribute("idle_s", run.timeline.getIdleSeconds());
  os.attribute("counted_s", run.countedSeconds);
  os.attribute("lost_s", run.lostSeconds);
  os.attribute("gain_s", run.gainSeconds);
  os.attribute("left_out_s", run.timeline.leftOutSeconds);
  if (run.baseline)
    os.attributeObject("baseline", [&] { writeBaseline(os, *run.baseline); });
}

/// A run does not show which of its tensors are the same.
static void writeFootprint(json::OStream &os, StringRef key, const Expr &bytes,
                           const FunctionReport &function) {
  if (function.run)
    os.attribute(key, nullptr);
  else
    writeCount(os, key, bytes);
}

/// As a key: "special functions" is "special_functions".
static std::string getKey(Bottleneck component) {
  std::string key = getName(component).lower();
  llvm::replace(key, ' ', '_');
  return key;
}

static void writeLaunch(json::OStream &os, const LaunchPrediction &launch) {
  const Prediction &prediction = launch.prediction;
  os.attribute("num_warps", launch.schedule.numWarps);
  os.attribute("num_stages", launch.schedule.numStages);
  os.attribute("shared_bytes", prediction.resources.sharedBytes);
  os.attribute("registers", prediction.resources.registers);
  os.attribute("spills", prediction.resources.spilledRegisters);
  os.attribute("blocks_per_unit", prediction.resources.blocksPerUnit);
  os.attribute("occupancy", prediction.resources.occupancy);
  if (!prediction.reason.empty()) {
    os.attribute("time_s", nullptr);
    return os.attribute("obstacle", prediction.reason);
  }
  os.attribute("time_s", prediction.seconds);
  os.attribute("waves", prediction.waves);
  os.attribute("limit", getKey(prediction.bottleneck));
  os.attributeObject("components_s", [&] {
    for (auto [component, seconds] :
         llvm::enumerate(prediction.componentSeconds))
      os.attribute(getKey(static_cast<Bottleneck>(component)), seconds);
  });
}

/// A count that was summed as a real number.
static json::Value toCount(std::optional<double> count) {
  if (!count)
    return nullptr;
  return *count < 0x1p63 ? json::Value(std::llround(*count)) : *count;
}

static void writeKernel(json::OStream &os, const KernelForecast &kernel,
                        bool hasMemory) {
  os.attribute("ops", kernel.ops);
  os.attribute("main_op", kernel.mainOp);
  os.attribute("kind", kernel.kind);
  os.attribute("module", toJson(kernel.module));
  os.attribute("executions", toCount(kernel.executions));
  os.attribute("flops", toCount(kernel.flops));
  os.attribute("bytes", toCount(kernel.bytes));
  os.attribute("limit", kernel.limit);
  os.attribute("predicted_s",
               kernel.isPriced ? std::optional(kernel.seconds) : std::nullopt);
  os.attribute("live_bytes", hasMemory ? toCount(kernel.liveBytes) : nullptr);
}

static void writeForecast(json::OStream &os, const FunctionReport &function) {
  static const Forecast none;
  const Forecast &forecast = function.forecast ? *function.forecast : none;
  auto ifKnown = [&](json::Value value) {
    return function.forecast ? std::move(value) : nullptr;
  };
  auto ifPriced = [&](json::Value value) {
    return forecast.unpriced.empty() ? ifKnown(std::move(value)) : nullptr;
  };
  os.attribute("runtime", forecast.isPlanned
                              ? json::Value(getName(forecast.runtime))
                              : nullptr);
  os.attribute("predicted_s", function.run ? function.run->predictedSeconds
                                           : ifPriced(forecast.seconds));
  os.attribute("predicted_limit", ifPriced(forecast.getLimit()));
  os.attribute("wall_s", forecast.wallSeconds);
  json::Object byPhase, byRole;
  for (auto [name, seconds] :
       llvm::zip_equal(phaseNames, forecast.secondsByPhase))
    byPhase[name] = seconds;
  os.attribute("predicted_by_phase", ifPriced(std::move(byPhase)));
  json::Value memoryByRole = nullptr;
  if (forecast.bytesByRole) {
    for (auto [name, bytes] : llvm::zip_equal(roleNames, *forecast.bytesByRole))
      byRole[name] = toCount(bytes);
    memoryByRole = std::move(byRole);
  }
  os.attribute("memory_by_role", memoryByRole);
  writeFootprint(os, "weight_bytes", function.weightBytes, function);
  os.attribute("input_bytes", toCount(forecast.inputBytes));
  os.attribute("working_bytes", toCount(forecast.workingBytes));
  os.attribute("link_bytes", ifKnown(toCount(forecast.linkBytes)));
  os.attribute("collective_s", ifPriced(forecast.getSeconds("link")));
  os.attributeObject("predicted_by_part", [&] {
    for (auto [name, seconds] : llvm::zip_equal(
             fitPartNames, function.run ? function.run->secondsByPart
                                        : forecast.secondsByPart))
      if (seconds > 0)
        os.attribute(name, seconds);
  });
  os.attribute("fits", forecast.fits);
  os.attributeArray("kernels", [&] {
    for (const KernelForecast &kernel : forecast.kernels)
      os.object(
          [&] { writeKernel(os, kernel, forecast.workingBytes.has_value()); });
  });
  os.attributeArray("modules", [&] {
    for (const ModuleForecast &module : forecast.modules)
      os.value(json::Object{{"path", toJson(module.path)},
                            {"instances", module.numInstances},
                            {"kernels", toCount(module.numKernels)},
                            {"predicted_s", ifPriced(module.seconds)}});
  });
}

static void writeFunction(json::OStream &os, const FunctionReport &function,
                          const std::optional<Target> &target) {
  os.attribute("name", toJson(function.name));
  writeFigures(os, function.figures);
  writeFootprint(os, "fused_bytes", function.fusedBytes, function);
  os.attribute("fused_time_s", function.fusedSeconds);
  os.attribute("fused_approximate", function.isFusedApproximate);
  writeCount(os, "host_link_bytes", function.hostLinkBytes);
  if (function.requestedBytes)
    writeCount(os, "requested_bytes", *function.requestedBytes);
  if (function.launch)
    os.attributeObject("launch", [&] { writeLaunch(os, *function.launch); });
  writeForecast(os, function);
  if (function.run)
    writeRun(os, *function.run);
  os.attribute("partial", !function.uncounted.empty());
  writeNotes(os, "uncounted", "reason", function.uncounted);
  writeNotes(os, "notes", "message", function.notes);
  os.attributeArray("ops", [&] {
    for (const OpReport &op : function.ops)
      os.object([&] { writeOp(os, op); });
  });
  writeMeasured(os, function.measuredSeconds, getAchieved(function, target));
  os.attributeArray("roofs", [&] {
    for (const Peak &roof : function.roofs)
      os.value(json::Object{{"unit", getName(roof.unit)},
                            {"type", getName(roof.type)},
                            {"flops_per_s", roof.flopsPerSecond}});
  });
  os.attributeArray("advice", [&] {
    for (const Advice &advice : function.advice)
      os.value(json::Object{{"kind", advice.kind},
                            {"message", toJson(advice.message)},
                            {"ops", advice.ops},
                            {"saved_s", advice.savedSeconds}});
  });
}

static json::Value describeTarget(const std::optional<Target> &target) {
  if (!target)
    return nullptr;
  json::Object fitted;
  for (auto [index, name] : llvm::enumerate(fitPartNames)) {
    const FitRecord &fit = target->fits[index];
    fitted[name] = json::Object{
        {"products", fit.products},
        {"timings", fit.timings},
        {"error", fit.error > 0 ? json::Value(fit.error) : nullptr},
        {"summary", describeFit(*target, static_cast<FitPart>(index))}};
  }
  return json::Object{{"name", target->name},
                      {"fitted", std::move(fitted)},
                      {"arch", target->arch},
                      {"bytes_per_s", target->getBytesPerSecond()},
                      {"memory_bytes", target->memoryGB > 0
                                           ? toCount(target->getMemoryBytes())
                                           : nullptr},
                      {"custom", target->isCustom},
                      {"calibrated", target->isFitted(FitPart::Triton)},
                      {"unverified", target->unverified}};
}

static void writeReport(json::OStream &os, const Report &report) {
  os.object([&] {
    os.attribute("schema", reportSchemaVersion);
    os.attribute("target", describeTarget(report.target));
    if (!report.sweptBinding.empty())
      os.attribute("sweep", toJson(report.sweptBinding));
    os.attributeArray("functions", [&] {
      for (const FunctionReport &function : report.functions)
        os.object([&] { writeFunction(os, function, report.target); });
    });
  });
}

void perf::printJson(const Report &report, raw_ostream &stream) {
  json::OStream os(stream, /*IndentSize=*/2);
  writeReport(os, report);
  stream << '\n';
}

void perf::printComparisonJson(ArrayRef<Report> reports, raw_ostream &stream,
                               unsigned indent) {
  json::OStream os(stream, indent);
  os.object([&] {
    os.attribute("schema", reportSchemaVersion);
    os.attributeArray("reports", [&] {
      for (const Report &report : reports)
        writeReport(os, report);
    });
  });
  stream << '\n';
}
