//===- ProductForms.h - What descriptors and the library take -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PLAN_PRODUCTFORMS_H
#define PERF_PLAN_PRODUCTFORMS_H

#include "perf/Model/Gemm.h"
#include "perf/Program/FusedProduct.h"

namespace mlir::perf {

/// Descriptors and the widest loads need rows that start at such a multiple.
constexpr int64_t alignedBits = 128;

/// What the library's product gives, and what is left for a kernel after it.
struct LibraryProduct {
  ElementType type;
  /// A load that the library adds before it rounds.
  std::optional<unsigned> addend;
  /// The loads of its scales for each row, and for each column.
  std::optional<std::array<unsigned, 2>> scales;
  /// Whether that is the one result, in the order batch, m, n.
  bool isResult = false;
};

bool suitsDescriptors(const fused::Product &product, const Target &target);

/// Whether a factor is a view of an array, as the library takes it.
bool suitsLibrary(const fused::Product &product, unsigned side);

/// Absent if PyTorch has no public call for the factors.
std::optional<LibraryProduct> findLibraryProduct(const fused::Product &product,
                                                 const Target &target);

} // namespace mlir::perf

#endif // PERF_PLAN_PRODUCTFORMS_H
