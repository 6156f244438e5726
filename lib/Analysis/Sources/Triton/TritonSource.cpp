//===- TritonSource.cpp - Triton's dialect --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Sources.h"
#include "Sources/Triton/Tracing.h"
#include "perf/Analysis/Triton.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
class TritonSource final : public Source {
  bool traceEntry(Tracer &tracer, Operation *function) const override {
    if (!isTritonKernel(function))
      return false;
    traceTritonKernel(tracer, function);
    return true;
  }

  bool takesAnyScalar(Operation *function) const override {
    return isTritonKernel(function);
  }
};
} // namespace

std::unique_ptr<Source> perf::createTritonSource() {
  return std::make_unique<TritonSource>();
}
