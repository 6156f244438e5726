#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (0, d1, d2)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map9 = affine_map<(d0, d1, d2) -> (d2)>
#map10 = affine_map<()[s0, s1] -> (s0 * s1)>
#map11 = affine_map<(d0, d1) -> (d1)>
#map12 = affine_map<(d0, d1) -> (d0, d1)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<?x?xi64>) -> tensor<?x?x50257xf32> {
    %c2304_i64 = arith.constant 2304 : i64
    %c768_i64 = arith.constant 768 : i64
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c50257 = arith.constant 50257 : index
    %c1024 = arith.constant 1024 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c64_i64 = arith.constant 64 : i64
    %c12_i64 = arith.constant 12 : i64
    %cst_1 = arith.constant 0xFF800000 : f32
    %c3072_i64 = arith.constant 3072 : i64
    %c50257_i64 = arith.constant 50257 : i64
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
    %c2_i64 = arith.constant 2 : i64
    %cst_155 = arith.constant 7.680000e+02 : f64
    %cst_156 = arith.constant 7.680000e+02 : f32
    %cst_157 = arith.constant 1.250000e-01 : f32
    %cst_158 = arith.constant 5.000000e-01 : f32
    %cst_159 = arith.constant 1.000000e+00 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %dim_160 = tensor.dim %arg0, %c1 : tensor<?x?xi64>
    %1 = arith.index_cast %dim_160 : index to i64
    %2 = arith.cmpi slt, %1, %c0_i64 : i64
    %3 = arith.select %2, %c1_i64, %1 : i64
    %4 = arith.select %2, %c2_i64, %c1_i64 : i64
    %5 = arith.cmpi sle, %4, %c1_i64 : i64
    cf.assert %5, "must have at most one inferred (negative) dimension"
    %6 = arith.muli %0, %1 : i64
    %7 = arith.divsi %6, %3 : i64
    %8 = arith.select %2, %7, %1 : i64
    %from_elements = tensor.from_elements %7, %8 : tensor<2xi64>
    %reshape = tensor.reshape %arg0(%from_elements) : (tensor<?x?xi64>, tensor<2xi64>) -> tensor<?x?xi64>
    %9 = arith.index_cast %7 : i64 to index
    %10 = arith.index_cast %8 : i64 to index
    %11 = tensor.empty(%9, %10) : tensor<?x?x768xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape : tensor<?x?xi64>) outs(%11 : tensor<?x?x768xf32>) {
    ^bb0(%in: i64, %out: f32):
      %1784 = arith.index_cast %in : i64 to index
      %1785 = linalg.index 2 : index
      %1786 = arith.cmpi slt, %1784, %c50257 : index
      cf.assert %1786, "index must be smaller than dim size"
      %1787 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %1787, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_154[%1784, %1785] : tensor<50257x768xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x?x768xf32>
    %13 = tensor.empty(%dim_160) : tensor<?xi64>
    %14 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%13 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %1784 = linalg.index 0 : index
      %1785 = arith.index_cast %1784 : index to i64
      linalg.yield %1785 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %14 [[0, 1]] output_shape [1, %dim_160] : tensor<?xi64> into tensor<1x?xi64>
    %15 = tensor.empty(%dim_160) : tensor<1x?x768xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded : tensor<1x?xi64>) outs(%15 : tensor<1x?x768xf32>) {
    ^bb0(%in: i64, %out: f32):
      %1784 = arith.index_cast %in : i64 to index
      %1785 = linalg.index 2 : index
      %1786 = arith.cmpi slt, %1784, %c1024 : index
      cf.assert %1786, "index must be smaller than dim size"
      %1787 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %1787, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_153[%1784, %1785] : tensor<1024x768xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x768xf32>
    %17 = arith.cmpi eq, %10, %dim_160 : index
    cf.assert %17, "mismatched size for broadcast"
    %18 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12, %16 : tensor<?x?x768xf32>, tensor<1x?x768xf32>) outs(%11 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %expanded_161 = tensor.expand_shape %14 [[0, 1, 2, 3]] output_shape [1, 1, %dim_160, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_162 = tensor.expand_shape %14 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim_160] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %19 = tensor.empty(%dim_160, %dim_160) : tensor<1x1x?x?xi1>
    %20 = linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_162, %expanded_161 : tensor<1x1x1x?xi64>, tensor<1x1x?x1xi64>) outs(%19 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_544: i64, %out: i1):
      %1784 = arith.cmpi sle, %in, %in_544 : i64
      linalg.yield %1784 : i1
    } -> tensor<1x1x?x?xi1>
    %21 = arith.cmpi slt, %0, %c0_i64 : i64
    %22 = arith.select %21, %c1, %dim : index
    %23 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %24 = tensor.empty(%22, %dim_160, %dim_160) : tensor<?x1x?x?xi1>
    %25 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%24 : tensor<?x1x?x?xi1>) {
    ^bb0(%out: i1):
      %1784 = linalg.index 2 : index
      %1785 = linalg.index 3 : index
      %1786 = arith.cmpi eq, %dim_160, %c1 : index
      %1787 = arith.select %1786, %c0, %1784 : index
      %1788 = arith.select %1786, %c0, %1785 : index
      %extracted = tensor.extract %20[%c0, %c0, %1787, %1788] : tensor<1x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<?x1x?x?xi1>
    %26 = tensor.empty(%22, %dim_160, %dim_160) : tensor<?x1x?x?xf32>
    %27 = linalg.generic {indexing_maps = [#map6, #map7, #map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%25, %cst_3, %cst_2 : tensor<?x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%26 : tensor<?x1x?x?xf32>) {
    ^bb0(%in: i1, %in_544: f32, %in_545: f32, %out: f32):
      %1784 = arith.select %in, %in_544, %in_545 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x1x?x?xf32>
    %28 = tensor.empty(%9, %10) : tensor<?x?x768xf64>
    %29 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<?x?x768xf32>) outs(%28 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %30 = tensor.empty(%9, %10) : tensor<?x?x1xf64>
    %31 = linalg.fill ins(%cst : f64) outs(%30 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %32 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%29 : tensor<?x?x768xf64>) outs(%31 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %33 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<?x?x1xf64>) outs(%30 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %34 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%29, %33 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%28 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %35 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34, %34 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%28 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %36 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%35 : tensor<?x?x768xf64>) outs(%31 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %37 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<?x?x1xf64>) outs(%30 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %38 = tensor.empty(%9, %10) : tensor<?x?x1xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<?x?x1xf64>) outs(%38 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %40 = linalg.fill ins(%cst_0 : f32) outs(%38 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%18 : tensor<?x?x768xf32>) outs(%40 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<?x?x1xf32>) outs(%38 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%39 : tensor<?x?x1xf32>) outs(%38 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %44 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43 : tensor<?x?x1xf32>) outs(%38 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %42 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%11 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45, %44 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%11 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46, %cst_151 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%11 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47, %cst_150 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%11 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed = tensor.collapse_shape %48 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %49 = arith.index_cast %7 : i64 to index
    %50 = arith.index_cast %8 : i64 to index
    %51 = affine.apply #map10()[%49, %50]
    %52 = tensor.empty(%51) : tensor<?x2304xf32>
    %53 = linalg.fill ins(%cst_0 : f32) outs(%52 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %54 = linalg.matmul ins(%collapsed, %cst_149 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%53 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %55 = arith.muli %1, %0 : i64
    %56 = arith.cmpi sge, %55, %c0_i64 : i64
    cf.assert %56, "negative values not allowed in new dimensions"
    %57 = arith.index_cast %55 : i64 to index
    %58 = tensor.empty(%57) : tensor<?x2304xf32>
    %59 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_148 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    %60 = arith.cmpi eq, %51, %57 : index
    cf.assert %60, "mismatched size for broadcast"
    %61 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%54, %59 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%52 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    %62 = arith.select %21, %c1_i64, %0 : i64
    %63 = arith.extui %21 : i1 to i64
    %64 = arith.muli %62, %1 : i64
    %65 = arith.addi %63, %c1_i64 : i64
    %66 = arith.select %2, %62, %64 : i64
    %67 = arith.select %2, %65, %63 : i64
    %68 = arith.muli %66, %c2304_i64 : i64
    %69 = arith.cmpi sle, %67, %c1_i64 : i64
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %70 = arith.index_cast %51 : index to i64
    %71 = arith.muli %70, %c2304_i64 : i64
    %72 = arith.divsi %71, %68 : i64
    %73 = arith.select %21, %72, %0 : i64
    %74 = arith.select %2, %72, %1 : i64
    %from_elements_163 = tensor.from_elements %73, %74, %c2304_i64 : tensor<3xi64>
    %reshape_164 = tensor.reshape %61(%from_elements_163) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %75 = arith.index_cast %73 : i64 to index
    %76 = arith.index_cast %74 : i64 to index
    %extracted_slice = tensor.extract_slice %reshape_164[0, 0, 0] [%75, %76, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_165 = tensor.extract_slice %reshape_164[0, 0, 768] [%75, %76, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_166 = tensor.extract_slice %reshape_164[0, 0, 1536] [%75, %76, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %77 = arith.addi %67, %c1_i64 : i64
    %78 = arith.muli %66, %c64_i64 : i64
    %79 = arith.cmpi sle, %77, %c1_i64 : i64
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %80 = arith.muli %73, %74 : i64
    %81 = arith.muli %80, %c768_i64 : i64
    %82 = arith.divsi %81, %78 : i64
    %83 = arith.select %21, %82, %0 : i64
    %84 = arith.select %2, %82, %1 : i64
    %from_elements_167 = tensor.from_elements %83, %84, %82, %c64_i64 : tensor<4xi64>
    %reshape_168 = tensor.reshape %extracted_slice_165(%from_elements_167) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %85 = arith.index_cast %83 : i64 to index
    %86 = arith.index_cast %84 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_169 = tensor.reshape %extracted_slice_166(%from_elements_167) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %87 = tensor.empty(%85, %86) : tensor<?x12x?x64xf32>
    %transposed = linalg.transpose ins(%reshape_169 : tensor<?x?x12x64xf32>) outs(%87 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_170 = tensor.reshape %extracted_slice(%from_elements_167) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_171 = linalg.transpose ins(%reshape_170 : tensor<?x?x12x64xf32>) outs(%87 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %88 = tensor.empty(%85, %86) : tensor<?x12x64x?xf32>
    %transposed_172 = linalg.transpose ins(%reshape_168 : tensor<?x?x12x64xf32>) outs(%88 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    %89 = arith.muli %0, %c12_i64 : i64
    %90 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %91 = tensor.empty(%dim, %dim_160) : tensor<?x12x?x64xf32>
    %92 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %85, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %86, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_171[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    %93 = arith.cmpi slt, %89, %c0_i64 : i64
    %94 = arith.select %93, %c1_i64, %89 : i64
    %95 = arith.extui %93 : i1 to i64
    %96 = arith.muli %94, %1 : i64
    %97 = arith.addi %95, %c1_i64 : i64
    %98 = arith.select %2, %94, %96 : i64
    %99 = arith.select %2, %97, %95 : i64
    %100 = arith.muli %98, %c64_i64 : i64
    %101 = arith.cmpi sle, %99, %c1_i64 : i64
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %102 = arith.muli %89, %1 : i64
    %103 = arith.muli %102, %c64_i64 : i64
    %104 = arith.divsi %103, %100 : i64
    %105 = arith.select %93, %104, %89 : i64
    %106 = arith.select %2, %104, %1 : i64
    %from_elements_173 = tensor.from_elements %105, %106, %c64_i64 : tensor<3xi64>
    %reshape_174 = tensor.reshape %92(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %107 = tensor.empty(%dim, %dim_160) : tensor<?x12x64x?xf32>
    %108 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %85, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %86, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_172[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    %109 = arith.muli %94, %c64_i64 : i64
    %110 = arith.muli %109, %1 : i64
    %111 = arith.select %2, %109, %110 : i64
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %112 = arith.muli %0, %c768_i64 : i64
    %113 = arith.muli %112, %1 : i64
    %114 = arith.divsi %113, %111 : i64
    %115 = arith.select %93, %114, %89 : i64
    %116 = arith.select %2, %114, %1 : i64
    %from_elements_175 = tensor.from_elements %115, %c64_i64, %116 : tensor<3xi64>
    %reshape_176 = tensor.reshape %108(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    %117 = arith.index_cast %105 : i64 to index
    %118 = arith.index_cast %106 : i64 to index
    %119 = arith.index_cast %116 : i64 to index
    %120 = arith.cmpi eq, %105, %115 : i64
    cf.assert %120, "mismatching contracting dimension"
    %121 = tensor.empty(%117, %118, %119) : tensor<?x?x?xf32>
    %122 = linalg.fill ins(%cst_0 : f32) outs(%121 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %123 = linalg.batch_matmul ins(%reshape_174, %reshape_176 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    %124 = arith.muli %62, %c12_i64 : i64
    %125 = arith.muli %124, %1 : i64
    %126 = arith.select %2, %124, %125 : i64
    %127 = arith.muli %126, %1 : i64
    %128 = arith.select %2, %124, %127 : i64
    %129 = arith.select %2, %77, %63 : i64
    %130 = arith.cmpi sle, %129, %c1_i64 : i64
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %131 = arith.muli %105, %106 : i64
    %132 = arith.muli %131, %116 : i64
    %133 = arith.divsi %132, %128 : i64
    %134 = arith.select %21, %133, %0 : i64
    %135 = arith.select %2, %133, %1 : i64
    %from_elements_177 = tensor.from_elements %134, %c12_i64, %135, %135 : tensor<4xi64>
    %reshape_178 = tensor.reshape %123(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %136 = arith.index_cast %134 : i64 to index
    %137 = arith.index_cast %135 : i64 to index
    %138 = tensor.empty(%136, %137, %137) : tensor<?x12x?x?xf32>
    %139 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_178 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %140 = arith.cmpi eq, %136, %22 : index
    cf.assert %140, "mismatched size for broadcast"
    %141 = arith.cmpi eq, %137, %dim_160 : index
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %142 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%139, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %143 = tensor.empty(%136, %137) : tensor<?x12x?xi64>
    %144 = linalg.fill ins(%c0_i64 : i64) outs(%143 : tensor<?x12x?xi64>) -> tensor<?x12x?xi64>
    %145 = tensor.empty(%136, %137) : tensor<?x12x?xf32>
    %146 = linalg.fill ins(%cst_1 : f32) outs(%145 : tensor<?x12x?xf32>) -> tensor<?x12x?xf32>
    %147:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%142 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_179 = tensor.expand_shape %147#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %148 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%142, %expanded_179 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %149 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%148 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %150 = tensor.empty(%136, %137) : tensor<?x12x?x1xf32>
    %151 = linalg.fill ins(%cst_0 : f32) outs(%150 : tensor<?x12x?x1xf32>) -> tensor<?x12x?x1xf32>
    %152 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%149 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %153 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149, %152 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %154 = tensor.empty(%dim, %dim_160, %dim_160) : tensor<?x12x?x?xf32>
    %155 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %153[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    %156 = arith.muli %98, %1 : i64
    %157 = arith.addi %99, %c1_i64 : i64
    %158 = arith.select %2, %94, %156 : i64
    %159 = arith.select %2, %157, %95 : i64
    %160 = arith.cmpi sle, %159, %c1_i64 : i64
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %161 = arith.muli %102, %1 : i64
    %162 = arith.divsi %161, %158 : i64
    %163 = arith.select %93, %162, %89 : i64
    %164 = arith.select %2, %162, %1 : i64
    %from_elements_180 = tensor.from_elements %163, %164, %164 : tensor<3xi64>
    %reshape_181 = tensor.reshape %155(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %165 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %85, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %86, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_182 = tensor.reshape %165(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    %166 = arith.index_cast %163 : i64 to index
    %167 = arith.index_cast %164 : i64 to index
    %168 = arith.cmpi eq, %163, %105 : i64
    cf.assert %168, "mismatching contracting dimension"
    %169 = arith.cmpi eq, %164, %106 : i64
    cf.assert %169, "mismatching contracting dimension"
    %170 = tensor.empty(%166, %167) : tensor<?x?x64xf32>
    %171 = linalg.fill ins(%cst_0 : f32) outs(%170 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    %172 = linalg.batch_matmul ins(%reshape_181, %reshape_182 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    %173 = arith.muli %126, %c64_i64 : i64
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %174 = arith.muli %163, %164 : i64
    %175 = arith.muli %174, %c64_i64 : i64
    %176 = arith.divsi %175, %173 : i64
    %177 = arith.select %21, %176, %0 : i64
    %178 = arith.select %2, %176, %1 : i64
    %from_elements_183 = tensor.from_elements %177, %c12_i64, %178, %c64_i64 : tensor<4xi64>
    %reshape_184 = tensor.reshape %172(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %179 = arith.index_cast %177 : i64 to index
    %180 = arith.index_cast %178 : i64 to index
    %181 = tensor.empty(%179, %180) : tensor<?x?x12x64xf32>
    %transposed_185 = linalg.transpose ins(%reshape_184 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    %182 = arith.muli %66, %c768_i64 : i64
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %183 = arith.muli %177, %178 : i64
    %184 = arith.muli %183, %c768_i64 : i64
    %185 = arith.divsi %184, %182 : i64
    %186 = arith.select %21, %185, %0 : i64
    %187 = arith.select %2, %185, %1 : i64
    %from_elements_186 = tensor.from_elements %186, %187, %c768_i64 : tensor<3xi64>
    %reshape_187 = tensor.reshape %transposed_185(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_188 = tensor.collapse_shape %reshape_187 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %188 = arith.index_cast %186 : i64 to index
    %189 = arith.index_cast %187 : i64 to index
    %190 = affine.apply #map10()[%188, %189]
    %191 = tensor.empty(%190) : tensor<?x768xf32>
    %192 = linalg.fill ins(%cst_0 : f32) outs(%191 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %193 = linalg.matmul ins(%collapsed_188, %cst_147 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%192 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %194 = tensor.empty(%57) : tensor<?x768xf32>
    %195 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_146 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %196 = arith.cmpi eq, %190, %57 : index
    cf.assert %196, "mismatched size for broadcast"
    %197 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%193, %195 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%191 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %198 = arith.index_cast %190 : index to i64
    %199 = arith.muli %198, %c768_i64 : i64
    %200 = arith.divsi %199, %182 : i64
    %201 = arith.select %21, %200, %0 : i64
    %202 = arith.select %2, %200, %1 : i64
    %from_elements_189 = tensor.from_elements %201, %202, %c768_i64 : tensor<3xi64>
    %reshape_190 = tensor.reshape %197(%from_elements_189) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %203 = arith.index_cast %201 : i64 to index
    %204 = arith.index_cast %202 : i64 to index
    %205 = arith.cmpi eq, %203, %9 : index
    cf.assert %205, "mismatched size for broadcast"
    %206 = arith.cmpi eq, %204, %10 : index
    cf.assert %206, "mismatched size for broadcast"
    %207 = tensor.empty(%203, %204) : tensor<?x?x768xf32>
    %208 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_190, %18 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %209 = tensor.empty(%203, %204) : tensor<?x?x768xf64>
    %210 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208 : tensor<?x?x768xf32>) outs(%209 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %211 = tensor.empty(%203, %204) : tensor<?x?x1xf64>
    %212 = linalg.fill ins(%cst : f64) outs(%211 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %213 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%210 : tensor<?x?x768xf64>) outs(%212 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %214 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%213 : tensor<?x?x1xf64>) outs(%211 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %215 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210, %214 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%209 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %216 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%215, %215 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%209 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %217 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%216 : tensor<?x?x768xf64>) outs(%212 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %218 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217 : tensor<?x?x1xf64>) outs(%211 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %219 = tensor.empty(%203, %204) : tensor<?x?x1xf32>
    %220 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218 : tensor<?x?x1xf64>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %221 = linalg.fill ins(%cst_0 : f32) outs(%219 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %222 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%208 : tensor<?x?x768xf32>) outs(%221 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %223 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%222 : tensor<?x?x1xf32>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %224 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%220 : tensor<?x?x1xf32>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%224 : tensor<?x?x1xf32>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %226 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208, %223 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %227 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226, %225 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %228 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%227, %cst_145 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %229 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%228, %cst_144 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_191 = tensor.collapse_shape %229 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %230 = arith.index_cast %201 : i64 to index
    %231 = arith.index_cast %202 : i64 to index
    %232 = affine.apply #map10()[%230, %231]
    %233 = tensor.empty(%232) : tensor<?x3072xf32>
    %234 = linalg.fill ins(%cst_0 : f32) outs(%233 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %235 = linalg.matmul ins(%collapsed_191, %cst_143 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%234 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %236 = tensor.empty(%57) : tensor<?x3072xf32>
    %237 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_142 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %238 = arith.cmpi eq, %232, %57 : index
    cf.assert %238, "mismatched size for broadcast"
    %239 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%235, %237 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%233 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    %240 = arith.muli %66, %c3072_i64 : i64
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %241 = arith.index_cast %232 : index to i64
    %242 = arith.muli %241, %c3072_i64 : i64
    %243 = arith.divsi %242, %240 : i64
    %244 = arith.select %21, %243, %0 : i64
    %245 = arith.select %2, %243, %1 : i64
    %from_elements_192 = tensor.from_elements %244, %245, %c3072_i64 : tensor<3xi64>
    %reshape_193 = tensor.reshape %239(%from_elements_192) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %246 = arith.index_cast %244 : i64 to index
    %247 = arith.index_cast %245 : i64 to index
    %248 = tensor.empty(%246, %247) : tensor<?x?x3072xf32>
    %249 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_193 : tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %250 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_193 : tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %251 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%250 : tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %252 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_193, %251 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %253 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%252 : tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %254 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%253 : tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %255 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%254 : tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %256 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%249, %255 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%248 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_194 = tensor.collapse_shape %256 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %257 = arith.index_cast %244 : i64 to index
    %258 = arith.index_cast %245 : i64 to index
    %259 = affine.apply #map10()[%257, %258]
    %260 = tensor.empty(%259) : tensor<?x768xf32>
    %261 = linalg.fill ins(%cst_0 : f32) outs(%260 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %262 = linalg.matmul ins(%collapsed_194, %cst_139 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%261 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %263 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_138 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %264 = arith.cmpi eq, %259, %57 : index
    cf.assert %264, "mismatched size for broadcast"
    %265 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%262, %263 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%260 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %266 = arith.index_cast %259 : index to i64
    %267 = arith.muli %266, %c768_i64 : i64
    %268 = arith.divsi %267, %182 : i64
    %269 = arith.select %21, %268, %0 : i64
    %270 = arith.select %2, %268, %1 : i64
    %from_elements_195 = tensor.from_elements %269, %270, %c768_i64 : tensor<3xi64>
    %reshape_196 = tensor.reshape %265(%from_elements_195) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %271 = arith.index_cast %269 : i64 to index
    %272 = arith.cmpi eq, %203, %271 : index
    cf.assert %272, "mismatched size for broadcast"
    %273 = arith.index_cast %270 : i64 to index
    %274 = arith.cmpi eq, %204, %273 : index
    cf.assert %274, "mismatched size for broadcast"
    %275 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%208, %reshape_196 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %276 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%275 : tensor<?x?x768xf32>) outs(%209 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %277 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%276 : tensor<?x?x768xf64>) outs(%212 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %278 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%277 : tensor<?x?x1xf64>) outs(%211 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %279 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%276, %278 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%209 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %280 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%279, %279 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%209 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %281 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%280 : tensor<?x?x768xf64>) outs(%212 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %282 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%281 : tensor<?x?x1xf64>) outs(%211 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %283 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%282 : tensor<?x?x1xf64>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %284 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%275 : tensor<?x?x768xf32>) outs(%221 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %285 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%284 : tensor<?x?x1xf32>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %286 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%283 : tensor<?x?x1xf32>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %287 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%286 : tensor<?x?x1xf32>) outs(%219 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %288 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%275, %285 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %289 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%288, %287 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %290 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289, %cst_137 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %291 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%290, %cst_136 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%207 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_197 = tensor.collapse_shape %291 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %292 = tensor.empty(%232) : tensor<?x2304xf32>
    %293 = linalg.fill ins(%cst_0 : f32) outs(%292 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %294 = linalg.matmul ins(%collapsed_197, %cst_135 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%293 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %295 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_134 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %238, "mismatched size for broadcast"
    %296 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%294, %295 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%292 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %297 = arith.muli %241, %c2304_i64 : i64
    %298 = arith.divsi %297, %68 : i64
    %299 = arith.select %21, %298, %0 : i64
    %300 = arith.select %2, %298, %1 : i64
    %from_elements_198 = tensor.from_elements %299, %300, %c2304_i64 : tensor<3xi64>
    %reshape_199 = tensor.reshape %296(%from_elements_198) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %301 = arith.index_cast %299 : i64 to index
    %302 = arith.index_cast %300 : i64 to index
    %extracted_slice_200 = tensor.extract_slice %reshape_199[0, 0, 0] [%301, %302, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_201 = tensor.extract_slice %reshape_199[0, 0, 768] [%301, %302, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_202 = tensor.extract_slice %reshape_199[0, 0, 1536] [%301, %302, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %303 = arith.muli %299, %300 : i64
    %304 = arith.muli %303, %c768_i64 : i64
    %305 = arith.divsi %304, %78 : i64
    %306 = arith.select %21, %305, %0 : i64
    %307 = arith.select %2, %305, %1 : i64
    %from_elements_203 = tensor.from_elements %306, %307, %305, %c64_i64 : tensor<4xi64>
    %reshape_204 = tensor.reshape %extracted_slice_201(%from_elements_203) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %308 = arith.index_cast %306 : i64 to index
    %309 = arith.index_cast %307 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_205 = tensor.reshape %extracted_slice_202(%from_elements_203) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %310 = tensor.empty(%308, %309) : tensor<?x12x?x64xf32>
    %transposed_206 = linalg.transpose ins(%reshape_205 : tensor<?x?x12x64xf32>) outs(%310 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_207 = tensor.reshape %extracted_slice_200(%from_elements_203) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_208 = linalg.transpose ins(%reshape_207 : tensor<?x?x12x64xf32>) outs(%310 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %311 = tensor.empty(%308, %309) : tensor<?x12x64x?xf32>
    %transposed_209 = linalg.transpose ins(%reshape_204 : tensor<?x?x12x64xf32>) outs(%311 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %312 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %308, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %309, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_208[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_210 = tensor.reshape %312(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %313 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %308, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %309, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_209[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_211 = tensor.reshape %313(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %314 = linalg.batch_matmul ins(%reshape_210, %reshape_211 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_212 = tensor.reshape %314(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %315 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_212 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %316 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%315, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %317:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%316 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_213 = tensor.expand_shape %317#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %318 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%316, %expanded_213 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %319 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%318 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %320 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%319 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %321 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%319, %320 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %322 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %321[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_214 = tensor.reshape %322(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %323 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %308, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %309, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_206[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_215 = tensor.reshape %323(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %324 = linalg.batch_matmul ins(%reshape_214, %reshape_215 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_216 = tensor.reshape %324(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_217 = linalg.transpose ins(%reshape_216 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_218 = tensor.reshape %transposed_217(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_219 = tensor.collapse_shape %reshape_218 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %325 = arith.index_cast %186 : i64 to index
    %326 = arith.index_cast %187 : i64 to index
    %327 = affine.apply #map10()[%325, %326]
    %328 = tensor.empty(%327) : tensor<?x768xf32>
    %329 = linalg.fill ins(%cst_0 : f32) outs(%328 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %330 = linalg.matmul ins(%collapsed_219, %cst_133 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%329 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %331 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_132 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %332 = arith.cmpi eq, %327, %57 : index
    cf.assert %332, "mismatched size for broadcast"
    %333 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%330, %331 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%328 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %334 = arith.index_cast %327 : index to i64
    %335 = arith.muli %334, %c768_i64 : i64
    %336 = arith.divsi %335, %182 : i64
    %337 = arith.select %21, %336, %0 : i64
    %338 = arith.select %2, %336, %1 : i64
    %from_elements_220 = tensor.from_elements %337, %338, %c768_i64 : tensor<3xi64>
    %reshape_221 = tensor.reshape %333(%from_elements_220) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %339 = arith.index_cast %337 : i64 to index
    %340 = arith.index_cast %338 : i64 to index
    %341 = arith.cmpi eq, %339, %203 : index
    cf.assert %341, "mismatched size for broadcast"
    %342 = arith.cmpi eq, %340, %204 : index
    cf.assert %342, "mismatched size for broadcast"
    %343 = tensor.empty(%339, %340) : tensor<?x?x768xf32>
    %344 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_221, %275 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %345 = tensor.empty(%339, %340) : tensor<?x?x768xf64>
    %346 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%344 : tensor<?x?x768xf32>) outs(%345 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %347 = tensor.empty(%339, %340) : tensor<?x?x1xf64>
    %348 = linalg.fill ins(%cst : f64) outs(%347 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %349 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%346 : tensor<?x?x768xf64>) outs(%348 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %350 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%349 : tensor<?x?x1xf64>) outs(%347 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %351 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%346, %350 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%345 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %352 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%351, %351 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%345 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %353 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%352 : tensor<?x?x768xf64>) outs(%348 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %354 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%353 : tensor<?x?x1xf64>) outs(%347 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %355 = tensor.empty(%339, %340) : tensor<?x?x1xf32>
    %356 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%354 : tensor<?x?x1xf64>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %357 = linalg.fill ins(%cst_0 : f32) outs(%355 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %358 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%344 : tensor<?x?x768xf32>) outs(%357 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %359 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%358 : tensor<?x?x1xf32>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %360 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%356 : tensor<?x?x1xf32>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %361 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%360 : tensor<?x?x1xf32>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %362 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%344, %359 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %363 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%362, %361 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %364 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%363, %cst_131 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %365 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%364, %cst_130 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_222 = tensor.collapse_shape %365 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %366 = arith.index_cast %337 : i64 to index
    %367 = arith.index_cast %338 : i64 to index
    %368 = affine.apply #map10()[%366, %367]
    %369 = tensor.empty(%368) : tensor<?x3072xf32>
    %370 = linalg.fill ins(%cst_0 : f32) outs(%369 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %371 = linalg.matmul ins(%collapsed_222, %cst_129 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%370 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %372 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_128 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %373 = arith.cmpi eq, %368, %57 : index
    cf.assert %373, "mismatched size for broadcast"
    %374 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%371, %372 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%369 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %375 = arith.index_cast %368 : index to i64
    %376 = arith.muli %375, %c3072_i64 : i64
    %377 = arith.divsi %376, %240 : i64
    %378 = arith.select %21, %377, %0 : i64
    %379 = arith.select %2, %377, %1 : i64
    %from_elements_223 = tensor.from_elements %378, %379, %c3072_i64 : tensor<3xi64>
    %reshape_224 = tensor.reshape %374(%from_elements_223) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %380 = arith.index_cast %378 : i64 to index
    %381 = arith.index_cast %379 : i64 to index
    %382 = tensor.empty(%380, %381) : tensor<?x?x3072xf32>
    %383 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_224 : tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %384 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_224 : tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %385 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%384 : tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %386 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_224, %385 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %387 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%386 : tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %388 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%387 : tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %389 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%388 : tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %390 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%383, %389 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%382 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_225 = tensor.collapse_shape %390 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %391 = arith.index_cast %378 : i64 to index
    %392 = arith.index_cast %379 : i64 to index
    %393 = affine.apply #map10()[%391, %392]
    %394 = tensor.empty(%393) : tensor<?x768xf32>
    %395 = linalg.fill ins(%cst_0 : f32) outs(%394 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %396 = linalg.matmul ins(%collapsed_225, %cst_127 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%395 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %397 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_126 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %398 = arith.cmpi eq, %393, %57 : index
    cf.assert %398, "mismatched size for broadcast"
    %399 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%396, %397 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%394 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %400 = arith.index_cast %393 : index to i64
    %401 = arith.muli %400, %c768_i64 : i64
    %402 = arith.divsi %401, %182 : i64
    %403 = arith.select %21, %402, %0 : i64
    %404 = arith.select %2, %402, %1 : i64
    %from_elements_226 = tensor.from_elements %403, %404, %c768_i64 : tensor<3xi64>
    %reshape_227 = tensor.reshape %399(%from_elements_226) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %405 = arith.index_cast %403 : i64 to index
    %406 = arith.cmpi eq, %339, %405 : index
    cf.assert %406, "mismatched size for broadcast"
    %407 = arith.index_cast %404 : i64 to index
    %408 = arith.cmpi eq, %340, %407 : index
    cf.assert %408, "mismatched size for broadcast"
    %409 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%344, %reshape_227 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %410 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%409 : tensor<?x?x768xf32>) outs(%345 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %411 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%410 : tensor<?x?x768xf64>) outs(%348 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %412 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%411 : tensor<?x?x1xf64>) outs(%347 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %413 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%410, %412 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%345 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %414 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%413, %413 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%345 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %415 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%414 : tensor<?x?x768xf64>) outs(%348 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %416 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%415 : tensor<?x?x1xf64>) outs(%347 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %417 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%416 : tensor<?x?x1xf64>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %418 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%409 : tensor<?x?x768xf32>) outs(%357 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %419 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%418 : tensor<?x?x1xf32>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %420 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%417 : tensor<?x?x1xf32>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %421 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%420 : tensor<?x?x1xf32>) outs(%355 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %422 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%409, %419 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %423 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%422, %421 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %424 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%423, %cst_125 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %425 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%424, %cst_124 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%343 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_228 = tensor.collapse_shape %425 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %426 = tensor.empty(%368) : tensor<?x2304xf32>
    %427 = linalg.fill ins(%cst_0 : f32) outs(%426 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %428 = linalg.matmul ins(%collapsed_228, %cst_123 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%427 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %429 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_122 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %373, "mismatched size for broadcast"
    %430 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%428, %429 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%426 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %431 = arith.muli %375, %c2304_i64 : i64
    %432 = arith.divsi %431, %68 : i64
    %433 = arith.select %21, %432, %0 : i64
    %434 = arith.select %2, %432, %1 : i64
    %from_elements_229 = tensor.from_elements %433, %434, %c2304_i64 : tensor<3xi64>
    %reshape_230 = tensor.reshape %430(%from_elements_229) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %435 = arith.index_cast %433 : i64 to index
    %436 = arith.index_cast %434 : i64 to index
    %extracted_slice_231 = tensor.extract_slice %reshape_230[0, 0, 0] [%435, %436, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_232 = tensor.extract_slice %reshape_230[0, 0, 768] [%435, %436, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_233 = tensor.extract_slice %reshape_230[0, 0, 1536] [%435, %436, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %437 = arith.muli %433, %434 : i64
    %438 = arith.muli %437, %c768_i64 : i64
    %439 = arith.divsi %438, %78 : i64
    %440 = arith.select %21, %439, %0 : i64
    %441 = arith.select %2, %439, %1 : i64
    %from_elements_234 = tensor.from_elements %440, %441, %439, %c64_i64 : tensor<4xi64>
    %reshape_235 = tensor.reshape %extracted_slice_232(%from_elements_234) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %442 = arith.index_cast %440 : i64 to index
    %443 = arith.index_cast %441 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_236 = tensor.reshape %extracted_slice_233(%from_elements_234) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %444 = tensor.empty(%442, %443) : tensor<?x12x?x64xf32>
    %transposed_237 = linalg.transpose ins(%reshape_236 : tensor<?x?x12x64xf32>) outs(%444 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_238 = tensor.reshape %extracted_slice_231(%from_elements_234) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_239 = linalg.transpose ins(%reshape_238 : tensor<?x?x12x64xf32>) outs(%444 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %445 = tensor.empty(%442, %443) : tensor<?x12x64x?xf32>
    %transposed_240 = linalg.transpose ins(%reshape_235 : tensor<?x?x12x64xf32>) outs(%445 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %446 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %442, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %443, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_239[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_241 = tensor.reshape %446(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %447 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %442, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %443, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_240[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_242 = tensor.reshape %447(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %448 = linalg.batch_matmul ins(%reshape_241, %reshape_242 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_243 = tensor.reshape %448(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %449 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_243 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %450 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%449, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %451:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%450 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_244 = tensor.expand_shape %451#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %452 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%450, %expanded_244 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %453 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%452 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %454 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%453 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %455 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%453, %454 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %456 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %455[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_245 = tensor.reshape %456(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %457 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %442, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %443, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_237[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_246 = tensor.reshape %457(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %458 = linalg.batch_matmul ins(%reshape_245, %reshape_246 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_247 = tensor.reshape %458(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_248 = linalg.transpose ins(%reshape_247 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_249 = tensor.reshape %transposed_248(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_250 = tensor.collapse_shape %reshape_249 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %459 = arith.index_cast %186 : i64 to index
    %460 = arith.index_cast %187 : i64 to index
    %461 = affine.apply #map10()[%459, %460]
    %462 = tensor.empty(%461) : tensor<?x768xf32>
    %463 = linalg.fill ins(%cst_0 : f32) outs(%462 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %464 = linalg.matmul ins(%collapsed_250, %cst_121 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%463 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %465 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_120 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %466 = arith.cmpi eq, %461, %57 : index
    cf.assert %466, "mismatched size for broadcast"
    %467 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%464, %465 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%462 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %468 = arith.index_cast %461 : index to i64
    %469 = arith.muli %468, %c768_i64 : i64
    %470 = arith.divsi %469, %182 : i64
    %471 = arith.select %21, %470, %0 : i64
    %472 = arith.select %2, %470, %1 : i64
    %from_elements_251 = tensor.from_elements %471, %472, %c768_i64 : tensor<3xi64>
    %reshape_252 = tensor.reshape %467(%from_elements_251) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %473 = arith.index_cast %471 : i64 to index
    %474 = arith.index_cast %472 : i64 to index
    %475 = arith.cmpi eq, %473, %339 : index
    cf.assert %475, "mismatched size for broadcast"
    %476 = arith.cmpi eq, %474, %340 : index
    cf.assert %476, "mismatched size for broadcast"
    %477 = tensor.empty(%473, %474) : tensor<?x?x768xf32>
    %478 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_252, %409 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %479 = tensor.empty(%473, %474) : tensor<?x?x768xf64>
    %480 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%478 : tensor<?x?x768xf32>) outs(%479 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %481 = tensor.empty(%473, %474) : tensor<?x?x1xf64>
    %482 = linalg.fill ins(%cst : f64) outs(%481 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %483 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%480 : tensor<?x?x768xf64>) outs(%482 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %484 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%483 : tensor<?x?x1xf64>) outs(%481 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %485 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%480, %484 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%479 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %486 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%485, %485 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%479 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %487 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%486 : tensor<?x?x768xf64>) outs(%482 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %488 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%487 : tensor<?x?x1xf64>) outs(%481 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %489 = tensor.empty(%473, %474) : tensor<?x?x1xf32>
    %490 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%488 : tensor<?x?x1xf64>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %491 = linalg.fill ins(%cst_0 : f32) outs(%489 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %492 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%478 : tensor<?x?x768xf32>) outs(%491 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %493 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%492 : tensor<?x?x1xf32>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %494 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%490 : tensor<?x?x1xf32>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %495 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%494 : tensor<?x?x1xf32>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %496 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%478, %493 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %497 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%496, %495 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %498 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%497, %cst_119 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %499 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%498, %cst_118 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_253 = tensor.collapse_shape %499 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %500 = arith.index_cast %471 : i64 to index
    %501 = arith.index_cast %472 : i64 to index
    %502 = affine.apply #map10()[%500, %501]
    %503 = tensor.empty(%502) : tensor<?x3072xf32>
    %504 = linalg.fill ins(%cst_0 : f32) outs(%503 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %505 = linalg.matmul ins(%collapsed_253, %cst_117 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%504 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %506 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_116 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %507 = arith.cmpi eq, %502, %57 : index
    cf.assert %507, "mismatched size for broadcast"
    %508 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%505, %506 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%503 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %509 = arith.index_cast %502 : index to i64
    %510 = arith.muli %509, %c3072_i64 : i64
    %511 = arith.divsi %510, %240 : i64
    %512 = arith.select %21, %511, %0 : i64
    %513 = arith.select %2, %511, %1 : i64
    %from_elements_254 = tensor.from_elements %512, %513, %c3072_i64 : tensor<3xi64>
    %reshape_255 = tensor.reshape %508(%from_elements_254) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %514 = arith.index_cast %512 : i64 to index
    %515 = arith.index_cast %513 : i64 to index
    %516 = tensor.empty(%514, %515) : tensor<?x?x3072xf32>
    %517 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_255 : tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %518 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_255 : tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %519 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%518 : tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %520 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_255, %519 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %521 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%520 : tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %522 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%521 : tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %523 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%522 : tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %524 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%517, %523 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%516 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_256 = tensor.collapse_shape %524 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %525 = arith.index_cast %512 : i64 to index
    %526 = arith.index_cast %513 : i64 to index
    %527 = affine.apply #map10()[%525, %526]
    %528 = tensor.empty(%527) : tensor<?x768xf32>
    %529 = linalg.fill ins(%cst_0 : f32) outs(%528 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %530 = linalg.matmul ins(%collapsed_256, %cst_115 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%529 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %531 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_114 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %532 = arith.cmpi eq, %527, %57 : index
    cf.assert %532, "mismatched size for broadcast"
    %533 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%530, %531 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%528 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %534 = arith.index_cast %527 : index to i64
    %535 = arith.muli %534, %c768_i64 : i64
    %536 = arith.divsi %535, %182 : i64
    %537 = arith.select %21, %536, %0 : i64
    %538 = arith.select %2, %536, %1 : i64
    %from_elements_257 = tensor.from_elements %537, %538, %c768_i64 : tensor<3xi64>
    %reshape_258 = tensor.reshape %533(%from_elements_257) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %539 = arith.index_cast %537 : i64 to index
    %540 = arith.cmpi eq, %473, %539 : index
    cf.assert %540, "mismatched size for broadcast"
    %541 = arith.index_cast %538 : i64 to index
    %542 = arith.cmpi eq, %474, %541 : index
    cf.assert %542, "mismatched size for broadcast"
    %543 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%478, %reshape_258 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %544 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%543 : tensor<?x?x768xf32>) outs(%479 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %545 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%544 : tensor<?x?x768xf64>) outs(%482 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %546 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%545 : tensor<?x?x1xf64>) outs(%481 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %547 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%544, %546 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%479 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %548 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%547, %547 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%479 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %549 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%548 : tensor<?x?x768xf64>) outs(%482 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %550 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%549 : tensor<?x?x1xf64>) outs(%481 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %551 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%550 : tensor<?x?x1xf64>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %552 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%543 : tensor<?x?x768xf32>) outs(%491 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %553 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%552 : tensor<?x?x1xf32>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %554 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%551 : tensor<?x?x1xf32>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %555 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%554 : tensor<?x?x1xf32>) outs(%489 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %556 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%543, %553 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %557 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%556, %555 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %558 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%557, %cst_113 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %559 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%558, %cst_112 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%477 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_259 = tensor.collapse_shape %559 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %560 = tensor.empty(%502) : tensor<?x2304xf32>
    %561 = linalg.fill ins(%cst_0 : f32) outs(%560 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %562 = linalg.matmul ins(%collapsed_259, %cst_111 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%561 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %563 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_110 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %507, "mismatched size for broadcast"
    %564 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%562, %563 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%560 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %565 = arith.muli %509, %c2304_i64 : i64
    %566 = arith.divsi %565, %68 : i64
    %567 = arith.select %21, %566, %0 : i64
    %568 = arith.select %2, %566, %1 : i64
    %from_elements_260 = tensor.from_elements %567, %568, %c2304_i64 : tensor<3xi64>
    %reshape_261 = tensor.reshape %564(%from_elements_260) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %569 = arith.index_cast %567 : i64 to index
    %570 = arith.index_cast %568 : i64 to index
    %extracted_slice_262 = tensor.extract_slice %reshape_261[0, 0, 0] [%569, %570, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_263 = tensor.extract_slice %reshape_261[0, 0, 768] [%569, %570, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_264 = tensor.extract_slice %reshape_261[0, 0, 1536] [%569, %570, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %571 = arith.muli %567, %568 : i64
    %572 = arith.muli %571, %c768_i64 : i64
    %573 = arith.divsi %572, %78 : i64
    %574 = arith.select %21, %573, %0 : i64
    %575 = arith.select %2, %573, %1 : i64
    %from_elements_265 = tensor.from_elements %574, %575, %573, %c64_i64 : tensor<4xi64>
    %reshape_266 = tensor.reshape %extracted_slice_263(%from_elements_265) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %576 = arith.index_cast %574 : i64 to index
    %577 = arith.index_cast %575 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_267 = tensor.reshape %extracted_slice_264(%from_elements_265) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %578 = tensor.empty(%576, %577) : tensor<?x12x?x64xf32>
    %transposed_268 = linalg.transpose ins(%reshape_267 : tensor<?x?x12x64xf32>) outs(%578 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_269 = tensor.reshape %extracted_slice_262(%from_elements_265) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_270 = linalg.transpose ins(%reshape_269 : tensor<?x?x12x64xf32>) outs(%578 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %579 = tensor.empty(%576, %577) : tensor<?x12x64x?xf32>
    %transposed_271 = linalg.transpose ins(%reshape_266 : tensor<?x?x12x64xf32>) outs(%579 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %580 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %576, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %577, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_270[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_272 = tensor.reshape %580(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %581 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %576, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %577, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_271[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_273 = tensor.reshape %581(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %582 = linalg.batch_matmul ins(%reshape_272, %reshape_273 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_274 = tensor.reshape %582(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %583 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_274 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %584 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%583, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %585:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%584 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_275 = tensor.expand_shape %585#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %586 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%584, %expanded_275 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %587 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%586 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %588 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%587 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %589 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%587, %588 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %590 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %589[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_276 = tensor.reshape %590(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %591 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %576, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %577, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_268[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_277 = tensor.reshape %591(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %592 = linalg.batch_matmul ins(%reshape_276, %reshape_277 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_278 = tensor.reshape %592(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_279 = linalg.transpose ins(%reshape_278 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_280 = tensor.reshape %transposed_279(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_281 = tensor.collapse_shape %reshape_280 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %593 = arith.index_cast %186 : i64 to index
    %594 = arith.index_cast %187 : i64 to index
    %595 = affine.apply #map10()[%593, %594]
    %596 = tensor.empty(%595) : tensor<?x768xf32>
    %597 = linalg.fill ins(%cst_0 : f32) outs(%596 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %598 = linalg.matmul ins(%collapsed_281, %cst_109 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%597 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %599 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_108 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %600 = arith.cmpi eq, %595, %57 : index
    cf.assert %600, "mismatched size for broadcast"
    %601 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%598, %599 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%596 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %602 = arith.index_cast %595 : index to i64
    %603 = arith.muli %602, %c768_i64 : i64
    %604 = arith.divsi %603, %182 : i64
    %605 = arith.select %21, %604, %0 : i64
    %606 = arith.select %2, %604, %1 : i64
    %from_elements_282 = tensor.from_elements %605, %606, %c768_i64 : tensor<3xi64>
    %reshape_283 = tensor.reshape %601(%from_elements_282) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %607 = arith.index_cast %605 : i64 to index
    %608 = arith.index_cast %606 : i64 to index
    %609 = arith.cmpi eq, %607, %473 : index
    cf.assert %609, "mismatched size for broadcast"
    %610 = arith.cmpi eq, %608, %474 : index
    cf.assert %610, "mismatched size for broadcast"
    %611 = tensor.empty(%607, %608) : tensor<?x?x768xf32>
    %612 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_283, %543 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %613 = tensor.empty(%607, %608) : tensor<?x?x768xf64>
    %614 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%612 : tensor<?x?x768xf32>) outs(%613 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %615 = tensor.empty(%607, %608) : tensor<?x?x1xf64>
    %616 = linalg.fill ins(%cst : f64) outs(%615 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %617 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%614 : tensor<?x?x768xf64>) outs(%616 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %618 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%617 : tensor<?x?x1xf64>) outs(%615 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %619 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%614, %618 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%613 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %620 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%619, %619 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%613 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %621 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%620 : tensor<?x?x768xf64>) outs(%616 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %622 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%621 : tensor<?x?x1xf64>) outs(%615 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %623 = tensor.empty(%607, %608) : tensor<?x?x1xf32>
    %624 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%622 : tensor<?x?x1xf64>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %625 = linalg.fill ins(%cst_0 : f32) outs(%623 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %626 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%612 : tensor<?x?x768xf32>) outs(%625 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %627 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%626 : tensor<?x?x1xf32>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %628 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%624 : tensor<?x?x1xf32>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %629 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%628 : tensor<?x?x1xf32>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %630 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%612, %627 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %631 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%630, %629 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %632 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%631, %cst_107 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %633 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%632, %cst_106 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_284 = tensor.collapse_shape %633 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %634 = arith.index_cast %605 : i64 to index
    %635 = arith.index_cast %606 : i64 to index
    %636 = affine.apply #map10()[%634, %635]
    %637 = tensor.empty(%636) : tensor<?x3072xf32>
    %638 = linalg.fill ins(%cst_0 : f32) outs(%637 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %639 = linalg.matmul ins(%collapsed_284, %cst_105 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%638 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %640 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_104 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %641 = arith.cmpi eq, %636, %57 : index
    cf.assert %641, "mismatched size for broadcast"
    %642 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%639, %640 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%637 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %643 = arith.index_cast %636 : index to i64
    %644 = arith.muli %643, %c3072_i64 : i64
    %645 = arith.divsi %644, %240 : i64
    %646 = arith.select %21, %645, %0 : i64
    %647 = arith.select %2, %645, %1 : i64
    %from_elements_285 = tensor.from_elements %646, %647, %c3072_i64 : tensor<3xi64>
    %reshape_286 = tensor.reshape %642(%from_elements_285) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %648 = arith.index_cast %646 : i64 to index
    %649 = arith.index_cast %647 : i64 to index
    %650 = tensor.empty(%648, %649) : tensor<?x?x3072xf32>
    %651 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_286 : tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %652 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_286 : tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %653 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%652 : tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %654 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_286, %653 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %655 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%654 : tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %656 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%655 : tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %657 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%656 : tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %658 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%651, %657 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%650 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_287 = tensor.collapse_shape %658 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %659 = arith.index_cast %646 : i64 to index
    %660 = arith.index_cast %647 : i64 to index
    %661 = affine.apply #map10()[%659, %660]
    %662 = tensor.empty(%661) : tensor<?x768xf32>
    %663 = linalg.fill ins(%cst_0 : f32) outs(%662 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %664 = linalg.matmul ins(%collapsed_287, %cst_103 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%663 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %665 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_102 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %666 = arith.cmpi eq, %661, %57 : index
    cf.assert %666, "mismatched size for broadcast"
    %667 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%664, %665 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%662 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %668 = arith.index_cast %661 : index to i64
    %669 = arith.muli %668, %c768_i64 : i64
    %670 = arith.divsi %669, %182 : i64
    %671 = arith.select %21, %670, %0 : i64
    %672 = arith.select %2, %670, %1 : i64
    %from_elements_288 = tensor.from_elements %671, %672, %c768_i64 : tensor<3xi64>
    %reshape_289 = tensor.reshape %667(%from_elements_288) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %673 = arith.index_cast %671 : i64 to index
    %674 = arith.cmpi eq, %607, %673 : index
    cf.assert %674, "mismatched size for broadcast"
    %675 = arith.index_cast %672 : i64 to index
    %676 = arith.cmpi eq, %608, %675 : index
    cf.assert %676, "mismatched size for broadcast"
    %677 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%612, %reshape_289 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %678 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%677 : tensor<?x?x768xf32>) outs(%613 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %679 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%678 : tensor<?x?x768xf64>) outs(%616 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %680 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%679 : tensor<?x?x1xf64>) outs(%615 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %681 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%678, %680 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%613 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %682 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%681, %681 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%613 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %683 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%682 : tensor<?x?x768xf64>) outs(%616 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %684 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%683 : tensor<?x?x1xf64>) outs(%615 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %685 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%684 : tensor<?x?x1xf64>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %686 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%677 : tensor<?x?x768xf32>) outs(%625 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %687 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%686 : tensor<?x?x1xf32>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %688 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%685 : tensor<?x?x1xf32>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %689 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%688 : tensor<?x?x1xf32>) outs(%623 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %690 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%677, %687 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %691 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%690, %689 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %692 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%691, %cst_101 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %693 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%692, %cst_100 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%611 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_290 = tensor.collapse_shape %693 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %694 = tensor.empty(%636) : tensor<?x2304xf32>
    %695 = linalg.fill ins(%cst_0 : f32) outs(%694 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %696 = linalg.matmul ins(%collapsed_290, %cst_99 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%695 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %697 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_98 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %641, "mismatched size for broadcast"
    %698 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%696, %697 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%694 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %699 = arith.muli %643, %c2304_i64 : i64
    %700 = arith.divsi %699, %68 : i64
    %701 = arith.select %21, %700, %0 : i64
    %702 = arith.select %2, %700, %1 : i64
    %from_elements_291 = tensor.from_elements %701, %702, %c2304_i64 : tensor<3xi64>
    %reshape_292 = tensor.reshape %698(%from_elements_291) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %703 = arith.index_cast %701 : i64 to index
    %704 = arith.index_cast %702 : i64 to index
    %extracted_slice_293 = tensor.extract_slice %reshape_292[0, 0, 0] [%703, %704, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_294 = tensor.extract_slice %reshape_292[0, 0, 768] [%703, %704, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_295 = tensor.extract_slice %reshape_292[0, 0, 1536] [%703, %704, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %705 = arith.muli %701, %702 : i64
    %706 = arith.muli %705, %c768_i64 : i64
    %707 = arith.divsi %706, %78 : i64
    %708 = arith.select %21, %707, %0 : i64
    %709 = arith.select %2, %707, %1 : i64
    %from_elements_296 = tensor.from_elements %708, %709, %707, %c64_i64 : tensor<4xi64>
    %reshape_297 = tensor.reshape %extracted_slice_294(%from_elements_296) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %710 = arith.index_cast %708 : i64 to index
    %711 = arith.index_cast %709 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_298 = tensor.reshape %extracted_slice_295(%from_elements_296) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %712 = tensor.empty(%710, %711) : tensor<?x12x?x64xf32>
    %transposed_299 = linalg.transpose ins(%reshape_298 : tensor<?x?x12x64xf32>) outs(%712 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_300 = tensor.reshape %extracted_slice_293(%from_elements_296) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_301 = linalg.transpose ins(%reshape_300 : tensor<?x?x12x64xf32>) outs(%712 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %713 = tensor.empty(%710, %711) : tensor<?x12x64x?xf32>
    %transposed_302 = linalg.transpose ins(%reshape_297 : tensor<?x?x12x64xf32>) outs(%713 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %714 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %710, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %711, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_301[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_303 = tensor.reshape %714(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %715 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %710, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %711, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_302[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_304 = tensor.reshape %715(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %716 = linalg.batch_matmul ins(%reshape_303, %reshape_304 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_305 = tensor.reshape %716(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %717 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_305 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %718 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%717, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %719:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%718 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_306 = tensor.expand_shape %719#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %720 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%718, %expanded_306 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %721 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%720 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %722 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%721 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %723 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%721, %722 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %724 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %723[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_307 = tensor.reshape %724(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %725 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %710, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %711, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_299[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_308 = tensor.reshape %725(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %726 = linalg.batch_matmul ins(%reshape_307, %reshape_308 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_309 = tensor.reshape %726(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_310 = linalg.transpose ins(%reshape_309 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_311 = tensor.reshape %transposed_310(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_312 = tensor.collapse_shape %reshape_311 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %727 = arith.index_cast %186 : i64 to index
    %728 = arith.index_cast %187 : i64 to index
    %729 = affine.apply #map10()[%727, %728]
    %730 = tensor.empty(%729) : tensor<?x768xf32>
    %731 = linalg.fill ins(%cst_0 : f32) outs(%730 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %732 = linalg.matmul ins(%collapsed_312, %cst_97 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%731 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %733 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_96 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %734 = arith.cmpi eq, %729, %57 : index
    cf.assert %734, "mismatched size for broadcast"
    %735 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%732, %733 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%730 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %736 = arith.index_cast %729 : index to i64
    %737 = arith.muli %736, %c768_i64 : i64
    %738 = arith.divsi %737, %182 : i64
    %739 = arith.select %21, %738, %0 : i64
    %740 = arith.select %2, %738, %1 : i64
    %from_elements_313 = tensor.from_elements %739, %740, %c768_i64 : tensor<3xi64>
    %reshape_314 = tensor.reshape %735(%from_elements_313) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %741 = arith.index_cast %739 : i64 to index
    %742 = arith.index_cast %740 : i64 to index
    %743 = arith.cmpi eq, %741, %607 : index
    cf.assert %743, "mismatched size for broadcast"
    %744 = arith.cmpi eq, %742, %608 : index
    cf.assert %744, "mismatched size for broadcast"
    %745 = tensor.empty(%741, %742) : tensor<?x?x768xf32>
    %746 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_314, %677 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %747 = tensor.empty(%741, %742) : tensor<?x?x768xf64>
    %748 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%746 : tensor<?x?x768xf32>) outs(%747 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %749 = tensor.empty(%741, %742) : tensor<?x?x1xf64>
    %750 = linalg.fill ins(%cst : f64) outs(%749 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %751 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%748 : tensor<?x?x768xf64>) outs(%750 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %752 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%751 : tensor<?x?x1xf64>) outs(%749 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %753 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%748, %752 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%747 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %754 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%753, %753 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%747 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %755 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%754 : tensor<?x?x768xf64>) outs(%750 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %756 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%755 : tensor<?x?x1xf64>) outs(%749 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %757 = tensor.empty(%741, %742) : tensor<?x?x1xf32>
    %758 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%756 : tensor<?x?x1xf64>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %759 = linalg.fill ins(%cst_0 : f32) outs(%757 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %760 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%746 : tensor<?x?x768xf32>) outs(%759 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %761 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%760 : tensor<?x?x1xf32>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %762 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%758 : tensor<?x?x1xf32>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %763 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%762 : tensor<?x?x1xf32>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %764 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%746, %761 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %765 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%764, %763 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %766 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%765, %cst_95 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %767 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%766, %cst_94 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_315 = tensor.collapse_shape %767 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %768 = arith.index_cast %739 : i64 to index
    %769 = arith.index_cast %740 : i64 to index
    %770 = affine.apply #map10()[%768, %769]
    %771 = tensor.empty(%770) : tensor<?x3072xf32>
    %772 = linalg.fill ins(%cst_0 : f32) outs(%771 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %773 = linalg.matmul ins(%collapsed_315, %cst_93 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%772 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %774 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_92 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %775 = arith.cmpi eq, %770, %57 : index
    cf.assert %775, "mismatched size for broadcast"
    %776 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%773, %774 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%771 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %777 = arith.index_cast %770 : index to i64
    %778 = arith.muli %777, %c3072_i64 : i64
    %779 = arith.divsi %778, %240 : i64
    %780 = arith.select %21, %779, %0 : i64
    %781 = arith.select %2, %779, %1 : i64
    %from_elements_316 = tensor.from_elements %780, %781, %c3072_i64 : tensor<3xi64>
    %reshape_317 = tensor.reshape %776(%from_elements_316) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %782 = arith.index_cast %780 : i64 to index
    %783 = arith.index_cast %781 : i64 to index
    %784 = tensor.empty(%782, %783) : tensor<?x?x3072xf32>
    %785 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_317 : tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %786 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_317 : tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %787 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%786 : tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %788 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_317, %787 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %789 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%788 : tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %790 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%789 : tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %791 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%790 : tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %792 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%785, %791 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%784 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_318 = tensor.collapse_shape %792 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %793 = arith.index_cast %780 : i64 to index
    %794 = arith.index_cast %781 : i64 to index
    %795 = affine.apply #map10()[%793, %794]
    %796 = tensor.empty(%795) : tensor<?x768xf32>
    %797 = linalg.fill ins(%cst_0 : f32) outs(%796 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %798 = linalg.matmul ins(%collapsed_318, %cst_91 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%797 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %799 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_90 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %800 = arith.cmpi eq, %795, %57 : index
    cf.assert %800, "mismatched size for broadcast"
    %801 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%798, %799 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%796 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %802 = arith.index_cast %795 : index to i64
    %803 = arith.muli %802, %c768_i64 : i64
    %804 = arith.divsi %803, %182 : i64
    %805 = arith.select %21, %804, %0 : i64
    %806 = arith.select %2, %804, %1 : i64
    %from_elements_319 = tensor.from_elements %805, %806, %c768_i64 : tensor<3xi64>
    %reshape_320 = tensor.reshape %801(%from_elements_319) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %807 = arith.index_cast %805 : i64 to index
    %808 = arith.cmpi eq, %741, %807 : index
    cf.assert %808, "mismatched size for broadcast"
    %809 = arith.index_cast %806 : i64 to index
    %810 = arith.cmpi eq, %742, %809 : index
    cf.assert %810, "mismatched size for broadcast"
    %811 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%746, %reshape_320 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %812 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%811 : tensor<?x?x768xf32>) outs(%747 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %813 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%812 : tensor<?x?x768xf64>) outs(%750 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %814 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%813 : tensor<?x?x1xf64>) outs(%749 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %815 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%812, %814 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%747 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %816 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%815, %815 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%747 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %817 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%816 : tensor<?x?x768xf64>) outs(%750 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %818 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%817 : tensor<?x?x1xf64>) outs(%749 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %819 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%818 : tensor<?x?x1xf64>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %820 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%811 : tensor<?x?x768xf32>) outs(%759 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %821 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%820 : tensor<?x?x1xf32>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %822 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%819 : tensor<?x?x1xf32>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %823 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%822 : tensor<?x?x1xf32>) outs(%757 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %824 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%811, %821 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %825 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%824, %823 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %826 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%825, %cst_89 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %827 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%826, %cst_88 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%745 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_321 = tensor.collapse_shape %827 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %828 = tensor.empty(%770) : tensor<?x2304xf32>
    %829 = linalg.fill ins(%cst_0 : f32) outs(%828 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %830 = linalg.matmul ins(%collapsed_321, %cst_87 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%829 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %831 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_86 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %775, "mismatched size for broadcast"
    %832 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%830, %831 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%828 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %833 = arith.muli %777, %c2304_i64 : i64
    %834 = arith.divsi %833, %68 : i64
    %835 = arith.select %21, %834, %0 : i64
    %836 = arith.select %2, %834, %1 : i64
    %from_elements_322 = tensor.from_elements %835, %836, %c2304_i64 : tensor<3xi64>
    %reshape_323 = tensor.reshape %832(%from_elements_322) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %837 = arith.index_cast %835 : i64 to index
    %838 = arith.index_cast %836 : i64 to index
    %extracted_slice_324 = tensor.extract_slice %reshape_323[0, 0, 0] [%837, %838, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_325 = tensor.extract_slice %reshape_323[0, 0, 768] [%837, %838, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_326 = tensor.extract_slice %reshape_323[0, 0, 1536] [%837, %838, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %839 = arith.muli %835, %836 : i64
    %840 = arith.muli %839, %c768_i64 : i64
    %841 = arith.divsi %840, %78 : i64
    %842 = arith.select %21, %841, %0 : i64
    %843 = arith.select %2, %841, %1 : i64
    %from_elements_327 = tensor.from_elements %842, %843, %841, %c64_i64 : tensor<4xi64>
    %reshape_328 = tensor.reshape %extracted_slice_325(%from_elements_327) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %844 = arith.index_cast %842 : i64 to index
    %845 = arith.index_cast %843 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_329 = tensor.reshape %extracted_slice_326(%from_elements_327) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %846 = tensor.empty(%844, %845) : tensor<?x12x?x64xf32>
    %transposed_330 = linalg.transpose ins(%reshape_329 : tensor<?x?x12x64xf32>) outs(%846 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_331 = tensor.reshape %extracted_slice_324(%from_elements_327) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_332 = linalg.transpose ins(%reshape_331 : tensor<?x?x12x64xf32>) outs(%846 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %847 = tensor.empty(%844, %845) : tensor<?x12x64x?xf32>
    %transposed_333 = linalg.transpose ins(%reshape_328 : tensor<?x?x12x64xf32>) outs(%847 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %848 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %844, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %845, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_332[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_334 = tensor.reshape %848(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %849 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %844, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %845, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_333[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_335 = tensor.reshape %849(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %850 = linalg.batch_matmul ins(%reshape_334, %reshape_335 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_336 = tensor.reshape %850(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %851 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_336 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %852 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%851, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %853:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%852 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_337 = tensor.expand_shape %853#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %854 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%852, %expanded_337 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %855 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%854 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %856 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%855 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %857 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%855, %856 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %858 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %857[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_338 = tensor.reshape %858(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %859 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %844, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %845, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_330[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_339 = tensor.reshape %859(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %860 = linalg.batch_matmul ins(%reshape_338, %reshape_339 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_340 = tensor.reshape %860(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_341 = linalg.transpose ins(%reshape_340 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_342 = tensor.reshape %transposed_341(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_343 = tensor.collapse_shape %reshape_342 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %861 = arith.index_cast %186 : i64 to index
    %862 = arith.index_cast %187 : i64 to index
    %863 = affine.apply #map10()[%861, %862]
    %864 = tensor.empty(%863) : tensor<?x768xf32>
    %865 = linalg.fill ins(%cst_0 : f32) outs(%864 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %866 = linalg.matmul ins(%collapsed_343, %cst_85 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%865 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %867 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_84 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %868 = arith.cmpi eq, %863, %57 : index
    cf.assert %868, "mismatched size for broadcast"
    %869 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%866, %867 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%864 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %870 = arith.index_cast %863 : index to i64
    %871 = arith.muli %870, %c768_i64 : i64
    %872 = arith.divsi %871, %182 : i64
    %873 = arith.select %21, %872, %0 : i64
    %874 = arith.select %2, %872, %1 : i64
    %from_elements_344 = tensor.from_elements %873, %874, %c768_i64 : tensor<3xi64>
    %reshape_345 = tensor.reshape %869(%from_elements_344) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %875 = arith.index_cast %873 : i64 to index
    %876 = arith.index_cast %874 : i64 to index
    %877 = arith.cmpi eq, %875, %741 : index
    cf.assert %877, "mismatched size for broadcast"
    %878 = arith.cmpi eq, %876, %742 : index
    cf.assert %878, "mismatched size for broadcast"
    %879 = tensor.empty(%875, %876) : tensor<?x?x768xf32>
    %880 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_345, %811 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %881 = tensor.empty(%875, %876) : tensor<?x?x768xf64>
    %882 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%880 : tensor<?x?x768xf32>) outs(%881 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %883 = tensor.empty(%875, %876) : tensor<?x?x1xf64>
    %884 = linalg.fill ins(%cst : f64) outs(%883 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %885 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%882 : tensor<?x?x768xf64>) outs(%884 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %886 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%885 : tensor<?x?x1xf64>) outs(%883 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %887 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%882, %886 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%881 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %888 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%887, %887 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%881 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %889 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%888 : tensor<?x?x768xf64>) outs(%884 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %890 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%889 : tensor<?x?x1xf64>) outs(%883 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %891 = tensor.empty(%875, %876) : tensor<?x?x1xf32>
    %892 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%890 : tensor<?x?x1xf64>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %893 = linalg.fill ins(%cst_0 : f32) outs(%891 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %894 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%880 : tensor<?x?x768xf32>) outs(%893 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %895 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%894 : tensor<?x?x1xf32>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %896 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%892 : tensor<?x?x1xf32>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %897 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%896 : tensor<?x?x1xf32>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %898 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%880, %895 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %899 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%898, %897 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %900 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%899, %cst_83 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %901 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%900, %cst_82 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_346 = tensor.collapse_shape %901 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %902 = arith.index_cast %873 : i64 to index
    %903 = arith.index_cast %874 : i64 to index
    %904 = affine.apply #map10()[%902, %903]
    %905 = tensor.empty(%904) : tensor<?x3072xf32>
    %906 = linalg.fill ins(%cst_0 : f32) outs(%905 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %907 = linalg.matmul ins(%collapsed_346, %cst_81 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%906 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %908 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_80 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %909 = arith.cmpi eq, %904, %57 : index
    cf.assert %909, "mismatched size for broadcast"
    %910 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%907, %908 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%905 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %911 = arith.index_cast %904 : index to i64
    %912 = arith.muli %911, %c3072_i64 : i64
    %913 = arith.divsi %912, %240 : i64
    %914 = arith.select %21, %913, %0 : i64
    %915 = arith.select %2, %913, %1 : i64
    %from_elements_347 = tensor.from_elements %914, %915, %c3072_i64 : tensor<3xi64>
    %reshape_348 = tensor.reshape %910(%from_elements_347) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %916 = arith.index_cast %914 : i64 to index
    %917 = arith.index_cast %915 : i64 to index
    %918 = tensor.empty(%916, %917) : tensor<?x?x3072xf32>
    %919 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_348 : tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %920 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_348 : tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %921 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%920 : tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %922 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_348, %921 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %923 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%922 : tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %924 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%923 : tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %925 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%924 : tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %926 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%919, %925 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%918 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_349 = tensor.collapse_shape %926 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %927 = arith.index_cast %914 : i64 to index
    %928 = arith.index_cast %915 : i64 to index
    %929 = affine.apply #map10()[%927, %928]
    %930 = tensor.empty(%929) : tensor<?x768xf32>
    %931 = linalg.fill ins(%cst_0 : f32) outs(%930 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %932 = linalg.matmul ins(%collapsed_349, %cst_79 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%931 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %933 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_78 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %934 = arith.cmpi eq, %929, %57 : index
    cf.assert %934, "mismatched size for broadcast"
    %935 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%932, %933 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%930 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %936 = arith.index_cast %929 : index to i64
    %937 = arith.muli %936, %c768_i64 : i64
    %938 = arith.divsi %937, %182 : i64
    %939 = arith.select %21, %938, %0 : i64
    %940 = arith.select %2, %938, %1 : i64
    %from_elements_350 = tensor.from_elements %939, %940, %c768_i64 : tensor<3xi64>
    %reshape_351 = tensor.reshape %935(%from_elements_350) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %941 = arith.index_cast %939 : i64 to index
    %942 = arith.cmpi eq, %875, %941 : index
    cf.assert %942, "mismatched size for broadcast"
    %943 = arith.index_cast %940 : i64 to index
    %944 = arith.cmpi eq, %876, %943 : index
    cf.assert %944, "mismatched size for broadcast"
    %945 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%880, %reshape_351 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %946 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%945 : tensor<?x?x768xf32>) outs(%881 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %947 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%946 : tensor<?x?x768xf64>) outs(%884 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %948 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%947 : tensor<?x?x1xf64>) outs(%883 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %949 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%946, %948 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%881 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %950 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%949, %949 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%881 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %951 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%950 : tensor<?x?x768xf64>) outs(%884 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %952 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%951 : tensor<?x?x1xf64>) outs(%883 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %953 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%952 : tensor<?x?x1xf64>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %954 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%945 : tensor<?x?x768xf32>) outs(%893 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %955 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%954 : tensor<?x?x1xf32>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %956 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%953 : tensor<?x?x1xf32>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %957 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%956 : tensor<?x?x1xf32>) outs(%891 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %958 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%945, %955 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %959 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%958, %957 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %960 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%959, %cst_77 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %961 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%960, %cst_76 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%879 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_352 = tensor.collapse_shape %961 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %962 = tensor.empty(%904) : tensor<?x2304xf32>
    %963 = linalg.fill ins(%cst_0 : f32) outs(%962 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %964 = linalg.matmul ins(%collapsed_352, %cst_75 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%963 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %965 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_74 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %909, "mismatched size for broadcast"
    %966 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%964, %965 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%962 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %967 = arith.muli %911, %c2304_i64 : i64
    %968 = arith.divsi %967, %68 : i64
    %969 = arith.select %21, %968, %0 : i64
    %970 = arith.select %2, %968, %1 : i64
    %from_elements_353 = tensor.from_elements %969, %970, %c2304_i64 : tensor<3xi64>
    %reshape_354 = tensor.reshape %966(%from_elements_353) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %971 = arith.index_cast %969 : i64 to index
    %972 = arith.index_cast %970 : i64 to index
    %extracted_slice_355 = tensor.extract_slice %reshape_354[0, 0, 0] [%971, %972, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_356 = tensor.extract_slice %reshape_354[0, 0, 768] [%971, %972, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_357 = tensor.extract_slice %reshape_354[0, 0, 1536] [%971, %972, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %973 = arith.muli %969, %970 : i64
    %974 = arith.muli %973, %c768_i64 : i64
    %975 = arith.divsi %974, %78 : i64
    %976 = arith.select %21, %975, %0 : i64
    %977 = arith.select %2, %975, %1 : i64
    %from_elements_358 = tensor.from_elements %976, %977, %975, %c64_i64 : tensor<4xi64>
    %reshape_359 = tensor.reshape %extracted_slice_356(%from_elements_358) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %978 = arith.index_cast %976 : i64 to index
    %979 = arith.index_cast %977 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_360 = tensor.reshape %extracted_slice_357(%from_elements_358) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %980 = tensor.empty(%978, %979) : tensor<?x12x?x64xf32>
    %transposed_361 = linalg.transpose ins(%reshape_360 : tensor<?x?x12x64xf32>) outs(%980 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_362 = tensor.reshape %extracted_slice_355(%from_elements_358) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_363 = linalg.transpose ins(%reshape_362 : tensor<?x?x12x64xf32>) outs(%980 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %981 = tensor.empty(%978, %979) : tensor<?x12x64x?xf32>
    %transposed_364 = linalg.transpose ins(%reshape_359 : tensor<?x?x12x64xf32>) outs(%981 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %982 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %978, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %979, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_363[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_365 = tensor.reshape %982(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %983 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %978, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %979, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_364[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_366 = tensor.reshape %983(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %984 = linalg.batch_matmul ins(%reshape_365, %reshape_366 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_367 = tensor.reshape %984(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %985 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_367 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %986 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%985, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %987:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%986 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_368 = tensor.expand_shape %987#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %988 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%986, %expanded_368 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %989 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%988 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %990 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%989 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %991 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%989, %990 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %992 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %991[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_369 = tensor.reshape %992(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %993 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %978, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %979, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_361[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_370 = tensor.reshape %993(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %994 = linalg.batch_matmul ins(%reshape_369, %reshape_370 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_371 = tensor.reshape %994(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_372 = linalg.transpose ins(%reshape_371 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_373 = tensor.reshape %transposed_372(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_374 = tensor.collapse_shape %reshape_373 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %995 = arith.index_cast %186 : i64 to index
    %996 = arith.index_cast %187 : i64 to index
    %997 = affine.apply #map10()[%995, %996]
    %998 = tensor.empty(%997) : tensor<?x768xf32>
    %999 = linalg.fill ins(%cst_0 : f32) outs(%998 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1000 = linalg.matmul ins(%collapsed_374, %cst_73 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%999 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1001 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_72 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1002 = arith.cmpi eq, %997, %57 : index
    cf.assert %1002, "mismatched size for broadcast"
    %1003 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1000, %1001 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%998 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1004 = arith.index_cast %997 : index to i64
    %1005 = arith.muli %1004, %c768_i64 : i64
    %1006 = arith.divsi %1005, %182 : i64
    %1007 = arith.select %21, %1006, %0 : i64
    %1008 = arith.select %2, %1006, %1 : i64
    %from_elements_375 = tensor.from_elements %1007, %1008, %c768_i64 : tensor<3xi64>
    %reshape_376 = tensor.reshape %1003(%from_elements_375) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1009 = arith.index_cast %1007 : i64 to index
    %1010 = arith.index_cast %1008 : i64 to index
    %1011 = arith.cmpi eq, %1009, %875 : index
    cf.assert %1011, "mismatched size for broadcast"
    %1012 = arith.cmpi eq, %1010, %876 : index
    cf.assert %1012, "mismatched size for broadcast"
    %1013 = tensor.empty(%1009, %1010) : tensor<?x?x768xf32>
    %1014 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_376, %945 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1015 = tensor.empty(%1009, %1010) : tensor<?x?x768xf64>
    %1016 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1014 : tensor<?x?x768xf32>) outs(%1015 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1017 = tensor.empty(%1009, %1010) : tensor<?x?x1xf64>
    %1018 = linalg.fill ins(%cst : f64) outs(%1017 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %1019 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1016 : tensor<?x?x768xf64>) outs(%1018 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1020 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1019 : tensor<?x?x1xf64>) outs(%1017 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1021 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1016, %1020 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1015 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1022 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1021, %1021 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1015 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1023 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1022 : tensor<?x?x768xf64>) outs(%1018 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1024 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1023 : tensor<?x?x1xf64>) outs(%1017 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1025 = tensor.empty(%1009, %1010) : tensor<?x?x1xf32>
    %1026 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1024 : tensor<?x?x1xf64>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1027 = linalg.fill ins(%cst_0 : f32) outs(%1025 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %1028 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1014 : tensor<?x?x768xf32>) outs(%1027 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1029 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1028 : tensor<?x?x1xf32>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1030 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1026 : tensor<?x?x1xf32>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1031 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1030 : tensor<?x?x1xf32>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1032 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1014, %1029 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1033 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1032, %1031 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1034 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1033, %cst_71 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1035 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1034, %cst_70 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_377 = tensor.collapse_shape %1035 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1036 = arith.index_cast %1007 : i64 to index
    %1037 = arith.index_cast %1008 : i64 to index
    %1038 = affine.apply #map10()[%1036, %1037]
    %1039 = tensor.empty(%1038) : tensor<?x3072xf32>
    %1040 = linalg.fill ins(%cst_0 : f32) outs(%1039 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %1041 = linalg.matmul ins(%collapsed_377, %cst_69 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%1040 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1042 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_68 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %1043 = arith.cmpi eq, %1038, %57 : index
    cf.assert %1043, "mismatched size for broadcast"
    %1044 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1041, %1042 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%1039 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1045 = arith.index_cast %1038 : index to i64
    %1046 = arith.muli %1045, %c3072_i64 : i64
    %1047 = arith.divsi %1046, %240 : i64
    %1048 = arith.select %21, %1047, %0 : i64
    %1049 = arith.select %2, %1047, %1 : i64
    %from_elements_378 = tensor.from_elements %1048, %1049, %c3072_i64 : tensor<3xi64>
    %reshape_379 = tensor.reshape %1044(%from_elements_378) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %1050 = arith.index_cast %1048 : i64 to index
    %1051 = arith.index_cast %1049 : i64 to index
    %1052 = tensor.empty(%1050, %1051) : tensor<?x?x3072xf32>
    %1053 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_379 : tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1054 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_379 : tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1055 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1054 : tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1056 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_379, %1055 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1057 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1056 : tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1058 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1057 : tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1059 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1058 : tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1060 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1053, %1059 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1052 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_380 = tensor.collapse_shape %1060 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %1061 = arith.index_cast %1048 : i64 to index
    %1062 = arith.index_cast %1049 : i64 to index
    %1063 = affine.apply #map10()[%1061, %1062]
    %1064 = tensor.empty(%1063) : tensor<?x768xf32>
    %1065 = linalg.fill ins(%cst_0 : f32) outs(%1064 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1066 = linalg.matmul ins(%collapsed_380, %cst_67 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%1065 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1067 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_66 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1068 = arith.cmpi eq, %1063, %57 : index
    cf.assert %1068, "mismatched size for broadcast"
    %1069 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1066, %1067 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1064 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1070 = arith.index_cast %1063 : index to i64
    %1071 = arith.muli %1070, %c768_i64 : i64
    %1072 = arith.divsi %1071, %182 : i64
    %1073 = arith.select %21, %1072, %0 : i64
    %1074 = arith.select %2, %1072, %1 : i64
    %from_elements_381 = tensor.from_elements %1073, %1074, %c768_i64 : tensor<3xi64>
    %reshape_382 = tensor.reshape %1069(%from_elements_381) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1075 = arith.index_cast %1073 : i64 to index
    %1076 = arith.cmpi eq, %1009, %1075 : index
    cf.assert %1076, "mismatched size for broadcast"
    %1077 = arith.index_cast %1074 : i64 to index
    %1078 = arith.cmpi eq, %1010, %1077 : index
    cf.assert %1078, "mismatched size for broadcast"
    %1079 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1014, %reshape_382 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1080 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1079 : tensor<?x?x768xf32>) outs(%1015 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1081 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1080 : tensor<?x?x768xf64>) outs(%1018 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1082 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1081 : tensor<?x?x1xf64>) outs(%1017 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1083 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1080, %1082 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1015 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1084 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1083, %1083 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1015 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1085 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1084 : tensor<?x?x768xf64>) outs(%1018 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1086 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1085 : tensor<?x?x1xf64>) outs(%1017 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1087 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1086 : tensor<?x?x1xf64>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1088 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1079 : tensor<?x?x768xf32>) outs(%1027 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1089 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1088 : tensor<?x?x1xf32>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1090 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1087 : tensor<?x?x1xf32>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1091 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1090 : tensor<?x?x1xf32>) outs(%1025 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1092 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1079, %1089 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1093 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1092, %1091 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1094 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1093, %cst_65 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1095 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1094, %cst_64 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1013 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_383 = tensor.collapse_shape %1095 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1096 = tensor.empty(%1038) : tensor<?x2304xf32>
    %1097 = linalg.fill ins(%cst_0 : f32) outs(%1096 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %1098 = linalg.matmul ins(%collapsed_383, %cst_63 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%1097 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1099 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_62 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %1043, "mismatched size for broadcast"
    %1100 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1098, %1099 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%1096 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1101 = arith.muli %1045, %c2304_i64 : i64
    %1102 = arith.divsi %1101, %68 : i64
    %1103 = arith.select %21, %1102, %0 : i64
    %1104 = arith.select %2, %1102, %1 : i64
    %from_elements_384 = tensor.from_elements %1103, %1104, %c2304_i64 : tensor<3xi64>
    %reshape_385 = tensor.reshape %1100(%from_elements_384) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %1105 = arith.index_cast %1103 : i64 to index
    %1106 = arith.index_cast %1104 : i64 to index
    %extracted_slice_386 = tensor.extract_slice %reshape_385[0, 0, 0] [%1105, %1106, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_387 = tensor.extract_slice %reshape_385[0, 0, 768] [%1105, %1106, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_388 = tensor.extract_slice %reshape_385[0, 0, 1536] [%1105, %1106, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %1107 = arith.muli %1103, %1104 : i64
    %1108 = arith.muli %1107, %c768_i64 : i64
    %1109 = arith.divsi %1108, %78 : i64
    %1110 = arith.select %21, %1109, %0 : i64
    %1111 = arith.select %2, %1109, %1 : i64
    %from_elements_389 = tensor.from_elements %1110, %1111, %1109, %c64_i64 : tensor<4xi64>
    %reshape_390 = tensor.reshape %extracted_slice_387(%from_elements_389) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1112 = arith.index_cast %1110 : i64 to index
    %1113 = arith.index_cast %1111 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_391 = tensor.reshape %extracted_slice_388(%from_elements_389) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1114 = tensor.empty(%1112, %1113) : tensor<?x12x?x64xf32>
    %transposed_392 = linalg.transpose ins(%reshape_391 : tensor<?x?x12x64xf32>) outs(%1114 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_393 = tensor.reshape %extracted_slice_386(%from_elements_389) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_394 = linalg.transpose ins(%reshape_393 : tensor<?x?x12x64xf32>) outs(%1114 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %1115 = tensor.empty(%1112, %1113) : tensor<?x12x64x?xf32>
    %transposed_395 = linalg.transpose ins(%reshape_390 : tensor<?x?x12x64xf32>) outs(%1115 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1116 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1112, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1113, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_394[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_396 = tensor.reshape %1116(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1117 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1112, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1113, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_395[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_397 = tensor.reshape %1117(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %1118 = linalg.batch_matmul ins(%reshape_396, %reshape_397 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_398 = tensor.reshape %1118(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %1119 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_398 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %1120 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1119, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1121:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1120 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_399 = tensor.expand_shape %1121#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %1122 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1120, %expanded_399 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1123 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1122 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1124 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1123 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %1125 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1123, %1124 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1126 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %1125[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_400 = tensor.reshape %1126(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1127 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1112, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1113, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_392[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_401 = tensor.reshape %1127(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %1128 = linalg.batch_matmul ins(%reshape_400, %reshape_401 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_402 = tensor.reshape %1128(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_403 = linalg.transpose ins(%reshape_402 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_404 = tensor.reshape %transposed_403(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_405 = tensor.collapse_shape %reshape_404 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1129 = arith.index_cast %186 : i64 to index
    %1130 = arith.index_cast %187 : i64 to index
    %1131 = affine.apply #map10()[%1129, %1130]
    %1132 = tensor.empty(%1131) : tensor<?x768xf32>
    %1133 = linalg.fill ins(%cst_0 : f32) outs(%1132 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1134 = linalg.matmul ins(%collapsed_405, %cst_61 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%1133 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1135 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_60 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1136 = arith.cmpi eq, %1131, %57 : index
    cf.assert %1136, "mismatched size for broadcast"
    %1137 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1134, %1135 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1132 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1138 = arith.index_cast %1131 : index to i64
    %1139 = arith.muli %1138, %c768_i64 : i64
    %1140 = arith.divsi %1139, %182 : i64
    %1141 = arith.select %21, %1140, %0 : i64
    %1142 = arith.select %2, %1140, %1 : i64
    %from_elements_406 = tensor.from_elements %1141, %1142, %c768_i64 : tensor<3xi64>
    %reshape_407 = tensor.reshape %1137(%from_elements_406) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1143 = arith.index_cast %1141 : i64 to index
    %1144 = arith.index_cast %1142 : i64 to index
    %1145 = arith.cmpi eq, %1143, %1009 : index
    cf.assert %1145, "mismatched size for broadcast"
    %1146 = arith.cmpi eq, %1144, %1010 : index
    cf.assert %1146, "mismatched size for broadcast"
    %1147 = tensor.empty(%1143, %1144) : tensor<?x?x768xf32>
    %1148 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_407, %1079 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1149 = tensor.empty(%1143, %1144) : tensor<?x?x768xf64>
    %1150 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1148 : tensor<?x?x768xf32>) outs(%1149 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1151 = tensor.empty(%1143, %1144) : tensor<?x?x1xf64>
    %1152 = linalg.fill ins(%cst : f64) outs(%1151 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %1153 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1150 : tensor<?x?x768xf64>) outs(%1152 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1154 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1153 : tensor<?x?x1xf64>) outs(%1151 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1155 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1150, %1154 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1149 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1156 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1155, %1155 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1149 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1157 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1156 : tensor<?x?x768xf64>) outs(%1152 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1158 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1157 : tensor<?x?x1xf64>) outs(%1151 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1159 = tensor.empty(%1143, %1144) : tensor<?x?x1xf32>
    %1160 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1158 : tensor<?x?x1xf64>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1161 = linalg.fill ins(%cst_0 : f32) outs(%1159 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %1162 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1148 : tensor<?x?x768xf32>) outs(%1161 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1163 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1162 : tensor<?x?x1xf32>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1164 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1160 : tensor<?x?x1xf32>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1165 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1164 : tensor<?x?x1xf32>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1166 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1148, %1163 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1167 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1166, %1165 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1168 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1167, %cst_59 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1169 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1168, %cst_58 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_408 = tensor.collapse_shape %1169 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1170 = arith.index_cast %1141 : i64 to index
    %1171 = arith.index_cast %1142 : i64 to index
    %1172 = affine.apply #map10()[%1170, %1171]
    %1173 = tensor.empty(%1172) : tensor<?x3072xf32>
    %1174 = linalg.fill ins(%cst_0 : f32) outs(%1173 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %1175 = linalg.matmul ins(%collapsed_408, %cst_57 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%1174 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1176 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_56 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %1177 = arith.cmpi eq, %1172, %57 : index
    cf.assert %1177, "mismatched size for broadcast"
    %1178 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1175, %1176 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%1173 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1179 = arith.index_cast %1172 : index to i64
    %1180 = arith.muli %1179, %c3072_i64 : i64
    %1181 = arith.divsi %1180, %240 : i64
    %1182 = arith.select %21, %1181, %0 : i64
    %1183 = arith.select %2, %1181, %1 : i64
    %from_elements_409 = tensor.from_elements %1182, %1183, %c3072_i64 : tensor<3xi64>
    %reshape_410 = tensor.reshape %1178(%from_elements_409) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %1184 = arith.index_cast %1182 : i64 to index
    %1185 = arith.index_cast %1183 : i64 to index
    %1186 = tensor.empty(%1184, %1185) : tensor<?x?x3072xf32>
    %1187 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_410 : tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1188 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_410 : tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1189 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1188 : tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1190 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_410, %1189 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1191 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1190 : tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1192 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1191 : tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1193 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1192 : tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1194 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1187, %1193 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1186 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_411 = tensor.collapse_shape %1194 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %1195 = arith.index_cast %1182 : i64 to index
    %1196 = arith.index_cast %1183 : i64 to index
    %1197 = affine.apply #map10()[%1195, %1196]
    %1198 = tensor.empty(%1197) : tensor<?x768xf32>
    %1199 = linalg.fill ins(%cst_0 : f32) outs(%1198 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1200 = linalg.matmul ins(%collapsed_411, %cst_55 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%1199 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1201 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_54 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1202 = arith.cmpi eq, %1197, %57 : index
    cf.assert %1202, "mismatched size for broadcast"
    %1203 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1200, %1201 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1198 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1204 = arith.index_cast %1197 : index to i64
    %1205 = arith.muli %1204, %c768_i64 : i64
    %1206 = arith.divsi %1205, %182 : i64
    %1207 = arith.select %21, %1206, %0 : i64
    %1208 = arith.select %2, %1206, %1 : i64
    %from_elements_412 = tensor.from_elements %1207, %1208, %c768_i64 : tensor<3xi64>
    %reshape_413 = tensor.reshape %1203(%from_elements_412) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1209 = arith.index_cast %1207 : i64 to index
    %1210 = arith.cmpi eq, %1143, %1209 : index
    cf.assert %1210, "mismatched size for broadcast"
    %1211 = arith.index_cast %1208 : i64 to index
    %1212 = arith.cmpi eq, %1144, %1211 : index
    cf.assert %1212, "mismatched size for broadcast"
    %1213 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1148, %reshape_413 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1214 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1213 : tensor<?x?x768xf32>) outs(%1149 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1215 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1214 : tensor<?x?x768xf64>) outs(%1152 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1216 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1215 : tensor<?x?x1xf64>) outs(%1151 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1217 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1214, %1216 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1149 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1218 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1217, %1217 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1149 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1219 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1218 : tensor<?x?x768xf64>) outs(%1152 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1220 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1219 : tensor<?x?x1xf64>) outs(%1151 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1221 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1220 : tensor<?x?x1xf64>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1222 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1213 : tensor<?x?x768xf32>) outs(%1161 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1223 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1222 : tensor<?x?x1xf32>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1224 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1221 : tensor<?x?x1xf32>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1224 : tensor<?x?x1xf32>) outs(%1159 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1226 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1213, %1223 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1227 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1226, %1225 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1228 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1227, %cst_53 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1229 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1228, %cst_52 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1147 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_414 = tensor.collapse_shape %1229 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1230 = tensor.empty(%1172) : tensor<?x2304xf32>
    %1231 = linalg.fill ins(%cst_0 : f32) outs(%1230 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %1232 = linalg.matmul ins(%collapsed_414, %cst_51 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%1231 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1233 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_50 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %1177, "mismatched size for broadcast"
    %1234 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1232, %1233 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%1230 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1235 = arith.muli %1179, %c2304_i64 : i64
    %1236 = arith.divsi %1235, %68 : i64
    %1237 = arith.select %21, %1236, %0 : i64
    %1238 = arith.select %2, %1236, %1 : i64
    %from_elements_415 = tensor.from_elements %1237, %1238, %c2304_i64 : tensor<3xi64>
    %reshape_416 = tensor.reshape %1234(%from_elements_415) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %1239 = arith.index_cast %1237 : i64 to index
    %1240 = arith.index_cast %1238 : i64 to index
    %extracted_slice_417 = tensor.extract_slice %reshape_416[0, 0, 0] [%1239, %1240, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_418 = tensor.extract_slice %reshape_416[0, 0, 768] [%1239, %1240, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_419 = tensor.extract_slice %reshape_416[0, 0, 1536] [%1239, %1240, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %1241 = arith.muli %1237, %1238 : i64
    %1242 = arith.muli %1241, %c768_i64 : i64
    %1243 = arith.divsi %1242, %78 : i64
    %1244 = arith.select %21, %1243, %0 : i64
    %1245 = arith.select %2, %1243, %1 : i64
    %from_elements_420 = tensor.from_elements %1244, %1245, %1243, %c64_i64 : tensor<4xi64>
    %reshape_421 = tensor.reshape %extracted_slice_418(%from_elements_420) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1246 = arith.index_cast %1244 : i64 to index
    %1247 = arith.index_cast %1245 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_422 = tensor.reshape %extracted_slice_419(%from_elements_420) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1248 = tensor.empty(%1246, %1247) : tensor<?x12x?x64xf32>
    %transposed_423 = linalg.transpose ins(%reshape_422 : tensor<?x?x12x64xf32>) outs(%1248 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_424 = tensor.reshape %extracted_slice_417(%from_elements_420) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_425 = linalg.transpose ins(%reshape_424 : tensor<?x?x12x64xf32>) outs(%1248 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %1249 = tensor.empty(%1246, %1247) : tensor<?x12x64x?xf32>
    %transposed_426 = linalg.transpose ins(%reshape_421 : tensor<?x?x12x64xf32>) outs(%1249 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1250 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1246, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1247, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_425[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_427 = tensor.reshape %1250(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1251 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1246, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1247, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_426[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_428 = tensor.reshape %1251(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %1252 = linalg.batch_matmul ins(%reshape_427, %reshape_428 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_429 = tensor.reshape %1252(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %1253 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_429 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %1254 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1253, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1255:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1254 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_430 = tensor.expand_shape %1255#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %1256 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1254, %expanded_430 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1257 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1256 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1258 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1257 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %1259 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1257, %1258 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1260 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %1259[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_431 = tensor.reshape %1260(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1261 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1246, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1247, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_423[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_432 = tensor.reshape %1261(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %1262 = linalg.batch_matmul ins(%reshape_431, %reshape_432 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_433 = tensor.reshape %1262(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_434 = linalg.transpose ins(%reshape_433 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_435 = tensor.reshape %transposed_434(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_436 = tensor.collapse_shape %reshape_435 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1263 = arith.index_cast %186 : i64 to index
    %1264 = arith.index_cast %187 : i64 to index
    %1265 = affine.apply #map10()[%1263, %1264]
    %1266 = tensor.empty(%1265) : tensor<?x768xf32>
    %1267 = linalg.fill ins(%cst_0 : f32) outs(%1266 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1268 = linalg.matmul ins(%collapsed_436, %cst_49 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%1267 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1269 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_48 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1270 = arith.cmpi eq, %1265, %57 : index
    cf.assert %1270, "mismatched size for broadcast"
    %1271 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1268, %1269 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1266 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1272 = arith.index_cast %1265 : index to i64
    %1273 = arith.muli %1272, %c768_i64 : i64
    %1274 = arith.divsi %1273, %182 : i64
    %1275 = arith.select %21, %1274, %0 : i64
    %1276 = arith.select %2, %1274, %1 : i64
    %from_elements_437 = tensor.from_elements %1275, %1276, %c768_i64 : tensor<3xi64>
    %reshape_438 = tensor.reshape %1271(%from_elements_437) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1277 = arith.index_cast %1275 : i64 to index
    %1278 = arith.index_cast %1276 : i64 to index
    %1279 = arith.cmpi eq, %1277, %1143 : index
    cf.assert %1279, "mismatched size for broadcast"
    %1280 = arith.cmpi eq, %1278, %1144 : index
    cf.assert %1280, "mismatched size for broadcast"
    %1281 = tensor.empty(%1277, %1278) : tensor<?x?x768xf32>
    %1282 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_438, %1213 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1283 = tensor.empty(%1277, %1278) : tensor<?x?x768xf64>
    %1284 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1282 : tensor<?x?x768xf32>) outs(%1283 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1285 = tensor.empty(%1277, %1278) : tensor<?x?x1xf64>
    %1286 = linalg.fill ins(%cst : f64) outs(%1285 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %1287 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1284 : tensor<?x?x768xf64>) outs(%1286 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1288 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1287 : tensor<?x?x1xf64>) outs(%1285 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1289 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1284, %1288 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1283 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1290 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1289, %1289 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1283 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1291 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1290 : tensor<?x?x768xf64>) outs(%1286 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1292 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1291 : tensor<?x?x1xf64>) outs(%1285 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1293 = tensor.empty(%1277, %1278) : tensor<?x?x1xf32>
    %1294 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1292 : tensor<?x?x1xf64>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1295 = linalg.fill ins(%cst_0 : f32) outs(%1293 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %1296 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1282 : tensor<?x?x768xf32>) outs(%1295 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1297 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1296 : tensor<?x?x1xf32>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1298 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1294 : tensor<?x?x1xf32>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1299 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1298 : tensor<?x?x1xf32>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1300 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1282, %1297 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1301 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1300, %1299 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1302 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1301, %cst_47 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1303 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1302, %cst_46 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_439 = tensor.collapse_shape %1303 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1304 = arith.index_cast %1275 : i64 to index
    %1305 = arith.index_cast %1276 : i64 to index
    %1306 = affine.apply #map10()[%1304, %1305]
    %1307 = tensor.empty(%1306) : tensor<?x3072xf32>
    %1308 = linalg.fill ins(%cst_0 : f32) outs(%1307 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %1309 = linalg.matmul ins(%collapsed_439, %cst_45 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%1308 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1310 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_44 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %1311 = arith.cmpi eq, %1306, %57 : index
    cf.assert %1311, "mismatched size for broadcast"
    %1312 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1309, %1310 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%1307 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1313 = arith.index_cast %1306 : index to i64
    %1314 = arith.muli %1313, %c3072_i64 : i64
    %1315 = arith.divsi %1314, %240 : i64
    %1316 = arith.select %21, %1315, %0 : i64
    %1317 = arith.select %2, %1315, %1 : i64
    %from_elements_440 = tensor.from_elements %1316, %1317, %c3072_i64 : tensor<3xi64>
    %reshape_441 = tensor.reshape %1312(%from_elements_440) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %1318 = arith.index_cast %1316 : i64 to index
    %1319 = arith.index_cast %1317 : i64 to index
    %1320 = tensor.empty(%1318, %1319) : tensor<?x?x3072xf32>
    %1321 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_441 : tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1322 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_441 : tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1323 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1322 : tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1324 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_441, %1323 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1325 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1324 : tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1326 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1325 : tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1327 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1326 : tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1328 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1321, %1327 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1320 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_442 = tensor.collapse_shape %1328 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %1329 = arith.index_cast %1316 : i64 to index
    %1330 = arith.index_cast %1317 : i64 to index
    %1331 = affine.apply #map10()[%1329, %1330]
    %1332 = tensor.empty(%1331) : tensor<?x768xf32>
    %1333 = linalg.fill ins(%cst_0 : f32) outs(%1332 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1334 = linalg.matmul ins(%collapsed_442, %cst_43 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%1333 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1335 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_42 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1336 = arith.cmpi eq, %1331, %57 : index
    cf.assert %1336, "mismatched size for broadcast"
    %1337 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1334, %1335 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1332 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1338 = arith.index_cast %1331 : index to i64
    %1339 = arith.muli %1338, %c768_i64 : i64
    %1340 = arith.divsi %1339, %182 : i64
    %1341 = arith.select %21, %1340, %0 : i64
    %1342 = arith.select %2, %1340, %1 : i64
    %from_elements_443 = tensor.from_elements %1341, %1342, %c768_i64 : tensor<3xi64>
    %reshape_444 = tensor.reshape %1337(%from_elements_443) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1343 = arith.index_cast %1341 : i64 to index
    %1344 = arith.cmpi eq, %1277, %1343 : index
    cf.assert %1344, "mismatched size for broadcast"
    %1345 = arith.index_cast %1342 : i64 to index
    %1346 = arith.cmpi eq, %1278, %1345 : index
    cf.assert %1346, "mismatched size for broadcast"
    %1347 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1282, %reshape_444 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1348 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1347 : tensor<?x?x768xf32>) outs(%1283 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1349 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1348 : tensor<?x?x768xf64>) outs(%1286 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1350 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1349 : tensor<?x?x1xf64>) outs(%1285 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1351 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1348, %1350 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1283 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1352 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1351, %1351 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1283 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1353 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1352 : tensor<?x?x768xf64>) outs(%1286 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1354 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1353 : tensor<?x?x1xf64>) outs(%1285 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1355 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1354 : tensor<?x?x1xf64>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1356 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1347 : tensor<?x?x768xf32>) outs(%1295 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1357 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1356 : tensor<?x?x1xf32>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1358 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1355 : tensor<?x?x1xf32>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1359 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1358 : tensor<?x?x1xf32>) outs(%1293 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1360 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1347, %1357 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1361 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1360, %1359 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1362 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1361, %cst_41 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1363 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1362, %cst_40 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1281 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_445 = tensor.collapse_shape %1363 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1364 = tensor.empty(%1306) : tensor<?x2304xf32>
    %1365 = linalg.fill ins(%cst_0 : f32) outs(%1364 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %1366 = linalg.matmul ins(%collapsed_445, %cst_39 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%1365 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1367 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_38 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %1311, "mismatched size for broadcast"
    %1368 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1366, %1367 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%1364 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1369 = arith.muli %1313, %c2304_i64 : i64
    %1370 = arith.divsi %1369, %68 : i64
    %1371 = arith.select %21, %1370, %0 : i64
    %1372 = arith.select %2, %1370, %1 : i64
    %from_elements_446 = tensor.from_elements %1371, %1372, %c2304_i64 : tensor<3xi64>
    %reshape_447 = tensor.reshape %1368(%from_elements_446) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %1373 = arith.index_cast %1371 : i64 to index
    %1374 = arith.index_cast %1372 : i64 to index
    %extracted_slice_448 = tensor.extract_slice %reshape_447[0, 0, 0] [%1373, %1374, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_449 = tensor.extract_slice %reshape_447[0, 0, 768] [%1373, %1374, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_450 = tensor.extract_slice %reshape_447[0, 0, 1536] [%1373, %1374, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %1375 = arith.muli %1371, %1372 : i64
    %1376 = arith.muli %1375, %c768_i64 : i64
    %1377 = arith.divsi %1376, %78 : i64
    %1378 = arith.select %21, %1377, %0 : i64
    %1379 = arith.select %2, %1377, %1 : i64
    %from_elements_451 = tensor.from_elements %1378, %1379, %1377, %c64_i64 : tensor<4xi64>
    %reshape_452 = tensor.reshape %extracted_slice_449(%from_elements_451) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1380 = arith.index_cast %1378 : i64 to index
    %1381 = arith.index_cast %1379 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_453 = tensor.reshape %extracted_slice_450(%from_elements_451) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1382 = tensor.empty(%1380, %1381) : tensor<?x12x?x64xf32>
    %transposed_454 = linalg.transpose ins(%reshape_453 : tensor<?x?x12x64xf32>) outs(%1382 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_455 = tensor.reshape %extracted_slice_448(%from_elements_451) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_456 = linalg.transpose ins(%reshape_455 : tensor<?x?x12x64xf32>) outs(%1382 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %1383 = tensor.empty(%1380, %1381) : tensor<?x12x64x?xf32>
    %transposed_457 = linalg.transpose ins(%reshape_452 : tensor<?x?x12x64xf32>) outs(%1383 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1384 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1380, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1381, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_456[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_458 = tensor.reshape %1384(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1385 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1380, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1381, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_457[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_459 = tensor.reshape %1385(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %1386 = linalg.batch_matmul ins(%reshape_458, %reshape_459 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_460 = tensor.reshape %1386(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %1387 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_460 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %1388 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1387, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1389:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1388 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_461 = tensor.expand_shape %1389#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %1390 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1388, %expanded_461 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1391 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1390 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1392 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1391 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %1393 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1391, %1392 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1394 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %1393[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_462 = tensor.reshape %1394(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1395 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1380, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1381, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_454[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_463 = tensor.reshape %1395(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %1396 = linalg.batch_matmul ins(%reshape_462, %reshape_463 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_464 = tensor.reshape %1396(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_465 = linalg.transpose ins(%reshape_464 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_466 = tensor.reshape %transposed_465(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_467 = tensor.collapse_shape %reshape_466 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1397 = arith.index_cast %186 : i64 to index
    %1398 = arith.index_cast %187 : i64 to index
    %1399 = affine.apply #map10()[%1397, %1398]
    %1400 = tensor.empty(%1399) : tensor<?x768xf32>
    %1401 = linalg.fill ins(%cst_0 : f32) outs(%1400 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1402 = linalg.matmul ins(%collapsed_467, %cst_37 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%1401 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1403 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_36 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1404 = arith.cmpi eq, %1399, %57 : index
    cf.assert %1404, "mismatched size for broadcast"
    %1405 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1402, %1403 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1400 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1406 = arith.index_cast %1399 : index to i64
    %1407 = arith.muli %1406, %c768_i64 : i64
    %1408 = arith.divsi %1407, %182 : i64
    %1409 = arith.select %21, %1408, %0 : i64
    %1410 = arith.select %2, %1408, %1 : i64
    %from_elements_468 = tensor.from_elements %1409, %1410, %c768_i64 : tensor<3xi64>
    %reshape_469 = tensor.reshape %1405(%from_elements_468) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1411 = arith.index_cast %1409 : i64 to index
    %1412 = arith.index_cast %1410 : i64 to index
    %1413 = arith.cmpi eq, %1411, %1277 : index
    cf.assert %1413, "mismatched size for broadcast"
    %1414 = arith.cmpi eq, %1412, %1278 : index
    cf.assert %1414, "mismatched size for broadcast"
    %1415 = tensor.empty(%1411, %1412) : tensor<?x?x768xf32>
    %1416 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_469, %1347 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1417 = tensor.empty(%1411, %1412) : tensor<?x?x768xf64>
    %1418 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1416 : tensor<?x?x768xf32>) outs(%1417 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1419 = tensor.empty(%1411, %1412) : tensor<?x?x1xf64>
    %1420 = linalg.fill ins(%cst : f64) outs(%1419 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %1421 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1418 : tensor<?x?x768xf64>) outs(%1420 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1422 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1421 : tensor<?x?x1xf64>) outs(%1419 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1423 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1418, %1422 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1417 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1424 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1423, %1423 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1417 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1425 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1424 : tensor<?x?x768xf64>) outs(%1420 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1426 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1425 : tensor<?x?x1xf64>) outs(%1419 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1427 = tensor.empty(%1411, %1412) : tensor<?x?x1xf32>
    %1428 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1426 : tensor<?x?x1xf64>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1429 = linalg.fill ins(%cst_0 : f32) outs(%1427 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %1430 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1416 : tensor<?x?x768xf32>) outs(%1429 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1431 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1430 : tensor<?x?x1xf32>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1432 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1428 : tensor<?x?x1xf32>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1433 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1432 : tensor<?x?x1xf32>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1434 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1416, %1431 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1435 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1434, %1433 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1436 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1435, %cst_35 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1437 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1436, %cst_34 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_470 = tensor.collapse_shape %1437 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1438 = arith.index_cast %1409 : i64 to index
    %1439 = arith.index_cast %1410 : i64 to index
    %1440 = affine.apply #map10()[%1438, %1439]
    %1441 = tensor.empty(%1440) : tensor<?x3072xf32>
    %1442 = linalg.fill ins(%cst_0 : f32) outs(%1441 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %1443 = linalg.matmul ins(%collapsed_470, %cst_33 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%1442 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1444 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_32 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %1445 = arith.cmpi eq, %1440, %57 : index
    cf.assert %1445, "mismatched size for broadcast"
    %1446 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1443, %1444 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%1441 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1447 = arith.index_cast %1440 : index to i64
    %1448 = arith.muli %1447, %c3072_i64 : i64
    %1449 = arith.divsi %1448, %240 : i64
    %1450 = arith.select %21, %1449, %0 : i64
    %1451 = arith.select %2, %1449, %1 : i64
    %from_elements_471 = tensor.from_elements %1450, %1451, %c3072_i64 : tensor<3xi64>
    %reshape_472 = tensor.reshape %1446(%from_elements_471) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %1452 = arith.index_cast %1450 : i64 to index
    %1453 = arith.index_cast %1451 : i64 to index
    %1454 = tensor.empty(%1452, %1453) : tensor<?x?x3072xf32>
    %1455 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_472 : tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1456 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_472 : tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1457 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1456 : tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1458 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_472, %1457 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1459 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1458 : tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1460 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1459 : tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1461 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1460 : tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1462 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1455, %1461 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1454 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_473 = tensor.collapse_shape %1462 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %1463 = arith.index_cast %1450 : i64 to index
    %1464 = arith.index_cast %1451 : i64 to index
    %1465 = affine.apply #map10()[%1463, %1464]
    %1466 = tensor.empty(%1465) : tensor<?x768xf32>
    %1467 = linalg.fill ins(%cst_0 : f32) outs(%1466 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1468 = linalg.matmul ins(%collapsed_473, %cst_31 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%1467 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1469 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_30 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1470 = arith.cmpi eq, %1465, %57 : index
    cf.assert %1470, "mismatched size for broadcast"
    %1471 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1468, %1469 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1466 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1472 = arith.index_cast %1465 : index to i64
    %1473 = arith.muli %1472, %c768_i64 : i64
    %1474 = arith.divsi %1473, %182 : i64
    %1475 = arith.select %21, %1474, %0 : i64
    %1476 = arith.select %2, %1474, %1 : i64
    %from_elements_474 = tensor.from_elements %1475, %1476, %c768_i64 : tensor<3xi64>
    %reshape_475 = tensor.reshape %1471(%from_elements_474) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1477 = arith.index_cast %1475 : i64 to index
    %1478 = arith.cmpi eq, %1411, %1477 : index
    cf.assert %1478, "mismatched size for broadcast"
    %1479 = arith.index_cast %1476 : i64 to index
    %1480 = arith.cmpi eq, %1412, %1479 : index
    cf.assert %1480, "mismatched size for broadcast"
    %1481 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1416, %reshape_475 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1482 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1481 : tensor<?x?x768xf32>) outs(%1417 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1483 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1482 : tensor<?x?x768xf64>) outs(%1420 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1484 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1483 : tensor<?x?x1xf64>) outs(%1419 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1485 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1482, %1484 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1417 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1486 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1485, %1485 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1417 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1487 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1486 : tensor<?x?x768xf64>) outs(%1420 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1488 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1487 : tensor<?x?x1xf64>) outs(%1419 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1489 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1488 : tensor<?x?x1xf64>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1490 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1481 : tensor<?x?x768xf32>) outs(%1429 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1491 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1490 : tensor<?x?x1xf32>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1492 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1489 : tensor<?x?x1xf32>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1493 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1492 : tensor<?x?x1xf32>) outs(%1427 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1494 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1481, %1491 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1495 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1494, %1493 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1496 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1495, %cst_29 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1497 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1496, %cst_28 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1415 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_476 = tensor.collapse_shape %1497 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1498 = tensor.empty(%1440) : tensor<?x2304xf32>
    %1499 = linalg.fill ins(%cst_0 : f32) outs(%1498 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %1500 = linalg.matmul ins(%collapsed_476, %cst_27 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%1499 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1501 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_26 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %1445, "mismatched size for broadcast"
    %1502 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1500, %1501 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%1498 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1503 = arith.muli %1447, %c2304_i64 : i64
    %1504 = arith.divsi %1503, %68 : i64
    %1505 = arith.select %21, %1504, %0 : i64
    %1506 = arith.select %2, %1504, %1 : i64
    %from_elements_477 = tensor.from_elements %1505, %1506, %c2304_i64 : tensor<3xi64>
    %reshape_478 = tensor.reshape %1502(%from_elements_477) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %1507 = arith.index_cast %1505 : i64 to index
    %1508 = arith.index_cast %1506 : i64 to index
    %extracted_slice_479 = tensor.extract_slice %reshape_478[0, 0, 0] [%1507, %1508, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_480 = tensor.extract_slice %reshape_478[0, 0, 768] [%1507, %1508, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_481 = tensor.extract_slice %reshape_478[0, 0, 1536] [%1507, %1508, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %1509 = arith.muli %1505, %1506 : i64
    %1510 = arith.muli %1509, %c768_i64 : i64
    %1511 = arith.divsi %1510, %78 : i64
    %1512 = arith.select %21, %1511, %0 : i64
    %1513 = arith.select %2, %1511, %1 : i64
    %from_elements_482 = tensor.from_elements %1512, %1513, %1511, %c64_i64 : tensor<4xi64>
    %reshape_483 = tensor.reshape %extracted_slice_480(%from_elements_482) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1514 = arith.index_cast %1512 : i64 to index
    %1515 = arith.index_cast %1513 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_484 = tensor.reshape %extracted_slice_481(%from_elements_482) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1516 = tensor.empty(%1514, %1515) : tensor<?x12x?x64xf32>
    %transposed_485 = linalg.transpose ins(%reshape_484 : tensor<?x?x12x64xf32>) outs(%1516 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_486 = tensor.reshape %extracted_slice_479(%from_elements_482) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_487 = linalg.transpose ins(%reshape_486 : tensor<?x?x12x64xf32>) outs(%1516 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %1517 = tensor.empty(%1514, %1515) : tensor<?x12x64x?xf32>
    %transposed_488 = linalg.transpose ins(%reshape_483 : tensor<?x?x12x64xf32>) outs(%1517 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1518 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1514, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1515, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_487[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_489 = tensor.reshape %1518(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1519 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1514, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1515, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_488[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_490 = tensor.reshape %1519(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %1520 = linalg.batch_matmul ins(%reshape_489, %reshape_490 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_491 = tensor.reshape %1520(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %1521 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_491 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %1522 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1521, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1523:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1522 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_492 = tensor.expand_shape %1523#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %1524 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1522, %expanded_492 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1525 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1524 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1526 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1525 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %1527 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1525, %1526 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1528 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %1527[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_493 = tensor.reshape %1528(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1529 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1514, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1515, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_485[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_494 = tensor.reshape %1529(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %1530 = linalg.batch_matmul ins(%reshape_493, %reshape_494 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_495 = tensor.reshape %1530(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_496 = linalg.transpose ins(%reshape_495 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_497 = tensor.reshape %transposed_496(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_498 = tensor.collapse_shape %reshape_497 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1531 = arith.index_cast %186 : i64 to index
    %1532 = arith.index_cast %187 : i64 to index
    %1533 = affine.apply #map10()[%1531, %1532]
    %1534 = tensor.empty(%1533) : tensor<?x768xf32>
    %1535 = linalg.fill ins(%cst_0 : f32) outs(%1534 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1536 = linalg.matmul ins(%collapsed_498, %cst_25 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%1535 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1537 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_24 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1538 = arith.cmpi eq, %1533, %57 : index
    cf.assert %1538, "mismatched size for broadcast"
    %1539 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1536, %1537 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1534 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1540 = arith.index_cast %1533 : index to i64
    %1541 = arith.muli %1540, %c768_i64 : i64
    %1542 = arith.divsi %1541, %182 : i64
    %1543 = arith.select %21, %1542, %0 : i64
    %1544 = arith.select %2, %1542, %1 : i64
    %from_elements_499 = tensor.from_elements %1543, %1544, %c768_i64 : tensor<3xi64>
    %reshape_500 = tensor.reshape %1539(%from_elements_499) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1545 = arith.index_cast %1543 : i64 to index
    %1546 = arith.index_cast %1544 : i64 to index
    %1547 = arith.cmpi eq, %1545, %1411 : index
    cf.assert %1547, "mismatched size for broadcast"
    %1548 = arith.cmpi eq, %1546, %1412 : index
    cf.assert %1548, "mismatched size for broadcast"
    %1549 = tensor.empty(%1545, %1546) : tensor<?x?x768xf32>
    %1550 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_500, %1481 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1551 = tensor.empty(%1545, %1546) : tensor<?x?x768xf64>
    %1552 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1550 : tensor<?x?x768xf32>) outs(%1551 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1553 = tensor.empty(%1545, %1546) : tensor<?x?x1xf64>
    %1554 = linalg.fill ins(%cst : f64) outs(%1553 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %1555 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1552 : tensor<?x?x768xf64>) outs(%1554 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1556 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1555 : tensor<?x?x1xf64>) outs(%1553 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1557 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1552, %1556 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1551 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1558 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1557, %1557 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1551 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1559 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1558 : tensor<?x?x768xf64>) outs(%1554 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1560 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1559 : tensor<?x?x1xf64>) outs(%1553 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1561 = tensor.empty(%1545, %1546) : tensor<?x?x1xf32>
    %1562 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1560 : tensor<?x?x1xf64>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1563 = linalg.fill ins(%cst_0 : f32) outs(%1561 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %1564 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1550 : tensor<?x?x768xf32>) outs(%1563 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1565 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1564 : tensor<?x?x1xf32>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1566 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1562 : tensor<?x?x1xf32>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1567 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1566 : tensor<?x?x1xf32>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1568 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1550, %1565 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1569 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1568, %1567 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1570 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1569, %cst_23 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1571 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1570, %cst_22 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_501 = tensor.collapse_shape %1571 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1572 = arith.index_cast %1543 : i64 to index
    %1573 = arith.index_cast %1544 : i64 to index
    %1574 = affine.apply #map10()[%1572, %1573]
    %1575 = tensor.empty(%1574) : tensor<?x3072xf32>
    %1576 = linalg.fill ins(%cst_0 : f32) outs(%1575 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %1577 = linalg.matmul ins(%collapsed_501, %cst_21 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%1576 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1578 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_20 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %1579 = arith.cmpi eq, %1574, %57 : index
    cf.assert %1579, "mismatched size for broadcast"
    %1580 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1577, %1578 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%1575 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1581 = arith.index_cast %1574 : index to i64
    %1582 = arith.muli %1581, %c3072_i64 : i64
    %1583 = arith.divsi %1582, %240 : i64
    %1584 = arith.select %21, %1583, %0 : i64
    %1585 = arith.select %2, %1583, %1 : i64
    %from_elements_502 = tensor.from_elements %1584, %1585, %c3072_i64 : tensor<3xi64>
    %reshape_503 = tensor.reshape %1580(%from_elements_502) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %1586 = arith.index_cast %1584 : i64 to index
    %1587 = arith.index_cast %1585 : i64 to index
    %1588 = tensor.empty(%1586, %1587) : tensor<?x?x3072xf32>
    %1589 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_503 : tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1590 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_503 : tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1591 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1590 : tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1592 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_503, %1591 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1593 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1592 : tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1594 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1593 : tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1595 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1594 : tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1596 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1589, %1595 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1588 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_504 = tensor.collapse_shape %1596 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %1597 = arith.index_cast %1584 : i64 to index
    %1598 = arith.index_cast %1585 : i64 to index
    %1599 = affine.apply #map10()[%1597, %1598]
    %1600 = tensor.empty(%1599) : tensor<?x768xf32>
    %1601 = linalg.fill ins(%cst_0 : f32) outs(%1600 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1602 = linalg.matmul ins(%collapsed_504, %cst_19 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%1601 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1603 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_18 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1604 = arith.cmpi eq, %1599, %57 : index
    cf.assert %1604, "mismatched size for broadcast"
    %1605 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1602, %1603 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1600 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1606 = arith.index_cast %1599 : index to i64
    %1607 = arith.muli %1606, %c768_i64 : i64
    %1608 = arith.divsi %1607, %182 : i64
    %1609 = arith.select %21, %1608, %0 : i64
    %1610 = arith.select %2, %1608, %1 : i64
    %from_elements_505 = tensor.from_elements %1609, %1610, %c768_i64 : tensor<3xi64>
    %reshape_506 = tensor.reshape %1605(%from_elements_505) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1611 = arith.index_cast %1609 : i64 to index
    %1612 = arith.cmpi eq, %1545, %1611 : index
    cf.assert %1612, "mismatched size for broadcast"
    %1613 = arith.index_cast %1610 : i64 to index
    %1614 = arith.cmpi eq, %1546, %1613 : index
    cf.assert %1614, "mismatched size for broadcast"
    %1615 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1550, %reshape_506 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1616 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1615 : tensor<?x?x768xf32>) outs(%1551 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1617 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1616 : tensor<?x?x768xf64>) outs(%1554 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1618 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1617 : tensor<?x?x1xf64>) outs(%1553 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1619 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1616, %1618 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1551 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1620 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1619, %1619 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1551 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1621 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1620 : tensor<?x?x768xf64>) outs(%1554 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1622 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1621 : tensor<?x?x1xf64>) outs(%1553 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1623 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1622 : tensor<?x?x1xf64>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1624 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1615 : tensor<?x?x768xf32>) outs(%1563 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1625 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1624 : tensor<?x?x1xf32>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1626 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1623 : tensor<?x?x1xf32>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1627 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1626 : tensor<?x?x1xf32>) outs(%1561 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1628 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1615, %1625 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1629 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1628, %1627 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1630 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1629, %cst_17 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1631 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1630, %cst_16 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1549 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_507 = tensor.collapse_shape %1631 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1632 = tensor.empty(%1574) : tensor<?x2304xf32>
    %1633 = linalg.fill ins(%cst_0 : f32) outs(%1632 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    %1634 = linalg.matmul ins(%collapsed_507, %cst_15 : tensor<?x768xf32>, tensor<768x2304xf32>) outs(%1633 : tensor<?x2304xf32>) -> tensor<?x2304xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1635 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_14 : tensor<2304xf32>) outs(%58 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2304xf32>
    cf.assert %1579, "mismatched size for broadcast"
    %1636 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1634, %1635 : tensor<?x2304xf32>, tensor<?x2304xf32>) outs(%1632 : tensor<?x2304xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x2304xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1637 = arith.muli %1581, %c2304_i64 : i64
    %1638 = arith.divsi %1637, %68 : i64
    %1639 = arith.select %21, %1638, %0 : i64
    %1640 = arith.select %2, %1638, %1 : i64
    %from_elements_508 = tensor.from_elements %1639, %1640, %c2304_i64 : tensor<3xi64>
    %reshape_509 = tensor.reshape %1636(%from_elements_508) : (tensor<?x2304xf32>, tensor<3xi64>) -> tensor<?x?x2304xf32>
    %1641 = arith.index_cast %1639 : i64 to index
    %1642 = arith.index_cast %1640 : i64 to index
    %extracted_slice_510 = tensor.extract_slice %reshape_509[0, 0, 0] [%1641, %1642, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_511 = tensor.extract_slice %reshape_509[0, 0, 768] [%1641, %1642, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    %extracted_slice_512 = tensor.extract_slice %reshape_509[0, 0, 1536] [%1641, %1642, 768] [1, 1, 1] : tensor<?x?x2304xf32> to tensor<?x?x768xf32>
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %1643 = arith.muli %1639, %1640 : i64
    %1644 = arith.muli %1643, %c768_i64 : i64
    %1645 = arith.divsi %1644, %78 : i64
    %1646 = arith.select %21, %1645, %0 : i64
    %1647 = arith.select %2, %1645, %1 : i64
    %from_elements_513 = tensor.from_elements %1646, %1647, %1645, %c64_i64 : tensor<4xi64>
    %reshape_514 = tensor.reshape %extracted_slice_511(%from_elements_513) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1648 = arith.index_cast %1646 : i64 to index
    %1649 = arith.index_cast %1647 : i64 to index
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_515 = tensor.reshape %extracted_slice_512(%from_elements_513) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %1650 = tensor.empty(%1648, %1649) : tensor<?x12x?x64xf32>
    %transposed_516 = linalg.transpose ins(%reshape_515 : tensor<?x?x12x64xf32>) outs(%1650 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %79, "must have at most one inferred (negative) dimension"
    %reshape_517 = tensor.reshape %extracted_slice_510(%from_elements_513) : (tensor<?x?x768xf32>, tensor<4xi64>) -> tensor<?x?x12x64xf32>
    %transposed_518 = linalg.transpose ins(%reshape_517 : tensor<?x?x12x64xf32>) outs(%1650 : tensor<?x12x?x64xf32>) permutation = [0, 2, 1, 3] 
    %1651 = tensor.empty(%1648, %1649) : tensor<?x12x64x?xf32>
    %transposed_519 = linalg.transpose ins(%reshape_514 : tensor<?x?x12x64xf32>) outs(%1651 : tensor<?x12x64x?xf32>) permutation = [0, 2, 3, 1] 
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1652 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1648, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1649, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_518[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_520 = tensor.reshape %1652(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1653 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%107 : tensor<?x12x64x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1648, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1649, %c1 : index
      %1791 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %transposed_519[%1789, %1785, %1786, %1791] : tensor<?x12x64x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x64x?xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_521 = tensor.reshape %1653(%from_elements_175) : (tensor<?x12x64x?xf32>, tensor<3xi64>) -> tensor<?x64x?xf32>
    cf.assert %120, "mismatching contracting dimension"
    %1654 = linalg.batch_matmul ins(%reshape_520, %reshape_521 : tensor<?x?x64xf32>, tensor<?x64x?xf32>) outs(%122 : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
    cf.assert %130, "must have at most one inferred (negative) dimension"
    %reshape_522 = tensor.reshape %1654(%from_elements_177) : (tensor<?x?x?xf32>, tensor<4xi64>) -> tensor<?x12x?x?xf32>
    %1655 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_522 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_157 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %140, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    cf.assert %141, "mismatched size for broadcast"
    %1656 = linalg.generic {indexing_maps = [#map6, #map13, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1655, %27 : tensor<?x12x?x?xf32>, tensor<?x1x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1657:2 = linalg.generic {indexing_maps = [#map6, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1656 : tensor<?x12x?x?xf32>) outs(%146, %144 : tensor<?x12x?xf32>, tensor<?x12x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_544: i64):
      %1784 = linalg.index 3 : index
      %1785 = arith.index_cast %1784 : index to i64
      %1786 = arith.maximumf %in, %out : f32
      %1787 = arith.cmpf ogt, %in, %out : f32
      %1788 = arith.select %1787, %1785, %out_544 : i64
      linalg.yield %1786, %1788 : f32, i64
    } -> (tensor<?x12x?xf32>, tensor<?x12x?xi64>)
    %expanded_523 = tensor.expand_shape %1657#0 [[0], [1], [2, 3]] output_shape [%136, 12, %137, 1] : tensor<?x12x?xf32> into tensor<?x12x?x1xf32>
    %1658 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1656, %expanded_523 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1659 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1658 : tensor<?x12x?x?xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.exp %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    %1660 = linalg.generic {indexing_maps = [#map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%1659 : tensor<?x12x?x?xf32>) outs(%151 : tensor<?x12x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x1xf32>
    %1661 = linalg.generic {indexing_maps = [#map6, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1659, %1660 : tensor<?x12x?x?xf32>, tensor<?x12x?x1xf32>) outs(%138 : tensor<?x12x?x?xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.divf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1662 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%154 : tensor<?x12x?x?xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %136, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %137, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %1792 = arith.select %1790, %c0, %1787 : index
      %extracted = tensor.extract %1661[%1789, %1785, %1791, %1792] : tensor<?x12x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x?xf32>
    cf.assert %160, "must have at most one inferred (negative) dimension"
    %reshape_524 = tensor.reshape %1662(%from_elements_180) : (tensor<?x12x?x?xf32>, tensor<3xi64>) -> tensor<?x?x?xf32>
    cf.assert %90, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %1663 = linalg.generic {indexing_maps = [#map6], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%91 : tensor<?x12x?x64xf32>) {
    ^bb0(%out: f32):
      %1784 = linalg.index 0 : index
      %1785 = linalg.index 1 : index
      %1786 = linalg.index 2 : index
      %1787 = linalg.index 3 : index
      %1788 = arith.cmpi eq, %1648, %c1 : index
      %1789 = arith.select %1788, %c0, %1784 : index
      %1790 = arith.cmpi eq, %1649, %c1 : index
      %1791 = arith.select %1790, %c0, %1786 : index
      %extracted = tensor.extract %transposed_516[%1789, %1785, %1791, %1787] : tensor<?x12x?x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x12x?x64xf32>
    cf.assert %101, "must have at most one inferred (negative) dimension"
    %reshape_525 = tensor.reshape %1663(%from_elements_173) : (tensor<?x12x?x64xf32>, tensor<3xi64>) -> tensor<?x?x64xf32>
    cf.assert %168, "mismatching contracting dimension"
    cf.assert %169, "mismatching contracting dimension"
    %1664 = linalg.batch_matmul ins(%reshape_524, %reshape_525 : tensor<?x?x?xf32>, tensor<?x?x64xf32>) outs(%171 : tensor<?x?x64xf32>) -> tensor<?x?x64xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_526 = tensor.reshape %1664(%from_elements_183) : (tensor<?x?x64xf32>, tensor<4xi64>) -> tensor<?x12x?x64xf32>
    %transposed_527 = linalg.transpose ins(%reshape_526 : tensor<?x12x?x64xf32>) outs(%181 : tensor<?x?x12x64xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %reshape_528 = tensor.reshape %transposed_527(%from_elements_186) : (tensor<?x?x12x64xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %collapsed_529 = tensor.collapse_shape %reshape_528 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1665 = arith.index_cast %186 : i64 to index
    %1666 = arith.index_cast %187 : i64 to index
    %1667 = affine.apply #map10()[%1665, %1666]
    %1668 = tensor.empty(%1667) : tensor<?x768xf32>
    %1669 = linalg.fill ins(%cst_0 : f32) outs(%1668 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1670 = linalg.matmul ins(%collapsed_529, %cst_13 : tensor<?x768xf32>, tensor<768x768xf32>) outs(%1669 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1671 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_12 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1672 = arith.cmpi eq, %1667, %57 : index
    cf.assert %1672, "mismatched size for broadcast"
    %1673 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1670, %1671 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1668 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1674 = arith.index_cast %1667 : index to i64
    %1675 = arith.muli %1674, %c768_i64 : i64
    %1676 = arith.divsi %1675, %182 : i64
    %1677 = arith.select %21, %1676, %0 : i64
    %1678 = arith.select %2, %1676, %1 : i64
    %from_elements_530 = tensor.from_elements %1677, %1678, %c768_i64 : tensor<3xi64>
    %reshape_531 = tensor.reshape %1673(%from_elements_530) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1679 = arith.index_cast %1677 : i64 to index
    %1680 = arith.index_cast %1678 : i64 to index
    %1681 = arith.cmpi eq, %1679, %1545 : index
    cf.assert %1681, "mismatched size for broadcast"
    %1682 = arith.cmpi eq, %1680, %1546 : index
    cf.assert %1682, "mismatched size for broadcast"
    %1683 = tensor.empty(%1679, %1680) : tensor<?x?x768xf32>
    %1684 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_531, %1615 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1685 = tensor.empty(%1679, %1680) : tensor<?x?x768xf64>
    %1686 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1684 : tensor<?x?x768xf32>) outs(%1685 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1687 = tensor.empty(%1679, %1680) : tensor<?x?x1xf64>
    %1688 = linalg.fill ins(%cst : f64) outs(%1687 : tensor<?x?x1xf64>) -> tensor<?x?x1xf64>
    %1689 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1686 : tensor<?x?x768xf64>) outs(%1688 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1690 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1689 : tensor<?x?x1xf64>) outs(%1687 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1691 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1686, %1690 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1685 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1692 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1691, %1691 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1685 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1693 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1692 : tensor<?x?x768xf64>) outs(%1688 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1694 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1693 : tensor<?x?x1xf64>) outs(%1687 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1695 = tensor.empty(%1679, %1680) : tensor<?x?x1xf32>
    %1696 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1694 : tensor<?x?x1xf64>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1697 = linalg.fill ins(%cst_0 : f32) outs(%1695 : tensor<?x?x1xf32>) -> tensor<?x?x1xf32>
    %1698 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1684 : tensor<?x?x768xf32>) outs(%1697 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1699 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1698 : tensor<?x?x1xf32>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1700 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1696 : tensor<?x?x1xf32>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1701 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1700 : tensor<?x?x1xf32>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1702 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1684, %1699 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1703 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1702, %1701 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1704 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1703, %cst_11 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1705 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1704, %cst_10 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %collapsed_532 = tensor.collapse_shape %1705 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1706 = arith.index_cast %1677 : i64 to index
    %1707 = arith.index_cast %1678 : i64 to index
    %1708 = affine.apply #map10()[%1706, %1707]
    %1709 = tensor.empty(%1708) : tensor<?x3072xf32>
    %1710 = linalg.fill ins(%cst_0 : f32) outs(%1709 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    %1711 = linalg.matmul ins(%collapsed_532, %cst_9 : tensor<?x768xf32>, tensor<768x3072xf32>) outs(%1710 : tensor<?x3072xf32>) -> tensor<?x3072xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1712 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_8 : tensor<3072xf32>) outs(%236 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x3072xf32>
    %1713 = arith.cmpi eq, %1708, %57 : index
    cf.assert %1713, "mismatched size for broadcast"
    %1714 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1711, %1712 : tensor<?x3072xf32>, tensor<?x3072xf32>) outs(%1709 : tensor<?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x3072xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1715 = arith.index_cast %1708 : index to i64
    %1716 = arith.muli %1715, %c3072_i64 : i64
    %1717 = arith.divsi %1716, %240 : i64
    %1718 = arith.select %21, %1717, %0 : i64
    %1719 = arith.select %2, %1717, %1 : i64
    %from_elements_533 = tensor.from_elements %1718, %1719, %c3072_i64 : tensor<3xi64>
    %reshape_534 = tensor.reshape %1714(%from_elements_533) : (tensor<?x3072xf32>, tensor<3xi64>) -> tensor<?x?x3072xf32>
    %1720 = arith.index_cast %1718 : i64 to index
    %1721 = arith.index_cast %1719 : i64 to index
    %1722 = tensor.empty(%1720, %1721) : tensor<?x?x3072xf32>
    %1723 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_534 : tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.mulf %in, %cst_158 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1724 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_534 : tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1725 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1724 : tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_141 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1726 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape_534, %1725 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1727 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1726 : tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_140 : f64 to f32
      %1785 = arith.mulf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x3072xf32>
    %1728 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1727 : tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.tanh %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1729 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1728 : tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %cst_159 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %1730 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1723, %1729 : tensor<?x?x3072xf32>, tensor<?x?x3072xf32>) outs(%1722 : tensor<?x?x3072xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x3072xf32>
    %collapsed_535 = tensor.collapse_shape %1730 [[0, 1], [2]] : tensor<?x?x3072xf32> into tensor<?x3072xf32>
    %1731 = arith.index_cast %1718 : i64 to index
    %1732 = arith.index_cast %1719 : i64 to index
    %1733 = affine.apply #map10()[%1731, %1732]
    %1734 = tensor.empty(%1733) : tensor<?x768xf32>
    %1735 = linalg.fill ins(%cst_0 : f32) outs(%1734 : tensor<?x768xf32>) -> tensor<?x768xf32>
    %1736 = linalg.matmul ins(%collapsed_535, %cst_7 : tensor<?x3072xf32>, tensor<3072x768xf32>) outs(%1735 : tensor<?x768xf32>) -> tensor<?x768xf32>
    cf.assert %56, "negative values not allowed in new dimensions"
    %1737 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel"]} ins(%cst_6 : tensor<768xf32>) outs(%194 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x768xf32>
    %1738 = arith.cmpi eq, %1733, %57 : index
    cf.assert %1738, "mismatched size for broadcast"
    %1739 = linalg.generic {indexing_maps = [#map12, #map12, #map12], iterator_types = ["parallel", "parallel"]} ins(%1736, %1737 : tensor<?x768xf32>, tensor<?x768xf32>) outs(%1734 : tensor<?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x768xf32>
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1740 = arith.index_cast %1733 : index to i64
    %1741 = arith.muli %1740, %c768_i64 : i64
    %1742 = arith.divsi %1741, %182 : i64
    %1743 = arith.select %21, %1742, %0 : i64
    %1744 = arith.select %2, %1742, %1 : i64
    %from_elements_536 = tensor.from_elements %1743, %1744, %c768_i64 : tensor<3xi64>
    %reshape_537 = tensor.reshape %1739(%from_elements_536) : (tensor<?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1745 = arith.index_cast %1743 : i64 to index
    %1746 = arith.cmpi eq, %1679, %1745 : index
    cf.assert %1746, "mismatched size for broadcast"
    %1747 = arith.index_cast %1744 : i64 to index
    %1748 = arith.cmpi eq, %1680, %1747 : index
    cf.assert %1748, "mismatched size for broadcast"
    %1749 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1684, %reshape_537 : tensor<?x?x768xf32>, tensor<?x?x768xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1750 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1749 : tensor<?x?x768xf32>) outs(%1685 : tensor<?x?x768xf64>) {
    ^bb0(%in: f32, %out: f64):
      %1784 = arith.extf %in : f32 to f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1751 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1750 : tensor<?x?x768xf64>) outs(%1688 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1752 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1751 : tensor<?x?x1xf64>) outs(%1687 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1753 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1750, %1752 : tensor<?x?x768xf64>, tensor<?x?x1xf64>) outs(%1685 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.subf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1754 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1753, %1753 : tensor<?x?x768xf64>, tensor<?x?x768xf64>) outs(%1685 : tensor<?x?x768xf64>) {
    ^bb0(%in: f64, %in_544: f64, %out: f64):
      %1784 = arith.mulf %in, %in_544 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x768xf64>
    %1755 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1754 : tensor<?x?x768xf64>) outs(%1688 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.addf %in, %out : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1756 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1755 : tensor<?x?x1xf64>) outs(%1687 : tensor<?x?x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1784 = arith.divf %in, %cst_155 : f64
      linalg.yield %1784 : f64
    } -> tensor<?x?x1xf64>
    %1757 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1756 : tensor<?x?x1xf64>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %1784 = arith.truncf %in : f64 to f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1758 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1749 : tensor<?x?x768xf32>) outs(%1697 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.addf %in, %out : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1759 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1758 : tensor<?x?x1xf32>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.divf %in, %cst_156 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1760 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1757 : tensor<?x?x1xf32>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = arith.truncf %cst_152 : f64 to f32
      %1785 = arith.addf %in, %1784 : f32
      linalg.yield %1785 : f32
    } -> tensor<?x?x1xf32>
    %1761 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1760 : tensor<?x?x1xf32>) outs(%1695 : tensor<?x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %1784 = math.rsqrt %in : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x1xf32>
    %1762 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1749, %1759 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.subf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1763 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1762, %1761 : tensor<?x?x768xf32>, tensor<?x?x1xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1764 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1763, %cst_5 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.mulf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1765 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1764, %cst_4 : tensor<?x?x768xf32>, tensor<768xf32>) outs(%1683 : tensor<?x?x768xf32>) {
    ^bb0(%in: f32, %in_544: f32, %out: f32):
      %1784 = arith.addf %in, %in_544 : f32
      linalg.yield %1784 : f32
    } -> tensor<?x?x768xf32>
    %1766 = arith.muli %3, %c768_i64 : i64
    cf.assert %5, "must have at most one inferred (negative) dimension"
    %1767 = arith.muli %1677, %1678 : i64
    %1768 = arith.muli %1767, %c768_i64 : i64
    %1769 = arith.divsi %1768, %1766 : i64
    %1770 = arith.select %2, %1769, %1 : i64
    %from_elements_538 = tensor.from_elements %1769, %1770, %c768_i64 : tensor<3xi64>
    %reshape_539 = tensor.reshape %1765(%from_elements_538) : (tensor<?x?x768xf32>, tensor<3xi64>) -> tensor<?x?x768xf32>
    %1771 = tensor.empty() : tensor<768x50257xf32>
    %transposed_540 = linalg.transpose ins(%cst_154 : tensor<50257x768xf32>) outs(%1771 : tensor<768x50257xf32>) permutation = [1, 0] 
    %collapsed_541 = tensor.collapse_shape %reshape_539 [[0, 1], [2]] : tensor<?x?x768xf32> into tensor<?x768xf32>
    %1772 = arith.index_cast %1769 : i64 to index
    %1773 = arith.index_cast %1770 : i64 to index
    %1774 = affine.apply #map10()[%1772, %1773]
    %1775 = tensor.empty(%1774) : tensor<?x50257xf32>
    %1776 = linalg.fill ins(%cst_0 : f32) outs(%1775 : tensor<?x50257xf32>) -> tensor<?x50257xf32>
    %1777 = linalg.matmul ins(%collapsed_541, %transposed_540 : tensor<?x768xf32>, tensor<768x50257xf32>) outs(%1776 : tensor<?x50257xf32>) -> tensor<?x50257xf32>
    %1778 = arith.muli %66, %c50257_i64 : i64
    cf.assert %69, "must have at most one inferred (negative) dimension"
    %1779 = arith.index_cast %1774 : index to i64
    %1780 = arith.muli %1779, %c50257_i64 : i64
    %1781 = arith.divsi %1780, %1778 : i64
    %1782 = arith.select %21, %1781, %0 : i64
    %1783 = arith.select %2, %1781, %1 : i64
    %from_elements_542 = tensor.from_elements %1782, %1783, %c50257_i64 : tensor<3xi64>
    %reshape_543 = tensor.reshape %1777(%from_elements_542) : (tensor<?x50257xf32>, tensor<3xi64>) -> tensor<?x?x50257xf32>
    return %reshape_543 : tensor<?x?x50257xf32>
  }
}
