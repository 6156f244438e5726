// Tiles the compute-bound ops, and leaves the others as they are:
//
//   perf-opt tile-compute-bound.mlir --annotate-roofline=target=h100-sxm --transform-interpreter

module attributes {transform.with_named_sequence} {
  func.func @main(%a: memref<4096x4096xf16>, %b: memref<4096x4096xf16>, %c: memref<4096x4096xf32>,
                  %x: memref<4096xf16>, %y: memref<4096xf32>) {
    linalg.matmul ins(%a, %b : memref<4096x4096xf16>, memref<4096x4096xf16>) outs(%c : memref<4096x4096xf32>)
    linalg.matvec ins(%a, %x : memref<4096x4096xf16>, memref<4096xf16>) outs(%y : memref<4096xf32>)
    return
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match interface{LinalgOp} attributes {perf.bound = "compute"} in %root
        : (!transform.any_op) -> !transform.any_op
    %tiles, %loop = transform.structured.tile_using_forall %ops tile_sizes [128, 128]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
