//===- Roofline.cpp - The least time that work can take -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Roofline.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;

std::optional<Peak> Roofline::getPeak(FlopKind kind) const {
  for (const auto &[known, peak] : knownPeaks)
    if (known == kind)
      return peak;
  ElementType input = kind.input;
  if (allowTf32 && kind.unit == Unit::Matrix && input == ElementType::F32)
    input = ElementType::TF32;
  return knownPeaks
      .emplace_back(kind, target.findPeak(kind.unit, input, kind.accumulator))
      .second;
}

Bound Roofline::getBound(const Work &work) const {
  struct Load {
    double seconds = 0, longestPart = 0;
    std::optional<Peak> peak;
  };
  std::array<Load, numUnitKinds> loads;
  for (auto [kind, flops] : work.flops) {
    std::optional<Peak> peak = getPeak(kind);
    if (!peak)
      continue;
    Load &load = loads[static_cast<unsigned>(peak->unit)];
    double seconds = flops / peak->flopsPerSecond;
    load.seconds += seconds;
    if (seconds > load.longestPart)
      load = {load.seconds, seconds, peak};
  }
  const Load &busiest =
      *llvm::max_element(loads, [](const Load &a, const Load &b) {
        return a.seconds < b.seconds;
      });
  return {busiest.seconds, work.getBytes() / target.getBytesPerSecond(),
          busiest.peak};
}

std::string Roofline::explainFallback(FlopKind kind) const {
  std::optional<Peak> peak = getPeak(kind);
  if (!peak)
    return llvm::formatv("{0} has no known {1} rate for {2}, so those flops "
                         "add nothing to the bound",
                         target.name, getName(kind.unit), getName(kind.input));
  bool isNative = peak->type == kind.input || (kind.input == ElementType::F32 &&
                                               peak->type == ElementType::TF32);
  if (kind.unit != Unit::Matrix || target.matrixRates.empty() ||
      (peak->unit == Unit::Matrix && isNative))
    return "";

  std::string hint;
  Fp8Flavor flavor = getFp8Flavor(kind.input);
  std::optional<Peak> tf32 = target.findContractionPeak(ElementType::TF32);
  if (flavor != Fp8Flavor::None && target.fp8Flavor != Fp8Flavor::None &&
      flavor != target.fp8Flavor)
    hint = flavor == Fp8Flavor::OCP ? " (its fp8 is FNUZ, and this is OCP)"
                                    : " (its fp8 is OCP, and this is FNUZ)";
  else if (kind.input == ElementType::F32 && tf32 &&
           tf32->type == ElementType::TF32)
    hint = " (allow-tf32 would use the matrix unit)";
  return llvm::formatv("{0} has no matrix instruction for {1}; it runs as {2} "
                       "on the {3} unit{4}",
                       target.name, getName(kind.input), getName(peak->type),
                       getName(peak->unit), hint);
}
