//===- Trace.cpp - What a function does, before it is summed --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Trace.h"

#include "Core/PathConditions.h"

using namespace mlir;
using namespace mlir::perf;

bool perf::isWithin(const Nest *inner, const Nest *outer) {
  while (inner && inner != outer)
    inner = inner->parent;
  return inner == outer;
}

Domain perf::getDomain(const Nest *inner, const Nest *outer) {
  Domain domain;
  for (; inner && !isWithin(outer, inner); inner = inner->parent) {
    if (inner->loop)
      domain.loops.push_back(*inner->loop);
    domain.guard = conjoin(domain.guard, inner->guard);
  }
  std::reverse(domain.loops.begin(), domain.loops.end());
  return domain;
}

const Buffer *perf::getVersionBefore(const Buffer *buffer, unsigned end) {
  while (buffer->id >= end && buffer->base)
    buffer = buffer->shortcut->id >= end ? buffer->shortcut : buffer->base;
  return buffer;
}

BufferPart perf::getBufferPart(const View &view, ElementSet elements) {
  const Shape *shape = &view.sizes;
  for (const Window *window = view.window; window; window = window->outer) {
    elements.indices = window->toOuter(elements.indices);
    shape = &window->outerSizes;
  }
  return {std::move(elements), *shape};
}

BufferPart perf::getAccessedPart(const Access &access, const Nest *outer) {
  const Expr &size = access.buffer->numElements;
  BufferPart part = access.part
                        ? *access.part
                        : BufferPart{ElementSet::getWhole(size), {size}};
  Domain around = getDomain(access.nest, outer);
  Domain &domain = part.elements.domain;
  domain.loops.insert(domain.loops.begin(), around.loops.begin(),
                      around.loops.end());
  domain.guard = conjoin(domain.guard, around.guard);
  return part;
}
