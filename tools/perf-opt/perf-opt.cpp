//===- perf-opt.cpp - Runs the perf passes --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "UpstreamPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "perf/Driver/Input.h"
#include "perf/Driver/Output.h"
#include "perf/Transforms/Passes.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  DialectRegistry registry;
  perf::registerInputDialects(registry);
  perf::registerUpstreamPasses(registry);
  perf::registerPerfPasses();
  llvm::cl::SetVersionPrinter(perf::printVersion);
  auto [inputPath, outputPath] = registerAndParseCLIOptions(
      argc, argv, "perf-opt: attaches roofline bounds and tilings to MLIR\n",
      registry);
  MlirOptMainConfig config = MlirOptMainConfig::createFromCLOptions();
  config.allowUnregisteredDialects(true);

  llvm::ExitOnError exitOnError("perf-opt: error: ");
  std::unique_ptr<llvm::MemoryBuffer> input =
      config.shouldShowDialects() || config.shouldListPasses()
          ? llvm::MemoryBuffer::getMemBuffer("")
          : exitOnError(perf::openInput(inputPath));
  exitOnError(
      perf::writeOutput(outputPath, [&](raw_ostream &os) -> llvm::Error {
        if (succeeded(MlirOptMain(os, llvm::MemoryBuffer::getMemBuffer(*input),
                                  registry, config)))
          return llvm::Error::success();
        StringRef hint = perf::getConversionHint(input->getBuffer());
        return llvm::createStringError(hint.empty() ? "no output was written"
                                                    : hint);
      }));
  return 0;
}
