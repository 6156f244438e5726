//===- TiledLoops.h - Loops over the tiles of a product -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_STRUCTURED_TILEDLOOPS_H
#define PERF_LIB_ANALYSIS_SOURCES_STRUCTURED_TILEDLOOPS_H

#include "Core/Tracer.h"

namespace mlir::perf {

/// Notes the factors of the last scope, which is a product in a parallel loop.
void noteTileProduct(Tracer &tracer, std::array<const View *, 2> factors);

/// Gives `kernel`, a parallel loop, its tiling if it holds just one product,
/// and each loop around that moves over the tiles of its factors.
void findTiling(Tracer &tracer, Scope &kernel);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_STRUCTURED_TILEDLOOPS_H
