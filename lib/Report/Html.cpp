//===- Html.cpp - The report as a web page --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Views.h"

using namespace mlir;
using namespace mlir::perf;

static constexpr StringLiteral page =
#include "Page.html.inc"
    ;
static constexpr StringLiteral script =
#include "Forecast.js.inc"
#include "Run.js.inc"
// This one runs the others.
#include "Page.js.inc"
    ;

void perf::printHtml(ArrayRef<Report> reports, raw_ostream &os) {
  std::string data;
  llvm::raw_string_ostream stream(data);
  printComparisonJson(reports, stream, /*indent=*/0);

  os << page << "<script type=\"application/json\" id=\"data\">";
  // Without a '<', no name can end the element.
  for (char c : data) {
    if (c == '<')
      os << "\\u003c";
    else
      os << c;
  }
  os << "</script>\n<script>\n" << script << "</script>\n</body>\n</html>\n";
}
