//===- IndexReader.h - From SSA values to index code ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_TRITON_INDEXREADER_H
#define PERF_LIB_ANALYSIS_SOURCES_TRITON_INDEXREADER_H

#include "Sources/Triton/IndexCode.h"
#include "mlir/IR/Operation.h"

#include <map>

namespace mlir::perf {

/// A load of integers on which addresses or control flow depend.
struct DataLoad {
  Operation *op;
  /// The argument that it reads, if that is one array and keeps its values.
  std::optional<unsigned> argument;
  int64_t elementBytes;

  /// What it is taken to hold if its values are not known.
  enum class Role : uint8_t {
    /// Distinct indices.
    Index,
    /// The assumed length.
    Length,
    /// Offsets that are one length apart.
    Offset,
  };
  Role role = Role::Index;
};

/// Writes the elements of a function's tiles as scalar code, on demand.
class IndexReader {
public:
  /// The coordinates of one element of a tile.
  using Point = SmallVector<NodeId, 4>;

  IndexReader(IndexCode &code, unsigned firstLane, std::vector<DataLoad> &loads,
              std::vector<Operation *> &unknowns)
      : code(code), firstLane(firstLane), loads(loads), unknowns(unknowns) {}

  NodeId read(Value value, const Point &point = {});

  /// Every element of a tile, by the variables of its lanes.
  Point getLanes(Type tile);

  /// The trips of an `scf.for` or an `scf.while`.
  NodeId readTrips(Operation *loop);

  /// When the branch that ends `block` goes to its successor `index`.
  NodeId readEdge(Block *block, unsigned index);

  /// When `block` runs, given that its region does.
  NodeId readReach(Block *block);

  /// The pointer argument that `address` is in, if there is just one.
  std::optional<unsigned> findArray(NodeId address) const;

  /// The variable of the trips of a loop that stands where `op` does.
  static unsigned getVariable(Operation *op);
  static bool isLoop(Operation *op);

  /// The condition of a two-way branch. Where it is not known, a count takes
  /// the cheaper side and a prediction the costlier.
  NodeId readCondition(Operation *branch);

private:
  NodeId getUnknown(Value value, const Point &point);
  NodeId readArgument(BlockArgument argument, const Point &point);
  NodeId readResult(OpResult result, const Point &point);
  std::optional<NodeId> readView(OpResult result, const Point &point);
  std::optional<NodeId> readLoad(Operation *op, const Point &point);
  std::optional<NodeId> readCombiner(Operation *op, const Point &point);
  NodeId readCarried(BlockArgument argument, const Point &point);
  std::optional<NodeId> readIncrement(BlockArgument from, Value to,
                                      const Point &point);
  unsigned getRecurrence(Operation *loop);

  IndexCode &code;
  unsigned firstLane, depth = 0;
  size_t incrementsRead = 0;
  std::vector<DataLoad> &loads;
  std::vector<Operation *> &unknowns;
  std::map<std::pair<void *, Point>, NodeId> values;
  /// The carried values whose increments are being read.
  SmallVector<std::pair<Value, Point>> open;
  DenseMap<Operation *, unsigned> recurrences;
  DenseMap<Block *, NodeId> reaches;
  DenseSet<NodeId> pointers;
};

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_TRITON_INDEXREADER_H
