//===- TilePrinter.cpp - A tile program as text ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Program/TileProgram.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::perf;
using llvm::formatv;
using Section = TileProgram::Section;
using Step = TileProgram::Step;

static auto formatReal(double value) { return llvm::format("%.10g", value); }

namespace {
/// Leaves out views and index arithmetic, and numbers the rest afresh.
class Printer {
public:
  Printer(const TileProgram &program, raw_ostream &os);

  void printSection(const Section &section, std::optional<unsigned> position,
                    unsigned indent);

private:
  template <typename Transfer>
  void printTransfer(StringRef verb, const Transfer &transfer);
  void printAction(const TileProgram::Load &load) {
    printTransfer("load", load);
  }
  void printAction(const TileProgram::Store &store) {
    printTransfer(store.kind == TileProgram::Store::Kind::Plain ? "store"
                                                                : "atomic",
                  store);
  }
  void printAction(const TileDot &dot);
  void printAction(const TileProgram::Elementwise &each);
  void printAction(const TileProgram::Reduction &reduction);
  void printStep(const Step &step, double trips);

  const TileProgram &program;
  raw_ostream &os;
  llvm::DenseMap<unsigned, const Step *> steps;
  SmallVector<unsigned> shownIds;
};
} // namespace

static bool isShown(const Step &step) {
  const auto *each = step.getAs<TileProgram::Elementwise>();
  return !each || (!each->isFree() && !step.isIndex);
}

Printer::Printer(const TileProgram &program, raw_ostream &os)
    : program(program), os(os) {
  for (const Section &section :
       llvm::concat<const Section>(ArrayRef(program.outside), program.loops)) {
    for (const Step &step : section.steps) {
      steps[step.id] = &step;
      if (isShown(step))
        shownIds.push_back(step.id);
    }
  }
  llvm::sort(shownIds);
}

template <typename Transfer>
void Printer::printTransfer(StringRef verb, const Transfer &transfer) {
  os << verb << ' ';
  if (transfer.array < program.arrayNames.size())
    os << makePrintable(program.arrayNames[transfer.array]);
  os << '[';
  llvm::interleaveComma(transfer.axes, os,
                        [&](TileProgram::Axis axis) { os << axis.size; });
  os << "] strides [";
  llvm::interleaveComma(transfer.axes, os, [&](TileProgram::Axis axis) {
    os << (axis.strideBytes ? std::to_string(*axis.strideBytes) : "?");
  });
  os << "] aligned " << transfer.tile.alignmentBytes;
  if (transfer.addressing.isDescriptor)
    os << ", by descriptor";
  if (transfer.tile.activeShare < 1)
    os << formatv(", {0:F1}% unmasked", 100 * transfer.tile.activeShare);
  os << ", " << formatReal(transfer.distinctBytes) << " distinct bytes";
}

void Printer::printAction(const TileDot &dot) {
  os << formatv("dot {0}x{1}x{2} {3}", dot.m, dot.n, dot.k, getName(dot.input));
}

void Printer::printAction(const TileProgram::Elementwise &each) {
  os << getName(each.unit) << ' ' << formatReal(each.numOps) << " ops";
}

void Printer::printAction(const TileProgram::Reduction &reduction) {
  os << (reduction.isScan ? "scan " : "reduce ")
     << formatReal(reduction.numResults) << " rows of "
     << formatReal(reduction.length);
}

void Printer::printStep(const Step &step, double trips) {
  auto getNumber = [&](unsigned id) {
    return llvm::lower_bound(shownIds, id) - shownIds.begin();
  };
  os << '%' << getNumber(step.id) << " = ";
  std::visit([&](const auto &action) { printAction(action); }, step.action);
  if (step.executions != trips)
    os << ", runs " << formatReal(step.executions);

  llvm::SmallSetVector<unsigned, 8> reached(llvm::from_range, step.inputs);
  SmallVector<unsigned> inputs;
  for (size_t i = 0; i < reached.size(); ++i) {
    const Step *input = steps.lookup(reached[i]);
    if (input && !isShown(*input))
      reached.insert_range(input->inputs);
    else
      inputs.push_back(reached[i]);
  }
  llvm::sort(inputs);
  for (auto [i, input] : llvm::enumerate(inputs))
    os << (i == 0 ? ", after " : " and ")
       << (input < step.id ? "%" : "earlier %") << getNumber(input);
  os << '\n';
}

void Printer::printSection(const Section &section,
                           std::optional<unsigned> position, unsigned indent) {
  ArrayRef<Step> rest = section.steps;
  auto printStepsBefore = [&](unsigned id) {
    while (!rest.empty() && rest.front().id < id) {
      if (const Step &step = rest.consume_front(); isShown(step)) {
        os.indent(indent);
        printStep(step, position ? section.meanTrips : 1);
      }
    }
  };
  for (auto [current, loop] : llvm::enumerate(program.loops)) {
    if (loop.parent != position)
      continue;
    printStepsBefore(loop.id);
    os.indent(indent) << "loop, " << formatReal(loop.meanTrips) << " trips";
    if (loop.maxTrips > loop.meanTrips)
      os << " on average and " << formatReal(loop.maxTrips) << " at most";
    if (loop.numStages)
      os << ", " << *loop.numStages << " stages";
    os << " {\n";
    printSection(loop, current, indent + 2);
    os.indent(indent) << "}\n";
  }
  printStepsBefore(UINT_MAX);
}

void TileProgram::print(raw_ostream &os) const {
  os << "tiles, " << numPrograms << " programs";
  if (busyShare < 1)
    os << formatv(", {0:F1}% busy", 100 * busyShare);
  os << " {\n";
  Printer(*this, os).printSection(outside, std::nullopt, 2);
  os << "}\n";
}
