//===- TextTable.h - Columns for a terminal -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_REPORT_TEXTTABLE_H
#define PERF_LIB_REPORT_TEXTTABLE_H

#include "perf/Report/Contents.h"
#include "perf/Support/Text.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace mlir::perf {

using TextRow = std::vector<std::string>;

/// Prints `rows` in columns. `alignment` has an 'l' or an 'r' for each.
void printColumns(raw_ostream &os, ArrayRef<TextRow> rows, StringRef alignment);

/// Returns "-" for a time that is not known.
std::string formatSeconds(std::optional<double> seconds);

/// Such as "12.5%", or "-".
std::string formatShare(std::optional<double> part,
                        std::optional<double> whole);

/// The op's name, or what it stands for where that says more.
std::string getDisplayName(const OpReport &op);

/// Says how to bind the sizes that the function's counts depend on, if any.
void printUnboundSizes(raw_ostream &os, const FunctionReport &function);

/// Prints nothing if there are no notes.
void printNotes(raw_ostream &os, StringRef title, ArrayRef<NoteReport> notes,
                size_t maxRows);

} // namespace mlir::perf

#endif // PERF_LIB_REPORT_TEXTTABLE_H
