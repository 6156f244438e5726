//===- FusedProducts.h - Reading products with their neighbours -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_ANALYSIS_FUSEDPRODUCTS_H
#define PERF_ANALYSIS_FUSEDPRODUCTS_H

#include "mlir/IR/BuiltinAttributeInterfaces.h"
#include "mlir/IR/Value.h"
#include "perf/Analysis/Counts.h"
#include "perf/Program/FusedProduct.h"

namespace mlir::perf {

/// A linalg contraction, with the views and elementwise ops around it.
struct FusedOp {
  Operation *op;
  fused::Product product;
  /// What each of the product's arrays is. The result of an op on memrefs is
  /// the memref that it accumulates into.
  SmallVector<Value> values;
};

struct FusedFunction {
  /// In program order, those in loops and branches included.
  std::vector<FusedOp> products;
  /// The contractions that cannot be read, each with the reason.
  std::vector<Note> unread;
  /// The ops of its body that are needed besides, apart from constants.
  std::vector<Operation *> left;
};

FusedFunction readFusedProducts(Operation *function);

/// The constant as Python spells it, for an integer or a float.
std::string getLiteral(TypedAttr constant);

} // namespace mlir::perf

#endif // PERF_ANALYSIS_FUSEDPRODUCTS_H
