// RUN: cat %s | %import_c | perf-opt --print-program | FileCheck %s

// BLAS refuses a leading dimension that is shorter than a row or column, and does nothing.

#include "Inputs/blas.h"

// CHECK-LABEL: graph @row_major {
// CHECK: uncounted: {{.*}}the leading dimension of 'A' is 3
void row_major(ARGS) { cblas_dgemm(101, 111, 111, 2, 3, 4, 1, x, 3, y, 3, 0, z, 3); }

// CHECK-LABEL: graph @transposed {
// CHECK: uncounted: {{.*}}the leading dimension of 'B' is 2
void transposed(ARGS) { cblas_dgemm(102, 111, 112, 2, 3, 4, 1, x, 2, y, 2, 0, z, 2); }

// CHECK-LABEL: graph @tight {
// CHECK: total flops 48
// CHECK-NOT: uncounted
void tight(ARGS) { cblas_dgemm(101, 111, 111, 2, 3, 4, 1, x, 4, y, 3, 0, z, 3); }
