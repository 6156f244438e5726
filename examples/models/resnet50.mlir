#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @main(%arg0: tensor<1x3x224x224xf32>) -> tensor<1x1000xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense_resource<fc.bias> : tensor<1000xf32>
    %cst_2 = arith.constant dense_resource<fc.weight> : tensor<1000x2048xf32>
    %cst_3 = arith.constant dense_resource<layer4.2.bn3.bias> : tensor<2048xf32>
    %cst_4 = arith.constant dense_resource<layer4.2.bn3.weight> : tensor<2048xf32>
    %cst_5 = arith.constant dense_resource<layer4.2.bn3.running_var> : tensor<2048xf32>
    %cst_6 = arith.constant dense_resource<layer4.2.bn3.running_mean> : tensor<2048xf32>
    %cst_7 = arith.constant dense_resource<layer4.2.conv3.weight> : tensor<2048x512x1x1xf32>
    %cst_8 = arith.constant dense_resource<layer4.2.bn2.bias> : tensor<512xf32>
    %cst_9 = arith.constant dense_resource<layer4.2.bn2.weight> : tensor<512xf32>
    %cst_10 = arith.constant dense_resource<layer4.2.bn2.running_var> : tensor<512xf32>
    %cst_11 = arith.constant dense_resource<layer4.2.bn2.running_mean> : tensor<512xf32>
    %cst_12 = arith.constant dense_resource<layer4.2.conv2.weight> : tensor<512x512x3x3xf32>
    %cst_13 = arith.constant dense_resource<layer4.2.bn1.bias> : tensor<512xf32>
    %cst_14 = arith.constant dense_resource<layer4.2.bn1.weight> : tensor<512xf32>
    %cst_15 = arith.constant dense_resource<layer4.2.bn1.running_var> : tensor<512xf32>
    %cst_16 = arith.constant dense_resource<layer4.2.bn1.running_mean> : tensor<512xf32>
    %cst_17 = arith.constant dense_resource<layer4.2.conv1.weight> : tensor<512x2048x1x1xf32>
    %cst_18 = arith.constant dense_resource<layer4.1.bn3.bias> : tensor<2048xf32>
    %cst_19 = arith.constant dense_resource<layer4.1.bn3.weight> : tensor<2048xf32>
    %cst_20 = arith.constant dense_resource<layer4.1.bn3.running_var> : tensor<2048xf32>
    %cst_21 = arith.constant dense_resource<layer4.1.bn3.running_mean> : tensor<2048xf32>
    %cst_22 = arith.constant dense_resource<layer4.1.conv3.weight> : tensor<2048x512x1x1xf32>
    %cst_23 = arith.constant dense_resource<layer4.1.bn2.bias> : tensor<512xf32>
    %cst_24 = arith.constant dense_resource<layer4.1.bn2.weight> : tensor<512xf32>
    %cst_25 = arith.constant dense_resource<layer4.1.bn2.running_var> : tensor<512xf32>
    %cst_26 = arith.constant dense_resource<layer4.1.bn2.running_mean> : tensor<512xf32>
    %cst_27 = arith.constant dense_resource<layer4.1.conv2.weight> : tensor<512x512x3x3xf32>
    %cst_28 = arith.constant dense_resource<layer4.1.bn1.bias> : tensor<512xf32>
    %cst_29 = arith.constant dense_resource<layer4.1.bn1.weight> : tensor<512xf32>
    %cst_30 = arith.constant dense_resource<layer4.1.bn1.running_var> : tensor<512xf32>
    %cst_31 = arith.constant dense_resource<layer4.1.bn1.running_mean> : tensor<512xf32>
    %cst_32 = arith.constant dense_resource<layer4.1.conv1.weight> : tensor<512x2048x1x1xf32>
    %cst_33 = arith.constant dense_resource<layer4.0.downsample.1.bias> : tensor<2048xf32>
    %cst_34 = arith.constant dense_resource<layer4.0.downsample.1.weight> : tensor<2048xf32>
    %cst_35 = arith.constant dense_resource<layer4.0.downsample.1.running_var> : tensor<2048xf32>
    %cst_36 = arith.constant dense_resource<layer4.0.downsample.1.running_mean> : tensor<2048xf32>
    %cst_37 = arith.constant dense_resource<layer4.0.downsample.0.weight> : tensor<2048x1024x1x1xf32>
    %cst_38 = arith.constant dense_resource<layer4.0.bn3.bias> : tensor<2048xf32>
    %cst_39 = arith.constant dense_resource<layer4.0.bn3.weight> : tensor<2048xf32>
    %cst_40 = arith.constant dense_resource<layer4.0.bn3.running_var> : tensor<2048xf32>
    %cst_41 = arith.constant dense_resource<layer4.0.bn3.running_mean> : tensor<2048xf32>
    %cst_42 = arith.constant dense_resource<layer4.0.conv3.weight> : tensor<2048x512x1x1xf32>
    %cst_43 = arith.constant dense_resource<layer4.0.bn2.bias> : tensor<512xf32>
    %cst_44 = arith.constant dense_resource<layer4.0.bn2.weight> : tensor<512xf32>
    %cst_45 = arith.constant dense_resource<layer4.0.bn2.running_var> : tensor<512xf32>
    %cst_46 = arith.constant dense_resource<layer4.0.bn2.running_mean> : tensor<512xf32>
    %cst_47 = arith.constant dense_resource<layer4.0.conv2.weight> : tensor<512x512x3x3xf32>
    %cst_48 = arith.constant dense_resource<layer4.0.bn1.bias> : tensor<512xf32>
    %cst_49 = arith.constant dense_resource<layer4.0.bn1.weight> : tensor<512xf32>
    %cst_50 = arith.constant dense_resource<layer4.0.bn1.running_var> : tensor<512xf32>
    %cst_51 = arith.constant dense_resource<layer4.0.bn1.running_mean> : tensor<512xf32>
    %cst_52 = arith.constant dense_resource<layer4.0.conv1.weight> : tensor<512x1024x1x1xf32>
    %cst_53 = arith.constant dense_resource<layer3.5.bn3.bias> : tensor<1024xf32>
    %cst_54 = arith.constant dense_resource<layer3.5.bn3.weight> : tensor<1024xf32>
    %cst_55 = arith.constant dense_resource<layer3.5.bn3.running_var> : tensor<1024xf32>
    %cst_56 = arith.constant dense_resource<layer3.5.bn3.running_mean> : tensor<1024xf32>
    %cst_57 = arith.constant dense_resource<layer3.5.conv3.weight> : tensor<1024x256x1x1xf32>
    %cst_58 = arith.constant dense_resource<layer3.5.bn2.bias> : tensor<256xf32>
    %cst_59 = arith.constant dense_resource<layer3.5.bn2.weight> : tensor<256xf32>
    %cst_60 = arith.constant dense_resource<layer3.5.bn2.running_var> : tensor<256xf32>
    %cst_61 = arith.constant dense_resource<layer3.5.bn2.running_mean> : tensor<256xf32>
    %cst_62 = arith.constant dense_resource<layer3.5.conv2.weight> : tensor<256x256x3x3xf32>
    %cst_63 = arith.constant dense_resource<layer3.5.bn1.bias> : tensor<256xf32>
    %cst_64 = arith.constant dense_resource<layer3.5.bn1.weight> : tensor<256xf32>
    %cst_65 = arith.constant dense_resource<layer3.5.bn1.running_var> : tensor<256xf32>
    %cst_66 = arith.constant dense_resource<layer3.5.bn1.running_mean> : tensor<256xf32>
    %cst_67 = arith.constant dense_resource<layer3.5.conv1.weight> : tensor<256x1024x1x1xf32>
    %cst_68 = arith.constant dense_resource<layer3.4.bn3.bias> : tensor<1024xf32>
    %cst_69 = arith.constant dense_resource<layer3.4.bn3.weight> : tensor<1024xf32>
    %cst_70 = arith.constant dense_resource<layer3.4.bn3.running_var> : tensor<1024xf32>
    %cst_71 = arith.constant dense_resource<layer3.4.bn3.running_mean> : tensor<1024xf32>
    %cst_72 = arith.constant dense_resource<layer3.4.conv3.weight> : tensor<1024x256x1x1xf32>
    %cst_73 = arith.constant dense_resource<layer3.4.bn2.bias> : tensor<256xf32>
    %cst_74 = arith.constant dense_resource<layer3.4.bn2.weight> : tensor<256xf32>
    %cst_75 = arith.constant dense_resource<layer3.4.bn2.running_var> : tensor<256xf32>
    %cst_76 = arith.constant dense_resource<layer3.4.bn2.running_mean> : tensor<256xf32>
    %cst_77 = arith.constant dense_resource<layer3.4.conv2.weight> : tensor<256x256x3x3xf32>
    %cst_78 = arith.constant dense_resource<layer3.4.bn1.bias> : tensor<256xf32>
    %cst_79 = arith.constant dense_resource<layer3.4.bn1.weight> : tensor<256xf32>
    %cst_80 = arith.constant dense_resource<layer3.4.bn1.running_var> : tensor<256xf32>
    %cst_81 = arith.constant dense_resource<layer3.4.bn1.running_mean> : tensor<256xf32>
    %cst_82 = arith.constant dense_resource<layer3.4.conv1.weight> : tensor<256x1024x1x1xf32>
    %cst_83 = arith.constant dense_resource<layer3.3.bn3.bias> : tensor<1024xf32>
    %cst_84 = arith.constant dense_resource<layer3.3.bn3.weight> : tensor<1024xf32>
    %cst_85 = arith.constant dense_resource<layer3.3.bn3.running_var> : tensor<1024xf32>
    %cst_86 = arith.constant dense_resource<layer3.3.bn3.running_mean> : tensor<1024xf32>
    %cst_87 = arith.constant dense_resource<layer3.3.conv3.weight> : tensor<1024x256x1x1xf32>
    %cst_88 = arith.constant dense_resource<layer3.3.bn2.bias> : tensor<256xf32>
    %cst_89 = arith.constant dense_resource<layer3.3.bn2.weight> : tensor<256xf32>
    %cst_90 = arith.constant dense_resource<layer3.3.bn2.running_var> : tensor<256xf32>
    %cst_91 = arith.constant dense_resource<layer3.3.bn2.running_mean> : tensor<256xf32>
    %cst_92 = arith.constant dense_resource<layer3.3.conv2.weight> : tensor<256x256x3x3xf32>
    %cst_93 = arith.constant dense_resource<layer3.3.bn1.bias> : tensor<256xf32>
    %cst_94 = arith.constant dense_resource<layer3.3.bn1.weight> : tensor<256xf32>
    %cst_95 = arith.constant dense_resource<layer3.3.bn1.running_var> : tensor<256xf32>
    %cst_96 = arith.constant dense_resource<layer3.3.bn1.running_mean> : tensor<256xf32>
    %cst_97 = arith.constant dense_resource<layer3.3.conv1.weight> : tensor<256x1024x1x1xf32>
    %cst_98 = arith.constant dense_resource<layer3.2.bn3.bias> : tensor<1024xf32>
    %cst_99 = arith.constant dense_resource<layer3.2.bn3.weight> : tensor<1024xf32>
    %cst_100 = arith.constant dense_resource<layer3.2.bn3.running_var> : tensor<1024xf32>
    %cst_101 = arith.constant dense_resource<layer3.2.bn3.running_mean> : tensor<1024xf32>
    %cst_102 = arith.constant dense_resource<layer3.2.conv3.weight> : tensor<1024x256x1x1xf32>
    %cst_103 = arith.constant dense_resource<layer3.2.bn2.bias> : tensor<256xf32>
    %cst_104 = arith.constant dense_resource<layer3.2.bn2.weight> : tensor<256xf32>
    %cst_105 = arith.constant dense_resource<layer3.2.bn2.running_var> : tensor<256xf32>
    %cst_106 = arith.constant dense_resource<layer3.2.bn2.running_mean> : tensor<256xf32>
    %cst_107 = arith.constant dense_resource<layer3.2.conv2.weight> : tensor<256x256x3x3xf32>
    %cst_108 = arith.constant dense_resource<layer3.2.bn1.bias> : tensor<256xf32>
    %cst_109 = arith.constant dense_resource<layer3.2.bn1.weight> : tensor<256xf32>
    %cst_110 = arith.constant dense_resource<layer3.2.bn1.running_var> : tensor<256xf32>
    %cst_111 = arith.constant dense_resource<layer3.2.bn1.running_mean> : tensor<256xf32>
    %cst_112 = arith.constant dense_resource<layer3.2.conv1.weight> : tensor<256x1024x1x1xf32>
    %cst_113 = arith.constant dense_resource<layer3.1.bn3.bias> : tensor<1024xf32>
    %cst_114 = arith.constant dense_resource<layer3.1.bn3.weight> : tensor<1024xf32>
    %cst_115 = arith.constant dense_resource<layer3.1.bn3.running_var> : tensor<1024xf32>
    %cst_116 = arith.constant dense_resource<layer3.1.bn3.running_mean> : tensor<1024xf32>
    %cst_117 = arith.constant dense_resource<layer3.1.conv3.weight> : tensor<1024x256x1x1xf32>
    %cst_118 = arith.constant dense_resource<layer3.1.bn2.bias> : tensor<256xf32>
    %cst_119 = arith.constant dense_resource<layer3.1.bn2.weight> : tensor<256xf32>
    %cst_120 = arith.constant dense_resource<layer3.1.bn2.running_var> : tensor<256xf32>
    %cst_121 = arith.constant dense_resource<layer3.1.bn2.running_mean> : tensor<256xf32>
    %cst_122 = arith.constant dense_resource<layer3.1.conv2.weight> : tensor<256x256x3x3xf32>
    %cst_123 = arith.constant dense_resource<layer3.1.bn1.bias> : tensor<256xf32>
    %cst_124 = arith.constant dense_resource<layer3.1.bn1.weight> : tensor<256xf32>
    %cst_125 = arith.constant dense_resource<layer3.1.bn1.running_var> : tensor<256xf32>
    %cst_126 = arith.constant dense_resource<layer3.1.bn1.running_mean> : tensor<256xf32>
    %cst_127 = arith.constant dense_resource<layer3.1.conv1.weight> : tensor<256x1024x1x1xf32>
    %cst_128 = arith.constant dense_resource<layer3.0.downsample.1.bias> : tensor<1024xf32>
    %cst_129 = arith.constant dense_resource<layer3.0.downsample.1.weight> : tensor<1024xf32>
    %cst_130 = arith.constant dense_resource<layer3.0.downsample.1.running_var> : tensor<1024xf32>
    %cst_131 = arith.constant dense_resource<layer3.0.downsample.1.running_mean> : tensor<1024xf32>
    %cst_132 = arith.constant dense_resource<layer3.0.downsample.0.weight> : tensor<1024x512x1x1xf32>
    %cst_133 = arith.constant dense_resource<layer3.0.bn3.bias> : tensor<1024xf32>
    %cst_134 = arith.constant dense_resource<layer3.0.bn3.weight> : tensor<1024xf32>
    %cst_135 = arith.constant dense_resource<layer3.0.bn3.running_var> : tensor<1024xf32>
    %cst_136 = arith.constant dense_resource<layer3.0.bn3.running_mean> : tensor<1024xf32>
    %cst_137 = arith.constant dense_resource<layer3.0.conv3.weight> : tensor<1024x256x1x1xf32>
    %cst_138 = arith.constant dense_resource<layer3.0.bn2.bias> : tensor<256xf32>
    %cst_139 = arith.constant dense_resource<layer3.0.bn2.weight> : tensor<256xf32>
    %cst_140 = arith.constant dense_resource<layer3.0.bn2.running_var> : tensor<256xf32>
    %cst_141 = arith.constant dense_resource<layer3.0.bn2.running_mean> : tensor<256xf32>
    %cst_142 = arith.constant dense_resource<layer3.0.conv2.weight> : tensor<256x256x3x3xf32>
    %cst_143 = arith.constant dense_resource<layer3.0.bn1.bias> : tensor<256xf32>
    %cst_144 = arith.constant dense_resource<layer3.0.bn1.weight> : tensor<256xf32>
    %cst_145 = arith.constant dense_resource<layer3.0.bn1.running_var> : tensor<256xf32>
    %cst_146 = arith.constant dense_resource<layer3.0.bn1.running_mean> : tensor<256xf32>
    %cst_147 = arith.constant dense_resource<layer3.0.conv1.weight> : tensor<256x512x1x1xf32>
    %cst_148 = arith.constant dense_resource<layer2.3.bn3.bias> : tensor<512xf32>
    %cst_149 = arith.constant dense_resource<layer2.3.bn3.weight> : tensor<512xf32>
    %cst_150 = arith.constant dense_resource<layer2.3.bn3.running_var> : tensor<512xf32>
    %cst_151 = arith.constant dense_resource<layer2.3.bn3.running_mean> : tensor<512xf32>
    %cst_152 = arith.constant dense_resource<layer2.3.conv3.weight> : tensor<512x128x1x1xf32>
    %cst_153 = arith.constant dense_resource<layer2.3.bn2.bias> : tensor<128xf32>
    %cst_154 = arith.constant dense_resource<layer2.3.bn2.weight> : tensor<128xf32>
    %cst_155 = arith.constant dense_resource<layer2.3.bn2.running_var> : tensor<128xf32>
    %cst_156 = arith.constant dense_resource<layer2.3.bn2.running_mean> : tensor<128xf32>
    %cst_157 = arith.constant dense_resource<layer2.3.conv2.weight> : tensor<128x128x3x3xf32>
    %cst_158 = arith.constant dense_resource<layer2.3.bn1.bias> : tensor<128xf32>
    %cst_159 = arith.constant dense_resource<layer2.3.bn1.weight> : tensor<128xf32>
    %cst_160 = arith.constant dense_resource<layer2.3.bn1.running_var> : tensor<128xf32>
    %cst_161 = arith.constant dense_resource<layer2.3.bn1.running_mean> : tensor<128xf32>
    %cst_162 = arith.constant dense_resource<layer2.3.conv1.weight> : tensor<128x512x1x1xf32>
    %cst_163 = arith.constant dense_resource<layer2.2.bn3.bias> : tensor<512xf32>
    %cst_164 = arith.constant dense_resource<layer2.2.bn3.weight> : tensor<512xf32>
    %cst_165 = arith.constant dense_resource<layer2.2.bn3.running_var> : tensor<512xf32>
    %cst_166 = arith.constant dense_resource<layer2.2.bn3.running_mean> : tensor<512xf32>
    %cst_167 = arith.constant dense_resource<layer2.2.conv3.weight> : tensor<512x128x1x1xf32>
    %cst_168 = arith.constant dense_resource<layer2.2.bn2.bias> : tensor<128xf32>
    %cst_169 = arith.constant dense_resource<layer2.2.bn2.weight> : tensor<128xf32>
    %cst_170 = arith.constant dense_resource<layer2.2.bn2.running_var> : tensor<128xf32>
    %cst_171 = arith.constant dense_resource<layer2.2.bn2.running_mean> : tensor<128xf32>
    %cst_172 = arith.constant dense_resource<layer2.2.conv2.weight> : tensor<128x128x3x3xf32>
    %cst_173 = arith.constant dense_resource<layer2.2.bn1.bias> : tensor<128xf32>
    %cst_174 = arith.constant dense_resource<layer2.2.bn1.weight> : tensor<128xf32>
    %cst_175 = arith.constant dense_resource<layer2.2.bn1.running_var> : tensor<128xf32>
    %cst_176 = arith.constant dense_resource<layer2.2.bn1.running_mean> : tensor<128xf32>
    %cst_177 = arith.constant dense_resource<layer2.2.conv1.weight> : tensor<128x512x1x1xf32>
    %cst_178 = arith.constant dense_resource<layer2.1.bn3.bias> : tensor<512xf32>
    %cst_179 = arith.constant dense_resource<layer2.1.bn3.weight> : tensor<512xf32>
    %cst_180 = arith.constant dense_resource<layer2.1.bn3.running_var> : tensor<512xf32>
    %cst_181 = arith.constant dense_resource<layer2.1.bn3.running_mean> : tensor<512xf32>
    %cst_182 = arith.constant dense_resource<layer2.1.conv3.weight> : tensor<512x128x1x1xf32>
    %cst_183 = arith.constant dense_resource<layer2.1.bn2.bias> : tensor<128xf32>
    %cst_184 = arith.constant dense_resource<layer2.1.bn2.weight> : tensor<128xf32>
    %cst_185 = arith.constant dense_resource<layer2.1.bn2.running_var> : tensor<128xf32>
    %cst_186 = arith.constant dense_resource<layer2.1.bn2.running_mean> : tensor<128xf32>
    %cst_187 = arith.constant dense_resource<layer2.1.conv2.weight> : tensor<128x128x3x3xf32>
    %cst_188 = arith.constant dense_resource<layer2.1.bn1.bias> : tensor<128xf32>
    %cst_189 = arith.constant dense_resource<layer2.1.bn1.weight> : tensor<128xf32>
    %cst_190 = arith.constant dense_resource<layer2.1.bn1.running_var> : tensor<128xf32>
    %cst_191 = arith.constant dense_resource<layer2.1.bn1.running_mean> : tensor<128xf32>
    %cst_192 = arith.constant dense_resource<layer2.1.conv1.weight> : tensor<128x512x1x1xf32>
    %cst_193 = arith.constant dense_resource<layer2.0.downsample.1.bias> : tensor<512xf32>
    %cst_194 = arith.constant dense_resource<layer2.0.downsample.1.weight> : tensor<512xf32>
    %cst_195 = arith.constant dense_resource<layer2.0.downsample.1.running_var> : tensor<512xf32>
    %cst_196 = arith.constant dense_resource<layer2.0.downsample.1.running_mean> : tensor<512xf32>
    %cst_197 = arith.constant dense_resource<layer2.0.downsample.0.weight> : tensor<512x256x1x1xf32>
    %cst_198 = arith.constant dense_resource<layer2.0.bn3.bias> : tensor<512xf32>
    %cst_199 = arith.constant dense_resource<layer2.0.bn3.weight> : tensor<512xf32>
    %cst_200 = arith.constant dense_resource<layer2.0.bn3.running_var> : tensor<512xf32>
    %cst_201 = arith.constant dense_resource<layer2.0.bn3.running_mean> : tensor<512xf32>
    %cst_202 = arith.constant dense_resource<layer2.0.conv3.weight> : tensor<512x128x1x1xf32>
    %cst_203 = arith.constant dense_resource<layer2.0.bn2.bias> : tensor<128xf32>
    %cst_204 = arith.constant dense_resource<layer2.0.bn2.weight> : tensor<128xf32>
    %cst_205 = arith.constant dense_resource<layer2.0.bn2.running_var> : tensor<128xf32>
    %cst_206 = arith.constant dense_resource<layer2.0.bn2.running_mean> : tensor<128xf32>
    %cst_207 = arith.constant dense_resource<layer2.0.conv2.weight> : tensor<128x128x3x3xf32>
    %cst_208 = arith.constant dense_resource<layer2.0.bn1.bias> : tensor<128xf32>
    %cst_209 = arith.constant dense_resource<layer2.0.bn1.weight> : tensor<128xf32>
    %cst_210 = arith.constant dense_resource<layer2.0.bn1.running_var> : tensor<128xf32>
    %cst_211 = arith.constant dense_resource<layer2.0.bn1.running_mean> : tensor<128xf32>
    %cst_212 = arith.constant dense_resource<layer2.0.conv1.weight> : tensor<128x256x1x1xf32>
    %cst_213 = arith.constant dense_resource<layer1.2.bn3.bias> : tensor<256xf32>
    %cst_214 = arith.constant dense_resource<layer1.2.bn3.weight> : tensor<256xf32>
    %cst_215 = arith.constant dense_resource<layer1.2.bn3.running_var> : tensor<256xf32>
    %cst_216 = arith.constant dense_resource<layer1.2.bn3.running_mean> : tensor<256xf32>
    %cst_217 = arith.constant dense_resource<layer1.2.conv3.weight> : tensor<256x64x1x1xf32>
    %cst_218 = arith.constant dense_resource<layer1.2.bn2.bias> : tensor<64xf32>
    %cst_219 = arith.constant dense_resource<layer1.2.bn2.weight> : tensor<64xf32>
    %cst_220 = arith.constant dense_resource<layer1.2.bn2.running_var> : tensor<64xf32>
    %cst_221 = arith.constant dense_resource<layer1.2.bn2.running_mean> : tensor<64xf32>
    %cst_222 = arith.constant dense_resource<layer1.2.conv2.weight> : tensor<64x64x3x3xf32>
    %cst_223 = arith.constant dense_resource<layer1.2.bn1.bias> : tensor<64xf32>
    %cst_224 = arith.constant dense_resource<layer1.2.bn1.weight> : tensor<64xf32>
    %cst_225 = arith.constant dense_resource<layer1.2.bn1.running_var> : tensor<64xf32>
    %cst_226 = arith.constant dense_resource<layer1.2.bn1.running_mean> : tensor<64xf32>
    %cst_227 = arith.constant dense_resource<layer1.2.conv1.weight> : tensor<64x256x1x1xf32>
    %cst_228 = arith.constant dense_resource<layer1.1.bn3.bias> : tensor<256xf32>
    %cst_229 = arith.constant dense_resource<layer1.1.bn3.weight> : tensor<256xf32>
    %cst_230 = arith.constant dense_resource<layer1.1.bn3.running_var> : tensor<256xf32>
    %cst_231 = arith.constant dense_resource<layer1.1.bn3.running_mean> : tensor<256xf32>
    %cst_232 = arith.constant dense_resource<layer1.1.conv3.weight> : tensor<256x64x1x1xf32>
    %cst_233 = arith.constant dense_resource<layer1.1.bn2.bias> : tensor<64xf32>
    %cst_234 = arith.constant dense_resource<layer1.1.bn2.weight> : tensor<64xf32>
    %cst_235 = arith.constant dense_resource<layer1.1.bn2.running_var> : tensor<64xf32>
    %cst_236 = arith.constant dense_resource<layer1.1.bn2.running_mean> : tensor<64xf32>
    %cst_237 = arith.constant dense_resource<layer1.1.conv2.weight> : tensor<64x64x3x3xf32>
    %cst_238 = arith.constant dense_resource<layer1.1.bn1.bias> : tensor<64xf32>
    %cst_239 = arith.constant dense_resource<layer1.1.bn1.weight> : tensor<64xf32>
    %cst_240 = arith.constant dense_resource<layer1.1.bn1.running_var> : tensor<64xf32>
    %cst_241 = arith.constant dense_resource<layer1.1.bn1.running_mean> : tensor<64xf32>
    %cst_242 = arith.constant dense_resource<layer1.1.conv1.weight> : tensor<64x256x1x1xf32>
    %cst_243 = arith.constant dense_resource<layer1.0.downsample.1.bias> : tensor<256xf32>
    %cst_244 = arith.constant dense_resource<layer1.0.downsample.1.weight> : tensor<256xf32>
    %cst_245 = arith.constant dense_resource<layer1.0.downsample.1.running_var> : tensor<256xf32>
    %cst_246 = arith.constant dense_resource<layer1.0.downsample.1.running_mean> : tensor<256xf32>
    %cst_247 = arith.constant dense_resource<layer1.0.downsample.0.weight> : tensor<256x64x1x1xf32>
    %cst_248 = arith.constant dense_resource<layer1.0.bn3.bias> : tensor<256xf32>
    %cst_249 = arith.constant dense_resource<layer1.0.bn3.weight> : tensor<256xf32>
    %cst_250 = arith.constant dense_resource<layer1.0.bn3.running_var> : tensor<256xf32>
    %cst_251 = arith.constant dense_resource<layer1.0.bn3.running_mean> : tensor<256xf32>
    %cst_252 = arith.constant dense_resource<layer1.0.conv3.weight> : tensor<256x64x1x1xf32>
    %cst_253 = arith.constant dense_resource<layer1.0.bn2.bias> : tensor<64xf32>
    %cst_254 = arith.constant dense_resource<layer1.0.bn2.weight> : tensor<64xf32>
    %cst_255 = arith.constant dense_resource<layer1.0.bn2.running_var> : tensor<64xf32>
    %cst_256 = arith.constant dense_resource<layer1.0.bn2.running_mean> : tensor<64xf32>
    %cst_257 = arith.constant dense_resource<layer1.0.conv2.weight> : tensor<64x64x3x3xf32>
    %cst_258 = arith.constant dense_resource<layer1.0.bn1.bias> : tensor<64xf32>
    %cst_259 = arith.constant dense_resource<layer1.0.bn1.weight> : tensor<64xf32>
    %cst_260 = arith.constant dense_resource<layer1.0.bn1.running_var> : tensor<64xf32>
    %cst_261 = arith.constant dense_resource<layer1.0.bn1.running_mean> : tensor<64xf32>
    %cst_262 = arith.constant dense_resource<layer1.0.conv1.weight> : tensor<64x64x1x1xf32>
    %cst_263 = arith.constant dense_resource<bn1.bias> : tensor<64xf32>
    %cst_264 = arith.constant dense_resource<bn1.weight> : tensor<64xf32>
    %cst_265 = arith.constant 1.000000e-05 : f64
    %cst_266 = arith.constant dense_resource<bn1.running_var> : tensor<64xf32>
    %cst_267 = arith.constant dense_resource<bn1.running_mean> : tensor<64xf32>
    %cst_268 = arith.constant dense_resource<conv1.weight> : tensor<64x3x7x7xf32>
    %cst_269 = arith.constant 4.900000e+01 : f32
    %padded = tensor.pad %arg0 low[0, 0, 3, 3] high[0, 0, 3, 3] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x3x224x224xf32> to tensor<1x3x230x230xf32>
    %0 = tensor.empty() : tensor<1x64x112x112xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x64x112x112xf32>) -> tensor<1x64x112x112xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_268 : tensor<1x3x230x230xf32>, tensor<64x3x7x7xf32>) outs(%1 : tensor<1x64x112x112xf32>) -> tensor<1x64x112x112xf32>
    %3 = tensor.empty() : tensor<64xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_266 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<64xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<64xf32>
    %expanded = tensor.expand_shape %cst_267 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_270 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x64x112x112xf32>, tensor<64x1x1xf32>) outs(%0 : tensor<1x64x112x112xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x112x112xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_270 : tensor<1x64x112x112xf32>, tensor<64x1x1xf32>) outs(%0 : tensor<1x64x112x112xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x112x112xf32>
    %expanded_271 = tensor.expand_shape %cst_264 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_271 : tensor<1x64x112x112xf32>, tensor<64x1x1xf32>) outs(%0 : tensor<1x64x112x112xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x112x112xf32>
    %expanded_272 = tensor.expand_shape %cst_263 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_272 : tensor<1x64x112x112xf32>, tensor<64x1x1xf32>) outs(%0 : tensor<1x64x112x112xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x112x112xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<1x64x112x112xf32>) outs(%0 : tensor<1x64x112x112xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x64x112x112xf32>
    %padded_273 = tensor.pad %10 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst_0 : f32
    } : tensor<1x64x112x112xf32> to tensor<1x64x114x114xf32>
    %11 = tensor.empty() : tensor<1x64x56x56xf32>
    %12 = linalg.fill ins(%cst_0 : f32) outs(%11 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %13 = tensor.empty() : tensor<3x3xf32>
    %14 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_273, %13 : tensor<1x64x114x114xf32>, tensor<3x3xf32>) outs(%12 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %15 = linalg.fill ins(%cst : f32) outs(%11 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %16 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%14, %cst_262 : tensor<1x64x56x56xf32>, tensor<64x64x1x1xf32>) outs(%15 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_260 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<64xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%17 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<64xf32>
    %expanded_274 = tensor.expand_shape %cst_261 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_275 = tensor.expand_shape %18 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%16, %expanded_274 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%19, %expanded_275 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_276 = tensor.expand_shape %cst_259 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %expanded_276 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_277 = tensor.expand_shape %cst_258 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_277 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22 : tensor<1x64x56x56xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x64x56x56xf32>
    %padded_278 = tensor.pad %23 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x56x56xf32> to tensor<1x64x58x58xf32>
    %24 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_278, %cst_257 : tensor<1x64x58x58xf32>, tensor<64x64x3x3xf32>) outs(%15 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_255 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<64xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%25 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<64xf32>
    %expanded_279 = tensor.expand_shape %cst_256 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_280 = tensor.expand_shape %26 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %expanded_279 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %28 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27, %expanded_280 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_281 = tensor.expand_shape %cst_254 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %29 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28, %expanded_281 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_282 = tensor.expand_shape %cst_253 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29, %expanded_282 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<1x64x56x56xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x64x56x56xf32>
    %32 = tensor.empty() : tensor<1x256x56x56xf32>
    %33 = linalg.fill ins(%cst : f32) outs(%32 : tensor<1x256x56x56xf32>) -> tensor<1x256x56x56xf32>
    %34 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%31, %cst_252 : tensor<1x64x56x56xf32>, tensor<256x64x1x1xf32>) outs(%33 : tensor<1x256x56x56xf32>) -> tensor<1x256x56x56xf32>
    %35 = tensor.empty() : tensor<256xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_250 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%36 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_283 = tensor.expand_shape %cst_251 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_284 = tensor.expand_shape %37 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34, %expanded_283 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %expanded_284 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_285 = tensor.expand_shape %cst_249 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_285 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_286 = tensor.expand_shape %cst_248 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_286 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %42 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%14, %cst_247 : tensor<1x64x56x56xf32>, tensor<256x64x1x1xf32>) outs(%33 : tensor<1x256x56x56xf32>) -> tensor<1x256x56x56xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_245 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%43 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_287 = tensor.expand_shape %cst_246 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_288 = tensor.expand_shape %44 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%42, %expanded_287 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %46 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %expanded_288 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_289 = tensor.expand_shape %cst_244 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46, %expanded_289 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_290 = tensor.expand_shape %cst_243 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %expanded_290 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %48 : tensor<1x256x56x56xf32>, tensor<1x256x56x56xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %50 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%49 : tensor<1x256x56x56xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x56x56xf32>
    %51 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%50, %cst_242 : tensor<1x256x56x56xf32>, tensor<64x256x1x1xf32>) outs(%15 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_240 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<64xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%52 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<64xf32>
    %expanded_291 = tensor.expand_shape %cst_241 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_292 = tensor.expand_shape %53 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %54 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%51, %expanded_291 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %55 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %expanded_292 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_293 = tensor.expand_shape %cst_239 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %56 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55, %expanded_293 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_294 = tensor.expand_shape %cst_238 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %57 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56, %expanded_294 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %58 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57 : tensor<1x64x56x56xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x64x56x56xf32>
    %padded_295 = tensor.pad %58 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x56x56xf32> to tensor<1x64x58x58xf32>
    %59 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_295, %cst_237 : tensor<1x64x58x58xf32>, tensor<64x64x3x3xf32>) outs(%15 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_235 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<64xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%60 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<64xf32>
    %expanded_296 = tensor.expand_shape %cst_236 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_297 = tensor.expand_shape %61 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %62 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %expanded_296 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %63 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%62, %expanded_297 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_298 = tensor.expand_shape %cst_234 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %64 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %expanded_298 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_299 = tensor.expand_shape %cst_233 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64, %expanded_299 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %66 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65 : tensor<1x64x56x56xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x64x56x56xf32>
    %67 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%66, %cst_232 : tensor<1x64x56x56xf32>, tensor<256x64x1x1xf32>) outs(%33 : tensor<1x256x56x56xf32>) -> tensor<1x256x56x56xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_230 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%68 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_300 = tensor.expand_shape %cst_231 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_301 = tensor.expand_shape %69 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %70 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67, %expanded_300 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %71 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%70, %expanded_301 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_302 = tensor.expand_shape %cst_229 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %expanded_302 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_303 = tensor.expand_shape %cst_228 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %73 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%72, %expanded_303 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %74 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73, %50 : tensor<1x256x56x56xf32>, tensor<1x256x56x56xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %75 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74 : tensor<1x256x56x56xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x56x56xf32>
    %76 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%75, %cst_227 : tensor<1x256x56x56xf32>, tensor<64x256x1x1xf32>) outs(%15 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_225 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<64xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%77 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<64xf32>
    %expanded_304 = tensor.expand_shape %cst_226 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_305 = tensor.expand_shape %78 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76, %expanded_304 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%79, %expanded_305 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_306 = tensor.expand_shape %cst_224 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %expanded_306 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_307 = tensor.expand_shape %cst_223 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81, %expanded_307 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %83 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82 : tensor<1x64x56x56xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x64x56x56xf32>
    %padded_308 = tensor.pad %83 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x56x56xf32> to tensor<1x64x58x58xf32>
    %84 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_308, %cst_222 : tensor<1x64x58x58xf32>, tensor<64x64x3x3xf32>) outs(%15 : tensor<1x64x56x56xf32>) -> tensor<1x64x56x56xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_220 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<64xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%85 : tensor<64xf32>) outs(%3 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<64xf32>
    %expanded_309 = tensor.expand_shape %cst_221 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %expanded_310 = tensor.expand_shape %86 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84, %expanded_309 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%87, %expanded_310 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_311 = tensor.expand_shape %cst_219 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%88, %expanded_311 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %expanded_312 = tensor.expand_shape %cst_218 [[0, 1, 2]] output_shape [64, 1, 1] : tensor<64xf32> into tensor<64x1x1xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %expanded_312 : tensor<1x64x56x56xf32>, tensor<64x1x1xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x64x56x56xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%90 : tensor<1x64x56x56xf32>) outs(%11 : tensor<1x64x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x64x56x56xf32>
    %92 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%91, %cst_217 : tensor<1x64x56x56xf32>, tensor<256x64x1x1xf32>) outs(%33 : tensor<1x256x56x56xf32>) -> tensor<1x256x56x56xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_215 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%93 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_313 = tensor.expand_shape %cst_216 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_314 = tensor.expand_shape %94 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%92, %expanded_313 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%95, %expanded_314 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_315 = tensor.expand_shape %cst_214 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %expanded_315 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %expanded_316 = tensor.expand_shape %cst_213 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%97, %expanded_316 : tensor<1x256x56x56xf32>, tensor<256x1x1xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98, %75 : tensor<1x256x56x56xf32>, tensor<1x256x56x56xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x56x56xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99 : tensor<1x256x56x56xf32>) outs(%32 : tensor<1x256x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x56x56xf32>
    %101 = tensor.empty() : tensor<1x128x56x56xf32>
    %102 = linalg.fill ins(%cst : f32) outs(%101 : tensor<1x128x56x56xf32>) -> tensor<1x128x56x56xf32>
    %103 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%100, %cst_212 : tensor<1x256x56x56xf32>, tensor<128x256x1x1xf32>) outs(%102 : tensor<1x128x56x56xf32>) -> tensor<1x128x56x56xf32>
    %104 = tensor.empty() : tensor<128xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_210 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%105 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_317 = tensor.expand_shape %cst_211 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_318 = tensor.expand_shape %106 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103, %expanded_317 : tensor<1x128x56x56xf32>, tensor<128x1x1xf32>) outs(%101 : tensor<1x128x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x56x56xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107, %expanded_318 : tensor<1x128x56x56xf32>, tensor<128x1x1xf32>) outs(%101 : tensor<1x128x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x56x56xf32>
    %expanded_319 = tensor.expand_shape %cst_209 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108, %expanded_319 : tensor<1x128x56x56xf32>, tensor<128x1x1xf32>) outs(%101 : tensor<1x128x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x56x56xf32>
    %expanded_320 = tensor.expand_shape %cst_208 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109, %expanded_320 : tensor<1x128x56x56xf32>, tensor<128x1x1xf32>) outs(%101 : tensor<1x128x56x56xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x56x56xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110 : tensor<1x128x56x56xf32>) outs(%101 : tensor<1x128x56x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x56x56xf32>
    %padded_321 = tensor.pad %111 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x128x56x56xf32> to tensor<1x128x58x58xf32>
    %112 = tensor.empty() : tensor<1x128x28x28xf32>
    %113 = linalg.fill ins(%cst : f32) outs(%112 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %114 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_321, %cst_207 : tensor<1x128x58x58xf32>, tensor<128x128x3x3xf32>) outs(%113 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_205 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%115 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_322 = tensor.expand_shape %cst_206 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_323 = tensor.expand_shape %116 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %117 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%114, %expanded_322 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %expanded_323 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_324 = tensor.expand_shape %cst_204 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%118, %expanded_324 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_325 = tensor.expand_shape %cst_203 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %120 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%119, %expanded_325 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %121 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120 : tensor<1x128x28x28xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x28x28xf32>
    %122 = tensor.empty() : tensor<1x512x28x28xf32>
    %123 = linalg.fill ins(%cst : f32) outs(%122 : tensor<1x512x28x28xf32>) -> tensor<1x512x28x28xf32>
    %124 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%121, %cst_202 : tensor<1x128x28x28xf32>, tensor<512x128x1x1xf32>) outs(%123 : tensor<1x512x28x28xf32>) -> tensor<1x512x28x28xf32>
    %125 = tensor.empty() : tensor<512xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_200 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%126 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_326 = tensor.expand_shape %cst_201 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_327 = tensor.expand_shape %127 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%124, %expanded_326 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%128, %expanded_327 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_328 = tensor.expand_shape %cst_199 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%129, %expanded_328 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_329 = tensor.expand_shape %cst_198 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%130, %expanded_329 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %132 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%100, %cst_197 : tensor<1x256x56x56xf32>, tensor<512x256x1x1xf32>) outs(%123 : tensor<1x512x28x28xf32>) -> tensor<1x512x28x28xf32>
    %133 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_195 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %134 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%133 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_330 = tensor.expand_shape %cst_196 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_331 = tensor.expand_shape %134 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%132, %expanded_330 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%135, %expanded_331 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_332 = tensor.expand_shape %cst_194 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %137 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%136, %expanded_332 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_333 = tensor.expand_shape %cst_193 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %138 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%137, %expanded_333 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %139 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%131, %138 : tensor<1x512x28x28xf32>, tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%139 : tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x28x28xf32>
    %141 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%140, %cst_192 : tensor<1x512x28x28xf32>, tensor<128x512x1x1xf32>) outs(%113 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %142 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_190 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %143 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%142 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_334 = tensor.expand_shape %cst_191 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_335 = tensor.expand_shape %143 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%141, %expanded_334 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%144, %expanded_335 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_336 = tensor.expand_shape %cst_189 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%145, %expanded_336 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_337 = tensor.expand_shape %cst_188 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%146, %expanded_337 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %148 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%147 : tensor<1x128x28x28xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x28x28xf32>
    %padded_338 = tensor.pad %148 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x128x28x28xf32> to tensor<1x128x30x30xf32>
    %149 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_338, %cst_187 : tensor<1x128x30x30xf32>, tensor<128x128x3x3xf32>) outs(%113 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %150 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_185 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%150 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_339 = tensor.expand_shape %cst_186 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_340 = tensor.expand_shape %151 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %152 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149, %expanded_339 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %153 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%152, %expanded_340 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_341 = tensor.expand_shape %cst_184 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %154 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%153, %expanded_341 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_342 = tensor.expand_shape %cst_183 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %155 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%154, %expanded_342 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %156 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%155 : tensor<1x128x28x28xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x28x28xf32>
    %157 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%156, %cst_182 : tensor<1x128x28x28xf32>, tensor<512x128x1x1xf32>) outs(%123 : tensor<1x512x28x28xf32>) -> tensor<1x512x28x28xf32>
    %158 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_180 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %159 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%158 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_343 = tensor.expand_shape %cst_181 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_344 = tensor.expand_shape %159 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%157, %expanded_343 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%160, %expanded_344 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_345 = tensor.expand_shape %cst_179 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %162 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%161, %expanded_345 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_346 = tensor.expand_shape %cst_178 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %163 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162, %expanded_346 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %164 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%163, %140 : tensor<1x512x28x28xf32>, tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %165 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%164 : tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x28x28xf32>
    %166 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%165, %cst_177 : tensor<1x512x28x28xf32>, tensor<128x512x1x1xf32>) outs(%113 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %167 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_175 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %168 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%167 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_347 = tensor.expand_shape %cst_176 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_348 = tensor.expand_shape %168 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %169 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%166, %expanded_347 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %170 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%169, %expanded_348 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_349 = tensor.expand_shape %cst_174 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %171 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%170, %expanded_349 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_350 = tensor.expand_shape %cst_173 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %172 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%171, %expanded_350 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %173 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%172 : tensor<1x128x28x28xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x28x28xf32>
    %padded_351 = tensor.pad %173 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x128x28x28xf32> to tensor<1x128x30x30xf32>
    %174 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_351, %cst_172 : tensor<1x128x30x30xf32>, tensor<128x128x3x3xf32>) outs(%113 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %175 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_170 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %176 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%175 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_352 = tensor.expand_shape %cst_171 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_353 = tensor.expand_shape %176 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%174, %expanded_352 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %178 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%177, %expanded_353 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_354 = tensor.expand_shape %cst_169 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %179 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%178, %expanded_354 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_355 = tensor.expand_shape %cst_168 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %180 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%179, %expanded_355 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%180 : tensor<1x128x28x28xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x28x28xf32>
    %182 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%181, %cst_167 : tensor<1x128x28x28xf32>, tensor<512x128x1x1xf32>) outs(%123 : tensor<1x512x28x28xf32>) -> tensor<1x512x28x28xf32>
    %183 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_165 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %184 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%183 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_356 = tensor.expand_shape %cst_166 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_357 = tensor.expand_shape %184 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %185 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%182, %expanded_356 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%185, %expanded_357 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_358 = tensor.expand_shape %cst_164 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %187 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%186, %expanded_358 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_359 = tensor.expand_shape %cst_163 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %188 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%187, %expanded_359 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %189 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%188, %165 : tensor<1x512x28x28xf32>, tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %190 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%189 : tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x28x28xf32>
    %191 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%190, %cst_162 : tensor<1x512x28x28xf32>, tensor<128x512x1x1xf32>) outs(%113 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %192 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_160 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %193 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%192 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_360 = tensor.expand_shape %cst_161 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_361 = tensor.expand_shape %193 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %194 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%191, %expanded_360 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %195 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%194, %expanded_361 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_362 = tensor.expand_shape %cst_159 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %196 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%195, %expanded_362 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_363 = tensor.expand_shape %cst_158 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %197 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196, %expanded_363 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %198 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%197 : tensor<1x128x28x28xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x28x28xf32>
    %padded_364 = tensor.pad %198 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x128x28x28xf32> to tensor<1x128x30x30xf32>
    %199 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_364, %cst_157 : tensor<1x128x30x30xf32>, tensor<128x128x3x3xf32>) outs(%113 : tensor<1x128x28x28xf32>) -> tensor<1x128x28x28xf32>
    %200 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_155 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<128xf32>
    %201 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%200 : tensor<128xf32>) outs(%104 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<128xf32>
    %expanded_365 = tensor.expand_shape %cst_156 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %expanded_366 = tensor.expand_shape %201 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %202 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%199, %expanded_365 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %203 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%202, %expanded_366 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_367 = tensor.expand_shape %cst_154 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %204 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%203, %expanded_367 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %expanded_368 = tensor.expand_shape %cst_153 [[0, 1, 2]] output_shape [128, 1, 1] : tensor<128xf32> into tensor<128x1x1xf32>
    %205 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%204, %expanded_368 : tensor<1x128x28x28xf32>, tensor<128x1x1xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x128x28x28xf32>
    %206 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%205 : tensor<1x128x28x28xf32>) outs(%112 : tensor<1x128x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x128x28x28xf32>
    %207 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%206, %cst_152 : tensor<1x128x28x28xf32>, tensor<512x128x1x1xf32>) outs(%123 : tensor<1x512x28x28xf32>) -> tensor<1x512x28x28xf32>
    %208 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_150 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %209 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%208 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_369 = tensor.expand_shape %cst_151 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_370 = tensor.expand_shape %209 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %210 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%207, %expanded_369 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %211 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%210, %expanded_370 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_371 = tensor.expand_shape %cst_149 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %212 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%211, %expanded_371 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %expanded_372 = tensor.expand_shape %cst_148 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %213 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%212, %expanded_372 : tensor<1x512x28x28xf32>, tensor<512x1x1xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %214 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%213, %190 : tensor<1x512x28x28xf32>, tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x28x28xf32>
    %215 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%214 : tensor<1x512x28x28xf32>) outs(%122 : tensor<1x512x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x28x28xf32>
    %216 = tensor.empty() : tensor<1x256x28x28xf32>
    %217 = linalg.fill ins(%cst : f32) outs(%216 : tensor<1x256x28x28xf32>) -> tensor<1x256x28x28xf32>
    %218 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%215, %cst_147 : tensor<1x512x28x28xf32>, tensor<256x512x1x1xf32>) outs(%217 : tensor<1x256x28x28xf32>) -> tensor<1x256x28x28xf32>
    %219 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_145 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %220 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%219 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_373 = tensor.expand_shape %cst_146 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_374 = tensor.expand_shape %220 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %221 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%218, %expanded_373 : tensor<1x256x28x28xf32>, tensor<256x1x1xf32>) outs(%216 : tensor<1x256x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x28x28xf32>
    %222 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%221, %expanded_374 : tensor<1x256x28x28xf32>, tensor<256x1x1xf32>) outs(%216 : tensor<1x256x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x28x28xf32>
    %expanded_375 = tensor.expand_shape %cst_144 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %223 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%222, %expanded_375 : tensor<1x256x28x28xf32>, tensor<256x1x1xf32>) outs(%216 : tensor<1x256x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x28x28xf32>
    %expanded_376 = tensor.expand_shape %cst_143 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %224 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%223, %expanded_376 : tensor<1x256x28x28xf32>, tensor<256x1x1xf32>) outs(%216 : tensor<1x256x28x28xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x28x28xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%224 : tensor<1x256x28x28xf32>) outs(%216 : tensor<1x256x28x28xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x28x28xf32>
    %padded_377 = tensor.pad %225 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x256x28x28xf32> to tensor<1x256x30x30xf32>
    %226 = tensor.empty() : tensor<1x256x14x14xf32>
    %227 = linalg.fill ins(%cst : f32) outs(%226 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %228 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_377, %cst_142 : tensor<1x256x30x30xf32>, tensor<256x256x3x3xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %229 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_140 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %230 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%229 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_378 = tensor.expand_shape %cst_141 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_379 = tensor.expand_shape %230 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %231 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%228, %expanded_378 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %232 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%231, %expanded_379 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_380 = tensor.expand_shape %cst_139 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %233 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%232, %expanded_380 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_381 = tensor.expand_shape %cst_138 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %234 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%233, %expanded_381 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %235 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%234 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %236 = tensor.empty() : tensor<1x1024x14x14xf32>
    %237 = linalg.fill ins(%cst : f32) outs(%236 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %238 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%235, %cst_137 : tensor<1x256x14x14xf32>, tensor<1024x256x1x1xf32>) outs(%237 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %239 = tensor.empty() : tensor<1024xf32>
    %240 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_135 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<1024xf32>
    %241 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%240 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<1024xf32>
    %expanded_382 = tensor.expand_shape %cst_136 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %expanded_383 = tensor.expand_shape %241 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %242 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%238, %expanded_382 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %243 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%242, %expanded_383 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_384 = tensor.expand_shape %cst_134 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %244 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%243, %expanded_384 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_385 = tensor.expand_shape %cst_133 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %245 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%244, %expanded_385 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %246 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%215, %cst_132 : tensor<1x512x28x28xf32>, tensor<1024x512x1x1xf32>) outs(%237 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %247 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_130 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<1024xf32>
    %248 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%247 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<1024xf32>
    %expanded_386 = tensor.expand_shape %cst_131 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %expanded_387 = tensor.expand_shape %248 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %249 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%246, %expanded_386 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %250 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%249, %expanded_387 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_388 = tensor.expand_shape %cst_129 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %251 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%250, %expanded_388 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_389 = tensor.expand_shape %cst_128 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %252 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%251, %expanded_389 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %253 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%245, %252 : tensor<1x1024x14x14xf32>, tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %254 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%253 : tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x1024x14x14xf32>
    %255 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%254, %cst_127 : tensor<1x1024x14x14xf32>, tensor<256x1024x1x1xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %256 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_125 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %257 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%256 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_390 = tensor.expand_shape %cst_126 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_391 = tensor.expand_shape %257 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %258 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%255, %expanded_390 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %259 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%258, %expanded_391 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_392 = tensor.expand_shape %cst_124 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %260 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%259, %expanded_392 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_393 = tensor.expand_shape %cst_123 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %261 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%260, %expanded_393 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %262 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%261 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %padded_394 = tensor.pad %262 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x256x14x14xf32> to tensor<1x256x16x16xf32>
    %263 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_394, %cst_122 : tensor<1x256x16x16xf32>, tensor<256x256x3x3xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %264 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_120 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %265 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%264 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_395 = tensor.expand_shape %cst_121 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_396 = tensor.expand_shape %265 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %266 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%263, %expanded_395 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %267 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%266, %expanded_396 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_397 = tensor.expand_shape %cst_119 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %268 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%267, %expanded_397 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_398 = tensor.expand_shape %cst_118 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %269 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%268, %expanded_398 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %270 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%269 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %271 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%270, %cst_117 : tensor<1x256x14x14xf32>, tensor<1024x256x1x1xf32>) outs(%237 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %272 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_115 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<1024xf32>
    %273 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%272 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<1024xf32>
    %expanded_399 = tensor.expand_shape %cst_116 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %expanded_400 = tensor.expand_shape %273 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %274 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%271, %expanded_399 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %275 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%274, %expanded_400 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_401 = tensor.expand_shape %cst_114 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %276 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%275, %expanded_401 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_402 = tensor.expand_shape %cst_113 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %277 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%276, %expanded_402 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %278 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%277, %254 : tensor<1x1024x14x14xf32>, tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %279 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%278 : tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x1024x14x14xf32>
    %280 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%279, %cst_112 : tensor<1x1024x14x14xf32>, tensor<256x1024x1x1xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %281 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_110 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %282 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%281 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_403 = tensor.expand_shape %cst_111 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_404 = tensor.expand_shape %282 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %283 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%280, %expanded_403 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %284 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%283, %expanded_404 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_405 = tensor.expand_shape %cst_109 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %285 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%284, %expanded_405 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_406 = tensor.expand_shape %cst_108 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %286 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%285, %expanded_406 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %287 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%286 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %padded_407 = tensor.pad %287 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x256x14x14xf32> to tensor<1x256x16x16xf32>
    %288 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_407, %cst_107 : tensor<1x256x16x16xf32>, tensor<256x256x3x3xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %289 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_105 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %290 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%289 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_408 = tensor.expand_shape %cst_106 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_409 = tensor.expand_shape %290 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %291 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%288, %expanded_408 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %292 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%291, %expanded_409 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_410 = tensor.expand_shape %cst_104 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %293 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%292, %expanded_410 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_411 = tensor.expand_shape %cst_103 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %294 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%293, %expanded_411 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %295 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%294 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %296 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%295, %cst_102 : tensor<1x256x14x14xf32>, tensor<1024x256x1x1xf32>) outs(%237 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %297 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_100 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<1024xf32>
    %298 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%297 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<1024xf32>
    %expanded_412 = tensor.expand_shape %cst_101 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %expanded_413 = tensor.expand_shape %298 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %299 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%296, %expanded_412 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %300 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%299, %expanded_413 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_414 = tensor.expand_shape %cst_99 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %301 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%300, %expanded_414 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_415 = tensor.expand_shape %cst_98 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %302 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%301, %expanded_415 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %303 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%302, %279 : tensor<1x1024x14x14xf32>, tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %304 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%303 : tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x1024x14x14xf32>
    %305 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%304, %cst_97 : tensor<1x1024x14x14xf32>, tensor<256x1024x1x1xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %306 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_95 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %307 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%306 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_416 = tensor.expand_shape %cst_96 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_417 = tensor.expand_shape %307 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %308 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%305, %expanded_416 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %309 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%308, %expanded_417 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_418 = tensor.expand_shape %cst_94 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %310 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%309, %expanded_418 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_419 = tensor.expand_shape %cst_93 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %311 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%310, %expanded_419 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %312 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%311 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %padded_420 = tensor.pad %312 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x256x14x14xf32> to tensor<1x256x16x16xf32>
    %313 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_420, %cst_92 : tensor<1x256x16x16xf32>, tensor<256x256x3x3xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %314 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_90 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %315 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%314 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_421 = tensor.expand_shape %cst_91 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_422 = tensor.expand_shape %315 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %316 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%313, %expanded_421 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %317 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%316, %expanded_422 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_423 = tensor.expand_shape %cst_89 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %318 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%317, %expanded_423 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_424 = tensor.expand_shape %cst_88 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %319 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%318, %expanded_424 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %320 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%319 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %321 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%320, %cst_87 : tensor<1x256x14x14xf32>, tensor<1024x256x1x1xf32>) outs(%237 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %322 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_85 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<1024xf32>
    %323 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%322 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<1024xf32>
    %expanded_425 = tensor.expand_shape %cst_86 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %expanded_426 = tensor.expand_shape %323 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %324 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%321, %expanded_425 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %325 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%324, %expanded_426 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_427 = tensor.expand_shape %cst_84 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %326 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%325, %expanded_427 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_428 = tensor.expand_shape %cst_83 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %327 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%326, %expanded_428 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %328 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%327, %304 : tensor<1x1024x14x14xf32>, tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %329 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%328 : tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x1024x14x14xf32>
    %330 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%329, %cst_82 : tensor<1x1024x14x14xf32>, tensor<256x1024x1x1xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %331 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_80 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %332 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%331 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_429 = tensor.expand_shape %cst_81 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_430 = tensor.expand_shape %332 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %333 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%330, %expanded_429 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %334 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%333, %expanded_430 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_431 = tensor.expand_shape %cst_79 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %335 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%334, %expanded_431 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_432 = tensor.expand_shape %cst_78 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %336 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%335, %expanded_432 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %337 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%336 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %padded_433 = tensor.pad %337 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x256x14x14xf32> to tensor<1x256x16x16xf32>
    %338 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_433, %cst_77 : tensor<1x256x16x16xf32>, tensor<256x256x3x3xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %339 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_75 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %340 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%339 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_434 = tensor.expand_shape %cst_76 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_435 = tensor.expand_shape %340 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %341 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%338, %expanded_434 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %342 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%341, %expanded_435 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_436 = tensor.expand_shape %cst_74 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %343 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%342, %expanded_436 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_437 = tensor.expand_shape %cst_73 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %344 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%343, %expanded_437 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %345 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%344 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %346 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%345, %cst_72 : tensor<1x256x14x14xf32>, tensor<1024x256x1x1xf32>) outs(%237 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %347 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_70 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<1024xf32>
    %348 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%347 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<1024xf32>
    %expanded_438 = tensor.expand_shape %cst_71 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %expanded_439 = tensor.expand_shape %348 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %349 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%346, %expanded_438 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %350 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%349, %expanded_439 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_440 = tensor.expand_shape %cst_69 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %351 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%350, %expanded_440 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_441 = tensor.expand_shape %cst_68 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %352 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%351, %expanded_441 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %353 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%352, %329 : tensor<1x1024x14x14xf32>, tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %354 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%353 : tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x1024x14x14xf32>
    %355 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%354, %cst_67 : tensor<1x1024x14x14xf32>, tensor<256x1024x1x1xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %356 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_65 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %357 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%356 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_442 = tensor.expand_shape %cst_66 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_443 = tensor.expand_shape %357 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %358 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%355, %expanded_442 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %359 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%358, %expanded_443 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_444 = tensor.expand_shape %cst_64 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %360 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%359, %expanded_444 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_445 = tensor.expand_shape %cst_63 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %361 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%360, %expanded_445 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %362 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%361 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %padded_446 = tensor.pad %362 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x256x14x14xf32> to tensor<1x256x16x16xf32>
    %363 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_446, %cst_62 : tensor<1x256x16x16xf32>, tensor<256x256x3x3xf32>) outs(%227 : tensor<1x256x14x14xf32>) -> tensor<1x256x14x14xf32>
    %364 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_60 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<256xf32>
    %365 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%364 : tensor<256xf32>) outs(%35 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<256xf32>
    %expanded_447 = tensor.expand_shape %cst_61 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %expanded_448 = tensor.expand_shape %365 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %366 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%363, %expanded_447 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %367 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%366, %expanded_448 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_449 = tensor.expand_shape %cst_59 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %368 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%367, %expanded_449 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %expanded_450 = tensor.expand_shape %cst_58 [[0, 1, 2]] output_shape [256, 1, 1] : tensor<256xf32> into tensor<256x1x1xf32>
    %369 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%368, %expanded_450 : tensor<1x256x14x14xf32>, tensor<256x1x1xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x256x14x14xf32>
    %370 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%369 : tensor<1x256x14x14xf32>) outs(%226 : tensor<1x256x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x256x14x14xf32>
    %371 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%370, %cst_57 : tensor<1x256x14x14xf32>, tensor<1024x256x1x1xf32>) outs(%237 : tensor<1x1024x14x14xf32>) -> tensor<1x1024x14x14xf32>
    %372 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_55 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<1024xf32>
    %373 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%372 : tensor<1024xf32>) outs(%239 : tensor<1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<1024xf32>
    %expanded_451 = tensor.expand_shape %cst_56 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %expanded_452 = tensor.expand_shape %373 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %374 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%371, %expanded_451 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %375 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%374, %expanded_452 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_453 = tensor.expand_shape %cst_54 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %376 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%375, %expanded_453 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %expanded_454 = tensor.expand_shape %cst_53 [[0, 1, 2]] output_shape [1024, 1, 1] : tensor<1024xf32> into tensor<1024x1x1xf32>
    %377 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%376, %expanded_454 : tensor<1x1024x14x14xf32>, tensor<1024x1x1xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %378 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%377, %354 : tensor<1x1024x14x14xf32>, tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1024x14x14xf32>
    %379 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%378 : tensor<1x1024x14x14xf32>) outs(%236 : tensor<1x1024x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x1024x14x14xf32>
    %380 = tensor.empty() : tensor<1x512x14x14xf32>
    %381 = linalg.fill ins(%cst : f32) outs(%380 : tensor<1x512x14x14xf32>) -> tensor<1x512x14x14xf32>
    %382 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%379, %cst_52 : tensor<1x1024x14x14xf32>, tensor<512x1024x1x1xf32>) outs(%381 : tensor<1x512x14x14xf32>) -> tensor<1x512x14x14xf32>
    %383 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_50 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %384 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%383 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_455 = tensor.expand_shape %cst_51 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_456 = tensor.expand_shape %384 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %385 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%382, %expanded_455 : tensor<1x512x14x14xf32>, tensor<512x1x1xf32>) outs(%380 : tensor<1x512x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x14x14xf32>
    %386 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%385, %expanded_456 : tensor<1x512x14x14xf32>, tensor<512x1x1xf32>) outs(%380 : tensor<1x512x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x14x14xf32>
    %expanded_457 = tensor.expand_shape %cst_49 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %387 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%386, %expanded_457 : tensor<1x512x14x14xf32>, tensor<512x1x1xf32>) outs(%380 : tensor<1x512x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x14x14xf32>
    %expanded_458 = tensor.expand_shape %cst_48 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %388 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%387, %expanded_458 : tensor<1x512x14x14xf32>, tensor<512x1x1xf32>) outs(%380 : tensor<1x512x14x14xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x14x14xf32>
    %389 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%388 : tensor<1x512x14x14xf32>) outs(%380 : tensor<1x512x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x14x14xf32>
    %padded_459 = tensor.pad %389 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x512x14x14xf32> to tensor<1x512x16x16xf32>
    %390 = tensor.empty() : tensor<1x512x7x7xf32>
    %391 = linalg.fill ins(%cst : f32) outs(%390 : tensor<1x512x7x7xf32>) -> tensor<1x512x7x7xf32>
    %392 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_459, %cst_47 : tensor<1x512x16x16xf32>, tensor<512x512x3x3xf32>) outs(%391 : tensor<1x512x7x7xf32>) -> tensor<1x512x7x7xf32>
    %393 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_45 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %394 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%393 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_460 = tensor.expand_shape %cst_46 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_461 = tensor.expand_shape %394 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %395 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%392, %expanded_460 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %396 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%395, %expanded_461 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_462 = tensor.expand_shape %cst_44 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %397 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%396, %expanded_462 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_463 = tensor.expand_shape %cst_43 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %398 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%397, %expanded_463 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %399 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%398 : tensor<1x512x7x7xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x7x7xf32>
    %400 = tensor.empty() : tensor<1x2048x7x7xf32>
    %401 = linalg.fill ins(%cst : f32) outs(%400 : tensor<1x2048x7x7xf32>) -> tensor<1x2048x7x7xf32>
    %402 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%399, %cst_42 : tensor<1x512x7x7xf32>, tensor<2048x512x1x1xf32>) outs(%401 : tensor<1x2048x7x7xf32>) -> tensor<1x2048x7x7xf32>
    %403 = tensor.empty() : tensor<2048xf32>
    %404 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_40 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<2048xf32>
    %405 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%404 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<2048xf32>
    %expanded_464 = tensor.expand_shape %cst_41 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %expanded_465 = tensor.expand_shape %405 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %406 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%402, %expanded_464 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %407 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%406, %expanded_465 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_466 = tensor.expand_shape %cst_39 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %408 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%407, %expanded_466 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_467 = tensor.expand_shape %cst_38 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %409 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%408, %expanded_467 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %410 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%379, %cst_37 : tensor<1x1024x14x14xf32>, tensor<2048x1024x1x1xf32>) outs(%401 : tensor<1x2048x7x7xf32>) -> tensor<1x2048x7x7xf32>
    %411 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_35 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<2048xf32>
    %412 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%411 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<2048xf32>
    %expanded_468 = tensor.expand_shape %cst_36 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %expanded_469 = tensor.expand_shape %412 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %413 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%410, %expanded_468 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %414 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%413, %expanded_469 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_470 = tensor.expand_shape %cst_34 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %415 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%414, %expanded_470 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_471 = tensor.expand_shape %cst_33 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %416 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%415, %expanded_471 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %417 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%409, %416 : tensor<1x2048x7x7xf32>, tensor<1x2048x7x7xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %418 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%417 : tensor<1x2048x7x7xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x2048x7x7xf32>
    %419 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%418, %cst_32 : tensor<1x2048x7x7xf32>, tensor<512x2048x1x1xf32>) outs(%391 : tensor<1x512x7x7xf32>) -> tensor<1x512x7x7xf32>
    %420 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_30 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %421 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%420 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_472 = tensor.expand_shape %cst_31 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_473 = tensor.expand_shape %421 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %422 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%419, %expanded_472 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %423 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%422, %expanded_473 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_474 = tensor.expand_shape %cst_29 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %424 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%423, %expanded_474 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_475 = tensor.expand_shape %cst_28 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %425 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%424, %expanded_475 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %426 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%425 : tensor<1x512x7x7xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x7x7xf32>
    %padded_476 = tensor.pad %426 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x512x7x7xf32> to tensor<1x512x9x9xf32>
    %427 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_476, %cst_27 : tensor<1x512x9x9xf32>, tensor<512x512x3x3xf32>) outs(%391 : tensor<1x512x7x7xf32>) -> tensor<1x512x7x7xf32>
    %428 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_25 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %429 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%428 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_477 = tensor.expand_shape %cst_26 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_478 = tensor.expand_shape %429 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %430 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%427, %expanded_477 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %431 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%430, %expanded_478 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_479 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %432 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%431, %expanded_479 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_480 = tensor.expand_shape %cst_23 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %433 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%432, %expanded_480 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %434 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%433 : tensor<1x512x7x7xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x7x7xf32>
    %435 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%434, %cst_22 : tensor<1x512x7x7xf32>, tensor<2048x512x1x1xf32>) outs(%401 : tensor<1x2048x7x7xf32>) -> tensor<1x2048x7x7xf32>
    %436 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_20 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<2048xf32>
    %437 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%436 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<2048xf32>
    %expanded_481 = tensor.expand_shape %cst_21 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %expanded_482 = tensor.expand_shape %437 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %438 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%435, %expanded_481 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %439 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%438, %expanded_482 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_483 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %440 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%439, %expanded_483 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_484 = tensor.expand_shape %cst_18 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %441 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%440, %expanded_484 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %442 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%441, %418 : tensor<1x2048x7x7xf32>, tensor<1x2048x7x7xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %443 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%442 : tensor<1x2048x7x7xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x2048x7x7xf32>
    %444 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%443, %cst_17 : tensor<1x2048x7x7xf32>, tensor<512x2048x1x1xf32>) outs(%391 : tensor<1x512x7x7xf32>) -> tensor<1x512x7x7xf32>
    %445 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_15 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %446 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%445 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_485 = tensor.expand_shape %cst_16 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_486 = tensor.expand_shape %446 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %447 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%444, %expanded_485 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %448 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%447, %expanded_486 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_487 = tensor.expand_shape %cst_14 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %449 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%448, %expanded_487 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_488 = tensor.expand_shape %cst_13 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %450 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%449, %expanded_488 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %451 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%450 : tensor<1x512x7x7xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x7x7xf32>
    %padded_489 = tensor.pad %451 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x512x7x7xf32> to tensor<1x512x9x9xf32>
    %452 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_489, %cst_12 : tensor<1x512x9x9xf32>, tensor<512x512x3x3xf32>) outs(%391 : tensor<1x512x7x7xf32>) -> tensor<1x512x7x7xf32>
    %453 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_10 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<512xf32>
    %454 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%453 : tensor<512xf32>) outs(%125 : tensor<512xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<512xf32>
    %expanded_490 = tensor.expand_shape %cst_11 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %expanded_491 = tensor.expand_shape %454 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %455 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%452, %expanded_490 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %456 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%455, %expanded_491 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_492 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %457 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%456, %expanded_492 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %expanded_493 = tensor.expand_shape %cst_8 [[0, 1, 2]] output_shape [512, 1, 1] : tensor<512xf32> into tensor<512x1x1xf32>
    %458 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%457, %expanded_493 : tensor<1x512x7x7xf32>, tensor<512x1x1xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x512x7x7xf32>
    %459 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%458 : tensor<1x512x7x7xf32>) outs(%390 : tensor<1x512x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x512x7x7xf32>
    %460 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%459, %cst_7 : tensor<1x512x7x7xf32>, tensor<2048x512x1x1xf32>) outs(%401 : tensor<1x2048x7x7xf32>) -> tensor<1x2048x7x7xf32>
    %461 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_5 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.truncf %cst_265 : f64 to f32
      %480 = arith.addf %in, %479 : f32
      linalg.yield %480 : f32
    } -> tensor<2048xf32>
    %462 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%461 : tensor<2048xf32>) outs(%403 : tensor<2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = math.rsqrt %in : f32
      linalg.yield %479 : f32
    } -> tensor<2048xf32>
    %expanded_494 = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %expanded_495 = tensor.expand_shape %462 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %463 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%460, %expanded_494 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.subf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %464 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%463, %expanded_495 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_496 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %465 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%464, %expanded_496 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.mulf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %expanded_497 = tensor.expand_shape %cst_3 [[0, 1, 2]] output_shape [2048, 1, 1] : tensor<2048xf32> into tensor<2048x1x1xf32>
    %466 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%465, %expanded_497 : tensor<1x2048x7x7xf32>, tensor<2048x1x1xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %467 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%466, %443 : tensor<1x2048x7x7xf32>, tensor<1x2048x7x7xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x7x7xf32>
    %468 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%467 : tensor<1x2048x7x7xf32>) outs(%400 : tensor<1x2048x7x7xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.cmpf ugt, %in, %cst : f32
      %480 = arith.select %479, %in, %cst : f32
      linalg.yield %480 : f32
    } -> tensor<1x2048x7x7xf32>
    %469 = tensor.empty() : tensor<1x2048x1x1xf32>
    %470 = linalg.fill ins(%cst : f32) outs(%469 : tensor<1x2048x1x1xf32>) -> tensor<1x2048x1x1xf32>
    %471 = linalg.generic {indexing_maps = [#map1, #map3], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%468 : tensor<1x2048x7x7xf32>) outs(%470 : tensor<1x2048x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.addf %in, %out : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x1x1xf32>
    %472 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%471 : tensor<1x2048x1x1xf32>) outs(%469 : tensor<1x2048x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %479 = arith.divf %in, %cst_269 : f32
      linalg.yield %479 : f32
    } -> tensor<1x2048x1x1xf32>
    %collapsed = tensor.collapse_shape %472 [[0], [1, 2, 3]] : tensor<1x2048x1x1xf32> into tensor<1x2048xf32>
    %473 = tensor.empty() : tensor<2048x1000xf32>
    %transposed = linalg.transpose ins(%cst_2 : tensor<1000x2048xf32>) outs(%473 : tensor<2048x1000xf32>) permutation = [1, 0] 
    %474 = tensor.empty() : tensor<1x1000xf32>
    %475 = linalg.fill ins(%cst : f32) outs(%474 : tensor<1x1000xf32>) -> tensor<1x1000xf32>
    %476 = linalg.matmul ins(%collapsed, %transposed : tensor<1x2048xf32>, tensor<2048x1000xf32>) outs(%475 : tensor<1x1000xf32>) -> tensor<1x1000xf32>
    %477 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_1 : tensor<1000xf32>) outs(%474 : tensor<1x1000xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x1000xf32>
    %478 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%476, %477 : tensor<1x1000xf32>, tensor<1x1000xf32>) outs(%474 : tensor<1x1000xf32>) {
    ^bb0(%in: f32, %in_498: f32, %out: f32):
      %479 = arith.addf %in, %in_498 : f32
      linalg.yield %479 : f32
    } -> tensor<1x1000xf32>
    return %478 : tensor<1x1000xf32>
  }
}
