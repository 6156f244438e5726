//===- IreeSpec.cpp - IREE's tuning spec ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Transforms/IreeSpec.h"

#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace mlir::perf;

void perf::printIreeSpec(ArrayRef<IreeConfig> configs, raw_ostream &os) {
  os << "// For ROCm: iree-compile --iree-codegen-tuning-spec-path=FILE\n"
        "// For CUDA: iree-compile "
        "--iree-codegen-transform-dialect-library=FILE\n";
  // IREE merges a spec with its own only if the entry point is one
  // `foreach_match`, which needs a matcher.
  os << "module attributes {transform.with_named_sequence"
     << (configs.empty() ? ""
                         : ", iree_codegen.tuning_spec_with_default_entrypoint")
     << R"(} {
  transform.named_sequence @apply(%op: !transform.any_op {transform.readonly},
      %config: !transform.any_param {transform.readonly}) {
    transform.annotate %op "compilation_info" = %config : !transform.any_op, !transform.any_param
    transform.yield
  }
)";
  llvm::StringSet<> matchers;
  std::string actions;
  for (const IreeConfig &config : configs) {
    if (!matchers.insert(config.matcher).second)
      continue;
    std::string name = "@match_" + std::to_string(matchers.size());
    actions +=
        (actions.empty() ? "\n      " : ",\n      ") + name + " -> @apply";
    os << "\n  // " << describe(config.tiling) << "; predicted to be "
       << config.gain << "\n  transform.named_sequence " << name
       << "(%op: !transform.any_op {transform.readonly})\n"
          "      -> (!transform.any_op, !transform.any_param) {\n"
       << config.matcher << "    %config = transform.param.constant "
       << config.compilationInfo << R"( -> !transform.any_param
    transform.yield %op, %config : !transform.any_op, !transform.any_param
  }
)";
  }
  if (configs.empty())
    os << R"(
  transform.named_sequence @__kernel_config(%variant: !transform.any_op {transform.readonly})
      -> !transform.any_op attributes {iree_codegen.tuning_spec_entrypoint} {
    transform.yield %variant : !transform.any_op
  }
)";
  else
    os << R"(
  transform.named_sequence @__kernel_config(%variant: !transform.any_op {transform.consumed})
      -> !transform.any_op attributes {iree_codegen.tuning_spec_entrypoint} {
    %result = transform.foreach_match in %variant)"
       << actions << R"(
      : (!transform.any_op) -> !transform.any_op
    transform.yield %result : !transform.any_op
  }
)";
  os << "}\n";
}
