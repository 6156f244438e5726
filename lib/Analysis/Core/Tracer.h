//===- Tracer.h - The evaluator that all op models share ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_CORE_TRACER_H
#define PERF_LIB_ANALYSIS_CORE_TRACER_H

#include "Core/Functions.h"
#include "Core/Registry.h"
#include "perf/Analysis/Options.h"
#include "llvm/ADT/StringMap.h"

#include <map>

namespace mlir::perf {

/// The limits past which the analysis refuses; docs/limits.md states them.
constexpr unsigned maxTraceDepth = 512;
constexpr int64_t maxRetracedOps = 2'000'000;

/// What a trace of an entry function takes as given.
struct Premises {
  enum class Decision : uint8_t { Taken, NotTaken, AsWritten };

  /// The value of each parameter: a number, its own symbol or another's.
  llvm::StringMap<Expr> parameters;
  /// The float arguments of a function that takes any scalar.
  llvm::StringMap<double> reals;
  bool hasBindings = false;
  DenseMap<Choice::Key, Decision> decisions;
};

/// State that some op models keep for the length of a trace.
struct TracerExtension {
  virtual ~TracerExtension() = default;
};

/// Runs a function once, on formulas in place of values: a loop's body is
/// visited once, with a symbol for its variable. Op models record their flops
/// and accesses here.
class Tracer {
public:
  Tracer(const Registry &registry, Trace &trace, const AnalysisOptions &options,
         Premises &premises, SymbolIndex &symbols, Budget &budget)
      : registry(registry), trace(trace), options(options), premises(premises),
        symbols(symbols), budget(budget) {}

  /// Fails after a diagnostic.
  LogicalResult traceEntry(Operation *function);

  /// Whether the IR fixed a parameter, so that another trace would know more.
  bool hasLearned() const { return learned; }

  // Values. An unknown integer or size becomes an opaque symbol.
  Known get(Value value);
  void set(Value value, Known known);
  Expr getInteger(Value value);
  Expr getInteger(OpFoldResult value);
  Shape getIntegers(ArrayRef<OpFoldResult> values);
  Shape getIntegers(ValueRange values);
  const View &getView(Value value);
  void setView(Value value, View view);
  Pointer getPointer(Value value);

  /// A run-time value that `source` makes from `operands`.
  Expr createOpaque(Operation *source, ArrayRef<Expr> operands = {},
                    Interval range = {});

  /// Gives `value` a buffer of its own. `dynamicSizes` fill its type's gaps.
  Buffer &createBuffer(Value value, Buffer::Origin origin,
                       ArrayRef<Expr> dynamicSizes = {});
  Buffer &createBuffer(Value value, Shape sizes,
                       Buffer::Origin origin = Buffer::Origin::Local);
  Buffer &createRawBuffer(Buffer::Origin origin);

  /// Gives a handle, whose own type is opaque, a tensor of `element`s.
  Buffer &createTensor(Value handle, Type element, Shape sizes,
                       Buffer::Origin origin);

  /// Binds `result` to a new version of the tensor `base`.
  const View &createVersion(Value result, const View &base);

  /// The one buffer behind every use of a global.
  Buffer *&getGlobal(Operation *global) { return globals[global]; }

  /// Notes that the IR needs two sizes to be equal, and returns the better
  /// known. This fixes an unbound parameter, or finds a bad binding.
  Expr unify(const Expr &lhs, const Expr &rhs, Operation *op);

  /// Fails the analysis if a binding makes `condition` false. With no binding
  /// to blame, leaves a note.
  void require(const Expr &condition, Operation *op, const Twine &what);

  // Work.
  void addFlops(FlopKind kind, const Expr &count);

  /// Reads or writes `elements` of `view`, by default all of them. An
  /// accumulator that still holds a fill's value is not read.
  void read(const View &view, std::optional<ElementSet> elements = {},
            bool isAccumulator = false);
  void write(const View &view, std::optional<ElementSet> elements = {});

  /// Notes that the last scope filled `view` with one value.
  void noteFill(const View &view);
  bool holdsFill(const View &view);

