//===- Executables.cpp - Reading IREE's executable sources ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/Iree.h"

#include "Core/Names.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/TypeUtilities.h"
#include "perf/Analysis/GemmLoops.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::perf;
using linalg::LinalgOp;

/// What the group in `pattern` matches in `text`, or "".
static StringRef capture(StringRef text, StringRef pattern) {
  SmallVector<StringRef, 2> match;
  return llvm::Regex(pattern).match(text, &match) ? match[1] : "";
}

/// Takes only those with 16 rows, which the smallest tiles can use too.
static std::optional<IreeIntrinsic> parseIntrinsic(StringRef name) {
  static const llvm::Regex form("^(MFMA|WMMA|WMMAR[34]|NV_MMA_SYNC)_([A-Z0-9]+)"
                                "_16x(8|16)x([1-9][0-9]?[0-9]?)_"
                                "([A-Z0-9]+)$");
  SmallVector<StringRef, 6> match;
  if (!form.match(name, &match))
    return std::nullopt;
  auto accumulator = llvm::expectedToOptional(parseElementType(match[2]));
  auto input = llvm::expectedToOptional(parseElementType(match[5]));
  int64_t n = 0, k = 0;
  if (!accumulator || !input || !llvm::to_integer(match[3], n) ||
      !llvm::to_integer(match[4], k))
    return std::nullopt;
  return IreeIntrinsic{name.str(), 16, n, k, *input, *accumulator};
}

/// Returns nothing unless `variant` is for CUDA or ROCm.
static std::optional<IreeTarget> readTarget(Operation *variant) {
  auto attribute = variant->getAttrOfType<OpaqueAttr>("target");
  StringRef text = attribute ? attribute.getAttrData() : "";
  StringRef backend = capture(text, "^executable.target<\"(cuda|rocm)\"");
  IreeTarget target;
  if (backend.empty() ||
      !llvm::to_integer(capture(text, R"(subgroup_size_choices = \[([0-9]+))"),
                        target.subgroupSize) ||
      !llvm::to_integer(capture(text, "max_workgroup_memory_bytes = ([0-9]+)"),
                        target.sharedBytes) ||
      target.subgroupSize == 0)
    return std::nullopt;
  target.isRocm = backend == "rocm";
  target.arch = capture(text, "arch = \"([^\"]+)\"");
  for (StringRef name : llvm::split(capture(text, R"( mma = \[([^]]*))"), ','))
    if (std::optional<IreeIntrinsic> intrinsic =
            parseIntrinsic(name.trim(" <>")))
      target.intrinsics.push_back(std::move(*intrinsic));
  llvm::to_integer(capture(text, "wgp_count = ([0-9]+)"), target.numUnits);
  llvm::to_float(capture(text, "memory_bandwidth_tbps = ([^ ]+)"),
                 target.bandwidthTBPerSecond);
  for (StringRef peak :
       llvm::split(capture(text, R"(perf_tflops = \{([^}]*))"), ',')) {
    auto [name, value] = peak.split(':').first.split('=');
    if (double tflops = 0; llvm::to_float(value.trim(), tflops))
      target.peakTflops[name.trim()] = tflops;
  }
  return target;
}

