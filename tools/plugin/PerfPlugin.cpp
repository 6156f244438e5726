//===- PerfPlugin.cpp - The passes for stock mlir-opt ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "perf/Dialect/PerfDialect.h"
#include "perf/Transforms/Passes.h"
#include "llvm/Config/llvm-config.h"

using namespace mlir;

extern "C" LLVM_ATTRIBUTE_WEAK PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Perf", LLVM_VERSION_STRING,
          [] { perf::registerPerfPasses(); }};
}

extern "C" LLVM_ATTRIBUTE_WEAK DialectPluginLibraryInfo
mlirGetDialectPluginInfo() {
  return {
      MLIR_PLUGIN_API_VERSION, "Perf", LLVM_VERSION_STRING,
      [](DialectRegistry *registry) { registry->insert<perf::PerfDialect>(); }};
}
