"""Which layer a chain computes, found from its results alone.

A few probes give the parameters that it must have if it is a layer. Random rows of every magnitude
then show whether it is one. A chain has no clamp after its curve, so it is smooth there, and two
smooth functions that agree on random rows are the same.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _layers, _native
from .._arrays import Words, in_layout
from .._quantization import Quantization, to_native
from ._evaluate import Outcome, Reals
from ._layout import Layout, layouts, trailing_sizes

# The float layers' own bound. Constants that were rounded to float32 stay well inside it.
TOLERANCE = 2e-6
_PROBE_ROWS = 96
_LONGEST_ROW = 1 << 16
# At this magnitude eps or beta no longer counts.
LARGE = 2.0**40
_LAYERS: dict[str, Callable[..., _layers.Layer]] = {
    "rmsnorm": _layers.RmsNorm,
    "layernorm": _layers.LayerNorm,
    "dyt": _layers.Dyt,
    "grouped_rmsnorm": _layers.GroupedRmsNorm,
    "grouped_layernorm": _layers.GroupedLayerNorm,
    "groupnorm": _layers.GroupNorm,
}

# Takes as many values as the chain's input has.
Chain: TypeAlias = Callable[[Reals], Outcome]


@dataclass(frozen=True, eq=False)
class Formula:
    """A layer, with any gain in its weights."""

    # What it does to one group.
    kind: str
    layout: Layout
    # eps, alpha or beta.
    parameter: float
    weight: NDArray[np.float32]
    bias: NDArray[np.float32]

    @property
    def layer_kind(self) -> str:
        if self.layout.positions > 1:
            return "groupnorm"
        return f"grouped_{self.kind}" if self.layout.groups > 1 else self.kind

    @property
    def is_element_wise(self) -> bool:
        return self.kind in ("dyt", "dyisru")

    @property
    def knee(self) -> float:
        """The input's magnitude at which the layer stops being linear."""
        return 1 / abs(self.parameter) if self.kind == "dyt" else math.sqrt(self.parameter)

    def __call__(self, x: Reals) -> Reals:
        layout = self.layout
        n = normalized(self.kind, self.parameter, layout.gather(x))
        return layout.scatter(layout.spread(self.weight) * n + layout.spread(self.bias))

    def words(self, scales: tuple[Quantization, Quantization] | None, version: int) -> Words:
        """What the operator stores: the float layer, or the one prepared between these scales."""
        words = self._layer()._encode(self.layout.positions)
        if scales:
            words = _native.prepare(words, to_native(scales[0]), to_native(scales[1]), version)
        return in_layout(words, self.layout.channels_first)

    def _layer(self) -> _layers.Layer:
        weight = self.layout.channels if np.all(self.weight == 1) else self.weight
        bias = self.bias if self.bias.any() else None
        if self.kind == "dyisru":
            return _layers.DyIsru(weight, self.parameter, bias=bias, gain=1)
        groups = [] if self.layer_kind == self.kind else [self.layout.groups]
        return _LAYERS[self.layer_kind](weight, *groups, self.parameter, bias=bias)


def normalized(kind: str, parameter: float, rows: Reals) -> Reals:
    if kind == "dyt":
        return np.tanh(parameter * rows)
    if kind == "layernorm":
        rows = rows - rows.mean(-1, keepdims=True)
    squares = rows * rows if kind == "dyisru" else (rows * rows).mean(-1, keepdims=True)
    root = np.sqrt(squares + parameter)
    return np.divide(rows, root, out=np.zeros_like(rows), where=root > 0)


def centered_row(channels: int) -> Reals:
    """Its mean is 0, so it is the same to both norms, and none of its values is 0."""
    return np.append(np.ones(channels - 1), 1 - channels)


def identify(
    chain: Chain, shape: tuple[int, ...], result_shape: tuple[int, ...], is_tanh: bool
) -> Formula | None:
    size = math.prod(shape)
    with np.errstate(all="ignore"):
        guesses = _guesses(chain, shape, trailing_sizes(shape, result_shape), is_tanh)
        return next(
            (it for it in guesses if _needs_its_groups(it) and _agrees(chain, size, it)), None
        )


