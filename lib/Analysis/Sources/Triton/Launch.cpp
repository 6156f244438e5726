//===- Launch.cpp - A Triton launch as a tile program ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Analysis/Triton.h"

#include "Core/Bindings.h"
#include "Registration.h"
#include "Sources/Triton/Executions.h"
#include "Sources/Triton/Gaps.h"
#include "Sources/Triton/Reach.h"
#include "Sources/Triton/Steps.h"
#include "Sources/Triton/TileGeometry.h"
#include "mlir/IR/Diagnostics.h"
#include "perf/Analysis/Naming.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::perf;
using Section = TileProgram::Section;

/// Known data makes programs differ irregularly, so it needs more of them.
static constexpr int64_t sampledPrograms = 48, sampledProgramsWithData = 512;
static constexpr int64_t pointsPerCluster = 24, pointsPerClusterWithData = 512;
static constexpr int64_t fuelOfLaunch = 1 << 21;

namespace {
/// Fills in what a launch decides of a kernel's tile program.
class LaunchSampler {
public:
  LaunchSampler(const KernelSteps &steps, Evaluator &evaluate)
      : kernel(evaluate.kernel), steps(steps), evaluate(evaluate),
        sampler(evaluate, kernel.loads.empty() ? pointsPerCluster
                                               : pointsPerClusterWithData),
        program(steps.program), numPrograms(getNumPrograms(evaluate.launch)),
        stepOfTransfer(kernel.transfers.size()) {}
  TileProgram sample() &&;

private:
  void addExecutions();
  void addTiles();
  void addFootprints();
  void addReuse(ArrayRef<SmallVector<const Transfer *, 2>> arrays);
  double getDistinctBytes(ArrayRef<const Transfer *> transfers,
                          double numSampled) {
    return sampler.getDistinctBytes(transfers, [&](unsigned place) {
      return executions.mean[place] * numSampled;
    });
  }
  TileProgram::Step &getStep(const Transfer *transfer) {
    return *stepOfTransfer[transfer - kernel.transfers.data()];
  }

  const KernelCode &kernel;
  const KernelSteps &steps;
  Evaluator &evaluate;
  ReachSampler sampler;
  TileProgram program;
  double numPrograms;
  Executions executions;
  SmallVector<TileProgram::Step *> stepOfTransfer;
};
} // namespace

static double getRequestedBytes(const TileProgram::Step &step,
                                const TileAccess &tile) {
  return step.executions * tile.numRows * real(tile.rowBytes) *
         tile.activeShare;
}

void LaunchSampler::addExecutions() {
  executions = sampleExecutions(evaluate, steps.weights,
                                kernel.loads.empty() ? sampledPrograms
                                                     : sampledProgramsWithData);
  program.numPrograms = static_cast<int64_t>(std::min(numPrograms, 0x1p62));
  program.busyShare = executions.busyShare;
  program.stragglers = executions.stragglers;
  for (Section &loop : program.loops) {
    unsigned place = steps.places[loop.id];
    loop.meanTrips = executions.mean[place];
    loop.maxTrips = executions.most[place];
    loop.numEntries =
        std::min(executions.mean[kernel.places[place].parent], loop.meanTrips);
  }
  for (Section &section :
       llvm::concat<Section>(MutableArrayRef(program.outside), program.loops)) {
    for (TileProgram::Step &step : section.steps) {
      step.executions = executions.mean[steps.places[step.id]];
      if (auto found = steps.transfers.find(step.id);
          found != steps.transfers.end())
        stepOfTransfer[found->second] = &step;
    }
  }
  for (auto [place, count] : llvm::zip_equal(kernel.places, executions.mean))
    for (auto [kind, flops] : place.flops.flops)
      program.work.addFlops(kind, real(flops) * count * numPrograms);
}

void LaunchSampler::addTiles() {
  auto forEachTransfer = [&](auto visit) {
    for (const Transfer &transfer : kernel.transfers) {
      if (auto *load =
              std::get_if<TileProgram::Load>(&getStep(&transfer).action))
        visit(transfer, *load);
      else
        visit(transfer,
              std::get<TileProgram::Store>(getStep(&transfer).action));
    }
  };
  forEachTransfer([&](const Transfer &transfer, auto &action) {
    action.tile.activeShare = sampler.getReach(transfer).activeShare;
  });
  for (unsigned variable = 0; variable < kernel.numVariables; ++variable)
    evaluate.set(variable, 0);
  // These points may be ones that no program reaches.
  llvm::SaveAndRestore stray(evaluate.strayLoad);
  forEachTransfer([&](const Transfer &transfer, auto &action) {
    action.axes = measureTile(evaluate, transfer, action.tile);
    if constexpr (requires { action.bytesPerTrip; })
      action.bytesPerTrip = measureTrip(evaluate, transfer);
  });
}

