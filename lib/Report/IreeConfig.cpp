//===- IreeConfig.cpp - Tilings in IREE's terms ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/IreeSpec.h"

#include "IreeTarget.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;
using llvm::createStringError;
using llvm::formatv;

/// IREE loads one step ahead, through registers, into one shared buffer.
static constexpr int64_t numStages = 2;

namespace {
struct Contraction {
  LinalgOp op;
  linalg::ContractionDimensions dims;
  SmallVector<int64_t> extents;

  Type getType(unsigned operand) const {
    return getElementTypeOrSelf(op->getOperand(operand));
  }

  /// A list with an entry for each loop. Only the innermost m, n and k are
  /// tiled; the other loops take `parallel` or `reduction`.
  std::string list(int64_t m, int64_t n, int64_t k, int64_t parallel,
                   int64_t reduction) const {
    SmallVector<int64_t> entries(extents.size(), parallel);
    for (unsigned dim : dims.k)
      entries[dim] = reduction;
    entries[dims.m.back()] = m;
    entries[dims.n.back()] = n;
    entries[dims.k.back()] = k;
    return formatv("[{0}]", llvm::make_range(entries.begin(), entries.end()));
  }
};
} // namespace

static std::optional<ElementType> getFormat(Type type) {
  return llvm::expectedToOptional(parseElementType(formatv("{0}", type).str()));
}

/// The rows and columns of one subgroup, as near to square as they can be.
static std::optional<std::pair<int64_t, int64_t>>
getSubgroupTile(const Tiling &tiling, const IreeIntrinsic &intrinsic) {
  int64_t rows = tiling.blockM, columns = tiling.blockN;
  for (int64_t left = tiling.numWarps; left > 1; left /= 2) {
    bool hasRows = rows > intrinsic.m, hasColumns = columns > intrinsic.n;
    if (!hasRows && !hasColumns)
      return std::nullopt;
    (hasRows && (rows >= columns || !hasColumns) ? rows : columns) /= 2;
  }
  return std::pair(rows, columns);
}

static bool canCompile(const Tiling &tiling, const GemmProblem &problem,
                       const IreeTarget &target,
                       const IreeIntrinsic &intrinsic) {
  if (tiling.numStages != numStages || tiling.blockK % intrinsic.k != 0 ||
      !getSubgroupTile(tiling, intrinsic))
    return false;
  // Rows in shared memory are padded against bank conflicts, and either
  // dimension of a tile may be the rows.
  constexpr int64_t rowPadding = 16;
  auto elementBytes = static_cast<int64_t>(problem.inputBytes);
  int64_t sharedBytes = 0;
  for (int64_t size : {tiling.blockM, tiling.blockN})
    sharedBytes += size * tiling.blockK * elementBytes +
                   std::max(size, tiling.blockK) * rowPadding;
  // The next step's tiles wait in registers, beside the accumulators. The rest
  // of a thread's 256 are for fragments and addresses.
  constexpr int64_t registerBytes = 4, mostDataRegisters = 160;
  int64_t dataBytes =
      (tiling.blockM + tiling.blockN) * tiling.blockK * elementBytes +
      tiling.blockM * tiling.blockN * static_cast<int64_t>(problem.outputBytes);
  return sharedBytes <= target.sharedBytes &&
         dataBytes <= tiling.numWarps * target.subgroupSize * registerBytes *
                          mostDataRegisters;
}