  /// Notes that the values in a buffer are needed, so that a fill is no longer
  /// free.
  void noteUse(Buffer &buffer);

  /// Notes that code with no model may read and write an array.
  void noteUnknownUse(Value array);

  void addUncounted(Operation *op, const Twine &reason);
  void fail(Operation *op, const Twine &message);
  /// The same, after a diagnostic.
  void fail() { hasFailed = true; }

  // Scopes. Each ends what was recorded since `begin`.
  TraceMark mark() const;

  /// An op on whole tensors, or a parallel region.
  Scope &endKernel(Operation *op, TraceMark begin);

  /// A sequential loop, which is a kernel if it holds none.
  void endLoop(Operation *op, TraceMark begin, ValueRange results);

  /// An op on scalars or vectors, which joins its neighbours.
  void endElementOp(Operation *op, TraceMark begin, bool isVector);

  // Control flow.
  const Nest *getNest() const { return nest; }
  void setNest(const Nest *inner) { nest = inner; }
  /// Whether the branches around the current op are known not to be taken.
  bool isInDeadCode() const { return getDomain(nest).guard.isZero(); }

  /// Enters a loop, and returns its variable. The caller restores the nest.
  Expr enterLoop(Operation *op, const Expr &trips);
  void enterGuard(Operation *op, const Expr &condition);

  /// The condition under which a branch on `condition` counts as taken.
  Expr decide(Operation *branch, const Expr &condition);

  void traceOp(Operation *op);

  /// Traces all but the terminator, if there is one.
  void traceBlock(Block &block);

  /// Traces a region of any number of blocks, and returns what it yields.
  SmallVector<Known> traceRegion(Region &region);

  /// Traces `callee` with its own values, and returns its results.
  SmallVector<Known> traceCall(Operation *call, Operation *callee,
                               ArrayRef<Known> arguments);

  template <typename T>
  T &getExtension() {
    static const char id = 0;
    std::unique_ptr<TracerExtension> &extension = extensions[&id];
    if (!extension)
      extension = std::make_unique<T>();
    return static_cast<T &>(*extension);
  }

  const Registry &registry;
  Trace &trace;
  const AnalysisOptions &options;
  Premises &premises;
  SymbolIndex &symbols;
  Budget &budget;
  /// How many parallel regions are around the current op.
  unsigned parallelDepth = 0;
  /// Whether values of `type` are in memory, and so have a view.
  bool isArray(Type type) const;

private:
  struct MemRefFill {
    const Nest *nest;
    /// The fill's own access, and then the writes since.
    SmallVector<unsigned, 2> writes;
    unsigned scope = 0;
  };

  void bindEntryArguments(Operation *function);
  const OpModel &findModel(Operation *op);
  Access &addAccess(const View &view, std::optional<ElementSet> elements);
  void markFreshRead(Access &access, Buffer &buffer, bool isAccumulator);
  bool isUntouchedFill(const Access &access, const MemRefFill &fill);
  void chargeUnusedFill(const MemRefFill &fill);
  Scope &pushScope(Operation *op, TraceMark begin, ValueRange results);
  bool isUnconditional() const;

  const Nest *nest = nullptr;
  DenseMap<Value, Known> values;
  DenseMap<Operation *, Buffer *> globals;
  DenseMap<const Buffer *, MemRefFill> memRefFills;
  DenseMap<OperationName, const OpModel *> models;
  DenseMap<const void *, std::unique_ptr<TracerExtension>> extensions;
  DenseMap<Operation *, unsigned> branchVisits;
  DenseMap<Operation *, unsigned> callVisits;
  SmallVector<Operation *> callStack;
  unsigned depth = 0;
  bool isRetracing = false;
  int64_t retracedOps = 0;
  bool learned = false;
  bool hasFailed = false;
};

/// Notes that the allocation behind `address`, if it is one, is seen from
/// outside the function.
void noteEscape(const Known &address, Buffer::Escape escape);

/// The value that is `ifTrue` or `ifFalse` as `condition` says.
Known select(const Expr &condition, const Known &ifTrue, const Known &ifFalse);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_CORE_TRACER_H
