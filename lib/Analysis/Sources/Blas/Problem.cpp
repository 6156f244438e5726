//===- Problem.cpp - The values of a BLAS call's arguments ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Blas/Problem.h"

#include "Core/Flops.h"
#include "Core/Integers.h"
#include "Core/Names.h"
#include "Core/StackSlots.h"
#include "Sources/Blas/MemRefScalars.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::blas;
using Level = RoutineSpec::Level;

namespace {
/// Whether a scalar is zero, and whether it is one.
struct ScalarClass {
  Expr isZero, isOne;
};

class ProblemReader {
public:
  ProblemReader(Tracer &tracer, const Call &call)
      : tracer(tracer), call(call), builder(call.op->getContext()) {}

  std::optional<Problem> read() &&;

private:
  bool has(StringRef name) const {
    return call.arguments.contains(name) || call.described.contains(name);
  }
  void reject(const Twine &reason);
  void assume(const Twine &message);

  Known load(Value value, Type type, int64_t index = 0);
  Expr readInteger(const Twine &name, unsigned bits = 0);
  Expr readSize(StringRef name, bool mayBeZero);
  Expr readFlag(StringRef name, const Flag &flag, const Expr &fallback,
                StringRef assumption);
  template <typename Entry>
  const Entry *readType(const Twine &name, ArrayRef<Entry> entries);
  std::optional<ScalarClass> readScalar(StringRef name);
  void locate(Operand &operand);

  void readSizes();
  void readFlags();
  void readOperands();
  void checkLeadingDimensions();
  void readScalars();

  Tracer &tracer;
  const Call &call;
  Builder builder;
  Problem problem;
  bool isRejected = false;
};
} // namespace

/// Whether `value` is fixed by the trips of the loops around it.
static bool isDetermined(const Expr &value) {
  return !value.hasSymbol(SymbolKind::Parameter) &&
         !value.hasSymbol(SymbolKind::Opaque);
}

Expr blas::isPositive(const Expr &size) {
  if (size.hasSymbol(SymbolKind::Parameter) &&
      !size.hasSymbol(SymbolKind::Loop) && size.getRange().max >= 1)
    return 1;
  return isAtLeast(size, 1);
}

void ProblemReader::reject(const Twine &reason) {
  if (!std::exchange(isRejected, true))
    tracer.addUncounted(call.op, reason);
}

void ProblemReader::assume(const Twine &message) {
  if (!isRejected && !tracer.isInDeadCode())
    tracer.trace.assumptions.push_back({call.op, message.str()});
}

/// Part `index` of a scalar that is passed by value or by address.
Known ProblemReader::load(Value value, Type type, int64_t index) {
  Known known = tracer.get(value);
  if (const auto *pointer = std::get_if<Pointer>(&known)) {
    Expr offset =
        pointer->byteOffset + index * type.getIntOrFloatBitWidth() / 8;
    return loadScalar(tracer, call.op, {pointer->buffer, offset}, type);
  }
  if (isa<BaseMemRefType>(value.getType()))
    return loadFromMemRef(tracer, call.op, value, type, index);
  if (value.getType().isIntOrIndexOrFloat())
    return known;

  // A complex number, or the vector that the ABI makes of one.
  Operation *source = value.getDefiningOp();
  if (hasName(source, "complex.create"))
    return tracer.get(source->getOperand(index));
  Attribute constant;
  if (!matchPattern(value, m_Constant(&constant)))
    return {};
  return readConstant(constant, index * type.getIntOrFloatBitWidth() / 8, type);
}

Expr ProblemReader::readInteger(const Twine &name, unsigned bits) {
  if (auto found = call.described.find(name.str());
      found != call.described.end())
    return found->second;
  // A flag is a letter or an enum, and an array of them has enums.
  if (bits == 0 || call.spelling.isGrouped)
    bits = call.spelling.has64BitIntegers && bits == 0 ? 64 : 32;
  Known known = load(call.arguments.lookup(name.str()),
                     builder.getIntegerType(bits), call.group);
  const auto *integer = std::get_if<Expr>(&known);
  return integer ? *integer : tracer.createOpaque(call.op);
}

Expr ProblemReader::readSize(StringRef name, bool mayBeZero) {
  if (!has(name))
    return 1;
  Expr size = readInteger(name);
  if (size.getRange().max < 0) {
    reject("its argument '" + name + "' is negative: " + size.str());
  } else if (size.hasSymbol(SymbolKind::Opaque) &&
             std::isinf(size.getRange().max)) {
    reject("its argument '" + name + "' is not known");
  } else if (isDetermined(size) && size.hasSymbol(SymbolKind::Loop)) {
    // This is listed only if some trip gets there.
    const Nest *outer = tracer.getNest();
    tracer.enterGuard(call.op, isAtLeast(-1, size));
    tracer.addUncounted(call.op, "its argument '" + name +
                                     "' may be negative in some trips");
    tracer.setNest(outer);
  }
  problem.hasWork *= isPositive(size + int64_t(mayBeZero));
  return size;
}

