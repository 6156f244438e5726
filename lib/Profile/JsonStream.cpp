//===- JsonStream.cpp - JSON that is too large to hold --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "JsonStream.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

static constexpr int maxDepth = 256;

char JsonStream::peekToken() {
  line += std::exchange(linesInValue, 0);
  for (StringRef piece = input.peek(); !piece.empty(); piece = input.peek()) {
    StringRef space = piece.take_while(llvm::isSpace);
    line += space.count('\n');
    input.skip(space.size());
    if (space.size() < piece.size())
      return piece[space.size()];
  }
  return 0;
}

llvm::Error JsonStream::fail(const Twine &message) {
  if (!input.peek().empty())
    return llvm::createStringError("line " + Twine(line) + ": " + message);
  if (llvm::Error error = input.checkFault())
    return error;
  return llvm::createStringError("the file is truncated: its JSON breaks off "
                                 "at line " +
                                 Twine(line + linesInValue));
}

llvm::Error JsonStream::expect(char token) {
  if (peekToken() != token)
    return fail("expected '" + Twine(token) + "'");
  input.skip(1);
  return llvm::Error::success();
}

llvm::Error JsonStream::scanValue() {
  peekToken();
  text.clear();
  int depth = 0;
  bool isInString = false, isEscaped = false;
  auto isPastEnd = [&](char c) {
    linesInValue += c == '\n';
    if (isInString) {
      // No string goes past its line, whatever quotes a name has put in it.
      isInString = c != '\n' && (isEscaped || c != '"');
      isEscaped = !isEscaped && c == '\\';
      return false;
    }
    bool closes = c == ']' || c == '}';
    if (depth == 0 && (closes || c == ',' || c == ':'))
      return true;
    isInString = c == '"';
    depth += int(c == '[' || c == '{') - int(closes);
    return depth > maxDepth;
  };
  for (StringRef piece = input.peek(); !piece.empty(); piece = input.peek()) {
    StringRef part(piece.data(),
                   llvm::find_if(piece, isPastEnd) - piece.begin());
    if (text.size() + part.size() > maxValueBytes)
      return fail("a value is larger than the limit of " +
                  Twine(maxValueBytes >> 20) + " MiB");
    text += part;
    input.skip(part.size());
    if (depth > maxDepth)
      return fail("JSON nests deeper than the limit of " + Twine(maxDepth));
    if (part.size() < piece.size())
      return llvm::Error::success();
  }
  return fail("");
}

/// PyTorch's profiler writes an event's name with no escapes.
static std::string escapeName(StringRef event) {
  constexpr StringLiteral start = R"("name": ")", end = R"(", "pid": )";
  auto [before, rest] = event.split(start);
  auto [name, after] = rest.split(end);
  return llvm::formatv(R"({0}"name": {1}, "pid": {2})", before,
                       json::Value(name), after);
}

/// It also prints a rate that is no number as it comes, such as `inf`.
static std::string nullNonNumbers(StringRef event) {
  constexpr StringLiteral afterKey = R"(": )";
  SmallVector<std::string> parts;
  for (StringRef part : llvm::split(event, afterKey)) {
    StringRef word = part.take_front(part.find_first_of(",} \r\n"));
    bool isNonNumber = llvm::is_contained({"inf", "infinity", "nan", "n/a"},
                                          word.ltrim('-').lower());
    parts.push_back(isNonNumber ? "null" + part.drop_front(word.size()).str()
                                : part.str());
  }
  return llvm::join(parts, afterKey);
}

llvm::Expected<json::Value> JsonStream::readValue() {
  if (llvm::Error error = scanValue())
    return error;
  // The profiler copies names byte by byte.
  if (!json::isUTF8(text))
    text = json::fixUTF8(text);
  llvm::Expected<json::Value> value = json::parse(text);
  if (value)
    return value;
  for (auto mend : {escapeName, nullNonNumbers})
    if (std::optional<json::Value> event =
            llvm::expectedToOptional(json::parse(mend(text)))) {
      llvm::consumeError(value.takeError());
      return std::move(*event);
    }
  // The parser's own position counts from the start of this value.
  return fail("the value that starts here is no JSON: " +
              StringRef(toString(value.takeError())).split("]: ").second);
}

llvm::Error JsonStream::skipValue() {
  if (peekToken() == '[')
    return forEach('[', ']', [&] { return readValue().takeError(); });
  if (peekToken() == '{')
    return forEachMember([&](StringRef) { return readValue().takeError(); });
  return readValue().takeError();
}

llvm::Error JsonStream::forEach(char open, char close,
                                function_ref<llvm::Error()> read) {
  if (llvm::Error error = expect(open))
    return error;
  for (bool isFirst = true; peekToken() != close; isFirst = false) {
    if (llvm::Error error = isFirst ? llvm::Error::success() : expect(','))
      return error;
    if (llvm::Error error = read())
      return error;
  }
  return expect(close);
}

llvm::Error
JsonStream::forEachMember(function_ref<llvm::Error(StringRef)> read) {
  return forEach('{', '}', [&]() -> llvm::Error {
    llvm::Expected<json::Value> key = readValue();
    if (!key)
      return key.takeError();
    std::optional<StringRef> name = key->getAsString();
    if (!name)
      return fail("expected a key");
    if (llvm::Error error = expect(':'))
      return error;
    return read(*name);
  });
}

llvm::Error
JsonStream::forEachValue(function_ref<llvm::Error(json::Value &)> use) {
  return forEach('[', ']', [&]() -> llvm::Error {
    llvm::Expected<json::Value> value = readValue();
    if (!value)
      return value.takeError();
    if (llvm::Error error = use(*value))
      return fail(toString(std::move(error)));
    return llvm::Error::success();
  });
}

llvm::Error JsonStream::finish() {
  peekToken();
  return input.peek().empty() ? input.checkFault()
                              : fail("text follows the end of the JSON");
}
