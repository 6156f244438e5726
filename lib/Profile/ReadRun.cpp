//===- ReadRun.cpp - The one reader of timings ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Profile/ReadRun.h"

#include "Join.h"
#include "NamedTimings.h"
#include "Timeline.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

static constexpr size_t maxCsvBytes = 256 << 20;
/// Each GPU's idle time takes a pass over the run.
static constexpr size_t maxDevices = 256;

static llvm::Error addDevice(const json::Value &value, Events &events) {
  const json::Object *device = value.getAsObject();
  if (!device)
    return llvm::createStringError("a device must be an object");
  events.deviceNames[device->getInteger("id").value_or(std::ssize(
      events.deviceNames))] = {device->getString("name").value_or("").str(),
                               device->getInteger("numSms").value_or(0)};
  return llvm::Error::success();
}

/// Reads a trace into `events`, or else Proton's tree into `tree`.
static llvm::Error readJson(InputStream &input, Events &events,
                            json::Object &tree) {
  JsonStream stream(input);
  auto readEvents = [&] {
    return stream.forEachValue([&](json::Value &value) -> llvm::Error {
      if (json::Object *node = value.getAsObject();
          node && node->get("frame")) {
        tree = std::move(*node);
        return llvm::Error::success();
      }
      return addEvent(value, events);
    });
  };
  auto readMember = [&](StringRef key) -> llvm::Error {
    if (key == "traceEvents")
      return readEvents();
    if (key == "deviceProperties")
      return stream.forEachValue(
          [&](json::Value &value) { return addDevice(value, events); });
    if (key == "perf_opt")
      return readRecording(stream, events);
    if (key == "frame" || key == "metrics" || key == "children")
      return stream.readValue().moveInto(tree[key.str()]);
    return stream.skipValue();
  };
  if (llvm::Error error = stream.peekToken() == '['
                              ? readEvents()
                              : stream.forEachMember(readMember))
    return error;
  return stream.finish();
}

/// The one kind of GPU that ran the reported events.
static llvm::Expected<DeviceName>
findDeviceName(const Events &events, const std::set<int64_t> &used) {
  // ROCm may number the GPUs of its events otherwise than those that it lists.
  bool areListed = llvm::all_of(
      used, [&](int64_t id) { return events.deviceNames.contains(id); });
  const DeviceName *first = nullptr;
  for (const auto &[id, device] : events.deviceNames) {
    if (areListed && !used.contains(id))
      continue;
    if (first && first->name != device.name) {
      if (!areListed)
        return DeviceName();
      return llvm::createStringError("the trace has work on an " + first->name +
                                     " and an " + device.name +
                                     "; choose one GPU with --device");
    }
    first = &device;
  }
  return first ? *first : DeviceName();
}

static llvm::Expected<Run> readTrace(Events &events,
                                     std::optional<int64_t> device, Warn warn) {
  if (events.device.empty())
    return llvm::createStringError(
        events.host.empty()
            ? "this JSON is neither a trace of torch.profiler nor Proton's "
              "output"
            : "the trace has no work on a GPU; record it with "
              "activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA]");
  llvm::sort(events.device, [](const DeviceEvent &lhs, const DeviceEvent &rhs) {
    return std::tie(lhs.startNs, lhs.correlation, lhs.endNs, lhs.name) <
           std::tie(rhs.startNs, rhs.correlation, rhs.endNs, rhs.name);
  });
  std::set<int64_t> used;
  std::vector<bool> isReported;
  for (const DeviceEvent &event : events.device) {
    used.insert(event.device);
    isReported.push_back(event.device == device.value_or(event.device));
  }
  if (used.size() > maxDevices)
    return llvm::createStringError(
        "the trace has more GPUs than the limit of " + Twine(maxDevices));
  if (device && !used.contains(*device))
    return llvm::createStringError(
        "the trace has no work on device " + Twine(*device) + ", but on " +
        llvm::join(llvm::map_range(used, llvm::itostr), ", "));

  Run run;
  if (llvm::Error error =
          findDeviceName(events, device ? std::set{*device} : used)
              .moveInto(run.device))
    return error;
  Nesting nesting(events);
  std::vector<Origin> origins = findOrigins(events, nesting);
  run.timeline = measureTimeline(events, nesting, origins, isReported);
  joinEvents(events, nesting, origins, isReported, run);
  if (run.rows.empty())
    return llvm::createStringError("no step of the run has work on a GPU");
  if (events.recording) {
    run.programs = std::move(events.recording->programs);
    run.arrays = std::move(events.recording->arrays);
  } else if (!events.hasShapes) {
    warn(
        "the trace has no shapes, so its ops cannot be counted; record it with "
        "torch.profiler.profile(record_shapes=True), of both the CPU and the "
        "GPU");
  }
  return run;
}

llvm::Expected<Run> perf::readRun(InputStream &input, Warn warn,
                                  std::optional<int64_t> device) {
  if (!input.startsAsJson()) {
    llvm::Expected<std::string> text = input.readRest(maxCsvBytes);
    if (!text)
      return text.takeError();
    return readTimingsCsv(*text, warn);
  }
  Events events;
  json::Object tree;
  if (llvm::Error error = readJson(input, events, tree))
    return error;
  return tree.empty() ? readTrace(events, device, warn)
                      : readProtonTree(std::move(tree));
}
