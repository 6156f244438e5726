embed_json(Backends/Correction.json)

add_perf_library(PerfModel
  Instructions.cpp
  KernelProfile.cpp
  Latency.cpp
  Occupancy.cpp
  Prediction.cpp
  Roofline.cpp
  Backends/Calls/Attention.cpp
  Backends/Calls/Collectives.cpp
  Backends/Calls/Convolution.cpp
  Backends/Calls/LoneCalls.cpp
  Backends/Calls/Matmul.cpp
  Backends/Calls/Streams.cpp
  Backends/Correction.cpp
  Backends/Gemm.cpp
  Backends/Iree.cpp
  Backends/IreeDefault.cpp
  Backends/IreeKernel.cpp
  Backends/Library.cpp
  Backends/Lowering/Demands.cpp
  Backends/Lowering/Features.cpp
  Backends/Lowering/InstructionCounts.cpp
  Backends/Lowering/Layouts.cpp
  Backends/Lowering/Lowering.cpp
  Backends/Lowering/Pipelines.cpp
  Backends/Lowering/Registers.cpp
  Backends/Lowering/SharedMemory.cpp
  Backends/Lowering/Streams.cpp
  Backends/ProfileBuilder.cpp
  Backends/TileCosts.cpp
  Backends/Triton.cpp
  Backends/TritonAmd.cpp
  Backends/TritonNvidia.cpp
  LINK PerfProgram PerfTarget
)
# A search spends its time here. Neither option changes a result.
target_compile_options(PerfModel PRIVATE -fno-math-errno $<$<CONFIG:Release>:-O3>)
target_include_directories(PerfModel PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
allow_stable_sort(PerfModel)
