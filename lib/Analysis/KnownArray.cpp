//===- KnownArray.cpp - Integer arrays whose values are at hand -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/KnownArray.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace mlir::perf;

namespace json = llvm::json;

KnownArray::KnownArray(std::vector<int64_t> all) : values(std::move(all)) {
  // Small values have a bit each. The high part of a large one is hashed, since
  // offsets are often multiples of a large power of two.
  llvm::BitVector isSeen(
      llvm::NextPowerOf2(std::max<size_t>(32 * values.size(), 1 << 12)));
  unsigned numBits = llvm::Log2_64(isSeen.size());
  size_t numUsed = 0;
  for (int64_t value : values) {
    if (value > 0) {
      uint64_t high = value >> numBits;
      uint64_t hash = high * 0x9e3779b97f4a7c15 >> (64 - numBits);
      isSeen.set((value + hash) & (isSeen.size() - 1));
      ++numUsed;
    }
  }
  distinctShare = double(isSeen.count() + 1) / double(numUsed + 1);
}

static bool flatten(const json::Value &value, std::vector<int64_t> &values) {
  if (const json::Array *list = value.getAsArray())
    return llvm::all_of(
        *list, [&](const json::Value &item) { return flatten(item, values); });
  std::optional<int64_t> number = value.getAsInteger();
  if (std::optional<bool> flag = value.getAsBoolean())
    number = *flag;
  values.push_back(number.value_or(0));
  return number.has_value();
}

llvm::Expected<KnownArrays> perf::toKnownArrays(const json::Value &root) {
  if (!root.getAsObject())
    return llvm::createStringError(
        R"(known data is one JSON object, such as {"lengths": [100, 256]})");
  KnownArrays arrays;
  for (const auto &[key, list] : *root.getAsObject()) {
    StringRef name = StringRef(key).trim();
    std::vector<int64_t> values;
    if (!flatten(list, values))
      return llvm::createStringError("the values of '" + name +
                                     "' must all be integers of 64 bits");
    if (values.size() > KnownArray::maxSize)
      return llvm::createStringError("'" + name +
                                     "' has more values than the limit of " +
                                     Twine(KnownArray::maxSize));
    arrays[name.str()] = std::make_shared<KnownArray>(std::move(values));
  }
  return arrays;
}

llvm::Expected<KnownArrays> perf::readKnownArrays(StringRef path) {
  if (path.empty())
    return KnownArrays();
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/true);
  if (!file)
    return llvm::createFileError(path, file.getError());
  llvm::Expected<json::Value> root = parseJson((*file)->getBuffer());
  llvm::Expected<KnownArrays> arrays =
      root ? toKnownArrays(*root) : root.takeError();
  if (!arrays)
    return llvm::createFileError(path, arrays.takeError());
  return arrays;
}
