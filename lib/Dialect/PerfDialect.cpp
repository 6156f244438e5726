//===- PerfDialect.cpp - The perf dialect ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Dialect/PerfDialect.h"

#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "perf/Dialect/PerfAttributes.h"

using namespace mlir;
using namespace mlir::perf;

#include "perf/Dialect/PerfDialect.cpp.inc"
#include "perf/Dialect/PerfInterfaces.cpp.inc"

void PerfDialect::initialize() {}

static bool isCount(Attribute value, int64_t least = 0) {
  auto integer = dyn_cast_if_present<IntegerAttr>(value);
  return integer && integer.getType().isSignlessInteger(64) &&
         integer.getInt() >= least;
}

static bool areFlags(DictionaryAttr fields, ArrayRef<StringRef> keys) {
  return llvm::all_of(keys, [&](StringRef key) {
    return !fields.contains(key) || fields.getAs<BoolAttr>(key);
  });
}

static bool isTiling(Attribute value) {
  auto fields = dyn_cast<DictionaryAttr>(value);
  return fields && areFlags(fields, {"descriptors", "persistent"}) &&
         llvm::all_of(
             std::array{"block_m", "block_n", "block_k", "num_warps",
                        "num_stages", "group_m", "split_k"},
             [&](StringRef key) { return isCount(fields.get(key), 1); });
}

LogicalResult PerfDialect::verifyOperationAttribute(Operation *op,
                                                    NamedAttribute attribute) {
  StringRef name = attribute.getName();
  Attribute value = attribute.getValue();
  auto require = [&](bool holds, StringRef expected) -> LogicalResult {
    if (holds)
      return success();
    return op->emitError() << "'" << name << "' must be " << expected;
  };

  if (name == flopsAttrName || name == bytesAttrName)
    return require(isCount(value), "a non-negative i64");
  if (name == intensityAttrName || name == timeAttrName ||
      name == estimateAttrName || name == predictedAttrName) {
    auto real = dyn_cast<FloatAttr>(value);
    return require(real && real.getType().isF64() &&
                       real.getValueAsDouble() >= 0,
                   "a non-negative f64");
  }
  if (name == boundAttrName) {
    auto text = dyn_cast<StringAttr>(value);
    return require(text && (text == "compute" || text == "memory"),
                   R"("compute" or "memory")");
  }
  if (name == flopsFormulaAttrName || name == bytesFormulaAttrName ||
      name == crossoverAttrName || name == targetAttrName)
    return require(isa<StringAttr>(value), "a string");
  if (name == flopsRangeAttrName || name == bytesRangeAttrName) {
    auto range = dyn_cast<DenseI64ArrayAttr>(value);
    return require(range && range.size() == 2 && range[0] <= range[1],
                   "an array<i64: least, most>");
  }
  if (name == approximateAttrName || name == partialAttrName)
    return require(isa<UnitAttr>(value), "a unit attribute");
  if (name == tilingAttrName)
    return require(isTiling(value),
                   "a dictionary with positive i64 entries block_m, block_n, "
                   "block_k, num_warps, num_stages, group_m and split_k, in "
                   "which any descriptors or persistent is a boolean");
  if (name == candidatesAttrName) {
    auto list = dyn_cast<ArrayAttr>(value);
    return require(list && llvm::all_of(list, isTiling), "an array of tilings");
  }
  if (name == loweringAttrName) {
    auto fields = dyn_cast<DictionaryAttr>(value);
    return require(
        fields && areFlags(fields, {"library", "copy_lhs", "copy_rhs"}) &&
            (!fields.contains("tiling") || isTiling(fields.get("tiling"))),
        "a dictionary with booleans library, copy_lhs and copy_rhs, and a "
        "tiling, of which each may be left out");
  }
  if (name == scheduleAttrName) {
    auto fields = dyn_cast<DictionaryAttr>(value);
    return require(
        fields && isCount(fields.get("num_warps"), 1) &&
            isCount(fields.get("num_stages"), 1),
        "a dictionary with positive i64 entries num_warps and num_stages");
  }
  // Other tools may add their own, as later releases will.
  return success();
}
