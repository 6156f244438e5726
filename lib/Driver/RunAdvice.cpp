//===- RunAdvice.cpp - The next steps that a run suggests -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RunAdvice.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;

static void adviseOnIdleTime(const Timeline &timeline,
                             std::vector<Advice> &advice) {
  constexpr double leastIdleShare = 0.1;
  double least =
      leastIdleShare * (timeline.busySeconds + timeline.getIdleSeconds());
  if (timeline.shortGapsSeconds > least && timeline.replayedShare < 0.5)
    advice.push_back({"cuda-graph",
                      "Replay the step as a CUDA graph, since the GPU waits "
                      "for launches: that saves up to " +
                          formatQuantity(timeline.shortGapsSeconds, "s") +
                          ", some of which is the profiler's own.",
                      {},
                      timeline.shortGapsSeconds});
  if (timeline.longGapsSeconds > least)
    advice.push_back({"host",
                      "Move the host's own work, such as loading data, out of "
                      "the step: gaps of over 5 ms take " +
                          formatQuantity(timeline.longGapsSeconds, "s") + ".",
                      {},
                      timeline.longGapsSeconds});
}

static void adviseOnOps(ArrayRef<OpReport> ops, AdviseOnOp adviseOnOp,
                        double leastSeconds, std::vector<Advice> &advice) {
  // A Triton kernel has advice of its own, and other rows share that of a kind.
  llvm::MapVector<std::string, Advice, llvm::StringMap<unsigned>> byKey;
  for (auto [index, op] : llvm::enumerate(ops)) {
    std::optional<CallAdvice> found = op.getLostSeconds() > leastSeconds / 100
                                          ? adviseOnOp(index)
                                          : std::nullopt;
    if (!found || found->savedShare <= 0)
      continue;
    bool canTune = found->kind == "tune";
    Advice &entry = byKey[found->kind + (canTune ? op.op : "")];
    if (entry.kind.empty()) {
      std::string place =
          " `" + op.op + (canTune ? "`" : " " + op.signature + "`");
      entry = {
          found->kind, llvm::formatv(false, found->text.c_str(), place), {}, 0};
    }
    entry.ops.push_back(index);
    entry.savedSeconds =
        entry.savedSeconds.value_or(0) +
        std::min(found->savedShare * op.measuredSeconds.value_or(0),
                 op.getLostSeconds());
  }
  for (Advice &entry : llvm::make_second_range(byKey)) {
    if (entry.savedSeconds < leastSeconds)
      continue;
    entry.message += ": that saves about " +
                     formatQuantity(entry.savedSeconds.value_or(0), "s") +
                     (entry.ops.size() > 1
                          ? " in " + std::to_string(entry.ops.size()) + " rows."
                          : ".");
    advice.push_back(std::move(entry));
  }
}

std::vector<Advice> perf::adviseOnRun(const Timeline &timeline,
                                      const FunctionReport &function,
                                      AdviseOnOp adviseOnOp) {
  constexpr double leastShare = 0.02;
  std::vector<Advice> advice;
  adviseOnIdleTime(timeline, advice);
  adviseOnOps(function.ops, adviseOnOp,
              leastShare * function.measuredSeconds.value_or(0), advice);
  llvm::stable_sort(advice, [](const Advice &lhs, const Advice &rhs) {
    return lhs.savedSeconds > rhs.savedSeconds;
  });
  return advice;
}
