//===- Loops.cpp - Loops and branches of scf and affine -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/ControlFlow.h"
#include "Core/Integers.h"
#include "Core/Types.h"
#include "Sources/Structured/Models.h"
#include "Sources/Structured/TiledLoops.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IntegerSet.h"

#include <numeric>

using namespace mlir;
using namespace mlir::perf;

//===----------------------------------------------------------------------===//
// Sequential loops
//===----------------------------------------------------------------------===//

static void traceFor(Tracer &tracer, scf::ForOp op) {
  // Integers are kept as signed numbers.
  auto get = [&](Value value) {
    Expr number = tracer.getInteger(value);
    if (!op.getUnsignedCmp() || number.getRange().max >= 0)
      return number;
    return number + product(Shape(getStorageBits(value.getType()), 2));
  };
  traceCountedLoop(tracer, op, get(op.getLowerBound()), get(op.getUpperBound()),
                   get(op.getStep()));
}

/// An affine loop starts at the largest of its lower bounds, and ends at the
/// least of its upper ones.
static Expr getAffineBound(Tracer &tracer, AffineMap map, ValueRange operands,
                           bool isUpper) {
  Shape bounds = applyMap(map, tracer.getIntegers(operands));
  return std::accumulate(bounds.begin(), bounds.end(), bounds.front(),
                         isUpper ? perf::min : perf::max);
}

static void traceAffineFor(Tracer &tracer, affine::AffineForOp op) {
  traceCountedLoop(tracer, op,
                   getAffineBound(tracer, op.getLowerBoundMap(),
                                  op.getLowerBoundOperands(), false),
                   getAffineBound(tracer, op.getUpperBoundMap(),
                                  op.getUpperBoundOperands(), true),
                   op.getStepAsInt());
}

static void traceWhile(Tracer &tracer, scf::WhileOp op) {
  traceConditionalLoop(tracer, op, op.getConditionOp().getCondition(),
                       op.getConditionOp().getArgs());
}

//===----------------------------------------------------------------------===//
// Parallel loops
//===----------------------------------------------------------------------===//

static void traceParallelLoop(Tracer &tracer, Operation *op,
                              ArrayRef<Expr> lower, ArrayRef<Expr> upper,
                              ArrayRef<Expr> steps) {
  const Nest *outer = tracer.getNest();
  TraceMark begin = tracer.mark();
  Block &body = op->getRegion(0).front();
  tracer.enterLoop(op, 1);
  for (auto [index, from, to, step] :
       llvm::zip(body.getArguments(), lower, upper, steps))
    tracer.set(index,
               from + step * tracer.enterLoop(op, ceilDiv(to - from, step)));

  auto forall = dyn_cast<scf::ForallOp>(op);
  // No iteration sees another's writes, so the carrier is a nest with no loop.
  if (forall)
    for (auto [shared, initial] :
         llvm::zip_equal(forall.getRegionOutArgs(), forall.getOutputs()))
      tracer.createVersion(shared, tracer.getView(initial)).buffer->carrier =
          &tracer.trace.nests.emplace_back();

  ++tracer.parallelDepth;
  tracer.traceBlock(body);
  // The terminator holds the inserts of scf.forall and the sums of
  // scf.parallel.
  for (Region &region : body.back().getRegions())
    tracer.traceBlock(region.front());
  --tracer.parallelDepth;

  if (forall)
    for (auto [result, shared] :
         llvm::zip_equal(op->getResults(), forall.getRegionOutArgs()))
      tracer.createVersion(result, tracer.getView(shared));
  tracer.setNest(outer);
  findTiling(tracer, tracer.endKernel(op, begin));
}

static void traceForall(Tracer &tracer, scf::ForallOp op) {
  traceParallelLoop(tracer, op, tracer.getIntegers(op.getMixedLowerBound()),
                    tracer.getIntegers(op.getMixedUpperBound()),
                    tracer.getIntegers(op.getMixedStep()));
}

static void traceParallel(Tracer &tracer, scf::ParallelOp op) {
  traceParallelLoop(tracer, op, tracer.getIntegers(op.getLowerBound()),
                    tracer.getIntegers(op.getUpperBound()),
                    tracer.getIntegers(op.getStep()));
}

