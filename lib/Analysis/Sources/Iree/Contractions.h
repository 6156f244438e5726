//===- Contractions.h - A contraction and what IREE fuses with it ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_IREE_CONTRACTIONS_H
#define PERF_LIB_ANALYSIS_SOURCES_IREE_CONTRACTIONS_H

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "perf/Analysis/Iree.h"

namespace mlir::perf {

/// `op` is a contraction or a convolution, in a dispatch.
IreeExecutable::Contraction describeIreeContraction(linalg::LinalgOp op);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_IREE_CONTRACTIONS_H
