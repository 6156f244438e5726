//===- FusedProduct.h - A product with the ops around it ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_FUSEDPRODUCT_H
#define PERF_PROGRAM_FUSEDPRODUCT_H

#include "perf/Program/FusedIndex.h"
#include "perf/Program/Gemm.h"
#include "perf/Program/ScalarOp.h"
#include "perf/Program/Work.h"

#include <string>
#include <vector>

// A fused product computes, for each batch, m and n:
//
//   sums    = the sum over k of lhs(batch, m, k) * rhs(batch, k, n)
//   results = epilogue(sums, batch, m, n)
//
// Each of the three is an expression over elements of arrays. Views leave no
// trace but in the indices.

namespace mlir::perf::fused {

struct ScalarType {
  ElementType element = ElementType::F32;
  /// An i1, which takes a byte in memory.
  bool isBoolean = false;

  bool operator==(const ScalarType &) const = default;
};

/// A dense array in row-major order.
struct Array {
  enum class Role : uint8_t { Input, ScalarInput, Result, Temporary };

  Role role;
  ScalarType type;
  SmallVector<Size, 4> shape;

  bool operator==(const Array &) const = default;
};

struct Access {
  unsigned array = 0;
  Indices indices;

  bool operator==(const Access &) const = default;
};

/// A digit of an address, whose stride is also multiplied by dynamic `sizes`.
struct Term {
  Digit digit;
  SmallVector<Size, 1> sizes;
  /// Whether the digit is all of its axis.
  bool isWhole = false;
};

/// In elements from the start of an array.
struct Address {
  int64_t offset = 0;
  SmallVector<Term, 3> terms;

  /// The first term along `axis`, or null.
  const Term *find(Axis axis) const;
  /// The axis along which neighbours are adjacent in memory.
  std::optional<Axis> getContiguousAxis() const;
  /// Whether each axis has one stride at most, as in a tensor's view.
  bool isStrided() const;
};

struct Node {
  enum class Kind : uint8_t { Load, Constant, Index, Sums, Operation };

  Kind kind;
  ScalarType type;
  /// An index has no array, and is the only one of these indices.
  Access access;
  /// Of a constant, as Python spells it.
  std::string literal;
  const ScalarOp *op = nullptr;
  SmallVector<unsigned, 2> operands;

  bool operator==(const Node &) const = default;
};

struct Store {
  unsigned value;
  Access access;

  bool operator==(const Store &) const = default;
};

/// Nodes and arrays are named by their positions. A node follows its operands.
struct Product {
  /// Returns an equal node if there is one.
  unsigned add(Node node);
  unsigned apply(StringRef op, ArrayRef<unsigned> operands, ScalarType type);
  /// Between two floats, or two integers.
  unsigned convert(unsigned node, ScalarType type);
  /// Adds a temporary with a dimension for each of `axes`.
  Access addTemporary(ScalarType type, ArrayRef<Axis> axes,
                      int64_t rowMultiple = 1);
  /// Has a kernel write a factor out first, in aligned rows. A matrix unit
  /// transposes only 16-bit operands, so those of others are along K.
  void copyFactor(unsigned side);

  static Axis getSideAxis(unsigned side) { return side ? Axis::N : Axis::M; }
  ElementType getFactorType() const { return nodes[factors[0]].type.element; }
  ScalarType getSumType() const {
    return {getDefaultAccumulator(getFactorType())};
  }
  /// An input and its dimension, from which a dynamic extent follows.
  std::optional<std::pair<unsigned, unsigned>> findExtent(Axis axis) const;
  /// Whether `digit` is the first of its axis, and so needs no remainder.
  bool isFirst(const Digit &digit) const;
  Address getAddress(const Access &access) const;
  /// The nodes that `roots` need, themselves included, in order.
  SmallVector<unsigned> listNodes(ArrayRef<unsigned> roots) const;
  SmallVector<unsigned> listEpilogueNodes() const;
  bool dependsOn(unsigned node, Axis axis) const;
  /// The load that `node` is, apart from casts, or null.
  const Node *findLoad(unsigned node) const;
  /// The load under `root` that moves along the most axes, or null.
  const Node *findMainLoad(unsigned root) const;

  /// The extents, with the dynamic ones as the counts of its op have them.
  PerAxis<int64_t> bindExtents(const OpShape &shape) const;

  /// These take `sizes` for the extents, so that dynamic ones have values.
  GemmFactor describeFactor(unsigned node, unsigned side,
                            const PerAxis<int64_t> &sizes) const;
  Epilogue describeEpilogue() const;
  Work getWork(const PerAxis<int64_t> &sizes) const;

  bool operator==(const Product &) const = default;

  PerAxis<int64_t> extents;
  std::vector<Array> arrays;
  std::vector<Node> nodes;
  std::array<unsigned, 2> factors = {};
  SmallVector<Store, 1> results;
  /// By side, what is stored before the product starts.
  std::array<std::optional<Store>, 2> copies;
};

} // namespace mlir::perf::fused

#endif // PERF_PROGRAM_FUSEDPRODUCT_H
