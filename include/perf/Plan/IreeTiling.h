//===- IreeTiling.h - Choosing a tiling for IREE --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_IREETILING_H
#define PERF_PLAN_IREETILING_H

#include "perf/Model/Price.h"

namespace mlir::perf {

struct IreeTiling {
  /// Of the innermost m, n and k, with the other parallel loops as its batch.
  /// A convolution has all of each.
  IreeGemm gemm;
  IreeTile tile, defaultTile;
  /// The predicted speed-up over IREE's own tile, with the epilogue that gains
  /// least.
  double gain = 0;
};

/// The best tile, if it is predicted to beat IREE's own with each of
/// `epilogues`. The error says why the contraction is better left to IREE.
llvm::Expected<IreeTiling> selectIreeTiling(const IreeContraction &contraction,
                                            ArrayRef<Epilogue> epilogues,
                                            const IreeTarget &target,
                                            const Target &chip);

/// What the assembler made of a kernel. Its bytes are each thread's.
struct CompiledFigures {
  int64_t registers = 0, spilledBytes = 0, stackBytes = 0;
  /// How often a step along K stops for the loads that it has issued.
  int64_t loadWaits = 0;
};

/// One dispatch, compiled with the chosen tile and with IREE's own.
struct CompiledDispatch {
  CompiledFigures chosen, own;
};

/// Why the compiled code makes the predicted gain doubtful, or "".
std::string findDoubt(const IreeTiling &choice, const CompiledDispatch &code,
                      const Target &chip);

/// Whether it is a product with a vector, or nearly. IREE has a pipeline of its
/// own for those, which spreads K over threads.
bool isNarrow(const IreeContraction &contraction);

/// With `tile`, or by default with the one that IREE chooses.
Prediction priceIreeDispatch(const IreeDispatch &dispatch,
                             const Roofline &roofline,
                             std::optional<IreeTile> tile = std::nullopt);

/// Whether the search for a better tile would consider `tile`.
bool isOffered(const IreeDispatch &dispatch, IreeTile tile);

/// "1.25 times as fast as IREE's 64x64x128".
std::string describeGain(const IreeTiling &choice);

} // namespace mlir::perf

#endif // PERF_PLAN_IREETILING_H
