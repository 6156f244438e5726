//===- Traits.cpp - What decides an op's kernel ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Traits.h"

#include "Core/Views.h"
#include "perf/Program/VisibleCode.h"

using namespace mlir;
using namespace mlir::perf;

SmallVector<int64_t, 4> perf::getMovingStrides(const View &view) {
  SmallVector<int64_t, 4> strides;
  for (auto [size, stride] : llvm::zip(view.sizes, getStrides(view)))
    strides.push_back(size.isOne() ? 0 : stride.getConstant().value_or(0));
  return strides;
}

/// Compares the operands of a pointwise op with its result, from the last
/// dimension, as broadcasting does.
static Layout findLayout(ArrayRef<const View *> operands, const View &result) {
  Layout layout = Layout::Dense;
  SmallVector<int64_t, 4> wanted = getMovingStrides(result);
  for (const View *view : operands) {
    if (view->sizes.size() > wanted.size())
      continue;
    SmallVector<int64_t, 4> strides = getMovingStrides(*view);
    strides.insert(strides.begin(), wanted.size() - strides.size(), 0);
    for (auto [stride, other] : llvm::zip_equal(strides, wanted))
      if (stride != other)
        layout = std::max(layout, other == 1 && stride > 1 ? Layout::Transposed
                                                           : Layout::Strided);
  }
  // A slice that is updated has gaps on both sides.
  if (result.window && !result.window->coversBuffer &&
      *llvm::max_element(wanted) > product(result.sizes).getConstant())
    layout = std::max(layout, Layout::Strided);
  return layout;
}

/// A convolution takes the places of an image as one dimension.
static unsigned findAlignment(ArrayRef<const View *> views, OpKind kind) {
  uint64_t bits = 128;
  for (const View *view : views)
    if (view->buffer->elementBits >= 8)
      for (auto [dim, stride] : llvm::enumerate(getMovingStrides(*view)))
        if (stride > 1 && (kind != OpKind::Convolution || dim < 2))
          bits |= static_cast<uint64_t>(stride) * view->buffer->elementBits;
  return (uint64_t(1) << llvm::countr_zero(bits)) / 8;
}

void perf::setTraits(Tracer &tracer, Scope &scope, Traits traits) {
  SmallVector<const View *, 4> views;
  for (Value operand : scope.op->getOperands())
    if (tracer.isArray(operand.getType()))
      views.push_back(&tracer.getView(operand));
  if (views.empty() && scope.results.empty())
    return;
  // An op on memrefs writes its last operand.
  const View &result =
      scope.results.empty() ? *views.back() : *scope.results.front();
  if (!result.buffer->isTensor) {
    traits.routine = Routine::Formed;
    traits.isView = false;
  }
  traits.elementBytes = result.buffer->elementBits / 8.0;
  for (const View *view : views)
    traits.mixesTypes |=
        view->buffer->elementType != result.buffer->elementType;
  if (traits.routine == Routine::Pointwise && traits.broadcastsOperands &&
      !result.sizes.empty())
    traits.layout = std::max(traits.layout, findLayout(views, result));
  if (scope.shape && scope.shape->isGemm()) {
    // Two factors, and two scales that are more than one number each.
    traits.hasRowScales = llvm::count_if(views, [](const View *view) {
                            return !view->buffer->numElements.isOne();
                          }) >= 4;
    llvm::append_range(views, scope.results);
    traits.alignmentBytes = findAlignment(views, scope.shape->kind);
  }
  scope.traits = std::make_shared<Traits>(std::move(traits));
}

void perf::setCode(Scope &scope, VisibleCode code) {
  scope.traits = std::make_shared<Traits>(
      Traits{.code = std::make_shared<VisibleCode>(std::move(code))});
}
