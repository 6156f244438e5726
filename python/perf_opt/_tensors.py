"""Which of PyTorch's tensors are known data."""

from typing import Any

MOST_VALUES = 1 << 22


def find_span(tensor: Any) -> int | None:
    """The elements that a kernel sees, from the first to the last, if they are few integers."""
    if tensor.is_floating_point() or tensor.is_meta or type(tensor).__name__ == "FakeTensor":
        return None
    steps = zip(tensor.shape, tensor.stride(), strict=True)
    span: int = 1 + sum((size - 1) * stride for size, stride in steps) if tensor.numel() else 0
    return span if span <= MOST_VALUES else None
