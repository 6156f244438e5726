//===- Price.h - The time of one kernel -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_PRICE_H
#define PERF_MODEL_PRICE_H

#include "perf/Model/Gemm.h"
#include "perf/Model/IreeGemm.h"
#include "perf/Model/LibraryCall.h"
#include "perf/Model/Prediction.h"
#include "perf/Program/VisibleCode.h"

#include <variant>

// Every time that the product predicts comes from `price`. A kernel is either
// a library's call, of which we know only the sizes (lib/Model/Library), or
// code that we can see (lib/Model/Tiles). Each kind has one pricer.

namespace mlir::perf {

/// A tile program as Triton compiles it.
struct TritonKernel {
  const TileProgram &program;
  Schedule schedule;
};

/// The Triton kernel that a tiling becomes, and the one that adds its parts if
/// it splits K.
struct TiledGemm {
  const GemmProblem &problem;
  Tiling tiling;
};

/// The kernel that IREE makes of a tile. It is priced as its timings are taken,
/// again and again on the same operands, whatever the `CacheState`.
struct IreeTiledGemm {
  const IreeGemm &gemm;
  const IreeTile &tile;
};

using PricedKernel = std::variant<std::reference_wrapper<const LibraryCall>,
                                  TritonKernel, TiledGemm, IreeTiledGemm>;

/// By default, a kernel is launched alone and from a cold cache.
struct CacheState {
  /// Of the bytes that the kernel reads, those that the L2 holds.
  double cachedBytes = 0;
  /// Whether it runs right behind another kernel, as in a CUDA graph.
  bool isQueued = false;
};

/// The time of `kernel`, or the reason why it has none. Only a warm cache takes
/// it below the roofline bound.
Prediction price(const PricedKernel &kernel, const Roofline &roofline,
                 CacheState cache = {});

/// Whether `target` has the limits and sizes that the pricer of tiles needs.
bool hasTileModel(const Target &target);

/// Fails, naming them, unless it does.
llvm::Error checkHasTileModel(const Target &target);

} // namespace mlir::perf

#endif // PERF_MODEL_PRICE_H
