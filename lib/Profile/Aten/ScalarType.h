//===- ScalarType.h - The element types of PyTorch ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_ATEN_SCALARTYPE_H
#define PERF_LIB_PROFILE_ATEN_SCALARTYPE_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::perf {

struct ScalarType {
  /// In the order of promotion.
  enum class Category : uint8_t { Bool, Integer, Real, Complex };

  /// As in c10::ScalarType, with its number there.
  StringLiteral name;
  int64_t code;
  /// As C++ spells it, without a namespace.
  StringLiteral cppName;
  StringLiteral mlirName;
  Category category;
  int64_t numBytes;

  bool isFloat() const { return category >= Category::Real; }
};

/// Takes either name. These return null for a type that is not known.
const ScalarType *findScalarType(StringRef name);
const ScalarType *findScalarType(int64_t code);

/// The type of a real or an imaginary part, and the reverse.
const ScalarType *getRealType(const ScalarType &type);
const ScalarType *getComplexType(const ScalarType &type);

/// As `torch.promote_types`. Either may be null.
const ScalarType *promote(const ScalarType *lhs, const ScalarType *rhs);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_ATEN_SCALARTYPE_H
