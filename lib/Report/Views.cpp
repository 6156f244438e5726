//===- Views.cpp - A view by its name -------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Views.h"

using namespace mlir;
using namespace mlir::perf;

llvm::Expected<std::string> perf::printReport(const Report &report,
                                              StringRef format) {
  std::string text;
  llvm::raw_string_ostream os(text);
  if (format == "json")
    printJson(report, os);
  else if (format == "table")
    printTable(report, os);
  else if (format == "csv")
    printCsv(report, os);
  else if (format == "html")
    printHtml(report, os);
  else
    return llvm::createStringError("unknown format '" + format + "'");
  return text;
}
