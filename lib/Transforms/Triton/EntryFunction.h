//===- EntryFunction.h - The Python function of an MLIR function ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_TRITON_ENTRYFUNCTION_H
#define PERF_LIB_TRANSFORMS_TRITON_ENTRYFUNCTION_H

#include "Triton/PythonText.h"
#include "perf/Analysis/FusedProducts.h"

namespace mlir::perf::fused {

/// Why `function` is more than calls of its products, if it is.
std::optional<Note> findWhyNoEntry(Operation *function,
                                   const FusedFunction &parts);

/// `callees` has the name of each product's function, by its op.
void writeEntryFunction(Operation *function, const FusedFunction &parts,
                        StringRef name,
                        const DenseMap<Operation *, std::string> &callees,
                        PythonModule &module);

} // namespace mlir::perf::fused

#endif // PERF_LIB_TRANSFORMS_TRITON_ENTRYFUNCTION_H
