//===- FusedProduct.cpp - A product with the ops around it ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Program/FusedProduct.h"

#include "perf/Support/Real.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>
#include <numeric>

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;

const Term *Address::find(Axis axis) const {
  const Term *term = llvm::find_if(
      terms, [&](const Term &each) { return each.digit.axis == axis; });
  return term == terms.end() ? nullptr : term;
}

static bool isContiguous(const Term &term) {
  return term.digit.stride == 1 && term.digit.divisor == 1 &&
         term.sizes.empty();
}

std::optional<Axis> Address::getContiguousAxis() const {
  const Term *term = llvm::find_if(terms, isContiguous);
  return term == terms.end() ? std::nullopt : std::optional(term->digit.axis);
}

bool Address::isStrided() const {
  return llvm::all_of(terms, [](const Term &term) { return term.isWhole; });
}

unsigned Product::add(Node node) {
  auto known = llvm::find(nodes, node);
  if (known != nodes.end())
    return known - nodes.begin();
  nodes.push_back(std::move(node));
  return nodes.size() - 1;
}

unsigned Product::apply(StringRef op, ArrayRef<unsigned> operands,
                        ScalarType type) {
  assert(ScalarOp::find(op) && "the op is in the table");
  return add({.kind = Node::Kind::Operation,
              .type = type,
              .op = ScalarOp::find(op),
              .operands = SmallVector<unsigned, 2>(operands)});
}

unsigned Product::convert(unsigned node, ScalarType type) {
  ScalarType from = nodes[node].type;
  if (from == type)
    return node;
  bool widens = isExactIn(from.element, type.element);
  if (isInteger(type.element))
    return apply(widens ? "arith.extsi" : "arith.trunci", node, type);
  return apply(widens ? "arith.extf" : "arith.truncf", node, type);
}

Access Product::addTemporary(ScalarType type, ArrayRef<Axis> axes,
                             int64_t rowMultiple) {
  Access access{static_cast<unsigned>(arrays.size())};
  Array &array = arrays.emplace_back(Array{Array::Role::Temporary, type});
  for (Axis axis : axes) {
    int64_t extent = extents[axis];
    if (axis == axes.back() && extent != dynamicExtent)
      extent = static_cast<int64_t>(llvm::alignTo(extent, rowMultiple));
    array.shape.push_back(
        access.indices.emplace_back(0, Digit{axis, 1, extent}).getRange());
  }
  return access;
}

const Node *Product::findMainLoad(unsigned root) const {
  auto getRank = [&](const Node &load) {
    Address address = getAddress(load.access);
    return std::pair(
        llvm::count_if(allAxes, [&](Axis axis) { return address.find(axis); }),
        address.terms.size());
  };
  const Node *main = nullptr;
  for (unsigned id : listNodes(root))
    if (const Node &node = nodes[id]; node.kind == Node::Kind::Load &&
                                      (!main || getRank(node) > getRank(*main)))
      main = &node;
  return main;
}

void Product::copyFactor(unsigned side) {
  constexpr int64_t lineBits = 1024;
  ScalarType type = nodes[factors[side]].type;
  const Node *load = findMainLoad(factors[side]);
  SmallVector<Axis, 3> axes = {getSideAxis(side), Axis::K};
  if (getStorageBits(type.element) == 16 && load &&
      getAddress(load->access).getContiguousAxis() == axes.front())
    std::swap(axes[0], axes[1]);
  if (dependsOn(factors[side], Axis::Batch))
    axes.insert(axes.begin(), Axis::Batch);
  Access copy =
      addTemporary(type, axes, lineBits / getStorageBits(type.element));
  copies[side] = {factors[side], copy};
  factors[side] = add({Node::Kind::Load, type, copy});
}

Address Product::getAddress(const Access &access) const {
  Address address;
  for (auto [index, size] :
       llvm::zip_equal(access.indices, arrays[access.array].shape)) {
    assert((!size.axis || address.offset == 0) && "slices are static");
    address.offset = address.offset * size.factor + index.getOffset();
    for (Term &term : address.terms) {
      term.digit.stride *= size.factor;
      if (size.axis)
        term.sizes.push_back({1, size.axis, size.divisor});
    }
    for (const Digit &digit : index.getDigits())
      if (address.terms.empty() || !address.terms.back().sizes.empty() ||
          !address.terms.back().digit.absorb(digit))
        address.terms.push_back({digit});
  }
  for (Term &term : address.terms)
    term.isWhole = term.digit.divisor == 1 && isFirst(term.digit);
  return address;
}

std::optional<std::pair<unsigned, unsigned>>
Product::findExtent(Axis axis) const {
  for (auto [position, array] : llvm::enumerate(arrays))
    for (auto [dim, size] : llvm::enumerate(array.shape))
      if (array.role == Array::Role::Input && size.axis == axis)
        return std::pair<unsigned, unsigned>(position, dim);
  return std::nullopt;
}

bool Product::isFirst(const Digit &digit) const {
  return digit.extent == dynamicExtent ||
         (extents[digit.axis] != dynamicExtent &&
          digit.divisor * digit.extent >= extents[digit.axis]);
}

SmallVector<unsigned> Product::listNodes(ArrayRef<unsigned> roots) const {
  llvm::SmallBitVector isNeeded(nodes.size());
  for (unsigned root : roots)
    isNeeded.set(root);
  for (size_t id = nodes.size(); id-- > 0;)
    for (unsigned operand : nodes[id].operands)
      isNeeded[operand] = isNeeded[operand] || isNeeded[id];
  return llvm::to_vector_of<unsigned>(isNeeded.set_bits());
}

SmallVector<unsigned> Product::listEpilogueNodes() const {
  return listNodes(llvm::map_to_vector(
      results, [](const Store &store) { return store.value; }));
}

