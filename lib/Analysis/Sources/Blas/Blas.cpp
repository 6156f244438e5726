//===- Blas.cpp - Calls of BLAS libraries ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Calls.h"
#include "Core/Names.h"
#include "Core/StackSlots.h"
#include "Sources/Blas/Descriptors.h"
#include "Sources/Blas/MathMode.h"
#include "Sources/Blas/Storage.h"
#include "Sources/Sources.h"
#include "mlir/IR/BuiltinTypes.h"
#include "perf/Support/Real.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::blas;
using Level = RoutineSpec::Level;
using Use = Array::Use;

namespace {
/// A read or write of an operand, which happens where `condition` holds.
struct Touch {
  const Operand *operand;
  Expr condition;
};
} // namespace

/// Traces the functions that manage a handle, which do no work.
static bool traceHousekeeping(Tracer &tracer, Operation *call,
                              StringRef symbol) {
  static constexpr StringLiteral names =
      "init initialize shutdown create createhandle destroy destroyhandle "
      "setstream getstream setpointermode getpointermode setmathmode "
      "getmathmode setatomicsmode getatomicsmode setworkspace getversion "
      "getversionstring getversionstringsize getproperty setsmcounttarget "
      "getsmcounttarget loggerconfigure setloggercallback getloggercallback "
      "setdevicememorysize getdevicememorysize setperformancemetric "
      "getperformancemetric setstartstopevents setkernelstream alloc free";
  for (const Library &library : getLibraries()) {
    std::optional<Spelling> spelling = parseSymbol(symbol, library);
    if (library.style != Library::Style::Handle || !spelling ||
        !isOneOf(spelling->stem, names))
      continue;
    forgetSlotsPassedTo(tracer, call);
    StringRef stem = spelling->stem;
    if (stem.starts_with("create") && call->getNumOperands() == 1)
      storeNewPointer(tracer, call, call->getOperand(0));
    if (stem == "alloc" && call->getNumOperands() == 3)
      storeNewPointer(tracer, call, call->getOperand(2));
    if (stem == "setmathmode" && call->getNumOperands() == 2)
      setMathMode(tracer, call, library);
    assumeSuccess(tracer, call);
    return true;
  }
  return false;
}

static void addFlops(Tracer &tracer, const Call &call, const Problem &problem,
                     const Expr &count) {
  if (call.routine->level != Level::Three)
    return tracer.addFlops(FlopKind::get(Unit::Vector, problem.accumulator),
                           count);
  ElementType input = problem.operands.front().number.type;
  for (const Operand &operand : problem.operands)
    if (operand.array->use == Use::Factor)
      input = getCommonType(input, operand.number.type);
  if (input == ElementType::F32)
    input = problem.f32Input;

  Value handle = call.arguments.lookup("handle");
  Known known = handle ? tracer.get(handle) : Known();
  if (const auto *pointer = std::get_if<Pointer>(&known);
      pointer && input == ElementType::F32 && !problem.ignoresMathMode)
    return addFlopsInMathMode(tracer, call.op, pointer->buffer,
                              problem.accumulator, count);
  tracer.addFlops({Unit::Matrix, input, problem.accumulator}, count);
}

static bool haveSameStart(const Operand &lhs, const Operand &rhs) {
  return lhs.buffer == rhs.buffer && lhs.offset == rhs.offset;
}

/// Whether the result replaces the addend, so that adding nothing is no work.
static bool updatesInPlace(const Problem &problem) {
  return llvm::any_of(problem.operands, [&](const Operand &operand) {
    return operand.array->use == Use::Updated ||
           (operand.array->use == Use::Addend &&
            haveSameStart(operand, problem.operands.back()));
  });
}

/// The bytes of some operands of one buffer, if they are found to overlap.
static std::optional<Expr> countOverlapping(Tracer &tracer,
                                            const Problem &problem,
                                            ArrayRef<Touch> touches) {
  const Operand &first = *touches.front().operand;
  SmallVector<ElementSet> sets;
  for (const Touch &touch : touches) {
    // Blocks that move apart from trip to trip are taken as disjoint.
    if ((touch.operand->offset - first.offset).hasSymbols())
      return std::nullopt;
    sets.push_back(getElements(problem, *touch.operand));
    sets.back().domain.guard = touch.condition;
  }
  Budget budget(1 << 18, &tracer.budget);
  Footprint footprint = countDistinct(sets, first.buffer->numElements, budget);
  if (footprint.isApproximate)
    return std::nullopt;
  return ceilDiv(footprint.numElements * first.buffer->elementBits, 8);
}

