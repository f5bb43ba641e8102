"""Probing a module's function, with each choice of axes as its channels."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from .._formulas.formula import Formula
from .._formulas.kinds import Reals
from .._formulas.probe import LARGE, Probe
from ._axes import Axes, ModuleFormula
from ._twin import attempt, tensors

Function = Callable[[Tensor], Any]

MAX_CHANNELS = 65_536


class _Refused(Exception):
    """The function did not take a probe."""


def noise(shape: Sequence[int], seed: int) -> Tensor:
    # A generator of its own leaves the caller's random numbers alone.
    generator = torch.Generator().manual_seed(seed)
    return torch.randn(tuple(shape), generator=generator, device="cpu", dtype=torch.float32)


def ignores_scale(function: Function, shape: Sequence[int]) -> bool:
    """Whether large inputs that differ by a factor give one result, which is not a constant."""
    x = noise(shape, 0) * LARGE
    a, b, other = attempt(function, x), attempt(function, 2 * x), attempt(function, -x)
    if a is None or b is None or other is None:
        return False
    return bool((a - b).abs().mean() < 1e-2 * (a - other).abs().mean())


def is_affine(function: Function, shape: Sequence[int]) -> bool:
    """As MobileBERT's `NoNorm` is."""
    x, step = noise(shape, 0), 2 * noise(shape, 1)
    a, b, c = (attempt(function, x + factor * step) for factor in (-1, 0, 1))
    if a is None or b is None or c is None:
        return False
    return bool((a + c - 2 * b).abs().max() < 1e-4 * (c - a).abs().max())


def free_axes(function: Function, shape: Sequence[int]) -> list[bool]:
    """For each axis, whether it may have any length."""
    shape, free = list(shape), [False] * len(shape)
    # The longest first, so that the later probes are small.
    for axis in sorted(range(len(shape)), key=lambda axis: -shape[axis]):
        tries = ([*shape[:axis], length, *shape[axis + 1 :]] for length in (2, 3))
        free[axis] = all(attempt(function, noise(s, 0)) is not None for s in tries)
        shape[axis] = 3 if free[axis] else shape[axis]
    return free


def identify(function: Function, shape: Sequence[int], module: nn.Module) -> ModuleFormula | None:
    """The layer that gives the function's results on inputs like `shape`, if there is one.

    `module` only breaks ties between readings that agree, and supplies exact digits.
    """
    free = free_axes(function, shape)
    has_state = next(tensors(module), None) is not None
    # Without weights, an InstanceNorm of one length is also a LayerNorm over time.
    pooled_first = hasattr(module, "num_features") or hasattr(module, "num_groups")
    for axes in _choices(free, pooled_first):
        own = {axis % len(shape) for axis in axes.indices}
        small = [3 if free[axis] and axis not in own else n for axis, n in enumerate(shape)]
        if axes.channels(shape) > MAX_CHANNELS:
            continue
        probe = _probe(function, axes, small)
        try:
            # A bare tanh is an activation, and no DyT.
            if found := probe.identify(may_be_element_wise=has_state):
                exact = _with_own_digits(found, module)
                return ModuleFormula(**vars(exact if probe.confirms(exact) else found), axes=axes)
        except _Refused:
            continue
    return None


def _choices(free: list[bool], pooled_first: bool) -> list[Axes]:
    rank = len(free)
    rows = [Axes((-1,))] + [Axes((axis,)) for axis in range(1, rank - 1)]
    pooled = [Axes((1,), pooled=True), Axes((-1,), pooled=True)] if rank > 2 else []
    # Attention's heads come before the positions.
    several = [Axes((1, -1))] if rank > 3 else []
    several += [Axes(tuple(range(-count, 0))) for count in range(2, rank + 1)]
    choices = pooled + rows + several if pooled_first else rows + pooled + several

    def misses_a_fixed_axis(axes: Axes) -> bool:
        own = {axis % rank for axis in axes.indices}
        return any(not free[axis] and axis not in own for axis in range(rank))

    return sorted(choices, key=misses_a_fixed_axis)


def _probe(function: Function, axes: Axes, shape: list[int]) -> Probe:
    def on_rows(x: NDArray[Any]) -> Reals:
        y = attempt(function, axes.scatter(torch.from_numpy(x), shape))
        if y is None:
            raise _Refused
        return np.asarray(axes.gather(y).numpy(force=True))

    return Probe(on_rows, lambda seed: axes.gather(noise(shape, seed)).numpy())


def _with_own_digits(formula: Formula, module: nn.Module) -> Formula:
    """Measured values are off in their last digits. Takes the module's own where they agree."""
    state = [t.detach().flatten() for t in tensors(module) if t.is_floating_point()]
    channels = formula.layout.channels
    vectors = [t.numpy() for t in state if len(t) == channels]
    vectors += [1 + t for t in vectors] + [np.zeros(channels), np.ones(channels)]
    numbers = [v for v in vars(module).values() if isinstance(v, float)]
    for scalar in (t for t in state if len(t) == 1):
        numbers += map(float, (scalar, scalar.exp(), channels * scalar.exp()))
    reach = 2e-6 * (np.abs(formula.weight).max() + np.abs(formula.bias).max())

    def vector(measured: NDArray[Any]) -> NDArray[Any]:
        nearest = min(vectors, key=lambda own: np.abs(own - measured).max()).astype(np.float64)
        return nearest if np.abs(nearest - measured).max() <= reach else measured

    def number(name: str, measured: float) -> float:
        slack = 1e-6 if name == "shift" else 0.0
        near = (v for v in numbers if math.isclose(v, measured, rel_tol=2e-4, abs_tol=slack))
        return min(near, key=lambda own: abs(own - measured), default=measured)

    scalars = {name: number(name, value) for name, value in formula.scalars.items()}
    weight, bias = vector(formula.weight), vector(formula.bias)
    return replace(formula, scalars=scalars, weight=weight, bias=bias)
