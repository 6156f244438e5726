/*===- Perf.h - The C API of perf-opt ----------------------------------===*\
|*                                                                            *|
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
|*===----------------------------------------------------------------------===*|
|*                                                                            *|
|* Errors. A function that can fail returns null or false and, if `error` is  *|
|* not null, stores a message there.                                          *|
|*                                                                            *|
|* Ownership. The caller owns each returned string and message, and frees it  *|
|* with perfStringFree. Arguments are only borrowed for the call.             *|
|*                                                                            *|
|* Threads. Handles are immutable, so any number of threads may share one.    *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#ifndef PERF_C_PERF_H
#define PERF_C_PERF_H

// NOLINTBEGIN(modernize-use-using)
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

void perfStringFree(char *string);

/** A chip. */
typedef struct PerfTarget PerfTarget;

/** Takes a name or the path of a .json chip file. `overrides` may be null, or
 *  such as "units=114,clock_mhz=1755". */
PerfTarget *perfTargetCreate(const char *nameOrFile, const char *overrides,
                             char **error);

/** Takes the text of a chip file. */
PerfTarget *perfTargetCreateFromJson(const char *chipFile, char **error);

void perfTargetDestroy(PerfTarget *target);

/** Returns a chip file with every figure of `target`. */
char *perfTargetToJson(const PerfTarget *target, char **error);

/** The peak of a contraction of `type`, such as "bf16" or "fp8". */
bool perfTargetGetPeakFlops(const PerfTarget *target, const char *type,
                            double *flopsPerSecond, char **error);

/** Returns the report on `size` bytes of MLIR text or bytecode. With a null
 *  `target`, the chip is read from the IR. `options` is null or a JSON object
 *  with any of "bind" (a list of "name=value"), "entry", "allow_tf32",
 *  "strict", "blas_bytes", "grid" (a list of sizes), "num_warps",
 *  "num_stages", "runtime", "data" (an object with a list of integers for each
 * known array), "assumed_length" and "format": "json", the default, "table",
 * "csv", "html", "iree-spec", or "iree-tuning" for a JSON object with that
 * "spec", its "remarks" and its "tiles". For those two, "compiled" may give, by
 * a dispatch's name, the "registers", "spilled_bytes", "stack_bytes" and
 * "load_waits" of its kernel with the "chosen" tile and with IREE's "own". */
char *perfAnalyze(const char *ir, size_t size, const PerfTarget *target,
                  const char *options, char **error);

/** A trace of PyTorch's profiler, counted once. With a null `target`, the chip
 *  is the one that the trace names. A negative `device` takes all its GPUs. */
typedef struct PerfRun PerfRun;
PerfRun *perfRunCreate(const char *path, const PerfTarget *target,
                       int64_t device, char **error);
void perfRunDestroy(PerfRun *run);

/** Returns its report as "json", "table", "csv" or "html". */
char *perfRunGetReport(const PerfRun *run, const char *format, char **error);

/** Writes the seconds of all `count` ops of that report, on a chip with other
 *  constants. One that has no price takes infinity. */
bool perfRunPredict(const PerfRun *run, const PerfTarget *target, size_t count,
                    double *seconds, char **error);

/** Returns a JSON object with the "source" that `perf-translate` writes for
 *  `size` bytes of MLIR, and the "warnings" of what it leaves out. `target` is
 *  as for `perfAnalyze`, and `options` may have "bind", "allow_tf32" and
 *  "library". */
char *perfTranslateToTriton(const char *ir, size_t size,
                            const PerfTarget *target, const char *options,
                            char **error);

/** The products of some IR that have static sizes and a `perf.tiling` or a
 *  `perf.lowering`, read once to be priced on many chips. */
typedef struct PerfLowerings PerfLowerings;
PerfLowerings *perfLoweringsCreate(const char *ir, size_t size, char **error);
void perfLoweringsDestroy(PerfLowerings *lowerings);

/** Writes the seconds of all `count` of them, in order. One that cannot run
 *  takes infinity. */
bool perfLoweringsPredict(const PerfLowerings *lowerings,
                          const PerfTarget *target, size_t count,
                          double *seconds, char **error);

