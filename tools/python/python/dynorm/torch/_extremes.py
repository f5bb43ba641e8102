"""Whether a formula still holds where a clamp would act, which ordinary inputs seldom reach."""

import itertools
import math
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from ._formula import Formula, curve
from ._probe import Function, free_axes, noise
from ._twin import attempt

# The sum of a row's squares stays finite in float32 at the last of these.
_MAGNITUDES = (1e2, 1e3, 1e4, 1e6, 1e10, 1e14)
_SPIKE = 1e6
# A probe has about this many values, unless its fewest rows have more.
_BUDGET = 2**20
_TOLERANCE = 5e-4


def holds_at_extremes(function: Function, formula: Formula, shape: Sequence[int]) -> bool:
    """For huge inputs, and for those that give the largest results that the formula has."""
    layout = formula.layout
    own = {axis % len(shape) for axis in layout.axes}
    # The positions of a sample set how large a GroupNorm's results get, so they keep their number.
    rows = [0] if layout.pooled else [axis for axis in range(len(shape)) if axis not in own]
    free = [axis for axis, is_free in enumerate(free_axes(function, shape)) if is_free]
    spare = [axis for axis in rows if axis in free]
    small = [1 if axis in spare else length for axis, length in enumerate(shape)]
    usual = layout.gather(noise(small, 0))
    if "eps" in formula.scalars:
        # Values that chance has put close together would magnify the rounding of their mean.
        usual = curve(formula.kind, usual, formula.groups, {"eps": 0.0}).float()

    probes = _probes(formula, usual)
    step = max(1, _BUDGET // usual.numel()) if spare else 1
    while batch := list(itertools.islice(probes, step)):
        x = torch.cat(batch)
        if spare:
            small[spare[0]] = len(x) // len(usual)
        y = attempt(function, layout.scatter(x, small))
        if y is None or not formula.explains(x, layout.gather(y), _TOLERANCE):
            return False
    return True


def _probes(formula: Formula, usual: Tensor) -> Iterator[Tensor]:
    for size in _MAGNITUDES:
        yield from (size * usual, -size * usual)
    if "eps" not in formula.scalars:
        return
    # A norm's result peaks where one value of a group dwarfs the rest.
    peak = math.sqrt(usual[0].numel() / formula.groups)
    count = max(1, _BUDGET // (8 * usual.numel()))
    for sign in (1, -1):
        # A clamp before or after the bias meets the channels at the ends of these orders first.
        scaled = sign * peak * formula.weight
        orders = (reach.argsort().tolist() for reach in (scaled, scaled + formula.bias))
        for channel in {each for order in orders for each in order[:count] + order[-count:]}:
            x = usual.clone(memory_format=torch.contiguous_format)
            x.view(len(x), -1)[:, channel] = sign * _SPIKE
            yield x
