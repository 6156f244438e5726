"""Imports libraries' kernels without the rest of their packages, and without a GPU."""

import importlib.machinery
import os
import sys
from types import SimpleNamespace
from typing import Any
from unittest import mock

# Their __init__ files need servers, compiled extensions and models, which their kernels do not.
BARE_PACKAGES = ("awq", "bitsandbytes", "lightllm", "sglang", "xformers")
WHOLE_PACKAGES = ("sglang.kernels.arch",)


class _BareFinder:
    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> Any:
        if name.partition(".")[0] not in BARE_PACKAGES or name.startswith(WHOLE_PACKAGES):
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        if spec and spec.submodule_search_locations:
            spec.loader = None
        return spec


def skip_package_bodies() -> None:
    sys.meta_path.insert(0, _BareFinder)


def stand_in_for_gpu() -> None:
    """Answers what the libraries ask of the device as they are imported."""
    import torch
    import torch._dynamo
    import triton

    card = SimpleNamespace(
        name="NVIDIA H100 80GB HBM3", major=9, minor=0, multi_processor_count=132, total_memory=1
    )
    answers = dict(
        is_available=True,
        device_count=1,
        current_device=0,
        get_device_name=card.name,
        get_device_capability=(card.major, card.minor),
        get_device_properties=card,
    )
    for name, answer in answers.items():
        setattr(torch.cuda, name, mock.Mock(return_value=answer))
    driver = mock.MagicMock()
    driver.get_current_target.return_value = triton.backends.compiler.GPUTarget("cuda", 90, 32)
    triton.runtime.driver.set_active(driver)
    os.environ["GEMS_VENDOR"] = "nvidia"