/// Counts an element that several operands share once.
static Expr countDistinctBytes(Tracer &tracer, const Problem &problem,
                               ArrayRef<Touch> touches) {
  llvm::SmallMapVector<const Buffer *, SmallVector<Touch, 2>, 4> byBuffer;
  for (const Touch &touch : touches)
    byBuffer[touch.operand->buffer].push_back(touch);
  Expr total;
  for (const auto &[buffer, regions] : byBuffer) {
    Expr sum;
    for (const Touch &touch : regions)
      sum += touch.condition * countBytes(problem, *touch.operand);
    total += regions.size() == 1
                 ? sum
                 : countOverlapping(tracer, problem, regions).value_or(sum);
  }
  return total;
}

static void recordAccesses(Tracer &tracer, const Problem &problem,
                           ArrayRef<Touch> touches, bool isWrite) {
  for (const auto &[operand, condition] : touches) {
    ElementSet elements = getElements(problem, *operand);
    elements.domain.guard = problem.hasWork * condition;
    View view = View::getFlat(*operand->buffer);
    if (isWrite)
      tracer.write(view, std::move(elements));
    else
      tracer.read(view, std::move(elements));
  }
}

/// Returns the bytes that a described product's epilogue reads and writes. Both
/// libraries code an epilogue as a set of these bits.
static std::pair<Expr, Expr> traceEpilogue(Tracer &tracer,
                                           const Problem &problem) {
  constexpr int64_t relu = 2, bias = 4, reluGradient = 8, biasGradient = 16,
                    geluGradient = 64, auxiliary = 128, sumsOfA = 256,
                    sumsOfB = 512;
  auto has = [&](int64_t bits) {
    return int64_t((problem.epilogue & bits) != 0);
  };
  const Expr &m = problem.variables.m, &n = problem.variables.n;
  // An 8-bit result has a 16-bit bias. A ReLU keeps one bit for its gradient.
  int64_t elementBytes = problem.operands.back().number.getNumBytes();
  int64_t vectorBytes = std::max<int64_t>(elementBytes, 2);
  Expr kept =
      has(auxiliary) * problem.batch *
      (has(relu | reluGradient) ? ceilDiv(m, 8) * n : m * n * vectorBytes);
  int64_t isGradient = has(reluGradient | geluGradient);
  Expr read = m * (has(bias) * vectorBytes) + kept * isGradient;
  Expr written =
      (m * has(biasGradient | sumsOfA) + n * has(sumsOfB)) * vectorBytes +
      kept * (1 - isGradient);
  for (bool isWrite : {false, true}) {
    Expr bytes = isWrite ? written : read;
    if (bytes.isZero())
      continue;
    View array =
        View::getFlat(tracer.createRawBuffer(Buffer::Origin::External));
    if (isWrite)
      tracer.write(array, ElementSet::getWhole(bytes));
    else
      tracer.read(array, ElementSet::getWhole(bytes));
  }
  return {read, written};
}

static Traits getTraits(const Problem &problem) {
  Traits traits{.elementBytes =
                    real(problem.operands.back().number.getNumBytes())};
  uint64_t rowBytes = traits.alignmentBytes;
  for (const Operand &operand : problem.operands)
    if (operand.array->form.kind == Form::Kind::General)
      rowBytes |=
          static_cast<uint64_t>(operand.step.getConstant().value_or(0)) *
          operand.number.getNumBytes();
  traits.alignmentBytes = 1U << llvm::countr_zero(rowBytes);
  return traits;
}

