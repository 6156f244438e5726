//===- Source.h - What a family of dialects tells the core ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_CORE_SOURCE_H
#define PERF_LIB_ANALYSIS_CORE_SOURCE_H

#include "Core/Trace.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlir::perf {

class Lookahead;
class OpModels;
class Tracer;

/// The flops for each element of an arithmetic op, whatever its type.
struct ArithmeticCost {
  Unit unit;
  int64_t count;
};

/// One family of dialects. The core knows no op by name: it has a model for
/// each, and asks the sources the questions below. The first to answer wins,
/// and each default is no answer.
class Source {
public:
  virtual ~Source() = default;

  virtual void addModels(OpModels &models) const {}

  // Functions.

  /// Traces an entry function that is more than its body, such as a kernel over
  /// a grid.
  virtual bool traceEntry(Tracer &tracer, Operation *function) const {
    return false;
  }

  /// Whether a public function runs only when host code launches it.
  virtual bool awaitsLaunch(Operation *function) const { return false; }

  /// Whether the arguments of `function` may be negative or fractions, rather
  /// than sizes.
  virtual bool takesAnyScalar(Operation *function) const { return false; }

  /// Whether the integer arguments of `function` are sizes, which formulas call
  /// by the names in their locations.
  virtual bool namesSizes(Operation *function) const { return false; }
  /// The function that `op` runs, though it is no call.
  virtual SymbolRefAttr getLaunchedFunction(Operation *op) const { return {}; }

  /// The tensor that an argument of an opaque type stands for.
  virtual RankedTensorType getImportedType(BlockArgument argument) const {
    return {};
  }

  /// Traces a call of a function with no body.
  virtual bool traceExternalCall(Tracer &tracer, Operation *call,
                                 StringRef symbol) const {
    return false;
  }

  /// The operands that such a call writes through.
  virtual std::optional<SmallVector<Value>>
  getExternalOutputs(Operation *call, StringRef symbol) const {
    return std::nullopt;
  }

  // Values.

  virtual std::optional<ArithmeticCost> getCost(StringRef opName) const {
    return std::nullopt;
  }

  /// The value that `value` only wraps in a tensor of rank zero, or unwraps.
  virtual Value getWrappedScalar(Value value) const { return {}; }

  /// The scalars that a tensor is made from.
  virtual std::optional<ValueRange> getListedElements(Value tensor) const {
    return std::nullopt;
  }

  /// The one result of `op`, before the loop that holds it is traced.
  virtual std::optional<Known> lookAhead(Lookahead &lookahead,
                                         Operation *op) const {
    return std::nullopt;
  }

  // Raw pointers, through which programs keep counters in stack slots.

  virtual bool isPointer(Type type) const { return false; }

  /// Whether the result of `op` points into what one of its operands does.
  virtual bool derivesPointer(Operation *op) const { return false; }

  /// The address that a plain load reads.
  virtual Value getLoadedAddress(Operation *op) const { return {}; }

  /// The address that any op but a call writes through.
  virtual Value getWrittenAddress(Operation *op) const { return {}; }

  /// The value that a plain store writes there.
  virtual Value getStoredValue(Operation *op) const { return {}; }

  /// Whether `function` promises not to write through an argument.
  virtual bool isReadOnly(Operation *function, unsigned argument) const {
    return false;
  }
};

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_CORE_SOURCE_H
