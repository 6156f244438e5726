//===- PartCount.cpp - The elements in parts of a buffer ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/PartCount.h"

using namespace mlir;
using namespace mlir::perf;

/// Steps of enumeration for one buffer.
static constexpr int64_t maxStepsPerBuffer = 1 << 21;

Footprint perf::countParts(SmallVector<BufferPart, 2> parts, Budget &budget,
                           ArrayRef<bool> isCounted) {
  Shape shape = parts.front().shape;
  bool isFlattened = llvm::any_of(
      parts, [&](const BufferPart &part) { return part.shape != shape; });
  SmallVector<ElementSet, 2> sets;
  for (BufferPart &part : parts) {
    if (isFlattened)
      part.elements.indices = {linearize(part.elements.indices, part.shape)};
    sets.push_back(std::move(part.elements));
  }
  if (isFlattened)
    shape = {product(shape)};
  Budget bufferBudget(maxStepsPerBuffer, &budget);
  return countDistinct(sets, shape, bufferBudget, isCounted);
}
