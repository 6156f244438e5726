//===- Timings.h - Files of real timings ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_REPORT_TIMINGS_H
#define PERF_LIB_REPORT_TIMINGS_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <map>

namespace mlir::perf {

/// The runs of one name.
struct Timing {
  double seconds = 0;
  double runs = 0;
};
using Timings = std::map<std::string, Timing>;

/// Parses Proton's JSON, or a CSV of name and time.
llvm::Expected<Timings> parseTimings(StringRef text,
                                     function_ref<void(const Twine &)> warn);

} // namespace mlir::perf

#endif // PERF_LIB_REPORT_TIMINGS_H
