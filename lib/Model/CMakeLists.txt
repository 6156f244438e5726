add_perf_library(PerfModel
  Roofline.cpp
  LINK PerfTarget
)
