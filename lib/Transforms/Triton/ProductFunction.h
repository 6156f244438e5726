//===- ProductFunction.h - The Python function of one product -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_TRITON_PRODUCTFUNCTION_H
#define PERF_LIB_TRANSFORMS_TRITON_PRODUCTFUNCTION_H

#include "Triton/PythonText.h"
#include "perf/Analysis/FusedProducts.h"
#include "perf/Plan/ProductLowering.h"

namespace mlir::perf::fused {

/// The lowerings of one product, for one size or for ranges of a dynamic one.
class ProductFunction {
public:
  /// With no `sizes`, dynamic extents are open. `given` is obeyed.
  static llvm::Expected<ProductFunction>
  plan(const Product &product, std::optional<PerAxis<int64_t>> sizes,
       const std::optional<LoweringChoice> &given, bool allowsLibrary,
       const Roofline &roofline);

  /// Returns its name. It takes the product's inputs, and returns its results.
  std::string write(ArrayRef<const FusedOp *> places, const Target &target,
                    PythonModule &module) const;

private:
  struct Range {
    /// Of `rangeAxis`. The last range has none.
    int64_t largestExtent;
    ProductLowering lowering;
    std::string comment;
  };

  std::optional<Axis> rangeAxis;
  std::vector<Range> ranges;
};

} // namespace mlir::perf::fused

#endif // PERF_LIB_TRANSFORMS_TRITON_PRODUCTFUNCTION_H
