add_perf_library(PerfReport USES_IR
  Figures.cpp
  IreeSpec.cpp
  IreeTarget.cpp
  Json.cpp
  Report.cpp
  Table.cpp
  TextTable.cpp
  TileChoice.cpp
  LINK PerfAnalysis
)
