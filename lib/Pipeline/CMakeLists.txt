add_perf_library(PerfPipeline USES_IR
  Evaluation.cpp
  Launch.cpp
  LoweringAttributes.cpp
  OpFigures.cpp
  TargetAttributes.cpp
  TargetInference.cpp
  LINK PerfAnalysis PerfPlan
)
