//===- FusedIndex.h - Indices into the arrays of a product ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_FUSEDINDEX_H
#define PERF_PROGRAM_FUSEDINDEX_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <array>
#include <optional>

// A product runs over four axes, and each array that it touches is indexed by
// digits of those. For example, let N be 4096 and let a reshape make it 32
// heads of 128. The head is then the digit (n / 128) % 32, and the place within
// it the digit n % 128.

namespace mlir::perf::fused {

enum class Axis : uint8_t { Batch, M, N, K };
constexpr Axis allAxes[] = {Axis::Batch, Axis::M, Axis::N, Axis::K};

template <typename Value>
struct PerAxis {
  Value &operator[](Axis axis) { return values[static_cast<size_t>(axis)]; }
  const Value &operator[](Axis axis) const {
    return values[static_cast<size_t>(axis)];
  }
  bool operator==(const PerAxis &) const = default;

  std::array<Value, std::size(allAxes)> values = {};
};

/// An extent that is known only at the call.
constexpr int64_t dynamicExtent = -1;

/// `stride * (index / divisor % extent)`. Only an axis's first digit may have a
/// dynamic extent.
struct Digit {
  Axis axis;
  int64_t divisor = 1, extent = dynamicExtent, stride = 1;

  /// Takes in `inner` if that is the next digit, and follows without a gap.
  bool absorb(const Digit &inner);
  bool operator==(const Digit &) const = default;
};

/// The size of a dimension: `factor`, times the extent of a dynamic axis over
/// `divisor` if there is one.
struct Size {
  int64_t factor = 1;
  std::optional<Axis> axis;
  int64_t divisor = 1;

  bool operator==(const Size &) const = default;
};

/// An offset and a sum of digits. Equal indices have the same form.
class Index {
public:
  Index() = default;
  Index(int64_t offset, ArrayRef<Digit> digits);

  int64_t getOffset() const { return offset; }
  /// By falling stride.
  ArrayRef<Digit> getDigits() const { return digits; }

  /// `*this * scale + other`.
  Index scaleAndAdd(int64_t scale, const Index &other) const;
  /// The quotient and the remainder, unless `size` cuts a digit unevenly.
  std::optional<std::pair<Index, Index>> divide(int64_t size) const;
  /// The size of a dimension that it runs over in full.
  Size getRange() const;

  bool operator==(const Index &) const = default;

private:
  int64_t offset = 0;
  SmallVector<Digit, 1> digits;
};

using Indices = SmallVector<Index, 4>;

} // namespace mlir::perf::fused

#endif // PERF_PROGRAM_FUSEDINDEX_H
