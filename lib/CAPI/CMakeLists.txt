# Self-contained, with only the C API visible, since it shares a process with
# other copies of MLIR such as Triton's.
add_library(PerfCAPI SHARED
  Analyze.cpp
  Gemm.cpp
  Kernel.cpp
  Launch.cpp
  Library.cpp
  Plan.cpp
  Run.cpp
  Target.cpp
  Translate.cpp
)
target_link_libraries(PerfCAPI PRIVATE PerfDriver PerfStaticMLIR)
target_link_options(PerfCAPI PRIVATE
  -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# A sanitizer's runtime comes from the program.
if(NOT PERF_SANITIZERS)
  target_link_options(PerfCAPI PRIVATE -Wl,-z,defs)
endif()
target_include_directories(PerfCAPI INTERFACE $<INSTALL_INTERFACE:include>)
