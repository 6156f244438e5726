//===- Annotator.cpp - Figures as attributes ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Annotator.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/Remarks.h"
#include "perf/Dialect/PerfAttributes.h"
#include "perf/Pipeline/OpFigures.h"
#include "perf/Plan/Pricing.h"
#include "perf/Support/Text.h"

using namespace mlir;
using namespace mlir::perf;

static DictionaryAttr getAttributes(MLIRContext *context,
                                    const Figures &figures, bool isApproximate,
                                    bool isPartial = false) {
  Builder builder(context);
  NamedAttrList attributes;
  auto addCount = [&](const Expr &count, StringRef name, StringRef formulaName,
                      StringRef rangeName) {
    if (std::optional<int64_t> number = count.getConstant())
      return attributes.append(name, builder.getI64IntegerAttr(*number));
    auto range = getFiniteRange(count);
    if (range)
      attributes.append(rangeName, builder.getDenseI64ArrayAttr(
                                       {range->first, range->second}));
    if (range || !count.hasSymbol(SymbolKind::Opaque))
      attributes.append(formulaName, builder.getStringAttr(count.str()));
  };
  auto addReal = [&](StringRef name, std::optional<double> value,
                     double scale) {
    if (value)
      attributes.append(name, builder.getF64FloatAttr(*value * scale));
  };
  addCount(figures.counts.getFlops(), flopsAttrName, flopsFormulaAttrName,
           flopsRangeAttrName);
  addCount(figures.counts.getBytes(), bytesAttrName, bytesFormulaAttrName,
           bytesRangeAttrName);
  addReal(intensityAttrName, figures.getIntensity(), 1);
  addReal(timeAttrName, figures.boundSeconds, 1e9);
  addReal(estimateAttrName, figures.estimateSeconds, 1e9);
  if (figures.isComputeBound)
    attributes.append(boundAttrName, builder.getStringAttr(getLimitName(
                                         *figures.isComputeBound)));
  if (!figures.crossover.empty())
    attributes.append(crossoverAttrName,
                      builder.getStringAttr(figures.crossover));
  if (isApproximate)
    attributes.append(approximateAttrName, builder.getUnitAttr());
  if (isPartial)
    attributes.append(partialAttrName, builder.getUnitAttr());
  return attributes.getDictionary(context);
}

static std::string describe(const Figures &figures) {
  std::string text = figures.counts.getFlops().str() + " flops, " +
                     figures.counts.getBytes().str() + " bytes";
  if (figures.boundSeconds && figures.isComputeBound)
    text += (", " + getLimitName(*figures.isComputeBound) +
             "-bound, at least " + formatQuantity(*figures.boundSeconds, "s"))
                .str();
  return figures.crossover.empty() ? text : text + ", " + figures.crossover;
}

static bool haveSameTraits(const OpCounts &lhs, const OpCounts &rhs) {
  return lhs.largestTraits && rhs.largestTraits
             ? *lhs.largestTraits == *rhs.largestTraits
             : lhs.largestTraits == rhs.largestTraits;
}

namespace {
/// Attaches figures. Models repeat their layers, so the attributes for each
/// distinct amount of work are built once.
class Annotator {
public:
  Annotator(const Roofline *roofline, bool emitsRemarks)
      : roofline(roofline), emitsRemarks(emitsRemarks) {}

  void annotate(const FunctionCounts &function);

private:
  void annotate(const OpCounts &row, const Counts &counts);
  void attach(Operation *op, DictionaryAttr figures);
  void explainMissingEstimates(const FunctionCounts &function) const;

  struct Entry {
    const OpCounts *row;
    DictionaryAttr attributes;
  };

  const Roofline *roofline;
  bool emitsRemarks;
  DenseMap<std::pair<int64_t, int64_t>, SmallVector<Entry, 1>> byCounts;
  DenseMap<std::pair<Attribute, Attribute>, DictionaryAttr> merged;
  DenseMap<Operation *, const Counts *> annotated;
};
} // namespace

