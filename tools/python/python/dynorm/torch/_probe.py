"""Finding a function's formula from its outputs alone."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor, nn

from ._formula import Formula, Layout, curve
from ._twin import attempt, tensors

Function = Callable[[Tensor], Any]

MAX_CHANNELS = 65_536
# Beside this magnitude any eps vanishes, and its square is still far from overflow.
_LARGE = 2.0**14
_MAGNITUDES = (1e-3, 0.03, 1.0, 30.0)
_TOLERANCE = 5e-5


class _Refused(Exception):
    """The function did not take a probe."""


def noise(shape: Sequence[int], seed: int) -> Tensor:
    # A generator of its own leaves the caller's random numbers alone.
    generator = torch.Generator().manual_seed(seed)
    return torch.randn(tuple(shape), generator=generator, device="cpu", dtype=torch.float32)


def ignores_scale(function: Function, shape: Sequence[int]) -> bool:
    """Whether large inputs that differ by a factor give one result, which is not a constant."""
    x = noise(shape, 0) * _LARGE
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


def identify(function: Function, shape: Sequence[int], module: nn.Module) -> Formula | None:
    """The layer that gives the function's results on inputs like `shape`, if there is one.

    `module` only breaks ties between readings that agree, and supplies exact digits.
    """
    free = free_axes(function, shape)
    has_state = next(tensors(module), None) is not None
    # Without weights, an InstanceNorm of one length is also a LayerNorm over time.
    pooled_first = hasattr(module, "num_features") or hasattr(module, "num_groups")
    for layout in _layouts(free, pooled_first):
        own = {axis % len(shape) for axis in layout.axes}
        small = [3 if free[axis] and axis not in own else n for axis, n in enumerate(shape)]
        if layout.channels(shape) > MAX_CHANNELS:
            continue
        probe = _Probe(function, layout, small)
        try:
            # A bare tanh is an activation, and no DyT.
            guesses = probe.curves() if has_state and probe.is_element_wise() else probe.norms()
            found = next((guess for guess in guesses if probe.confirms(guess)), None)
            if found is not None:
                exact = _with_own_digits(found, module)
                return exact if probe.confirms(exact) else found
        except _Refused:
            continue
    return None


def _layouts(free: list[bool], pooled_first: bool) -> list[Layout]:
    rank = len(free)
    rows = [Layout((-1,))] + [Layout((axis,)) for axis in range(1, rank - 1)]
    pooled = [Layout((1,), pooled=True), Layout((-1,), pooled=True)] if rank > 2 else []
    # Attention's heads come before the positions.
    several = [Layout((1, -1))] if rank > 3 else []
    several += [Layout(tuple(range(-count, 0))) for count in range(2, rank + 1)]
    layouts = pooled + rows + several if pooled_first else rows + pooled + several

    def misses_a_fixed_axis(layout: Layout) -> bool:
        own = {axis % rank for axis in layout.axes}
        return any(not free[axis] and axis not in own for axis in range(rank))

    return sorted(layouts, key=misses_a_fixed_axis)


class _Probe:
    """A function, seen through one layout."""

    def __init__(self, function: Function, layout: Layout, shape: list[int]) -> None:
        self.function, self.layout, self.shape = function, layout, shape
        self.channels = layout.channels(shape)

    def __call__(self, x: Tensor) -> Tensor:
        y = attempt(self.function, self.layout.scatter(x, self.shape))
        if y is None:
            raise _Refused
        return self.layout.gather(y)

    def noise(self, seed: int) -> Tensor:
        # The mean tells LayerNorm from RMSNorm however wide the rows are.
        return self.layout.gather(noise(self.shape, seed)) + 0.5

    def constant(self, value: float) -> Tensor:
        """Each channel's result where all inputs have this value."""
        return self(torch.full_like(self.noise(0), value)).reshape(-1, self.channels)[0]

    def confirms(self, formula: Formula) -> bool:
        inputs = (self.noise(10 + seed) * size for seed, size in enumerate(_MAGNITUDES))
        return all(formula.explains(x, self(x), _TOLERANCE) for x in inputs)

    def is_element_wise(self) -> bool:
        x, keep = self.noise(1), self.noise(2) > 0.5
        return bool((self(x) == self(torch.where(keep, x, 3 * x + 1)))[keep].all())

    def norms(self) -> Iterator[Formula]:
        x = torch.cat([self.noise(seed) for seed in (1, 2, 3)]) * _LARGE
        y, opposite = (torch.cat([self(part) for part in v.chunk(3)]) for v in (x, -x))
        # Zeros give the biases exactly, unless eps is 0.
        bias = self.constant(0.0)
        if not bias.isfinite().all():
            bias = ((y + opposite) / 2).reshape(-1, self.channels).mean(0)
        # Every norm is odd about its biases. One that an activation follows is not.
        if (y + opposite - 2 * bias).abs().max() > 1e-2 * (y - opposite).abs().max():
            return
        kinds = ["groupnorm"] if self.layout.pooled else ["rmsnorm", "layernorm"]
        most = self.channels if self.layout.pooled else self.channels // 2
        for groups in (n for n in range(1, most + 1) if self.channels % n == 0):
            for kind in kinds:
                # The first group alone refutes most guesses, at a fraction of the cost.
                first = slice(self.channels // groups)
                if self._fit(kind, 1, x[..., first], y[..., first], bias[first]) is None:
                    continue
                guess = self._fit(kind, groups, x, y, bias)
                if guess is not None and guess.weight.any():
                    yield replace(guess, scalars={"eps": self._eps(guess)})

    def _fit(self, kind: str, groups: int, x: Tensor, y: Tensor, bias: Tensor) -> Formula | None:
        """The norm with the best weights, if it comes close."""
        z = curve(kind, x, groups, {"eps": 0.0}).reshape(-1, len(bias))
        weight = (z * (y.reshape(z.shape) - bias)).sum(0) / z.square().sum(0)
        guess = Formula(kind, self.layout, len(bias), groups, {"eps": 0.0}, weight, bias)
        return guess if guess.explains(x, y, 1e-2) else None

    def _eps(self, guess: Formula) -> float:
        """Rows of rms `size` come out smaller by `size / sqrt(size² + eps)`."""
        z = curve(guess.kind, self.noise(4), guess.groups, guess.scalars)
        full = guess.weight * z
        for size in (8.0**-step for step in range(-1, 20)):
            ratio = float(((self(z * size) - guess.bias) * full).sum() / full.square().sum())
            if 0 < ratio < 0.7:
                return float(f"{size**2 * (1 / ratio**2 - 1):.5g}")
        return 0.0

    def curves(self) -> Iterator[Formula]:
        high, low = self.constant(1e15), self.constant(-1e15)
        weight, bias = (high - low) / 2, (high + low) / 2
        best = int(weight.abs().argmax())

        def level(x: float) -> float:
            return float((self.constant(x) - bias)[best] / weight[best])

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
        if not left < right:
            return
        half, gain = (right - left) / 2, math.sqrt(self.channels)
        slope = float(torch.erfinv(torch.tensor(0.5, dtype=torch.float64))) / half
        for kind, scalars in (
            ("dyt", {"alpha": math.atanh(0.5) / half, "gain": 1.0}),
            ("dyisru", {"beta": 3 * half**2, "gain": gain}),
            ("derf", {"alpha": slope, "shift": -slope * (left + right) / 2, "gain": 1.0}),
        ):
            own = weight / scalars["gain"]
            yield Formula(kind, self.layout, self.channels, 1, scalars, own, bias)


def _with_own_digits(formula: Formula, module: nn.Module) -> Formula:
    """Measured values are off in their last digits. Takes the module's own where they agree."""
    state = [t.detach().flatten() for t in tensors(module) if t.is_floating_point()]
    vectors = [t for t in state if len(t) == formula.channels]
    vectors += [1 + t for t in vectors]
    vectors += [torch.full((formula.channels,), value, device="cpu") for value in (0.0, 1.0)]
    numbers = [v for v in vars(module).values() if isinstance(v, float)]
    for scalar in (t for t in state if len(t) == 1):
        numbers += map(float, (scalar, scalar.exp(), formula.channels * scalar.exp()))
    reach = 2e-6 * float(formula.weight.abs().max() + formula.bias.abs().max())

    def vector(measured: Tensor) -> Tensor:
        nearest = min(vectors, key=lambda own: float((own - measured).abs().max()))
        return nearest.double() if (nearest - measured).abs().max() <= reach else measured

    def number(name: str, measured: float) -> float:
        slack = 1e-6 if name == "shift" else 0.0
        near = (v for v in numbers if math.isclose(v, measured, rel_tol=2e-4, abs_tol=slack))
        return min(near, key=lambda own: abs(own - measured), default=measured)

    scalars = {name: number(name, value) for name, value in formula.scalars.items()}
    weight, bias = vector(formula.weight), vector(formula.bias)
    return replace(formula, scalars=scalars, weight=weight, bias=bias)
