//===- Integers.cpp - Integer arithmetic as formulas ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Integers.h"

#include "Core/PathConditions.h"
#include "Core/Types.h"
#include "mlir/Dialect/Index/IR/IndexAttrs.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::perf;

/// Each `mod` doubles a formula, so one affine expression can outgrow any walk.
static Expr forgetIfHuge(const Expr &value) {
  constexpr uint64_t maxSize = 4096;
  if (value.getSize() <= maxSize)
    return value;
  SmallVector<Expr> loops;
  auto addLoop = [&](const Expr &symbol) {
    if (symbol.getAtom()->isSymbol(SymbolKind::Loop) &&
        !llvm::is_contained(loops, symbol))
      loops.push_back(symbol);
  };
  for (const Expr &symbol : value.getSymbols()) {
    addLoop(symbol);
    llvm::for_each(symbol.getAtom()->inputs, addLoop);
  }
  return Expr::createSymbol(SymbolKind::Opaque, "unknown", Interval(), loops);
}

static Expr applyExpr(AffineExpr expr, ArrayRef<Expr> dims,
                      ArrayRef<Expr> symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dims[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return symbols[symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expr);
  Expr lhs = forgetIfHuge(applyExpr(binary.getLHS(), dims, symbols));
  Expr rhs = forgetIfHuge(applyExpr(binary.getRHS(), dims, symbols));
  switch (expr.getKind()) {
  case AffineExprKind::Add:
    return lhs + rhs;
  case AffineExprKind::Mul:
    return lhs * rhs;
  case AffineExprKind::Mod:
    return mod(lhs, rhs);
  case AffineExprKind::FloorDiv:
    return floorDiv(lhs, rhs);
  default:
    return ceilDiv(lhs, rhs);
  }
}

Shape perf::applyMap(AffineMap map, ArrayRef<Expr> operands) {
  return llvm::map_to_vector<4>(map.getResults(), [&](AffineExpr expr) {
    return applyExpr(expr, operands, operands.drop_front(map.getNumDims()));
  });
}

/// Division toward zero.
Expr perf::divideSigned(const Expr &lhs, const Expr &rhs) {
  if (rhs.getRange().max < 0)
    return -divideSigned(lhs, -rhs);
  return select(isAtLeast(lhs, 0), floorDiv(lhs, rhs), ceilDiv(lhs, rhs));
}

/// The arith, index and LLVM dialects number their predicates alike: eq, ne,
/// then lt, le, gt and ge for signed and again for unsigned values.
static std::optional<Expr> compare(Operation *op, Expr lhs, Expr rhs) {
  int64_t predicate = -1;
  if (auto number = op->getAttrOfType<IntegerAttr>("predicate"))
    predicate = number.getInt();
  if (auto named = op->getAttrOfType<index::IndexCmpPredicateAttr>("pred"))
    predicate = static_cast<int64_t>(named.getValue());
  if (predicate < 0)
    return std::nullopt;
  if (predicate < 2)
    return predicate == 0 ? isEqual(lhs, rhs) : logicalNot(isEqual(lhs, rhs));

  int64_t order = (predicate - 2) % 4;
  if (order >= 2)
    std::swap(lhs, rhs);
  Expr isLess = isAtLeast(rhs, lhs + int64_t(order % 2 == 0));
  // Compilers check a range with one unsigned comparison against a constant.
  if (predicate >= 6 && rhs.getConstant().value_or(-1) >= 0)
    return isLess * isAtLeast(lhs, 0);
  if (predicate >= 6 && lhs.getConstant().value_or(-1) >= 0)
    return isLess + isAtLeast(-1, rhs);
  // A negative number stands for one above all the others.
  if (predicate >= 6 && rhs.getRange().max < 0)
    return isLess + isAtLeast(lhs, 0);
  if (predicate >= 6 && lhs.getRange().max < 0)
    return isLess * isAtLeast(-1, rhs);
  return isLess;
}

/// Keeps the bits of `value` under a mask that is one run of ones.
static std::optional<Expr> applyMask(const Expr &value, const Expr &mask) {
  int64_t bits = mask.getConstant().value_or(0);
  unsigned first = 0, length = 0;
  if (!llvm::isShiftedMask_64(bits, first, length) || first >= 63)
    return std::nullopt;
  Expr cleared = value - mod(value, int64_t(1) << first);
  // Compilers also clear the sign bit of a count that they know is positive.
  unsigned end = first + length;
  if (end >= 63 || (end >= 31 && value.hasSymbols()))
    return cleared;
  return mod(value, int64_t(1) << end) - mod(value, int64_t(1) << first);
}

static std::optional<Expr> applyBitwise(Operation *op, StringRef name,
                                        const Expr &lhs, const Expr &rhs) {
  bool isAnd = name.starts_with("and"), isOr = name.starts_with("or");
  if (getElementTypeOrSelf(op->getResult(0)).isInteger(1)) {
    if (isAnd)
      return conjoin(lhs, rhs);
    if (isOr)
      return logicalNot(conjoin(logicalNot(lhs), logicalNot(rhs)));
    return rhs.isOne() ? logicalNot(lhs) : lhs + rhs - lhs * rhs * 2;
  }
  std::optional<int64_t> left = lhs.getConstant(), right = rhs.getConstant();
  if (left && right)
    return isAnd ? *left & *right : (isOr ? *left | *right : *left ^ *right);
  if (isAnd)
    return left ? applyMask(rhs, lhs) : applyMask(lhs, rhs);
  if (isOr && op->hasAttr("isDisjoint"))
    return lhs + rhs;
  if (!isOr && right == -1)
    return -lhs - 1;
  // One bit is set or flipped, as it is to find a lane's partner.
  if (right.value_or(0) <= 0 || !llvm::isPowerOf2_64(right.value_or(0)))
    return std::nullopt;
  Expr bit = mod(floorDiv(lhs, rhs), 2);
  return lhs + rhs * (1 - bit * (isOr ? 1 : 2));
}

/// Whether `value` follows a loop's counter out of a type of so few `bits` that
/// programs do overflow it.
static bool mayWrap(const Expr &value, unsigned bits) {
  constexpr unsigned widestWrapping = 16;
  return bits > 1 && bits <= widestWrapping &&
         value.hasSymbol(SymbolKind::Loop);
}

/// The signed number that the low `bits` of `value` stand for.
static Expr wrap(const Expr &value, unsigned bits) {
  int64_t half = int64_t(1) << (bits - 1);
  return mod(value + half, 2 * half) - half;
}

std::optional<Expr> perf::applyIntegerOp(Operation *op,
                                         ArrayRef<Expr> operands) {
  StringRef name = op->getName().getStringRef().rsplit('.').second;
  auto is = [&](auto... names) { return ((name == names) || ...); };
  if (operands.size() == 3 && is("select")) {
    // Compilers write the `&&` and `||` of C so.
    if (op->getResult(0).getType().isInteger(1))
      return conjoin(operands[0], operands[1]) +
             conjoin(logicalNot(operands[0]), operands[2]);
    return select(operands[0], operands[1], operands[2]);
  }

  if (operands.size() == 1) {
    const Expr &value = operands.front();
    unsigned from = getStorageBits(getElementTypeOrSelf(op->getOperand(0)));
    unsigned to = getStorageBits(getElementTypeOrSelf(op->getResult(0)));
    if (is("absi", "abs"))
      return max(value, -value);
    if (is("extsi", "sext", "index_cast", "casts", "freeze"))
      return from == 1 && to > 1 ? -value : value;
    std::optional<int64_t> constant = value.getConstant();
    if (is("trunci", "trunc") && constant && to > 1 && to < 64)
      return llvm::SignExtend64(*constant, to);
    if (is("trunci", "trunc") && mayWrap(value, to))
      return wrap(value, to);
    if (is("trunci", "trunc"))
      return to == 1 ? mod(value, 2) : value;
    if (is("extui", "zext", "index_castui", "castu")) {
      if (mayWrap(value, from))
        return mod(value, int64_t(1) << from);
      if (value.getRange().max >= 0)
        return value;
      if (from < 63)
        return value + (int64_t(1) << from);
    }
  }
  if (operands.size() != 2)
    return std::nullopt;

  const Expr &lhs = operands[0], &rhs = operands[1];
  if (is("addi", "add"))
    return lhs + rhs;
  if (is("subi", "sub"))
    return lhs - rhs;
  if (is("muli", "mul"))
    return lhs * rhs;
  if (is("cmpi", "cmp", "icmp"))
    return compare(op, lhs, rhs);
  if (is("minsi", "mins", "smin"))
    return min(lhs, rhs);
  if (is("maxsi", "maxs", "smax"))
    return max(lhs, rhs);
  if (is("andi", "and", "ori", "or", "xori", "xor"))
    return applyBitwise(op, name, lhs, rhs);

  int64_t shift = rhs.getConstant().value_or(-1);
  if (is("shli", "shl") && shift >= 0 && shift < 63)
    return lhs * (int64_t(1) << shift);
  if (is("shrsi", "shrs", "ashr") && shift >= 0 && shift < 63)
    return floorDiv(lhs, int64_t(1) << shift);
  if (!rhs.isZero()) {
    if (is("divsi", "divs", "sdiv"))
      return divideSigned(lhs, rhs);
    if (is("remsi", "rems", "srem"))
      return lhs - rhs * divideSigned(lhs, rhs);
    if (is("floordivsi", "floordivs"))
      return floorDiv(lhs, rhs);
    if (is("ceildivsi", "ceildivs"))
      return ceilDiv(lhs, rhs);
  }

  // Unsigned ops agree with signed ones on the values that sizes take.
  if (lhs.getRange().max < 0 || rhs.getRange().max < 0)
    return std::nullopt;
  if (is("minui", "minu", "umin"))
    return min(lhs, rhs);
  if (is("maxui", "maxu", "umax"))
    return max(lhs, rhs);
  if (is("shrui", "shru", "lshr") && shift >= 0 && shift < 63)
    return floorDiv(lhs, int64_t(1) << shift);
  if (rhs.isZero())
    return std::nullopt;
  if (is("divui", "divu", "udiv"))
    return floorDiv(lhs, rhs);
  if (is("ceildivui", "ceildivu"))
    return ceilDiv(lhs, rhs);
  if (is("remui", "remu", "urem"))
    return mod(lhs, rhs);
  return std::nullopt;
}

/// Follows floats through conversions, since a BLAS call's cost depends on
/// whether its scalars are zero.
static Known evaluateFloat(Tracer &tracer, Operation *op) {
  StringRef name = op->getName().stripDialect();
  if (name == "select")
    return select(tracer.getInteger(op->getOperand(0)),
                  tracer.get(op->getOperand(1)), tracer.get(op->getOperand(2)));
  if (name == "extf" || name == "truncf" || name == "fpext" ||
      name == "fptrunc")
    return tracer.get(op->getOperand(0));
  Type from = op->getOperand(0).getType();
  if (name == (from.isInteger(1) ? "uitofp" : "sitofp"))
    return tracer.get(op->getOperand(0));
  return {};
}

void perf::evaluateInteger(Tracer &tracer, Operation *op) {
  Value result = op->getResult(0);
  auto isInteger = [](Type type) { return type.isIntOrIndex(); };
  if (!isInteger(result.getType())) {
    if (op->getNumOperands() > 0 &&
        !isa<VectorType>(op->getOperand(0).getType()))
      tracer.set(result, evaluateFloat(tracer, op));
    return;
  }
  if (op->getNumResults() != 1 ||
      !llvm::all_of(op->getOperandTypes(), isInteger))
    return;
  Shape operands = tracer.getIntegers(op->getOperands());
  std::optional<Expr> value = applyIntegerOp(op, operands);
  unsigned bits = getStorageBits(result.getType());
  bool wraps = value && !value->hasSymbols() && bits > 1 &&
               (!value->getConstant() ||
                !llvm::isIntN(std::min(bits, 64U), *value->getConstant()));
  if (value && !wraps)
    tracer.set(result, *value);
  else
    tracer.set(result,
               tracer.createOpaque(op, operands,
                                   bits == 1 ? Interval{0, 1} : Interval()));
}

Known perf::getConstantValue(Attribute value) {
  if (auto splat = dyn_cast_if_present<SplatElementsAttr>(value))
    value = splat.getSplatValue<Attribute>();
  if (auto integer = dyn_cast_if_present<IntegerAttr>(value)) {
    const APInt &bits = integer.getValue();
    if (bits.getBitWidth() <= 1)
      return Expr(!bits.isZero());
    if (std::optional<int64_t> number = bits.trySExtValue())
      return Expr(*number);
  }
  if (auto real = dyn_cast_if_present<FloatAttr>(value))
    return real.getValueAsDouble();
  return {};
}
