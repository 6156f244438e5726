//===- ParsedModule.cpp - IR with its own context -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Driver/ParsedModule.h"

#include "perf/Analysis/WorkAnalysis.h"
#include "perf/Driver/Input.h"
#include "perf/Pipeline/TargetInference.h"
#include "llvm/Support/thread.h"

using namespace mlir;
using namespace mlir::perf;

// The caller's threads are its own to spend.
ParsedModule::ParsedModule() : context(MLIRContext::Threading::DISABLED) {
  DialectRegistry registry;
  registerInputDialects(registry);
  context.appendDialectRegistry(registry);
  context.printOpOnDiagnostic(false);
  context.getDiagEngine().registerHandler([this](Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() != DiagnosticSeverity::Error)
      return;
    if (!isa<UnknownLoc>(diagnostic.getLocation()))
      messages += describeLocation(diagnostic.getLocation()) + ": ";
    messages += diagnostic.str() + "\n";
  });
}

llvm::Error ParsedModule::parse(StringRef ir) {
  auto buffer =
      prepareInput(llvm::MemoryBuffer::getMemBufferCopy(ir, "<input>"));
  if (!buffer)
    return buffer.takeError();
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(std::move(*buffer), llvm::SMLoc());
  module = parseInput(sources, context);
  return module ? llvm::Error::success() : takeError();
}

llvm::Expected<std::optional<Target>>
ParsedModule::findTarget(const Target *given) {
  if (given)
    return *given;
  FailureOr<std::optional<Target>> target = chooseTarget(get(), "", {});
  if (failed(target))
    return takeError();
  return *target;
}

llvm::Error ParsedModule::takeError() {
  return llvm::createStringError(
      StringRef(std::exchange(messages, "")).rtrim());
}

char *perf::runOnLargeStack(function_ref<char *()> work) {
  constexpr unsigned stackBytes = 16 << 20;
  char *text = nullptr;
  llvm::thread(std::optional(stackBytes), [&] { text = work(); }).join();
  return text;
}