/// Finds how much of each array one program reaches, and those of one wave.
void LaunchSampler::addReuse(
    ArrayRef<SmallVector<const Transfer *, 2>> arrays) {
  for (int64_t wanted :
       {int64_t(1), TileProgram::smallWave, TileProgram::largeWave}) {
    sampler.setWindow(wanted);
    double numSampled = real(llvm::product_of(evaluate.window, int64_t(1)));
    for (ArrayRef<const Transfer *> transfers : arrays) {
      std::optional<double> bytes;
      for (const Transfer *transfer : transfers) {
        auto *load = std::get_if<TileProgram::Load>(&getStep(transfer).action);
        double transferBytes =
            load ? getRequestedBytes(getStep(transfer), load->tile) : 0;
        if (transferBytes == 0 ||
            (wanted > 1 &&
             (load->distinctBytes < TileProgram::smallestEvictedBytes ||
              transferBytes * numPrograms <
                  TileProgram::leastReuse * load->distinctBytes ||
              numSampled == load->numSampled)))
          continue;
        bytes = bytes ? bytes
                      : (numSampled == numPrograms
                             ? load->distinctBytes
                             : getDistinctBytes(transfers, numSampled));
        if (wanted == 1) {
          load->bytesPerProgram = *bytes;
        } else if (wanted == TileProgram::smallWave) {
          load->numSampled = numSampled;
          load->numOrigins = *bytes / transferBytes;
          load->originsPerProgram = 0;
        } else {
          load->originsPerProgram =
              std::max(*bytes / transferBytes - load->numOrigins, 0.0) /
              (numSampled - load->numSampled);
        }
      }
    }
  }
}

void LaunchSampler::addFootprints() {
  for (ArrayRef<const Transfer *> transfers :
       groupByArray(kernel, /*writes=*/true)) {
    double bytes = getDistinctBytes(transfers, numPrograms), requested = 0;
    program.work.bytesWritten += bytes;
    for (const Transfer *transfer : transfers)
      requested += getRequestedBytes(
          getStep(transfer),
          getStep(transfer).getAs<TileProgram::Store>()->tile);
    for (const Transfer *transfer : transfers) {
      auto &store = std::get<TileProgram::Store>(getStep(transfer).action);
      store.distinctBytes =
          requested > 0
              ? bytes * (getRequestedBytes(getStep(transfer), store.tile) /
                         requested)
              : 0;
    }
  }
  auto arrays = groupByArray(kernel, /*writes=*/false);
  for (ArrayRef<const Transfer *> transfers : arrays) {
    double bytes = getDistinctBytes(transfers, numPrograms);
    program.work.bytesRead += bytes;
    for (const Transfer *transfer : transfers)
      if (auto *load =
              std::get_if<TileProgram::Load>(&getStep(transfer).action))
        load->distinctBytes = bytes;
  }
  addReuse(arrays);
}

TileProgram LaunchSampler::sample() && {
  addExecutions();
  addTiles();
  addFootprints();
  return std::move(program);
}

namespace {
class Reader final : public TritonReader {
public:
  explicit Reader(std::unique_ptr<KernelCode> code)
      : kernel(std::move(code)), steps(*kernel) {}

  SmallVector<unsigned> getDataArguments() const override {
    SmallVector<unsigned> arguments;
    for (const DataLoad &load : kernel->loads)
      if (load.argument && !llvm::is_contained(arguments, *load.argument))
        arguments.push_back(*load.argument);
    llvm::sort(arguments);
    return arguments;
  }

  bool writes(unsigned argument) const override {
    return llvm::any_of(kernel->transfers, [&](const Transfer &transfer) {
      return transfer.writes && transfer.array.value_or(argument) == argument;
    });
  }

  FailureOr<TritonLaunch>
  describe(const AnalysisOptions &options) const override;

private:
  std::unique_ptr<KernelCode> kernel;
  KernelSteps steps;
};
} // namespace

static constexpr StringLiteral needsOneKernel =
    "a launch needs one public tt.func, and a grid";

FailureOr<TritonLaunch> Reader::describe(const AnalysisOptions &options) const {
  Operation *function = kernel->function;
  if (options.grid.empty())
    return emitError(function->getLoc(), needsOneKernel);
  if (failed(kernel->checkGrid(options.grid.size())))
    return failure();
  FailureOr<std::vector<Premises>> premises = resolveBindings(
      getRegistry(), options.bindings, function, function->getLoc());
  if (failed(premises))
    return failure();
  FailureOr<LaunchValues> values =
      LaunchValues::get(function, options, premises->front());
  if (failed(values))
    return failure();

  Evaluator evaluate(*kernel, *values,
                     options.assumedLength > 0 ? options.assumedLength
                                               : defaultAssumedLength);
  evaluate.fuel = fuelOfLaunch;
  TritonLaunch launch{LaunchSampler(steps, evaluate).sample()};
  if (evaluate.fuel <= 0)
    launch.unknowns.push_back(
        {function,
         "its loops are too long to follow trip by trip, and are cut short"});
  Gaps gaps = findGaps(evaluate);
  llvm::append_range(launch.unknowns,
                     llvm::concat<Note>(gaps.uncounted, gaps.assumptions));
  return launch;
}

FailureOr<std::unique_ptr<TritonReader>> TritonReader::read(Operation *root,
                                                            StringRef entry) {
  SymbolIndex symbols;
  SmallVector<Operation *> entries =
      findFunctions(getRegistry(), root, symbols).entries;
  if (!entry.empty())
    llvm::erase_if(entries, [&](Operation *op) {
      return getFunctionName(op) != entry.ltrim('@');
    });
  if (entries.size() != 1 || !isTritonKernel(entries.front()))
    return emitError(root->getLoc(), needsOneKernel);
  FailureOr<std::unique_ptr<KernelCode>> kernel =
      KernelCode::read(getRegistry(), entries.front());
  if (failed(kernel))
    return failure();
  return std::unique_ptr<TritonReader>(
      std::make_unique<Reader>(std::move(*kernel)));
}

FailureOr<TritonLaunch>
perf::describeTritonLaunch(Operation *root, const AnalysisOptions &options) {
  FailureOr<std::unique_ptr<TritonReader>> reader =
      TritonReader::read(root, options.entry);
  if (failed(reader))
    return failure();
  return (*reader)->describe(options);
}
