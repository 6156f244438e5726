//===- InstructionCounts.cpp - The instructions of ops on single elements -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tiles/Triton/InstructionCounts.h"

#include "Tiles/Instructions.h"
#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf;
using Kind = TileProgram::Operation;

/// A special function takes as long as so many other instructions in a chain.
static constexpr double specialChainLength = 4;

/// For one element of 32 bits, from the code for sm_90 and Nsight Compute's
/// counts. Float comparisons and integer arithmetic run at half the rate of
/// float arithmetic. The assembler merges about three steps of integer logic
/// into one.
static InstructionCount getUsualCount(const TileProgram::Elementwise &each,
                                      bool sharesDivisor) {
  switch (each.operation) {
  case Kind::Add:
  case Kind::Multiply:
    return {each.isInteger ? 1.5 : 1};
  case Kind::Divide:
    if (each.isInteger)
      return sharesDivisor ? InstructionCount{14} : InstructionCount{26, 3};
    return sharesDivisor ? InstructionCount{2} : InstructionCount{6, 1};
  case Kind::DivideByConstant:
    return {4};
  case Kind::PreciseDivide:
    return {10, 1};
  case Kind::Shift:
  case Kind::Resize:
    return {1.5};
  case Kind::Convert:
    return {2, 1};
  case Kind::Exp:
    return {6, 1};
  case Kind::Exp2:
  case Kind::Root:
    return {1, 1};
  case Kind::Function:
    return {17, 1};
  case Kind::Gather:
    return {4};
  case Kind::Simple:
    return {each.isInteger ? 0.5 : 1.5};
  default:
    return {};
  }
}

InstructionCount perf::countInstructions(const Lowering &lowering,
                                         const LoweredStep &step) {
  const auto &each = *step.getAs<TileProgram::Elementwise>();
  if (each.isFree())
    return {};
  ArrayRef<LoweredStep> steps = lowering.steps;
  // A product and the sum that alone needs it are one instruction.
  if (each.operation == Kind::Multiply && step.users.size() == 1) {
    const LoweredStep &user = steps[step.users.front()];
    if (user.origin->is(Kind::Add) && user.shape == step.shape &&
        user.section == step.section &&
        llvm::none_of(user.inputs, [&](unsigned other) {
          return &steps[other] < &step &&
                 steps[other].origin->is(Kind::Multiply);
        }))
      return {};
  }
  InstructionCount count = getUsualCount(
      each, !step.inputs.empty() &&
                steps[step.inputs.back()].perThread < step.perThread);
  // Only a conversion of 32-bit integers to f32 avoids the special-function
  // unit.
  if (each.operation == Kind::Convert && each.isInteger &&
      step.origin->elementBits == 32 &&
      steps[step.inputs.front()].origin->elementBits == 32)
    count.special = 0;
  count.chainLength =
      count.vector / 2 + 0.5 + count.special * specialChainLength;

  unsigned bits = step.origin->elementBits;
  for (unsigned input : step.inputs)
    bits = std::max(bits, steps[input].origin->elementBits);
  double elements =
      step.perThread *
      std::max(each.numOps /
                   real(llvm::product_of(step.origin->shape, int64_t(1))),
               1.0);
  if (bits == 1 ||
      (bits == 16 && !each.isInteger && each.operation <= Kind::Multiply))
    elements /= 2;
  else if (bits > 32 && each.isInteger)
    elements *= each.operation == Kind::Divide
                    ? 4
                    : (each.operation == Kind::Resize ? 1 : 2);
  else if (bits > 32)
    count.vector *= getDotRate(lowering.target, ElementType::F32, false) /
                    getDotRate(lowering.target, ElementType::F64, false);
  // Only the first address of each vector is needed.
  if (step.origin->isIndex)
    for (auto [axis, size] : llvm::zip(step.layout.axes, step.shape))
      elements /= step.layout.isMatrix || each.operation == Kind::Divide
                      ? 1
                      : real(std::min<int64_t>(axis.run, size));
  count.vector *= elements;
  count.special *= elements;
  return count;
}
