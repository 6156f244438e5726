//===- KernelGraph.cpp - Kernels and the values between them --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Program/KernelGraph.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using llvm::createStringError;

Expr KernelGraph::Op::getExecutions() const {
  Expr executions;
  for (const ExecutionGroup &group : groups)
    executions += group.executions;
  return executions;
}

llvm::Error KernelGraph::verify() const {
  for (auto [index, array] : llvm::enumerate(dataflow.arrays))
    if (array.base && *array.base >= index)
      return createStringError(
          llvm::formatv("%{0} is a version of a later array", index));
  for (auto [index, op] : llvm::enumerate(ops))
    if (op.groups.empty())
      return createStringError(llvm::formatv("#{0} never runs", index));
  for (const Dataflow::Step &step : dataflow.steps) {
    if (step.op >= ops.size())
      return createStringError("a step is no op of the graph");
    for (Dataflow::Use use :
         llvm::concat<const Dataflow::Use>(step.inputs, step.outputs))
      if (use.array >= dataflow.arrays.size())
        return createStringError(
            llvm::formatv("#{0} uses an array that the graph lacks", step.op));
  }
  return llvm::Error::success();
}

static void printArray(raw_ostream &os, const Dataflow::Array &array) {
  static constexpr StringLiteral origins[] = {"local", "input", "weight"};
  os << origins[static_cast<unsigned>(array.origin)] << ' '
     << makePrintable(array.description);
  if (array.base)
    os << ", updates %" << *array.base;
  if (array.isReturned)
    os << ", returned";
  os << '\n';
}

static void printStep(raw_ostream &os, const Dataflow::Step &step,
                      bool hasCounts) {
  step.traits.print(os << "    ");
  auto printUses = [&](StringRef verb, ArrayRef<Dataflow::Use> uses) {
    for (auto [position, use] : llvm::enumerate(uses)) {
      os << (position == 0 ? verb : ",") << " %" << use.array;
      if (hasCounts)
        os << llvm::formatv(" ({0:F0} bytes)", use.bytes);
    }
  };
  printUses("; reads", step.inputs);
  printUses("; writes", step.outputs);
  os << '\n';
}

static void printGroup(raw_ostream &os, const ExecutionGroup &group) {
  os << "    runs " << group.executions.str();
  if (const std::optional<OpShape> &shape = group.shape;
      shape && shape->kind != OpKind::Elementwise)
    os << llvm::formatv(" as batch {0}, m {1}, n {2}, k {3}", shape->batch,
                        shape->m, shape->n, shape->k);
  os << ": ";
  for (const auto &[kind, count] : group.total.flops)
    os << count.str() << ' ' << getName(kind.unit) << ' ' << getName(kind.input)
       << " flops, ";
  os << group.total.bytesRead.str() << " bytes read, "
     << group.total.bytesWritten.str() << " written\n";
}

static void printOp(raw_ostream &os, const KernelGraph::Op &op) {
  os << makePrintable(op.name);
  if (op.kind)
    os << ", " << getName(*op.kind);
  if (op.isApproximate)
    os << ", approximate";
  if (!op.label.empty())
    os << ", \"" << makePrintable(op.label) << '"';
  os << " at " << makePrintable(op.location) << '\n';
  for (const ExecutionGroup &group : op.groups)
    printGroup(os, group);
}

void KernelGraph::print(raw_ostream &os) const {
  os << "graph @" << makePrintable(name) << " {\n";
  for (auto [index, array] : llvm::enumerate(dataflow.arrays))
    printArray(os << "  %" << index << " = ", array);
  std::vector<SmallVector<const Dataflow::Step *, 1>> stepsByOp(ops.size());
  for (const Dataflow::Step &step : dataflow.steps)
    stepsByOp[step.op].push_back(&step);
  Counts total;
  for (auto [index, op] : llvm::enumerate(ops)) {
    printOp(os << "  #" << index << " = ", op);
    for (const Dataflow::Step *step : stepsByOp[index])
      printStep(os, *step, dataflow.hasCounts);
    for (const ExecutionGroup &group : op.groups)
      total += group.total;
  }
  for (auto [title, notes] :
       {std::pair("uncounted", &uncounted), std::pair("assumed", &assumptions)})
    for (const Note &note : *notes)
      os << "  " << title << ": "
         << makePrintable(note.op + " at " + note.location + ": " +
                          note.message)
         << '\n';

  os << "  total flops " << total.getFlops().str() << '\n';
  for (const auto &[kind, count] : total.flops)
    os << llvm::formatv("  total {0} flops {1}, {2} into {3}\n",
                        getName(kind.unit), count.str(), getName(kind.input),
                        getName(kind.accumulator));
  os << "  total bytes " << total.getBytes().str() << '\n';
  os << "  fused bytes " << fusedBytes.str()
     << (isFusedApproximate ? ", approximate\n" : "\n");
  if (requestedBytes)
    os << "  requested bytes " << requestedBytes->str() << '\n';
  if (!hostLinkBytes.isZero())
    os << "  host link bytes " << hostLinkBytes.str() << '\n';
  os << "}\n";
}
