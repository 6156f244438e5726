//===- Kernel.cpp - The state of tracing a Triton kernel ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Triton/Kernel.h"

#include "Names.h"
#include "OpModels.h"
#include "Types.h"

using namespace mlir;
using namespace mlir::perf;

ArrayRef<int64_t> perf::getTileShape(Type type) {
  auto tile = dyn_cast<RankedTensorType>(type);
  return tile ? tile.getShape() : ArrayRef<int64_t>();
}

int64_t perf::getTileSize(Type type) {
  return ShapedType::getNumElements(getTileShape(type));
}

int64_t perf::getPointeeBytes(Type pointer) {
  auto opaque = dyn_cast<OpaqueType>(getElementTypeOrSelf(pointer));
  StringRef text = opaque ? opaque.getTypeData() : "";
  if (!text.consume_front("ptr<"))
    return 1;
  // "f16", "bf16", "i1" and "f8E4M3FN" all give their bits first.
  int64_t bits = 64;
  if (!text.starts_with("!"))
    text.ltrim("bfisu").consumeInteger(10, bits);
  return std::clamp<int64_t>(bits / 8, 1, 16);
}

const Loop &TritonKernel::getLane(unsigned axis, int64_t length) {
  auto found = lanes.find({axis, length});
  if (found == lanes.end())
    found = lanes.emplace(std::pair(axis, length), Loop::create(length)).first;
  return found->second;
}

SmallVector<Loop, 2> TritonKernel::getLanes(Type tile) {
  SmallVector<Loop, 2> result;
  for (auto [axis, length] : llvm::enumerate(getTileShape(tile)))
    result.push_back(getLane(axis, length));
  return result;
}

Expr TritonKernel::abstractOrigin(const Expr &scalar) {
  const Polynomial *polynomial = scalar.getPolynomial();
  auto isDivision = [](const auto &atom) {
    return atom->kind == Atom::Kind::FloorDiv;
  };
  if (!polynomial || scalar.hasSymbol(SymbolKind::Opaque) ||
      scalar.hasSymbol(SymbolKind::Parameter) ||
      scalar.hasSymbol(SymbolKind::Choice) ||
      llvm::none_of(polynomial->terms, [&](const auto &term) {
        return llvm::any_of(term.factors, isDivision);
      }))
    return scalar;
  for (const auto &[symbol, definition] : origins)
    if (definition == scalar)
      return symbol;
  // An origin counts up from its value in the first program.
  long double first = scalar.evaluate([](const Atom &atom) {
    return atom.kind == Atom::Kind::Symbol ? std::optional(0.0L) : std::nullopt;
  });
  Interval range{first >= 0 ? 0 : -Interval::infinity, Interval::infinity};
  return origins
      .emplace_back(Expr::createSymbol(SymbolKind::Loop, "", range), scalar)
      .first;
}

Expr TritonKernel::expandOrigins(const Expr &expr) const {
  Expr result = expr;
  for (const auto &[symbol, definition] : origins)
    result = result.replace(symbol, definition);
  return result;
}

bool perf::isTritonKernel(Operation *function) {
  return hasName(function, "tt.func");
}

/// A descriptor from the host is followed by its sizes and its strides.
static void bindHostDescriptors(Tracer &tracer, TritonKernel &kernel,
                                Block &entry) {
  for (BlockArgument argument : entry.getArguments()) {
    auto type = dyn_cast<OpaqueType>(argument.getType());
    if (!type || !type.getTypeData().starts_with("tensordesc<"))
      continue;
    size_t rank = type.getTypeData().split(',').first.count('x');
    ValueRange rest =
        entry.getArguments().drop_front(argument.getArgNumber() + 1);
    if (rest.size() < 2 * rank)
      continue;
    Pointer base = tracer.getPointer(argument);
    kernel.descriptors[base.buffer] = {
        base, tracer.getIntegers(rest.take_front(rank)),
        tracer.getIntegers(rest.slice(rank, rank))};
  }
}

/// Triton's ops are not registered, so nothing has verified their types.
static bool hasStaticTiles(Operation *function) {
  constexpr int64_t largestTile = 1 << 24;
  auto isFine = [](Type type) {
    auto tile = dyn_cast<TensorType>(type);
    if (!tile)
      return true;
    return tile.hasStaticShape() &&
           product(llvm::to_vector_of<Expr>(tile.getShape())).getRange().max <=
               largestTile &&
           tile.getNumElements() > 0;
  };
  return !function
              ->walk([&](Block *block) {
                bool fine = llvm::all_of(block->getArgumentTypes(), isFine) &&
                            llvm::all_of(*block, [&](Operation &op) {
                              return llvm::all_of(op.getResultTypes(), isFine);
                            });
                return fine ? WalkResult::advance() : WalkResult::interrupt();
              })
              .wasInterrupted();
}

void perf::traceTritonKernel(Tracer &tracer, Operation *function) {
  ArrayRef<int64_t> grid = tracer.options.grid;
  if (grid.empty())
    return tracer.addUncounted(
        function, "its launch grid is not known; give it with grid");
  if (grid.size() > 3 ||
      llvm::any_of(grid, [](int64_t n) { return n < 0 || n > UINT32_MAX; }))
    return tracer.fail(
        function, "a grid has one to three sizes, each from 0 to 2^32 - 1");
  if (!hasStaticTiles(function->getParentOp()))
    return tracer.fail(
        function, "Triton's tiles have static shapes of 1 to 2^24 elements");

  TritonKernel &kernel = tracer.getExtension<TritonKernel>();
  kernel.gridSizes.assign(grid.begin(), grid.end());
  kernel.gridSizes.resize(3, 1);
  kernel.programIds.resize(3);
  kernel.outer = tracer.getNest();
  TraceMark begin = tracer.mark();
  for (size_t axis : {2, 1, 0})
    kernel.programIds[axis] =
        tracer.enterLoop(function, kernel.gridSizes[axis]);

  tracer.tileModels = &getTritonModels();
  Region &body = function->getRegion(0);
  bindHostDescriptors(tracer, kernel, body.front());
  ++tracer.parallelDepth;
  tracer.traceRegion(body);
  --tracer.parallelDepth;
  tracer.setNest(kernel.outer);
  if (kernel.recordsTraffic)
    recordTritonTraffic(tracer, kernel);
  tracer.endKernel(function, begin).isApproximate = kernel.isApproximate;
}
