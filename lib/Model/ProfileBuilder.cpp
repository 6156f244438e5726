//===- ProfileBuilder.cpp - From tiles to a profile -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/ProfileBuilder.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

static constexpr double sectorBytes = 32, registerBytes = 4;
/// The widest load of one thread, and the narrowest that can be asynchronous.
static constexpr int64_t widestAccessBytes = 16, narrowestAsyncBytes = 4;

// Registers, as read off the kernels that Triton compiles.
/// Counters, base addresses and the like.
static constexpr double baseRegisters = 13;
/// The address, mask and shared-memory offset of each load in a loop. AMD's
/// loads take a 32-bit offset from a base that the whole wave shares.
static constexpr double registersPerLoad = 3.4, registersPerAmdLoad = 2;
/// How many instructions' operands are in registers at once.
static constexpr double liveFragments = 1.6;

double TileAccess::countPiecesPerRow(double pieceBytes) const {
  // Rows start anywhere that their alignment allows.
  double overhang =
      static_cast<double>(rowBytes) -
      std::min(static_cast<double>(std::min(alignmentBytes, rowBytes)),
               pieceBytes);
  return 1 + overhang / pieceBytes;
}

double TileAccess::getRequestsPerByte() const {
  return countPiecesPerRow(cacheLineBytes) / static_cast<double>(rowBytes);
}

const MatrixInstruction *perf::selectInstruction(const Target &target,
                                                 const TileDot &dot,
                                                 int64_t numWarps) {
  for (const MatrixInstruction &instruction : target.matrixInstructions)
    if (llvm::is_contained(instruction.inputs, dot.input) &&
        (instruction.waves == 1 ||
         (numWarps % instruction.waves == 0 && dot.m % instruction.m == 0)))
      return &instruction;
  return nullptr;
}

void perf::computeOccupancy(const Target &target, int64_t numWarps,
                            Resources &resources) {
  constexpr int64_t maxThreadsPerBlock = 1024;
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

  if (numWarps * target.waveSize > maxThreadsPerBlock)
    resources.obstacle = Obstacle::Threads;
  else if (resources.sharedBytes > target.sharedKiBPerBlock * 1024)
    resources.obstacle = Obstacle::SharedMemory;
  else if (blocks == 0)
    resources.obstacle = Obstacle::Registers;
  resources.blocksPerUnit = resources.obstacle == Obstacle::None ? blocks : 0;
}

ProfileBuilder::ProfileBuilder(const Target &target, int64_t numWarps,
                               int64_t numStages)
    : target(target), numStages(numStages),
      numThreads(static_cast<double>(numWarps * target.waveSize)) {
  profile.numWarps = numWarps;
}

/// Ops per clock of one unit for `type`, on the unit that a dot uses.
static double getDotRate(const Target &target, ElementType type,
                         bool isMatrix) {
  ElementType accumulator = getDefaultAccumulator(type);
  if (isMatrix)
    for (const Rate &rate : target.matrixRates)
      if (rate.input == type && rate.accumulator == accumulator)
        return rate.opsPerClock;
  std::optional<Peak> peak = target.findPeak(Unit::Vector, type, accumulator);
  return peak ? peak->flopsPerSecond /
                    (target.clockMHz * 1e6 * double(target.numUnits))
              : double(target.waveSize);
}

double perf::getBestDotRate(const Target &target, ElementType type) {
  // No vector unit outruns its matrix unit on the same type.
  return getDotRate(target, type, /*isMatrix=*/true);
}

