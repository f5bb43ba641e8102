"""What a norm computes, and how its tensors are laid out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor


@dataclass(frozen=True)
class Layout:
    """Which axes of a module's input are its channels."""

    axes: tuple[int, ...]
    """Counted from the end where negative, so that they hold for inputs of other ranks."""
    pooled: bool = False
    """The statistics also run over the positions of a sample, as in GroupNorm."""

    def channels(self, shape: Sequence[int]) -> int:
        return math.prod(shape[axis] for axis in self.axes)

    def gather(self, x: Tensor) -> Tensor:
        """`[rows, channels]`, or `[samples, positions, channels]` if pooled."""
        lead = (x.shape[0], -1) if self.pooled else (-1,)
        return x.movedim(self.axes, self._last).reshape(*lead, self.channels(x.shape))

    def scatter(self, rows: Tensor, shape: Sequence[int]) -> Tensor:
        """Undoes `gather`."""
        moved = torch.empty(tuple(shape), device="meta").movedim(self.axes, self._last)
        return rows.reshape(moved.shape).movedim(self._last, self.axes).contiguous()

    @property
    def _last(self) -> tuple[int, ...]:
        return tuple(range(-len(self.axes), 0))


@dataclass(frozen=True)
class Formula:
    """One of the library's layers, with its values."""

    kind: str
    layout: Layout
    channels: int
    groups: int
    scalars: dict[str, float]
    weight: Tensor
    bias: Tensor

    def __call__(self, x: Tensor) -> Tensor:
        """In float64, on gathered values."""
        return self.weight * curve(self.kind, x, self.groups, self.scalars) + self.bias

    def explains(self, x: Tensor, y: Tensor, tolerance: float) -> bool:
        """Whether `y` is the result, within a share of each channel's terms."""
        z = curve(self.kind, x, self.groups, self.scalars)
        weight = self.weight.abs()
        size = weight * (z.abs() + self.scalars.get("gain", 1.0)) + self.bias.abs()
        # `1 + w` rounds by the size of 1, however small it is.
        slack = tolerance * (size + 0.01 * weight.max() * (z.abs() + 1))
        return bool(((self.weight * z + self.bias - y).abs() <= slack).all())


def curve(kind: str, x: Tensor, groups: int, scalars: dict[str, float]) -> Tensor:
    """The layer before its weights and biases."""
    x = x.double()
    if kind == "dyt":
        return scalars["gain"] * torch.tanh(scalars["alpha"] * x)
    if kind == "derf":
        return scalars["gain"] * torch.erf(scalars["alpha"] * x + scalars["shift"])
    if kind == "dyisru":
        return scalars["gain"] * x / torch.sqrt(scalars["beta"] + x * x)
    parts = x.unflatten(-1, (groups, -1))
    axes = (1, -1) if kind == "groupnorm" else (-1,)
    if kind != "rmsnorm":
        parts = parts - parts.mean(axes, keepdim=True)
    square = parts.square().mean(axes, keepdim=True) + scalars["eps"]
    return (parts / square.sqrt().clamp_min(1e-300)).flatten(-2)
