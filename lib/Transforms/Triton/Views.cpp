//===- Views.cpp - Factors as the library and descriptors take them -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Triton/Views.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

static SmallVector<std::string> listExtents(const Product &product,
                                            ArrayRef<Axis> axes) {
  return llvm::map_to_vector(
      axes, [&](Axis axis) { return formatExtent(product, axis); });
}

static SmallVector<std::string> listStrides(const Address &address,
                                            ArrayRef<Axis> axes) {
  return llvm::map_to_vector(axes, [&](Axis axis) -> std::string {
    const Term *term = address.find(axis);
    return term ? formatStride(*term) : "0";
  });
}

std::string fused::formatView(const Product &product, const Access &access,
                              StringRef array, ArrayRef<Axis> axes) {
  auto hasDimensions = [&](ArrayRef<Axis> order) {
    Indices indices = llvm::map_to_vector(order, [&](Axis axis) {
      return Index(0, Digit{axis, 1, product.extents[axis]});
    });
    return access.indices == indices &&
           product.arrays[access.array].shape ==
               llvm::map_to_vector<4>(indices, std::mem_fn(&Index::getRange));
  };
  if (hasDimensions(axes))
    return array.str();
  SmallVector<Axis> swapped(axes);
  if (axes.size() > 1) {
    std::swap(swapped.back(), swapped[axes.size() - 2]);
    if (hasDimensions(swapped))
      return array.str() + ".mT";
  }
  Address address = product.getAddress(access);
  std::string text = array.str();
  if (address.offset > 0)
    text += ".view(-1)[" + std::to_string(address.offset) + ":]";
  SmallVector<std::string> extents = listExtents(product, axes),
                           strides = listStrides(address, axes);
  // The library refuses a stride of zero, even where there is one index.
  for (size_t i : llvm::reverse(llvm::seq(axes.size())))
    if (extents[i] == "1")
      strides[i] = i + 1 == axes.size()
                       ? "1"
                       : formatProduct({extents[i + 1], strides[i + 1]});
  return text + ".as_strided(" + formatTuple(extents) + ", " +
         formatTuple(strides) + ")";
}

SmallVector<Axis, 3> fused::getDescriptorAxes(const Product &product,
                                              unsigned side) {
  Address address =
      product.getAddress(product.findLoad(product.factors[side])->access);
  SmallVector<Axis, 3> axes = {Product::getSideAxis(side), Axis::K};
  if (address.getContiguousAxis() != Axis::K)
    std::swap(axes[0], axes[1]);
  if (address.find(Axis::Batch))
    axes.insert(axes.begin(), Axis::Batch);
  return axes;
}

SmallVector<std::string>
fused::listDescriptorArguments(const Product &product, unsigned side,
                               StringRef array,
                               const PerAxis<int64_t> &blocks) {
  Address address =
      product.getAddress(product.findLoad(product.factors[side])->access);
  SmallVector<Axis, 3> axes = getDescriptorAxes(product, side);
  auto formatList = [](ArrayRef<std::string> items) {
    return "[" + llvm::join(items, ", ") + "]";
  };
  return {array.str() +
              (address.offset > 0
                   ? ".view(-1)[" + std::to_string(address.offset) + ":]"
                   : ""),
          formatList(listExtents(product, axes)),
          formatList(listStrides(address, axes)),
          formatList(llvm::map_to_vector(
              axes, [&](Axis axis) { return std::to_string(blocks[axis]); }))};
}
