"""Imports the kernels of large packages without the rest of them."""

import importlib.machinery
import sys
from typing import Any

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
