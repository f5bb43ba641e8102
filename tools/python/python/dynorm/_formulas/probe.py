"""Finding a function's formula from its outputs alone."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .checks import explains
from .formula import Formula
from .kinds import GROUP_NORM, KINDS, LAYER_NORM, RMS_NORM, Kind, Reals
from .layout import Layout

# Beside this magnitude any eps vanishes, and its square is still far from float32's overflow.
LARGE = 2.0**14
_MAGNITUDES = (1e-3, 0.03, 1.0, 30.0)
_TOLERANCE = 5e-5


@dataclass(frozen=True)
class Probe:
    """A function that works in float32, on `[rows, channels]` or `[samples, positions, channels]`.

    With the second it may only be a GroupNorm, whose layout then stands for any positions.
    """

    function: Callable[[NDArray[Any]], Reals]
    noise: Callable[[int], NDArray[np.float32]]
    """A seed's normally distributed input."""

    def identify(self, may_be_element_wise: bool) -> Formula | None:
        with np.errstate(all="ignore"):
            is_curve = may_be_element_wise and self._is_element_wise()
            return next(filter(self.confirms, self._curves() if is_curve else self._norms()), None)

    def confirms(self, formula: Formula) -> bool:
        inputs = (self._rows(10 + seed) * size for seed, size in enumerate(_MAGNITUDES))
        return all(explains(formula, x, self.function(x), _TOLERANCE) for x in inputs)

    def _rows(self, seed: int) -> NDArray[np.float32]:
        # The mean tells LayerNorm from RMSNorm however wide the rows are.
        return self.noise(seed) + 0.5

    def _constant(self, value: float) -> Reals:
        """Each channel's result where all inputs have this value."""
        y = self.function(np.full_like(self.noise(0), value))
        return np.array(y.reshape(-1, y.shape[-1])[0])

    def _is_element_wise(self) -> bool:
        x, keep = self._rows(1), self._rows(2) > 0.5
        return bool((self.function(x) == self.function(np.where(keep, x, 3 * x + 1)))[keep].all())

    def _norms(self) -> Iterator[Formula]:
        x = np.concatenate([self._rows(seed) for seed in (1, 2, 3)]) * LARGE
        y, opposite = (np.concatenate([*map(self.function, np.split(v, 3))]) for v in (x, -x))
        channels, is_pooled = x.shape[-1], x.ndim == 3
        # Zeros give the biases exactly, unless eps is 0.
        bias = self._constant(0.0)
        if not np.isfinite(bias).all():
            bias = ((y + opposite) / 2).reshape(-1, channels).mean(0)
        # Every norm is odd about its biases. One that an activation follows is not.
        if np.abs(y + opposite - 2 * bias).max() > 1e-2 * np.abs(y - opposite).max():
            return
        most = channels if is_pooled else channels // 2
        for groups in (n for n in range(1, most + 1) if channels % n == 0):
            for kind in [GROUP_NORM] if is_pooled else [RMS_NORM, LAYER_NORM]:
                # The first group alone refutes most guesses, at a fraction of the cost.
                first = slice(channels // groups)
                if _fit(kind, 1, x[..., first], y[..., first], bias[first]) is None:
                    continue
                guess = _fit(kind, groups, x, y, bias)
                if guess is not None and guess.weight.any():
                    yield replace(guess, scalars={"eps": self._eps(guess)})

    def _eps(self, guess: Formula) -> float:
        """Rows of rms `size` come out smaller by `size / sqrt(size² + eps)`."""
        n = guess.normalized_rows(self._rows(4))
        full = guess.weight * n
        for size in (8.0**-step for step in range(-1, 20)):
            ratio = float(((self.function(n * size) - guess.bias) * full).sum() / (full**2).sum())
            if 0 < ratio < 0.7:
                return float(f"{size**2 * (1 / ratio**2 - 1):.5g}")
        return 0.0

    def _curves(self) -> Iterator[Formula]:
        weight, bias = odd_and_even(self._constant(1e15), self._constant(-1e15))
        best = np.abs(weight).argmax()

        def level(x: float) -> float:
            return float((self._constant(x) - bias)[best] / weight[best])

        def reach(target: float) -> float:
            """The input at which the curve has this level, by bisection over its asinh."""
            below, above = -50.0, 50.0
            for _ in range(36):
                middle = (below + above) / 2
                if level(1e-9 * math.sinh(middle)) < target:
                    below = middle
                else:
                    above = middle
            return 1e-9 * math.sinh(above)

        # Anything that keeps growing is no such curve.
        if not abs(level(1e12) - 1) < 1e-3:
            return
        left, right = reach(-0.5), reach(0.5)
        for kind in KINDS.values():
            if kind.from_halves and left < right:
                scalars = kind.from_halves(left, right, len(bias))
                yield Formula(kind, Layout(len(bias)), scalars, weight / scalars["gain"], bias)


def odd_and_even(up: Reals, down: Reals) -> tuple[Reals, Reals]:
    """From the results of opposite inputs: an odd layer's weighted curve, and its bias."""
    return (up - down) / 2, (up + down) / 2


def _fit(kind: Kind, groups: int, x: NDArray[Any], y: Reals, bias: Reals) -> Formula | None:
    """The norm with the best weights, if it comes close."""
    guess = Formula(kind, Layout(len(bias), groups), {"eps": 0.0}, np.ones_like(bias), bias)
    n = guess.normalized_rows(x).reshape(-1, len(bias))
    guess = replace(guess, weight=(n * (y.reshape(n.shape) - bias)).sum(0) / (n * n).sum(0))
    return guess if explains(guess, x, y, 1e-2) else None
