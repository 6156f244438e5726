add_perf_library(PerfTransforms USES_IR
  AnnotateRoofline.cpp
  Annotator.cpp
  ApplyTiles.cpp
  SelectIreeTiles.cpp
  SelectTiles.cpp
  LINK PerfReport
)
