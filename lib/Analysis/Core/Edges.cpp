//===- Edges.cpp - Values that pass between blocks ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Edges.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;
using namespace mlir::perf;

Value perf::getPassedValue(BlockOperand &edge, BlockArgument argument) {
  auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
  if (!branch)
    return nullptr;
  return branch.getSuccessorOperands(
      edge.getOperandNumber())[argument.getArgNumber()];
}

Operation *perf::findEarlyUse(Block &block) {
  for (Operation &source : block)
    for (Operation *user : source.getUsers())
      if (Operation *ancestor = block.findAncestorOpInBlock(*user);
          ancestor && !source.isBeforeInBlock(ancestor))
        return user;
  return nullptr;
}
