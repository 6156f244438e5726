//===- ProductLowering.cpp - How a fused product is to run ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/ProductLowering.h"

#include "perf/Support/Real.h"
#include "perf/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;
using llvm::createStringError;

/// Triton must be predicted so much faster than a library's call that needs no
/// further kernel. Where the two are close, that call is the surer.
static constexpr double leastGainOverLibrary = 1.05;

/// Whether Triton can load and convert the type.
static bool isInTriton(ElementType type, const Target &target) {
  if (type == ElementType::F8E4M3FN)
    return target.fp8Flavor != Fp8Flavor::None;
  return getFp8Flavor(type) != Fp8Flavor::FNUZ ||
         target.fp8Flavor == Fp8Flavor::FNUZ;
}

static GemmProblem describeProblem(const Product &product, ElementType input,
                                   const PerAxis<int64_t> &sizes,
                                   const Target &target) {
  return {sizes[Axis::M],
          sizes[Axis::N],
          sizes[Axis::K],
          sizes[Axis::Batch],
          input,
          {product.describeFactor(product.factors[0], 0, sizes),
           product.describeFactor(product.factors[1], 1, sizes),
           product.describeEpilogue()},
          /*hasRuntimeSizes=*/false,
          product.extents[Axis::K] != dynamicExtent,
          losesBitsOfSums(input, target)};
}

llvm::Expected<LoweringPlanner>
LoweringPlanner::create(const Product &product, const PerAxis<int64_t> &sizes,
                        const Roofline &roofline) {
  const Target &target = roofline.getTarget();
  for (const Node &node : product.nodes)
    if (!isInTriton(node.type.element, target))
      return createStringError("Triton has no " + getName(node.type.element) +
                               " on " + target.name);
  std::optional<Peak> peak = roofline.getPeak(
      {Unit::Matrix, product.getFactorType(), product.getSumType().element});
  if (!peak)
    return createStringError(target.name + " has no known rate for " +
                             getName(product.getFactorType()));
  LoweringPlanner planner(sizes, roofline);
  planner.product = product;
  if (getFp8Flavor(product.getFactorType()) != Fp8Flavor::None)
    for (unsigned &factor : planner.product.factors)
      factor = planner.product.convert(factor, {peak->type});
  planner.problem = describeProblem(planner.product, peak->type, sizes, target);
  return planner;
}

Bound LoweringPlanner::getBound() const {
  return roofline.getBound(product.getWork(sizes));
}

ProductLowering LoweringPlanner::prepare(std::array<bool, 2> copies) const {
  ProductLowering lowering{{copies}, product};
  for (unsigned side : {0, 1})
    if (copies[side])
      lowering.product.copyFactor(side);
  lowering.problem = describeProblem(lowering.product, problem.input, sizes,
                                     roofline.getTarget());
  return lowering;
}

/// The aligned runs of a row of `length` elements, up to those of a vector.
static int64_t getRun(int64_t length) {
  constexpr int64_t longestRun = 16;
  return (length | longestRun) & -(length | longestRun);
}

static int64_t getRowLength(const GemmProblem &problem,
                            const GemmFactor &factor, unsigned side) {
  return factor.isAlongK ? problem.k : (side ? problem.n : problem.m);
}

static int64_t getRun(const GemmProblem &problem, const GemmFactor &factor,
                      unsigned side) {
  return getRun(factor.pitch |
                (factor.isPadded ? 0 : getRowLength(problem, factor, side)));
}

ElementwiseKernel perf::describeCopy(const ProductLowering &lowering,
                                     unsigned side) {
  const auto &[choice, product, problem, library, prediction, seconds] =
      lowering;
  unsigned value = product.copies[side]->value;
  GemmFactor source = product.describeFactor(
      value, side, {{problem.batch, problem.m, problem.n, problem.k}});
  return {real(side ? problem.n : problem.m) * real(problem.k) *
              real(product.dependsOn(value, Axis::Batch) ? problem.batch : 1),
          1,
          source.bits,
          {getStorageBits(product.getFactorType()), int64_t(source.scaleBits),
           int64_t(source.numOps)},
          getRun(problem, source, side)};
}

ElementwiseKernel
perf::describeEpilogueKernel(const ProductLowering &lowering) {
  const GemmProblem &problem = lowering.problem;
  return {real(problem.batch) * real(problem.m) * real(problem.n),
          lowering.library ? 1 : lowering.choice.tiling->splitK,
          getStorageBits(lowering.library
                             ? lowering.library->type
                             : lowering.product.getSumType().element),
          problem.operands.epilogue,
          getRun(problem.n),
          getRun(problem.n)};
}

