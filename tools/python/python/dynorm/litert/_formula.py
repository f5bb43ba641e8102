"""A layer's formula in float64, and the words that its operator stores."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .. import _layers
from .._arrays import Words, in_layout, prepare
from .._quantization import Quantization
from ._layout import Layout
from ._operators import Reals

_LAYERS: dict[str, Callable[..., _layers.Layer]] = {
    "rmsnorm": _layers.RmsNorm,
    "layernorm": _layers.LayerNorm,
    "dyt": _layers.Dyt,
    "grouped_rmsnorm": _layers.GroupedRmsNorm,
    "grouped_layernorm": _layers.GroupedLayerNorm,
    "groupnorm": _layers.GroupNorm,
}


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

    def completes(self, shorter: "Formula") -> bool:
        """Whether it adds no more to `shorter` than what is missing of a weight and a bias."""
        negligible = 1e-6 * np.abs(shorter.weight).max()
        has_weights = np.ptp(shorter.weight) > negligible
        has_bias = np.abs(shorter.bias).max() > negligible

        def keeps(old: NDArray[np.float32], new: NDArray[np.float32]) -> bool:
            # A reshape or a transposition may repeat the values, or put them in another order.
            return all(abs(it(old) - it(new)) <= negligible for it in (np.min, np.max, np.mean))

        return (not (has_weights or has_bias) or keeps(shorter.weight, self.weight)) and (
            not has_bias or keeps(shorter.bias, self.bias)
        )

    def __call__(self, x: Reals) -> Reals:
        layout = self.layout
        n = normalized(self.kind, self.parameter, layout.gather(x))
        return layout.scatter(layout.spread(self.weight) * n + layout.spread(self.bias))

    def words(self, scales: tuple[Quantization, Quantization] | None) -> Words:
        """What the operator stores: the float layer, or the one prepared between these scales."""
        words = self._layer()._encode(self.layout.positions)
        if scales:
            words = prepare(words, *scales)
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
