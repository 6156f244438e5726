//===- ProductFunction.cpp - The Python function of one product -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Triton/ProductFunction.h"

#include "Triton/Kernels.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "perf/Analysis/Naming.h"
#include "perf/Support/Text.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;
using llvm::formatv;

/// A dynamic extent is priced at these sizes, each for those up to it. Rows are
/// few in decoding and many in a prefill.
static constexpr int64_t batchSizes[] = {1, 8, 64},
                         otherSizes[] = {16, 128, 1024, 8192};
/// What a second dynamic extent is taken as.
static constexpr int64_t usualBatch = 8, usualSize = 1024;

static std::string describeSizes(const Product &product,
                                 const PerAxis<int64_t> &sizes) {
  SmallVector<std::string> parts;
  for (Axis axis : allAxes)
    if (product.extents[axis] == dynamicExtent)
      parts.push_back(formatv("{0} = {1}", getExtentName(axis), sizes[axis]));
  return parts.empty() ? "The" : "At " + llvm::join(parts, " and ") + ", the";
}

llvm::Expected<ProductFunction>
ProductFunction::plan(const Product &product,
                      std::optional<PerAxis<int64_t>> bound,
                      const std::optional<LoweringChoice> &given,
                      bool allowsLibrary, const Roofline &roofline) {
  ProductFunction function;
  PerAxis<int64_t> sizes = bound.value_or(product.extents);
  for (Axis axis : {Axis::M, Axis::N, Axis::K, Axis::Batch}) {
    if (sizes[axis] != dynamicExtent)
      continue;
    sizes[axis] = axis == Axis::Batch ? usualBatch : usualSize;
    if (!function.rangeAxis && !given)
      function.rangeAxis = axis;
  }
  ArrayRef<int64_t> steps = function.rangeAxis == Axis::Batch
                                ? ArrayRef(batchSizes)
                                : ArrayRef(otherSizes);
  for (int64_t size : steps.take_front(function.rangeAxis ? steps.size() : 1)) {
    if (function.rangeAxis)
      sizes[*function.rangeAxis] = size;
    llvm::Expected<LoweringPlanner> planner =
        LoweringPlanner::create(product, sizes, roofline);
    if (!planner)
      return planner.takeError();
    std::vector<ProductLowering> ranked;
    if (!given)
      ranked = planner->rank(allowsLibrary);
    else if (llvm::Error error =
                 planner->price(*given).moveInto(ranked.emplace_back()))
      return error;
    if (ranked.empty())
      return llvm::createStringError("no tiling runs on " +
                                     roofline.getTarget().name);
    Bound roof = planner->getBound();
    std::string comment = formatv(
        "{0} {1} bound is {2}. It is predicted to take {3}{4}.",
        describeSizes(product, sizes), roof.getLimit(),
        formatQuantity(roof.getSeconds(), "s"), explainLowering(ranked),
        given ? ", as the IR asks"
        : ranked.size() == 1 && !ranked.front().library
            ? formatv(", the best of its tilings, which is limited by {0}",
                      getName(ranked.front().prediction.bottleneck))
                  .str()
            : "");
    if (!function.ranges.empty() &&
        function.ranges.back().lowering.choice == ranked.front().choice)
      function.ranges.pop_back();
    function.ranges.push_back({size, std::move(ranked.front()), comment});
  }
  return function;
}

/// Where a value comes from, for a reader who has the IR beside the module.
static std::string describeOrigin(Value value) {
  if (auto argument = dyn_cast<BlockArgument>(value))
    return getArgumentName(argument);
  DenseResourceElementsAttr weights;
  if (matchPattern(value, m_Constant(&weights)))
    return weights.getRawHandle().getKey().str();
  return value.getDefiningOp()->getName().getStringRef().str() + " at " +
         describeLocation(value.getLoc());
}

static void writeComment(ArrayRef<const FusedOp *> places,
                         ArrayRef<std::string> names, PythonBlock &comment) {
  const FusedOp &first = *places.front();
  SmallVector<std::string> locations;
  for (const FusedOp *place : places) {
    Location location = place->op->getLoc();
    locations.push_back(describeLocation(location));
    if (auto label = location->findInstanceOf<NameLoc>();
        label && label.getName() != locations.back())
      locations.back() += " (" + label.getName().str() + ")";
  }
  comment.addComment(first.op->getName().getStringRef().str() + " at " +
                     llvm::join(locations, ", ") + ".");
  for (auto [name, value] : llvm::zip_equal(names, first.values))
    comment.addComment(
        formatv("  {0}: {1}, {2}", name, value.getType(), describeOrigin(value))
            .str());
}

/// Finds the dynamic extents, checks the inputs and makes the results.
static void writePrologue(const Product &product, ArrayRef<std::string> names,
                          PythonBlock &body) {
  auto first = llvm::find_if(product.arrays, [](const Array &array) {
    return array.role == Array::Role::Input;
  });
  body.add("device = " + names[first - product.arrays.begin()] + ".device");
  for (Axis axis : allAxes) {
    if (product.extents[axis] != dynamicExtent)
      continue;
    auto [array, dim] = *product.findExtent(axis);
    const Size &size = product.arrays[array].shape[dim];
    std::string text = formatv("{0}.shape[{1}]", names[array], dim);
    if (size.factor > 1)
      text += " // " + std::to_string(size.factor);
    body.add(getExtentName(axis) + " = " +
             formatProduct({text, std::to_string(size.divisor)}));
  }
  for (auto [array, name] : llvm::zip_equal(product.arrays, names)) {
    if (array.role == Array::Role::Input)
      body.addCall(name + " = check", {name, formatShape(array),
                                       getTorchName(array.type), "device"});
    else if (array.role == Array::Role::Result)
      writeAllocation(array, name, body);
  }
}

std::string ProductFunction::write(ArrayRef<const FusedOp *> places,
                                   const Target &target,
                                   PythonModule &module) const {
  const Product &product = places.front()->product;
  SmallVector<std::string> extents;
  for (Axis axis : allAxes)
    if (axis != Axis::Batch || product.extents[axis] != 1)
      extents.push_back(formatExtent(product, axis));
  std::string name = module.reserveName("product_" + llvm::join(extents, "x"));
  SmallVector<std::string> names = listArrayNames(product), inputs, results;
  for (auto [array, arrayName] : llvm::zip_equal(product.arrays, names))
    (array.role == Array::Role::Result ? results : inputs).push_back(arrayName);
  writeComment(places, names, module.getNextComment());
  for (const Range &range : ranges)
    module.getNextComment().addComment(range.comment);

  PythonBlock body;
  writePrologue(product, names, body);
  std::string returned = "return " + llvm::join(results, ", ");
  if (llvm::is_contained(product.extents.values, dynamicExtent)) {
    body.open("if " + results.front() + ".numel() == 0:");
    body.add(returned);
    body.close();
  }
  body.open("with torch.cuda.device_of(" + results.front() + "):");
  for (const Range &range : ranges) {
    bool isFirst = &range == &ranges.front(), isLast = &range == &ranges.back();
    if (!isLast)
      body.open(formatv("{0} {1} <= {2}:", isFirst ? "if" : "elif",
                        getExtentName(*rangeAxis), range.largestExtent));
    else if (!isFirst)
      body.open("else:");
    body.append(writeLowering(range.lowering, name, target, module));
    if (!isFirst || !isLast)
      body.close();
  }
  body.close();
  body.add(returned);
  module.addFunction("", name, inputs, body);
  return name;
}
