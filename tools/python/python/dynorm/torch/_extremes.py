"""Whether a formula still holds where a clamp would act, which ordinary inputs seldom reach."""

import itertools
from collections.abc import Sequence

import numpy as np
import torch

from .._formulas.checks import explains
from .._formulas.extremes import extremes
from ._axes import ModuleFormula
from ._probe import Function, free_axes, noise
from ._twin import attempt

# A probe has about this many values, unless its fewest rows have more.
_BUDGET = 2**20
_TOLERANCE = 5e-4


def holds_at_extremes(function: Function, formula: ModuleFormula, shape: Sequence[int]) -> bool:
    """For huge inputs, and for those that give the largest results that the formula has."""
    axes = formula.axes
    own = {axis % len(shape) for axis in axes.indices}
    # The positions of a sample set how large a GroupNorm's results get, so they keep their number.
    rows = [0] if axes.pooled else [axis for axis in range(len(shape)) if axis not in own]
    free = [axis for axis, is_free in enumerate(free_axes(function, shape)) if is_free]
    spare = [axis for axis in rows if axis in free]
    small = [1 if axis in spare else length for axis, length in enumerate(shape)]
    usual = axes.gather(noise(small, 0)).numpy()

    probes = extremes(formula, usual, max(1, _BUDGET // (8 * usual.size)))
    step = max(1, _BUDGET // usual.size) if spare else 1
    while batch := list(itertools.islice(probes, step)):
        x = np.concatenate(batch)
        if spare:
            small[spare[0]] = len(x) // len(usual)
        y = attempt(function, axes.scatter(torch.from_numpy(x), small))
        if y is None or not explains(formula, x, axes.gather(y).numpy(force=True), _TOLERANCE):
            return False
    return True
