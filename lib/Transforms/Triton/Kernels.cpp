//===- Kernels.cpp - The kernels of one lowering --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Triton/Kernels.h"

#include "Triton/Expressions.h"
#include "Triton/Views.h"
#include "perf/Model/AmdOptions.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using namespace mlir::perf::fused;
using llvm::formatv;

SmallVector<std::string> fused::listArrayNames(const Product &product) {
  SmallVector<std::string> names(product.arrays.size());
  llvm::StringMap<unsigned> counts;
  auto name = [&](unsigned array, StringRef stem) {
    if (names[array].empty())
      names[array] = ++counts[stem] == 1
                         ? stem.str()
                         : (stem + "_" + Twine(counts[stem])).str();
  };
  for (auto [side, stem] : llvm::enumerate(std::array{"lhs", "rhs"})) {
    const std::optional<Store> &copy = product.copies[side];
    if (copy)
      name(copy->access.array, stem + std::string("_copy"));
    for (unsigned id :
         product.listNodes(copy ? copy->value : product.factors[side]))
      if (product.nodes[id].kind == Node::Kind::Load)
        name(product.nodes[id].access.array, stem);
  }
  for (auto [position, array] : llvm::enumerate(product.arrays))
    name(position, array.role == Array::Role::Result      ? "result"
                   : array.role == Array::Role::Temporary ? "partials"
                                                          : "operand");
  return names;
}

void fused::writeAllocation(const Array &array, StringRef name,
                            PythonBlock &block) {
  block.addCall(name + " = torch.empty",
                {formatShape(array), "dtype=" + getTorchName(array.type),
                 "device=device"});
}

namespace {
/// Programs over the tiles of two axes, and over the batch and the parts of K.
struct Grid {
  std::array<Axis, 2> axes;
  /// The size of a tile along each axis, and of a step along K.
  PerAxis<int64_t> blocks;
  bool hasBatch;
  int64_t groupSize = 1, numParts = 1;
  /// The most programs to launch, or zero for one a tile.
  int64_t numPersistent = 0;
};

class LoweringWriter {
public:
  LoweringWriter(const ProductLowering &lowering, StringRef stem,
                 const Target &target, PythonModule &module);

  PythonBlock write() &&;

private:
  std::string getExtent(Axis axis) const { return formatExtent(product, axis); }
  bool isWide(Axis axis) const;
  std::string getRange(Axis axis) const;
  std::string formatPlane() const;
  SmallVector<std::string> listArrays(ArrayRef<unsigned> nodes,
                                      ArrayRef<Store> stores) const;
  PerAxis<TileAxis> openTile(const Grid &grid, PythonBlock &body) const;
  void launch(StringRef suffix, const Grid &grid, const PythonBlock &body,
              SmallVector<std::string> arguments,
              ArrayRef<std::string> options = {});
  SmallVector<std::string> callEpilogue(const PerAxis<TileAxis> &tile,
                                        PythonBlock &body);
  Grid getElementwiseGrid(std::array<Axis, 2> axes, const Access &other,
                          const ElementwiseKernel &kernel) const;

  void writeCopy(unsigned side);
  std::string loadByDescriptor(unsigned side, const Grid &grid);
  SmallVector<std::string>
  writeMainLoop(const Grid &grid, PerAxis<TileAxis> tile, PythonBlock &body);
  void writeProductKernel(const Tiling &tiling);
  void writeLibraryCall();
  void writeEpilogueKernel();

  const ProductLowering &lowering;
  StringRef stem;
  const Target &target;
  PythonModule &module;
  Product product;
  /// The sums, where another kernel runs the epilogue.
  std::optional<Access> partials;
  int64_t numParts;
  SmallVector<std::string> names;
  PythonBlock host;
};
} // namespace

