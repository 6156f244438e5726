//===- Table.cpp - The report as a table ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ForecastTable.h"
#include "RunTable.h"
#include "TextTable.h"
#include "perf/Report/Measured.h"
#include "perf/Support/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Ops that differ only in their place.
struct FoldedOps {
  const OpReport *first = nullptr;
  Expr executions, flops, bytes;
  std::optional<double> seconds;

  /// Formulas are ordered at a nominal size.
  long double getWeight() const {
    return seconds ? *seconds : (flops + bytes).evaluate(getNominalValue);
  }
};
} // namespace

static std::vector<FoldedOps> foldRepeats(const FunctionReport &function) {
  llvm::MapVector<std::string, FoldedOps, llvm::StringMap<unsigned>> byKey;
  for (const OpReport &op : function.ops) {
    const Counts &counts = op.figures.counts;
    FoldedOps &folded =
        byKey[op.op + ";" + op.signature + ";" + op.executions.str() + ";" +
              counts.getFlops().str() + ";" + counts.getBytes().str()];
    if (!folded.first)
      folded.first = &op;
    folded.executions += op.executions;
    folded.flops += counts.getFlops();
    folded.bytes += counts.getBytes();
    if (op.figures.boundSeconds)
      folded.seconds = folded.seconds.value_or(0) + *op.figures.boundSeconds;
  }
  std::vector<FoldedOps> rows;
  for (auto &entry : byKey)
    rows.push_back(entry.second);
  llvm::sort(rows, [](const FoldedOps &lhs, const FoldedOps &rhs) {
    return std::pair(-lhs.getWeight(), lhs.first) <
           std::pair(-rhs.getWeight(), rhs.first);
  });
  return rows;
}

/// How a formula in one size grows, such as "~0.3333*arg0**3", or "".
static std::string formatGrowth(const Expr &count) {
  SmallVector<Expr, 2> symbols = count.getSymbols();
  if (symbols.size() != 1)
    return "";
  // In integers, since the highest powers may cancel.
  auto evaluateAt = [&](int64_t size) {
    return count.replace(symbols.front(), size).getRange().min;
  };
  constexpr int64_t largeSize = 1 << 28;
  long double value = evaluateAt(largeSize);
  long double exponent = std::log2(evaluateAt(2 * largeSize) / value);
  long double degree = std::round(exponent);
  if (!std::isfinite(exponent) || degree < 1 ||
      std::abs(exponent - degree) > 1e-3)
    return "";
  return llvm::formatv(
      "~{0}*{1}{2}", llvm::format("%.4Lg", value / std::pow(largeSize, degree)),
      symbols.front().str(),
      degree == 1 ? "" : "**" + std::to_string(std::lround(degree)));
}

/// A long formula would push every other column off the screen.
static std::string formatFormula(const Expr &count) {
  constexpr size_t maxLength = 60;
  std::string text = count.str();
  if (text.size() <= maxLength)
    return text;
  if (std::string growth = formatGrowth(count); !growth.empty())
    return growth;
  // Ends at a space, since part of a number would read as another number.
  size_t end = StringRef(text).take_front(maxLength - 3).rfind(' ');
  return end == StringRef::npos ? "(long formula)"
                                : text.substr(0, end) + " ...";
}

static std::string formatCount(const Expr &count, StringRef unit,
                               bool isApproximate = false) {
  auto format = [&](auto value) {
    return formatQuantity(static_cast<double>(value), unit);
  };
  std::string text;
  if (!count.hasSymbols())
    text = format(count.getRange().min);
  else if (auto range = getFiniteRange(count))
    text = format(range->first) + " to " + format(range->second);
  else
    text = formatFormula(count);
  if (!isApproximate)
    return text;
  // The growth of an approximation would pass for that of the count.
  return text.front() == '~' ? "-" : "~" + text;
}

static TextRow formatRow(const FoldedOps &row, const FunctionReport &function) {
  const OpReport &op = *row.first;
  std::string limit = op.figures.crossover;
  if (limit.empty())
    limit = op.figures.isComputeBound ? getLimitName(*op.figures.isComputeBound)
                                      : "-";
  std::optional<double> intensity = op.figures.getIntensity();
  return {formatShare(row.seconds, function.figures.boundSeconds),
          formatSeconds(row.seconds),
          limit,
          formatCount(row.flops, "FLOP"),
          formatCount(row.bytes, "B", op.isApproximate),
          intensity ? llvm::formatv("{0:F1}", *intensity).str() : "-",
          formatFormula(row.executions),
          getDisplayName(op),
          llvm::sys::path::filename(op.location).str(),
          op.signature};
}

static void printTotals(raw_ostream &os, const FunctionReport &function) {
  const Figures &total = function.figures;
  std::string flops = formatCount(total.counts.getFlops(), "FLOP");
  std::string partial = function.uncounted.empty() ? "" : " (partial)";
  std::vector<TextRow> rows = {
      {"as written" + partial, formatSeconds(total.boundSeconds), flops,
       formatCount(
           total.counts.getBytes(), "B",
           llvm::any_of(function.ops, std::mem_fn(&OpReport::isApproximate)))},
      {"fully fused" + partial, formatSeconds(function.fusedSeconds), flops,
       formatCount(function.fusedBytes, "B", function.isFusedApproximate)}};
  if (!function.hostLinkBytes.isZero())
    rows.push_back(
        {"host link", "", "", formatCount(function.hostLinkBytes, "B")});
  printColumns(os, rows, "lrrr");
}

