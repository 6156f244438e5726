//===- ReductionRules.cpp - The results of reductions, norms and pools ----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/Rules.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

static const ScalarType *getIndexType() { return findScalarType("Long"); }

/// Statistics of narrow types are kept in f32.
static const ScalarType *getStatisticsType(const TensorShape &input) {
  return promote(input.type, findScalarType("Float"));
}

/// With no dimension named, all are reduced.
static void addReduced(AtenCall &call) {
  TensorShape reduced = call.getTensor("self");
  Sizes dims = call.getIntegers("dim");
  if (dims.empty())
    reduced.sizes.clear();
  for (int64_t dim : dims)
    call.getSize(reduced, dim) = 1;
  call.addResult(reduced.sizes, call.getType("dtype", reduced.type));
}

/// Integers are summed in 64 bits.
static void widen(AtenCall &call) {
  if (const ScalarType *&type = call.results.back().type; !type->isFloat())
    type = call.getType("dtype", getIndexType());
}

static void addSum(AtenCall &call) {
  addReduced(call);
  widen(call);
}

static void addIndices(AtenCall &call) {
  call.addResult(Sizes(call.results.back().sizes), getIndexType());
}

static void addSoftmax(AtenCall &call) {
  TensorShape input = call.getFirstTensor();
  call.addResult(input.sizes, call.getInteger("half_to_float")
                                  ? findScalarType("Float")
                                  : call.getType("input_dtype", input.type));
}

static void addTop(AtenCall &call) {
  TensorShape top = call.getTensor("self");
  int64_t &length = call.getSize(top, call.getInteger("dim", -1));
  length = call.getInteger("k", length);
  call.addResult(top.sizes, top.type);
  addIndices(call);
}

/// The input normalized, and some statistics of each of `numRows`.
static void addNormalized(AtenCall &call, int64_t numRows,
                          unsigned numStatistics, bool keepsOrder) {
  TensorShape input = call.getTensor("input");
  call.addResult(input.sizes, input.type, keepsOrder ? &input : nullptr);
  for (unsigned i = 0; i < numStatistics; ++i)
    call.addResult({numRows}, getStatisticsType(input));
}

static void addLayerNorm(AtenCall &call) {
  Sizes sizes = call.getTensor("input").sizes;
  sizes.truncate(
      sizes.size() -
      std::min(sizes.size(), call.getIntegers("normalized_shape").size()));
  addNormalized(call, multiplySizes(sizes),
                call.name == "native_layer_norm" ? 2 : 1, /*keepsOrder=*/false);
}

static void addBatchNorm(AtenCall &call) {
  TensorShape input = call.getTensor("input");
  call.name = "native_batch_norm";
  addNormalized(call, call.getSize(input, 1),
                call.getInteger("training") ? 2 : 0, /*keepsOrder=*/true);
}

/// The gradients of the input, and of the weight and the bias if they are
/// wanted. A library's op has no mask, and gives all.
static void addNormGradients(AtenCall &call) {
  size_t numResults = call.getIntegers("output_mask").size();
  for (size_t position = 0; position < (numResults ? numResults : 3);
       ++position)
    if (numResults == 0 || call.wants(position))
      call.addLike(call.getTensor(position == 0              ? "input"
                                  : call.hasTensor("weight") ? "weight"
                                                             : "bias"));
}

static void addPooled(AtenCall &call) {
  TensorShape input = call.getTensor("self"), pooled = input;
  StringRef name = call.name;
  int64_t numDims = name.contains("3d") ? 3 : 2;
  Sizes windows = call.getByDim("kernel_size", numDims, 1),
        strides = call.getIntegers("stride").empty()
                      ? windows
                      : call.getByDim("stride", numDims, 1),
        padding = call.getByDim("padding", numDims, 0),
        dilations = call.getByDim("dilation", numDims, 1),
        wanted = call.getByDim("output_size", numDims, 1);
  for (int64_t i = 0; i < numDims; ++i) {
    int64_t &size = call.getSize(pooled, i - numDims);
    auto stride = static_cast<double>(std::max<int64_t>(strides[i], 1));
    double steps =
        static_cast<double>(size + 2 * padding[i] -
                            multiplySizes({dilations[i], windows[i] - 1}) - 1) /
        stride;
    // With `ceil_mode`, a last window must still start within the input.
    if (call.getInteger("ceil_mode") &&
        std::ceil(steps) * stride < static_cast<double>(size + padding[i]))
      steps = std::ceil(steps);
    size = name.contains("adaptive") ? wanted[i]
                                     : call.toSize(std::floor(steps) + 1);
  }
  call.addResult(pooled.sizes, input.type, &input);
  if (name.contains("max"))
    call.addResult(pooled.sizes, getIndexType(), &input);
}

static void addPoolGradient(AtenCall &call) {
  call.addLike(call.getTensor("self"));
}

static void addWeightNorm(AtenCall &call) {
  TensorShape gains = call.getTensor("g");
  addLikeFirst(call);
  call.addResult(gains.sizes, getStatisticsType(gains));
}

