//===- Baseline.cpp - Comparison with an earlier report -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Baseline.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

#include <deque>

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

/// Says how `key` grew too much or cannot be compared, or returns "".
static std::string compare(const json::Object &before, const json::Object &now,
                           StringRef key, StringRef unit, double percent) {
  if (!before.get(key))
    return "is missing from the baseline";
  std::optional<double> from = before.getNumber(key), to = now.getNumber(key);
  if (!from || !to) {
    std::string formula = (key + "_formula").str();
    if (!from && !to && before.getString(formula) == now.getString(formula))
      return "";
    return "cannot be compared, since it is not a number in both; give sizes "
           "with --bind";
  }
  // Times are sums, whose last bits depend on the order of the ops.
  double slack = unit == "s" ? 1e-9 : 1e-15;
  if (*to - *from <= *from * (percent / 100 + slack))
    return "";
  std::string growth =
      *from > 0 ? llvm::formatv(" by {0:F2}%", 100 * (*to / *from - 1)).str()
                : "";
  return llvm::formatv("grew{0}, from {1} to {2}", growth,
                       formatQuantity(*from, unit), formatQuantity(*to, unit));
}

static StringRef getChipName(const json::Object &report) {
  const json::Object *target = report.getObject("target");
  return target ? target->getString("name").value_or("") : "no chip";
}

llvm::Error perf::checkBaseline(const Report &report, StringRef text,
                                double percent, Warn warn) {
  llvm::Expected<json::Value> parsed = parseJson(text);
  if (!parsed)
    return parsed.takeError();
  const json::Object *before = parsed->getAsObject();
  if (!before || !before->getArray("functions") ||
      before->getInteger("schema") != reportSchemaVersion)
    return llvm::createStringError(
        "this is not what --format=json prints for one chip");

  // Both sides are read from JSON, so that they are spelt and rounded alike.
  std::string printed;
  llvm::raw_string_ostream os(printed);
  printJson(report, os);
  json::Value reparsed = llvm::cantFail(json::parse(printed));
  const json::Object &now = *reparsed.getAsObject();
  if (getChipName(*before) != getChipName(now))
    return llvm::createStringError("the baseline is for " +
                                   getChipName(*before) +
                                   ", and this report for " + getChipName(now));

  // Functions in different modules may share a name, and then pair up in order.
  llvm::StringMap<std::deque<const json::Object *>> unpaired;
  for (const json::Value &function : *now.getArray("functions"))
    unpaired[*function.getAsObject()->getString("name")].push_back(
        function.getAsObject());

  std::vector<std::string> problems;
  for (const json::Value &value : *before->getArray("functions")) {
    const json::Object *old = value.getAsObject();
    if (!old || !old->getString("name"))
      return llvm::createStringError("a function has no name");
    std::string name = old->getString("name")->str();
    auto &candidates = unpaired[name];
    if (candidates.empty()) {
      problems.push_back("@" + name + " is in the baseline, but not the input");
      continue;
    }
    const json::Object &function = *candidates.front();
    candidates.pop_front();
    if (function.getBoolean("partial") == true)
      warn("@" + name +
           " has ops that are not counted, so growth in them goes unseen; "
           "--strict refuses them");
    for (auto [key, unit] : {std::pair("flops", "FLOP"),
                             std::pair("bytes", "B"), std::pair("time_s", "s")})
      if (std::string problem = compare(*old, function, key, unit, percent);
          !problem.empty())
        problems.push_back("@" + name + ": " + key + " " + problem);
  }
  for (const FunctionReport &function : report.functions)
    if (!unpaired[function.name].empty())
      warn("@" + function.name + " is not in the baseline");
  if (problems.empty())
    return llvm::Error::success();
  return llvm::createStringError("the check against the baseline failed:\n  " +
                                 llvm::join(problems, "\n  "));
}
