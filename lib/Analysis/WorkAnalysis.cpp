//===- WorkAnalysis.cpp - From IR to work ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// 1. Trace. `Tracer` runs each entry function once, on formulas in place of
//    values. It visits a loop's body once, with a symbol for the loop's
//    variable. Each op has a model, which records its flops and the elements
//    that it reads and writes. A view records nothing, and only changes how
//    later indices map to memory.
// 2. Sum. `Totals` sums each kernel over the loops around it, in closed form
//    where there is one. `Traffic` counts the distinct elements that go into
//    and out of a kernel. Doing that for the whole function gives
//    `fused_bytes`.
// 3. Settle. If the trace showed that a dynamic size has only one valid value,
//    or if it met a branch that had to be decided, the function is traced again
//    with that knowledge.
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/WorkAnalysis.h"

#include "Core/Bindings.h"
#include "Core/Branches.h"
#include "Core/Graph.h"
#include "Core/Totals.h"
#include "Registration.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;

/// Steps of enumeration for one run of the analysis.
static constexpr int64_t maxSteps = int64_t(1) << 25;
/// Traces of one function, each knowing more than the one before.
static constexpr int maxRounds = 16;

namespace {
class WorkCounter {
public:
  explicit WorkCounter(const AnalysisOptions &options) : options(options) {}

  FailureOr<std::vector<FunctionCounts>> count(Operation *root);

private:
  FailureOr<FunctionCounts> countFunction(Operation *function,
                                          Premises premises, bool isEntry);

  const AnalysisOptions &options;
  SymbolIndex symbols;
  Budget budget{maxSteps};
  decltype(Trace::largestCalls) largestCalls;
};
} // namespace

/// A size that looks free and is not is often the sign of a faulty export.
static void noteFixedParameters(const Premises &premises,
                                FunctionCounts &counts) {
  SmallVector<std::string> fixed;
  for (const auto &[name, value] : premises.parameters)
    if (!value.hasSymbols())
      fixed.push_back((name + " = " + value.str()).str());
  llvm::sort(fixed);
  if (!fixed.empty())
    counts.assumptions.push_back(
        {counts.function,
         "the IR is valid only for " + llvm::join(fixed, ", ")});
}

FailureOr<FunctionCounts> WorkCounter::countFunction(Operation *function,
                                                     Premises premises,
                                                     bool isEntry) {
  std::vector<Note> branchNotes;
  std::optional<std::vector<Note>> uncountedInAnyBranch;
  for (int round = 0; round < maxRounds; ++round) {
    Trace trace;
    Tracer tracer(getRegistry(), trace, options, premises, symbols, budget);
    if (failed(tracer.traceEntry(function)))
      return failure();
    if (tracer.hasLearned())
      continue;
    std::vector<KernelRun> runs;
    FunctionCounts counts = sumTrace(
        trace, budget, isEntry && options.buildsGraph ? &runs : nullptr);
    if (!trace.choices.empty()) {
      decideBranches(trace.choices, counts, options, premises, branchNotes);
      // A side with uncounted ops only seems cheap, so they stay listed.
      if (!uncountedInAnyBranch)
        uncountedInAnyBranch = std::move(counts.uncounted);
      continue;
    }
    llvm::append_range(counts.assumptions, branchNotes);
    if (!premises.hasBindings)
      noteFixedParameters(premises, counts);
    for (const Note &note : uncountedInAnyBranch.value_or(std::vector<Note>()))
      if (llvm::none_of(counts.uncounted,
                        [&](const Note &other) { return other.op == note.op; }))
        counts.uncounted.push_back(note);
    for (auto &[callee, call] : trace.largestCalls)
      largestCalls[callee] = std::max(largestCalls[callee], call);
    counts.isEntry = isEntry;
    if (isEntry && options.buildsGraph)
      counts.graph = buildGraph(trace, counts, runs);
    return counts;
  }
  return emitError(function->getLoc(),
                   "sizes and branches are not settled after ")
         << maxRounds << " passes, the limit of the analysis";
}

FailureOr<std::vector<FunctionCounts>> WorkCounter::count(Operation *root) {
  FunctionList functions = findFunctions(getRegistry(), root, symbols);
  if (!options.entry.empty()) {
    StringRef name = StringRef(options.entry).ltrim('@');
    functions.entries =
        llvm::filter_to_vector(functions.all, [&](Operation *op) {
          return getFunctionName(op) == name;
        });
    if (functions.entries.empty())
      return emitError(root->getLoc(), "no function with a body is named '")
             << name << "'; there are: "
             << llvm::join(
                    llvm::map_range(ArrayRef(functions.all).take_front(16),
                                    getFunctionName),
                    ", ");
  }
  FailureOr<std::vector<Premises>> premises = resolveBindings(
      getRegistry(), options.bindings, functions.entries, root->getLoc());
  if (failed(premises))
    return failure();

  std::vector<FunctionCounts> results;
  for (auto [function, functionPremises] :
       llvm::zip_equal(functions.entries, *premises)) {
    FailureOr<FunctionCounts> counts =
        countFunction(function, functionPremises, /*isEntry=*/true);
    if (failed(counts))
      return failure();
    results.push_back(std::move(*counts));
  }
  if (!options.countsEveryFunction)
    return results;

  DenseSet<Operation *> entries(llvm::from_range, functions.entries);
  for (Operation *function : functions.all) {
    if (entries.contains(function))
      continue;
    FailureOr<std::vector<Premises>> boundPremises =
        resolveBindings(getRegistry(), largestCalls.lookup(function).second,
                        function, function->getLoc());
    if (failed(boundPremises))
      return failure();
    // These sizes are not the user's, and the call may never happen.
    boundPremises->front().hasBindings = false;
    FailureOr<FunctionCounts> counts =
        countFunction(function, boundPremises->front(), /*isEntry=*/false);
    if (failed(counts))
      return failure();
    results.push_back(std::move(*counts));
  }
  return results;
}

FailureOr<std::vector<FunctionCounts>>
perf::countWork(Operation *root, const AnalysisOptions &options) {
  return WorkCounter(options).count(root);
}

bool perf::emitUncounted(ArrayRef<FunctionCounts> functions,
                         DiagnosticSeverity severity) {
  DenseSet<Operation *> seen;
  for (const FunctionCounts &function : functions)
    for (const Note &note : function.uncounted)
      if (function.isEntry && seen.insert(note.op).second)
        note.op->getContext()->getDiagEngine().emit(note.op->getLoc(), severity)
            << "'" << note.op->getName()
            << "' is not counted: " << note.message;
  return seen.empty();
}

bool perf::hasOpModel(StringRef name) {
  return getRegistry().models.contains(name);
}
