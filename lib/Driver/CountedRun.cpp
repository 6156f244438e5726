//===- CountedRun.cpp - From a real run to a report -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/CountedRun.h"

#include "RunAdvice.h"
#include "RunRows.h"
#include "perf/Support/Text.h"
#include "perf/Target/Catalog.h"
#include "perf/Target/ChipFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::perf;

/// A driver may give two products one name, as in "MI250X/MI250". Their numbers
/// of units tell them apart.
static llvm::Expected<Target> findNamedTarget(const DeviceName &device) {
  if (StringRef(device.name).contains('/'))
    for (StringRef name : llvm::split(device.name, '/'))
      if (std::optional<Target> target =
              llvm::expectedToOptional(lookUpTarget(name));
          target && target->numUnits == device.numUnits)
        return *target;
  return lookUpTarget(device.name);
}

llvm::Expected<Target> perf::chooseTarget(const Run &run, StringRef nameOrFile,
                                          ArrayRef<std::string> overrides) {
  if (!nameOrFile.empty())
    return resolveTarget(nameOrFile, overrides);
  if (!run.timeline)
    return llvm::createStringError(
        "this has only names and times; give it to --measured, beside the IR");
  if (run.device.name.empty())
    return llvm::createStringError(
        "the trace does not name its GPU; give --target");
  llvm::Expected<Target> target = findNamedTarget(run.device);
  if (!target)
    return llvm::createStringError(
        "the trace is of an " + makePrintable(toString(target.takeError())) +
        "; give a product or a chip file with --target");
  if (int64_t numUnits = std::clamp<int64_t>(run.device.numUnits, 0, 1 << 20) *
                         target->unitsPerMultiprocessor;
      overrides.empty() && numUnits > 0 && 4 * numUnits <= 3 * target->numUnits)
    return llvm::createStringError(
        "the trace's GPU has " + Twine(numUnits) + " of the " +
        Twine(target->numUnits) + " units of " + target->name +
        "; give its part with --override=units=" + Twine(numUnits) +
        ",bandwidth_gb_per_s=N");
  return completeTarget(std::move(*target), overrides);
}

static void addTotals(FunctionReport &function, RunSummary &run,
                      ArrayRef<CountedRow> rows, const RunPlan &plan,
                      const Roofline &roofline) {
  function.figures = sumKernels(rows, &roofline);
  function.roofs = findRoofs(function.figures.counts, roofline);
  function.matrixSeconds = getMatrixSeconds(
      getWork(function.figures.counts).value_or(Work()), roofline);
  double boundSeconds = 0, predictedSeconds = 0;
  for (const CountedRow &row : rows) {
    boundSeconds += row.op.figures.boundSeconds.value_or(0);
    predictedSeconds += row.op.predictedSeconds.value_or(INFINITY);
    run.secondsByPart[static_cast<unsigned>(
        plan.getPart(row.calls.front().first, roofline))] +=
        row.op.predictedSeconds.value_or(0);
    run.countedSeconds += row.op.measuredSeconds.value_or(0);
    run.lostSeconds += row.op.getLostSeconds();
    if (row.op.limit == "pcie")
      function.hostLinkBytes += row.op.figures.counts.getBytes();
  }
  function.figures.boundSeconds = boundSeconds;
  if (!rows.empty() && std::isfinite(predictedSeconds))
    run.predictedSeconds = predictedSeconds;
  // Where streams overlap, a kernel loses time that another one uses.
  double overlapSeconds =
      function.measuredSeconds.value_or(0) - run.timeline.busySeconds;
  run.gainSeconds =
      run.timeline.getIdleSeconds() +
      std::max(run.lostSeconds - std::max(overlapSeconds, 0.0), 0.0);
}

llvm::Expected<CountedRun>
CountedRun::count(const Run &run, const Target &target, bool allowTf32) {
  if (!run.timeline)
    return chooseTarget(run, "", {}).takeError();
  CountedRun counted(run.calls.size());
  Roofline roofline(target, allowTf32);
  std::vector<CountedCall> calls =
      countCalls(run, target, allowTf32, counted.plan);
  counted.plan.followCache(run.order, target);

  FunctionReport function{.name = "run"};
  std::vector<CountedRow> rows =
      rankRows(run, calls, counted.plan, roofline, function);
  double measuredSeconds = 0;
  for (const Run::Row &row : run.rows)
    measuredSeconds += row.seconds;
  function.measuredSeconds = measuredSeconds;
  addTotals(function, function.run.emplace(RunSummary{*run.timeline}), rows,
            counted.plan, roofline);
  if (std::optional<Target> named =
          llvm::expectedToOptional(findNamedTarget(run.device));
      named && named->name != target.name && !target.isCustom)
    function.notes.emplace_back(
        KernelGraph::Note{"the chip", "the trace",
                          "it ran on " + named->name +
                              ", and the bounds are those of " + target.name});
  for (CountedRow &row : rows) {
    function.ops.push_back(std::move(row.op));
    counted.calls.push_back(std::move(row.calls));
  }
  function.advice = adviseOnRun(*run.timeline, function, [&](size_t op) {
    size_t call = counted.calls[op].front().first;
    return counted.plan.advise(call, calls[call].canTune, roofline);
  });
  counted.report = {target, allowTf32};
  counted.report.functions.push_back(std::move(function));
  return counted;
}

std::vector<double> CountedRun::predict(const Target &target) const {
  Roofline roofline(target, report.allowsTf32);
  std::vector<double> seconds;
  for (const CallCounts &executions : calls) {
    double &sum = seconds.emplace_back();
    for (auto [call, count] : executions)
      sum += plan.predict(call, roofline).value_or(INFINITY) *
             static_cast<double>(count);
  }
  return seconds;
}

llvm::Error perf::addMeasurements(Report &report, const Run &run, Warn warn) {
  std::map<std::string, std::pair<double, double>> totals;
  auto add = [&](const std::string &name, double seconds, int64_t executions) {
    totals[name].first += seconds;
    totals[name].second += static_cast<double>(executions);
  };
  for (const Run::Row &row : run.rows)
    if (!std::holds_alternative<AtenText>(run.calls[row.call].work))
      add(run.calls[row.call].name, row.seconds, row.executions);
  if (run.timeline) {
    llvm::Expected<Target> target =
        report.target ? *report.target : chooseTarget(run, "", {});
    llvm::Expected<CountedRun> counted =
        target ? CountedRun::count(run, *target, report.allowsTf32)
               : target.takeError();
    if (!counted)
      return counted.takeError();
    for (const OpReport &op : counted->getReport().functions.front().ops)
      add(getFullName(op), op.measuredSeconds.value_or(0),
          op.executions.getConstant().value_or(1));
  }
  Timings timings;
  for (const auto &[name, total] : totals)
    timings[name] = total.first / total.second;
  // A trace has much that the IR does not.
  auto ignore = [](const Twine &) {};
  return addMeasurements(report, timings, run.timeline ? Warn(ignore) : warn);
}
