//===- TileChoice.cpp - The tilings of a counted op -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/TileChoice.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::perf;

std::optional<GemmProblem> perf::getGemmProblem(const OpCounts &row,
                                                const Roofline &roofline) {
  if (!row.largest || !row.largestShape || !row.largestShape->isGemm())
    return std::nullopt;
  const auto *products =
      llvm::find_if(row.largest->flops, [](const auto &part) {
        return part.first.unit == Unit::Matrix;
      });
  std::optional<Peak> peak = products == row.largest->flops.end()
                                 ? std::nullopt
                                 : roofline.getPeak(products->first);
  if (!peak)
    return std::nullopt;

  const OpShape &shape = *row.largestShape;
  GemmProblem problem{shape.m,
                      shape.n,
                      shape.k,
                      shape.batch,
                      peak->type,
                      getStorageBits(products->first.input) / 8.0,
                      getStorageBits(products->first.accumulator) / 8.0};
  // A complex product is a real one with twice the n and k.
  if (isa<ComplexType>(getElementTypeOrSelf(row.op->getOperands().back()))) {
    problem.n *= 2;
    problem.k *= 2;
  }
  return problem;
}
