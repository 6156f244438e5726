//===- Traffic.h - Counting a launch by formulas --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_TRITON_TRAFFIC_H
#define PERF_LIB_ANALYSIS_SOURCES_TRITON_TRAFFIC_H

#include "Core/Tracer.h"
#include "Sources/Triton/Evaluator.h"

namespace mlir::perf {

/// Records the flops and accesses of a launch in closed form, which serves for
/// any size and for arguments with no value. Returns whether they are exact.
bool traceFormulas(Tracer &tracer, Evaluator &evaluate);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_TRITON_TRAFFIC_H
