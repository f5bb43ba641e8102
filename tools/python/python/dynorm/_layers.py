"""The float layers, and the integer layers that they prepare."""

import math
import operator
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import (
    CHANNELS_FIRST,
    COLUMNS,
    FURTHER_INPUTS,
    RELU,
    Scales,
    Words,
    as_floats,
    as_words,
    check_rows,
    in_layout,
    positions_of,
    prepare,
    run,
    run_to_int8,
)
from ._formulas.kinds import KINDS, NAMES
from ._quantization import Quantization, from_native


class Layer:
    """`weight * n + bias` over the last axis, where each kind of layer has its own `n`.

    `weight` has a value for each channel, or is the number of channels for weights of 1.
    """

    kind: ClassVar[str]

    def __init__(
        self,
        weight: ArrayLike,
        bias: ArrayLike | None,
        scalars: tuple[float, float, float],
        groups: int = 1,
    ) -> None:
        self.channels: int = _channels(weight)
        weights = None if np.ndim(weight) == 0 else _vector(weight, "weight")
        biases = None if bias is None else _vector(bias, "bias")
        self._shape = self.channels, _count(groups, "groups")
        self._parts = (*scalars, False), weights, biases
        self._words = self._encode(positions=1)

    def _encode(self, positions: int) -> Words:
        shape = (*self._shape, _count(positions, "positions"))
        return _native.encode(KINDS[self.kind].number, shape, *self._parts)

    def _words_for(self, x: NDArray[Any]) -> Words:
        check_rows(x, self.channels)
        return self._words

    def __call__(self, x: ArrayLike, *, fast: bool = False) -> NDArray[Any]:
        """Takes float32, float16 or bfloat16, and gives the same. A list counts as float32."""
        x = as_floats(x)
        return run(self._words_for(x), x, x.dtype, fast)

    def to_int8(
        self,
        x: ArrayLike,
        scales: Scales = "row",
        *,
        residual: NDArray[Any] | None = None,
        fast: bool = False,
    ) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """The layer's results as int8, with ties to even, and their scales. The channels are last.

        "row" finds a symmetric scale for each row, and "block" for each 32 values of one. They have
        the shape of `x` but for the last axis. Zeros get a scale of 0. A result that is NaN or
        infinite makes its scale so, and all the steps of that scale 0.

        With a `Quantization`, whose scale comes back with no axes, results saturate and NaN gives
        the zero point.

        With a `residual`, it does `residual += x` in place, and takes the layer of that sum.
        """
        x = as_floats(x)
        return run_to_int8(self._words_for(x), x, scales, residual, fast)

    def prepare(self, input: Quantization, output: Quantization) -> "Prepared":
        """The layer for integers: int8 to int8, or int16 to int16 or int8."""
        return Prepared(prepare(self._words, input, output))


class RmsNorm(Layer):
    """`n = x / sqrt(mean(x**2) + eps)`"""

    kind = "rmsnorm"

    def __init__(self, weight: ArrayLike, eps: float, *, bias: ArrayLike | None = None) -> None:
        super().__init__(weight, bias, (eps, 0, 1))


class LayerNorm(Layer):
    """`n = (x - mean(x)) / sqrt(var(x) + eps)`"""

    kind = "layernorm"

    def __init__(self, weight: ArrayLike, eps: float, *, bias: ArrayLike | None = None) -> None:
        super().__init__(weight, bias, (eps, 0, 1))


class Dyt(Layer):
    """`n = gain * tanh(alpha * x)`"""

    kind = "dyt"

    def __init__(
        self, weight: ArrayLike, alpha: float, *, bias: ArrayLike | None = None, gain: float = 1
    ) -> None:
        super().__init__(weight, bias, (alpha, 0, gain))


class DyIsru(Layer):
    """`n = gain * x / sqrt(beta + x**2)`, where the gain is `sqrt(channels)` unless given."""

    kind = "dyisru"

    def __init__(
        self,
        weight: ArrayLike,
        beta: float,
        *,
        bias: ArrayLike | None = None,
        gain: float | None = None,
    ) -> None:
        gain = math.sqrt(_channels(weight)) if gain is None else gain
        super().__init__(weight, bias, (beta, 0, gain))


class Derf(Layer):
    """`n = gain * erf(alpha * x + shift)`"""

    kind = "derf"

    def __init__(
        self,
        weight: ArrayLike,
        alpha: float,
        shift: float = 0,
        *,
        bias: ArrayLike | None = None,
        gain: float = 1,
    ) -> None:
        super().__init__(weight, bias, (alpha, shift, gain))


