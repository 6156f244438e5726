//===- Contractions.cpp - A contraction and what IREE fuses with it -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Iree/Contractions.h"

#include "Core/Names.h"
#include "mlir/IR/TypeUtilities.h"
#include "perf/Analysis/GemmLoops.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

static std::optional<ElementType> getFormat(Type type) {
  return llvm::expectedToOptional(
      parseElementType(llvm::formatv("{0}", type).str()));
}

/// Whether all that is fused with `root` can follow its tiles.
static bool hasOnlyElementwiseNeighbors(Operation *root) {
  return llvm::all_of(*root->getBlock(), [&](Operation &op) {
    if (auto structured = dyn_cast<LinalgOp>(op))
      return &op == root || structured.getNumReductionLoops() == 0;
    return op.getNumRegions() == 0 &&
           !llvm::is_contained({"linalg", "iree_linalg_ext", "iree_encoding"},
                               op.getName().getDialectNamespace());
  });
}

/// An index, or a complex number, is taken as 64 bits.
static int64_t getElementBits(Value value) {
  Type type = getElementTypeOrSelf(value);
  return type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 64;
}

static Epilogue describeEpilogue(LinalgOp root) {
  Epilogue epilogue{.storedBits = 0};
  for (LinalgOp op : root->getBlock()->getOps<LinalgOp>()) {
    for (Value result : op->getResults())
      if (!llvm::all_of(result.getUsers(), llvm::IsaPred<LinalgOp>))
        epilogue.storedBits += getElementBits(result);
    if (op == root)
      continue;
    for (OpOperand *input : op.getDpsInputOperands())
      if (!input->get().getDefiningOp<LinalgOp>() &&
          op.getMatchingIndexingMap(input).isPermutation())
        epilogue.loadedBits += getElementBits(input->get());
    for (Operation &inner : op.getBlock()->without_terminator()) {
      ++epilogue.numOps;
      if (hasName(&inner, "arith.divf") ||
          inner.getName().getDialectNamespace() == "math")
        ++epilogue.numSpecialOps;
    }
  }
  // IREE sums from zero, and adds a loaded accumulator at the end.
  if (Value init = root.getDpsInits()[0]; !init.getDefiningOp<LinalgOp>()) {
    epilogue.loadedBits += getElementBits(init);
    ++epilogue.numOps;
  }
  return epilogue;
}

/// The loops among `loops` that index `map`, by the dimension that each
/// indexes.
static SmallVector<unsigned> listInOrder(AffineMap map,
                                         ArrayRef<unsigned> loops) {
  SmallVector<unsigned> ordered;
  for (AffineExpr index : map.getResults())
    llvm::copy_if(loops, std::back_inserter(ordered),
                  [&](unsigned loop) { return index.isFunctionOfDim(loop); });
  return ordered;
}

/// Whether a convolution has one group, channels first or last, and its loops
/// in the order of its operands. IREE then collapses its sums into one loop
/// over K.
static bool isUsualConvolution(LinalgOp op, const GemmLoops &loops) {
  FailureOr<linalg::ConvolutionDimensions> dims =
      linalg::inferConvolutionDims(op);
  if (failed(dims) || dims->filterLoop.empty() ||
      dims->inputChannel.size() != 1 || !loops.batch.empty() ||
      loops.n.size() != 1)
    return false;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  AffineMap image = maps[0], filter = maps[1], result = maps[2];
  auto endsWith = [](AffineMap map, unsigned loop) {
    return map.getResults().back().isFunctionOfDim(loop);
  };
  unsigned outputChannel = loops.n.front();
  bool isChannelsLast = endsWith(result, outputChannel);
  return result == AffineMap::getMultiDimIdentityMap(result.getNumDims(),
                                                     op.getContext())
                       .getMajorSubMap(result.getNumResults()) &&
         listInOrder(image, loops.m) == loops.m &&
         listInOrder(image, loops.k) == loops.k &&
         listInOrder(filter, loops.k) == loops.k &&
         endsWith(image, dims->inputChannel.front()) == isChannelsLast &&
         (filter.getResult(0).isFunctionOfDim(outputChannel) ||
          (isChannelsLast && endsWith(filter, outputChannel)));
}

IreeExecutable::Contraction perf::describeIreeContraction(LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  IreeContraction description{op.getStaticLoopRanges(),
                              sortGemmLoops(maps[0], maps[1], maps[2])};
  auto getType = [&](unsigned operand) {
    return getElementTypeOrSelf(op->getOperand(operand));
  };
  // The integer intrinsics are signed.
  if (getType(0) == getType(1) &&
      llvm::none_of(*op.getBlock(), [](Operation &inner) {
        return hasName(&inner, "arith.extui");
      }))
    description.input = getFormat(getType(0));
  description.accumulator = getFormat(getType(2));
  auto isAlongK = [&](AffineMap map) {
    return !map.getResults().empty() &&
           llvm::any_of(description.loops.k, [&](unsigned loop) {
             return map.getResults().back().isFunctionOfDim(loop);
           });
  };
  description.isLhsAlongK = isAlongK(maps[0]);
  description.isRhsAlongK = isAlongK(maps[1]);

  if (!linalg::isaContractionOpInterface(op)) {
    GemmLoops &loops = description.loops;
    if (!isUsualConvolution(op, loops))
      return {.op = op,
              .obstacle = "it is a convolution with groups, with no window or "
                          "with an unusual layout"};
    auto image = cast<ShapedType>(op->getOperand(0).getType());
    if (image.hasStaticShape())
      description.numImageElements = image.getNumElements();
    description.image = IreeImage::Lhs;
    if (loops.n.back() < loops.m.back()) {
      std::swap(loops.m, loops.n);
      description.image = IreeImage::Rhs;
      description.isRhsAlongK = false;
    }
  }

  StringRef obstacle;
  if (op->hasAttr("compilation_info"))
    obstacle = "it has a configuration already";
  else if (!hasOnlyElementwiseNeighbors(op))
    obstacle = "it is fused with more than elementwise ops";
  else if (llvm::any_of(op.getDpsInputs(), [](Value factor) {
             return factor.getDefiningOp<LinalgOp>();
           }))
    obstacle = "a factor is computed in the same dispatch";
  return {op, description, op.getIndexingMaps(), obstacle,
          describeEpilogue(op)};
}
