//===- Nesting.cpp - What each event of the host is within ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Nesting.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = HostEvent::Kind;

static constexpr size_t maxModulePathLength = 512;

/// Turns "model.py(12): forward" into "model.py:12".
static std::string getFrameLocation(StringRef frame) {
  auto [file, rest] = frame.split('(');
  return (file + ":" + rest.split(')').first).str();
}

void Nesting::enter(uint32_t index) {
  const HostEvent &event = events.host[index];
  Context &context = contexts[index];
  StringTable &strings = events.strings;
  StringRef name = strings[event.name];
  if (event.isLaunch() && event.number) {
    launches[event.number] = index;
    firstLaunch = std::min(firstLaunch.value_or(event.number), event.number);
  } else if (!event.isLaunch() && event.opId) {
    ops[event.opId] = index;
  }
  switch (event.kind) {
  case Kind::Op:
    if (event.number)
      forwardOps[event.number] = index;
    break;
  case Kind::Gradient:
    // A gradient has the place of its forward op.
    if (auto forward = forwardOps.find(event.number);
        forward != forwardOps.end()) {
      context.module = contexts[forward->second].module;
      context.location = contexts[forward->second].location;
    }
    break;
  case Kind::Annotation:
    // PyTorch's own names for compiled graphs are hashes.
    if (!name.starts_with("## ") && !strings[context.location].contains(".py:"))
      context.location = event.name;
    break;
  case Kind::Module:
    // Without the number in "nn.Module: Linear_3", repeated layers fold.
    if (StringRef outer = strings[context.module];
        outer.size() < maxModulePathLength)
      context.module = strings.add((outer + (outer.empty() ? "" : ".") +
                                    name.split(' ').second.rsplit('_').first)
                                       .str());
    break;
  case Kind::PythonFrame:
    context.location = strings.add(getFrameLocation(name));
    break;
  case Kind::Compilation:
  case Kind::MarkedOwnWork:
    context.isOverhead = events.recording.has_value();
    break;
  case Kind::MarkedReplay:
    if (events.recording && event.number < events.recording->replays.size())
      context.mark = index;
    break;
  case Kind::MarkedCall:
    if (events.recording && event.number < events.recording->marks.size()) {
      uint32_t inputs =
          events.recording->calls[events.recording->marks[event.number]].inputs;
      if (!inputs)
        context.mark = index;
      else if (context.op != noIndex)
        events.host[context.op].inputs = inputs;
    }
    break;
  default:
    break;
  }
}

Nesting::Nesting(Events &events)
    : events(events), contexts(events.host.size()) {
  // The profiler numbers ops as they start, which orders those of equal times.
  llvm::sort(events.host, [](const HostEvent &lhs, const HostEvent &rhs) {
    return std::tuple(lhs.startNs, rhs.endNs, lhs.isLaunch(), lhs.opId,
                      lhs.number) < std::tuple(rhs.startNs, lhs.endNs,
                                               rhs.isLaunch(), rhs.opId,
                                               rhs.number);
  });
  DenseMap<uint32_t, std::vector<uint32_t>> openByThread;
  for (auto [index, event] : llvm::enumerate(events.host)) {
    std::vector<uint32_t> &open = openByThread[event.thread];
    while (!open.empty() && events.host[open.back()].endNs <= event.startNs)
      open.pop_back();
    if (!open.empty()) {
      contexts[index] = contexts[open.back()];
      contexts[index].op = findOp(open.back());
    }
    enter(index);
    open.push_back(index);
  }
}

uint32_t Nesting::findOp(uint32_t event) const {
  return event == noIndex || events.host[event].kind == Kind::Op
             ? event
             : contexts[event].op;
}

uint64_t Nesting::findOpId(uint64_t opId, uint64_t correlation) const {
  return opId == correlation && !launches.empty() ? 0 : opId;
}

uint32_t Nesting::findOrigin(uint32_t launch, uint64_t opId) const {
  if (!opId && launch != noIndex)
    opId = findOpId(events.host[launch].opId, events.host[launch].number);
  uint32_t op = ops.lookup_or(opId, noIndex);
  // ROCm's calls may be on a thread or a clock of their own, so ids come first.
  if (launch == noIndex ||
      (op != noIndex && findOp(op) != noIndex && findOp(launch) != findOp(op)))
    return op;
  return launch;
}

uint32_t Nesting::findOrigin(const DeviceEvent &event) const {
  return findOrigin(findLaunch(event), findOpId(event.opId, event.correlation));
}
