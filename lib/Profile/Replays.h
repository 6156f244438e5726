//===- Replays.h - The launches that a CUDA graph replays -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_REPLAYS_H
#define PERF_LIB_PROFILE_REPLAYS_H

#include "Nesting.h"

namespace mlir::perf {

/// Where an event of a GPU comes from.
struct Origin {
  /// The launch or the op on the host. In a replay, that of the capture.
  uint32_t event = noIndex;
  /// The launch of the graph, if one replays it.
  uint32_t replay = noIndex;
};

/// The origin of each of `Events::device`, which must be sorted by time.
std::vector<Origin> findOrigins(const Events &events, const Nesting &nesting);

/// What the recording says of the launch of a graph, or null.
const Recording::Replay *findReplay(uint32_t launch, const Events &events,
                                    const Nesting &nesting);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_REPLAYS_H
