//===- Catalog.cpp - Finding a chip by name or file -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Target/Catalog.h"

#include "RecordFields.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

static constexpr StringLiteral architectureRecords =
#include "architectures.inc"
    ;
/// The default constants, and more fields of some records, by their names. Only
/// tools/calibrate writes them.
static constexpr StringLiteral fittedFields =
#include "fits.inc"
    ;
static constexpr StringLiteral productRecords =
#include "products.inc"
    ;

/// Drops what varies between spellings of one name.
static std::string getLookUpKey(StringRef name) {
  std::string lowered = name.trim().lower();
  StringRef rest = lowered;
  std::string key;
  // Triton writes "cuda:90" and "hip:gfx942"; PTX writes "compute_90".
  if (rest.consume_front("cuda:") || rest.consume_front("compute_"))
    key = "sm";
  rest.consume_front("hip:");
  rest.consume_front("amdgcn-amd-amdhsa--");
  rest = rest.split(':').first;
  for (StringRef word :
       {"nvidia", "amd", "tesla", "geforce", "instinct", "radeon"})
    if (rest.consume_front(word))
      rest = rest.ltrim(" -_");
  for (StringRef suffix : {" vf", " hf", " dual slot", " graphics"})
    rest.consume_back(suffix);
  llvm::copy_if(rest, std::back_inserter(key), llvm::isAlnum);
  // "sm_90a" and "sm_100f" name feature sets of one architecture.
  if (StringRef(key).starts_with("sm") && StringRef("af").contains(key.back()))
    key.pop_back();
  return key;
}

namespace {
struct Catalog {
  Catalog();

  Target defaults;
  std::vector<Architecture> architectures;
  std::vector<Target> products;
  llvm::StringMap<const Target *> byKey;
};
} // namespace

Catalog::Catalog() {
  llvm::StringMap<Target> bases;
  json::Value fits = llvm::cantFail(json::parse(fittedFields));
  llvm::cantFail(
      applyFields(*fits.getAsObject()->getObject("default"), defaults));
  auto readRecords = [&](StringRef text, auto consume) {
    json::Value records = llvm::cantFail(json::parse(text));
    for (json::Value &value : *records.getAsArray()) {
      json::Object &record = *value.getAsObject();
      std::optional<StringRef> base = record.getString("base");
      Target target = base ? bases.at(*base) : defaults;
      std::string flagship = record.getString("flagship").value_or("").str();
      record.erase("base");
      record.erase("flagship");
      llvm::cantFail(applyFields(record, target));
      if (const json::Object *fitted =
              fits.getAsObject()->getObject(target.name))
        llvm::cantFail(applyFields(*fitted, target));
      bases[target.name] = target;
      consume(std::move(target), std::move(flagship));
    }
  };
  readRecords(architectureRecords, [&](Target target, std::string flagship) {
    // The other records hold what several architectures or products share.
    if (target.name == target.arch)
      architectures.push_back({std::move(target), std::move(flagship)});
  });
  readRecords(productRecords, [&](Target target, const std::string &) {
    products.push_back(std::move(target));
  });

  for (const Target &product : products) {
    byKey[getLookUpKey(product.name)] = &product;
    for (const std::string &alias :
         llvm::concat<const std::string>(product.aliases, product.driverNames))
      byKey.try_emplace(getLookUpKey(alias), &product);
  }
  for (const auto &[facts, flagship] : architectures) {
    const Target *target =
        flagship.empty() ? &facts : byKey.at(getLookUpKey(flagship));
    byKey[getLookUpKey(facts.name)] = target;
    byKey[getLookUpKey("generic-" + facts.name)] = &facts;
  }
}

static const Catalog &getCatalog() {
  static const Catalog catalog;
  return catalog;
}

const Target &perf::getDefaultRecord() { return getCatalog().defaults; }

ArrayRef<Target> perf::getProducts() { return getCatalog().products; }

ArrayRef<Architecture> perf::getArchitectures() {
  return getCatalog().architectures;
}

/// The three known names that are closest to `key`.
static std::string listNearestNames(StringRef key) {
  std::vector<std::pair<unsigned, StringRef>> ranked;
  auto rank = [&](StringRef name) {
    // "4090" is nearer to "rtx-4090" than its distance says.
    std::string nameKey = getLookUpKey(name);
    bool isPart = key.size() >= 3 && StringRef(nameKey).contains(key);
    ranked.emplace_back(isPart ? 0 : key.take_front(64).edit_distance(nameKey),
                        name);
  };
  for (const Target &product : getProducts()) {
    rank(product.name);
    llvm::for_each(product.aliases, rank);
  }
  for (const Architecture &architecture : getArchitectures())
    rank(architecture.facts.name);
  llvm::sort(ranked);
  ranked.resize(3);
  return llvm::join(llvm::make_second_range(ranked), ", ");
}

llvm::Expected<Target> perf::lookUpTarget(StringRef name) {
  std::string key = getLookUpKey(name);
  if (const Target *target = getCatalog().byKey.lookup(key))
    return *target;
  if (key == "mi250xmi250" || key == "mi60mi50")
    return llvm::createStringError(
        "the driver gives the name '" + name +
        "' to two products; tell them apart by CU count and name one: " +
        (key == "mi60mi50" ? "mi50 (60 CUs), or mi50 with units overridden"
                           : "mi250x (110 CUs) or mi250 (104 CUs)"));
  return llvm::createStringError("unknown target '" + name +
                                 "'; the nearest are " + listNearestNames(key) +
                                 " (perf-report --list-targets shows all)");
}
