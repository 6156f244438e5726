//===- Tracing.cpp - Tracing a Triton kernel over its grid ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Tracing.h"

#include "Core/Names.h"
#include "Sources/Triton/Enumeration.h"
#include "Sources/Triton/Executions.h"
#include "Sources/Triton/Gaps.h"
#include "Sources/Triton/Reach.h"
#include "Sources/Triton/Traffic.h"
#include "perf/Analysis/Triton.h"
#include "perf/Support/Real.h"

using namespace mlir;
using namespace mlir::perf;

/// Each takes up to about a tenth of a second.
static constexpr int64_t fuelOfFlops = 1 << 22, fuelOfBytes = 3 << 22;

bool perf::isTritonKernel(Operation *function) {
  return hasName(function, "tt.func");
}

static void addGaps(Tracer &tracer, const Gaps &gaps) {
  for (const Note &note : gaps.uncounted)
    tracer.addUncounted(note.op, note.message);
  llvm::append_range(tracer.trace.assumptions, gaps.assumptions);
}

/// Whether formulas follow all of the kernel, and quickly.
static bool suitsFormulas(const KernelCode &kernel) {
  using enum Node::Kind;
  bool suits = true;
  auto check = [&](NodeId root, bool mayDivide) {
    kernel.code.walk(root, [&](NodeId id) {
      const Node &node = kernel.code[id];
      if (node.kind == Load || node.kind == Unknown ||
          (node.kind >= ToFloat && node.kind <= Log2))
        suits = false;
      else if (node.variables)
        suits &= llvm::is_contained({Variable, Add, Subtract, Multiply, Min,
                                     Max, IsNotNegative, Assume},
                                    node.kind) ||
                 node.bits == 1 || (mayDivide && node.kind == Divide);
      return suits;
    });
  };
  for (const Place &place : kernel.places)
    check(place.count, /*mayDivide=*/true);
  for (const Transfer &transfer : kernel.transfers)
    for (NodeId root : {transfer.address, transfer.mask})
      check(root, /*mayDivide=*/false);
  return suits;
}

static Expr toCount(double estimate) {
  return static_cast<int64_t>(std::min(std::round(estimate), 0x1p62));
}

/// Fills in what was too large to enumerate.
static void estimate(Evaluator &evaluate, std::optional<Counts> &flops,
                     std::optional<LaunchBytes> &bytes) {
  constexpr int64_t numSamples = 1 << 14;
  const KernelCode &kernel = evaluate.kernel;
  Executions executions = sampleExecutions(evaluate, {}, numSamples);
  auto getTotal = [&](unsigned place) {
    return executions.mean[place] * getNumPrograms(evaluate.launch);
  };
  if (!flops) {
    flops.emplace();
    for (auto [index, place] : llvm::enumerate(kernel.places))
      for (auto [kind, count] : place.flops.flops)
        flops->addFlops(kind, toCount(getTotal(index)) * count);
  }
  if (bytes)
    return;
  bytes.emplace();
  ReachSampler sampler(evaluate, numSamples / 4);
  for (bool writes : {false, true}) {
    for (ArrayRef<const Transfer *> transfers : groupByArray(kernel, writes)) {
      (writes ? bytes->written : bytes->read) +=
          toCount(sampler.getDistinctBytes(transfers, getTotal));
      for (const Transfer *transfer : transfers)
        bytes->requested +=
            toCount(getTotal(transfer->place) *
                    sampler.getReach(*transfer).activeShare *
                    real(ShapedType::getNumElements(transfer->shape))) *
            transfer->elementBytes;
    }
  }
}

/// Counts point by point. Returns false if formulas would do better.
static bool traceNumbers(Tracer &tracer, Evaluator &evaluate) {
  const KernelCode &kernel = evaluate.kernel;
  evaluate.fuel = fuelOfFlops;
  std::optional<Counts> flops = enumerateFlops(evaluate);
  evaluate.fuel = fuelOfBytes;
  std::optional<LaunchBytes> bytes = enumerateBytes(evaluate);
  bool isSampled = !flops || !bytes;
  if (isSampled && suitsFormulas(kernel))
    return false;
  Evaluator fresh(kernel, evaluate.launch, evaluate.assumedLength);
  fresh.fuel = fuelOfBytes;
  if (isSampled)
    estimate(fresh, flops, bytes);
  Gaps gaps = findGaps(evaluate);
  if (fresh.fuel <= 0)
    gaps.uncounted.push_back(
        {kernel.function,
         "its loops are too long to follow trip by trip, and are cut short"});
  addGaps(tracer, gaps);

  TraceMark begin = tracer.mark();
  for (const auto &[kind, count] : flops.value_or(Counts()).flops)
    tracer.addFlops(kind, count);
  for (const Transfer &transfer : kernel.transfers) {
    if (!transfer.array)
      continue;
    View array = View::getFlat(
        *tracer
             .getPointer(
                 kernel.function->getRegion(0).getArgument(*transfer.array))
             .buffer);
    if (transfer.reads)
      tracer.read(array);
    if (transfer.writes)
      tracer.write(array);
  }
  LaunchBytes traffic = bytes.value_or(LaunchBytes());
  Scope &scope = tracer.endKernel(kernel.function, begin);
  scope.isApproximate = isSampled || gaps.isApproximate;
  tracer.trace.whole.bytes = scope.bytes =
      std::make_shared<std::pair<Expr, Expr>>(traffic.read, traffic.written);
  tracer.trace.requestedBytes = traffic.requested;
  return true;
}

void perf::traceTritonKernel(Tracer &tracer, Operation *function) {
  const AnalysisOptions &options = tracer.options;
  if (options.grid.empty())
    return tracer.addUncounted(
        function, "its launch grid is not known; give it with grid");
  FailureOr<LaunchValues> launch =
      LaunchValues::get(function, options, tracer.premises);
  if (failed(launch))
    return tracer.fail();
  FailureOr<std::unique_ptr<KernelCode>> kernel =
      KernelCode::read(tracer.registry, function);
  if (failed(kernel))
    return tracer.fail();

  if (failed((*kernel)->checkGrid(options.grid.size())))
    return tracer.fail();

  Evaluator evaluate(**kernel, *launch,
                     options.assumedLength > 0
                         ? std::optional(options.assumedLength)
                         : std::nullopt);
  if (!needsMissingArgument(evaluate) && traceNumbers(tracer, evaluate))
    return;

  evaluate.fuel = fuelOfFlops;
  Gaps gaps = findGaps(evaluate, /*hasFormulas=*/true);
  addGaps(tracer, gaps);
  TraceMark begin = tracer.mark();
  bool isExact = traceFormulas(tracer, evaluate);
  tracer.endKernel(function, begin).isApproximate =
      !isExact || gaps.isApproximate;
}
