//===- Price.cpp - The time of one kernel ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Price.h"

#include "Library/Pricer.h"
#include "Tiles/Backends.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf;

bool perf::hasTileModel(const Target &target) {
  return target.waveSize && target.simdsPerUnit && target.maxWavesPerSimd &&
         target.registersPerSimdLane && target.maxRegistersPerThread &&
         target.registerGranule && target.sharedKiBPerUnit &&
         target.sharedKiBPerBlock;
}

llvm::Error perf::checkHasTileModel(const Target &target) {
  if (hasTileModel(target))
    return llvm::Error::success();
  return llvm::createStringError(
      "tilings need a GPU's limits, which '" + target.name +
      "' lacks: wave_size, simds_per_unit, max_waves_per_simd, "
      "registers_per_simd_lane, "
      "max_registers_per_thread, register_granule, shared_kib_per_unit and "
      "shared_kib_per_block");
}

Prediction perf::price(const PricedKernel &kernel, const Roofline &roofline,
                       CacheState cache) {
  if (const auto *call =
          std::get_if<std::reference_wrapper<const LibraryCall>>(&kernel))
    return priceLibraryCall(*call, roofline, cache);
  if (llvm::Error error = checkHasTileModel(roofline.getTarget()))
    return Prediction::refuse(toString(std::move(error)));
  if (const auto *triton = std::get_if<TritonKernel>(&kernel))
    return priceTriton(*triton, roofline, cache);
  if (const auto *gemm = std::get_if<TiledGemm>(&kernel))
    return priceTiledGemm(*gemm, roofline, cache);
  if (const auto *elementwise = std::get_if<ElementwiseKernel>(&kernel))
    return priceElementwise(*elementwise, roofline, cache);
  return priceIree(std::get<IreeTiledGemm>(kernel), roofline);
}
