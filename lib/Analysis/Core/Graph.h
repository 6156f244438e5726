//===- Graph.h - From a trace to a kernel graph ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_CORE_GRAPH_H
#define PERF_LIB_ANALYSIS_CORE_GRAPH_H

#include "Core/Registry.h"
#include "Core/Totals.h"

namespace mlir::perf {

/// The kernels of `counts`, joined by the arrays that they use in `trace`.
KernelGraph buildGraph(const Trace &trace, const FunctionCounts &counts,
                       ArrayRef<KernelRun> runs);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_CORE_GRAPH_H
