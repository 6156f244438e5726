//===- LoweringAttributes.cpp - Decisions as attributes -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Pipeline/LoweringAttributes.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/Operation.h"
#include "perf/Dialect/PerfAttributes.h"
#include "perf/Model/AmdOptions.h"

using namespace mlir;
using namespace mlir::perf;

static constexpr std::pair<StringLiteral, int64_t Tiling::*> counts[] = {
    {"block_m", &Tiling::blockM},       {"block_n", &Tiling::blockN},
    {"block_k", &Tiling::blockK},       {"num_warps", &Tiling::numWarps},
    {"num_stages", &Tiling::numStages}, {"group_m", &Tiling::groupM},
    {"split_k", &Tiling::splitK}};
static constexpr std::pair<StringLiteral, bool Tiling::*> flags[] = {
    {"descriptors", &Tiling::usesDescriptors},
    {"persistent", &Tiling::isPersistent}};
static constexpr StringLiteral copyKeys[] = {"copy_lhs", "copy_rhs"};

DictionaryAttr perf::getTilingAttr(MLIRContext *context,
                                   const GemmProblem &problem,
                                   const RankedTiling &choice,
                                   const Target &target) {
  Builder builder(context);
  const Tiling &tiling = choice.tiling;
  NamedAttrList fields;
  auto add = [&](StringRef key, int64_t value) {
    fields.append(key, builder.getI64IntegerAttr(value));
  };
  for (auto [key, field] : counts)
    add(key, tiling.*field);
  for (auto [key, field] : flags)
    if (tiling.*field)
      fields.append(key, builder.getBoolAttr(true));
  fields.append("instruction", builder.getStringAttr(getInstructionName(
                                   problem, tiling, target)));
  fields.append("predicted_ns",
                builder.getF64FloatAttr(choice.prediction.seconds * 1e9));
  if (std::optional<AmdOptions> amd =
          getAmdOptions(problem, tiling, choice.prediction.resources, target)) {
    add("matrix_instr_nonkdim", amd->matrixInstrNonKDim);
    add("kpack", amd->kPack);
    add("waves_per_eu", amd->wavesPerEu);
  }
  return fields.getDictionary(context);
}

static bool isSet(DictionaryAttr fields, StringRef key) {
  auto value = fields.getAs<BoolAttr>(key);
  return value && value.getValue();
}

Tiling perf::readTiling(DictionaryAttr fields) {
  Tiling tiling;
  for (auto [key, field] : counts)
    tiling.*field = fields.getAs<IntegerAttr>(key).getInt();
  for (auto [key, field] : flags)
    tiling.*field = isSet(fields, key);
  return tiling;
}

DictionaryAttr perf::getLoweringAttr(MLIRContext *context,
                                     const ProductLowering &lowering,
                                     const Tiling &plain,
                                     const Target &target) {
  Builder builder(context);
  const auto &[copies, tiling] = lowering.choice;
  NamedAttrList fields;
  for (auto [key, isCopied] : llvm::zip_equal(copyKeys, copies))
    if (isCopied)
      fields.append(key, builder.getBoolAttr(true));
  fields.append("library", builder.getBoolAttr(!tiling));
  fields.append("predicted_ns",
                builder.getF64FloatAttr(lowering.seconds * 1e9));
  if (tiling && (tiling != plain || copies[0] || copies[1]))
    fields.append("tiling",
                  getTilingAttr(context, lowering.problem,
                                {*tiling, lowering.prediction}, target));
  return fields.getDictionary(context);
}

std::optional<LoweringChoice> perf::readChoice(Operation *op,
                                               bool allowsLibrary) {
  auto tiling = op->getAttrOfType<DictionaryAttr>(tilingAttrName);
  LoweringChoice choice;
  if (auto fields = op->getAttrOfType<DictionaryAttr>(loweringAttrName);
      fields && (allowsLibrary || !isSet(fields, "library"))) {
    choice.copies = {isSet(fields, copyKeys[0]), isSet(fields, copyKeys[1])};
    if (isSet(fields, "library"))
      return choice;
    if (auto own = fields.getAs<DictionaryAttr>("tiling"))
      tiling = own;
  }
  if (!tiling)
    return std::nullopt;
  choice.tiling = readTiling(tiling);
  return choice;
}
