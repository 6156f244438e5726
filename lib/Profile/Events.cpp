//===- Events.cpp - The events of a profiler's trace ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Events.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;
using Kind = HostEvent::Kind;

std::string perf::describeInputs(const json::Object &args) {
  std::string text;
  if (!args.get("Input Dims"))
    return text;
  llvm::raw_string_ostream stream(text);
  json::OStream os(stream);
  os.object([&] {
    for (StringRef key :
         {"Input Dims", "Input Strides", "Input type", "Concrete Inputs",
          "Same input", "Collective name", "In msg nelems", "Out msg nelems",
          "Group size", "dtype"})
      if (const json::Value *value = args.get(key))
        os.attribute(key, *value);
  });
  return text;
}

/// Some releases write numbers as strings.
static std::optional<double> getNumber(const json::Object &object,
                                       StringRef key) {
  double number = 0;
  if (std::optional<StringRef> text = object.getString(key))
    return llvm::to_float(*text, number) ? std::optional(number) : std::nullopt;
  return object.getNumber(key);
}

static std::optional<int64_t> getCount(const json::Object &object,
                                       StringRef key) {
  double number = getNumber(object, key).value_or(-1);
  return number >= 0 && number < 0x1p53 ? std::optional(std::llround(number))
                                        : std::nullopt;
}

static uint64_t getOpId(const json::Object &args) {
  return getCount(args, "External id")
      .value_or(getCount(args, "external id").value_or(0));
}

/// Old traces from ROCm have it only as the "External id".
static uint64_t getCorrelation(const json::Object &args) {
  return getCount(args, "correlation").value_or(getOpId(args));
}

static std::string print(const json::Value *value) {
  return value ? llvm::formatv("{0}", *value).str() : "";
}

static std::optional<Kind> classifyRuntimeCall(StringRef name) {
  static constexpr std::pair<StringLiteral, Kind> kinds[] = {
      {"GraphLaunch", Kind::LaunchGraph}, {"Launch", Kind::LaunchKernel},
      {"Memcpy", Kind::LaunchCopy},       {"Memset", Kind::LaunchFill},
      {"WaitEvent", Kind::WaitForStream}, {"EndCapture", Kind::EndCapture}};
  for (auto [word, kind] : kinds)
    if (name.contains(word))
      return kind;
  return std::nullopt;
}

/// Only a function of the user's code, or of a library above PyTorch, is a
/// place. The profiler has no true line for a file's top level.
static std::optional<Kind> classifyFrame(StringRef name) {
  if (name.starts_with("nn.Module: "))
    return Kind::Module;
  StringRef file = name.split('(').first;
  if (!file.ends_with(".py") || file.ends_with("contextlib.py") ||
      name.ends_with("<module>"))
    return std::nullopt;
  for (StringRef folder : llvm::split(file, '/'))
    if (llvm::is_contained({"torch", "triton", "perf_opt"}, folder))
      return std::nullopt;
  return Kind::PythonFrame;
}

static Kind classifyRange(StringRef name, Kind fallback) {
  if (name.contains("compile_id=") || name.ends_with("(dynamo_timed)"))
    return Kind::Compilation;
  return llvm::StringSwitch<Kind>(name)
      .StartsWith("ProfilerStep#", Kind::ProfilerStep)
      .StartsWith("autograd::engine::evaluate_function", Kind::Gradient)
      .StartsWith("perf_opt:call ", Kind::MarkedCall)
      .StartsWith("perf_opt:capture ", Kind::MarkedCapture)
      .StartsWith("perf_opt:replay ", Kind::MarkedReplay)
      .Case("perf_opt:step", Kind::MarkedStep)
      .Case("perf_opt:own", Kind::MarkedOwnWork)
      .Default(fallback);
}

static std::optional<Kind> classifyOnHost(StringRef category, StringRef name) {
  if (category == "cpu_op" || category == "operator")
    return classifyRange(name, Kind::Op);
  if (category == "user_annotation")
    return classifyRange(name, Kind::Annotation);
  if (category == "python_function")
    return classifyFrame(name);
  if (category.ends_with("runtime") || category == "cuda_driver")
    return classifyRuntimeCall(name);
  return std::nullopt;
}

static std::optional<Kind> classifyOnDevice(StringRef category) {
  category.consume_front("gpu_");
  return llvm::StringSwitch<std::optional<Kind>>(category)
      .Case("kernel", Kind::LaunchKernel)
      .Case("memcpy", Kind::LaunchCopy)
      .Case("memset", Kind::LaunchFill)
      .Default(std::nullopt);
}

static void addHostEvent(HostEvent event, StringRef name,
                         const json::Object &args, Events &events) {
  event.opId = getOpId(args);
  if (event.isLaunch()) {
    event.number = getCorrelation(args);
  } else if (event.kind >= Kind::MarkedCall) {
    if (name.split(' ').second.getAsInteger(10, event.number))
      event.number = UINT64_MAX;
  } else {
    event.name = events.strings.add(name);
    event.number = getCount(args, "Sequence number").value_or(-1) + 1;
  }
  events.hasShapes |= args.get("Input Dims") != nullptr;
  if (name.starts_with("aten::") || name == "record_param_comms")
    event.inputs = events.strings.add(describeInputs(args));
  events.host.push_back(event);
}

llvm::Error perf::addEvent(const json::Value &value, Events &events) {
  const json::Object *event = value.getAsObject();
  if (!event)
    return llvm::createStringError("this is no trace, and not Proton's output: "
                                   "an event must be an object");
  if (event->getString("ph").value_or("X") != "X")
    return llvm::Error::success();
  StringRef name = event->getString("name").value_or("");
  std::string category = event->getString("cat").value_or("").lower();
  std::optional<Kind> onHost = classifyOnHost(category, name),
                      onDevice = classifyOnDevice(category);
  if (!onHost && !onDevice)
    return llvm::Error::success();

  // Within these limits, sums of nanoseconds fit in 64 bits.
  double startUs = getNumber(*event, "ts").value_or(NAN),
         durationUs = getNumber(*event, "dur").value_or(NAN);
  bool hasTimes = std::abs(startUs) < 4e15 && std::abs(durationUs) < 1e14;
  if (!hasTimes || (onDevice && durationUs < 0))
    return llvm::createStringError(
        "the event '" + name.take_front(80) +
        "' needs a start 'ts' and a duration 'dur', in microseconds");
  int64_t startNs = std::llround(startUs * 1000.0L);
  TimeSpan time{startNs,
                startNs + std::llround(std::max(durationUs, 0.0) * 1000)};
  static const json::Object noArgs;
  const json::Object &args =
      event->getObject("args") ? *event->getObject("args") : noArgs;
  if (onHost) {
    HostEvent host{time};
    host.kind = *onHost;
    host.thread = events.strings.add(print(event->get("pid")) + " " +
                                     print(event->get("tid")));
    addHostEvent(host, name, args, events);
  } else {
    events.device.push_back(
        {time, getOpId(args), getCorrelation(args),
         getCount(args, "bytes").value_or(-1),
         getCount(args, "device").value_or(getCount(*event, "pid").value_or(0)),
         events.strings.add(name), events.strings.add(print(args.get("grid"))),
         onDevice.value_or(Kind::LaunchKernel)});
  }
  return llvm::Error::success();
}
