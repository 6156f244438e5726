//===- Executables.cpp - Reading IREE's executable sources ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/Iree.h"

#include "Core/Names.h"
#include "Sources/Iree/Contractions.h"
#include "Sources/Iree/Dispatch.h"
#include "perf/Program/VisibleCode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

/// What the group in `pattern` matches in `text`, or "".
static StringRef capture(StringRef text, StringRef pattern) {
  SmallVector<StringRef, 2> match;
  return llvm::Regex(pattern).match(text, &match) ? match[1] : "";
}

/// Takes only those with 16 rows, which the smallest tiles can use too.
static std::optional<IreeIntrinsic> parseIntrinsic(StringRef name) {
  static const llvm::Regex form("^(MFMA|WMMA|WMMAR[34]|NV_MMA_SYNC)_([A-Z0-9]+)"
                                "_16x(8|16)x([1-9][0-9]?[0-9]?)_"
                                "([A-Z0-9]+)$");
  SmallVector<StringRef, 6> match;
  if (!form.match(name, &match))
    return std::nullopt;
  auto accumulator = llvm::expectedToOptional(parseElementType(match[2]));
  auto input = llvm::expectedToOptional(parseElementType(match[5]));
  int64_t n = 0, k = 0;
  if (!accumulator || !input || !llvm::to_integer(match[3], n) ||
      !llvm::to_integer(match[4], k))
    return std::nullopt;
  return IreeIntrinsic{name.str(), 16, n, k, *input, *accumulator};
}

/// Returns nothing unless `value` names an executable's target for CUDA or
/// ROCm.
static std::optional<IreeTarget> readTarget(Attribute value) {
  auto attribute = dyn_cast_if_present<OpaqueAttr>(value);
  StringRef text = attribute ? attribute.getAttrData() : "";
  StringRef backend = capture(text, "executable.target<\"(cuda|rocm)\"");
  IreeTarget target;
  if (backend.empty() ||
      !llvm::to_integer(capture(text, R"(subgroup_size_choices = \[([0-9]+))"),
                        target.subgroupSize) ||
      !llvm::to_integer(capture(text, "max_workgroup_memory_bytes = ([0-9]+)"),
                        target.sharedBytes) ||
      target.subgroupSize == 0)
    return std::nullopt;
  target.isRocm = backend == "rocm";
  target.arch = capture(text, "arch = \"([^\"]+)\"");
  for (StringRef name : llvm::split(capture(text, R"( mma = \[([^]]*))"), ','))
    if (std::optional<IreeIntrinsic> intrinsic =
            parseIntrinsic(name.trim(" <>")))
      target.intrinsics.push_back(std::move(*intrinsic));
  llvm::to_integer(capture(text, "wgp_count = ([0-9]+)"), target.numUnits);
  llvm::to_float(capture(text, "memory_bandwidth_tbps = ([^ ]+)"),
                 target.bandwidthTBPerSecond);
  for (StringRef peak :
       llvm::split(capture(text, R"(perf_tflops = \{([^}]*))"), ',')) {
    auto [name, value] = peak.split(':').first.split('=');
    if (double tflops = 0; llvm::to_float(value.trim(), tflops))
      target.peakTflops[name.trim()] = tflops;
  }
  return target;
}

std::vector<IreeExecutable> perf::findIreeExecutables(Operation *root) {
  std::vector<IreeExecutable> executables;
  root->walk([&](Operation *variant) {
    std::optional<IreeTarget> target =
        hasName(variant, "hal.executable.variant")
            ? readTarget(variant->getAttr("target"))
            : std::nullopt;
    if (!target)
      return;
    executables.push_back({variant, std::move(*target)});
    auto &contractions = executables.back().contractions;
    variant->walk([&](LinalgOp op) {
      if (linalg::isaContractionOpInterface(op) ||
          linalg::isaConvolutionOpInterface(op))
        contractions.push_back(describeIreeContraction(op));
    });
  });
  return executables;
}

/// That of the variant around `op`, or else that of the module's device.
static std::optional<IreeTarget> findTarget(Operation *op) {
  for (; op->getParentOp(); op = op->getParentOp())
    if (hasName(op, "hal.executable.variant"))
      return readTarget(op->getAttr("target"));
  for (Operation &global : op->getRegion(0).getOps())
    if (auto device = global.getAttrOfType<OpaqueAttr>("initial_value");
        device && device.getAttrData().starts_with("device."))
      return readTarget(device);
  return std::nullopt;
}

VisibleCode perf::describeIreeDispatch(Operation *root) {
  std::optional<IreeTarget> target = findTarget(root);
  if (!target)
    return UnmodeledCode{
        "the IR does not spell out a target for CUDA or ROCm; have "
        "iree-compile print it with --mlir-print-local-scope"};
  auto op = dyn_cast<LinalgOp>(root);
  if (!op || (!linalg::isaContractionOpInterface(op) &&
              !linalg::isaConvolutionOpInterface(op)))
    return UnmodeledCode{
        "IREE's kernel for a product with such a body is not modelled"};
  IreeExecutable::Contraction found = describeIreeContraction(op);
  if (!found.description || op->hasAttr("compilation_info"))
    return UnmodeledCode{found.obstacle.str()};
  return IreeDispatch{*found.description, found.epilogue, std::move(*target)};
}
