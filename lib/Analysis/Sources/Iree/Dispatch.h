//===- Dispatch.h - One launch of a fused kernel --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_IREE_DISPATCH_H
#define PERF_LIB_ANALYSIS_SOURCES_IREE_DISPATCH_H

#include "Core/Tracer.h"
#include "llvm/ADT/MapVector.h"

namespace mlir::perf {

struct Launch {
  /// At the flow level: the arguments of the kernel's function.
  SmallVector<Known> arguments;
  /// At the stream level: its push constants, and where its bindings start.
  Shape constants;
  SmallVector<Pointer> bindings;
  /// The last version of each argument or subspan that the kernel stores to.
  llvm::MapVector<Value, const View *> outputs;
};

/// The function that a dispatch op launches, or null if the IR lacks it.
Operation *findDispatchFunction(Tracer &tracer, Operation *dispatch);

/// Traces `function` as one kernel, which `op` is charged for.
void traceLaunch(Tracer &tracer, Operation *op, Operation *function,
                 Launch &launch);

/// Notes that what dispatches have stored in `resource` outlives the function.
void exportResource(Tracer &tracer, Buffer &resource);

/// The code of the dispatch around the product `root`.
VisibleCode describeIreeDispatch(Operation *root);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_IREE_DISPATCH_H
