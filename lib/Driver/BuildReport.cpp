//===- BuildReport.cpp - From IR to a report ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/BuildReport.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;

FailureOr<Report> perf::buildReport(Operation *root,
                                    std::optional<Target> target,
                                    const ReportOptions &options) {
  Report report{std::move(target), options.allowTf32, {}};
  ReportOptions graphOptions = options;
  graphOptions.buildsGraph = true;
  FailureOr<Evaluation> evaluation = Evaluation::run(
      root, report.target ? &*report.target : nullptr, graphOptions);
  if (failed(evaluation))
    return failure();
  for (const FunctionCounts &function : evaluation->getFunctions())
    if (function.graph)
      report.functions.push_back(
          describeFunction(*function.graph, evaluation->plan(function)));
  return report;
}

llvm::Expected<std::vector<std::string>> perf::expandSweep(StringRef text) {
  if (text.empty())
    return std::vector<std::string>(1);
  auto [name, values] = text.split('=');
  std::vector<std::string> bindings;
  for (StringRef part : llvm::split(values, ',')) {
    auto [from, to] =
        part.contains("..") ? part.split("..") : std::pair(part, part);
    int64_t value = 0, last = 0;
    if (from.trim().getAsInteger(10, value) ||
        to.trim().getAsInteger(10, last) || value < 1 || last < value)
      return llvm::createStringError(
          "a sweep is such as batch=1,8,64 or batch=1..256, not '" + text +
          "'");
    for (; value < last; value += std::min(value, last - value))
      bindings.push_back((name.trim() + "=" + Twine(value)).str());
    bindings.push_back((name.trim() + "=" + Twine(last)).str());
  }
  return bindings;
}
