//===- TextLimits.cpp - The limits on IR as text --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Limits.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// Finds where text first passes a limit, without parsing it.
class LimitScanner {
public:
  explicit LimitScanner(StringRef text) : text(text) {}

  /// Says which limit is passed, or returns "".
  std::string scan();
  size_t getLine() const { return 1 + text.take_front(position).count('\n'); }

private:
  /// What an alias stands for, with the aliases in it written out.
  struct Alias {
    int64_t depth = 0;
    int64_t numUses = 0;
    /// Locations and debug info are printed as aliases, so they stay shared.
    bool isPrintedInFull = false;
  };

  void scanToken();
  void scanName();
  void skipString();
  int64_t getDepth() const { return depth + angleDepth; }

  StringRef text;
  size_t position = 0;
  /// "->" and ">=" close nothing, so angle brackets are counted apart.
  int64_t depth = 0, angleDepth = 0;
  int64_t numOperators = 0;
  llvm::StringMap<Alias> aliases;
  /// The alias whose definition is being read.
  Alias *defined = nullptr;
};
} // namespace

void LimitScanner::skipString() {
  // Strings hold the weights, so they are searched rather than stepped through.
  for (bool isEscaped = true; isEscaped && position < text.size();) {
    size_t end = std::min(text.find('"', position), text.size());
    StringRef part = text.slice(position, end);
    isEscaped = (part.size() - part.rtrim('\\').size()) % 2 == 1;
    position = end + 1;
  }
}

void LimitScanner::scanName() {
  size_t begin = position - 1;
  while (position < text.size() && (llvm::isAlnum(text[position]) ||
                                    StringRef("_$.").contains(text[position])))
    ++position;
  StringRef name = text.slice(begin, position);
  if (name == "floordiv" || name == "ceildiv" || name == "mod")
    ++numOperators;
  if (name.front() != '#' && name.front() != '!')
    return;

  StringRef rest = text.substr(position).ltrim();
  if (getDepth() == 0 && rest.consume_front("=")) {
    rest = rest.ltrim();
    position = text.size() - rest.size();
    numOperators = 0;
    defined = &aliases[name];
    defined->isPrintedInFull =
        name.front() == '!' || rest.starts_with("[") || rest.starts_with("{");
  } else if (auto used = aliases.find(name); defined && used != aliases.end()) {
    defined->depth = std::max(defined->depth, getDepth() + used->second.depth);
    if (defined->isPrintedInFull)
      defined->numUses += 1 + used->second.numUses;
  }
}

void LimitScanner::scanToken() {
  char first = text[position++];
  StringRef rest = text.substr(position);
  // These end an affine expression.
  if (StringRef(",:=[]{}<>").contains(first))
    numOperators = 0;
  switch (first) {
  case '"':
    return skipString();
  case '/':
    if (rest.starts_with("/"))
      position = std::min(text.find_first_of("\r\n", position), text.size());
    return;
  case '\n':
    if (getDepth() == 0)
      defined = nullptr;
    return;
  case '(':
  case '[':
  case '{':
    ++depth;
    return;
  case ')':
  case ']':
  case '}':
    --depth;
    return;
  case '<':
    angleDepth += int(!rest.starts_with("="));
    return;
  case '>':
    angleDepth -= int(angleDepth > 0 && text[position - 2] != '-');
    return;
  case '+':
  case '-':
  case '*':
    ++numOperators;
    return;
  default:
    if (llvm::isAlpha(first) || StringRef("#!%@_").contains(first))
      scanName();
  }
}

std::string LimitScanner::scan() {
  while (position < text.size()) {
    scanToken();
    if (getDepth() > maxBracketDepth)
      return describeLimit("brackets nest deeper", maxBracketDepth);
    if (numOperators > maxAffineOperators)
      return describeLimit("an expression has more operators",
                           maxAffineOperators);
    if (!defined)
      continue;
    defined->depth = std::max(defined->depth, getDepth());
    if (defined->depth > maxAliasDepth)
      return describeLimit("aliases nest deeper", maxAliasDepth);
    if (defined->numUses > maxAliasUses)
      return describeLimit("an alias expands to more aliases", maxAliasUses);
  }
  return "";
}

llvm::Error perf::checkTextLimits(llvm::MemoryBufferRef text) {
  LimitScanner scanner(text.getBuffer());
  std::string problem = scanner.scan();
  if (problem.empty())
    return llvm::Error::success();
  return llvm::createStringError(text.getBufferIdentifier() + ":" +
                                 Twine(scanner.getLine()) + ": " + problem);
}
