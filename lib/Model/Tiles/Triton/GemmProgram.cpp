//===- GemmProgram.cpp - The tile program of a tiling ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Gemm.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

// This is what the reader of Triton's IR makes of a pointer GEMM:
//
//   for k in range(0, K, BLOCK_K):
//       sums = dot(load(a, mask), load(b, mask), sums)
//       a, b = a + step, b + step
//   store(c, epilogue(sums), mask)
//
// A search builds dozens of these, so each run of index arithmetic is one step.
// test/Triton/test_one_answer.py holds the two to one time.

using namespace mlir;
using namespace mlir::perf;
using Step = TileProgram::Step;
using Kind = TileProgram::Operation;

/// The largest divisor that Triton notes of an argument.
static constexpr int64_t knownDivisor = 16;
/// The additions of 64-bit addresses that an element's address and mask take as
/// long as: in each trip for a factor, and once for the result.
static constexpr double indexOpsPerLoad = 1.35, indexOpsPerStore = 2.6;
/// The share of the former that is left with no mask along K.
static constexpr double unmaskedShare = 0.5;
/// The divisions that find a program's tile.
static constexpr double numDivisions = 3;

namespace {
/// The rows of a matrix are its runs of neighbours in memory.
struct Matrix {
  int64_t numRows, rowLength, pitch, bits;
  /// Whether its rows are along the second axis of its tiles.
  bool isRowMajor;
};

/// The programs along M and N, and the products or parts of K that repeat them.
struct Grid {
  double tilesM, tilesN, numSlices, groupM;

  double getSize() const { return tilesM * tilesN * numSlices; }
  /// The distinct tiles of a factor that the first programs start at.
  double countOrigins(double numPrograms, bool isLhs) const {
    double perSlice = std::min(numPrograms, tilesM * tilesN);
    double height = std::min({groupM, tilesM, perSlice});
    double tiles =
        isLhs
            ? std::min(tilesM, height * std::ceil(perSlice / (height * tilesN)))
            : std::min(tilesN, std::ceil(perSlice / height));
    return tiles * numPrograms / perSlice;
  }
};

class GemmBuilder {
public:
  GemmBuilder(const GemmProblem &problem, const Tiling &tiling);

  TileProgram build() &&;

private:
  unsigned add(decltype(Step::action) action, ArrayRef<unsigned> inputs,
               ArrayRef<int64_t> shape, int64_t bits);
  unsigned compute(Kind kind, double opsPerElement, ArrayRef<unsigned> inputs,
                   ArrayRef<int64_t> shape, int64_t bits,
                   bool isInteger = false);
  unsigned addAddresses(double opsPerElement, unsigned input,
                        ArrayRef<int64_t> shape);
  TileProgram::Load getLoad(const Matrix &matrix,
                            MutableArrayRef<int64_t> shape, double activeShare,
                            double bytes, unsigned array);
  unsigned addFactor(bool isLhs);
  void addEpilogue(unsigned sums);

  const GemmProblem &problem;
  const Tiling &tiling;
  Grid grid;
  double numTrips, activeM, activeN, activeK;
  TileProgram program;
  TileProgram::Section *section = &program.outside;
  unsigned nextId = 0;
};
} // namespace

static double countTiles(int64_t size, int64_t block) {
  return real(llvm::divideCeilSigned(size, block));
}

GemmBuilder::GemmBuilder(const GemmProblem &problem, const Tiling &tiling)
    : problem(problem), tiling(tiling),
      grid{countTiles(problem.m, tiling.blockM),
           countTiles(problem.n, tiling.blockN),
           real(problem.batch) * real(tiling.splitK), real(tiling.groupM)},
      numTrips(countTiles(problem.k, tiling.blockK * tiling.splitK)),
      activeM(real(problem.m) / (grid.tilesM * real(tiling.blockM))),
      activeN(real(problem.n) / (grid.tilesN * real(tiling.blockN))),
      activeK(real(problem.k) /
              (numTrips * real(tiling.splitK * tiling.blockK))) {}

