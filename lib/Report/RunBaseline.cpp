//===- RunBaseline.cpp - Comparison with an earlier run -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Baseline.h"
#include "perf/Support/Text.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;
using Change = RunComparison::Change;

/// By op and then signature. A place is no part of a row's name, since it
/// changes with the code.
using Changes = std::map<std::string, std::map<std::string, Change>>;

/// An op's shapes or configs that only one run has are compared as a whole.
static std::vector<Change> listChanges(const Changes &byOp) {
  std::vector<Change> changes;
  for (const auto &[op, bySignature] : byOp) {
    std::vector<Change> lone;
    Change rest{op, "(those that differ)"};
    for (const auto &[signature, times] : bySignature) {
      bool isInBoth = times.beforeSeconds > 0 && times.afterSeconds > 0;
      (isInBoth ? changes : lone)
          .push_back({op, signature, times.beforeSeconds, times.afterSeconds});
      if (isInBoth)
        continue;
      rest.beforeSeconds += times.beforeSeconds;
      rest.afterSeconds += times.afterSeconds;
    }
    if (rest.beforeSeconds > 0 && rest.afterSeconds > 0)
      lone = {rest};
    llvm::append_range(changes, lone);
  }
  llvm::stable_sort(changes, [](const Change &lhs, const Change &rhs) {
    return std::abs(lhs.afterSeconds - lhs.beforeSeconds) >
           std::abs(rhs.afterSeconds - rhs.beforeSeconds);
  });
  return changes;
}

llvm::Error perf::compareRuns(Report &report, StringRef text) {
  llvm::Expected<json::Value> parsed = parseJson(text);
  if (!parsed)
    return parsed.takeError();
  const json::Object *root = parsed->getAsObject();
  const json::Array *functions = root ? root->getArray("functions") : nullptr;
  const json::Object *before = functions && functions->size() == 1
                                   ? functions->front().getAsObject()
                                   : nullptr;
  FunctionReport &function = report.functions.front();
  if (!function.run || !before || !root->getObject("target") ||
      before->getInteger("steps") < 1)
    return llvm::createStringError("the baseline of a run is another run, or "
                                   "what --format=json prints of one");

  auto getStepSeconds = [&](const json::Object &object, StringRef key) {
    double seconds = object.getNumber(key).value_or(0);
    return std::isfinite(seconds)
               ? std::max(seconds, 0.0) / before->getNumber("steps").value_or(1)
               : 0;
  };
  Changes changes;
  for (StringRef key : {"ops", "uncounted"})
    if (const json::Array *rows = before->getArray(key))
      for (const json::Value &value : *rows)
        if (const json::Object *row = value.getAsObject())
          changes[row->getString("op").value_or("").str()]
                 [row->getString("signature").value_or("").str()]
                     .beforeSeconds += getStepSeconds(*row, "measured_s");
  auto numSteps = static_cast<double>(function.run->timeline.numSteps);
  for (const OpReport &op : function.ops)
    changes[op.op][op.signature].afterSeconds +=
        op.measuredSeconds.value_or(0) / numSteps;
  for (const NoteReport &note : function.uncounted)
    changes[note.op][""].afterSeconds +=
        note.measuredSeconds.value_or(0) / numSteps;
  Change earlier = changes[earlierWorkName.str()][""];
  changes.erase(earlierWorkName.str());
  function.run->baseline = {
      root->getObject("target")->getString("name").value_or("").str(),
      getStepSeconds(*before, "measured_s") - earlier.beforeSeconds,
      getStepSeconds(*before, "idle_s"),
      function.measuredSeconds.value_or(0) / numSteps - earlier.afterSeconds,
      listChanges(changes)};
  return llvm::Error::success();
}

llvm::Error perf::checkRunGrowth(const Report &report, double percent) {
  constexpr size_t maxNamedRows = 5;
  const FunctionReport &function = report.functions.front();
  if (!function.run || !function.run->baseline)
    return llvm::Error::success();
  const RunComparison &baseline = *function.run->baseline;
  if (baseline.afterSeconds <=
      baseline.measuredSeconds * (1 + percent / 100 + 1e-9))
    return llvm::Error::success();
  auto describe = [](double before, double after) {
    return "from " + formatQuantity(before, "s") + " to " +
           formatQuantity(after, "s");
  };
  std::string message =
      "the kernels of a step grew " +
      describe(baseline.measuredSeconds, baseline.afterSeconds) + ":";
  size_t numNamed = 0;
  for (const Change &change : baseline.changes)
    if (change.afterSeconds > change.beforeSeconds && numNamed++ < maxNamedRows)
      message += "\n  " + makePrintable(change.op + " " + change.signature) +
                 ": " + describe(change.beforeSeconds, change.afterSeconds);
  return llvm::createStringError(message);
}
