//===- Totals.cpp - Summing a trace ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Totals.h"

#include "Core/Traffic.h"
#include "perf/Analysis/Naming.h"
#include "perf/Program/VisibleCode.h"
#include "perf/Support/PairwiseSum.h"
#include "llvm/ADT/DenseSet.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

/// Executions that differ are told apart up to this many.
static constexpr int64_t maxDistinctExecutions = 1024;

/// Drops the cases that a formula has for an integer argument of zero, where
/// the general form gives the same value.
static Expr tidy(Expr expr) {
  if (!expr.hasSymbols())
    return expr;
  for (const Expr &symbol : expr.getSymbols()) {
    const Atom &atom = *symbol.getAtom();
    if (!atom.isSymbol(SymbolKind::Parameter) || atom.range.min != 0)
      continue;
    Expr positive =
        Expr::createSymbol(SymbolKind::Parameter, "", {1, Interval::infinity});
    Expr general = expr.replace(symbol, positive).replace(positive, symbol);
    if (general.replace(symbol, 0) == expr.replace(symbol, 0))
      expr = general;
  }
  return expr;
}

static bool exceeds63Bits(const Expr &count) {
  return !count.hasSymbols() && !count.getConstant();
}

/// Orders executions by size. Formulas compare at a nominal size.
static std::pair<long double, long double> getMagnitude(const Counts &counts) {
  return {counts.getFlops().evaluate(getNominalValue),
          counts.getBytes().evaluate(getNominalValue)};
}

namespace {
/// One execution of a scope, as a function of the loops around it.
struct Execution {
  Counts counts;
  std::optional<ShapeFormula> shape;
  std::shared_ptr<const Traits> traits;

  bool contains(const Expr &variable) const {
    return counts.getFlops().contains(variable) ||
           counts.getBytes().contains(variable);
  }

  Execution at(const Expr &variable, const Expr &value) const {
    auto replace = [&](const Expr &expr) {
      return expr.replace(variable, value);
    };
    Execution result{counts.map(replace), shape, traits};
    if (result.shape)
      for (Expr *size :
           {&result.shape->batch, &result.shape->m, &result.shape->n,
            &result.shape->k, &result.shape->window})
        *size = replace(*size);
    return result;
  }

  std::optional<OpShape> getShape() const {
    if (!shape)
      return std::nullopt;
    auto batch = shape->batch.getConstant(), m = shape->m.getConstant();
    auto n = shape->n.getConstant(), k = shape->k.getConstant();
    if (!batch || !m || !n || !k)
      return std::nullopt;
    return OpShape{shape->kind, *batch,
                   *m,          *n,
                   *k,          shape->window.getConstant().value_or(1)};
  }
};

class Summer {
public:
  Summer(const Trace &trace, Budget &budget) : trace(trace), budget(budget) {}

  FunctionCounts sum(std::vector<KernelRun> *runs) &&;

private:
  std::optional<Expr> sumOverNest(const Expr &summand, const Nest *nest);
  std::optional<Expr> countCalls(const Nest *nest);
  std::optional<Execution> measure(const Scope &scope, OpCounts &row,
                                   Traffic &traffic);
  void noteLargest(const Execution &execution, OpCounts &row);
  void probeLargest(const Execution &execution, const Domain &domain,
                    OpCounts &row, int probesLeft);
  bool group(const Execution &execution, const Domain &domain, Budget &points,
             SmallVectorImpl<ExecutionGroup> &groups);
  bool isKnown(const Expr &count, Operation *op);
  void addKernel(const Scope &scope, const Execution &execution, OpCounts &row);
  void addFusedBytes();
  void listUncounted(Operation *op, const std::string &reason);

  const Trace &trace;
  Budget &budget;
  FunctionCounts result;
  PairwiseSum<Counts> kernelTotals;
  DenseMap<const Nest *, std::optional<Expr>> callCounts;
  DenseSet<Operation *> listed;
};
} // namespace

static constexpr StringLiteral tooComplex =
    "its count has no closed form, and enumerating it exceeds the budget";

void Summer::listUncounted(Operation *op, const std::string &reason) {
  if (listed.insert(op).second)
    result.uncounted.push_back({op, reason});
}

