//===- Measured.cpp - Real timings in a report ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Measured.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// An op, or with none, its function.
struct Subject {
  FunctionReport *function;
  OpReport *op;
  bool operator==(const Subject &) const = default;
};
using SubjectIndex = llvm::StringMap<SmallVector<Subject, 1>>;
} // namespace

static Achieved getRates(const Figures &figures,
                         std::optional<double> measuredSeconds) {
  Achieved achieved;
  if (!measuredSeconds || *measuredSeconds == 0)
    return achieved;
  if (std::optional<Work> work = getWork(figures.counts)) {
    achieved.flopsPerSecond = work->getFlops() / *measuredSeconds;
    achieved.bytesPerSecond = work->getBytes() / *measuredSeconds;
  }
  if (figures.boundSeconds)
    achieved.roofShare = *figures.boundSeconds / *measuredSeconds;
  return achieved;
}

Achieved perf::getAchieved(const OpReport &op) {
  Achieved achieved = getRates(op.figures, op.measuredSeconds);
  if (op.limit == "cache" && achieved.roofShare > 1)
    achieved.roofShare = 1;
  return achieved;
}

static std::optional<double> getFloorSeconds(const FunctionReport &function) {
  if (function.run)
    return function.run->countedSeconds - function.run->lostSeconds;
  return function.getPlanned() ? function.fusedSeconds
                               : function.figures.boundSeconds;
}

Achieved perf::getAchieved(const FunctionReport &function,
                           const std::optional<Target> &target) {
  Figures figures = function.figures;
  figures.boundSeconds = getFloorSeconds(function);
  if (function.getPlanned())
    figures.counts = {figures.counts.flops, function.fusedBytes, 0};
  Achieved achieved = getRates(figures, function.measuredSeconds);
  if (function.matrixSeconds && function.measuredSeconds > 0)
    achieved.flopsUse =
        *function.matrixSeconds / function.measuredSeconds.value_or(1);
  if (target && achieved.bytesPerSecond)
    achieved.bandwidthUse =
        *achieved.bytesPerSecond / target->getBytesPerSecond();
  // The rest came from the cache.
  if (function.run && achieved.bandwidthUse > 1)
    achieved.bandwidthUse = 1;
  return achieved;
}

static void forEachName(Report &report,
                        function_ref<void(StringRef, Subject)> visit) {
  for (FunctionReport &function : report.functions) {
    visit(function.name, {&function, nullptr});
    visit("@" + function.name, {&function, nullptr});
    for (OpReport &op : function.ops) {
      StringRef path = op.location, file = llvm::sys::path::filename(path);
      // The signature of a call or a dispatch is its callee.
      for (StringRef name :
           {path, path.rsplit(':').first, file, file.rsplit(':').first,
            StringRef(op.label), StringRef(op.signature), StringRef(op.op)})
        if (!name.empty() && name != function.name)
          visit(name, {&function, &op});
      visit(getFullName(op), {&function, &op});
    }
  }
}

/// Whether one timing can stand for both, as for a kernel launched twice.
static bool isSameKernel(Subject lhs, Subject rhs, StringRef name) {
  if (lhs == rhs)
    return true;
  return lhs.op && rhs.op &&
         (name.equals_insensitive(lhs.op->signature) ||
          name == getFullName(*lhs.op)) &&
         lhs.op->signature == rhs.op->signature &&
         lhs.op->executions == rhs.op->executions &&
         lhs.op->figures.counts == rhs.op->figures.counts;
}

/// Returns whether the timing could be used.
static bool record(Subject subject, const std::string &name, double seconds,
                   Warn warn) {
  auto [function, op] = subject;
  std::optional<double> &measured =
      op ? op->measuredSeconds : function->measuredSeconds;
  std::optional<int64_t> runs = op ? op->executions.getConstant() : 1;
  if (measured || runs.value_or(0) == 0) {
    warn("'" + name + "' is left out: " +
         (measured ? "another name has timed the same code"
                   : "how often it runs is not known"));
    return false;
  }
  measured = seconds * static_cast<double>(*runs);
  std::optional<double> bound =
      op ? op->figures.boundSeconds : getFloorSeconds(*function);
  if (bound && *bound > *measured)
    warn("'" + name + "' took " + formatQuantity(*measured, "s") +
         ", less than its bound of " + formatQuantity(*bound, "s") +
         "; check the unit, the sizes and the chip, or whether its data stays "
         "in cache");
  return true;
}

llvm::Error perf::addMeasurements(Report &report, const Timings &timings,
                                  Warn warn) {
  SubjectIndex exact, anyCase;
  forEachName(report, [&](StringRef name, Subject subject) {
    for (auto *subjects : {&exact[name], &anyCase[name.lower()]})
      if (subjects->empty() || subjects->back() != subject)
        subjects->push_back(subject);
  });

  bool usedAny = false;
  for (const auto &[name, seconds] : timings) {
    ArrayRef<Subject> subjects =
        exact[name].empty() ? anyCase[StringRef(name).lower()] : exact[name];
    if (subjects.empty())
      warn("'" + name + "' matches no op or function");
    else if (!llvm::all_of(subjects, [&](Subject other) {
               return isSameKernel(subjects.front(), other, name);
             }))
      warn("'" + name + "' is left out: it is ambiguous, with " +
           Twine(subjects.size()) + " matches; name an op by its location");
    else
      for (Subject subject : subjects)
        usedAny |= record(subject, name, seconds, warn);
  }
  if (!usedAny)
    return llvm::createStringError("no timing matches one op or function");

  // A function of one kernel, such as Triton's, is that kernel.
  for (FunctionReport &function : report.functions)
    if (function.ops.size() == 1 && function.uncounted.empty() &&
        !function.ops.front().measuredSeconds)
      function.ops.front().measuredSeconds = function.measuredSeconds;
  return llvm::Error::success();
}