void ProfileBuilder::addDot(const TileDot &dot) {
  const MatrixInstruction *instruction =
      selectInstruction(target, dot, profile.numWarps);
  if (numDots++ == 0)
    profile.resources.instruction = instruction;
  // On the vector unit, a warp computes a patch of results in the same way.
  static const MatrixInstruction multiplyAdd{"", {}, 16, 16, 1, 1};
  const MatrixInstruction &shape = instruction ? *instruction : multiplyAdd;
  bool isGroup = shape.waves > 1;

  // Deal the tile out to the warps or groups. A group takes rows while there
  // are any, and single warps keep their patches square.
  int64_t rows = dot.m, columns = dot.n,
          numIssuers = profile.numWarps / shape.waves;
  double copies = 1;
  for (int64_t left = numIssuers; left > 1; left /= 2) {
    bool hasRows = rows > shape.m, hasColumns = columns > shape.n;
    if (dot.isChained && isGroup)
      hasColumns = hasColumns && dot.isLhsInRegisters;
    if (hasRows && (isGroup || dot.isChained || rows >= columns || !hasColumns))
      rows /= 2;
    else if (hasColumns)
      columns /= 2;
    else
      copies *= 2;
  }
  auto padded = [](int64_t size, int64_t multiple) {
    return static_cast<double>(llvm::alignTo(size, multiple));
  };
  double m = padded(rows, shape.m), n = padded(columns, shape.n),
         k = padded(dot.k, shape.k);
  double issuers = static_cast<double>(numIssuers);
  double elementBytes = getStorageBits(dot.input) / 8.0;
  double accumulatorBytes =
      getStorageBits(getDefaultAccumulator(dot.input)) / 8.0;
  redundancy = std::max(redundancy, copies);

  add(&Demand::matrixCycles,
      2 * m * n * k * issuers /
          getDotRate(target, dot.input, instruction != nullptr));
  if (instruction)
    add(&Demand::matrixChainLength, k / static_cast<double>(shape.k));
  // A group's instruction reads its operands from shared memory each time.
  double rhsReads = isGroup ? m / static_cast<double>(shape.m) : 1;
  bool lhsStays = dot.isLhsInRegisters && (isGroup || columns == dot.n);
  add(&Demand::sharedBytes,
      ((lhsStays ? 0 : m) + n * rhsReads) * k * elementBytes * issuers);
  if (dot.isLhsInRegisters && !lhsStays) {
    double bytes = static_cast<double>(dot.m) * k * elementBytes;
    add(&Demand::sharedBytes, bytes);
    add(&Demand::barriers, 2);
    residentBytes += bytes;
  }
  if (dot.isChained)
    add(&Demand::dependencies, 1);

  // Blackwell keeps accumulators in a memory of their own.
  if (!isGroup || shape.family != "tcgen05")
    dataRegisters +=
        m * n * issuers * accumulatorBytes / registerBytes / numThreads;
  if (!isGroup)
    helperRegisters += liveFragments * (m + n) * static_cast<double>(shape.k) *
                       elementBytes / registerBytes /
                       static_cast<double>(target.waveSize);
}

void ProfileBuilder::addAccess(const TileAccess &access, bool isLoad) {
  double rowBytes = static_cast<double>(access.rowBytes);
  double bytes = access.numRows * rowBytes;
  auto countPieces = [&](double size) {
    return access.numRows * access.countPiecesPerRow(size);
  };
  double width = static_cast<double>(std::max(
      access.elementBytes,
      std::min({access.alignmentBytes, access.rowBytes, widestAccessBytes})));
  double perThread = std::max(1.0, bytes / width / numThreads);
  double sectors = countPieces(sectorBytes) * sectorBytes * access.activeShare;
  add(&Demand::accessesPerThread, perThread);
  if (!isLoad)
    return add(&Demand::storeBytes, sectors);

  // Narrow loads name each line several times.
  double lines = std::max(countPieces(cacheLineBytes),
                          bytes / width / static_cast<double>(target.waveSize));
  // Asynchronous copies pass the L1 by, so nothing merges the halves of a
  // sector.
  if (access.feedsDot && !profile.usesCopyEngine &&
      static_cast<double>(access.alignmentBytes) < sectorBytes &&
      rowBytes > sectorBytes)
    sectors *= target.calibration.splitSectorCost;
  add(&Demand::loadBytes, bytes);
  add(&Demand::loadLines, lines);
  add(&Demand::l2Bytes, sectors);
  add(&Demand::l2Requests, countPieces(cacheLineBytes) * access.activeShare);

  bool isInLoop = repeats.first > 0;
  bool isPipelined =
      isInLoop && numStages > 1 && (access.feedsDot || pipelinesEveryLoad) &&
      (width >= narrowestAsyncBytes || target.vendor == Vendor::AMD);
  if (isPipelined) {
    profile.prefetchDepth = numStages - 1;
    stageBytes += bytes;
  } else {
    // Independent loads wait together.
    Demand &demand = isInLoop ? profile.perStep : profile.once;
    demand.exposedLoads =
        std::max(demand.exposedLoads, isInLoop ? 1 : repeats.second);
    if (access.feedsDot) {
      if (isInLoop)
        tripBytes += bytes;
      else
        residentBytes += bytes;
      largestStagedBytes = std::max(largestStagedBytes, isInLoop ? bytes : 0);
    }
  }
  double perLoad =
      target.vendor == Vendor::AMD ? registersPerAmdLoad : registersPerLoad;
  if (isInLoop && !profile.usesCopyEngine)
    helperRegisters += (access.feedsDot ? perLoad : 1) * perThread;
  // AMD's loads pass through registers on their way to shared memory.
  if (isInLoop && access.feedsDot &&
      (!isPipelined || target.vendor == Vendor::AMD))
    helperRegisters += bytes / registerBytes / numThreads;
}

