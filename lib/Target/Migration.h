//===- Migration.h - Chip files of earlier releases -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_TARGET_MIGRATION_H
#define PERF_LIB_TARGET_MIGRATION_H

#include "llvm/Support/JSON.h"

namespace mlir::perf {

/// Renames the constants of a chip file that have a successor, and drops those
/// that no formula reads any more. docs/chips.md lists both.
void migrateChipFile(llvm::json::Object &record);

} // namespace mlir::perf

#endif // PERF_LIB_TARGET_MIGRATION_H
