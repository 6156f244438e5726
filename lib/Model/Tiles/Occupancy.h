//===- Occupancy.h - The blocks that a unit holds -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_MODEL_TILES_OCCUPANCY_H
#define PERF_LIB_MODEL_TILES_OCCUPANCY_H

#include "perf/Model/Prediction.h"

namespace mlir::perf {

/// Sets the blocks that fit on one unit and their occupancy. Returns why none
/// does, or "".
std::string computeOccupancy(const Target &target, int64_t numWarps,
                             Resources &resources);

} // namespace mlir::perf

#endif // PERF_LIB_MODEL_TILES_OCCUPANCY_H
