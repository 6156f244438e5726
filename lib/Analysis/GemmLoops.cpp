//===- GemmLoops.cpp - Sorting loops into m, n and k ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/GemmLoops.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "llvm/ADT/SmallBitVector.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

GemmLoops perf::sortGemmLoops(ArrayRef<AffineMap> lhs, ArrayRef<AffineMap> rhs,
                              AffineMap result) {
  // Upstream sorts only the loops that index an operand by themselves, so each
  // operand is reduced to the loops that it uses.
  unsigned numLoops = result.getNumDims();
  auto project = [&](ArrayRef<AffineMap> maps) {
    return AffineMap::getFilteredIdentityMap(
        result.getContext(), numLoops, [&](AffineDimExpr dim) {
          return llvm::any_of(maps, [&](AffineMap map) {
            return map.isFunctionOfDim(dim.getPosition());
          });
        });
  };
  FailureOr<linalg::ContractionDimensions> dims = linalg::inferContractionDims(
      {project(lhs), project(rhs), project(result)});
  assert(succeeded(dims) && "the result's map is a projected permutation");

  GemmLoops loops{dims->batch, dims->m, dims->n, dims->k};
  llvm::SmallBitVector isSorted(numLoops);
  for (unsigned loop :
       llvm::concat<unsigned>(loops.batch, loops.m, loops.n, loops.k))
    isSorted.set(loop);
  loops.isPlain = isSorted.all();
  for (unsigned loop = 0; loop < numLoops; ++loop)
    if (!isSorted[loop])
      (result.isFunctionOfDim(loop) ? loops.batch : loops.k).push_back(loop);
  for (SmallVectorImpl<unsigned> *part :
       {&loops.batch, &loops.m, &loops.n, &loops.k})
    llvm::sort(*part);
  return loops;
}

static bool follows(unsigned outer, unsigned inner, AffineMap map) {
  auto find = [&](unsigned loop) {
    return map.getResultPosition(getAffineDimExpr(loop, map.getContext()));
  };
  return find(outer) ? find(inner) == *find(outer) + 1 : !find(inner);
}

SmallVector<SmallVector<unsigned, 2>>
perf::findAdjacentLoops(ArrayRef<unsigned> group, ArrayRef<AffineMap> maps,
                        ArrayRef<int64_t> extents) {
  SmallVector<SmallVector<unsigned, 2>> runs;
  for (unsigned loop : group) {
    if (runs.empty() || extents[loop] < 0 ||
        !llvm::all_of(
            maps,
            [&](AffineMap map) {
              return follows(runs.back().back(), loop, map);
            }))
      runs.emplace_back();
    runs.back().push_back(loop);
  }
  return runs;
}

void perf::keepAdjacentLoops(GemmLoops &loops, ArrayRef<AffineMap> maps,
                             ArrayRef<int64_t> extents) {
  auto getLength = [&](ArrayRef<unsigned> run) {
    double length = 1;
    for (unsigned loop : run)
      length *= extents[loop] < 0 ? INFINITY : double(extents[loop]);
    return length;
  };
  for (SmallVector<unsigned, 2> *side : {&loops.m, &loops.n}) {
    SmallVector<unsigned, 2> longest;
    for (SmallVector<unsigned, 2> &run :
         findAdjacentLoops(*side, maps, extents)) {
      if (getLength(run) >= getLength(longest))
        std::swap(run, longest);
      llvm::append_range(loops.batch, run);
    }
    *side = longest;
  }
  llvm::sort(loops.batch);
}
