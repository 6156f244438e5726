"""perf_opt.triton and perf_opt.inductor with real PyTorch, and no GPU."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from types import SimpleNamespace

import perf_opt.inductor
import perf_opt.triton
import torch
import triton
import triton.language as tl
from stand_ins import H100, tile
from torch._inductor import config, ir
from torch._inductor.choices import InductorChoices
from torch._inductor.graph import GraphLowering
from torch._inductor.kernel.mm import mm_template
from torch._inductor.kernel_inputs import MMKernelInputs
from torch._inductor.kernel_template_choice import KernelTemplateChoice
from torch._inductor.template_heuristics.params import DictKernelTemplateParams
from torch._inductor.virtualized import V


def in_child(scenario, *args):
    """Installing changes the state of the whole process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(scenario, *args).result()


def offer(dtype, blocks, allow_tf32=False):
    """The blocks that this thread's handler keeps, of those offered for a 4096^3 product."""
    layout = ir.FixedLayout(torch.device("cpu"), dtype, [4096, 4096])
    with V.set_graph_handler(GraphLowering(torch.fx.symbolic_trace(lambda x: x))):
        inputs = MMKernelInputs([ir.Buffer(name=name, layout=layout) for name in "ab"])
        choices = [
            KernelTemplateChoice(
                mm_template,
                DictKernelTemplateParams(tile(*block, stages=3).all_kwargs()),
                {"ALLOW_TF32": allow_tf32},
                layout,
                inputs,
            )
            for block in blocks
        ]
        offered = {mm_template.uid: iter(choices)}
        kept = V.choices._finalize_template_configs(offered, inputs, [mm_template], "mm")
    return [blocks[choices.index(each)] for each in kept]


# The first has a sixteenth of the reuse of the second, and the third does not fit.
BLOCKS = [(16, 16, 32), (128, 128, 32), (256, 256, 256)]


def rank_beside_a_users_class():
    class Mine(InductorChoices):
        def get_conv_configs(self, device_type="cuda"):
            return "mine"

    config.inductor_choices_class = Mine
    perf_opt.inductor.install(top_k=1, target=H100)
    with ThreadPoolExecutor(1) as pool:
        elsewhere = pool.submit(offer, torch.float16, BLOCKS).result()
    return offer(torch.float16, BLOCKS), elsewhere, V.choices.get_conv_configs()


def test_inductor_ranks_on_every_thread_and_keeps_the_users_class():
    assert in_child(rank_beside_a_users_class) == ([BLOCKS[1]], [BLOCKS[1]], "mine")


def list_ranked_types():
    asked = []
    perf_opt.inductor.gemm_times = lambda *args, **_: asked.append(args[3]) or [1.0]
    perf_opt.inductor.install(top_k=1, target=H100)
    for allow_tf32 in True, False:
        offer(torch.float32, BLOCKS[:1], allow_tf32)
    return asked


def test_inductor_reads_tf32():
    assert in_child(list_ranked_types) == ["tf32", torch.float32]


@triton.jit
def clear_some(x, lengths, stride):
    for i in range(tl.load(lengths + tl.program_id(0) * stride)):
        tl.store(x + tl.program_id(0) * 100 + i, 0.0)


def test_proton_gets_counts_from_the_values_of_a_strided_tensor():
    describe = perf_opt.triton.launch_metadata(triton.jit(clear_some.fn), H100).launch_metadata
    lengths = torch.tensor([[5, 99], [9, 99]], dtype=torch.int32)[:, 0]
    args = {"x": torch.empty(200), "lengths": lengths, "stride": 2}
    # Two lengths are read, and 5 + 9 floats are written.
    assert describe((2,), SimpleNamespace(hash=""), args)["bytes"] == 2 * 4 + 14 * 4


def test_a_meta_tensor_has_no_values():
    lengths = torch.empty(2, dtype=torch.int32, device="meta")
    args = {"x": torch.empty(200), "lengths": lengths, "stride": 1}
    assert perf_opt.triton.count(clear_some, (2,), args, None, H100).partial
