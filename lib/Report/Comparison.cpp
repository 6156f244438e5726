//===- Comparison.cpp - Chips side by side --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ForecastTable.h"
#include "perf/Report/Views.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Ops of one name and signature, with their time on each chip.
struct ComparedOps {
  std::string title;
  SmallVector<std::optional<double>> seconds;
  bool hasFormula = false;
};
} // namespace

static std::vector<ComparedOps>
compareOps(ArrayRef<const FunctionReport *> chips) {
  // Ops are paired by name, since chips may take different sides of a branch.
  llvm::MapVector<std::string, ComparedOps, llvm::StringMap<unsigned>> byTitle;
  bool isPlanned =
      llvm::all_of(chips, std::mem_fn(&FunctionReport::getPlanned));
  auto add = [&](size_t chip, const std::string &title,
                 std::optional<double> seconds) {
    ComparedOps &row = byTitle[title];
    row.title = title;
    row.seconds.resize(chips.size());
    row.seconds[chip] = row.seconds[chip].value_or(0) + seconds.value_or(0);
    row.hasFormula |= !seconds;
  };
  for (auto [chip, function] : llvm::enumerate(chips)) {
    if (isPlanned)
      for (const KernelForecast &kernel : function->getPlanned()->kernels)
        add(chip, getTitle(kernel, *function), kernel.seconds);
    else
      for (const OpReport &op : function->ops)
        add(chip, getDisplayName(op) + "  " + op.signature,
            op.figures.boundSeconds);
  }
  std::vector<ComparedOps> rows;
  for (ComparedOps &row : llvm::make_second_range(byTitle)) {
    if (row.hasFormula)
      llvm::fill(row.seconds, std::nullopt);
    rows.push_back(row);
  }
  llvm::stable_sort(rows, [](const ComparedOps &lhs, const ComparedOps &rhs) {
    return std::pair(lhs.hasFormula, lhs.seconds.front()) >
           std::pair(rhs.hasFormula, rhs.seconds.front());
  });
  return rows;
}

static void printFunction(raw_ostream &os, const TextRow &names,
                          ArrayRef<const FunctionReport *> chips,
                          size_t maxRows) {
  std::vector<TextRow> rows = {names};
  auto addRow = [&](const std::string &title, auto getCell) {
    TextRow &row = rows.emplace_back();
    for (const FunctionReport *function : chips)
      row.push_back(getCell(*function));
    row.push_back(title);
  };
  const FunctionReport &first = *chips.front();
  std::string partial = first.uncounted.empty() ? "" : " (partial)";
  if (first.getPlanned())
    addRow("predicted" + partial, formatPrediction);
  if (first.getPlanned() && first.forecast->linkBytes > 0)
    addRow("in collectives", [](const FunctionReport &function) {
      return function.forecast
                 ? formatSeconds(function.forecast->getSeconds("link"))
                 : "-";
    });
  addRow("as written" + partial, [](const FunctionReport &function) {
    return formatSeconds(function.figures.boundSeconds);
  });
  addRow("fully fused" + partial, [](const FunctionReport &function) {
    return formatSeconds(function.fusedSeconds);
  });
  if (first.getPlanned()) {
    addRow("memory" + partial, formatMemory);
    addRow("fits", formatFit);
  } else {
    addRow("with library kernels" + partial,
           [](const FunctionReport &function) {
             return formatSeconds(function.figures.estimateSeconds);
           });
  }
  addRow("bound", [](const FunctionReport &function) {
    if (const Forecast *forecast = function.getPlanned())
      return forecast->getLimit().str();
    std::optional<bool> isCompute = function.figures.isComputeBound;
    return isCompute ? getLimitName(*isCompute).str() : "-";
  });
  rows.emplace_back();
  if (first.getPlanned())
    rows.emplace_back(chips.size()).push_back("predicted, by kernel:");

  std::vector<ComparedOps> ops = compareOps(chips);
  for (const ComparedOps &op : ArrayRef(ops).take_front(maxRows)) {
    TextRow &row = rows.emplace_back();
    llvm::append_range(row, llvm::map_range(op.seconds, formatSeconds));
    row.push_back(op.title);
  }
  printColumns(os, rows, std::string(chips.size(), 'r') + 'l');
  if (ops.size() > maxRows)
    os << "  and " << ops.size() - maxRows << " more\n";
  printUnboundSizes(os, first);
  printNotes(os, "Not counted:", first.uncounted, maxRows);
  for (auto [name, function] : llvm::zip(names, chips))
    printNotes(os, makePrintable("Notes for " + name + ":"), function->notes,
               maxRows);
}

void perf::printComparisonTable(ArrayRef<Report> reports, raw_ostream &os,
                                size_t maxRows) {
  TextRow names;
  for (const Report &report : reports)
    names.push_back(report.target ? report.target->name : "no chip");
  if (reports.front().functions.empty())
    os << "The input has no public function with a body.\n";
  llvm::ListSeparator blankLine("\n");
  for (auto [index, function] : llvm::enumerate(reports.front().functions)) {
    SmallVector<const FunctionReport *> chips;
    for (const Report &report : reports)
      chips.push_back(&report.functions[index]);
    os << blankLine << makePrintable("@" + function.name) << "\n\n";
    printFunction(os, names, chips, maxRows);
    for (auto [report, column] : llvm::zip_equal(reports, chips)) {
      if (!column->forecast || column->forecast->seconds == 0 || !report.target)
        continue;
      os << "\nOn " << makePrintable(report.target->name) << ":\n";
      printFits(os, *column->forecast, *report.target);
    }
  }
}
