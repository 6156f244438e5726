//===- TextTable.cpp - Columns for a terminal -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TextTable.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/raw_ostream.h"

using namespace mlir;

static size_t getWidth(StringRef text) {
  int width = llvm::sys::unicode::columnWidthUTF8(text);
  return width < 0 ? text.size() : width;
}

void perf::printColumns(raw_ostream &os, ArrayRef<TextRow> rows,
                        StringRef alignment) {
  std::vector<size_t> widths(alignment.size());
  for (const TextRow &row : rows)
    for (auto [width, cell] : llvm::zip(widths, row))
      width = std::max(width, getWidth(cell));
  for (const TextRow &row : rows) {
    std::string line;
    for (auto [cell, width, side] : llvm::zip(row, widths, alignment)) {
      std::string padding(width - getWidth(cell), ' ');
      line += "  " + (side == 'r' ? padding + cell : cell + padding);
    }
    os << makePrintable(StringRef(line).rtrim()) << '\n';
  }
}

std::string perf::formatSeconds(std::optional<double> seconds) {
  return seconds ? formatQuantity(*seconds, "s") : "-";
}

void perf::printUnboundSizes(raw_ostream &os, const FunctionReport &function) {
  const Counts &counts = function.figures.counts;
  SmallVector<std::string> bindings;
  for (const Expr &symbol :
       (counts.getFlops() + counts.getBytes()).getSymbols())
    if (symbol.getAtom()->isSymbol(SymbolKind::Parameter))
      bindings.push_back(symbol.str() + "=N");
  if (!bindings.empty())
    os << "\nFor numbers and times, give the sizes: --bind="
       << llvm::join(bindings, ",") << '\n';
}

void perf::printNotes(raw_ostream &os, StringRef title,
                      ArrayRef<NoteReport> notes, size_t maxRows) {
  if (notes.empty())
    return;
  os << '\n' << title << '\n';
  for (const NoteReport &note : notes.take_front(maxRows))
    os << makePrintable("  " + note.location + ": " + note.op + ": " +
                        note.message)
       << '\n';
  if (notes.size() > maxRows)
    os << "  and " << notes.size() - maxRows << " more\n";
}

std::string perf::getDisplayName(const OpReport &op) {
  // A loop of blocks is reported at the branch that closes it.
  if (StringRef name = op.op;
      name.ends_with(".br") || name.ends_with(".cond_br"))
    return "loop";
  return op.op == "linalg.generic" ? "generic " + op.kind : op.op;
}

std::string perf::formatShare(std::optional<double> part,
                              std::optional<double> whole) {
  if (!part || whole.value_or(0) == 0)
    return "-";
  return llvm::formatv("{0:F1}%", 100 * *part / whole.value_or(1));
}
