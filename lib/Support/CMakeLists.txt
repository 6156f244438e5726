add_perf_library(PerfSupport Text.cpp)
