"""A transformer block in JAX, lowered by the StableHLO passes that jaxlib ships."""

import jax
import jax.numpy as jnp
from jaxlib.mlir import passmanager
from jaxlib.mlir.dialects import stablehlo

BATCH, SEQUENCE, WIDTH, HEADS = 8, 512, 1024, 16

# Without the first pass, ops such as `chlo.square` and `chlo.erf` stay in the output.
PIPELINE = "builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-linalg)"


def layer_norm(x: jax.Array, scale: jax.Array, bias: jax.Array) -> jax.Array:
    centred = x - x.mean(-1, keepdims=True)
    variance = jnp.square(centred).mean(-1, keepdims=True)
    return centred * jax.lax.rsqrt(variance + 1e-5) * scale + bias


def block(x: jax.Array, weights: dict[str, jax.Array]) -> jax.Array:
    """Causal self-attention and a GELU feed-forward layer, each after a layer norm."""
    normed = layer_norm(x, weights["norm1_scale"], weights["norm1_bias"])
    q, k, v = (
        part.reshape(BATCH, SEQUENCE, HEADS, WIDTH // HEADS)
        for part in jnp.split(normed @ weights["qkv"], 3, axis=-1)
    )
    scores = jnp.einsum("bqhd,bkhd->bhqk", q, k) * (WIDTH // HEADS) ** -0.5
    scores = jnp.where(jnp.tri(SEQUENCE, dtype=bool), scores, -jnp.inf)
    attended = jnp.einsum("bhqk,bkhd->bqhd", jax.nn.softmax(scores), v)
    x = x + attended.reshape(x.shape) @ weights["out"]
    normed = layer_norm(x, weights["norm2_scale"], weights["norm2_bias"])
    return x + jax.nn.gelu(normed @ weights["up"]) @ weights["down"]


def export_block() -> tuple[str, dict[str, object]]:
    shapes = {
        "norm1_scale": (WIDTH,),
        "norm1_bias": (WIDTH,),
        "qkv": (WIDTH, 3 * WIDTH),
        "out": (WIDTH, WIDTH),
        "norm2_scale": (WIDTH,),
        "norm2_bias": (WIDTH,),
        "up": (WIDTH, 4 * WIDTH),
        "down": (4 * WIDTH, WIDTH),
    }
    weights = {name: jax.ShapeDtypeStruct(shape, jnp.float32) for name, shape in shapes.items()}
    x = jax.ShapeDtypeStruct((BATCH, SEQUENCE, WIDTH), jnp.float32)
    lowered = jax.jit(block).lower(x, weights)

    # The passes rewrite the module in place, so XLA counts it first.
    cost = lowered.cost_analysis()
    reference: dict[str, object] = {
        "tool": f"jax {jax.__version__} Lowered.cost_analysis",
        "counts": "all arithmetic, with transcendentals apart",
        "flops": int(cost["flops"]),
        "transcendentals": int(cost["transcendentals"]),
    }

    stablehlo.register_stablehlo_passes()
    module = lowered.compiler_ir("stablehlo")
    with module.context:
        passmanager.PassManager.parse(PIPELINE).run(module.operation)
    return module.operation.get_asm(print_generic_op_form=True), reference
