//===- FusedProducts.cpp - Reading products with their neighbours ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/FusedProducts.h"

#include "Fusion/Contraction.h"
#include "Fusion/FusableOps.h"
#include "Fusion/Regions.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Matchers.h"

#include <charconv>

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;
using linalg::LinalgOp;
using llvm::createStringError;

std::string perf::getLiteral(TypedAttr constant) {
  if (auto integer = dyn_cast<IntegerAttr>(constant))
    return std::to_string(constant.getType().isInteger(1)
                              ? integer.getValue().getBoolValue()
                              : integer.getValue().getSExtValue());
  auto value = static_cast<float>(cast<FloatAttr>(constant).getValueAsDouble());
  // The shortest text that gives the same float.
  std::array<char, 32> buffer;
  std::string text(buffer.data(),
                   std::to_chars(buffer.begin(), buffer.end(), value).ptr);
  if (!std::isfinite(value))
    return "float(\"" + text + "\")";
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// The value of a scalar constant, or of every element of a splat.
static TypedAttr findConstant(Value value) {
  Attribute constant;
  if (!matchPattern(value, m_Constant(&constant)))
    return nullptr;
  if (auto splat = dyn_cast<SplatElementsAttr>(constant))
    constant = splat.getSplatValue<Attribute>();
  return isa<IntegerAttr, FloatAttr>(constant) ? cast<TypedAttr>(constant)
                                               : nullptr;
}

namespace {
/// Turns a contraction and its region into expressions.
class ProductReader {
public:
  ProductReader(const Contraction &contraction, const FusedRegion &region)
      : contraction(contraction), region(region), read{contraction.op},
        product(read.product) {}

  llvm::Expected<FusedOp> run() &&;

private:
  /// The nodes of the values of one linalg body.
  using Body = llvm::SmallDenseMap<Value, unsigned, 8>;

  Access addArray(Array::Role role, Value value, const Indices &at);
  unsigned addConstant(TypedAttr constant, Type type);
  unsigned compute(Operation *op, function_ref<unsigned(Value)> readOperand);
  unsigned readInBody(LinalgOp op, const Indices &loops, Value value,
                      Body &body);
  std::optional<unsigned> readResult(Operation *op, const Indices &at);
  unsigned readElement(Value value, const Indices &at);
  llvm::Error readFactors(Body &body);
  unsigned readSums(Body &body);

  const Contraction &contraction;
  const FusedRegion &region;
  FusedOp read;
  Product &product;
  DenseMap<Value, SmallVector<std::pair<Indices, unsigned>, 1>> elements;
};
} // namespace

Access ProductReader::addArray(Array::Role role, Value value,
                               const Indices &at) {
  Array array{role, *getScalarType(value.getType())};
  if (auto type = dyn_cast<ShapedType>(value.getType()))
    for (auto [size, index] : llvm::zip_equal(type.getShape(), at))
      array.shape.push_back(ShapedType::isDynamic(size) ? index.getRange()
                                                        : Size{size});
  for (auto [position, known] : llvm::enumerate(product.arrays))
    if (read.values[position] == value && known == array)
      return {static_cast<unsigned>(position), at};
  product.arrays.push_back(array);
  read.values.push_back(value);
  return {static_cast<unsigned>(read.values.size() - 1), at};
}

unsigned ProductReader::addConstant(TypedAttr constant, Type type) {
  type = getElementTypeOrSelf(type);
  if (auto real = dyn_cast<FloatAttr>(constant))
    constant = FloatAttr::get(type, real.getValueAsDouble());
  return product.add({.kind = Node::Kind::Constant,
                      .type = *getScalarType(type),
                      .literal = getLiteral(constant)});
}

unsigned ProductReader::compute(Operation *op,
                                function_ref<unsigned(Value)> readOperand) {
  Type type = op->getResult(0).getType();
  if (isa<arith::TruncFOp, arith::ExtFOp>(op))
    if (TypedAttr constant = findConstant(op->getOperand(0)))
      return addConstant(constant, type);
  ScalarType result = *getScalarType(type);
  if (std::optional<unsigned> exponent = getSmallExponent(op)) {
    unsigned base = readOperand(op->getOperand(0)), power = base;
    for (unsigned count = 1; count < *exponent; ++count)
      power = product.apply("arith.mulf", {power, base}, result);
    return power;
  }
  return product.apply(findScalarOp(op)->name,
                       llvm::map_to_vector(op->getOperands(), readOperand),
                       result);
}

unsigned ProductReader::readInBody(LinalgOp op, const Indices &loops,
                                   Value value, Body &body) {
  if (auto known = body.find(value); known != body.end())
    return known->second;
  unsigned node;
  Operation *inner = value.getDefiningOp();
  if (value.getParentBlock() != op.getBlock() || findConstant(value)) {
    node = readElement(value, {});
  } else if (!inner) {
    OpOperand *operand = op.getMatchingOpOperand(cast<BlockArgument>(value));
    node = readElement(operand->get(),
                       applyMap(op.getMatchingIndexingMap(operand), loops));
  } else if (auto index = dyn_cast<linalg::IndexOp>(inner)) {
    node = product.add(
        {Node::Kind::Index, {ElementType::I64}, {0, {loops[index.getDim()]}}});
  } else {
    node = compute(inner, [&](Value operand) {
      return readInBody(op, loops, operand, body);
    });
  }
  return body[value] = node;
}

/// Returns nothing for a reshape whose indices are no digits.
std::optional<unsigned> ProductReader::readResult(Operation *op,
                                                  const Indices &at) {
  if (auto structured = dyn_cast<LinalgOp>(op)) {
    Body body;
    return readInBody(structured,
                      invertMap(structured.getIndexingMapsArray().back(), at),
                      structured.getBlock()->back().getOperand(0), body);
  }
  if (op->hasTrait<OpTrait::Elementwise>())
    return compute(op, [&](Value operand) {
      return readElement(operand,
                         isa<ShapedType>(operand.getType()) ? at : Indices());
    });
  // An epilogue's element came from the one that its operand has.
  const auto *known = region.epilogue.find(op->getOperand(0));
  std::optional<Indices> source =
      known == region.epilogue.end() ? getSourceIndices(op, at) : known->second;
  return source ? std::optional(readElement(op->getOperand(0), *source))
                : std::nullopt;
}

unsigned ProductReader::readElement(Value value, const Indices &at) {
  // Views that differ at each step could double the elements to read.
  constexpr size_t mostNodes = 1024;
  for (const auto &[indices, node] : elements.lookup(value))
    if (indices == at)
      return node;
  std::optional<unsigned> node;
  Operation *op = value.getDefiningOp();
  if (TypedAttr constant = findConstant(value))
    node = addConstant(constant, value.getType());
  else if (region.epilogue.contains(value) ||
           (region.producers.contains(op) && product.nodes.size() < mostNodes))
    node = readResult(op, at);
  if (!node) {
    Access access =
        addArray(isa<ShapedType>(value.getType()) ? Array::Role::Input
                                                  : Array::Role::ScalarInput,
                 value, at);
    node = product.add(
        {Node::Kind::Load, product.arrays[access.array].type, access});
  }
  elements[value].emplace_back(at, *node);
  return *node;
}

/// Skips the casts that only widen a float or a signed integer.
static unsigned findNarrowest(const Product &product, unsigned id) {
  for (const Node *node = &product.nodes[id];
       node->op && node->op->has(ScalarOp::IsCast); node = &product.nodes[id]) {
    ElementType from = product.nodes[node->operands.front()].type.element;
    if (!isExactIn(from, node->type.element) ||
        node->op->has(ScalarOp::IsUnsigned) ||
        isInteger(from) != isInteger(node->type.element))
      break;
    id = node->operands.front();
  }
  return id;
}

/// Where `node` makes a float of a byte, the same cast to `type`. Every 16-bit
/// float holds a byte, signed or not.
static std::optional<Node> recastByte(const Product &product, const Node &node,
                                      ElementType type) {
  if (!node.op || !node.op->has(ScalarOp::IsCast) ||
      isInteger(node.type.element) || getStorageBits(node.type.element) < 16)
    return std::nullopt;
  Node cast = node;
  cast.type = {type};
  unsigned &source = cast.operands.front();
  if (!cast.op->has(ScalarOp::IsUnsigned))
    source = findNarrowest(product, source);
  if (const Node &wide = product.nodes[source];
      wide.op == ScalarOp::find("arith.extui")) {
    cast.op = ScalarOp::find("arith.uitofp");
    source = wide.operands.front();
  }
  return product.nodes[source].type.element == ElementType::I8
             ? std::optional(cast)
             : std::nullopt;
}

/// The narrowest type that holds every value of both.
static ElementType getExactType(ElementType lhs, ElementType rhs) {
  using enum ElementType;
  for (ElementType type : {lhs, rhs, F16, BF16})
    if (isExactIn(lhs, type) && isExactIn(rhs, type))
      return type;
  return F32;
}

llvm::Error ProductReader::readFactors(Body &body) {
  std::optional<ElementType> type;
  bool hasBytes = false;
  for (auto [factor, values] :
       llvm::zip_equal(product.factors, contraction.factors)) {
    for (auto [position, value] : llvm::enumerate(values)) {
      unsigned node =
          readInBody(contraction.op, contraction.loops, value, body);
      ScalarType scalar = product.nodes[node].type;
      factor = position == 0
                   ? node
                   : product.apply(isInteger(scalar.element) ? "arith.muli"
                                                             : "arith.mulf",
                                   {factor, node}, scalar);
    }
    factor = findNarrowest(product, factor);
    const Node &node = product.nodes[factor];
    if (recastByte(product, node, ElementType::F16))
      hasBytes = true;
    else
      type = getExactType(type.value_or(node.type.element), node.type.element);
  }
  if (hasBytes && (!type || getStorageBits(*type) < 16))
    type = ElementType::F16;
  if (isInteger(*type) && type != ElementType::I8)
    return createStringError("Triton multiplies no integers but signed bytes");
  for (unsigned &factor : product.factors) {
    std::optional<Node> cast =
        recastByte(product, product.nodes[factor], *type);
    factor = cast ? product.add(*cast) : product.convert(factor, {*type});
  }
  return llvm::Error::success();
}

/// The op's result: the sums, times their scales, plus what it starts from.
unsigned ProductReader::readSums(Body &body) {
  LinalgOp op = contraction.op;
  ScalarType type = product.getSumType();
  bool isFloat = !isInteger(type.element);
  unsigned sums = product.add({Node::Kind::Sums, type});
  auto readWide = [&](Value value) {
    return product.convert(readInBody(op, contraction.loops, value, body),
                           type);
  };
  for (Value scale : contraction.scales)
    sums = product.apply(isFloat ? "arith.mulf" : "arith.muli",
                         {sums, readWide(scale)}, type);
  Value start = op.getBlock()->getArguments().back();
  if (!op.getDpsInits().front().getDefiningOp<tensor::EmptyOp>() &&
      !llvm::is_contained(
          {"0", "0.0"},
          product.nodes[readInBody(op, contraction.loops, start, body)]
              .literal))
    sums = product.apply(isFloat ? "arith.addf" : "arith.addi",
                         {sums, readWide(start)}, type);
  return product.convert(sums, *getScalarType(start.getType()));
}

llvm::Expected<FusedOp> ProductReader::run() && {
  LinalgOp op = contraction.op;
  product.extents = contraction.extents;
  Body body;
  if (llvm::Error error = readFactors(body))
    return error;
  Value init = op.getDpsInits().front();
  if (ScalarType type = *getScalarType(init.getType());
      type.element == ElementType::I64)
    return createStringError("Triton sums integers in 32 bits");
  Indices at = applyMap(op.getIndexingMapsArray().back(), contraction.loops);
  unsigned sums = readSums(body);
  if (op.hasPureBufferSemantics())
    product.results.push_back({sums, addArray(Array::Role::Result, init, at)});
  else
    elements[op->getResult(0)].emplace_back(at, sums);
  for (Value result : region.results) {
    at = region.epilogue.lookup(result);
    unsigned node = readElement(result, at);
    product.results.push_back(
        {node, addArray(Array::Role::Result, result, at)});
  }

  if (llvm::none_of(product.arrays, [](const Array &array) {
        return array.role == Array::Role::Input;
      }))
    return createStringError("all of its operands are constants");
  for (Axis axis : allAxes)
    if (product.extents[axis] == dynamicExtent && !product.findExtent(axis))
      return createStringError(
          "no operand that it reads has a dynamic size of its result");
  return std::move(read);
}

static void readBlock(Block &block, FusedFunction &function) {
  SmallVector<Contraction, 0> contractions;
  for (LinalgOp op : block.getOps<LinalgOp>()) {
    if (!Contraction::matches(op))
      continue;
    llvm::Expected<Contraction> contraction = Contraction::get(op);
    if (contraction)
      contractions.push_back(std::move(*contraction));
    else
      function.unread.push_back({op, toString(contraction.takeError())});
  }
  if (contractions.empty())
    return;
  RegionFinder finder(
      block, llvm::map_to_vector(contractions, [](Contraction &contraction) {
        return contraction.op.getOperation();
      }));
  for (Contraction &contraction : contractions) {
    FusedRegion region = finder.find(
        contraction.op, applyMap(contraction.op.getIndexingMapsArray().back(),
                                 contraction.loops));
    if (llvm::Expected<FusedOp> read = ProductReader(contraction, region).run())
      function.products.push_back(std::move(*read));
    else
      function.unread.push_back({contraction.op, toString(read.takeError())});
  }
}

/// Walks back from what the function returns or writes.
static std::vector<Operation *> findLeftOps(Block &body,
                                            ArrayRef<FusedOp> products) {
  DenseSet<Value> needed, computed;
  DenseSet<Operation *> fused;
  for (const FusedOp &read : products) {
    fused.insert(read.op);
    for (auto [array, value] :
         llvm::zip_equal(read.product.arrays, read.values))
      (array.role == Array::Role::Result ? computed : needed).insert(value);
  }
  std::vector<Operation *> left;
  for (Operation &op : llvm::reverse(body)) {
    bool isNeeded =
        !isMemoryEffectFree(&op) ||
        llvm::any_of(op.getResults(), [&](Value result) {
          return needed.contains(result) && !computed.contains(result);
        });
    if (op.hasTrait<OpTrait::ReturnLike>())
      needed.insert_range(op.getOperands());
    else if ((isNeeded || op.hasTrait<OpTrait::IsTerminator>()) &&
             !fused.contains(&op) && !op.hasTrait<OpTrait::ConstantLike>())
      needed.insert_range(listInputs(left.emplace_back(&op)));
  }
  std::reverse(left.begin(), left.end());
  return left;
}

FusedFunction perf::readFusedProducts(Operation *function) {
  FusedFunction read;
  function->walk<WalkOrder::PreOrder>([&](Block *block) {
    if (!isa<LinalgOp>(block->getParentOp()))
      readBlock(*block, read);
  });
  if (!function->getRegion(0).empty())
    read.left = findLeftOps(function->getRegion(0).front(), read.products);
  return read;
}
