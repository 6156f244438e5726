//===- ProductForms.cpp - What descriptors and the library take -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Plan/ProductForms.h"

#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

/// The address of a factor that is a load, apart from casts, of rows with a
/// stride for each axis.
static std::optional<Address> findRows(const Product &product, unsigned side) {
  const Node *load = product.findLoad(product.factors[side]);
  Address address = load ? product.getAddress(load->access) : Address();
  auto has = [&](Axis axis) {
    return address.find(axis) || product.extents[axis] == 1;
  };
  if (!address.isStrided() || !has(Axis::K) ||
      !has(Product::getSideAxis(side)) ||
      address.getContiguousAxis().value_or(Axis::Batch) == Axis::Batch)
    return std::nullopt;
  return address;
}

static bool suitsDescriptor(const Product &product, unsigned side) {
  std::optional<Address> address = findRows(product, side);
  if (!address || product.extents[Axis::K] == dynamicExtent)
    return false;
  ScalarType type = product.findLoad(product.factors[side])->type;
  int64_t multiple = alignedBits / getStorageBits(type.element);
  // A descriptor's sizes and coordinates have 32 bits.
  return !type.isBoolean && address->offset % multiple == 0 &&
         address->find(Axis::K) && address->find(Product::getSideAxis(side)) &&
         *llvm::max_element(product.extents.values) <= INT32_MAX &&
         llvm::all_of(address->terms, [&](const Term &term) {
           return term.digit.stride % multiple == 0 ||
                  term.digit.axis == address->getContiguousAxis();
         });
}

bool perf::suitsDescriptors(const Product &product, const Target &target) {
  return hasCopyEngine(target) && suitsDescriptor(product, 0) &&
         suitsDescriptor(product, 1);
}

bool perf::suitsLibrary(const Product &product, unsigned side) {
  return product.nodes[product.factors[side]].kind == Node::Kind::Load &&
         findRows(product, side);
}

/// Whether the result lies as the library's does.
static bool isInLibraryOrder(const Product &product, const Access &result) {
  Address address = product.getAddress(result);
  return address.isStrided() &&
         llvm::is_sorted(address.terms, [](const Term &lhs, const Term &rhs) {
           return lhs.digit.axis < rhs.digit.axis;
         });
}

static bool is(const Product &product, unsigned node, StringRef op) {
  return product.nodes[node].op == ScalarOp::find(op);
}

static bool isSums(const Product &product, unsigned node) {
  return product.nodes[node].kind == Node::Kind::Sums;
}

/// The strided load of an input that `node` is or widens, if any.
static std::optional<unsigned> findInput(const Product &product,
                                         unsigned node) {
  if (is(product, node, "arith.extf"))
    node = product.nodes[node].operands.front();
  const Node &load = product.nodes[node];
  if (load.kind == Node::Kind::Load &&
      product.arrays[load.access.array].role == Array::Role::Input &&
      product.getAddress(load.access).isStrided())
    return node;
  return std::nullopt;
}

/// Whether the library may round the sums to the factors' type. That is so if
/// the epilogue starts by doing so. It is also so for bf16, which has the range
/// of f32, if it only scales the sums and then rounds them to bf16: that adds
/// one rounding of a result's own size.
static bool mayRoundSums(const Product &product) {
  ScalarType narrow{product.getFactorType()};
  llvm::SmallDenseSet<unsigned> unrounded;
  for (unsigned id : product.listEpilogueNodes()) {
    const Node &node = product.nodes[id];
    auto count = llvm::count_if(node.operands, [&](unsigned operand) {
      return unrounded.contains(operand);
    });
    if (isSums(product, id) || (count == 1 && is(product, id, "arith.mulf") &&
                                narrow.element == ElementType::BF16))
      unrounded.insert(id);
    else if (count > 0 &&
             !(is(product, id, "arith.truncf") && node.type == narrow))
      return false;
  }
  return llvm::none_of(product.results, [&](const Store &result) {
    return unrounded.contains(result.value);
  });
}

