//===- LibraryEstimate.cpp - The time of a good kernel --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/LibraryEstimate.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

double perf::estimateLibrarySeconds(const Work &work,
                                    const std::optional<OpShape> &shape,
                                    const Roofline &roofline) {
  if (work.getFlops() == 0 && work.getBytes() == 0)
    return 0;
  const Calibration &constants = roofline.getTarget().calibration;
  Bound bound = roofline.getBound(work);
  double launchNs =
      shape && shape->isGemm() ? constants.libraryLaunchNs : constants.launchNs;
  return launchNs * 1e-9 +
         std::max({bound.computeSeconds / constants.libraryMatrixEfficiency,
                   bound.memorySeconds / constants.dramEfficiency,
                   bound.getSeconds()});
}