unsigned GemmBuilder::add(decltype(Step::action) action,
                          ArrayRef<unsigned> inputs, ArrayRef<int64_t> shape,
                          int64_t bits) {
  Step &step = section->steps.emplace_back(Step{
      std::move(action), section == &program.outside ? 1 : numTrips, nextId});
  step.inputs.assign(inputs);
  step.shape.assign(shape);
  step.elementBits = bits;
  return nextId++;
}

unsigned GemmBuilder::compute(Kind kind, double opsPerElement,
                              ArrayRef<unsigned> inputs,
                              ArrayRef<int64_t> shape, int64_t bits,
                              bool isInteger) {
  return add(
      TileProgram::Elementwise{kind == Kind::Exp ? Unit::Special : Unit::Vector,
                               opsPerElement *
                                   real(llvm::product_of(shape, int64_t(1))),
                               kind, isInteger},
      inputs, shape, bits);
}

unsigned GemmBuilder::addAddresses(double opsPerElement, unsigned input,
                                   ArrayRef<int64_t> shape) {
  unsigned id =
      compute(Kind::Add, opsPerElement, input, shape, 64, /*isInteger=*/true);
  section->steps.back().isIndex = true;
  return id;
}

/// Elements of less than a byte are loaded as bytes, which shortens `shape`.
TileProgram::Load GemmBuilder::getLoad(const Matrix &matrix,
                                       MutableArrayRef<int64_t> shape,
                                       double activeShare, double bytes,
                                       unsigned array) {
  int64_t packing =
      std::max<int64_t>(llvm::bit_floor<uint64_t>(8 / matrix.bits), 1);
  int64_t elementBytes = llvm::divideCeilSigned(matrix.bits, 8);
  int64_t &length = shape[matrix.isRowMajor],
          numRows = shape[!matrix.isRowMajor];
  length = std::max<int64_t>(length / packing, 1);
  int64_t pitch = llvm::divideCeilSigned(
      matrix.pitch ? matrix.pitch : matrix.rowLength, packing);
  auto getRun = [&](int64_t size) {
    int64_t divisor = std::min(size & -size, knownDivisor);
    return problem.hasRuntimeSizes && divisor < knownDivisor
               ? 1
               : std::min(divisor, length);
  };
  // A mask along the rows may end within a vector.
  int64_t run = getRun(pitch),
          maskedRun =
              getRun(pitch | llvm::divideCeilSigned(matrix.rowLength, packing));

  TileProgram::Load load{.array = array,
                         .distinctBytes = bytes,
                         .addressing = {matrix.isRowMajor, run, maskedRun}};
  load.axes.assign(2, {numRows, pitch * elementBytes});
  load.axes[matrix.isRowMajor] = {length, elementBytes};
  int64_t starts = (pitch | length) * elementBytes | int64_t(cacheLineBytes);
  load.tile = {real(numRows), length * elementBytes, elementBytes,
               starts & -starts, activeShare};
  // Rows with no gap between them are one run.
  if (pitch <= length)
    load.tile = {1, ((numRows - 1) * pitch + length) * elementBytes,
                 elementBytes, int64_t(cacheLineBytes), activeShare};
  return load;
}

