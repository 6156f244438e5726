//===- Catalog.h - Finding a chip by name or file -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TARGET_CATALOG_H
#define PERF_TARGET_CATALOG_H

#include "perf/Target/Target.h"
#include "llvm/ADT/ArrayRef.h"

namespace mlir::perf {

/// What every chip starts from: no figure but the default constants.
const Target &getDefaultRecord();

/// Every built-in product.
ArrayRef<Target> getProducts();

struct Architecture {
  /// Has rates and limits, but no unit count, clock or bandwidth.
  Target facts;
  /// The product that the architecture's name stands for; may be empty.
  std::string flagship;
};

/// Every built-in architecture.
ArrayRef<Architecture> getArchitectures();

/// Finds a product, an architecture's flagship or a driver's name for a device,
/// whatever the letter case and punctuation. An architecture without a
/// product, or named as in "generic-sm_86", is returned incomplete; see
/// `checkComplete`.
llvm::Expected<Target> lookUpTarget(StringRef name);

/// Resolves what a user gave as a target: a name or the path of a `.json` chip
/// file, then `overrides` of the form "units=114". The result is complete.
llvm::Expected<Target> resolveTarget(StringRef nameOrFile,
                                     ArrayRef<std::string> overrides = {});

} // namespace mlir::perf

#endif // PERF_TARGET_CATALOG_H