/// Leaves `cache` as the next kernel finds it.
double LoweringPlanner::priceCopies(const ProductLowering &lowering,
                                    CacheState &cache) const {
  double seconds = 0, writtenBytes = 0;
  for (unsigned side : {0, 1}) {
    if (!lowering.choice.copies[side])
      continue;
    ElementwiseKernel copy = describeCopy(lowering, side);
    seconds += perf::price(copy, roofline, {0, cache.isQueued}).seconds;
    writtenBytes += copy.numElements * real(copy.epilogue.storedBits) / 8;
    cache = getStateAfter(writtenBytes, roofline.getTarget());
  }
  return seconds;
}

double LoweringPlanner::priceLibrary(ProductLowering &lowering,
                                     CacheState cache) const {
  const GemmProblem &gemm = lowering.problem;
  const LibraryProduct &library = *lowering.library;
  const auto &[lhs, rhs, epilogue] = gemm.operands;
  double batch = real(gemm.batch), factorBytes = real(lhs.bits) / 8,
         numResults = batch * real(gemm.m) * real(gemm.n);
  LibraryCall call{{Routine::Matmul},
                   {OpKind::Contraction, gemm.batch, gemm.m, gemm.n, gemm.k},
                   {product.getWork(sizes).flops}};
  call.traits.hasRowScales = library.scales.has_value();
  call.traits.elementBytes = getStorageBits(library.type) / 8.0;
  // The library's fast kernels need aligned lengths, however the rows lie.
  call.traits.alignmentBytes = static_cast<unsigned>(std::min(
      {real(getRun(lhs.pitch | getRowLength(gemm, lhs, 0))) * factorBytes,
       real(getRun(rhs.pitch | getRowLength(gemm, rhs, 1))) * factorBytes,
       real(getRun(gemm.m > 1 ? gemm.n : 0)) * call.traits.elementBytes,
       alignedBits / 8.0}));
  call.work.bytesRead =
      batch * real(gemm.m + gemm.n) * real(gemm.k) * factorBytes;
  call.work.bytesWritten = numResults * call.traits.elementBytes;
  lowering.prediction = perf::price(call, roofline, cache);
  // PyTorch copies a whole addend into the result first, and scales to f32.
  double copySeconds = 0;
  auto addCopy = [&](double numElements, unsigned load, int64_t storedBits) {
    copySeconds +=
        perf::price(
            ElementwiseKernel{
                numElements,
                1,
                getStorageBits(lowering.product.nodes[load].type.element),
                {storedBits}},
            roofline, {0, /*isQueued=*/true})
            .seconds;
  };
  if (library.addend && lowering.product.dependsOn(*library.addend, Axis::M))
    addCopy(numResults, *library.addend, lhs.bits);
  for (unsigned side = 0; library.scales && side < 2; ++side)
    if (unsigned load = (*library.scales)[side];
        lowering.product.nodes[load].type.element != ElementType::F32)
      addCopy(real(side ? gemm.n : gemm.m), load, 32);
  if (library.isResult)
    return lowering.prediction.seconds + copySeconds;
  return lowering.prediction.seconds +
         perf::price(
             describeEpilogueKernel(lowering), roofline,
             getStateAfter(call.work.bytesWritten, roofline.getTarget()))
             .seconds;
}

llvm::Expected<ProductLowering>
LoweringPlanner::price(const LoweringChoice &choice) const {
  ProductLowering lowering = prepare(choice.copies);
  lowering.choice = choice;
  CacheState cache;
  lowering.seconds = priceCopies(lowering, cache);
  if (!choice.tiling) {
    // PyTorch has only a global switch for tf32.
    lowering.library =
        findLibraryProduct(lowering.product, roofline.getTarget());
    if (!lowering.library || problem.input == ElementType::TF32)
      return createStringError("the library does not take its factors");
    lowering.seconds += priceLibrary(lowering, cache);
    return lowering;
  }

  constexpr int64_t shortestRowBits = 256, largestBox = 256;
  const Tiling &tiling = *choice.tiling;
  if (tiling.usesDescriptors &&
      (!suitsDescriptors(lowering.product, roofline.getTarget()) ||
       std::max({tiling.blockM, tiling.blockN, tiling.blockK}) > largestBox))
    return createStringError("descriptors do not suit its factors or tiles");
  lowering.prediction =
      perf::price(TiledGemm{lowering.problem, tiling}, roofline, cache);
  if (!lowering.prediction.reason.empty())
    return createStringError(lowering.prediction.reason);
  if (tiling.blockK * getStorageBits(product.getFactorType()) < shortestRowBits)
    return createStringError("Triton takes at least 32 bytes along K");
  lowering.seconds += lowering.prediction.seconds;
  return lowering;
}

