//===- ScalarOp.h - The arithmetic that a kernel may fuse -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_SCALAROP_H
#define PERF_PROGRAM_SCALAROP_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::perf::fused {

/// How tightly an expression of Python binds.
enum class Precedence : uint8_t { Loose, Sum, Product, Atom };

/// An op of the `arith` or `math` dialect, with its spelling in Triton.
struct ScalarOp {
  enum Flags : uint8_t {
    /// A change of type, which is all that it does.
    IsCast = 1,
    /// Triton has it only for f32, or gives its result in f32.
    NeedsF32 = 2,
    IsUnsigned = 4,
    /// A quotient or a function, which takes the special-function unit.
    IsSpecial = 8,
    /// Its operands may be of type i1.
    TakesBooleans = 16,
  };

  /// Such as "arith.addf", or "arith.cmpf olt". Returns null for any other op.
  static const ScalarOp *find(StringRef name);

  bool has(Flags flag) const { return flags & flag; }

  StringLiteral name;
  /// With {0}, {1} and {2} for its operands.
  StringLiteral pattern;
  Precedence precedence = Precedence::Atom;
  unsigned flags = 0;
  /// The instructions that it takes for an element.
  unsigned numInstructions = 1;
};

} // namespace mlir::perf::fused

#endif // PERF_PROGRAM_SCALAROP_H
