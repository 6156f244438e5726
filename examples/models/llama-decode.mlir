#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> ()>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map7 = affine_map<(d0, d1, d2) -> (d2)>
#map8 = affine_map<(d0, d1) -> (d0, d1)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x1xi64>, %arg1: tensor<1x8x2047x128xbf16>, %arg2: tensor<1x8x2047x128xbf16>, %arg3: tensor<1x8x2047x128xbf16>, %arg4: tensor<1x8x2047x128xbf16>, %arg5: tensor<1x8x2047x128xbf16>, %arg6: tensor<1x8x2047x128xbf16>, %arg7: tensor<1x8x2047x128xbf16>, %arg8: tensor<1x8x2047x128xbf16>) -> (tensor<1x1x128256xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>) {
    %c2_i64 = arith.constant 2 : i64
    %c2047_i64 = arith.constant 2047 : i64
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
    %0 = tensor.empty() : tensor<1x1x4096xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xi64>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: i64, %out: bf16):
      %322 = arith.index_cast %in : i64 to index
      %323 = linalg.index 2 : index
      %324 = arith.cmpi slt, %322, %c128256 : index
      cf.assert %324, "index must be smaller than dim size"
      %325 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %325, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_45[%322, %323] : tensor<128256x4096xbf16>
      linalg.yield %extracted : bf16
    } -> tensor<1x1x4096xbf16>
    %2 = tensor.empty() : tensor<1xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %4 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%3 : tensor<1xi64>) outs(%2 : tensor<1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %322 = arith.addi %in, %c2047_i64 : i64
      linalg.yield %322 : i64
    } -> tensor<1xi64>
    %5 = tensor.empty() : tensor<2048xi64>
    %6 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%5 : tensor<2048xi64>) {
    ^bb0(%out: i64):
      %322 = linalg.index 0 : index
      %323 = arith.index_cast %322 : index to i64
      linalg.yield %323 : i64
    } -> tensor<2048xi64>
    %expanded = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_47 = tensor.expand_shape %6 [[0, 1, 2, 3]] output_shape [1, 1, 1, 2048] : tensor<2048xi64> into tensor<1x1x1x2048xi64>
    %7 = tensor.empty() : tensor<1x1x1x2048xi1>
    %8 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_47, %expanded : tensor<1x1x1x2048xi64>, tensor<1x1x1x1xi64>) outs(%7 : tensor<1x1x1x2048xi1>) {
    ^bb0(%in: i64, %in_207: i64, %out: i1):
      %322 = arith.cmpi sle, %in, %in_207 : i64
      linalg.yield %322 : i1
    } -> tensor<1x1x1x2048xi1>
    %9 = tensor.empty() : tensor<1x1x1x2048xbf16>
    %10 = linalg.generic {indexing_maps = [#map3, #map5, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %cst_3, %cst_2 : tensor<1x1x1x2048xi1>, tensor<bf16>, tensor<bf16>) outs(%9 : tensor<1x1x1x2048xbf16>) {
    ^bb0(%in: i1, %in_207: bf16, %in_208: bf16, %out: bf16):
      %322 = arith.select %in, %in_207, %in_208 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x1x2048xbf16>
    %expanded_48 = tensor.expand_shape %4 [[0, 1, 2]] output_shape [1, 1, 1] : tensor<1xi64> into tensor<1x1x1xi64>
    %11 = tensor.empty() : tensor<1x1x1xf32>
    %12 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_48 : tensor<1x1x1xi64>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %322 = arith.sitofp %in : i64 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %13 = tensor.empty() : tensor<1x1x64xf32>
    %14 = linalg.generic {indexing_maps = [#map6, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %cst_44 : tensor<1x1x1xf32>, tensor<64xf32>) outs(%13 : tensor<1x1x64xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x64xf32>
    %concat = tensor.concat dim(2) %14, %14 : (tensor<1x1x64xf32>, tensor<1x1x64xf32>) -> tensor<1x1x128xf32>
    %15 = tensor.empty() : tensor<1x1x128xf32>
    %16 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1x128xf32>) outs(%15 : tensor<1x1x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.cos %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x128xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1x128xf32>) outs(%15 : tensor<1x1x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.sin %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x128xf32>
    %18 = tensor.empty() : tensor<1x1x128xbf16>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16 : tensor<1x1x128xf32>) outs(%18 : tensor<1x1x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x128xbf16>
    %20 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<1x1x128xf32>) outs(%18 : tensor<1x1x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x128xbf16>
    %21 = tensor.empty() : tensor<1x1x4096xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %24 = linalg.fill ins(%cst : f32) outs(%11 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%23 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %28 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %31 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_42, %30 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %32 = tensor.empty() : tensor<4096x4096xbf16>
    %transposed = linalg.transpose ins(%cst_41 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %31 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %33 = tensor.empty() : tensor<1x4096xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%33 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %35 = linalg.matmul ins(%collapsed, %transposed : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %36 = tensor.empty() : tensor<1x4096xbf16>
    %37 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_49 = tensor.expand_shape %37 [[0], [1, 2, 3]] output_shape [1, 1, 32, 128] : tensor<1x4096xbf16> into tensor<1x1x32x128xbf16>
    %38 = tensor.empty() : tensor<1x32x1x128xbf16>
    %transposed_50 = linalg.transpose ins(%expanded_49 : tensor<1x1x32x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %39 = tensor.empty() : tensor<4096x1024xbf16>
    %transposed_51 = linalg.transpose ins(%cst_40 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %40 = tensor.empty() : tensor<1x1024xf32>
    %41 = linalg.fill ins(%cst : f32) outs(%40 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %42 = linalg.matmul ins(%collapsed, %transposed_51 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %43 = tensor.empty() : tensor<1x1024xbf16>
    %44 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%42 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_52 = tensor.expand_shape %44 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %45 = tensor.empty() : tensor<1x8x1x128xbf16>
    %transposed_53 = linalg.transpose ins(%expanded_52 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_54 = linalg.transpose ins(%cst_39 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %46 = linalg.matmul ins(%collapsed, %transposed_54 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %47 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%46 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_55 = tensor.expand_shape %47 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %transposed_56 = linalg.transpose ins(%expanded_55 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %expanded_57 = tensor.expand_shape %19 [[0], [1, 2], [3]] output_shape [1, 1, 1, 128] : tensor<1x1x128xbf16> into tensor<1x1x1x128xbf16>
    %expanded_58 = tensor.expand_shape %20 [[0], [1, 2], [3]] output_shape [1, 1, 1, 128] : tensor<1x1x128xbf16> into tensor<1x1x1x128xbf16>
    %48 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_50, %expanded_57 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %extracted_slice = tensor.extract_slice %transposed_50[0, 0, 0, 0] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %extracted_slice_59 = tensor.extract_slice %transposed_50[0, 0, 0, 64] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %49 = tensor.empty() : tensor<1x32x1x64xbf16>
    %50 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_59 : tensor<1x32x1x64xbf16>) outs(%49 : tensor<1x32x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x64xbf16>
    %concat_60 = tensor.concat dim(3) %50, %extracted_slice : (tensor<1x32x1x64xbf16>, tensor<1x32x1x64xbf16>) -> tensor<1x32x1x128xbf16>
    %51 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_60, %expanded_58 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %52 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %51 : tensor<1x32x1x128xbf16>, tensor<1x32x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %53 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_53, %expanded_57 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %extracted_slice_61 = tensor.extract_slice %transposed_53[0, 0, 0, 0] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %extracted_slice_62 = tensor.extract_slice %transposed_53[0, 0, 0, 64] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %54 = tensor.empty() : tensor<1x8x1x64xbf16>
    %55 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_62 : tensor<1x8x1x64xbf16>) outs(%54 : tensor<1x8x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x64xbf16>
    %concat_63 = tensor.concat dim(3) %55, %extracted_slice_61 : (tensor<1x8x1x64xbf16>, tensor<1x8x1x64xbf16>) -> tensor<1x8x1x128xbf16>
    %56 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_63, %expanded_58 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %57 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %56 : tensor<1x8x1x128xbf16>, tensor<1x8x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %concat_64 = tensor.concat dim(2) %arg1, %57 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %concat_65 = tensor.concat dim(2) %arg2, %transposed_56 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %58 = tensor.empty() : tensor<1x8x4x2048x128xbf16>
    %59 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_64 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_66 = tensor.collapse_shape %59 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %60 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_65 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %61 = tensor.empty() : tensor<1x32x128x2048xbf16>
    %transposed_67 = linalg.transpose ins(%collapsed_66 : tensor<1x32x2048x128xbf16>) outs(%61 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_68 = tensor.collapse_shape %52 [[0, 1], [2], [3]] : tensor<1x32x1x128xbf16> into tensor<32x1x128xbf16>
    %collapsed_69 = tensor.collapse_shape %transposed_67 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %62 = tensor.empty() : tensor<32x1x2048xf32>
    %63 = linalg.fill ins(%cst : f32) outs(%62 : tensor<32x1x2048xf32>) -> tensor<32x1x2048xf32>
    %64 = linalg.batch_matmul ins(%collapsed_68, %collapsed_69 : tensor<32x1x128xbf16>, tensor<32x128x2048xbf16>) outs(%63 : tensor<32x1x2048xf32>) -> tensor<32x1x2048xf32>
    %65 = tensor.empty() : tensor<32x1x2048xbf16>
    %66 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<32x1x2048xf32>) outs(%65 : tensor<32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x2048xbf16>
    %expanded_70 = tensor.expand_shape %66 [[0, 1], [2], [3]] output_shape [1, 32, 1, 2048] : tensor<32x1x2048xbf16> into tensor<1x32x1x2048xbf16>
    %67 = tensor.empty() : tensor<1x32x1x2048xbf16>
    %68 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_70 : tensor<1x32x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.truncf %cst_38 : f64 to bf16
      %323 = arith.mulf %in, %322 : bf16
      linalg.yield %323 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %69 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %10 : tensor<1x32x1x2048xbf16>, tensor<1x1x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %70 = tensor.empty() : tensor<1x32x1x2048xf32>
    %71 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69 : tensor<1x32x1x2048xbf16>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %72 = tensor.empty() : tensor<1x32x1xi64>
    %73 = linalg.fill ins(%c0_i64 : i64) outs(%72 : tensor<1x32x1xi64>) -> tensor<1x32x1xi64>
    %74 = tensor.empty() : tensor<1x32x1xf32>
    %75 = linalg.fill ins(%cst_0 : f32) outs(%74 : tensor<1x32x1xf32>) -> tensor<1x32x1xf32>
    %76:2 = linalg.generic {indexing_maps = [#map3, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%71 : tensor<1x32x1x2048xf32>) outs(%75, %73 : tensor<1x32x1xf32>, tensor<1x32x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_207: i64):
      %322 = linalg.index 3 : index
      %323 = arith.index_cast %322 : index to i64
      %324 = arith.maximumf %in, %out : f32
      %325 = arith.cmpf ogt, %in, %out : f32
      %326 = arith.select %325, %323, %out_207 : i64
      linalg.yield %324, %326 : f32, i64
    } -> (tensor<1x32x1xf32>, tensor<1x32x1xi64>)
    %expanded_71 = tensor.expand_shape %76#0 [[0], [1], [2, 3]] output_shape [1, 32, 1, 1] : tensor<1x32x1xf32> into tensor<1x32x1x1xf32>
    %77 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_71 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.subf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %78 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77 : tensor<1x32x1x2048xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.exp %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %79 = tensor.empty() : tensor<1x32x1x1xf32>
    %80 = linalg.fill ins(%cst : f32) outs(%79 : tensor<1x32x1x1xf32>) -> tensor<1x32x1x1xf32>
    %81 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%78 : tensor<1x32x1x2048xf32>) outs(%80 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x1xf32>
    %82 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %81 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.divf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %83 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<1x32x1x2048xf32>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %collapsed_72 = tensor.collapse_shape %83 [[0, 1], [2], [3]] : tensor<1x32x1x2048xbf16> into tensor<32x1x2048xbf16>
    %collapsed_73 = tensor.collapse_shape %60 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %84 = tensor.empty() : tensor<32x1x128xf32>
    %85 = linalg.fill ins(%cst : f32) outs(%84 : tensor<32x1x128xf32>) -> tensor<32x1x128xf32>
    %86 = linalg.batch_matmul ins(%collapsed_72, %collapsed_73 : tensor<32x1x2048xbf16>, tensor<32x2048x128xbf16>) outs(%85 : tensor<32x1x128xf32>) -> tensor<32x1x128xf32>
    %87 = tensor.empty() : tensor<32x1x128xbf16>
    %88 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86 : tensor<32x1x128xf32>) outs(%87 : tensor<32x1x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x128xbf16>
    %expanded_74 = tensor.expand_shape %88 [[0, 1], [2], [3]] output_shape [1, 32, 1, 128] : tensor<32x1x128xbf16> into tensor<1x32x1x128xbf16>
    %89 = tensor.empty() : tensor<1x1x32x128xbf16>
    %transposed_75 = linalg.transpose ins(%expanded_74 : tensor<1x32x1x128xbf16>) outs(%89 : tensor<1x1x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_76 = linalg.transpose ins(%cst_37 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_77 = tensor.collapse_shape %transposed_75 [[0], [1, 2, 3]] : tensor<1x1x32x128xbf16> into tensor<1x4096xbf16>
    %90 = linalg.matmul ins(%collapsed_77, %transposed_76 : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %91 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%90 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_78 = tensor.expand_shape %91 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %92 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_78 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %93 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%94 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93, %98 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %101 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_36, %100 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %102 = tensor.empty() : tensor<4096x14336xbf16>
    %transposed_79 = linalg.transpose ins(%cst_35 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_80 = tensor.collapse_shape %101 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %103 = tensor.empty() : tensor<1x14336xf32>
    %104 = linalg.fill ins(%cst : f32) outs(%103 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %105 = linalg.matmul ins(%collapsed_80, %transposed_79 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %106 = tensor.empty() : tensor<1x14336xbf16>
    %107 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%105 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_81 = tensor.expand_shape %107 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %108 = tensor.empty() : tensor<1x1x14336xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_81 : tensor<1x1x14336xbf16>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.negf %in : f32
      %323 = math.exp %322 : f32
      %324 = arith.addf %323, %cst_1 : f32
      %325 = arith.divf %cst_1, %324 : f32
      linalg.yield %325 : f32
    } -> tensor<1x1x14336xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %110 : tensor<1x1x14336xf32>, tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %112 = tensor.empty() : tensor<1x1x14336xbf16>
    %113 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<1x1x14336xf32>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %transposed_82 = linalg.transpose ins(%cst_34 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %114 = linalg.matmul ins(%collapsed_80, %transposed_82 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %115 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%114 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_83 = tensor.expand_shape %115 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %116 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113, %expanded_83 : tensor<1x1x14336xbf16>, tensor<1x1x14336xbf16>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %117 = tensor.empty() : tensor<14336x4096xbf16>
    %transposed_84 = linalg.transpose ins(%cst_33 : tensor<4096x14336xbf16>) outs(%117 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_85 = tensor.collapse_shape %116 [[0], [1, 2]] : tensor<1x1x14336xbf16> into tensor<1x14336xbf16>
    %118 = linalg.matmul ins(%collapsed_85, %transposed_84 : tensor<1x14336xbf16>, tensor<14336x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %119 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%118 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_86 = tensor.expand_shape %119 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %120 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92, %expanded_86 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %121 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %122 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %123 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%122 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %124 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121, %126 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %129 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_32, %128 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %transposed_87 = linalg.transpose ins(%cst_31 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_88 = tensor.collapse_shape %129 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %130 = linalg.matmul ins(%collapsed_88, %transposed_87 : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %131 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%130 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_89 = tensor.expand_shape %131 [[0], [1, 2, 3]] output_shape [1, 1, 32, 128] : tensor<1x4096xbf16> into tensor<1x1x32x128xbf16>
    %transposed_90 = linalg.transpose ins(%expanded_89 : tensor<1x1x32x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_91 = linalg.transpose ins(%cst_30 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %132 = linalg.matmul ins(%collapsed_88, %transposed_91 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %133 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%132 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_92 = tensor.expand_shape %133 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %transposed_93 = linalg.transpose ins(%expanded_92 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_94 = linalg.transpose ins(%cst_29 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %134 = linalg.matmul ins(%collapsed_88, %transposed_94 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %135 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%134 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_95 = tensor.expand_shape %135 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %transposed_96 = linalg.transpose ins(%expanded_95 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %136 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_90, %expanded_57 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %extracted_slice_97 = tensor.extract_slice %transposed_90[0, 0, 0, 0] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %extracted_slice_98 = tensor.extract_slice %transposed_90[0, 0, 0, 64] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %137 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_98 : tensor<1x32x1x64xbf16>) outs(%49 : tensor<1x32x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x64xbf16>
    %concat_99 = tensor.concat dim(3) %137, %extracted_slice_97 : (tensor<1x32x1x64xbf16>, tensor<1x32x1x64xbf16>) -> tensor<1x32x1x128xbf16>
    %138 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_99, %expanded_58 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %139 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%136, %138 : tensor<1x32x1x128xbf16>, tensor<1x32x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %140 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_93, %expanded_57 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %extracted_slice_100 = tensor.extract_slice %transposed_93[0, 0, 0, 0] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %extracted_slice_101 = tensor.extract_slice %transposed_93[0, 0, 0, 64] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %141 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_101 : tensor<1x8x1x64xbf16>) outs(%54 : tensor<1x8x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x64xbf16>
    %concat_102 = tensor.concat dim(3) %141, %extracted_slice_100 : (tensor<1x8x1x64xbf16>, tensor<1x8x1x64xbf16>) -> tensor<1x8x1x128xbf16>
    %142 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_102, %expanded_58 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %143 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%140, %142 : tensor<1x8x1x128xbf16>, tensor<1x8x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %concat_103 = tensor.concat dim(2) %arg3, %143 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %concat_104 = tensor.concat dim(2) %arg4, %transposed_96 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %144 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_103 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_105 = tensor.collapse_shape %144 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %145 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_104 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %transposed_106 = linalg.transpose ins(%collapsed_105 : tensor<1x32x2048x128xbf16>) outs(%61 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_107 = tensor.collapse_shape %139 [[0, 1], [2], [3]] : tensor<1x32x1x128xbf16> into tensor<32x1x128xbf16>
    %collapsed_108 = tensor.collapse_shape %transposed_106 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %146 = linalg.batch_matmul ins(%collapsed_107, %collapsed_108 : tensor<32x1x128xbf16>, tensor<32x128x2048xbf16>) outs(%63 : tensor<32x1x2048xf32>) -> tensor<32x1x2048xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146 : tensor<32x1x2048xf32>) outs(%65 : tensor<32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x2048xbf16>
    %expanded_109 = tensor.expand_shape %147 [[0, 1], [2], [3]] output_shape [1, 32, 1, 2048] : tensor<32x1x2048xbf16> into tensor<1x32x1x2048xbf16>
    %148 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_109 : tensor<1x32x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.truncf %cst_38 : f64 to bf16
      %323 = arith.mulf %in, %322 : bf16
      linalg.yield %323 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %149 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%148, %10 : tensor<1x32x1x2048xbf16>, tensor<1x1x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %150 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149 : tensor<1x32x1x2048xbf16>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %151:2 = linalg.generic {indexing_maps = [#map3, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%150 : tensor<1x32x1x2048xf32>) outs(%75, %73 : tensor<1x32x1xf32>, tensor<1x32x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_207: i64):
      %322 = linalg.index 3 : index
      %323 = arith.index_cast %322 : index to i64
      %324 = arith.maximumf %in, %out : f32
      %325 = arith.cmpf ogt, %in, %out : f32
      %326 = arith.select %325, %323, %out_207 : i64
      linalg.yield %324, %326 : f32, i64
    } -> (tensor<1x32x1xf32>, tensor<1x32x1xi64>)
    %expanded_110 = tensor.expand_shape %151#0 [[0], [1], [2, 3]] output_shape [1, 32, 1, 1] : tensor<1x32x1xf32> into tensor<1x32x1x1xf32>
    %152 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%150, %expanded_110 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.subf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %153 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%152 : tensor<1x32x1x2048xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.exp %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %154 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%153 : tensor<1x32x1x2048xf32>) outs(%80 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x1xf32>
    %155 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%153, %154 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.divf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %156 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%155 : tensor<1x32x1x2048xf32>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %collapsed_111 = tensor.collapse_shape %156 [[0, 1], [2], [3]] : tensor<1x32x1x2048xbf16> into tensor<32x1x2048xbf16>
    %collapsed_112 = tensor.collapse_shape %145 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %157 = linalg.batch_matmul ins(%collapsed_111, %collapsed_112 : tensor<32x1x2048xbf16>, tensor<32x2048x128xbf16>) outs(%85 : tensor<32x1x128xf32>) -> tensor<32x1x128xf32>
    %158 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%157 : tensor<32x1x128xf32>) outs(%87 : tensor<32x1x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x128xbf16>
    %expanded_113 = tensor.expand_shape %158 [[0, 1], [2], [3]] output_shape [1, 32, 1, 128] : tensor<32x1x128xbf16> into tensor<1x32x1x128xbf16>
    %transposed_114 = linalg.transpose ins(%expanded_113 : tensor<1x32x1x128xbf16>) outs(%89 : tensor<1x1x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_115 = linalg.transpose ins(%cst_28 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_116 = tensor.collapse_shape %transposed_114 [[0], [1, 2, 3]] : tensor<1x1x32x128xbf16> into tensor<1x4096xbf16>
    %159 = linalg.matmul ins(%collapsed_116, %transposed_115 : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %160 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%159 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_117 = tensor.expand_shape %160 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %161 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120, %expanded_117 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %162 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %163 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %164 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%163 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %165 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %166 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %167 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %168 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162, %167 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %169 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %170 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_27, %169 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %transposed_118 = linalg.transpose ins(%cst_26 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_119 = tensor.collapse_shape %170 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %171 = linalg.matmul ins(%collapsed_119, %transposed_118 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %172 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%171 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_120 = tensor.expand_shape %172 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %173 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_120 : tensor<1x1x14336xbf16>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %174 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.negf %in : f32
      %323 = math.exp %322 : f32
      %324 = arith.addf %323, %cst_1 : f32
      %325 = arith.divf %cst_1, %324 : f32
      linalg.yield %325 : f32
    } -> tensor<1x1x14336xf32>
    %175 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173, %174 : tensor<1x1x14336xf32>, tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<1x1x14336xf32>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %transposed_121 = linalg.transpose ins(%cst_25 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %177 = linalg.matmul ins(%collapsed_119, %transposed_121 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %178 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%177 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_122 = tensor.expand_shape %178 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %179 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176, %expanded_122 : tensor<1x1x14336xbf16>, tensor<1x1x14336xbf16>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %transposed_123 = linalg.transpose ins(%cst_24 : tensor<4096x14336xbf16>) outs(%117 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_124 = tensor.collapse_shape %179 [[0], [1, 2]] : tensor<1x1x14336xbf16> into tensor<1x14336xbf16>
    %180 = linalg.matmul ins(%collapsed_124, %transposed_123 : tensor<1x14336xbf16>, tensor<14336x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %181 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%180 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_125 = tensor.expand_shape %181 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %182 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161, %expanded_125 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %183 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %184 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%183 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %185 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%184 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %187 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%186 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %188 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %189 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%183, %188 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %190 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %191 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_23, %190 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %transposed_126 = linalg.transpose ins(%cst_22 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_127 = tensor.collapse_shape %191 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %192 = linalg.matmul ins(%collapsed_127, %transposed_126 : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %193 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%192 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_128 = tensor.expand_shape %193 [[0], [1, 2, 3]] output_shape [1, 1, 32, 128] : tensor<1x4096xbf16> into tensor<1x1x32x128xbf16>
    %transposed_129 = linalg.transpose ins(%expanded_128 : tensor<1x1x32x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_130 = linalg.transpose ins(%cst_21 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %194 = linalg.matmul ins(%collapsed_127, %transposed_130 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %195 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%194 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_131 = tensor.expand_shape %195 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %transposed_132 = linalg.transpose ins(%expanded_131 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_133 = linalg.transpose ins(%cst_20 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %196 = linalg.matmul ins(%collapsed_127, %transposed_133 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %197 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%196 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_134 = tensor.expand_shape %197 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %transposed_135 = linalg.transpose ins(%expanded_134 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %198 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_129, %expanded_57 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %extracted_slice_136 = tensor.extract_slice %transposed_129[0, 0, 0, 0] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %extracted_slice_137 = tensor.extract_slice %transposed_129[0, 0, 0, 64] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %199 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_137 : tensor<1x32x1x64xbf16>) outs(%49 : tensor<1x32x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x64xbf16>
    %concat_138 = tensor.concat dim(3) %199, %extracted_slice_136 : (tensor<1x32x1x64xbf16>, tensor<1x32x1x64xbf16>) -> tensor<1x32x1x128xbf16>
    %200 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_138, %expanded_58 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %201 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%198, %200 : tensor<1x32x1x128xbf16>, tensor<1x32x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %202 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_132, %expanded_57 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %extracted_slice_139 = tensor.extract_slice %transposed_132[0, 0, 0, 0] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %extracted_slice_140 = tensor.extract_slice %transposed_132[0, 0, 0, 64] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %203 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_140 : tensor<1x8x1x64xbf16>) outs(%54 : tensor<1x8x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x64xbf16>
    %concat_141 = tensor.concat dim(3) %203, %extracted_slice_139 : (tensor<1x8x1x64xbf16>, tensor<1x8x1x64xbf16>) -> tensor<1x8x1x128xbf16>
    %204 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_141, %expanded_58 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %205 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%202, %204 : tensor<1x8x1x128xbf16>, tensor<1x8x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %concat_142 = tensor.concat dim(2) %arg5, %205 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %concat_143 = tensor.concat dim(2) %arg6, %transposed_135 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %206 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_142 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_144 = tensor.collapse_shape %206 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %207 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_143 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %transposed_145 = linalg.transpose ins(%collapsed_144 : tensor<1x32x2048x128xbf16>) outs(%61 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_146 = tensor.collapse_shape %201 [[0, 1], [2], [3]] : tensor<1x32x1x128xbf16> into tensor<32x1x128xbf16>
    %collapsed_147 = tensor.collapse_shape %transposed_145 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %208 = linalg.batch_matmul ins(%collapsed_146, %collapsed_147 : tensor<32x1x128xbf16>, tensor<32x128x2048xbf16>) outs(%63 : tensor<32x1x2048xf32>) -> tensor<32x1x2048xf32>
    %209 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208 : tensor<32x1x2048xf32>) outs(%65 : tensor<32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x2048xbf16>
    %expanded_148 = tensor.expand_shape %209 [[0, 1], [2], [3]] output_shape [1, 32, 1, 2048] : tensor<32x1x2048xbf16> into tensor<1x32x1x2048xbf16>
    %210 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_148 : tensor<1x32x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.truncf %cst_38 : f64 to bf16
      %323 = arith.mulf %in, %322 : bf16
      linalg.yield %323 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %211 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%210, %10 : tensor<1x32x1x2048xbf16>, tensor<1x1x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %212 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%211 : tensor<1x32x1x2048xbf16>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %213:2 = linalg.generic {indexing_maps = [#map3, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%212 : tensor<1x32x1x2048xf32>) outs(%75, %73 : tensor<1x32x1xf32>, tensor<1x32x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_207: i64):
      %322 = linalg.index 3 : index
      %323 = arith.index_cast %322 : index to i64
      %324 = arith.maximumf %in, %out : f32
      %325 = arith.cmpf ogt, %in, %out : f32
      %326 = arith.select %325, %323, %out_207 : i64
      linalg.yield %324, %326 : f32, i64
    } -> (tensor<1x32x1xf32>, tensor<1x32x1xi64>)
    %expanded_149 = tensor.expand_shape %213#0 [[0], [1], [2, 3]] output_shape [1, 32, 1, 1] : tensor<1x32x1xf32> into tensor<1x32x1x1xf32>
    %214 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212, %expanded_149 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.subf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %215 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%214 : tensor<1x32x1x2048xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.exp %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %216 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%215 : tensor<1x32x1x2048xf32>) outs(%80 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x1xf32>
    %217 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%215, %216 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.divf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %218 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%217 : tensor<1x32x1x2048xf32>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %collapsed_150 = tensor.collapse_shape %218 [[0, 1], [2], [3]] : tensor<1x32x1x2048xbf16> into tensor<32x1x2048xbf16>
    %collapsed_151 = tensor.collapse_shape %207 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %219 = linalg.batch_matmul ins(%collapsed_150, %collapsed_151 : tensor<32x1x2048xbf16>, tensor<32x2048x128xbf16>) outs(%85 : tensor<32x1x128xf32>) -> tensor<32x1x128xf32>
    %220 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%219 : tensor<32x1x128xf32>) outs(%87 : tensor<32x1x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x128xbf16>
    %expanded_152 = tensor.expand_shape %220 [[0, 1], [2], [3]] output_shape [1, 32, 1, 128] : tensor<32x1x128xbf16> into tensor<1x32x1x128xbf16>
    %transposed_153 = linalg.transpose ins(%expanded_152 : tensor<1x32x1x128xbf16>) outs(%89 : tensor<1x1x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_154 = linalg.transpose ins(%cst_19 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_155 = tensor.collapse_shape %transposed_153 [[0], [1, 2, 3]] : tensor<1x1x32x128xbf16> into tensor<1x4096xbf16>
    %221 = linalg.matmul ins(%collapsed_155, %transposed_154 : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %222 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%221 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_156 = tensor.expand_shape %222 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %223 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%182, %expanded_156 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %224 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%223 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %226 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%225 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %227 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %228 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%227 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %229 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%228 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %230 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224, %229 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %231 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%230 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %232 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_18, %231 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %transposed_157 = linalg.transpose ins(%cst_17 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_158 = tensor.collapse_shape %232 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %233 = linalg.matmul ins(%collapsed_158, %transposed_157 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %234 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%233 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_159 = tensor.expand_shape %234 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %235 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_159 : tensor<1x1x14336xbf16>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %236 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%235 : tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.negf %in : f32
      %323 = math.exp %322 : f32
      %324 = arith.addf %323, %cst_1 : f32
      %325 = arith.divf %cst_1, %324 : f32
      linalg.yield %325 : f32
    } -> tensor<1x1x14336xf32>
    %237 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%235, %236 : tensor<1x1x14336xf32>, tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %238 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%237 : tensor<1x1x14336xf32>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %transposed_160 = linalg.transpose ins(%cst_16 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %239 = linalg.matmul ins(%collapsed_158, %transposed_160 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %240 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%239 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_161 = tensor.expand_shape %240 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %241 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%238, %expanded_161 : tensor<1x1x14336xbf16>, tensor<1x1x14336xbf16>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %transposed_162 = linalg.transpose ins(%cst_15 : tensor<4096x14336xbf16>) outs(%117 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_163 = tensor.collapse_shape %241 [[0], [1, 2]] : tensor<1x1x14336xbf16> into tensor<1x14336xbf16>
    %242 = linalg.matmul ins(%collapsed_163, %transposed_162 : tensor<1x14336xbf16>, tensor<14336x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %243 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%242 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_164 = tensor.expand_shape %243 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %244 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%223, %expanded_164 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %245 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%244 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %246 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%245 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %247 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%246 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %248 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%247 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %249 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%248 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %250 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%249 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %251 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%245, %250 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %252 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%251 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %253 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_14, %252 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %transposed_165 = linalg.transpose ins(%cst_13 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_166 = tensor.collapse_shape %253 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %254 = linalg.matmul ins(%collapsed_166, %transposed_165 : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %255 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%254 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_167 = tensor.expand_shape %255 [[0], [1, 2, 3]] output_shape [1, 1, 32, 128] : tensor<1x4096xbf16> into tensor<1x1x32x128xbf16>
    %transposed_168 = linalg.transpose ins(%expanded_167 : tensor<1x1x32x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_169 = linalg.transpose ins(%cst_12 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %256 = linalg.matmul ins(%collapsed_166, %transposed_169 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %257 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%256 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_170 = tensor.expand_shape %257 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %transposed_171 = linalg.transpose ins(%expanded_170 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_172 = linalg.transpose ins(%cst_11 : tensor<1024x4096xbf16>) outs(%39 : tensor<4096x1024xbf16>) permutation = [1, 0] 
    %258 = linalg.matmul ins(%collapsed_166, %transposed_172 : tensor<1x4096xbf16>, tensor<4096x1024xbf16>) outs(%41 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %259 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%258 : tensor<1x1024xf32>) outs(%43 : tensor<1x1024xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1024xbf16>
    %expanded_173 = tensor.expand_shape %259 [[0], [1, 2, 3]] output_shape [1, 1, 8, 128] : tensor<1x1024xbf16> into tensor<1x1x8x128xbf16>
    %transposed_174 = linalg.transpose ins(%expanded_173 : tensor<1x1x8x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) permutation = [0, 2, 1, 3] 
    %260 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_168, %expanded_57 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %extracted_slice_175 = tensor.extract_slice %transposed_168[0, 0, 0, 0] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %extracted_slice_176 = tensor.extract_slice %transposed_168[0, 0, 0, 64] [1, 32, 1, 64] [1, 1, 1, 1] : tensor<1x32x1x128xbf16> to tensor<1x32x1x64xbf16>
    %261 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_176 : tensor<1x32x1x64xbf16>) outs(%49 : tensor<1x32x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x64xbf16>
    %concat_177 = tensor.concat dim(3) %261, %extracted_slice_175 : (tensor<1x32x1x64xbf16>, tensor<1x32x1x64xbf16>) -> tensor<1x32x1x128xbf16>
    %262 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_177, %expanded_58 : tensor<1x32x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %263 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%260, %262 : tensor<1x32x1x128xbf16>, tensor<1x32x1x128xbf16>) outs(%38 : tensor<1x32x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x128xbf16>
    %264 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_171, %expanded_57 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %extracted_slice_178 = tensor.extract_slice %transposed_171[0, 0, 0, 0] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %extracted_slice_179 = tensor.extract_slice %transposed_171[0, 0, 0, 64] [1, 8, 1, 64] [1, 1, 1, 1] : tensor<1x8x1x128xbf16> to tensor<1x8x1x64xbf16>
    %265 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_179 : tensor<1x8x1x64xbf16>) outs(%54 : tensor<1x8x1x64xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.negf %in : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x64xbf16>
    %concat_180 = tensor.concat dim(3) %265, %extracted_slice_178 : (tensor<1x8x1x64xbf16>, tensor<1x8x1x64xbf16>) -> tensor<1x8x1x128xbf16>
    %266 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_180, %expanded_58 : tensor<1x8x1x128xbf16>, tensor<1x1x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %267 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%264, %266 : tensor<1x8x1x128xbf16>, tensor<1x8x1x128xbf16>) outs(%45 : tensor<1x8x1x128xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x8x1x128xbf16>
    %concat_181 = tensor.concat dim(2) %arg7, %267 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %concat_182 = tensor.concat dim(2) %arg8, %transposed_174 : (tensor<1x8x2047x128xbf16>, tensor<1x8x1x128xbf16>) -> tensor<1x8x2048x128xbf16>
    %268 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_181 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %collapsed_183 = tensor.collapse_shape %268 [[0], [1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<1x32x2048x128xbf16>
    %269 = linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_182 : tensor<1x8x2048x128xbf16>) outs(%58 : tensor<1x8x4x2048x128xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      linalg.yield %in : bf16
    } -> tensor<1x8x4x2048x128xbf16>
    %transposed_184 = linalg.transpose ins(%collapsed_183 : tensor<1x32x2048x128xbf16>) outs(%61 : tensor<1x32x128x2048xbf16>) permutation = [0, 1, 3, 2] 
    %collapsed_185 = tensor.collapse_shape %263 [[0, 1], [2], [3]] : tensor<1x32x1x128xbf16> into tensor<32x1x128xbf16>
    %collapsed_186 = tensor.collapse_shape %transposed_184 [[0, 1], [2], [3]] : tensor<1x32x128x2048xbf16> into tensor<32x128x2048xbf16>
    %270 = linalg.batch_matmul ins(%collapsed_185, %collapsed_186 : tensor<32x1x128xbf16>, tensor<32x128x2048xbf16>) outs(%63 : tensor<32x1x2048xf32>) -> tensor<32x1x2048xf32>
    %271 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%270 : tensor<32x1x2048xf32>) outs(%65 : tensor<32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x2048xbf16>
    %expanded_187 = tensor.expand_shape %271 [[0, 1], [2], [3]] output_shape [1, 32, 1, 2048] : tensor<32x1x2048xbf16> into tensor<1x32x1x2048xbf16>
    %272 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_187 : tensor<1x32x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %322 = arith.truncf %cst_38 : f64 to bf16
      %323 = arith.mulf %in, %322 : bf16
      linalg.yield %323 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %273 = linalg.generic {indexing_maps = [#map3, #map9, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%272, %10 : tensor<1x32x1x2048xbf16>, tensor<1x1x1x2048xbf16>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %274 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%273 : tensor<1x32x1x2048xbf16>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %275:2 = linalg.generic {indexing_maps = [#map3, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%274 : tensor<1x32x1x2048xf32>) outs(%75, %73 : tensor<1x32x1xf32>, tensor<1x32x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_207: i64):
      %322 = linalg.index 3 : index
      %323 = arith.index_cast %322 : index to i64
      %324 = arith.maximumf %in, %out : f32
      %325 = arith.cmpf ogt, %in, %out : f32
      %326 = arith.select %325, %323, %out_207 : i64
      linalg.yield %324, %326 : f32, i64
    } -> (tensor<1x32x1xf32>, tensor<1x32x1xi64>)
    %expanded_188 = tensor.expand_shape %275#0 [[0], [1], [2, 3]] output_shape [1, 32, 1, 1] : tensor<1x32x1xf32> into tensor<1x32x1x1xf32>
    %276 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%274, %expanded_188 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.subf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %277 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%276 : tensor<1x32x1x2048xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.exp %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %278 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%277 : tensor<1x32x1x2048xf32>) outs(%80 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x1xf32>
    %279 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%277, %278 : tensor<1x32x1x2048xf32>, tensor<1x32x1x1xf32>) outs(%70 : tensor<1x32x1x2048xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.divf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x32x1x2048xf32>
    %280 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%279 : tensor<1x32x1x2048xf32>) outs(%67 : tensor<1x32x1x2048xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x32x1x2048xbf16>
    %collapsed_189 = tensor.collapse_shape %280 [[0, 1], [2], [3]] : tensor<1x32x1x2048xbf16> into tensor<32x1x2048xbf16>
    %collapsed_190 = tensor.collapse_shape %269 [[0, 1, 2], [3], [4]] : tensor<1x8x4x2048x128xbf16> into tensor<32x2048x128xbf16>
    %281 = linalg.batch_matmul ins(%collapsed_189, %collapsed_190 : tensor<32x1x2048xbf16>, tensor<32x2048x128xbf16>) outs(%85 : tensor<32x1x128xf32>) -> tensor<32x1x128xf32>
    %282 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%281 : tensor<32x1x128xf32>) outs(%87 : tensor<32x1x128xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<32x1x128xbf16>
    %expanded_191 = tensor.expand_shape %282 [[0, 1], [2], [3]] output_shape [1, 32, 1, 128] : tensor<32x1x128xbf16> into tensor<1x32x1x128xbf16>
    %transposed_192 = linalg.transpose ins(%expanded_191 : tensor<1x32x1x128xbf16>) outs(%89 : tensor<1x1x32x128xbf16>) permutation = [0, 2, 1, 3] 
    %transposed_193 = linalg.transpose ins(%cst_10 : tensor<4096x4096xbf16>) outs(%32 : tensor<4096x4096xbf16>) permutation = [1, 0] 
    %collapsed_194 = tensor.collapse_shape %transposed_192 [[0], [1, 2, 3]] : tensor<1x1x32x128xbf16> into tensor<1x4096xbf16>
    %283 = linalg.matmul ins(%collapsed_194, %transposed_193 : tensor<1x4096xbf16>, tensor<4096x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %284 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%283 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_195 = tensor.expand_shape %284 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %285 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%244, %expanded_195 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %286 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%285 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %287 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%286 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %288 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%287 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %289 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%288 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %290 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %291 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%290 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %292 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%286, %291 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %293 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%292 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %294 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_9, %293 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %transposed_196 = linalg.transpose ins(%cst_8 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %collapsed_197 = tensor.collapse_shape %294 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %295 = linalg.matmul ins(%collapsed_197, %transposed_196 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %296 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%295 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_198 = tensor.expand_shape %296 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %297 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_198 : tensor<1x1x14336xbf16>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %298 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%297 : tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.negf %in : f32
      %323 = math.exp %322 : f32
      %324 = arith.addf %323, %cst_1 : f32
      %325 = arith.divf %cst_1, %324 : f32
      linalg.yield %325 : f32
    } -> tensor<1x1x14336xf32>
    %299 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%297, %298 : tensor<1x1x14336xf32>, tensor<1x1x14336xf32>) outs(%108 : tensor<1x1x14336xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x14336xf32>
    %300 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%299 : tensor<1x1x14336xf32>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %transposed_199 = linalg.transpose ins(%cst_7 : tensor<14336x4096xbf16>) outs(%102 : tensor<4096x14336xbf16>) permutation = [1, 0] 
    %301 = linalg.matmul ins(%collapsed_197, %transposed_199 : tensor<1x4096xbf16>, tensor<4096x14336xbf16>) outs(%104 : tensor<1x14336xf32>) -> tensor<1x14336xf32>
    %302 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%301 : tensor<1x14336xf32>) outs(%106 : tensor<1x14336xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x14336xbf16>
    %expanded_200 = tensor.expand_shape %302 [[0], [1, 2]] output_shape [1, 1, 14336] : tensor<1x14336xbf16> into tensor<1x1x14336xbf16>
    %303 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%300, %expanded_200 : tensor<1x1x14336xbf16>, tensor<1x1x14336xbf16>) outs(%112 : tensor<1x1x14336xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x14336xbf16>
    %transposed_201 = linalg.transpose ins(%cst_6 : tensor<4096x14336xbf16>) outs(%117 : tensor<14336x4096xbf16>) permutation = [1, 0] 
    %collapsed_202 = tensor.collapse_shape %303 [[0], [1, 2]] : tensor<1x1x14336xbf16> into tensor<1x14336xbf16>
    %304 = linalg.matmul ins(%collapsed_202, %transposed_201 : tensor<1x14336xbf16>, tensor<14336x4096xbf16>) outs(%34 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %305 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%304 : tensor<1x4096xf32>) outs(%36 : tensor<1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x4096xbf16>
    %expanded_203 = tensor.expand_shape %305 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xbf16> into tensor<1x1x4096xbf16>
    %306 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%285, %expanded_203 : tensor<1x1x4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.addf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %307 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%306 : tensor<1x1x4096xbf16>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: bf16, %out: f32):
      %322 = arith.extf %in : bf16 to f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %308 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%307 : tensor<1x1x4096xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %309 = linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%308 : tensor<1x1x4096xf32>) outs(%24 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.addf %in, %out : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %310 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%309 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.divf %in, %cst_46 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %311 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%310 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = arith.truncf %cst_43 : f64 to f32
      %323 = arith.addf %in, %322 : f32
      linalg.yield %323 : f32
    } -> tensor<1x1x1xf32>
    %312 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%311 : tensor<1x1x1xf32>) outs(%11 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %322 = math.rsqrt %in : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x1xf32>
    %313 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%307, %312 : tensor<1x1x4096xf32>, tensor<1x1x1xf32>) outs(%21 : tensor<1x1x4096xf32>) {
    ^bb0(%in: f32, %in_207: f32, %out: f32):
      %322 = arith.mulf %in, %in_207 : f32
      linalg.yield %322 : f32
    } -> tensor<1x1x4096xf32>
    %314 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%313 : tensor<1x1x4096xf32>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %315 = linalg.generic {indexing_maps = [#map7, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_5, %314 : tensor<4096xbf16>, tensor<1x1x4096xbf16>) outs(%0 : tensor<1x1x4096xbf16>) {
    ^bb0(%in: bf16, %in_207: bf16, %out: bf16):
      %322 = arith.mulf %in, %in_207 : bf16
      linalg.yield %322 : bf16
    } -> tensor<1x1x4096xbf16>
    %316 = tensor.empty() : tensor<4096x128256xbf16>
    %transposed_204 = linalg.transpose ins(%cst_4 : tensor<128256x4096xbf16>) outs(%316 : tensor<4096x128256xbf16>) permutation = [1, 0] 
    %collapsed_205 = tensor.collapse_shape %315 [[0], [1, 2]] : tensor<1x1x4096xbf16> into tensor<1x4096xbf16>
    %317 = tensor.empty() : tensor<1x128256xf32>
    %318 = linalg.fill ins(%cst : f32) outs(%317 : tensor<1x128256xf32>) -> tensor<1x128256xf32>
    %319 = linalg.matmul ins(%collapsed_205, %transposed_204 : tensor<1x4096xbf16>, tensor<4096x128256xbf16>) outs(%318 : tensor<1x128256xf32>) -> tensor<1x128256xf32>
    %320 = tensor.empty() : tensor<1x128256xbf16>
    %321 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel"]} ins(%319 : tensor<1x128256xf32>) outs(%320 : tensor<1x128256xbf16>) {
    ^bb0(%in: f32, %out: bf16):
      %322 = arith.truncf %in : f32 to bf16
      linalg.yield %322 : bf16
    } -> tensor<1x128256xbf16>
    %expanded_206 = tensor.expand_shape %321 [[0], [1, 2]] output_shape [1, 1, 128256] : tensor<1x128256xbf16> into tensor<1x1x128256xbf16>
    return %expanded_206, %concat_64, %concat_65, %concat_103, %concat_104, %concat_142, %concat_143, %concat_181, %concat_182 : tensor<1x1x128256xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>, tensor<1x8x2048x128xbf16>
  }
}
