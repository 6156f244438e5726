//===- PointwiseRules.cpp - The results of ops on each element ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/Rules.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

void perf::addLikeFirst(AtenCall &call) { call.addLike(call.getFirstTensor()); }

/// The profiler records a number of Python's as a tensor with no dimensions.
static void unwrapNumbers(AtenCall &call) {
  for (Argument &argument : llvm::drop_begin(
           call.arguments, std::min<size_t>(call.arguments.size(), 1))) {
    const TensorShape *tensor =
        argument.tensors.size() == 1 ? argument.tensors.data() : nullptr;
    if (!tensor || tensor->getRank() > 0 || !tensor->type ||
        !llvm::is_contained({"Double", "Long"}, tensor->type->name))
      continue;
    argument.isReal = tensor->type->isFloat();
    argument.tensors.clear();
  }
}

/// By PyTorch's rules, a number or a lone element only raises the category.
static const ScalarType *findCommonType(const AtenCall &call) {
  const ScalarType *ofArrays = nullptr, *ofElements = nullptr;
  for (const Argument &argument : call.arguments) {
    for (const TensorShape &tensor : argument.tensors) {
      const ScalarType *&type = tensor.getRank() > 0 ? ofArrays : ofElements;
      type = promote(type, tensor.type);
    }
    if (argument.isReal)
      ofElements = promote(ofElements, findScalarType("Float"));
  }
  return !ofArrays || (ofElements && ofElements->category > ofArrays->category)
             ? ofElements
             : ofArrays;
}

/// Adds the result that all tensors broadcast to, in their common type.
static void addBroadcast(AtenCall &call) {
  unwrapNumbers(call);
  TensorShape like = call.getFirstTensor();
  Sizes sizes;
  for (const Argument &argument : call.arguments) {
    for (const TensorShape &tensor : argument.tensors) {
      if (tensor.sizes.size() > sizes.size())
        sizes.insert(sizes.begin(), tensor.sizes.size() - sizes.size(), 1);
      for (auto [size, other] :
           llvm::zip(llvm::reverse(sizes), llvm::reverse(tensor.sizes)))
        size = size == 1 ? other : size;
      if (tensor.countElements() > like.countElements())
        like = tensor;
    }
  }
  const ScalarType *type = findCommonType(call);
  call.addResult(sizes, type ? type : call.getFirstTensor().type, &like);
  call.set("pointwise", 1);
}

static void addComparison(AtenCall &call) {
  addBroadcast(call);
  call.results.back().type = findScalarType("Bool");
}

/// For functions that make a real number of an integer.
static void addReal(AtenCall &call) {
  addBroadcast(call);
  if (const ScalarType *&type = call.results.back().type; !type->isFloat())
    type = findScalarType("Float");
}

static void addMagnitude(AtenCall &call) {
  addBroadcast(call);
  call.results.back().type = getRealType(*call.results.back().type);
}

static void addComplex(AtenCall &call) {
  addBroadcast(call);
  call.results.back().type = getComplexType(*call.results.back().type);
}

/// One half of the input gates the other, as an input gates itself in SiLU.
static void addGated(AtenCall &call) {
  TensorShape half = call.getTensor("self");
  call.getSize(half, call.getInteger("dim", -1)) /= 2;
  call.name = "silu";
  call["self"].tensors = {half, half};
  call.addLike(half);
}

/// For an op that the ATen source has no formula for. Its bytes are those of
/// any op on each element, and its flops those of one maths function.
static void addRoughly(AtenCall &call) {
  addBroadcast(call);
  call.isApproximate = true;
}

/// The windows of an image as the columns of a matrix.
static void addColumns(AtenCall &call) {
  TensorShape image = call.getTensor("self");
  Sizes windows = call.getByDim("kernel_size", 2, 1),
        dilations = call.getByDim("dilation", 2, 1),
        padding = call.getByDim("padding", 2, 0),
        strides = call.getByDim("stride", 2, 1);
  for (int64_t i : {0, 1}) {
    int64_t &size = call.getSize(image, i - 2);
    int64_t last = size + 2 * padding[i] -
                   multiplySizes({dilations[i], windows[i] - 1}) - 1;
    size = multiplySizes(
        {last / std::max<int64_t>(strides[i], 1) + 1, windows[i]});
  }
  call.addResult(image.sizes, image.type);
}

