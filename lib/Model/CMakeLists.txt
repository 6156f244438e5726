add_perf_library(PerfModel
  Gemm.cpp
  Latency.cpp
  LibraryEstimate.cpp
  ProfileBuilder.cpp
  Roofline.cpp
  Selection.cpp
  TileProgram.cpp
  TilingDetails.cpp
  LINK PerfTarget
)
target_compile_options(PerfModel PRIVATE -fno-math-errno)
