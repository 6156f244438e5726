//===- KernelAdvice.h - Changes to a model that save time -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PLAN_KERNELADVICE_H
#define PERF_LIB_PLAN_KERNELADVICE_H

#include "perf/Plan/Forecast.h"
#include "perf/Plan/Launches.h"

namespace mlir::perf {

/// The advice that saves most comes first.
std::vector<Advice> adviseOnKernels(const KernelGraph &graph,
                                    const Launches &launches,
                                    const Forecast &forecast,
                                    const Roofline &roofline);

/// A change of layout that speeds up a library's call.
struct Remedy {
  StringRef kind;
  /// It may have "{0}" for the place.
  StringRef text;
  LibraryCall better;
};

std::optional<Remedy> findRemedy(LibraryCall call);

} // namespace mlir::perf

#endif // PERF_LIB_PLAN_KERNELADVICE_H
