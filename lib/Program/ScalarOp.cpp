//===- ScalarOp.cpp - The arithmetic that a kernel may fuse ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Program/ScalarOp.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlir;
using namespace mlir::perf::fused;
using enum Precedence;
using Op = ScalarOp;

static constexpr unsigned function = Op::NeedsF32 | Op::IsSpecial,
                          unsignedCast =
                              Op::IsCast | Op::IsUnsigned | Op::TakesBooleans;

// Triton's // and % round toward zero, as MLIR's do.
static constexpr ScalarOp scalarOps[] = {
    {"arith.addf", "{0} + {1}", Sum},
    {"arith.subf", "{0} - {1}", Sum},
    {"arith.addi", "{0} + {1}", Sum},
    {"arith.subi", "{0} - {1}", Sum},
    {"arith.mulf", "{0} * {1}", Product},
    {"arith.muli", "{0} * {1}", Product},
    // Triton's own minus subtracts from zero, which loses a zero's sign.
    {"arith.negf", "-1.0 * {0}", Product},
    {"arith.divf", "{0} / {1}", Product, function, 2},
    {"arith.divsi", "{0} // {1}", Product, 0, 8},
    {"arith.divui", "{0} // {1}", Product, Op::IsUnsigned, 8},
    {"arith.remsi", "{0} % {1}", Product, 0, 8},
    {"arith.remui", "{0} % {1}", Product, Op::IsUnsigned, 8},
    {"arith.andi", "{0} & {1}", Loose, Op::TakesBooleans},
    {"arith.ori", "{0} | {1}", Loose, Op::TakesBooleans},
    {"arith.xori", "{0} ^ {1}", Loose, Op::TakesBooleans},
    {"arith.shli", "{0} << {1}", Loose},
    {"arith.shrsi", "{0} >> {1}", Loose},
    {"arith.shrui", "{0} >> {1}", Loose, Op::IsUnsigned},
    {"arith.maximumf", "tl.maximum({0}, {1}, tl.PropagateNan.ALL)", Atom,
     Op::NeedsF32},
    {"arith.maxnumf", "tl.maximum({0}, {1})", Atom, Op::NeedsF32},
    {"arith.maxsi", "tl.maximum({0}, {1})"},
    {"arith.maxui", "tl.maximum({0}, {1})", Atom, Op::IsUnsigned},
    {"arith.minimumf", "tl.minimum({0}, {1}, tl.PropagateNan.ALL)", Atom,
     Op::NeedsF32},
    {"arith.minnumf", "tl.minimum({0}, {1})", Atom, Op::NeedsF32},
    {"arith.minsi", "tl.minimum({0}, {1})"},
    {"arith.minui", "tl.minimum({0}, {1})", Atom, Op::IsUnsigned},
    {"arith.select", "tl.where({0}, {1}, {2})", Atom, Op::TakesBooleans},
    {"arith.cmpi eq", "{0} == {1}", Loose},
    {"arith.cmpi ne", "{0} != {1}", Loose},
    {"arith.cmpf oeq", "{0} == {1}", Loose},
    {"arith.cmpf une", "{0} != {1}", Loose},
    {"arith.cmpf one", "({0} < {1}) | ({0} > {1})", Loose},
    {"arith.cmpf uno", "({0} != {0}) | ({1} != {1})", Loose},
    {"arith.cmpf ord", "({0} == {0}) & ({1} == {1})", Loose},
    {"arith.cmpi slt", "{0} < {1}", Loose},
    {"arith.cmpi ult", "{0} < {1}", Loose, Op::IsUnsigned},
    {"arith.cmpf olt", "{0} < {1}", Loose},
    {"arith.cmpf ult", "~({0} >= {1})", Loose},
    {"arith.cmpi sle", "{0} <= {1}", Loose},
    {"arith.cmpi ule", "{0} <= {1}", Loose, Op::IsUnsigned},
    {"arith.cmpf ole", "{0} <= {1}", Loose},
    {"arith.cmpf ule", "~({0} > {1})", Loose},
    {"arith.cmpi sgt", "{0} > {1}", Loose},
    {"arith.cmpi ugt", "{0} > {1}", Loose, Op::IsUnsigned},
    {"arith.cmpf ogt", "{0} > {1}", Loose},
    {"arith.cmpf ugt", "~({0} <= {1})", Loose},
    {"arith.cmpi sge", "{0} >= {1}", Loose},
    {"arith.cmpi uge", "{0} >= {1}", Loose, Op::IsUnsigned},
    {"arith.cmpf oge", "{0} >= {1}", Loose},
    {"arith.cmpf uge", "~({0} < {1})", Loose},
    {"arith.extf", "{0}", Atom, Op::IsCast},
    {"arith.truncf", "{0}", Atom, Op::IsCast},
    {"arith.extsi", "{0}", Atom, Op::IsCast},
    {"arith.trunci", "{0}", Atom, Op::IsCast},
    {"arith.sitofp", "{0}", Atom, Op::IsCast},
    {"arith.fptosi", "{0}", Atom, Op::IsCast},
    {"arith.index_cast", "{0}", Atom, Op::IsCast},
    {"arith.extui", "{0}", Atom, unsignedCast},
    {"arith.uitofp", "{0}", Atom, unsignedCast},
    {"math.absf", "tl.abs({0})"},
    {"math.absi", "tl.abs({0})"},
    {"math.fma", "tl.fma({0}, {1}, {2})", Atom, Op::NeedsF32},
    {"math.floor", "tl.floor({0})", Atom, Op::NeedsF32},
    {"math.ceil", "tl.ceil({0})", Atom, Op::NeedsF32},
    {"math.roundeven", "round_to_even({0})", Atom, Op::NeedsF32, 5},
    {"math.exp", "tl.exp({0})", Atom, function, 2},
    {"math.exp2", "tl.exp2({0})", Atom, function},
    {"math.sqrt", "tl.sqrt({0})", Atom, function},
    {"math.rsqrt", "tl.rsqrt({0})", Atom, function},
    {"math.log", "tl.log({0})", Atom, function, 20},
    {"math.log2", "tl.log2({0})", Atom, function, 20},
    {"math.sin", "tl.sin({0})", Atom, function, 20},
    {"math.cos", "tl.cos({0})", Atom, function, 20},
    {"math.erf", "tl.erf({0})", Atom, function, 20},
    {"math.tanh", "tanh({0})", Atom, function, 14},
};

const ScalarOp *ScalarOp::find(StringRef name) {
  const ScalarOp *op = llvm::find_if(
      scalarOps, [&](const ScalarOp &each) { return each.name == name; });
  return op == std::end(scalarOps) ? nullptr : op;
}
