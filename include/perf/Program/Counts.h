//===- Counts.h - Exact flops and bytes -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_COUNTS_H
#define PERF_PROGRAM_COUNTS_H

#include "perf/Program/Routine.h"
#include "perf/Symbolic/Expr.h"

namespace mlir::perf {

/// Exact counts. They are formulas where a size is not known.
using Counts = BasicWork<Expr>;

/// The counts as numbers, if they hold no symbol.
std::optional<Work> getWork(const Counts &counts);

/// The least and the most that a formula can be, if both fit in 64 bits.
std::optional<std::pair<int64_t, int64_t>> getFiniteRange(const Expr &count);

/// Executions of one op that do the same work. Where an op has too many
/// different ones, a single group stands for them all.
struct ExecutionGroup {
  Expr executions;
  /// Over all the executions.
  Counts total;
  std::optional<OpShape> shape;
  /// Null for a kernel of which only the counts are known.
  std::shared_ptr<const Traits> traits;
};

} // namespace mlir::perf

#endif // PERF_PROGRAM_COUNTS_H