static void addImage(AtenCall &call) {
  TensorShape image = call.getTensor("self");
  call.getSize(image, -2) /=
      std::max<int64_t>(multiplySizes(call.getByDim("kernel_size", 2, 1)), 1);
  call.getSize(image, -1) = multiplySizes(call.getByDim("output_size", 2, 1));
  call.addResult(image.sizes, image.type);
}

static void addForEach(AtenCall &call) {
  for (const TensorShape &tensor : call.getTensors("self")) {
    if (call.name == "_foreach_norm" || call.name == "_foreach_max")
      call.addResult({}, tensor.type);
    else
      call.addLike(tensor);
  }
}

static void addOptimizerStep(AtenCall &call) {
  call.getTensors("self");
  call.updated = {"exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs",
                  "momentum_buffer_list"};
}

static void addRange(AtenCall &call) {
  const ScalarType *type = call.getTensor("out").type;
  call.drop("out");
  auto getNumber = [&](StringRef parameter) {
    call.require(!call[parameter].numbers.empty());
    return call[parameter].numbers.empty() ? 1
                                           : call[parameter].numbers.front();
  };
  double length = getNumber("end") - getNumber("start"),
         step = getNumber("step");
  call.addResult({call.toSize(step == 0 ? -1 : std::ceil(length / step))},
                 type);
}

static void addConcatenation(AtenCall &call) {
  // On its slow path, PyTorch copies each part to a slice of the result.
  if (!call.viewArguments.empty() &&
      call.viewArguments.front().tensors.size() == 1) {
    TensorShape result = call.viewArguments.front().tensors.front();
    if (!call.hasTensor("tensors"))
      call["tensors"].tensors = {result};
    for (TensorShape &part : call["tensors"].tensors)
      part.type = part.type ? part.type : result.type;
  }
  std::optional<TensorShape> whole;
  int64_t dim = call.getInteger("dim");
  for (TensorShape part : call.getTensors("tensors")) {
    if (part.countElements() == 0)
      continue;
    if (!whole) {
      whole = part;
      continue;
    }
    int64_t &size = call.getSize(*whole, dim);
    size = call.toSize(static_cast<double>(size + call.getSize(part, dim)));
  }
  call.require(whole.has_value());
  if (whole)
    call.addResult(whole->sizes, whole->type);
}

static void addPadded(AtenCall &call) {
  TensorShape padded = call.getTensor("self");
  for (auto [position, amount] : llvm::enumerate(call.getIntegers("padding")))
    call.getSize(padded, -1 - static_cast<int64_t>(position / 2)) += amount;
  call.addResult(padded.sizes, padded.type);
}

static void addPaddingGradient(AtenCall &call) {
  call.addLike(call.getTensor("self"));
  call.drop("self");
}

static void addResized(AtenCall &call) {
  TensorShape input = call.getTensor("self");
  Sizes sizes{call.getSize(input, 0), call.getSize(input, 1)};
  sizes.append(call.getIntegers("output_size"));
  call.addResult(sizes, input.type, &input);
}

static void addResizeGradient(AtenCall &call) {
  TensorShape gradient = call.getTensor("grad_output");
  call.addResult(call.getIntegers("input_size"), gradient.type, &gradient);
}

static void addSampled(AtenCall &call) {
  TensorShape input = call.getTensor("input"), grid = call.getTensor("grid");
  Sizes sizes{call.getSize(input, 0), call.getSize(input, 1)};
  for (int64_t dim = 1; dim + 1 < grid.getRank(); ++dim)
    sizes.push_back(grid.sizes[dim]);
  call.name = grid.getRank() == 5 ? "grid_sampler_3d" : "grid_sampler_2d";
  call.addResult(sizes, input.type);
}

