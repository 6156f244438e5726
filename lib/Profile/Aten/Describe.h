//===- Describe.h - From a recorded op to its saved form ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_ATEN_DESCRIBE_H
#define PERF_LIB_PROFILE_ATEN_DESCRIBE_H

#include "KernelNames.h"
#include "perf/Profile/Run.h"

namespace mlir::perf {

/// All that a trace shows of an op.
struct RecordedOp {
  /// Such as "aten::mm".
  StringRef name;
  /// As `describeInputs` gives them.
  StringRef inputs;
  /// The type of the tensors in its lists, or "".
  StringRef listType;
  /// The inputs of the last view that shows its result, or "".
  StringRef viewInputs;
  bool usesTf32 = false;
};

/// Turns "aten::mm" into "aten.mm".
std::string getOpName(StringRef recordedName);

/// Whether the op `view`, when called by `op`, shows the shape of its result.
bool showsResult(StringRef op, StringRef view);

/// Returns nothing for an op that has no rule.
std::optional<Run::Call> describeOp(const RecordedOp &op);

/// For a copy or a fill of which only the size is known.
std::optional<AtenText> describeCopy(CopyKind kind, int64_t bytes,
                                     bool isPinned);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_ATEN_DESCRIBE_H