static std::string getCompilationInfo(const Contraction &contraction,
                                      const GemmProblem &problem,
                                      const Tiling &tiling,
                                      const IreeTarget &target,
                                      const IreeIntrinsic &intrinsic) {
  std::string text;
  llvm::raw_string_ostream os(text);
  // The subgroup and reduction tiles count intrinsics, and the others elements.
  auto [rows, columns] =
      getSubgroupTile(tiling, intrinsic).value_or(std::pair(0, 0));
  os << "#iree_codegen.compilation_info<lowering_config = "
        "#iree_gpu.lowering_config<{convert_acc_gemm, mma_kind = "
        "#iree_gpu.mma_layout<"
     << intrinsic.name << ">, ";
  if (problem.m % tiling.blockM != 0 || problem.n % tiling.blockN != 0 ||
      problem.k % tiling.blockK != 0)
    os << "padding = "
       << contraction.list(tiling.blockM, tiling.blockN, tiling.blockK, 1, 1)
       << ", ";
  os << "promote_operands = [0, 1], reduction = "
     << contraction.list(0, 0, tiling.blockK / intrinsic.k, 0, 1)
     << ", subgroup = "
     << contraction.list(rows / intrinsic.m, columns / intrinsic.n, 0, 1, 0)
     << ", workgroup = "
     << contraction.list(tiling.blockM, tiling.blockN, 0, 1, 0)
     << "}>, translation_info = #iree_codegen.translation_info<pipeline = "
        "#iree_gpu.pipeline<TileAndFuse> workgroup_size = ["
     << tiling.numWarps * target.subgroupSize
     << ", 1, 1] subgroup_size = " << target.subgroupSize
     << ", {gpu_pipeline_options = "
        "#iree_gpu.pipeline_options<prefetch_num_stages = "
     << numStages << ">}>>";
  return text;
}

static std::string getMatcher(Contraction &contraction) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << "    %batch, %m, %n, %k = transform.iree.match.contraction %op,\n"
     << "      lhs_type = " << contraction.getType(0)
     << ", rhs_type = " << contraction.getType(1)
     << ", output_type = " << contraction.getType(2)
     << ",\n      indexing_maps = " << contraction.op.getIndexingMaps()
     << "\n      : !transform.any_op -> !transform.param<i64>\n";
  auto matchSizes = [&](StringRef name, ArrayRef<unsigned> loops) {
    os << "    transform.iree.match.dims_equal %" << name << ", [";
    llvm::interleaveComma(
        loops, os, [&](unsigned dim) { os << contraction.extents[dim]; });
    os << "] : !transform.param<i64>\n";
  };
  matchSizes("batch", contraction.dims.batch);
  matchSizes("m", contraction.dims.m);
  matchSizes("n", contraction.dims.n);
  matchSizes("k", contraction.dims.k);
  return text;
}

/// The error says why the contraction is left to IREE.
static llvm::Expected<IreeConfig> configure(Contraction &contraction,
                                            const IreeTarget &target,
                                            const Target &chip) {
  const linalg::ContractionDimensions &dims = contraction.dims;
  ArrayRef<int64_t> extents = contraction.extents;
  if (llvm::any_of(extents, [](int64_t extent) { return extent <= 0; }))
    return createStringError("a size is dynamic or zero");
  if (dims.k.empty() || extents.size() != dims.batch.size() + dims.m.size() +
                                              dims.n.size() + dims.k.size())
    return createStringError("its loops are not those of a matrix product");
  // IREE has a pipeline of its own for these, which spreads K over threads.
  constexpr int64_t widestVector = 4;
  if (dims.m.empty() || dims.n.empty() ||
      std::min(extents[dims.m.back()], extents[dims.n.back()]) <= widestVector)
    return createStringError("it is too narrow for the matrix unit");

  std::optional<ElementType> input = getFormat(contraction.getType(0));
  std::optional<ElementType> accumulator = getFormat(contraction.getType(2));
  const IreeIntrinsic *intrinsic =
      input && accumulator && contraction.getType(0) == contraction.getType(1)
          ? target.findIntrinsic(*input, *accumulator)
          : nullptr;
  // The integer intrinsics are signed.
  bool isUnsigned = llvm::any_of(*contraction.op.getBlock(), [](Operation &op) {
    return op.getName().getStringRef() == "arith.extui";
  });
  if (!intrinsic || isUnsigned || getStorageBits(intrinsic->input) < 8)
    return createStringError("IREE has no matrix intrinsic for its types on " +
                             target.arch);

  GemmProblem problem{extents[dims.m.back()],
                      extents[dims.n.back()],
                      extents[dims.k.back()],
                      /*batch=*/1,
                      intrinsic->input,
                      getStorageBits(intrinsic->input) / 8.0,
                      getStorageBits(intrinsic->accumulator) / 8.0};
  for (auto [dim, extent] : llvm::enumerate(extents))
    if (dim != dims.m.back() && dim != dims.n.back() &&
        !llvm::is_contained(dims.k, dim) &&
        llvm::MulOverflow(problem.batch, extent, problem.batch))
      return createStringError("it is too large");
  auto accepts = [&](const Tiling &tiling) {
    return canCompile(tiling, problem, target, *intrinsic);
  };
  SmallVector<RankedTiling, 1> ranked =
      selectTilings(problem, target.restrict(chip, *intrinsic),
                    {.allowsSplitK = false, .accepts = accepts});
  if (ranked.empty())
    return createStringError("no tiling fits " + chip.name);
  const Tiling &tiling = ranked.front().tiling;
  return IreeConfig{
      contraction.op, tiling,
      getCompilationInfo(contraction, problem, tiling, target, *intrinsic),
      getMatcher(contraction)};
}

