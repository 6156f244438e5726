// RUN: perf-opt %s --perf-lower-tosa | perf-report - --strict --format=json | FileCheck %s

// Ten trips of eight exponentials.
// CHECK: "name": "f"
// CHECK-NEXT: "flops": 80,
func.func @f(%x: tensor<8xf32>) -> tensor<8xf32> {
  %z = "tosa.const"() <{values = dense<0> : tensor<i32>}> : () -> tensor<i32>
  %r:2 = "tosa.while_loop"(%z, %x) ({
  ^bb0(%i: tensor<i32>, %h: tensor<8xf32>):
    %n = "tosa.const"() <{values = dense<10> : tensor<i32>}> : () -> tensor<i32>
    %c = tosa.greater %n, %i : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %c : tensor<i1>
  }, {
  ^bb0(%i: tensor<i32>, %h: tensor<8xf32>):
    %o = "tosa.const"() <{values = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %j = tosa.add %i, %o : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %y = tosa.exp %h : (tensor<8xf32>) -> tensor<8xf32>
    tosa.yield %j, %y : tensor<i32>, tensor<8xf32>
  }) : (tensor<i32>, tensor<8xf32>) -> (tensor<i32>, tensor<8xf32>)
  return %r#1 : tensor<8xf32>
}
