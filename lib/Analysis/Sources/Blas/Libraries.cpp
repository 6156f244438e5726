//===- Libraries.cpp - How each library spells and passes things ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Blas/Libraries.h"

#include "llvm/ADT/STLExtras.h"

#include <vector>

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::blas;
using enum ElementType;

static constexpr Number complex32{F32, true}, complex64{F64, true};

const Precision *blas::findPrecision(StringRef prefix) {
  static constexpr Precision precisions[] = {
      {"s", {F32}, {F32}, F32},         {"d", {F64}, {F64}, F64},
      {"c", complex32, complex32, F32}, {"z", complex64, complex64, F64},
      {"h", {F16}, {F16}, F16},         {"bf", {BF16}, {BF16}, F32},
      {"hsh", {F16}, {F16}, F32},       {"hss", {F16}, {F32}, F32},
      {"sb", {BF16}, {F32}, F32},       {"sh", {F16}, {F32}, F32},
      {"b", {BF16}, {BF16}, F32},       {"s8", {I8}, {I32}, I32},
      {"s16", {I16}, {I32}, I32},       {"e4m3", {F8E4M3FN}, {F32}, F32},
      {"e5m2", {F8E5M2}, {F32}, F32},   {"tst", {BF16}, {BF16}, F32},
      {"tss", {BF16}, {F32}, F32}};
  // The other letter of these is the type of a scalar.
  prefix.consume_front("i");
  if (prefix == "sc" || prefix == "cs")
    prefix = "c";
  else if (prefix == "dz" || prefix == "zd")
    prefix = "z";
  const Precision *found =
      llvm::find_if(precisions, [&](const Precision &precision) {
        return precision.prefix == prefix;
      });
  return found == std::end(precisions) ? nullptr : found;
}

template <typename T>
static SmallVector<T, 0> join(SmallVector<T, 0> lhs,
                              const SmallVector<T, 0> &rhs) {
  lhs.append(rhs);
  return lhs;
}

static std::vector<Library> buildLibraries() {
  // Transposition, triangle, diagonal and side. The last untransposed value of
  // CBLAS and of cuBLAS only conjugates.
  Flags cblas{
      {{112, 113}, {111, 114}}, {{121}, {122}}, {{132}, {131}}, {{141}, {142}}};
  Flags cublas{{{1, 2}, {0, 3}}, {{1}, {0}}, {{1}, {0}}, {{0}, {1}}};
  Flags letters{{{'T', 't', 'C', 'c'}, {'N', 'n'}},
                {{'U', 'u'}, {'L', 'l'}},
                {{'U', 'u'}, {'N', 'n'}},
                {{'L', 'l'}, {'R', 'r'}}};

  // cudaDataType, which hipDataType follows.
  SmallVector<DataType, 0> cudaTypes{
      {0, {F32}},       {1, {F64}},     {2, {F16}},       {3, {I8}},
      {4, complex32},   {5, complex64}, {6, {F16, true}}, {7, {I8, true}},
      {8, {U8}},        {10, {I32}},    {14, {BF16}},     {15, {BF16, true}},
      {28, {F8E4M3FN}}, {29, {F8E5M2}}};
  // rocblas_datatype, and the hipblasDatatype_t of hipBLAS before version 3.
  SmallVector<DataType, 0> rocTypes{
      {150, {F16}},     {151, {F32}},      {152, {F64}},  {153, {F16, true}},
      {154, complex32}, {155, complex64},  {160, {I8}},   {161, {U8}},
      {162, {I32}},     {164, {I8, true}}, {168, {BF16}}, {169, {BF16, true}}};

  SmallVector<ComputeType, 0> cublasCompute{
      {64, F16},      {65, F16},
      {68, F32},      {69, F32, F32, /*isPedantic=*/true},
      {70, F64},      {71, F64},
      {72, I32},      {73, I32},
      {74, F32, F16}, {75, F32, BF16},
      {77, F32, TF32}};
  // Before CUDA 11, the compute type was a cudaDataType.
  SmallVector<ComputeType, 0> cudaCompute{{0, F32}, {1, F64}, {2, F16},
                                          {4, F32}, {5, F64}, {10, I32}};
  SmallVector<ComputeType, 0> hipblasCompute{
      {0, F16},       {1, F16},
      {2, F32},       {3, F32, F32, /*isPedantic=*/true},
      {4, F32, F16},  {5, F32, BF16},
      {6, F32, TF32}, {7, F64},
      {8, F64},       {9, I32},
      {10, I32}};
  SmallVector<ComputeType, 0> rocCompute{{150, F16}, {151, F32}, {152, F64},
                                         {154, F32}, {155, F64}, {162, I32}};

  using enum Library::Style;
  return {
      {"CBLAS", "cblas_", CBlas, cblas},
      {"LAPACKE", "LAPACKE_", Lapacke, letters},
      {"cuBLAS",
       "cublas",
       Handle,
       cublas,
       cudaTypes,
       join(cublasCompute, cudaCompute),
       /*numTuningArguments=*/1,
       {{1, F16}, {3, TF32}}},
      {"legacy cuBLAS", "cublas", Plain, letters},
      {"hipBLAS",
       "hipblas",
       Handle,
       cblas,
       join(join(cudaTypes, rocTypes),
            {{1000, {F8E4M3FNUZ}}, {1001, {F8E5M2FNUZ}}}),
       join(hipblasCompute, rocCompute),
       /*numTuningArguments=*/1,
       {{1, TF32}, {3, TF32}, {5, F16}}},
      {"rocBLAS",
       "rocblas_",
       Handle,
       cblas,
       rocTypes,
       rocCompute,
       /*numTuningArguments=*/3,
       {{1, TF32}}},
      {"Fortran BLAS", "", Fortran, letters},
  };
}

ArrayRef<Library> blas::getLibraries() {
  static const std::vector<Library> libraries = buildLibraries();
  return libraries;
}

std::optional<Spelling> blas::parseSymbol(StringRef symbol,
                                          const Library &library) {
  if (!symbol.consume_front(library.prefix))
    return std::nullopt;
  std::string letters = symbol.lower();
  llvm::erase(letters, '_');
  StringRef name = letters;

  Spelling spelling;
  spelling.has64BitIntegers = name.consume_back("64");
  name.consume_back("v2");
  spelling.hasWorkspace =
      library.style != Library::Style::Lapacke || name.consume_back("work");
  spelling.hasExtraArgument =
      name.consume_back("async") || name.consume_back("withflags");
  spelling.isSubroutine = name.consume_back("sub");
  spelling.isEx = name.consume_back("ex");
  if (name.consume_back("stridedbatched") || name.consume_back("batchstrided"))
    spelling.batching = Spelling::Batching::Strided;
  else if ((spelling.isGrouped = name.consume_back("groupedbatched") ||
                                 name.consume_back("batch")) ||
           name.consume_back("batched"))
    spelling.batching = Spelling::Batching::Pointers;
  name.consume_back("outofplace");
  spelling.stem = name;
  return spelling;
}
