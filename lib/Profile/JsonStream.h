//===- JsonStream.h - JSON that is too large to hold ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_JSONSTREAM_H
#define PERF_LIB_PROFILE_JSONSTREAM_H

#include "perf/Profile/InputStream.h"
#include "llvm/Support/JSON.h"

namespace mlir::perf {

/// Walks the outer objects and arrays of a document. LLVM's parser reads the
/// values within them, one at a time.
class JsonStream {
public:
  static constexpr size_t maxValueBytes = 64 << 20;

  explicit JsonStream(InputStream &input) : input(input) {}

  /// The next character that is no white space, or zero at the end.
  char peekToken();

  /// `read` must consume the value of each.
  llvm::Error forEachMember(function_ref<llvm::Error(StringRef key)> read);
  /// Hands `use` each value of an array.
  llvm::Error forEachValue(function_ref<llvm::Error(llvm::json::Value &)> use);

  llvm::Expected<llvm::json::Value> readValue();
  llvm::Error skipValue();
  /// Fails unless the document is over.
  llvm::Error finish();

private:
  llvm::Error forEach(char open, char close, function_ref<llvm::Error()> read);
  llvm::Error expect(char token);
  /// Copies the next value to `text`.
  llvm::Error scanValue();
  llvm::Error fail(const Twine &message);

  InputStream &input;
  std::string text;
  /// Where the next token starts, or the value that is being read.
  size_t line = 1, linesInValue = 0;
};

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_JSONSTREAM_H
