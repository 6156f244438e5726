//===- Replays.cpp - The launches that a CUDA graph replays ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Replays.h"

#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = HostEvent::Kind;

namespace {
/// The launches that ran nothing, since a graph captured them.
struct Capture {
  std::vector<uint32_t> launches;
  /// Whether streams fork, so that a replay may run in another order.
  bool forks = false;
};

/// What a launch is expected to run: its op or Triton call, and which of that
/// op's launches it is.
using LaunchKey = std::tuple<uint32_t, uint32_t, uint32_t>;
/// A kernel's name and grid.
using KernelKey = std::pair<uint32_t, uint32_t>;

class ReplayMatcher {
public:
  ReplayMatcher(const Events &events, const Nesting &nesting,
                MutableArrayRef<Origin> origins);

  /// `replayed` are the indices of the events of one replay.
  void match(const Recording::Replay &replay, ArrayRef<uint32_t> replayed);

private:
  void findCaptures();
  void matchByName(const Capture &capture, ArrayRef<uint32_t> replayed);
  void assign(uint32_t event, uint32_t launch) {
    origins[event].event = nesting.findOrigin(launch, 0);
  }

  const Events &events;
  const Nesting &nesting;
  MutableArrayRef<Origin> origins;
  std::map<uint64_t, Capture> captures;
  /// By launch, the first event that it ran.
  DenseMap<uint32_t, uint32_t> launched;
  /// By captured launch, what the same call ran before the capture.
  DenseMap<uint32_t, KernelKey> expected;
};
} // namespace

ReplayMatcher::ReplayMatcher(const Events &events, const Nesting &nesting,
                             MutableArrayRef<Origin> origins)
    : events(events), nesting(nesting), origins(origins) {
  for (auto [index, event] : llvm::enumerate(events.device))
    if (uint32_t launch = nesting.findLaunch(event); launch != noIndex)
      launched.try_emplace(launch, index);
  findCaptures();
}

void ReplayMatcher::findCaptures() {
  Capture *capture = nullptr;
  std::map<LaunchKey, KernelKey> kernels;
  DenseMap<uint32_t, uint32_t> numLaunchesByOp;
  auto getKey = [&](uint32_t launch) -> LaunchKey {
    const Nesting::Context &context = nesting.getContext(launch);
    if (context.mark != noIndex &&
        events.host[context.mark].kind == Kind::MarkedCall) {
      const Recording &recording = *events.recording;
      const Run::Call &call =
          recording.calls[recording.marks[events.host[context.mark].number]]
              .launch;
      const auto *triton = std::get_if<RecordedLaunch>(&call.work);
      return triton
                 ? LaunchKey(noIndex, triton->program, triton->schedule.grid[0])
                 : LaunchKey();
    }
    if (context.op == noIndex)
      return {};
    const HostEvent &op = events.host[context.op];
    return {op.name, op.inputs, numLaunchesByOp[context.op]++};
  };
  for (auto [index, event] : llvm::enumerate(events.host)) {
    if (event.kind == Kind::MarkedCapture)
      capture = &(captures[event.number] = {});
    else if (event.kind == Kind::EndCapture)
      capture = nullptr;
    else if (event.kind == Kind::WaitForStream && capture)
      capture->forks = true;
    if (!event.isLaunch())
      continue;
    LaunchKey key = getKey(index);
    if (auto found = launched.find(index); found != launched.end()) {
      const DeviceEvent &kernel = events.device[found->second];
      kernels[key] = {kernel.name, kernel.grid};
    } else if (capture) {
      capture->launches.push_back(index);
      if (auto known = kernels.find(key);
          known != kernels.end() && key != LaunchKey())
        expected[index] = known->second;
    }
  }
}

void ReplayMatcher::matchByName(const Capture &capture,
                                ArrayRef<uint32_t> replayed) {
  std::map<KernelKey, std::pair<std::vector<uint32_t>, std::vector<uint32_t>>>
      sides;
  for (uint32_t launch : capture.launches)
    if (auto found = expected.find(launch); found != expected.end())
      sides[found->second].first.push_back(launch);
  for (uint32_t event : replayed)
    sides[{events.device[event].name, events.device[event].grid}]
        .second.push_back(event);
  for (const auto &[launches, kernels] : llvm::make_second_range(sides))
    if (launches.size() == kernels.size())
      for (auto [launch, kernel] : llvm::zip_equal(launches, kernels))
        assign(kernel, launch);
}

void ReplayMatcher::match(const Recording::Replay &replay,
                          ArrayRef<uint32_t> replayed) {
  auto found = captures.find(replay.graph);
  // A replay that lacks half of its graph is no replay of it.
  if (found == captures.end() ||
      found->second.launches.size() > 2 * replayed.size())
    return;
  const Capture &capture = found->second;
  // A graph may run a small copy or fill as a kernel.
  auto canRun = [&](uint32_t launch, uint32_t index) {
    const DeviceEvent &event = events.device[index];
    return events.host[launch].kind == event.kind ||
           (events.host[launch].kind != Kind::LaunchKernel &&
            events.strings[event.name].starts_with("mem"));
  };
  if (capture.forks || !llvm::all_of_zip(capture.launches, replayed, canRun))
    return matchByName(capture, replayed);
  for (auto [launch, event] : llvm::zip_equal(capture.launches, replayed))
    assign(event, launch);
}

const Recording::Replay *perf::findReplay(uint32_t launch, const Events &events,
                                          const Nesting &nesting) {
  uint32_t mark = launch == noIndex ? noIndex : nesting.getContext(launch).mark;
  if (mark == noIndex || !events.recording ||
      events.host[mark].kind != Kind::MarkedReplay)
    return nullptr;
  return &events.recording->replays[events.host[mark].number];
}

std::vector<Origin> perf::findOrigins(const Events &events,
                                      const Nesting &nesting) {
  std::vector<Origin> origins(events.device.size());
  std::map<uint32_t, std::vector<uint32_t>> byReplay;
  for (auto [index, event] : llvm::enumerate(events.device)) {
    uint32_t launch = nesting.findLaunch(event);
    if (launch != noIndex && events.host[launch].kind == Kind::LaunchGraph) {
      origins[index].replay = launch;
      byReplay[launch].push_back(index);
    } else {
      origins[index].event = nesting.findOrigin(event);
    }
  }
  if (byReplay.empty() || !events.recording)
    return origins;
  ReplayMatcher matcher(events, nesting, origins);
  for (const auto &[launch, replayed] : byReplay)
    if (const Recording::Replay *replay = findReplay(launch, events, nesting))
      matcher.match(*replay, replayed);
  return origins;
}
