//===- Csv.cpp - The report for a spreadsheet -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TextTable.h"
#include "perf/Report/Measured.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::perf;

static constexpr StringLiteral columns[] = {"target",
                                            "function",
                                            "op",
                                            "loc",
                                            "kind",
                                            "signature",
                                            "executions",
                                            "flops",
                                            "bytes",
                                            "intensity",
                                            "bound",
                                            "time_s",
                                            "estimate_s",
                                            "unit",
                                            "peak_flops_per_s",
                                            "approximate",
                                            "measured_s",
                                            "achieved_flops_per_s",
                                            "achieved_bytes_per_s",
                                            "roof_share",
                                            "uncounted",
                                            "calibrated"};

/// Quotes `text`, and keeps a spreadsheet from taking it for a formula.
static std::string getTextCell(StringRef text) {
  std::string printable = makePrintable(
      llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text));
  std::string cell = "\"";
  if (StringRef(printable).ltrim().find_first_of("=+-@") == 0)
    cell += '\'';
  for (char c : printable)
    cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

static std::string getNumberCell(std::optional<double> value) {
  std::string cell;
  if (value)
    llvm::raw_string_ostream(cell) << llvm::format("%.15g", *value);
  return cell;
}

static std::string getCountCell(const Expr &count) {
  std::optional<int64_t> value = count.getConstant();
  return value ? std::to_string(*value) : getTextCell(count.str());
}

static TextRow getCells(const OpReport &op) {
  const Figures &figures = op.figures;
  Achieved achieved = getAchieved(op);
  return {getTextCell(op.op),
          getTextCell(op.location),
          op.kind,
          getTextCell(op.signature),
          getCountCell(op.executions),
          getCountCell(figures.counts.getFlops()),
          getCountCell(figures.counts.getBytes()),
          getNumberCell(figures.getIntensity()),
          figures.isComputeBound ? getLimitName(*figures.isComputeBound).str()
                                 : "",
          getNumberCell(figures.boundSeconds),
          getNumberCell(figures.estimateSeconds),
          figures.peak ? getName(figures.peak->unit).str() : "",
          figures.peak ? getNumberCell(figures.peak->flopsPerSecond) : "",
          op.isApproximate ? "true" : "false",
          getNumberCell(op.measuredSeconds),
          getNumberCell(achieved.flopsPerSecond),
          getNumberCell(achieved.bytesPerSecond),
          getNumberCell(achieved.roofShare)};
}

static TextRow getRunCells(const OpReport &op) {
  return {op.limit, getNumberCell(op.getLostSeconds()),
          getNumberCell(op.predictedSeconds), getTextCell(op.label)};
}

static TextRow getCells(const NoteReport &note) {
  TextRow cells{getTextCell(note.op), getTextCell(note.location)};
  auto setCell = [&](StringRef column, std::string text) {
    // These cells follow those of the chip and the function.
    cells.resize(llvm::find(columns, column) - columns - 2);
    cells.push_back(std::move(text));
  };
  if (note.measuredSeconds) {
    setCell("executions", std::to_string(note.executions));
    setCell("measured_s", getNumberCell(note.measuredSeconds));
  }
  return cells;
}

void perf::printCsv(ArrayRef<Report> reports, raw_ostream &os) {
  bool isRun = !reports.front().functions.empty() &&
               reports.front().functions.front().run;
  os << llvm::join(ArrayRef(columns), ",")
     << (isRun ? ",limit,lost_s,predicted_s,label\n" : "\n");
  for (const Report &report : reports) {
    bool isCalibrated = report.target && !report.target->calibratedOn.empty();
    for (const FunctionReport &function : report.functions) {
      auto printRow = [&](TextRow cells, StringRef uncounted,
                          const TextRow &ofRun) {
        cells.insert(cells.begin(),
                     {getTextCell(report.target ? report.target->name : ""),
                      getTextCell(function.name)});
        cells.resize(std::size(columns) - 2);
        cells.push_back(getTextCell(uncounted));
        cells.emplace_back(isCalibrated ? "true" : "false");
        if (isRun)
          llvm::append_range(cells, ofRun);
        os << llvm::join(cells, ",") << '\n';
      };
      for (const OpReport &op : function.ops)
        printRow(getCells(op), "", getRunCells(op));
      for (const NoteReport &note : function.uncounted)
        printRow(getCells(note), note.message, TextRow(4));
    }
  }
}
