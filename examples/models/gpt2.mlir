#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> ()>
#map7 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map8 = affine_map<(d0, d1, d2) -> (d2)>
#map9 = affine_map<(d0, d1) -> (d1)>
#map10 = affine_map<(d0, d1) -> (d0, d1)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x128xi64>) -> tensor<1x128x50257xf32> {
    %c3_i64 = arith.constant 3 : i64
    %c0_i64 = arith.constant 0 : i64
    %c50257 = arith.constant 50257 : index
    %c1024 = arith.constant 1024 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense_resource<transformer.ln_f.bias> : tensor<768xf32>
    %cst_5 = arith.constant dense_resource<transformer.ln_f.weight> : tensor<768xf32>
    %cst_6 = arith.constant dense_resource<transformer.h.11.mlp.c_proj.bias> : tensor<768xf32>
    %cst_7 = arith.constant dense_resource<transformer.h.11.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_8 = arith.constant dense_resource<transformer.h.11.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_9 = arith.constant dense_resource<transformer.h.11.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_10 = arith.constant dense_resource<transformer.h.11.ln_2.bias> : tensor<768xf32>
    %cst_11 = arith.constant dense_resource<transformer.h.11.ln_2.weight> : tensor<768xf32>
    %cst_12 = arith.constant dense_resource<transformer.h.11.attn.c_proj.bias> : tensor<768xf32>
    %cst_13 = arith.constant dense_resource<transformer.h.11.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_14 = arith.constant dense_resource<transformer.h.11.attn.c_attn.bias> : tensor<2304xf32>
    %cst_15 = arith.constant dense_resource<transformer.h.11.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_16 = arith.constant dense_resource<transformer.h.11.ln_1.bias> : tensor<768xf32>
    %cst_17 = arith.constant dense_resource<transformer.h.11.ln_1.weight> : tensor<768xf32>
    %cst_18 = arith.constant dense_resource<transformer.h.10.mlp.c_proj.bias> : tensor<768xf32>
    %cst_19 = arith.constant dense_resource<transformer.h.10.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_20 = arith.constant dense_resource<transformer.h.10.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_21 = arith.constant dense_resource<transformer.h.10.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_22 = arith.constant dense_resource<transformer.h.10.ln_2.bias> : tensor<768xf32>
    %cst_23 = arith.constant dense_resource<transformer.h.10.ln_2.weight> : tensor<768xf32>
    %cst_24 = arith.constant dense_resource<transformer.h.10.attn.c_proj.bias> : tensor<768xf32>
    %cst_25 = arith.constant dense_resource<transformer.h.10.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_26 = arith.constant dense_resource<transformer.h.10.attn.c_attn.bias> : tensor<2304xf32>
    %cst_27 = arith.constant dense_resource<transformer.h.10.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_28 = arith.constant dense_resource<transformer.h.10.ln_1.bias> : tensor<768xf32>
    %cst_29 = arith.constant dense_resource<transformer.h.10.ln_1.weight> : tensor<768xf32>
    %cst_30 = arith.constant dense_resource<transformer.h.9.mlp.c_proj.bias> : tensor<768xf32>
    %cst_31 = arith.constant dense_resource<transformer.h.9.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_32 = arith.constant dense_resource<transformer.h.9.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_33 = arith.constant dense_resource<transformer.h.9.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_34 = arith.constant dense_resource<transformer.h.9.ln_2.bias> : tensor<768xf32>
    %cst_35 = arith.constant dense_resource<transformer.h.9.ln_2.weight> : tensor<768xf32>
    %cst_36 = arith.constant dense_resource<transformer.h.9.attn.c_proj.bias> : tensor<768xf32>
    %cst_37 = arith.constant dense_resource<transformer.h.9.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_38 = arith.constant dense_resource<transformer.h.9.attn.c_attn.bias> : tensor<2304xf32>
    %cst_39 = arith.constant dense_resource<transformer.h.9.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_40 = arith.constant dense_resource<transformer.h.9.ln_1.bias> : tensor<768xf32>
    %cst_41 = arith.constant dense_resource<transformer.h.9.ln_1.weight> : tensor<768xf32>
    %cst_42 = arith.constant dense_resource<transformer.h.8.mlp.c_proj.bias> : tensor<768xf32>
    %cst_43 = arith.constant dense_resource<transformer.h.8.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_44 = arith.constant dense_resource<transformer.h.8.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_45 = arith.constant dense_resource<transformer.h.8.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_46 = arith.constant dense_resource<transformer.h.8.ln_2.bias> : tensor<768xf32>
    %cst_47 = arith.constant dense_resource<transformer.h.8.ln_2.weight> : tensor<768xf32>
    %cst_48 = arith.constant dense_resource<transformer.h.8.attn.c_proj.bias> : tensor<768xf32>
    %cst_49 = arith.constant dense_resource<transformer.h.8.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_50 = arith.constant dense_resource<transformer.h.8.attn.c_attn.bias> : tensor<2304xf32>
    %cst_51 = arith.constant dense_resource<transformer.h.8.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_52 = arith.constant dense_resource<transformer.h.8.ln_1.bias> : tensor<768xf32>
    %cst_53 = arith.constant dense_resource<transformer.h.8.ln_1.weight> : tensor<768xf32>
    %cst_54 = arith.constant dense_resource<transformer.h.7.mlp.c_proj.bias> : tensor<768xf32>
    %cst_55 = arith.constant dense_resource<transformer.h.7.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_56 = arith.constant dense_resource<transformer.h.7.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_57 = arith.constant dense_resource<transformer.h.7.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_58 = arith.constant dense_resource<transformer.h.7.ln_2.bias> : tensor<768xf32>
    %cst_59 = arith.constant dense_resource<transformer.h.7.ln_2.weight> : tensor<768xf32>
    %cst_60 = arith.constant dense_resource<transformer.h.7.attn.c_proj.bias> : tensor<768xf32>
    %cst_61 = arith.constant dense_resource<transformer.h.7.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_62 = arith.constant dense_resource<transformer.h.7.attn.c_attn.bias> : tensor<2304xf32>
    %cst_63 = arith.constant dense_resource<transformer.h.7.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_64 = arith.constant dense_resource<transformer.h.7.ln_1.bias> : tensor<768xf32>
    %cst_65 = arith.constant dense_resource<transformer.h.7.ln_1.weight> : tensor<768xf32>
    %cst_66 = arith.constant dense_resource<transformer.h.6.mlp.c_proj.bias> : tensor<768xf32>
    %cst_67 = arith.constant dense_resource<transformer.h.6.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_68 = arith.constant dense_resource<transformer.h.6.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_69 = arith.constant dense_resource<transformer.h.6.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_70 = arith.constant dense_resource<transformer.h.6.ln_2.bias> : tensor<768xf32>
    %cst_71 = arith.constant dense_resource<transformer.h.6.ln_2.weight> : tensor<768xf32>
    %cst_72 = arith.constant dense_resource<transformer.h.6.attn.c_proj.bias> : tensor<768xf32>
    %cst_73 = arith.constant dense_resource<transformer.h.6.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_74 = arith.constant dense_resource<transformer.h.6.attn.c_attn.bias> : tensor<2304xf32>
    %cst_75 = arith.constant dense_resource<transformer.h.6.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_76 = arith.constant dense_resource<transformer.h.6.ln_1.bias> : tensor<768xf32>
    %cst_77 = arith.constant dense_resource<transformer.h.6.ln_1.weight> : tensor<768xf32>
    %cst_78 = arith.constant dense_resource<transformer.h.5.mlp.c_proj.bias> : tensor<768xf32>
    %cst_79 = arith.constant dense_resource<transformer.h.5.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_80 = arith.constant dense_resource<transformer.h.5.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_81 = arith.constant dense_resource<transformer.h.5.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_82 = arith.constant dense_resource<transformer.h.5.ln_2.bias> : tensor<768xf32>
    %cst_83 = arith.constant dense_resource<transformer.h.5.ln_2.weight> : tensor<768xf32>
    %cst_84 = arith.constant dense_resource<transformer.h.5.attn.c_proj.bias> : tensor<768xf32>
    %cst_85 = arith.constant dense_resource<transformer.h.5.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_86 = arith.constant dense_resource<transformer.h.5.attn.c_attn.bias> : tensor<2304xf32>
    %cst_87 = arith.constant dense_resource<transformer.h.5.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_88 = arith.constant dense_resource<transformer.h.5.ln_1.bias> : tensor<768xf32>
    %cst_89 = arith.constant dense_resource<transformer.h.5.ln_1.weight> : tensor<768xf32>
    %cst_90 = arith.constant dense_resource<transformer.h.4.mlp.c_proj.bias> : tensor<768xf32>
    %cst_91 = arith.constant dense_resource<transformer.h.4.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_92 = arith.constant dense_resource<transformer.h.4.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_93 = arith.constant dense_resource<transformer.h.4.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_94 = arith.constant dense_resource<transformer.h.4.ln_2.bias> : tensor<768xf32>
    %cst_95 = arith.constant dense_resource<transformer.h.4.ln_2.weight> : tensor<768xf32>
    %cst_96 = arith.constant dense_resource<transformer.h.4.attn.c_proj.bias> : tensor<768xf32>
    %cst_97 = arith.constant dense_resource<transformer.h.4.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_98 = arith.constant dense_resource<transformer.h.4.attn.c_attn.bias> : tensor<2304xf32>
    %cst_99 = arith.constant dense_resource<transformer.h.4.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_100 = arith.constant dense_resource<transformer.h.4.ln_1.bias> : tensor<768xf32>
    %cst_101 = arith.constant dense_resource<transformer.h.4.ln_1.weight> : tensor<768xf32>
    %cst_102 = arith.constant dense_resource<transformer.h.3.mlp.c_proj.bias> : tensor<768xf32>
    %cst_103 = arith.constant dense_resource<transformer.h.3.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_104 = arith.constant dense_resource<transformer.h.3.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_105 = arith.constant dense_resource<transformer.h.3.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_106 = arith.constant dense_resource<transformer.h.3.ln_2.bias> : tensor<768xf32>
    %cst_107 = arith.constant dense_resource<transformer.h.3.ln_2.weight> : tensor<768xf32>
    %cst_108 = arith.constant dense_resource<transformer.h.3.attn.c_proj.bias> : tensor<768xf32>
    %cst_109 = arith.constant dense_resource<transformer.h.3.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_110 = arith.constant dense_resource<transformer.h.3.attn.c_attn.bias> : tensor<2304xf32>
    %cst_111 = arith.constant dense_resource<transformer.h.3.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_112 = arith.constant dense_resource<transformer.h.3.ln_1.bias> : tensor<768xf32>
    %cst_113 = arith.constant dense_resource<transformer.h.3.ln_1.weight> : tensor<768xf32>
    %cst_114 = arith.constant dense_resource<transformer.h.2.mlp.c_proj.bias> : tensor<768xf32>
    %cst_115 = arith.constant dense_resource<transformer.h.2.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_116 = arith.constant dense_resource<transformer.h.2.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_117 = arith.constant dense_resource<transformer.h.2.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_118 = arith.constant dense_resource<transformer.h.2.ln_2.bias> : tensor<768xf32>
    %cst_119 = arith.constant dense_resource<transformer.h.2.ln_2.weight> : tensor<768xf32>
    %cst_120 = arith.constant dense_resource<transformer.h.2.attn.c_proj.bias> : tensor<768xf32>
    %cst_121 = arith.constant dense_resource<transformer.h.2.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_122 = arith.constant dense_resource<transformer.h.2.attn.c_attn.bias> : tensor<2304xf32>
    %cst_123 = arith.constant dense_resource<transformer.h.2.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_124 = arith.constant dense_resource<transformer.h.2.ln_1.bias> : tensor<768xf32>
    %cst_125 = arith.constant dense_resource<transformer.h.2.ln_1.weight> : tensor<768xf32>
    %cst_126 = arith.constant dense_resource<transformer.h.1.mlp.c_proj.bias> : tensor<768xf32>
    %cst_127 = arith.constant dense_resource<transformer.h.1.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_128 = arith.constant dense_resource<transformer.h.1.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_129 = arith.constant dense_resource<transformer.h.1.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_130 = arith.constant dense_resource<transformer.h.1.ln_2.bias> : tensor<768xf32>
    %cst_131 = arith.constant dense_resource<transformer.h.1.ln_2.weight> : tensor<768xf32>
    %cst_132 = arith.constant dense_resource<transformer.h.1.attn.c_proj.bias> : tensor<768xf32>
    %cst_133 = arith.constant dense_resource<transformer.h.1.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_134 = arith.constant dense_resource<transformer.h.1.attn.c_attn.bias> : tensor<2304xf32>
    %cst_135 = arith.constant dense_resource<transformer.h.1.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_136 = arith.constant dense_resource<transformer.h.1.ln_1.bias> : tensor<768xf32>
    %cst_137 = arith.constant dense_resource<transformer.h.1.ln_1.weight> : tensor<768xf32>
    %cst_138 = arith.constant dense_resource<transformer.h.0.mlp.c_proj.bias> : tensor<768xf32>
    %cst_139 = arith.constant dense_resource<transformer.h.0.mlp.c_proj.weight> : tensor<3072x768xf32>
    %cst_140 = arith.constant 0.79788456080286541 : f64
    %cst_141 = arith.constant 4.471500e-02 : f64
    %cst_142 = arith.constant dense_resource<transformer.h.0.mlp.c_fc.bias> : tensor<3072xf32>
    %cst_143 = arith.constant dense_resource<transformer.h.0.mlp.c_fc.weight> : tensor<768x3072xf32>
    %cst_144 = arith.constant dense_resource<transformer.h.0.ln_2.bias> : tensor<768xf32>
    %cst_145 = arith.constant dense_resource<transformer.h.0.ln_2.weight> : tensor<768xf32>
    %cst_146 = arith.constant dense_resource<transformer.h.0.attn.c_proj.bias> : tensor<768xf32>
    %cst_147 = arith.constant dense_resource<transformer.h.0.attn.c_proj.weight> : tensor<768x768xf32>
    %cst_148 = arith.constant dense_resource<transformer.h.0.attn.c_attn.bias> : tensor<2304xf32>
    %cst_149 = arith.constant dense_resource<transformer.h.0.attn.c_attn.weight> : tensor<768x2304xf32>
    %cst_150 = arith.constant dense_resource<transformer.h.0.ln_1.bias> : tensor<768xf32>
    %cst_151 = arith.constant dense_resource<transformer.h.0.ln_1.weight> : tensor<768xf32>
    %cst_152 = arith.constant 1.000000e-05 : f64
    %cst_153 = arith.constant dense_resource<transformer.wpe.weight> : tensor<1024x768xf32>
    %cst_154 = arith.constant dense_resource<transformer.wte.weight> : tensor<50257x768xf32>
    %cst_155 = arith.constant 7.680000e+02 : f64
    %cst_156 = arith.constant 7.680000e+02 : f32
    %cst_157 = arith.constant 1.250000e-01 : f32
    %cst_158 = arith.constant 5.000000e-01 : f32
    %cst_159 = arith.constant 1.000000e+00 : f32
    %0 = tensor.empty() : tensor<1x128x768xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x128xi64>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: i64, %out: f32):
      %812 = arith.index_cast %in : i64 to index
      %813 = linalg.index 2 : index
      %814 = arith.cmpi slt, %812, %c50257 : index
      cf.assert %814, "index must be smaller than dim size"
      %815 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %815, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_154[%812, %813] : tensor<50257x768xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x128x768xf32>
    %2 = tensor.empty() : tensor<128xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<128xi64>) {
    ^bb0(%out: i64):
      %812 = linalg.index 0 : index
      %813 = arith.index_cast %812 : index to i64
      linalg.yield %813 : i64
    } -> tensor<128xi64>
    %expanded = tensor.expand_shape %3 [[0, 1]] output_shape [1, 128] : tensor<128xi64> into tensor<1x128xi64>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x128xi64>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: i64, %out: f32):
      %812 = arith.index_cast %in : i64 to index
      %813 = linalg.index 2 : index
      %814 = arith.cmpi slt, %812, %c1024 : index
      cf.assert %814, "index must be smaller than dim size"
      %815 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %815, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_153[%812, %813] : tensor<1024x768xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x128x768xf32>
    %5 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %4 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %expanded_160 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 128, 1] : tensor<128xi64> into tensor<1x1x128x1xi64>
    %expanded_161 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 128] : tensor<128xi64> into tensor<1x1x1x128xi64>
    %6 = tensor.empty() : tensor<1x1x128x128xi1>
    %7 = linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_161, %expanded_160 : tensor<1x1x1x128xi64>, tensor<1x1x128x1xi64>) outs(%6 : tensor<1x1x128x128xi1>) {
    ^bb0(%in: i64, %in_462: i64, %out: i1):
      %812 = arith.cmpi sle, %in, %in_462 : i64
      linalg.yield %812 : i1
    } -> tensor<1x1x128x128xi1>
    %8 = tensor.empty() : tensor<1x1x128x128xf32>
    %9 = linalg.generic {indexing_maps = [#map5, #map6, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %cst_3, %cst_2 : tensor<1x1x128x128xi1>, tensor<f32>, tensor<f32>) outs(%8 : tensor<1x1x128x128xf32>) {
    ^bb0(%in: i1, %in_462: f32, %in_463: f32, %out: f32):
      %812 = arith.select %in, %in_462, %in_463 : f32
      linalg.yield %812 : f32
    } -> tensor<1x1x128x128xf32>
    %10 = tensor.empty() : tensor<1x128x768xf64>
    %11 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %12 = tensor.empty() : tensor<1x128x1xf64>
    %13 = linalg.fill ins(%cst : f64) outs(%12 : tensor<1x128x1xf64>) -> tensor<1x128x1xf64>
    %14 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%11 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %15 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %16 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11, %15 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %17 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16, %16 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %18 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%17 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %20 = tensor.empty() : tensor<1x128x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %22 = linalg.fill ins(%cst_0 : f32) outs(%20 : tensor<1x128x1xf32>) -> tensor<1x128x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%5 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %24 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27, %26 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28, %cst_151 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %cst_150 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed = tensor.collapse_shape %30 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %31 = tensor.empty() : tensor<128x2304xf32>
    %32 = linalg.fill ins(%cst_0 : f32) outs(%31 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %33 = linalg.matmul ins(%collapsed, %cst_149 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %34 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_148 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %35 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%33, %34 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_162 = tensor.expand_shape %35 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice = tensor.extract_slice %expanded_162[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_163 = tensor.extract_slice %expanded_162[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_164 = tensor.extract_slice %expanded_162[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_165 = tensor.expand_shape %extracted_slice_163 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_166 = tensor.expand_shape %extracted_slice_164 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %36 = tensor.empty() : tensor<1x12x128x64xf32>
    %transposed = linalg.transpose ins(%expanded_166 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_167 = tensor.expand_shape %extracted_slice [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_168 = linalg.transpose ins(%expanded_167 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %37 = tensor.empty() : tensor<1x12x64x128xf32>
    %transposed_169 = linalg.transpose ins(%expanded_165 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_170 = tensor.collapse_shape %transposed_168 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_171 = tensor.collapse_shape %transposed_169 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %38 = tensor.empty() : tensor<12x128x128xf32>
    %39 = linalg.fill ins(%cst_0 : f32) outs(%38 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %40 = linalg.batch_matmul ins(%collapsed_170, %collapsed_171 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_172 = tensor.expand_shape %40 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %41 = tensor.empty() : tensor<1x12x128x128xf32>
    %42 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_172 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %43 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %44 = tensor.empty() : tensor<1x12x128xi64>
    %45 = linalg.fill ins(%c0_i64 : i64) outs(%44 : tensor<1x12x128xi64>) -> tensor<1x12x128xi64>
    %46 = tensor.empty() : tensor<1x12x128xf32>
    %47 = linalg.fill ins(%cst_1 : f32) outs(%46 : tensor<1x12x128xf32>) -> tensor<1x12x128xf32>
    %48:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%43 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_173 = tensor.expand_shape %48#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %49 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %expanded_173 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %50 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %51 = tensor.empty() : tensor<1x12x128x1xf32>
    %52 = linalg.fill ins(%cst_0 : f32) outs(%51 : tensor<1x12x128x1xf32>) -> tensor<1x12x128x1xf32>
    %53 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%50 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %54 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50, %53 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_174 = tensor.collapse_shape %54 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_175 = tensor.collapse_shape %transposed [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %55 = tensor.empty() : tensor<12x128x64xf32>
    %56 = linalg.fill ins(%cst_0 : f32) outs(%55 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %57 = linalg.batch_matmul ins(%collapsed_174, %collapsed_175 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_176 = tensor.expand_shape %57 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %58 = tensor.empty() : tensor<1x128x12x64xf32>
    %transposed_177 = linalg.transpose ins(%expanded_176 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_178 = tensor.collapse_shape %transposed_177 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %59 = tensor.empty() : tensor<128x768xf32>
    %60 = linalg.fill ins(%cst_0 : f32) outs(%59 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %61 = linalg.matmul ins(%collapsed_178, %cst_147 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %62 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_146 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %63 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%61, %62 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_179 = tensor.expand_shape %63 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_179, %5 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %66 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%65 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %67 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %68 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65, %67 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %69 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68, %68 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %70 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%69 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %71 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %72 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%64 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%73 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %74 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%77, %76 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78, %cst_145 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79, %cst_144 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_180 = tensor.collapse_shape %80 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %81 = tensor.empty() : tensor<128x3072xf32>
    %82 = linalg.fill ins(%cst_0 : f32) outs(%81 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %83 = linalg.matmul ins(%collapsed_180, %cst_143 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %84 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_142 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %85 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%83, %84 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_181 = tensor.expand_shape %85 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %86 = tensor.empty() : tensor<1x128x3072xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_181 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_181 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_181, %89 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%92 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87, %93 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_182 = tensor.collapse_shape %94 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %95 = linalg.matmul ins(%collapsed_182, %cst_139 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %96 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_138 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %97 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%95, %96 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_183 = tensor.expand_shape %97 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %expanded_183 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %100 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%99 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %101 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %102 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99, %101 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %103 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %102 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %104 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%103 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %105 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %106 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%98 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98, %108 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %112 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111, %110 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %113 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%112, %cst_137 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %114 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%113, %cst_136 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_184 = tensor.collapse_shape %114 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %115 = linalg.matmul ins(%collapsed_184, %cst_135 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %116 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_134 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %117 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%115, %116 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_185 = tensor.expand_shape %117 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_186 = tensor.extract_slice %expanded_185[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_187 = tensor.extract_slice %expanded_185[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_188 = tensor.extract_slice %expanded_185[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_189 = tensor.expand_shape %extracted_slice_187 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_190 = tensor.expand_shape %extracted_slice_188 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_191 = linalg.transpose ins(%expanded_190 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_192 = tensor.expand_shape %extracted_slice_186 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_193 = linalg.transpose ins(%expanded_192 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_194 = linalg.transpose ins(%expanded_189 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_195 = tensor.collapse_shape %transposed_193 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_196 = tensor.collapse_shape %transposed_194 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %118 = linalg.batch_matmul ins(%collapsed_195, %collapsed_196 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_197 = tensor.expand_shape %118 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %119 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_197 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %120 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %121:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%120 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_198 = tensor.expand_shape %121#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %122 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120, %expanded_198 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %123 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%122 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %124 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%123 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %125 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%123, %124 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_199 = tensor.collapse_shape %125 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_200 = tensor.collapse_shape %transposed_191 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %126 = linalg.batch_matmul ins(%collapsed_199, %collapsed_200 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_201 = tensor.expand_shape %126 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_202 = linalg.transpose ins(%expanded_201 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_203 = tensor.collapse_shape %transposed_202 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %127 = linalg.matmul ins(%collapsed_203, %cst_133 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %128 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_132 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %129 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%127, %128 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_204 = tensor.expand_shape %129 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_204, %98 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %132 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%131 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %133 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %134 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%131, %133 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %135 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134, %134 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %136 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%135 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %137 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %138 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%137 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%130 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%139 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%138 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %142 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %143 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %140 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143, %142 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144, %cst_131 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%145, %cst_130 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_205 = tensor.collapse_shape %146 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %147 = linalg.matmul ins(%collapsed_205, %cst_129 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %148 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_128 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %149 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%147, %148 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_206 = tensor.expand_shape %149 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_206 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_206 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %153 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_206, %152 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %154 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %155 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %156 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %157 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %156 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_207 = tensor.collapse_shape %157 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %158 = linalg.matmul ins(%collapsed_207, %cst_127 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %159 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_126 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %160 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%158, %159 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_208 = tensor.expand_shape %160 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130, %expanded_208 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %162 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %163 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%162 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %164 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%163 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %165 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%162, %164 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %166 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165, %165 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %167 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%166 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %168 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %169 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %170 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%161 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %171 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%170 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %172 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%169 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %173 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%172 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %174 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%161, %171 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %175 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174, %173 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175, %cst_125 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%176, %cst_124 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_209 = tensor.collapse_shape %177 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %178 = linalg.matmul ins(%collapsed_209, %cst_123 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %179 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_122 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %180 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%178, %179 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_210 = tensor.expand_shape %180 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_211 = tensor.extract_slice %expanded_210[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_212 = tensor.extract_slice %expanded_210[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_213 = tensor.extract_slice %expanded_210[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_214 = tensor.expand_shape %extracted_slice_212 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_215 = tensor.expand_shape %extracted_slice_213 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_216 = linalg.transpose ins(%expanded_215 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_217 = tensor.expand_shape %extracted_slice_211 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_218 = linalg.transpose ins(%expanded_217 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_219 = linalg.transpose ins(%expanded_214 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_220 = tensor.collapse_shape %transposed_218 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_221 = tensor.collapse_shape %transposed_219 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %181 = linalg.batch_matmul ins(%collapsed_220, %collapsed_221 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_222 = tensor.expand_shape %181 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %182 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_222 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %183 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%182, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %184:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%183 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_223 = tensor.expand_shape %184#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %185 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%183, %expanded_223 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %186 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%185 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %187 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%186 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %188 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%186, %187 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_224 = tensor.collapse_shape %188 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_225 = tensor.collapse_shape %transposed_216 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %189 = linalg.batch_matmul ins(%collapsed_224, %collapsed_225 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_226 = tensor.expand_shape %189 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_227 = linalg.transpose ins(%expanded_226 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_228 = tensor.collapse_shape %transposed_227 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %190 = linalg.matmul ins(%collapsed_228, %cst_121 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %191 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_120 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %192 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%190, %191 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_229 = tensor.expand_shape %192 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %193 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_229, %161 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %194 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %195 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%194 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %196 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%195 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %197 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%194, %196 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %198 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%197, %197 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %199 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%198 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %200 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%199 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %201 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %202 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%193 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %203 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%202 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%201 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %206 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193, %203 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %207 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%206, %205 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %208 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%207, %cst_119 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %209 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208, %cst_118 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_230 = tensor.collapse_shape %209 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %210 = linalg.matmul ins(%collapsed_230, %cst_117 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %211 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_116 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %212 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%210, %211 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_231 = tensor.expand_shape %212 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %213 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_231 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %214 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_231 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %215 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%214 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %216 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_231, %215 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %217 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %218 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %219 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %220 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%213, %219 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_232 = tensor.collapse_shape %220 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %221 = linalg.matmul ins(%collapsed_232, %cst_115 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %222 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_114 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %223 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%221, %222 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_233 = tensor.expand_shape %223 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %224 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%193, %expanded_233 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %226 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%225 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %227 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %228 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%225, %227 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %229 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%228, %228 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %230 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%229 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %231 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%230 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %232 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%231 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %233 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%224 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %234 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%233 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %235 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %236 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%235 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %237 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224, %234 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %238 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%237, %236 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %239 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%238, %cst_113 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %240 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%239, %cst_112 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_234 = tensor.collapse_shape %240 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %241 = linalg.matmul ins(%collapsed_234, %cst_111 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %242 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_110 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %243 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%241, %242 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_235 = tensor.expand_shape %243 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_236 = tensor.extract_slice %expanded_235[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_237 = tensor.extract_slice %expanded_235[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_238 = tensor.extract_slice %expanded_235[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_239 = tensor.expand_shape %extracted_slice_237 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_240 = tensor.expand_shape %extracted_slice_238 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_241 = linalg.transpose ins(%expanded_240 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_242 = tensor.expand_shape %extracted_slice_236 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_243 = linalg.transpose ins(%expanded_242 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_244 = linalg.transpose ins(%expanded_239 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_245 = tensor.collapse_shape %transposed_243 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_246 = tensor.collapse_shape %transposed_244 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %244 = linalg.batch_matmul ins(%collapsed_245, %collapsed_246 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_247 = tensor.expand_shape %244 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %245 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_247 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %246 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%245, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %247:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%246 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_248 = tensor.expand_shape %247#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %248 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%246, %expanded_248 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %249 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%248 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %250 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%249 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %251 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%249, %250 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_249 = tensor.collapse_shape %251 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_250 = tensor.collapse_shape %transposed_241 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %252 = linalg.batch_matmul ins(%collapsed_249, %collapsed_250 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_251 = tensor.expand_shape %252 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_252 = linalg.transpose ins(%expanded_251 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_253 = tensor.collapse_shape %transposed_252 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %253 = linalg.matmul ins(%collapsed_253, %cst_109 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %254 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_108 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %255 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%253, %254 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_254 = tensor.expand_shape %255 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %256 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_254, %224 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %257 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%256 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %258 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%257 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %259 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%258 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %260 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%257, %259 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %261 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%260, %260 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %262 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%261 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %263 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%262 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %264 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%263 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %265 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%256 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %266 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%265 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %267 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%264 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %268 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%267 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %269 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%256, %266 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %270 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%269, %268 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %271 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%270, %cst_107 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %272 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%271, %cst_106 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_255 = tensor.collapse_shape %272 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %273 = linalg.matmul ins(%collapsed_255, %cst_105 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %274 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_104 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %275 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%273, %274 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_256 = tensor.expand_shape %275 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %276 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_256 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %277 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_256 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %278 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%277 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %279 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_256, %278 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %280 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%279 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %281 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%280 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %282 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%281 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %283 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%276, %282 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_257 = tensor.collapse_shape %283 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %284 = linalg.matmul ins(%collapsed_257, %cst_103 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %285 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_102 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %286 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%284, %285 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_258 = tensor.expand_shape %286 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %287 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%256, %expanded_258 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %288 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%287 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %289 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%288 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %290 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %291 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%288, %290 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %292 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%291, %291 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %293 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%292 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %294 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%293 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %295 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%294 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %296 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%287 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %297 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%296 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %298 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%295 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %299 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%298 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %300 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%287, %297 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %301 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%300, %299 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %302 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%301, %cst_101 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %303 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%302, %cst_100 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_259 = tensor.collapse_shape %303 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %304 = linalg.matmul ins(%collapsed_259, %cst_99 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %305 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_98 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %306 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%304, %305 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_260 = tensor.expand_shape %306 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_261 = tensor.extract_slice %expanded_260[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_262 = tensor.extract_slice %expanded_260[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_263 = tensor.extract_slice %expanded_260[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_264 = tensor.expand_shape %extracted_slice_262 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_265 = tensor.expand_shape %extracted_slice_263 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_266 = linalg.transpose ins(%expanded_265 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_267 = tensor.expand_shape %extracted_slice_261 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_268 = linalg.transpose ins(%expanded_267 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_269 = linalg.transpose ins(%expanded_264 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_270 = tensor.collapse_shape %transposed_268 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_271 = tensor.collapse_shape %transposed_269 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %307 = linalg.batch_matmul ins(%collapsed_270, %collapsed_271 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_272 = tensor.expand_shape %307 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %308 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_272 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %309 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%308, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %310:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%309 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_273 = tensor.expand_shape %310#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %311 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%309, %expanded_273 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %312 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%311 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %313 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%312 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %314 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%312, %313 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_274 = tensor.collapse_shape %314 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_275 = tensor.collapse_shape %transposed_266 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %315 = linalg.batch_matmul ins(%collapsed_274, %collapsed_275 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_276 = tensor.expand_shape %315 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_277 = linalg.transpose ins(%expanded_276 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_278 = tensor.collapse_shape %transposed_277 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %316 = linalg.matmul ins(%collapsed_278, %cst_97 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %317 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_96 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %318 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%316, %317 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_279 = tensor.expand_shape %318 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %319 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_279, %287 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %320 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%319 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %321 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%320 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %322 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%321 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %323 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%320, %322 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %324 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%323, %323 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %325 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%324 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %326 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%325 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %327 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%326 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %328 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%319 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %329 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%328 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %330 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%327 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %331 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%330 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %332 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%319, %329 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %333 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%332, %331 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %334 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%333, %cst_95 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %335 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%334, %cst_94 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_280 = tensor.collapse_shape %335 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %336 = linalg.matmul ins(%collapsed_280, %cst_93 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %337 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_92 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %338 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%336, %337 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_281 = tensor.expand_shape %338 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %339 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_281 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %340 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_281 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %341 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%340 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %342 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_281, %341 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %343 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%342 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %344 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%343 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %345 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%344 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %346 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%339, %345 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_282 = tensor.collapse_shape %346 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %347 = linalg.matmul ins(%collapsed_282, %cst_91 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %348 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_90 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %349 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%347, %348 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_283 = tensor.expand_shape %349 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %350 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%319, %expanded_283 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %351 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%350 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %352 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%351 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %353 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%352 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %354 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%351, %353 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %355 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%354, %354 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %356 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%355 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %357 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%356 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %358 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%357 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %359 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%350 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %360 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%359 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %361 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%358 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %362 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%361 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %363 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%350, %360 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %364 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%363, %362 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %365 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%364, %cst_89 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %366 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%365, %cst_88 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_284 = tensor.collapse_shape %366 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %367 = linalg.matmul ins(%collapsed_284, %cst_87 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %368 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_86 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %369 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%367, %368 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_285 = tensor.expand_shape %369 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_286 = tensor.extract_slice %expanded_285[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_287 = tensor.extract_slice %expanded_285[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_288 = tensor.extract_slice %expanded_285[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_289 = tensor.expand_shape %extracted_slice_287 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_290 = tensor.expand_shape %extracted_slice_288 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_291 = linalg.transpose ins(%expanded_290 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_292 = tensor.expand_shape %extracted_slice_286 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_293 = linalg.transpose ins(%expanded_292 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_294 = linalg.transpose ins(%expanded_289 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_295 = tensor.collapse_shape %transposed_293 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_296 = tensor.collapse_shape %transposed_294 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %370 = linalg.batch_matmul ins(%collapsed_295, %collapsed_296 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_297 = tensor.expand_shape %370 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %371 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_297 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %372 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%371, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %373:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%372 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_298 = tensor.expand_shape %373#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %374 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%372, %expanded_298 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %375 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%374 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %376 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%375 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %377 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%375, %376 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_299 = tensor.collapse_shape %377 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_300 = tensor.collapse_shape %transposed_291 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %378 = linalg.batch_matmul ins(%collapsed_299, %collapsed_300 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_301 = tensor.expand_shape %378 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_302 = linalg.transpose ins(%expanded_301 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_303 = tensor.collapse_shape %transposed_302 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %379 = linalg.matmul ins(%collapsed_303, %cst_85 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %380 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_84 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %381 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%379, %380 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_304 = tensor.expand_shape %381 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %382 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_304, %350 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %383 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%382 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %384 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%383 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %385 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%384 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %386 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%383, %385 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %387 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%386, %386 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %388 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%387 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %389 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%388 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %390 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%389 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %391 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%382 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %392 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%391 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %393 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%390 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %394 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%393 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %395 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%382, %392 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %396 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%395, %394 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %397 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%396, %cst_83 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %398 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%397, %cst_82 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_305 = tensor.collapse_shape %398 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %399 = linalg.matmul ins(%collapsed_305, %cst_81 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %400 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_80 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %401 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%399, %400 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_306 = tensor.expand_shape %401 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %402 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_306 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %403 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_306 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %404 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%403 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %405 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_306, %404 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %406 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%405 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %407 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%406 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %408 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%407 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %409 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%402, %408 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_307 = tensor.collapse_shape %409 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %410 = linalg.matmul ins(%collapsed_307, %cst_79 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %411 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_78 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %412 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%410, %411 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_308 = tensor.expand_shape %412 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %413 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%382, %expanded_308 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %414 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%413 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %415 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%414 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %416 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%415 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %417 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%414, %416 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %418 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%417, %417 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %419 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%418 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %420 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%419 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %421 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%420 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %422 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%413 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %423 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%422 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %424 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%421 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %425 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%424 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %426 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%413, %423 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %427 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%426, %425 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %428 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%427, %cst_77 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %429 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%428, %cst_76 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_309 = tensor.collapse_shape %429 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %430 = linalg.matmul ins(%collapsed_309, %cst_75 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %431 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_74 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %432 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%430, %431 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_310 = tensor.expand_shape %432 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_311 = tensor.extract_slice %expanded_310[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_312 = tensor.extract_slice %expanded_310[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_313 = tensor.extract_slice %expanded_310[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_314 = tensor.expand_shape %extracted_slice_312 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_315 = tensor.expand_shape %extracted_slice_313 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_316 = linalg.transpose ins(%expanded_315 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_317 = tensor.expand_shape %extracted_slice_311 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_318 = linalg.transpose ins(%expanded_317 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_319 = linalg.transpose ins(%expanded_314 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_320 = tensor.collapse_shape %transposed_318 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_321 = tensor.collapse_shape %transposed_319 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %433 = linalg.batch_matmul ins(%collapsed_320, %collapsed_321 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_322 = tensor.expand_shape %433 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %434 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_322 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %435 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%434, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %436:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%435 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_323 = tensor.expand_shape %436#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %437 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%435, %expanded_323 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %438 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%437 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %439 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%438 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %440 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%438, %439 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_324 = tensor.collapse_shape %440 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_325 = tensor.collapse_shape %transposed_316 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %441 = linalg.batch_matmul ins(%collapsed_324, %collapsed_325 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_326 = tensor.expand_shape %441 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_327 = linalg.transpose ins(%expanded_326 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_328 = tensor.collapse_shape %transposed_327 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %442 = linalg.matmul ins(%collapsed_328, %cst_73 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %443 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_72 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %444 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%442, %443 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_329 = tensor.expand_shape %444 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %445 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_329, %413 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %446 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%445 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %447 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%446 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %448 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%447 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %449 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%446, %448 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %450 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%449, %449 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %451 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%450 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %452 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%451 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %453 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%452 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %454 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%445 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %455 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%454 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %456 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%453 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %457 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%456 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %458 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%445, %455 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %459 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%458, %457 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %460 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%459, %cst_71 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %461 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%460, %cst_70 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_330 = tensor.collapse_shape %461 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %462 = linalg.matmul ins(%collapsed_330, %cst_69 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %463 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_68 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %464 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%462, %463 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_331 = tensor.expand_shape %464 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %465 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_331 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %466 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_331 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %467 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%466 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %468 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_331, %467 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %469 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%468 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %470 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%469 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %471 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%470 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %472 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%465, %471 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_332 = tensor.collapse_shape %472 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %473 = linalg.matmul ins(%collapsed_332, %cst_67 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %474 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_66 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %475 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%473, %474 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_333 = tensor.expand_shape %475 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %476 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%445, %expanded_333 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %477 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%476 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %478 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%477 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %479 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%478 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %480 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%477, %479 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %481 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%480, %480 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %482 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%481 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %483 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%482 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %484 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%483 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %485 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%476 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %486 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%485 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %487 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%484 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %488 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%487 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %489 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%476, %486 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %490 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%489, %488 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %491 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%490, %cst_65 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %492 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%491, %cst_64 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_334 = tensor.collapse_shape %492 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %493 = linalg.matmul ins(%collapsed_334, %cst_63 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %494 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_62 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %495 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%493, %494 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_335 = tensor.expand_shape %495 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_336 = tensor.extract_slice %expanded_335[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_337 = tensor.extract_slice %expanded_335[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_338 = tensor.extract_slice %expanded_335[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_339 = tensor.expand_shape %extracted_slice_337 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_340 = tensor.expand_shape %extracted_slice_338 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_341 = linalg.transpose ins(%expanded_340 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_342 = tensor.expand_shape %extracted_slice_336 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_343 = linalg.transpose ins(%expanded_342 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_344 = linalg.transpose ins(%expanded_339 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_345 = tensor.collapse_shape %transposed_343 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_346 = tensor.collapse_shape %transposed_344 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %496 = linalg.batch_matmul ins(%collapsed_345, %collapsed_346 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_347 = tensor.expand_shape %496 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %497 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_347 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %498 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%497, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %499:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%498 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_348 = tensor.expand_shape %499#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %500 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%498, %expanded_348 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %501 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%500 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %502 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%501 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %503 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%501, %502 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_349 = tensor.collapse_shape %503 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_350 = tensor.collapse_shape %transposed_341 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %504 = linalg.batch_matmul ins(%collapsed_349, %collapsed_350 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_351 = tensor.expand_shape %504 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_352 = linalg.transpose ins(%expanded_351 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_353 = tensor.collapse_shape %transposed_352 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %505 = linalg.matmul ins(%collapsed_353, %cst_61 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %506 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_60 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %507 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%505, %506 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_354 = tensor.expand_shape %507 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %508 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_354, %476 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %509 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%508 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %510 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%509 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %511 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%510 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %512 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%509, %511 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %513 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%512, %512 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %514 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%513 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %515 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%514 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %516 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%515 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %517 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%508 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %518 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%517 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %519 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%516 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %520 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%519 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %521 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%508, %518 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %522 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%521, %520 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %523 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%522, %cst_59 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %524 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%523, %cst_58 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_355 = tensor.collapse_shape %524 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %525 = linalg.matmul ins(%collapsed_355, %cst_57 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %526 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_56 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %527 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%525, %526 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_356 = tensor.expand_shape %527 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %528 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_356 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %529 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_356 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %530 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%529 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %531 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_356, %530 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %532 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%531 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %533 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%532 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %534 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%533 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %535 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%528, %534 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_357 = tensor.collapse_shape %535 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %536 = linalg.matmul ins(%collapsed_357, %cst_55 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %537 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_54 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %538 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%536, %537 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_358 = tensor.expand_shape %538 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %539 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%508, %expanded_358 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %540 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%539 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %541 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%540 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %542 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%541 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %543 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%540, %542 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %544 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%543, %543 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %545 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%544 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %546 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%545 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %547 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%546 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %548 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%539 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %549 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%548 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %550 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%547 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %551 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%550 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %552 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%539, %549 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %553 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%552, %551 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %554 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%553, %cst_53 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %555 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%554, %cst_52 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_359 = tensor.collapse_shape %555 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %556 = linalg.matmul ins(%collapsed_359, %cst_51 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %557 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_50 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %558 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%556, %557 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_360 = tensor.expand_shape %558 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_361 = tensor.extract_slice %expanded_360[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_362 = tensor.extract_slice %expanded_360[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_363 = tensor.extract_slice %expanded_360[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_364 = tensor.expand_shape %extracted_slice_362 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_365 = tensor.expand_shape %extracted_slice_363 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_366 = linalg.transpose ins(%expanded_365 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_367 = tensor.expand_shape %extracted_slice_361 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_368 = linalg.transpose ins(%expanded_367 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_369 = linalg.transpose ins(%expanded_364 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_370 = tensor.collapse_shape %transposed_368 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_371 = tensor.collapse_shape %transposed_369 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %559 = linalg.batch_matmul ins(%collapsed_370, %collapsed_371 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_372 = tensor.expand_shape %559 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %560 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_372 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %561 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%560, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %562:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%561 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_373 = tensor.expand_shape %562#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %563 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%561, %expanded_373 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %564 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%563 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %565 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%564 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %566 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%564, %565 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_374 = tensor.collapse_shape %566 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_375 = tensor.collapse_shape %transposed_366 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %567 = linalg.batch_matmul ins(%collapsed_374, %collapsed_375 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_376 = tensor.expand_shape %567 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_377 = linalg.transpose ins(%expanded_376 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_378 = tensor.collapse_shape %transposed_377 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %568 = linalg.matmul ins(%collapsed_378, %cst_49 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %569 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_48 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %570 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%568, %569 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_379 = tensor.expand_shape %570 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %571 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_379, %539 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %572 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%571 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %573 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%572 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %574 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%573 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %575 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%572, %574 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %576 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%575, %575 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %577 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%576 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %578 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%577 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %579 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%578 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %580 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%571 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %581 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%580 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %582 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%579 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %583 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%582 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %584 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%571, %581 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %585 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%584, %583 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %586 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%585, %cst_47 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %587 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%586, %cst_46 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_380 = tensor.collapse_shape %587 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %588 = linalg.matmul ins(%collapsed_380, %cst_45 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %589 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_44 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %590 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%588, %589 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_381 = tensor.expand_shape %590 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %591 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_381 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %592 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_381 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %593 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%592 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %594 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_381, %593 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %595 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%594 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %596 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%595 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %597 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%596 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %598 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%591, %597 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_382 = tensor.collapse_shape %598 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %599 = linalg.matmul ins(%collapsed_382, %cst_43 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %600 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_42 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %601 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%599, %600 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_383 = tensor.expand_shape %601 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %602 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%571, %expanded_383 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %603 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%602 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %604 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%603 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %605 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%604 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %606 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%603, %605 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %607 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%606, %606 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %608 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%607 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %609 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%608 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %610 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%609 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %611 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%602 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %612 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%611 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %613 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%610 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %614 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%613 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %615 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%602, %612 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %616 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%615, %614 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %617 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%616, %cst_41 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %618 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%617, %cst_40 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_384 = tensor.collapse_shape %618 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %619 = linalg.matmul ins(%collapsed_384, %cst_39 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %620 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_38 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %621 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%619, %620 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_385 = tensor.expand_shape %621 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_386 = tensor.extract_slice %expanded_385[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_387 = tensor.extract_slice %expanded_385[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_388 = tensor.extract_slice %expanded_385[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_389 = tensor.expand_shape %extracted_slice_387 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_390 = tensor.expand_shape %extracted_slice_388 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_391 = linalg.transpose ins(%expanded_390 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_392 = tensor.expand_shape %extracted_slice_386 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_393 = linalg.transpose ins(%expanded_392 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_394 = linalg.transpose ins(%expanded_389 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_395 = tensor.collapse_shape %transposed_393 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_396 = tensor.collapse_shape %transposed_394 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %622 = linalg.batch_matmul ins(%collapsed_395, %collapsed_396 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_397 = tensor.expand_shape %622 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %623 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_397 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %624 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%623, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %625:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%624 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_398 = tensor.expand_shape %625#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %626 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%624, %expanded_398 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %627 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%626 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %628 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%627 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %629 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%627, %628 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_399 = tensor.collapse_shape %629 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_400 = tensor.collapse_shape %transposed_391 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %630 = linalg.batch_matmul ins(%collapsed_399, %collapsed_400 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_401 = tensor.expand_shape %630 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_402 = linalg.transpose ins(%expanded_401 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_403 = tensor.collapse_shape %transposed_402 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %631 = linalg.matmul ins(%collapsed_403, %cst_37 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %632 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_36 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %633 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%631, %632 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_404 = tensor.expand_shape %633 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %634 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_404, %602 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %635 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%634 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %636 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%635 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %637 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%636 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %638 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%635, %637 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %639 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%638, %638 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %640 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%639 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %641 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%640 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %642 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%641 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %643 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%634 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %644 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%643 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %645 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%642 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %646 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%645 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %647 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%634, %644 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %648 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%647, %646 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %649 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%648, %cst_35 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %650 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%649, %cst_34 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_405 = tensor.collapse_shape %650 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %651 = linalg.matmul ins(%collapsed_405, %cst_33 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %652 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_32 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %653 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%651, %652 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_406 = tensor.expand_shape %653 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %654 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_406 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %655 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_406 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %656 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%655 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %657 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_406, %656 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %658 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%657 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %659 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%658 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %660 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%659 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %661 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%654, %660 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_407 = tensor.collapse_shape %661 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %662 = linalg.matmul ins(%collapsed_407, %cst_31 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %663 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_30 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %664 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%662, %663 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_408 = tensor.expand_shape %664 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %665 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%634, %expanded_408 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %666 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%665 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %667 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%666 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %668 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%667 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %669 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%666, %668 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %670 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%669, %669 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %671 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%670 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %672 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%671 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %673 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%672 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %674 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%665 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %675 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%674 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %676 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%673 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %677 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%676 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %678 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%665, %675 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %679 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%678, %677 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %680 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%679, %cst_29 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %681 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%680, %cst_28 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_409 = tensor.collapse_shape %681 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %682 = linalg.matmul ins(%collapsed_409, %cst_27 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %683 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_26 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %684 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%682, %683 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_410 = tensor.expand_shape %684 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_411 = tensor.extract_slice %expanded_410[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_412 = tensor.extract_slice %expanded_410[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_413 = tensor.extract_slice %expanded_410[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_414 = tensor.expand_shape %extracted_slice_412 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_415 = tensor.expand_shape %extracted_slice_413 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_416 = linalg.transpose ins(%expanded_415 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_417 = tensor.expand_shape %extracted_slice_411 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_418 = linalg.transpose ins(%expanded_417 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_419 = linalg.transpose ins(%expanded_414 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_420 = tensor.collapse_shape %transposed_418 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_421 = tensor.collapse_shape %transposed_419 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %685 = linalg.batch_matmul ins(%collapsed_420, %collapsed_421 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_422 = tensor.expand_shape %685 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %686 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_422 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %687 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%686, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %688:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%687 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_423 = tensor.expand_shape %688#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %689 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%687, %expanded_423 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %690 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%689 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %691 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%690 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %692 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%690, %691 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_424 = tensor.collapse_shape %692 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_425 = tensor.collapse_shape %transposed_416 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %693 = linalg.batch_matmul ins(%collapsed_424, %collapsed_425 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_426 = tensor.expand_shape %693 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_427 = linalg.transpose ins(%expanded_426 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_428 = tensor.collapse_shape %transposed_427 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %694 = linalg.matmul ins(%collapsed_428, %cst_25 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %695 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_24 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %696 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%694, %695 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_429 = tensor.expand_shape %696 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %697 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_429, %665 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %698 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%697 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %699 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%698 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %700 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%699 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %701 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%698, %700 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %702 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%701, %701 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %703 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%702 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %704 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%703 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %705 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%704 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %706 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%697 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %707 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%706 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %708 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%705 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %709 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%708 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %710 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%697, %707 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %711 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%710, %709 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %712 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%711, %cst_23 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %713 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%712, %cst_22 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_430 = tensor.collapse_shape %713 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %714 = linalg.matmul ins(%collapsed_430, %cst_21 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %715 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_20 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %716 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%714, %715 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_431 = tensor.expand_shape %716 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %717 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_431 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %718 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_431 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %719 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%718 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %720 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_431, %719 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %721 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%720 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %722 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%721 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %723 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%722 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %724 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%717, %723 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_432 = tensor.collapse_shape %724 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %725 = linalg.matmul ins(%collapsed_432, %cst_19 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %726 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_18 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %727 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%725, %726 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_433 = tensor.expand_shape %727 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %728 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%697, %expanded_433 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %729 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%728 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %730 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%729 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %731 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%730 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %732 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%729, %731 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %733 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%732, %732 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %734 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%733 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %735 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%734 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %736 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%735 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %737 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%728 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %738 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%737 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %739 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%736 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %740 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%739 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %741 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%728, %738 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %742 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%741, %740 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %743 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%742, %cst_17 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %744 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%743, %cst_16 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_434 = tensor.collapse_shape %744 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %745 = linalg.matmul ins(%collapsed_434, %cst_15 : tensor<128x768xf32>, tensor<768x2304xf32>) outs(%32 : tensor<128x2304xf32>) -> tensor<128x2304xf32>
    %746 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_14 : tensor<2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x2304xf32>
    %747 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%745, %746 : tensor<128x2304xf32>, tensor<128x2304xf32>) outs(%31 : tensor<128x2304xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x2304xf32>
    %expanded_435 = tensor.expand_shape %747 [[0, 1], [2]] output_shape [1, 128, 2304] : tensor<128x2304xf32> into tensor<1x128x2304xf32>
    %extracted_slice_436 = tensor.extract_slice %expanded_435[0, 0, 0] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_437 = tensor.extract_slice %expanded_435[0, 0, 768] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %extracted_slice_438 = tensor.extract_slice %expanded_435[0, 0, 1536] [1, 128, 768] [1, 1, 1] : tensor<1x128x2304xf32> to tensor<1x128x768xf32>
    %expanded_439 = tensor.expand_shape %extracted_slice_437 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %expanded_440 = tensor.expand_shape %extracted_slice_438 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_441 = linalg.transpose ins(%expanded_440 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %expanded_442 = tensor.expand_shape %extracted_slice_436 [[0], [1], [2, 3]] output_shape [1, 128, 12, 64] : tensor<1x128x768xf32> into tensor<1x128x12x64xf32>
    %transposed_443 = linalg.transpose ins(%expanded_442 : tensor<1x128x12x64xf32>) outs(%36 : tensor<1x12x128x64xf32>) permutation = [0, 2, 1, 3] 
    %transposed_444 = linalg.transpose ins(%expanded_439 : tensor<1x128x12x64xf32>) outs(%37 : tensor<1x12x64x128xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_445 = tensor.collapse_shape %transposed_443 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %collapsed_446 = tensor.collapse_shape %transposed_444 [[0, 1], [2], [3]] : tensor<1x12x64x128xf32> into tensor<12x64x128xf32>
    %748 = linalg.batch_matmul ins(%collapsed_445, %collapsed_446 : tensor<12x128x64xf32>, tensor<12x64x128xf32>) outs(%39 : tensor<12x128x128xf32>) -> tensor<12x128x128xf32>
    %expanded_447 = tensor.expand_shape %748 [[0, 1], [2], [3]] output_shape [1, 12, 128, 128] : tensor<12x128x128xf32> into tensor<1x12x128x128xf32>
    %749 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_447 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_157 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %750 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%749, %9 : tensor<1x12x128x128xf32>, tensor<1x1x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %751:2 = linalg.generic {indexing_maps = [#map5, #map12, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%750 : tensor<1x12x128x128xf32>) outs(%47, %45 : tensor<1x12x128xf32>, tensor<1x12x128xi64>) {
    ^bb0(%in: f32, %out: f32, %out_462: i64):
      %812 = linalg.index 3 : index
      %813 = arith.index_cast %812 : index to i64
      %814 = arith.maximumf %in, %out : f32
      %815 = arith.cmpf ogt, %in, %out : f32
      %816 = arith.select %815, %813, %out_462 : i64
      linalg.yield %814, %816 : f32, i64
    } -> (tensor<1x12x128xf32>, tensor<1x12x128xi64>)
    %expanded_448 = tensor.expand_shape %751#0 [[0], [1], [2, 3]] output_shape [1, 12, 128, 1] : tensor<1x12x128xf32> into tensor<1x12x128x1xf32>
    %752 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%750, %expanded_448 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %753 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%752 : tensor<1x12x128x128xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.exp %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %754 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%753 : tensor<1x12x128x128xf32>) outs(%52 : tensor<1x12x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x1xf32>
    %755 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%753, %754 : tensor<1x12x128x128xf32>, tensor<1x12x128x1xf32>) outs(%41 : tensor<1x12x128x128xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.divf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x12x128x128xf32>
    %collapsed_449 = tensor.collapse_shape %755 [[0, 1], [2], [3]] : tensor<1x12x128x128xf32> into tensor<12x128x128xf32>
    %collapsed_450 = tensor.collapse_shape %transposed_441 [[0, 1], [2], [3]] : tensor<1x12x128x64xf32> into tensor<12x128x64xf32>
    %756 = linalg.batch_matmul ins(%collapsed_449, %collapsed_450 : tensor<12x128x128xf32>, tensor<12x128x64xf32>) outs(%56 : tensor<12x128x64xf32>) -> tensor<12x128x64xf32>
    %expanded_451 = tensor.expand_shape %756 [[0, 1], [2], [3]] output_shape [1, 12, 128, 64] : tensor<12x128x64xf32> into tensor<1x12x128x64xf32>
    %transposed_452 = linalg.transpose ins(%expanded_451 : tensor<1x12x128x64xf32>) outs(%58 : tensor<1x128x12x64xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_453 = tensor.collapse_shape %transposed_452 [[0, 1], [2, 3]] : tensor<1x128x12x64xf32> into tensor<128x768xf32>
    %757 = linalg.matmul ins(%collapsed_453, %cst_13 : tensor<128x768xf32>, tensor<768x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %758 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_12 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %759 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%757, %758 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_454 = tensor.expand_shape %759 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %760 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_454, %728 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %761 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%760 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %762 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%761 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %763 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%762 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %764 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%761, %763 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %765 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%764, %764 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %766 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%765 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %767 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%766 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %768 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%767 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %769 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%760 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %770 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%769 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %771 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%768 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %772 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%771 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %773 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%760, %770 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %774 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%773, %772 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %775 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%774, %cst_11 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %776 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%775, %cst_10 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %collapsed_455 = tensor.collapse_shape %776 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %777 = linalg.matmul ins(%collapsed_455, %cst_9 : tensor<128x768xf32>, tensor<768x3072xf32>) outs(%82 : tensor<128x3072xf32>) -> tensor<128x3072xf32>
    %778 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_8 : tensor<3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x3072xf32>
    %779 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%777, %778 : tensor<128x3072xf32>, tensor<128x3072xf32>) outs(%81 : tensor<128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x3072xf32>
    %expanded_456 = tensor.expand_shape %779 [[0, 1], [2]] output_shape [1, 128, 3072] : tensor<128x3072xf32> into tensor<1x128x3072xf32>
    %780 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_456 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.mulf %in, %cst_158 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %781 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_456 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %782 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%781 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_141 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %783 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_456, %782 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %784 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%783 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_140 : f64 to f32
      %813 = arith.mulf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x3072xf32>
    %785 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%784 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.tanh %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %786 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%785 : tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %cst_159 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %787 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%780, %786 : tensor<1x128x3072xf32>, tensor<1x128x3072xf32>) outs(%86 : tensor<1x128x3072xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x3072xf32>
    %collapsed_457 = tensor.collapse_shape %787 [[0, 1], [2]] : tensor<1x128x3072xf32> into tensor<128x3072xf32>
    %788 = linalg.matmul ins(%collapsed_457, %cst_7 : tensor<128x3072xf32>, tensor<3072x768xf32>) outs(%60 : tensor<128x768xf32>) -> tensor<128x768xf32>
    %789 = linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel"]} ins(%cst_6 : tensor<768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<128x768xf32>
    %790 = linalg.generic {indexing_maps = [#map10, #map10, #map10], iterator_types = ["parallel", "parallel"]} ins(%788, %789 : tensor<128x768xf32>, tensor<128x768xf32>) outs(%59 : tensor<128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<128x768xf32>
    %expanded_458 = tensor.expand_shape %790 [[0, 1], [2]] output_shape [1, 128, 768] : tensor<128x768xf32> into tensor<1x128x768xf32>
    %791 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%760, %expanded_458 : tensor<1x128x768xf32>, tensor<1x128x768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %792 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%791 : tensor<1x128x768xf32>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %812 = arith.extf %in : f32 to f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %793 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%792 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %794 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%793 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %795 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%792, %794 : tensor<1x128x768xf64>, tensor<1x128x1xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.subf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %796 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%795, %795 : tensor<1x128x768xf64>, tensor<1x128x768xf64>) outs(%10 : tensor<1x128x768xf64>) {
    ^bb0(%in: f64, %in_462: f64, %out: f64):
      %812 = arith.mulf %in, %in_462 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x768xf64>
    %797 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%796 : tensor<1x128x768xf64>) outs(%13 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.addf %in, %out : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %798 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%797 : tensor<1x128x1xf64>) outs(%12 : tensor<1x128x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %812 = arith.divf %in, %cst_155 : f64
      linalg.yield %812 : f64
    } -> tensor<1x128x1xf64>
    %799 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%798 : tensor<1x128x1xf64>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %812 = arith.truncf %in : f64 to f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %800 = linalg.generic {indexing_maps = [#map1, #map7], iterator_types = ["parallel", "parallel", "reduction"]} ins(%791 : tensor<1x128x768xf32>) outs(%22 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.addf %in, %out : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %801 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%800 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.divf %in, %cst_156 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %802 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%799 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = arith.truncf %cst_152 : f64 to f32
      %813 = arith.addf %in, %812 : f32
      linalg.yield %813 : f32
    } -> tensor<1x128x1xf32>
    %803 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%802 : tensor<1x128x1xf32>) outs(%20 : tensor<1x128x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %812 = math.rsqrt %in : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x1xf32>
    %804 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%791, %801 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.subf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %805 = linalg.generic {indexing_maps = [#map1, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%804, %803 : tensor<1x128x768xf32>, tensor<1x128x1xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %806 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%805, %cst_5 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.mulf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %807 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%806, %cst_4 : tensor<1x128x768xf32>, tensor<768xf32>) outs(%0 : tensor<1x128x768xf32>) {
    ^bb0(%in: f32, %in_462: f32, %out: f32):
      %812 = arith.addf %in, %in_462 : f32
      linalg.yield %812 : f32
    } -> tensor<1x128x768xf32>
    %808 = tensor.empty() : tensor<768x50257xf32>
    %transposed_459 = linalg.transpose ins(%cst_154 : tensor<50257x768xf32>) outs(%808 : tensor<768x50257xf32>) permutation = [1, 0] 
    %collapsed_460 = tensor.collapse_shape %807 [[0, 1], [2]] : tensor<1x128x768xf32> into tensor<128x768xf32>
    %809 = tensor.empty() : tensor<128x50257xf32>
    %810 = linalg.fill ins(%cst_0 : f32) outs(%809 : tensor<128x50257xf32>) -> tensor<128x50257xf32>
    %811 = linalg.matmul ins(%collapsed_460, %transposed_459 : tensor<128x768xf32>, tensor<768x50257xf32>) outs(%810 : tensor<128x50257xf32>) -> tensor<128x50257xf32>
    %expanded_461 = tensor.expand_shape %811 [[0, 1], [2]] output_shape [1, 128, 50257] : tensor<128x50257xf32> into tensor<1x128x50257xf32>
    return %expanded_461 : tensor<1x128x50257xf32>
  }
}
