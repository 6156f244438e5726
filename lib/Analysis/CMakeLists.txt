add_perf_library(PerfAnalysis USES_IR
  Bindings.cpp
  Branches.cpp
  Cfg.cpp
  Functions.cpp
  Induction.cpp
  OpModels.cpp
  Recording.cpp
  TargetInference.cpp
  Totals.cpp
  Trace.cpp
  Tracer.cpp
  Traffic.cpp
  Types.cpp
  WorkAnalysis.cpp
  Models/Arithmetic.cpp
  Models/Calls.cpp
  Models/ControlFlow.cpp
  Models/Gpu.cpp
  Models/Integers.cpp
  Models/Linalg.cpp
  Models/LLVMMemory.cpp
  Models/Structured.cpp
  Models/TensorAndMemRef.cpp
  Models/Vector.cpp
  Models/Views.cpp
  LINK PerfDialect
)
