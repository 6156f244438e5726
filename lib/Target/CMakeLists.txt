# The built-in chips are the same JSON that users write.
embed_json(Chips/architectures.json)
embed_json(Chips/fits.json)
embed_json(Chips/products.json)

add_perf_library(PerfTarget
  Calibration.cpp
  Catalog.cpp
  ChipFile.cpp
  Migration.cpp
  RecordFields.cpp
  Resolve.cpp
  Target.cpp
  LINK PerfSupport
)
target_include_directories(PerfTarget PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
