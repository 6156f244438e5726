// RUN: rm -rf %t && %cmake --install %build --prefix %t/prefix > /dev/null
// RUN: %cmake -S %root/examples/outside-project -B %t/build -G Ninja -DCMAKE_PREFIX_PATH=%t/prefix %compilers > /dev/null
// RUN: %cmake --build %t/build
// RUN: %t/build/fft-report < %s | FileCheck %s
// RUN: %t/build/pick-tile h100 | FileCheck %s --check-prefix=TILE
// RUN: not %t/build/pick-tile 2>&1 | FileCheck %s --check-prefix=NULL
// RUN: %t/prefix/bin/perf-report --list-targets | FileCheck %s --check-prefix=TOOL

// TILE: {{128|256}} x {{128|256}}
// NULL: error: a required argument is null
// TOOL: h100-sxm

// A row is 5 * 1024 * 10 flops, and 1024 * 8 bytes each way.
// CHECK: rows: 51200*arg0.d0 flops, 16384*arg0.d0 bytes, 0 uncounted
func.func @rows(%x: tensor<?x1024xcomplex<f32>>) -> tensor<?x1024xcomplex<f32>> {
  %y = "signal.fft"(%x) : (tensor<?x1024xcomplex<f32>>) -> tensor<?x1024xcomplex<f32>>
  return %y : tensor<?x1024xcomplex<f32>>
}

// CHECK: odd: 0 flops, 0 bytes, 1 uncounted
func.func @odd(%x: tensor<4x100xcomplex<f32>>) -> tensor<4x100xcomplex<f32>> {
  %y = "signal.fft"(%x) : (tensor<4x100xcomplex<f32>>) -> tensor<4x100xcomplex<f32>>
  return %y : tensor<4x100xcomplex<f32>>
}
