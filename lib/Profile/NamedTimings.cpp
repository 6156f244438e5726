//===- NamedTimings.cpp - Lists of names and times
//-------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NamedTimings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

namespace {
struct Timing {
  double seconds = 0;
  double runs = 0;
};
using Timings = std::map<std::string, Timing>;
} // namespace

static Run toRun(const Timings &timings) {
  Run run;
  for (const auto &[name, timing] : timings) {
    run.rows.push_back(
        {.call = run.calls.size(),
         .executions = std::llround(std::min(timing.runs, 0x1p53)),
         .seconds = timing.seconds});
    run.calls.push_back(
        {name, Uncountable{"only its name and time are known"}});
  }
  return run;
}

static llvm::Error readProtonNode(const json::Value &value, Timings &timings) {
  const json::Object *node = value.getAsObject();
  const json::Object *frame = node ? node->getObject("frame") : nullptr;
  if (!frame || !frame->getString("name"))
    return llvm::createStringError(
        "this is not Proton's output: a node has no frame with a name");
  std::string name = frame->getString("name")->str();
  const json::Object *metrics = node->getObject("metrics");
  if (metrics && metrics->get("time (ns)")) {
    double nanoseconds = metrics->getNumber("time (ns)").value_or(-1);
    double runs =
        metrics->get("count") ? metrics->getNumber("count").value_or(0) : 1;
    // Proton gives scopes a time of zero.
    if (nanoseconds != 0) {
      if (nanoseconds < 0 || runs < 1 || !std::isfinite(nanoseconds + runs))
        return llvm::createStringError("the time and count of '" + name +
                                       "' must be positive numbers");
      timings[name].seconds += nanoseconds * 1e-9;
      timings[name].runs += runs;
    }
  }
  if (const json::Array *children = node->getArray("children"))
    for (const json::Value &child : *children)
      if (llvm::Error error = readProtonNode(child, timings))
        return error;
  return llvm::Error::success();
}

llvm::Expected<Run> perf::readProtonTree(const json::Value &root) {
  Timings timings;
  if (llvm::Error error = readProtonNode(root, timings))
    return error;
  return toRun(timings);
}

/// Returns nothing if a quote is left open.
static std::optional<SmallVector<std::string>> splitCells(StringRef line,
                                                          char separator) {
  SmallVector<std::string> cells(1);
  bool isQuoted = false;
  while (!line.empty()) {
    if (isQuoted && line.consume_front("\"\"")) {
      cells.back() += '"';
      continue;
    }
    char c = line.front();
    line = line.drop_front();
    if (c == '"')
      isQuoted = !isQuoted;
    else if (c == separator && !isQuoted)
      cells.emplace_back();
    else
      cells.back() += c;
  }
  for (std::string &cell : cells)
    cell = StringRef(cell).trim().str();
  return isQuoted ? std::nullopt : std::optional(cells);
}

static std::optional<double> getUnitSeconds(StringRef unit) {
  return llvm::StringSwitch<std::optional<double>>(unit.trim(" _-()[]").lower())
      .Cases({"s", "sec", "seconds"}, 1)
      .Cases({"ms", "milliseconds"}, 1e-3)
      .Cases({"us", "\xC2\xB5s", "\xCE\xBCs", "microseconds"}, 1e-6)
      .Cases({"ns", "nanoseconds"}, 1e-9)
      .Default(std::nullopt);
}

namespace {
struct CsvLayout {
  size_t numColumns = 2, nameColumn = 0, timeColumn = 1;
  std::optional<double> unitSeconds;
};
} // namespace

static llvm::Expected<CsvLayout> parseHeader(ArrayRef<std::string> cells) {
  CsvLayout layout;
  layout.numColumns = cells.size();
  unsigned numNames = 0, numTimes = 0;
  for (auto [column, text] : llvm::enumerate(cells)) {
    StringRef cell = text;
    if (cell.equals_insensitive("name")) {
      layout.nameColumn = column;
      ++numNames;
    } else if ((cell.consume_front_insensitive("time") ||
                cell.consume_front_insensitive("duration")) &&
               (cell.empty() || getUnitSeconds(cell))) {
      layout.timeColumn = column;
      layout.unitSeconds = getUnitSeconds(cell);
      ++numTimes;
    }
  }
  if (numNames != 1 || numTimes != 1)
    return llvm::createStringError("the header '" + llvm::join(cells, ",") +
                                   "' needs one column 'name' and one of "
                                   "time_s, time_ms, time_us and time_ns");
  return layout;
}

llvm::Expected<Run> perf::readTimingsCsv(StringRef text, Warn warn) {
  if (text.contains('\0'))
    return llvm::createStringError("the file is not UTF-8 text");
  Timings timings;
  std::optional<CsvLayout> layout;
  char separator = ',';
  bool assumedSeconds = false;
  for (size_t number = 1; !text.empty(); ++number) {
    StringRef line = text.substr(0, text.find_first_of("\r\n"));
    text = text.drop_front(line.size());
    text.consume_front("\r");
    text.consume_front("\n");
    if (line.trim(" \t,;").empty())
      continue;
    auto fail = [&](const Twine &message) {
      return llvm::createStringError("line " + Twine(number) + ": " + message);
    };
    if (!layout && !line.contains(','))
      separator = line.contains(';') ? ';' : '\t';
    std::optional<SmallVector<std::string>> cells = splitCells(line, separator);
    if (!cells)
      return fail("a quote is not closed");
    if (!layout && (cells->size() != 2 || cells->back().empty() ||
                    llvm::isAlpha(cells->back()[0]))) {
      if (llvm::Error error = parseHeader(*cells).moveInto(layout))
        return fail(llvm::toString(std::move(error)));
      continue;
    }
    layout = layout.value_or(CsvLayout());
    if (cells->size() != layout->numColumns)
      return fail("expected " + Twine(layout->numColumns) + " cells, found " +
                  Twine(cells->size()));

    const std::string &name = (*cells)[layout->nameColumn];
    StringRef time = (*cells)[layout->timeColumn];
    StringRef digits =
        time.take_front(time.find_first_not_of("0123456789.eE+-"));
    StringRef suffix = time.drop_front(digits.size());
    assumedSeconds |= suffix.empty() && !layout->unitSeconds;
    std::optional<double> unit = suffix.empty()
                                     ? layout->unitSeconds.value_or(1)
                                     : getUnitSeconds(suffix);
    double value = 0;
    if (!unit || !llvm::to_float(digits, value) || !std::isnormal(value) ||
        value < 0)
      return fail("the time of '" + name +
                  "' must be a positive number, not '" + time +
                  (time.contains(',') ? "'; write a decimal point, and no comma"
                                      : "'"));
    Timing &timing = timings[name];
    timing.seconds += value * *unit;
    if (++timing.runs == 2)
      warn("'" + name + "' has several times; using their mean");
  }
  if (assumedSeconds)
    warn("times without a unit are read as seconds; name the column time_s, "
         "time_ms, time_us or time_ns");
  return toRun(timings);
}
