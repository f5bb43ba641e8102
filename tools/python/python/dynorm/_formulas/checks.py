"""Whether a function is a formula."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .formula import Formula
from .kinds import Reals

# The float layers' own bound. Constants that were rounded to float32 stay well inside it.
_TOLERANCE = 2e-6
# The rows' magnitudes, as powers of ten times the knee. The first rejects most wrong guesses.
_DECADES = (0, -1.5, -3, -30, 1.5, 30)
# A small tensor is probed repeatedly, until each magnitude has had this many rows.
_PROBE_ROWS = 16
# Probes run together up to this many values.
_BATCH_VALUES = 1 << 16


def explains(formula: Formula, x: NDArray[Any], y: NDArray[Any], tolerance: float) -> bool:
    """Whether the rounded `y` is the result of the rows `x`, within a share of each one's terms."""
    with np.errstate(all="ignore"):
        n, weight = formula.normalized_rows(x), np.abs(formula.weight)
        # `1 + w` rounds by the size of 1, however small it is.
        floor = 0.01 * weight.max()
        size = (weight + floor) * np.abs(n) + (weight * formula.gain + np.abs(formula.bias) + floor)
        return bool(np.all(np.abs(formula.weight * n + formula.bias - y) <= tolerance * size))


def agrees(formula: Formula, function: Callable[[Reals], Reals], size: int) -> bool:
    """Whether a function that works in float64, on inputs of `size` values, is the formula.

    Two smooth functions that agree on random rows are the same, and a clamp shows at the largest or
    the smallest of them. A constant may touch a single value, so every row gets every magnitude.
    """
    layout = formula.layout
    weight, bias = layout.spread(formula.weight), layout.spread(formula.bias)
    for rows in _probes(size, layout.group_len):
        rows = (formula.knee or 1) * rows.reshape(-1, layout.groups, layout.group_len)
        n = formula.normalized(rows)
        error = np.abs(layout.gather(function(layout.scatter(rows))) - (weight * n + bias))
        # Taking the mean away makes an error relative to the row, not to one value.
        scale = np.abs(n).max(-1, keepdims=True) if formula.kind.is_centered else np.abs(n)
        bound = _TOLERANCE * (np.abs(weight) * (scale + 1e-6) + np.abs(bias))
        if not np.all((error <= bound) & np.isfinite(bound)):
            return False
    return True


def _probes(size: int, length: int) -> Iterator[Reals]:
    """Batches of inputs, in rows of this length with an offset and sometimes an outlier."""
    random, batch = np.random.default_rng(0), []
    count = math.ceil(_PROBE_ROWS * length / size) * size // length
    for decade in _DECADES:
        rows = random.standard_normal((count, length))
        rows[np.arange(count), random.integers(length, size=count)] *= random.choice(
            [1, 100], count
        )
        rows += random.uniform(-3, 3, (count, 1))
        rows *= 10 ** (decade + random.uniform(-0.5, 0.5, (count, 1)))
        batch.append(rows)
        if len(batch) * rows.size >= _BATCH_VALUES:
            yield np.concatenate(batch)
            batch = []
    # Each value has then been huge with both signs.
    yield np.concatenate([*batch, -rows])
