//===- Expressions.h - A product's nodes as Triton's expressions ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_TRITON_EXPRESSIONS_H
#define PERF_LIB_TRANSFORMS_TRITON_EXPRESSIONS_H

#include "Triton/PythonText.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::perf::fused {

/// One axis of the tile that a program works on.
struct TileAxis {
  /// The expression for its indices, or "" if the tile lacks the axis.
  std::string index;
  /// The indices of all programs together stay under this.
  int64_t end = dynamicExtent;
};

/// Writes nodes for one tile. What is long or is used twice gets a statement.
class ExpressionWriter {
public:
  ExpressionWriter(const Product &product, ArrayRef<std::string> arrayNames,
                   PerAxis<TileAxis> tile, PythonBlock &block,
                   StringRef variableStem)
      : product(product), arrayNames(arrayNames), tile(std::move(tile)),
        block(block), variableStem(variableStem) {}

  /// Has `text` stand for a node.
  void substitute(const Node &node, StringRef text);

  /// The expression of a whole tile of `shape`, which is zero past the end of
  /// K.
  std::string writeFactor(unsigned node, StringRef shape);
  void writeStores(ArrayRef<Store> stores);
  void writeStore(const Access &access, StringRef value);
  /// With `isWhole`, it has every axis of the tile, and zeros where it is
  /// masked.
  std::string getLoad(const Access &access, bool isWhole = false) const;

private:
  struct Expression {
    std::string text;
    Precedence precedence = Precedence::Atom;
    /// Whether it is a number of Python's, which has no type.
    bool isLiteral = false;
  };

  void writeNodes(ArrayRef<unsigned> roots);
  Expression build(const Node &node) const;
  Expression buildOperation(const Node &node) const;
  /// As a value of the node's type.
  Expression getValue(unsigned node) const;
  std::string getDigit(const Digit &digit) const;
  std::string getBound(Axis axis, int64_t limit) const;
  /// The pointers, and the mask or "".
  std::pair<std::string, std::string> getPlace(const Access &access,
                                               bool isWhole) const;

  const Product &product;
  ArrayRef<std::string> arrayNames;
  PerAxis<TileAxis> tile;
  PythonBlock &block;
  StringRef variableStem;
  unsigned numVariables = 0;
  DenseMap<const Node *, Expression> expressions;
};

} // namespace mlir::perf::fused

#endif // PERF_LIB_TRANSFORMS_TRITON_EXPRESSIONS_H
