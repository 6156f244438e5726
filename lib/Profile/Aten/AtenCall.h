//===- AtenCall.h - An op with its recorded arguments ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_ATEN_ATENCALL_H
#define PERF_LIB_PROFILE_ATEN_ATENCALL_H

#include "Aten/ScalarType.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>
#include <string>
#include <vector>

namespace mlir::perf {

using Sizes = SmallVector<int64_t, 4>;

/// The product of `sizes`, which stops growing past any real tensor's.
int64_t multiplySizes(ArrayRef<int64_t> sizes);

struct TensorShape {
  Sizes sizes, strides;
  /// Null if the trace does not have it.
  const ScalarType *type = nullptr;

  int64_t getRank() const { return std::ssize(sizes); }
  int64_t countElements() const { return multiplySizes(sizes); }
  /// The elements from its first to its last, gaps included.
  double getSpan() const;
  bool isContiguous() const;
  bool operator==(const TensorShape &) const = default;
};

/// Tensors or numbers. It has neither if it is None or was not recorded.
struct Argument {
  std::string name;
  SmallVector<TensorShape, 1> tensors;
  SmallVector<double, 2> numbers;
  bool isList = false;
  /// Whether a number is written as a real one.
  bool isReal = false;
  /// Whether it has numbers, which an old profiler did not record.
  bool lacksNumbers = false;
  /// Arguments that are known to have the same tensors have the same number.
  std::optional<int64_t> identity;
};

/// An accessor that finds nothing of use sets `failure` and returns a harmless
/// value, so that a rule needs no checks of its own.
class AtenCall {
public:
  explicit AtenCall(StringRef name) : name(name) {}
  /// `inputs` and `listType` are those of a `RecordedOp`.
  AtenCall(StringRef name, StringRef inputs, StringRef listType);

  void nameArguments(ArrayRef<StringRef> parameters);
  /// Whether the call can be written down.
  bool finish();

  void fail(StringRef reason);
  /// Fails unless the arguments agree with one another.
  void require(bool holds);

  /// Adds an empty argument if there is none of that name.
  Argument &operator[](StringRef parameter);
  bool hasTensor(StringRef parameter) {
    return !(*this)[parameter].tensors.empty();
  }
  TensorShape getTensor(StringRef parameter);
  TensorShape getFirstTensor();
  /// A list that must have tensors.
  SmallVector<TensorShape, 1> getTensors(StringRef parameter);
  Sizes getIntegers(StringRef parameter);
  int64_t getInteger(StringRef parameter, int64_t fallback = 0);
  /// A list with an entry for each of `numDims`, where one may stand for all.
  Sizes getByDim(StringRef parameter, int64_t numDims, int64_t fallback);
  /// Whether entry `position` of "output_mask" is set.
  bool wants(size_t position);
  const ScalarType *getType(StringRef parameter, const ScalarType *fallback);
  /// A dimension may count from the end.
  int64_t &getSize(TensorShape &tensor, int64_t dim);
  /// For sizes that are computed, which could otherwise overflow.
  int64_t toSize(double size);

  void set(StringRef parameter, double number) {
    (*this)[parameter].numbers = {number};
  }
  void drop(StringRef parameter) { (*this)[parameter] = {parameter.str()}; }

  /// Its dimensions lie in memory as those of `like` do, or else row by row.
  TensorShape makeDense(ArrayRef<int64_t> sizes, const ScalarType *type,
                        const TensorShape *like = nullptr);
  void addResult(ArrayRef<int64_t> sizes, const ScalarType *type,
                 const TensorShape *like = nullptr) {
    results.push_back(makeDense(sizes, type, like));
  }
  void addLike(const TensorShape &like) {
    addResult(like.sizes, like.type, &like);
  }

  /// The op of the saved form that it becomes, without "aten.".
  std::string name;
  std::vector<Argument> arguments;
  /// Those past the parameters of its rule, such as `out`.
  std::vector<Argument> extraArguments;
  /// Those of the last view that shows its result.
  std::vector<Argument> viewArguments;
  /// The arguments that it writes to, and the tensors that it makes.
  SmallVector<StringRef> updated;
  std::vector<TensorShape> results;
  /// Attributes that are strings.
  SmallVector<std::pair<StringRef, StringRef>, 1> choices;
  std::string collectiveName;
  bool isApproximate = false;
  std::string failure;

private:
  int64_t missingSize = 1;
};

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_ATEN_ATENCALL_H
