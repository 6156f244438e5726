//===- Analyze.cpp - The C API for reports --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wrap.h"
#include "perf/Driver/BuildReport.h"
#include "perf/Driver/ParsedModule.h"
#include "perf/Report/Views.h"
#include "perf/Support/Text.h"
#include "perf/Transforms/IreeSpec.h"

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

namespace {
struct Request : ReportOptions {
  std::string format = "json";
  llvm::StringMap<CompiledDispatch> compiled;
};
} // namespace

static bool readCompiled(const json::Value &value,
                         llvm::StringMap<CompiledDispatch> &compiled,
                         json::Path path) {
  using Figures = std::map<std::string, int64_t>;
  std::map<std::string, std::map<std::string, Figures>> dispatches;
  if (!json::fromJSON(value, dispatches, path))
    return false;
  auto convert = [](Figures &figures) {
    return CompiledFigures{figures["registers"], figures["spilled_bytes"],
                           figures["stack_bytes"], figures["load_waits"]};
  };
  for (auto &[name, kernels] : dispatches)
    compiled[name] = {convert(kernels["chosen"]), convert(kernels["own"])};
  return true;
}

static llvm::Expected<Request> parseRequest(const char *text) {
  llvm::Expected<json::Value> value = parseJson(text ? text : "{}");
  if (!value)
    return value.takeError();
  Request request;
  std::string blasBytes = "true", runtime;
  json::Path::Root root("options");
  json::ObjectMapper mapper(*value, root);
  SmallVector<StringRef> known;
  auto read = [&](StringLiteral key, auto &member) {
    known.push_back(key);
    return mapper.mapOptional(key, member);
  };
  if (!mapper || !read("bind", request.bindings) ||
      !read("entry", request.entry) || !read("allow_tf32", request.allowTf32) ||
      !read("strict", request.strict) || !read("blas_bytes", blasBytes) ||
      !read("grid", request.grid) || !read("num_warps", request.numWarps) ||
      !read("num_stages", request.numStages) ||
      !read("assumed_length", request.assumedLength) ||
      !read("runtime", runtime) || !read("format", request.format))
    return root.getError();
  known.append({"compiled", "data"});
  if (const json::Value *compiled = value->getAsObject()->get("compiled");
      compiled && !readCompiled(*compiled, request.compiled, root))
    return root.getError();
  if (const json::Value *data = value->getAsObject()->get("data"))
    if (llvm::Error error = toKnownArrays(*data).moveInto(request.knownArrays))
      return error;
  for (const auto &entry : *value->getAsObject())
    if (!llvm::is_contained(known, StringRef(entry.first)))
      return llvm::createStringError("unknown option '" +
                                     StringRef(entry.first) + "'");
  std::optional<BlasBytes> mode = parseBlasBytes(blasBytes);
  if (!mode)
    return llvm::createStringError("blas_bytes must be 'true' or 'hipblas'");
  request.blasBytes = *mode;
  if (llvm::Error error = parseRuntime(runtime).moveInto(request.runtime))
    return error;
  return request;
}

/// The caller sees no remarks, so they become comments at the top. As
/// "iree-tuning", the result also lists them and the tiles beside the spec.
static llvm::Expected<std::string>
getIreeSpec(ParsedModule &module, const std::optional<Target> &target,
            const Request &request) {
  json::Array remarks;
  std::string text;
  llvm::raw_string_ostream os(text);
  ScopedDiagnosticHandler handler(
      module.get()->getContext(), [&](Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() != DiagnosticSeverity::Remark)
          return failure();
        std::string location = describeLocation(diagnostic.getLocation());
        remarks.push_back(json::Object{{"loc", toJson(location)},
                                       {"message", toJson(diagnostic.str())}});
        os << "// remark: ";
        os.write_escaped(location);
        os << ": " << diagnostic << "\n";
        return success();
      });
  std::optional<std::vector<IreeConfig>> configs =
      selectIreeConfigs(module.get(), target, request.compiled);
  if (!configs)
    return module.takeError();
  printIreeSpec(*configs, os);
  if (request.format == "iree-spec")
    return text;
  json::Array tiles;
  for (const IreeConfig &config : *configs)
    tiles.push_back(
        json::Object{{"loc", toJson(describeLocation(config.op->getLoc()))},
                     {"function", toJson(config.function)},
                     {"compilation_info", config.compilationInfo}});
  return llvm::formatv("{0}",
                       json::Value(json::Object{{"spec", toJson(text)},
                                                {"remarks", std::move(remarks)},
                                                {"tiles", std::move(tiles)}}));
}

static llvm::Expected<std::string>
analyze(StringRef ir, const PerfTarget *given, const char *options) {
  llvm::Expected<Request> request = parseRequest(options);
  if (!request)
    return request.takeError();
  ParsedModule module;
  if (llvm::Error error = module.parse(ir))
    return error;
  llvm::Expected<std::optional<Target>> target =
      module.findTarget(given ? &given->target : nullptr);
  if (!target)
    return target.takeError();
  if (request->format == "iree-spec" || request->format == "iree-tuning")
    return getIreeSpec(module, *target, *request);
  FailureOr<Report> report = buildReport(module.get(), *target, *request);
  if (failed(report))
    return module.takeError();
  return printReport(*report, request->format);
}

char *perfAnalyze(const char *ir, size_t size, const PerfTarget *target,
                  const char *options, char **error) {
  if (!check(requireNonNull(ir), error))
    return nullptr;
  return runOnLargeStack([&] {
    return returnString(analyze({ir, size}, target, options), error);
  });
}