static void printMeasured(raw_ostream &os, const FunctionReport &function,
                          const Achieved &whole) {
  std::vector<TextRow> rows = {
      {"measured", "bound", "TFLOP/s", "GB/s", "of roof", "op", "at"}};
  auto formatRate = [](std::optional<double> rate, double scale) {
    std::string text;
    if (rate)
      llvm::raw_string_ostream(text) << llvm::format("%.4g", *rate / scale);
    return rate ? text : "-";
  };
  auto addRow = [&](std::optional<double> seconds, const Achieved &achieved,
                    const std::string &name, StringRef place) {
    if (!seconds)
      return;
    rows.push_back({formatSeconds(seconds),
                    achieved.roofShare
                        ? formatSeconds(*achieved.roofShare * *seconds)
                        : "-",
                    formatRate(achieved.flopsPerSecond, 1e12),
                    formatRate(achieved.bytesPerSecond, 1e9),
                    formatShare(achieved.roofShare, 1), name, place.str()});
  };
  addRow(function.measuredSeconds, whole, "@" + function.name, "");
  for (const OpReport &op : function.ops)
    addRow(op.measuredSeconds, getAchieved(op), getDisplayName(op),
           llvm::sys::path::filename(op.location));
  if (rows.size() == 1)
    return;
  os << '\n';
  printColumns(os, rows, "rrrrrll");
  if (whole.flopsUse)
    os << "\n  MFU " << formatShare(whole.flopsUse, 1) << ", bandwidth use "
       << formatShare(whole.bandwidthUse, 1) << '\n';
}

static void printOps(raw_ostream &os, const FunctionReport &function,
                     size_t maxRows) {
  std::vector<FoldedOps> folded = foldRepeats(function);
  std::vector<TextRow> rows = {{"share", "time", "bound", "flops", "bytes",
                                "FLOP/B", "runs", "op", "first at",
                                "operands"}};
  for (const FoldedOps &row : ArrayRef(folded).take_front(maxRows))
    rows.push_back(formatRow(row, function));
  if (folded.size() > maxRows) {
    std::optional<double> seconds;
    for (const FoldedOps &row : ArrayRef(folded).drop_front(maxRows))
      if (row.seconds && function.figures.boundSeconds)
        seconds = seconds.value_or(0) + *row.seconds;
    rows.push_back(
        {formatShare(seconds, function.figures.boundSeconds),
         formatSeconds(seconds), "", "", "", "", "",
         std::to_string(folded.size() - maxRows) +
             (folded.size() == maxRows + 1 ? " more line" : " more lines")});
  }
  printColumns(os, rows, "rrlrrrrlll");
  os << '\n';
}

static void printPrediction(raw_ostream &os, const FunctionReport &function,
                            const std::optional<Target> &target,
                            const TableOptions &options) {
  size_t maxRows = options.maxRows;
  if (function.forecast && target)
    printForecast(os, function, *function.forecast, *target, options);
  if (options.showsOps || !function.getPlanned())
    printOps(os, function, maxRows);
  printTotals(os, function);
  if (function.launch) {
    function.launch->schedule.print(os << '\n');
    function.launch->prediction.print(os);
  }
  if (function.forecast && function.forecast->seconds > 0 && target)
    printFits(os << '\n', *function.forecast, *target);
  printMeasured(os, function, getAchieved(function, target));
  printUnboundSizes(os, function);
  printNotes(os, "Not counted:", function.uncounted, maxRows);
}

static void printFunction(raw_ostream &os, const FunctionReport &function,
                          const std::optional<Target> &target,
                          const TableOptions &options) {
  if (function.run)
    printRun(os, function, *function.run, target, options.maxRows);
  else
    printPrediction(os, function, target, options);
  printNotes(os, "Notes:", function.notes, options.maxRows);
  if (!function.advice.empty())
    os << "\nAdvice:\n";
  for (const Advice &advice : function.advice)
    os << "  " << makePrintable(advice.message) << '\n';
}

void perf::printTable(const Report &report, raw_ostream &os,
                      const TableOptions &options) {
  std::string chip = "no chip (give --target for times)";
  if (const std::optional<Target> &target = report.target)
    chip = llvm::formatv("{0} ({1}{2}{3})", target->name,
                         target->arch.empty() ? "" : target->arch + ", ",
                         formatQuantity(target->getBytesPerSecond(), "B/s"),
                         target->isCustom ? ", custom figures" : "");
  if (report.functions.empty())
    os << "The input has no public function with a body.\n";
  llvm::ListSeparator blankLine("\n");
  for (const FunctionReport &function : report.functions) {
    os << blankLine
       << makePrintable((function.run ? "The run" : "@" + function.name) +
                        " on " + chip)
       << "\n\n";
    printFunction(os, function, report.target, options);
  }
}
