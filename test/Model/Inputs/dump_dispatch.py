"""Prints IREE's dispatch of a square product, for the architecture that is given."""

import sys

from perf_opt import iree

from tools.calibrate.iree.problems import Matmul

model, flags = Matmul(2048, 2048, 2048, "nt").to_mlir(), iree.get_target_flags(sys.argv[1])
print(iree.dump(model, "executable-sources", flags).decode())
