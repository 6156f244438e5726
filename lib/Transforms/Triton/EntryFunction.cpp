//===- EntryFunction.cpp - The Python function of an MLIR function --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Triton/EntryFunction.h"

#include "mlir/IR/Matchers.h"
#include "perf/Analysis/Naming.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

/// A constant of more elements is no source to read.
static constexpr int64_t largestConstant = 4096;

static DenseElementsAttr findSmallConstant(Value value) {
  DenseElementsAttr elements;
  return matchPattern(value, m_Constant(&elements)) &&
                 elements.size() <= largestConstant
             ? elements
             : nullptr;
}

/// The argument whose device the constants go to, or null.
static BlockArgument findFirstArray(Block &body) {
  for (BlockArgument argument : body.getArguments())
    if (isa<ShapedType>(argument.getType()))
      return argument;
  return nullptr;
}

std::optional<Note> fused::findWhyNoEntry(Operation *function,
                                          const FusedFunction &parts) {
  if (!parts.left.empty())
    return Note{parts.left.front(), "this op is fused with no product"};
  Block &body = function->getRegion(0).front();
  for (const FusedOp &product : parts.products)
    if (product.op->getBlock() != &body)
      return Note{product.op, "this product is within a loop or a branch"};
  if (!findFirstArray(body))
    return Note{function, "no argument says which device it runs on"};
  auto isConstant = [](Value value) {
    return matchPattern(value, m_Constant());
  };
  if (llvm::any_of(body.back().getOperands(), isConstant))
    return Note{&body.back(), "it returns a constant"};
  for (const FusedOp &product : parts.products)
    for (Value value : product.values)
      if (isConstant(value) && !findSmallConstant(value))
        return Note{value.getDefiningOp(),
                    "this constant is too large to write out; make it an "
                    "argument"};
  return std::nullopt;
}

/// Returns the name of a function that gives the constant on a device.
static std::string writeConstant(DenseElementsAttr elements, const Array &array,
                                 PythonModule &module) {
  PythonBlock body;
  SmallVector<std::string> literals;
  for (Attribute element : elements.getValues<Attribute>())
    literals.push_back(getLiteral(cast<TypedAttr>(element)));
  body.addCall("values = ", literals);
  body.addCall("return torch.tensor",
               {"values", "dtype=" + getTorchName(array.type), "device=device"},
               ".view(" + formatShape(array) + ")");
  std::string name = module.reserveName("get_constant");
  module.addFunction("@functools.cache", name, {"device"}, body);
  return name;
}

void fused::writeEntryFunction(
    Operation *function, const FusedFunction &parts, StringRef name,
    const DenseMap<Operation *, std::string> &callees, PythonModule &module) {
  Block &block = function->getRegion(0).front();
  DenseMap<Value, std::string> names;
  SmallVector<std::string> parameters;
  for (BlockArgument argument : block.getArguments())
    parameters.push_back(names[argument] =
                             "arg" + std::to_string(argument.getArgNumber()));
  const std::string device = names[findFirstArray(block)] + ".device";

  PythonBlock body;
  unsigned numValues = 0;
  for (const FusedOp &call : parts.products) {
    SmallVector<std::string> inputs, results;
    std::string updated;
    for (auto [array, value] :
         llvm::zip_equal(call.product.arrays, call.values)) {
      std::string &known = names[value];
      if (array.role != Array::Role::Result) {
        if (known.empty())
          known = writeConstant(findSmallConstant(value), array, module) + "(" +
                  device + ")";
        inputs.push_back(known);
      } else if (isa<MemRefType>(value.getType())) {
        updated = known;
      } else {
        results.push_back(known = "v" + std::to_string(numValues++));
      }
    }
    std::string callee = callees.lookup(call.op);
    if (updated.empty())
      body.addCall(llvm::join(results, ", ") + " = " + callee, inputs);
    else
      body.addCall(updated + ".copy_(" + callee, inputs, ")");
  }
  if (ValueRange returned = block.back().getOperands(); !returned.empty())
    body.add("return " + llvm::join(llvm::map_to_vector(returned,
                                                        [&](Value value) {
                                                          return names[value];
                                                        }),
                                    ", "));
  module.getNextComment().addComment(
      "@" + getFunctionName(function).str() + " at " +
      describeLocation(function->getLoc()) + ".");
  module.addFunction("", name, parameters, body);
}
