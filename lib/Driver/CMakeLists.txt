add_perf_library(PerfDriver USES_IR
  BuildReport.cpp
  BytecodeLimits.cpp
  CountedRun.cpp
  Input.cpp
  InputDialects.cpp
  Output.cpp
  ParsedModule.cpp
  RunAdvice.cpp
  RunCalls.cpp
  RunRows.cpp
  TextLimits.cpp
  TransformScripts.cpp
  Translate.cpp
  LINK PerfReport PerfTransforms
)
allow_stable_sort(PerfDriver)
set_source_files_properties(Output.cpp PROPERTIES
  COMPILE_DEFINITIONS PERF_VERSION="${PROJECT_VERSION}")
