//===- Products.cpp - Linalg ops as matrix products -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Structured/Products.h"

#include "Core/Flops.h"
#include "Core/Traits.h"
#include "Core/Types.h"
#include "Sources/Structured/Widening.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "perf/Analysis/GemmLoops.h"
#include "perf/Support/Real.h"
#include "llvm/ADT/SetVector.h"

#include <numeric>

using namespace mlir;
using namespace mlir::perf;

using linalg::LinalgOp;

namespace {
/// Models repeat a few kinds of product, so each is sorted once.
struct SortedLoops : TracerExtension {
  DenseMap<std::tuple<AffineMap, AffineMap, AffineMap>, GemmLoops> byMaps;
};
} // namespace

static std::optional<MultiplyAdd> matchAnyMultiplyAdd(Value yielded,
                                                      Value accumulator) {
  Operation *add = yielded.getDefiningOp();
  if (isa_and_present<arith::TruncFOp>(add))
    add = add->getOperand(0).getDefiningOp();
  if (!add)
    return std::nullopt;
  if (isa<math::FmaOp>(add) &&
      getNarrowSource(add->getOperand(2)) == accumulator)
    return MultiplyAdd{add, add, add->getOperand(0), add->getOperand(1)};
  if (!isa<arith::AddFOp, arith::AddIOp, complex::AddOp, arith::SubFOp>(add))
    return std::nullopt;
  for (unsigned side : {0, 1}) {
    Operation *multiply =
        getNarrowSource(add->getOperand(side)).getDefiningOp();
    if (getNarrowSource(add->getOperand(1 - side)) == accumulator &&
        isa_and_present<arith::MulFOp, arith::MulIOp, complex::MulOp>(multiply))
      return MultiplyAdd{multiply, add, multiply->getOperand(0),
                         multiply->getOperand(1)};
  }
  return std::nullopt;
}

std::optional<MultiplyAdd> perf::matchMultiplyAdd(Value yielded,
                                                  Value accumulator) {
  std::optional<MultiplyAdd> match = matchAnyMultiplyAdd(yielded, accumulator);
  if (match && match->lhs == match->rhs && isa<FloatType>(match->lhs.getType()))
    return std::nullopt;
  return match;
}

LinalgProduct::LinalgProduct(Tracer &tracer, LinalgOp op,
                             ArrayRef<AffineMap> maps, ArrayRef<Expr> extents,
                             const MultiplyAdd &match)
    : tracer(tracer), op(op), maps(maps), extents(extents) {
  for (auto [element, map] : llvm::zip(op.getBlock()->getArguments(), maps))
    loopsByValue[element] = getUnusedDimsBitVector(map).flip();
  for (Operation &inner : op.getBlock()->without_terminator()) {
    // An op with no operand is a constant, or else an index of any loop.
    Loops set(extents.size(), inner.getNumOperands() == 0 &&
                                  !inner.hasTrait<OpTrait::ConstantLike>());
    for (Value operand : inner.getOperands())
      set |= getLoops(operand);
    loopsByValue[inner.getResult(0)] = std::move(set);
  }

  std::array<Value, 2> factors = {match.lhs, match.rhs};
  Value scale;
  // In (a * b) * scale, the scale goes with the factor that has its loops.
  for (unsigned side : {0, 1}) {
    Operation *multiply = factors[side].getDefiningOp();
    if (!isa_and_present<arith::MulFOp, arith::MulIOp>(multiply) ||
        multiply->getBlock() != op.getBlock())
      continue;
    Loops lhs = getLoops(multiply->getOperand(0)),
          rhs = getLoops(multiply->getOperand(1)),
          other = getLoops(factors[1 - side]);
    // `test` says whether the first set has a loop that the second lacks.
    if (!lhs.test(rhs) || !rhs.test(lhs) ||
        (other.test(lhs) && other.test(rhs)))
      continue;
    loopsByValue[factors[side]] = other.test(rhs) ? lhs : rhs;
    scale = factors[1 - side];
    factors = {multiply->getOperand(!other.test(rhs)),
               multiply->getOperand(other.test(rhs))};
    break;
  }
  sources = {findSources(factors[0]), findSources(factors[1])};
  if (scale)
    llvm::append_range(sources[0], findSources(scale));
  // The body may multiply its operands in either order.
  if (!sources[0].empty() && !sources[1].empty() &&
      sources[1].front() < sources[0].front())
    std::swap(sources[0], sources[1]);

  auto [entry, isNew] = tracer.getExtension<SortedLoops>().byMaps.try_emplace(
      {getMap(0), getMap(1), maps.back()});
  if (isNew)
    entry->second = sortGemmLoops(getMap(0), getMap(1), maps.back());
  loops = entry->second;
}

