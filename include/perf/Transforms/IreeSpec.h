//===- IreeSpec.h - Tilings in IREE's terms -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TRANSFORMS_IREESPEC_H
#define PERF_TRANSFORMS_IREESPEC_H

#include "mlir/IR/Operation.h"
#include "perf/Model/Gemm.h"
#include "perf/Plan/IreeTiling.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::perf {

/// How IREE is to compile one contraction.
struct IreeConfig {
  Operation *op;
  Tiling tiling;
  /// The text of an `#iree_codegen.compilation_info`.
  std::string compilationInfo;
  /// Transform ops that match `%op` if it has this op's types, maps and sizes.
  std::string matcher;
  /// What is predicted of it, against IREE's own tile.
  std::string gain;
  /// The dispatch's function, which gives its kernel its name.
  StringRef function;
};

/// Chooses a tiling for each contraction in IREE's executable sources. One that
/// cannot be configured gets a remark, as does one whose `compiled` code, by
/// the name of its function, casts doubt on the gain. Fails after a diagnostic.
FailureOr<std::vector<IreeConfig>>
selectIreeConfigs(Operation *root, const std::optional<Target> &target,
                  const llvm::StringMap<CompiledDispatch> &compiled = {});

/// Prints a tuning spec: a transform library that applies `configs`.
void printIreeSpec(ArrayRef<IreeConfig> configs, raw_ostream &os);

} // namespace mlir::perf

#endif // PERF_TRANSFORMS_IREESPEC_H