LoweringWriter::LoweringWriter(const ProductLowering &lowering, StringRef stem,
                               const Target &target, PythonModule &module)
    : lowering(lowering), stem(stem), target(target), module(module),
      product(lowering.product),
      numParts(lowering.library ? 1 : lowering.choice.tiling->splitK) {
  if (lowering.library ? !lowering.library->isResult : numParts > 1)
    partials = product.addTemporary(lowering.library
                                        ? ScalarType{lowering.library->type}
                                        : product.getSumType(),
                                    ArrayRef(allAxes).drop_back().drop_front(
                                        product.extents[Axis::Batch] == 1));
  names = listArrayNames(product);
}

/// Whether an index along `axis`, times a stride, may not fit in 32 bits.
bool LoweringWriter::isWide(Axis axis) const {
  auto overflows = [&](const Access &access) {
    return llvm::any_of(
        product.getAddress(access).terms, [&](const Term &term) {
          const Digit &digit = term.digit;
          // A partial tile's indices go past the extent, but under a mask.
          return digit.axis == axis &&
                 (digit.extent == dynamicExtent || !term.sizes.empty() ||
                  digit.extent > INT32_MAX / 2 / digit.stride);
        });
  };
  auto storeOverflows = [&](const std::optional<Store> &store) {
    return store && overflows(store->access);
  };
  return product.extents[axis] > INT32_MAX / 2 ||
         (partials && overflows(*partials)) ||
         llvm::any_of(product.results, storeOverflows) ||
         llvm::any_of(product.nodes, [&](const Node &node) {
           return node.kind == Node::Kind::Load && overflows(node.access);
         });
}

static std::string getIndexName(Axis axis) {
  return getExtentName(axis).lower();
}

static std::string getBlockName(Axis axis) {
  return ("BLOCK_" + getExtentName(axis)).str();
}

std::string LoweringWriter::getRange(Axis axis) const {
  return "tl.arange(0, " + getBlockName(axis) + ")" +
         (isWide(axis) ? ".to(tl.int64)" : "");
}

/// The sums of one part of K, as a count that may be multiplied by the parts.
std::string LoweringWriter::formatPlane() const {
  double size = double(numParts);
  SmallVector<std::string> factors;
  for (Axis axis : {Axis::Batch, Axis::M, Axis::N}) {
    size *= product.extents[axis] == dynamicExtent
                ? INFINITY
                : double(product.extents[axis]);
    factors.push_back(getExtent(axis));
  }
  if (size > INT32_MAX)
    factors.front() = "tl.cast(" + factors.front() + ", tl.int64)";
  return formatProduct(factors);
}

SmallVector<std::string>
LoweringWriter::listArrays(ArrayRef<unsigned> nodes,
                           ArrayRef<Store> stores) const {
  SetVector<unsigned> arrays;
  for (unsigned root : nodes)
    for (unsigned id : product.listNodes(root))
      if (product.nodes[id].kind == Node::Kind::Load)
        arrays.insert(product.nodes[id].access.array);
  for (const Store &store : stores)
    arrays.insert(store.access.array);
  return llvm::map_to_vector(arrays,
                             [&](unsigned array) { return names[array]; });
}

static SmallVector<std::string> listDynamicExtents(const Product &product) {
  SmallVector<std::string> extents;
  for (Axis axis : allAxes)
    if (product.extents[axis] == dynamicExtent)
      extents.push_back(getExtentName(axis).str());
  return extents;
}

