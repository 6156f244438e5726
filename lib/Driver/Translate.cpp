//===- Translate.cpp - The command line of perf-translate -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/Translate.h"

#include "mlir/IR/Diagnostics.h"
#include "perf/Driver/Input.h"
#include "perf/Driver/Output.h"
#include "perf/Pipeline/TargetInference.h"
#include "perf/Transforms/TritonSource.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace mlir::perf;
namespace cl = llvm::cl;

namespace {
struct Options {
  cl::OptionCategory category{"perf-translate options"};
  cl::opt<std::string> inputPath{cl::Positional,
                                 cl::desc("<input, or - for stdin>"),
                                 cl::init("-"), cl::cat(category)};
  cl::opt<std::string> outputPath{"o", cl::desc("Output file"),
                                  cl::value_desc("file"), cl::init("-"),
                                  cl::cat(category)};
  cl::opt<bool> toTriton{
      "mlir-to-triton",
      cl::desc(
          "Write linalg's contractions as a Python module of Triton kernels"),
      cl::cat(category)};
  cl::opt<std::string> target{
      "target",
      cl::desc("A product, an architecture or a .json chip file (default: "
               "from the IR)"),
      cl::cat(category)};
  cl::list<std::string> overrides{
      "override", cl::CommaSeparated,
      cl::desc("Figures of the chip to replace, such as units=114"),
      cl::cat(category)};
  cl::list<std::string> bindings{
      "bind", cl::CommaSeparated,
      cl::desc("The dynamic sizes to choose kernels for, such as arg0.d0=128"),
      cl::cat(category)};
  cl::opt<bool> allowTf32{"allow-tf32",
                          cl::desc("Let f32 contractions run as tf32"),
                          cl::cat(category)};
  cl::opt<bool> allowsLibrary{
      "library",
      cl::desc(
          "Call the vendor's library where that is faster (default: true)"),
      cl::init(true), cl::cat(category)};
};
} // namespace

static llvm::Error translate(Options &options) {
  if (!options.toTriton)
    return llvm::createStringError("name the translation: --mlir-to-triton");
  for (StringRef input :
       {StringRef(options.inputPath), StringRef(options.target)})
    if (options.outputPath != "-" && llvm::sys::fs::is_regular_file(input) &&
        llvm::sys::fs::equivalent(input, options.outputPath))
      return llvm::createStringError("the output would overwrite '" + input +
                                     "'");
  auto input = openInput(options.inputPath);
  if (!input)
    return input.takeError();
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(*input), llvm::SMLoc());
  DialectRegistry registry;
  registerInputDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler handler(*sources, &context);

  auto fail = [] { return llvm::createStringError("no output was written"); };
  OwningOpRef<ModuleOp> module = parseInput(sources, context);
  if (!module)
    return fail();
  FailureOr<std::optional<Target>> target =
      chooseTarget(*module, options.target, options.overrides);
  if (failed(target))
    return fail();
  if (!*target)
    return llvm::createStringError(
        "kernels need a chip; name one with --target");
  return writeOutput(options.outputPath, [&](raw_ostream &os) -> llvm::Error {
    if (failed(
            translateToTriton(*module, **target,
                              {options.bindings, options.allowTf32.getValue(),
                               options.allowsLibrary.getValue()},
                              os)))
      return fail();
    return llvm::Error::success();
  });
}

int perf::runTranslate(int argc, const char *const *argv) {
  static Options options;
  cl::HideUnrelatedOptions(options.category);
  cl::SetVersionPrinter(printVersion);
  cl::ParseCommandLineOptions(argc, argv, "Writes kernels for MLIR\n");
  if (llvm::Error error = translate(options)) {
    llvm::errs() << "perf-translate: error: " << error << '\n';
    llvm::consumeError(std::move(error));
    return 1;
  }
  return 0;
}
