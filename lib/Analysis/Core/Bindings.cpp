//===- Bindings.cpp - Numbers for dynamic sizes ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Bindings.h"

#include "Core/Types.h"
#include "mlir/IR/Diagnostics.h"
#include "perf/Analysis/Naming.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Something that a binding can name.
struct Bindable {
  std::string name;
  /// The argument's name in the source, if its location has one.
  std::string sourceName;
  std::optional<int64_t> staticSize;
  int64_t largest = INT64_MAX, smallest = 0;
  bool isReal = false;
};
} // namespace

static SmallVector<Bindable> getBindables(const Registry &registry,
                                          Operation *function) {
  SmallVector<Bindable> bindables;
  bool takesAnyScalar = registry.ask(&Source::takesAnyScalar, function);
  for (BlockArgument argument : function->getRegion(0).getArguments()) {
    std::string name = "arg" + std::to_string(argument.getArgNumber());
    std::string sourceName = getArgumentName(argument);
    Type type = argument.getType();
    if (Type imported = registry.ask(&Source::getImportedType, argument))
      type = imported;
    if (type.isIntOrIndex()) {
      unsigned bits = std::clamp(getStorageBits(type), 2U, 64U);
      bindables.push_back(
          {name, sourceName, std::nullopt, llvm::maxIntN(bits)});
      // A signless argument may be signed or unsigned.
      if (takesAnyScalar) {
        bindables.back().largest = llvm::maxIntN(std::min(bits + 1, 64U));
        bindables.back().smallest = llvm::minIntN(bits);
      }
    }
    // The cost of a BLAS call depends on whether its beta is zero.
    if (isa<FloatType>(type))
      bindables.push_back(
          {.name = name, .sourceName = sourceName, .isReal = takesAnyScalar});
    if (!isa<RankedTensorType, MemRefType>(type))
      continue;
    for (auto [dim, size] :
         llvm::enumerate(cast<ShapedType>(type).getShape())) {
      std::string suffix = ".d" + std::to_string(dim);
      bindables.push_back(
          {name + suffix, sourceName + suffix,
           ShapedType::isStatic(size) ? std::optional(size) : std::nullopt});
    }
  }
  return bindables;
}

static std::string listFreeNames(ArrayRef<SmallVector<Bindable>> functions) {
  SmallVector<StringRef> names;
  for (ArrayRef<Bindable> bindables : functions)
    for (const Bindable &bindable : bindables)
      if (!bindable.staticSize && names.size() < 16 &&
          !llvm::is_contained(names, bindable.sourceName))
        names.push_back(bindable.sourceName);
  return names.empty() ? "nothing can be bound"
                       : "these can be bound: " + llvm::join(names, ", ");
}

FailureOr<std::vector<Premises>>
perf::resolveBindings(const Registry &registry, ArrayRef<std::string> bindings,
                      ArrayRef<Operation *> functions, Location location) {
  std::vector<Premises> premises(functions.size());
  if (bindings.empty())
    return premises;
  auto bindables = llvm::map_to_vector(functions, [&](Operation *function) {
    return getBindables(registry, function);
  });
  for (StringRef binding : bindings) {
    auto error = [&] {
      return emitError(location) << "binding '" << binding << "' ";
    };
    StringRef name = binding.split('=').first.trim().ltrim('%');
    int64_t value = 0;
    double real = 0;
    StringRef digits = binding.split('=').second.trim();
    bool isInteger = !digits.getAsInteger(10, value);
    auto refuseForm = [&] {
      return error() << "is not of the form arg0.d0=128 or arg3=64";
    };
    if (!isInteger && (digits.empty() || digits.getAsDouble(real)))
      return refuseForm();

    bool isUsed = false;
    std::optional<int64_t> otherSize;
    for (auto [functionPremises, candidates] :
         llvm::zip_equal(premises, bindables)) {
      const Bindable *found = llvm::find_if(candidates, [&](const Bindable &b) {
        return name.equals_insensitive(b.name) || name == b.sourceName;
      });
      if (found == candidates.end())
        continue;
      if (found->isReal) {
        functionPremises.reals[found->name] =
            isInteger ? static_cast<double>(value) : real;
        functionPremises.hasBindings = isUsed = true;
        continue;
      }
      if (!isInteger)
        return refuseForm();
      if (value < 0 && found->smallest == 0)
        return error() << "is negative";
      if (found->staticSize.value_or(value) != value) {
        otherSize = found->staticSize;
        continue;
      }
      if (value > found->largest || value < found->smallest)
        return error() << "does not fit the argument's type";
      if (!(functionPremises.parameters.try_emplace(found->name, value)
                .first->second == value))
        return error() << "contradicts an earlier binding";
      functionPremises.hasBindings = isUsed = true;
    }
    if (!isUsed && otherSize)
      return error() << "contradicts the IR, where that size is " << *otherSize;
    if (!isUsed)
      return error() << "names no dimension or integer argument of an entry "
                        "function; "
                     << listFreeNames(bindables);
  }
  return premises;
}
