//===- KernelNames.h - What the name of a kernel shows --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_KERNELNAMES_H
#define PERF_LIB_PROFILE_KERNELNAMES_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::perf {

enum class CopyKind : uint8_t { Fill, OnDevice, ToDevice, ToHost, Other };

/// Of a copy, such as "Memcpy HtoD (Pinned -> Device)".
CopyKind getCopyKind(StringRef name);

/// Whether a library's product runs on the matrix unit, which for f32 means
/// that it is computed as tf32.
bool usesMatrixUnit(StringRef name);

/// The C++ type that a kernel of PyTorch's on lists of tensors is made for, or
/// "". A trace has no types for those tensors.
StringRef findListType(StringRef name);

/// Drops the namespaces, template arguments and parameters of a C++ name.
std::string shortenKernelName(StringRef name);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_KERNELNAMES_H