def _guesses(
    chain: Chain, shape: tuple[int, ...], sizes: list[int], is_tanh: bool
) -> Iterator[Formula]:
    size, last_axis = math.prod(shape), math.prod(shape[-1:])

    def formula(kind: str, layout: Layout, parameter: float, group: Reals) -> Formula:
        # Every layer is odd but for its bias.
        up, down = (layout.gather(chain(layout.fill(it, size)).result)[0] for it in (group, -group))
        parts = (up - down) / 2 / normalized(kind, parameter, group), (up + down) / 2
        weight, bias = (layout.of_channels(part).astype(np.float32) for part in parts)
        return Formula(kind, layout, float(np.float32(parameter)), weight, bias)

    ones = np.ones(last_axis)
    if is_tanh:
        alpha = float(chain(np.ones(size)).argument.flat[0])
        if 0 < abs(np.float32(alpha)) < math.inf:
            yield formula("dyt", Layout(last_axis), alpha, ones / alpha)
        return

    at_zero = chain(np.zeros(size)).argument
    probes: list[tuple[tuple[str, ...], Layout, Reals]]
    probes = [(("dyisru",), Layout(last_axis), ones)] if at_zero.size == size else []
    # A group may span several axes, and a chain may spread its statistics before the root.
    for group_len in sorted({size // at_zero.size, last_axis} - {0, 1}):
        for layout in layouts(group_len, sizes):
            kinds = ("rmsnorm", "layernorm")[layout.positions > 1 :]
            probes.append((kinds, layout, centered_row(group_len)))
    for kinds, layout, group in probes:
        # The root's argument is a multiple of the mean square plus eps.
        group = LARGE * group
        grown = chain(layout.fill(group, size)).argument.flat[0] - at_zero.flat[0]
        parameter = float(at_zero.flat[0] / (grown / np.mean(group * group)))
        if 0 <= np.float32(parameter) < math.inf and (
            np.float32(parameter) or "layernorm" in kinds
        ):
            yield from (formula(kind, layout, parameter, group) for kind in kinds)


def _needs_its_groups(formula: Formula) -> bool:
    """Whether nothing plainer does as well."""
    layout, weight = formula.layout, formula.weight
    if layout.positions > 1:
        is_uniform = all(np.allclose(it, it[0], 1e-6, 0) for it in (weight, formula.bias))
        return layout.groups > 1 or not is_uniform or layout.group_len > _LONGEST_ROW
    # A factor or an offset for each token would make a layer too, as large as the whole tensor.
    weight = weight.reshape(layout.groups, -1)
    repeats = any(np.allclose(weight, it, 1e-6, 0) for it in (weight[:1], weight[:, :1]))
    return layout.groups == 1 or not repeats


def _agrees(chain: Chain, size: int, formula: Formula) -> bool:
    random = np.random.default_rng(0)
    layout = formula.layout
    count, length = size // layout.group_len, layout.group_len
    weight, bias = layout.spread(formula.weight), layout.spread(formula.bias)
    for _ in range(math.ceil(_PROBE_ROWS / count)):
        rows = random.standard_normal((count, length))
        rows[np.arange(count), random.integers(length, size=count)] *= random.choice(
            [1, 100], count
        )
        rows += random.uniform(-3, 3, (count, 1))
        decades = random.uniform(-1, 1, (count, 1)) * random.choice([3, 15], (count, 1))
        rows *= (formula.knee or 1) * 10**decades

        n = normalized(formula.kind, formula.parameter, rows).reshape(-1, layout.groups, length)
        error = np.abs(layout.gather(chain(layout.scatter(rows)).result) - (weight * n + bias))
        # Taking the mean away makes an error relative to the row, not to one value.
        scale = np.abs(n).max(-1, keepdims=True) if formula.kind == "layernorm" else np.abs(n)
        bound = TOLERANCE * (np.abs(weight) * (scale + 1e-6) + np.abs(bias))
        if not np.all((error <= bound) & np.isfinite(bound)):
            return False
    return True
