# Stock mlir-opt has MLIR as a shared library, and the plugin must use that copy.
add_library(PerfPlugin MODULE PerfPlugin.cpp)
set_target_properties(PerfPlugin PROPERTIES PREFIX "")
target_link_libraries(PerfPlugin PRIVATE PerfTransforms)
if(TARGET MLIR AND TARGET LLVM)
  target_link_libraries(PerfPlugin PRIVATE MLIR LLVM)
endif()
