//===- ProductRules.cpp - The results of products and of libraries' calls -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/Rules.h"

#include "llvm/ADT/StringSwitch.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

static void addProduct(AtenCall &call) {
  TensorShape lhs = call.getTensor("mat1"), rhs = call.getTensor("mat2");
  Sizes sizes(ArrayRef(lhs.sizes).drop_back(lhs.getRank() > 0));
  if (rhs.getRank() > 1)
    sizes.push_back(rhs.sizes.back());
  // In place of a type, there may be a tensor to write to.
  call["out_dtype"].tensors.clear();
  call.addResult(sizes, call.getType("out_dtype", call.name == "_int_mm"
                                                      ? findScalarType("Int")
                                                      : lhs.type));
}

static void addGroupedProduct(AtenCall &call) {
  TensorShape lhs = call.getTensor("mat1"), rhs = call.getTensor("mat2");
  Sizes sizes{call.getSize(lhs, -2), call.getSize(rhs, -1)};
  if (lhs.getRank() == rhs.getRank())
    sizes.insert(sizes.begin(), lhs.getRank() == 3
                                    ? lhs.sizes.front()
                                    : call.getTensor("offs").countElements());
  call.addResult(sizes,
                 call.getType("out_dtype", lhs.type->numBytes < 2
                                               ? findScalarType("BFloat16")
                                               : lhs.type));
}

static void addPackedProduct(AtenCall &call) {
  TensorShape lhs = call.getTensor("self"), scales = call.getTensor("scales");
  call.addResult(
      {call.getSize(lhs, 0), call.getSize(scales, scales.getRank() > 1)},
      lhs.type);
}

/// cuDNN gives channels-last results if either operand is so.
static std::optional<TensorShape> findChannelsLast(AtenCall &call) {
  for (StringRef parameter : {"input", "weight"})
    if (TensorShape tensor = call.getTensor(parameter);
        tensor.getRank() > 3 && tensor.strides[1] == 1 &&
        !tensor.isContiguous())
      return tensor;
  return std::nullopt;
}

static void addConvolution(AtenCall &call) {
  TensorShape input = call.getTensor("input"),
              weight = call.getTensor("weight");
  int64_t numDims = std::max<int64_t>(weight.getRank() - 2, 0);
  bool isTransposed = call.getInteger("transposed");
  Sizes strides = call.getByDim("stride", numDims, 1),
        padding = call.getByDim("padding", numDims, 0),
        dilations = call.getByDim("dilation", numDims, 1),
        added = call.getByDim("output_padding", numDims, 0);
  Sizes sizes{call.getSize(input, 0),
              isTransposed ? multiplySizes({call.getSize(weight, 1),
                                            call.getInteger("groups", 1)})
                           : call.getSize(weight, 0)};
  for (int64_t dim = 0; dim < numDims; ++dim) {
    int64_t size = call.getSize(input, dim + 2),
            stride = std::max<int64_t>(strides[dim], 1),
            overhang =
                multiplySizes({dilations[dim], weight.sizes[dim + 2] - 1}) -
                2 * padding[dim];
    sizes.push_back(isTransposed ? multiplySizes({size - 1, stride}) +
                                       overhang + added[dim] + 1
                                 : (size - overhang - 1) / stride + 1);
  }
  std::optional<TensorShape> like = findChannelsLast(call);
  call.addResult(sizes, input.type, like ? &*like : nullptr);
}

static void addConvolutionGradients(AtenCall &call) {
  std::optional<TensorShape> like = findChannelsLast(call);
  for (auto [position, parameter] :
       llvm::enumerate(std::array{"input", "weight"}))
    if (TensorShape tensor = call.getTensor(parameter); call.wants(position))
      call.addResult(tensor.sizes, tensor.type, like ? &*like : nullptr);
  if (TensorShape gradient = call.getTensor("grad_output"); call.wants(2))
    call.addResult({call.getSize(gradient, 1)}, gradient.type);
}

