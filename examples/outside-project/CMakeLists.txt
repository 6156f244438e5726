cmake_minimum_required(VERSION 3.20)
project(Outside LANGUAGES C CXX)

find_package(PerfOpt REQUIRED CONFIG)

# The C++ libraries name no MLIR library, so the program chooses its own.
add_executable(fft-report FftReport.cpp)
target_link_libraries(fft-report PRIVATE PerfOpt::PerfDriver MLIR LLVM)

add_executable(pick-tile pick-tile.c)
target_link_libraries(pick-tile PRIVATE PerfOpt::PerfCAPI)
