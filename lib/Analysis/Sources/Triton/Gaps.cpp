//===- Gaps.cpp - What the figures of a launch leave out ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Gaps.h"

#include "perf/Analysis/Naming.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using llvm::formatv;

Gaps perf::findGaps(Evaluator &evaluate, bool hasFormulas) {
  auto isKnown = [&](NodeId node) {
    return !evaluate.needsData(node) &&
           (hasFormulas || !evaluate.needsArgument(node));
  };
  auto isUnassumed = [&](NodeId node) {
    return evaluate.isUnknown(node) && !isKnown(node);
  };
  const KernelCode &kernel = evaluate.kernel;
  Gaps gaps;
  auto mayRun = [&](unsigned place) {
    return llvm::none_of(
        kernel.places[place].executions.conditions, [&](NodeId condition) {
          return isKnown(condition) && !evaluate.needsArgument(condition) &&
                 !evaluate(condition);
        });
  };
  auto note = [&](std::vector<Note> &notes, Operation *op,
                  std::string message) {
    op = kernel.getOriginal(op);
    if (llvm::none_of(notes, [&](const Note &other) {
          return other.op == op && other.message == message;
        }))
      notes.push_back({op, std::move(message)});
  };
  auto getCause = [&](NodeId node) {
    return evaluate.needsData(node) ? "loaded data"
                                    : "an argument with no value";
  };

  for (const auto &[unmodeled, place] : kernel.unmodeled)
    if (mayRun(place))
      note(gaps.uncounted, unmodeled.op, unmodeled.message);
  for (const Place &place : kernel.places) {
    if ((place.variable ? !isUnassumed(place.count) : isKnown(place.count)) ||
        !mayRun(place.parent))
      continue;
    if (!place.variable) {
      note(gaps.assumptions, place.op,
           formatv("the condition is not known, so the {0} side of the branch "
                   "counts",
                   evaluate.assumedLength ? "costlier" : "cheaper"));
    } else if (evaluate.assumedLength) {
      note(gaps.assumptions, place.op,
           formatv("its trips depend on {0}; a length that is not known is "
                   "taken as {1}",
                   getCause(place.count), *evaluate.assumedLength));
    } else if (Operation *source = evaluate.findMissingSource(place.count)) {
      note(gaps.uncounted, place.op,
           formatv(
               "a size or trip count is not known: it comes from '{0}' at {1}",
               source->getName(), describeLocation(source->getLoc())));
    }
  }
  for (const Transfer &transfer : kernel.transfers) {
    bool hasAddress = !isUnassumed(transfer.address),
         hasMask = isKnown(transfer.mask);
    if ((hasAddress && hasMask) || !mayRun(transfer.place))
      continue;
    if (!hasAddress)
      note(gaps.assumptions, transfer.op,
           formatv("its address depends on {0}, so its elements are taken as "
                   "distinct",
                   getCause(transfer.address)));
    if (!hasMask)
      note(gaps.assumptions, transfer.op,
           formatv(
               "its mask depends on {0}, and is taken to let that lane through",
               getCause(transfer.mask)));
    gaps.isApproximate |= !hasMask;
  }
  if (evaluate.strayLoad)
    note(gaps.assumptions, evaluate.strayLoad,
         "it reads past the end of the known values, and is taken to find "
         "zeros there");
  return gaps;
}

bool perf::needsMissingArgument(const Evaluator &evaluate) {
  return llvm::any_of(evaluate.kernel.places,
                      [&](const Place &place) {
                        return evaluate.needsArgument(place.count);
                      }) ||
         llvm::any_of(evaluate.kernel.transfers, [&](const Transfer &transfer) {
           return evaluate.needsArgument(transfer.address) ||
                  evaluate.needsArgument(transfer.mask);
         });
}
