//===- VerifyTest.cpp - The invariants of programs ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "perf/Program/KernelGraph.h"
#include "perf/Program/TileProgram.h"
#include "gmock/gmock.h"

using namespace mlir::perf;

TEST(KernelGraph, NamesABrokenInvariant) {
  KernelGraph graph{.ops = {{.groups = {{1}}}}};
  graph.dataflow = {{{}, {}}, {{.inputs = {{0}}, .outputs = {{1}}}}};
  EXPECT_EQ(toString(graph.verify()), "");

  graph.dataflow.steps[0].inputs[0].array = 2;
  EXPECT_EQ(toString(graph.verify()), "#0 uses an array that the graph lacks");
  graph.dataflow.steps[0].op = 1;
  EXPECT_EQ(toString(graph.verify()), "a step is no op of the graph");
  graph.dataflow.arrays[0].base = 1;
  EXPECT_EQ(toString(graph.verify()), "%0 is a version of a later array");
}

TEST(TileProgram, NamesABrokenInvariant) {
  TileProgram program;
  program.outside.steps = {{TileDot(), 1, 0}, {TileDot(), 1, 1, {0}}};
  EXPECT_EQ(toString(program.verify()), "");

  program.outside.steps[1].inputs = {7};
  EXPECT_EQ(toString(program.verify()), "%1 waits for %7, which is no step");
  program.outside.steps[1].id = 0;
  EXPECT_EQ(toString(program.verify()), "two steps are %0");
  program.loops.push_back({.meanTrips = 1, .id = 2, .parent = 0});
  EXPECT_EQ(toString(program.verify()),
            "loop %2 comes before the one around it");
}
