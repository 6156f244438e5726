//===- Sweep.cpp - One program over the values of a size ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ForecastTable.h"
#include "perf/Report/Views.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;

static void printFunction(raw_ostream &os, ArrayRef<Report> reports,
                          size_t index, size_t maxNotes) {
  std::vector<TextRow> rows = {
      {"", "predicted", "floor", "compute-bound", "limit", "memory", "fits"}};
  const Report *turn = nullptr;
  for (const Report &report : reports) {
    const FunctionReport &function = report.functions[index];
    const Forecast *forecast =
        function.forecast && function.forecast->unpriced.empty()
            ? &*function.forecast
            : nullptr;
    rows.push_back({report.sweptBinding, formatPrediction(function),
                    formatSeconds(function.fusedSeconds),
                    forecast ? formatShare(forecast->getSeconds("compute"),
                                           forecast->seconds)
                             : "-",
                    forecast ? forecast->getLimit().str() : "-",
                    formatMemory(function), formatFit(function)});
    if (!forecast || forecast->getLimit() != "compute")
      turn = nullptr;
    else if (!turn)
      turn = &report;
  }
  printColumns(os, rows, "lrrrlrl");
  const FunctionReport &last = reports.back().functions[index];
  if (turn)
    os << "\nIt is compute-bound from " << makePrintable(turn->sweptBinding)
       << " on.\n";
  else if (last.forecast)
    os << "\nIt is not compute-bound at "
       << makePrintable(reports.back().sweptBinding) << ".\n";
  printUnboundSizes(os, last);
  printNotes(os, "Not counted:", last.uncounted, maxNotes);
}

void perf::printSweepTable(ArrayRef<Report> reports, raw_ostream &os) {
  const Report &first = reports.front();
  if (first.functions.empty())
    os << "The input has no public function with a body.\n";
  llvm::ListSeparator blankLine("\n");
  for (auto [index, function] : llvm::enumerate(first.functions)) {
    os << blankLine
       << makePrintable("@" + function.name + " on " +
                        (first.target ? first.target->name : "no chip"))
       << "\n\n";
    printFunction(os, reports, index, defaultTableRows);
  }
}
