//===- Translate.cpp - The C API for writing kernels ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/Translate.h"

#include "Wrap.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "perf/Analysis/FusedProducts.h"
#include "perf/Analysis/Naming.h"
#include "perf/Driver/ParsedModule.h"
#include "perf/Pipeline/LoweringAttributes.h"
#include "perf/Support/Text.h"
#include "perf/Transforms/TritonSource.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

static llvm::Expected<std::string>
translate(StringRef ir, const PerfTarget *given, const char *optionsText) {
  llvm::Expected<json::Value> value =
      parseJson(optionsText ? optionsText : "{}");
  if (!value)
    return value.takeError();
  TritonSourceOptions options;
  json::Path::Root root("options");
  json::ObjectMapper mapper(*value, root);
  if (!mapper || !mapper.mapOptional("bind", options.bindings) ||
      !mapper.mapOptional("allow_tf32", options.allowTf32) ||
      !mapper.mapOptional("library", options.allowsLibrary))
    return root.getError();

  ParsedModule module;
  if (llvm::Error error = module.parse(ir))
    return error;
  llvm::Expected<std::optional<Target>> target =
      module.findTarget(given ? &given->target : nullptr);
  if (!target)
    return target.takeError();
  if (!*target)
    return llvm::createStringError(
        "kernels need a chip, and the IR names none");
  std::string source, warnings;
  ScopedDiagnosticHandler handler(
      module.get()->getContext(), [&](Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() != DiagnosticSeverity::Warning)
          return failure();
        warnings += describeLocation(diagnostic.getLocation()) + ": " +
                    diagnostic.str() + "\n";
        return success();
      });
  llvm::raw_string_ostream os(source);
  if (failed(translateToTriton(module.get(), **target, options, os)))
    return llvm::createStringError(warnings + toString(module.takeError()));
  return llvm::formatv(
      "{0}", json::Value(json::Object{{"source", source},
                                      {"warnings", toJson(warnings)}}));
}

char *perfTranslateToTriton(const char *ir, size_t size,
                            const PerfTarget *target, const char *options,
                            char **error) {
  if (!check(requireNonNull(ir), error))
    return nullptr;
  return runOnLargeStack([&] {
    return returnString(translate({ir, size}, target, options), error);
  });
}

int perfTranslateMain(int argc, const char *const *argv) {
  return runTranslate(argc, argv);
}

struct PerfLowerings {
  std::vector<std::pair<fused::Product, LoweringChoice>> choices;
};

PerfLowerings *perfLoweringsCreate(const char *ir, size_t size, char **error) {
  ParsedModule module;
  if (!check(requireNonNull(ir), error) ||
      !check(module.parse({ir, size}), error))
    return nullptr;
  auto *lowerings = new PerfLowerings;
  module.get()->walk([&](FunctionOpInterface function) {
    for (FusedOp &read : readFusedProducts(function).products)
      if (auto choice = readChoice(read.op, /*allowsLibrary=*/true);
          choice && !llvm::is_contained(read.product.extents.values,
                                        fused::dynamicExtent))
        lowerings->choices.emplace_back(std::move(read.product), *choice);
  });
  return lowerings;
}

void perfLoweringsDestroy(PerfLowerings *lowerings) { delete lowerings; }

bool perfLoweringsPredict(const PerfLowerings *lowerings,
                          const PerfTarget *target, size_t count,
                          double *seconds, char **error) {
  if (!check(requireNonNull(lowerings, target, seconds), error))
    return false;
  if (count != lowerings->choices.size())
    return check(llvm::createStringError("the IR has " +
                                         Twine(lowerings->choices.size()) +
                                         " lowerings"),
                 error);
  Roofline roofline(target->target);
  for (const auto &[product, choice] : lowerings->choices) {
    std::optional<LoweringPlanner> planner = llvm::expectedToOptional(
        LoweringPlanner::create(product, product.extents, roofline));
    std::optional<ProductLowering> lowering =
        planner ? llvm::expectedToOptional(planner->price(choice))
                : std::nullopt;
    *seconds++ = lowering ? lowering->seconds : INFINITY;
  }
  return true;
}
