//===- Counts.h - The work of ops in IR -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_ANALYSIS_COUNTS_H
#define PERF_ANALYSIS_COUNTS_H

#include "mlir/IR/Operation.h"
#include "perf/Program/KernelGraph.h"

namespace mlir::perf {

struct OpCounts {
  Operation *op = nullptr;
  /// Empty for an op within a kernel, one that is free or never runs, and one
  /// that is uncounted.
  SmallVector<ExecutionGroup, 1> groups;
  /// Of one execution, the largest. Absent if it is not known.
  std::optional<Counts> largest;
  std::optional<OpShape> largestShape;
  std::shared_ptr<const Traits> largestTraits;
  /// Absent for a kernel of several ops.
  std::optional<OpKind> kind;
  bool isApproximate = false;

  /// As an op of a graph.
  KernelGraph::Op describe() const;
};

/// Something that a reader of the figures must know.
struct Note {
  Operation *op;
  std::string message;

  KernelGraph::Note describe() const;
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
  /// The same with no reference to IR, if the options ask for it. Its ops are
  /// those of `ops` that have groups.
  std::optional<KernelGraph> graph;

  /// Adds an assumption here and to the graph.
  void assume(const Note &note);
  /// Makes `code` that of the function's one kernel, here and in the graph.
  void setCode(VisibleCode code);
};

} // namespace mlir::perf

#endif // PERF_ANALYSIS_COUNTS_H
