//===- FusedIndex.cpp - Indices into the arrays of a product --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Program/FusedIndex.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf::fused;

bool Digit::absorb(const Digit &inner) {
  if (axis != inner.axis || divisor != inner.divisor * inner.extent ||
      stride != inner.stride * inner.extent)
    return false;
  *this = {axis, inner.divisor,
           extent == dynamicExtent ? extent : extent * inner.extent,
           inner.stride};
  return true;
}

Index::Index(int64_t offset, ArrayRef<Digit> given) : offset(offset) {
  SmallVector<Digit> sorted(given);
  llvm::sort(sorted, [](const Digit &lhs, const Digit &rhs) {
    return std::tie(lhs.stride, lhs.axis) > std::tie(rhs.stride, rhs.axis);
  });
  for (const Digit &digit : sorted)
    if (digit.extent != 1 && (digits.empty() || !digits.back().absorb(digit)))
      digits.push_back(digit);
}

Index Index::scaleAndAdd(int64_t scale, const Index &other) const {
  SmallVector<Digit> sum(digits);
  for (Digit &digit : sum)
    digit.stride *= scale;
  llvm::append_range(sum, other.digits);
  return {offset * scale + other.offset, sum};
}

std::optional<std::pair<Index, Index>> Index::divide(int64_t size) const {
  SmallVector<Digit> high, low;
  for (auto [axis, divisor, extent, stride] : digits) {
    bool isDynamic = extent == dynamicExtent;
    int64_t room = size / stride;
    if (stride % size == 0) {
      high.push_back({axis, divisor, extent, stride / size});
    } else if (!isDynamic && stride * (extent - 1) < size) {
      low.push_back({axis, divisor, extent, stride});
    } else if (size % stride == 0 && (isDynamic || extent % room == 0)) {
      high.push_back(
          {axis, divisor * room, isDynamic ? extent : extent / room, 1});
      low.push_back({axis, divisor, room, stride});
    } else {
      return std::nullopt;
    }
  }
  Index remainder(offset % size, low);
  if (remainder.getRange().factor > size)
    return std::nullopt;
  return std::pair(Index(offset / size, high), remainder);
}

Size Index::getRange() const {
  int64_t last = offset;
  for (const Digit &digit : digits) {
    if (digit.extent == dynamicExtent)
      return {digit.stride, digit.axis, digit.divisor};
    last += digit.stride * (digit.extent - 1);
  }
  return {last + 1};
}
