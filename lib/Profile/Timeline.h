//===- Timeline.h - When the GPUs were busy -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_TIMELINE_H
#define PERF_LIB_PROFILE_TIMELINE_H

#include "Replays.h"

namespace mlir::perf {

/// Measures the steps of a run. Clears `isReported` for the events that are no
/// part of them.
Timeline measureTimeline(const Events &events, const Nesting &nesting,
                         ArrayRef<Origin> origins,
                         std::vector<bool> &isReported);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_TIMELINE_H
