//===- AtenCall.cpp - An op with its recorded arguments -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/AtenCall.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
namespace json = llvm::json;

static constexpr double maxElements = 0x1p48;
static constexpr size_t maxRank = 64;

int64_t perf::multiplySizes(ArrayRef<int64_t> sizes) {
  double product = 1;
  for (int64_t size : sizes)
    product =
        std::clamp(product * static_cast<double>(size), 0.0, 2 * maxElements);
  return static_cast<int64_t>(product);
}

double TensorShape::getSpan() const {
  double span = 1;
  for (auto [size, stride] : llvm::zip_equal(sizes, strides))
    span += static_cast<double>(size - 1) * static_cast<double>(stride);
  return countElements() > 0 ? span : 0;
}

bool TensorShape::isContiguous() const {
  for (auto [dim, size] : llvm::enumerate(sizes))
    if (size > 1 &&
        strides[dim] != multiplySizes(ArrayRef(sizes).drop_front(dim + 1)))
      return countElements() == 0;
  return true;
}

static const json::Value *getElement(const json::Value *list, size_t position) {
  const json::Array *array = list ? list->getAsArray() : nullptr;
  return array && position < array->size() ? &(*array)[position] : nullptr;
}

static std::optional<Sizes> readSizes(const json::Value *value) {
  const json::Array *list = value ? value->getAsArray() : nullptr;
  if (!list || list->size() > maxRank)
    return std::nullopt;
  Sizes sizes;
  for (const json::Value &each : *list) {
    int64_t &size = sizes.emplace_back(each.getAsInteger().value_or(-1));
    if (std::optional<StringRef> text = each.getAsString())
      llvm::to_integer(*text, size, 10);
    if (size < 0 || static_cast<double>(size) > maxElements)
      return std::nullopt;
  }
  return sizes;
}

/// Reads such text as "1.", "True" or "[3, 3]".
static void readNumbers(StringRef text, Argument &argument) {
  argument.isList = text.starts_with("[") || text.starts_with("(");
  for (StringRef part : llvm::split(text.trim("[]()"), ',')) {
    part = part.trim();
    double number = part == "True";
    if (part == "True" || part == "False" ||
        (!part.empty() && llvm::to_float(part, number)))
      argument.numbers.push_back(number);
    argument.isReal |= part.contains('.') || !std::isfinite(number) ||
                       number != std::trunc(number);
  }
}

AtenCall::AtenCall(StringRef name, StringRef inputs, StringRef listType)
    : name(name) {
  json::Value parsed =
      llvm::expectedToOptional(json::parse(inputs)).value_or(json::Object());
  const json::Object &recorded = *parsed.getAsObject();
  auto readTensor = [&](const json::Value *dims, const json::Value *strides,
                        const ScalarType *type) {
    std::optional<Sizes> sizes = readSizes(dims), steps = readSizes(strides);
    require(sizes.has_value());
    TensorShape tensor = makeDense(sizes.value_or(Sizes()), type);
    if (steps && steps->size() == tensor.sizes.size())
      tensor.strides = *steps;
    return tensor;
  };
  for (size_t position = 0;; ++position) {
    auto get = [&](StringRef key) {
      return getElement(recorded.get(key), position);
    };
    auto getText = [&](StringRef key) {
      return get(key) ? get(key)->getAsString().value_or("") : "";
    };
    const json::Value *dims = get("Input Dims"),
                      *strides = get("Input Strides");
    if (!dims)
      break;
    Argument &argument = arguments.emplace_back();
    if (const json::Value *first = get("Same input"))
      argument.identity = first->getAsInteger();
    StringRef type = getText("Input type");
    if (const json::Value *first = getElement(dims, 0);
        first && first->getAsArray()) {
      for (auto [index, each] : llvm::enumerate(*dims->getAsArray()))
        argument.tensors.push_back(
            readTensor(&each, getElement(strides, index),
                       findScalarType(type == "TensorList" ? listType : type)));
    } else if (first || findScalarType(type)) {
      argument.tensors.push_back(
          readTensor(dims, strides, findScalarType(type)));
    } else {
      readNumbers(getText("Concrete Inputs"), argument);
      argument.lacksNumbers = !type.empty() && !recorded.get("Concrete Inputs");
    }
  }

  // A collective has keys of its own, which take the place of its inputs.
  if (std::optional<StringRef> collective =
          recorded.getString("Collective name")) {
    collectiveName = collective->str();
    arguments.clear();
    for (StringRef key : {"In msg nelems", "Out msg nelems"})
      arguments.push_back(
          {"",
           {makeDense(
               {toSize(recorded.getNumber(key).value_or(-1))},
               findScalarType(recorded.getString("dtype").value_or("")))}});
    arguments.push_back(
        {.numbers = {recorded.getNumber("Group size").value_or(0)}});
  }
}

