# The HTML report's page and script, as string literals.
foreach(name Page.html Page.js)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"page(@text@)page\"" @ONLY)
endforeach()

add_perf_library(PerfReport USES_IR
  Advice.cpp
  Baseline.cpp
  Comparison.cpp
  Csv.cpp
  Figures.cpp
  Html.cpp
  IreeConfig.cpp
  IreeSpec.cpp
  IreeTarget.cpp
  Json.cpp
  Measured.cpp
  Report.cpp
  Table.cpp
  TargetTable.cpp
  TextTable.cpp
  TileChoice.cpp
  Timings.cpp
  LINK PerfAnalysis
)
target_include_directories(PerfReport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