/// How often the callee that holds `nest` runs, if it was traced only once.
std::optional<Expr> Summer::countCalls(const Nest *nest) {
  while (nest && nest->parent)
    nest = nest->parent;
  if (!nest || nest->callers.empty())
    return 1;
  if (auto known = callCounts.find(nest); known != callCounts.end())
    return known->second;
  std::optional<Expr> calls = 0;
  for (const Nest *caller : nest->callers) {
    std::optional<Expr> count = sumOverNest(1, caller);
    calls = calls && count ? std::optional(*calls + *count) : std::nullopt;
  }
  return callCounts[nest] = calls;
}

std::optional<Expr> Summer::sumOverNest(const Expr &summand, const Nest *nest) {
  std::optional<Expr> sum = sumOver(summand, getDomain(nest), budget);
  std::optional<Expr> calls = countCalls(nest);
  return sum && calls ? std::optional(*sum * *calls) : std::nullopt;
}

std::optional<Execution> Summer::measure(const Scope &scope, OpCounts &row,
                                         Traffic &traffic) {
  Execution execution{{}, scope.shape, scope.traits};
  if (scope.isFree)
    return execution;
  for (unsigned i = scope.begin.flops; i < scope.end.flops; ++i) {
    const FlopRecord &record = trace.flops[i];
    std::optional<Expr> count =
        record.nest == scope.nest
            ? record.count
            : sumOver(record.count, getDomain(record.nest, scope.nest), budget);
    if (!count)
      return std::nullopt;
    execution.counts.addFlops(record.kind, *count);
  }
  if (!scope.traits && (scope.holdsOps || scope.grain != Scope::Grain::Whole) &&
      !execution.counts.getFlops(Unit::Matrix).isZero()) {
    static const auto unmodeled = std::make_shared<const Traits>(
        Traits{.code = std::make_shared<VisibleCode>(UnmodeledCode{
                   "it uses the matrix unit, and is no parallel loop over the "
                   "tiles of one linalg product"})});
    execution.traits = unmodeled;
  }
  if (scope.grain == Scope::Grain::Scalars)
    return execution;
  traffic = measureTraffic(trace, scope, budget);
  execution.counts.bytesRead = traffic.bytesRead;
  execution.counts.bytesWritten = traffic.bytesWritten;
  row.isApproximate |= traffic.isApproximate || scope.isApproximate;
  return execution;
}

void Summer::noteLargest(const Execution &execution, OpCounts &row) {
  if (row.largest &&
      getMagnitude(execution.counts) <= getMagnitude(*row.largest))
    return;
  row.largest = execution.counts.map(tidy);
  row.largestShape = execution.getShape();
  row.largestTraits = execution.traits;
}

/// Fixes `loop` of `domain` at `trip`.
static Domain fixLoop(const Domain &domain, const Loop &loop,
                      const Expr &trip) {
  Domain rest{{}, domain.guard.replace(loop.variable, trip)};
  for (const Loop &other : domain.loops)
    if (&other != &loop)
      rest.loops.push_back(
          {other.variable, other.trips.replace(loop.variable, trip)});
  return rest;
}

/// The outermost loop that `execution` depends on, if only through the trips of
/// an inner loop.
static const Loop *findVaryingLoop(const Execution &execution,
                                   const Domain &domain) {
  const Loop *found = nullptr;
  SmallVector<Expr> relevantTrips;
  for (const Loop &loop : llvm::reverse(domain.loops)) {
    if (execution.contains(loop.variable) ||
        llvm::any_of(relevantTrips, [&](const Expr &trips) {
          return trips.contains(loop.variable);
        })) {
      found = &loop;
      relevantTrips.push_back(loop.trips);
    }
  }
  return found;
}

