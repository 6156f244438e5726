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

/// Descriptors and the widest loads need rows that start at such a multiple.
static constexpr int64_t alignedBits = 128;

/// Triton must be predicted so much faster to be chosen. Where the two are
/// close, the library is the surer.
static constexpr double leastGainOverLibrary = 1.05;

/// Whether Triton can load and convert the type.
static bool isInTriton(ElementType type, const Target &target) {
  if (type == ElementType::F8E4M3FN)
    return target.fp8Flavor != Fp8Flavor::None;
  return getFp8Flavor(type) != Fp8Flavor::FNUZ ||
         target.fp8Flavor == Fp8Flavor::FNUZ;
}

static GemmProblem describeProblem(const Product &product, ElementType input,
                                   const PerAxis<int64_t> &sizes) {
  return {sizes[Axis::M],
          sizes[Axis::N],
          sizes[Axis::K],
          sizes[Axis::Batch],
          input,
          {product.describeFactor(product.factors[0], 0, sizes),
           product.describeFactor(product.factors[1], 1, sizes),
           product.describeEpilogue()}};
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
  planner.problem = describeProblem(planner.product, peak->type, sizes);
  return planner;
}

Bound LoweringPlanner::getBound() const {
  return roofline.getBound(product.getWork(sizes));
}

/// The address of a factor that is a load, apart from casts, of rows with a
/// stride for each axis.
static std::optional<Address> findRows(const Product &product, unsigned side) {
  const Node *load = product.findLoad(product.factors[side]);
  Address address = load ? product.getAddress(load->access) : Address();
  auto has = [&](Axis axis) {
    return address.find(axis) || product.extents[axis] == 1;
  };
  if (!address.isStrided() || !has(Axis::K) ||
      !has(Product::getSideAxis(side)) ||
      address.getContiguousAxis().value_or(Axis::Batch) == Axis::Batch)
    return std::nullopt;
  return address;
}

static bool suitsDescriptor(const Product &product, unsigned side) {
  std::optional<Address> address = findRows(product, side);
  if (!address || product.extents[Axis::K] == dynamicExtent)
    return false;
  ScalarType type = product.findLoad(product.factors[side])->type;
  int64_t multiple = alignedBits / getStorageBits(type.element);
  // A descriptor's sizes and coordinates have 32 bits.
  return !type.isBoolean && address->offset % multiple == 0 &&
         address->find(Axis::K) && address->find(Product::getSideAxis(side)) &&
         *llvm::max_element(product.extents.values) <= INT32_MAX &&
         llvm::all_of(address->terms, [&](const Term &term) {
           return term.digit.stride % multiple == 0 ||
                  term.digit.axis == address->getContiguousAxis();
         });
}

static bool suitsDescriptors(const Product &product, const Target &target) {
  return hasCopyEngine(target) && suitsDescriptor(product, 0) &&
         suitsDescriptor(product, 1);
}

static bool suitsLibrary(const Product &product, unsigned side) {
  return product.nodes[product.factors[side]].kind == Node::Kind::Load &&
         findRows(product, side);
}

/// Whether the result lies as the library's does.
static bool isInLibraryOrder(const Product &product, const Access &result) {
  Address address = product.getAddress(result);
  return address.isStrided() &&
         llvm::is_sorted(address.terms, [](const Term &lhs, const Term &rhs) {
           return lhs.digit.axis < rhs.digit.axis;
         });
}

