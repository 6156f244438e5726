//===- AtenOp.h - PyTorch's ops, as perf_opt.torch writes them ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The saved form, which users store. A PyTorch op is "aten.NAME" in generic
// form, with the arguments of its schema as attributes. Its location is the
// module's path around a line of source. An op whose sizes and attributes do
// not fit one another is uncounted. These are our own:
//
// - `aten.weight`, `aten.input`: A tensor from outside. The function's own
//   arguments are the named sizes.
// - `aten.as_strided`, `aten.release`: Any view, and the place where Python
//   drops a tensor.
// - `aten.collective`, `aten.triton_kernel`: A `kind` on some `devices`, and a
//   kernel with its figures on one `chip`.
// - `aten.transfer`, `aten.wait`: A copy between host and device, and a place
//   where the host waits.
// - `aten.recurrent`, `aten.copy_lists`: An RNN's call of cuDNN, and a copy
//   between a buffer and many tensors.
// - `aten.role`, `phase`, `host_views`, `host_modules`: What a tensor is for,
//   an op's part of the step, and what Python did on the way to it.
// - `aten.assumption`, `aten.uncounted`, `aten.guard`: A `message` for the
//   report, and a bound that the named sizes must keep.
// - `aten.cuda_graph`: On the function: a graph replays it.
// - `operand_names`, `updates`: Each operand's name, and the operands whose new
//   versions are the first results.
// - `result_sizes`, `result_strides`: Affine maps of the named sizes, where the
//   type does not say.
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_ANALYSIS_SOURCES_ATEN_ATENOP_H
#define PERF_LIB_ANALYSIS_SOURCES_ATEN_ATENOP_H

#include "Core/OpModels.h"
#include "Core/TensorOp.h"

namespace mlir::perf {

/// An op with the arguments of its ATen schema, whose results have their
/// buffers.
class AtenOp : public TensorOp {
public:
  AtenOp(Tracer &tracer, Operation *op);

  /// Its name, without the marks of a private or in-place variant.
  StringRef getName() const;
  /// The tensor arguments that have one of `names`.
  SmallVector<Value> findAll(StringRef names);
  /// The first of them, or null.
  Value find(StringRef names);
  /// The same for one that must be there.
  Value get(StringRef names);
  /// An integer, boolean or list argument; empty if it is absent.
  Shape getList(StringRef name);
  /// A list with an entry for each of `numDims`, where one may stand for all.
  Shape getListByDim(StringRef name, int64_t numDims, const Expr &fallback);
  SmallVector<int64_t> getConstants(StringRef name);
  int64_t getConstant(StringRef name, int64_t fallback = 0);
  double getReal(StringRef name, double fallback);
  StringRef getString(StringRef name);

  Shortcuts getShortcuts() {
    return {getConstant("allow_tf32") != 0, getConstant("allow_f16_sums") != 0};
  }
  /// The position of a string argument among `names`, if it has one.
  std::optional<unsigned> findChoice(StringRef name,
                                     ArrayRef<StringLiteral> names);

  /// The sizes that `tensors` broadcast to.
  Shape broadcast(ValueRange tensors);
  /// For ops whose main result has no fixed place among their results.
  void requireResultOf(const Expr &numElements);

  /// Whether `result` is a new version of an operand.
  bool isUpdate(Value result) const;
  /// Reads each operand but `skipped`.
  void readOperands(Value skipped = {});
  /// Writes all of each result that is updated in place.
  void writeUpdates();
  /// Both of these, as most ops do.
  void touchAll();
  bool isChannelsFirst(Value image) { return isAcrossRows(image, {1}); }

  /// The view of `buffer` that result number `position` describes.
  View getResultView(unsigned position, Buffer &buffer);

private:
  Shape evaluate(Attribute list);
  Shape getResultList(StringRef name, unsigned position);
  Shape getResultSizes(unsigned position);
  void createResults();

  SmallVector<int64_t> updates;
};

void addAtenModel(OpModels &models, StringRef names,
                  std::function<void(AtenOp &)> model);

void addAtenIndexingModels(OpModels &models);
void addAtenLibraryModels(OpModels &models);
void addAtenPointwiseModels(OpModels &models);
void addAtenProductModels(OpModels &models);
void addAtenReductionModels(OpModels &models);

} // namespace mlir::perf

#endif // PERF_LIB_ANALYSIS_SOURCES_ATEN_ATENOP_H
