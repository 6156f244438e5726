//===- FftReport.cpp - Counting an op of one's own ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Dialect/PerfDialect.h"
#include "perf/Driver/Input.h"

using namespace mlir;

namespace {
/// A transform of each row of a matrix, at the textbook 5 n log2(n) flops.
class FftOp : public Op<FftOp, OpTrait::OneOperand, OpTrait::OneResult,
                        perf::WorkOpInterface::Trait> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FftOp)
  using Op::Op;
  static StringRef getOperationName() { return "signal.fft"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }

  LogicalResult describeWork(perf::WorkBuilder &builder) {
    std::optional<int64_t> length =
        builder.getDimSize(getOperand(), 1).getConstant();
    if (!length || !llvm::isPowerOf2_64(*length))
      return failure();
    builder.addFlops(
        perf::FlopKind::get(perf::Unit::Vector, perf::ElementType::F32),
        builder.getDimSize(getOperand(), 0) *
            (5 * *length * llvm::Log2_64(*length)));
    builder.addRead(getOperand());
    return success();
  }
};

class SignalDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SignalDialect)
  explicit SignalDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<SignalDialect>()) {
    addOperations<FftOp>();
  }
  static StringRef getDialectNamespace() { return "signal"; }
};

struct PrintWorkPass : PassWrapper<PrintWorkPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PrintWorkPass)

  void runOnOperation() override {
    FailureOr<std::vector<perf::FunctionCounts>> functions =
        perf::countWork(getOperation());
    if (failed(functions))
      return signalPassFailure();
    for (const perf::FunctionCounts &counts : *functions)
      llvm::outs() << perf::getFunctionName(counts.function) << ": "
                   << counts.total.getFlops().str() << " flops, "
                   << counts.total.getBytes().str() << " bytes, "
                   << counts.uncounted.size() << " uncounted\n";
  }
};
} // namespace

int main() {
  DialectRegistry registry;
  perf::registerInputDialects(registry);
  registry.insert<SignalDialect>();
  MLIRContext context(registry);

  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(llvm::ExitOnError()(perf::openInput("-")),
                              llvm::SMLoc());
  OwningOpRef<ModuleOp> module = perf::parseInput(sources, context);
  PassManager passes(&context);
  passes.addPass(std::make_unique<PrintWorkPass>());
  return !module || failed(passes.run(*module));
}
