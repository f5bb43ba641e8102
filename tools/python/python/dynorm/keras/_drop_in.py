"""What a layer needs to stand in for Keras's `LayerNormalization`."""

import operator
from collections.abc import Sequence
from typing import Any, TypeAlias

import keras
from keras import ops

# Its lengths are integers, or `None` where they are free.
Shape: TypeAlias = Sequence[Any]

_OPTIONS = {
    "initializer": keras.initializers,
    "regularizer": keras.regularizers,
    "constraint": keras.constraints,
}


class DropIn(keras.layers.Layer):
    """`gamma * n + beta`, where a subclass gives `n`.

    It takes the arguments of `LayerNormalization`, and `bias=False` for `center=False`.
    """

    def __init__(
        self,
        axis: int | Sequence[int] = -1,
        epsilon: float = 1e-3,
        center: bool = True,
        scale: bool = True,
        beta_initializer: Any = "zeros",
        gamma_initializer: Any = "ones",
        beta_regularizer: Any = None,
        gamma_regularizer: Any = None,
        beta_constraint: Any = None,
        gamma_constraint: Any = None,
        *,
        bias: bool = True,
        rms_scaling: bool = False,
        **kwargs: Any,
    ) -> None:
        if rms_scaling:
            raise ValueError("rms_scaling is not supported; use dynorm.keras.RMSNorm")
        if not epsilon >= 0:
            raise ValueError(f"epsilon must not be negative, but it is {epsilon}")
        # A cast to 16 bits before the mean is taken off would lose the input's small differences.
        super().__init__(**{"autocast": False, **kwargs})
        self.supports_masking = True
        self.axis, self.epsilon = _as_axes(axis), epsilon
        self._has_gamma, self._has_beta = scale, center and bias
        self.beta_initializer = keras.initializers.get(beta_initializer)
        self.gamma_initializer = keras.initializers.get(gamma_initializer)
        self.beta_regularizer = keras.regularizers.get(beta_regularizer)
        self.gamma_regularizer = keras.regularizers.get(gamma_regularizer)
        self.beta_constraint = keras.constraints.get(beta_constraint)
        self.gamma_constraint = keras.constraints.get(gamma_constraint)

    def build(self, input_shape: Shape) -> None:
        """Makes the weights, in the order and the shapes that Keras's own layer gives them."""
        has_weights = self._has_gamma or self._has_beta
        self._lengths = self._fix_lengths(input_shape) if has_weights else ()
        self.gamma = self._channel_weight("gamma") if self._has_gamma else None
        self.beta = self._channel_weight("beta") if self._has_beta else None

    def _axes(self, rank: int) -> list[int]:
        axes = {axis % rank for axis in self.axis if -rank <= axis < rank}
        if len(axes) != len(self.axis):
            raise ValueError(f"axis={self.axis} must name distinct axes of an input of rank {rank}")
        return sorted(axes)

    def _fix_lengths(self, shape: Shape) -> tuple[int, ...]:
        """Those of the normalized axes, which every later input must have too."""
        lengths = tuple(shape[axis] for axis in self._axes(len(shape)))
        if None in lengths:
            raise ValueError(f"axis={self.axis} needs fixed lengths, but the shape is {shape}")
        # Without this, an axis of length 1 would be broadcast to the weights.
        self.input_spec = keras.InputSpec(axes={axis: shape[axis] for axis in self.axis})
        return lengths

    def _channel_weight(self, name: str) -> Any:
        options = {option: getattr(self, f"{name}_{option}") for option in _OPTIONS}
        return self.add_weight(name=name, shape=self._lengths, autocast=False, **options)

    def _scalar(self, name: str, start: float) -> Any:
        # 16 bits would round away the steps of training.
        dtype = _at_least_float32(self.variable_dtype)
        initializer = keras.initializers.Constant(start)
        return self.add_weight(
            name=name, shape=(), dtype=dtype, initializer=initializer, autocast=False
        )

    def _normalize(self, x: Any, axes: list[int]) -> Any:
        raise NotImplementedError

    def call(self, inputs: Any) -> Any:
        """Computes in at least float32, since in float16 a square overflows from 256 on."""
        x = ops.cast(inputs, _at_least_float32(inputs.dtype))
        axes = self._axes(rank := len(x.shape))
        # The weights' shape, with a 1 for each other axis among or after theirs.
        lengths = dict(zip(axes, self._lengths, strict=False))
        shape = [lengths.get(axis, 1) for axis in range(axes[0], rank)]
        y = self._normalize(x, axes)
        if self.gamma is not None:
            y = y * ops.reshape(ops.cast(self.gamma, y.dtype), shape)
        if self.beta is not None:
            y = y + ops.reshape(ops.cast(self.beta, y.dtype), shape)
        return ops.cast(y, self.compute_dtype)

    def compute_output_shape(self, input_shape: Shape) -> Shape:
        """That of the input."""
        return input_shape

    def get_config(self) -> dict[str, Any]:
        """With the keys that Keras's `LayerNormalization` has."""
        config = {"axis": list(self.axis), "epsilon": self.epsilon}
        config |= {"center": self._has_beta, "scale": self._has_gamma}
        for option, module in _OPTIONS.items():
            for key in (f"beta_{option}", f"gamma_{option}"):
                config[key] = module.serialize(getattr(self, key))
        return {**super().get_config(), **config}


def _at_least_float32(dtype: Any) -> str:
    return "float64" if keras.backend.standardize_dtype(dtype) == "float64" else "float32"


def _as_axes(axis: Any) -> list[int]:
    try:
        axes = [operator.index(each) for each in (axis if isinstance(axis, Sequence) else [axis])]
    except TypeError:
        raise TypeError(
            f"the first argument is the axis, an integer or a list of them, not {axis!r}; "
            "give epsilon, alpha or beta by name"
        ) from None
    if not axes:
        raise ValueError("axis must name at least one axis")
    return axes
