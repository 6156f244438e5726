//===- Backends.h - The compilers whose code is priced --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_BACKENDS_H
#define PERF_LIB_MODEL_TILES_BACKENDS_H

#include "perf/Model/Cache.h"
#include "perf/Model/Prediction.h"
#include "perf/Model/PricedKernel.h"

// Each back end lowers its kernel to a `KernelProfile` by its compiler's rules,
// and hands that to `predictLatency`.

namespace mlir::perf {

Prediction priceTriton(const TritonKernel &kernel, const Roofline &roofline,
                       CacheState cache);
Prediction priceTiledGemm(const TiledGemm &kernel, const Roofline &roofline,
                          CacheState cache);
Prediction priceElementwise(const ElementwiseKernel &kernel,
                            const Roofline &roofline, CacheState cache);
Prediction priceIree(const IreeTiledGemm &kernel, const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_BACKENDS_H
