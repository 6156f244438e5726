//===- Report.cpp - Everything that a report shows ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Report/Report.h"

#include "Advice.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::perf;

static std::string describeKind(const OpCounts &row) {
  if (!row.kind)
    return "other";
  static constexpr StringLiteral names[] = {
      "elementwise", "reduction", "softmax", "contraction", "convolution"};
  return names[static_cast<unsigned>(*row.kind)].str();
}

/// "128x768xf32, 768x768xf32 -> 128x768xf32".
static std::string describeOperands(Operation *op) {
  if (auto callee = op->getAttrOfType<SymbolRefAttr>("callee"))
    return callee.getLeafReference().str();
  // IREE names a dispatch after its main op and sizes.
  if (auto entries = op->getAttrOfType<ArrayAttr>("entry_points");
      entries && !entries.empty())
    if (auto entry = dyn_cast<SymbolRefAttr>(entries[0]))
      return entry.getLeafReference().str();
  SmallVector<Value> inputs(op->getOperands()), outputs(op->getResults());
  if (auto destinationStyle = dyn_cast<DestinationStyleOpInterface>(op)) {
    inputs = destinationStyle.getDpsInputs();
    outputs = llvm::to_vector_of<Value>(destinationStyle.getDpsInits());
  }
  auto describe = [](ArrayRef<Value> values) {
    std::string text;
    llvm::raw_string_ostream os(text);
    llvm::ListSeparator comma;
    for (Value value : values) {
      auto type = dyn_cast<ShapedType>(value.getType());
      if (!type || !type.hasRank())
        continue;
      os << comma;
      for (int64_t size : type.getShape())
        os << (ShapedType::isDynamic(size) ? "?" : std::to_string(size)) << 'x';
      os << type.getElementType();
    }
    return text;
  };
  std::string from = describe(inputs), to = describe(outputs);
  return from.empty() || to.empty() ? from + to : from + " -> " + to;
}

static void appendNotes(std::vector<NoteReport> &reports,
                        ArrayRef<Note> notes) {
  for (const Note &note : notes)
    reports.push_back({note.op->getName().getStringRef().str(),
                       describeLocation(note.op->getLoc()), note.message});
}

static std::vector<Peak> findRoofs(const Counts &counts,
                                   const Roofline &roofline) {
  std::vector<Peak> roofs;
  for (FlopKind kind : llvm::make_first_range(counts.flops)) {
    std::optional<Peak> peak = roofline.getPeak(kind);
    if (peak && llvm::none_of(roofs, [&](const Peak &roof) {
          return roof.unit == peak->unit && roof.type == peak->type &&
                 roof.flopsPerSecond == peak->flopsPerSecond;
        }))
      roofs.push_back(*peak);
  }
  return roofs;
}

static FunctionReport buildFunction(const FunctionCounts &counts,
                                    const Roofline *roofline) {
  FunctionReport function;
  function.name = getFunctionName(counts.function);
  function.figures = getFigures(counts.ops, roofline);
  function.fusedBytes = counts.fusedBytes;
  function.isFusedApproximate = counts.isFusedApproximate;
  function.hostLinkBytes = counts.hostLinkBytes;
  function.requestedBytes = counts.requestedBytes;
  if (std::optional<double> unfused = function.figures.boundSeconds) {
    Counts fused{counts.total.flops, counts.fusedBytes, 0};
    if (std::optional<Work> work = getWork(fused))
      function.fusedSeconds =
          std::min(*unfused, roofline->getBound(*work).getSeconds());
  }

  SmallVector<const OpCounts *> kernels;
  for (const OpCounts &row : counts.ops) {
    if (row.groups.empty())
      continue;
    OpReport &op = function.ops.emplace_back();
    op.op = row.op->getName().getStringRef();
    op.location = describeLocation(row.op->getLoc());
    if (auto name = row.op->getLoc()->findInstanceOf<NameLoc>())
      op.label = name.getName().str();
    op.kind = describeKind(row);
    op.signature = describeOperands(row.op);
    for (const ExecutionGroup &group : row.groups)
      op.executions += group.executions;
    op.figures = getFigures(row, roofline);
    op.isApproximate = row.isApproximate;
    kernels.push_back(&row);
  }
  appendNotes(function.uncounted, counts.uncounted);
  appendNotes(function.notes, counts.assumptions);
  if (roofline) {
    appendNotes(function.notes, findDetours(counts, *roofline));
    function.roofs = findRoofs(function.figures.counts, *roofline);
    function.advice = findAdvice(function, kernels, *roofline);
  }
  return function;
}

FailureOr<Report> perf::buildReport(Operation *root,
                                    std::optional<Target> target,
                                    const ReportOptions &options) {
  Report report{std::move(target), options.allowTf32, {}};
  AnalysisOptions analysis = options;
  std::optional<Roofline> roofline;
  if (report.target)
    useRooflineCost(analysis,
                    roofline.emplace(*report.target, options.allowTf32));
  FailureOr<std::vector<FunctionCounts>> functions = countWork(root, analysis);
  if (failed(functions))
    return failure();
  if (options.strict && !emitUncounted(*functions, DiagnosticSeverity::Error))
    return failure();
  for (const FunctionCounts &counts : *functions)
    if (counts.isEntry)
      report.functions.push_back(
          buildFunction(counts, roofline ? &*roofline : nullptr));
  return report;
}
