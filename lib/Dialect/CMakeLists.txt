add_perf_library(PerfDialect USES_IR
  Attributes.cpp
  PerfDialect.cpp
  LINK PerfModel PerfSymbolic
)
