add_subdirectory(perf-opt)
add_subdirectory(perf-report)
