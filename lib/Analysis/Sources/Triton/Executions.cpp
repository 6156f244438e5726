//===- Executions.cpp - How often each place of a kernel runs -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Sources/Triton/Executions.h"

#include "Sources/Triton/Walk.h"

#include <cmath>
#include <set>

using namespace mlir;
using namespace mlir::perf;

/// Trips of a loop to look at, where those of the loops within it differ.
static constexpr int64_t tripsPerLoop = 8, tripsPerLoopWithData = 256;
/// The nodes that it may take to run a program, on average over the sample.
static constexpr int64_t fuelPerProgram = 64;
/// A program with less than this share of the average work is idle.
static constexpr double idleShare = 0.02;

namespace {
class ProgramSampler {
public:
  ProgramSampler(Evaluator &evaluate, ArrayRef<double> weights)
      : evaluate(evaluate), places(evaluate.kernel.places), weights(weights),
        ofProgram(places.size()) {}
  Executions sample(int64_t numPrograms);

private:
  void runPlace(unsigned place, double count);
  void runProgram(double weight);
  void runGrid(unsigned variable, int64_t most, double weight);

  struct Program {
    double work, weight, workAfter;
  };

  Evaluator &evaluate;
  ArrayRef<Place> places;
  ArrayRef<double> weights;
  SmallVector<double> ofProgram;
  /// Of the grid's x axis. Each has a sample of its own.
  SmallVector<IndexRange, 1> parts;
  Executions result;
  /// From the last to start to the first.
  SmallVector<Program, 0> programs;
  double workAfter = 0;
  uint64_t round = 0;
};
} // namespace

double perf::getNumPrograms(const LaunchValues &launch) {
  return real(launch.grid[0]) * real(launch.grid[1]) * real(launch.grid[2]);
}

/// Cuts the grid's x axis where a branch on the program id changes sides, as in
/// a kernel that joins several. The last part comes first.
static SmallVector<IndexRange, 1> splitGrid(Evaluator &evaluate) {
  constexpr size_t maxParts = 256;
  int64_t extent = evaluate.launch.grid[0];
  std::set<int64_t, std::greater<>> cuts{0, extent};
  for (const Cluster &cluster : evaluate.kernel.clusters)
    for (const Cluster::Level &level : cluster.levels)
      if (level.variable == getGridVariable(0))
        if (IndexRange range = findRange(evaluate, level, extent);
            range.size() > 0)
          cuts.insert({range.begin, range.end});
  if (cuts.size() > maxParts + 1)
    return {{0, extent}};
  SmallVector<IndexRange, 1> parts;
  for (auto [end, begin] : llvm::zip(cuts, llvm::drop_begin(cuts)))
    parts.push_back({begin, end});
  return parts;
}

void ProgramSampler::runPlace(unsigned place, double count) {
  ofProgram[place] += count;
  for (unsigned child : places[place].children) {
    const Place &inner = places[child];
    int64_t trips =
        inner.variable ? evaluate.getTrips(inner.count) : evaluate(inner.count);
    if (trips <= 0)
      continue;
    if (!inner.variable || !(inner.innerVariables & getBit(*inner.variable))) {
      runPlace(child, count * real(trips));
      continue;
    }
    Samples samples(trips,
                    evaluate.kernel.loads.empty() ? tripsPerLoop
                                                  : tripsPerLoopWithData,
                    round++);
    if (evaluate.fuel <= 0)
      runPlace(child, count * real(trips));
    for (int64_t i = 0, size = evaluate.fuel > 0 ? samples.size() : 0; i < size;
         ++i) {
      evaluate.set(*inner.variable, samples.getValue(i));
      runPlace(child, count * samples.getWeight(i));
    }
  }
}

void ProgramSampler::runProgram(double weight) {
  llvm::fill(ofProgram, 0);
  runPlace(0, 1);
  double work = 0;
  for (auto [count, mean, most] :
       llvm::zip_equal(ofProgram, result.mean, result.most)) {
    mean += count * weight;
    most = std::max(most, count);
  }
  for (auto [count, cost] : llvm::zip(ofProgram, weights))
    work += count * cost;
  programs.push_back({work, weight, workAfter});
  workAfter += work;
}

void ProgramSampler::runGrid(unsigned variable, int64_t most, double weight) {
  if (variable == numGridAxes)
    return runProgram(weight);
  auto getExtent = [&](unsigned gridVariable) {
    return evaluate.launch.grid[numGridAxes - 1 - gridVariable];
  };
  auto matters = [&](unsigned gridVariable) {
    return (places.front().innerVariables & getBit(gridVariable)) != 0;
  };
  auto visit = [&](int64_t value, double copies, int64_t share) {
    evaluate.set(variable, value);
    double before = workAfter;
    runGrid(variable + 1, share, weight * copies);
    workAfter += (copies - 1) * (workAfter - before);
  };
  if (!matters(variable))
    return visit(0, real(getExtent(variable)), most);

  // The axes within take their even share of the samples, if they can use it.
  double inner = 1, numAxes = 1;
  for (unsigned later = variable + 1; later < numGridAxes; ++later) {
    inner *= matters(later) ? real(getExtent(later)) : 1;
    numAxes += matters(later) && getExtent(later) > 1;
  }
  double share =
      std::max(real(most) / inner, std::pow(real(most), 1 / numAxes));
  IndexRange whole{0, getExtent(variable)};
  for (IndexRange part :
       variable == getGridVariable(0) ? ArrayRef(parts) : ArrayRef(whole)) {
    Samples samples(
        part.size(),
        std::llround(share * (real(part.size()) / real(whole.size()))),
        round++);
    for (int64_t i = samples.size() - 1; i >= 0; --i)
      visit(part.begin + samples.getValue(i), samples.getWeight(i),
            most / samples.size());
  }
}

Executions ProgramSampler::sample(int64_t numSamples) {
  result.mean.resize(places.size());
  result.most.resize(places.size());
  double numPrograms = getNumPrograms(evaluate.launch);
  if (numPrograms == 0)
    return result;
  parts = splitGrid(evaluate);
  // Fewer programs are run where each is costly, as when it searches a table.
  for (unsigned variable = 0; variable < numGridAxes; ++variable)
    evaluate.set(variable, 0);
  runPlace(0, 1);
  int64_t before = evaluate.fuel;
  evaluate.set(0, 0);
  runPlace(0, 1);
  runGrid(0,
          std::clamp<int64_t>(numSamples * fuelPerProgram /
                                  (before - evaluate.fuel + 1),
                              std::min<int64_t>(numSamples, 16), numSamples),
          1);
  // The weights add up to the grid but for rounding, which this cancels.
  double total = result.mean.front(), numBusy = 0;
  for (auto [mean, most] : llvm::zip_equal(result.mean, result.most))
    mean = std::abs(mean / total - most) < 1e-9 * most ? most : mean / total;
  if (!(workAfter > 0))
    return result;

  for (const Program &program : programs)
    numBusy +=
        program.work >= idleShare * workAfter / total ? program.weight : 0;
  result.busyShare = std::min(numBusy / total, 1.0);
  double longest = 1.001;
  for (const Program &program : programs) {
    if (double length = program.work * numBusy / workAfter; length > longest) {
      result.stragglers.push_back({length, program.workAfter / workAfter});
      longest = length * 1.02;
    }
  }
  return result;
}

Executions perf::sampleExecutions(Evaluator &evaluate, ArrayRef<double> weights,
                                  int64_t numPrograms) {
  return ProgramSampler(evaluate, weights).sample(numPrograms);
}
