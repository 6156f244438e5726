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
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::perf;

static constexpr int maxBracketDepth = 1000;

/// The offset at which brackets first nest too deep, or npos.
static size_t findTooDeep(StringRef text) {
  // "->" and ">=" close nothing, so angle brackets are counted apart.
  int depth = 0, angleDepth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    switch (text[i]) {
    case '"':
      for (++i; i < text.size() && text[i] != '"'; ++i)
        i += size_t(text[i] == '\\');
      break;
    case '/':
      if (text.substr(i).starts_with("//"))
        i = std::min(text.find('\n', i), text.size());
      break;
    case '(':
    case '[':
    case '{':
      ++depth;
      break;
    case ')':
    case ']':
    case '}':
      --depth;
      break;
    case '<':
      angleDepth += int(!text.substr(i).starts_with("<="));
      break;
    case '>':
      angleDepth -= int(angleDepth > 0 && text[i - 1] != '-');
      break;
    default:
      continue;
    }
    if (depth + angleDepth > maxBracketDepth)
      return i;
  }
  return StringRef::npos;
}

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
perf::prepareInput(std::unique_ptr<llvm::MemoryBuffer> buffer) {
  if (isBytecode(*buffer))
    return buffer;
  StringRef text = dropByteOrderMark(buffer->getBuffer());
  if (size_t offset = findTooDeep(text); offset != StringRef::npos)
    return llvm::createStringError(
        buffer->getBufferIdentifier() + ":" +
        Twine(1 + text.take_front(offset).count('\n')) +
        ": brackets nest deeper than the limit of " + Twine(maxBracketDepth));
  if (text.size() == buffer->getBufferSize())
    return buffer;
  return llvm::MemoryBuffer::getMemBufferCopy(text,
                                              buffer->getBufferIdentifier());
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
