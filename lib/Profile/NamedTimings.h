//===- NamedTimings.h - Lists of names and times --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_NAMEDTIMINGS_H
#define PERF_LIB_PROFILE_NAMEDTIMINGS_H

#include "perf/Profile/Run.h"
#include "llvm/Support/JSON.h"

namespace mlir::perf {

// Each gives a row for each name, and calls that cannot be counted.

llvm::Expected<Run> readProtonTree(const llvm::json::Value &root);
llvm::Expected<Run> readTimingsCsv(StringRef text, Warn warn);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_NAMEDTIMINGS_H
