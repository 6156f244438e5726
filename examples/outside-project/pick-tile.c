// Chooses a GEMM's tiling for the chip that the first argument names.

#include <perf-c/Perf.h>
#include <stdio.h>

int main(int argc, char **argv) {
  char *error = NULL;
  PerfGemm gemm = {4096, 4096, 4096, 1, "bf16"};
  PerfTiling best;
  size_t count = 1;
  PerfTarget *target =
      perfTargetCreate(argc > 1 ? argv[1] : NULL, NULL, &error);
  bool chose =
      target && perfGemmSelect(target, &gemm, true, &best, &count, &error);
  perfTargetDestroy(target);
  if (!chose) {
    fprintf(stderr, "error: %s\n", error);
    perfStringFree(error);
    return 1;
  }
  printf("%lld x %lld\n", (long long)best.blockM, (long long)best.blockN);
  return 0;
}
