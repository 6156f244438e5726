//===- KernelAdvice.cpp - Changes to a model that save time ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelAdvice.h"

#include "perf/Plan/Pricing.h"
#include "perf/Support/Real.h"
#include "perf/Support/Text.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <numeric>

using namespace mlir;
using namespace mlir::perf;

/// Advice that saves less of the time is left out.
static constexpr double leastShare = 0.02;
/// The kernels between the two products of attention, at most.
static constexpr size_t mostSoftmaxKernels = 16;

namespace {
class KernelAdviser {
public:
  KernelAdviser(const KernelGraph &graph, const Launches &launches,
                const Forecast &forecast, const Roofline &roofline)
      : graph(graph), launches(launches), forecast(forecast),
        roofline(roofline) {
    for (auto [index, kernel] : llvm::enumerate(launches.kernels))
      for (Dataflow::Use use : kernel.writes)
        writers[use.array] = index;
  }

  std::vector<Advice> run() &&;

private:
  /// `text` has "{0}" for the place.
  void add(StringRef kind, StringRef text, ArrayRef<size_t> kernels,
           double savedSeconds);
  /// The kernel that wrote the largest array that kernel `index` reads.
  std::optional<size_t> findSource(size_t index) const;
  double getSeconds(const LibraryCall &call) const;
  double getSaving(size_t index, const LibraryCall &better) const;
  void checkAttention(size_t index);
  void checkCopy(size_t index);
  void checkProduct(size_t index);
  void checkRuntime();
  void checkHost();

  const KernelGraph &graph;
  const Launches &launches;
  const Forecast &forecast;
  const Roofline &roofline;
  DenseMap<unsigned, size_t> writers;
  llvm::MapVector<std::string, Advice, llvm::StringMap<unsigned>> byMessage;
};
} // namespace

void KernelAdviser::add(StringRef kind, StringRef text,
                        ArrayRef<size_t> kernels, double savedSeconds) {
  const KernelForecast &first = forecast.kernels[kernels.front()];
  std::string place = first.module.empty() ? "" : " in `" + first.module + "`";
  std::string message = llvm::formatv(false, text.data(), place);
  Advice &advice = byMessage[message];
  if (advice.kind.empty())
    advice = {kind.str(), message, {}, 0};
  for (size_t index : kernels)
    llvm::append_range(advice.ops, forecast.kernels[index].ops);
  advice.savedSeconds = advice.savedSeconds.value_or(0) + savedSeconds;
}

std::optional<size_t> KernelAdviser::findSource(size_t index) const {
  ArrayRef<Dataflow::Use> reads = launches.kernels[index].reads;
  if (reads.empty())
    return std::nullopt;
  auto found = writers.find(llvm::max_element(reads, [](auto lhs, auto rhs) {
                              return lhs.bytes < rhs.bytes;
                            })->array);
  return found != writers.end() && found->second < index
             ? std::optional(found->second)
             : std::nullopt;
}

double KernelAdviser::getSeconds(const LibraryCall &call) const {
  return priceKernel(call, roofline, {.isQueued = true}).seconds;
}

double KernelAdviser::getSaving(size_t index, const LibraryCall &better) const {
  const PlannedKernel &kernel = launches.kernels[index];
  return kernel.executions * (getSeconds(kernel.call) - getSeconds(better));
}

/// Looks back from a product for a softmax of another's result.
void KernelAdviser::checkAttention(size_t index) {
  const LibraryCall &last = launches.kernels[index].call;
  SmallVector<size_t> chain{index};
  bool hasSoftmax = false;
  for (std::optional<size_t> next = findSource(index);
       next && chain.size() < mostSoftmaxKernels; next = findSource(*next)) {
    const LibraryCall &call = launches.kernels[*next].call;
    chain.push_back(*next);
    hasSoftmax |= call.work.getFlops(Unit::Special) > 0;
    if (!isProduct(call.traits.routine))
      continue;
    const OpShape &shape = call.shape;
    if (!hasSoftmax || call.traits.routine != Routine::Matmul ||
        shape.batch == 1 || shape.batch != last.shape.batch || shape.k > 512 ||
        real(shape.m) * real(shape.n) != real(last.shape.k) *
                                             real(last.shape.m) *
                                             real(last.shape.n) / real(shape.k))
      return;
    LibraryCall fused{
        {.routine = Routine::Attention,
         .elementBytes = last.traits.elementBytes},
        {OpKind::Attention, shape.batch, shape.m, shape.n, shape.k},
        call.work};
    fused.work += last.work;
    fused.work.bytesWritten = last.work.bytesWritten;
    fused.work.bytesRead =
        call.work.bytesRead + real(shape.batch) * real(shape.n) *
                                  real(shape.k) * last.traits.elementBytes;
    double saved = -getSeconds(fused) * launches.kernels[index].executions;
    for (size_t member : chain)
      saved += forecast.kernels[member].seconds;
    return add("fused-attention",
               "Use fused attention{0}, which never stores the scores", chain,
               saved);
  }
}

