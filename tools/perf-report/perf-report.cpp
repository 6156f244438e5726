//===- perf-report.cpp - Prints a roofline report -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/TargetInference.h"
#include "perf/Driver/Input.h"
#include "perf/Report/IreeSpec.h"
#include "perf/Report/Report.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;
using namespace mlir::perf;
namespace cl = llvm::cl;

namespace {
enum class Format : uint8_t { Table, Json, IreeSpec };
} // namespace

static cl::OptionCategory category("perf-report options");
static cl::opt<std::string> inputPath(cl::Positional,
                                      cl::desc("<input, or - for stdin>"),
                                      cl::cat(category));
static cl::opt<std::string> outputPath("o", cl::desc("Output file"),
                                       cl::value_desc("file"), cl::init("-"),
                                       cl::cat(category));
static cl::opt<std::string>
    targetName("target",
               cl::desc("A product, an architecture or a .json chip file "
                        "(default: from the IR)"),
               cl::cat(category));
static cl::list<std::string> overrides(
    "override", cl::CommaSeparated,
    cl::desc(
        "Figures of the chip to replace, such as units=114,clock_mhz=1755"),
    cl::cat(category));
static cl::list<std::string>
    bindings("bind", cl::CommaSeparated,
             cl::desc("Values of dynamic sizes, such as arg0.d0=128,arg3=64"),
             cl::cat(category));
static cl::opt<std::string> entry(
    "entry",
    cl::desc(
        "The entry function (default: the public ones that nothing calls)"),
    cl::cat(category));
static cl::list<int64_t>
    grid("grid", cl::CommaSeparated,
         cl::desc("The launch grid of a Triton kernel, such as 1024,8"),
         cl::cat(category));
static cl::opt<bool> allowTf32("allow-tf32",
                               cl::desc("Let f32 contractions run as tf32"),
                               cl::cat(category));
static cl::opt<bool> strict("strict",
                            cl::desc("Fail if anything cannot be counted"),
                            cl::cat(category));
static cl::opt<BlasBytes>
    blasBytes("blas-bytes", cl::desc("Bytes of BLAS calls"),
              cl::values(clEnumValN(BlasBytes::True, "true",
                                    "The true traffic (default)"),
                         clEnumValN(BlasBytes::HipBLAS, "hipblas",
                                    "hipBLAS's own formulas")),
              cl::cat(category));
static cl::opt<Format> format(
    "format", cl::desc("What to print"),
    cl::values(clEnumValN(Format::Table, "table",
                          "A table for a terminal (default)"),
               clEnumValN(Format::Json, "json", "Every figure, for programs"),
               clEnumValN(Format::IreeSpec, "iree-spec",
                          "A tuning spec, from IREE's executable sources")),
    cl::cat(category));
static cl::opt<unsigned>
    maxRows("top", cl::desc("Lines of the table; 0 shows all (default: 20)"),
            cl::init(defaultTableRows), cl::cat(category));
static cl::opt<bool>
    listTargets("list-targets",
                cl::desc("Print the built-in chips and their peaks"),
                cl::cat(category));

static void print(const Report &report, raw_ostream &os) {
  switch (format) {
  case Format::Table:
    return printTable(report, os, maxRows == 0 ? SIZE_MAX : maxRows);
  case Format::Json:
    return printJson(report, os);
  case Format::IreeSpec:
    llvm_unreachable("a spec is no view of a report");
  }
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(
      argc, argv, "Counts the work in MLIR and bounds its time on a chip\n");
  llvm::ExitOnError exitOnError("perf-report: error: ");
  // The output replaces an existing file only once it is complete.
  auto write = [&](function_ref<void(raw_ostream &)> printTo) {
    exitOnError(llvm::writeToOutput(outputPath, [&](raw_ostream &os) {
      printTo(os);
      return llvm::Error::success();
    }));
    return 0;
  };
  if (listTargets)
    return write(printTargetTable);
  if (inputPath.empty())
    exitOnError(
        llvm::createStringError("name an input file, or - for standard input"));

  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(exitOnError(openInput(inputPath)), llvm::SMLoc());
  DialectRegistry registry;
  registerInputDialects(registry);
  MLIRContext context(registry);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler handler(*sources, &context);
  OwningOpRef<ModuleOp> module = parseInput(sources, context);
  if (!module)
    return 1;

  FailureOr<std::optional<Target>> target =
      chooseTarget(*module, targetName, overrides);
  if (failed(target))
    return 1;
  if (format == Format::IreeSpec) {
    std::optional<std::vector<IreeConfig>> configs =
        selectIreeConfigs(*module, *target);
    return configs
               ? write([&](raw_ostream &os) { printIreeSpec(*configs, os); })
               : 1;
  }
  if (!*target)
    llvm::errs()
        << "perf-report: warning: neither --target nor the IR names a chip, so "
           "there are no times\n";
  ReportOptions options;
  options.entry = entry;
  options.bindings = bindings;
  options.grid = grid;
  options.blasBytes = blasBytes;
  options.allowTf32 = allowTf32;
  options.strict = strict;
  FailureOr<Report> report = buildReport(*module, *target, options);
  if (failed(report))
    return 1;
  return write([&](raw_ostream &os) { print(*report, os); });
}
