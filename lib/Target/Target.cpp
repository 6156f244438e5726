//===- Target.cpp - The facts about one chip ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Target/Target.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

double Target::getFlopsPerSecond(Unit unit, const Rate &rate) const {
  bool usesMatrixClock = unit == Unit::Matrix && matrixClockMHz > 0 &&
                         rate.input != ElementType::F64;
  return rate.opsPerClock * static_cast<double>(numUnits) *
         (usesMatrixClock ? matrixClockMHz : clockMHz) * 1e6;
}

std::optional<Peak> Target::findPeak(Unit unit, ElementType input,
                                     ElementType accumulator) const {
  if (unit == Unit::Special) {
    if (specialOpsPerClock == 0)
      return std::nullopt;
    Rate rate{ElementType::F32, ElementType::F32, specialOpsPerClock};
    return Peak{unit, rate.input, getFlopsPerSecond(unit, rate)};
  }

  std::optional<Peak> best;
  auto consider = [&](Unit candidate, const Rate &rate) {
    // Sums of integers are not exact in a float accumulator.
    if (!isExactIn(input, rate.input) ||
        isInteger(input) != isInteger(rate.input) ||
        getStorageBits(rate.accumulator) < getStorageBits(accumulator))
      return;
    double speed = getFlopsPerSecond(candidate, rate);
    bool winsTie = best && speed == best->flopsPerSecond &&
                   rate.input == input && best->type != input;
    if (!best || speed > best->flopsPerSecond || winsTie)
      best = Peak{candidate, rate.input, speed};
  };
  if (unit == Unit::Matrix)
    for (const Rate &rate : matrixRates)
      consider(Unit::Matrix, rate);
  for (const Rate &rate : vectorRates)
    consider(Unit::Vector, rate);
  return best;
}

bool Target::isFitted(FitPart part) const {
  return llvm::is_contained(
      llvm::split(fits[static_cast<unsigned>(part)].products, ", "), name);
}

std::string perf::describeFit(const Target &target, FitPart part) {
  const FitRecord &fit = target.fits[static_cast<unsigned>(part)];
  if (fit.products.empty())
    return "borrowed from h100-sxm, error unknown";
  bool isFitted = target.isFitted(part);
  std::string text = (isFitted ? "fitted to " + target.name
                               : "borrowed from " + fit.products) +
                     " (" + fit.timings + "), error ";
  return text + (fit.error > 0 && isFitted
                     ? std::to_string(std::lround(100 * fit.error)) + "%"
                     : "unknown");
}