static LibraryProduct describeLibraryProduct(const Product &product) {
  ScalarType narrow{product.getFactorType()};
  auto is = [&](unsigned node, StringRef op) {
    return product.nodes[node].op == ScalarOp::find(op);
  };
  auto isSums = [&](unsigned node) {
    return product.nodes[node].kind == Node::Kind::Sums;
  };
  SmallVector<unsigned> nodes = product.listEpilogueNodes();
  bool roundsFirst =
      llvm::none_of(
          product.results,
          [&](const Store &result) { return isSums(result.value); }) &&
      llvm::all_of(nodes, [&](unsigned id) {
        return llvm::none_of(product.nodes[id].operands, isSums) ||
               (is(id, "arith.truncf") && product.nodes[id].type == narrow);
      });
  LibraryProduct library{roundsFirst ? narrow.element : ElementType::F32};
  const Store &result = product.results.front();
  if (product.results.size() > 1 || !isInLibraryOrder(product, result.access))
    return library;

  unsigned value = result.value;
  ScalarType type = product.nodes[value].type;
  if (is(value, "arith.truncf") && type == narrow)
    value = product.nodes[value].operands.front();
  library.isResult = isSums(value);
  if (!is(value, "arith.addf") || type != narrow ||
      product.extents[Axis::Batch] != 1)
    return library;
  for (unsigned side : {0, 1}) {
    unsigned other = product.nodes[value].operands[1 - side];
    if (is(other, "arith.extf"))
      other = product.nodes[other].operands.front();
    const Node &addend = product.nodes[other];
    if (isSums(product.nodes[value].operands[side]) &&
        addend.kind == Node::Kind::Load && addend.type == narrow &&
        product.arrays[addend.access.array].role == Array::Role::Input &&
        product.getAddress(addend.access).isStrided())
      return {narrow.element, other, /*isResult=*/true};
  }
  return library;
}

ProductLowering LoweringPlanner::prepare(std::array<bool, 2> copies) const {
  ProductLowering lowering{{copies}, product};
  for (unsigned side : {0, 1})
    if (copies[side])
      lowering.product.copyFactor(side);
  lowering.problem = describeProblem(lowering.product, problem.input, sizes);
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
  const LibraryProduct &library =
      lowering.library.emplace(describeLibraryProduct(lowering.product));
  const auto &[lhs, rhs, epilogue] = gemm.operands;
  double batch = real(gemm.batch), factorBytes = real(lhs.bits) / 8,
         numResults = batch * real(gemm.m) * real(gemm.n);
  LibraryCall call{{Routine::Matmul},
                   {OpKind::Contraction, gemm.batch, gemm.m, gemm.n, gemm.k},
                   {product.getWork(sizes).flops}};
  call.traits.elementBytes = getStorageBits(library.type) / 8.0;
  call.traits.alignmentBytes = static_cast<unsigned>(std::min(
      {real(getRun(gemm, lhs, 0)) * factorBytes,
       real(getRun(gemm, rhs, 1)) * factorBytes,
       real(getRun(gemm.m > 1 ? gemm.n : 0)) * call.traits.elementBytes,
       alignedBits / 8.0}));
  call.work.bytesRead =
      batch * real(gemm.m + gemm.n) * real(gemm.k) * factorBytes +
      (library.addend ? numResults * real(epilogue.loadedBits) / 8 : 0);
  call.work.bytesWritten = numResults * call.traits.elementBytes;
  lowering.prediction = perf::price(call, roofline, cache);
  if (library.isResult)
    return lowering.prediction.seconds;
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
    // PyTorch has no public call for narrower types, nor for tf32 alone.
    using enum ElementType;
    if (!llvm::is_contained({F16, BF16, F32}, product.getFactorType()) ||
        problem.input == TF32 || !suitsLibrary(lowering.product, 0) ||
        !suitsLibrary(lowering.product, 1))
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

static SmallVector<RankedTiling, 1> rankKinds(const Product &product,
                                              const GemmProblem &problem,
                                              const Target &target,
                                              SelectionOptions options) {
  SmallVector<RankedTiling, 1> ranked = selectTilings(problem, target, options);
  if (suitsDescriptors(product, target)) {
    options.usesDescriptors = true;
    llvm::append_range(ranked, selectTilings(problem, target, options));
  }
  llvm::stable_sort(ranked,
                    [](const RankedTiling &lhs, const RankedTiling &rhs) {
                      return lhs.prediction.seconds < rhs.prediction.seconds;
                    });
  ranked.truncate(std::min(ranked.size(), options.topK));
  return ranked;
}

SmallVector<RankedTiling, 1>
LoweringPlanner::rankTilings(SelectionOptions options) const {
  return rankKinds(product, problem, roofline.getTarget(), options);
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
    ProductLowering prepared = prepare(copies);
    for (const RankedTiling &best :
         rankKinds(prepared.product, prepared.problem, roofline.getTarget(),
                   {.allowsSplitK = allowsSplitK}))
      offer({copies, best.tiling});
    if (allowsLibrary)
      offer({copies});
  }
  auto getCost = [](const ProductLowering &lowering) {
    return lowering.seconds * (lowering.library ? 1 : leastGainOverLibrary);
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
