//===- PricedKernel.h - The kinds of kernel that have a price -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_PRICEDKERNEL_H
#define PERF_MODEL_PRICEDKERNEL_H

#include "perf/Model/Gemm.h"
#include "perf/Model/IreeGemm.h"
#include "perf/Model/LibraryCall.h"
#include "perf/Program/VisibleCode.h"

#include <variant>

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
  /// What the compiler gave each thread, where that is known.
  std::optional<int64_t> compiledRegisters = {};
};

using PricedKernel =
    std::variant<std::reference_wrapper<const LibraryCall>, TritonKernel,
                 TiledGemm, ElementwiseKernel, IreeTiledGemm>;

} // namespace mlir::perf

#endif // PERF_MODEL_PRICEDKERNEL_H
