//===- LoweringAttributes.h - Decisions as attributes ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PIPELINE_LOWERINGATTRIBUTES_H
#define PERF_PIPELINE_LOWERINGATTRIBUTES_H

#include "mlir/IR/BuiltinAttributes.h"
#include "perf/Plan/ProductLowering.h"

namespace mlir::perf {

/// The value of `perf.tiling`, and what a verified one says.
DictionaryAttr getTilingAttr(MLIRContext *context, const GemmProblem &problem,
                             const RankedTiling &choice, const Target &target);
Tiling readTiling(DictionaryAttr fields);

/// The value of `perf.lowering`, beside a `perf.tiling` of `plain`.
DictionaryAttr getLoweringAttr(MLIRContext *context,
                               const ProductLowering &lowering,
                               const Tiling &plain, const Target &target);

/// What the attributes of `op` ask for, if anything. Without `allowsLibrary`,
/// its tiling stands in for the library.
std::optional<LoweringChoice> readChoice(Operation *op, bool allowsLibrary);

} // namespace mlir::perf

#endif // PERF_PIPELINE_LOWERINGATTRIBUTES_H