/** The `main` of `perf-translate`, which may exit the process. */
int perfTranslateMain(int argc, const char *const *argv);

/** Whether an op such as "aten.mm" has a model of its own. */
bool perfHasOpModel(const char *name);

/** The kernels that a runtime makes of a function, to be priced many times. */
typedef struct PerfPlan PerfPlan;

/** Takes MLIR with one entry function and no unbound size. `runtime` may be
 *  null. Of two branches, it keeps the cheaper on `target`. */
PerfPlan *perfPlanCreate(const char *ir, size_t size, const PerfTarget *target,
                         const char *runtime, char **error);

void perfPlanDestroy(PerfPlan *plan);

size_t perfPlanGetNumKernels(const PerfPlan *plan);

/** Stores the seconds of each kernel, in the order of the report's, or infinity
 *  for one that has no price. */
bool perfPlanPredict(const PerfPlan *plan, const PerfTarget *target,
                     double *seconds, char **error);

/** The same for one execution of each, alone and from a cold cache. */
bool perfPlanEstimate(const PerfPlan *plan, const PerfTarget *target,
                      double *seconds, char **error);

/** The time of the whole step by a stopwatch, as one number. */
bool perfPlanPredictWall(const PerfPlan *plan, const PerfTarget *target,
                         double *seconds, char **error);

/** A tile of IREE, with the grid of its subgroups. Zeros stand for the one that
 *  IREE chooses. */
typedef struct PerfIreeTile {
  int64_t m, n, k, subgroupsM, subgroupsN;
} PerfIreeTile;

/** Stores the seconds of the plan's `kernel`, a dispatch of IREE around a
 *  product, with each tile. It is infinity for one that cannot launch. Unless
 * it is null, `areOffered` gets whether a tuning spec may choose each. */
bool perfPlanPredictIree(const PerfPlan *plan, size_t kernel,
                         const PerfTarget *target, const PerfIreeTile *tiles,
                         size_t count, double *seconds, bool *areOffered,
                         char **error);

/** `batch` products of an m x k by a k x n matrix of `type`. */
typedef struct PerfGemm {
  int64_t m, n, k, batch;
  const char *type;
  /** For each factor, 'n' if it is row-major and 't' if it is transposed. Null
   *  stands for "nt". A library's call reads none of these three. */
  const char *layout;
  /** The type that the k x n matrix is stored in, if that is not `type`. */
  const char *rhsType;
  /** Whether a tiling's kernel takes the sizes as arguments, not constants. */
  bool hasRuntimeSizes;
} PerfGemm;

/** One call of the vendor's library, in a loop that takes `numCopies` sets of
 *  operands in turn, or alone from a cold cache if that is zero. */
bool perfLibraryPredictMatmul(const PerfTarget *target, const PerfGemm *gemm,
                              int64_t numCopies, double *seconds, char **error);

typedef struct PerfAttention {
  int64_t batch, numHeads, numKeyHeads, numQueries, numKeys, headSize;
  const char *type;
  /** The second adds the copy of new keys and values to a paged cache. */
  bool isCausal, writesCache;
} PerfAttention;

bool perfLibraryPredictAttention(const PerfTarget *target,
                                 const PerfAttention *attention,
                                 double *seconds, char **error);

/** `kind` is such as "all_reduce". `bytes` is the buffer after a gather, or
 *  before a scatter. */
bool perfLibraryPredictCollective(const PerfTarget *target, const char *kind,
                                  int64_t bytes, int64_t numDevices,
                                  double *seconds, char **error);

/** The fields of the attribute perf.tiling. */
typedef struct PerfTiling {
  int64_t blockM, blockN, blockK, numWarps, numStages, groupM, splitK;
} PerfTiling;

/** Stores the predicted seconds of each tiling, or infinity if it cannot
 * launch. */
bool perfGemmPredict(const PerfTarget *target, const PerfGemm *gemm,
                     const PerfTiling *tilings, size_t count, double *seconds,
                     char **error);

/** Stores the best tilings, best first. `*count` is the room in `tilings` on
 *  entry, and the number stored on return. */
