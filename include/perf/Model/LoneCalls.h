//===- LoneCalls.h - One call of a library, by its sizes --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_MODEL_LONECALLS_H
#define PERF_MODEL_LONECALLS_H

#include "perf/Model/Roofline.h"

namespace mlir::perf {

struct AttentionSizes {
  int64_t batch, numHeads, numKeyHeads, numQueries, numKeys, headSize;
  bool isCausal;
};

/// `shape.batch` products of an m x k matrix and a transposed n x k one, in a
/// loop that takes `numCopies` sets of operands in turn, or alone from a cold
/// cache if that is zero. Narrow floats have a scale for each row, and give
/// bf16.
double predictLoneMatmul(const OpShape &shape, ElementType type,
                         int64_t numCopies, const Roofline &roofline);

/// In a loop on the same operands. With `writesCache`, the queries' own keys
/// and values are first copied to a paged cache, as in serving.
double predictLoneAttention(const AttentionSizes &sizes, ElementType type,
                            bool writesCache, const Roofline &roofline);

} // namespace mlir::perf

#endif // PERF_MODEL_LONECALLS_H
