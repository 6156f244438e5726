//===- LoneCalls.cpp - One call of a library, by its sizes ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/LoneCalls.h"

#include "Library/Pricer.h"
#include "perf/Model/Price.h"
#include "perf/Support/Real.h"

using namespace mlir;
using namespace mlir::perf;

static double predictInLoop(const LibraryCall &call, double numCopies,
                            const Roofline &roofline) {
  if (numCopies == 0)
    return price(call, roofline).seconds;
  double cachedShare =
      getCachedShare(numCopies * call.work.getBytes(), roofline.getTarget());
  return price(call, roofline,
               {cachedShare * call.work.bytesRead, /*isQueued=*/true})
      .seconds;
}

static FlopKind getProductKind(ElementType type) {
  return {Unit::Matrix, type, getDefaultAccumulator(type)};
}

double perf::predictLoneMatmul(const OpShape &shape, ElementType type,
                               int64_t numCopies, const Roofline &roofline) {
  double batch = real(shape.batch), m = real(shape.m), n = real(shape.n),
         k = real(shape.k);
  uint64_t bits = getStorageBits(type);
  double inputBytes = static_cast<double>(bits) / 8;
  LibraryCall call{{Routine::Matmul}, shape};
  call.traits.elementBytes = isInteger(type) ? 4 : std::max(inputBytes, 2.0);
  // Floats of fewer than 8 bits come with a byte of scale for each block.
  constexpr double scaledBlock = 32;
  call.work.bytesRead =
      batch * (m + n) * k *
      (inputBytes + (bits < 8 && !isInteger(type) ? 1 / scaledBlock : 0));
  call.work.bytesWritten = batch * m * n * call.traits.elementBytes;
  call.work.addFlops(getProductKind(type), 2 * batch * m * n * k);
  call.traits.hasRowScales = !isInteger(type);
  uint64_t rowBytes =
      16 | (shape.k * bits / 8) |
      (shape.m > 1 ? shape.n * static_cast<uint64_t>(call.traits.elementBytes)
                   : 0);
  call.traits.alignmentBytes = 1U << llvm::countr_zero(rowBytes);
  return predictInLoop(call, real(numCopies), roofline);
}

double perf::predictLoneAttention(const AttentionSizes &sizes, ElementType type,
                                  bool writesCache, const Roofline &roofline) {
  double queries = real(sizes.numQueries), keys = real(sizes.numKeys),
         side = std::min(queries, keys);
  // Fewer queries than keys are the last of their sequence.
  bool isCausal = sizes.isCausal && 2 * queries > keys;
  double scores = real(sizes.batch) * real(sizes.numHeads) *
                  (queries * keys - (isCausal ? side * (side - 1) / 2 : 0));
  LibraryCall call{{.routine = Routine::Attention, .isCausal = isCausal},
                   {OpKind::Attention, sizes.batch * sizes.numHeads,
                    sizes.numQueries, sizes.numKeys, sizes.headSize,
                    sizes.numHeads / sizes.numKeyHeads}};
  call.traits.elementBytes = getStorageBits(type) / 8.0;
  double headBytes =
      real(sizes.batch) * real(sizes.headSize) * call.traits.elementBytes;
  double tokenBytes = 2 * real(sizes.numKeyHeads) * headBytes;
  call.work.bytesWritten = real(sizes.numHeads) * queries * headBytes;
  call.work.bytesRead = call.work.bytesWritten + keys * tokenBytes;
  call.work.addFlops(getProductKind(type), 4 * scores * real(sizes.headSize));
  LibraryCall write{.traits = {Routine::Scatter},
                    .work = {.bytesRead = side * tokenBytes,
                             .bytesWritten = side * tokenBytes},
                    .stream = StreamKind::CacheWrite,
                    .numItems = side * tokenBytes / call.traits.elementBytes};
  return predictInLoop(call, 1, roofline) +
         (writesCache ? predictInLoop(write, 1, roofline) : 0);
}
