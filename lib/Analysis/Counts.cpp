//===- Counts.cpp - The work of ops in IR ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/Counts.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "perf/Analysis/Naming.h"
#include "perf/Program/VisibleCode.h"

using namespace mlir;
using namespace mlir::perf;

KernelGraph::Op OpCounts::describe() const {
  KernelGraph::Op node{.name = op->getName().getStringRef().str(),
                       .location = describeLocation(op->getLoc()),
                       .signature = describeOperands(op),
                       .kind = kind,
                       .groups = groups,
                       .largest = largest,
                       .largestShape = largestShape,
                       .largestTraits = largestTraits,
                       .isApproximate = isApproximate};
  if (auto name = op->getLoc()->findInstanceOf<NameLoc>())
    node.label = name.getName().str();
  if (op->getNumOperands() > 0) {
    Type last = op->getOperands().back().getType();
    node.isComplex = isa<ComplexType>(getElementTypeOrSelf(last));
  }
  return node;
}

KernelGraph::Note Note::describe() const {
  return {op->getName().getStringRef().str(), describeLocation(op->getLoc()),
          message};
}

void FunctionCounts::assume(const Note &note) {
  assumptions.push_back(note);
  if (graph)
    graph->assumptions.push_back(note.describe());
}

void FunctionCounts::setCode(VisibleCode code) {
  auto traits = std::make_shared<const Traits>(
      Traits{.code = std::make_shared<VisibleCode>(std::move(code))});
  auto setOf = [&](auto &kernels) {
    for (auto &kernel : kernels) {
      kernel.largestTraits = traits;
      for (ExecutionGroup &group : kernel.groups)
        group.traits = traits;
    }
  };
  setOf(ops);
  if (!graph)
    return;
  setOf(graph->ops);
  for (Dataflow::Step &step : graph->dataflow.steps)
    step.traits = *traits;
}
