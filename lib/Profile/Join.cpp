//===- Join.cpp - From a GPU's events to the calls that made them ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Join.h"

#include "Aten/Describe.h"
#include "KernelNames.h"
#include "perf/Support/Text.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = HostEvent::Kind;

static constexpr size_t maxOpDepth = 32, maxKernelNames = 4;
static constexpr StringLiteral profileHint =
    "; record the run with python -m perf_opt profile";

namespace {
/// What the events within an op say of it, beside its inputs.
struct OpEvidence {
  /// These are strings.
  uint32_t listType = 0, viewInputs = 0;
  bool usesTf32 = false;
  /// Whether it only hands on to an op of its own name, as autocast does.
  bool isWrapper = false;
};

/// A call, and the event of the host that stands for one execution of it.
struct Execution {
  uint32_t call, event;
};

class Joiner {
public:
  Joiner(Events &events, const Nesting &nesting, Run &run)
      : events(events), strings(events.strings), nesting(nesting), run(run) {}

  void gatherEvidence(ArrayRef<Origin> origins);
  void add(const DeviceEvent &event, Origin origin);

private:
  /// The ATen ops around `event` that may have launched it, the innermost
  /// first.
  SmallVector<uint32_t> listOps(uint32_t event) const;
  uint32_t addCall(Run::Call call);
  uint32_t addUncountable(StringRef name, const Twine &reason);
  /// Absent if the op has no rule.
  std::optional<uint32_t> findCall(uint32_t op);
  std::optional<uint32_t> findCopyOrFill(const DeviceEvent &event);
  uint32_t findTritonCall(uint32_t mark, uint32_t replay);
  Execution findUnknownCall(const DeviceEvent &event, Origin origin);
  Execution findExecution(const DeviceEvent &event, Origin origin);

  Events &events;
  StringTable &strings;
  const Nesting &nesting;
  Run &run;
  DenseMap<uint32_t, OpEvidence> evidence;
  std::map<std::array<uint32_t, 5>, std::optional<uint32_t>> opCalls;
  std::map<std::pair<uint32_t, int64_t>, std::optional<uint32_t>> copyCalls;
  DenseMap<size_t, uint32_t> tritonCalls;
  llvm::StringMap<uint32_t> uncountableCalls;
  std::map<std::array<uint32_t, 3>, size_t> rows;
  /// By event of the host, the replay in which it last ran.
  DenseMap<uint32_t, uint32_t> lastReplays;
  std::optional<int64_t> firstNs;
};
} // namespace

SmallVector<uint32_t> Joiner::listOps(uint32_t event) const {
  SmallVector<uint32_t> ops;
  for (uint32_t op = nesting.findOp(event);
       op != noIndex && events.host[op].inputs && ops.size() < maxOpDepth;
       op = nesting.getContext(op).op)
    ops.push_back(op);
  return ops;
}

void Joiner::gatherEvidence(ArrayRef<Origin> origins) {
  for (auto [index, event] : llvm::enumerate(events.host)) {
    uint32_t outer = nesting.getContext(index).op;
    if (event.kind != Kind::Op || outer == noIndex)
      continue;
    if (event.name == events.host[outer].name)
      evidence[outer].isWrapper = true;
    else if (showsResult(strings[events.host[outer].name], strings[event.name]))
      evidence[outer].viewInputs = event.inputs;
  }
  DenseMap<uint32_t, OpEvidence> byKernel;
  for (auto [event, origin] : llvm::zip_equal(events.device, origins)) {
    auto [entry, isNew] = byKernel.try_emplace(event.name);
    OpEvidence &shown = entry->second;
    if (isNew) {
      shown.listType = strings.add(findListType(strings[event.name]));
      shown.usesTf32 = usesMatrixUnit(strings[event.name]);
    }
    if (shown.listType || shown.usesTf32)
      for (uint32_t op : listOps(origin.event)) {
        evidence[op].usesTf32 |= shown.usesTf32;
        if (shown.listType)
          evidence[op].listType = shown.listType;
      }
  }
}

uint32_t Joiner::addCall(Run::Call call) {
  run.calls.push_back(std::move(call));
  return run.calls.size() - 1;
}

uint32_t Joiner::addUncountable(StringRef name, const Twine &reason) {
  auto [entry, isNew] =
      uncountableCalls.try_emplace((name + ":" + reason).str());
  if (isNew)
    entry->second = addCall({name.str(), Uncountable{reason.str()}});
  return entry->second;
}

std::optional<uint32_t> Joiner::findCall(uint32_t op) {
  const HostEvent &event = events.host[op];
  OpEvidence shown = evidence.lookup(op);
  if (shown.isWrapper)
    return std::nullopt;
  auto [entry, isNew] =
      opCalls.try_emplace({event.name, event.inputs, shown.listType,
                           shown.viewInputs, shown.usesTf32});
  if (!isNew)
    return entry->second;
  if (std::optional<Run::Call> call = describeOp(
          {strings[event.name], strings[event.inputs], strings[shown.listType],
           strings[shown.viewInputs], shown.usesTf32})) {
    const auto *uncountable = std::get_if<Uncountable>(&call->work);
    entry->second = uncountable
                        ? addUncountable(call->name, uncountable->reason)
                        : addCall(std::move(*call));
  }
  return entry->second;
}

std::optional<uint32_t> Joiner::findCopyOrFill(const DeviceEvent &event) {
  if (event.kind == Kind::LaunchKernel)
    return std::nullopt;
  auto [entry, isNew] = copyCalls.try_emplace({event.name, event.bytes});
  StringRef name = strings[event.name];
  if (isNew && event.bytes >= 0)
    if (std::optional<AtenText> text = describeCopy(
            event.kind == Kind::LaunchFill ? CopyKind::Fill : getCopyKind(name),
            event.bytes, name.contains("Pinned")))
      entry->second = addCall({name.str(), std::move(*text)});
  return entry->second;
}

