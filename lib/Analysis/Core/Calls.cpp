//===- Calls.cpp - Calls --------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Calls.h"

#include "Core/Flops.h"
#include "Core/StackSlots.h"
#include "Core/Types.h"

using namespace mlir;
using namespace mlir::perf;

/// A callee is traced afresh at this many calls. Later calls share one trace
/// for each signature, so that a call graph that doubles stays small.
static constexpr unsigned maxFreshTraces = 32;
/// A plan follows tensors through each call, until the trace has this many
/// scopes.
static constexpr size_t maxPlannedScopes = 50'000;

namespace {
/// The arguments of a call, apart from which arrays they are.
using Signature = SmallVector<Expr>;

struct SharedTrace {
  Nest *root = nullptr;
  /// What the callee does to each argument, by its position.
  SmallVector<std::pair<size_t, Access>> accesses;
  SmallVector<Known> arguments, results;
};

struct SignatureOrder {
  bool operator()(const Signature &lhs, const Signature &rhs) const {
    return std::lexicographical_compare(
        lhs.begin(), lhs.end(), rhs.begin(), rhs.end(),
        [](const Expr &a, const Expr &b) { return Expr::compare(a, b) < 0; });
  }
};

struct CallHistory : TracerExtension {
  struct Callee {
    unsigned numCalls = 0;
    /// Holds no kernel and few calls. It is never shared, so that it stays part
    /// of the loop nest that calls it.
    bool isHelper = false;
    std::map<Signature, SharedTrace, SignatureOrder> traces;
  };
  std::map<Operation *, Callee> callees;
  uint64_t numCalls = 0;
};
} // namespace

static const View *getViewOrNull(const Known &known) {
  const auto *view = std::get_if<const View *>(&known);
  return view ? *view : nullptr;
}

/// The position of the first argument that is `buffer`, or their number.
static size_t findArgument(ArrayRef<Known> arguments, const Buffer *buffer) {
  return llvm::find_if(arguments,
                       [&](const Known &argument) {
                         const View *view = getViewOrNull(argument);
                         return view && view->buffer == buffer;
                       }) -
         arguments.begin();
}

/// Returns nothing if the callee's work may depend on more than a signature.
static std::optional<Signature> getSignature(ArrayRef<Known> arguments) {
  Signature signature;
  for (const Known &argument : arguments) {
    signature.push_back(static_cast<int64_t>(argument.index()));
    if (const View *view = getViewOrNull(argument)) {
      if (view->window || view->buffer->fill)
        return std::nullopt;
      signature.push_back(
          static_cast<int64_t>(findArgument(arguments, view->buffer)));
      signature.push_back(static_cast<int64_t>(view->buffer->origin));
      signature.push_back(view->buffer->scalar.value_or(INT64_MIN));
      std::optional<ElementType> narrow = view->buffer->widenedFrom;
      signature.push_back(narrow ? static_cast<int64_t>(*narrow) : -1);
      llvm::append_range(signature, view->sizes);
    } else if (const auto *integer = std::get_if<Expr>(&argument)) {
      signature.push_back(*integer);
    } else if (const auto *real = std::get_if<double>(&argument)) {
      signature.push_back(llvm::bit_cast<int64_t>(*real));
    } else if (const auto *pointer = std::get_if<Pointer>(&argument)) {
      if (pointer->buffer->origin == Buffer::Origin::Stack)
        return std::nullopt;
      signature.append({pointer->buffer->id, pointer->byteOffset});
    }
  }
  if (llvm::any_of(signature, [](const Expr &value) {
        return value.hasSymbol(SymbolKind::Loop);
      }))
    return std::nullopt;
  return signature;
}

static SharedTrace recordSharedTrace(Tracer &tracer, Operation *call,
                                     Operation *callee,
                                     ArrayRef<Known> arguments) {
  SharedTrace shared;
  const Nest *outer = tracer.getNest();
  shared.root = &tracer.trace.nests.emplace_back(
      Nest{nullptr, call, std::nullopt, 1, {outer}});
  shared.arguments.assign(arguments.begin(), arguments.end());
  TraceMark begin = tracer.mark();
  tracer.setNest(shared.root);
  shared.results = tracer.traceCall(call, callee, arguments);
  tracer.setNest(outer);

  for (const Access &access :
       llvm::drop_begin(tracer.trace.accesses, begin.accesses)) {
    size_t position = findArgument(arguments, access.buffer);
    if (position < arguments.size() &&
        llvm::none_of(
            shared.accesses,
            [&](const auto &old) {
              return old.first == position && old.second.part == access.part &&
                     old.second.isWrite == access.isWrite;
            }))
      shared.accesses.emplace_back(position, access);
  }
  return shared;
}

static void replay(Tracer &tracer, Operation *call, const SharedTrace &shared,
                   ArrayRef<Known> arguments) {
  shared.root->callers.push_back(tracer.getNest());
  for (auto [position, access] : shared.accesses) {
    Buffer *buffer = getViewOrNull(arguments[position])->buffer;
    if (access.isWrite)
      buffer->widenedFrom.reset();
    access.buffer = buffer;
    tracer.trace.accesses.push_back(access);
  }
  for (auto [result, value] : llvm::zip(call->getResults(), shared.results)) {
    const View *view = getViewOrNull(value);
    size_t position = view ? findArgument(shared.arguments, view->buffer) : 0;
    if (!view) {
      tracer.set(result, value);
    } else if (position < arguments.size()) {
      tracer.setView(result, {getViewOrNull(arguments[position])->buffer,
                              view->sizes, view->window});
    } else {
      Buffer &fresh = tracer.createBuffer(result, view->sizes);
      fresh.scalar = view->buffer->scalar;
      if (fresh.isTensor)
        fresh.widenedFrom = view->buffer->widenedFrom;
    }
  }
}

