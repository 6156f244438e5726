//===- Run.cpp - The C API for real runs ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wrap.h"
#include "perf/Driver/CountedRun.h"
#include "perf/Driver/ParsedModule.h"
#include "perf/Profile/ReadRun.h"

using namespace mlir;
using namespace mlir::perf;

struct PerfRun {
  CountedRun counted;
};

static llvm::Expected<CountedRun>
countRun(StringRef path, const PerfTarget *given, int64_t device) {
  llvm::Expected<InputStream> input = InputStream::open(path);
  if (!input)
    return input.takeError();
  // The report says all that a warning would.
  llvm::Expected<Run> run = readRun(
      *input, [](const Twine &) {},
      device < 0 ? std::nullopt : std::optional(device));
  if (!run)
    return run.takeError();
  llvm::Expected<Target> target =
      given ? given->target : chooseTarget(*run, "", {});
  if (!target)
    return target.takeError();
  return CountedRun::count(*run, *target, /*allowTf32=*/false);
}

PerfRun *perfRunCreate(const char *path, const PerfTarget *target,
                       int64_t device, char **error) {
  PerfRun *run = nullptr;
  if (!check(requireNonNull(path), error))
    return run;
  runOnLargeStack([&] {
    if (llvm::Expected<CountedRun> counted = countRun(path, target, device))
      run = new PerfRun{std::move(*counted)};
    else
      check(llvm::createFileError(path, counted.takeError()), error);
    return nullptr;
  });
  return run;
}

void perfRunDestroy(PerfRun *run) { delete run; }

char *perfRunGetReport(const PerfRun *run, const char *format, char **error) {
  if (!check(requireNonNull(run, format), error))
    return nullptr;
  return returnString(printReport(run->counted.getReport(), format), error);
}

bool perfRunPredict(const PerfRun *run, const PerfTarget *target, size_t count,
                    double *seconds, char **error) {
  if (!check(requireNonNull(run, target, seconds), error))
    return false;
  std::vector<double> predicted = run->counted.predict(target->target);
  if (predicted.size() != count)
    return check(llvm::createStringError("the run has " +
                                         Twine(predicted.size()) + " ops"),
                 error);
  llvm::copy(predicted, seconds);
  return true;
}
