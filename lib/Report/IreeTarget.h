//===- IreeTarget.h - What an IREE GPU target offers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_REPORT_IREETARGET_H
#define PERF_LIB_REPORT_IREETARGET_H

#include "mlir/IR/Operation.h"
#include "perf/Target/Target.h"

namespace mlir::perf {

/// A matrix instruction under IREE's name, such as MFMA_F32_16x16x16_F16.
struct IreeIntrinsic {
  std::string name;
  int64_t m = 0, n = 0, k = 0;
  ElementType input, accumulator;
};

struct IreeTarget {
  Vendor vendor = Vendor::Other;
  std::string arch;
  int64_t subgroupSize = 0, sharedBytes = 0;
  SmallVector<IreeIntrinsic> intrinsics;

  /// Reads a `hal.executable.variant`. Returns nothing unless it is for CUDA
  /// or ROCm.
  static std::optional<IreeTarget> get(Operation *variant);

  /// The deepest intrinsic for these types, or null.
  const IreeIntrinsic *findIntrinsic(ElementType input,
                                     ElementType accumulator) const;

  /// `chip` as code for this target uses it: sm_80 code on an H100 has neither
  /// wgmma nor all of the shared memory.
  Target restrict(Target chip, const IreeIntrinsic &intrinsic) const;
};

} // namespace mlir::perf

#endif // PERF_LIB_REPORT_IREETARGET_H
