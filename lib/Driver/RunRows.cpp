//===- RunRows.cpp - The rows of the report on a run ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RunRows.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace mlir::perf;

/// Fails with the reason if the row cannot have done the work of its count.
static llvm::Expected<CountedRow>
describeRow(const Run::Row &row, StringRef name, const KernelGraph::Op &counted,
            const RunPlan &plan, const Roofline &roofline) {
  CountedRow described{
      {.op = name.str(),
       .location = row.location,
       .kind = counted.kind ? getName(*counted.kind).str() : "other",
       .signature = counted.signature,
       .executions = row.executions,
       .isApproximate = counted.isApproximate,
       .label = row.module,
       .measuredSeconds = row.seconds,
       .kernelNames = row.kernelNames},
      {{row.call, row.executions}},
      counted.groups};
  OpReport &op = described.op;
  Work work =
      getWork(sumKernels(ArrayRef(counted), nullptr).counts).value_or(Work());
  for (ExecutionGroup &group : described.groups) {
    group.executions *= row.executions;
    group.total = group.total.map(
        [&](const Expr &count) { return count * row.executions; });
  }
  op.figures = sumKernels(ArrayRef(described), &roofline);
  auto executions = static_cast<double>(row.executions);
  if (std::optional<double> seconds = plan.predict(row.call, roofline))
    op.predictedSeconds = *seconds * executions;

  Bound bound = roofline.getBound(work);
  double boundSeconds = bound.getSeconds() * executions,
         leastSeconds = getWarmBoundSeconds(work, roofline) * executions;
  bool fitsCache = work.getBytes() <= getCacheBytes(roofline.getTarget());
  op.limit =
      !bound.isComputeBound() && (fitsCache || boundSeconds > row.seconds)
          ? "cache"
          : bound.getLimit();
  // A link may be faster than the chip's record says.
  if (auto [seconds, link] = plan.getLinkBound(row.call, roofline.getTarget());
      seconds * executions > boundSeconds) {
    op.figures.boundSeconds = std::min(seconds * executions, row.seconds);
    op.isApproximate |= seconds * executions > row.seconds;
    op.limit = link;
  }
  if (leastSeconds <= row.seconds)
    return described;
  if (row.seconds == 0)
    return llvm::createStringError(
        "the trace's clock is too coarse to time it");
  return llvm::createStringError(
      "it beat the bound of " + formatQuantity(boundSeconds, "s") +
      " that its inputs give, so it skips work or uses a faster algorithm");
}

/// Adds to `row` the launches of the same kernel with other data or numbers.
static void fold(CountedRow &row, const CountedRow &other) {
  OpReport &op = row.op;
  auto add = [](std::optional<double> lhs, std::optional<double> rhs) {
    return lhs && rhs ? std::optional(*lhs + *rhs) : std::nullopt;
  };
  op.executions += other.op.executions;
  op.isApproximate |= other.op.isApproximate;
  op.measuredSeconds = add(op.measuredSeconds, other.op.measuredSeconds);
  op.predictedSeconds = add(op.predictedSeconds, other.op.predictedSeconds);
  llvm::append_range(row.calls, other.calls);
  llvm::append_range(row.groups, other.groups);
}

static void addUncounted(FunctionReport &function, const Run::Row &row,
                         StringRef name, std::string reason) {
  NoteReport &note = function.uncounted.emplace_back(
      KernelGraph::Note{name.str(), row.location, std::move(reason)});
  note.measuredSeconds = row.seconds;
  note.executions = row.executions;
}

std::vector<CountedRow>
perf::rankRows(const Run &run, ArrayRef<CountedCall> calls, const RunPlan &plan,
               const Roofline &roofline, FunctionReport &function) {
  std::vector<CountedRow> rows;
  llvm::StringSet<> noted;
  llvm::StringMap<size_t> tritonRows;
  for (const Run::Row &row : run.rows) {
    const CountedCall &call = calls[row.call];
    const std::string &name = run.calls[row.call].name;
    llvm::Expected<CountedRow> described =
        call.op ? describeRow(row, name, *call.op, plan, roofline)
                : llvm::createStringError(call.reason);
    if (!described) {
      addUncounted(function, row, name, toString(described.takeError()));
      continue;
    }
    // Where the trace has no place, a user's kernel has its own line.
    if (StringRef own = call.op->location;
        call.canTune && own.contains(".py:") && !row.hasPlace())
      described->op.location = own.rsplit(':').first;
    for (const std::string &assumption : call.assumptions)
      if (noted.insert(name + assumption).second)
        function.notes.emplace_back(
            KernelGraph::Note{name, described->op.location, assumption});
    const OpReport &op = described->op;
    size_t index = rows.size();
    if (std::holds_alternative<RecordedLaunch>(run.calls[row.call].work))
      index = tritonRows
                  .try_emplace(llvm::join_items(
                                   '\n', name, op.signature, op.limit, op.label,
                                   row.hasPlace() ? row.location : ""),
                               index)
                  .first->second;
    if (index == rows.size())
      rows.push_back(std::move(*described));
    else
      fold(rows[index], *described);
  }
  for (CountedRow &row : rows)
    if (row.calls.size() > 1)
      row.op.figures = sumKernels(ArrayRef(row), &roofline);
  llvm::stable_sort(rows, [](const CountedRow &lhs, const CountedRow &rhs) {
    return lhs.op.getLostSeconds() > rhs.op.getLostSeconds();
  });
  llvm::stable_sort(function.uncounted,
                    [](const NoteReport &lhs, const NoteReport &rhs) {
                      return lhs.measuredSeconds > rhs.measuredSeconds;
                    });
  return rows;
}