static void addAttention(AtenCall &call) {
  StringRef name = call.name;
  for (StringRef backend : {"cudnn", "flash", "efficient"})
    if (name.contains(backend))
      call.choices.emplace_back("backend", backend);
  if (name.ends_with("backward")) {
    for (StringRef parameter : {"query", "key", "value"})
      call.addLike(call.getTensor(parameter));
    return;
  }
  TensorShape query = call.getTensor("query"), output = query,
              value = call.getTensor("value");
  call.getSize(output, -1) = call.getSize(value, -1);
  call.addResult(output.sizes, query.type, &query);
  if (call.getInteger("compute_log_sumexp", 1))
    call.addResult(ArrayRef(query.sizes).drop_back(query.getRank() > 0),
                   findScalarType("Float"));
}

/// All the layers and steps of an RNN.
static void addRecurrence(AtenCall &call) {
  bool isBackward = StringRef(call.name).ends_with("backward");
  TensorShape input = call.getTensor("input"), state = call.getTensor("hx");
  call.getTensors("weight");
  for (TensorShape &weight : call["weight"].tensors)
    weight.type = input.type;
  // The modes are ReLU, tanh, LSTM and GRU.
  int64_t mode = call.getInteger("mode"),
          numDirections = call.getInteger("bidirectional") ? 2 : 1;
  auto numSteps = std::ssize(call.getIntegers("batch_sizes"));
  call.name = isBackward ? "recurrent_backward" : "recurrent";
  call.set("gates", mode == 2 ? 4 : mode == 3 ? 3 : 1);
  call.set("directions", static_cast<double>(numDirections));
  call.set("steps",
           static_cast<double>(
               numSteps ? numSteps
                        : call.getSize(input, call.getInteger("batch_first"))));
  if (!isBackward)
    call.getSize(input, -1) = numDirections * call.getSize(state, 2);
  call.addResult(input.sizes, input.type);
  call.addLike(state);
  if (call.hasTensor("cx"))
    call.addLike(call.getTensor("cx"));
  if (isBackward && !call.wants(3))
    call.set("is_frozen", 1);
  else if (isBackward)
    llvm::append_range(call.results, call.getTensors("weight"));
}

/// The new states, and what the gradient needs of the gates.
static void addCell(AtenCall &call) {
  TensorShape state = call.getTensor("state");
  bool isLstm = StringRef(call.name).contains("lstm");
  call.results.assign(isLstm ? 2 : 1, call.makeDense(state.sizes, state.type));
  call.addResult(
      {call.getSize(state, 0), (isLstm ? 4 : 5) * call.getSize(state, 1)},
      state.type);
}

static void addTransform(AtenCall &call) {
  TensorShape result = call.getTensor("self");
  Sizes dims = call.getIntegers("dim");
  call.require(!dims.empty());
  int64_t &length = call.getSize(result, dims.empty() ? 0 : dims.back());
  length = call.name == "_fft_c2r" ? call.getInteger("last")
           : call.name == "_fft_r2c" && call.getInteger("last") ? length / 2 + 1
                                                                : length;
  call.addResult(result.sizes, call.name == "_fft_c2r"
                                   ? getRealType(*result.type)
                                   : getComplexType(*result.type));
}

static void addCollective(AtenCall &call) {
  std::string name = call.collectiveName;
  llvm::erase(name, '_');
  StringRef kind = llvm::StringSwitch<StringRef>(name)
                       .StartsWith("allreduce", "all_reduce")
                       .StartsWith("allgather", "all_gather")
                       .StartsWith("reducescatter", "reduce_scatter")
                       .StartsWith("alltoall", "all_to_all")
                       .Case("send", "permute")
                       .Case("recv", "receive")
                       .Default("");
  if (kind.empty())
    return call.fail("the collective has no cost model");
  call.name = call.getInteger("devices") == 1 && kind.contains('_')
                  ? "copy_lists"
                  : "collective";
  call.choices.emplace_back("kind", kind);
  if (kind != "permute")
    call.addLike(call.getTensor("out"));
  if (kind == "receive")
    call.drop("self");
  call.drop("out");
}