LinalgProduct::Loops LinalgProduct::getLoops(Value value) const {
  return loopsByValue.lookup_or(value, Loops(extents.size()));
}

Expr LinalgProduct::countPoints(const Loops &set) const {
  Expr count = 1;
  for (auto [loop, extent] : llvm::enumerate(extents))
    count *= set[loop] || extent.isZero() ? extent : 1;
  return count;
}

Expr LinalgProduct::countExecutions(Operation *inner) const {
  return countPoints(getLoops(inner->getResult(0)));
}

SmallVector<unsigned, 2> LinalgProduct::findSources(Value value) const {
  SmallVector<unsigned, 2> found;
  llvm::SmallSetVector<Value, 8> reached;
  reached.insert(value);
  for (size_t i = 0; i < reached.size(); ++i) {
    if (!loopsByValue.contains(reached[i]))
      continue;
    if (auto element = dyn_cast<BlockArgument>(reached[i]))
      found.push_back(element.getArgNumber());
    else
      reached.insert_range(reached[i].getDefiningOp()->getOperands());
  }
  auto getRank = [&](unsigned operand) {
    return std::pair(getUnusedDimsBitVector(maps[operand]).count(), operand);
  };
  llvm::sort(found, [&](unsigned lhs, unsigned rhs) {
    return getRank(lhs) < getRank(rhs);
  });
  return found;
}

AffineMap LinalgProduct::getMap(unsigned side) const {
  return sources[side].empty()
             ? AffineMap::get(extents.size(), 0, op->getContext())
             : maps[sources[side].front()];
}

ShapeFormula LinalgProduct::getShape() const {
  AffineMap lhs = getMap(0);
  ShapeFormula shape{lhs.isProjectedPermutation(/*allowZeroInResults=*/true)
                         ? OpKind::Contraction
                         : OpKind::Convolution};
  for (auto [size, part] :
       {std::pair(&shape.batch, &loops.batch), std::pair(&shape.m, &loops.m),
        std::pair(&shape.n, &loops.n), std::pair(&shape.k, &loops.k)})
    for (unsigned loop : *part)
      *size *= extents[loop];
  for (unsigned loop : loops.k)
    if (lhs.isFunctionOfDim(loop) &&
        !lhs.getResultPosition(getAffineDimExpr(loop, op->getContext())))
      shape.window *= extents[loop];
  return shape;
}

LinalgProduct::FactorArray LinalgProduct::findArray(unsigned side) const {
  if (sources[side].empty())
    return {};
  Value array = op->getOperand(sources[side].front());
  AffineMap map = getMap(side);
  int64_t numOtherOperands = 0;
  while (tracer.parallelDepth > 0) {
    auto producer = array.getDefiningOp<LinalgOp>();
    if (!producer || producer->getBlock() != op->getBlock() ||
        producer.getNumDpsInputs() == 0 || producer.getNumDpsInits() != 1 ||
        !producer.getIndexingMapsArray().back().isPermutation())
      break;
    OpOperand *largest = *llvm::max_element(
        producer.getDpsInputOperands(), [&](OpOperand *lhs, OpOperand *rhs) {
          return producer.getRank(lhs) < producer.getRank(rhs);
        });
    array = largest->get();
    numOtherOperands += producer.getNumDpsInputs() - 1;
    map =
        producer.getMatchingIndexingMap(largest)
            .compose(inversePermutation(producer.getIndexingMapsArray().back()))
            .compose(map);
  }
  return {isTensorOrMemRef(array.getType()) ? array : nullptr, map,
          numOtherOperands};
}

std::array<const View *, 2> LinalgProduct::getFactorViews() const {
  std::array<const View *, 2> views = {};
  for (auto [side, view] : llvm::enumerate(views))
    if (Value array = findArray(side).value)
      view = &tracer.getView(array);
  return views;
}

static int64_t getElementBits(Value value) {
  return std::max<int64_t>(getStorageBits(getElementTypeOrSelf(value)), 1);
}

