//===- UpstreamPasses.h - What perf-opt offers from MLIR ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TOOLS_PERF_OPT_UPSTREAMPASSES_H
#define PERF_TOOLS_PERF_OPT_UPSTREAMPASSES_H

namespace mlir {
class DialectRegistry;

namespace perf {

/// Registers the passes that prepare IR for counting or act on the attributes,
/// with the dialects that they need.
void registerUpstreamPasses(DialectRegistry &registry);

} // namespace perf
} // namespace mlir

#endif // PERF_TOOLS_PERF_OPT_UPSTREAMPASSES_H
