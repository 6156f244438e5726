"""What the PyTorch programs have in common."""

from collections.abc import Callable
from typing import Any

import torch

Case = Callable[[], tuple[Any, list[Any]]]
"""Builds a module and its inputs on the default device. If its name ends in `-train`, the module
returns a loss, and a step includes the backward pass."""

BF16 = torch.bfloat16


class Call(torch.nn.Module):  # type: ignore[misc]
    """`function(model, *inputs)` as a module."""

    def __init__(self, model: Any, function: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self.function = model, function

    def forward(self, *inputs: Any) -> Any:
        return self.function(self.model, *inputs)


def is_training(name: str) -> bool:
    return name.endswith("-train")