unsigned GemmBuilder::addFactor(bool isLhs) {
  const GemmOperands &operands = problem.operands;
  const GemmFactor &factor = isLhs ? operands.lhs : operands.rhs,
                   &other = isLhs ? operands.rhs : operands.lhs;
  int64_t side = isLhs ? problem.m : problem.n;
  const std::array<int64_t, 2> shape = {isLhs ? tiling.blockM : tiling.blockK,
                                        isLhs ? tiling.blockK : tiling.blockN};
  int64_t rowLength = factor.isAlongK ? problem.k : side;
  Matrix matrix{factor.isAlongK ? side : problem.k,
                factor.isPadded ? factor.pitch : rowLength, factor.pitch,
                factor.bits, factor.isAlongK == isLhs};
  double numElements = real(side) * real(problem.k) * real(problem.batch);
  double activeShare = (isLhs ? activeM : activeN) * activeK;

  std::array<int64_t, 2> loaded = shape;
  TileProgram::Load load = getLoad(matrix, loaded, activeShare,
                                   numElements * real(factor.bits) / 8, !isLhs);
  load.bytesPerProgram =
      load.distinctBytes / grid.countOrigins(grid.getSize(), isLhs);
  load.bytesPerTrip = real(tiling.blockK) * real(*load.axes[isLhs].strideBytes);
  if (grid.getSize() * load.bytesPerProgram >=
          TileProgram::leastReuse * load.distinctBytes &&
      load.distinctBytes >= TileProgram::smallestEvictedBytes) {
    double few = std::min<double>(grid.getSize(), TileProgram::smallWave),
           many = std::min<double>(grid.getSize(), TileProgram::largeWave);
    load.numSampled = few;
    load.numOrigins = grid.countOrigins(few, isLhs);
    load.originsPerProgram =
        many > few
            ? (grid.countOrigins(many, isLhs) - load.numOrigins) / (many - few)
            : 0;
  }
  bool isWidened = factor.bits < other.bits || factor.bits < 8 ||
                   (factor.isInteger && !isInteger(problem.input));
  load.tile.feedsDot = !isWidened && factor.numOps == 0;
  program.work.bytesRead += load.distinctBytes;
  int64_t loadedBits = 8 * load.tile.elementBytes;
  load.addressing.isDescriptor = tiling.usesDescriptors;
  load.addressing.hasMovingMask =
      !problem.hasConstantDepth || (activeK < 1 && !factor.isPadded);
  unsigned addresses =
      tiling.usesDescriptors
          ? 0
          : addAddresses(indexOpsPerLoad * (load.addressing.hasMovingMask
                                                ? 1
                                                : unmaskedShare),
                         0, loaded);
  unsigned tile = add(std::move(load), addresses, loaded, loadedBits);

  int64_t bits = std::max<int64_t>(getStorageBits(problem.input), 8);
  if (loaded != shape) {
    tile =
        compute(Kind::Simple, 2, tile, loaded, loadedBits, /*isInteger=*/true);
    tile = compute(Kind::Reshape, 0, tile, shape, loadedBits);
  }
  if (isWidened)
    tile = compute(factor.isInteger && !isInteger(problem.input) ? Kind::Convert
                                                                 : Kind::Resize,
                   1, tile, shape, bits, factor.isInteger);
  if (factor.numOps == 0)
    return tile;

  SmallVector<unsigned, 2> inputs = {tile};
  if (factor.scaleBits > 0) {
    // Scales are taken as 16 bits each, and as side by side along M or N.
    constexpr int64_t scaleBits = 16;
    loaded = shape;
    loaded[isLhs] = llvm::PowerOf2Ceil(
        std::ceil(real(tiling.blockK) * factor.scaleBits / scaleBits));
    TileProgram::Load scales =
        getLoad({loaded[isLhs], side, 0, scaleBits, !isLhs}, loaded,
                activeShare, numElements * factor.scaleBits / 8, 4 + !isLhs);
    program.work.bytesRead += scales.distinctBytes;
    loaded[isLhs] = 1;
    inputs.push_back(add(std::move(scales), {0}, loaded, scaleBits));
  }
  program.work.addFlops(FlopKind::get(Unit::Vector, problem.input),
                        numElements * factor.numOps);
  return compute(Kind::Multiply, factor.numOps, inputs, shape, bits);
}

