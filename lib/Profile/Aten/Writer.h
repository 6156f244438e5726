//===- Writer.h - An op as MLIR text --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_ATEN_WRITER_H
#define PERF_LIB_PROFILE_ATEN_WRITER_H

#include "Aten/AtenCall.h"

namespace mlir::perf {

/// A function of this one op, in the form that AtenOp.h gives.
std::string writeFunction(const AtenCall &call);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_ATEN_WRITER_H
