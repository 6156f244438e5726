//===- LLVMMemory.h - Pointers and stack slots ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_MODELS_LLVMMEMORY_H
#define PERF_LIB_ANALYSIS_MODELS_LLVMMEMORY_H

#include "Models/StackSlots.h"

namespace mlir::perf {

/// The bytes that an `llvm.getelementptr` adds to its base.
std::optional<Expr>
getElementOffset(Operation *op,
                 function_ref<std::optional<Expr>(Value)> getIndex);

/// Traces a call of the C library or a GPU runtime, if `name` is a known one.
bool traceRuntimeCall(Tracer &tracer, Operation *call, StringRef name);

/// Takes a call that returns a status to succeed, so that the error checks
/// around it hide no work.
void assumeSuccess(Tracer &tracer, Operation *call);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_MODELS_LLVMMEMORY_H
