add_perf_library(PerfTransforms USES_IR
  AnnotateRoofline.cpp
  Annotator.cpp
  ApplyTiles.cpp
  IreeConfig.cpp
  IreeSpec.cpp
  Loops/BlockLoop.cpp
  Loops/Fusion.cpp
  Loops/Grid.cpp
  PrintProgram.cpp
  SelectIreeTiles.cpp
  SelectTiles.cpp
  Triton/EntryFunction.cpp
  Triton/Expressions.cpp
  Triton/Kernels.cpp
  Triton/ProductFunction.cpp
  Triton/PythonText.cpp
  Triton/TritonSource.cpp
  Triton/Views.cpp
  LINK PerfPipeline
)
