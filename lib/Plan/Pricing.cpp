//===- Pricing.cpp - What each kernel is priced as ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/Pricing.h"

#include "Runtimes/Runtimes.h"
#include "perf/Plan/IreeTiling.h"
#include "perf/Plan/Selection.h"
#include "perf/Plan/TileChoice.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;

static Prediction priceTiledLoops(const TiledLoops &loops, const Work &work,
                                  const Roofline &roofline) {
  const auto *products = llvm::find_if(work.flops, [](const auto &part) {
    return part.first.unit == Unit::Matrix;
  });
  std::optional<GemmProblem> problem;
  if (products != work.flops.end())
    problem =
        getGemmProblem(loops.shape, loops.operands, products->first, roofline);
  if (!problem)
    return Prediction::refuse("the chip has no known rate for its type");

  // What the loops do and write besides the product is its epilogue.
  double numResults =
      real(problem->batch) * real(problem->m) * real(problem->n);
  auto perResult = [&](double count) {
    return static_cast<int64_t>(
        std::min(std::round(count / numResults), 1024.0));
  };
  Epilogue &epilogue = problem->operands.epilogue;
  epilogue.numSpecialOps = perResult(work.getFlops(Unit::Special));
  epilogue.numOps = perResult(work.getFlops() - work.getFlops(Unit::Matrix));
  epilogue.storedBits =
      std::max(epilogue.storedBits / 2, perResult(8 * work.bytesWritten));

  Prediction prediction =
      completeTiling(*problem, loops.tiling, roofline.getTarget()).prediction;
  if (!prediction.reason.empty())
    return Prediction::refuse(llvm::formatv(
        "a block cannot take its tile of {0}x{1}: {2}", loops.tiling.blockM,
        loops.tiling.blockN, prediction.reason));
  prediction.seconds =
      std::max(prediction.seconds, roofline.getBound(work).getSeconds());
  return prediction;
}

Prediction perf::priceKernel(const LibraryCall &call, const Roofline &roofline,
                             CacheState cache) {
  const Target &target = roofline.getTarget();
  // A chip without waves is no GPU, and has only its bound.
  const VisibleCode *code =
      target.waveSize > 0 ? call.traits.code.get() : nullptr;
  if (const auto *unmodeled = std::get_if<UnmodeledCode>(code))
    return Prediction::refuse(unmodeled->reason);
  if (const auto *triton = std::get_if<ScheduledProgram>(code))
    return price(TritonKernel{triton->program, triton->schedule}, roofline);
  if (const auto *loops = std::get_if<TiledLoops>(code))
    return priceTiledLoops(*loops, call.work, roofline);
  if (const auto *recorded = std::get_if<RecordedKernel>(code);
      recorded && recorded->seconds > 0 && recorded->chip == target.name)
    return {recorded->seconds};
  // A product with a vector streams its matrix, whoever writes the kernel.
  if (const auto *dispatch = std::get_if<IreeDispatch>(code);
      dispatch && !isNarrow(dispatch->contraction))
    return priceIreeDispatch(*dispatch, roofline);
  return price(call, roofline, cache);
}

Prediction perf::priceOp(const ExecutionGroup &group, const Work &work,
                         const Roofline &roofline) {
  LibraryCall call{group.traits ? *group.traits : Traits(),
                   group.shape.value_or(OpShape()), work};
  if (!group.shape && isProduct(call.traits.routine))
    call.traits.routine = Routine::Formed;
  double numElements = countElements(call.traits, group.shape, work);
  resolveRoutine(call.traits, call.shape);
  setItems(call, numElements);
  call.stream = chooseTorchKernel(call);
  return priceKernel(call, roofline, {});
}
