//===- PythonText.h - Pieces of Python source -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TRANSFORMS_TRITON_PYTHONTEXT_H
#define PERF_LIB_TRANSFORMS_TRITON_PYTHONTEXT_H

#include "perf/Program/FusedProduct.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::perf::fused {

/// Statements, as the body of a function has them.
class PythonBlock {
public:
  void add(const Twine &statement);
  /// `head(arguments)tail`, on several lines if it is long.
  void addCall(const Twine &head, ArrayRef<std::string> arguments,
               StringRef tail = "");
  /// Wraps `text`, in which any byte is safe.
  void addComment(StringRef text);
  /// Adds `header`, and indents what follows until `close`.
  void open(const Twine &header);
  void close() { --depth; }
  void append(const PythonBlock &other);

  const std::string &getText() const { return text; }

private:
  std::string text;
  unsigned depth = 0;
};

/// The functions of a module, in the order of their definitions.
class PythonModule {
public:
  PythonModule();

  /// An identifier like `hint` that is no keyword, and is not yet in use.
  std::string reserveName(StringRef hint);
  void addFunction(StringRef decorator, StringRef name,
                   ArrayRef<std::string> parameters, const PythonBlock &body);
  /// Returns its name, which is that of an equal one of the same `hint`.
  std::string addKernel(const Twine &hint, ArrayRef<std::string> parameters,
                        const PythonBlock &body);
  /// The comment stands above the next function.
  PythonBlock &getNextComment() { return nextComment; }

  /// Prints the imports, the helpers that the functions call, and those.
  void print(raw_ostream &os) const;

private:
  llvm::StringSet<> names;
  llvm::StringMap<std::string> kernelsByText;
  PythonBlock nextComment;
  std::string functions, code;
};

/// Such as "tl.float16", and "torch.float16".
std::string getTritonName(ScalarType type);
std::string getTorchName(ScalarType type);

/// "B", "M", "N" or "K".
StringRef getExtentName(Axis axis);
/// A number, or the name of a dynamic extent.
std::string formatExtent(const Product &product, Axis axis);
std::string format(const Size &size);
std::string formatShape(const Array &array);
/// The elements from one value of the term's digit to the next.
std::string formatStride(const Term &term);
/// "(2, M)", or "(2,)".
std::string formatTuple(ArrayRef<std::string> items);
/// "a * b", without the factors that are 1.
std::string formatProduct(ArrayRef<std::string> factors);

} // namespace mlir::perf::fused

#endif // PERF_LIB_TRANSFORMS_TRITON_PYTHONTEXT_H
