"""The layers that a chain of operators may be, from its results alone.

A few probes give the parameters that it must have if it is a layer. `checks.agrees` then shows
whether it is one.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

import numpy as np

from .formula import Formula
from .kinds import GROUP_NORM, KINDS, L2_NORM, LAYER_NORM, RMS_NORM, Kind, Reals
from .layout import Layout, layouts
from .probe import odd_and_even

_LONGEST_ROW = 1 << 16
# At this magnitude eps or beta no longer counts.
LARGE = 2.0**40


class Chain(Protocol):
    """Operators around one root or curve, which work in float64 on flat inputs."""

    @property
    def shape(self) -> tuple[int, ...]:
        """That of its input."""

    @property
    def size(self) -> int:
        """The values of its input."""

    def __call__(self, probe: Reals, /) -> Reals:
        """Its results, for one input or for several in a row."""

    def argument(self, probe: Reals, /) -> Reals:
        """What its root or its curve is given."""


def centered_row(channels: int) -> Reals:
    """Its mean is 0, so it is the same to both norms, and none of its values is 0."""
    return np.append(np.ones(channels - 1), 1 - channels)


def of_tanh(chain: Chain) -> Iterator[Formula]:
    """For a chain around a `tanh`."""
    channels, alpha = math.prod(chain.shape[-1:]), float(chain.argument(np.ones(chain.size))[0])
    if 0 < abs(np.float32(alpha)) < math.inf:
        yield _measured(chain, KINDS["dyt"], Layout(channels), np.ones(channels) / alpha, alpha)


def of_erf(chain: Chain) -> Iterator[Formula]:
    """For a chain around an `erf`."""
    shift, at_one = (float(chain.argument(np.full(chain.size, x))[0]) for x in (0.0, 1.0))
    channels, alpha = math.prod(chain.shape[-1:]), at_one - shift
    if 0 < abs(np.float32(alpha)) < math.inf and np.isfinite(np.float32(shift)):
        # The shifted curve is odd only where it has levelled off.
        level = np.full(channels, LARGE / alpha)
        yield _measured(chain, KINDS["derf"], Layout(channels), level, alpha, shift)


def of_root(chain: Chain, result_shape: tuple[int, ...], may_have_floor: bool) -> Iterator[Formula]:
    """For a chain around a square root."""
    size, last_axis = chain.size, math.prod(chain.shape[-1:])
    at_zero = chain.argument(np.zeros(size))
    probes: list[tuple[Kind, Layout, Reals]] = []
    if at_zero.size == size:
        probes.append((KINDS["dyisru"], Layout(last_axis), np.ones(last_axis)))
    # A group may span several axes, and a chain may spread its statistics before the root.
    for group_len in sorted({size // at_zero.size, last_axis} - {0, 1}):
        for layout in layouts(group_len, chain.shape, result_shape):
            kind = GROUP_NORM if layout.positions > 1 else RMS_NORM
            probes.append((kind, layout, centered_row(group_len)))
    for kind, layout, group in probes:
        group = LARGE * group
        if may_have_floor and kind is RMS_NORM and layout.groups == 1:
            yield from _with_floor(chain, _measured(chain, L2_NORM, layout, group, 0))
        # The root's argument is a multiple of the mean square plus eps.
        grown = chain.argument(layout.fill(group, size))[0] - at_zero[0]
        parameter = float(at_zero[0] / (grown / np.mean(group * group)))
        rounded = np.float32(parameter)
        if 0 <= rounded < math.inf and (rounded or not kind.is_element_wise):
            yield (guess := _measured(chain, kind, layout, group, parameter))
            if kind is RMS_NORM:
                yield replace(guess, kind=LAYER_NORM)


def _measured(chain: Chain, kind: Kind, layout: Layout, group: Reals, *scalars: float) -> Formula:
    """With the weights and biases that the chain shows when each of its groups is this one."""
    probe = layout.fill(group, chain.size)
    odd, even = odd_and_even(layout.gather(chain(probe))[0], layout.gather(chain(-probe))[0])
    parts = odd / kind.curve(group, *scalars), even
    weight, bias = (layout.of_channels(part).astype(np.float32) for part in parts)
    rounded = dict(zip(kind.scalars, (float(np.float32(it)) for it in scalars), strict=True))
    return Formula(kind, layout, rounded, weight, bias)


def _with_floor(chain: Chain, guess: Formula) -> Iterator[Formula]:
    """Rows under a floor come out smaller, by the ratio of their root mean square to its root."""
    row = centered_row(guess.layout.group_len)
    row /= np.sqrt(np.mean(row * row))
    bias, full = (guess(guess.layout.fill(it, chain.size)) for it in (0 * row, row))
    for size in 2.0 ** np.arange(20, -64, -6):
        shrunk = chain(guess.layout.fill(size * row, chain.size)) - bias
        ratio = shrunk @ (full - bias) / np.sum((full - bias) ** 2)
        if not ratio > 0.9:
            if 0 < (floor := np.float32((size / ratio) ** 2)) < math.inf:
                yield replace(guess, scalars={"floor": float(floor)})
            return


def needs_its_groups(formula: Formula) -> bool:
    """Whether nothing plainer does as well."""
    layout, weight = formula.layout, formula.weight
    if layout.positions > 1:
        is_uniform = all(np.allclose(it, it[0], 1e-6, 0) for it in (weight, formula.bias))
        return layout.groups > 1 or not is_uniform or layout.group_len > _LONGEST_ROW
    # A factor or an offset for each token would make a layer too, as large as the whole tensor.
    weight = weight.reshape(layout.groups, -1)
    repeats = any(np.allclose(weight, it, 1e-6, 0) for it in (weight[:1], weight[:, :1]))
    return layout.groups == 1 or not repeats