/// Its operands are the lower bounds, the upper bounds and the steps.
static void traceOpenMpLoop(Tracer &tracer, Operation *op) {
  if (op->getNumRegions() != 1 || op->getRegion(0).empty() ||
      op->getNumOperands() != 3 * op->getRegion(0).getNumArguments() ||
      op->getRegion(0).front().empty() || !op->getRegion(0).hasOneBlock())
    return tracer.addUncounted(
        op, "its body is not one block with a variable for each loop");
  size_t rank = op->getRegion(0).getNumArguments();
  Shape values = tracer.getIntegers(op->getOperands());
  MutableArrayRef<Expr> upper = MutableArrayRef(values).slice(rank, rank);
  ArrayRef<Expr> steps = ArrayRef(values).take_back(rank);
  if (op->hasAttr("loop_inclusive"))
    for (auto [bound, step] : llvm::zip_equal(upper, steps))
      bound += select(isAtLeast(step, 0), Expr(1), Expr(-1));
  traceParallelLoop(tracer, op, ArrayRef(values).take_front(rank), upper,
                    steps);
}

/// What threads do outside a shared loop counts once, since one would do.
static void traceOpenMpRegion(Tracer &tracer, Operation *op) {
  for (Region &region : op->getRegions())
    if (!region.empty())
      tracer.traceRegion(region);
}

/// Its one op is the loop that it shares out, or another wrapper.
static void traceOpenMpWrapper(Tracer &tracer, Operation *op) {
  for (Region &region : op->getRegions())
    for (Operation &inner : region.getOps())
      tracer.traceOp(&inner);
}

static void traceAffineParallel(Tracer &tracer, affine::AffineParallelOp op) {
  Shape lower, upper;
  for (unsigned dim = 0; dim < op.getNumDims(); ++dim) {
    lower.push_back(getAffineBound(tracer, op.getLowerBoundMap(dim),
                                   op.getLowerBoundsOperands(), false));
    upper.push_back(getAffineBound(tracer, op.getUpperBoundMap(dim),
                                   op.getUpperBoundsOperands(), true));
  }
  SmallVector<int64_t, 8> steps = op.getSteps();
  TraceMark begin = tracer.mark();
  traceParallelLoop(tracer, op, lower, upper,
                    Shape(steps.begin(), steps.end()));

  // The reductions are attributes, with no ops of their own to count.
  const Nest *outer = tracer.getNest();
  for (auto [from, to, step] : llvm::zip_equal(lower, upper, steps))
    tracer.enterLoop(op, ceilDiv(to - from, step));
  for (Type type : op.getResultTypes())
    if (isa<FloatType>(type))
      tracer.addFlops(FlopKind::get(Unit::Vector, getElementType(type)), 1);
  tracer.setNest(outer);
  if (tracer.mark().scopes > begin.scopes)
    tracer.trace.scopes.back().end.flops = tracer.mark().flops;
}

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

static void traceIf(Tracer &tracer, scf::IfOp op) {
  traceBranches(tracer, op, {&op.getThenRegion(), &op.getElseRegion()},
                tracer.getInteger(op.getCondition()));
}

static void traceAffineIf(Tracer &tracer, affine::AffineIfOp op) {
  IntegerSet set = op.getIntegerSet();
  Shape values = applyMap(AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                                         set.getConstraints(), op.getContext()),
                          tracer.getIntegers(op.getOperands()));
  Expr condition = 1;
  for (auto [value, isEquality] : llvm::zip_equal(values, set.getEqFlags()))
    condition *= isEquality ? isEqual(value, 0) : isAtLeast(value, 0);
  traceBranches(tracer, op, {&op.getThenRegion(), &op.getElseRegion()},
                condition);
}

static void traceSwitch(Tracer &tracer, scf::IndexSwitchOp op) {
  SmallVector<Region *> regions(llvm::make_pointer_range(op.getCaseRegions()));
  regions.push_back(&op.getDefaultRegion());
  Expr selector = tracer.getInteger(op.getArg());
  traceBranches(tracer, op, regions,
                llvm::map_to_vector(op.getCases(), [&](int64_t value) {
                  return isEqual(selector, value);
                }));
}

void perf::addLoopModels(OpModels &models) {
  models.add(traceFor);
  models.add(traceAffineFor);
  models.add(traceWhile);
  models.add(traceForall);
  models.add(traceParallel);
  models.add(traceAffineParallel);
  models.add("omp.loop_nest", traceOpenMpLoop);
  models.add("omp.parallel omp.teams omp.single omp.master", traceOpenMpRegion);
  models.add("omp.wsloop omp.simd omp.distribute", traceOpenMpWrapper);
  models.addFree("omp.barrier");
  models.add(traceIf);
  models.add(traceAffineIf);
  models.add(traceSwitch);
  models.add("scf.execute_region memref.alloca_scope",
             [](Tracer &tracer, Operation *op) {
               traceBranches(tracer, op, &op->getRegion(0), {});
             });
}
