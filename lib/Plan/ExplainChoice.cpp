//===- ExplainChoice.cpp - Why a tiling won -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Selection.h"
#include "perf/Support/Text.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;

std::string perf::explainChoice(ArrayRef<RankedTiling> ranked,
                                const Target &target) {
  assert(!ranked.empty() && "there is a winner");
  auto explain = [&](const RankedTiling &entry) -> std::string {
    return llvm::formatv(
        "{0} takes {1}: {2:F2} waves of {3} blocks a unit, limited by {4}",
        describe(entry.tiling), formatQuantity(entry.prediction.seconds, "s"),
        entry.prediction.waves, entry.prediction.resources.blocksPerUnit,
        getName(entry.prediction.bottleneck));
  };
  std::string text = explain(ranked.front());
  if (ranked.size() > 1)
    text += "; the runner-up " + explain(ranked[1]);
  if (!target.isFitted(FitPart::Triton))
    text += " (" + target.name + " is not calibrated by measurement)";
  return text;
}
