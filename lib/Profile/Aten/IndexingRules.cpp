//===- IndexingRules.cpp - The results of gathers and scatters ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Aten/Rules.h"

using namespace mlir;
using namespace mlir::perf;

static void addSelected(AtenCall &call) {
  TensorShape selected = call.getTensor("self");
  call.getSize(selected, call.getInteger("dim")) =
      call.getTensor("index").countElements();
  call.addResult(selected.sizes, selected.type);
}

static void addEmbedding(AtenCall &call) {
  TensorShape table = call.getTensor("weight");
  Sizes sizes = call.getTensor("indices").sizes;
  sizes.push_back(call.getSize(table, 1));
  call.addResult(sizes, table.type);
}

static void addBags(AtenCall &call) {
  TensorShape table = call.getTensor("weight");
  call.addResult({call.getTensor("offsets").countElements() -
                      call.getInteger("include_last_offset"),
                  call.getSize(table, 1)},
                 table.type);
}

static void addTableGradient(AtenCall &call) {
  TensorShape gradient = call.getFirstTensor();
  call.addResult({call.getInteger("num_weights"), call.getSize(gradient, -1)},
                 gradient.type);
}

/// Makes `self` a table with one indexed dimension, between `before` and
/// `after` elements of the others. Returns the sizes of what the indices pick.
static Sizes indexOneDim(AtenCall &call, int64_t before, int64_t numIndices,
                         int64_t after) {
  TensorShape table = call.getTensor("self");
  int64_t numOthers = std::max<int64_t>(multiplySizes({before, after}), 1);
  call.require(table.countElements() % numOthers == 0);
  auto around = [&](int64_t size) {
    Sizes sizes(before > 1, before);
    sizes.push_back(size);
    sizes.append(after > 1, after);
    return sizes;
  };
  call["self"].tensors = {
      call.makeDense(around(table.countElements() / numOthers), table.type)};
  call["indices"].tensors = {
      call.makeDense({numIndices}, findScalarType("Long"))};
  call.set("indexed_dims", before > 1);
  return around(numIndices);
}

/// A trace has no list of indices. But PyTorch views the table in the shape of
/// what they pick, with a stride of zero along the indices.
static Sizes indexByView(AtenCall &call) {
  ArrayRef<Argument> view = call.viewArguments;
  if (view.size() < 3 || view[1].numbers.size() != view[2].numbers.size()) {
    call.fail("the trace does not have its indices");
    return {};
  }
  // A stride of zero that the table has itself passes for an index.
  call.isApproximate = llvm::is_contained(call.getTensor("self").strides, 0);
  Sizes before, indexed, after;
  for (auto [size, stride] : llvm::zip_equal(view[1].numbers, view[2].numbers))
    (stride == 0       ? indexed
     : indexed.empty() ? before
                       : after)
        .push_back(call.toSize(size));
  return indexOneDim(call, multiplySizes(before), multiplySizes(indexed),
                     multiplySizes(after));
}

static void addIndexed(AtenCall &call) {
  Sizes sizes = indexByView(call);
  call.addResult(sizes, call.getTensor("self").type);
}

/// A put that accumulates makes no view, but has a value for each element.
static void addPut(AtenCall &call) {
  TensorShape table = call.getTensor("self"), values = call.getTensor("values");
  if (!call.getInteger("accumulate") || values.getRank() == 0) {
    indexByView(call);
    return;
  }
  // Fewer values may be broadcast.
  call.isApproximate = values.getRank() < table.getRank();
  ArrayRef<int64_t> row =
      ArrayRef(values.sizes)
          .take_back(std::max<int64_t>(
              std::min(table.getRank(), values.getRank()) - 1, 0));
  while (row != ArrayRef(table.sizes).take_back(row.size()))
    row = row.drop_front();
  indexOneDim(call, 1,
              multiplySizes(ArrayRef(values.sizes).drop_back(row.size())),
              multiplySizes(row));
}

/// A scatter takes only as many updates as it has indices.
static void addScattered(AtenCall &call) {
  addLikeFirst(call);
  if (TensorShape indices = call.getTensor("index"); call.hasTensor("src")) {
    TensorShape updates = call.getTensor("src");
    call.require(updates.getRank() == indices.getRank());
    if (updates.getRank() == indices.getRank())
      call["src"].tensors = {{indices.sizes, updates.strides, updates.type}};
  }
}

static void addLikelihood(AtenCall &call) {
  const ScalarType *type = call.getTensor("self").type;
  call.addResult(call.getInteger("reduction") ? Sizes()
                                              : call.getTensor("target").sizes,
                 type);
  call.addResult({}, type);
}

void perf::addIndexingRules(Rules &rules) {
  rules.add("index_select", "self dim index", addSelected);
  rules.add("embedding", "weight indices", addEmbedding);
  rules.add("gather", "self dim index", [](AtenCall &call) {
    call.addResult(call.getTensor("index").sizes, call.getTensor("self").type);
  });
  rules.add("index", "self indices", addIndexed);
  rules.add("_index_put_impl", "self indices values accumulate", addPut);
  rules.add("scatter scatter_add scatter_reduce", "self dim index src",
            addScattered);
  rules.add("index_add index_copy "
            "index_reduce index_fill",
            "self dim index src", addLikeFirst);
  rules.add("masked_scatter", "self mask source", [](AtenCall &call) {
    addLikeFirst(call);
    // How much the mask takes is not known.
    call.isApproximate = true;
    if (TensorShape source = call.getTensor("source"),
        self = call.getTensor("self");
        source.countElements() > self.countElements())
      call["source"].tensors = {call.makeDense(self.sizes, source.type)};
  });
  rules.add(
      "_embedding_bag _embedding_bag_forward_only",
      "weight indices offsets _ _ _ per_sample_weights include_last_offset",
      addBags);
  rules.add("embedding_dense_backward", "grad_output indices num_weights",
            addTableGradient);
  rules.add("_embedding_bag_dense_backward",
            "grad indices offset2bag _ _ num_weights", addTableGradient);
  rules.add("nll_loss_forward nll_loss2d_forward",
            "self target weight reduction", addLikelihood);
  rules.add("nll_loss_backward nll_loss2d_backward",
            "grad_output self target weight",
            [](AtenCall &call) { call.addLike(call.getTensor("self")); });
}
