//===- TritonSource.h - From linalg to Triton -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TRANSFORMS_TRITONSOURCE_H
#define PERF_TRANSFORMS_TRITONSOURCE_H

#include "mlir/IR/BuiltinOps.h"
#include "perf/Target/Target.h"

namespace mlir::perf {

struct TritonSourceOptions {
  /// Such as "arg0.d0=128". The kernels are chosen for those sizes, and still
  /// take any.
  std::vector<std::string> bindings;
  bool allowTf32 = false;
  /// Whether the vendor's library may multiply, where it is predicted faster.
  bool allowsLibrary = true;
};

/// Writes a Python module with a function for each distinct contraction, and
/// for each function that has nothing else. Warns of what it leaves out, and
/// fails if that is everything.
LogicalResult translateToTriton(ModuleOp module, const Target &target,
                                const TritonSourceOptions &options,
                                raw_ostream &os);

} // namespace mlir::perf

#endif // PERF_TRANSFORMS_TRITONSOURCE_H
