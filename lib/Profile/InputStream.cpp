//===- InputStream.cpp - A file that is read once, in pieces --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Profile/InputStream.h"

#include "perf/Support/Text.h"

#include <unistd.h>
#include <zlib.h>

using namespace mlir;
using namespace mlir::perf;

InputStream::InputStream(gzFile file) : file(file, gzclose), buffer(1 << 16) {}

llvm::Expected<InputStream> InputStream::open(StringRef path) {
  gzFile file = path == "-" ? gzdopen(dup(STDIN_FILENO), "rb")
                            : gzopen(path.str().c_str(), "rb");
  if (!file)
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  InputStream stream(file);
  StringRef start = stream.peek();
  stream.skip(start.size() - dropByteOrderMark(start).size());
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
    return llvm::createStringError("the file is not UTF-8 text, but UTF-16");
  if (start.empty())
    if (llvm::Error error = stream.checkFault())
      return error;
  return stream;
}

StringRef InputStream::peek() {
  if (begin == end) {
    begin = 0;
    end = std::max(gzread(file.get(), buffer.data(), buffer.size()), 0);
  }
  return {buffer.data() + begin, end - begin};
}

bool InputStream::startsAsJson() {
  StringRef start = peek().ltrim();
  // MLIR may start with a block of resources.
  return start.starts_with("[") ||
         (start.starts_with("{") && !start.starts_with("{-#"));
}

llvm::Expected<std::string> InputStream::readRest(size_t maxBytes) {
  std::string text;
  for (StringRef piece = peek(); !piece.empty(); piece = peek()) {
    if (piece.size() > maxBytes - text.size())
      return llvm::createStringError("the file is larger than the limit of " +
                                     Twine(maxBytes >> 20) + " MiB");
    text += piece;
    skip(piece.size());
  }
  if (llvm::Error error = checkFault())
    return error;
  return text;
}

llvm::Error InputStream::checkFault() const {
  int code = Z_OK;
  StringRef message = gzerror(file.get(), &code);
  if (code == Z_OK)
    return llvm::Error::success();
  if (code == Z_BUF_ERROR)
    return llvm::createStringError(
        "the file is truncated: its gzip stream has no end");
  // The message starts with the file's name.
  return llvm::createStringError(
      (code == Z_DATA_ERROR ? "the gzip stream is damaged: " : "") +
      message.rsplit(": ").second);
}
