//===- ParsedModule.h - IR with its own context ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_DRIVER_PARSEDMODULE_H
#define PERF_DRIVER_PARSEDMODULE_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OwningOpRef.h"
#include "perf/Target/Target.h"
#include "llvm/Support/Error.h"

namespace mlir::perf {

/// A module in a context of its own, whose diagnostics become error messages.
class ParsedModule {
public:
  ParsedModule();

  llvm::Error parse(StringRef ir);
  ModuleOp get() const { return *module; }

  /// The `given` chip, or else the one that the IR names, if any.
  llvm::Expected<std::optional<Target>> findTarget(const Target *given);

  /// The errors that were emitted since the last call.
  llvm::Error takeError();

private:
  MLIRContext context;
  std::string messages;
  OwningOpRef<ModuleOp> module;
};

/// The limits on nesting are set for a main thread's stack, which the caller
/// may lack.
char *runOnLargeStack(function_ref<char *()> work);

} // namespace mlir::perf

#endif // PERF_DRIVER_PARSEDMODULE_H