/// Writes how a program finds its tile, whose corner is `top` and `left`.
PerAxis<TileAxis> LoweringWriter::openTile(const Grid &grid,
                                           PythonBlock &body) const {
  auto [rows, columns] = grid.axes;
  std::string batch = grid.hasBatch ? getExtent(Axis::Batch) : "1";
  std::string numSlices = formatProduct({batch, std::to_string(grid.numParts)});
  if (numSlices != "1" || grid.numPersistent)
    body.add(formatv("tiles = tl.cdiv({0}, {1}) * tl.cdiv({2}, {3})",
                     getExtent(rows), getBlockName(rows), getExtent(columns),
                     getBlockName(columns)));
  std::string first = "tl.program_id(0)";
  if (std::max(product.extents[rows], product.extents[columns]) > INT32_MAX / 2)
    first += ".to(tl.int64)";
  if (grid.numPersistent)
    body.open(formatv(
        "for work in tl.range({0}, {1}, tl.num_programs(0), flatten=True):",
        first, formatProduct({"tiles", numSlices})));
  else
    body.add("work = " + first);
  if (batch != "1") {
    body.add(Twine("batch = work // tiles") +
             (grid.numParts > 1 ? " % " + batch : ""));
    body.add(isWide(Axis::Batch) ? "b = batch.to(tl.int64)" : "b = batch");
  }
  if (grid.numParts > 1)
    body.add("part = work // tiles" + (batch == "1" ? "" : " // " + batch));
  body.addCall("top, left = place_tile",
               {numSlices == "1" ? "work" : "work % tiles", getExtent(rows),
                getExtent(columns), getBlockName(rows), getBlockName(columns),
                std::to_string(grid.groupSize)});
  body.add(getIndexName(rows) + " = top + " + getRange(rows) + "[:, None]");
  body.add(getIndexName(columns) + " = left + " + getRange(columns) +
           "[None, :]");

  PerAxis<TileAxis> tile;
  tile[Axis::Batch].index = batch == "1" ? "" : "b";
  for (Axis axis : grid.axes) {
    tile[axis].index = getIndexName(axis);
    if (product.extents[axis] != dynamicExtent)
      tile[axis].end = static_cast<int64_t>(
          llvm::alignTo(product.extents[axis], grid.blocks[axis]));
  }
  return tile;
}

/// Defines a kernel, and launches it.
void LoweringWriter::launch(StringRef suffix, const Grid &grid,
                            const PythonBlock &body,
                            SmallVector<std::string> arguments,
                            ArrayRef<std::string> options) {
  llvm::append_range(arguments, listDynamicExtents(product));
  SmallVector<std::string> parameters = arguments;
  for (Axis axis : {Axis::M, Axis::N, Axis::K}) {
    if (grid.blocks[axis] == 0)
      continue;
    parameters.push_back(getBlockName(axis) + ": tl.constexpr");
    arguments.push_back(getBlockName(axis) + "=" +
                        std::to_string(grid.blocks[axis]));
  }
  llvm::append_range(arguments, options);

  int64_t numPrograms = grid.numParts;
  SmallVector<std::string> factors;
  for (Axis axis : {Axis::Batch, grid.axes[0], grid.axes[1]}) {
    if (axis == Axis::Batch && !grid.hasBatch)
      continue;
    if (product.extents[axis] != dynamicExtent)
      numPrograms *= llvm::divideCeilSigned(
          product.extents[axis], std::max<int64_t>(grid.blocks[axis], 1));
    else if (axis == Axis::Batch)
      factors.push_back(getExtent(axis));
    else
      factors.push_back(
          formatv("triton.cdiv({0}, {1})", getExtent(axis), grid.blocks[axis]));
  }
  if (grid.numPersistent && factors.empty())
    numPrograms = std::min(numPrograms, grid.numPersistent);
  factors.push_back(std::to_string(numPrograms));
  std::string size = formatProduct(factors);
  if (grid.numPersistent && factors.size() > 1)
    size = formatv("min({0}, {1})", size, grid.numPersistent);
  host.addCall(module.addKernel(stem + suffix, parameters, body) + "[(" + size +
                   ",)]",
               arguments);
}

