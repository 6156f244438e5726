//===- Pointwise.cpp - PyTorch's ops on each element ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Core/Names.h"
#include "Sources/Aten/AtenOp.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::perf;

/// By the rules of docs/counting.md, on the usual formula of each function.
static constexpr std::pair<StringLiteral, ElementCost> costs[] = {
    {"clone copy to_copy where masked_fill tril triu flip roll logical_not "
     "logical_and logical_or "
     "logical_xor complex conj_physical pixel_shuffle pixel_unshuffle "
     "channel_shuffle",
     {0, 0}},
    {"add sub rsub mul div neg abs maximum minimum fmax fmin clamp_min "
     "clamp_max eq ne lt le gt ge "
     "relu threshold threshold_backward reciprocal floor ceil round trunc sign "
     "sgn isnan isinf "
     "signbit remainder fmod copysign",
     {1, 0}},
    {"clamp hardtanh hardtanh_backward leaky_relu leaky_relu_backward "
     "prelu_kernel floor_divide "
     "native_dropout_backward mse_loss_backward hardshrink_backward "
     "softshrink_backward",
     {2, 0}},
    {"addcmul addcdiv lerp tanh_backward sigmoid_backward hardsigmoid_backward "
     "nan_to_num",
     {3, 0}},
    {"hardsigmoid hardswish_backward", {4, 0}},
    {"hardswish", {5, 0}},
    {"sigmoid silu elu celu elu_backward softplus_backward", {3, 1}},
    {"gelu", {4, 1}},
    {"silu_backward", {8, 1}},
    {"softplus log_sigmoid_forward", {3, 2}},
    {"mish", {1, 3}},
    {"gelu_backward", {9, 2}},
    // The moments, their corrections and the step.
    {"fused_adam fused_adamw", {13, 1}},
    {"fused_sgd", {4, 0}},
};

static ElementCost getCost(AtenOp &op, StringRef name) {
  if (name == "pow" &&
      llvm::is_contained({2.0, 3.0}, op.getReal("exponent", 0)))
    return {static_cast<int64_t>(op.getReal("exponent", 0)) - 1, 0};
  if (name == "gelu" && op.getString("approximate") == "tanh")
    return {8, 1};
  if (isOneOf(name, "add sub rsub") && op.getReal("alpha", 1) != 1)
    return {2, 0};
  for (auto [names, cost] : costs)
    if (isOneOf(name, names))
      return cost;
  // Any other function of the maths library.
  return {0, 1};
}

static bool isFloat(Value tensor) {
  return isa<FloatType, ComplexType>(getElementTypeOrSelf(tensor));
}

/// The tensor whose type an op computes in: a comparison's is its operand.
static Value findTyped(AtenOp &op, Value result) {
  auto found = llvm::find_if(op.op->getOperands(), isFloat);
  return !result || isFloat(result) || found == op.op->operand_end() ? result
                                                                     : *found;
}

static void tracePointwise(AtenOp &op) {
  Value result = op.getResult();
  Expr count = op.countElements(result);
  if (op.getName().starts_with("pixel_"))
    op.requireEqual(count, op.countElements(op.getOperand(0)));
  else
    op.requireSizes(result, op.broadcast(op.op->getOperands()));
  op.addFlops(findTyped(op, result), count, getCost(op, op.getName()));
  op.readOperands(op.getName() == "copy" ? op.get("self") : Value());
  op.writeUpdates();
  bool movesElements = isOneOf(
      op.getName(),
      "tril triu flip roll pixel_shuffle pixel_unshuffle channel_shuffle");
  // Inductor writes no code for complex numbers.
  op.finishPointwise(
      {.routine = Routine::Pointwise,
       .layout = movesElements ? Layout::Strided : Layout::Dense,
       .broadcastsOperands = true,
       .isFormed = result && isa<ComplexType>(getElementTypeOrSelf(result))},
      count);
}

/// One kernel over lists of tensors.
static void traceForEach(AtenOp &op) {
  StringRef name = op.getName();
  bool isOptimizer = !name.consume_front("foreach_");
  Expr count;
  // An optimizer's first list is its parameters.
  for (auto [position, result] : llvm::enumerate(op.op->getResults())) {
    auto names = op.op->getAttrOfType<ArrayAttr>("operand_names");
    if (isOptimizer &&
        (!names || position >= names.size() || names[position] != names[0]))
      break;
    count += op.countElements(result);
    if (name != "norm" && name != "zero")
      op.addFlops(result, op.countElements(result), getCost(op, name));
  }
  if (name == "norm")
    for (Value operand : op.op->getOperands())
      op.addFlops(operand, op.countElements(operand), {2, 0});
  if (name == "copy")
    llvm::for_each(op.findAll("src"), [&](Value source) { op.read(source); });
  else if (name != "zero")
    op.readOperands();
  op.writeUpdates();
  op.finishPointwise({Routine::Formed}, count);
}

/// One kernel that copies between a buffer and many tensors.
static void traceListCopy(AtenOp &op) {
  Expr count;
  for (Value result : op.op->getResults())
    count += op.countElements(result);
  op.touchAll();
  op.finishPointwise({Routine::Formed}, count);
}

