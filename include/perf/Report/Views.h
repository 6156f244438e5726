//===- Views.h - The ways to print a report -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_REPORT_VIEWS_H
#define PERF_REPORT_VIEWS_H

#include "perf/Report/Contents.h"

namespace mlir::perf {

constexpr int64_t reportSchemaVersion = 1;
constexpr unsigned defaultTableRows = 20;

void printJson(const Report &report, raw_ostream &os);

struct TableOptions {
  TableOptions(size_t maxRows = defaultTableRows) : maxRows(maxRows) {}

  size_t maxRows;
  /// Tables beside that of the kernels: of the ops as written, and of modules.
  bool showsOps = false, showsModules = false;
};

/// Folds repeated layers into one line.
void printTable(const Report &report, raw_ostream &os,
                const TableOptions &options = {});

/// The views below take a report for each chip, all of the same input.
void printComparisonTable(ArrayRef<Report> reports, raw_ostream &os,
                          size_t maxRows);
void printComparisonJson(ArrayRef<Report> reports, raw_ostream &os,
                         unsigned indent = 2);
void printCsv(ArrayRef<Report> reports, raw_ostream &os);
/// Prints one page that needs no other file.
void printHtml(ArrayRef<Report> reports, raw_ostream &os);

/// Takes a report for each value of one size, all on one chip.
void printSweepTable(ArrayRef<Report> reports, raw_ostream &os);

/// Takes "json", "table", "csv" or "html".
llvm::Expected<std::string> printReport(const Report &report, StringRef format);

void printTargetTable(raw_ostream &os);

} // namespace mlir::perf

#endif // PERF_REPORT_VIEWS_H
