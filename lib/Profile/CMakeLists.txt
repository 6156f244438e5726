add_perf_library(PerfProfile
  Aten/AtenCall.cpp
  Aten/Describe.cpp
  Aten/IndexingRules.cpp
  Aten/PointwiseRules.cpp
  Aten/ProductRules.cpp
  Aten/ReductionRules.cpp
  Aten/ScalarType.cpp
  Aten/Writer.cpp
  Events.cpp
  InputStream.cpp
  Join.cpp
  JsonStream.cpp
  KernelNames.cpp
  NamedTimings.cpp
  Nesting.cpp
  ReadRun.cpp
  Recording.cpp
  Replays.cpp
  Timeline.cpp
  LINK PerfProgram
)
target_link_libraries(PerfProfile PRIVATE z)
