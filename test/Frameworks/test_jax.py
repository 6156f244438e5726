"""perf_opt.jax with real JAX, and no GPU."""

import subprocess
import sys

import jax
import numpy
import perf_opt.jax
import pytest
from harness import report
from jax import lax
from jax import numpy as jnp
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
H100 = "h100-sxm"


def array(*shape, dtype="bfloat16"):
    return jax.ShapeDtypeStruct(shape, dtype)


def analyze(function, *args):
    (main,) = perf_opt.jax.analyze(function, args, H100).to_dict()["functions"]
    assert main["uncounted"] == []
    return main


def matrix_flops(counted):
    return sum(kind["flops"] for kind in counted["flops_by_kind"] if kind["unit"] == "matrix")


def convolve(**options):
    return lambda x, w: lax.conv_general_dilated(x, w, (1, 1), "VALID", **options)


def attend(**options):
    return lambda q: jax.nn.dot_product_attention(q, q, q, **options)


SQUARE, IMAGE = array(64, 64, dtype="float32"), array(2, 8, 12, 12)
PRODUCTS = {
    "three passes": (lambda x: jnp.dot(x, x, precision="BF16_BF16_F32_X3"), [SQUARE], 6 * 64**3),
    "ragged": (
        lax.ragged_dot,
        [array(256, 64), array(4, 64, 32), array(4, dtype="int32")],
        2 * 256 * 64 * 32,
    ),
    "grouped and dilated": (
        convolve(feature_group_count=2, rhs_dilation=(2, 2)),
        [IMAGE, array(16, 4, 3, 3)],
        2 * (2 * 8 * 8) * 16 * 4 * 9,
    ),
    "transposed": (
        lambda x, w: lax.conv_transpose(x, w, (2, 2), "VALID"),
        [array(2, 10, 10, 16), array(4, 4, 16, 8)],
        2 * 200 * 16 * 8 * 16,
    ),
    "scan": (lambda x: lax.scan(lambda h, _: (h @ x, None), x, length=5)[0], [SQUARE], 10 * 64**3),
    "attention": (attend(), [array(2, 128, 4, 64)], 2 * 4 * 4 * 128**2 * 64),
}


@pytest.mark.parametrize("name", PRODUCTS)
def test_products(name):
    function, args, flops = PRODUCTS[name]
    main = analyze(function, *args)
    assert (matrix_flops(main), main["runtime"]) == (flops, "xla")


@pytest.mark.parametrize(
    "function",
    [
        jnp.sort,
        jnp.cumsum,
        lambda x: lax.top_k(x, 4),
        lambda x: x[x.argmax(0)].at[jnp.arange(8)].add(1),
        lambda x: x * jax.random.normal(jax.random.key(0), x.shape),
        lambda x: lax.cond(x[0, 0] > 0, jnp.exp, jnp.tanh, x),
        jax.grad(lambda x: lax.reduce_window(x, -jnp.inf, lax.max, (2, 2), (2, 2), "VALID").sum()),
    ],
)
def test_everyday_ops_read_their_input_and_take_time(function):
    main = analyze(function, SQUARE)
    assert main["bytes"] >= 64 * 64 * 4 and main["predicted_s"] > main["fused_time_s"]


def test_a_cache_is_copied_unless_it_is_donated():
    def update(cache, new):
        return lax.dynamic_update_slice(cache, new, (0, 0))

    args = array(1 << 16, 1024), array(1, 1024)
    kept, donated = analyze(update, *args), analyze(jax.jit(update, donate_argnums=0), *args)
    assert (kept["working_bytes"], donated["working_bytes"]) == (1 << 27, 0)
    assert [each["kind"] for each in kept["advice"]] == ["cache-copy"]


def test_the_printed_form_is_converted(tmp_path):
    path = tmp_path / "printed.mlir"
    path.write_text(jax.jit(lambda x: x @ x).lower(SQUARE).as_text())
    assert perf_opt.analyze(path, H100).functions[0].flops == 2 * 64**3
    command = [sys.executable, "-m", "perf_opt.jax", path]
    generic = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert report(generic)["functions"][0]["flops"] == 2 * 64**3


def get_mesh():
    return Mesh(numpy.array(jax.devices()).reshape(2, 2), ("x", "y"))


def test_the_partitioner_gives_one_devices_share():
    specs = [NamedSharding(get_mesh(), each) for each in (P("x", "y"), P("y"), P("x"))]
    layer = jax.jit(jnp.dot, in_shardings=specs[:2], out_shardings=specs[2])
    args = array(128, 256), array(256, 64)
    main = analyze(layer, *args)
    # Half of the rows and of the depth, and a pair that adds its 64 x 64 halves.
    assert (matrix_flops(main), main["link_bytes"]) == (2 * 64 * 128 * 64, 64 * 64 * 2)
    whole = report(perf_opt.jax.to_generic(layer.lower(*args).as_text()))["functions"][0]
    assert "partitioner" in whole["uncounted"][0]["reason"]


def test_a_shard_map_needs_no_partitioner():
    specs = dict(in_specs=(P(None, ("x", "y")), P(("x", "y"))), out_specs=P())
    layer = jax.shard_map(lambda x, w: lax.psum(x @ w, ("x", "y")), mesh=get_mesh(), **specs)
    args = array(128, 256), array(256, 64)
    saved = report(perf_opt.jax.to_generic(jax.jit(layer).lower(*args).as_text()))["functions"][0]
    for main in saved, analyze(layer, *args):
        assert (matrix_flops(main), main["uncounted"]) == (2 * 128 * 64 * 64, [])
        assert main["link_bytes"] == 128 * 64 * 2 * 3 // 2
        assert main["input_bytes"] == (128 + 64) * 64 * 2
