//===- Contents.cpp - Everything that a report shows ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Contents.h"

using namespace mlir;
using namespace mlir::perf;

FunctionReport perf::describeFunction(const KernelGraph &graph,
                                      FunctionPlan plan) {
  FunctionReport function{
      .name = graph.name,
      .figures = std::move(plan.total),
      .fusedBytes = graph.fusedBytes,
      .fusedSeconds = plan.fusedSeconds,
      .isFusedApproximate = graph.isFusedApproximate,
      .hostLinkBytes = graph.hostLinkBytes,
      .requestedBytes = graph.requestedBytes,
      .uncounted = {graph.uncounted.begin(), graph.uncounted.end()},
      .notes = {graph.assumptions.begin(), graph.assumptions.end()},
      .roofs = std::move(plan.roofs),
      .advice = std::move(plan.advice),
      .launch = std::move(plan.launch),
      .weightBytes = graph.weightBytes,
      .matrixSeconds = plan.matrixSeconds,
      .forecast = std::move(plan.forecast)};
  llvm::append_range(function.notes, plan.fallbacks);
  if (function.forecast) {
    for (const KernelGraph::Note &note : function.forecast->unpriced)
      (function.forecast->lacksLinks ? function.uncounted : function.notes)
          .push_back(note);
    llvm::append_range(function.notes, function.forecast->assumptions);
  }
  for (auto [op, figures] : llvm::zip_equal(graph.ops, plan.ops))
    function.ops.push_back({.op = op.name,
                            .location = op.location,
                            .kind = op.kind ? getName(*op.kind).str() : "other",
                            .signature = op.signature,
                            .executions = op.getExecutions(),
                            .figures = std::move(figures),
                            .isApproximate = op.isApproximate,
                            .label = op.label});
  return function;
}
