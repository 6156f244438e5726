//===- InputStream.h - A file that is read once, in pieces ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROFILE_INPUTSTREAM_H
#define PERF_PROFILE_INPUTSTREAM_H

#include "mlir/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <vector>

struct gzFile_s; // NOLINT(readability-identifier-naming): the name is zlib's.

namespace mlir::perf {

/// The bytes of a file or a pipe, gzipped or not, without a byte-order mark.
class InputStream {
public:
  /// "-" is standard input.
  static llvm::Expected<InputStream> open(StringRef path);

  /// The next bytes. They are empty at the end, and after a fault.
  StringRef peek();
  void skip(size_t numBytes) { begin += numBytes; }

  /// Whether the next bytes open a JSON object or array.
  bool startsAsJson();
  llvm::Expected<std::string> readRest(size_t maxBytes = SIZE_MAX);

  /// Fails if the bytes ended because of a fault.
  llvm::Error checkFault() const;

private:
  explicit InputStream(gzFile_s *file);

  std::unique_ptr<gzFile_s, int (*)(gzFile_s *)> file;
  std::vector<char> buffer;
  size_t begin = 0, end = 0;
};

} // namespace mlir::perf

#endif // PERF_PROFILE_INPUTSTREAM_H
