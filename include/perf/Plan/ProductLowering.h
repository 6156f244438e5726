//===- ProductLowering.h - How a fused product is to run ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_PRODUCTLOWERING_H
#define PERF_PLAN_PRODUCTLOWERING_H

#include "perf/Plan/ProductForms.h"
#include "perf/Plan/Selection.h"

namespace mlir::perf {

/// The choices that make kernels of a fused product.
struct LoweringChoice {
  /// By side, whether a kernel first writes the factor out in aligned rows.
  std::array<bool, 2> copies = {};
  /// Absent where the vendor's library multiplies.
  std::optional<Tiling> tiling;

  bool operator==(const LoweringChoice &) const = default;
};

struct ProductLowering {
  LoweringChoice choice;
  /// With its copies, and its factors in a type that the chip multiplies.
  fused::Product product;
  GemmProblem problem;
  std::optional<LibraryProduct> library;
  /// Of the kernel that multiplies.
  Prediction prediction;
  /// Of all its kernels, from a cold cache.
  double seconds = 0;
};

/// Prices the ways to lower one product, at given sizes.
class LoweringPlanner {
public:
  /// The error says why Triton cannot run the product on the chip.
  static llvm::Expected<LoweringPlanner>
  create(const fused::Product &product, const fused::PerAxis<int64_t> &sizes,
         const Roofline &roofline);

  /// The error says why the choice does not suit the product or the chip.
  llvm::Expected<ProductLowering> price(const LoweringChoice &choice) const;

  /// The best lowering of each kind that suits it, with the choice first.
  std::vector<ProductLowering> rank(bool allowsLibrary,
                                    bool allowsSplitK = true) const;

  const GemmProblem &getProblem() const { return problem; }
  Bound getBound() const;

private:
  LoweringPlanner(const fused::PerAxis<int64_t> &sizes,
                  const Roofline &roofline)
      : sizes(sizes), roofline(roofline) {}

  ProductLowering prepare(std::array<bool, 2> copies) const;
  double priceCopies(const ProductLowering &lowering, CacheState &cache) const;
  double priceLibrary(ProductLowering &lowering, CacheState cache) const;

  fused::Product product;
  GemmProblem problem;
  fused::PerAxis<int64_t> sizes;
  const Roofline &roofline;
};

/// The kernel that writes the copy of a factor, and that which runs the
/// epilogue after a split of K or after the library.
ElementwiseKernel describeCopy(const ProductLowering &lowering, unsigned side);
ElementwiseKernel describeEpilogueKernel(const ProductLowering &lowering);

/// "Triton in tiles of 128x128x64, 8 warps, 3 stages, after a copy of lhs".
std::string describe(const LoweringChoice &choice);

/// The time of the first of `ranked`, and of the others that it beat.
std::string explainLowering(ArrayRef<ProductLowering> ranked);

} // namespace mlir::perf

#endif // PERF_PLAN_PRODUCTLOWERING_H
