//===- BytecodeLimits.cpp - The limits on IR as bytecode ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Limits.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/IntegerSet.h"
#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Driver/Input.h"
#include "llvm/Support/thread.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Finds the first op that passes a limit. It recurses no deeper than those.
class LimitChecker {
public:
  void check(Operation &op, int64_t regionDepth);

  /// Empty while no limit is passed.
  std::string problem;

private:
  /// What a type or attribute amounts to, with its shared parts written out.
  struct Extent {
    int64_t depth = 0;
    int64_t numCompounds = 0;
  };

  template <typename TypeOrAttribute>
  Extent measure(TypeOrAttribute element, int64_t outerDepth);
  void checkAffineExprs(Attribute attribute);
  void require(int64_t value, int64_t limit, StringRef what);

  Operation *current = nullptr;
  DenseMap<const void *, Extent> extents;
};
} // namespace

void LimitChecker::require(int64_t value, int64_t limit, StringRef what) {
  if (value > limit && problem.empty())
    problem = ("at '" + current->getName().getStringRef() + "', " +
               describeLimit(what, limit))
                  .str();
}

void LimitChecker::checkAffineExprs(Attribute attribute) {
  ArrayRef<AffineExpr> exprs;
  if (auto map = dyn_cast<AffineMapAttr>(attribute))
    exprs = map.getValue().getResults();
  if (auto set = dyn_cast<IntegerSetAttr>(attribute))
    exprs = set.getValue().getConstraints();
  for (AffineExpr expr : exprs) {
    int64_t numOperators = 0;
    expr.walk([&](AffineExpr part) {
      numOperators += int64_t(isa<AffineBinaryOpExpr>(part));
    });
    require(numOperators, maxAffineOperators,
            "an expression has more operators");
  }
}

template <typename TypeOrAttribute>
LimitChecker::Extent LimitChecker::measure(TypeOrAttribute element,
                                           int64_t outerDepth) {
  // A type that refers to itself finds its own entry, which is still zero.
  auto [known, isNew] = extents.try_emplace(element.getAsOpaquePointer());
  Extent extent = known->second;
  require(outerDepth + extent.depth, maxAliasDepth,
          "types, attributes or locations nest deeper");
  if (!isNew || !problem.empty())
    return extent;

  // Locations and debug info are printed as aliases, so they stay shared.
  bool isPrintedInFull = true;
  if constexpr (std::is_same_v<TypeOrAttribute, Attribute>) {
    isPrintedInFull = isa<ArrayAttr, DictionaryAttr, TypeAttr>(element);
    checkAffineExprs(element);
  }
  auto addPart = [&](auto part) {
    Extent inner = measure(part, outerDepth + 1);
    extent.depth = std::max(extent.depth, inner.depth + 1);
    if (isPrintedInFull && inner.depth > 1)
      extent.numCompounds += inner.numCompounds + 1;
  };
  element.walkImmediateSubElements(addPart, addPart);
  require(extent.numCompounds, maxAliasUses,
          "a type or attribute expands to more parts");
  return extents[element.getAsOpaquePointer()] = extent;
}

void LimitChecker::check(Operation &op, int64_t regionDepth) {
  current = &op;
  require(regionDepth, maxBracketDepth, "regions nest deeper");
  measure<Attribute>(op.getLoc(), 0);
  measure<Attribute>(op.getRawDictionaryAttrs(), 0);
  if (Attribute properties = op.getPropertiesAsAttribute())
    measure(properties, 0);
  for (Type type : op.getResultTypes())
    measure(type, 0);
  for (Region &region : op.getRegions()) {
    for (Block &block : region) {
      for (BlockArgument argument : block.getArguments()) {
        measure(argument.getType(), 0);
        measure<Attribute>(argument.getLoc(), 0);
      }
      for (Operation &inner : block)
        if (problem.empty())
          check(inner, regionDepth + 1);
    }
  }
}

/// Reads `bytecode` without verifying it, and says which limit it passes.
static std::string findProblem(llvm::MemoryBufferRef bytecode) {
  DialectRegistry registry;
  registerInputDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
  // Through a source manager, weights are referred to and not copied.
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(
                                  bytecode, /*RequiresNullTerminator=*/false),
                              llvm::SMLoc());
  Block block;
  LimitChecker checker;
  if (succeeded(readBytecodeFile(
          sources, &block, ParserConfig(&context, /*verifyAfterParse=*/false))))
    for (Operation &op : block)
      checker.check(op, /*regionDepth=*/0);
  return checker.problem;
}

llvm::Error perf::checkBytecodeLimits(llvm::MemoryBufferRef bytecode) {
  // Nesting shows only once the IR is read, and reading and freeing it recurse.
  // So that happens on a stack with room for a level in every byte or two.
  constexpr uint64_t stackBytesPerByte = 512;
  constexpr uint64_t leastStackBytes = 8 << 20, mostStackBytes = 128 << 20;
  std::optional<unsigned> stackBytes =
      std::clamp<uint64_t>(bytecode.getBufferSize() * stackBytesPerByte,
                           leastStackBytes, mostStackBytes);
  std::string problem;
  llvm::thread(stackBytes, [&] { problem = findProblem(bytecode); }).join();
  if (problem.empty())
    return llvm::Error::success();
  return llvm::createStringError(bytecode.getBufferIdentifier() + ": " +
                                 problem);
}
