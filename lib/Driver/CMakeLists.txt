add_perf_library(PerfDriver USES_IR
  BuildReport.cpp
  BytecodeLimits.cpp
  Input.cpp
  InputDialects.cpp
  Output.cpp
  TextLimits.cpp
  TransformScripts.cpp
  Translate.cpp
  LINK PerfReport PerfTransforms
)
set_source_files_properties(Output.cpp PROPERTIES
  COMPILE_DEFINITIONS PERF_VERSION="${PROJECT_VERSION}")
