//===- KernelNames.cpp - What the name of a kernel shows ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "KernelNames.h"

#include "llvm/ADT/ArrayRef.h"

using namespace mlir;
using namespace mlir::perf;

static bool containsAny(StringRef name, ArrayRef<StringRef> words) {
  return llvm::any_of(words,
                      [&](StringRef word) { return name.contains(word); });
}

CopyKind perf::getCopyKind(StringRef name) {
  if (containsAny(name, {"HtoD", "HostToDevice"}))
    return CopyKind::ToDevice;
  if (containsAny(name, {"DtoH", "DeviceToHost"}))
    return CopyKind::ToHost;
  return containsAny(name, {"DtoD", "DeviceToDevice"}) ? CopyKind::OnDevice
                                                       : CopyKind::Other;
}

bool perf::usesMatrixUnit(StringRef name) {
  return containsAny(name,
                     {"tf32", "tensorop", "s1688", "nvjet", "xf32", "_S_MX_"});
}

StringRef perf::findListType(StringRef name) {
  // A concatenation is made for a width, as in "OpaqueType<2u>".
  if (name.contains("CatArrayBatchedCopy")) {
    StringRef type = name.substr(name.find("OpaqueType<"));
    return type.take_while([](char c) { return c != ',' && c != '>'; })
        .rtrim('u');
  }
  // These name a functor, as in "BinaryOpScalarFunctor<float, 1, 1, 0>". That
  // of a copy has two types.
  if (!name.contains("multi_tensor_apply_kernel") ||
      name.contains("CopyFunctor"))
    return "";
  return name.split("Functor<").second.split(',').first;
}

std::string perf::shortenKernelName(StringRef name) {
  constexpr size_t maxLength = 160;
  if (name.consume_front("void ") || name.contains("::")) {
    // CUTLASS's kernels differ only in their template argument.
    if (name.starts_with("cutlass::Kernel"))
      name = name.split('<').second;
    size_t end = name.find_first_of("<>(");
    while (name.substr(end).starts_with("(anonymous"))
      end = name.find_first_of("<>(", end + 1);
    name = name.take_front(end);
    name = name.substr(name.rfind(':') + 1);
  }
  return name.take_front(maxLength).str();
}
