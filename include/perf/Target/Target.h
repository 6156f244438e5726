//===- Target.h - The facts about one chip --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TARGET_TARGET_H
#define PERF_TARGET_TARGET_H

#include "perf/Support/ElementType.h"
#include "perf/Support/Unit.h"
#include "perf/Target/Calibration.h"
#include "llvm/ADT/SmallVector.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace mlir::perf {

enum class Vendor : uint8_t { Other, NVIDIA, AMD };

/// Dense throughput of one compute unit. A multiply-add is two ops.
struct Rate {
  ElementType input;
  ElementType accumulator;
  double opsPerClock;
};

struct MatrixInstruction {
  /// "mma", "wgmma", "tcgen05", "mfma" or "wmma".
  std::string family;
  SmallVector<ElementType, 4> inputs;
  int64_t m = 0, n = 0, k = 0;
  /// How many waves issue one instruction together.
  int64_t waves = 1;
};

/// The unit and instruction type that some arithmetic really runs on.
struct Peak {
  Unit unit;
  ElementType type;
  double flopsPerSecond;
};

/// How the devices of a node are joined, besides PCIe. A switch gives any pair
/// the whole rate, and in a mesh each pair has one link. A bridge is a mesh
/// that the buyer may leave out.
enum class Topology : uint8_t { None, Switch, ReducingSwitch, Mesh, Bridge };

/// The parts of a prediction that have constants of their own.
enum class FitPart : uint8_t {
  Triton,
  Iree,
  /// PyTorch's kernels and Inductor's.
  Kernels,
  /// All that XLA launches but collectives.
  Xla,
  Matmul,
  VectorMatmul,
  Attention,
  Collectives
};
constexpr StringLiteral fitPartNames[] = {
    "triton", "iree",          "kernels",   "xla",
    "matmul", "vector_matmul", "attention", "collectives"};

/// Where the constants of one part come from.
struct FitRecord {
  /// The products that were timed. Empty where the H100's constants stand in.
  std::string products;
  /// Whose timings they are.
  std::string timings;
  /// The mean relative error on timings that the fit had not seen, if known.
  double error = 0;
};

/// One device. A "unit" is an NVIDIA SM, an AMD CU (a WGP on gfx1250) or a CPU
/// core. Zero stands for a figure that the record does not give.
/// docs/chips.md describes each field under its name in a chip file.
struct Target {
  std::string name;
  std::string arch;
  Vendor vendor = Vendor::Other;
  std::vector<std::string> aliases;
  std::vector<std::string> driverNames;
  std::string source;
  std::vector<std::string> unverified;
  /// Whether anything differs from the built-in record of this name.
  bool isCustom = false;

  int64_t numUnits = 0;
  int64_t unitsPerMultiprocessor = 1;
  double clockMHz = 0;
  /// The clock at which the datasheet quotes matrix peaks other than f64.
  double matrixClockMHz = 0;
  double bandwidthGBPerSecond = 0;
  int64_t busWidthBits = 0;
  double memoryClockMHz = 0;
  double memoryGB = 0;
  double l2MiB = 0;
  double lastLevelCacheMiB = 0;
  /// Dies that each have their own share of the L2.
  int64_t numDies = 1;

  SmallVector<Rate, 0> matrixRates;
  SmallVector<Rate, 0> vectorRates;
  double specialOpsPerClock = 0;
  Fp8Flavor fp8Flavor = Fp8Flavor::None;
  /// The preferred instruction for a type comes first.
  std::vector<MatrixInstruction> matrixInstructions;

  int64_t waveSize = 0;
  int64_t simdsPerUnit = 0;
  int64_t maxWavesPerSimd = 0;
  int64_t maxBlocksPerUnit = 0;
  int64_t registersPerSimdLane = 0;
  int64_t maxRegistersPerThread = 0;
  int64_t registerGranule = 0;
  int64_t sharedKiBPerUnit = 0;
  int64_t sharedKiBPerBlock = 0;
  int64_t sharedReservedBytes = 0;
  int64_t sharedGranuleBytes = 0;
  double sharedBytesPerClock = 0;

  /// Rates are for one device, in one direction.
  Topology topology = Topology::None;
  double linkGBPerSecond = 0;
  int64_t numLinkedDevices = 0;
  /// Whether a bridge is fitted.
  int64_t numBridges = 0;
  double pcieGBPerSecond = 0;
  int64_t numNodeDevices = 0;
  double networkGBPerSecond = 0;

  Calibration calibration;
  /// By `FitPart`.
  std::array<FitRecord, std::size(fitPartNames)> fits;
  /// The device that the constants for tilings were measured on; empty if they
  /// are borrowed.
  std::string calibratedOn;

  /// Whether the constants of `part` come from timings of this very product.
  bool isFitted(FitPart part) const;

  double getBytesPerSecond() const { return bandwidthGBPerSecond * 1e9; }
  /// Memory comes in powers of two, whatever a datasheet calls them.
  double getMemoryBytes() const { return memoryGB * (1 << 30); }
  double getFlopsPerSecond(Unit unit, const Rate &rate) const;

  /// The fastest exact path for arithmetic that would like to run on `unit`:
  /// a wider type or the vector unit serves where the chip lacks the
  /// instruction. Returns nothing if the record has no rate that applies.
  std::optional<Peak> findPeak(Unit unit, ElementType input,
                               ElementType accumulator) const;

  /// The peak of a contraction with the usual accumulator.
  std::optional<Peak> findContractionPeak(ElementType input) const {
    return findPeak(Unit::Matrix, input, getDefaultAccumulator(input));
  }
};

/// Such as "fitted to b200 (aiconfigurator's timings), error 6%".
std::string describeFit(const Target &target, FitPart part);

} // namespace mlir::perf

#endif // PERF_TARGET_TARGET_H
