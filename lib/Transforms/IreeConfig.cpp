//===- IreeConfig.cpp - IREE's attributes for a tiling --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Transforms/IreeSpec.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "perf/Analysis/Iree.h"
#include "perf/Plan/IreeTiling.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;
using namespace mlir::perf;

namespace {
/// A tiling's entries for each loop of the product that IREE tiles. The
/// subgroup and reduction tiles count intrinsics, and the others elements.
struct LoopTiles {
  LoopTiles(const IreeContraction &contraction, const IreeTiling &choice);

  SmallVector<int64_t> workgroup, subgroup, reduction;
  /// Empty if every tile divides its loop.
  SmallVector<int64_t> padding;
};
} // namespace

LoopTiles::LoopTiles(const IreeContraction &contraction,
                     const IreeTiling &choice) {
  const IreeGemm &gemm = choice.gemm;
  const IreeTile &tile = choice.tile;
  GemmLoops loops = contraction.loops;
  SmallVector<int64_t> extents = contraction.extents;
  // A convolution's sums, which come last, become one loop.
  if (gemm.image != IreeImage::None) {
    loops.k.truncate(1);
    extents.truncate(loops.k.front() + 1);
    extents.back() = gemm.k;
  }
  workgroup = subgroup = SmallVector<int64_t>(extents.size(), 1);
  reduction.resize(extents.size());
  for (unsigned loop : loops.k) {
    workgroup[loop] = subgroup[loop] = 0;
    reduction[loop] = 1;
  }
  reduction[loops.k.back()] = tile.k / gemm.intrinsic.k;

  // Of a matrix, only the innermost m and n are tiled.
  auto setSide = [&](IreeImage side, ArrayRef<unsigned> sideLoops, int64_t size,
                     int64_t numSubgroups, int64_t width) {
    ArrayRef<int64_t> sizes =
        gemm.image == side ? ArrayRef(tile.pixels) : ArrayRef(size);
    SmallVector<int64_t> counts(sizes);
    counts.back() /= width;
    for (auto [loop, elements, count, share] :
         llvm::zip_equal(sideLoops.take_back(sizes.size()), sizes, counts,
                         splitByDivisors(numSubgroups, counts))) {
      workgroup[loop] = elements;
      subgroup[loop] = count / share;
    }
  };
  setSide(IreeImage::Lhs, loops.m, tile.m, tile.subgroupsM, gemm.intrinsic.m);
  setSide(IreeImage::Rhs, loops.n, tile.n, tile.subgroupsN, gemm.intrinsic.n);

  for (int64_t size : workgroup)
    padding.push_back(std::max<int64_t>(size, 1));
  padding[loops.k.back()] = tile.k;
  if (llvm::equal(extents, padding, [](int64_t extent, int64_t size) {
        return extent % size == 0;
      }))
    padding.clear();
}

static std::string getCompilationInfo(const IreeContraction &contraction,
                                      const IreeTiling &choice,
                                      const IreeTarget &target) {
  LoopTiles tiles(contraction, choice);
  std::string text;
  llvm::raw_string_ostream os(text);
  os << "#iree_codegen.compilation_info<lowering_config = "
        "#iree_gpu.lowering_config<{convert_acc_gemm, mma_kind = "
        "#iree_gpu.mma_layout<"
     << choice.gemm.intrinsic.name << ">, ";
  if (!tiles.padding.empty())
    os << "padding = " << llvm::interleaved_array(tiles.padding) << ", ";
  os << "promote_operands = [0, 1], reduction = "
     << llvm::interleaved_array(tiles.reduction)
     << ", subgroup = " << llvm::interleaved_array(tiles.subgroup)
     << ", workgroup = " << llvm::interleaved_array(tiles.workgroup)
     << "}>, translation_info = #iree_codegen.translation_info<pipeline = "
        "#iree_gpu.pipeline<TileAndFuse> workgroup_size = ["
     << choice.tile.getNumSubgroups() * target.subgroupSize
     << ", 1, 1] subgroup_size = " << target.subgroupSize
     << ", {gpu_pipeline_options = "
        "#iree_gpu.pipeline_options<prefetch_num_stages = "
     << numIreeStages
     << (contraction.image == IreeImage::None
             ? ""
             : ", use_igemm_convolution = true")
     << ">}>>";
  return text;
}