/// The best tiling with pointers, with descriptors or with a persistent grid.
static std::optional<Tiling> findBestTiling(const ProductLowering &lowering,
                                            const Target &target,
                                            bool allowsSplitK) {
  std::optional<RankedTiling> best;
  auto search = [&](bool usesDescriptors, bool isPersistent) {
    SelectionOptions options{.allowsSplitK = allowsSplitK};
    options.usesDescriptors = usesDescriptors;
    options.isPersistent = isPersistent;
    // A grid of one wave has no second tile to go on to.
    for (RankedTiling &each : selectTilings(lowering.problem, target, options))
      if ((!isPersistent || each.prediction.waves > 1) &&
          (!best || each.prediction.seconds < best->prediction.seconds))
        best = std::move(each);
  };
  search(/*usesDescriptors=*/false, /*isPersistent=*/false);
  if (suitsDescriptors(lowering.product, target)) {
    search(/*usesDescriptors=*/true, /*isPersistent=*/false);
    // Persistent grids have been timed on Hopper alone.
    if (target.arch == "sm_90")
      search(/*usesDescriptors=*/true, /*isPersistent=*/true);
  }
  return best ? std::optional(best->tiling) : std::nullopt;
}

std::vector<ProductLowering> LoweringPlanner::rank(bool allowsLibrary,
                                                   bool allowsSplitK) const {
  // A copy of aligned rows that the matrix unit takes as they are gains
  // nothing.
  auto mayGain = [&](unsigned side) {
    const GemmFactor &factor =
        side ? problem.operands.rhs : problem.operands.lhs;
    return !suitsLibrary(product, side) ||
           (factor.bits != 16 && !factor.isAlongK) ||
           getRun(problem, factor, side) * factor.bits < alignedBits;
  };
  std::vector<ProductLowering> ranked;
  auto offer = [&](const LoweringChoice &choice) {
    if (std::optional<ProductLowering> lowering =
            llvm::expectedToOptional(price(choice)))
      ranked.push_back(std::move(*lowering));
  };
  for (std::array<bool, 2> copies :
       {std::array{false, false}, {true, false}, {false, true}, {true, true}}) {
    if ((copies[0] && !mayGain(0)) || (copies[1] && !mayGain(1)))
      continue;
    if (std::optional<Tiling> tiling =
            findBestTiling(prepare(copies), roofline.getTarget(), allowsSplitK))
      offer({copies, tiling});
    if (allowsLibrary)
      offer({copies});
  }
  auto getCost = [](const ProductLowering &lowering) {
    bool isOneCall = lowering.library && lowering.library->isResult;
    return lowering.seconds / (isOneCall ? leastGainOverLibrary : 1);
  };
  llvm::stable_sort(ranked, [&](const auto &lhs, const auto &rhs) {
    return getCost(lhs) < getCost(rhs);
  });
  return ranked;
}

std::string perf::describe(const LoweringChoice &choice) {
  std::string text = choice.tiling
                         ? "Triton in tiles of " + describe(*choice.tiling)
                         : "the library";
  auto [lhs, rhs] = choice.copies;
  if (lhs || rhs)
    text += lhs && rhs ? ", after copies of both factors"
                       : (lhs ? ", after a copy of the left factor"
                              : ", after a copy of the right factor");
  return text;
}

std::string perf::explainLowering(ArrayRef<ProductLowering> ranked) {
  assert(!ranked.empty() && "there is a winner");
  auto explain = [](const ProductLowering &lowering) {
    bool hasEpilogueKernel = lowering.library && !lowering.library->isResult;
    return formatQuantity(lowering.seconds, "s") + " with " +
           describe(lowering.choice) +
           (hasEpilogueKernel ? ", and a kernel for the epilogue" : "");
  };
  // The best of the other way to multiply, and the best with no copy.
  const ProductLowering &winner = ranked.front();
  const ProductLowering *other = llvm::find_if(ranked, [&](const auto &each) {
    return each.library.has_value() != winner.library.has_value();
  });
  const ProductLowering *direct = llvm::find_if(ranked, [&](const auto &each) {
    return !each.choice.copies[0] && !each.choice.copies[1];
  });
  std::string text = explain(winner);
  if (other != ranked.end())
    text += ", against " + explain(*other);
  if (other != ranked.end() && other->seconds < winner.seconds)
    text += ", which is too close to be sure of";
  if (direct != ranked.end() && direct != &winner && direct != other)
    text += ", and " + explain(*direct);
  return text;
}
