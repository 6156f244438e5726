//===- Routine.h - What a runtime sees in an op ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_PROGRAM_ROUTINE_H
#define PERF_PROGRAM_ROUTINE_H

#include "perf/Program/Gemm.h"
#include "perf/Program/Work.h"

#include <memory>
#include <optional>

namespace mlir::perf {

struct VisibleCode;

/// The kinds of work that runtimes fuse and run by rules of their own.
enum class Routine : uint8_t {
  /// A kernel that is already formed, and is no one routine, such as a loop
  /// nest.
  Formed,
  Pointwise,
  Fill,
  /// Padding too.
  Concat,
  Gather,
  Resize,
  Random,
  Scatter,
  Pool,
  Reduce,
  Softmax,
  /// RMS norm too.
  LayerNorm,
  GroupNorm,
  BatchNorm,
  Scan,
  Sort,
  TopK,
  Collective,
  Matmul,
  Convolution,
  Attention,
};

StringRef getName(Routine routine);

inline bool isProduct(Routine routine) {
  return routine == Routine::Matmul || routine == Routine::Convolution ||
         routine == Routine::Attention;
}

/// An exchange between devices. `Permute` hands a whole buffer on, as a
/// broadcast does.
enum class Collective : uint8_t {
  AllReduce,
  AllGather,
  ReduceScatter,
  AllToAll,
  Permute
};

/// Takes a name such as "all_reduce".
std::optional<Collective> parseCollective(StringRef name);

/// What one device sends, by the ring algorithm. `bytes` is the whole buffer:
/// that after a gather, or before a scatter.
double getSentBytes(Collective collective, double bytes, int64_t numDevices);

/// How operands lie in memory against the result, from the best to the worst.
enum class Layout : uint8_t {
  Dense,
  /// Broadcast, or in runs with gaps between them.
  Strided,
  /// Neighbours in the result are far apart in an operand.
  Transposed,
};

/// What decides an op's kernel, besides its counts and its `OpShape`.
struct Traits {
  Routine routine = Routine::Formed;
  Layout layout = Layout::Dense;
  /// Whether operands meet from their last dimensions, so that their strides
  /// may show a worse layout.
  bool broadcastsOperands = false;
  /// A cast, transpose, broadcast or padding that only a lowering spells out. A
  /// library reads through it.
  bool isView = false;
  /// Whether it computes the routine's gradient. For a convolution that is the
  /// input's, and its shape stays that of the forward pass.
  bool isBackward = false;
  bool hasWeightGradient = false;
  /// Of a convolution's gradients: whether only the weight's is wanted.
  bool skipsInput = false;
  bool hasBias = false;
  /// Whether it is a kernel as it stands, as an op on memrefs or a BLAS call
  /// is.
  bool isFormed = false;
  /// Whether a framework has already chosen what a product adds to its result.
  bool hasFixedEpilogue = false;
  /// Whether it writes over its first operand, though that is another array.
  bool isInPlace = false;
  bool isChannelsFirst = false;
  /// Whether an operand has another type than the result.
  bool mixesTypes = false;
  /// Whether what is reduced, scanned or gathered is not adjacent in memory.
  bool isAcrossRows = false;
  /// Whether a scatter's updates are sorted first, or have one place.
  bool sortsIndices = false, isSlice = false;
  bool isCausal = false, isMasked = false, hasDropout = false;
  /// A product in which each row meets one of `batch` matrices.
  bool isGrouped = false;
  /// A product whose weights are unpacked on the way.
  bool isPacked = false;
  /// A product whose operands have a scale for each row or block, which the
  /// vendor's fastest kernels do not take.
  bool hasRowScales = false;
  Collective collective = Collective::AllReduce;
  int64_t numDevices = 1;
  /// A convolution's input positions for each of its output's.
  double strideArea = 1;
  /// Of the result.
  double elementBytes = 0;
  /// The largest power of two, up to 16, that divides the bytes of each of a
  /// product's rows.
  unsigned alignmentBytes = 16;
  /// Of a product whose tiling is open.
  std::optional<GemmOperands> operands;
  /// Null for a library's call.
  std::shared_ptr<const VisibleCode> code;

  /// Whether a runtime may fuse or rewrite it.
  bool isOpen() const { return routine != Routine::Formed && !isFormed; }

  bool operator==(const Traits &) const = default;
  void print(raw_ostream &os) const;
};

/// The elements of the largest array that an op touches whole.
double countElements(const Traits &traits, const std::optional<OpShape> &shape,
                     const Work &work);

} // namespace mlir::perf

#endif // PERF_PROGRAM_ROUTINE_H