/// Returns the arrays that the epilogue needs.
SmallVector<std::string>
LoweringWriter::callEpilogue(const PerAxis<TileAxis> &tile, PythonBlock &body) {
  PythonBlock epilogue;
  ExpressionWriter(product, names, tile, epilogue, "v")
      .writeStores(product.results);
  SmallVector<std::string> arrays =
      listArrays(product.listEpilogueNodes(), product.results);
  SmallVector<std::string> arguments = {"sums"};
  for (Axis axis : allAxes)
    if (!tile[axis].index.empty())
      arguments.push_back(tile[axis].index);
  llvm::append_range(arguments, arrays);
  llvm::append_range(arguments, listDynamicExtents(product));
  body.addCall(module.addKernel(stem + "_epilogue", arguments, epilogue),
               arguments);
  return arrays;
}

/// Tiles are long rows, or else squares if the `other` access lies across them.
Grid LoweringWriter::getElementwiseGrid(std::array<Axis, 2> axes,
                                        const Access &other,
                                        const ElementwiseKernel &kernel) const {
  constexpr int64_t longestRow = 256, squareSide = 32;
  auto limit = [&](Axis axis, int64_t size) {
    return product.extents[axis] == dynamicExtent
               ? size
               : std::min<int64_t>(size,
                                   llvm::PowerOf2Ceil(product.extents[axis]));
  };
  Grid grid{axes};
  int64_t &width = grid.blocks[axes[1]];
  width =
      limit(axes[1], product.getAddress(other).getContiguousAxis() == axes[0]
                         ? squareSide
                         : longestRow);
  grid.blocks[axes[0]] = limit(axes[0], getBlockSize(kernel) / width);
  return grid;
}

void LoweringWriter::writeCopy(unsigned side) {
  const Store &copy = *product.copies[side];
  const Array &array = product.arrays[copy.access.array];
  std::array<Axis, 2> axes = {Product::getSideAxis(side), Axis::K};
  if (!(side ? lowering.problem.operands.rhs : lowering.problem.operands.lhs)
           .isAlongK)
    std::swap(axes[0], axes[1]);
  const Node *load = product.findMainLoad(copy.value);
  Grid grid = getElementwiseGrid(axes, load ? load->access : copy.access,
                                 describeCopy(lowering, side));
  grid.hasBatch = product.dependsOn(copy.value, Axis::Batch);
  // One tile's width takes in the zeros that end each row.
  if (const Size &row = array.shape.back(); !row.axis)
    while (static_cast<int64_t>(llvm::alignTo(
               product.extents[axes[1]], grid.blocks[axes[1]])) < row.factor)
      grid.blocks[axes[1]] *= 2;

  PythonBlock body;
  ExpressionWriter writer(product, names, openTile(grid, body), body, "v");
  body.add("values = " + writer.writeFactor(
                             copy.value, formatTuple({getBlockName(axes[0]),
                                                      getBlockName(axes[1])})));
  writer.writeStore(copy.access, "values");
  writeAllocation(array, names[copy.access.array], host);
  launch(side ? "_copy_rhs" : "_copy_lhs", grid, body,
         listArrays(copy.value, copy));
}

/// Has the host make the descriptor, and returns the kernel's load through it.
std::string LoweringWriter::loadByDescriptor(unsigned side, const Grid &grid) {
  StringRef descriptor = side ? "rhs_tiles" : "lhs_tiles";
  PerAxis<int64_t> blocks = grid.blocks;
  blocks[Axis::Batch] = 1;
  host.addCall(descriptor + " = TensorDescriptor",
               listDescriptorArguments(
                   product, side,
                   names[product.findLoad(product.factors[side])->access.array],
                   blocks));
  const PerAxis<StringRef> corner{{"batch", "top", "left", "start"}};
  SmallVector<Axis, 3> axes = getDescriptorAxes(product, side);
  std::string text = formatv(
      "{0}.load([{1}])", descriptor,
      llvm::join(llvm::map_range(axes, [&](Axis axis) { return corner[axis]; }),
                 ", "));
  if (axes.size() == 3)
    text += formatv(".reshape({0}, {1})", getBlockName(axes[1]),
                    getBlockName(axes[2]));
  return (axes.back() == Axis::K) == (side == 1) ? text + ".T" : text;
}

