// RUN: cat %s | %import_c | perf-opt --print-program | FileCheck %s --match-full-lines

typedef void *P;
int cublasSetMathMode(P, int);
int cublasSgemm_v2(P, int, int, int, int, int, P, P, int, P, int, P, P, int);
enum { Default = 0, Tf32 = 3 };
#define GEMM(h, x)                                                                                 \
  {                                                                                                \
    float one = 1;                                                                                 \
    cublasSgemm_v2(h, 0, 0, 2, 3, 4, &one, x, 2, x + 8, 4, &one, x + 20, 2);                       \
  }

// CHECK-LABEL: graph @under_a_flag {
// CHECK: total matrix flops 48, tf32 into f32
void under_a_flag(P h, float *x, int *flag) {
  if (*flag)
    cublasSetMathMode(h, Tf32);
  GEMM(h, x)
}

// CHECK-LABEL: graph @off_under_a_flag {
// CHECK: total matrix flops 48, tf32 into f32
void off_under_a_flag(P h, float *x, int *flag) {
  cublasSetMathMode(h, Tf32);
  if (*flag)
    cublasSetMathMode(h, Default);
  GEMM(h, x)
}

// CHECK-LABEL: graph @unknown_mode {
// CHECK: total matrix flops 48, tf32 into f32
void unknown_mode(P h, float *x, int *mode) {
  cublasSetMathMode(h, *mode);
  GEMM(h, x)
}

// CHECK-LABEL: graph @turned_off_again {
// CHECK: total matrix flops 48, f32 into f32
void turned_off_again(P h, float *x) {
  cublasSetMathMode(h, Tf32);
  cublasSetMathMode(h, Default);
  GEMM(h, x)
}

// CHECK-LABEL: graph @set_by_an_earlier_trip {
// CHECK-DAG: total matrix flops 48, f32 into f32
// 99 * 48.
// CHECK-DAG: total matrix flops 4752, tf32 into f32
void set_by_an_earlier_trip(P h, float *x) {
  for (int i = 0; i < 100; ++i) {
    GEMM(h, x)
    cublasSetMathMode(h, Tf32);
  }
}

// CHECK-LABEL: graph @set_by_an_outer_trip {
// 10 * 48, and 19 times that.
// CHECK-DAG: total matrix flops 480, f32 into f32
// CHECK-DAG: total matrix flops 9120, tf32 into f32
void set_by_an_outer_trip(P h, float *x) {
  for (int i = 0; i < 20; ++i) {
    for (int j = 0; j < 10; ++j)
      GEMM(h, x)
    cublasSetMathMode(h, Tf32);
  }
}

// CHECK-LABEL: graph @restored_in_each_trip {
// CHECK-DAG: total matrix flops 4800, f32 into f32
// CHECK-DAG: total matrix flops 4800, tf32 into f32
void restored_in_each_trip(P h, float *x) {
  for (int i = 0; i < 100; ++i) {
    GEMM(h, x)
    cublasSetMathMode(h, Tf32);
    GEMM(h, x)
    cublasSetMathMode(h, Default);
  }
}

// CHECK-LABEL: graph @turned_off_in_one_trip {
// CHECK: total matrix flops 4800, tf32 into f32
void turned_off_in_one_trip(P h, float *x) {
  cublasSetMathMode(h, Tf32);
  for (int i = 0; i < 100; ++i) {
    if (i == 50)
      cublasSetMathMode(h, Default);
    GEMM(h, x)
  }
}
