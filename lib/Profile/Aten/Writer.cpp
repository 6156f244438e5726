//===- Writer.cpp - An op as MLIR text ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/Writer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;
using Texts = std::vector<std::string>;

static std::string join(const Texts &texts) { return llvm::join(texts, ", "); }

static std::string formatType(ArrayRef<int64_t> sizes, const ScalarType &type) {
  std::string text = "tensor<";
  for (int64_t size : sizes)
    text += std::to_string(size) + "x";
  return text + type.mlirName.str() + ">";
}

static std::string formatIntegers(ArrayRef<int64_t> integers) {
  if (integers.empty())
    return "array<i64>";
  return llvm::formatv("array<i64: {0}>",
                       llvm::make_range(integers.begin(), integers.end()));
}

/// Returns "" for numbers that have no bearing on the work.
static std::string formatNumbers(const Argument &argument) {
  if (argument.numbers.empty())
    return "";
  if (!argument.isReal && llvm::all_of(argument.numbers, [](double n) {
        return std::abs(n) < 0x1p53;
      }))
    return formatIntegers(llvm::to_vector_of<int64_t>(argument.numbers));
  if (argument.isList)
    return "";
  return llvm::formatv(
      "{0} : f64",
      llvm::format_hex(llvm::bit_cast<uint64_t>(argument.numbers.front()), 18));
}

/// Declares `tensor` as the value `name`, over all the memory that it spans.
static void declare(raw_ostream &os, StringRef name,
                    const TensorShape &tensor) {
  std::string type = formatType(tensor.sizes, *tensor.type);
  if (tensor.isContiguous()) {
    os << name << R"( = "aten.input"() : () -> )" << type << '\n';
    return;
  }
  std::string storage =
      formatType(std::llround(tensor.getSpan()), *tensor.type);
  os << name << R"(_storage = "aten.input"() : () -> )" << storage << '\n'
     << name << R"( = "aten.as_strided"()" << name
     << "_storage) {result_strides = [" << formatIntegers(tensor.strides)
     << "]} : (" << storage << ") -> " << type << '\n';
}

std::string perf::writeFunction(const AtenCall &call) {
  std::string body;
  llvm::raw_string_ostream os(body);
  Texts operands, operandTypes, operandNames, attributes;
  std::vector<TensorShape> results;
  Sizes updates;
  for (const Argument &argument : call.arguments) {
    const Argument &first =
        *llvm::find_if(call.arguments, [&](const Argument &other) {
          return &other == &argument ||
                 (other.identity && other.identity == argument.identity &&
                  other.tensors == argument.tensors);
        });
    for (auto [index, tensor] : llvm::enumerate(argument.tensors)) {
      if (llvm::is_contained(call.updated, argument.name)) {
        updates.push_back(std::ssize(operands));
        results.push_back(tensor);
      }
      operands.push_back("%" + first.name + "." + std::to_string(index));
      if (&first == &argument)
        declare(os, operands.back(), tensor);
      operandTypes.push_back(formatType(tensor.sizes, *tensor.type));
      operandNames.push_back('"' + argument.name + '"');
    }
    if (std::string numbers = formatNumbers(argument); !numbers.empty())
      attributes.push_back(argument.name + " = " + numbers);
  }
  llvm::append_range(results, call.results);

  Texts values, resultTypes, strides;
  for (const TensorShape &result : results) {
    values.push_back("%result" + std::to_string(values.size()));
    resultTypes.push_back(formatType(result.sizes, *result.type));
    strides.push_back(formatIntegers(result.strides));
  }
  attributes.push_back("operand_names = [" + join(operandNames) + "]");
  attributes.push_back("updates = " + formatIntegers(updates));
  if (!llvm::all_of(results, std::mem_fn(&TensorShape::isContiguous)))
    attributes.push_back("result_strides = [" + join(strides) + "]");
  for (auto [key, choice] : call.choices)
    attributes.push_back((key + " = \"" + choice + "\"").str());

  if (!values.empty())
    os << join(values) << " = ";
  os << "\"aten.";
  llvm::printEscapedString(call.name, os);
  os << "\"(" << join(operands) << ") {" << join(attributes) << "} : ("
     << join(operandTypes) << ") -> (" << join(resultTypes) << ")\nreturn ";
  if (!values.empty())
    os << join(values) << " : " << join(resultTypes);
  return "func.func @op() -> (" + join(resultTypes) + ") {\n" + body + "\n}\n";
}
