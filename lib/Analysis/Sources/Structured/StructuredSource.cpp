//===- StructuredSource.cpp - Upstream's structured dialects --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Calls.h"
#include "Core/GenericOps.h"
#include "Core/Names.h"
#include "Sources/Sources.h"
#include "Sources/Structured/Models.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
class StructuredSource final : public Source {
  void addModels(OpModels &models) const override {
    models.add("func.call func.call_indirect", traceCall);
    models.addFree("func.constant");
    models.add("builtin.unrealized_conversion_cast", traceAlias);
    for (auto add :
         {addArithmeticModels, addIndexModels, addLoopModels, addLinalgModels,
          addViewModels, addTensorAndMemRefModels, addVectorModels})
      add(models);
  }

  std::optional<ArithmeticCost> getCost(StringRef opName) const override {
    return getArithmeticCost(opName);
  }

  Value getWrappedScalar(Value value) const override {
    auto isWrapper = [](Type type) {
      return isa<RankedTensorType>(type) &&
             cast<ShapedType>(type).getRank() == 0;
    };
    Operation *op = value.getDefiningOp();
    if (!op) {
      op = value.getParentBlock()->getParentOp();
      return hasName(op, "linalg.generic") &&
                     llvm::all_of(op->getOperandTypes(), isWrapper)
                 ? op->getOperand(cast<BlockArgument>(value).getArgNumber())
                 : nullptr;
    }
    if (hasName(op, "linalg.generic") &&
        llvm::all_of(op->getOperandTypes(), isWrapper))
      return op->getRegion(0).front().back().getOperand(
          cast<OpResult>(value).getResultNumber());
    if ((hasName(op, "tensor.from_elements") && isWrapper(value.getType())) ||
        (hasName(op, "tensor.extract") && op->getNumOperands() == 1))
      return op->getOperand(0);
    return nullptr;
  }

  std::optional<ValueRange> getListedElements(Value tensor) const override {
    Operation *op = tensor.getDefiningOp();
    if (!hasName(op, "tensor.from_elements"))
      return std::nullopt;
    return op->getOperands();
  }
};
} // namespace

std::unique_ptr<Source> perf::createStructuredSource() {
  return std::make_unique<StructuredSource>();
}
