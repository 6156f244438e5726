//===- TargetInference.cpp - The chip that IR names -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/TargetInference.h"

#include "Functions.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "perf/Dialect/Attributes.h"
#include "perf/Target/Catalog.h"
#include "perf/Target/ChipFile.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::perf;

/// The chip in the text of a target attribute of NVVM, ROCDL or IREE. The text
/// serves whether or not the dialect is registered.
static std::string findChipInText(Attribute attribute) {
  std::string text;
  llvm::raw_string_ostream(text) << attribute;
  SmallVector<StringRef, 2> match;
  if (!StringRef(text).contains(".target<"))
    return "";
  for (StringRef key : {"sku", "chip", "arch"})
    if (llvm::Regex((key + R"( = "([^"]+)\")").str()).match(text, &match))
      return match[1].str();
  return "";
}

/// `Attribute::walk` does not enter DLTI's entries.
static void findChipsInDLTI(Attribute table,
                            SmallVectorImpl<std::string> &names) {
  table.walkImmediateSubElements(
      [&](Attribute element) {
        auto entry = dyn_cast<DataLayoutEntryInterface>(element);
        if (!entry)
          return;
        auto field = dyn_cast<StringAttr>(entry.getKey());
        auto value = dyn_cast<StringAttr>(entry.getValue());
        if (!value)
          findChipsInDLTI(entry.getValue(), names);
        else if (field && llvm::is_contained({"chip", "arch", "target"},
                                             field.getValue()))
          names.push_back(value.str());
      },
      [](Type) {});
}

/// Appends the chips that `attribute` names.
static void findChips(StringRef key, Attribute attribute,
                      SmallVectorImpl<std::string> &names) {
  auto text = dyn_cast<StringAttr>(attribute);
  if (text && (key == "ttg.target" || key == "triton_gpu.target"))
    names.push_back(text.str());
  if (key == "targets" || key == "objects") {
    if (auto list = dyn_cast<ArrayAttr>(attribute))
      for (Attribute element : list)
        findChips("target", element, names);
  } else if (key == "target" || key == "hal.executable.target" ||
             (key == "initial_value" && isa<OpaqueAttr>(attribute))) {
    if (std::string name = findChipInText(attribute); !name.empty())
      names.push_back(name);
  } else if (key.starts_with("dlti.")) {
    findChipsInDLTI(attribute, names);
  }
}

static llvm::Expected<std::optional<Target>> findTargetInIR(Operation *root) {
  if (auto name = root->getAttrOfType<StringAttr>(targetAttrName)) {
    // An edited name wins over the chip file that was stored with the old one.
    if (StringRef stored = getStoredChipFile(root); !stored.empty())
      if (auto target = parseChipFile(stored);
          !target || target->name == name.getValue())
        return target;
    return lookUpTarget(name);
  }

  SmallVector<std::string> names;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    for (NamedAttribute attribute : op->getAttrDictionary())
      findChips(attribute.getName(), attribute.getValue(), names);
    // Properties of an unregistered op are not among its attributes.
    if (auto properties = op->isRegistered()
                              ? nullptr
                              : dyn_cast_if_present<DictionaryAttr>(
                                    op->getPropertiesAsAttribute()))
      for (NamedAttribute attribute : properties)
        findChips(attribute.getName(), attribute.getValue(), names);
    return isFunction(op) ? WalkResult::skip() : WalkResult::advance();
  });
  std::optional<Target> found;
  for (const std::string &name : names) {
    llvm::Expected<Target> target = lookUpTarget(name);
    if (!target)
      return target.takeError();
    if (found && found->name != target->name)
      return llvm::createStringError("the IR names both " + found->name +
                                     " and " + target->name +
                                     "; choose with the target option");
    found = std::move(*target);
  }
  return found;
}

static llvm::Expected<std::optional<Target>>
findTarget(Operation *root, StringRef nameOrFile,
           ArrayRef<std::string> overrides) {
  if (!nameOrFile.empty())
    return resolveTarget(nameOrFile, overrides);
  std::optional<Target> target;
  if (llvm::Error error = findTargetInIR(root).moveInto(target))
    return error;
  if (!target && !overrides.empty())
    return llvm::createStringError("overrides need a target to apply to");
  if (!target)
    return target;
  return completeTarget(std::move(*target), overrides);
}

FailureOr<std::optional<Target>>
perf::chooseTarget(Operation *root, StringRef nameOrFile,
                   ArrayRef<std::string> overrides) {
  llvm::Expected<std::optional<Target>> target =
      findTarget(root, nameOrFile, overrides);
  if (!target)
    return emitError(root->getLoc(), toString(target.takeError()));
  return std::move(*target);
}
