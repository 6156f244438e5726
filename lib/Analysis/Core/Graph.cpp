//===- Graph.cpp - From a trace to a kernel graph -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Graph.h"

#include "Core/Dataflow.h"
#include "Core/Views.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "perf/Analysis/Naming.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace mlir::perf;
using Operand = KernelGraph::Operand;

static KernelGraph::Value describeBuffer(const Buffer &buffer) {
  using Origin = KernelGraph::Value::Origin;
  KernelGraph::Value value;
  if (buffer.origin == Buffer::Origin::External)
    value.origin = Origin::External;
  else if (buffer.origin == Buffer::Origin::Splat ||
           (buffer.isTensor && buffer.origin == Buffer::Origin::Undefined))
    value.origin = Origin::Uniform;
  if (auto argument = dyn_cast_if_present<BlockArgument>(buffer.value);
      argument && value.origin == Origin::External)
    value.name = getArgumentName(argument);
  if (buffer.elementType) {
    llvm::raw_string_ostream(value.elementType) << buffer.elementType;
    value.sizes = buffer.whole->sizes;
  }
  return value;
}

namespace {
class GraphBuilder {
public:
  GraphBuilder(const Registry &registry, const Trace &trace)
      : registry(registry), trace(trace) {}
  KernelGraph build(const FunctionCounts &counts, ArrayRef<KernelRun> runs) &&;

private:
  unsigned getValue(const Buffer *buffer);
  bool isOnlyUse(Value value, const Buffer &buffer, Operation *user) const;
  Operand &add(SmallVectorImpl<Operand> &operands, const Buffer *buffer,
               const View *view);
  void connect(const Scope &scope, unsigned index);

  const Registry &registry;
  const Trace &trace;
  KernelGraph graph;
  DenseMap<const Buffer *, unsigned> values;
  /// By value, the op that wrote it last.
  DenseMap<unsigned, unsigned> writers;
  /// Where each value is among the operands of an op, if it is.
  DenseMap<std::pair<const void *, unsigned>, unsigned> places;
};
} // namespace

unsigned GraphBuilder::getValue(const Buffer *buffer) {
  if (auto found = values.find(buffer); found != values.end())
    return found->second;
  KernelGraph::Value value = describeBuffer(*buffer);
  if (buffer->isTensor && buffer->fill && trace.scopes[*buffer->fill].isFree)
    value.origin = KernelGraph::Value::Origin::Uniform;
  // Versions that no kernel outside a loop sees are left out.
  for (const Buffer *base = buffer->base; base && !value.base;
       base = base->base)
    if (auto found = values.find(base); found != values.end())
      value.base = found->second;
    else if (!base->base)
      value.base = getValue(base);
  graph.values.push_back(std::move(value));
  return values[buffer] = graph.values.size() - 1;
}

bool GraphBuilder::isOnlyUse(Value value, const Buffer &buffer,
                             Operation *user) const {
  while (Operation *producer = value.getDefiningOp()) {
    if (producer->getNumResults() != 1 ||
        producer->getBlock() != user->getBlock() ||
        llvm::any_of(value.getUsers(),
                     [&](Operation *other) { return other != user; }))
      return false;
    if (!registry.ask(&Source::isReshape, producer))
      return value == buffer.value;
    user = producer;
    value = producer->getOperand(0);
  }
  return false;
}

/// An op that uses a value in several ways has one operand for it, the first.
Operand &GraphBuilder::add(SmallVectorImpl<Operand> &operands,
                           const Buffer *buffer, const View *view) {
  unsigned value = getValue(buffer);
  auto [place, isNew] = places.try_emplace({&operands, value}, operands.size());
  if (isNew)
    operands.push_back({value, view ? view->sizes : Shape(),
                        view ? getStrides(*view) : Shape()});
  return operands[place->second];
}

void GraphBuilder::connect(const Scope &scope, unsigned index) {
  KernelGraph::Op &op = graph.ops[index];
  llvm::SmallSetVector<const Buffer *, 4> read, written;
  for (unsigned i = scope.begin.accesses; i < scope.end.accesses; ++i) {
    const Access &access = trace.accesses[i];
    const Buffer *buffer = getVersionBefore(access.buffer, scope.begin.buffers);
    if (access.isIgnored || (buffer->id >= scope.begin.buffers &&
                             buffer->origin != Buffer::Origin::External))
      continue;
    // A tensor that is updated is read, and its new version is a result.
    (access.isWrite && !buffer->isTensor ? written : read).insert(buffer);
  }

  auto addInput = [&](const Buffer *buffer, const View *view) -> Operand & {
    Operand &input = add(op.inputs, buffer, view);
    if (auto writer = writers.find(input.value); writer != writers.end())
      input.producer = writer->second;
    return input;
  };
  auto structured = dyn_cast<DestinationStyleOpInterface>(scope.op);
  auto operands = llvm::zip(scope.op->getOpOperands(), scope.operands);
  for (auto [use, view] : operands) {
    if (!view || !read.remove(view->buffer))
      continue;
    Operand &input = addInput(view->buffer, view);
    input.isInitial = structured && structured.isDpsInit(&use);
    input.isOnlyUse = isOnlyUse(use.get(), *view->buffer, scope.op);
  }
  for (const Buffer *buffer : read)
    addInput(buffer, nullptr);

  for (const View *view : scope.results)
    writers[add(op.outputs, view->buffer, view).value] = index;
  for (const View *view : llvm::reverse(scope.operands))
    if (view && written.remove(view->buffer))
      writers[add(op.outputs, view->buffer, view).value] = index;
  for (const Buffer *buffer : written)
    writers[add(op.outputs, buffer, nullptr).value] = index;
}

KernelGraph GraphBuilder::build(const FunctionCounts &counts,
                                ArrayRef<KernelRun> runs) && {
  graph.name = getFunctionName(counts.function);
  DenseMap<Operation *, unsigned> indices;
  for (const OpCounts &row : counts.ops) {
    if (row.groups.empty())
      continue;
    indices[row.op] = graph.ops.size();
    graph.ops.push_back(row.describe());
  }
  for (const Scope &scope : trace.scopes)
    if (auto index = indices.find(scope.op);
        index != indices.end() && !scope.isInner && !scope.isFree)
      connect(scope, index->second);
  for (const View *result : trace.whole.results) {
    unsigned value = getValue(result->buffer);
    graph.values[value].isReturned = true;
  }

  graph.dataflow = buildDataflow(trace, runs, indices);
  graph.weightBytes = countWeightBytes(trace);
  graph.fusedBytes = counts.fusedBytes;
  graph.isFusedApproximate = counts.isFusedApproximate;
  graph.hostLinkBytes = counts.hostLinkBytes;
  graph.requestedBytes = counts.requestedBytes;
  for (const Note &note : counts.uncounted)
    graph.uncounted.push_back(note.describe());
  for (const Note &note : counts.assumptions)
    graph.assumptions.push_back(note.describe());
  assert(!llvm::errorToBool(graph.verify()) && "the graph is well formed");
  return std::move(graph);
}

KernelGraph perf::buildGraph(const Registry &registry, const Trace &trace,
                             const FunctionCounts &counts,
                             ArrayRef<KernelRun> runs) {
  return GraphBuilder(registry, trace).build(counts, runs);
}
