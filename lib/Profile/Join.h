//===- Join.h - From a GPU's events to the calls that made them -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_JOIN_H
#define PERF_LIB_PROFILE_JOIN_H

#include "Replays.h"

namespace mlir::perf {

/// Adds to `run` the calls and rows of the events that are reported.
void joinEvents(Events &events, const Nesting &nesting,
                ArrayRef<Origin> origins, const std::vector<bool> &isReported,
                Run &run);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_JOIN_H
