//===- TileChoice.cpp - The GEMM that an op amounts to --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/TileChoice.h"

using namespace mlir;
using namespace mlir::perf;

std::optional<GemmProblem> perf::getGemmProblem(const OpShape &shape,
                                                const GemmOperands &operands,
                                                FlopKind kind,
                                                const Roofline &roofline) {
  std::optional<Peak> peak = roofline.getPeak(kind);
  if (!peak || std::min({shape.m, shape.n, shape.k, shape.batch}) < 1)
    return std::nullopt;
  GemmProblem problem{shape.m,     shape.n,    shape.k,
                      shape.batch, peak->type, operands};
  problem.hasConstantDepth = true;
  problem.addsEachStep = losesBitsOfSums(problem.input, roofline.getTarget());
  // An array that was only widened for the product is read as it was before.
  for (GemmFactor *factor : {&problem.operands.lhs, &problem.operands.rhs})
    factor->bits = std::min<int64_t>(factor->bits, getStorageBits(kind.input));
  return problem;
}

std::optional<GemmProblem> perf::getGemmProblem(const KernelGraph::Op &op,
                                                const Roofline &roofline) {
  if (!op.largest || !op.largestShape || !op.largestTraits ||
      !op.largestTraits->operands)
    return std::nullopt;
  const auto *products = llvm::find_if(op.largest->flops, [](const auto &part) {
    return part.first.unit == Unit::Matrix;
  });
  if (products == op.largest->flops.end())
    return std::nullopt;
  std::optional<GemmProblem> problem = getGemmProblem(
      *op.largestShape, *op.largestTraits->operands, products->first, roofline);
  // A complex product is a real one with twice the n and k.
  if (problem && op.isComplex) {
    problem->n *= 2;
    problem->k *= 2;
    problem->operands.epilogue.storedBits /= 2;
    problem->operands.lhs.pitch = problem->operands.rhs.pitch = 0;
  }
  return problem;
}