class GroupedRmsNorm(Layer):
    """`RmsNorm` of each of `groups` runs of channels, with a weight for each channel of the row."""

    kind = "grouped_rmsnorm"

    def __init__(
        self, weight: ArrayLike, groups: int, eps: float, *, bias: ArrayLike | None = None
    ) -> None:
        super().__init__(weight, bias, (eps, 0, 1), groups)


class GroupedLayerNorm(Layer):
    """As `GroupedRmsNorm`, for `LayerNorm`."""

    kind = "grouped_layernorm"

    def __init__(
        self, weight: ArrayLike, groups: int, eps: float, *, bias: ArrayLike | None = None
    ) -> None:
        super().__init__(weight, bias, (eps, 0, 1), groups)


class GroupNorm(Layer):
    """`LayerNorm` of each group of channels, over all the positions of a sample.

    With a group for each channel it is InstanceNorm. An array's first axis counts the samples,
    and the channels are a sample's last axis, or its first. An array with two axes is refused,
    since it could as well be one sample as a batch.
    """

    kind = "groupnorm"

    def __init__(
        self, weight: ArrayLike, groups: int, eps: float, *, bias: ArrayLike | None = None
    ) -> None:
        super().__init__(weight, bias, (eps, 0, 1), groups)

    def _words_for(self, x: NDArray[Any], channels_first: bool = False) -> Words:
        words = self._encode(positions_of(x, self.channels, channels_first))
        return in_layout(words, channels_first)

    def __call__(
        self, x: ArrayLike, *, fast: bool = False, channels_first: bool = False
    ) -> NDArray[Any]:
        """Takes the types that any float layer takes, and any number of positions."""
        x = as_floats(x)
        return run(self._words_for(x, channels_first), x, x.dtype, fast)

    def prepare(
        self, input: Quantization, output: Quantization, *, positions: int | None = None
    ) -> "Prepared":
        """The layer for integers, which takes only samples of this many positions."""
        if positions is None:
            raise TypeError("preparing a GroupNorm needs the `positions` of a sample")
        return Prepared(prepare(self._encode(positions), input, output))


class Prepared:
    """An integer layer or activation, with the bits that the device gives.

    `words` is its stored form, which Rust and C load. Build one from those words, or from any
    buffer of their little-endian bytes.
    """

    def __init__(self, words: ArrayLike | bytes) -> None:
        self.words: NDArray[np.uint32] = as_words(words)
        self.words.flags.writeable = False
        if np.array_equal(self.words[:1], CHANNELS_FIRST):
            raise ValueError(
                "the first of these words is an operator's mark for channels first; "
                "leave it out, and call the layer with channels_first=True"
            )
        if np.array_equal(self.words[:1], RELU):
            raise ValueError("the first two of these words are an operator's RELU; leave them out")
        if np.isin(self.words[:1], [*COLUMNS, *FURTHER_INPUTS]).any():
            raise ValueError("these words are an operator's, with more in front of the layer's own")
        kind, channels, positions, input, output = _native.describe(self.words)
        if input is None or output is None:
            raise ValueError("these words hold a float layer, not a prepared one")
        self.kind: str = NAMES[kind]
        self.channels: int = channels
        # Only a GroupNorm has more than one.
        self.positions: int = positions
        self.input: Quantization = from_native(input)
        self.output: Quantization = from_native(output)
        version, arithmetic = _native.format_of(self.words)
        self.version: int = version
        # The code of the arithmetic that `Precise` runs.
        self.arithmetic: int = arithmetic

    def __call__(
        self, x: ArrayLike, *, fast: bool = False, channels_first: bool = False
    ) -> NDArray[Any]:
        """Takes an array of the input's type. Only a GroupNorm can take the channels first."""
        x = np.asarray(x)
        if x.dtype.name != self.input.dtype.name:
            raise TypeError(f"this layer takes {self.input.dtype}, not {x.dtype}")
        if self.kind != "groupnorm":
            if channels_first:
                raise ValueError(f"a {self.kind} takes the channels last")
            if not KINDS[self.kind].is_activation:
                check_rows(x, self.channels)
        elif (found := positions_of(x, self.channels, channels_first)) != self.positions:
            raise ValueError(f"this layer takes samples of {self.positions} positions, not {found}")
        return run(in_layout(self.words, channels_first), x, self.output.dtype, fast)


def _count(number: Any, name: str) -> int:
    if not 0 < operator.index(number) < 2**32:
        raise ValueError(f"a layer cannot have {number} {name}")
    return operator.index(number)


def _channels(weight: Any) -> int:
    return _count(weight if np.ndim(weight) == 0 else np.size(weight), "channels")


def _vector(values: ArrayLike, name: str) -> NDArray[np.float32]:
    if np.ndim(values) != 1:
        raise ValueError(f"the {name} must have one axis, not the shape {np.shape(values)}")
    return np.array(values, np.float32)
