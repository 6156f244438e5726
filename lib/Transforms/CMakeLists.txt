add_perf_library(PerfTransforms USES_IR
  AnnotateRoofline.cpp
  LINK PerfReport
)
