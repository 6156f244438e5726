//===- Output.cpp - Writing a tool's output -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/Output.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/VirtualOutputBackends.h"

using namespace mlir;

llvm::Error perf::writeOutput(StringRef path,
                              function_ref<llvm::Error(raw_ostream &)> write) {
  // Unlike `llvm::writeToOutput`, this does not replace a pipe or a device.
  llvm::Expected<llvm::vfs::OutputFile> file =
      llvm::vfs::OnDiskOutputBackend().createFile(
          path, llvm::vfs::OutputConfig()
                    .setAtomicWrite()
                    .setNoImplyCreateDirectories());
  if (!file)
    return file.takeError();
  if (llvm::Error error = write(file->getOS()))
    return llvm::joinErrors(std::move(error), file->discard());
  return file->keep();
}

void perf::printVersion(raw_ostream &os) {
  os << "perf-opt " PERF_VERSION "\nLLVM version " LLVM_VERSION_STRING "\n";
}
