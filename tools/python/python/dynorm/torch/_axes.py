"""Where a module's tensors have their channels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from .._formulas.formula import Formula


@dataclass(frozen=True)
class Axes:
    """Which axes of a module's input are its channels."""

    indices: tuple[int, ...]
    """Counted from the end where negative, so that they hold for inputs of other ranks."""
    pooled: bool = False
    """The statistics also run over the positions of a sample, as in GroupNorm."""

    def channels(self, shape: Sequence[int]) -> int:
        return math.prod(shape[axis] for axis in self.indices)

    @property
    def are_last(self) -> bool:
        return self.indices == self._last

    def gather(self, x: Tensor) -> Tensor:
        """`[rows, channels]`, or `[samples, positions, channels]` if pooled."""
        lead = (x.shape[0], -1) if self.pooled else (-1,)
        return x.movedim(self.indices, self._last).reshape(*lead, self.channels(x.shape))

    def scatter(self, rows: Tensor, shape: Sequence[int]) -> Tensor:
        """Undoes `gather`."""
        moved = torch.empty(tuple(shape), device="meta").movedim(self.indices, self._last)
        return rows.reshape(moved.shape).movedim(self._last, self.indices).contiguous()

    @property
    def _last(self) -> tuple[int, ...]:
        return tuple(range(-len(self.indices), 0))


@dataclass(frozen=True, eq=False)
class ModuleFormula(Formula):
    """It holds for what `axes` has gathered."""

    axes: Axes