static void addElementRules(Rules &rules) {
  rules.add("neg floor ceil round trunc frac sign sgn bitwise_not "
            "conj_physical nan_to_num "
            "relu gelu silu mish leaky_relu elu softplus hardsigmoid hardswish "
            "hardshrink "
            "softshrink threshold log_sigmoid_forward",
            "self", addBroadcast);
  rules.add("abs angle", "self", addMagnitude);
  rules.add("exp exp2 expm1 log log2 log10 log1p logit sqrt rsqrt reciprocal "
            "sigmoid erf erfc "
            "erfinv lgamma digamma sin cos tan asin acos atan sinh cosh tanh "
            "asinh acosh atanh sinc",
            "self", addReal);
  rules.add("logical_not isneginf isposinf signbit", "self", addComparison);
  rules.add("add sub", "self other alpha", addBroadcast);
  rules.add(
      "mul floor_divide remainder fmod maximum minimum fmax fmin clamp_min "
      "clamp_max "
      "bitwise_and bitwise_or bitwise_xor bitwise_left_shift "
      "bitwise_right_shift "
      "__lshift__ __rshift__ _prelu_kernel tanh_backward sigmoid_backward "
      "gelu_backward "
      "silu_backward mish_backward threshold_backward leaky_relu_backward "
      "hardtanh_backward hardsigmoid_backward hardswish_backward "
      "softplus_backward "
      "native_dropout_backward",
      "self other", addBroadcast);
  rules.add("div atan2 hypot xlogy logaddexp copysign", "self other", addReal);
  rules.add("div", "self other out", [](AtenCall &call) {
    // In place of `out`, there may be a mode of rounding.
    bool rounds = !call.hasTensor("out");
    call.extraArguments.insert(call.extraArguments.begin(), call["out"]);
    call.drop("out");
    (rounds ? addBroadcast : addReal)(call);
  });
  rules.add("complex polar", "self other", addComplex);
  rules.add("eq ne lt le gt ge logical_and logical_or logical_xor",
            "self other", addComparison);
  rules.add("pow", "self exponent", addBroadcast);
  rules.add("clamp lerp addcmul addcdiv where masked_fill_ mse_loss_backward",
            "self tensor1 tensor2", addBroadcast);
  rules.add("elu_backward", "grad_output _ _ _ _ self", addBroadcast);
  rules.add("glu", "self dim", addGated);
  rules.add("glu_backward", "grad_output self", [](AtenCall &call) {
    call.name = "copy_lists";
    call.addLike(call.getTensor("self"));
    call.isApproximate = true;
  });
  rules.add("mse_loss smooth_l1_loss huber_loss binary_cross_entropy "
            "log_sigmoid_backward",
            "self other", addRoughly);
  rules.add("smooth_l1_loss_backward huber_loss_backward "
            "binary_cross_entropy_backward _prelu_kernel_backward",
            "grad_output self other", addRoughly);
  rules.add("copy", "self src", addLikeFirst);
  rules.add("fill zero uniform normal exponential random tril triu flip roll",
            "self", addLikeFirst);
  rules.add("bernoulli", "self p", addLikeFirst);
  rules.add("arange", "start end step out", addRange);
  rules.add("native_dropout", "input", [](AtenCall &call) {
    addLikeFirst(call);
    addLikeFirst(call);
    call.results.back().type = findScalarType("Bool");
  });
}

void perf::addPointwiseRules(Rules &rules) {
  addElementRules(rules);
  rules.add("_foreach", "self src tensor2", addForEach);
  rules.add("_amp_foreach_non_finite_check_and_unscale", "self",
            [](AtenCall &call) {
              call.name = "_foreach_mul";
              addForEach(call);
            });
  rules.add("_fused_adam _fused_adamw",
            "self grads exp_avgs exp_avg_sqs max_exp_avg_sqs",
            addOptimizerStep);
  rules.add("_fused_sgd", "self grads momentum_buffer_list", addOptimizerStep);
  rules.add("im2col", "self kernel_size dilation padding stride", addColumns);
  rules.add("col2im", "self output_size kernel_size", addImage);
  rules.add("cat", "tensors dim", addConcatenation);
  for (StringRef name :
       llvm::split("reflection_pad1d reflection_pad2d reflection_pad3d "
                   "replication_pad1d replication_pad2d replication_pad3d",
                   ' ')) {
    rules.add(name, "self padding", addPadded);
    rules.add((name + "_backward").str(), "grad_output self",
              addPaddingGradient);
  }
  for (StringRef name :
       llvm::split("upsample_nearest1d upsample_nearest2d upsample_nearest3d "
                   "upsample_linear1d upsample_bilinear2d upsample_bicubic2d "
                   "upsample_trilinear3d _upsample_nearest_exact1d "
                   "_upsample_nearest_exact2d _upsample_nearest_exact3d "
                   "_upsample_bilinear2d_aa _upsample_bicubic2d_aa",
                   ' ')) {
    rules.add(name, "self output_size", addResized);
    rules.add((name + "_backward").str(), "grad_output _ input_size",
              addResizeGradient);
  }
  rules.add("grid_sampler_2d grid_sampler_3d cudnn_grid_sampler", "input grid",
            addSampled);
  rules.add("grid_sampler_2d_backward grid_sampler_3d_backward",
            "grad_output input grid", [](AtenCall &call) {
              call.addLike(call.getTensor("input"));
              call.addLike(call.getTensor("grid"));
            });
}
