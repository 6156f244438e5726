//===- Table.cpp - The report as a table ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TextTable.h"
#include "perf/Report/Measured.h"
#include "perf/Support/Text.h"
#include "perf/Target/Catalog.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <map>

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
    return seconds ? *seconds : (flops + bytes).evaluate([](const Atom &atom) {
      return atom.kind == Atom::Kind::Symbol ? std::optional(1024.0L)
                                             : std::nullopt;
    });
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

/// A long formula would push every other column off the screen.
static std::string formatFormula(const Expr &count) {
  constexpr size_t maxLength = 60;
  std::string text = count.str();
  if (text.size() <= maxLength)
    return text;
  // Ends at a space, since part of a number would read as another number.
  size_t end = StringRef(text).take_front(maxLength - 3).rfind(' ');
  return end == StringRef::npos ? "(long formula)"
                                : text.substr(0, end) + " ...";
}

static std::string formatCount(const Expr &count, StringRef unit) {
  auto format = [&](auto value) {
    return formatQuantity(static_cast<double>(value), unit);
  };
  if (!count.hasSymbols())
    return format(count.getRange().min);
  if (auto range = getFiniteRange(count))
    return format(range->first) + " to " + format(range->second);
  return formatFormula(count);
}

static std::string formatShare(std::optional<double> part,
                               std::optional<double> whole) {
  if (!part || whole.value_or(0) == 0)
    return "-";
  return llvm::formatv("{0:F1}%", 100 * *part / whole.value_or(1));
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
          (op.isApproximate ? "~" : "") + formatCount(row.bytes, "B"),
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
       formatCount(total.counts.getBytes(), "B")},
      {"fully fused" + partial, formatSeconds(function.fusedSeconds), flops,
       (function.isFusedApproximate ? "~" : "") +
           formatCount(function.fusedBytes, "B")}};
  if (total.estimateSeconds)
    rows.push_back({"with library kernels" + partial,
                    formatSeconds(total.estimateSeconds)});
  if (!function.hostLinkBytes.isZero())
    rows.push_back(
        {"host link", "", "", formatCount(function.hostLinkBytes, "B")});
  printColumns(os, rows, "lrrr");
}

static void printMeasured(raw_ostream &os, const FunctionReport &function) {
  std::vector<TextRow> rows = {
      {"measured", "bound", "TFLOP/s", "GB/s", "of roof", "op", "at"}};
  auto formatRate = [](std::optional<double> rate, double scale) {
    std::string text;
    if (rate)
      llvm::raw_string_ostream(text) << llvm::format("%.4g", *rate / scale);
    return rate ? text : "-";
  };
  auto addRow = [&](const auto &subject, const std::string &name,
                    StringRef place) {
    std::optional<double> seconds = subject.measuredSeconds;
    if (!seconds)
      return;
    Achieved achieved = getAchieved(subject.figures, seconds);
    rows.push_back({formatSeconds(seconds),
                    formatSeconds(subject.figures.boundSeconds),
                    formatRate(achieved.flopsPerSecond, 1e12),
                    formatRate(achieved.bytesPerSecond, 1e9),
                    formatShare(subject.figures.boundSeconds, seconds), name,
                    place.str()});
  };
  addRow(function, "@" + function.name, "");
  for (const OpReport &op : function.ops)
    addRow(op, getDisplayName(op), llvm::sys::path::filename(op.location));
  if (rows.size() == 1)
    return;
  os << '\n';
  printColumns(os, rows, "rrrrrll");
}

static void printFunction(raw_ostream &os, const FunctionReport &function,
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
    rows.push_back({formatShare(seconds, function.figures.boundSeconds),
                    formatSeconds(seconds), "", "", "", "", "",
                    std::to_string(folded.size() - maxRows) + " more lines"});
  }
  printColumns(os, rows, "rrlrrrrlll");
  os << '\n';
  printTotals(os, function);
  printMeasured(os, function);
  printNotes(os, "Not counted:", function.uncounted, maxRows);
  printNotes(os, "Notes:", function.notes, maxRows);
  if (!function.advice.empty())
    os << "\nAdvice:\n";
  for (const Advice &advice : function.advice)
    os << "  " << makePrintable(advice.message) << '\n';
}

void perf::printTable(const Report &report, raw_ostream &os, size_t maxRows) {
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
    os << blankLine << makePrintable("@" + function.name + " on " + chip)
       << "\n\n";
    printFunction(os, function, maxRows);
  }
  if (report.target && report.target->calibratedOn.empty())
    os << "\nThe time with library kernels is not calibrated by measurement on "
          "this chip.\n";
}

void perf::printTargetTable(raw_ostream &os) {
  static constexpr StringLiteral types[] = {"f64",  "f32", "tf32", "f16",
                                            "bf16", "fp8", "fp4",  "i8"};
  std::vector<TextRow> rows = {{"name", "arch", "units", "MHz", "GB/s"}};
  for (StringRef type : types)
    rows.front().push_back(type.str());
  for (const Target &product : getProducts()) {
    bool isFlagship =
        llvm::any_of(getArchitectures(), [&](const Architecture &arch) {
          return arch.flagship == product.name;
        });
    TextRow row = {product.name, product.arch + (isFlagship ? "*" : ""),
                   std::to_string(product.numUnits),
                   llvm::formatv("{0:F0}", product.clockMHz),
                   llvm::formatv("{0:F0}", product.bandwidthGBPerSecond)};
    for (StringRef name : types) {
      ElementType type =
          llvm::cantFail(parseElementType(name, product.fp8Flavor));
      std::optional<Peak> peak = product.findContractionPeak(type);
      row.push_back(
          peak && peak->type == type
              ? llvm::formatv("{0:F1}", peak->flopsPerSecond / 1e12).str()
              : "-");
    }
    rows.push_back(row);
  }
  printColumns(os, rows, "llrrrrrrrrrrr");
  os << "\nPeaks are dense TFLOP/s of a contraction with a 32-bit or wider "
        "accumulator.\n"
        "* The architecture's name stands for this product.\n"
        "Estimates and tilings are calibrated by measurement on sm_90 only.\n";
  for (const Architecture &architecture : getArchitectures())
    if (architecture.flagship.empty())
      os << architecture.facts.name
         << " has no known product: give its units, clock and bandwidth with "
            "--override.\n";
}
