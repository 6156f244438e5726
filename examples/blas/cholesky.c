// Blocked Cholesky factorisation, A = L * L^T, on CBLAS. docs/blas.md counts
// it.

// These declarations stand in for <cblas.h> and <math.h>.
enum {
  ColMajor = 102,
  NoTrans = 111,
  Trans = 112,
  Lower = 122,
  NonUnit = 131,
  Right = 142
};
void cblas_dscal(int n, double alpha, double *x, int incx);
void cblas_dsyr(int layout, int uplo, int n, double alpha, const double *x,
                int incx, double *a, int lda);
void cblas_dsyrk(int layout, int uplo, int trans, int n, int k, double alpha,
                 const double *a, int lda, double beta, double *c, int ldc);
void cblas_dtrsm(int layout, int side, int uplo, int trans, int diag, int m,
                 int n, double alpha, const double *a, int lda, double *b,
                 int ldb);
double sqrt(double);

enum { BlockSize = 128 };

static void factorBlock(int n, double *a, int lda) {
  for (int j = 0; j < n; ++j) {
    double *pivot = a + (long)j * lda + j;
    int below = n - j - 1;
    *pivot = sqrt(*pivot);
    cblas_dscal(below, 1 / *pivot, pivot + 1, 1);
    cblas_dsyr(ColMajor, Lower, below, -1, pivot + 1, 1, pivot + lda + 1, lda);
  }
}

// Overwrites the lower triangle of the n x n matrix `a` with L.
void cholesky(int n, double *a) {
  for (int k = 0; k < n; k += BlockSize) {
    int size = n - k < BlockSize ? n - k : BlockSize;
    int rest = n - k - size;
    double *block = a + (long)k * n + k, *panel = block + size;
    factorBlock(size, block, n);
    if (rest == 0)
      break;
    cblas_dtrsm(ColMajor, Right, Lower, Trans, NonUnit, rest, size, 1, block, n,
                panel, n);
    cblas_dsyrk(ColMajor, Lower, NoTrans, rest, size, -1, panel, n, 1,
                panel + (long)size * n, n);
  }
}
