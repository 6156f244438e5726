//===- Grid.cpp - The blocks that share out a product ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Loops/Grid.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"

using namespace mlir;
using namespace mlir::perf;
using affine::makeComposedFoldedAffineApply;

/// CUDA's limits. Within the first, only one dimension can pass the second.
static constexpr double mostBlocks = INT32_MAX;
static constexpr int64_t mostBlocksAlongYOrZ = 65535;

BlockGrid::BlockGrid(OpBuilder &builder, Location loc,
                     ArrayRef<OpFoldResult> extents,
                     ArrayRef<OpFoldResult> tileSizes,
                     ArrayRef<SmallVector<unsigned, 2>> groups)
    : offsets(extents.size(), builder.getIndexAttr(0)), sizes(extents),
      indices(offsets), counts(extents.size()), loc(loc), extents(extents),
      tileSizes(tileSizes) {
  AffineExpr a, b;
  bindSymbols(builder.getContext(), a, b);
  for (const SmallVector<unsigned, 2> &group : groups) {
    if (group.empty())
      continue;
    this->groups.push_back(group);
    OpFoldResult &bound = bounds.emplace_back(builder.getIndexAttr(1));
    for (unsigned loop : group) {
      counts[loop] = makeComposedFoldedAffineApply(
          builder, loc, a.ceilDiv(b), {extents[loop], tileSizes[loop]});
      bound = makeComposedFoldedAffineApply(builder, loc, a * b,
                                            {bound, counts[loop]});
    }
  }
}

bool BlockGrid::fits() const {
  double numBlocks = 1;
  for (const SmallVector<unsigned, 2> &group : groups)
    for (unsigned loop : group)
      numBlocks *= double(getConstantIntValue(counts[loop]).value_or(1));
  return numBlocks <= mostBlocks;
}

/// The last dimension goes along x, unless another may be too long for y or z.
static ArrayAttr getMapping(Builder &builder, ArrayRef<OpFoldResult> bounds) {
  SmallVector<Attribute> mapping;
  for (size_t id : llvm::reverse(llvm::seq(bounds.size())))
    mapping.push_back(builder.getAttr<gpu::GPUBlockMappingAttr>(
        static_cast<gpu::MappingId>(id)));
  auto getLength = [](OpFoldResult bound) {
    return std::max(
        getConstantIntValue(bound).value_or(mostBlocksAlongYOrZ + 1),
        mostBlocksAlongYOrZ);
  };
  size_t longest = bounds.size() - 1;
  for (size_t dim : llvm::reverse(llvm::seq(bounds.size())))
    if (getLength(bounds[dim]) > getLength(bounds[longest]))
      longest = dim;
  std::swap(mapping[longest], mapping.back());
  return builder.getArrayAttr(mapping);
}

/// The quotient and the remainder. A divisor that is no constant stays out of
/// affine maps, which MLIR does not always compose rightly with one.
static std::pair<OpFoldResult, OpFoldResult> divide(OpBuilder &builder,
                                                    Location loc,
                                                    OpFoldResult index,
                                                    OpFoldResult count) {
  if (std::optional<int64_t> divisor = getConstantIntValue(count)) {
    AffineExpr d = builder.getAffineDimExpr(0);
    return {makeComposedFoldedAffineApply(builder, loc, d.floorDiv(*divisor),
                                          index),
            makeComposedFoldedAffineApply(builder, loc, d % *divisor, index)};
  }
  Value lhs = getValueOrCreateConstantIndexOp(builder, loc, index),
        rhs = cast<Value>(count);
  return {builder.createOrFold<arith::DivUIOp>(loc, lhs, rhs),
          builder.createOrFold<arith::RemUIOp>(loc, lhs, rhs)};
}

scf::ForallOp BlockGrid::createLoop(OpBuilder &builder, ValueRange outputs) {
  auto forall = scf::ForallOp::create(builder, loc, bounds, outputs,
                                      getMapping(builder, bounds));
  builder.setInsertionPointToStart(forall.getBody());
  AffineExpr d, a, b;
  bindDims(builder.getContext(), d);
  bindSymbols(builder.getContext(), a, b);
  auto apply = [&](AffineExpr expr, ArrayRef<OpFoldResult> operands) {
    return makeComposedFoldedAffineApply(builder, loc, expr, operands);
  };
  for (auto [group, variable] :
       llvm::zip_equal(groups, forall.getInductionVars())) {
    OpFoldResult rest = variable;
    for (unsigned loop : llvm::reverse(group)) {
      if (isOneInteger(counts[loop]))
        continue;
      indices[loop] = rest;
      if (loop != group.front())
        std::tie(rest, indices[loop]) =
            divide(builder, loc, rest, counts[loop]);
      offsets[loop] = apply(d * a, {indices[loop], tileSizes[loop]});
      sizes[loop] = tileSizes[loop];
      if (!isZeroInteger(apply(a % b, {extents[loop], tileSizes[loop]})))
        sizes[loop] = affine::makeComposedFoldedAffineMin(
            builder, loc,
            AffineMap::get(1, 2, {a - d, b}, builder.getContext()),
            {offsets[loop], extents[loop], tileSizes[loop]});
    }
  }
  return forall;
}
