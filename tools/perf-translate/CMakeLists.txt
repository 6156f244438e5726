add_executable(perf-translate perf-translate.cpp)
target_link_libraries(perf-translate PRIVATE PerfDriver PerfStaticMLIR)
