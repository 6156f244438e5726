//===- Passes.td - The perf passes ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PERF_TRANSFORMS_PASSES_TD
#define PERF_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

defvar targetOptions = [
  Option<"target", "target", "std::string", /*default=*/"",
         "A product, an architecture or a .json chip file (default: from the IR)">,
  ListOption<"overrides", "override", "std::string",
             "Figures of the chip to replace, such as units=114,clock_mhz=1755">,
];

/// The options of every pass that counts work for a chip.
defvar analysisOptions = targetOptions # [
  ListOption<"bindings", "bind", "std::string",
             "Values of dynamic sizes, such as arg0.d0=128,arg3=64">,
  Option<"entry", "entry", "std::string", /*default=*/"",
         "The entry function (default: the public ones that nothing calls)">,
  Option<"allowTf32", "allow-tf32", "bool", /*default=*/"false",
         "Let f32 contractions run as tf32">,
];

/// The options of the passes that read a Triton kernel.
defvar gridOptions = [
  ListOption<"grid", "grid", "int64_t", "The launch grid of a Triton kernel, such as 1024,8">,
];
defvar scheduleOptions = [
  Option<"numWarps", "num-warps", "int64_t", /*default=*/"0",
         "Predict a Triton kernel with these warps (default: 4)">,
  Option<"numStages", "num-stages", "int64_t", /*default=*/"0",
         "Predict a Triton kernel with these stages (default: 3, or 2 on AMD)">,
];
defvar dataOptions = [
  Option<"dataFile", "data", "std::string", /*default=*/"",
         "A JSON file with the values of a Triton kernel's integer arrays">,
  Option<"assumedLength", "assumed-length", "int64_t", /*default=*/"0",
         "What to take for a length that a Triton kernel loads and no data gives">,
];

def AnnotateRoofline : Pass<"annotate-roofline", "::mlir::ModuleOp"> {
  let summary = "Attach flops, bytes and roofline bounds";
  let description = [{
    Gives each kernel, each op on tiles within a kernel, and each function the
    figures of one execution, the largest where they differ:

    ```mlir
    linalg.matmul {perf.bound = "compute", perf.bytes = 100663296 : i64,
                   perf.flops = 137438953472 : i64, perf.intensity = 1365.3 : f64,
                   perf.time_ns = 138907.0 : f64} ...
    ```

    The module gets `perf.target`, and the chip's peaks as DLTI entries. Old
    figures are removed first. With no chip in the options or the IR, the pass
    attaches the counts and warns. An op that cannot be counted gets a warning
    with the reason, and its function gets `perf.partial`. A kernel
    that has no model gets no `perf.estimate_ns`, and a remark with the reason.
    With `runtime`, an entry function gets `perf.predicted_ns`.
  }];
  let options = !listconcat(analysisOptions, gridOptions, [
    Option<"strict", "strict", "bool", /*default=*/"false",
           "Fail if anything cannot be counted">,
    Option<"remarks", "remarks", "bool", /*default=*/"false",
           "Emit a remark with the figures of each kernel">,
    Option<"blasBytes", "blas-bytes", "std::string", /*default=*/"\"true\"",
           "Bytes of BLAS calls: 'true' traffic, or 'hipblas' for its formulas">,
    Option<"runtime", "runtime", "std::string", /*default=*/"",
           "Predict each entry function under torch-eager, torch-compile or xla">,
  ], scheduleOptions, dataOptions);
  let dependentDialects = ["::mlir::perf::PerfDialect"];
}

def PrintProgram : Pass<"print-program", "::mlir::ModuleOp"> {
  let summary = "Print what the analysis reads from the IR";
  let description = [{
    Prints the kernel graph of each entry function. A Triton kernel with a `grid`
    also gets its tile program and its schedule. With a `target`, a Triton kernel
    gets its prediction, and each contraction the tile program, schedule and
    prediction of its best tiling.

    `perf-opt` writes this text in place of the IR. Other drivers get it on
    standard output. It is for people and tests, and its form may change.
  }];
  let options = !listconcat(analysisOptions, gridOptions, scheduleOptions, dataOptions);
}

def SelectTiles : Pass<"select-tiles", "::mlir::ModuleOp"> {
  let summary = "Choose a tiling for each contraction";
  let description = [{
    Ranks tilings with the latency model, and puts the best on each linalg
    contraction. A convolution is tiled as its implicit GEMM.

    ```mlir
    linalg.matmul {perf.tiling = {block_m = 128, block_n = 128, block_k = 64,
        num_warps = 8, num_stages = 3, group_m = 8, split_k = 1,
        instruction = "wgmma.m64n128k16", predicted_ns = 2.7e5}} ...
    ```

    With an MFMA instruction, the dictionary also has Triton's AMD options
    `matrix_instr_nonkdim`, `kpack` and `waves_per_eu`. An op whose sizes are not
    known gets a warning and no tiling.

    A contraction that `perf-translate` can write also gets `perf.lowering`,
    which says whether the vendor's library, a copy of a factor, tensor
    descriptors or a persistent grid would be faster.
  }];
  let options = !listconcat(analysisOptions, [
    Option<"topK", "top-k", "unsigned", /*default=*/"1",
           "If above 1, list this many tilings in perf.tiling_candidates">,
    Option<"splitK", "split-k", "bool", /*default=*/"true",
           "Consider tilings that split K among blocks">,
    Option<"library", "library", "bool", /*default=*/"true",
           "Consider the vendor's library for perf.lowering">,
    Option<"explain", "explain", "bool", /*default=*/"false",
           "Emit a remark that says why each winner won">,
  ]);
  let dependentDialects = ["::mlir::perf::PerfDialect"];
}

def SelectIreeTiles : Pass<"select-iree-tiles", "::mlir::ModuleOp"> {
  let summary = "Configure the contractions in IREE's executables";
  let description = [{
    Gives each contraction and convolution in a `hal.executable` for CUDA or
    ROCm the `compilation_info` of its best tiling. One that cannot be
    configured, or that would gain too little, is left to IREE, with a remark.
    This is the pass to run from `--iree-hal-preprocess-executables-with`.
  }];
  let options = targetOptions;
}

def ApplyTiles : Pass<"apply-tiles", "::mlir::ModuleOp"> {
  let summary = "Tile each contraction as its perf.tiling says";
  let description = [{
    Makes one `scf.forall` over the output tiles, mapped to GPU blocks, with an
    `scf.for` over K inside. The elementwise ops before and after the product
    are fused into them. With a split of K, the parts are blocks too, and a
    `linalg.reduce` adds up their results.

    `perf.schedule` on the `scf.forall` keeps the warps, the stages and the rest
    of the tiling that loops do not show. The figures of the tiled ops are
    removed, and after a split or a fusion so are those of the functions. A
    convolution keeps its attribute, with a remark.
  }];
}

#endif // PERF_TRANSFORMS_PASSES_TD
