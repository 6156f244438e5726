//===- PythonText.cpp - Pieces of Python source ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Triton/PythonText.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

static constexpr size_t lineWidth = 100, indentWidth = 4;

/// The functions that a module defines if it calls them, by name.
static constexpr std::pair<StringLiteral, StringLiteral> helpers[] = {
    {"check", R"py(def check(tensor, shape, dtype, device):
    """The operand in row-major order, at an aligned address."""
    if (tensor.shape, tensor.dtype, tensor.device) != (shape, dtype, device):
        raise ValueError(
            f"expected a tensor of {shape} and {dtype} on {device}, and got one of "
            f"{tuple(tensor.shape)} and {tensor.dtype} on {tensor.device}"
        )
    tensor = tensor.detach().contiguous()
    return tensor.clone() if tensor.data_ptr() % 16 else tensor
)py"},
    {"multiply", R"py(def multiply(a, b, out):
    """The library's product of 16-bit factors, with its sums left in f32."""
    product = torch.bmm if a.dim() == 3 else torch.mm
    if a.is_cuda:
        product(a, b, out_dtype=torch.float32, out=out)
    else:
        product(a.float(), b.float(), out=out)
)py"},
    {"multiply_scaled",
     R"py(def multiply_scaled(a, b, row_scales, column_scales):
    """The library's product of 8-bit floats, in bf16."""
    rows = row_scales.float().contiguous().view(-1, 1)
    columns = column_scales.float().contiguous().view(1, -1)
    if not a.is_cuda:
        return (a.float() @ b.float() * rows * columns).bfloat16()
    by_row = torch.nn.functional.ScalingType.RowWise
    return torch.nn.functional.scaled_mm(a, b, rows, by_row, columns, by_row)
)py"},
    {"place_tile", R"py(@triton.jit
def place_tile(tile, rows, columns, HEIGHT, WIDTH, GROUP):
    """A tile's first row and column. Tiles go down GROUP rows before the next column."""
    tiles_per_group = GROUP * tl.cdiv(columns, WIDTH)
    first = tile // tiles_per_group * GROUP
    height = tl.minimum(tl.cdiv(rows, HEIGHT) - first, GROUP)
    within = tile % tiles_per_group
    return (first + within % height) * HEIGHT, within // height * WIDTH
)py"},
    {"tanh", R"py(@triton.jit
def tanh(x):
    """Near 0 the quotient loses digits, which the series keeps."""
    square, fade = x * x, tl.exp(-2 * tl.abs(x))
    series = x * (1 + square * (-1 / 3 + square * (2 / 15 - square * (17 / 315))))
    quotient = (1 - fade) / (1 + fade)
    return tl.where(square < 0.04, series, tl.where(x < 0, -quotient, quotient))
)py"},
    {"round_to_even", R"py(@triton.jit
def round_to_even(x):
    """An f32 of 2**23 or more has no fraction."""
    shift = tl.where(x < 0, -8388608.0, 8388608.0)
    return tl.where(tl.abs(x) < 8388608.0, x + shift - shift, x)
)py"},
};

/// Python's keywords, what the module's code refers to, and `source`, under
/// which `perf_opt.triton.lower` has the text.
static constexpr StringLiteral reservedNames =
    "False None True and as assert async await break class continue def del "
    "elif else except finally for from global if import in is lambda nonlocal "
    "not or pass raise return try while with yield ValueError float min range "
    "tuple TensorDescriptor functools tl torch triton source";

void PythonBlock::add(const Twine &statement) {
  text.append(depth * indentWidth, ' ');
  text += statement.str() + "\n";
}

void PythonBlock::addCall(const Twine &head, ArrayRef<std::string> arguments,
                          StringRef tail) {
  auto fits = [&](StringRef line) {
    // The block may yet be put within a function and a `with`.
    return (depth + 2) * indentWidth + line.size() <= lineWidth;
  };
  std::string line =
      (head + "(" + llvm::join(arguments, ", ") + ")" + tail).str();
  if (fits(line))
    return add(line);
  open(head + "(");
  line.clear();
  for (const std::string &argument : arguments) {
    if (!line.empty() && !fits(line + " " + argument + ","))
      add(std::exchange(line, ""));
    line += (line.empty() ? "" : " ") + argument + ",";
  }
  add(line);
  close();
  add(")" + tail);
}

void PythonBlock::addComment(StringRef comment) {
  // Only printable ASCII is left, so that nothing ends the comment.
  std::string escaped, line = "#";
  llvm::raw_string_ostream os(escaped);
  for (char byte : comment)
    if (llvm::isPrint(byte))
      os << byte;
    else
      os.write_escaped(StringRef(&byte, 1), /*UseHexEscapes=*/true);
  for (StringRef word : llvm::split(escaped, ' ')) {
    if (line.size() > 1 &&
        depth * indentWidth + line.size() + word.size() >= lineWidth)
      add(std::exchange(line, "#  "));
    line += (" " + word).str();
  }
  add(StringRef(line).rtrim());
}