void GemmBuilder::addEpilogue(unsigned sums) {
  int64_t sumBits = getStorageBits(getDefaultAccumulator(problem.input));
  // The second kernel of a split has the epilogue.
  Epilogue epilogue =
      tiling.splitK > 1 ? Epilogue{sumBits} : problem.operands.epilogue;
  std::array<int64_t, 2> shape = {tiling.blockM, tiling.blockN};
  double numResults = real(problem.m) * real(problem.n) * grid.numSlices;
  auto getAccess = [&](int64_t bits, unsigned array) {
    return getLoad({problem.m, problem.n, 0, std::max<int64_t>(bits, 8), true},
                   shape, activeM * activeN, numResults * real(bits) / 8,
                   array);
  };

  unsigned addresses = addAddresses(indexOpsPerStore, 1, shape);
  SmallVector<unsigned, 2> inputs = {sums};
  if (epilogue.loadedBits > 0) {
    TileProgram::Load load = getAccess(epilogue.loadedBits, 3);
    program.work.bytesRead += load.distinctBytes;
    inputs.push_back(add(std::move(load), addresses, shape,
                         std::max<int64_t>(epilogue.loadedBits, 8)));
  }
  auto addOps = [&](Kind kind, int64_t count, ArrayRef<unsigned> operands) {
    sums = compute(kind, real(count), operands, shape, sumBits);
    std::get<TileProgram::Elementwise>(section->steps.back().action).isSerial =
        epilogue.numSpecialOps > 0;
  };
  if (int64_t numPlain = epilogue.numOps - epilogue.numSpecialOps;
      numPlain > 0 || inputs.size() > 1)
    addOps(Kind::Add, numPlain, inputs);
  if (epilogue.numSpecialOps > 0)
    addOps(Kind::Exp, epilogue.numSpecialOps, sums);
  int64_t storedBits = std::max<int64_t>(epilogue.storedBits, 8);
  if (storedBits != sumBits)
    sums = compute(Kind::Resize, 1, sums, shape, storedBits);
  TileProgram::Load access = getAccess(epilogue.storedBits, 2);
  program.work.bytesWritten = access.distinctBytes;
  add(TileProgram::Store{access.tile, access.distinctBytes, access.array,
                         access.axes, access.addressing},
      {sums, addresses}, shape, storedBits);
}

TileProgram GemmBuilder::build() && {
  constexpr size_t usualNumSteps = 8;
  program.numPrograms = static_cast<int64_t>(std::min(grid.getSize(), 0x1p62));
  program.isPersistent = tiling.isPersistent;
  program.addsEachStep = problem.addsEachStep;
  program.outside.steps.reserve(usualNumSteps);
  compute(Kind::Given, 0, {}, {}, 32);
  compute(Kind::Divide, numDivisions, {0}, {}, 32, /*isInteger=*/true);
  section->steps.back().isIndex = true;

  section = &program.loops.emplace_back();
  section->steps.reserve(usualNumSteps);
  section->meanTrips = section->maxTrips = numTrips;
  section->hasConstantTrips = problem.hasConstantDepth;
  section->id = nextId++;
  const std::array<int64_t, 2> shape = {tiling.blockM, tiling.blockN};
  ElementType accumulator = getDefaultAccumulator(problem.input);
  unsigned carried =
      compute(Kind::Merge, 0, {0}, shape, getStorageBits(accumulator));
  unsigned lhs = addFactor(/*isLhs=*/true);
  bool isLhsInRegisters = !section->steps.back().getAs<TileProgram::Load>();
  unsigned rhs = addFactor(/*isLhs=*/false);
  unsigned sums = add(TileDot{tiling.blockM, tiling.blockN, tiling.blockK,
                              problem.input, isLhsInRegisters},
                      {lhs, rhs, problem.addsEachStep ? 0 : carried}, shape,
                      getStorageBits(accumulator));
  if (problem.addsEachStep)
    sums = compute(Kind::Add, 1, {carried, sums}, shape,
                   getStorageBits(accumulator));
  section->steps.front().inputs.push_back(sums);
  section->endId = nextId;
  program.work.addFlops({Unit::Matrix, problem.input, accumulator},
                        2 * grid.getSize() * numTrips * real(tiling.blockM) *
                            real(tiling.blockN) * real(tiling.blockK));

  section = &program.outside;
  addEpilogue(sums);
  return std::move(program);
}

TileProgram perf::getGemmProgram(const GemmProblem &problem,
                                 const Tiling &tiling) {
  assert(isValid(tiling) && "the caller refuses other tilings");
  return GemmBuilder(problem, tiling).build();
}
