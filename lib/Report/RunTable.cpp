//===- RunTable.cpp - A real run as a table -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RunTable.h"

#include "TextTable.h"
#include "perf/Report/Measured.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::perf;

/// Keeps a line within a terminal. The other views have the whole text.
static std::string shorten(StringRef text, size_t maxLength) {
  if (text.size() <= maxLength)
    return text.str();
  StringRef start = text.take_front(maxLength - 3);
  while (!llvm::json::isUTF8(start))
    start = start.drop_back();
  return start.str() + "...";
}

/// The innermost modules, or else the file and line.
static std::string getPlace(StringRef module, StringRef location) {
  if (module.empty())
    return shorten(location.contains(".py:")
                       ? llvm::sys::path::filename(location)
                       : location,
                   32);
  return module.substr(module.rfind('.', module.rfind('.')) + 1).str();
}

static void printMore(raw_ostream &os, size_t numRows, size_t maxRows) {
  if (numRows > maxRows)
    os << "  and " << numRows - maxRows << " more; --top=0 shows all\n";
}

static void printStep(raw_ostream &os, const FunctionReport &function,
                      const RunSummary &run, const Achieved &achieved) {
  const Timeline &timeline = run.timeline;
  double busy = timeline.busySeconds, idle = timeline.getIdleSeconds(),
         measured = function.measuredSeconds.value_or(0);
  std::string overlap = measured > 1.01 * busy
                            ? "; streams overlap, so the rows add up to " +
                                  formatSeconds(measured)
                            : "";
  std::vector<TextRow> rows = {
      {"busy", formatSeconds(busy),
       formatShare(busy, busy + idle) + " of " + formatSeconds(busy + idle) +
           overlap},
      {"idle", formatSeconds(idle), formatShare(idle, busy + idle)},
      {"MFU", formatShare(achieved.flopsUse, 1),
       "of the kernels' time; " +
           formatShare(function.matrixSeconds, busy + idle) +
           " with the idle time"},
      {"bandwidth use", formatShare(achieved.bandwidthUse, 1),
       "of the kernels' time"},
      {"most to gain", formatSeconds(run.gainSeconds),
       "if no GPU were idle, and each op were at its bound"}};
  if (!function.uncounted.empty())
    rows.push_back(
        {"not counted", formatSeconds(measured - run.countedSeconds),
         formatShare(measured - run.countedSeconds, measured) +
             " of the kernels' time, which the last three figures leave out"});
  if (timeline.leftOutSeconds > 0)
    rows.push_back({"left out", formatSeconds(timeline.leftOutSeconds),
                    "of kernels in compiling, tuning or recording, or outside "
                    "the marked steps"});
  printColumns(os, rows, "lrl");
  if (timeline.numSteps > 1 || timeline.numDevices > 1)
    os << llvm::formatv(
        "\n  Times are sums over {0} {1} and {2} {3}.\n", timeline.numSteps,
        timeline.numSteps == 1 ? "step" : "steps", timeline.numDevices,
        timeline.numDevices == 1 ? "GPU" : "GPUs");
}

static void printOps(raw_ostream &os, ArrayRef<OpReport> ops, size_t maxRows) {
  if (ops.empty())
    return;
  std::vector<TextRow> rows = {{"lost", "measured", "bound", "of roof",
                                "predicted", "limit", "runs", "op", "at",
                                "operands"}};
  for (const OpReport &op : ops.take_front(maxRows))
    rows.push_back(
        {formatSeconds(op.getLostSeconds()), formatSeconds(op.measuredSeconds),
         (op.isApproximate ? "~" : "") + formatSeconds(op.figures.boundSeconds),
         formatShare(getAchieved(op).roofShare, 1),
         formatSeconds(op.predictedSeconds), op.limit, op.executions.str(),
         shorten(op.op, 44), getPlace(op.label, op.location),
         shorten(op.signature, 56)});
  printColumns(os << '\n', rows, "rrrrrlrlll");
  printMore(os, ops.size(), maxRows);
}

static void printUncounted(raw_ostream &os, ArrayRef<NoteReport> uncounted,
                           size_t maxRows) {
  if (uncounted.empty())
    return;
  std::vector<TextRow> rows = {{"measured", "runs", "op", "at", "reason"}};
  for (const NoteReport &note : uncounted.take_front(maxRows))
    rows.push_back({formatSeconds(note.measuredSeconds),
                    std::to_string(note.executions), shorten(note.op, 44),
                    getPlace("", note.location), note.message});
  printColumns(os << "\nNot counted:\n", rows, "rrlll");
  printMore(os, uncounted.size(), maxRows);
}

static void printBaseline(raw_ostream &os, const Timeline &timeline,
                          const RunComparison &baseline, size_t maxRows) {
  std::vector<TextRow> rows = {{"change", "before", "after", "op", "operands"}};
  auto addRow = [&](double before, double after, StringRef name,
                    StringRef signature) {
    auto format = [](double seconds) {
      return seconds > 0 ? formatSeconds(seconds) : "-";
    };
    rows.push_back(
        {(after < before ? "-" : "+") + formatSeconds(std::abs(after - before)),
         format(before), format(after), shorten(name, 44),
         shorten(signature, 56)});
  };
  auto numSteps = static_cast<double>(timeline.numSteps);
  addRow(baseline.measuredSeconds, baseline.afterSeconds, "all kernels", "");
  addRow(baseline.idleSeconds, timeline.getIdleSeconds() / numSteps, "idle",
         "");
  for (const RunComparison::Change &change :
       ArrayRef(baseline.changes).take_front(maxRows))
    addRow(change.beforeSeconds, change.afterSeconds, change.op,
           change.signature);
  os << "\nOne step, against the baseline on " << makePrintable(baseline.chip)
     << ":\n";
  printColumns(os, rows, "rrrll");
  printMore(os, baseline.changes.size(), maxRows);
}

void perf::printRun(raw_ostream &os, const FunctionReport &function,
                    const RunSummary &run, const std::optional<Target> &target,
                    size_t maxRows) {
  printStep(os, function, run, getAchieved(function, target));
  if (run.baseline)
    printBaseline(os, run.timeline, *run.baseline, maxRows);
  printOps(os, function.ops, maxRows);
  printUncounted(os, function.uncounted, maxRows);
}