void AtenCall::nameArguments(ArrayRef<StringRef> parameters) {
  std::vector<Argument> recorded = std::exchange(arguments, {});
  for (auto [position, argument] : llvm::enumerate(recorded)) {
    if (position >= parameters.size()) {
      extraArguments.push_back(std::move(argument));
    } else if (parameters[position] != "_") {
      argument.name = parameters[position];
      arguments.push_back(std::move(argument));
    }
  }
}

bool AtenCall::finish() {
  auto check = [&](const TensorShape &tensor) {
    if (!tensor.type)
      fail("the trace has no type for one of its tensors");
    require(static_cast<double>(tensor.countElements()) <= maxElements &&
            tensor.getSpan() <= maxElements);
  };
  bool isPointwise = getInteger("pointwise");
  for (const Argument &argument : arguments) {
    if (argument.lacksNumbers && !isPointwise && argument.name != "beta")
      failure = "the trace has no value for its argument '" + argument.name +
                "', as those of old releases of PyTorch do not";
    llvm::for_each(argument.tensors, check);
  }
  llvm::for_each(results, check);
  return failure.empty();
}

void AtenCall::fail(StringRef reason) {
  if (failure.empty())
    failure = reason;
}

void AtenCall::require(bool holds) {
  if (!holds)
    fail("its recorded inputs are not those that the op is known to take");
}

Argument &AtenCall::operator[](StringRef parameter) {
  auto found = llvm::find_if(
      arguments, [&](const Argument &each) { return each.name == parameter; });
  return found == arguments.end()
             ? arguments.emplace_back(Argument{parameter.str()})
             : *found;
}

TensorShape AtenCall::getTensor(StringRef parameter) {
  ArrayRef<TensorShape> tensors = (*this)[parameter].tensors;
  require(tensors.size() == 1 && tensors.front().type);
  return tensors.size() == 1 && tensors.front().type
             ? tensors.front()
             : makeDense({}, findScalarType("Float"));
}

TensorShape AtenCall::getFirstTensor() {
  auto found = llvm::find_if(
      arguments, [](const Argument &each) { return !each.tensors.empty(); });
  return getTensor(found == arguments.end() ? "self"
                                            : std::string(found->name));
}

SmallVector<TensorShape, 1> AtenCall::getTensors(StringRef parameter) {
  if (!hasTensor(parameter))
    fail("a trace has no shapes for a list of more than 30 tensors" +
         std::string(parameter == "self"
                         ? "; record the run with python -m perf_opt profile"
                         : ""));
  return (*this)[parameter].tensors;
}

Sizes AtenCall::getIntegers(StringRef parameter) {
  Sizes integers;
  for (double number : (*this)[parameter].numbers)
    integers.push_back(number < 0 ? -toSize(-number) : toSize(number));
  return integers;
}

int64_t AtenCall::getInteger(StringRef parameter, int64_t fallback) {
  Sizes integers = getIntegers(parameter);
  return integers.empty() ? fallback : integers.front();
}

Sizes AtenCall::getByDim(StringRef parameter, int64_t numDims,
                         int64_t fallback) {
  Sizes list = getIntegers(parameter);
  list.resize(numDims, getInteger(parameter, fallback));
  return list;
}

bool AtenCall::wants(size_t position) {
  Sizes mask = getIntegers("output_mask");
  require(position < mask.size());
  return position < mask.size() && mask[position];
}

const ScalarType *AtenCall::getType(StringRef parameter,
                                    const ScalarType *fallback) {
  const ScalarType *type = findScalarType(getInteger(parameter, -1));
  return type ? type : fallback;
}

int64_t &AtenCall::getSize(TensorShape &tensor, int64_t dim) {
  int64_t rank = tensor.getRank();
  if (dim >= -rank && dim < rank)
    return tensor.sizes[dim < 0 ? dim + rank : dim];
  // A tensor with no dimensions passes for one with a single element.
  require(rank == 0 && (dim == 0 || dim == -1));
  return missingSize = 1;
}

int64_t AtenCall::toSize(double size) {
  bool isValid = size >= 0 && size <= maxElements;
  require(isValid);
  return isValid ? static_cast<int64_t>(size) : 1;
}

TensorShape AtenCall::makeDense(ArrayRef<int64_t> sizes, const ScalarType *type,
                                const TensorShape *like) {
  require(sizes.size() <= maxRank);
  TensorShape tensor{{}, {}, type};
  for (int64_t size : sizes.take_front(maxRank))
    tensor.sizes.push_back(toSize(static_cast<double>(size)));
  Sizes order = llvm::to_vector(llvm::seq(tensor.getRank()));
  if (like && like->getRank() == tensor.getRank() && !like->isContiguous() &&
      !llvm::is_contained(like->strides, 0))
    llvm::sort(order, [&](int64_t lhs, int64_t rhs) {
      return std::pair(-like->strides[lhs], lhs) <
             std::pair(-like->strides[rhs], rhs);
    });
  tensor.strides.resize(order.size());
  int64_t stride = 1;
  for (int64_t dim : llvm::reverse(order)) {
    tensor.strides[dim] = stride;
    stride = multiplySizes({stride, std::max<int64_t>(tensor.sizes[dim], 1)});
  }
  return tensor;
}
