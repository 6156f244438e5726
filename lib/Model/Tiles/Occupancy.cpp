//===- Occupancy.cpp - How many blocks a unit holds -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Occupancy.h"

#include "perf/Support/Real.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir;
using namespace mlir::perf;

std::string perf::computeOccupancy(const Target &target, int64_t numWarps,
                                   Resources &resources) {
  constexpr int64_t maxThreadsPerBlock = 1024;
  assert(numWarps > 0 && resources.registers > 0 && "a block has threads");
  int64_t wavesByRegisters = target.registersPerSimdLane /
                             static_cast<int64_t>(llvm::alignTo(
                                 resources.registers, target.registerGranule));
  int64_t blocks = std::min(wavesByRegisters, target.maxWavesPerSimd) *
                   target.simdsPerUnit / numWarps;
  // A workgroup of RDNA may span the two units of its multiprocessor.
  if (blocks == 0 &&
      wavesByRegisters * target.simdsPerUnit * target.unitsPerMultiprocessor >=
          numWarps)
    blocks = 1;
  if (target.maxBlocksPerUnit > 0)
    blocks = std::min(blocks, target.maxBlocksPerUnit);
  if (int64_t shared = resources.sharedBytes + target.sharedReservedBytes)
    blocks = std::min(
        blocks,
        target.sharedKiBPerUnit * 1024 /
            static_cast<int64_t>(llvm::alignTo(
                shared, std::max<int64_t>(target.sharedGranuleBytes, 1))));

  if (resources.tensorColumns > 0)
    blocks = std::min(
        blocks,
        std::max<int64_t>(maxTensorColumns / resources.tensorColumns, 1));
  if (numWarps * target.waveSize > maxThreadsPerBlock)
    return llvm::formatv(
        "{0} warps are {1} threads, and a block has at most 1024", numWarps,
        numWarps * target.waveSize);
  if (resources.sharedBytes > target.sharedKiBPerBlock * 1024)
    return llvm::formatv(
        "it needs {0} bytes of shared memory, and a block of {1} has {2}",
        resources.sharedBytes, target.name, target.sharedKiBPerBlock * 1024);
  if (resources.tensorColumns > maxTensorColumns)
    return llvm::formatv(
        "it needs {0} columns of tensor memory, and a block has {1}",
        resources.tensorColumns, maxTensorColumns);
  if (blocks == 0)
    return llvm::formatv(
        "{0} warps of {1} registers a thread do not fit on one unit", numWarps,
        resources.registers);
  resources.blocksPerUnit = blocks;
  resources.occupancy = real(blocks * numWarps) /
                        real(target.maxWavesPerSimd * target.simdsPerUnit);
  return "";
}
