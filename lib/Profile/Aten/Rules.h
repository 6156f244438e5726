//===- Rules.h - The results of ATen's ops --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_PROFILE_ATEN_RULES_H
#define PERF_LIB_PROFILE_ATEN_RULES_H

#include "Aten/AtenCall.h"
#include "llvm/ADT/StringMap.h"

#include <functional>

namespace mlir::perf {

/// A trace has an op's inputs by position, and not its results. A rule names
/// the inputs as ATen's schema does, and gives the results' shapes. It counts
/// nothing.
///
/// An op that only calls others needs no rule, since those are in the trace.
class Rules {
public:
  struct Rule {
    /// "_" is an argument that has no bearing on the work.
    SmallVector<StringRef> parameters;
    std::function<void(AtenCall &)> addResults;
  };

  /// Both lists are parted by spaces. The overloads of an op come in the order
  /// of their lengths. A rule also serves the op's in-place variant.
  void add(StringRef names, StringRef parameters,
           std::function<void(AtenCall &)> addResults);

  /// The longest overload that fits, since `out` arguments may follow it.
  const Rule *find(StringRef name, size_t numArguments) const;

private:
  llvm::StringMap<SmallVector<Rule, 1>> overloads;
};

void addIndexingRules(Rules &rules);
void addPointwiseRules(Rules &rules);
void addProductRules(Rules &rules);
void addReductionRules(Rules &rules);

/// One result with the sizes, type and order of the first tensor.
void addLikeFirst(AtenCall &call);

} // namespace mlir::perf

#endif // PERF_LIB_PROFILE_ATEN_RULES_H
