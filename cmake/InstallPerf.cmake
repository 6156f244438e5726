# `cmake --install`, and the package that find_package(PerfOpt) finds.

include(CMakePackageConfigHelpers)
set(package_dir lib/cmake/PerfOpt)

list(TRANSFORM PERF_LAYERS PREPEND Perf OUTPUT_VARIABLE libraries)
install(TARGETS PerfHeaders ${libraries} PerfPlugin perf-opt perf-report perf-translate
  EXPORT PerfOptTargets
  RUNTIME DESTINATION bin LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
install(DIRECTORY include/ ${PROJECT_BINARY_DIR}/include/ DESTINATION include
  FILES_MATCHING PATTERN *.h PATTERN *.h.inc PATTERN *.def PATTERN *.td PATTERN CMakeFiles EXCLUDE)
install(EXPORT PerfOptTargets NAMESPACE PerfOpt:: DESTINATION ${package_dir})

write_basic_package_version_file(PerfOptConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/PerfOptConfig.cmake.in PerfOptConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/PerfOptConfig.cmake
              ${PROJECT_BINARY_DIR}/PerfOptConfigVersion.cmake DESTINATION ${package_dir})