void ProblemReader::readSizes() {
  Variables &variables = problem.variables;
  variables.m = readSize("m", /*mayBeZero=*/false);
  variables.n = readSize("n", /*mayBeZero=*/false);
  variables.k = readSize("k", /*mayBeZero=*/true);
  variables.kl = readSize("kl", /*mayBeZero=*/true);
  variables.ku = readSize("ku", /*mayBeZero=*/true);
  problem.batch = readSize("batch", /*mayBeZero=*/false);
  problem.elementSize = readSize("size", /*mayBeZero=*/false);
  // With a length of -1, LAPACK only says how much workspace it wants.
  if (has("lwork"))
    if (Expr length = readInteger("lwork"); isDetermined(length))
      problem.hasWork *= logicalNot(isEqual(length, -1));
}

Expr ProblemReader::readFlag(StringRef name, const Flag &flag,
                             const Expr &fallback, StringRef assumption) {
  if (!has(name))
    return 0;
  Expr value = readInteger(name, /*bits=*/8);
  if (!isDetermined(value)) {
    assume("'" + name + "' is not known, so " + assumption);
    return fallback;
  }
  auto isAnyOf = [&](ArrayRef<int64_t> codes) {
    Expr matches;
    for (int64_t code : codes)
      matches += isEqual(value, code);
    return matches;
  };
  Expr isSet = isAnyOf(flag.ifSet);
  if (isSet.isZero() && isAnyOf(flag.ifClear).isZero())
    reject("its argument '" + name + "' is " + value.str() + ", which " +
           call.library->name + " does not allow");
  return isSet;
}

void ProblemReader::readFlags() {
  const Flags &flags = call.library->flags;
  Variables &variables = problem.variables;
  const Expr &m = variables.m, &n = variables.n;
  problem.isRowMajor =
      readFlag("layout", flags.isRowMajor, 0, "it is taken as column-major");
  problem.isUpper = readFlag("uplo", flags.isUpper, 0, "it is taken as lower");
  problem.isUnit = readFlag("diag", flags.isUnit, 1, "it is taken as unit");
  variables.isLeft = readFlag("side", flags.isLeft, isAtLeast(n, m),
                              "the cheaper side counts");
  // Only in level 2 does a transposition change the counts.
  StringRef untransposed = "it is taken as not transposed";
  variables.isTransposedA =
      call.routine->level == Level::Two
          ? readFlag("transA", flags.isTransposed, isAtLeast(m, n + 1),
                     "y is taken as the shorter vector")
          : readFlag("transA", flags.isTransposed, 0, untransposed);
  variables.isTransposedB =
      readFlag("transB", flags.isTransposed, 0, untransposed);
}

template <typename Entry>
const Entry *ProblemReader::readType(const Twine &name,
                                     ArrayRef<Entry> entries) {
  std::optional<int64_t> code = readInteger(name).getConstant();
  for (const Entry &entry : entries)
    if (entry.code == code)
      return &entry;
  reject("its argument '" + name + "' is " +
         (code ? std::to_string(*code) + ", which is no known type"
               : "not known"));
  return nullptr;
}

/// Finds the first element of an array.
void ProblemReader::locate(Operand &operand) {
  Value value = call.arguments.lookup(operand.array->name);
  bool isTable =
      call.spelling.batching == Spelling::Batching::Pointers ||
      call.described.lookup((operand.array->name + ".isTable").str()).isOne();
  if (isa<BaseMemRefType>(value.getType()) && !isTable) {
    const View &view = tracer.getView(value);
    BufferPart first = getBufferPart(view, {{}, Shape(view.sizes.size())});
    operand.buffer = view.buffer;
    operand.offset = linearize(first.elements.indices, first.shape);
    return;
  }
  Pointer pointer = isa<BaseMemRefType>(value.getType())
                        ? Pointer{tracer.getView(value).buffer, 0}
                        : tracer.getPointer(value);
  // Null pointers stand for arrays that are left out, not for one shared array.
  if (hasName(value.getDefiningOp(), "llvm.mlir.zero"))
    pointer.buffer = &tracer.createRawBuffer(Buffer::Origin::External);
  if (isTable) {
    pointer = getArrayInTable(tracer, pointer);
    pointer.byteOffset += call.numEarlier * bytesBetweenArrays;
    operand.stride = bytesBetweenArrays / operand.number.getNumBytes();
  }
  operand.buffer = pointer.buffer;
  operand.offset = pointer.byteOffset;
}

