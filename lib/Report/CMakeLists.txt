# The HTML report's page and script, as string literals.
foreach(name Page.html Page.js Forecast.js Run.js)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"page(@text@)page\"" @ONLY)
endforeach()

add_perf_library(PerfReport
  Baseline.cpp
  Comparison.cpp
  Contents.cpp
  Csv.cpp
  ForecastTable.cpp
  Html.cpp
  Json.cpp
  Measured.cpp
  RunBaseline.cpp
  RunTable.cpp
  Sweep.cpp
  Table.cpp
  TargetTable.cpp
  TextTable.cpp
  Views.cpp
  LINK PerfPlan PerfProfile
)
target_include_directories(PerfReport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
allow_stable_sort(PerfReport)
