//===- TritonSource.cpp - From linalg to Triton ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Transforms/TritonSource.h"

#include "Triton/EntryFunction.h"
#include "Triton/ProductFunction.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "perf/Analysis/Naming.h"
#include "perf/Model/Price.h"
#include "perf/Pipeline/Evaluation.h"
#include "perf/Pipeline/LoweringAttributes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"

#include <deque>

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

namespace {
/// Products that get one Python function.
struct DistinctProduct {
  std::optional<PerAxis<int64_t>> sizes;
  std::optional<LoweringChoice> given;
  ProductFunction function;
  SmallVector<const FusedOp *> places;
};

class Translator {
public:
  Translator(const Target &target, const TritonSourceOptions &options)
      : options(options), roofline(target, options.allowTf32) {}

  LogicalResult run(ModuleOp module, raw_ostream &os);

private:
  LogicalResult bindSizes(ModuleOp module);
  LogicalResult addProduct(const FusedOp &read, FusedFunction &parts);
  /// Returns whether it gets a Python function.
  bool listGaps(Operation *function, const FusedFunction &parts);

  const TritonSourceOptions &options;
  Roofline roofline;
  DenseMap<Operation *, OpShape> boundShapes;
  std::vector<DistinctProduct> products;
  PythonBlock gaps;
};
} // namespace

LogicalResult Translator::bindSizes(ModuleOp module) {
  if (options.bindings.empty())
    return success();
  EvaluationOptions counting{{"", options.bindings}};
  counting.predictsLaunches = false;
  FailureOr<Evaluation> evaluation = Evaluation::run(module, nullptr, counting);
  if (failed(evaluation))
    return failure();
  for (const FunctionCounts &function : evaluation->getFunctions())
    for (const OpCounts &row : function.ops)
      if (row.largestShape)
        boundShapes.try_emplace(row.op, *row.largestShape);
  return success();
}

LogicalResult Translator::addProduct(const FusedOp &read,
                                     FusedFunction &parts) {
  std::optional<PerAxis<int64_t>> sizes;
  if (auto shape = boundShapes.find(read.op); shape != boundShapes.end())
    sizes = read.product.bindExtents(shape->second);
  std::optional<LoweringChoice> given =
      readChoice(read.op, options.allowsLibrary);
  for (DistinctProduct &known : products) {
    if (known.sizes == sizes && known.given == given &&
        known.places.front()->product == read.product) {
      known.places.push_back(&read);
      return success();
    }
  }
  llvm::Expected<ProductFunction> function = ProductFunction::plan(
      read.product, sizes, given, options.allowsLibrary, roofline);
  if (function)
    products.push_back({sizes, given, std::move(*function), {&read}});
  else if (given)
    return emitError(read.op->getLoc(), "the lowering in the IR cannot run: ")
           << toString(function.takeError());
  else
    parts.unread.push_back({read.op, toString(function.takeError())});
  return success();
}

bool Translator::listGaps(Operation *function, const FusedFunction &parts) {
  auto report = [&](Operation *op, const std::string &message) {
    gaps.addComment(describeLocation(op->getLoc()) + ": " + message + ".");
    emitWarning(op->getLoc(), message);
  };
  // A model repeats its layers, so a reason is given once.
  llvm::MapVector<StringRef, SmallVector<Operation *>> byReason, byName;
  for (const Note &note : parts.unread)
    byReason[note.message].push_back(note.op);
  for (const auto &[reason, ops] : byReason)
    report(
        ops.front(),
        llvm::formatv(
            "no kernel is written for this {0}{1}: {2}", ops.front()->getName(),
            ops.size() > 1 ? " and " + std::to_string(ops.size() - 1) + " more"
                           : "",
            reason));
  std::optional<Note> reason = findWhyNoEntry(function, parts);
  if (!reason && parts.unread.empty() && !parts.products.empty())
    return true;
  std::string name = "@" + getFunctionName(function).str();
  if (reason && parts.unread.empty() && !parts.products.empty())
    report(reason->op, name + " is not written, since " + reason->message);
  for (Operation *op : parts.left)
    byName[op->getName().getStringRef()].push_back(op);
  gaps.addComment(name +
                  (byName.empty() ? " is left out." : " has these ops left:"));
  for (const auto &[opName, ops] : byName)
    gaps.addComment(llvm::formatv("  {0} x {1}, first at {2}", ops.size(),
                                  opName,
                                  describeLocation(ops.front()->getLoc()))
                        .str());
  return false;
}

LogicalResult Translator::run(ModuleOp module, raw_ostream &os) {
  const Target &target = roofline.getTarget();
  if (llvm::Error error = checkHasTileModel(target))
    return emitError(module.getLoc(), toString(std::move(error)));
  if (failed(bindSizes(module)))
    return failure();
  std::deque<std::pair<Operation *, FusedFunction>> functions;
  module.walk([&](FunctionOpInterface function) {
    if (!function.isExternal())
      functions.emplace_back(function, readFusedProducts(function));
  });

  // Entry functions have the first choice of names.
  PythonModule python;
  DenseMap<Operation *, std::string> names;
  for (auto &[function, parts] : functions) {
    for (const FusedOp &read : parts.products)
      if (failed(addProduct(read, parts)))
        return failure();
    if (listGaps(function, parts))
      names[function] = python.reserveName(getFunctionName(function));
  }
  if (products.empty())
    return emitError(module.getLoc(),
                     "there is no linalg contraction to write a kernel for");

  for (const DistinctProduct &product : products) {
    std::string name = product.function.write(product.places, target, python);
    for (const FusedOp *place : product.places)
      names[place->op] = name;
  }
  for (const auto &[function, parts] : functions)
    if (names.contains(function))
      writeEntryFunction(function, parts, names.lookup(function), names,
                         python);

  // Python would take a "coding:" in the first two lines for an encoding.
  os << "\"\"\"Triton kernels for the products of an MLIR module, written by "
        "perf-opt.\"\"\"\n\n";
  PythonBlock header;
  header.addComment("They are chosen for " + target.name +
                    ". Times are from a cold cache. A kernel has no mask where "
                    "its blocks divide a size, so check that before you change "
                    "them.");
  os << header.getText() << (gaps.getText().empty() ? "" : "#\n")
     << gaps.getText() << '\n';
  python.print(os);
  return success();
}

LogicalResult perf::translateToTriton(ModuleOp module, const Target &target,
                                      const TritonSourceOptions &options,
                                      raw_ostream &os) {
  return Translator(target, options).run(module, os);
}