static std::optional<ElementType> getFormat(Type type) {
  return llvm::expectedToOptional(
      parseElementType(llvm::formatv("{0}", type).str()));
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

/// The loops among `loops` that index `map`, by the dimension that each
/// indexes.
static SmallVector<unsigned> listInOrder(AffineMap map,
                                         ArrayRef<unsigned> loops) {
  SmallVector<unsigned> ordered;
  for (AffineExpr index : map.getResults())
    llvm::copy_if(loops, std::back_inserter(ordered),
                  [&](unsigned loop) { return index.isFunctionOfDim(loop); });
  return ordered;
}

/// Whether a convolution has one group, channels first or last, and its loops
/// in the order of its operands. IREE then collapses its sums into one loop
/// over K.
static bool isUsualConvolution(LinalgOp op, const GemmLoops &loops) {
  FailureOr<linalg::ConvolutionDimensions> dims =
      linalg::inferConvolutionDims(op);
  if (failed(dims) || dims->filterLoop.empty() ||
      dims->inputChannel.size() != 1 || !loops.batch.empty() ||
      loops.n.size() != 1)
    return false;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  AffineMap image = maps[0], filter = maps[1], result = maps[2];
  auto endsWith = [](AffineMap map, unsigned loop) {
    return map.getResults().back().isFunctionOfDim(loop);
  };
  unsigned outputChannel = loops.n.front();
  bool isChannelsLast = endsWith(result, outputChannel);
  return result == AffineMap::getMultiDimIdentityMap(result.getNumDims(),
                                                     op.getContext())
                       .getMajorSubMap(result.getNumResults()) &&
         listInOrder(image, loops.m) == loops.m &&
         listInOrder(image, loops.k) == loops.k &&
         listInOrder(filter, loops.k) == loops.k &&
         endsWith(image, dims->inputChannel.front()) == isChannelsLast &&
         (filter.getResult(0).isFunctionOfDim(outputChannel) ||
          (isChannelsLast && endsWith(filter, outputChannel)));
}

static IreeExecutable::Contraction describeContraction(LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  IreeContraction description{op.getStaticLoopRanges(),
                              sortGemmLoops(maps[0], maps[1], maps[2])};
  auto getType = [&](unsigned operand) {
    return getElementTypeOrSelf(op->getOperand(operand));
  };
  // The integer intrinsics are signed.
  if (getType(0) == getType(1) &&
      llvm::none_of(*op.getBlock(), [](Operation &inner) {
        return hasName(&inner, "arith.extui");
      }))
    description.input = getFormat(getType(0));
  description.accumulator = getFormat(getType(2));
  auto isAlongK = [&](AffineMap map) {
    return !map.getResults().empty() &&
           llvm::any_of(description.loops.k, [&](unsigned loop) {
             return map.getResults().back().isFunctionOfDim(loop);
           });
  };
  description.isLhsAlongK = isAlongK(maps[0]);
  description.isRhsAlongK = isAlongK(maps[1]);

  if (!linalg::isaContractionOpInterface(op)) {
    GemmLoops &loops = description.loops;
    if (!isUsualConvolution(op, loops))
      return {.op = op,
              .obstacle = "it is a convolution with groups, with no window or "
                          "with an unusual layout"};
    auto image = cast<ShapedType>(op->getOperand(0).getType());
    if (image.hasStaticShape())
      description.numImageElements = image.getNumElements();
    description.image = IreeImage::Lhs;
    if (loops.n.back() < loops.m.back()) {
      std::swap(loops.m, loops.n);
      description.image = IreeImage::Rhs;
      description.isRhsAlongK = false;
    }
  }

  StringRef obstacle;
  if (op->hasAttr("compilation_info"))
    obstacle = "it has a configuration already";
  else if (!hasOnlyElementwiseNeighbors(op))
    obstacle = "it is fused with more than elementwise ops";
  return {op, description, op.getIndexingMaps(), obstacle};
}

std::vector<IreeExecutable> perf::findIreeExecutables(Operation *root) {
  std::vector<IreeExecutable> executables;
  root->walk([&](Operation *variant) {
    std::optional<IreeTarget> target =
        hasName(variant, "hal.executable.variant") ? readTarget(variant)
                                                   : std::nullopt;
    if (!target)
      return;
    executables.push_back({variant, std::move(*target)});
    auto &contractions = executables.back().contractions;
    variant->walk([&](LinalgOp op) {
      if (linalg::isaContractionOpInterface(op) ||
          linalg::isaConvolutionOpInterface(op))
        contractions.push_back(describeContraction(op));
    });
  });
  return executables;
}
