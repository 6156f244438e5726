//===- ForecastTable.h - Planned kernels as text ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_LIB_REPORT_FORECASTTABLE_H
#define PERF_LIB_REPORT_FORECASTTABLE_H

#include "TextTable.h"
#include "perf/Report/Views.h"

namespace mlir::perf {

/// Prints the prediction, the floor and the memory, and then the time by module
/// and by kernel. `function` must have a forecast.
void printForecast(raw_ostream &os, const FunctionReport &function,
                   const Forecast &forecast, const Target &target,
                   const TableOptions &options);

/// Tells a kernel from those of other work, but not from its twins in other
/// layers.
std::string getTitle(const KernelForecast &kernel,
                     const FunctionReport &function);

// Cells that say "-" for what is not known.
std::string formatPrediction(const FunctionReport &function);
/// Weights, inputs and the working peak together.
std::string formatMemory(const FunctionReport &function);
std::string formatFit(const FunctionReport &function);

/// The share of the time that each part's constants price, and where they come
/// from.
void printFits(raw_ostream &os, const Forecast &forecast, const Target &target);

} // namespace mlir::perf

#endif // PERF_LIB_REPORT_FORECASTTABLE_H