void ProblemReader::readOperands() {
  const Library &library = *call.library;
  if (call.precision) {
    problem.accumulator = call.precision->compute;
  } else if (const auto *compute =
                 readType<ComputeType>("compute", library.computeTypes)) {
    problem.accumulator = compute->accumulator;
    problem.f32Input = compute->f32Input;
    problem.ignoresMathMode = compute->isPedantic;
  }

  for (const Array &array : call.routine->arrays) {
    Operand &operand = problem.operands.emplace_back(Operand{&array, {}});
    if (!call.spelling.isEx)
      operand.number =
          array.isWritten() ? call.precision->output : call.precision->input;
    else if (const auto *type =
                 readType<DataType>(array.name + ".type", library.dataTypes))
      operand.number = type->number;
    if (array.form.kind != Form::Kind::PackedTriangle)
      operand.step = readInteger(array.name + ".step");
    if (call.spelling.batching == Spelling::Batching::Strided)
      operand.stride = readInteger(array.name + ".stride");
    // The routines on one vector return at once unless it runs forward.
    if (isOneOf(call.routine->names.split(' ').first, "scal asum amax") &&
        operand.step.getConstant().value_or(1) <= 0)
      problem.hasWork = 0;
    locate(operand);
  }
}

/// The library refuses a call whose columns would overlap, and does nothing.
void ProblemReader::checkLeadingDimensions() {
  const Variables &variables = problem.variables;
  for (const Operand &operand : problem.operands) {
    const Form &form = operand.array->form;
    if (form.kind != Form::Kind::General && form.kind != Form::Kind::Triangle)
      continue;
    // An addend may be left out.
    bool isUnused = operand.array->use == Array::Use::Addend;
    std::optional<int64_t> step = operand.step.getConstant();
    std::optional<int64_t> least =
        select(problem.isRowMajor, variables.evaluate(form.columns),
               variables.evaluate(form.rows))
            .getConstant();
    if (step && least && *step < *least && !isUnused &&
        !problem.hasWork.isZero())
      reject("the leading dimension of '" + operand.array->name + "' is " +
             Twine(*step) + ", and must be at least " + Twine(*least));
  }
}

static Type getScalarType(ElementType type, Builder &builder) {
  switch (type) {
  case ElementType::F64:
    return builder.getF64Type();
  case ElementType::F16:
    return builder.getF16Type();
  case ElementType::I32:
    return builder.getI32Type();
  default:
    return builder.getF32Type();
  }
}

static std::optional<ScalarClass> classify(const Known &known) {
  if (const auto *real = std::get_if<double>(&known))
    return ScalarClass{int64_t(*real == 0), int64_t(*real == 1)};
  const auto *integer = std::get_if<Expr>(&known);
  if (!integer || !isDetermined(*integer))
    return std::nullopt;
  return ScalarClass{isEqual(*integer, 0), isEqual(*integer, 1)};
}

std::optional<ScalarClass> ProblemReader::readScalar(StringRef name) {
  Type type = getScalarType(problem.accumulator, builder);
  Value value = call.arguments.lookup(name);
  int64_t first =
      call.group * (problem.operands.back().number.isComplex ? 2 : 1);
  std::optional<ScalarClass> real = classify(load(value, type, first));
  if (!real || !problem.operands.back().number.isComplex ||
      llvm::is_contained(call.realScalars, name))
    return real;
  Value split = call.arguments.lookup((name + ".imaginary").str());
  std::optional<ScalarClass> imaginary =
      classify(load(split ? split : value, type, first + 1));
  if (!imaginary)
    return std::nullopt;
  return ScalarClass{real->isZero * imaginary->isZero,
                     real->isOne * imaginary->isZero};
}

void ProblemReader::readScalars() {
  // Hardly a call has an alpha of zero, so an unknown one earns no note.
  if (has("alpha"))
    problem.isAlphaZero = readScalar("alpha").value_or(ScalarClass()).isZero;
  if (has("beta")) {
    std::optional<ScalarClass> beta = readScalar("beta");
    if (!beta)
      assume("'beta' is not known, so it is taken as 0");
    problem.isBetaZero = beta ? beta->isZero : 1;
    problem.isBetaOne = beta ? beta->isOne : 0;
  }
  if (Value rotation = call.arguments.lookup("rotation")) {
    Known known;
    if (call.spelling.batching == Spelling::Batching::None)
      known = load(rotation, getScalarType(problem.accumulator, builder));
    const auto *flag = std::get_if<double>(&known);
    if (!flag)
      assume("the flag of the rotation is not known, so it is taken as 0");
    problem.variables.isFullRotation = int64_t(flag && *flag < 0);
    problem.hasWork *= int64_t(!flag || *flag != -2);
  }
}

std::optional<Problem> ProblemReader::read() && {
  readSizes();
  if (call.routine->level != Level::Transfer) {
    readOperands();
    size_t numAssumed = tracer.trace.assumptions.size();
    readFlags();
    if (tracer.trace.assumptions.size() == numAssumed)
      checkLeadingDimensions();
    readScalars();
  }
  if (has("epilogue")) {
    std::optional<int64_t> code = readInteger("epilogue").getConstant();
    if (!code)
      assume("its epilogue is not known, so it is taken to have none");
    problem.epilogue = code.value_or(0);
  }
  return isRejected ? std::nullopt : std::optional(std::move(problem));
}

std::optional<Problem> blas::readProblem(Tracer &tracer, const Call &call) {
  return ProblemReader(tracer, call).read();
}
