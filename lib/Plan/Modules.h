//===- Modules.h - Time by module -----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PLAN_MODULES_H
#define PERF_LIB_PLAN_MODULES_H

#include "perf/Plan/Forecast.h"

namespace mlir::perf {

/// The module in an op's label, with dots between its parts. JAX's labels have
/// slashes, transformations and the op's own name as well.
std::string getModulePath(const KernelGraph::Op &op);

/// Puts "*" for each number of a layer.
std::string foldLayers(StringRef path);

/// `paths` has the module of each kernel, unfolded.
std::vector<ModuleForecast> sumByModule(ArrayRef<KernelForecast> kernels,
                                        ArrayRef<std::string> paths);

} // namespace mlir::perf

#endif // PERF_LIB_PLAN_MODULES_H
