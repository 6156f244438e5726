//===- OpModels.cpp - How each op is counted ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OpModels.h"

#include "Iree/Iree.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "perf/Dialect/PerfDialect.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::perf;

const OpModels &OpModels::get() {
  static const OpModels models = [] {
    OpModels all;
    for (auto addModels :
         {addCallModels, addArithmeticModels, addIntegerModels,
          addStructuredControlFlowModels, addLinalgModels, addViewModels,
          addTensorAndMemRefModels, addVectorModels, addGpuModels,
          addLLVMModels, addStableHloModels, addIreeDispatchModels,
          addIreeFlowModels, addIreeStreamModels, addLinalgExtModels})
      addModels(all);
    return all;
  }();
  return models;
}

void OpModels::add(StringRef names, const OpModel &model) {
  for (StringRef name : llvm::split(names, ' '))
    models[name] = model;
}

void OpModels::addFree(StringRef names) {
  add(names, [](Tracer &, Operation *) {});
}

void OpModels::addAlias(StringRef names) {
  add(names, [](Tracer &tracer, Operation *op) {
    for (auto [result, operand] :
         llvm::zip(op->getResults(), op->getOperands()))
      tracer.set(result, tracer.get(operand));
  });
}

const OpModel *OpModels::find(OperationName name) const {
  auto found = models.find(name.getStringRef());
  if (found == models.end())
    found = models.find(name.getDialectNamespace());
  return found == models.end() ? nullptr : &found->second;
}

void perf::traceUnmodeledOp(Tracer &tracer, Operation *op) {
  auto isScalarInteger = [](Type type) { return type.isIntOrIndex(); };
  if (op->getNumRegions() == 0 && isMemoryEffectFree(op) &&
      llvm::all_of(op->getOperandTypes(), isScalarInteger) &&
      llvm::all_of(op->getResultTypes(), isScalarInteger))
    return;
  for (Value operand : op->getOperands())
    if (tracer.isArray(operand.getType()))
      tracer.noteUnknownUse(operand);
  StringRef dialect = op->getName().getDialectNamespace();
  StringRef hint = llvm::is_contained(
                       {"torch", "stablehlo", "mhlo", "chlo", "tosa"}, dialect)
                       ? getExportHint(dialect)
                       : "";
  tracer.addUncounted(op, "the op has no cost model" +
                              Twine(hint.empty() ? "" : "; ") + hint);
}

StringRef perf::getExportHint(StringRef dialect) {
  return llvm::StringSwitch<StringRef>(dialect)
      .Case("torch", "export the torch dialect as linalg, with "
                     "torch_mlir.fx.export_and_import(..., "
                     "output_type=\"linalg-on-tensors\")")
      .Cases({"stablehlo", "mhlo", "chlo"},
             "lower StableHLO with the passes chlo-legalize-to-stablehlo and "
             "stablehlo-legalize-to-linalg, as docs/front-ends.md shows, which "
             "also lists the ops that they leave")
      .Cases({"tt", "ttg"}, "convert Triton's IR to generic form, with python "
                            "-m perf_opt.triton FILE")
      .Case("tosa", "lower TOSA first, with perf-opt --perf-lower-tosa")
      .Default(
          "print this dialect in generic form, with --mlir-print-op-generic or "
          "get_asm(print_generic_op_form=True)");
}

namespace {
class TracingWorkBuilder final : public WorkBuilder {
public:
  Expr getDimSize(Value shaped, unsigned dim) override {
    return tracer->getView(shaped).sizes[dim];
  }
  Expr getInteger(Value integer) override {
    return tracer->getInteger(integer);
  }
  void addFlops(FlopKind kind, const Expr &count) override {
    tracer->addFlops(kind, count);
  }
  void addRead(Value shaped) override { tracer->read(tracer->getView(shaped)); }
  void addWrite(Value shaped) override {
    tracer->write(tracer->getView(shaped));
  }

  Tracer *tracer = nullptr;
};
} // namespace

static void traceThroughInterface(Tracer &tracer, Operation *op) {
  TraceMark begin = tracer.mark();
  TracingWorkBuilder builder;
  builder.tracer = &tracer;
  if (failed(cast<WorkOpInterface>(op).describeWork(builder))) {
    tracer.trace.flops.resize(begin.flops);
    tracer.trace.accesses.resize(begin.accesses);
    return tracer.addUncounted(op, "the op could not describe its work");
  }
  // A result is taken to have the dynamic sizes of an operand of its type.
  for (Value result : op->getResults()) {
    auto twin = llvm::find_if(op->getOperands(), [&](Value operand) {
      return operand.getType() == result.getType();
    });
    if (isa<TensorType>(result.getType()) && twin != op->getOperands().end())
      tracer.createBuffer(result, tracer.getView(*twin).sizes);
  }
  tracer.endKernel(op, begin);
}

const OpModel &Tracer::findModel(Operation *op) {
  static const OpModel throughInterface = traceThroughInterface;
  static const OpModel unmodeled = traceUnmodeledOp;
  const OpModel *&model = models[op->getName()];
  if (!model && tileModels)
    model = tileModels->find(op->getName());
  if (!model)
    model = isa<WorkOpInterface>(op) ? &throughInterface
                                     : OpModels::get().find(op->getName());
  if (!model)
    model = &unmodeled;
  return *model;
}