/// Keeps the sizes of a callee's largest call, for the callee's own attributes.
static void noteSizes(Tracer &tracer, Operation *callee,
                      ArrayRef<Known> arguments) {
  std::pair<double, std::vector<std::string>> call;
  for (auto [parameter, argument] :
       llvm::zip(callee->getRegion(0).getArguments(), arguments)) {
    auto bind = [&](const Twine &suffix, const Expr &size) {
      if (int64_t value = size.getConstant().value_or(-1); value >= 0) {
        call.first += std::log1p(static_cast<double>(value));
        call.second.push_back(("arg" + Twine(parameter.getArgNumber()) +
                               suffix + "=" + Twine(value))
                                  .str());
      }
    };
    auto type = dyn_cast<ShapedType>(parameter.getType());
    const View *view = getViewOrNull(argument);
    if (const auto *integer = std::get_if<Expr>(&argument);
        integer && parameter.getType().isIntOrIndex())
      bind("", *integer);
    else if (view && type && type.hasRank())
      for (auto [dim, size, staticSize] :
           llvm::zip(llvm::seq(type.getRank()), view->sizes, type.getShape()))
        if (ShapedType::isDynamic(staticSize))
          bind(".d" + Twine(dim), size);
  }
  auto &largest = tracer.trace.largestCalls[callee];
  largest = std::max(largest, call);
}

void perf::traceCallTo(Tracer &tracer, Operation *call, Operation *callee,
                       ValueRange operands) {
  SmallVector<Known> arguments = llvm::map_to_vector(
      operands, [&](Value value) { return tracer.get(value); });
  noteSizes(tracer, callee, arguments);
  ActiveCall active(tracer, call);
  auto bindResults = [&](ArrayRef<Known> values) {
    for (auto [result, value] : llvm::zip(call->getResults(), values))
      tracer.set(result, value);
  };

  auto &all = tracer.getExtension<CallHistory>();
  CallHistory::Callee &history = all.callees[callee];
  uint64_t callsBefore = all.numCalls++;
  std::optional<Signature> signature;
  bool isPlanned =
      tracer.options.buildsGraph &&
      tracer.trace.scopes.size() < maxPlannedScopes &&
      all.numCalls < maxPlannedScopes &&
      llvm::any_of(call->getResultTypes(), llvm::IsaPred<TensorType>);
  if (++history.numCalls > maxFreshTraces && tracer.parallelDepth == 0 &&
      !history.isHelper && !isPlanned)
    signature = getSignature(arguments);
  if (!signature) {
    TraceMark begin = tracer.mark();
    bindResults(tracer.traceCall(call, callee, arguments));
    history.isHelper =
        all.numCalls - callsBefore <= maxFreshTraces &&
        llvm::all_of(llvm::drop_begin(tracer.trace.scopes, begin.scopes),
                     [](const Scope &scope) {
                       return scope.grain <= Scope::Grain::Vectors;
                     });
    return;
  }

  for (const Known &argument : arguments)
    if (const View *view = getViewOrNull(argument))
      view->buffer->isKept = true;
  if (auto known = history.traces.find(*signature);
      known != history.traces.end()) {
    replay(tracer, call, known->second, arguments);
  } else {
    SharedTrace shared = recordSharedTrace(tracer, call, callee, arguments);
    bindResults(shared.results);
    history.traces.emplace(*signature, std::move(shared));
  }
  // The kernels of a shared trace cannot be part of a loop nest around the
  // call.
  tracer.trace.scopes.emplace_back();
}

static void traceExternalCall(Tracer &tracer, Operation *call, StringRef name) {
  Type type =
      call->getNumResults() == 1 ? call->getResult(0).getType() : Type();
  if (std::optional<ElementFlops> flops =
          type ? getLibmFlops(name, type) : std::nullopt) {
    TraceMark begin = tracer.mark();
    tracer.addFlops(flops->kind, flops->count);
    return tracer.endElementOp(call, begin, /*isVector=*/false);
  }
  if (tracer.registry.ask(&Source::traceExternalCall, tracer, call, name))
    return;

  bool takesBuffers = llvm::any_of(call->getResultTypes(), isTensorOrMemRef);
  for (Value operand : call->getOperands()) {
    if (isTensorOrMemRef(operand.getType()))
      tracer.noteUnknownUse(operand);
    noteEscape(tracer.get(operand), Buffer::Escape::InputAndOutput);
    takesBuffers |=
        !isa<IntegerType, IndexType, FloatType, ComplexType, VectorType>(
            operand.getType());
  }
  forgetSlotsPassedTo(tracer, call);
  if (takesBuffers)
    tracer.addUncounted(call, "'" + name +
                                  "' takes buffers, but has no body and is no "
                                  "known routine");
}

void perf::traceCall(Tracer &tracer, Operation *call) {
  SymbolRefAttr name = getCalleeName(call);
  if (!name) {
    forgetSlotsPassedTo(tracer, call);
    return tracer.addUncounted(call,
                               "the callee of an indirect call is not known");
  }
  Operation *callee = tracer.symbols.lookUp(call, name);
  if (callee && isFunction(callee) && !callee->getRegion(0).empty())
    traceCallTo(tracer, call, callee, call->getOperands());
  else
    traceExternalCall(tracer, call, name.getLeafReference());
}

void perf::assumeSuccess(Tracer &tracer, Operation *call) {
  if (call->getNumResults() == 1 && call->getResult(0).getType().isInteger())
    tracer.set(call->getResult(0), Expr(0));
}
