//===- Target.cpp - The C API for chips -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wrap.h"
#include "perf/Target/Catalog.h"
#include "perf/Target/ChipFile.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;

void perfStringFree(char *string) { free(string); }

static PerfTarget *wrap(llvm::Expected<Target> target, char **error) {
  if (!check(target.takeError(), error) ||
      !check(checkComplete(*target), error))
    return nullptr;
  return new PerfTarget{std::move(*target)};
}

PerfTarget *perfTargetCreate(const char *nameOrFile, const char *overrides,
                             char **error) {
  if (!check(requireNonNull(nameOrFile), error))
    return nullptr;
  return wrap(resolveTarget(nameOrFile, splitList(overrides)), error);
}

PerfTarget *perfTargetCreateFromJson(const char *chipFile, char **error) {
  return check(requireNonNull(chipFile), error)
             ? wrap(parseChipFile(chipFile), error)
             : nullptr;
}

void perfTargetDestroy(PerfTarget *target) { delete target; }

char *perfTargetToJson(const PerfTarget *target, char **error) {
  return check(requireNonNull(target), error)
             ? copyString(printChipFile(target->target, /*indent=*/2))
             : nullptr;
}

bool perfTargetGetPeakFlops(const PerfTarget *target, const char *type,
                            double *flopsPerSecond, char **error) {
  if (!check(requireNonNull(target, type, flopsPerSecond), error))
    return false;
  const Target &chip = target->target;
  llvm::Expected<ElementType> input = parseElementType(type, chip.fp8Flavor);
  if (!check(input.takeError(), error))
    return false;
  std::optional<Peak> peak = chip.findContractionPeak(*input);
  if (!peak)
    return check(llvm::createStringError(chip.name + " has no known rate for " +
                                         getName(*input)),
                 error);
  *flopsPerSecond = peak->flopsPerSecond;
  return true;
}