static void addAttentionRules(Rules &rules) {
  rules.add("_scaled_dot_product_flash_attention",
            "query key value dropout_p is_causal", addAttention);
  rules.add("_scaled_dot_product_flash_attention",
            "query key value _ _ _ dropout_p is_causal _ _", addAttention);
  rules.add("_scaled_dot_product_efficient_attention "
            "_scaled_dot_product_cudnn_attention",
            "query key value attn_bias compute_log_sumexp dropout_p is_causal",
            addAttention);
  rules.add(
      "_scaled_dot_product_flash_attention_backward",
      "grad_out query key value output logsumexp _ _ _ _ dropout_p is_causal",
      addAttention);
  rules.add("_scaled_dot_product_efficient_attention_backward",
            "grad_out query key value attn_bias output logsumexp _ _ dropout_p "
            "_ is_causal",
            addAttention);
  rules.add("_scaled_dot_product_cudnn_attention_backward",
            "grad_out query key value output logsumexp _ _ attn_bias _ _ _ _ "
            "dropout_p is_causal",
            addAttention);
}

static void addLibraryRules(Rules &rules) {
  rules.add("_cudnn_rnn",
            "input weight _ _ hx cx mode _ _ layers batch_first _ _ "
            "bidirectional batch_sizes",
            addRecurrence);
  rules.add("miopen_rnn",
            "input weight _ hx cx mode _ layers batch_first _ _ bidirectional "
            "batch_sizes",
            addRecurrence);
  rules.add("_cudnn_rnn_backward",
            "input weight _ _ hx cx output grad_output _ _ mode _ _ layers "
            "batch_first _ _ bidirectional batch_sizes _ _ output_mask",
            addRecurrence);
  rules.add("miopen_rnn_backward",
            "input weight _ _ hx cx output grad_output _ _ mode _ layers "
            "batch_first _ _ bidirectional batch_sizes _ _ output_mask",
            addRecurrence);
  rules.add("_thnn_fused_lstm_cell _thnn_fused_gru_cell",
            "input_gates hidden_gates state input_bias hidden_bias", addCell);
  rules.add("_thnn_fused_lstm_cell_backward_impl",
            "grad_hy grad_cy cx cy workspace", [](AtenCall &call) {
              call.addLike(call.getTensor("workspace"));
              call.addLike(call.getTensor("cx"));
            });
  rules.add("_fft_c2c _fft_r2c _fft_c2r", "self dim normalization last",
            addTransform);
  rules.add("linalg_cholesky_ex linalg_lu_factor_ex", "self", addLikeFirst);
  rules.add("linalg_inv_ex", "A", addLikeFirst);
  auto addSolution = [](AtenCall &call) { call.addLike(call.getTensor("B")); };
  rules.add("linalg_solve_triangular", "self B", addSolution);
  rules.add("linalg_lu_solve", "LU pivots B", addSolution);
  rules.add("_cholesky_solve_helper", "B A", addSolution);
  rules.add("record_param_comms", "self out devices", addCollective);
}

void perf::addProductRules(Rules &rules) {
  rules.add("mm bmm mv dot vdot _int_mm", "mat1 mat2 out_dtype", addProduct);
  rules.add("addmm _addmm_activation addmv baddbmm", "self mat1 mat2 beta",
            addProduct);
  rules.add("_scaled_mm", "mat1 mat2 scale_a scale_b bias _ out_dtype",
            addProduct);
  rules.add("_scaled_mm_v2", "mat1 mat2 _ _ _ _ _ _ bias out_dtype",
            addProduct);
  rules.add("_grouped_mm", "mat1 mat2 offs bias out_dtype", addGroupedProduct);
  rules.add("_scaled_grouped_mm",
            "mat1 mat2 scale_a scale_b offs bias _ out_dtype",
            addGroupedProduct);
  rules.add("_weight_int4pack_mm", "self mat2 _ scales", addPackedProduct);
  rules.add("_weight_int8pack_mm", "self mat2 scales", addPackedProduct);
  rules.add("convolution _convolution",
            "input weight bias stride padding dilation transposed "
            "output_padding groups",
            addConvolution);
  rules.add("convolution_backward",
            "grad_output input weight _ stride padding dilation transposed "
            "output_padding groups output_mask",
            addConvolutionGradients);
  addAttentionRules(rules);
  addLibraryRules(rules);
}
