//===- Timeline.cpp - When the GPUs were busy -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Timeline.h"

#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = HostEvent::Kind;
using TimeSpans = std::vector<TimeSpan>;

static double getSeconds(TimeSpan span) {
  return static_cast<double>(span.endNs - span.startNs) * 1e-9;
}

/// The same time, as sorted spans that do not touch.
static TimeSpans merge(TimeSpans spans) {
  llvm::sort(spans, [](TimeSpan lhs, TimeSpan rhs) {
    return lhs.startNs < rhs.startNs;
  });
  TimeSpans merged;
  for (TimeSpan next : spans) {
    if (merged.empty() || merged.back().endNs < next.startNs)
      merged.push_back(next);
    merged.back().endNs = std::max(merged.back().endNs, next.endNs);
  }
  return merged;
}

/// Visits the parts of `whole` that the merged spans `taken` leave.
static void forEachGap(TimeSpan whole, ArrayRef<TimeSpan> taken,
                       function_ref<void(TimeSpan)> visit) {
  const TimeSpan *next = llvm::partition_point(
      taken, [&](TimeSpan each) { return each.endNs <= whole.startNs; });
  for (; next != taken.end() && next->startNs < whole.endNs; ++next) {
    if (next->startNs > whole.startNs)
      visit({whole.startNs, next->startNs});
    whole.startNs = next->endNs;
  }
  if (whole.startNs < whole.endNs)
    visit(whole);
}

/// The events of one kind, in order.
static TimeSpans findRanges(const Events &events, Kind kind) {
  TimeSpans ranges;
  for (const HostEvent &event : events.host)
    if (event.kind == kind &&
        (ranges.empty() || ranges.back().endNs <= event.startNs))
      ranges.push_back(event);
  return ranges;
}

static std::optional<size_t> findStep(ArrayRef<TimeSpan> steps,
                                      int64_t timeNs) {
  const TimeSpan *step = llvm::partition_point(
      steps, [&](TimeSpan each) { return each.endNs <= timeNs; });
  if (step == steps.end() || step->startNs > timeNs)
    return std::nullopt;
  return step - steps.begin();
}

Timeline perf::measureTimeline(const Events &events, const Nesting &nesting,
                               ArrayRef<Origin> origins,
                               std::vector<bool> &isReported) {
  TimeSpans steps = findRanges(events, Kind::MarkedStep);
  bool hasMarkedSteps = !steps.empty();
  if (!hasMarkedSteps)
    steps = findRanges(events, Kind::ProfilerStep);

  // A GPU that waits for overhead would not have waited in a plain run.
  TimeSpans excused;
  for (auto [index, event] : llvm::enumerate(events.host))
    if ((event.kind == Kind::MarkedOwnWork ||
         event.kind == Kind::Compilation) &&
        nesting.getContext(index).isOverhead)
      excused.push_back(event);

  Timeline timeline;
  std::map<int64_t, TimeSpans> busyByDevice;
  std::map<size_t, TimeSpan> spansByStep;
  DenseSet<size_t> stepsWithWork;
  double totalSeconds = 0, replayedSeconds = 0;
  for (auto [index, event, origin] : llvm::enumerate(events.device, origins)) {
    if (!isReported[index])
      continue;
    uint32_t launch = origin.replay == noIndex ? origin.event : origin.replay;
    std::optional<size_t> step = findStep(
        steps, launch == noIndex ? event.startNs : events.host[launch].startNs);
    if ((launch != noIndex && nesting.getContext(launch).isOverhead) ||
        (hasMarkedSteps && !step)) {
      isReported[index] = false;
      timeline.leftOutSeconds += getSeconds(event);
      excused.push_back(event);
      continue;
    }
    if (step)
      stepsWithWork.insert(*step);
    // A marked step has the host's work before its first kernel and after its
    // last.
    TimeSpan first = hasMarkedSteps ? steps[step.value_or(0)] : TimeSpan(event);
    TimeSpan &span =
        spansByStep.try_emplace(hasMarkedSteps ? step.value_or(0) : 0, first)
            .first->second;
    span.endNs = std::max(span.endNs, event.endNs);
    busyByDevice[event.device].push_back(event);
    totalSeconds += getSeconds(event);
    replayedSeconds += origin.replay == noIndex ? 0 : getSeconds(event);
  }
  timeline.numSteps = std::max<int64_t>(stepsWithWork.size(), 1);
  timeline.numDevices = std::ssize(busyByDevice);
  timeline.replayedShare =
      totalSeconds > 0 ? replayedSeconds / totalSeconds : 0;

  excused = merge(std::move(excused));
  TimeSpans spans;
  llvm::append_range(spans, llvm::make_second_range(spansByStep));
  spans = merge(std::move(spans));
  for (TimeSpans &busy : llvm::make_second_range(busyByDevice)) {
    busy = merge(std::move(busy));
    for (TimeSpan span : busy)
      timeline.busySeconds += getSeconds(span);
    for (TimeSpan span : spans)
      forEachGap(span, busy, [&](TimeSpan gap) {
        double seconds = 0;
        forEachGap(gap, excused,
                   [&](TimeSpan part) { seconds += getSeconds(part); });
        (seconds < Timeline::longGapSeconds ? timeline.shortGapsSeconds
                                            : timeline.longGapsSeconds) +=
            seconds;
      });
  }
  return timeline;
}
