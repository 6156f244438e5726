find_package(GTest REQUIRED)

# The layers that know no IR, and the C API.
file(GLOB unit_tests CONFIGURE_DEPENDS
  Support/*Test.cpp Symbolic/*Test.cpp Target/*Test.cpp Program/*Test.cpp Model/*Test.cpp
  Plan/*Test.cpp CAPI/*Test.cpp)
add_executable(perf-unit-tests ${unit_tests})
target_include_directories(perf-unit-tests PRIVATE ${PROJECT_SOURCE_DIR}/lib/Model)
target_link_libraries(perf-unit-tests PRIVATE
  PerfCAPI PerfPlan PerfStaticMLIR GTest::gmock GTest::gtest_main)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
