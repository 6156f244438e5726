foreach(layer Support Symbolic Target Model Dialect Analysis Report Transforms Driver CAPI)
  add_subdirectory(${layer})
endforeach()
