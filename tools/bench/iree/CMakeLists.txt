add_executable(iree-predict iree-predict.cpp)
target_link_libraries(iree-predict PRIVATE PerfPlan PerfStaticMLIR)
