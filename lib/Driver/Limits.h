//===- Limits.h - How deep input may nest ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_DRIVER_LIMITS_H
#define PERF_LIB_DRIVER_LIMITS_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace mlir::perf {

// MLIR parses, walks and prints by recursion, with no limits of its own.
// docs/limits.md states these.
constexpr int64_t maxBracketDepth = 1000;
constexpr int64_t maxAliasDepth = 4000;
constexpr int64_t maxAliasUses = 1000000;
constexpr int64_t maxAffineOperators = 1000;

/// "brackets nest deeper than the limit of 1000".
inline std::string describeLimit(StringRef what, int64_t limit) {
  return (what + " than the limit of " + Twine(limit)).str();
}

/// These fail, naming the place, on input past a limit. Any other fault is left
/// for the parser to report.
llvm::Error checkTextLimits(llvm::MemoryBufferRef text);
llvm::Error checkBytecodeLimits(llvm::MemoryBufferRef bytecode);

} // namespace mlir::perf

#endif // PERF_LIB_DRIVER_LIMITS_H
