//===- KernelCode.h - A kernel, ready for any launch ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_TRITON_KERNELCODE_H
#define PERF_LIB_ANALYSIS_SOURCES_TRITON_KERNELCODE_H

#include "Core/Registry.h"
#include "Sources/Triton/IndexReader.h"
#include "mlir/IR/OwningOpRef.h"

namespace mlir::perf {

/// Variables that depend on one another, and on no others. The points of a loop
/// nest and a tile are the product of such clusters, so each is walked alone.
struct Cluster {
  struct Level {
    unsigned variable;
    NodeId extent;
    /// The branches that this variable is the last to decide.
    SmallVector<NodeId, 1> guards;
    /// Of the guards that compare this variable alone with a limit, the linear
    /// functions that must not be negative.
    SmallVector<NodeId, 0> slacks;
    bool operator==(const Level &) const = default;
  };
  SmallVector<Level, 2> levels;
  SmallVector<NodeId, 2> masks;
  /// Its part of an address.
  NodeId offset = 0;
  /// Whether the offset is linear in the last variable, and each of its guards
  /// and masks a bound on it. That variable then needs no walk.
  bool endsLinearly = false;

  bool operator==(const Cluster &) const = default;
};

/// A set of points, as clusters. It is empty unless every one of `conditions`
/// holds, which no variable changes.
struct Space {
  SmallVector<unsigned, 4> clusters;
  SmallVector<NodeId, 0> conditions;
};

/// A loop's body or one side of a branch. Place 0 is the whole kernel.
struct Place {
  unsigned parent = 0;
  Operation *op = nullptr;
  /// Set for a loop.
  std::optional<unsigned> variable;
  /// The trips of a loop, or else the condition.
  NodeId count = 0;
  SmallVector<unsigned, 2> children;
  /// Those of its own ops, in one execution.
  BasicWork<int64_t> flops;
  /// What the counts of the places within it depend on.
  Variables innerVariables = 0;
  Space executions;
};

/// A load, a store or an atomic.
struct Transfer {
  Operation *op;
  unsigned place;
  SmallVector<int64_t, 4> shape;
  int64_t elementBytes;
  bool reads, writes;
  NodeId address, mask;
  /// The argument that it points into, if there is just one.
  std::optional<unsigned> array;
  /// Its elements, whose addresses are `base` plus an offset from each cluster.
  Space elements;
  NodeId base = 0;
};

/// All that can be known of a `tt.func` without its arguments and its grid.
class KernelCode {
public:
  /// Fails, after a diagnostic, on a malformed kernel or one past a limit.
  static FailureOr<std::unique_ptr<KernelCode>> read(const Registry &registry,
                                                     Operation *function);

  /// Fails, after a diagnostic, if it reads an axis past the first `numAxes`.
  LogicalResult checkGrid(size_t numAxes) const;

  /// The op of the input that one of `body` is a copy of.
  Operation *getOriginal(Operation *op) const {
    return originals.lookup_or(op, op);
  }

  Operation *function = nullptr;
  /// The function, or a copy with its calls inlined.
  Operation *body = nullptr;
  IndexCode code;
  unsigned firstLane = 0, numVariables = 0;
  std::vector<DataLoad> loads;
  /// The source of each unknown node.
  std::vector<Operation *> unknowns;
  std::vector<Place> places;
  DenseMap<Block *, unsigned> placeOfBlock;
  /// In program order.
  std::vector<Transfer> transfers;
  std::vector<Cluster> clusters;
  /// The ops that have no model, each with its place.
  std::vector<std::pair<Note, unsigned>> unmodeled;

private:
  void inlineCalls();

  OwningOpRef<Operation *> copy;
  DenseMap<Operation *, Operation *> originals;
};

/// The blocks of `region`, each before those that it branches to.
SmallVector<Block *> getOrderedBlocks(Region &region);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_TRITON_KERNELCODE_H
