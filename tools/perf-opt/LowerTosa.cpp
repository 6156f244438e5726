//===- LowerTosa.cpp - TOSA to the dialects that are counted --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LowerTosa.h"

#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToMLProgram/TosaToMLProgram.h"
#include "mlir/Conversion/TosaToSCF/TosaToSCF.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"

using namespace mlir;

/// Upstream's `tosa-to-linalg-pipeline` is not enough: it leaves constants,
/// reshapes and control flow, and rejects IR that names no TOSA profile.
static void buildPipeline(OpPassManager &modules) {
  modules.addPass(createTosaToMLProgram());
  modules.nest("func.func").addPass(createTosaToSCFPass());
  tosa::addTosaToLinalgPasses(modules, TosaToLinalgOptions(),
                              TosaToLinalgNamedOptions(),
                              /*validationOptions=*/std::nullopt);
  OpPassManager &functions = modules.nest("func.func");
  functions.addPass(createTosaToTensorPass());
  functions.addPass(createTosaToArithPass({/*includeApplyRescale=*/true}));
  functions.addPass(createCanonicalizerPass());
}

void perf::registerLowerTosaPipeline() {
  PassPipelineRegistration<>(
      "perf-lower-tosa",
      "Lower TOSA to linalg on tensors, with the upstream conversions",
      buildPipeline);
}
