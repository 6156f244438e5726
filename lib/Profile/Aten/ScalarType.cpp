//===- ScalarType.cpp - The element types of PyTorch ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/ScalarType.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace mlir::perf;
using enum ScalarType::Category;

static constexpr ScalarType types[] = {
    {"Byte", 0, "unsigned char", "ui8", Integer, 1},
    {"Char", 1, "signed char", "i8", Integer, 1},
    {"Short", 2, "short", "i16", Integer, 2},
    {"Int", 3, "int", "i32", Integer, 4},
    {"Long", 4, "long", "i64", Integer, 8},
    {"Half", 5, "Half", "f16", Real, 2},
    {"Float", 6, "float", "f32", Real, 4},
    {"Double", 7, "double", "f64", Real, 8},
    {"ComplexHalf", 8, "complex<c10::Half>", "complex<f16>", Complex, 4},
    {"ComplexFloat", 9, "complex<float>", "complex<f32>", Complex, 8},
    {"ComplexDouble", 10, "complex<double>", "complex<f64>", Complex, 16},
    {"Bool", 11, "bool", "i8", Bool, 1},
    {"BFloat16", 15, "BFloat16", "bf16", Real, 2},
    {"Float8_e5m2", 23, "Float8_e5m2", "f8E5M2", Real, 1},
    {"Float8_e4m3fn", 24, "Float8_e4m3fn", "f8E4M3FN", Real, 1},
    {"Float8_e5m2fnuz", 25, "Float8_e5m2fnuz", "f8E5M2FNUZ", Real, 1},
    {"Float8_e4m3fnuz", 26, "Float8_e4m3fnuz", "f8E4M3FNUZ", Real, 1},
    {"UInt16", 27, "short unsigned", "ui16", Integer, 2},
    {"UInt32", 28, "unsigned", "ui32", Integer, 4},
    {"UInt64", 29, "long unsigned", "ui64", Integer, 8},
    {"Float8_e8m0fnu", 44, "Float8_e8m0fnu", "f8E8M0FNU", Real, 1},
    {"Float4_e2m1fn_x2", 45, "Float4_e2m1fn_x2", "vector<2xf4E2M1FN>", Real, 1},
};

template <typename Predicate>
static const ScalarType *findIf(Predicate matches) {
  const ScalarType *found = llvm::find_if(types, matches);
  return found == std::end(types) ? nullptr : found;
}

const ScalarType *perf::findScalarType(StringRef name) {
  // A kernel that only moves elements knows no more than their width.
  int64_t numBytes = 0;
  if (name.consume_front("OpaqueType<") && !name.getAsInteger(10, numBytes))
    return findIf(
        [&](const ScalarType &type) { return type.numBytes == numBytes; });
  // Compilers differ in how they spell integers.
  name.consume_front("c10::");
  name.consume_back(" int");
  name = llvm::StringSwitch<StringRef>(name)
             .Cases({"__int64", "long long"}, "long")
             .Default(name);
  return findIf([&](const ScalarType &type) {
    return type.name == name || type.cppName == name;
  });
}

const ScalarType *perf::findScalarType(int64_t code) {
  return findIf([&](const ScalarType &type) { return type.code == code; });
}

const ScalarType *perf::getRealType(const ScalarType &type) {
  StringRef name = type.name;
  name.consume_front("Complex");
  return findScalarType(name);
}

const ScalarType *perf::getComplexType(const ScalarType &type) {
  return type.category == Complex ? &type
                                  : findScalarType("Complex" + type.name.str());
}

const ScalarType *perf::promote(const ScalarType *lhs, const ScalarType *rhs) {
  if (!lhs || !rhs || lhs == rhs)
    return lhs ? lhs : rhs;
  auto getRank = [](const ScalarType *type) {
    return std::pair(type->category, type->numBytes);
  };
  // Neither of two types of one width holds the other.
  if (getRank(lhs) == getRank(rhs) && lhs->category == Real)
    return findScalarType("Float");
  return getRank(lhs) < getRank(rhs) ? rhs : lhs;
}
