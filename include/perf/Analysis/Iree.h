//===- Iree.h - The contractions in IREE's executables --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_ANALYSIS_IREE_H
#define PERF_ANALYSIS_IREE_H

#include "mlir/IR/Operation.h"
#include "perf/Program/IreeContraction.h"

namespace mlir::perf {

/// One variant of an executable, for CUDA or ROCm.
struct IreeExecutable {
  struct Contraction {
    /// A linalg op with two inputs and one output.
    Operation *op;
    /// Absent for a convolution that we cannot describe as a product.
    std::optional<IreeContraction> description;
    ArrayAttr indexingMaps;
    /// Why it must be left to IREE whatever its sizes, or empty.
    StringRef obstacle;
    Epilogue epilogue = {};
  };

  Operation *variant;
  IreeTarget target;
  std::vector<Contraction> contractions;
};

std::vector<IreeExecutable> findIreeExecutables(Operation *root);

} // namespace mlir::perf

#endif // PERF_ANALYSIS_IREE_H
