//===- Kernel.cpp - A Triton kernel and its counts ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Kernel.h"
#include "Wrap.h"
#include "perf/Pipeline/Evaluation.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::perf;

PerfKernel *perfKernelCreate(const char *ttir, size_t size, char **error) {
  auto kernel = std::make_unique<PerfKernel>();
  if (!check(requireNonNull(ttir), error) ||
      !check(kernel->module.parse({ttir, size}), error))
    return nullptr;
  return kernel.release();
}

void perfKernelDestroy(PerfKernel *kernel) { delete kernel; }

llvm::Expected<const TritonReader &> PerfKernel::getReader() const {
  if (!reader) {
    FailureOr<std::unique_ptr<TritonReader>> read =
        TritonReader::read(module.get());
    if (failed(read))
      return module.takeError();
    reader = std::move(*read);
  }
  return *reader;
}

bool perfKernelNeedsValues(const PerfKernel *kernel, size_t argument) {
  if (!kernel)
    return false;
  std::scoped_lock lock(kernel->mutex);
  llvm::Expected<const TritonReader &> reader = kernel->getReader();
  return check(reader.takeError(), nullptr) &&
         llvm::is_contained(reader->getDataArguments(), argument);
}

bool perfKernelWrites(const PerfKernel *kernel, size_t argument) {
  if (!kernel)
    return false;
  std::scoped_lock lock(kernel->mutex);
  llvm::Expected<const TritonReader &> reader = kernel->getReader();
  return check(reader.takeError(), nullptr) && reader->writes(argument);
}

struct PerfValues {
  std::shared_ptr<const KnownArray> array;
};

PerfValues *perfValuesCreate(const int64_t *values, size_t count,
                             char **error) {
  if (count > 0 && !check(requireNonNull(values), error))
    return nullptr;
  if (count > KnownArray::maxSize) {
    check(llvm::createStringError("an array has at most 2^22 known values"),
          error);
    return nullptr;
  }
  return new PerfValues{
      std::make_shared<KnownArray>(std::vector(values, values + count))};
}

void perfValuesDestroy(PerfValues *values) { delete values; }

void perf::setArguments(const PerfArguments &arguments,
                        AnalysisOptions &options) {
  options.grid.assign(std::begin(arguments.grid), std::end(arguments.grid));
  options.bindings = splitList(arguments.bindings);
  options.assumedLength = arguments.assumedLength;
  for (auto [position, values] :
       llvm::enumerate(ArrayRef(arguments.values, arguments.numValues)))
    if (values)
      options.knownArrays["arg" + std::to_string(position)] = values->array;
}

static llvm::json::Array describeNotes(ArrayRef<KernelGraph::Note> notes) {
  llvm::json::Array described;
  for (const KernelGraph::Note &note : notes)
    described.push_back(llvm::json::Object{{"op", toJson(note.op)},
                                           {"loc", toJson(note.location)},
                                           {"reason", toJson(note.message)}});
  return described;
}

char *perfKernelCount(const PerfKernel *kernel, const PerfTarget *target,
                      const PerfArguments *arguments, char **error) {
  if (!check(requireNonNull(kernel, target, arguments), error))
    return nullptr;
  EvaluationOptions options;
  setArguments(*arguments, options);
  options.buildsGraph = true;
  options.predictsLaunches = false;

  std::scoped_lock lock(kernel->mutex);
  FailureOr<Evaluation> evaluation =
      Evaluation::run(kernel->module.get(), &target->target, options);
  if (failed(evaluation))
    return returnString(kernel->module.takeError(), error);
  if (evaluation->getFunctions().size() != 1)
    return returnString(
        llvm::createStringError("a launch needs one public tt.func"), error);
  const FunctionCounts &function = evaluation->getFunctions().front();
  const KernelGraph &graph = *function.graph;
  Figures total = evaluation->plan(function).total;

  auto getCount = [](const Expr &count) -> llvm::json::Value {
    if (std::optional<int64_t> number = count.getConstant())
      return *number;
    return count.str();
  };
  llvm::json::Array kinds;
  for (const auto &[kind, count] : total.counts.flops)
    kinds.push_back(llvm::json::Object{{"unit", getName(kind.unit)},
                                       {"type", getName(kind.input)},
                                       {"bits", getStorageBits(kind.input)},
                                       {"flops", getCount(count)}});
  return copyJson(llvm::json::Object{
      {"flops", getCount(total.counts.getFlops())},
      {"flops_by_kind", std::move(kinds)},
      {"bytes", getCount(total.counts.getBytes())},
      {"requested_bytes", graph.requestedBytes
                              ? graph.requestedBytes->getConstant()
                              : std::nullopt},
      {"time_s", total.boundSeconds},
      {"bound", getLimitName(total.isComputeBound.value_or(false))},
      {"approximate",
       llvm::any_of(graph.ops, std::mem_fn(&KernelGraph::Op::isApproximate))},
      {"uncounted", describeNotes(graph.uncounted)},
      {"assumptions", describeNotes(graph.assumptions)}});
}
