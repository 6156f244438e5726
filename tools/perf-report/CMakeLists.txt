add_executable(perf-report perf-report.cpp)
target_link_libraries(perf-report PRIVATE PerfDriver PerfStaticMLIR)
