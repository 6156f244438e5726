//===- Streams.cpp - What a launch reads from DRAM and writes to it -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/Lowering.h"

#include "llvm/ADT/MapVector.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

/// Rows that are shorter than this share their lines with neighbours that load
/// at the same time, unless they go to a dot.
static constexpr double shortestLoneRowBytes = 64;

static double getRequestedBytes(const LoweredStep &step,
                                const TileAccess &tile) {
  return tile.numRows * real(tile.rowBytes) * tile.activeShare *
         step.origin->executions;
}

void perf::addStreams(const Lowering &lowering, KernelProfile &profile) {
  const Target &target = lowering.target;
  double numPrograms = real(lowering.program.numPrograms);
  double wave =
      numPrograms *
      std::min(1.0, real(profile.resources.blocksPerUnit * target.numUnits) /
                        real(profile.numPrograms));
  llvm::SmallMapVector<unsigned, Stream, 8> byArray;
  llvm::SmallDenseMap<unsigned, unsigned, 8> lastReaders;
  for (const LoweredStep &step : lowering.steps) {
    if (const auto *store = step.getAs<TileProgram::Store>()) {
      profile.bytesWritten += store->distinctBytes;
      if (store->kind == TileProgram::Store::Kind::Plain ||
          store->distinctBytes == 0)
        continue;
      profile.reads.push_back({store->distinctBytes});
      double collisions = getRequestedBytes(step, store->tile) * numPrograms /
                          store->distinctBytes;
      // A program that repeats an ordered atomic until it succeeds takes a
      // lock.
      bool isLock = store->kind == TileProgram::Store::Kind::OrderedAtomic &&
                    !lowering.sections[step.section].source->isCounted;
      const TritonConstants &constants = target.calibration.triton;
      profile.serialCycles =
          std::max(profile.serialCycles,
                   collisions * (isLock ? constants.lockHandoverCycles
                                        : constants.atomicCollisionCycles));
    }
    const auto *load = step.getAs<TileProgram::Load>();
    if (!load || !(step.origin->executions > 0))
      continue;
    const TileAccess &tile = load->tile;
    double origins = wave < load->numSampled
                         ? load->numOrigins * wave / load->numSampled
                         : load->numOrigins + (wave - load->numSampled) *
                                                  load->originsPerProgram;
    // A wave has at least its share of the array, however the sample began.
    double requested = getRequestedBytes(step, tile),
           reached = std::min(load->distinctBytes, requested * numPrograms);
    double waveBytes = std::clamp(origins * requested,
                                  reached * (wave / numPrograms), reached);
    Stream &stream = byArray[load->array];
    stream.distinctBytes = std::max(stream.distinctBytes, load->distinctBytes);
    if (waveBytes >= stream.bytesPerWave)
      stream.requestsPerByte =
          std::min(tile.getRequestsPerByte(),
                   tile.feedsDot ? 1 : 1 / shortestLoneRowBytes);
    auto [lastReader, isFirst] =
        lastReaders.try_emplace(load->array, step.section);
    if (std::exchange(lastReader->second, step.section) != step.section &&
        !tile.feedsDot) {
      stream.bytesPerWave += waveBytes;
      stream.wavesBetweenUses = target.calibration.triton.wavesBetweenPasses;
      continue;
    }
    stream.bytesPerWave = std::max(stream.bytesPerWave, waveBytes);
    // If programs keep moving on to new tiles, they come back after a full
    // pass.
    if (load->originsPerProgram > 0 && waveBytes > 0)
      stream.wavesBetweenUses = load->distinctBytes / waveBytes;
  }
  double room =
      target.l2MiB * (1 << 20) * target.calibration.triton.unflushedL2Share;
  profile.unflushedBytes = profile.bytesWritten * room /
                           (std::hypot(profile.bytesWritten, room) + 1);
  llvm::append_range(profile.reads, llvm::make_second_range(byArray));
}
