//===- FusableOps.h - The ops that a product may take in ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_FUSION_FUSABLEOPS_H
#define PERF_LIB_ANALYSIS_FUSION_FUSABLEOPS_H

#include "mlir/IR/Operation.h"
#include "perf/Program/FusedProduct.h"

namespace mlir::perf::fused {

/// Absent for a type that PyTorch or Triton lacks, and for f64.
std::optional<ScalarType> getScalarType(Type type);

/// The entry of the table for an op on scalars or whole tensors, or null.
const ScalarOp *findScalarOp(Operation *op);

/// The exponent of a power that a few multiplications give.
std::optional<unsigned> getSmallExponent(Operation *op);

/// The first op of a linalg body that a kernel cannot compute, or null.
Operation *findUnfusable(Block &body);

/// Whether `op` is a view or an elementwise op, on tensors, that a kernel can
/// compute for one element.
bool isFusable(Operation *op);

/// Whether `op` needs only the shape of the operand.
bool needsOnlyShape(OpOperand &operand);

/// The values whose contents `op` needs, those that its regions capture too.
SmallVector<Value> listInputs(Operation *op);

/// Follows an element of a reshape or a slice back to its source.
std::optional<Indices> getSourceIndices(Operation *view, const Indices &result);

/// Follows an element of an operand of a fusable op to its result, if it is
/// needed for exactly one element of that.
std::optional<Indices> getResultIndices(OpOperand &operand, const Indices &at);

/// Whether `map` is a projected permutation, apart from zeros.
bool isPlainMap(AffineMap map);

/// Applies such a map.
Indices applyMap(AffineMap map, const Indices &loops);

/// The loops that give `at` under such a map. The others are zero.
Indices invertMap(AffineMap map, const Indices &at);

} // namespace mlir::perf::fused

#endif // PERF_LIB_ANALYSIS_FUSION_FUSABLEOPS_H
