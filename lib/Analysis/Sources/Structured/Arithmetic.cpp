//===- Arithmetic.cpp - Flops of scalar operations ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Flops.h"
#include "Core/GenericOps.h"
#include "Core/Integers.h"
#include "Core/Names.h"
#include "Core/Structured.h"
#include "Core/Traits.h"
#include "Core/Types.h"
#include "Sources/Structured/Models.h"
#include "Sources/Structured/Vector.h"
#include "Sources/Structured/Widening.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;
using Cost = ArithmeticCost;

static Cost getComplexCost(StringRef name) {
  if (isOneOf(name, "create re im constant bitcast"))
    return {Unit::Vector, 0};
  if (isOneOf(name, "add sub neg eq neq"))
    return {Unit::Vector, 2};
  // The textbook formulas. A division has 6 products, 3 sums and 2 quotients.
  for (auto [opName, count] : {std::pair("conj", 1), std::pair("abs", 4),
                               std::pair("mul", 6), std::pair("div", 11)})
    if (name == opName)
      return {Unit::Vector, count};
  return {Unit::Special, 1};
}

static constexpr StringLiteral llvmFloatOps =
    "llvm.fadd llvm.fsub llvm.fmul llvm.fdiv llvm.frem llvm.fneg llvm.fcmp";

std::optional<Cost> perf::getArithmeticCost(StringRef fullName) {
  auto [dialect, name] = fullName.split('.');
  if (dialect == "arith")
    return Cost{Unit::Vector,
                isOneOf(name, "addf subf mulf divf remf negf cmpf maximumf "
                              "minimumf maxnumf minnumf")};
  if (dialect == "math")
    return getMathCost(name).value_or(Cost{Unit::Vector, 0});
  if (dialect == "complex")
    return getComplexCost(name);
  if (dialect == "index")
    return Cost{Unit::Vector, 0};
  if (isOneOf(fullName, llvmFloatOps))
    return Cost{Unit::Vector, 1};
  if (dialect == "llvm" && name.consume_front("intr."))
    return getMathCost(name);
  return std::nullopt;
}

/// Whether `value` was loaded, rather than computed as an index.
static bool isData(Value value) {
  Operation *source = value.getDefiningOp();
  while (hasName(source,
                 "arith.extsi arith.extui arith.subi vector.broadcast "
                 "vector.transpose vector.shape_cast llvm.sext llvm.zext"))
    source = source->getOperand(0).getDefiningOp();
  // Unoptimized C keeps its counters in stack slots.
  if (hasName(source, "llvm.load") &&
      hasName(source->getOperand(0).getDefiningOp(), "llvm.alloca"))
    return false;
  return hasName(source, "memref.load affine.load tensor.extract llvm.load "
                         "vector.load vector.transfer_read vector.mask");
}

/// Whether `op` is the product in an integer contraction that has been lowered.
static bool isIntegerMultiplyAdd(Operation *op) {
  return hasName(op, "arith.muli llvm.mul") && op->hasOneUse() &&
         !getElementTypeOrSelf(op->getResult(0)).isIndex() &&
         llvm::all_of(op->getOperands(), isData) &&
         hasName(*op->user_begin(), "arith.addi llvm.add vector.reduction "
                                    "vector.multi_reduction");
}

static void traceOnTensors(Tracer &tracer, Operation *op, ElementFlops flops) {
  TraceMark begin = tracer.mark();
  std::optional<Shape> sizes;
  for (Value operand : op->getOperands()) {
    if (!isa<TensorType>(operand.getType()))
      continue;
    const View &view = tracer.getView(operand);
    tracer.read(view);
    if (!sizes)
      sizes = view.sizes;
    for (auto [size, other] : llvm::zip(*sizes, view.sizes))
      size = tracer.unify(size, other, op);
  }
  if (!sizes)
    return traceUnmodeledOp(tracer, op);
  tracer.addFlops(flops.kind, product(*sizes) * flops.count);
  for (Value result : op->getResults())
    tracer.createBuffer(result, *sizes);
  Value result = op->getResult(0);
  if (op->getNumOperands() == 1 && getNarrowSource(result) != result)
    noteWidening(tracer, *tracer.getView(result).buffer, result,
                 *tracer.getView(op->getOperand(0)).buffer);
  Scope &scope = tracer.endKernel(op, begin);
  scope.shape = {OpKind::Elementwise, 1, product(*sizes)};
  setTraits(tracer, scope,
            {.routine = Routine::Pointwise,
             .isView = getNarrowSource(result) != result});
}

static void traceArithmetic(Tracer &tracer, Operation *op) {
  ElementFlops flops = getElementFlops(tracer, op).value_or(ElementFlops());
  if (op->getNumResults() == 0)
    return;
  Type type = op->getResult(0).getType();
  if (isa<TensorType>(type) && op->getNumOperands() > 0)
    return traceOnTensors(tracer, op, flops);
  if (isIntegerMultiplyAdd(op))
    flops = {FlopKind::get(Unit::Vector, getElementType(type)), 2};

  auto vector = dyn_cast<VectorType>(type);
  if (flops.count > 0 && vector && vector.isScalable())
    return tracer.addUncounted(op,
                               "the length of a scalable vector is not known");
  Expr lanes =
      vector && flops.count > 0 ? countUsedLanes(tracer, op->getResult(0)) : 1;
  TraceMark begin = tracer.mark();
  tracer.addFlops(flops.kind, lanes * flops.count);
  tracer.endElementOp(op, begin, /*isVector=*/vector != nullptr);
  if (!vector)
    evaluateInteger(tracer, op);
}

static void traceConstant(Tracer &tracer, Operation *op) {
  Value result = op->getResult(0);
  Attribute value = op->getAttr("value");
  if (!isa<TensorType>(result.getType()))
    return tracer.set(result, isa<VectorType>(result.getType())
                                  ? Known()
                                  : getConstantValue(value));

  // However often it runs, a constant is one array in memory.
  auto dense = dyn_cast_if_present<DenseElementsAttr>(value);
  Buffer &buffer = tracer.createBuffer(result, dense && dense.isSplat()
                                                   ? Buffer::Origin::Splat
                                                   : Buffer::Origin::External);
  buffer.data = value;
  if (buffer.origin == Buffer::Origin::Splat)
    return;
  Buffer *&shared = tracer.getGlobal(op);
  if (shared)
    tracer.setView(result, {shared, tracer.getView(result).sizes});
  else
    shared = &buffer;
}

void perf::addArithmeticModels(OpModels &models) {
  models.add("arith math complex index", traceArithmetic);
  models.add(llvmFloatOps, traceArithmetic);
  models.add("llvm.add llvm.sub llvm.mul llvm.sdiv llvm.udiv llvm.srem "
             "llvm.urem llvm.and llvm.or llvm.xor llvm.shl llvm.lshr llvm.ashr "
             "llvm.icmp llvm.select llvm.sext llvm.zext llvm.trunc llvm.freeze "
             "llvm.fpext llvm.fptrunc llvm.sitofp llvm.uitofp llvm.fptosi "
             "llvm.fptoui llvm.intr.smin llvm.intr.smax llvm.intr.umin "
             "llvm.intr.umax llvm.intr.abs",
             traceArithmetic);
  models.add("llvm", [](Tracer &tracer, Operation *op) {
    if (getElementFlops(tracer, op))
      return traceArithmetic(tracer, op);
    traceUnmodeledOp(tracer, op);
  });
  models.add("arith.constant index.constant index.bool.constant "
             "llvm.mlir.constant",
             traceConstant);
  models.addFree("ub.poison ub.unreachable");
}
