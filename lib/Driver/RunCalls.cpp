//===- RunCalls.cpp - The counts of each call of a run --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RunCalls.h"

#include "perf/Driver/ParsedModule.h"
#include "perf/Pipeline/Evaluation.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;

double perf::getWarmBoundSeconds(Work work, const Roofline &roofline) {
  const Target &target = roofline.getTarget();
  double cacheBytes = (target.l2MiB + target.lastLevelCacheMiB) * (1 << 20);
  work.bytesRead = std::max(work.bytesRead - cacheBytes, 0.0);
  work.bytesWritten = std::max(work.bytesWritten - cacheBytes, 0.0);
  return roofline.getBound(work).getSeconds();
}

namespace {
class CallCounter {
public:
  CallCounter(const Run &run, const Target &target, bool allowTf32,
              RunPlan &plan)
      : run(run), roofline(target, allowTf32), plan(plan),
        arrays(run.arrays.size()) {
    defaults.buildsGraph = true;
    defaults.allowTf32 = allowTf32;
  }

  /// `seconds` is the mean time that the call took.
  CountedCall count(size_t call, double seconds);

private:
  CountedCall countModule(size_t call, const EvaluationOptions &options);
  CountedCall countText(size_t call, StringRef function);
  CountedCall countOp(size_t call, const AtenText &text, double seconds);
  CountedCall countLaunch(size_t call, const RecordedLaunch &launch);
  std::optional<Work> getWorkOf(const CountedCall &counted) const {
    return counted.op
               ? getWork(sumKernels(ArrayRef(*counted.op), nullptr).counts)
               : std::nullopt;
  }

  const Run &run;
  Roofline roofline;
  RunPlan &plan;
  EvaluationOptions defaults;
  ParsedModule module;
  /// The program that `module` holds, if it holds one.
  std::optional<size_t> program;
  std::vector<std::shared_ptr<const KnownArray>> arrays;
};
} // namespace

CountedCall CallCounter::countModule(size_t call,
                                     const EvaluationOptions &options) {
  FailureOr<Evaluation> evaluation =
      Evaluation::run(module.get(), &roofline.getTarget(), options);
  if (failed(evaluation))
    return {.reason = toString(module.takeError())};
  ArrayRef<FunctionCounts> functions = evaluation->getFunctions();
  const KernelGraph *graph = !functions.empty() && functions.front().graph
                                 ? &*functions.front().graph
                                 : nullptr;
  if (graph && !graph->uncounted.empty())
    return {.reason = graph->uncounted.front().message};
  if (!graph || graph->ops.size() != 1)
    return {.reason = "its recorded inputs show no work"};
  CountedCall counted{graph->ops.front()};
  if (!getWorkOf(counted))
    return {.reason = "its counts depend on values that were not recorded"};
  for (const KernelGraph::Note &note : graph->assumptions)
    if (!llvm::is_contained(counted.assumptions, note.message))
      counted.assumptions.push_back(note.message);
  plan.setCall(call, *graph);
  return counted;
}

CountedCall CallCounter::countText(size_t call, StringRef function) {
  program.reset();
  if (llvm::Error error = module.parse(function))
    return {.reason = toString(std::move(error))};
  return countModule(call, defaults);
}

CountedCall CallCounter::countOp(size_t call, const AtenText &text,
                                 double seconds) {
  auto getBound = [&](const CountedCall &counted) {
    return roofline.getBound(getWorkOf(counted).value_or(Work()));
  };
  CountedCall counted = countText(call, text.function);
  Bound bound = getBound(counted);
  // The cache can explain any speed of an op of up to twice its size. A larger
  // op may still find half a cache of its data there.
  double bytes = getWorkOf(counted).value_or(Work()).getBytes(),
         cacheBytes = getCacheBytes(roofline.getTarget()),
         dramShare = bytes <= 2 * cacheBytes ? 0 : 1 - cacheBytes / (2 * bytes);
  if (std::max(bound.computeSeconds, dramShare * bound.memorySeconds) >
          seconds &&
      !text.cheaperFunction.empty()) {
    counted = countText(call, text.cheaperFunction);
    if (getBound(counted).getSeconds() < bound.getSeconds())
      counted.assumptions.emplace_back(
          bound.computeSeconds > seconds
              ? "it beat the peak of its type, so its products are taken to "
                "use tf32 or f16 sums"
              : "it beat its bound, so operands of one shape are taken to be "
                "one tensor");
  }
  if (counted.op)
    counted.op->isApproximate |= text.isApproximate;
  return counted;
}

CountedCall CallCounter::countLaunch(size_t call,
                                     const RecordedLaunch &launch) {
  if (std::exchange(program, launch.program) != launch.program) {
    if (llvm::Error error = module.parse(run.programs[launch.program])) {
      program.reset();
      return {.reason = toString(std::move(error))};
    }
  }
  EvaluationOptions options = defaults;
  options.realSchedule = launch.schedule;
  options.grid.assign(launch.schedule.grid.begin(), launch.schedule.grid.end());
  options.bindings = launch.bindings;
  for (const auto &[argument, index] : launch.arrays) {
    if (run.arrays[index].size() > KnownArray::maxSize)
      continue;
    if (!arrays[index])
      arrays[index] = std::make_shared<KnownArray>(run.arrays[index]);
    options.knownArrays[argument] = arrays[index];
  }
  CountedCall counted = countModule(call, options);
  counted.canTune = !launch.isGenerated;
  if (counted.op)
    counted.op->signature = llvm::formatv(
        "grid {0:$[x]}, {1} warps, {2} stages",
        llvm::make_range(options.grid.begin(), options.grid.end()),
        launch.schedule.numWarps, launch.schedule.numStages);
  return counted;
}

CountedCall CallCounter::count(size_t call, double seconds) {
  const auto &work = run.calls[call].work;
  if (const auto *text = std::get_if<AtenText>(&work))
    return countOp(call, *text, seconds);
  if (const auto *launch = std::get_if<RecordedLaunch>(&work))
    return countLaunch(call, *launch);
  return {.reason = std::get<Uncountable>(work).reason};
}

std::vector<CountedCall> perf::countCalls(const Run &run, const Target &target,
                                          bool allowTf32, RunPlan &plan) {
  struct Total {
    double seconds = 0, executions = 0;
  };
  // The launches of a program come together, so that it is parsed once.
  std::map<std::pair<size_t, size_t>, Total> totals;
  for (const Run::Row &row : run.rows) {
    const auto *launch = std::get_if<RecordedLaunch>(&run.calls[row.call].work);
    Total &total = totals[{launch ? launch->program : SIZE_MAX, row.call}];
    total.seconds += row.seconds;
    total.executions += static_cast<double>(row.executions);
  }
  CallCounter counter(run, target, allowTf32, plan);
  std::vector<CountedCall> counted(run.calls.size());
  for (const auto &[key, total] : totals)
    counted[key.second] =
        counter.count(key.second, total.seconds / total.executions);
  return counted;
}
