//===- Parameters.cpp - The entry function's free sizes -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Tracer.h"

#include "Core/Types.h"
#include "perf/Analysis/Naming.h"

using namespace mlir;
using namespace mlir::perf;
using Origin = Buffer::Origin;

/// By either of the marks that XLA takes.
static bool isDonated(Operation *function, BlockArgument argument) {
  auto all = function->getAttrOfType<ArrayAttr>("arg_attrs");
  auto attributes = all && argument.getArgNumber() < all.size()
                        ? dyn_cast<DictionaryAttr>(all[argument.getArgNumber()])
                        : nullptr;
  return attributes && (attributes.contains("tf.aliasing_output") ||
                        attributes.contains("jax.buffer_donor"));
}

void Tracer::bindEntryArguments(Operation *function) {
  for (BlockArgument argument : function->getRegion(0).getArguments()) {
    std::string name = "arg" + std::to_string(argument.getArgNumber());
    auto getParameter = [&](const std::string &name, Interval range) {
      auto [entry, isNew] = premises.parameters.try_emplace(name);
      if (isNew)
        entry->second = Expr::createSymbol(SymbolKind::Parameter, name, range);
      return entry->second;
    };
    Type type = argument.getType();
    if (type.isIndex() && isa<NameLoc>(argument.getLoc()) &&
        registry.ask(&Source::namesSizes, function)) {
      premises.parameters.try_emplace(
          name,
          Expr::createSymbol(SymbolKind::Parameter, getArgumentName(argument),
                             {1, Interval::infinity}));
      set(argument, premises.parameters.lookup(name));
    } else if (type.isIntOrIndex()) {
      set(argument,
          getParameter(name, {0, type.isInteger(1) ? 1 : Interval::infinity}));
    } else if (RankedTensorType imported =
                   registry.ask(&Source::getImportedType, argument)) {
      Shape sizes(imported.getShape());
      for (auto [dim, size] : llvm::enumerate(sizes))
        if (imported.isDynamicDim(dim))
          size = getParameter(name + ".d" + std::to_string(dim),
                              {1, Interval::infinity});
      createTensor(argument, imported.getElementType(), sizes,
                   Origin::External);
    } else if (isTensorOrMemRef(type)) {
      Shape dynamicSizes;
      if (auto shaped = cast<ShapedType>(type); shaped.hasRank())
        for (auto [dim, size] : llvm::enumerate(shaped.getShape()))
          if (ShapedType::isDynamic(size))
            dynamicSizes.push_back(getParameter(
                name + ".d" + std::to_string(dim), {1, Interval::infinity}));
      createBuffer(argument, Origin::External, dynamicSizes).isDonated =
          isDonated(function, argument);
    } else if (isa<FloatType>(type) && premises.parameters.contains(name)) {
      set(argument, premises.parameters.lookup(name));
    } else if (!isa<FloatType, VectorType, ComplexType>(type)) {
      getPointer(argument).buffer->value = argument;
    }
  }
}

bool Tracer::isUnconditional() const {
  for (const Nest *outer = nest; outer; outer = outer->parent)
    if (!outer->guard.isOne() || (outer->loop && outer->loop->trips.isZero()))
      return false;
  return true;
}

void Tracer::require(const Expr &condition, Operation *op, const Twine &what) {
  if (!condition.isZero() || !isUnconditional())
    return;
  if (premises.hasBindings)
    fail(op, "the bindings contradict the IR: " + what);
  else
    trace.assumptions.push_back(
        {op, ("the program cannot run as written: " + what).str()});
}

Expr Tracer::unify(const Expr &lhs, const Expr &rhs, Operation *op) {
  if (lhs == rhs)
    return lhs;
  if (!lhs.hasSymbols() && !rhs.hasSymbols())
    require(0, op,
            "sizes " + lhs.str() + " and " + rhs.str() + " must be equal");

  // A parameter gives way to a number or to a formula in older parameters.
  for (const auto &[loser, winner] :
       {std::pair(lhs, rhs), std::pair(rhs, lhs)}) {
    const Atom *atom = loser.getAtom();
    if (!atom || !atom->isSymbol(SymbolKind::Parameter) || !isUnconditional() ||
        !(premises.parameters.lookup(atom->name) == loser) ||
        !llvm::all_of(winner.getSymbols(), [&](const Expr &symbol) {
          return symbol.getAtom()->isSymbol(SymbolKind::Parameter) &&
                 symbol.getAtom()->rank < atom->rank;
        }))
      continue;
    Expr value = winner.replace([&](const Expr &other) -> std::optional<Expr> {
      if (!other.getAtom()->isSymbol(SymbolKind::Parameter))
        return std::nullopt;
      return premises.parameters.lookup(other.getAtom()->name);
    });
    for (auto &parameter : premises.parameters)
      parameter.second = parameter.second.replace(loser, value);
    learned = true;
    return winner;
  }
  auto vagueness = [](const Expr &size) {
    return std::pair(size.hasSymbol(SymbolKind::Opaque), size.hasSymbols());
  };
  return vagueness(rhs) < vagueness(lhs) ? rhs : lhs;
}
