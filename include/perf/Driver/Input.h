//===- Input.h - Reading users' IR ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_DRIVER_INPUT_H
#define PERF_DRIVER_INPUT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

namespace mlir::perf {

/// Registers the dialects that the analysis counts, and no more: an op that is
/// new to a registered dialect stops the parse, while a foreign one does not.
void registerInputDialects(DialectRegistry &registry);

/// Drops a byte-order mark, and refuses text or bytecode that nests deeper than
/// the stack allows.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
prepareInput(std::unique_ptr<llvm::MemoryBuffer> buffer);

/// Opens and prepares a file, or standard input for "-".
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> openInput(StringRef path);

/// Says how to convert `text` if it is in a form that cannot be parsed, such as
/// StableHLO's. Returns "" otherwise.
StringRef getConversionHint(StringRef text);

/// Parses the main buffer of `sources`. Returns null after a diagnostic.
OwningOpRef<ModuleOp>
parseInput(const std::shared_ptr<llvm::SourceMgr> &sources,
           MLIRContext &context);

} // namespace mlir::perf

#endif // PERF_DRIVER_INPUT_H