/// Returns the arrays and descriptors that the loop needs.
SmallVector<std::string> LoweringWriter::writeMainLoop(const Grid &grid,
                                                       PerAxis<TileAxis> tile,
                                                       PythonBlock &body) {
  const bool usesDescriptors = lowering.choice.tiling->usesDescriptors;
  const int64_t depth = product.extents[Axis::K];
  if (depth != dynamicExtent)
    tile[Axis::K].end = static_cast<int64_t>(
        llvm::alignTo(depth, grid.blocks[Axis::K] * numParts));
  body.add("sums = tl.zeros((BLOCK_M, BLOCK_N), " +
           getTritonName(product.getSumType()) + ")");
  if (numParts == 1) {
    body.open("for start in range(0, " + getExtent(Axis::K) + ", BLOCK_K):");
  } else {
    std::string share =
        depth == dynamicExtent
            ? formatv("tl.cdiv(K, BLOCK_K * {0}) * BLOCK_K", numParts).str()
            : std::to_string(tile[Axis::K].end / numParts);
    body.open("for step in range(0, " + share + ", BLOCK_K):");
    body.add(Twine("start = ") +
             (depth > INT32_MAX / 2 ? "part.to(tl.int64)" : "part") + " * " +
             share + " + step");
  }
  if (!usesDescriptors)
    body.add("k = start + " + getRange(Axis::K));

  for (unsigned side : {0, 1}) {
    PerAxis<TileAxis> factorTile = tile;
    factorTile[Product::getSideAxis(1 - side)] = {};
    factorTile[Axis::K].index = side ? "k[:, None]" : "k[None, :]";
    StringRef name = side ? "y" : "x";
    ExpressionWriter writer(product, names, factorTile, body, name);
    if (usesDescriptors)
      writer.substitute(*product.findLoad(product.factors[side]),
                        loadByDescriptor(side, grid));
    body.add(
        name + " = " +
        writer.writeFactor(product.factors[side],
                           side ? "(BLOCK_K, BLOCK_N)" : "(BLOCK_M, BLOCK_K)"));
  }

  SmallVector<std::string> arguments = {"x", "y", "sums"};
  ElementType input = lowering.problem.input;
  if (product.getFactorType() == ElementType::F32)
    arguments.emplace_back(input == ElementType::TF32
                               ? "input_precision=\"tf32\""
                               : "input_precision=\"ieee\"");
  else if (isInteger(product.getFactorType()))
    arguments.emplace_back("out_dtype=tl.int32");
  if (lowering.problem.addsEachStep) {
    body.addComment("The matrix unit keeps too few bits of a long sum.");
    body.add("sums += tl.dot(x, y)");
  } else {
    body.addCall("sums = tl.dot", arguments);
  }
  body.close();
  return usesDescriptors ? SmallVector<std::string>{"lhs_tiles", "rhs_tiles"}
                         : listArrays(product.factors, {});
}

void LoweringWriter::writeProductKernel(const Tiling &tiling) {
  const Resources &resources = lowering.prediction.resources;
  Grid grid{{Axis::M, Axis::N},
            {{0, tiling.blockM, tiling.blockN, tiling.blockK}},
            /*hasBatch=*/true,
            tiling.groupM,
            numParts,
            tiling.isPersistent ? target.numUnits * resources.blocksPerUnit
                                : 0};
  PythonBlock body;
  PerAxis<TileAxis> tile = openTile(grid, body);
  SmallVector<std::string> arguments = writeMainLoop(grid, tile, body);
  if (partials) {
    SmallVector<std::string> shifted = names;
    shifted[partials->array] = "mine";
    body.add("mine = partials + part * (" + formatPlane() + ")");
    ExpressionWriter(product, shifted, tile, body, "v")
        .writeStore(*partials, "sums");
    arguments.push_back("partials");
  } else {
    for (std::string &array : callEpilogue(tile, body))
      if (!llvm::is_contained(arguments, array))
        arguments.push_back(std::move(array));
  }

  SmallVector<std::string> options = {
      formatv("num_warps={0}", tiling.numWarps),
      formatv("num_stages={0}", tiling.numStages)};
  if (std::optional<AmdOptions> amd =
          getAmdOptions(lowering.problem, tiling, resources, target))
    options.append(
        {formatv("matrix_instr_nonkdim={0}", amd->matrixInstrNonKDim),
         formatv("kpack={0}", amd->kPack)});
  launch("_kernel", grid, body, arguments, options);
}

