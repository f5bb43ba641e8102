"""Which of a tensor's values share their statistics, and which share a weight."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Layout:
    """A sample has `positions` rows, and a group the same run of channels in each."""

    channels: int
    groups: int = 1
    positions: int = 1
    channels_first: bool = False
    columns: int = 1
    """The values in the axes after the channels', if each of those is a row of its own."""

    @property
    def width(self) -> int:
        return self.channels // self.groups

    @property
    def group_len(self) -> int:
        return self.width * self.positions

    def gather(self, x: NDArray[Any]) -> NDArray[Any]:
        """A tensor's values as `[samples, groups, group_len]`."""
        if self.columns > 1:
            x = x.reshape(-1, self.channels, self.columns).swapaxes(1, 2)
        elif not self.channels_first:
            x = x.reshape(-1, self.positions, self.groups, self.width).swapaxes(1, 2)
        return x.reshape(-1, self.groups, self.group_len)

    def scatter(self, groups: NDArray[Any]) -> NDArray[Any]:
        """Undoes `gather`, but for the shape."""
        if self.columns > 1:
            groups = groups.reshape(-1, self.columns, self.channels).swapaxes(1, 2)
        elif not self.channels_first:
            groups = groups.reshape(-1, self.groups, self.positions, self.width).swapaxes(1, 2)
        return groups.ravel()

    def fill(self, group: NDArray[Any], size: int) -> NDArray[Any]:
        """`size` values in which every group is this one."""
        return self.scatter(np.tile(group, size // self.group_len))

    def spread(self, values: NDArray[Any]) -> NDArray[Any]:
        """From a value for each channel to one for each place in a gathered sample."""
        spread = (np.repeat if self.channels_first else np.tile)(values, self.positions)
        return replace(self, columns=1).gather(spread)

    def of_channels(self, sample: NDArray[Any]) -> NDArray[Any]:
        """Undoes `spread`, from the first position."""
        first = sample[:, :: self.positions] if self.channels_first else sample[:, : self.width]
        return first.ravel()


def trailing_sizes(*shapes: tuple[int, ...]) -> list[int]:
    """The values in each shape's last axis, its last two, and so on."""
    return sorted({math.prod(shape[axis:]) for shape in shapes for axis in range(len(shape))} - {1})


def layouts(group_len: int, *shapes: tuple[int, ...]) -> Iterator[Layout]:
    """Those with groups of this length that fit one of the shapes, smaller weights first."""
    sizes = trailing_sizes(*shapes)
    samples = [size for size in sizes if size % group_len == 0]
    found = [Layout(sample, sample // group_len) for sample in samples]
    columns = [Layout(group_len, columns=it) for it in sizes if it * group_len in sizes]
    for inner, sample in itertools.product(sizes, samples):
        groups = sample // group_len
        if sample % inner == 0 and inner < sample and inner % groups == 0:
            found.append(Layout(inner, groups, sample // inner))
        # With one channel it would be a LayerNorm with one weight.
        if group_len % inner == 0 and inner < sample:
            found.append(Layout(sample // inner, groups, inner, channels_first=True))
    # Without weights, an InstanceNorm is also a norm over other axes. Only one short axis is that.
    is_one_axis = any(group_len in shape for shape in shapes)
    early = [it for it in columns if is_one_axis and group_len < it.columns]
    yield from sorted(found + early, key=lambda it: (it.groups > 1, it.channels, it.channels_first))
    yield from (it for it in columns if it not in early)
