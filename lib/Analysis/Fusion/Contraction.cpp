//===- Contraction.cpp - The parts of a linalg contraction ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fusion/Contraction.h"

#include "Fusion/FusableOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "perf/Analysis/GemmLoops.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;
using linalg::LinalgOp;
using llvm::createStringError;
using Loops = llvm::SmallBitVector;

/// A float's casts around a sum only round it.
static Value skipFloatCasts(Value value) {
  while (isa_and_present<arith::ExtFOp, arith::TruncFOp>(value.getDefiningOp()))
    value = value.getDefiningOp()->getOperand(0);
  return value;
}

/// The op that multiplies what the body adds to its accumulator, or null.
static Operation *findMultiplication(LinalgOp op) {
  if (op.getNumDpsInits() != 1 || op.getNumReductionLoops() == 0)
    return nullptr;
  Value sum = op.getBlock()->getArguments().back();
  Operation *add =
      skipFloatCasts(op.getBlock()->back().getOperand(0)).getDefiningOp();
  if (!add || add->getBlock() != op.getBlock() || !sum.hasOneUse())
    return nullptr;
  if (isa<math::FmaOp>(add))
    return skipFloatCasts(add->getOperand(2)) == sum ? add : nullptr;
  if (!isa<arith::AddFOp, arith::AddIOp>(add))
    return nullptr;
  for (unsigned side : {0, 1}) {
    Operation *multiply = skipFloatCasts(add->getOperand(side)).getDefiningOp();
    if (skipFloatCasts(add->getOperand(1 - side)) == sum &&
        isa_and_present<arith::MulFOp, arith::MulIOp>(multiply) &&
        multiply->getBlock() == op.getBlock())
      return multiply;
  }
  return nullptr;
}

bool Contraction::matches(LinalgOp op) {
  // A difference of products is matched so that its refusal gives a reason.
  if (op.getNumDpsInits() == 1 && op.getNumReductionLoops() > 0)
    if (auto last =
            op.getBlock()->back().getOperand(0).getDefiningOp<arith::SubFOp>();
        last && last.getRhs().getDefiningOp<arith::MulFOp>())
      return true;
  Operation *multiply = findMultiplication(op);
  return (multiply && multiply->getOperand(0) != multiply->getOperand(1)) ||
         linalg::isaContractionOpInterface(op);
}

/// The loops that each value of the body depends on.
static DenseMap<Value, Loops> findLoops(LinalgOp op) {
  DenseMap<Value, Loops> found;
  for (auto [element, map] :
       llvm::zip(op.getBlock()->getArguments(), op.getIndexingMapsArray()))
    found[element] = getUnusedDimsBitVector(map).flip();
  for (Operation &inner : op.getBlock()->without_terminator()) {
    Loops loops(op.getNumLoops());
    if (auto index = dyn_cast<linalg::IndexOp>(inner))
      loops.set(index.getDim());
    for (Value operand : inner.getOperands())
      loops |= found.lookup(operand);
    found[inner.getResult(0)] = loops;
  }
  return found;
}

/// The factors of a tree of multiplications, from left to right.
static SmallVector<Value> listFactors(Operation *multiply) {
  SmallVector<Value> factors,
      pending = {multiply->getOperand(1), multiply->getOperand(0)};
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    Operation *op = value.getDefiningOp();
    if (isa_and_present<arith::MulFOp, arith::MulIOp>(op) &&
        op->getBlock() == multiply->getBlock() && value.hasOneUse())
      pending.append({op->getOperand(1), op->getOperand(0)});
    else
      factors.push_back(value);
  }
  return factors;
}

static llvm::Error checkOperands(LinalgOp op) {
  if (!op.hasPureTensorSemantics() && !op.hasPureBufferSemantics())
    return createStringError("it mixes tensors and memrefs");
  SmallVector<Value> inputs = listInputs(op);
  for (Value input : inputs) {
    auto tensor = dyn_cast<RankedTensorType>(input.getType());
    if (tensor && tensor.getEncoding())
      return createStringError("an operand has an encoding");
    if (!getScalarType(input.getType()) || isa<VectorType>(input.getType()) ||
        isa<VectorType>(getElementTypeOrSelf(input)))
      return createStringError(
          llvm::formatv("no kernel takes an operand of {0}", input.getType()));
  }
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    if (!isPlainMap(map))
      return createStringError("its indices are sums, as a convolution's are");
    for (auto [index, size] :
         llvm::zip_equal(map.getResults(), op.getShape(&operand)))
      if (size == 0 || (index == 0 && size != 1))
        return createStringError("an operand is empty, or is read in part");
  }
  if (!findMultiplication(op))
    return createStringError("its body is no sum of products");
  if (Operation *inner = findUnfusable(*op.getBlock()))
    return createStringError("no kernel computes the " +
                             inner->getName().getStringRef() + " in its body");
  return llvm::Error::success();
}

