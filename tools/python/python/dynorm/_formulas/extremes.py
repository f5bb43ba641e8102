"""The inputs on which a clamp would act, which ordinary ones seldom reach."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from .formula import Formula

# The sum of a row's squares stays finite in float32 at the last of these.
_MAGNITUDES = (1e2, 1e3, 1e4, 1e6, 1e10, 1e14)
_SPIKE = 1e6


def extremes(
    formula: Formula, noise: NDArray[np.float32], count: int
) -> Iterator[NDArray[np.float32]]:
    """Huge rows like `noise`, and those that give the formula's largest results.

    A norm gets the second in `count` channels at each end of each order.
    """
    is_norm, usual = not formula.kind.is_element_wise, noise
    if is_norm:
        # Values that chance has put close together would magnify the rounding of their mean.
        usual = replace(formula, scalars={"eps": 0.0}).normalized_rows(noise).astype(np.float32)
    for size in _MAGNITUDES:
        yield from (size * usual, -size * usual)
    # A norm's result peaks where one value of a group dwarfs the rest.
    peak = math.sqrt(usual[0].size / formula.layout.groups)
    for sign in (1, -1) if is_norm else ():
        # A clamp before or after the bias meets the channels at the ends of these orders first.
        scaled = sign * peak * formula.weight
        orders = (it.argsort(kind="stable").tolist() for it in (scaled, scaled + formula.bias))
        for channel in {each for order in orders for each in order[:count] + order[-count:]}:
            x = usual.copy()
            x.reshape(len(x), -1)[:, channel] = sign * _SPIKE
            yield x
