//===- Recording.cpp - What perf_opt.profile adds to a trace --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Events.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

static constexpr int64_t formatVersion = 1;

static bool readSchedule(json::ObjectMapper &mapper, Schedule &schedule,
                         json::Path path) {
  std::vector<int64_t> grid;
  std::optional<int64_t> registers, spills;
  if (!mapper.map("grid", grid) ||
      !mapper.map("num_warps", schedule.numWarps) ||
      !mapper.map("num_stages", schedule.numStages) ||
      !mapper.mapOptional("num_ctas", schedule.numBlocks) ||
      !mapper.map("shared_bytes", schedule.compiledSharedBytes) ||
      !mapper.map("registers", registers) || !mapper.map("spills", spills))
    return false;
  auto isCount = [](int64_t number) {
    return number >= 0 && number <= UINT32_MAX;
  };
  bool hasGrid =
      grid.size() == schedule.grid.size() && llvm::all_of(grid, isCount);
  if (hasGrid)
    llvm::copy(grid, schedule.grid.begin());
  // Every kernel takes registers, so zero says that their number is not known.
  if (registers > 0 && spills)
    schedule.compiledRegisters = {*registers, *spills};
  if (hasGrid && schedule.isValid() && isCount(registers.value_or(0)) &&
      isCount(spills.value_or(0)) &&
      isCount(schedule.compiledSharedBytes.value_or(0)))
    return true;
  path.report("no kernel has this grid or these resources");
  return false;
}

static bool readCall(const json::Value &value, Recording::Call &call,
                     StringTable &strings, json::Path path) {
  json::ObjectMapper mapper(value, path);
  if (!mapper)
    return false;
  if (const json::Object *inputs = value.getAsObject()->getObject("inputs")) {
    call.inputs = strings.add(describeInputs(*inputs));
    return true;
  }
  if (!mapper.map("name", call.launch.name))
    return false;
  if (value.getAsObject()->get("failure"))
    return mapper.map("failure",
                      call.launch.work.emplace<Uncountable>().reason);
  auto &launch = call.launch.work.emplace<RecordedLaunch>();
  return mapper.map("program", launch.program) &&
         mapper.map("bindings", launch.bindings) &&
         mapper.map("arrays", launch.arrays) &&
         mapper.mapOptional("generated", launch.isGenerated) &&
         readSchedule(mapper, launch.schedule, path);
}

static bool readReplay(const json::Value &value, Recording::Replay &replay,
                       json::Path path) {
  json::ObjectMapper mapper(value, path);
  std::map<std::string, size_t> calls;
  if (!mapper || !mapper.map("graph", replay.graph) ||
      !mapper.map("calls", calls))
    return false;
  for (const auto &[key, call] : calls) {
    uint64_t mark = 0;
    if (!llvm::to_integer(key, mark, 10)) {
      path.field("calls").report("expected the numbers of marks as keys");
      return false;
    }
    replay.calls[mark] = call;
  }
  return true;
}

static bool hasValidIndices(const Recording &recording) {
  auto isCall = [&](size_t call) { return call < recording.calls.size(); };
  auto isArray = [&](size_t array) { return array < recording.arrays.size(); };
  for (const Recording::Call &call : recording.calls)
    if (const auto *launch = std::get_if<RecordedLaunch>(&call.launch.work))
      if (launch->program >= recording.programs.size() ||
          !llvm::all_of(llvm::make_second_range(launch->arrays), isArray))
        return false;
  return llvm::all_of(recording.marks, isCall) &&
         llvm::all_of(recording.replays, [&](const Recording::Replay &replay) {
           return llvm::all_of(llvm::make_second_range(replay.calls), isCall);
         });
}

llvm::Error perf::readRecording(JsonStream &stream, Events &events) {
  Recording &recording = events.recording.emplace();
  auto readMember = [&](StringRef key) -> llvm::Error {
    auto readList = [&](auto &list, auto read) {
      return stream.forEachValue([&](const json::Value &value) {
        std::string name =
            ("perf_opt." + key + "[" + Twine(list.size()) + "]").str();
        json::Path::Root root(name);
        return read(value, list.emplace_back(), root) ? llvm::Error::success()
                                                      : root.getError();
      });
    };
    auto readPlain = [](const json::Value &value, auto &item, json::Path path) {
      return json::fromJSON(value, item, path);
    };
    if (key == "programs")
      return readList(recording.programs, readPlain);
    if (key == "arrays")
      return readList(recording.arrays, readPlain);
    if (key == "marks")
      return readList(recording.marks, readPlain);
    if (key == "replays")
      return readList(recording.replays, readReplay);
    if (key == "calls")
      return readList(recording.calls,
                      [&](const json::Value &value, Recording::Call &call,
                          json::Path path) {
                        return readCall(value, call, events.strings, path);
                      });
    llvm::Expected<json::Value> value = stream.readValue();
    if (value && key == "format" && value->getAsInteger() != formatVersion)
      return llvm::createStringError(
          "the recording's format is not " + Twine(formatVersion) +
          "; a later release of perf-opt may read it");
    return value.takeError();
  };
  if (llvm::Error error = stream.forEachMember(readMember))
    return error;
  return hasValidIndices(recording)
             ? llvm::Error::success()
             : llvm::createStringError("'perf_opt' refers to a program, an "
                                       "array or a call that it does not have");
}
