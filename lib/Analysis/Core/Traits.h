//===- Traits.h - What decides an op's kernel -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_CORE_TRAITS_H
#define PERF_LIB_ANALYSIS_CORE_TRAITS_H

#include "Core/Tracer.h"

namespace mlir::perf {

/// Gives the op of `scope` its traits, with those that its operands show. A
/// runtime may fuse it if it is on tensors.
void setTraits(Tracer &tracer, Scope &scope, Traits traits);

/// Marks the kernel of `scope` as code that is priced as it stands.
void setCode(Scope &scope, VisibleCode code);

/// The strides of `view`, with zero where one is not known or the dimension has
/// one index. Empty if no strides describe it.
SmallVector<int64_t, 4> getMovingStrides(const View &view);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_CORE_TRAITS_H
