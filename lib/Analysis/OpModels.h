//===- OpModels.h - How each op is counted --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_OPMODELS_H
#define PERF_LIB_ANALYSIS_OPMODELS_H

#include "Tracer.h"

namespace mlir::perf {

/// The model of each op, by name. Foreign ops are known by name only.
class OpModels {
public:
  static const OpModels &get();

  template <typename OpTy>
  void add(void (*model)(Tracer &, OpTy)) {
    add(OpTy::getOperationName(), [model](Tracer &tracer, Operation *op) {
      model(tracer, cast<OpTy>(op));
    });
  }

  /// `names` are separated by spaces. A dialect's name stands for those of its
  /// ops that have no model of their own.
  void add(StringRef names, const OpModel &model);

  /// For ops that do no work, and of whose results nothing is known.
  void addFree(StringRef names);

  /// For ops whose result is their first operand by another name.
  void addAlias(StringRef names);

  const OpModel *find(OperationName name) const;

private:
  llvm::StringMap<OpModel> models;
};

/// Lists `op` as uncounted, unless it cannot be doing any work.
void traceUnmodeledOp(Tracer &tracer, Operation *op);

void addCallModels(OpModels &models);
void addIntegerModels(OpModels &models);
void addArithmeticModels(OpModels &models);
void addStructuredControlFlowModels(OpModels &models);
void addLinalgModels(OpModels &models);
void addViewModels(OpModels &models);
void addTensorAndMemRefModels(OpModels &models);
void addVectorModels(OpModels &models);
void addGpuModels(OpModels &models);
void addLLVMModels(OpModels &models);
void addStableHloModels(OpModels &models);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_OPMODELS_H