static void traceOther(AtenOp &op) {
  if (op.getName().starts_with("foreach_"))
    return traceForEach(op);
  if (op.getConstant("pointwise"))
    return tracePointwise(op);
  op.refuse("the op has no cost model");
  op.finishFree();
}

/// For ops that take at most their shape from an operand.
static void traceFill(AtenOp &op, Routine routine) {
  op.readOperands(op.find("self"));
  op.writeUpdates();
  op.finishPointwise({routine}, op.countElements(op.getResult()));
}

static void traceDropout(AtenOp &op) {
  Value result = op.getResult();
  op.requireSameSizes(result, op.getOperand(0));
  op.addFlops(result, op.countElements(result), {2, 0});
  op.touchAll();
  op.finishPointwise({Routine::Random}, op.countElements(result));
}

static void verifyConcat(AtenOp &op) {
  Expr count;
  // The tensor that `out` names is the last operand.
  for (Value part : op.op->getOperands().drop_back(op.find("out") ? 1 : 0))
    count += op.countElements(part);
  op.requireResultOf(count);
}

static void traceConcat(AtenOp &op) {
  Traits traits{Routine::Concat};
  // An empty tensor of another rank puts PyTorch on its slow path too.
  for (Value operand : op.op->getOperands())
    if (const Window *window = op.getView(operand).window;
        (window && !window->isRowMajor) ||
        op.getRank(operand) != op.getRank(op.getResult()))
      traits.layout = Layout::Strided;
  if (isOneOf(op.getName(), "cat stack"))
    verifyConcat(op);
  else
    traits.layout = Layout::Strided;
  op.touchAll();
  op.finishPointwise(traits, op.countElements(op.getResult()));
}

static void traceResize(AtenOp &op) {
  StringRef name = op.getName();
  bool isBackward = name.ends_with("backward");
  Value large = isBackward ? op.getOperand(0) : op.getResult();
  op.require(op.getRank(op.getResult()) == op.getRank(op.getOperand(0)));
  for (int64_t dim : {0, 1})
    op.requireEqual(op.getSize(op.getResult(), dim),
                    op.getSize(op.getOperand(0), dim));
  // The neighbours that each element is a weighted sum of.
  int64_t taps = name.contains("nearest") ? 1
                 : name.contains("cubic")
                     ? 16
                     : int64_t(1)
                           << std::clamp<int64_t>(op.getRank(large) - 2, 0, 3);
  op.addFlops(large, op.countElements(large),
              {taps == 1 ? isBackward : 2 * taps - 1, 0});
  // Few samples reach only a part of a large image.
  Value image =
      name.starts_with("grid_") && !isBackward ? op.getOperand(0) : Value();
  if (image)
    op.tracer.read(op.getSomeElements(image, op.countElements(large) * taps));
  op.readOperands(image);
  op.writeUpdates();
  op.finish({.routine = Routine::Resize,
             .isBackward = isBackward,
             .isChannelsFirst = op.isChannelsFirst(large),
             .isAcrossRows = name.starts_with("grid_")},
            {.kind = OpKind::Elementwise,
             .m = op.multiplySizesFrom(large, 2),
             .n = op.multiplySizes(large, {0, 1}),
             .window = taps});
}

void perf::addAtenPointwiseModels(OpModels &models) {
  addAtenModel(models, "", traceOther);
  for (StringRef names : llvm::make_first_range(costs))
    addAtenModel(models, names, tracePointwise);
  addAtenModel(models, "_to_copy _prelu_kernel", tracePointwise);
  addAtenModel(models, "_fused_adam _fused_adamw _fused_sgd", traceForEach);
  addAtenModel(models,
               "zeros zeros_like new_zeros ones ones_like new_ones full "
               "full_like new_full fill zero "
               "scalar_tensor arange linspace eye hann_window hamming_window "
               "blackman_window",
               [](AtenOp &op) { traceFill(op, Routine::Fill); });
  addAtenModel(
      models,
      "rand rand_like randn randn_like randint randint_like randperm "
      "bernoulli uniform normal "
      "exponential random poisson _standard_gamma binomial _sample_dirichlet",
      [](AtenOp &op) { traceFill(op, Routine::Random); });
  addAtenModel(models, "copy_lists", traceListCopy);
  addAtenModel(models, "native_dropout", traceDropout);
  addAtenModel(
      models,
      "cat stack constant_pad_nd repeat slice_backward "
      "select_backward im2col col2im "
      "reflection_pad1d reflection_pad2d reflection_pad3d "
      "replication_pad1d replication_pad2d "
      "replication_pad3d reflection_pad1d_backward "
      "reflection_pad2d_backward reflection_pad3d_backward "
      "replication_pad1d_backward replication_pad2d_backward "
      "replication_pad3d_backward unfold_backward as_strided_scatter lu_unpack",
      traceConcat);
  for (StringRef name :
       llvm::split("upsample_nearest1d upsample_nearest2d upsample_nearest3d "
                   "upsample_linear1d upsample_bilinear2d upsample_bicubic2d "
                   "upsample_trilinear3d _upsample_nearest_exact1d "
                   "_upsample_nearest_exact2d _upsample_nearest_exact3d "
                   "_upsample_bilinear2d_aa _upsample_bicubic2d_aa "
                   "grid_sampler_2d grid_sampler_3d",
                   ' '))
    addAtenModel(models, (name + " " + name + "_backward").str(), traceResize);
}
