//===- Modules.cpp - Time by module ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modules.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <map>

using namespace mlir;
using namespace mlir::perf;

std::string perf::getModulePath(const KernelGraph::Op &op) {
  StringRef label = op.label;
  if (StringRef(op.name).starts_with("aten.") || !label.contains('/'))
    return label.str();
  SmallVector<StringRef> parts;
  for (StringRef part : llvm::split(label.rsplit('/').first, '/')) {
    if (part.starts_with("jit(") ||
        llvm::is_contained(
            {"while", "body", "cond", "closed_call", "checkpoint"}, part))
      continue;
    // Such as "transpose(jvp(layer_0))".
    part = part.substr(part.rfind('(') + 1).rtrim(')');
    if (!part.empty() && !part.contains("->"))
      parts.push_back(part);
  }
  return llvm::join(parts, ".");
}

std::string perf::foldLayers(StringRef path) {
  SmallVector<StringRef> parts;
  path.split(parts, '.');
  SmallVector<std::string> folded;
  for (StringRef part : parts) {
    StringRef stem = part.rtrim("0123456789");
    bool isNumbered =
        stem.size() < part.size() && (stem.empty() || stem.ends_with("_"));
    folded.push_back(isNumbered ? (stem + "*").str() : part.str());
  }
  return llvm::join(folded, ".");
}

namespace {
struct Node {
  ModuleForecast total;
  llvm::StringSet<> instances;
  std::map<std::string, Node> children;
};
} // namespace

static void appendChildren(const Node &node,
                           std::vector<ModuleForecast> &modules) {
  auto children = llvm::to_vector(
      llvm::make_pointer_range(llvm::make_second_range(node.children)));
  llvm::stable_sort(children, [](const Node *lhs, const Node *rhs) {
    return lhs->total.seconds > rhs->total.seconds;
  });
  for (const Node *child : children) {
    modules.push_back(child->total);
    appendChildren(*child, modules);
  }
}

std::vector<ModuleForecast> perf::sumByModule(ArrayRef<KernelForecast> kernels,
                                              ArrayRef<std::string> paths) {
  // Deeper modules count toward the one at this depth.
  constexpr int mostParts = 32;
  Node root;
  for (auto [kernel, path] : llvm::zip_equal(kernels, paths)) {
    Node *node = &root;
    SmallVector<StringRef> parts;
    StringRef(path).split(parts, '.', mostParts, /*KeepEmpty=*/false);
    for (StringRef part : parts) {
      StringRef prefix(path.data(), part.end() - path.data());
      node = &node->children[foldLayers(part)];
      if (node->instances.insert(prefix).second &&
          node->total.numInstances++ == 0)
        node->total.path = foldLayers(prefix);
      node->total.seconds += kernel.seconds;
      node->total.numKernels += kernel.executions;
    }
  }
  std::vector<ModuleForecast> modules;
  appendChildren(root, modules);
  return modules;
}