bool Product::dependsOn(unsigned node, Axis axis) const {
  for (unsigned id : listNodes(node))
    for (const Index &index : nodes[id].access.indices)
      for (const Digit &digit : index.getDigits())
        if (digit.axis == axis)
          return true;
  return false;
}

const Node *Product::findLoad(unsigned id) const {
  while (nodes[id].op && nodes[id].op->has(ScalarOp::IsCast))
    id = nodes[id].operands.front();
  return nodes[id].kind == Node::Kind::Load ? &nodes[id] : nullptr;
}

PerAxis<int64_t> Product::bindExtents(const OpShape &shape) const {
  PerAxis<int64_t> sizes = extents;
  if (sizes[Axis::K] == dynamicExtent)
    sizes[Axis::K] = shape.k;
  // The counts may sort the other loops differently, but have as many results.
  double left = real(shape.batch) * real(shape.m) * real(shape.n);
  SmallVector<std::pair<Axis, int64_t>> open;
  for (auto [axis, counted] : {std::pair(Axis::N, shape.n),
                               {Axis::M, shape.m},
                               {Axis::Batch, shape.batch}})
    if (sizes[axis] == dynamicExtent)
      open.emplace_back(axis, counted);
    else
      left /= real(sizes[axis]);
  for (auto [axis, counted] : open) {
    sizes[axis] = std::max<int64_t>(
        axis == open.back().first ? std::llround(left) : counted, 1);
    left /= real(sizes[axis]);
  }
  return sizes;
}

static double countElements(const Address &address,
                            const PerAxis<int64_t> &sizes) {
  double count = 1;
  for (const Term &term : address.terms)
    count *= term.digit.extent == dynamicExtent
                 ? real(sizes[term.digit.axis]) / real(term.digit.divisor)
                 : real(term.digit.extent);
  return count;
}

GemmFactor Product::describeFactor(unsigned node, unsigned side,
                                   const PerAxis<int64_t> &sizes) const {
  const Node *main = findMainLoad(node);
  ElementType type = (main ? *main : nodes[node]).type.element;
  GemmFactor factor{getStorageBits(type), isInteger(type)};
  Address address = main ? getAddress(main->access) : Address();
  Axis rowAxis = address.getContiguousAxis() == getSideAxis(side)
                     ? getSideAxis(side)
                     : Axis::K;
  factor.isAlongK = rowAxis == Axis::K;
  // Every run of neighbours starts at a multiple of the pitch.
  factor.pitch = address.offset;
  for (const Term &term : address.terms) {
    int64_t stride = term.digit.stride;
    for (const Size &size : term.sizes)
      stride = static_cast<int64_t>(std::min<uint64_t>(
          llvm::SaturatingMultiply<uint64_t>(
              stride, std::max<int64_t>(sizes[*size.axis] / size.divisor, 1)),
          uint64_t(1) << 40));
    if (!isContiguous(term) || !term.isWhole)
      factor.pitch = std::gcd(factor.pitch,
                              isContiguous(term) ? term.digit.extent : stride);
    else if (term.digit.extent > sizes[rowAxis])
      factor.isPadded = true;
  }
  if (address.getContiguousAxis() != rowAxis)
    factor.pitch = 1;
  // Rows are no closer than their length, and keep the pitch's alignment.
  if (factor.pitch > 0 && factor.pitch < sizes[rowAxis])
    factor.pitch *= llvm::divideCeilSigned(sizes[rowAxis], factor.pitch) | 1;

  for (unsigned id : listNodes(node)) {
    const Node &part = nodes[id];
    if (part.op && !part.op->has(ScalarOp::IsCast))
      factor.numOps += part.op->numInstructions;
    else if (part.kind == Node::Kind::Load && &part != main)
      factor.scaleBits += getStorageBits(part.type.element) *
                          countElements(getAddress(part.access), sizes) /
                          countElements(address, sizes);
  }
  return factor;
}

Epilogue Product::describeEpilogue() const {
  Epilogue epilogue{.storedBits = 0};
  for (const Store &result : results)
    epilogue.storedBits += getStorageBits(nodes[result.value].type.element);
  for (unsigned id : listEpilogueNodes()) {
    const Node &node = nodes[id];
    if (node.op && !node.op->has(ScalarOp::IsCast)) {
      epilogue.numOps += node.op->numInstructions;
      epilogue.numSpecialOps += node.op->has(ScalarOp::IsSpecial);
    } else if (node.kind == Node::Kind::Load && dependsOn(id, Axis::M) &&
               dependsOn(id, Axis::N)) {
      epilogue.loadedBits += getStorageBits(node.type.element);
    }
  }
  return epilogue;
}

Work Product::getWork(const PerAxis<int64_t> &sizes) const {
  auto countBytes = [&](const Access &access) {
    return countElements(getAddress(access), sizes) *
           getStorageBits(arrays[access.array].type.element) / 8;
  };
  Work work;
  work.addFlops({Unit::Matrix, getFactorType(), getSumType().element},
                2 * real(sizes[Axis::Batch]) * real(sizes[Axis::M]) *
                    real(sizes[Axis::N]) * real(sizes[Axis::K]));
  // Of several loads of one array, the largest counts.
  SmallVector<double> bytesRead(arrays.size());
  for (const Node &node : nodes)
    if (node.kind == Node::Kind::Load &&
        arrays[node.access.array].role == Array::Role::Input)
      bytesRead[node.access.array] =
          std::max(bytesRead[node.access.array], countBytes(node.access));
  work.bytesRead = llvm::sum_of(bytesRead, 0.0);
  for (const Store &result : results)
    work.bytesWritten += countBytes(result.access);
  return work;
}