GemmFactor LinalgProduct::describeFactor(unsigned side) const {
  auto [array, map, numOtherOperands] = findArray(side);
  if (!array)
    return {};
  GemmFactor factor{getElementBits(array),
                    getElementTypeOrSelf(array).isInteger()};
  SmallVector<int64_t, 4> strides = getMovingStrides(tracer.getView(array));
  // With no known strides, an array is taken as row-major.
  ArrayRef<AffineExpr> indices = map.getResults();
  size_t fastest = std::min<size_t>(llvm::find(strides, 1) - strides.begin(),
                                    indices.size() - 1);
  if (strides.empty())
    fastest = indices.size() - 1;
  factor.isAlongK =
      indices.empty() || llvm::any_of(loops.k, [&](unsigned loop) {
        return indices[fastest].isFunctionOfDim(loop);
      });
  for (int64_t stride : strides)
    factor.pitch = stride == 1 ? factor.pitch : std::gcd(factor.pitch, stride);

  auto getShare = [&](Value value) {
    Expr whole = countPoints(getUnusedDimsBitVector(getMap(side)).flip());
    return static_cast<double>(
        countPoints(getLoops(value)).evaluate(getNominalValue) /
        std::max(whole.evaluate(getNominalValue), 1.0L));
  };
  // Each further operand takes one operation, and is read beside the factor.
  factor.numOps = real(numOtherOperands);
  for (unsigned operand : llvm::drop_begin(sources[side])) {
    Value element = op->getRegion(0).getArgument(operand);
    factor.numOps += 1;
    if (getLoops(element).any())
      factor.scaleBits += getShare(element) * real(getElementBits(element));
  }
  return factor;
}

/// Adds the op that alone uses `result` to `epilogue`, if it is elementwise.
/// Returns its result.
static Value extendEpilogue(Tracer &tracer, Value result, Epilogue &epilogue) {
  auto user =
      result.use_empty() ? nullptr : dyn_cast<LinalgOp>(*result.user_begin());
  if (!user || !llvm::all_equal(result.getUsers()) ||
      user->getNumResults() != 1 ||
      user->getBlock() != result.getParentBlock() ||
      user.getNumReductionLoops() > 0 ||
      !user.getMatchingIndexingMap(&*result.use_begin()).isIdentity() ||
      !user.getIndexingMapsArray().back().isIdentity())
    return nullptr;
  for (OpOperand &operand : user->getOpOperands())
    if (operand.get() != result && user.payloadUsesValueFromOperand(&operand) &&
        user.getMatchingIndexingMap(&operand).isPermutation())
      epilogue.loadedBits += getElementBits(operand.get());
  for (Operation &inner : user.getBlock()->without_terminator()) {
    if (std::optional<ElementFlops> flops = getElementFlops(tracer, &inner)) {
      epilogue.numOps += flops->count;
      epilogue.numSpecialOps +=
          flops->kind.unit == Unit::Special ? flops->count : 0;
    }
  }
  epilogue.storedBits = getElementBits(user->getResult(0));
  return user->getResult(0);
}

/// The sums after the last trip, if `sums` is one trip's of a loop over K.
static Value leaveLoop(Value sums) {
  Value carried = sums;
  if (carried.hasOneUse() && isa<tensor::InsertSliceOp>(*carried.user_begin()))
    carried = carried.user_begin()->getResult(0);
  if (!carried.hasOneUse() || !isa<scf::YieldOp>(*carried.user_begin()))
    return sums;
  auto loop = dyn_cast<scf::ForOp>(carried.user_begin()->getParentOp());
  return loop ? leaveLoop(
                    loop.getResult(carried.use_begin()->getOperandNumber()))
              : sums;
}

GemmOperands LinalgProduct::getOperands(bool readsAccumulator) const {
  constexpr int longestEpilogue = 16;
  int64_t sumBits = getElementBits(op->getOperands().back());
  // The accumulator that a block's trip reads is the last trip's, on chip.
  bool isTile = tracer.parallelDepth > 0;
  Epilogue epilogue{sumBits, readsAccumulator && !isTile ? sumBits : 0};
  Value result = op->getNumResults() == 1 ? op->getResult(0) : Value();
  if (result && isTile)
    result = leaveLoop(result);
  for (int length = 0; result && length < longestEpilogue; ++length)
    result = extendEpilogue(tracer, result, epilogue);
  return {describeFactor(0), describeFactor(1), epilogue};
}