void Annotator::attach(Operation *op, DictionaryAttr figures) {
  DictionaryAttr &both = merged[{op->getRawDictionaryAttrs(), figures}];
  if (!both) {
    NamedAttrList attributes(op->getRawDictionaryAttrs());
    for (NamedAttribute figure : figures)
      attributes.set(figure.getName(), figure.getValue());
    both = attributes.getDictionary(op->getContext());
  }
  op->setDiscardableAttrs(both);
}

void Annotator::annotate(const OpCounts &row, const Counts &counts) {
  auto getOpFigures = [&] {
    return getFigures({1, counts, row.largestShape, row.largestTraits},
                      roofline);
  };
  SmallVector<Entry, 1> &entries =
      byCounts[{counts.getFlops().getConstant().value_or(-1),
                counts.getBytes().getConstant().value_or(-1)}];
  const Entry *entry = llvm::find_if(entries, [&](const Entry &other) {
    return other.row->largest == counts &&
           other.row->largestShape == row.largestShape &&
           haveSameTraits(*other.row, row) &&
           other.row->isApproximate == row.isApproximate;
  });
  if (entry == entries.end())
    entry = &entries.emplace_back(
        Entry{&row, getAttributes(row.op->getContext(), getOpFigures(),
                                  row.isApproximate)});
  attach(row.op, entry->attributes);

  if (row.groups.empty())
    return;
  if (emitsRemarks)
    emitRemark(row.op->getLoc(), describe(getOpFigures()));
  // Drivers install a remark engine even when no remark is asked for.
  if (auto analysis = remark::analysis(
          row.op->getLoc(),
          remark::RemarkOpts::name("bound").category("roofline")))
    analysis << describe(getOpFigures())
             << remark::metric("flops", counts.getFlops().str())
             << remark::metric("bytes", counts.getBytes().str());
}

void Annotator::explainMissingEstimates(const FunctionCounts &function) const {
  for (const OpCounts &row : function.ops) {
    std::optional<Work> work = row.largest && !row.groups.empty()
                                   ? getWork(*row.largest)
                                   : std::nullopt;
    std::string reason =
        work ? priceOp({1, {}, row.largestShape, row.largestTraits}, *work,
                       *roofline)
                   .reason
             : "";
    if (!reason.empty())
      emitRemark(row.op->getLoc(), "it has no estimate: " + reason);
  }
}

void Annotator::annotate(const FunctionCounts &function) {
  for (const OpCounts &row : function.ops) {
    if (!row.largest ||
        (!function.isEntry && !function.function->isAncestor(row.op)))
      continue;
    // Of a callee's op, the entries know the sizes best; the largest wins.
    const Counts *&known = annotated[row.op];
    if (known &&
        (!function.isEntry ||
         isProvablyAtLeast(known->getFlops() + known->getBytes(),
                           row.largest->getFlops() + row.largest->getBytes())))
      continue;
    if (std::exchange(known, &*row.largest))
      clearFigures(row.op, /*isRecursive=*/false);
    annotate(row, *row.largest);
  }

  Figures total = getFigures(function.ops, roofline);
  if (roofline && function.isEntry && total.boundSeconds &&
      !total.estimateSeconds)
    explainMissingEstimates(function);
  // A callee's formulas would be in its own arguments, not in the entry's.
  if (function.isEntry || getWork(total.counts))
    attach(function.function,
           getAttributes(function.function->getContext(), total,
                         llvm::any_of(function.ops,
                                      std::mem_fn(&OpCounts::isApproximate)),
                         !function.uncounted.empty()));
  if (!function.isEntry)
    return;
  for (const Note &note : function.assumptions)
    emitRemark(note.op->getLoc(), note.message);
  if (roofline)
    for (const Note &note : findFallbacks(function, *roofline))
      emitRemark(note.op->getLoc(), note.message);
}

void perf::annotate(const Evaluation &evaluation, bool emitsRemarks) {
  Annotator annotator(evaluation.getRoofline(), emitsRemarks);
  for (const FunctionCounts &function : evaluation.getFunctions()) {
    annotator.annotate(function);
    if (!function.graph)
      continue;
    if (std::optional<Forecast> forecast = evaluation.plan(function).forecast;
        forecast && forecast->getTotalSeconds())
      function.function->setDiscardableAttr(
          predictedAttrName,
          Builder(function.function).getF64FloatAttr(forecast->seconds * 1e9));
  }
}
