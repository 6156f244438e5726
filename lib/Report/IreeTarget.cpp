//===- IreeTarget.cpp - What an IREE GPU target offers --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IreeTarget.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::perf;

/// What the group in `pattern` matches in `text`, or "".
static StringRef capture(StringRef text, StringRef pattern) {
  SmallVector<StringRef, 2> match;
  return llvm::Regex(pattern).match(text, &match) ? match[1] : "";
}

/// Takes only those with 16 rows, which the smallest tiles can use too.
static std::optional<IreeIntrinsic> parseIntrinsic(StringRef name) {
  static const llvm::Regex form(
      "^(MFMA|WMMAR[34]|NV_MMA_SYNC)_([A-Z0-9]+)_16x(8|16)x([1-9][0-9]?[0-9]?)_"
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

std::optional<IreeTarget> IreeTarget::get(Operation *variant) {
  auto attribute = variant->getAttrOfType<OpaqueAttr>("target");
  StringRef text = attribute ? attribute.getAttrData() : "";
  StringRef backend = capture(text, "^executable.target<\"(cuda|rocm)\"");
  IreeTarget target;
  if (backend.empty() ||
      !llvm::to_integer(capture(text, R"(subgroup_size_choices = \[([0-9]+))"),
                        target.subgroupSize) ||
      !llvm::to_integer(capture(text, "max_workgroup_memory_bytes = ([0-9]+)"),
                        target.sharedBytes) ||
      target.subgroupSize == 0)
    return std::nullopt;
  target.vendor = backend == "cuda" ? Vendor::NVIDIA : Vendor::AMD;
  target.arch = capture(text, "arch = \"([^\"]+)\"");
  for (StringRef name : llvm::split(capture(text, R"( mma = \[([^]]*))"), ','))
    if (std::optional<IreeIntrinsic> intrinsic =
            parseIntrinsic(name.trim(" <>")))
      target.intrinsics.push_back(std::move(*intrinsic));
  return target;
}

const IreeIntrinsic *IreeTarget::findIntrinsic(ElementType input,
                                               ElementType accumulator) const {
  const IreeIntrinsic *best = nullptr;
  for (const IreeIntrinsic &intrinsic : intrinsics)
    if (intrinsic.input == input && intrinsic.accumulator == accumulator &&
        (!best || intrinsic.k > best->k))
      best = &intrinsic;
  return best;
}

Target IreeTarget::restrict(Target chip, const IreeIntrinsic &intrinsic) const {
  StringRef family = vendor == Vendor::NVIDIA             ? "mma"
                     : intrinsic.name.starts_with("MFMA") ? "mfma"
                                                          : "wmma";
  chip.matrixInstructions = {
      {family.str(), {intrinsic.input}, intrinsic.m, intrinsic.n, intrinsic.k}};
  chip.sharedKiBPerBlock = std::min(chip.sharedKiBPerBlock, sharedBytes / 1024);
  return chip;
}
