foreach(layer Support Symbolic Target Model Dialect Analysis Report Transforms Driver)
  add_subdirectory(${layer})
endforeach()
