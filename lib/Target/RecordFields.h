//===- RecordFields.h - The fields of a chip record -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TARGET_RECORDFIELDS_H
#define PERF_LIB_TARGET_RECORDFIELDS_H

#include "perf/Target/Target.h"
#include "llvm/Support/JSON.h"

namespace mlir::perf {

/// Lays the fields of `record` over `target`. Built-in records, chip files and
/// overrides all go through here.
llvm::Error applyFields(const llvm::json::Object &record, Target &target);

/// Returns the fields from which `applyFields` rebuilds `target`.
llvm::json::Object getFields(const Target &target);

} // namespace mlir::perf

#endif // PERF_LIB_TARGET_RECORDFIELDS_H
