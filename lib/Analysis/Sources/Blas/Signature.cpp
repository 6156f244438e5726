//===- Signature.cpp - Naming the operands of a BLAS call -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Blas/Signature.h"

#include "Core/Names.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::blas;
using Style = Library::Style;
using Level = RoutineSpec::Level;

namespace {
/// Takes the operands of a call in the order in which its library passes them.
class OperandMatcher {
public:
  explicit OperandMatcher(Call &call)
      : call(call), style(call.library->style), rest(call.op->getOperands()) {
    // The operands of `llvm.invoke` also hold those for its successors.
    if (auto known = dyn_cast<CallOpInterface>(call.op))
      rest = known.getArgOperands();
  }

  bool match();

private:
  bool take(const Twine &name, function_ref<bool(Type)> fits);
  bool takeInteger(const Twine &name);
  bool takeScalar(StringRef name, bool isReal);
  bool takeArray(const Array &array);
  bool takeStride(StringRef name);
  bool takeParameter(StringRef name);
  bool takeLeading();
  bool takeTrailing();

  Call &call;
  Style style;
  ValueRange rest;
};
} // namespace

/// Pointers belong to many dialects, so this rules out the other types.
static bool isAddress(Type type) {
  return !isa<IntegerType, IndexType, FloatType, ComplexType, VectorType,
              TensorType>(type);
}

static bool isAnything(Type) { return true; }

bool OperandMatcher::take(const Twine &name, function_ref<bool(Type)> fits) {
  if (rest.empty() || !fits(rest.front().getType()))
    return false;
  call.arguments[name.str()] = rest.front();
  rest = rest.drop_front();
  return true;
}

bool OperandMatcher::takeInteger(const Twine &name) {
  return take(name, [&](Type type) {
    return type.isIntOrIndex() ||
           ((style == Style::Fortran || call.spelling.isGrouped) &&
            isAddress(type));
  });
}

/// A scalar is accepted by value or by address, whatever the library's
/// convention.
bool OperandMatcher::takeScalar(StringRef name, bool isReal) {
  if (isReal)
    call.realScalars.push_back(name);
  if (!take(name, isAnything))
    return false;
  Type type = call.arguments[name].getType();
  if (isReal || !call.precision || !call.precision->input.isComplex ||
      !isa<FloatType>(type))
    return true;
  return take(name + ".imaginary", [&](Type next) { return next == type; });
}

bool OperandMatcher::takeStride(StringRef name) {
  return call.spelling.batching != Spelling::Batching::Strided ||
         takeInteger(name + ".stride");
}

bool OperandMatcher::takeArray(const Array &array) {
  return take(array.name, isAddress) &&
         (!call.spelling.isEx || takeInteger(array.name + ".type")) &&
         (array.form.kind == Form::Kind::PackedTriangle ||
          takeInteger(array.name + ".step")) &&
         takeStride(array.name);
}

bool OperandMatcher::takeParameter(StringRef name) {
  for (const Array &array : call.routine->arrays)
    if (array.name == name)
      return takeArray(array);
  for (auto [spelling, real] :
       {std::pair("alpha", "realAlpha"), std::pair("beta", "realBeta"),
        std::pair("scalar", "realScalar")})
    if (name == spelling || name == real)
      return takeScalar(spelling, name == real);
  if (name == "rotation")
    return take(name, isAddress) && takeStride(name);
  if ((style == Style::Lapacke && name == "info") ||
      (!call.spelling.hasWorkspace && isOneOf(name, "work lwork")))
    return true;
  if (isOneOf(name, "info work pivots tau offsets"))
    return take(name, isAddress);
  if (name == "result")
    return true;
  return takeInteger(name);
}

static bool hasResult(const RoutineSpec &routine) {
  return routine.parameters.ends_with("result");
}

bool OperandMatcher::takeLeading() {
  Level level = call.routine->level;
  if (style == Style::Handle && level != Level::Transfer)
    return take("handle", isAnything);
  if ((style == Style::CBlas || style == Style::Lapacke) && level >= Level::Two)
    return takeInteger("layout");
  // Some Fortran compilers return a complex dot product through a pointer.
  if (style == Style::Fortran && hasResult(*call.routine) &&
      call.precision->input.isComplex && rest.size() == 6)
    return take("result", isAddress);
  return true;
}

bool OperandMatcher::takeTrailing() {
  const Spelling &spelling = call.spelling;
  if (spelling.isGrouped && !takeInteger("groups"))
    return false;
  if (spelling.batching != Spelling::Batching::None && !takeInteger("batch"))
    return false;
  if (hasResult(*call.routine) &&
      (style == Style::Handle || spelling.isSubroutine) &&
      !take("result", isAddress))
    return false;
  if (spelling.isEx && !call.precision)
    return takeInteger("compute") &&
           rest.size() ==
               (spelling.isGrouped ? 0 : call.library->numTuningArguments) +
                   spelling.hasExtraArgument;
  if (style == Style::Fortran)
    return llvm::all_of(rest.getTypes(),
                        [](Type type) { return type.isIntOrIndex(); });
  return rest.size() == size_t(spelling.hasExtraArgument);
}

bool OperandMatcher::match() {
  return takeLeading() &&
         llvm::all_of(llvm::split(call.routine->parameters, ' '),
                      [&](StringRef name) { return takeParameter(name); }) &&
         takeTrailing();
}

/// The routines that `symbol` may name, with no arguments yet.
static SmallVector<Call, 2> findCandidates(Operation *op, StringRef symbol) {
  using Entry = std::pair<const RoutineSpec *, const Precision *>;
  static const auto byStem = [] {
    llvm::StringMap<SmallVector<Entry, 1>> map;
    for (const RoutineSpec &routine : getRoutines())
      for (StringRef name : llvm::split(routine.names, ' '))
        for (StringRef prefix : llvm::split(routine.precisions, ' '))
          map[((prefix.starts_with('-') ? "" : prefix) + name).str()]
              .emplace_back(&routine, findPrecision(prefix.ltrim('-')));
    return map;
  }();

  SmallVector<Call, 2> candidates;
  for (const Library &library : getLibraries()) {
    std::optional<Spelling> spelling = parseSymbol(symbol, library);
    if (!spelling || (spelling->isEx && library.dataTypes.empty()))
      continue;
    for (auto [routine, precision] : byStem.lookup(spelling->stem))
      if (routine->level == Level::Transfer ? library.style == Style::Handle
                                            : precision || spelling->isEx)
        candidates.push_back({op, &library, routine, precision, *spelling});
  }
  return candidates;
}

std::optional<Call> blas::matchCall(Operation *op, StringRef symbol) {
  for (Call &call : findCandidates(op, symbol))
    if (OperandMatcher(call).match())
      return std::move(call);
  return std::nullopt;
}

bool blas::isRoutineName(StringRef symbol) {
  return !findCandidates(nullptr, symbol).empty();
}

SmallVector<Value> Call::getOutputs() const {
  SmallVector<Value> outputs;
  for (StringRef name : {"result", "info", "work", "pivots", "tau"})
    if (Value value = arguments.lookup(name))
      outputs.push_back(value);
  // A table of pointers is itself only read.
  for (const Array &array : routine->arrays)
    if (array.isWritten() && spelling.batching != Spelling::Batching::Pointers)
      outputs.push_back(arguments.lookup(array.name));
  return outputs;
}
