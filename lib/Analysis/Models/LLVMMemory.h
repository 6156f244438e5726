//===- LLVMMemory.h - Pointers and stack slots ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_MODELS_LLVMMEMORY_H
#define PERF_LIB_ANALYSIS_MODELS_LLVMMEMORY_H

#include "Tracer.h"

namespace mlir::perf {

/// The bytes that an `llvm.getelementptr` adds to its base.
std::optional<Expr>
getElementOffset(Operation *op,
                 function_ref<std::optional<Expr>(Value)> getIndex);

/// The scalar of `type` that `reader` finds at `address`, if that is in a stack
/// slot or a constant global.
Known loadScalar(Tracer &tracer, Operation *reader, const Pointer &address,
                 Type type);

/// Forgets the stack slots that a loop over `blocks` may change.
void forgetSlotsWrittenIn(Tracer &tracer, ArrayRef<Block *> blocks);

/// Forgets the stack slots whose addresses an unknown function gets.
void forgetSlotsPassedTo(Tracer &tracer, Operation *call);

/// Traces a call of the C library or a GPU runtime, if `name` is a known one.
bool traceRuntimeCall(Tracer &tracer, Operation *call, StringRef name);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_MODELS_LLVMMEMORY_H