void ProfileBuilder::addLoad(const TileAccess &load) {
  addAccess(load, /*isLoad=*/true);
}

void ProfileBuilder::addStore(const TileAccess &store) {
  addAccess(store, /*isLoad=*/false);
  if (numDots == 0)
    return;
  // Accumulators change layout through shared memory, a part at a time.
  constexpr double largestScratchBytes = 32 * 1024;
  double bytes = store.numRows * static_cast<double>(store.rowBytes);
  add(&Demand::sharedBytes, 2 * bytes);
  add(&Demand::barriers, 2);
  if (target.vendor != Vendor::AMD)
    scratchBytes = std::min(bytes / 2, largestScratchBytes);
}

void ProfileBuilder::addElementwise(Unit unit, double numOps) {
  // Every lane of every warp spends the slot, however small the tile.
  add(unit == Unit::Special ? &Demand::specialOps : &Demand::vectorOps,
      std::max(numOps * redundancy, numThreads));
}

void ProfileBuilder::addReduction(double numResults, double length,
                                  bool isOfDotResult) {
  addElementwise(Unit::Vector, numResults * length);
  // A row of an accumulator is spread over four lanes. Any other is spread over
  // as many as it can be, and past a warp they meet in shared memory.
  double waveSize = static_cast<double>(target.waveSize);
  double lanes = isOfDotResult ? 4
                               : std::clamp(numThreads / numResults,
                                            std::min(length, waveSize), length);
  double rounds = std::log2(std::max(lanes, 1.0));
  addElementwise(Unit::Vector, 2 * rounds * numResults * lanes);
  add(&Demand::dependencies, isOfDotResult ? 1 : 1 + rounds / 4);
  const MatrixInstruction *instruction = profile.resources.instruction;
  bool spansWarps =
      isOfDotResult ? instruction && instruction->waves == 1 &&
                          numResults < double(instruction->m * profile.numWarps)
                    : lanes > waveSize;
  if (spansWarps)
    add(&Demand::barriers, 3);
}

void ProfileBuilder::addLiveBytes(double numBytes) {
  dataRegisters += numBytes / registerBytes / numThreads;
}

KernelProfile ProfileBuilder::finish() {
  Resources &resources = profile.resources;
  // A group's instruction reads its stage while the others load. A warp's has
  // its operands in registers by then.
  bool isGroup = resources.instruction && resources.instruction->waves > 1;
  double shared =
      stageBytes * static_cast<double>(numStages - int64_t(!isGroup));
  // The operands of successive dots take turns in one buffer, and on AMD so do
  // those of one dot.
  shared += residentBytes + (target.vendor == Vendor::AMD || numDots > 1
                                 ? largestStagedBytes
                                 : tripBytes);
  resources.sharedBytes = static_cast<int64_t>(std::max(shared, scratchBytes));
  if (stageBytes + tripBytes + residentBytes > 0 &&
      profile.perStep.loadBytes > 0)
    profile.perStep.barriers += profile.prefetchDepth > 0 ? 1 : 2;

  // The assembler recomputes addresses before it spills.
  int64_t wavesPerSimd = llvm::divideCeilSigned(
      profile.numWarps, target.simdsPerUnit * target.unitsPerMultiprocessor);
  int64_t limit = std::min(target.maxRegistersPerThread,
                           std::max(target.registersPerSimdLane / wavesPerSimd /
                                        target.registerGranule,
                                    int64_t(1)) *
                               target.registerGranule);
  constexpr double largestCount = 1e9;
  double needed = std::min(baseRegisters + dataRegisters, largestCount);
  resources.registers = std::min(
      limit,
      static_cast<int64_t>(std::min(needed + helperRegisters, largestCount)));
  resources.spilledRegisters =
      std::max<int64_t>(0, static_cast<int64_t>(std::min(
                               needed + helperRegisters / 2, largestCount)) -
                               limit);
  computeOccupancy(target, profile.numWarps, resources);
  return profile;
}
