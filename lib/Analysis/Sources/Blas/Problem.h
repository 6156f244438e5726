//===- Problem.h - The values of a BLAS call's arguments ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_BLAS_PROBLEM_H
#define PERF_LIB_ANALYSIS_SOURCES_BLAS_PROBLEM_H

#include "Core/Tracer.h"
#include "Sources/Blas/Signature.h"

namespace mlir::perf::blas {

/// An array as one call has it in memory.
struct Operand {
  const Array *array;
  Number number;
  Buffer *buffer = nullptr;
  /// In elements of the buffer, which are bytes behind a pointer.
  Expr offset = 0;
  /// The increment or leading dimension, and the distance between the problems
  /// of a batch, both in elements of the array.
  Expr step = 1, stride = 0;
};

/// What a call asks for. Conditions are formulas, as they may differ from one
/// trip of a loop to the next.
struct Problem {
  Variables variables;
  Expr batch = 1;
  Expr isRowMajor = 0, isUpper = 0, isUnit = 0;
  Expr isAlphaZero = 0, isBetaZero = 0, isBetaOne = 1;
  /// Zero where the routine returns at once, as it does for an empty matrix.
  Expr hasWork = 1;
  SmallVector<Operand, 4> operands;
  ElementType accumulator = ElementType::F32;
  /// What f32 inputs may be rounded to.
  ElementType f32Input = ElementType::F32;
  bool ignoresMathMode = false;
  /// The code of a described product's epilogue.
  int64_t epilogue = 0;
  /// For a transfer, the bytes of an element.
  Expr elementSize = 0;
};

/// Evaluates the arguments, and notes what has to be assumed. Returns nothing
/// after listing the call as uncounted.
std::optional<Problem> readProblem(Tracer &tracer, const Call &call);

/// The condition `size > 0`. A formula in parameters is taken to be positive,
/// which keeps the counts readable.
Expr isPositive(const Expr &size);

} // namespace mlir::perf::blas

#endif // PERF_LIB_ANALYSIS_SOURCES_BLAS_PROBLEM_H