/// Gives each factor of the body to a side, and returns the loops of each side.
static llvm::Expected<std::array<Loops, 2>> sortFactors(Contraction &parts) {
  LinalgOp op = parts.op;
  DenseMap<Value, Loops> found = findLoops(op);
  auto getLoops = [&](Value value) {
    return found.lookup_or(value, Loops(op.getNumLoops()));
  };
  Loops summed = getUnusedDimsBitVector(op.getIndexingMapsArray().back());
  SmallVector<Value> factors = listFactors(findMultiplication(op));
  SmallVector<Value, 2> moving;
  for (Value factor : factors)
    (getLoops(factor).anyCommon(summed) ? moving : parts.scales)
        .push_back(factor);
  if (moving.size() < 2)
    return createStringError("fewer than two of its factors move along K");

  // The factor with the most loops starts one side, and the one that has the
  // most besides starts the other.
  auto takeWidest = [&](const Loops &known) {
    auto *widest = llvm::max_element(moving, [&](Value lhs, Value rhs) {
      return getLoops(lhs).reset(known).count() <
             getLoops(rhs).reset(known).count();
    });
    Value factor = *widest;
    moving.erase(widest);
    return factor;
  };
  Value lhs = takeWidest(Loops(op.getNumLoops())),
        rhs = takeWidest(getLoops(lhs));
  // M comes before N in the result, so that stores run along N.
  auto getLastPlace = [&](Value side, Value other) {
    Loops loops = getLoops(side).reset(getLoops(other));
    int64_t last = -1;
    for (auto [place, index] :
         llvm::enumerate(op.getIndexingMapsArray().back().getResults()))
      if (auto loop = dyn_cast<AffineDimExpr>(index);
          loop && loops[loop.getPosition()])
        last = static_cast<int64_t>(place);
    return last;
  };
  if (getLastPlace(lhs, rhs) > getLastPlace(rhs, lhs))
    std::swap(lhs, rhs);
  parts.factors = {{{lhs}, {rhs}}};
  std::array<Loops, 2> sides = {getLoops(lhs), getLoops(rhs)};
  for (Value factor : moving) {
    Loops kept = getLoops(factor).reset(summed);
    // `test` says whether the first set has a loop that the second lacks.
    unsigned side = kept.test(sides[0]);
    if (kept.test(sides[side]))
      return createStringError("a factor moves along M, N and K at once");
    parts.factors[side].push_back(factor);
    sides[side] |= getLoops(factor);
  }
  return sides;
}

/// Makes `loops` the digits of an axis, with a dynamic one first.
static llvm::Error setDigits(Contraction &parts, Axis axis,
                             SmallVector<unsigned, 2> loops) {
  constexpr int64_t largestExtent = int64_t(1) << 40;
  SmallVector<int64_t, 4> sizes = parts.op.getStaticLoopRanges();
  auto isDynamic = [&](unsigned loop) {
    return ShapedType::isDynamic(sizes[loop]);
  };
  if (llvm::count_if(loops, isDynamic) > 1)
    return createStringError("two of its batch or summed loops are dynamic");
  if (auto *loop = llvm::find_if(loops, isDynamic); loop != loops.end())
    std::rotate(loops.begin(), loop, loop + 1);
  int64_t &extent = parts.extents[axis] = 1;
  for (unsigned loop : llvm::reverse(loops)) {
    int64_t size = isDynamic(loop) ? dynamicExtent : sizes[loop];
    if (size > largestExtent / extent)
      return createStringError("it is too large");
    parts.loops[loop] = Index(0, Digit{axis, extent, size});
    extent = isDynamic(loop) ? size : extent * size;
  }
  return llvm::Error::success();
}

llvm::Expected<Contraction> Contraction::get(LinalgOp op) {
  if (llvm::Error error = checkOperands(op))
    return error;
  AffineMap result = op.getIndexingMapsArray().back();
  for (auto [loop, kind] : llvm::enumerate(op.getIteratorTypesArray()))
    if (result.isFunctionOfDim(loop) != (kind == utils::IteratorType::parallel))
      return createStringError("its result lacks a parallel loop, or has a "
                               "summed one");
  Contraction parts{op};
  llvm::Expected<std::array<Loops, 2>> sides = sortFactors(parts);
  if (!sides)
    return sides.takeError();
  auto getMap = [&](const Loops &loops) {
    return AffineMap::getFilteredIdentityMap(
        op->getContext(), loops.size(),
        [&](AffineDimExpr loop) { return loops[loop.getPosition()]; });
  };
  GemmLoops loops = sortGemmLoops(getMap((*sides)[0]), getMap((*sides)[1]),
                                  result.dropZeroResults());
  keepAdjacentLoops(loops, op.getIndexingMapsArray(), op.getStaticLoopRanges());
  parts.loops.resize(op.getNumLoops());
  for (auto [axis, group] : llvm::zip_equal(
           allAxes, std::array{loops.batch, loops.m, loops.n, loops.k}))
    if (llvm::Error error = setDigits(parts, axis, group))
      return error;
  return parts;
}
