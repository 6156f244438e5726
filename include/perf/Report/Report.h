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

void printTargetTable(raw_ostream &os);

} // namespace mlir::perf

#endif // PERF_REPORT_REPORT_H