void KernelAdviser::checkCopy(size_t index) {
  const PlannedKernel &kernel = launches.kernels[index];
  double written = kernel.call.work.bytesWritten;
  auto isResult = [&](Dataflow::Use use) {
    return launches.arrays[use.array].isReturned ||
           launches.arrays[use.array].isKept;
  };
  double given = 0;
  for (Dataflow::Use use : kernel.reads)
    given += launches.arrays[use.array].origin != Dataflow::Array::Origin::Local
                 ? use.bytes
                 : 0;
  if (given >= 0.9 * written && given <= 1.1 * written &&
      llvm::any_of(kernel.writes, isResult) &&
      (kernel.reads.size() > 1 ||
       kernel.call.traits.routine == Routine::Formed))
    add("cache-copy",
        launches.runtime == Runtime::Xla
            ? "This copies an input{0}, such as a KV cache, at each step; "
              "donate the argument"
            : "This copies the KV cache at each step{0}; update a static cache "
              "in place",
        index, forecast.kernels[index].seconds);
}

std::optional<Remedy> perf::findRemedy(LibraryCall call) {
  Traits &traits = call.traits;
  if (traits.routine == Routine::Matmul &&
      std::exchange(traits.alignmentBytes, 16) < 16)
    return Remedy{"alignment",
                  "Pad the sizes of the product{0} to multiples of 16 bytes",
                  std::move(call)};
  if (traits.routine == Routine::Convolution &&
      std::exchange(traits.isChannelsFirst, false))
    return Remedy{"channels-last",
                  "Keep images in torch.channels_last, which spares cuDNN its "
                  "changes of layout",
                  std::move(call)};
  return std::nullopt;
}

void KernelAdviser::checkProduct(size_t index) {
  const PlannedKernel &kernel = launches.kernels[index];
  if (std::optional<Remedy> remedy = findRemedy(kernel.call))
    add(remedy->kind, remedy->text, index, getSaving(index, remedy->better));
  const LibraryCall &call = kernel.call;
  if (call.traits.routine != Routine::Attention)
    return;
  for (Dataflow::Use use : kernel.reads) {
    auto writer = writers.find(use.array);
    const PlannedKernel *source =
        writer == writers.end() ? nullptr : &launches.kernels[writer->second];
    if (source && source->isCopy &&
        source->call.work.bytesWritten >= 1.9 * source->call.work.bytesRead &&
        use.bytes == real(call.shape.batch) * real(call.shape.n) *
                         real(call.shape.k) * call.traits.elementBytes)
      add("repeated-heads",
          "This repeats keys and values for each query head{0}; pass "
          "enable_gqa=True",
          writer->second, forecast.kernels[writer->second].seconds);
  }
}

void KernelAdviser::checkRuntime() {
  if (launches.runtime != Runtime::TorchEager)
    return;
  Launches compiled = planLaunches(graph, Runtime::TorchCompile);
  std::vector<double> seconds;
  for (auto [kernel, prediction] :
       llvm::zip_equal(compiled.kernels, priceLaunches(compiled, roofline)))
    seconds.push_back(prediction.seconds * kernel.executions);
  std::string message =
      llvm::formatv("Use torch.compile, which makes {0} kernels of these {1}",
                    seconds.size(), launches.kernels.size());
  byMessage[message] = {
      "runtime",
      message,
      {},
      forecast.seconds - std::accumulate(seconds.begin(), seconds.end(), 0.0)};
}

void KernelAdviser::checkHost() {
  if (!forecast.isHostBound() || launches.runtime == Runtime::Xla)
    return;
  std::string message = "Replay the step as a CUDA graph, which needs no host";
  if (const KernelGraph::Op *wait = graph.findWait())
    message += ", once nothing waits for the device as at " +
               llvm::sys::path::filename(wait->location).str();
  byMessage[message] = {"cuda-graph",
                        message,
                        {},
                        forecast.wallSeconds.value_or(0) - forecast.seconds};
}

std::vector<Advice> KernelAdviser::run() && {
  for (auto [index, kernel] : llvm::enumerate(launches.kernels)) {
    if (kernel.call.traits.routine == Routine::Matmul)
      checkAttention(index);
    if (kernel.call.traits.routine >= Routine::Matmul)
      checkProduct(index);
    else if (kernel.isCopy)
      checkCopy(index);
  }
  checkRuntime();
  checkHost();
  std::vector<Advice> all;
  for (Advice &advice : llvm::make_second_range(byMessage)) {
    double saved = advice.savedSeconds.value_or(0);
    if (saved <= leastShare * forecast.seconds)
      continue;
    llvm::sort(advice.ops);
    advice.ops.erase(llvm::unique(advice.ops), advice.ops.end());
    if (!advice.ops.empty() && !StringRef(advice.message).contains('`'))
      advice.message +=
          " (first at " +
          llvm::sys::path::filename(graph.ops[advice.ops.front()].location)
              .str() +
          ")";
    advice.message += ": that saves about " + formatQuantity(saved, "s") + ".";
    all.push_back(std::move(advice));
  }
  llvm::stable_sort(all, [](const Advice &lhs, const Advice &rhs) {
    return lhs.savedSeconds > rhs.savedSeconds;
  });
  return all;
}

std::vector<Advice> perf::adviseOnKernels(const KernelGraph &graph,
                                          const Launches &launches,
                                          const Forecast &forecast,
                                          const Roofline &roofline) {
  return KernelAdviser(graph, launches, forecast, roofline).run();
}
