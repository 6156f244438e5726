//===- Functions.cpp - Functions and symbols in any dialect ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Functions.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;
using namespace mlir::perf;

static StringAttr getSymbolName(Operation *op) {
  return op->getAttrOfType<StringAttr>(SymbolTable::getSymbolAttrName());
}

bool perf::isFunction(Operation *op) {
  return op->getNumRegions() == 1 && op->getNumOperands() == 0 &&
         op->hasAttr("function_type") && getSymbolName(op) &&
         op->getName().getDialectNamespace() != "transform";
}

Operation *SymbolIndex::lookUpIn(Operation *table, StringAttr name) {
  auto [members, isNew] = tables.try_emplace(table);
  if (isNew)
    for (Region &region : table->getRegions())
      for (Operation &op : region.getOps())
        if (StringAttr symbol = getSymbolName(&op))
          members->second.try_emplace(symbol, &op);
  return members->second.lookup(name);
}

Operation *SymbolIndex::lookUp(Operation *user, SymbolRefAttr symbol) {
  while (user->getParentOp() && !isFunction(user))
    user = user->getParentOp();
  for (Operation *table = user->getParentOp(); table;
       table = table->getParentOp()) {
    Operation *found = lookUpIn(table, symbol.getRootReference());
    if (!found)
      continue;
    for (FlatSymbolRefAttr nested : symbol.getNestedReferences())
      found = found ? lookUpIn(found, nested.getAttr()) : nullptr;
    return found;
  }
  return nullptr;
}

SymbolRefAttr perf::getCalleeName(Operation *call) {
  if (auto known = dyn_cast<CallOpInterface>(call))
    return dyn_cast_if_present<SymbolRefAttr>(known.getCallableForCallee());
  if (!call->isRegistered())
    return call->getAttrOfType<SymbolRefAttr>("callee");
  return nullptr;
}

static bool isPublic(Operation *function) {
  auto visibility =
      function->getAttrOfType<StringAttr>(SymbolTable::getVisibilityAttrName());
  return !visibility || visibility == "public";
}

FunctionList perf::findFunctions(const Registry &registry, Operation *root,
                                 SymbolIndex &symbols) {
  FunctionList list;
  DenseMap<Operation *, SetVector<Operation *>> callees;
  DenseSet<Operation *> called;
  root->walk<WalkOrder::PreOrder>([&](Operation *function) {
    if (!isFunction(function))
      return WalkResult::advance();
    // A transform script is no workload.
    if (function->getRegion(0).empty() ||
        function->getName().getDialectNamespace() == "transform")
      return WalkResult::skip();
    list.all.push_back(function);
    function->walk([&](Operation *op) {
      SymbolRefAttr name = getCalleeName(op);
      if (!name)
        name = registry.ask(&Source::getLaunchedFunction, op);
      Operation *callee = name ? symbols.lookUp(op, name) : nullptr;
      if (callee && callee != function && callees[function].insert(callee))
        called.insert(callee);
    });
    return WalkResult::skip();
  });

  // The second round finds public functions that only call each other, or that
  // only an unused private function calls.
  SetVector<Operation *> reached;
  auto awaitsLaunch = [&](Operation *function) {
    return registry.ask(&Source::awaitsLaunch, function);
  };
  if (!llvm::all_of(list.all, awaitsLaunch))
    reached.insert_range(llvm::make_filter_range(list.all, awaitsLaunch));
  for (bool allowsCalled : {false, true}) {
    for (Operation *function : list.all) {
      if (!isPublic(function) || (!allowsCalled && called.contains(function)) ||
          !reached.insert(function))
        continue;
      list.entries.push_back(function);
      for (size_t i = reached.size() - 1; i < reached.size(); ++i)
        reached.insert_range(callees[reached[i]]);
    }
  }
  return list;
}
