// RUN: perf-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{must be a non-negative i64}}
module attributes {perf.flops = -1} {}

// -----

// expected-error @+1 {{must be a non-negative i64}}
module attributes {perf.bytes = 1 : i32} {}

// -----

// expected-error @+1 {{must be a non-negative f64}}
module attributes {perf.time_ns = 1.0 : f32} {}

// -----

// expected-error @+1 {{must be "compute" or "memory"}}
module attributes {perf.bound = "latency"} {}

// -----

// expected-error @+1 {{must be a string}}
module attributes {perf.target = 90} {}

// -----

// expected-error @+1 {{must be an array<i64: least, most>}}
module attributes {perf.flops_range = array<i64: 2, 1>} {}

// -----

// expected-error @+1 {{must be a unit attribute}}
module attributes {perf.partial = true} {}

// -----

// expected-error @+1 {{must be a dictionary with positive i64 entries}}
module attributes {perf.tiling = {block_m = 64}} {}

// -----

// Other tools may add attributes.
module attributes {perf.measured_ns = 1.0} {}