static void traceRoutine(Tracer &tracer, const Call &call,
                         const Problem &problem) {
  const RoutineSpec &routine = *call.routine;
  const Variables &variables = problem.variables;
  Expr multiplies = logicalNot(problem.isAlphaZero);
  Expr addsProducts = multiplies;
  if (routine.level == Level::Three)
    addsProducts *= isPositive(variables.k);
  Expr changesResult = 1;
  if (updatesInPlace(problem))
    changesResult = logicalNot(logicalNot(addsProducts) * problem.isBetaOne);

  SmallVector<Touch> reads, writes;
  for (const Operand &operand : problem.operands) {
    Use use = operand.array->use;
    Expr isRead = use == Use::Factor || use == Use::Overwritten
                      ? multiplies
                      : logicalNot(problem.isBetaZero) * changesResult;
    if (use != Use::Result && !isRead.isZero())
      reads.push_back({&operand, isRead});
    if (operand.array->isWritten() && !changesResult.isZero())
      writes.push_back({&operand, changesResult});
  }

  TraceMark begin = tracer.mark();
  bool isComplex = problem.operands.back().number.isComplex;
  Expr numProblems = problem.hasWork * problem.batch;
  addFlops(tracer, call, problem,
           numProblems * multiplies *
               variables.evaluate(isComplex ? routine.complexFlops
                                            : routine.realFlops));
  recordAccesses(tracer, problem, reads, /*isWrite=*/false);
  recordAccesses(tracer, problem, writes, /*isWrite=*/true);

  auto [epilogueReads, epilogueWrites] = traceEpilogue(tracer, problem);
  std::pair<Expr, Expr> bytes;
  if (tracer.options.blasBytes == BlasBytes::HipBLAS) {
    // hipBLAS has one figure for both directions, and one size for all arrays.
    Number number = call.precision ? call.precision->input
                                   : Number{problem.accumulator, isComplex};
    bytes.first = numProblems * variables.evaluate(routine.hipblasTraffic) *
                  number.getNumBytes();
  } else {
    bytes = {problem.hasWork *
                 (countDistinctBytes(tracer, problem, reads) + epilogueReads),
             problem.hasWork * (countDistinctBytes(tracer, problem, writes) +
                                epilogueWrites)};
  }
  Scope &scope = tracer.endKernel(call.op, begin);
  scope.bytes = std::make_shared<std::pair<Expr, Expr>>(std::move(bytes));
  scope.traits = std::make_shared<Traits>(getTraits(problem));
  if (const std::optional<ShapeFormula> &shape = routine.shape)
    scope.shape = {shape->kind, problem.batch, variables.evaluate(shape->m),
                   variables.evaluate(shape->n), variables.evaluate(shape->k)};
}

static void traceTransfer(Tracer &tracer, const Call &call,
                          const Problem &problem) {
  Expr entries = problem.variables.evaluate(
      call.routine->arrays.front().form.countEntries());
  tracer.trace.hostLinkBytes.emplace_back(
      problem.hasWork * entries * problem.elementSize, tracer.getNest());
  for (Value operand : call.op->getOperands())
    noteEscape(tracer.get(operand), Buffer::Escape::InputAndOutput);
}

/// A call that is not grouped has one group.
static void traceGroups(Tracer &tracer, Call call) {
  constexpr int64_t mostGroups = 1024;
  Value groups = call.arguments.lookup("groups");
  int64_t count = !groups ? 1
                  : groups.getType().isIntOrIndex()
                      ? tracer.getInteger(groups).getConstant().value_or(-1)
                      : -1;
  if (count < 0 || count > mostGroups)
    return tracer.addUncounted(
        call.op,
        "its number of groups is not known, or is over " + Twine(mostGroups));
  for (; call.group < count; ++call.group) {
    std::optional<Problem> problem = readProblem(tracer, call);
    if (!problem)
      return;
    (call.routine->level == Level::Transfer ? traceTransfer : traceRoutine)(
        tracer, call, *problem);
    call.numEarlier += problem->batch;
  }
}

/// So that a check of the status hides no later work.
static void assumeNoError(Tracer &tracer, const Call &call) {
  Library::Style style = call.library->style;
  if (style == Library::Style::Handle || style == Library::Style::Lapacke)
    assumeSuccess(tracer, call.op);
  if (Value info = call.arguments.lookup("info"))
    storeInteger(tracer, call.op, info,
                 call.spelling.has64BitIntegers ? 64 : 32, 0);
}

/// Counts a call of `symbol`, or lists it as uncounted. Returns false if it is
/// no known function of a BLAS library.
static bool traceBlasCall(Tracer &tracer, Operation *op, StringRef symbol) {
  std::optional<Call> call = matchCall(op, symbol);
  if (!call)
    call = matchDescribedCall(tracer, op, symbol);
  if (!call && !isRoutineName(symbol))
    return traceHousekeeping(tracer, op, symbol) ||
           traceDescriptorCall(tracer, op, symbol);
  if (call)
    traceGroups(tracer, *call);
  else
    tracer.addUncounted(op, "the operands do not fit the BLAS routine '" +
                                symbol + "'");
  forgetSlotsPassedTo(tracer, op);
  if (call)
    assumeNoError(tracer, *call);
  return true;
}

namespace {
class BlasSource final : public Source {
  bool traceExternalCall(Tracer &tracer, Operation *call,
                         StringRef symbol) const override {
    return traceBlasCall(tracer, call, symbol);
  }

  std::optional<SmallVector<Value>>
  getExternalOutputs(Operation *op, StringRef symbol) const override {
    std::optional<Call> call = matchCall(op, symbol);
    return call ? std::optional(call->getOutputs())
                : getDescribedOutputs(op, symbol);
  }
};
} // namespace

std::unique_ptr<Source> perf::createBlasSource() {
  return std::make_unique<BlasSource>();
}
