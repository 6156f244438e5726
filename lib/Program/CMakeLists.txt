add_perf_library(PerfProgram
  Counts.cpp
  FusedIndex.cpp
  FusedProduct.cpp
  KernelGraph.cpp
  Routine.cpp
  ScalarOp.cpp
  Schedule.cpp
  TilePrinter.cpp
  TileProgram.cpp
  LINK PerfSupport PerfSymbolic
)