/// The value of the one result before it is rounded to `type`, if that result
/// lies as the library's does.
static std::optional<unsigned> findUnrounded(const Product &product,
                                             ElementType type) {
  const Store &result = product.results.front();
  const Node &node = product.nodes[result.value];
  if (product.results.size() > 1 || node.type.element != type ||
      !isInLibraryOrder(product, result.access))
    return std::nullopt;
  return is(product, result.value, "arith.truncf") ? node.operands.front()
                                                   : result.value;
}

static std::optional<unsigned> findAddend(const Product &product) {
  std::optional<unsigned> sum = findUnrounded(product, product.getFactorType());
  if (!sum || !is(product, *sum, "arith.addf") ||
      product.extents[Axis::Batch] != 1)
    return std::nullopt;
  ArrayRef<unsigned> terms = product.nodes[*sum].operands;
  for (unsigned side : {0, 1})
    if (std::optional<unsigned> addend = findInput(product, terms[1 - side]);
        addend && isSums(product, terms[side]) &&
        product.nodes[*addend].type.element == product.getFactorType())
      return addend;
  return std::nullopt;
}

/// The loads of a scale for each row and for each column, if the result is the
/// sums times those, in bf16.
static std::optional<std::array<unsigned, 2>>
findScales(const Product &product) {
  std::optional<unsigned> top = findUnrounded(product, ElementType::BF16);
  if (!top || !is(product, *top, "arith.mulf"))
    return std::nullopt;
  SmallVector<unsigned> factors;
  for (unsigned operand : product.nodes[*top].operands)
    llvm::append_range(factors, is(product, operand, "arith.mulf")
                                    ? ArrayRef(product.nodes[operand].operands)
                                    : ArrayRef(operand));
  std::array<std::optional<unsigned>, 2> scales;
  for (unsigned factor : factors)
    if (std::optional<unsigned> load = findInput(product, factor);
        load &&
        product.dependsOn(*load, Axis::M) != product.dependsOn(*load, Axis::N))
      scales[product.dependsOn(*load, Axis::N)] = load;
  if (factors.size() != 3 || !scales[0] || !scales[1] ||
      llvm::none_of(factors, [&](unsigned id) { return isSums(product, id); }))
    return std::nullopt;
  return std::array{*scales[0], *scales[1]};
}

/// Whether the factors are as the library's product of 8-bit floats needs them.
static bool suitsScaledProduct(const Product &product, const Target &target) {
  constexpr int64_t multiple = 16;
  return product.getFactorType() == ElementType::F8E4M3FN &&
         target.arch == "sm_90" && product.extents[Axis::Batch] == 1 &&
         product.extents[Axis::N] % multiple == 0 &&
         product.extents[Axis::K] % multiple == 0 &&
         suitsDescriptors(product, target) &&
         findRows(product, 0)->getContiguousAxis() == Axis::K &&
         findRows(product, 1)->getContiguousAxis() == Axis::K;
}

std::optional<LibraryProduct> perf::findLibraryProduct(const Product &product,
                                                       const Target &target) {
  using enum ElementType;
  if (!suitsLibrary(product, 0) || !suitsLibrary(product, 1))
    return std::nullopt;
  if (auto scales = findScales(product);
      scales && suitsScaledProduct(product, target))
    return LibraryProduct{.type = BF16, .scales = scales, .isResult = true};
  ElementType narrow = product.getFactorType();
  if (!llvm::is_contained({F16, BF16, F32}, narrow))
    return std::nullopt;
  if (std::optional<unsigned> addend = findAddend(product))
    return LibraryProduct{.type = narrow, .addend = addend, .isResult = true};
  ElementType type = mayRoundSums(product) ? narrow : F32;
  std::optional<unsigned> result = findUnrounded(product, type);
  return LibraryProduct{.type = type,
                        .isResult = result && isSums(product, *result)};
}
