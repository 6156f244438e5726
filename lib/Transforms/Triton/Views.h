//===- Views.h - Factors as the library and descriptors take them ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_TRITON_VIEWS_H
#define PERF_LIB_TRANSFORMS_TRITON_VIEWS_H

#include "Triton/PythonText.h"

namespace mlir::perf::fused {

/// The host's view of a strided access, with a dimension for each of `axes`.
std::string formatView(const Product &product, const Access &access,
                       StringRef array, ArrayRef<Axis> axes);

/// The axes of a descriptor for the load of a factor, the contiguous one last.
SmallVector<Axis, 3> getDescriptorAxes(const Product &product, unsigned side);

/// The arguments of its `TensorDescriptor`, for tiles of these `blocks`.
SmallVector<std::string>
listDescriptorArguments(const Product &product, unsigned side, StringRef array,
                        const PerAxis<int64_t> &blocks);

} // namespace mlir::perf::fused

#endif // PERF_LIB_TRANSFORMS_TRITON_VIEWS_H