void LoweringWriter::writeLibraryCall() {
  const LibraryProduct &library = *lowering.library;
  bool hasBatch = product.extents[Axis::Batch] != 1;
  auto getView = [&](const Access &access, SmallVector<Axis, 3> axes) {
    if (hasBatch)
      axes.insert(axes.begin(), Axis::Batch);
    return formatView(product, access, names[access.array], axes);
  };
  SmallVector<std::string> arguments = {
      getView(product.nodes[product.factors[0]].access, {Axis::M, Axis::K}),
      getView(product.nodes[product.factors[1]].access, {Axis::K, Axis::N}),
      "out=" + getView(partials.value_or(product.results.front().access),
                       {Axis::M, Axis::N})};
  if (library.scales) {
    arguments.pop_back();
    for (unsigned side : {0, 1}) {
      const Access &scales = product.nodes[(*library.scales)[side]].access;
      arguments.push_back(getView(scales, {Product::getSideAxis(side)}));
    }
    return host.addCall("result = multiply_scaled", arguments,
                        ".view(result.shape)");
  }
  if (library.addend) {
    const Access &addend = product.nodes[*library.addend].access;
    arguments.insert(arguments.begin(),
                     product.dependsOn(*library.addend, Axis::M)
                         ? getView(addend, {Axis::M, Axis::N})
                         : getView(addend, {Axis::N}));
  }
  host.addCall(library.addend                            ? "torch.addmm"
               : library.type != product.getFactorType() ? "multiply"
               : hasBatch                                ? "torch.bmm"
                                                         : "torch.mm",
               arguments);
}

void LoweringWriter::writeEpilogueKernel() {
  Grid grid =
      getElementwiseGrid({Axis::M, Axis::N}, product.results.front().access,
                         describeEpilogueKernel(lowering));
  grid.hasBatch = true;
  PythonBlock body;
  PerAxis<TileAxis> tile = openTile(grid, body);
  std::string load = ExpressionWriter(product, names, tile, body, "v")
                         .getLoad(*partials, /*isWhole=*/true);
  ScalarType type = product.getSumType();
  body.add("sums = " + load +
           (product.arrays[partials->array].type == type
                ? ""
                : ".to(" + getTritonName(type) + ")"));
  if (numParts > 1) {
    body.open(formatv("for _ in tl.static_range({0}):", numParts - 1));
    body.add("partials += " + formatPlane());
    body.add("sums += " + load);
    body.close();
  }
  SmallVector<std::string> arguments = {"partials"};
  llvm::append_range(arguments, callEpilogue(tile, body));
  launch("_finish", grid, body, arguments);
}

PythonBlock LoweringWriter::write() && {
  for (unsigned side : {0, 1})
    if (product.copies[side])
      writeCopy(side);
  if (partials) {
    Array array = product.arrays[partials->array];
    if (numParts > 1)
      array.shape.insert(array.shape.begin(), Size{numParts});
    writeAllocation(array, "partials", host);
  }
  if (lowering.library)
    writeLibraryCall();
  else
    writeProductKernel(*lowering.choice.tiling);
  if (partials)
    writeEpilogueKernel();
  return std::move(host);
}

PythonBlock fused::writeLowering(const ProductLowering &lowering,
                                 StringRef stem, const Target &target,
                                 PythonModule &module) {
  return LoweringWriter(lowering, stem, target, module).write();
}