/// Whether all that is fused with `root` can follow its tiles.
static bool hasOnlyElementwiseNeighbors(Operation *root) {
  return llvm::all_of(*root->getBlock(), [&](Operation &op) {
    if (auto structured = dyn_cast<LinalgOp>(op))
      return &op == root || structured.getNumReductionLoops() == 0;
    return op.getNumRegions() == 0 &&
           !llvm::is_contained({"linalg", "iree_linalg_ext", "iree_encoding"},
                               op.getName().getDialectNamespace());
  });
}

FailureOr<std::vector<IreeConfig>>
perf::selectIreeConfigs(Operation *root, const std::optional<Target> &chip) {
  SmallVector<std::pair<Operation *, IreeTarget>> variants;
  root->walk([&](Operation *op) {
    if (op->getName().getStringRef() == "hal.executable.variant")
      if (std::optional<IreeTarget> target = IreeTarget::get(op))
        variants.emplace_back(op, std::move(*target));
  });
  if (variants.empty() || !chip)
    return emitError(root->getLoc(),
                     "the IR has no executable for CUDA or ROCm; make it with "
                     "iree-compile --compile-to=executable-sources "
                     "--mlir-print-op-generic");
  if (llvm::Error error = checkHasTileModel(*chip))
    return emitError(root->getLoc(), toString(std::move(error)));

  std::vector<IreeConfig> configs;
  llvm::StringSet<> refused;
  auto leave = [](Operation *op, const Twine &reason) {
    emitRemark(op->getLoc(), "this contraction is left to IREE: " + reason);
  };
  for (const auto &[variant, target] : variants) {
    if (target.vendor != chip->vendor || target.subgroupSize != chip->waveSize)
      return emitError(variant->getLoc(), "code for ")
             << target.arch << " does not run on " << chip->name;
    SmallVector<LinalgOp> ops;
    variant->walk([&](LinalgOp op) { ops.push_back(op); });
    for (LinalgOp op : ops) {
      if (!linalg::isaContractionOpInterface(op)) {
        if (linalg::isaConvolutionOpInterface(op))
          leave(op, "it is a convolution");
        continue;
      }
      std::optional<linalg::ContractionDimensions> dims =
          linalg::inferContractionDims(op);
      if (!dims)
        continue;
      Contraction contraction{op, *dims, op.getStaticLoopRanges()};
      llvm::Expected<IreeConfig> config = configure(contraction, target, *chip);
      if (!config) {
        leave(op, toString(config.takeError()));
      } else if (op->hasAttr("compilation_info")) {
        leave(op, "it has a configuration already");
        refused.insert(config->matcher);
      } else if (!hasOnlyElementwiseNeighbors(op)) {
        leave(op, "it is fused with more than elementwise ops");
        refused.insert(config->matcher);
      } else {
        configs.push_back(std::move(*config));
      }
    }
  }
  llvm::erase_if(configs, [&](const IreeConfig &config) {
    bool isAmbiguous = refused.contains(config.matcher);
    if (isAmbiguous)
      leave(config.op, "a matcher cannot tell it from one that is");
    return isAmbiguous;
  });
  return configs;
}
