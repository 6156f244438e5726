//===- selection-speed.cpp - How long choosing a tiling takes -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Usage: selection-speed [CHIP]
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Selection.h"
#include "perf/Target/Catalog.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <chrono>
#include <cmath>

using namespace mlir;
using namespace mlir::perf;

/// The microseconds of one call, in the fastest of some rounds, since other
/// processes can only add to them.
static double measure(function_ref<void()> call, int callsPerRound) {
  constexpr int numRounds = 7;
  double best = INFINITY;
  for (int round = 0; round < numRounds; ++round) {
    auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < callsPerRound; ++i)
      call();
    std::chrono::duration<double, std::micro> elapsed =
        std::chrono::steady_clock::now() - start;
    best = std::min(best, elapsed.count() / callsPerRound);
  }
  return best;
}

static void printSpread(StringRef title, std::vector<double> &values) {
  llvm::sort(values);
  llvm::outs() << llvm::formatv(
      "{0,-42} median {1,7:F3}  p95 {2,7:F3}  largest {3,7:F3}\n", title,
      values[values.size() / 2], values[values.size() * 95 / 100],
      values.back());
}

int main(int argc, char **argv) {
  llvm::ExitOnError check("selection-speed: ");
  Target target = check(lookUpTarget(argc > 1 ? argv[1] : "h100-sxm"));
  check(checkHasTileModel(target));

  Roofline roofline(target);
  std::vector<double> selections, predictions, losses;
  for (int64_t m : {1, 16, 100, 512, 1500, 4096, 20000}) {
    for (int64_t n : {96, 768, 4096, 11008}) {
      for (int64_t k : {144, 1024, 4096, 14336}) {
        GemmProblem problem =
            GemmProblem::get(target, m, n, k, ElementType::BF16);
        SmallVector<RankedTiling, 1> best;
        selections.push_back(
            measure([&] { best = selectTilings(problem, target); }, 5));
        if (best.empty())
          check(llvm::createStringError("no tiling fits this chip"));
        predictions.push_back(measure(
            [&] { price(TiledGemm{problem, best[0].tiling}, roofline); }, 100));
        losses.push_back(
            best[0].prediction.seconds /
            selectTilings(problem, target, {.isExhaustive = true})[0]
                .prediction.seconds);
      }
    }
  }
  llvm::outs() << selections.size() << " bf16 shapes on " << target.name
               << "\n";
  printSpread("selection, us", selections);
  printSpread("one prediction, us", predictions);
  printSpread("pick's time over an exhaustive search's", losses);
}
