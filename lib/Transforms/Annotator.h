//===- Annotator.h - Figures as attributes --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_ANNOTATOR_H
#define PERF_LIB_TRANSFORMS_ANNOTATOR_H

#include "perf/Report/Figures.h"

namespace mlir::perf {

/// Attaches the figures of `functions` and their ops, and emits their notes as
/// remarks. Without a `roofline` there are no times. With `emitsRemarks`, each
/// kernel's figures are a remark too.
void annotate(ArrayRef<FunctionCounts> functions, const Roofline *roofline,
              bool emitsRemarks);

} // namespace mlir::perf

#endif // PERF_LIB_TRANSFORMS_ANNOTATOR_H
