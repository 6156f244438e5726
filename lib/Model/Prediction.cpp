//===- Prediction.cpp - A time, and where it goes -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Model/Prediction.h"

#include "perf/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace mlir;
using namespace mlir::perf;

StringRef perf::getName(Bottleneck bottleneck) {
  static constexpr StringLiteral names[] = {"launch",
                                            "latency",
                                            "matrix unit",
                                            "vector unit",
                                            "special functions",
                                            "shared memory",
                                            "L2",
                                            "DRAM"};
  static_assert(std::size(names) == numBottlenecks);
  return names[static_cast<unsigned>(bottleneck)];
}

void Prediction::print(raw_ostream &os) const {
  if (resources.registers > 0)
    os << llvm::formatv(
        "resources {0} bytes shared, {1} registers, {2} spilled, "
        "{3} blocks a unit, occupancy {4:P0}\n",
        resources.sharedBytes, resources.registers, resources.spilledRegisters,
        resources.blocksPerUnit, resources.occupancy);
  if (!reason.empty()) {
    os << (resources.registers > 0 ? "cannot launch: " : "no price: ") << reason
       << '\n';
    return;
  }
  os << llvm::formatv("prediction {0}, limited by {1}",
                      formatQuantity(seconds, "s"), getName(bottleneck));
  if (waves > 0)
    os << llvm::formatv(", {0:F2} waves", waves);
  os << " {\n";
  for (auto [component, busySeconds] : llvm::enumerate(componentSeconds))
    os << llvm::formatv("  {0,-18}{1}\n",
                        getName(static_cast<Bottleneck>(component)),
                        formatQuantity(busySeconds, "s"));
  os << "}\n";
}
