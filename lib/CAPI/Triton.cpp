//===- Triton.cpp - The C API for Triton kernels --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/Triton.h"

#include "ParsedModule.h"
#include "Wrap.h"

#include <mutex>

using namespace mlir;
using namespace mlir::perf;

struct PerfKernel {
  mutable ParsedModule module;
  /// The module's context is for one thread at a time.
  mutable std::mutex mutex;
};

PerfKernel *perfKernelCreate(const char *ttir, size_t size, char **error) {
  auto kernel = std::make_unique<PerfKernel>();
  if (!check(requireNonNull(ttir), error) ||
      !check(kernel->module.parse({ttir, size}), error))
    return nullptr;
  return kernel.release();
}

void perfKernelDestroy(PerfKernel *kernel) { delete kernel; }

bool perfKernelPredict(const PerfKernel *kernel, const PerfTarget *target,
                       const int64_t *grid, const char *bindings,
                       const PerfSchedule *schedules, size_t count,
                       double *seconds, char **unknowns, char **error) {
  if (!check(requireNonNull(kernel, target, grid, schedules, seconds), error) ||
      !check(checkHasTileModel(target->target), error))
    return false;
  AnalysisOptions options;
  options.grid.assign(grid, grid + 3);
  options.bindings = splitList(bindings);
  std::scoped_lock lock(kernel->mutex);
  FailureOr<TritonLaunch> launch =
      describeTritonLaunch(kernel->module.get(), options);
  if (failed(launch))
    return check(kernel->module.takeError(), error);

  const Target &chip = target->target;
  for (size_t i = 0; i < count; ++i)
    seconds[i] =
        predictLatency(getProfile(launch->program, schedules[i].numWarps,
                                  schedules[i].numStages, chip),
                       chip)
            .seconds;
  std::string text;
  for (const Note &note : launch->unknowns)
    text += (describeLocation(note.op->getLoc()) + ": " +
             note.op->getName().getStringRef() + ": " + note.message + "\n")
                .str();
  if (unknowns)
    *unknowns = text.empty() ? nullptr : copyString(text);
  return true;
}
