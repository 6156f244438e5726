//===- KernelProfile.cpp - What a kernel asks of a chip -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/KernelProfile.h"

using namespace mlir;
using namespace mlir::perf;

void Demand::add(const Demand &other, double factor) {
  static constexpr double Demand::*amounts[] = {
      &Demand::matrixCycles, &Demand::matrixChainLength,
      &Demand::vectorOps,    &Demand::specialOps,
      &Demand::sharedBytes,  &Demand::accessesPerThread,
      &Demand::loadBytes,    &Demand::loadLines,
      &Demand::l2Bytes,      &Demand::l2Requests,
      &Demand::storeBytes,   &Demand::exposedLoads,
      &Demand::barriers,     &Demand::issuedMatrixCycles,
      &Demand::chainCycles,  &Demand::spills};
  static_assert(sizeof(Demand) == std::size(amounts) * sizeof(double));
  for (double Demand::*amount : amounts)
    this->*amount += other.*amount * factor;
}
