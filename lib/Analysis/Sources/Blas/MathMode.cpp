//===- MathMode.cpp - What a handle lets f32 be rounded to ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Blas/MathMode.h"

#include "Core/StackSlots.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::blas;

namespace {
/// A product in loops, whose later trips find the mode that the trip before
/// leaves. That is known only once the rest of the loop has been traced.
struct LoopedProduct {
  struct LaterTrips {
    const Nest *loop;
    /// What the loop may set before the product.
    ElementType slowest;
    /// Empty while the loop has set no mode after the product.
    std::optional<ElementType> input;
  };

  Expr count;
  /// The record for the first trip. One for each of `later` follows it.
  size_t firstRecord;
  /// From the innermost loop out.
  SmallVector<LaterTrips, 2> later;
};

struct Handle {
  /// The last call that set the mode, and the type that it chose.
  Operation *setter = nullptr;
  const Nest *setIn = nullptr;
  ElementType input = ElementType::F32;
  /// The type where that call need not have run.
  ElementType fastest = ElementType::F32;
  SmallVector<LoopedProduct, 0> products;
};

struct Handles : TracerExtension {
  DenseMap<const Buffer *, Handle> byAddress;
};
} // namespace

static ElementType getFaster(ElementType lhs, ElementType rhs) {
  return lhs == ElementType::F32 || getStorageBits(rhs) < getStorageBits(lhs)
             ? rhs
             : lhs;
}

/// Shares out the flops of `product` among its records.
static void splitByTrip(Trace &trace, const LoopedProduct &product) {
  FlopRecord &first = trace.flops[product.firstRecord];
  bool isSteady = llvm::all_of(product.later, [&](const auto &later) {
    return later.input.value_or(first.kind.input) == first.kind.input;
  });
  first.count = product.count;
  for (auto [index, later] : llvm::enumerate(product.later)) {
    FlopRecord &record = trace.flops[product.firstRecord + 1 + index];
    Expr isLater =
        isSteady || !later.input ? 0 : isAtLeast(later.loop->loop->variable, 1);
    record.kind.input = later.input.value_or(first.kind.input);
    record.count = first.count * isLater;
    first.count *= logicalNot(isLater);
  }
}

void blas::setMathMode(Tracer &tracer, Operation *call,
                       const Library &library) {
  // A branch on an unknown condition leaves one side dead, though it may run.
  bool isDead = tracer.isInDeadCode();
  if (isDead && tracer.premises.decisions.empty())
    return;
  std::optional<int64_t> mode =
      tracer.getInteger(call->getOperand(1)).getConstant();
  ElementType input = ElementType::F32;
  // The higher bits of a mode are options.
  for (auto [code, f32Input] : library.mathModes)
    if (mode ? code == (*mode & 7) : f32Input == ElementType::TF32)
      input = f32Input;

  Handle &handle =
      tracer.getExtension<Handles>()
          .byAddress[tracer.getPointer(call->getOperand(0)).buffer];
  const Nest *nest = tracer.getNest();
  Expr guard = getDomain(nest).guard;
  bool maySkip = isDead || (guard.hasSymbol(SymbolKind::Loop) &&
                            guard != getDomain(handle.setIn).guard);
  handle.fastest = maySkip ? getFaster(handle.fastest, input) : input;
  handle.setter = call;
  handle.setIn = nest;
  handle.input = input;

  llvm::erase_if(handle.products, [&](const LoopedProduct &product) {
    return !isWithin(nest, product.later.back().loop);
  });
  for (LoopedProduct &product : handle.products) {
    for (LoopedProduct::LaterTrips &later : product.later)
      if (isWithin(nest, later.loop))
        later.input = getFaster(later.slowest, handle.fastest);
    splitByTrip(tracer.trace, product);
  }
}

void blas::addFlopsInMathMode(Tracer &tracer, Operation *call,
                              const Buffer *address, ElementType accumulator,
                              const Expr &count) {
  Handle &handle = tracer.getExtension<Handles>().byAddress[address];
  bool isJustSet = handle.setter && precedes(tracer, handle.setter, call);
  FlopKind kind{Unit::Matrix, isJustSet ? handle.input : handle.fastest,
                accumulator};
  LoopedProduct product{count, tracer.trace.flops.size(), {}};
  if (count.isZero())
    return;
  tracer.addFlops(kind, count);
  for (const Nest *nest = tracer.getNest(); nest; nest = nest->parent) {
    bool setsMode = isWithin(handle.setIn, nest);
    if (!nest->loop || (setsMode && isJustSet))
      continue;
    product.later.push_back(
        {nest, setsMode ? kind.input : ElementType::F32, std::nullopt});
    tracer.trace.flops.push_back({kind, 0, tracer.getNest()});
  }
  if (!product.later.empty())
    handle.products.push_back(std::move(product));
}
