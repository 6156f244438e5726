if(SKBUILD)
  install(TARGETS PerfCAPI LIBRARY DESTINATION perf_opt COMPONENT wheel)
  install(TARGETS perf-opt perf-report RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
  return()
endif()

# build/python is the package as the wheel lays it out, made of links.
file(GLOB members CONFIGURE_DEPENDS perf_opt/*)
list(FILTER members EXCLUDE REGEX __pycache__)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/perf_opt)
foreach(member ${members} ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libPerfCAPI.so)
  cmake_path(GET member FILENAME name)
  file(CREATE_LINK ${member} ${CMAKE_CURRENT_BINARY_DIR}/perf_opt/${name} SYMBOLIC)
endforeach()
