//===- WorkAnalysis.h - From IR to work -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_ANALYSIS_WORKANALYSIS_H
#define PERF_ANALYSIS_WORKANALYSIS_H

#include "mlir/IR/Operation.h"
#include "perf/Model/Work.h"
#include "perf/Symbolic/Expr.h"

#include <functional>

namespace mlir::perf {

/// Exact counts. They are formulas where a size is not known.
using Counts = BasicWork<Expr>;

/// The counts as numbers, if they hold no symbol.
std::optional<Work> getWork(const Counts &counts);

/// Executions of one op that do the same work. Where an op has too many
/// different ones, a single group stands for them all.
struct ExecutionGroup {
  Expr executions;
  /// Over all the executions.
  Counts total;
  std::optional<OpShape> shape;
};

struct OpCounts {
  Operation *op = nullptr;
  /// Empty for an op within a kernel, one that is free or never runs, and one
  /// that is uncounted.
  SmallVector<ExecutionGroup, 1> groups;
  /// Of one execution, the largest. Absent if it is not known.
  std::optional<Counts> largest;
  std::optional<OpShape> largestShape;
  /// Absent for a kernel of several ops.
  std::optional<OpKind> kind;
  bool isApproximate = false;
};

/// Something that a reader of the figures must know.
struct Note {
  Operation *op;
  std::string message;
};

struct FunctionCounts {
  Operation *function = nullptr;
  /// Whether the function is reported, rather than only annotated.
  bool isEntry = false;
  /// Its ops and those of its callees, in program order.
  std::vector<OpCounts> ops;
  Counts total;
  Expr fusedBytes;
  bool isFusedApproximate = false;
  /// Copies between host and device, which are no DRAM traffic.
  Expr hostLinkBytes;
  /// Of a Triton kernel: what its loads and stores ask for, repeats included.
  std::optional<Expr> requestedBytes;
  /// What the totals leave out, and why.
  std::vector<Note> uncounted;
  /// What was assumed, such as the side of a branch.
  std::vector<Note> assumptions;
};

enum class BlasBytes : uint8_t { True, HipBLAS };

/// Parses "true" or "hipblas".
std::optional<BlasBytes> parseBlasBytes(StringRef name);

struct AnalysisOptions {
  /// The only entry function. By default, the entries are the public functions
  /// that no other function calls.
  std::string entry;
  /// Such as "arg0.d0=128" and "arg3=64".
  std::vector<std::string> bindings;
  BlasBytes blasBytes = BlasBytes::True;
  /// The launch grid of Triton kernels.
  std::vector<int64_t> grid;
  /// Also counts each function that is no entry.
  bool countsEveryFunction = false;
  /// Decides which of two branches is cheaper. By default, flops plus bytes.
  std::function<double(const Work &)> getCost;
};

/// Counts the work of the functions in `root`. Fails, with a diagnostic, on
/// options that do not fit the IR and on IR past the limits of the analysis.
FailureOr<std::vector<FunctionCounts>>
countWork(Operation *root, const AnalysisOptions &options = {});

/// Emits a diagnostic for each uncounted op of the entry functions. Returns
/// whether there were none.
bool emitUncounted(ArrayRef<FunctionCounts> functions,
                   DiagnosticSeverity severity);

/// Says what to export in place of a front end's `dialect`.
StringRef getExportHint(StringRef dialect);

/// The name of a function in any dialect, registered or not.
StringRef getFunctionName(Operation *function);

/// Returns "file:line:column", or else what the location has.
std::string describeLocation(Location location);

} // namespace mlir::perf

#endif // PERF_ANALYSIS_WORKANALYSIS_H
