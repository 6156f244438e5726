add_perf_library(PerfDriver USES_IR
  Input.cpp
  InputDialects.cpp
  LINK PerfReport
)