void PythonBlock::open(const Twine &header) {
  add(header);
  ++depth;
}

void PythonBlock::append(const PythonBlock &other) {
  for (StringRef line : llvm::split(StringRef(other.text).rtrim(), '\n'))
    add(line);
}

PythonModule::PythonModule() {
  names.insert_range(llvm::split(reservedNames, ' '));
  names.insert_range(llvm::make_first_range(helpers));
}

std::string PythonModule::reserveName(StringRef hint) {
  std::string stem;
  for (char each : hint)
    stem += llvm::isAlnum(each) ? each : '_';
  if (stem.empty() || llvm::isDigit(stem.front()) || stem.starts_with("__"))
    stem = "f" + stem;
  std::string name = stem;
  for (unsigned number = 2; !names.insert(name).second; ++number)
    name = stem + "_" + std::to_string(number);
  return name;
}

void PythonModule::addFunction(StringRef decorator, StringRef name,
                               ArrayRef<std::string> parameters,
                               const PythonBlock &body) {
  PythonBlock function = std::exchange(nextComment, {});
  if (!decorator.empty())
    function.add(decorator);
  function.addCall("def " + name, parameters, ":");
  PythonBlock indented;
  indented.open("");
  indented.append(body);
  functions += "\n\n" + function.getText() + indented.getText().substr(1);
  code += decorator.str() + body.getText();
}

std::string PythonModule::addKernel(const Twine &hint,
                                    ArrayRef<std::string> parameters,
                                    const PythonBlock &body) {
  std::string &name =
      kernelsByText[hint.str() + llvm::join(parameters, ",") + body.getText()];
  if (name.empty()) {
    name = reserveName(hint.str());
    addFunction("@triton.jit", name, parameters, body);
  }
  return name;
}

void PythonModule::print(raw_ostream &os) const {
  auto uses = [&](const Twine &text) {
    return StringRef(code).contains(text.str());
  };
  if (uses("@functools."))
    os << "import functools\n\n";
  os << "import torch\nimport triton\nimport triton.language as tl\n";
  if (uses("TensorDescriptor("))
    os << "from triton.tools.tensor_descriptor import TensorDescriptor\n";
  for (auto [name, text] : helpers)
    if (uses(name + "("))
      os << "\n\n" << text;
  os << functions;
}

/// The names in Triton and in PyTorch.
static std::pair<std::string, std::string> getNames(ScalarType type) {
  if (type.isBoolean)
    return {"int1", "bool"};
  switch (type.element) {
  case ElementType::BF16:
    return {"bfloat16", "bfloat16"};
  case ElementType::F8E4M3FN:
    return {"float8e4nv", "float8_e4m3fn"};
  case ElementType::F8E5M2:
    return {"float8e5", "float8_e5m2"};
  case ElementType::F8E4M3FNUZ:
    return {"float8e4b8", "float8_e4m3fnuz"};
  case ElementType::F8E5M2FNUZ:
    return {"float8e5b16", "float8_e5m2fnuz"};
  default:
    std::string name = (isInteger(type.element) ? "int" : "float") +
                       std::to_string(getStorageBits(type.element));
    return {name, name};
  }
}

std::string fused::getTritonName(ScalarType type) {
  return "tl." + getNames(type).first;
}

std::string fused::getTorchName(ScalarType type) {
  return "torch." + getNames(type).second;
}

StringRef fused::getExtentName(Axis axis) {
  return StringRef("BMNK").substr(static_cast<size_t>(axis), 1);
}

std::string fused::formatExtent(const Product &product, Axis axis) {
  return product.extents[axis] == dynamicExtent
             ? getExtentName(axis).str()
             : std::to_string(product.extents[axis]);
}

std::string fused::format(const Size &size) {
  std::string extent = size.axis ? getExtentName(*size.axis).str() : "1";
  if (size.divisor > 1)
    extent = "(" + extent + " // " + std::to_string(size.divisor) + ")";
  return formatProduct({extent, std::to_string(size.factor)});
}

std::string fused::formatShape(const Array &array) {
  return formatTuple(llvm::map_to_vector(
      array.shape, [](const Size &size) { return format(size); }));
}

std::string fused::formatStride(const Term &term) {
  SmallVector<std::string> factors;
  for (const Size &size : term.sizes)
    factors.push_back(format(size));
  factors.push_back(std::to_string(term.digit.stride));
  return formatProduct(factors);
}

std::string fused::formatTuple(ArrayRef<std::string> items) {
  return "(" + llvm::join(items, ", ") + (items.size() == 1 ? ",)" : ")");
}

std::string fused::formatProduct(ArrayRef<std::string> factors) {
  SmallVector<std::string> kept = llvm::filter_to_vector(
      factors, [](const std::string &factor) { return factor != "1"; });
  return kept.empty() ? "1" : llvm::join(kept, " * ");
}