bool perfGemmSelect(const PerfTarget *target, const PerfGemm *gemm,
                    bool allowSplitK, PerfTiling *tilings, size_t *count,
                    char **error);

/** Returns a JSON object with what one block of `tiling` takes; see
 *  docs/python.md for the keys. */
char *perfTilingGetResources(const PerfTarget *target, const char *type,
                             const PerfTiling *tiling, char **error);

/** A Triton kernel, parsed once for many launches. */
typedef struct PerfKernel PerfKernel;

/** Takes `size` bytes of TTIR in generic form. */
PerfKernel *perfKernelCreate(const char *ttir, size_t size, char **error);

void perfKernelDestroy(PerfKernel *kernel);

/** The options of a launch that do not change a kernel's TTIR. */
typedef struct PerfSchedule {
  int64_t numWarps, numStages;
} PerfSchedule;

/** Stores the predicted seconds of a launch under each schedule, or infinity if
 *  it cannot launch. `grid` has three sizes, and `bindings` gives the integer
 *  arguments, such as "arg3=64,arg4=128". If `unknowns` is not null, it gets a
 *  line for each thing that is assumed or left out, or null if nothing is. */
bool perfKernelPredict(const PerfKernel *kernel, const PerfTarget *target,
                       const int64_t *grid, const char *bindings,
                       const PerfSchedule *schedules, size_t count,
                       double *seconds, char **unknowns, char **error);

/** Whether the values behind a pointer argument decide trips, branches,
 *  addresses or masks. */
bool perfKernelNeedsValues(const PerfKernel *kernel, size_t argument);

/** Whether the kernel may write through a pointer argument. */
bool perfKernelWrites(const PerfKernel *kernel, size_t argument);

/** The values behind one pointer argument. */
typedef struct PerfValues PerfValues;

/** Copies at most 2^22 values. */
PerfValues *perfValuesCreate(const int64_t *values, size_t count, char **error);

void perfValuesDestroy(PerfValues *values);

typedef struct PerfArguments {
  /** Programs along x, y and z. */
  int64_t grid[3];
  /** The scalars, such as "arg3=-64,arg4=0.5". */
  const char *bindings;
  /** By argument, the values that are known, or null. */
  const PerfValues *const *values;
  size_t numValues;
  /** The length to take for one that is loaded and not known, or zero. */
  int64_t assumedLength;
} PerfArguments;

/** Returns the counts of a launch as a JSON object, with the fields of `Counts`
 *  in docs/triton.md. A count that is no number is its formula. */
char *perfKernelCount(const PerfKernel *kernel, const PerfTarget *target,
                      const PerfArguments *arguments, char **error);

/** A kernel with its arguments, ready to be priced on any chip. */
typedef struct PerfLaunch PerfLaunch;

PerfLaunch *perfLaunchCreate(const PerfKernel *kernel,
                             const PerfArguments *arguments, char **error);

void perfLaunchDestroy(PerfLaunch *launch);

/** All the options of a launch that do not change a kernel's TTIR. */
typedef struct PerfConfig {
  int64_t numWarps, numStages, numCtas;
  /** Zero for no cap. */
  int64_t maxRegisters;
  /** What the compiler gave the kernel, or -1 if it has not been asked. */
  int64_t sharedBytes;
  /** What the assembler gave each thread, and the words of its stack. Zero
   *  registers if it has not been asked. */
  int64_t registers, spills;
} PerfConfig;

typedef struct PerfPrediction {
  /** Infinity if it cannot launch. */
  double seconds;
  /** The fuller of shared memory and tensor memory, as a share of its limit. */
  double memoryShare;
} PerfPrediction;

bool perfLaunchPredict(const PerfLaunch *launch, const PerfTarget *target,
                       const PerfConfig *configs, size_t count,
                       PerfPrediction *predictions, char **error);

/** Returns a JSON object with the parts of one prediction, as `Explanation` in
 *  docs/triton.md has them. */
char *perfLaunchExplain(const PerfLaunch *launch, const PerfTarget *target,
                        const PerfConfig *config, char **error);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-use-using)

#endif /* PERF_C_PERF_H */
