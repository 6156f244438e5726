//===- perf-report.cpp - Prints a roofline report -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/BuildReport.h"
#include "perf/Driver/CountedRun.h"
#include "perf/Driver/Input.h"
#include "perf/Driver/Output.h"
#include "perf/Pipeline/TargetInference.h"
#include "perf/Profile/ReadRun.h"
#include "perf/Report/Baseline.h"
#include "perf/Support/Text.h"
#include "perf/Transforms/IreeSpec.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::perf;
namespace cl = llvm::cl;

namespace {
enum class Format : uint8_t { Table, Json, Csv, Html, IreeSpec };
} // namespace

static cl::OptionCategory category("perf-report options");
static cl::opt<std::string>
    inputPath(cl::Positional,
              cl::desc("<MLIR or a profiler's trace, or - for stdin>"),
              cl::cat(category));
static cl::opt<std::string> outputPath("o", cl::desc("Output file"),
                                       cl::value_desc("file"), cl::init("-"),
                                       cl::cat(category));
static cl::opt<std::string>
    targetName("target",
               cl::desc("A product, an architecture or a .json chip file "
                        "(default: from the input)"),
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
static cl::opt<int64_t>
    numWarps("num-warps",
             cl::desc("Predict a Triton kernel with these warps (default: 4)"),
             cl::cat(category));
static cl::opt<int64_t> numStages(
    "num-stages",
    cl::desc("Predict a Triton kernel with these stages (default: 3)"),
    cl::cat(category));
static cl::opt<std::string> dataPath(
    "data", cl::value_desc("file"),
    cl::desc("A JSON file with the values of a Triton kernel's integer arrays"),
    cl::cat(category));
static cl::opt<int64_t>
    assumedLength("assumed-length",
                  cl::desc("What to take for a length that a Triton kernel "
                           "loads and no data gives"),
                  cl::cat(category));
static cl::opt<std::string>
    runtimeName("runtime",
                cl::desc("What runs the ops: torch-eager, torch-compile or xla "
                         "(default: xla for StableHLO, else torch-compile)"),
                cl::cat(category));
static cl::opt<std::string>
    sweep("sweep",
          cl::desc("A size and its values, such as batch=1,8,64, or "
                   "batch=1..256 to double it"),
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
    cl::values(
        clEnumValN(Format::Table, "table", "A table for a terminal (default)"),
        clEnumValN(Format::Json, "json", "Every figure, for programs"),
        clEnumValN(Format::Csv, "csv", "A row for each op, for a spreadsheet"),
        clEnumValN(Format::Html, "html", "One page with the roofline plot"),
        clEnumValN(Format::IreeSpec, "iree-spec",
                   "A tuning spec, from IREE's executable sources")),
    cl::cat(category));
static cl::list<std::string> comparedTargets(
    "compare", cl::CommaSeparated,
    cl::desc("Chips to set side by side, such as h100-sxm,mi300x"),
    cl::cat(category));
static cl::opt<std::string>
    measuredPath("measured",
                 cl::desc("Real timings of the IR: a trace, Proton's output, "
                          "or a CSV of name and time"),
                 cl::value_desc("file"), cl::cat(category));
static cl::opt<std::string>
    baselinePath("baseline",
                 cl::desc("Fail if flops, bytes or time grew since this JSON "
                          "report; for a trace, the run to compare it with"),
                 cl::value_desc("file"), cl::cat(category));
static cl::opt<double> threshold(
    "threshold",
    cl::desc(
        "The growth that --baseline allows (default: 0, and for a trace any)"),
    cl::value_desc("percent"), cl::cat(category));
static cl::opt<int64_t>
    device("device",
           cl::desc("The one GPU of a trace to report on (default: all)"),
           cl::cat(category));
static cl::opt<unsigned>
    maxRows("top", cl::desc("Lines of the table; 0 shows all (default: 20)"),
            cl::init(defaultTableRows), cl::cat(category));
static cl::opt<bool> showsOps("ops",
                              cl::desc("Add the table of the ops as written"),
                              cl::cat(category));
static cl::opt<bool>
    showsModules("modules", cl::desc("Add the table of a model's modules"),
                 cl::cat(category));
static cl::opt<bool>
    listTargets("list-targets",
                cl::desc("Print the built-in chips and their peaks"),
                cl::cat(category));

static const llvm::ExitOnError exitOnError("perf-report: error: ");
static constexpr size_t maxReportBytes = 1 << 30;

/// Refuses options that would be ignored.
static llvm::Error checkOptions() {
  bool readsFiles = !measuredPath.empty() || !baselinePath.empty();
  if (!comparedTargets.empty() && (readsFiles || !targetName.empty()))
    return llvm::createStringError(
        "--target, --measured and --baseline are for one chip, so they do not "
        "go with --compare");
  if (llvm::any_of(comparedTargets,
                   [](StringRef name) { return name.trim().empty(); }))
    return llvm::createStringError("--compare has an empty name");
  if (format == Format::IreeSpec && (readsFiles || !comparedTargets.empty()))
    return llvm::createStringError("--compare, --measured and --baseline do "
                                   "not go with --format=iree-spec");
  if (!sweep.empty() && (readsFiles || !comparedTargets.empty() ||
                         (format != Format::Table && format != Format::Json)))
    return llvm::createStringError("--sweep gives a table or JSON for one "
                                   "chip, with no --measured or --baseline");
  // A JSON report may take the place of its own baseline.
  for (StringRef input : {StringRef(inputPath), StringRef(measuredPath),
                          StringRef(dataPath), StringRef(targetName)})
    if (outputPath != "-" && llvm::sys::fs::is_regular_file(input) &&
        llvm::sys::fs::equivalent(input, outputPath))
      return llvm::createStringError("the output would overwrite '" + input +
                                     "'");
  if (threshold.getNumOccurrences() && baselinePath.empty())
    return llvm::createStringError("--threshold needs --baseline");
  if (!(threshold >= 0))
    return llvm::createStringError("--threshold must be 0 or more");
  return llvm::Error::success();
}

static void warn(const Twine &message) {
  llvm::errs() << "perf-report: warning: " << message << '\n';
}

/// Hands `use` the file at `path`, if any, and names the file in its messages.
static llvm::Error useFile(StringRef path,
                           function_ref<llvm::Error(InputStream &, Warn)> use) {
  if (path.empty())
    return llvm::Error::success();
  auto warnOfFile = [&](const Twine &message) {
    warn("'" + path + "': " + message);
  };
  llvm::Expected<InputStream> input = InputStream::open(path);
  if (llvm::Error error = input ? use(*input, warnOfFile) : input.takeError())
    return llvm::createFileError(path, std::move(error));
  return llvm::Error::success();
}

static std::optional<int64_t> getDevice() {
  return device.getNumOccurrences() ? std::optional<int64_t>(device)
                                    : std::nullopt;
}

static void print(ArrayRef<Report> reports, raw_ostream &os) {
  size_t rows = maxRows == 0 ? SIZE_MAX : maxRows;
  TableOptions table(rows);
  table.showsOps = showsOps;
  table.showsModules = showsModules;
  switch (format) {
  case Format::Table:
    if (!sweep.empty())
      return printSweepTable(reports, os);
    return comparedTargets.empty() ? printTable(reports.front(), os, table)
                                   : printComparisonTable(reports, os, rows);
  case Format::Json:
    return comparedTargets.empty() && sweep.empty()
               ? printJson(reports.front(), os)
               : printComparisonJson(reports, os);
  case Format::Csv:
    return printCsv(reports, os);
  case Format::Html:
    return printHtml(reports, os);
  case Format::IreeSpec:
    llvm_unreachable("a spec is no view of a report");
  }
}

static int write(function_ref<void(raw_ostream &)> printTo) {
  exitOnError(writeOutput(outputPath, [&](raw_ostream &os) {
    printTo(os);
    return llvm::Error::success();
  }));
  return 0;
}

static llvm::Expected<Report> readTrace(InputStream &input, Warn warn) {
  llvm::Expected<Run> run = readRun(input, warn, getDevice());
  llvm::Expected<Target> target =
      run ? chooseTarget(*run, StringRef(targetName).trim(), overrides)
          : run.takeError();
  llvm::Expected<CountedRun> counted =
      target ? CountedRun::count(*run, *target, allowTf32) : target.takeError();
  if (!counted)
    return counted.takeError();
  return std::move(counted->getReport());
}

/// The JSON report of an earlier run, given that or its trace.
static llvm::Expected<std::string> readEarlierRun(InputStream &input,
                                                  Warn warn) {
  if (input.peek().contains(R"("functions")"))
    return input.readRest(maxReportBytes);
  if (outputPath != "-" && llvm::sys::fs::equivalent(baselinePath, outputPath))
    return llvm::createStringError("the output would overwrite this trace");
  llvm::Expected<Report> report = readTrace(input, warn);
  return report ? printReport(*report, "json") : report.takeError();
}

static int reportOnTrace(InputStream &input) {
  auto refuse = [](const auto &option) {
    if (option.getNumOccurrences())
      exitOnError(llvm::createStringError("--" + option.ArgStr +
                                          " is for MLIR, and this is a trace"));
  };
  std::apply([&](const auto &...options) { (refuse(options), ...); },
             std::tie(bindings, entry, grid, numWarps, numStages, dataPath,
                      assumedLength, runtimeName, sweep, blasBytes,
                      comparedTargets, measuredPath, showsOps, showsModules));
  if (format == Format::IreeSpec)
    exitOnError(llvm::createStringError(
        "a spec is made from IREE's sources, and this is a trace"));
  llvm::Expected<Report> read = readTrace(input, [](const Twine &message) {
    warn("'" + inputPath + "': " + message);
  });
  if (!read)
    exitOnError(llvm::createFileError(inputPath, read.takeError()));
  Report &report = *read;
  if (ArrayRef<NoteReport> uncounted = report.functions.front().uncounted;
      strict && !uncounted.empty())
    exitOnError(llvm::createStringError(
        makePrintable(uncounted.front().op +
                      " is not counted: " + uncounted.front().message)));
  exitOnError(useFile(baselinePath, [&](InputStream &earlier, Warn warn) {
    llvm::Expected<std::string> text = readEarlierRun(earlier, warn);
    return text ? compareRuns(report, *text) : text.takeError();
  }));
  // Timings vary, so only a threshold says how much growth is a fault.
  if (threshold.getNumOccurrences())
    exitOnError(checkRunGrowth(report, threshold));
  return write([&](raw_ostream &os) { print(report, os); });
}

static int reportOnIR(std::unique_ptr<llvm::MemoryBuffer> buffer) {
  if (getDevice() && measuredPath.empty())
    exitOnError(llvm::createStringError("--device is for a trace"));
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(buffer), llvm::SMLoc());
  DialectRegistry registry;
  registerInputDialects(registry);
  MLIRContext context(registry);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler handler(*sources, &context);
  OwningOpRef<ModuleOp> module = parseInput(sources, context);
  if (!module)
    return 1;
  // A fault in the options has no line of the input to quote.
  ScopedDiagnosticHandler optionErrors(&context, [&](Diagnostic &diagnostic) {
    if (diagnostic.getLocation() != module->getLoc() ||
        diagnostic.getSeverity() != DiagnosticSeverity::Error)
      return failure();
    llvm::errs() << "perf-report: error: " << diagnostic << '\n';
    return success();
  });

  std::vector<std::string> names = comparedTargets;
  if (names.empty())
    names.push_back(targetName);
  std::vector<std::optional<Target>> targets;
  for (StringRef name : names) {
    FailureOr<std::optional<Target>> target =
        chooseTarget(*module, name.trim(), overrides);
    if (failed(target))
      return 1;
    targets.push_back(*target);
  }
  if (format == Format::IreeSpec) {
    std::optional<std::vector<IreeConfig>> configs =
        selectIreeConfigs(*module, targets.front());
    return configs
               ? write([&](raw_ostream &os) { printIreeSpec(*configs, os); })
               : 1;
  }
  if (!targets.front())
    warn("neither --target nor the IR names a chip, so there are no times");
  ReportOptions options;
  options.entry = entry;
  options.bindings = bindings;
  options.grid = grid;
  options.blasBytes = blasBytes;
  options.allowTf32 = allowTf32;
  options.strict = strict;
  options.numWarps = numWarps;
  options.numStages = numStages;
  options.assumedLength = assumedLength;
  options.knownArrays = exitOnError(readKnownArrays(dataPath));
  options.runtime = exitOnError(parseRuntime(runtimeName));
  std::vector<Report> reports;
  for (const std::optional<Target> &target : targets) {
    for (const std::string &binding : exitOnError(expandSweep(sweep))) {
      ReportOptions sweepOptions = options;
      if (!binding.empty())
        sweepOptions.bindings.push_back(binding);
      FailureOr<Report> report = buildReport(*module, target, sweepOptions);
      if (failed(report))
        return 1;
      reports.emplace_back(std::move(*report)).sweptBinding = binding;
    }
  }
  exitOnError(useFile(measuredPath, [&](InputStream &input, Warn warn) {
    llvm::Expected<Run> run = readRun(input, warn, getDevice());
    return run ? addMeasurements(reports.front(), *run, warn) : run.takeError();
  }));
  exitOnError(useFile(baselinePath, [&](InputStream &input, Warn warn) {
    llvm::Expected<std::string> text = input.readRest(maxReportBytes);
    return text ? checkBaseline(reports.front(), *text, threshold, warn)
                : text.takeError();
  }));
  return write([&](raw_ostream &os) { print(reports, os); });
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::SetVersionPrinter(printVersion);
  cl::ParseCommandLineOptions(
      argc, argv, "Counts the work in MLIR and bounds its time on a chip\n");
  if (listTargets)
    return write(printTargetTable);
  if (inputPath.empty())
    exitOnError(
        llvm::createStringError("name an input file, or - for standard input"));
  exitOnError(checkOptions());
  if (StringRef extension = llvm::sys::path::extension(outputPath);
      !format.getNumOccurrences() &&
      llvm::is_contained({".json", ".csv", ".html"}, extension))
    warn("the output is a table; --format=" + extension.drop_front() +
         " would suit its name");

  llvm::Expected<InputStream> input = InputStream::open(inputPath);
  if (!input)
    exitOnError(llvm::createFileError(inputPath, input.takeError()));
  if (input->startsAsJson())
    return reportOnTrace(*input);
  if (StringRef name = inputPath; name.ends_with_insensitive(".json") ||
                                  name.ends_with_insensitive(".json.gz"))
    exitOnError(llvm::createStringError(
        "'" + name +
        (input->peek().empty() ? "' is empty" : "' does not start as JSON")));
  // A file is mapped, while a pipe can be read only once.
  if (inputPath != "-" && llvm::sys::fs::is_regular_file(inputPath))
    return reportOnIR(exitOnError(openInput(inputPath)));
  std::string text = exitOnError(input->readRest());
  return reportOnIR(
      exitOnError(prepareInput(llvm::MemoryBuffer::getMemBufferCopy(
          text, inputPath == "-" ? "<stdin>" : inputPath.getValue()))));
}