uint32_t Joiner::findTritonCall(uint32_t mark, uint32_t replay) {
  assert(events.recording && "only a recording has marks");
  const Recording &recording = *events.recording;
  uint64_t number = events.host[mark].number;
  size_t call = recording.marks[number];
  if (const Recording::Replay *replayed = findReplay(replay, events, nesting))
    if (auto own = replayed->calls.find(number); own != replayed->calls.end())
      call = own->second;
  auto [entry, isNew] = tritonCalls.try_emplace(call);
  if (isNew)
    entry->second = addCall(recording.calls[call].launch);
  return entry->second;
}

Execution Joiner::findUnknownCall(const DeviceEvent &event, Origin origin) {
  std::string kernel = shortenKernelName(strings[event.name]);
  auto refuse = [&](const Twine &reason) {
    return Execution{addUncountable(kernel, reason), noIndex};
  };
  if (origin.replay != noIndex && origin.event == noIndex) {
    if (!events.recording)
      return refuse(
          "a CUDA graph replays it, and a trace has no shapes for that" +
          profileHint);
    return refuse(
        findReplay(origin.replay, events, nesting)
            ? "it matches no launch in the capture of its CUDA graph"
            : "its CUDA graph was captured before the recording began");
  }
  if (!events.hasShapes)
    return refuse("the trace has no shapes; record it with record_shapes=True");
  if (event.kind != Kind::LaunchKernel)
    return refuse("the trace does not say how much it moves, or between what");
  uint32_t op = nesting.findOp(origin.event);
  StringRef name = op == noIndex ? "" : strings[events.host[op].name];
  if (name.starts_with("aten::"))
    return {addUncountable(getOpName(name), "the op has no cost model"), op};
  if (events.recording)
    return refuse(
        "it is no kernel of ATen's or Triton's, so its work is not known");
  return refuse(
      StringRef(kernel).starts_with("triton_")
          ? "a trace lacks the IR of a Triton kernel" + profileHint
          : "no ATen op launched it; if it is a Triton kernel, record the "
            "run with python -m perf_opt profile");
}

Execution Joiner::findExecution(const DeviceEvent &event, Origin origin) {
  if (origin.event == noIndex && nesting.isLaunchedEarlier(event))
    return {addUncountable(earlierWorkName,
                           "it was launched before the trace began"),
            noIndex};
  if (origin.event != noIndex)
    if (uint32_t mark = nesting.getContext(origin.event).mark;
        mark != noIndex && events.host[mark].kind == Kind::MarkedCall &&
        event.kind == Kind::LaunchKernel)
      return {findTritonCall(mark, origin.replay), noIndex};

  // The outermost op that can be counted has the kernels of those within it.
  // A trace does not say where a tensor is, so other copies go by their bytes.
  std::optional<Execution> refused;
  SmallVector<uint32_t> ops = listOps(origin.event);
  if (event.kind == Kind::LaunchCopy &&
      getCopyKind(strings[event.name]) != CopyKind::OnDevice)
    ops.clear();
  for (uint32_t op : llvm::reverse(ops)) {
    std::optional<uint32_t> call = findCall(op);
    if (call && !std::holds_alternative<Uncountable>(run.calls[*call].work))
      return {*call, op};
    if (call)
      refused = {*call, op};
  }
  if (std::optional<uint32_t> call = findCopyOrFill(event))
    return {*call, noIndex};
  return refused ? *refused : findUnknownCall(event, origin);
}

void Joiner::add(const DeviceEvent &event, Origin origin) {
  firstNs = firstNs.value_or(event.startNs);
  Execution execution = findExecution(event, origin);
  uint32_t source = origin.event == noIndex ? origin.replay : origin.event;
  Nesting::Context context =
      source == noIndex ? Nesting::Context() : nesting.getContext(source);
  auto [entry, isNew] = rows.try_emplace(
      {execution.call, context.module, context.location}, run.rows.size());
  if (isNew) {
    // Its time finds it in a trace viewer.
    std::string location =
        context.location
            ? strings[context.location].str()
            : "+" + formatQuantity(
                        static_cast<double>(event.startNs - *firstNs) * 1e-9,
                        "s");
    run.rows.push_back(
        {execution.call, location, strings[context.module].str()});
  }
  Run::Row &row = run.rows[entry->second];
  row.seconds += static_cast<double>(event.endNs - event.startNs) * 1e-9;
  if (row.executions <= 1 && row.kernelNames.size() < maxKernelNames)
    if (std::string name = shortenKernelName(strings[event.name]);
        !llvm::is_contained(row.kernelNames, name))
      row.kernelNames.push_back(std::move(name));

  if (execution.event != noIndex) {
    auto [last, isFirst] =
        lastReplays.try_emplace(execution.event, origin.replay);
    if (!isFirst &&
        std::exchange(last->second, origin.replay) == origin.replay &&
        row.executions > 0)
      return;
  }
  ++row.executions;
  run.order.push_back(execution.call);
}

void perf::joinEvents(Events &events, const Nesting &nesting,
                      ArrayRef<Origin> origins,
                      const std::vector<bool> &isReported, Run &run) {
  Joiner joiner(events, nesting, run);
  joiner.gatherEvidence(origins);
  for (auto [index, event, origin] : llvm::enumerate(events.device, origins))
    if (isReported[index])
      joiner.add(event, origin);
}
