#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> ()>
#map7 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map8 = affine_map<(d0, d1, d2) -> (d2)>
#map9 = affine_map<(d0, d1) -> (d0, d1)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x2048xi64>) -> (tensor<1x1x128256xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c128256 = arith.constant 128256 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<-3.389530e+38> : tensor<bf16>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<bf16>
    %cst_4 = arith.constant dense_resource<lm_head.weight> : tensor<128256x4096xbf16>
    %cst_5 = arith.constant dense_resource<model.norm.weight> : tensor<4096xbf16>
    %cst_6 = arith.constant dense_resource<model.layers.3.mlp.down_proj.weight> : tensor<4096x14336xbf16>
    %cst_7 = arith.constant dense_resource<model.layers.3.mlp.up_proj.weight> : tensor<14336x4096xbf16>
    %cst_8 = arith.constant dense_resource<model.layers.3.mlp.gate_proj.weight> : tensor<14336x4096xbf16>
    %cst_9 = arith.constant dense_resource<model.layers.3.post_attention_layernorm.weight> : tensor<4096xbf16>
    %cst_10 = arith.constant dense_resource<model.layers.3.self_attn.o_proj.weight> : tensor<4096x4096xbf16>
    %cst_11 = arith.constant dense_resource<model.layers.3.self_attn.v_proj.weight> : tensor<1024x4096xbf16>
    %cst_12 = arith.constant dense_resource<model.layers.3.self_attn.k_proj.weight> : tensor<1024x4096xbf16>
    %cst_13 = arith.constant dense_resource<model.layers.3.self_attn.q_proj.weight> : tensor<4096x4096xbf16>
    %cst_14 = arith.constant dense_resource<model.layers.3.input_layernorm.weight> : tensor<4096xbf16>
    %cst_15 = arith.constant dense_resource<model.layers.2.mlp.down_proj.weight> : tensor<4096x14336xbf16>
    %cst_16 = arith.constant dense_resource<model.layers.2.mlp.up_proj.weight> : tensor<14336x4096xbf16>
    %cst_17 = arith.constant dense_resource<model.layers.2.mlp.gate_proj.weight> : tensor<14336x4096xbf16>
    %cst_18 = arith.constant dense_resource<model.layers.2.post_attention_layernorm.weight> : tensor<4096xbf16>
    %cst_19 = arith.constant dense_resource<model.layers.2.self_attn.o_proj.weight> : tensor<4096x4096xbf16>
    %cst_20 = arith.constant dense_resource<model.layers.2.self_attn.v_proj.weight> : tensor<1024x4096xbf16>
    %cst_21 = arith.constant dense_resource<model.layers.2.self_attn.k_proj.weight> : tensor<1024x4096xbf16>
    %cst_22 = arith.constant dense_resource<model.layers.2.self_attn.q_proj.weight> : tensor<4096x4096xbf16>
    %cst_23 = arith.constant dense_resource<model.layers.2.input_layernorm.weight> : tensor<4096xbf16>
    %cst_24 = arith.constant dense_resource<model.layers.1.mlp.down_proj.weight> : tensor<4096x14336xbf16>
    %cst_25 = arith.constant dense_resource<model.layers.1.mlp.up_proj.weight> : tensor<14336x4096xbf16>
    %cst_26 = arith.constant dense_resource<model.layers.1.mlp.gate_proj.weight> : tensor<14336x4096xbf16>
    %cst_27 = arith.constant dense_resource<model.layers.1.post_attention_layernorm.weight> : tensor<4096xbf16>
    %cst_28 = arith.constant dense_resource<model.layers.1.self_attn.o_proj.weight> : tensor<4096x4096xbf16>
    %cst_29 = arith.constant dense_resource<model.layers.1.self_attn.v_proj.weight> : tensor<1024x4096xbf16>
    %cst_30 = arith.constant dense_resource<model.layers.1.self_attn.k_proj.weight> : tensor<1024x4096xbf16>
    %cst_31 = arith.constant dense_resource<model.layers.1.self_attn.q_proj.weight> : tensor<4096x4096xbf16>
    %cst_32 = arith.constant dense_resource<model.layers.1.input_layernorm.weight> : tensor<4096xbf16>
    %cst_33 = arith.constant dense_resource<model.layers.0.mlp.down_proj.weight> : tensor<4096x14336xbf16>
    %cst_34 = arith.constant dense_resource<model.layers.0.mlp.up_proj.weight> : tensor<14336x4096xbf16>
    %cst_35 = arith.constant dense_resource<model.layers.0.mlp.gate_proj.weight> : tensor<14336x4096xbf16>
    %cst_36 = arith.constant dense_resource<model.layers.0.post_attention_layernorm.weight> : tensor<4096xbf16>
    %cst_37 = arith.constant dense_resource<model.layers.0.self_attn.o_proj.weight> : tensor<4096x4096xbf16>
    %cst_38 = arith.constant 0.088388347648318447 : f64
    %cst_39 = arith.constant dense_resource<model.layers.0.self_attn.v_proj.weight> : tensor<1024x4096xbf16>
    %cst_40 = arith.constant dense_resource<model.layers.0.self_attn.k_proj.weight> : tensor<1024x4096xbf16>
    %cst_41 = arith.constant dense_resource<model.layers.0.self_attn.q_proj.weight> : tensor<4096x4096xbf16>
    %cst_42 = arith.constant dense_resource<model.layers.0.input_layernorm.weight> : tensor<4096xbf16>
    %cst_43 = arith.constant 9.9999999999999995E-7 : f64
    %cst_44 = arith.constant dense_resource<model.rotary_emb.inv_freq> : tensor<64xf32>
    %cst_45 = arith.constant dense_resource<model.embed_tokens.weight> : tensor<128256x4096xbf16>
    %cst_46 = arith.constant 4.096000e+03 : f32
    %0 = tensor.empty() : tensor<1x2048x4096xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x2048xi64>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: i64, %out: bf16):
      %319 = arith.index_cast %in : i64 to index
      %320 = linalg.index 2 : index
      %321 = arith.cmpi slt, %319, %c128256 : index
      cf.assert %321, "index must be smaller than dim size"
      %322 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %322, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_45[%319, %320] : tensor<128256x4096xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<1x2048x4096xbf16>
    %2 = tensor.empty() : tensor<2048xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<2048xi64>) {
    ^bb0(%out: i64):
      %319 = linalg.index 0 : index
      %320 = arith.index_cast %319 : index to i64
      linalg.yield %320 : i64
    } -> tensor<2048xi64>
    %expanded = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 2048, 1] : tensor<2048xi64> into tensor<1x1x2048x1xi64>
    %expanded_47 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 2048] : tensor<2048xi64> into tensor<1x1x1x2048xi64>
    %4 = tensor.empty() : tensor<1x1x2048x2048xi1>
    %5 = linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_47, %expanded : tensor<1x1x1x2048xi64>, tensor<1x1x2048x1xi64>) outs(%4 : tensor<1x1x2048x2048xi1>) {
    ^bb0(%in: i64, %in_200: i64, %out: i1):
      %319 = arith.cmpi sle, %in, %in_200 : i64
      linalg.yield %319 : i1
    } -> tensor<1x1x2048x2048xi1>
    %6 = tensor.empty() : tensor<1x1x2048x2048xbf16>
    %7 = linalg.generic {indexing_maps = [#map5, #map6, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%5, %cst_3, %cst_2 : tensor<1x1x2048x2048xi1>, tensor<bf16>, tensor<bf16>) outs(%6 : tensor<1x1x2048x2048xbf16>) {
    ^bb0(%in: i1, %in_200: bf16, %in_201: bf16, %out: bf16):
      %319 = arith.select %in, %in_200, %in_201 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x1x2048x2048xbf16>
    %expanded_48 = tensor.expand_shape %3 [[0, 1, 2]] output_shape [1, 2048, 1] : tensor<2048xi64> into tensor<1x2048x1xi64>
    %8 = tensor.empty() : tensor<1x2048x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_48 : tensor<1x2048x1xi64>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %319 = arith.sitofp %in : i64 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %10 = tensor.empty() : tensor<1x2048x64xf32>
    %11 = linalg.generic {indexing_maps = [#map7, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %cst_44 : tensor<1x2048x1xf32>, tensor<64xf32>) outs(%10 : tensor<1x2048x64xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x64xf32>
    %concat = tensor.concat dim(2) %11, %11 : (tensor<1x2048x64xf32>, tensor<1x2048x64xf32>) -> tensor<1x2048x128xf32>
    %12 = tensor.empty() : tensor<1x2048x128xf32>
    %13 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x2048x128xf32>) outs(%12 : tensor<1x2048x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.cos %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x128xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x2048x128xf32>) outs(%12 : tensor<1x2048x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.sin %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x128xf32>
    %15 = tensor.empty() : tensor<1x2048x128xbf16>
    %16 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x2048x128xf32>) outs(%15 : tensor<1x2048x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x128xbf16>
    %17 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<1x2048x128xf32>) outs(%15 : tensor<1x2048x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x128xbf16>
    %18 = tensor.empty() : tensor<1x2048x4096xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %21 = linalg.fill ins(%cst : f32) outs(%8 : tensor<1x2048x1xf32>) -> tensor<1x2048x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%20 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %25 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %28 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_42, %27 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %29 = tensor.empty() : tensor<4096x4096xbf16>
    %transposed = linalg.transpose ins(%cst_41 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %28 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %30 = tensor.empty() : tensor<2048x4096xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%30 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %32 = linalg.matmul ins(%collapsed, %transposed : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %33 = tensor.empty() : tensor<2048x4096xbf16>
    %34 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%32 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_49 = tensor.expand_shape %34 [[0, 1], [2, 3]] output_shape [1, 2048, 32, 128] : tensor<2048x4096xbf16> into tensor<1x2048x32x128xbf16>
    %35 = tensor.empty() : tensor<1x32x2048x128xbf16>
    %transposed_50 = linalg.transpose ins(%expanded_49 : tensor<1x2048x32x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %36 = tensor.empty() : tensor<4096x1024xbf16>
    %transposed_51 = linalg.transpose ins(%cst_40 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %37 = tensor.empty() : tensor<2048x1024xf32>
    %38 = linalg.fill ins(%cst : f32) outs(%37 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %39 = linalg.matmul ins(%collapsed, %transposed_51 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %40 = tensor.empty() : tensor<2048x1024xbf16>
    %41 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%39 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_52 = tensor.expand_shape %41 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %42 = tensor.empty() : tensor<1x8x2048x128xbf16>
    %transposed_53 = linalg.transpose ins(%expanded_52 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_54 = linalg.transpose ins(%cst_39 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %43 = linalg.matmul ins(%collapsed, %transposed_54 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %44 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_55 = tensor.expand_shape %44 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %transposed_56 = linalg.transpose ins(%expanded_55 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %expanded_57 = tensor.expand_shape %16 [[0], [1, 2], [3]] output_shape [1, 1, 2048, 128] : tensor<1x2048x128xbf16> into tensor<1x1x2048x128xbf16>
    %expanded_58 = tensor.expand_shape %17 [[0], [1, 2], [3]] output_shape [1, 1, 2048, 128] : tensor<1x2048x128xbf16> into tensor<1x1x2048x128xbf16>
    %45 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_50, %expanded_57 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %extracted_slice = tensor.extract_slice %transposed_50[0, 0, 0, 0] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %extracted_slice_59 = tensor.extract_slice %transposed_50[0, 0, 0, 64] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %46 = tensor.empty() : tensor<1x32x2048x64xbf16>
    %47 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_59 : tensor<1x32x2048x64xbf16>) outs(%46 : tensor<1x32x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x64xbf16>
    %concat_60 = tensor.concat dim(3) %47, %extracted_slice : (tensor<1x32x2048x64xbf16>, tensor<1x32x2048x64xbf16>) -> tensor<1x32x2048x128xbf16>
    %48 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_60, %expanded_58 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %49 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %48 : tensor<1x32x2048x128xbf16>, tensor<1x32x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %50 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_53, %expanded_57 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %extracted_slice_61 = tensor.extract_slice %transposed_53[0, 0, 0, 0] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %extracted_slice_62 = tensor.extract_slice %transposed_53[0, 0, 0, 64] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %51 = tensor.empty() : tensor<1x8x2048x64xbf16>
    %52 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_62 : tensor<1x8x2048x64xbf16>) outs(%51 : tensor<1x8x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x64xbf16>
    %concat_63 = tensor.concat dim(3) %52, %extracted_slice_61 : (tensor<1x8x2048x64xbf16>, tensor<1x8x2048x64xbf16>) -> tensor<1x8x2048x128xbf16>
    %53 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_63, %expanded_58 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %54 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %53 : tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %55 = tensor.empty() : tensor<1x8x4x2048x128xbf16>
    %56 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%54 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_64 = tensor.collapse_shape %56 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %57 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_56 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %58 = tensor.empty() : tensor<1x32x128x2048xbf16>
    %transposed_65 = linalg.transpose ins(%collapsed_64 : tensor<1x32x2048x128xbf16>) outs(%58 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_66 = tensor.collapse_shape %49 [[0, 1], [2], [3]] : tensor<1x32x2048x128xbf16> into tensor<32x2048x128xbf16>
    %collapsed_67 = tensor.collapse_shape %transposed_65 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %59 = tensor.empty() : tensor<32x2048x2048xf32>
    %60 = linalg.fill ins(%cst : f32) outs(%59 : tensor<32x2048x2048xf32>) -> tensor<32x2048x2048xf32>
    %61 = linalg.batch_matmul ins(%collapsed_66, %collapsed_67 : tensor<32x2048x128xbf16>, tensor<32x128x2048xbf16>) outs(%60 : tensor<32x2048x2048xf32>) -> tensor<32x2048x2048xf32>
    %62 = tensor.empty() : tensor<32x2048x2048xbf16>
    %63 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61 : tensor<32x2048x2048xf32>) outs(%62 : tensor<32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x2048xbf16>
    %expanded_68 = tensor.expand_shape %63 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 2048] : tensor<32x2048x2048xbf16> into tensor<1x32x2048x2048xbf16>
    %64 = tensor.empty() : tensor<1x32x2048x2048xbf16>
    %65 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_68 : tensor<1x32x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.truncf %cst_38 : f64 to bf16
      %320 = arith.mulf %in, %319 : bf16
      linalg.yield %320 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %66 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65, %7 : tensor<1x32x2048x2048xbf16>, tensor<1x1x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %67 = tensor.empty() : tensor<1x32x2048x2048xf32>
    %68 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66 : tensor<1x32x2048x2048xbf16>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %69 = tensor.empty() : tensor<1x32x2048xi64>
    %70 = linalg.fill ins(%c0_i64 : i64) outs(%69 : tensor<1x32x2048xi64>) -> tensor<1x32x2048xi64>
    %71 = tensor.empty() : tensor<1x32x2048xf32>
    %72 = linalg.fill ins(%cst_0 : f32) outs(%71 : tensor<1x32x2048xf32>) -> tensor<1x32x2048xf32>
    %73:2 = linalg.generic {indexing_maps = [#map5, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%68 : tensor<1x32x2048x2048xf32>) outs(%72, %70 : tensor<1x32x2048xf32>, tensor<1x32x2048xi64>) {
    ^bb0(%in: f32, %out: f32, %out_200: i64):
      %319 = linalg.index 3 : index
      %320 = arith.index_cast %319 : index to i64
      %321 = arith.maximumf %in, %out : f32
      %322 = arith.cmpf ogt, %in, %out : f32
      %323 = arith.select %322, %320, %out_200 : i64
      linalg.yield %321, %323 : f32, i64
    } -> (tensor<1x32x2048xf32>, tensor<1x32x2048xi64>)
    %expanded_69 = tensor.expand_shape %73#0 [[0], [1], [2, 3]] output_shape [1, 32, 2048, 1] : tensor<1x32x2048xf32> into tensor<1x32x2048x1xf32>
    %74 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %expanded_69 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.subf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %75 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74 : tensor<1x32x2048x2048xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.exp %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %76 = tensor.empty() : tensor<1x32x2048x1xf32>
    %77 = linalg.fill ins(%cst : f32) outs(%76 : tensor<1x32x2048x1xf32>) -> tensor<1x32x2048x1xf32>
    %78 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%75 : tensor<1x32x2048x2048xf32>) outs(%77 : tensor<1x32x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x1xf32>
    %79 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75, %78 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.divf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %80 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79 : tensor<1x32x2048x2048xf32>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %collapsed_70 = tensor.collapse_shape %80 [[0, 1], [2], [3]] : tensor<1x32x2048x2048xbf16> into tensor<32x2048x2048xbf16>
    %collapsed_71 = tensor.collapse_shape %57 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %81 = tensor.empty() : tensor<32x2048x128xf32>
    %82 = linalg.fill ins(%cst : f32) outs(%81 : tensor<32x2048x128xf32>) -> tensor<32x2048x128xf32>
    %83 = linalg.batch_matmul ins(%collapsed_70, %collapsed_71 : tensor<32x2048x2048xbf16>, tensor<32x2048x128xbf16>) outs(%82 : tensor<32x2048x128xf32>) -> tensor<32x2048x128xf32>
    %84 = tensor.empty() : tensor<32x2048x128xbf16>
    %85 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83 : tensor<32x2048x128xf32>) outs(%84 : tensor<32x2048x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x128xbf16>
    %expanded_72 = tensor.expand_shape %85 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 128] : tensor<32x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %86 = tensor.empty() : tensor<1x2048x32x128xbf16>
    %transposed_73 = linalg.transpose ins(%expanded_72 : tensor<1x32x2048x128xbf16>) outs(%86 : tensor<1x2048x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_74 = linalg.transpose ins(%cst_37 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_75 = tensor.collapse_shape %transposed_73 [[0, 1], [2, 3]] : tensor<1x2048x32x128xbf16> into tensor<2048x4096xbf16>
    %87 = linalg.matmul ins(%collapsed_75, %transposed_74 : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %88 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%87 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_76 = tensor.expand_shape %88 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %89 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_76 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %90 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%91 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %95 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %98 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_36, %97 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %99 = tensor.empty() : tensor<4096x14336xbf16>
    %transposed_77 = linalg.transpose ins(%cst_35 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_78 = tensor.collapse_shape %98 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %100 = tensor.empty() : tensor<2048x14336xf32>
    %101 = linalg.fill ins(%cst : f32) outs(%100 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %102 = linalg.matmul ins(%collapsed_78, %transposed_77 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %103 = tensor.empty() : tensor<2048x14336xbf16>
    %104 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%102 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_79 = tensor.expand_shape %104 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %105 = tensor.empty() : tensor<1x2048x14336xf32>
    %106 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_79 : tensor<1x2048x14336xbf16>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.negf %in : f32
      %320 = math.exp %319 : f32
      %321 = arith.addf %320, %cst_1 : f32
      %322 = arith.divf %cst_1, %321 : f32
      linalg.yield %322 : f32
    } -> tensor<1x2048x14336xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106, %107 : tensor<1x2048x14336xf32>, tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %109 = tensor.empty() : tensor<1x2048x14336xbf16>
    %110 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%108 : tensor<1x2048x14336xf32>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %transposed_80 = linalg.transpose ins(%cst_34 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %111 = linalg.matmul ins(%collapsed_78, %transposed_80 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %112 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%111 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_81 = tensor.expand_shape %112 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %113 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%110, %expanded_81 : tensor<1x2048x14336xbf16>, tensor<1x2048x14336xbf16>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %114 = tensor.empty() : tensor<14336x4096xbf16>
    %transposed_82 = linalg.transpose ins(%cst_33 : tensor<4096x14336xbf16>) outs(%114 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_83 = tensor.collapse_shape %113 [[0, 1], [2]] : tensor<1x2048x14336xbf16> into tensor<2048x14336xbf16>
    %115 = linalg.matmul ins(%collapsed_83, %transposed_82 : tensor<2048x14336xbf16>, tensor<14336x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %116 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%115 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_84 = tensor.expand_shape %116 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %117 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89, %expanded_84 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %118 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%119 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %121 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %123 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118, %123 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %126 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_32, %125 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %transposed_85 = linalg.transpose ins(%cst_31 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_86 = tensor.collapse_shape %126 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %127 = linalg.matmul ins(%collapsed_86, %transposed_85 : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %128 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%127 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_87 = tensor.expand_shape %128 [[0, 1], [2, 3]] output_shape [1, 2048, 32, 128] : tensor<2048x4096xbf16> into tensor<1x2048x32x128xbf16>
    %transposed_88 = linalg.transpose ins(%expanded_87 : tensor<1x2048x32x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_89 = linalg.transpose ins(%cst_30 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %129 = linalg.matmul ins(%collapsed_86, %transposed_89 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %130 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%129 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_90 = tensor.expand_shape %130 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %transposed_91 = linalg.transpose ins(%expanded_90 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_92 = linalg.transpose ins(%cst_29 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %131 = linalg.matmul ins(%collapsed_86, %transposed_92 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %132 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%131 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_93 = tensor.expand_shape %132 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %transposed_94 = linalg.transpose ins(%expanded_93 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %133 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_88, %expanded_57 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %extracted_slice_95 = tensor.extract_slice %transposed_88[0, 0, 0, 0] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %extracted_slice_96 = tensor.extract_slice %transposed_88[0, 0, 0, 64] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %134 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_96 : tensor<1x32x2048x64xbf16>) outs(%46 : tensor<1x32x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x64xbf16>
    %concat_97 = tensor.concat dim(3) %134, %extracted_slice_95 : (tensor<1x32x2048x64xbf16>, tensor<1x32x2048x64xbf16>) -> tensor<1x32x2048x128xbf16>
    %135 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_97, %expanded_58 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %136 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%133, %135 : tensor<1x32x2048x128xbf16>, tensor<1x32x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %137 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_91, %expanded_57 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %extracted_slice_98 = tensor.extract_slice %transposed_91[0, 0, 0, 0] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %extracted_slice_99 = tensor.extract_slice %transposed_91[0, 0, 0, 64] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %138 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_99 : tensor<1x8x2048x64xbf16>) outs(%51 : tensor<1x8x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x64xbf16>
    %concat_100 = tensor.concat dim(3) %138, %extracted_slice_98 : (tensor<1x8x2048x64xbf16>, tensor<1x8x2048x64xbf16>) -> tensor<1x8x2048x128xbf16>
    %139 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_100, %expanded_58 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %140 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%137, %139 : tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %141 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%140 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_101 = tensor.collapse_shape %141 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %142 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_94 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %transposed_102 = linalg.transpose ins(%collapsed_101 : tensor<1x32x2048x128xbf16>) outs(%58 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_103 = tensor.collapse_shape %136 [[0, 1], [2], [3]] : tensor<1x32x2048x128xbf16> into tensor<32x2048x128xbf16>
    %collapsed_104 = tensor.collapse_shape %transposed_102 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %143 = linalg.batch_matmul ins(%collapsed_103, %collapsed_104 : tensor<32x2048x128xbf16>, tensor<32x128x2048xbf16>) outs(%60 : tensor<32x2048x2048xf32>) -> tensor<32x2048x2048xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<32x2048x2048xf32>) outs(%62 : tensor<32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x2048xbf16>
    %expanded_105 = tensor.expand_shape %144 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 2048] : tensor<32x2048x2048xbf16> into tensor<1x32x2048x2048xbf16>
    %145 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_105 : tensor<1x32x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.truncf %cst_38 : f64 to bf16
      %320 = arith.mulf %in, %319 : bf16
      linalg.yield %320 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %146 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%145, %7 : tensor<1x32x2048x2048xbf16>, tensor<1x1x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %147 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%146 : tensor<1x32x2048x2048xbf16>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %148:2 = linalg.generic {indexing_maps = [#map5, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%147 : tensor<1x32x2048x2048xf32>) outs(%72, %70 : tensor<1x32x2048xf32>, tensor<1x32x2048xi64>) {
    ^bb0(%in: f32, %out: f32, %out_200: i64):
      %319 = linalg.index 3 : index
      %320 = arith.index_cast %319 : index to i64
      %321 = arith.maximumf %in, %out : f32
      %322 = arith.cmpf ogt, %in, %out : f32
      %323 = arith.select %322, %320, %out_200 : i64
      linalg.yield %321, %323 : f32, i64
    } -> (tensor<1x32x2048xf32>, tensor<1x32x2048xi64>)
    %expanded_106 = tensor.expand_shape %148#0 [[0], [1], [2, 3]] output_shape [1, 32, 2048, 1] : tensor<1x32x2048xf32> into tensor<1x32x2048x1xf32>
    %149 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%147, %expanded_106 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.subf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %150 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149 : tensor<1x32x2048x2048xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.exp %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %151 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%150 : tensor<1x32x2048x2048xf32>) outs(%77 : tensor<1x32x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x1xf32>
    %152 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%150, %151 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.divf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %153 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%152 : tensor<1x32x2048x2048xf32>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %collapsed_107 = tensor.collapse_shape %153 [[0, 1], [2], [3]] : tensor<1x32x2048x2048xbf16> into tensor<32x2048x2048xbf16>
    %collapsed_108 = tensor.collapse_shape %142 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %154 = linalg.batch_matmul ins(%collapsed_107, %collapsed_108 : tensor<32x2048x2048xbf16>, tensor<32x2048x128xbf16>) outs(%82 : tensor<32x2048x128xf32>) -> tensor<32x2048x128xf32>
    %155 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154 : tensor<32x2048x128xf32>) outs(%84 : tensor<32x2048x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x128xbf16>
    %expanded_109 = tensor.expand_shape %155 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 128] : tensor<32x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %transposed_110 = linalg.transpose ins(%expanded_109 : tensor<1x32x2048x128xbf16>) outs(%86 : tensor<1x2048x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_111 = linalg.transpose ins(%cst_28 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_112 = tensor.collapse_shape %transposed_110 [[0, 1], [2, 3]] : tensor<1x2048x32x128xbf16> into tensor<2048x4096xbf16>
    %156 = linalg.matmul ins(%collapsed_112, %transposed_111 : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %157 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%156 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_113 = tensor.expand_shape %157 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %158 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117, %expanded_113 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %159 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%160 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %162 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %163 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %164 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%163 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %165 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%159, %164 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %166 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %167 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_27, %166 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %transposed_114 = linalg.transpose ins(%cst_26 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_115 = tensor.collapse_shape %167 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %168 = linalg.matmul ins(%collapsed_115, %transposed_114 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %169 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%168 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_116 = tensor.expand_shape %169 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %170 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_116 : tensor<1x2048x14336xbf16>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %171 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%170 : tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.negf %in : f32
      %320 = math.exp %319 : f32
      %321 = arith.addf %320, %cst_1 : f32
      %322 = arith.divf %cst_1, %321 : f32
      linalg.yield %322 : f32
    } -> tensor<1x2048x14336xf32>
    %172 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%170, %171 : tensor<1x2048x14336xf32>, tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %173 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172 : tensor<1x2048x14336xf32>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %transposed_117 = linalg.transpose ins(%cst_25 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %174 = linalg.matmul ins(%collapsed_115, %transposed_117 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %175 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%174 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_118 = tensor.expand_shape %175 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %176 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173, %expanded_118 : tensor<1x2048x14336xbf16>, tensor<1x2048x14336xbf16>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %transposed_119 = linalg.transpose ins(%cst_24 : tensor<4096x14336xbf16>) outs(%114 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_120 = tensor.collapse_shape %176 [[0, 1], [2]] : tensor<1x2048x14336xbf16> into tensor<2048x14336xbf16>
    %177 = linalg.matmul ins(%collapsed_120, %transposed_119 : tensor<2048x14336xbf16>, tensor<14336x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %178 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%177 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_121 = tensor.expand_shape %178 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %179 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%158, %expanded_121 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %180 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %182 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%181 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %183 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %184 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%183 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %185 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%184 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%180, %185 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %187 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%186 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %188 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_23, %187 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %transposed_122 = linalg.transpose ins(%cst_22 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_123 = tensor.collapse_shape %188 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %189 = linalg.matmul ins(%collapsed_123, %transposed_122 : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %190 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%189 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_124 = tensor.expand_shape %190 [[0, 1], [2, 3]] output_shape [1, 2048, 32, 128] : tensor<2048x4096xbf16> into tensor<1x2048x32x128xbf16>
    %transposed_125 = linalg.transpose ins(%expanded_124 : tensor<1x2048x32x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_126 = linalg.transpose ins(%cst_21 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %191 = linalg.matmul ins(%collapsed_123, %transposed_126 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %192 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%191 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_127 = tensor.expand_shape %192 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %transposed_128 = linalg.transpose ins(%expanded_127 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_129 = linalg.transpose ins(%cst_20 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %193 = linalg.matmul ins(%collapsed_123, %transposed_129 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %194 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%193 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_130 = tensor.expand_shape %194 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %transposed_131 = linalg.transpose ins(%expanded_130 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %195 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_125, %expanded_57 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %extracted_slice_132 = tensor.extract_slice %transposed_125[0, 0, 0, 0] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %extracted_slice_133 = tensor.extract_slice %transposed_125[0, 0, 0, 64] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %196 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_133 : tensor<1x32x2048x64xbf16>) outs(%46 : tensor<1x32x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x64xbf16>
    %concat_134 = tensor.concat dim(3) %196, %extracted_slice_132 : (tensor<1x32x2048x64xbf16>, tensor<1x32x2048x64xbf16>) -> tensor<1x32x2048x128xbf16>
    %197 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_134, %expanded_58 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %198 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%195, %197 : tensor<1x32x2048x128xbf16>, tensor<1x32x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %199 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_128, %expanded_57 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %extracted_slice_135 = tensor.extract_slice %transposed_128[0, 0, 0, 0] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %extracted_slice_136 = tensor.extract_slice %transposed_128[0, 0, 0, 64] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %200 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_136 : tensor<1x8x2048x64xbf16>) outs(%51 : tensor<1x8x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x64xbf16>
    %concat_137 = tensor.concat dim(3) %200, %extracted_slice_135 : (tensor<1x8x2048x64xbf16>, tensor<1x8x2048x64xbf16>) -> tensor<1x8x2048x128xbf16>
    %201 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_137, %expanded_58 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %202 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%199, %201 : tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %203 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%202 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_138 = tensor.collapse_shape %203 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %204 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_131 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %transposed_139 = linalg.transpose ins(%collapsed_138 : tensor<1x32x2048x128xbf16>) outs(%58 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_140 = tensor.collapse_shape %198 [[0, 1], [2], [3]] : tensor<1x32x2048x128xbf16> into tensor<32x2048x128xbf16>
    %collapsed_141 = tensor.collapse_shape %transposed_139 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %205 = linalg.batch_matmul ins(%collapsed_140, %collapsed_141 : tensor<32x2048x128xbf16>, tensor<32x128x2048xbf16>) outs(%60 : tensor<32x2048x2048xf32>) -> tensor<32x2048x2048xf32>
    %206 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%205 : tensor<32x2048x2048xf32>) outs(%62 : tensor<32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x2048xbf16>
    %expanded_142 = tensor.expand_shape %206 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 2048] : tensor<32x2048x2048xbf16> into tensor<1x32x2048x2048xbf16>
    %207 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_142 : tensor<1x32x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.truncf %cst_38 : f64 to bf16
      %320 = arith.mulf %in, %319 : bf16
      linalg.yield %320 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %208 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%207, %7 : tensor<1x32x2048x2048xbf16>, tensor<1x1x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %209 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%208 : tensor<1x32x2048x2048xbf16>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %210:2 = linalg.generic {indexing_maps = [#map5, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%209 : tensor<1x32x2048x2048xf32>) outs(%72, %70 : tensor<1x32x2048xf32>, tensor<1x32x2048xi64>) {
    ^bb0(%in: f32, %out: f32, %out_200: i64):
      %319 = linalg.index 3 : index
      %320 = arith.index_cast %319 : index to i64
      %321 = arith.maximumf %in, %out : f32
      %322 = arith.cmpf ogt, %in, %out : f32
      %323 = arith.select %322, %320, %out_200 : i64
      linalg.yield %321, %323 : f32, i64
    } -> (tensor<1x32x2048xf32>, tensor<1x32x2048xi64>)
    %expanded_143 = tensor.expand_shape %210#0 [[0], [1], [2, 3]] output_shape [1, 32, 2048, 1] : tensor<1x32x2048xf32> into tensor<1x32x2048x1xf32>
    %211 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%209, %expanded_143 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.subf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %212 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%211 : tensor<1x32x2048x2048xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.exp %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %213 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%212 : tensor<1x32x2048x2048xf32>) outs(%77 : tensor<1x32x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x1xf32>
    %214 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212, %213 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.divf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %215 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%214 : tensor<1x32x2048x2048xf32>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %collapsed_144 = tensor.collapse_shape %215 [[0, 1], [2], [3]] : tensor<1x32x2048x2048xbf16> into tensor<32x2048x2048xbf16>
    %collapsed_145 = tensor.collapse_shape %204 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %216 = linalg.batch_matmul ins(%collapsed_144, %collapsed_145 : tensor<32x2048x2048xbf16>, tensor<32x2048x128xbf16>) outs(%82 : tensor<32x2048x128xf32>) -> tensor<32x2048x128xf32>
    %217 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216 : tensor<32x2048x128xf32>) outs(%84 : tensor<32x2048x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x128xbf16>
    %expanded_146 = tensor.expand_shape %217 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 128] : tensor<32x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %transposed_147 = linalg.transpose ins(%expanded_146 : tensor<1x32x2048x128xbf16>) outs(%86 : tensor<1x2048x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_148 = linalg.transpose ins(%cst_19 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_149 = tensor.collapse_shape %transposed_147 [[0, 1], [2, 3]] : tensor<1x2048x32x128xbf16> into tensor<2048x4096xbf16>
    %218 = linalg.matmul ins(%collapsed_149, %transposed_148 : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %219 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%218 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_150 = tensor.expand_shape %219 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %220 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%179, %expanded_150 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %221 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%220 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %222 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%221 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %223 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%222 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %224 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%223 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %226 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%225 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %227 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%221, %226 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %228 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%227 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %229 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_18, %228 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %transposed_151 = linalg.transpose ins(%cst_17 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_152 = tensor.collapse_shape %229 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %230 = linalg.matmul ins(%collapsed_152, %transposed_151 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %231 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%230 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_153 = tensor.expand_shape %231 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %232 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_153 : tensor<1x2048x14336xbf16>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %233 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232 : tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.negf %in : f32
      %320 = math.exp %319 : f32
      %321 = arith.addf %320, %cst_1 : f32
      %322 = arith.divf %cst_1, %321 : f32
      linalg.yield %322 : f32
    } -> tensor<1x2048x14336xf32>
    %234 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232, %233 : tensor<1x2048x14336xf32>, tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %235 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%234 : tensor<1x2048x14336xf32>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %transposed_154 = linalg.transpose ins(%cst_16 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %236 = linalg.matmul ins(%collapsed_152, %transposed_154 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %237 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%236 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_155 = tensor.expand_shape %237 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %238 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%235, %expanded_155 : tensor<1x2048x14336xbf16>, tensor<1x2048x14336xbf16>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %transposed_156 = linalg.transpose ins(%cst_15 : tensor<4096x14336xbf16>) outs(%114 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_157 = tensor.collapse_shape %238 [[0, 1], [2]] : tensor<1x2048x14336xbf16> into tensor<2048x14336xbf16>
    %239 = linalg.matmul ins(%collapsed_157, %transposed_156 : tensor<2048x14336xbf16>, tensor<14336x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %240 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%239 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_158 = tensor.expand_shape %240 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %241 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%220, %expanded_158 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %242 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%241 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %243 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%242 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %244 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%243 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %245 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%244 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %246 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%245 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %247 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%246 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %248 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%242, %247 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %249 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%248 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %250 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_14, %249 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %transposed_159 = linalg.transpose ins(%cst_13 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_160 = tensor.collapse_shape %250 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %251 = linalg.matmul ins(%collapsed_160, %transposed_159 : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %252 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%251 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_161 = tensor.expand_shape %252 [[0, 1], [2, 3]] output_shape [1, 2048, 32, 128] : tensor<2048x4096xbf16> into tensor<1x2048x32x128xbf16>
    %transposed_162 = linalg.transpose ins(%expanded_161 : tensor<1x2048x32x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_163 = linalg.transpose ins(%cst_12 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %253 = linalg.matmul ins(%collapsed_160, %transposed_163 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %254 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%253 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_164 = tensor.expand_shape %254 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %transposed_165 = linalg.transpose ins(%expanded_164 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_166 = linalg.transpose ins(%cst_11 : tensor<1024x4096xbf16>) outs(%36 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %255 = linalg.matmul ins(%collapsed_160, %transposed_166 : tensor<2048x4096xbf16>, tensor<4096x1024xbf16>) outs(%38 : tensor<2048x1024xf32>) -> tensor<2048x1024xf32>
    %256 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%255 : tensor<2048x1024xf32>) outs(%40 : tensor<2048x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x1024xbf16>
    %expanded_167 = tensor.expand_shape %256 [[0, 1], [2, 3]] output_shape [1, 2048, 8, 128] : tensor<2048x1024xbf16> into tensor<1x2048x8x128xbf16>
    %transposed_168 = linalg.transpose ins(%expanded_167 : tensor<1x2048x8x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) permutation = [0, 2, 1, 3] 
    %257 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_162, %expanded_57 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %extracted_slice_169 = tensor.extract_slice %transposed_162[0, 0, 0, 0] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %extracted_slice_170 = tensor.extract_slice %transposed_162[0, 0, 0, 64] [1, 32, 2048, 64] [1, 1, 1, 1] : tensor<1x32x2048x128xbf16> to tensor<1x32x2048x64xbf16>
    %258 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_170 : tensor<1x32x2048x64xbf16>) outs(%46 : tensor<1x32x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x64xbf16>
    %concat_171 = tensor.concat dim(3) %258, %extracted_slice_169 : (tensor<1x32x2048x64xbf16>, tensor<1x32x2048x64xbf16>) -> tensor<1x32x2048x128xbf16>
    %259 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_171, %expanded_58 : tensor<1x32x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %260 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%257, %259 : tensor<1x32x2048x128xbf16>, tensor<1x32x2048x128xbf16>) outs(%35 : tensor<1x32x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x128xbf16>
    %261 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_165, %expanded_57 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %extracted_slice_172 = tensor.extract_slice %transposed_165[0, 0, 0, 0] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %extracted_slice_173 = tensor.extract_slice %transposed_165[0, 0, 0, 64] [1, 8, 2048, 64] [1, 1, 1, 1] : tensor<1x8x2048x128xbf16> to tensor<1x8x2048x64xbf16>
    %262 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_173 : tensor<1x8x2048x64xbf16>) outs(%51 : tensor<1x8x2048x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.negf %in : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x64xbf16>
    %concat_174 = tensor.concat dim(3) %262, %extracted_slice_172 : (tensor<1x8x2048x64xbf16>, tensor<1x8x2048x64xbf16>) -> tensor<1x8x2048x128xbf16>
    %263 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_174, %expanded_58 : tensor<1x8x2048x128xbf16>, tensor<1x1x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %264 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%261, %263 : tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>) outs(%42 : tensor<1x8x2048x128xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x8x2048x128xbf16>
    %265 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%264 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_175 = tensor.collapse_shape %265 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %266 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_168 : tensor<1x8x2048x128xbf16>) outs(%55 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %transposed_176 = linalg.transpose ins(%collapsed_175 : tensor<1x32x2048x128xbf16>) outs(%58 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_177 = tensor.collapse_shape %260 [[0, 1], [2], [3]] : tensor<1x32x2048x128xbf16> into tensor<32x2048x128xbf16>
    %collapsed_178 = tensor.collapse_shape %transposed_176 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %267 = linalg.batch_matmul ins(%collapsed_177, %collapsed_178 : tensor<32x2048x128xbf16>, tensor<32x128x2048xbf16>) outs(%60 : tensor<32x2048x2048xf32>) -> tensor<32x2048x2048xf32>
    %268 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%267 : tensor<32x2048x2048xf32>) outs(%62 : tensor<32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x2048xbf16>
    %expanded_179 = tensor.expand_shape %268 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 2048] : tensor<32x2048x2048xbf16> into tensor<1x32x2048x2048xbf16>
    %269 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_179 : tensor<1x32x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %319 = arith.truncf %cst_38 : f64 to bf16
      %320 = arith.mulf %in, %319 : bf16
      linalg.yield %320 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %270 = linalg.generic {indexing_maps = [#map5, #map10, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%269, %7 : tensor<1x32x2048x2048xbf16>, tensor<1x1x2048x2048xbf16>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %271 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%270 : tensor<1x32x2048x2048xbf16>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %272:2 = linalg.generic {indexing_maps = [#map5, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%271 : tensor<1x32x2048x2048xf32>) outs(%72, %70 : tensor<1x32x2048xf32>, tensor<1x32x2048xi64>) {
    ^bb0(%in: f32, %out: f32, %out_200: i64):
      %319 = linalg.index 3 : index
      %320 = arith.index_cast %319 : index to i64
      %321 = arith.maximumf %in, %out : f32
      %322 = arith.cmpf ogt, %in, %out : f32
      %323 = arith.select %322, %320, %out_200 : i64
      linalg.yield %321, %323 : f32, i64
    } -> (tensor<1x32x2048xf32>, tensor<1x32x2048xi64>)
    %expanded_180 = tensor.expand_shape %272#0 [[0], [1], [2, 3]] output_shape [1, 32, 2048, 1] : tensor<1x32x2048xf32> into tensor<1x32x2048x1xf32>
    %273 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%271, %expanded_180 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.subf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %274 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%273 : tensor<1x32x2048x2048xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.exp %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %275 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%274 : tensor<1x32x2048x2048xf32>) outs(%77 : tensor<1x32x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x1xf32>
    %276 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%274, %275 : tensor<1x32x2048x2048xf32>, tensor<1x32x2048x1xf32>) outs(%67 : tensor<1x32x2048x2048xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.divf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x32x2048x2048xf32>
    %277 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%276 : tensor<1x32x2048x2048xf32>) outs(%64 : tensor<1x32x2048x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x32x2048x2048xbf16>
    %collapsed_181 = tensor.collapse_shape %277 [[0, 1], [2], [3]] : tensor<1x32x2048x2048xbf16> into tensor<32x2048x2048xbf16>
    %collapsed_182 = tensor.collapse_shape %266 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %278 = linalg.batch_matmul ins(%collapsed_181, %collapsed_182 : tensor<32x2048x2048xbf16>, tensor<32x2048x128xbf16>) outs(%82 : tensor<32x2048x128xf32>) -> tensor<32x2048x128xf32>
    %279 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%278 : tensor<32x2048x128xf32>) outs(%84 : tensor<32x2048x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<32x2048x128xbf16>
    %expanded_183 = tensor.expand_shape %279 [[0, 1], [2], [3]] output_shape [1, 32, 2048, 128] : tensor<32x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %transposed_184 = linalg.transpose ins(%expanded_183 : tensor<1x32x2048x128xbf16>) outs(%86 : tensor<1x2048x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_185 = linalg.transpose ins(%cst_10 : tensor<4096x4096xbf16>) outs(%29 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_186 = tensor.collapse_shape %transposed_184 [[0, 1], [2, 3]] : tensor<1x2048x32x128xbf16> into tensor<2048x4096xbf16>
    %280 = linalg.matmul ins(%collapsed_186, %transposed_185 : tensor<2048x4096xbf16>, tensor<4096x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %281 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%280 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_187 = tensor.expand_shape %281 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %282 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%241, %expanded_187 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %283 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%282 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %284 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%283 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %285 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%284 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %286 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%285 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %287 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%286 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %288 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%287 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %289 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%283, %288 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %290 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %291 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_9, %290 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %transposed_188 = linalg.transpose ins(%cst_8 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_189 = tensor.collapse_shape %291 [[0, 1], [2]] : tensor<1x2048x4096xbf16> into tensor<2048x4096xbf16>
    %292 = linalg.matmul ins(%collapsed_189, %transposed_188 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %293 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%292 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_190 = tensor.expand_shape %293 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %294 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_190 : tensor<1x2048x14336xbf16>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %295 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%294 : tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.negf %in : f32
      %320 = math.exp %319 : f32
      %321 = arith.addf %320, %cst_1 : f32
      %322 = arith.divf %cst_1, %321 : f32
      linalg.yield %322 : f32
    } -> tensor<1x2048x14336xf32>
    %296 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%294, %295 : tensor<1x2048x14336xf32>, tensor<1x2048x14336xf32>) outs(%105 : tensor<1x2048x14336xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x14336xf32>
    %297 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%296 : tensor<1x2048x14336xf32>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %transposed_191 = linalg.transpose ins(%cst_7 : tensor<14336x4096xbf16>) outs(%99 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %298 = linalg.matmul ins(%collapsed_189, %transposed_191 : tensor<2048x4096xbf16>, tensor<4096x14336xbf16>) outs(%101 : tensor<2048x14336xf32>) -> tensor<2048x14336xf32>
    %299 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%298 : tensor<2048x14336xf32>) outs(%103 : tensor<2048x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x14336xbf16>
    %expanded_192 = tensor.expand_shape %299 [[0, 1], [2]] output_shape [1, 2048, 14336] : tensor<2048x14336xbf16> into tensor<1x2048x14336xbf16>
    %300 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%297, %expanded_192 : tensor<1x2048x14336xbf16>, tensor<1x2048x14336xbf16>) outs(%109 : tensor<1x2048x14336xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x14336xbf16>
    %transposed_193 = linalg.transpose ins(%cst_6 : tensor<4096x14336xbf16>) outs(%114 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_194 = tensor.collapse_shape %300 [[0, 1], [2]] : tensor<1x2048x14336xbf16> into tensor<2048x14336xbf16>
    %301 = linalg.matmul ins(%collapsed_194, %transposed_193 : tensor<2048x14336xbf16>, tensor<14336x4096xbf16>) outs(%31 : tensor<2048x4096xf32>) -> tensor<2048x4096xf32>
    %302 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%301 : tensor<2048x4096xf32>) outs(%33 : tensor<2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<2048x4096xbf16>
    %expanded_195 = tensor.expand_shape %302 [[0, 1], [2]] output_shape [1, 2048, 4096] : tensor<2048x4096xbf16> into tensor<1x2048x4096xbf16>
    %303 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%282, %expanded_195 : tensor<1x2048x4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.addf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %304 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%303 : tensor<1x2048x4096xbf16>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %319 = arith.extf %in : bf16 to f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %305 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%304 : tensor<1x2048x4096xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %306 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%305 : tensor<1x2048x4096xf32>) outs(%21 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.addf %in, %out : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %307 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%306 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.divf %in, %cst_46 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %308 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%307 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = arith.truncf %cst_43 : f64 to f32
      %320 = arith.addf %in, %319 : f32
      linalg.yield %320 : f32
    } -> tensor<1x2048x1xf32>
    %309 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%308 : tensor<1x2048x1xf32>) outs(%8 : tensor<1x2048x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %319 = math.rsqrt %in : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x1xf32>
    %310 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%304, %309 : tensor<1x2048x4096xf32>, tensor<1x2048x1xf32>) outs(%18 : tensor<1x2048x4096xf32>) {
    ^bb0(%in: f32, %in_200: f32, %out: f32):
      %319 = arith.mulf %in, %in_200 : f32
      linalg.yield %319 : f32
    } -> tensor<1x2048x4096xf32>
    %311 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%310 : tensor<1x2048x4096xf32>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %312 = linalg.generic {indexing_maps = [#map8, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_5, %311 : tensor<4096xbf16>, tensor<1x2048x4096xbf16>) outs(%0 : tensor<1x2048x4096xbf16>) {
    ^bb0(%in: bf16, %in_200: bf16, %out: bf16):
      %319 = arith.mulf %in, %in_200 : bf16
      linalg.yield %319 : bf16
    } -> tensor<1x2048x4096xbf16>
    %extracted_slice_196 = tensor.extract_slice %312[0, 2047, 0] [1, 1, 4096] [1, 1, 1] : tensor<1x2048x4096xbf16> to tensor<1x1x4096xbf16>
    %313 = tensor.empty() : tensor<4096x128256xbf16>
    %transposed_197 = linalg.transpose ins(%cst_4 : tensor<128256x4096xbf16>) outs(%313 : tensor<4096x128256xbf16>) permutation = [1, 0] 
    %collapsed_198 = tensor.collapse_shape %extracted_slice_196 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %314 = tensor.empty() : tensor<1x128256xf32>
    %315 = linalg.fill ins(%cst : f32) outs(%314 : tensor<1x128256xf32>) -> tensor<1x128256xf32>
    %316 = linalg.matmul ins(%collapsed_198, %transposed_197 : tensor<1x4096xbf16>, tensor<4096x128256xbf16>) outs(%315 : tensor<1x128256xf32>) -> tensor<1x128256xf32>
    %317 = tensor.empty() : tensor<1x128256xbf16>
    %318 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel"]} ins(%316 : tensor<1x128256xf32>) outs(%317 : tensor<1x128256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %319 = arith.truncf %in : f32 to bf16
      linalg.yield %319 : bf16
    } -> tensor<1x128256xbf16>
    %expanded_199 = tensor.expand_shape %318 [[0], [1, 2]] output_shape [1, 1, 128256] : tensor<1x128256xbf16> into tensor<1x1x128256xbf16>
    return %expanded_199, %54, %transposed_56, %140, %transposed_94, %202, %transposed_131, %264, %transposed_168 : tensor<1x1x128256xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>
  }
}
