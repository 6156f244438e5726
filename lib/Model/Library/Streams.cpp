//===- Streams.cpp - Calls, and the kernels that stream -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Library/Pricer.h"

#include "perf/Model/LibraryCall.h"
#include "perf/Support/Real.h"

using namespace mlir;
using namespace mlir::perf;

double perf::getTripSeconds(const Target &target) {
  return target.calibration.library.tripNs * 1e-9;
}

double LibraryPricer::getMemorySeconds(const Transfers &bytes) const {
  // The last writes are still in the cache when the kernel ends.
  double capacity =
      getCacheBytes(target) *
      (isQueued ? constants.writeCacheShare : constants.loneWriteCacheShare);
  double flushed =
      bytes.written * bytes.written / (bytes.written + capacity + 1);
  double dram = (bytes.read - bytes.cached + flushed) /
                (target.getBytesPerSecond() * constants.dramShare);
  double cacheRate =
      real(target.numUnits) * constants.cacheBytesPerCycle / getCycleSeconds();
  return std::max(dram, (bytes.read + bytes.written) / cacheRate);
}

double LibraryPricer::countWaves(double numTiles) const {
  double waves = numTiles / real(target.numUnits), whole = std::ceil(waves);
  return waves <= 1 ? 1 : whole - (whole - waves) * constants.tailShare;
}

double LibraryPricer::priceStream(StreamKind kind, const Transfers &bytes,
                                  double numItems, double numRows,
                                  double arithmeticCycles) const {
  const StreamConstants &costs = constants[kind];
  double cycles = (numItems * costs.itemCycles + numRows * costs.rowCycles +
                   arithmeticCycles) /
                  real(target.numUnits);
  // One block or thread walks each row, as in a plain reduction.
  double serialCycles =
      numRows > 0 ? (numItems * costs.serialCycles +
                     (kind == StreamKind::Reduce ? arithmeticCycles : 0)) /
                        numRows
                  : 0;
  return costs.fixedNs * 1e-9 +
         overlap(getMemorySeconds(bytes) * costs.byteFactor,
                 overlap(cycles, serialCycles) * getCycleSeconds());
}

static std::optional<Peak> findProductPeak(const LibraryCall &call,
                                           const Roofline &roofline) {
  for (FlopKind kind : llvm::make_first_range(call.work.flops))
    if (kind.unit == Unit::Matrix)
      return roofline.getPeak(kind);
  return std::nullopt;
}

static FitPart getFitPart(const LibraryCall &call, const Roofline &roofline) {
  Routine routine = call.traits.routine;
  if (routine == Routine::Collective)
    return FitPart::Collectives;
  if (call.isUnderXla)
    return FitPart::Xla;
  if (std::optional<Peak> peak = findProductPeak(call, roofline);
      peak && routine == Routine::Matmul)
    return isWide(*peak) ? FitPart::VectorMatmul : FitPart::Matmul;
  return routine == Routine::Attention ? FitPart::Attention : FitPart::Kernels;
}

static double priceOnGpu(const LibraryCall &call, const Transfers &bytes,
                         const Bound &bound, const LibraryPricer &pricer) {
  const Traits &traits = call.traits;
  std::optional<Peak> peak = findProductPeak(call, pricer.roofline);
  if (peak && traits.routine == Routine::Matmul)
    return pricer.priceMatmul(call, bytes, *peak);
  if (peak && traits.routine == Routine::Convolution)
    return pricer.priceConvolution(call, bytes, *peak);
  if (peak && traits.routine == Routine::Attention)
    return pricer.priceAttention(call, bytes, *peak);
  double arithmeticCycles =
      call.work.getFlops(Unit::Vector) * pricer.constants.vectorCycles +
      call.work.getFlops(Unit::Special) * pricer.constants.specialCycles;
  return std::max(pricer.priceStream(call.stream, bytes, call.numItems,
                                     call.numRows, arithmeticCycles),
                  bound.computeSeconds /
                      pricer.constants[ProductFamily::Gemm].powerShare);
}

Prediction perf::priceLibraryCall(const LibraryCall &call,
                                  const Roofline &roofline, CacheState cache) {
  const Target &target = roofline.getTarget();
  const LibraryConstants &constants = target.calibration.library;
  Prediction prediction{.part = getFitPart(call, roofline)};
  if (call.traits.routine == Routine::Collective) {
    if (llvm::Error error =
            priceCollective(call, target).moveInto(prediction.seconds))
      return Prediction::refuse(toString(std::move(error)));
    return prediction;
  }

  Bound bound = roofline.getBound(call.work);
  prediction.boundSeconds = bound.getSeconds();
  Bottleneck unit = call.work.getFlops(Unit::Matrix) > 0 ? Bottleneck::Matrix
                                                         : Bottleneck::Vector;
  prediction.getSeconds(unit) = bound.computeSeconds;
  prediction.bottleneck = bound.isComputeBound() ? unit : Bottleneck::Dram;
  // A chip without waves is no GPU, and launches nothing.
  if (target.waveSize == 0 || target.numUnits == 0 || target.clockMHz == 0) {
    prediction.getSeconds(Bottleneck::Dram) =
        bound.memorySeconds / constants.dramShare;
    prediction.seconds =
        std::max({bound.getSeconds(), prediction.getSeconds(Bottleneck::Dram)});
    return prediction;
  }

  LibraryPricer pricer(roofline, cache.isQueued);
  Transfers bytes{call.work.bytesRead, call.work.bytesWritten,
                  std::min(cache.cachedBytes, call.work.bytesRead)};
  prediction.dramBytes = call.work.getBytes() - bytes.cached;
  prediction.getSeconds(Bottleneck::Dram) = pricer.getMemorySeconds(bytes);
  if (!cache.isQueued)
    prediction.getSeconds(Bottleneck::Launch) =
        (constants.loneLaunchNs +
         constants.loneColdStartNs * getColdStartShare(bytes.read, target)) *
        1e-9;
  // A warm cache spares a kernel the reads that hit, and the writes of a loop
  // whose arrays stay there.
  double spared =
      cache.isQueued
          ? bytes.cached +
                bytes.written * getCachedShare(call.work.getBytes(), target)
          : 0;
  prediction.seconds =
      std::max({priceOnGpu(call, bytes, bound, pricer) +
                    prediction.getSeconds(Bottleneck::Launch),
                bound.computeSeconds,
                (call.work.getBytes() - spared) / target.getBytesPerSecond()});
  return prediction;
}

double perf::getWorkspaceBytes(const LibraryCall &call) {
  const OpShape &shape = call.shape;
  if (call.traits.routine == Routine::Convolution)
    return getLayoutCopyBytes(call);
  // The query's gradient is summed in f32.
  if (call.traits.routine == Routine::Attention && call.traits.isBackward)
    return 4 * real(shape.batch) * real(shape.m) * real(shape.k);
  return 0;
}
