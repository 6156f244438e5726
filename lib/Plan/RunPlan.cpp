//===- RunPlan.cpp - The calls of a real run on a chip --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/RunPlan.h"

#include "KernelAdvice.h"
#include "perf/Plan/Pricing.h"
#include "perf/Program/VisibleCode.h"
#include "perf/Support/Real.h"

#include <unordered_map>

using namespace mlir;
using namespace mlir::perf;

void RunPlan::setCall(size_t call, const KernelGraph &graph) {
  calls[call].clear();
  if (!graph.dataflow.hasCounts)
    return;
  for (PlannedKernel &planned :
       planLaunches(graph, Runtime::TorchEager).kernels) {
    Kernel &kernel = calls[call].emplace_back(Kernel{std::move(planned.call)});
    for (Dataflow::Use use : planned.reads)
      kernel.readBytes.push_back(use.bytes);
    for (Dataflow::Use use : planned.writes)
      kernel.writtenBytes.push_back(use.bytes);
  }
}

void RunPlan::followCache(ArrayRef<uint32_t> order, const Target &target) {
  // The clock is the traffic so far, as it is for a whole graph.
  std::unordered_map<double, double> writtenAt;
  std::vector<double> executions(calls.size());
  double clock = 0;
  for (uint32_t call : order) {
    ++executions[call];
    for (Kernel &kernel : calls[call]) {
      double bytes = kernel.call.work.getBytes(), now = clock + bytes / 2;
      for (double size : kernel.readBytes)
        if (auto last = writtenAt.find(size); last != writtenAt.end())
          kernel.cache.cachedBytes +=
              size * getCachedShare(now - last->second, target);
      for (double size : kernel.writtenBytes)
        writtenAt[size] = now;
      clock += bytes;
    }
  }
  for (auto [kernels, count] : llvm::zip_equal(calls, executions))
    for (Kernel &kernel : kernels)
      kernel.cache.cachedBytes /= std::max(count, 1.0);
}

static const ScheduledProgram *getProgram(const LibraryCall &call) {
  return std::get_if<ScheduledProgram>(call.traits.code.get());
}

static Prediction priceInRun(const LibraryCall &call, const Roofline &roofline,
                             CacheState cache) {
  // An autotuner would time a Triton kernel alone, and from a cold cache.
  if (const ScheduledProgram *triton = getProgram(call))
    return price(TritonKernel{triton->program, triton->schedule}, roofline,
                 cache);
  return priceKernel(call, roofline, cache);
}

std::optional<double> RunPlan::predict(size_t call,
                                       const Roofline &roofline) const {
  double seconds = 0;
  for (const Kernel &kernel : calls[call])
    seconds += priceInRun(kernel.call, roofline, kernel.cache).seconds;
  return std::isfinite(seconds) ? std::optional(seconds) : std::nullopt;
}

FitPart RunPlan::getPart(size_t call, const Roofline &roofline) const {
  return calls[call].empty()
             ? FitPart::Kernels
             : priceInRun(calls[call].front().call, roofline, {}).part;
}

std::pair<double, StringRef> RunPlan::getLinkBound(size_t call,
                                                   const Target &target) const {
  for (const Kernel &kernel : calls[call]) {
    const Traits &traits = kernel.call.traits;
    double rate = target.linkGBPerSecond + target.pcieGBPerSecond;
    if (traits.routine == Routine::Transfer && target.pcieGBPerSecond > 0)
      return {kernel.call.work.getBytes() / (target.pcieGBPerSecond * 1e9),
              "pcie"};
    if (traits.routine != Routine::Collective || traits.numDevices <= 1 ||
        rate == 0)
      continue;
    // A switch that adds takes each part of an all-reduce only once.
    double whole = kernel.call.getWholeBytes(),
           sent = getSentBytes(std::min(traits.collective, Collective::Permute),
                               whole, traits.numDevices);
    return {std::min(sent, whole) / (rate * 1e9), "link"};
  }
  return {};
}

/// Fewer warps or stages may need far more registers than the model guesses, so
/// they are trusted only where the compiled kernel leaves room.
static bool risksSpills(const Schedule &own, const Schedule &other) {
  constexpr int64_t mostSafeRegisters = 128;
  if (other.numWarps >= own.numWarps && other.numStages >= own.numStages)
    return false;
  return !own.compiledRegisters ||
         own.compiledRegisters->allocated * own.numWarps >
             mostSafeRegisters * other.numWarps;
}

/// Other tiles would need the kernel's source, which a run does not have.
static std::optional<CallAdvice>
adviseOnSchedule(const ScheduledProgram &kernel, CacheState cache,
                 const Roofline &roofline) {
  // The model tells no smaller gain from its own error.
  constexpr double leastSavedShare = 0.1;
  // What the compiler said holds for one schedule, so only its spills count.
  Schedule other = kernel.schedule;
  other.compiledSharedBytes.reset();
  other.compiledRegisters.reset();
  auto getSeconds = [&] {
    return price(TritonKernel{kernel.program, other}, roofline, cache).seconds;
  };
  double own = getSeconds(), least = own;
  if (const auto &registers = kernel.schedule.compiledRegisters;
      registers && registers->spilled > 0)
    own = std::max(own, price(TritonKernel{kernel.program, kernel.schedule},
                              roofline, cache)
                            .seconds);
  Schedule best = other;
  for (int64_t numStages :
       std::array<int64_t, 5>{kernel.schedule.numStages, 1, 2, 3, 4}) {
    for (int64_t numWarps : {1, 2, 4, 8, 16}) {
      other.numStages = numStages;
      other.numWarps = numWarps;
      if (risksSpills(kernel.schedule, other))
        continue;
      if (double seconds = getSeconds(); seconds < least)
        std::tie(least, best) = std::tie(seconds, other);
    }
  }
  bool isSame = best.numWarps == kernel.schedule.numWarps &&
                best.numStages == kernel.schedule.numStages;
  if (isSame || !std::isfinite(own) || least >= (1 - leastSavedShare) * own)
    return std::nullopt;
  return CallAdvice{"tune",
                    "Run python -m perf_opt.triton tune, since the model has "
                    "the kernel{0} faster with other warps or stages",
                    1 - least / own};
}

std::optional<CallAdvice> RunPlan::advise(size_t call, bool canTune,
                                          const Roofline &roofline) const {
  for (const Kernel &kernel : calls[call]) {
    if (const ScheduledProgram *triton = getProgram(kernel.call))
      return canTune ? adviseOnSchedule(*triton, kernel.cache, roofline)
                     : std::nullopt;
    std::optional<Remedy> remedy = findRemedy(kernel.call);
    std::optional<double> whole =
        remedy ? predict(call, roofline) : std::nullopt;
    if (!remedy || whole.value_or(0) == 0)
      continue;
    double saved = priceKernel(kernel.call, roofline, kernel.cache).seconds -
                   priceKernel(remedy->better, roofline, kernel.cache).seconds;
    return CallAdvice{remedy->kind.str(), remedy->text.str(),
                      saved / whole.value_or(1)};
  }
  return std::nullopt;
}