/// Tries every trip of a short loop, and the ends and middle of a long one.
void Summer::probeLargest(const Execution &execution, const Domain &domain,
                          OpCounts &row, int probesLeft) {
  const Loop *loop = findVaryingLoop(execution, domain);
  if (!loop)
    return noteLargest(execution, row);
  SmallVector<Expr> trips{0};
  std::optional<int64_t> count = loop->trips.getConstant();
  if (count && *count <= std::min(probesLeft, 16))
    trips = llvm::to_vector_of<Expr>(llvm::seq(*count));
  else if (probesLeft >= 4 && !loop->trips.hasSymbol(SymbolKind::Opaque))
    trips.append(
        {min(1, loop->trips - 1), floorDiv(loop->trips, 2), loop->trips - 1});
  for (const Expr &trip : trips) {
    Domain rest = fixLoop(domain, *loop, trip);
    if (!rest.guard.isZero() || domain.guard.isZero())
      probeLargest(execution.at(loop->variable, trip), rest, row,
                   probesLeft / static_cast<int>(trips.size()));
  }
}

/// Appends a group for each distinct execution, with the counts of just one.
bool Summer::group(const Execution &execution, const Domain &domain,
                   Budget &points, SmallVectorImpl<ExecutionGroup> &groups) {
  if (const Loop *loop = findVaryingLoop(execution, domain)) {
    std::optional<int64_t> trips = loop->trips.getConstant();
    return trips && points.spend(*trips) &&
           llvm::all_of(llvm::seq(*trips), [&](int64_t trip) {
             return group(execution.at(loop->variable, trip),
                          fixLoop(domain, *loop, trip), points, groups);
           });
  }
  std::optional<Expr> executions = sumOver(1, domain, budget);
  if (!executions || executions->isZero())
    return executions.has_value();
  auto *same = llvm::find_if(groups, [&](const ExecutionGroup &group) {
    return group.total == execution.counts;
  });
  if (same != groups.end())
    same->executions += *executions;
  else
    groups.push_back({*executions, execution.counts, execution.getShape(),
                      execution.traits});
  return true;
}

/// Lists `op` as uncounted unless `count` is a number, a formula or a range.
bool Summer::isKnown(const Expr &count, Operation *op) {
  if (exceeds63Bits(count)) {
    listUncounted(op, "its count, " + count.str() + ", exceeds 2^63 - 1");
    return false;
  }
  if (!count.hasSymbol(SymbolKind::Opaque))
    return true;
  auto fixParameter = [](const Expr &atom) -> std::optional<Expr> {
    if (!atom.getAtom()->isSymbol(SymbolKind::Parameter))
      return std::nullopt;
    return static_cast<int64_t>(atom.evaluate(getNominalValue));
  };
  if (std::isfinite(count.replace(fixParameter).getRange().max))
    return true;
  for (const Expr &symbol : count.getSymbols()) {
    const Atom *atom = symbol.getAtom();
    if (atom->isSymbol(SymbolKind::Opaque) && std::isinf(atom->range.max)) {
      Operation *source = trace.opaqueSources.lookup(atom).second;
      std::string reason = "a size or trip count is not known";
      if (source)
        reason += ": it comes from '" + source->getName().getStringRef().str() +
                  "' at " + describeLocation(source->getLoc());
      listUncounted(op, reason);
      return false;
    }
  }
  return true;
}

void Summer::addKernel(const Scope &scope, const Execution &execution,
                       OpCounts &row) {
  SmallVector<ExecutionGroup, 1> groups;
  Budget points(maxDistinctExecutions);
  std::optional<Expr> calls = countCalls(scope.nest);
  Domain domain = getDomain(scope.nest);
  if (calls && group(execution, domain, points, groups)) {
    for (ExecutionGroup &group : groups) {
      if (groups.size() > 1 && (!row.largest || getMagnitude(group.total) >
                                                    getMagnitude(*row.largest)))
        std::tie(row.largest, row.largestShape) =
            std::pair(group.total, group.shape);
      group.executions *= *calls;
      group.total = group.total.map(
          [&](const Expr &count) { return count * group.executions; });
    }
  } else {
    bool isSummed = true;
    auto total = [&](const Expr &count) {
      std::optional<Expr> sum = sumOverNest(count, scope.nest);
      isSummed &= sum.has_value();
      return sum.value_or(0);
    };
    groups = {{total(1), execution.counts.map(total), std::nullopt}};
    // A routine has no price without its shape, but code keeps its own.
    if (execution.traits && execution.traits->code)
      groups.front().traits = execution.traits;
    if (!isSummed)
      return listUncounted(scope.op, tooComplex.str());
  }

  for (ExecutionGroup &group : groups) {
    if (group.executions.hasSymbols() || group.total.getBytes().hasSymbols() ||
        group.total.getFlops().hasSymbols()) {
      group.executions = tidy(group.executions);
      group.total = group.total.map(tidy);
    }
    if (!isKnown(group.total.getFlops(), scope.op) ||
        !isKnown(group.total.getBytes(), scope.op))
      return;
  }
  for (ExecutionGroup &group : groups) {
    if (group.total == Counts())
      continue;
    kernelTotals += group.total;
    row.groups.push_back(std::move(group));
  }
}

