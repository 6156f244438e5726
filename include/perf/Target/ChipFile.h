//===- ChipFile.h - The JSON form of a chip -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TARGET_CHIPFILE_H
#define PERF_TARGET_CHIPFILE_H

#include "perf/Target/Target.h"
#include "llvm/ADT/ArrayRef.h"

namespace mlir::perf {

constexpr int64_t chipFileVersion = 1;

/// Parses the text of a chip file (docs/chips.md). The result may be
/// incomplete.
llvm::Expected<Target> parseChipFile(StringRef text);

/// Returns a chip file that needs no base record and reads back as `target`.
std::string printChipFile(const Target &target, unsigned indent = 0);

/// Applies overrides of the form "units=114". The keys are the numeric fields
/// of a chip file.
llvm::Error applyOverrides(ArrayRef<std::string> overrides, Target &target);

/// Fails, naming the missing fields, unless `target` can give a roofline.
llvm::Error checkComplete(const Target &target);

/// Returns `target` with `overrides` applied, if it is then complete.
llvm::Expected<Target> completeTarget(Target target,
                                      ArrayRef<std::string> overrides);

} // namespace mlir::perf

#endif // PERF_TARGET_CHIPFILE_H
