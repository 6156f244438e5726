//===- Library.cpp - Single calls of libraries ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Wrap.h"

#include "perf/Model/LoneCalls.h"
#include "perf/Model/Price.h"

using namespace mlir;
using namespace mlir::perf;

static llvm::Error checkSizes(ArrayRef<int64_t> sizes) {
  for (int64_t size : sizes)
    if (size < 1 || size > INT32_MAX)
      return llvm::createStringError("a size must be from 1 to 2^31 - 1, not " +
                                     Twine(size));
  return llvm::Error::success();
}

static llvm::Expected<ElementType> getType(StringRef name, const Target &chip) {
  llvm::Expected<ElementType> type = parseElementType(name, chip.fp8Flavor);
  if (!type)
    return type;
  // Only the sizes matter here, so either format of 8 bits stands for the
  // chip's sizes.
  if (getStorageBits(*type) == 8 && !isInteger(*type) &&
      chip.fp8Flavor != Fp8Flavor::None)
    return parseElementType("fp8", chip.fp8Flavor);
  if (!chip.findContractionPeak(*type))
    return llvm::createStringError(chip.name + " has no known rate for " +
                                   getName(*type));
  return type;
}

bool perfLibraryPredictMatmul(const PerfTarget *target, const PerfGemm *gemm,
                              int64_t numCopies, double *seconds,
                              char **error) {
  ElementType type{};
  if (!check(requireNonNull(target, gemm, gemm ? gemm->type : nullptr, seconds),
             error) ||
      !check(checkSizes({gemm->m, gemm->n, gemm->k, gemm->batch,
                         numCopies == 0 ? 1 : numCopies}),
             error) ||
      !check(getType(gemm->type, target->target).moveInto(type), error))
    return false;
  *seconds = predictLoneMatmul(
      {OpKind::Contraction, gemm->batch, gemm->m, gemm->n, gemm->k}, type,
      numCopies, Roofline(target->target, /*allowTf32=*/false));
  return true;
}

static llvm::Error checkAttention(const PerfAttention &sizes) {
  if (llvm::Error error =
          checkSizes({sizes.batch, sizes.numHeads, sizes.numKeyHeads,
                      sizes.numQueries, sizes.numKeys, sizes.headSize}))
    return error;
  if (sizes.numHeads % sizes.numKeyHeads != 0)
    return llvm::createStringError(
        Twine(sizes.numHeads) + " heads cannot share " +
        Twine(sizes.numKeyHeads) + " heads of keys evenly");
  return llvm::Error::success();
}

bool perfLibraryPredictAttention(const PerfTarget *target,
                                 const PerfAttention *attention,
                                 double *seconds, char **error) {
  ElementType type{};
  if (!check(requireNonNull(target, attention,
                            attention ? attention->type : nullptr, seconds),
             error) ||
      !check(checkAttention(*attention), error) ||
      !check(getType(attention->type, target->target).moveInto(type), error))
    return false;
  const PerfAttention &sizes = *attention;
  *seconds = predictLoneAttention(
      {sizes.batch, sizes.numHeads, sizes.numKeyHeads, sizes.numQueries,
       sizes.numKeys, sizes.headSize, sizes.isCausal},
      type, sizes.writesCache, Roofline(target->target, /*allowTf32=*/false));
  return true;
}

static llvm::Expected<double> predict(StringRef kind, int64_t bytes,
                                      int64_t numDevices, const Target &chip) {
  std::optional<Collective> collective = parseCollective(kind);
  if (!collective)
    return llvm::createStringError("unknown collective '" + kind +
                                   "'; there are all_reduce, all_gather, "
                                   "reduce_scatter, all_to_all and permute");
  if (bytes < 0)
    return llvm::createStringError("the bytes must not be negative");
  if (llvm::Error error = checkSizes(numDevices))
    return error;
  LibraryCall call{{.routine = Routine::Collective,
                    .collective = *collective,
                    .numDevices = numDevices,
                    .elementBytes = 1},
                   {.m = bytes}};
  Prediction prediction = price(call, Roofline(chip));
  if (!prediction.reason.empty())
    return llvm::createStringError(prediction.reason);
  return prediction.seconds;
}

bool perfLibraryPredictCollective(const PerfTarget *target, const char *kind,
                                  int64_t bytes, int64_t numDevices,
                                  double *seconds, char **error) {
  return check(requireNonNull(target, kind, seconds), error) &&
         check(predict(kind, bytes, numDevices, target->target)
                   .moveInto(*seconds),
               error);
}
