"""The Keras layers.

A weights file finds a layer by the name of its class. So the norms' classes are named as Keras's
own, and either kind of layer loads the other's files.
"""

import math
from collections.abc import Sequence
from typing import Any

import keras
from keras import ops

from ._drop_in import DropIn, Shape
from ._short_names import ShortNamed, register_short_name

_serializable = keras.saving.register_keras_serializable("dynorm")


def _divided_by_rms(x: Any, axes: list[int], epsilon: float) -> Any:
    return x * ops.rsqrt(ops.mean(x * x, axis=axes, keepdims=True) + epsilon)


@register_short_name
@_serializable
class RMSNormalization(ShortNamed, DropIn):
    """`scale * x / sqrt(mean(x**2) + epsilon)`, as Keras's own layer. `bias=True` adds a bias."""

    def __init__(
        self,
        axis: int | Sequence[int] = -1,
        epsilon: float = 1e-6,
        *,
        bias: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(axis, epsilon, **{"center": bias, **kwargs})

    @property
    def scale(self) -> Any:
        """The weights, by the name that they have in Keras's own layer."""
        return self.gamma

    def _normalize(self, x: Any, axes: list[int]) -> Any:
        return _divided_by_rms(x, axes, self.epsilon)


@register_short_name
@_serializable
class LayerNormalization(ShortNamed, DropIn):
    """`gamma * (x - mean(x)) / sqrt(var(x) + epsilon) + beta`, as Keras's own layer."""

    def _normalize(self, x: Any, axes: list[int]) -> Any:
        return _divided_by_rms(x - ops.mean(x, axis=axes, keepdims=True), axes, self.epsilon)


@_serializable
class DyT(DropIn):
    """`gamma * tanh(alpha * x) + beta`, where alpha is learned.

    The other arguments are those of `LayerNormalization`. Epsilon has no effect.
    """

    def __init__(self, *args: Any, alpha: float = 0.5, **kwargs: Any) -> None:
        if not math.isfinite(alpha):
            raise ValueError(f"alpha must be finite, not {alpha}")
        super().__init__(*args, **kwargs)
        self._first_alpha = alpha

    def build(self, input_shape: Shape) -> None:
        """Alpha is the last of the weights."""
        super().build(input_shape)
        self.alpha = self._scalar("alpha", self._first_alpha)

    def _normalize(self, x: Any, axes: list[int]) -> Any:
        return ops.tanh(x * ops.cast(self.alpha, x.dtype))

    def get_config(self) -> dict[str, Any]:
        """With the value that alpha starts at."""
        return {**super().get_config(), "alpha": self._first_alpha}


@_serializable
class DyISRU(DropIn):
    """`weight * sqrt(C) * x / sqrt(beta + x**2) + bias`, where beta's logarithm is learned.

    Beta starts at C unless it is given. The other arguments are those of `LayerNormalization`, so
    `beta_initializer` and its like concern the bias. Epsilon has no effect.
    """

    def __init__(self, *args: Any, beta: float | None = None, **kwargs: Any) -> None:
        if beta is not None and not 0 < beta < math.inf:
            raise ValueError(f"beta must be positive and finite, not {beta}")
        super().__init__(*args, **kwargs)
        self._first_beta = beta

    def build(self, input_shape: Shape) -> None:
        """Beta's logarithm is the last of the weights."""
        super().build(input_shape)
        self.channels = math.prod(self._fix_lengths(input_shape))
        self.log_beta = self._scalar("log_beta", math.log(self._first_beta or self.channels))

    def _normalize(self, x: Any, axes: list[int]) -> Any:
        beta = ops.exp(ops.cast(self.log_beta, x.dtype))
        return x * ops.rsqrt(x * x + beta) * math.sqrt(self.channels)

    def get_config(self) -> dict[str, Any]:
        """With the value that beta starts at."""
        return {**super().get_config(), "beta": self._first_beta}
