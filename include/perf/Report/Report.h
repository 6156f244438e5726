//===- Report.h - Everything that a report shows --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_REPORT_REPORT_H
#define PERF_REPORT_REPORT_H

#include "perf/Report/Figures.h"

namespace mlir::perf {

constexpr int64_t reportSchemaVersion = 1;
constexpr unsigned defaultTableRows = 20;

/// A kernel, with totals over its executions.
struct OpReport {
  std::string op;
  std::string location;
  /// What it computes, such as "contraction" for a `linalg.generic`.
  std::string kind;
  /// The shapes of its operands, which tell repeated layers.
  std::string signature;
  Expr executions;
  Figures figures;
  bool isApproximate = false;
  /// The name in its location, if there is one.
  std::string label;
  /// A real timing, over all its executions.
  std::optional<double> measuredSeconds;
};

/// A change that the figures suggest.
struct Advice {
  /// "fusion", "matrix-unit", "padding" or "tail-wave".
  std::string kind;
  std::string message;
  /// Indices into the function's ops.
  std::vector<size_t> ops;
  /// The most that the change saves, where that is known.
  std::optional<double> savedSeconds;
};

struct NoteReport {
  std::string op;
  std::string location;
  std::string message;
};

struct FunctionReport {
  std::string name;
  Figures figures;
  Expr fusedBytes;
  std::optional<double> fusedSeconds;
  bool isFusedApproximate = false;
  Expr hostLinkBytes;
  std::optional<Expr> requestedBytes;
  std::vector<OpReport> ops;
  std::vector<NoteReport> uncounted;
  std::vector<NoteReport> notes;
  /// The peak of each unit and type in use.
  std::vector<Peak> roofs;
  std::vector<Advice> advice;
  /// A real timing of one call.
  std::optional<double> measuredSeconds;
};

/// Refers to no IR, so that it outlives the module.
struct Report {
  std::optional<Target> target;
  bool allowsTf32 = false;
  std::vector<FunctionReport> functions;
};

struct ReportOptions : AnalysisOptions {
  bool allowTf32 = false;
  /// Fail if anything cannot be counted.
  bool strict = false;
};

/// Reports on the entry functions of `root`. Fails after a diagnostic.
FailureOr<Report> buildReport(Operation *root, std::optional<Target> target,
                              const ReportOptions &options = {});

void printJson(const Report &report, raw_ostream &os);

/// Folds repeated layers into one line, and shows `maxRows` lines at most.
void printTable(const Report &report, raw_ostream &os, size_t maxRows);

/// The views below take a report for each chip, all of the same input.
void printComparisonTable(ArrayRef<Report> reports, raw_ostream &os,
                          size_t maxRows);
void printComparisonJson(ArrayRef<Report> reports, raw_ostream &os,
                         unsigned indent = 2);
void printCsv(ArrayRef<Report> reports, raw_ostream &os);
/// Prints one page that needs no other file.
void printHtml(ArrayRef<Report> reports, raw_ostream &os);

void printTargetTable(raw_ostream &os);

} // namespace mlir::perf

#endif // PERF_REPORT_REPORT_H