static std::string getMatcher(const IreeExecutable::Contraction &found,
                              const IreeContraction &contraction) {
  auto getType = [&](unsigned operand) {
    return getElementTypeOrSelf(found.op->getOperand(operand));
  };
  // The matcher's results that are compared, with the loops that each lists.
  const GemmLoops &loops = contraction.loops;
  SmallVector<std::pair<StringRef, SmallVector<unsigned, 2>>> results = {
      {"%batch", loops.batch},
      {"%m", loops.m},
      {"%n", loops.n},
      {"%k", loops.k}};
  StringRef rest = " = transform.iree.match.contraction";
  if (contraction.image != IreeImage::None) {
    linalg::ConvolutionDimensions dims =
        *linalg::inferConvolutionDims(cast<linalg::LinalgOp>(found.op));
    results = {{"%batch", dims.batch},
               {"%image", dims.outputImage},
               {"%filters", dims.outputChannel},
               {"%window", dims.filterLoop},
               {"%channels", dims.inputChannel}};
    rest = ", %depth, %strides, %dilations = transform.iree.match.convolution";
  }

  std::string text;
  llvm::raw_string_ostream os(text);
  os << "    " << llvm::interleaved(llvm::make_first_range(results)) << rest
     << " %op,\n      lhs_type = " << getType(0)
     << ", rhs_type = " << getType(1) << ", output_type = " << getType(2)
     << ",\n      indexing_maps = " << found.indexingMaps
     << "\n      : !transform.any_op -> !transform.param<i64>\n";
  for (const auto &[name, listed] : results)
    os << "    transform.iree.match.dims_equal " << name << ", "
       << llvm::interleaved_array(llvm::map_range(
              listed, [&](unsigned loop) { return contraction.extents[loop]; }))
       << " : !transform.param<i64>\n";
  return text;
}

namespace {
/// The contractions that one matcher finds. It sees only types, maps and sizes,
/// so they all get the same tile.
struct Matches {
  SmallVector<Epilogue, 2> epilogues;
  bool hasObstacle = false;
  SmallVector<StringRef, 1> functions;
};
} // namespace

static StringRef getDispatchName(Operation *op) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  return function ? function.getName() : "";
}

static llvm::StringMap<Matches>
groupByMatcher(ArrayRef<IreeExecutable> executables) {
  llvm::StringMap<Matches> groups;
  for (const IreeExecutable &executable : executables) {
    for (const IreeExecutable::Contraction &found : executable.contractions) {
      if (!found.description)
        continue;
      Matches &matches = groups[getMatcher(found, *found.description)];
      matches.functions.push_back(getDispatchName(found.op));
      matches.hasObstacle |= !found.obstacle.empty();
      if (!llvm::is_contained(matches.epilogues, found.epilogue))
        matches.epilogues.push_back(found.epilogue);
    }
  }
  return groups;
}

/// Why no match may have the tile, or "".
static std::string
findObjection(const IreeTiling &choice, const Matches &matches,
              const llvm::StringMap<CompiledDispatch> &compiled,
              const Target &chip) {
  if (matches.hasObstacle)
    return "a matcher cannot tell it from one that is";
  for (StringRef function : matches.functions)
    if (auto code = compiled.find(function); code != compiled.end())
      if (std::string doubt = findDoubt(choice, code->second, chip);
          !doubt.empty())
        return "our best tile is predicted to be " + describeGain(choice) +
               ", but " + doubt;
  return "";
}

FailureOr<std::vector<IreeConfig>>
perf::selectIreeConfigs(Operation *root, const std::optional<Target> &chip,
                        const llvm::StringMap<CompiledDispatch> &compiled) {
  std::vector<IreeExecutable> executables = findIreeExecutables(root);
  if (executables.empty() || !chip)
    return emitError(root->getLoc(),
                     "the IR has no executable for CUDA or ROCm; make it with "
                     "iree-compile --compile-to=executable-sources "
                     "--mlir-print-op-generic");
  if (llvm::Error error = checkHasTileModel(*chip))
    return emitError(root->getLoc(), toString(std::move(error)));

  std::vector<IreeConfig> configs;
  llvm::StringMap<Matches> groups = groupByMatcher(executables);
  auto leave = [](Operation *op, const Twine &reason) {
    emitRemark(op->getLoc(), "this contraction is left to IREE: " + reason);
  };
  for (const auto &[variant, target, contractions] : executables) {
    if (!runsOn(target, *chip))
      return emitError(variant->getLoc(), "code for ")
             << target.arch << " does not run on " << chip->name;
    for (const IreeExecutable::Contraction &found : contractions) {
      if (!found.description || !found.obstacle.empty()) {
        leave(found.op, found.obstacle);
        continue;
      }
      const IreeContraction &contraction = *found.description;
      std::string matcher = getMatcher(found, contraction);
      const Matches &matches = groups.at(matcher);
      llvm::Expected<IreeTiling> choice =
          selectIreeTiling(contraction, matches.epilogues, target, *chip);
      if (!choice)
        leave(found.op, toString(choice.takeError()));
      else if (std::string reason =
                   findObjection(*choice, matches, compiled, *chip);
               !reason.empty())
        leave(found.op, reason);
      else
        configs.push_back({found.op, choice->tile.getTiling(),
                           getCompilationInfo(contraction, *choice, target),
                           matcher, describeGain(*choice),
                           getDispatchName(found.op)});
    }
  }
  return configs;
}
