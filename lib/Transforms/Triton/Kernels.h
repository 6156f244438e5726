//===- Kernels.h - The kernels of one lowering ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_TRITON_KERNELS_H
#define PERF_LIB_TRANSFORMS_TRITON_KERNELS_H

#include "Triton/PythonText.h"
#include "perf/Plan/ProductLowering.h"

namespace mlir::perf::fused {

/// Adds the kernels of `lowering` to `module`, with names that start with
/// `stem`. Returns the host's statements that run them. Those expect the
/// dynamic extents, and the inputs and results under their `listArrayNames`.
PythonBlock writeLowering(const ProductLowering &lowering, StringRef stem,
                          const Target &target, PythonModule &module);

/// Each array by its part in the product, such as "lhs" and "result_2".
SmallVector<std::string> listArrayNames(const Product &product);

/// Adds the statement that makes an array on the call's `device`.
void writeAllocation(const Array &array, StringRef name, PythonBlock &block);

} // namespace mlir::perf::fused

#endif // PERF_LIB_TRANSFORMS_TRITON_KERNELS_H
