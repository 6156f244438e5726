//===- Input.cpp - Reading users' IR --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/Input.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Parser/Parser.h"
#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::perf;

// MLIR parses, walks and prints by recursion, with no limits of its own.
static constexpr int64_t maxBracketDepth = 1000;
static constexpr int64_t maxAliasDepth = 4000;
static constexpr int64_t maxAliasUses = 1000000;
static constexpr int64_t maxAffineOperators = 1000;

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

/// The text of another buffer, which may be too large to copy.
class BufferTail final : public llvm::MemoryBuffer {
public:
  BufferTail(std::unique_ptr<llvm::MemoryBuffer> whole, StringRef tail)
      : whole(std::move(whole)) {
    init(tail.begin(), tail.end(), /*RequiresNullTerminator=*/false);
  }
  StringRef getBufferIdentifier() const override {
    return whole->getBufferIdentifier();
  }
  BufferKind getBufferKind() const override { return whole->getBufferKind(); }

private:
  std::unique_ptr<llvm::MemoryBuffer> whole;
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
      position = std::min(text.find('\n', position), text.size());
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
  auto describe = [](StringRef what, int64_t limit) {
    return (what + " than the limit of " + Twine(limit)).str();
  };
  while (position < text.size()) {
    scanToken();
    if (getDepth() > maxBracketDepth)
      return describe("brackets nest deeper", maxBracketDepth);
    if (numOperators > maxAffineOperators)
      return describe("an expression has more operators", maxAffineOperators);
    if (!defined)
      continue;
    defined->depth = std::max(defined->depth, getDepth());
    if (defined->depth > maxAliasDepth)
      return describe("aliases nest deeper", maxAliasDepth);
    if (defined->numUses > maxAliasUses)
      return describe("an alias expands to more aliases", maxAliasUses);
  }
  return "";
}

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
perf::prepareInput(std::unique_ptr<llvm::MemoryBuffer> buffer) {
  if (isBytecode(*buffer))
    return buffer;
  StringRef text = dropByteOrderMark(buffer->getBuffer());
  LimitScanner scanner(text);
  if (std::string problem = scanner.scan(); !problem.empty())
    return llvm::createStringError(buffer->getBufferIdentifier() + ":" +
                                   Twine(scanner.getLine()) + ": " + problem);
  if (text.size() == buffer->getBufferSize())
    return buffer;
  return std::make_unique<BufferTail>(std::move(buffer), text);
}

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
perf::openInput(StringRef path) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return llvm::createFileError(path, buffer.getError());
  return prepareInput(std::move(*buffer));
}

StringRef perf::getConversionHint(StringRef text) {
  // An op in custom form starts a line or follows "=", and has no quotes.
  llvm::Regex customOp(
      R"((^ *|= )(torch|stablehlo|mhlo|chlo|tt|ttg|util|flow|hal|stream|tm_tensor)\.[a-z])",
      llvm::Regex::Newline);
  SmallVector<StringRef, 3> match;
  if (customOp.match(text.take_front(1 << 16), &match))
    return getExportHint(match[2]);
  if (text.contains("\ntarget triple = "))
    return "this is LLVM IR; convert it with mlir-translate --import-llvm";
  return "";
}

OwningOpRef<ModuleOp>
perf::parseInput(const std::shared_ptr<llvm::SourceMgr> &sources,
                 MLIRContext &context) {
  context.allowUnregisteredDialects();
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, &context);
  if (!module) {
    StringRef text =
        sources->getMemoryBuffer(sources->getMainFileID())->getBuffer();
    if (StringRef hint = getConversionHint(text); !hint.empty())
      emitError(UnknownLoc::get(&context), hint);
  }
  return module;
}
