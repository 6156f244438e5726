//===- Instructions.cpp - Which hardware runs a dot -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Instructions.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf;

ElementType perf::getComputeType(const Target &target, ElementType input) {
  std::optional<Peak> peak = target.findContractionPeak(input);
  return peak ? peak->type : input;
}

const MatrixInstruction *perf::selectInstruction(const Target &target,
                                                 const TileDot &dot,
                                                 int64_t numWarps) {
  for (const MatrixInstruction &instruction : target.matrixInstructions)
    if (llvm::is_contained(instruction.inputs, dot.input) &&
        (instruction.waves == 1 ||
         (numWarps % instruction.waves == 0 && dot.m % instruction.m == 0)))
      return &instruction;
  return nullptr;
}

double perf::getDotRate(const Target &target, ElementType type, bool isMatrix) {
  ElementType accumulator = getDefaultAccumulator(type);
  if (isMatrix)
    for (const Rate &rate : target.matrixRates)
      if (rate.input == type && rate.accumulator == accumulator)
        return rate.opsPerClock;
  std::optional<Peak> peak = target.findPeak(Unit::Vector, type, accumulator);
  return peak ? peak->flopsPerSecond /
                    (target.clockMHz * 1e6 * double(target.numUnits))
              : double(target.waveSize);
}

double perf::getBestDotRate(const Target &target, ElementType type) {
  // No vector unit outruns its matrix unit on the same type.
  return getDotRate(target, type, /*isMatrix=*/true);
}
