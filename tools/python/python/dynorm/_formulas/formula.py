"""A layer with its values."""

import math
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arrays import Words, in_columns, in_layout, prepare
from .._quantization import Quantization
from .kinds import GROUP_NORM, KINDS, L2_NORM, Kind, Reals, Scalars
from .layout import Layout

Role: TypeAlias = Literal["weight", "bias"]


@dataclass(frozen=True, eq=False)
class Formula:
    """`weight * gain * curve(x) + bias`"""

    kind: Kind
    """Never a `grouped_` one, since the layout has the groups."""
    layout: Layout
    scalars: Scalars
    """The kind's own, and a `gain` unless the weights hold it."""
    weight: NDArray[np.floating[Any]]
    bias: NDArray[np.floating[Any]]

    @property
    def layer_kind(self) -> Kind:
        """That of the library's layer."""
        is_grouped = self.layout.groups > 1 and self.kind is not GROUP_NORM
        return KINDS[f"grouped_{self.kind.name}"] if is_grouped else self.kind

    @property
    def arrays(self) -> list[tuple[Role, NDArray[np.floating[Any]]]]:
        return [("weight", self.weight), ("bias", self.bias)]

    @property
    def gain(self) -> float:
        return self.scalars.get("gain", 1.0)

    @property
    def knee(self) -> float:
        return self.kind.knee(*self._arguments)

    @property
    def _arguments(self) -> list[float]:
        return [self.scalars[name] for name in self.kind.scalars]

    def normalized(self, groups: Reals) -> Reals:
        """Before the weights and biases, on values that the layout has gathered."""
        return self.gain * self.kind.curve(groups, *self._arguments)

    def normalized_rows(self, x: NDArray[Any]) -> Reals:
        """The same on `[rows, channels]`, or on `[samples, positions, channels]` of any length."""
        layout = replace(self.layout, positions=math.prod(x.shape[1:-1]), channels_first=False)
        groups = layout.gather(np.asarray(x, np.float64))
        return layout.scatter(self.normalized(groups)).reshape(x.shape)

    def __call__(self, x: Reals) -> Reals:
        layout = self.layout
        n = self.normalized(layout.gather(x))
        return layout.scatter(layout.spread(self.weight) * n + layout.spread(self.bias))

    def floats(self, is_whole: bool = False) -> Words:
        """The float layer's words. Unless `is_whole`, they lack weights of 1 and biases of 0."""
        layout, (parameter, shift, *_) = self.layout, (*self._arguments, 0, 0)
        return _native.encode(
            self.layer_kind.number,
            (layout.channels, layout.groups, layout.positions),
            (parameter, shift, self.gain, self.kind is L2_NORM),
            self.weight.astype(np.float32) if is_whole or np.any(self.weight != 1) else None,
            self.bias.astype(np.float32) if is_whole or self.bias.any() else None,
        )

    def words(
        self, scales: tuple[Quantization, Quantization] | None, is_whole: bool = False
    ) -> Words:
        """What an operator stores: the float layer, or the one prepared between these scales."""
        words = prepare(self.floats(is_whole), *scales) if scales else self.floats(is_whole)
        if self.layout.columns > 1:
            return in_columns(words, self.layout.columns)
        return in_layout(words, self.layout.channels_first)