static void addNormRules(Rules &rules) {
  rules.add("native_layer_norm", "input normalized_shape weight bias",
            addLayerNorm);
  rules.add("_fused_rms_norm", "input normalized_shape weight", addLayerNorm);
  rules.add("native_layer_norm_backward",
            "grad_out input normalized_shape mean rstd weight bias output_mask",
            addNormGradients);
  rules.add("_fused_rms_norm_backward",
            "grad_out input normalized_shape rstd weight output_mask",
            addNormGradients);
  rules.add(
      "native_group_norm", "input weight bias N _ _ group", [](AtenCall &call) {
        addNormalized(
            call,
            multiplySizes({call.getInteger("N"), call.getInteger("group")}), 2,
            /*keepsOrder=*/false);
      });
  rules.add("native_group_norm_backward",
            "grad_out input mean rstd weight _ _ _ group output_mask",
            addNormGradients);
  rules.add("native_batch_norm cudnn_batch_norm miopen_batch_norm",
            "input weight bias running_mean running_var training",
            addBatchNorm);
  rules.add("native_batch_norm_backward",
            "grad_out input weight running_mean running_var save_mean "
            "save_invstd _ _ output_mask",
            addNormGradients);
  rules.add("cudnn_batch_norm_backward miopen_batch_norm_backward",
            "input grad_out weight _ _ save_mean save_invstd",
            [](AtenCall &call) {
              call.name = "native_batch_norm_backward";
              addNormGradients(call);
            });
  rules.add("_weight_norm_interface", "v g", addWeightNorm);
  rules.add("_weight_norm_interface_backward", "grad_w v g norms",
            addWeightNorm);
}

static void addPoolRules(Rules &rules) {
  rules.add("max_pool2d_with_indices max_pool3d_with_indices",
            "self kernel_size stride padding dilation ceil_mode", addPooled);
  rules.add("avg_pool2d avg_pool3d",
            "self kernel_size stride padding ceil_mode", addPooled);
  rules.add("_adaptive_avg_pool2d _adaptive_avg_pool3d adaptive_max_pool2d "
            "adaptive_max_pool3d",
            "self output_size", addPooled);
  rules.add(
      "max_pool2d_with_indices_backward max_pool3d_with_indices_backward",
      "grad_output self kernel_size stride padding dilation ceil_mode indices",
      addPoolGradient);
  rules.add("avg_pool2d_backward avg_pool3d_backward",
            "grad_output self kernel_size stride padding ceil_mode",
            addPoolGradient);
  rules.add("_adaptive_avg_pool2d_backward _adaptive_avg_pool3d_backward",
            "grad_output self", addPoolGradient);
  rules.add("adaptive_max_pool2d_backward adaptive_max_pool3d_backward",
            "grad_output self indices", addPoolGradient);
}

void perf::addReductionRules(Rules &rules) {
  rules.add("sum prod mean", "self dtype", addSum);
  rules.add("sum prod mean nansum", "self dim _ dtype", addSum);
  rules.add("max min", "self", [](AtenCall &call) {
    // Between two tensors, it calls `maximum` or `minimum`.
    call.require(call.extraArguments.empty());
    addReduced(call);
  });
  rules.add("max min", "self dim _", [](AtenCall &call) {
    addReduced(call);
    addIndices(call);
  });
  rules.add("amax amin var std", "self dim", addReduced);
  rules.add("any all", "self dim", [](AtenCall &call) {
    call["dim"].tensors.clear();
    addReduced(call);
    call.results.back().type = findScalarType("Bool");
  });
  rules.add("argmax argmin", "self dim", [](AtenCall &call) {
    addReduced(call);
    call.results.back().type = getIndexType();
  });
  rules.add("var_mean std_mean aminmax", "self dim", [](AtenCall &call) {
    addReduced(call);
    addReduced(call);
  });
  rules.add("linalg_vector_norm norm", "self _ dim _ dtype",
            [](AtenCall &call) {
              call["dtype"].tensors.clear();
              addReduced(call);
              call.results.back().type = getRealType(*call.results.back().type);
            });
  rules.add("cumsum cumprod", "self dim dtype", [](AtenCall &call) {
    TensorShape input = call.getTensor("self");
    call.addResult(input.sizes, call.getType("dtype", input.type));
    widen(call);
  });
  rules.add("_softmax _log_softmax", "self dim half_to_float", addSoftmax);
  rules.add("logcumsumexp", "self dim", addSoftmax);
  rules.add("_softmax_backward_data _log_softmax_backward_data",
            "grad_output output dim input_dtype", addSoftmax);
  rules.add("sort", "self dim _", addTop);
  rules.add("sort", "self _ dim _", addTop);
  rules.add("topk", "self k dim", addTop);
  rules.add("histc", "self bins", [](AtenCall &call) {
    call.addResult({call.getInteger("bins")}, call.getTensor("self").type);
  });
  rules.add(
      "searchsorted", "sorted_sequence self out_int32", [](AtenCall &call) {
        // Few searches reach only a part of the sequence.
        call.isApproximate = true;
        call.addResult(
            call.getTensor("self").sizes,
            findScalarType(call.getInteger("out_int32") ? "Int" : "Long"));
      });
  // The size of its result depends on the values, so only the reads count.
  rules.add("nonzero", "self", [](AtenCall &call) {
    call.addResult({1, call.getTensor("self").getRank()}, getIndexType());
    call.isApproximate = true;
  });
  addNormRules(rules);
  addPoolRules(rules);
}
