include_directories(${MLIR_INCLUDE_DIRS})
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Dialect ${CMAKE_CURRENT_BINARY_DIR}/Transforms)

set(LLVM_TARGET_DEFINITIONS Dialect/PerfDialect.td)
mlir_tablegen(Dialect/PerfDialect.h.inc -gen-dialect-decls)
mlir_tablegen(Dialect/PerfDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(Dialect/PerfInterfaces.h.inc -gen-op-interface-decls)
mlir_tablegen(Dialect/PerfInterfaces.cpp.inc -gen-op-interface-defs)

set(LLVM_TARGET_DEFINITIONS Transforms/Passes.td)
mlir_tablegen(Transforms/Passes.h.inc -gen-pass-decls -name Perf)
mlir_tablegen(Transforms/Passes.md -gen-pass-doc)

add_public_tablegen_target(PerfIncGen)