void Summer::addFusedBytes() {
  Traffic fused = measureTraffic(trace, trace.whole, budget);
  result.fusedBytes = tidy(fused.bytesRead + fused.bytesWritten);
  result.isFusedApproximate = fused.isApproximate;
  // What uncounted kernels touch, and results that cost nothing to make, are in
  // the fused figure only. Fusing never adds traffic.
  Expr unfused = result.total.getBytes();
  if (result.fusedBytes.hasSymbol(SymbolKind::Opaque) &&
      !unfused.hasSymbol(SymbolKind::Opaque)) {
    result.fusedBytes = result.fusedBytes.replace([](const Expr &atom) {
      return atom.getAtom()->isSymbol(SymbolKind::Opaque)
                 ? std::optional<Expr>(0)
                 : std::nullopt;
    });
    result.isFusedApproximate = true;
  }
  if (isProvablyAtLeast(result.fusedBytes, unfused))
    result.fusedBytes = unfused;
}

FunctionCounts Summer::sum(std::vector<KernelRun> *runs) && {
  result.function = trace.whole.op;
  DenseSet<std::pair<Operation *, StringRef>> noted;
  for (const Note &note : trace.assumptions)
    if (noted.insert({note.op, note.message}).second)
      result.assumptions.push_back(note);
  for (const auto &[note, nest] : trace.uncounted)
    if (!sumOverNest(1, nest).value_or(1).isZero())
      listUncounted(note.op, note.message);

  DenseMap<Operation *, size_t> rowOf(trace.scopes.size());
  result.ops.reserve(trace.scopes.size());
  for (auto [index, scope] : llvm::enumerate(trace.scopes)) {
    if (!scope.op || (scope.grain == Scope::Grain::Scalars &&
                      scope.begin.flops == scope.end.flops))
      continue;
    auto [position, isNew] = rowOf.try_emplace(scope.op, result.ops.size());
    if (isNew)
      result.ops.emplace_back().op = scope.op;
    OpCounts &row = result.ops[position->second];
    if (scope.shape)
      row.kind = scope.shape->kind;
    Traffic traffic;
    std::optional<Execution> execution = measure(scope, row, traffic);
    if (!execution) {
      if (!scope.isInner)
        listUncounted(scope.op, tooComplex.str());
      continue;
    }
    probeLargest(*execution, getDomain(scope.nest), row, /*probesLeft=*/256);
    size_t numGroups = row.groups.size();
    if (!scope.isInner && !scope.isFree)
      addKernel(scope, *execution, row);
    if (runs && row.groups.size() > numGroups)
      runs->push_back({unsigned(index),
                       SmallVector<ExecutionGroup, 1>(
                           ArrayRef(row.groups).drop_front(numGroups)),
                       std::move(traffic)});
  }

  for (const auto &[bytes, nest] : trace.hostLinkBytes)
    if (std::optional<Expr> sum = sumOverNest(bytes, nest);
        sum && isKnown(*sum, result.function))
      result.hostLinkBytes += *sum;
  result.total = kernelTotals.get();
  result.requestedBytes = trace.requestedBytes;
  addFusedBytes();
  if (exceeds63Bits(result.total.getFlops()) ||
      exceeds63Bits(result.total.getBytes()))
    listUncounted(result.function, "its total exceeds 2^63 - 1");
  return std::move(result);
}

FunctionCounts perf::sumTrace(const Trace &trace, Budget &budget,
                              std::vector<KernelRun> *runs) {
  return Summer(trace, budget).sum(runs);
}
