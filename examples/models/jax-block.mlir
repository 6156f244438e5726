#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
#map5 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map9 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d1, d4)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d1, d4)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3) -> ()>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map14 = affine_map<(d0, d1) -> (d0, d1)>
#map15 = affine_map<(d0, d1) -> ()>
#map16 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4, d1, d2)>
#map18 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map19 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
#map20 = affine_map<() -> ()>
#map21 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
module @jit_block attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<8x512x1024xf32>, %arg1: tensor<4096x1024xf32>, %arg2: tensor<1024xf32>, %arg3: tensor<1024xf32>, %arg4: tensor<1024xf32>, %arg5: tensor<1024xf32>, %arg6: tensor<1024x1024xf32>, %arg7: tensor<1024x3072xf32>, %arg8: tensor<1024x4096xf32>) -> (tensor<8x512x1024xf32> {jax.result_info = "result"}) {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = tensor.empty() : tensor<8x512xf32>
    %1 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<8x512xf32>) -> tensor<8x512xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<8x512x1024xf32>) outs(%1 : tensor<8x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %from_elements = tensor.from_elements %in : tensor<f32>
      %from_elements_35 = tensor.from_elements %out : tensor<f32>
      %extracted = tensor.extract %from_elements_35[] : tensor<f32>
      %extracted_36 = tensor.extract %from_elements[] : tensor<f32>
      %181 = arith.addf %extracted, %extracted_36 : f32
      %from_elements_37 = tensor.from_elements %181 : tensor<f32>
      %extracted_38 = tensor.extract %from_elements_37[] : tensor<f32>
      linalg.yield %extracted_38 : f32
    } -> tensor<8x512xf32>
    %3 = tensor.empty() : tensor<8x512x1xf32>
    %4 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<8x512xf32>) outs(%3 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %cst_1 = arith.constant dense<1.024000e+03> : tensor<f32>
    %5 = tensor.empty() : tensor<8x512x1xf32>
    %6 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_1 : tensor<f32>) outs(%5 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %7 = tensor.empty() : tensor<8x512x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %6 : tensor<8x512x1xf32>, tensor<8x512x1xf32>) outs(%7 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.divf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %9 = tensor.empty() : tensor<8x512x1024xf32>
    %10 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<8x512x1xf32>) outs(%9 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %11 = tensor.empty() : tensor<8x512x1024xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %10 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%11 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.subf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %13 = tensor.empty() : tensor<8x512x1024xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %12 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%13 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_3 = arith.constant 0.000000e+00 : f32
    %15 = tensor.empty() : tensor<8x512xf32>
    %16 = linalg.fill ins(%cst_3 : f32) outs(%15 : tensor<8x512xf32>) -> tensor<8x512xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%14 : tensor<8x512x1024xf32>) outs(%16 : tensor<8x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %from_elements = tensor.from_elements %in : tensor<f32>
      %from_elements_35 = tensor.from_elements %out : tensor<f32>
      %extracted = tensor.extract %from_elements_35[] : tensor<f32>
      %extracted_36 = tensor.extract %from_elements[] : tensor<f32>
      %181 = arith.addf %extracted, %extracted_36 : f32
      %from_elements_37 = tensor.from_elements %181 : tensor<f32>
      %extracted_38 = tensor.extract %from_elements_37[] : tensor<f32>
      linalg.yield %extracted_38 : f32
    } -> tensor<8x512xf32>
    %18 = tensor.empty() : tensor<8x512x1xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<8x512xf32>) outs(%18 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %cst_4 = arith.constant dense<1.024000e+03> : tensor<f32>
    %20 = tensor.empty() : tensor<8x512x1xf32>
    %21 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_4 : tensor<f32>) outs(%20 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %22 = tensor.empty() : tensor<8x512x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %21 : tensor<8x512x1xf32>, tensor<8x512x1xf32>) outs(%22 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.divf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %cst_5 = arith.constant dense<9.99999974E-6> : tensor<f32>
    %24 = tensor.empty() : tensor<8x512x1xf32>
    %25 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_5 : tensor<f32>) outs(%24 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %26 = tensor.empty() : tensor<8x512x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %25 : tensor<8x512x1xf32>, tensor<8x512x1xf32>) outs(%26 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %28 = tensor.empty() : tensor<8x512x1xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<8x512x1xf32>) outs(%28 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %181 = math.rsqrt %in : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %30 = tensor.empty() : tensor<8x512x1024xf32>
    %31 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29 : tensor<8x512x1xf32>) outs(%30 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %32 = tensor.empty() : tensor<8x512x1024xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %31 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%32 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %34 = tensor.empty() : tensor<1x1x1024xf32>
    %35 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3 : tensor<1024xf32>) outs(%34 : tensor<1x1x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1x1024xf32>
    %36 = tensor.empty() : tensor<8x512x1024xf32>
    %37 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<1x1x1024xf32>) outs(%36 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %38 = tensor.empty() : tensor<8x512x1024xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33, %37 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%38 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %40 = tensor.empty() : tensor<1x1x1024xf32>
    %41 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1024xf32>) outs(%40 : tensor<1x1x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1x1024xf32>
    %42 = tensor.empty() : tensor<8x512x1024xf32>
    %43 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<1x1x1024xf32>) outs(%42 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %44 = tensor.empty() : tensor<8x512x1024xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39, %43 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%44 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %46 = tensor.empty() : tensor<8x512x3072xf32>
    %cst_6 = arith.constant 0.000000e+00 : f32
    %47 = linalg.fill ins(%cst_6 : f32) outs(%46 : tensor<8x512x3072xf32>) -> tensor<8x512x3072xf32>
    %48 = linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%45, %arg7 : tensor<8x512x1024xf32>, tensor<1024x3072xf32>) outs(%47 : tensor<8x512x3072xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      %182 = arith.addf %out, %181 : f32
      linalg.yield %182 : f32
    } -> tensor<8x512x3072xf32>
    %extracted_slice = tensor.extract_slice %48[0, 0, 0] [8, 512, 1024] [1, 1, 1] : tensor<8x512x3072xf32> to tensor<8x512x1024xf32>
    %extracted_slice_7 = tensor.extract_slice %48[0, 0, 1024] [8, 512, 1024] [1, 1, 1] : tensor<8x512x3072xf32> to tensor<8x512x1024xf32>
    %extracted_slice_8 = tensor.extract_slice %48[0, 0, 2048] [8, 512, 1024] [1, 1, 1] : tensor<8x512x3072xf32> to tensor<8x512x1024xf32>
    %expanded = tensor.expand_shape %extracted_slice [[0], [1], [2, 3]] output_shape [8, 512, 16, 64] : tensor<8x512x1024xf32> into tensor<8x512x16x64xf32>
    %expanded_9 = tensor.expand_shape %extracted_slice_7 [[0], [1], [2, 3]] output_shape [8, 512, 16, 64] : tensor<8x512x1024xf32> into tensor<8x512x16x64xf32>
    %expanded_10 = tensor.expand_shape %extracted_slice_8 [[0], [1], [2, 3]] output_shape [8, 512, 16, 64] : tensor<8x512x1024xf32> into tensor<8x512x16x64xf32>
    %49 = tensor.empty() : tensor<8x16x512x512xf32>
    %cst_11 = arith.constant 0.000000e+00 : f32
    %50 = linalg.fill ins(%cst_11 : f32) outs(%49 : tensor<8x16x512x512xf32>) -> tensor<8x16x512x512xf32>
    %51 = linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expanded, %expanded_9 : tensor<8x512x16x64xf32>, tensor<8x512x16x64xf32>) outs(%50 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      %182 = arith.addf %out, %181 : f32
      linalg.yield %182 : f32
    } -> tensor<8x16x512x512xf32>
    %cst_12 = arith.constant dense<1.250000e-01> : tensor<f32>
    %52 = tensor.empty() : tensor<8x16x512x512xf32>
    %53 = linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_12 : tensor<f32>) outs(%52 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x16x512x512xf32>
    %54 = tensor.empty() : tensor<8x16x512x512xf32>
    %55 = linalg.generic {indexing_maps = [#map13, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %53 : tensor<8x16x512x512xf32>, tensor<8x16x512x512xf32>) outs(%54 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x16x512x512xf32>
    %56 = tensor.empty() : tensor<512x512xi32>
    %57 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel"]} outs(%56 : tensor<512x512xi32>) {
    ^bb0(%out: i32):
      %181 = linalg.index 0 : index
      %182 = arith.index_cast %181 : index to i32
      linalg.yield %182 : i32
    } -> tensor<512x512xi32>
    %cst_13 = arith.constant dense<0> : tensor<i32>
    %58 = tensor.empty() : tensor<512x512xi32>
    %59 = linalg.generic {indexing_maps = [#map15, #map14], iterator_types = ["parallel", "parallel"]} ins(%cst_13 : tensor<i32>) outs(%58 : tensor<512x512xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<512x512xi32>
    %60 = tensor.empty() : tensor<512x512xi32>
    %61 = linalg.generic {indexing_maps = [#map14, #map14, #map14], iterator_types = ["parallel", "parallel"]} ins(%57, %59 : tensor<512x512xi32>, tensor<512x512xi32>) outs(%60 : tensor<512x512xi32>) {
    ^bb0(%in: i32, %in_35: i32, %out: i32):
      %181 = arith.addi %in, %in_35 : i32
      linalg.yield %181 : i32
    } -> tensor<512x512xi32>
    %62 = tensor.empty() : tensor<512x512xi32>
    %63 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel"]} outs(%62 : tensor<512x512xi32>) {
    ^bb0(%out: i32):
      %181 = linalg.index 1 : index
      %182 = arith.index_cast %181 : index to i32
      linalg.yield %182 : i32
    } -> tensor<512x512xi32>
    %64 = tensor.empty() : tensor<512x512xi1>
    %65 = linalg.generic {indexing_maps = [#map14, #map14, #map14], iterator_types = ["parallel", "parallel"]} ins(%61, %63 : tensor<512x512xi32>, tensor<512x512xi32>) outs(%64 : tensor<512x512xi1>) {
    ^bb0(%in: i32, %in_35: i32, %out: i1):
      %181 = arith.cmpi sge, %in, %in_35 : i32
      linalg.yield %181 : i1
    } -> tensor<512x512xi1>
    %cst_14 = arith.constant dense<0xFF800000> : tensor<f32>
    %66 = call @_where(%65, %55, %cst_14) : (tensor<512x512xi1>, tensor<8x16x512x512xf32>, tensor<f32>) -> tensor<8x16x512x512xf32>
    %cst_15 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_16 = arith.constant 0xFF800000 : f32
    %67 = tensor.empty() : tensor<8x16x512xf32>
    %68 = linalg.fill ins(%cst_16 : f32) outs(%67 : tensor<8x16x512xf32>) -> tensor<8x16x512xf32>
    %69 = linalg.generic {indexing_maps = [#map13, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%66 : tensor<8x16x512x512xf32>) outs(%68 : tensor<8x16x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %from_elements = tensor.from_elements %in : tensor<f32>
      %from_elements_35 = tensor.from_elements %out : tensor<f32>
      %extracted = tensor.extract %from_elements_35[] : tensor<f32>
      %extracted_36 = tensor.extract %from_elements[] : tensor<f32>
      %181 = arith.maximumf %extracted, %extracted_36 : f32
      %from_elements_37 = tensor.from_elements %181 : tensor<f32>
      %extracted_38 = tensor.extract %from_elements_37[] : tensor<f32>
      linalg.yield %extracted_38 : f32
    } -> tensor<8x16x512xf32>
    %cst_17 = arith.constant dense<0xFF800000> : tensor<f32>
    %70 = tensor.empty() : tensor<8x16x512xf32>
    %71 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_17 : tensor<f32>) outs(%70 : tensor<8x16x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x16x512xf32>
    %72 = tensor.empty() : tensor<8x16x512xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71, %69 : tensor<8x16x512xf32>, tensor<8x16x512xf32>) outs(%72 : tensor<8x16x512xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.maximumf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x16x512xf32>
    %74 = tensor.empty() : tensor<8x16x512x1xf32>
    %75 = linalg.generic {indexing_maps = [#map8, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73 : tensor<8x16x512xf32>) outs(%74 : tensor<8x16x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x16x512x1xf32>
    %76 = tensor.empty() : tensor<8x16x512x512xf32>
    %77 = linalg.generic {indexing_maps = [#map16, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75 : tensor<8x16x512x1xf32>) outs(%76 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x16x512x512xf32>
    %78 = tensor.empty() : tensor<8x16x512x512xf32>
    %79 = linalg.generic {indexing_maps = [#map13, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %77 : tensor<8x16x512x512xf32>, tensor<8x16x512x512xf32>) outs(%78 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.subf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x16x512x512xf32>
    %80 = tensor.empty() : tensor<8x16x512x512xf32>
    %81 = linalg.generic {indexing_maps = [#map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79 : tensor<8x16x512x512xf32>) outs(%80 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %181 = math.exp %in : f32
      linalg.yield %181 : f32
    } -> tensor<8x16x512x512xf32>
    %cst_18 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_19 = arith.constant 0.000000e+00 : f32
    %82 = tensor.empty() : tensor<8x16x512xf32>
    %83 = linalg.fill ins(%cst_19 : f32) outs(%82 : tensor<8x16x512xf32>) -> tensor<8x16x512xf32>
    %84 = linalg.generic {indexing_maps = [#map13, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%81 : tensor<8x16x512x512xf32>) outs(%83 : tensor<8x16x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %from_elements = tensor.from_elements %in : tensor<f32>
      %from_elements_35 = tensor.from_elements %out : tensor<f32>
      %extracted = tensor.extract %from_elements_35[] : tensor<f32>
      %extracted_36 = tensor.extract %from_elements[] : tensor<f32>
      %181 = arith.addf %extracted, %extracted_36 : f32
      %from_elements_37 = tensor.from_elements %181 : tensor<f32>
      %extracted_38 = tensor.extract %from_elements_37[] : tensor<f32>
      linalg.yield %extracted_38 : f32
    } -> tensor<8x16x512xf32>
    %85 = tensor.empty() : tensor<8x16x512x1xf32>
    %86 = linalg.generic {indexing_maps = [#map8, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84 : tensor<8x16x512xf32>) outs(%85 : tensor<8x16x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x16x512x1xf32>
    %87 = tensor.empty() : tensor<8x16x512x512xf32>
    %88 = linalg.generic {indexing_maps = [#map16, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%86 : tensor<8x16x512x1xf32>) outs(%87 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x16x512x512xf32>
    %89 = tensor.empty() : tensor<8x16x512x512xf32>
    %90 = linalg.generic {indexing_maps = [#map13, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81, %88 : tensor<8x16x512x512xf32>, tensor<8x16x512x512xf32>) outs(%89 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.divf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x16x512x512xf32>
    %91 = tensor.empty() : tensor<8x16x64x512xf32>
    %cst_20 = arith.constant 0.000000e+00 : f32
    %92 = linalg.fill ins(%cst_20 : f32) outs(%91 : tensor<8x16x64x512xf32>) -> tensor<8x16x64x512xf32>
    %93 = linalg.generic {indexing_maps = [#map17, #map18, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expanded_10, %90 : tensor<8x512x16x64xf32>, tensor<8x16x512x512xf32>) outs(%92 : tensor<8x16x64x512xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      %182 = arith.addf %out, %181 : f32
      linalg.yield %182 : f32
    } -> tensor<8x16x64x512xf32>
    %94 = tensor.empty() : tensor<8x512x16x64xf32>
    %95 = linalg.generic {indexing_maps = [#map19, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%93 : tensor<8x16x64x512xf32>) outs(%94 : tensor<8x512x16x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x16x64xf32>
    %collapsed = tensor.collapse_shape %95 [[0], [1], [2, 3]] : tensor<8x512x16x64xf32> into tensor<8x512x1024xf32>
    %96 = tensor.empty() : tensor<8x512x1024xf32>
    %cst_21 = arith.constant 0.000000e+00 : f32
    %97 = linalg.fill ins(%cst_21 : f32) outs(%96 : tensor<8x512x1024xf32>) -> tensor<8x512x1024xf32>
    %98 = linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapsed, %arg6 : tensor<8x512x1024xf32>, tensor<1024x1024xf32>) outs(%97 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      %182 = arith.addf %out, %181 : f32
      linalg.yield %182 : f32
    } -> tensor<8x512x1024xf32>
    %99 = tensor.empty() : tensor<8x512x1024xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %98 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%99 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %cst_22 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_23 = arith.constant 0.000000e+00 : f32
    %101 = tensor.empty() : tensor<8x512xf32>
    %102 = linalg.fill ins(%cst_23 : f32) outs(%101 : tensor<8x512xf32>) -> tensor<8x512xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%100 : tensor<8x512x1024xf32>) outs(%102 : tensor<8x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %from_elements = tensor.from_elements %in : tensor<f32>
      %from_elements_35 = tensor.from_elements %out : tensor<f32>
      %extracted = tensor.extract %from_elements_35[] : tensor<f32>
      %extracted_36 = tensor.extract %from_elements[] : tensor<f32>
      %181 = arith.addf %extracted, %extracted_36 : f32
      %from_elements_37 = tensor.from_elements %181 : tensor<f32>
      %extracted_38 = tensor.extract %from_elements_37[] : tensor<f32>
      linalg.yield %extracted_38 : f32
    } -> tensor<8x512xf32>
    %104 = tensor.empty() : tensor<8x512x1xf32>
    %105 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<8x512xf32>) outs(%104 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %cst_24 = arith.constant dense<1.024000e+03> : tensor<f32>
    %106 = tensor.empty() : tensor<8x512x1xf32>
    %107 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_24 : tensor<f32>) outs(%106 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %108 = tensor.empty() : tensor<8x512x1xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105, %107 : tensor<8x512x1xf32>, tensor<8x512x1xf32>) outs(%108 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.divf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %110 = tensor.empty() : tensor<8x512x1024xf32>
    %111 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<8x512x1xf32>) outs(%110 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %112 = tensor.empty() : tensor<8x512x1024xf32>
    %113 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100, %111 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%112 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.subf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %114 = tensor.empty() : tensor<8x512x1024xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113, %113 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%114 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %cst_25 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_26 = arith.constant 0.000000e+00 : f32
    %116 = tensor.empty() : tensor<8x512xf32>
    %117 = linalg.fill ins(%cst_26 : f32) outs(%116 : tensor<8x512xf32>) -> tensor<8x512xf32>
    %118 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%115 : tensor<8x512x1024xf32>) outs(%117 : tensor<8x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %from_elements = tensor.from_elements %in : tensor<f32>
      %from_elements_35 = tensor.from_elements %out : tensor<f32>
      %extracted = tensor.extract %from_elements_35[] : tensor<f32>
      %extracted_36 = tensor.extract %from_elements[] : tensor<f32>
      %181 = arith.addf %extracted, %extracted_36 : f32
      %from_elements_37 = tensor.from_elements %181 : tensor<f32>
      %extracted_38 = tensor.extract %from_elements_37[] : tensor<f32>
      linalg.yield %extracted_38 : f32
    } -> tensor<8x512xf32>
    %119 = tensor.empty() : tensor<8x512x1xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118 : tensor<8x512xf32>) outs(%119 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %cst_27 = arith.constant dense<1.024000e+03> : tensor<f32>
    %121 = tensor.empty() : tensor<8x512x1xf32>
    %122 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_27 : tensor<f32>) outs(%121 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %123 = tensor.empty() : tensor<8x512x1xf32>
    %124 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120, %122 : tensor<8x512x1xf32>, tensor<8x512x1xf32>) outs(%123 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.divf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %cst_28 = arith.constant dense<9.99999974E-6> : tensor<f32>
    %125 = tensor.empty() : tensor<8x512x1xf32>
    %126 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_28 : tensor<f32>) outs(%125 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1xf32>
    %127 = tensor.empty() : tensor<8x512x1xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124, %126 : tensor<8x512x1xf32>, tensor<8x512x1xf32>) outs(%127 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %129 = tensor.empty() : tensor<8x512x1xf32>
    %130 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128 : tensor<8x512x1xf32>) outs(%129 : tensor<8x512x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %181 = math.rsqrt %in : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1xf32>
    %131 = tensor.empty() : tensor<8x512x1024xf32>
    %132 = linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<8x512x1xf32>) outs(%131 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %133 = tensor.empty() : tensor<8x512x1024xf32>
    %134 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113, %132 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%133 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %135 = tensor.empty() : tensor<1x1x1024xf32>
    %136 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : tensor<1024xf32>) outs(%135 : tensor<1x1x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1x1024xf32>
    %137 = tensor.empty() : tensor<8x512x1024xf32>
    %138 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<1x1x1024xf32>) outs(%137 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %139 = tensor.empty() : tensor<8x512x1024xf32>
    %140 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134, %138 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%139 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %141 = tensor.empty() : tensor<1x1x1024xf32>
    %142 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<1024xf32>) outs(%141 : tensor<1x1x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1x1024xf32>
    %143 = tensor.empty() : tensor<8x512x1024xf32>
    %144 = linalg.generic {indexing_maps = [#map5, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142 : tensor<1x1x1024xf32>) outs(%143 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x1024xf32>
    %145 = tensor.empty() : tensor<8x512x1024xf32>
    %146 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %144 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%145 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    %147 = tensor.empty() : tensor<8x512x4096xf32>
    %cst_29 = arith.constant 0.000000e+00 : f32
    %148 = linalg.fill ins(%cst_29 : f32) outs(%147 : tensor<8x512x4096xf32>) -> tensor<8x512x4096xf32>
    %149 = linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%146, %arg8 : tensor<8x512x1024xf32>, tensor<1024x4096xf32>) outs(%148 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      %182 = arith.addf %out, %181 : f32
      linalg.yield %182 : f32
    } -> tensor<8x512x4096xf32>
    %150 = tensor.empty() : tensor<8x512x4096xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %149 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%150 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %152 = tensor.empty() : tensor<8x512x4096xf32>
    %153 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %149 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%152 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %cst_30 = arith.constant dense<4.471500e-02> : tensor<f32>
    %154 = tensor.empty() : tensor<8x512x4096xf32>
    %155 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_30 : tensor<f32>) outs(%154 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x4096xf32>
    %156 = tensor.empty() : tensor<8x512x4096xf32>
    %157 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155, %153 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%156 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %158 = tensor.empty() : tensor<8x512x4096xf32>
    %159 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %157 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%158 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %cst_31 = arith.constant dense<0.797884583> : tensor<f32>
    %160 = tensor.empty() : tensor<8x512x4096xf32>
    %161 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_31 : tensor<f32>) outs(%160 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x4096xf32>
    %162 = tensor.empty() : tensor<8x512x4096xf32>
    %163 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161, %159 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%162 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %164 = tensor.empty() : tensor<8x512x4096xf32>
    %165 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%163 : tensor<8x512x4096xf32>) outs(%164 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %181 = math.tanh %in : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %cst_32 = arith.constant dense<1.000000e+00> : tensor<f32>
    %166 = tensor.empty() : tensor<8x512x4096xf32>
    %167 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_32 : tensor<f32>) outs(%166 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x4096xf32>
    %168 = tensor.empty() : tensor<8x512x4096xf32>
    %169 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %165 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%168 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %cst_33 = arith.constant dense<5.000000e-01> : tensor<f32>
    %170 = tensor.empty() : tensor<8x512x4096xf32>
    %171 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_33 : tensor<f32>) outs(%170 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x512x4096xf32>
    %172 = tensor.empty() : tensor<8x512x4096xf32>
    %173 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %169 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%172 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %174 = tensor.empty() : tensor<8x512x4096xf32>
    %175 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %173 : tensor<8x512x4096xf32>, tensor<8x512x4096xf32>) outs(%174 : tensor<8x512x4096xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x4096xf32>
    %176 = tensor.empty() : tensor<8x512x1024xf32>
    %cst_34 = arith.constant 0.000000e+00 : f32
    %177 = linalg.fill ins(%cst_34 : f32) outs(%176 : tensor<8x512x1024xf32>) -> tensor<8x512x1024xf32>
    %178 = linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%175, %arg1 : tensor<8x512x4096xf32>, tensor<4096x1024xf32>) outs(%177 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.mulf %in, %in_35 : f32
      %182 = arith.addf %out, %181 : f32
      linalg.yield %182 : f32
    } -> tensor<8x512x1024xf32>
    %179 = tensor.empty() : tensor<8x512x1024xf32>
    %180 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100, %178 : tensor<8x512x1024xf32>, tensor<8x512x1024xf32>) outs(%179 : tensor<8x512x1024xf32>) {
    ^bb0(%in: f32, %in_35: f32, %out: f32):
      %181 = arith.addf %in, %in_35 : f32
      linalg.yield %181 : f32
    } -> tensor<8x512x1024xf32>
    return %180 : tensor<8x512x1024xf32>
  }
  func.func private @_where(%arg0: tensor<512x512xi1>, %arg1: tensor<8x16x512x512xf32>, %arg2: tensor<f32>) -> tensor<8x16x512x512xf32> {
    %0 = tensor.empty() : tensor<f32>
    %1 = linalg.generic {indexing_maps = [#map20, #map20], iterator_types = []} ins(%arg2 : tensor<f32>) outs(%0 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<f32>
    %2 = tensor.empty() : tensor<8x16x512x512xi1>
    %3 = linalg.generic {indexing_maps = [#map21, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<512x512xi1>) outs(%2 : tensor<8x16x512x512xi1>) {
    ^bb0(%in: i1, %out: i1):
      linalg.yield %in : i1
    } -> tensor<8x16x512x512xi1>
    %4 = tensor.empty() : tensor<8x16x512x512xf32>
    %5 = linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<f32>) outs(%4 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<8x16x512x512xf32>
    %6 = tensor.empty() : tensor<8x16x512x512xf32>
    %7 = linalg.generic {indexing_maps = [#map13, #map13, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%3, %arg1, %5 : tensor<8x16x512x512xi1>, tensor<8x16x512x512xf32>, tensor<8x16x512x512xf32>) outs(%6 : tensor<8x16x512x512xf32>) {
    ^bb0(%in: i1, %in_0: f32, %in_1: f32, %out: f32):
      %8 = arith.select %in, %in_0, %in_1 : f32
      linalg.yield %8 : f32
    } -> tensor<8x16x512x512xf32>
    return %7 : tensor<8x16x512x512xf32>
  }
}
