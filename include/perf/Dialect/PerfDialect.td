//===- PerfDialect.td - The perf dialect ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_DIALECT_PERFDIALECT_TD
#define PERF_DIALECT_PERFDIALECT_TD

include "mlir/IR/DialectBase.td"
include "mlir/IR/Interfaces.td"

def Perf_Dialect : Dialect {
  let name = "perf";
  let cppNamespace = "::mlir::perf";
  let summary = "Work counts, roofline bounds and tilings";
  let description = [{
    The dialect has no ops and no types. It owns the discardable `perf.*`
    attributes, whose values are all builtin, so that tools which do not know
    the dialect read annotated IR with no flag.
  }];
  let dependentDialects = ["::mlir::DLTIDialect"];
  let hasOperationAttrVerify = 1;
}

def WorkOpInterface : OpInterface<"WorkOpInterface"> {
  let cppNamespace = "::mlir::perf";
  let description = [{
    An op that is one kernel, and can say how much work it is without naming a
    chip. It takes precedence over the built-in model of the op.
  }];
  let methods = [
    InterfaceMethod<[{
        Describes one execution to `builder`. The op's tensor results are taken
        as written in full. On failure the op is listed as uncounted.
      }],
      "::llvm::LogicalResult", "describeWork",
      (ins "::mlir::perf::WorkBuilder &":$builder)>
  ];
}

#endif // PERF_DIALECT_PERFDIALECT_TD
