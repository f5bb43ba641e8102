"""The table of the library's layers."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Reals: TypeAlias = NDArray[np.float64]
Scalars: TypeAlias = dict[str, float]


@dataclass(frozen=True)
class Kind:
    """`curve` and `knee` take the values of its `scalars`."""

    name: str
    number: int
    """What a layer's words know it by."""
    scalars: tuple[str, ...]
    """Those beside the gain, in the order of the words."""
    curve: Callable[..., Reals]
    """Without the gain, weights and bias. A norm takes each group along the last axis."""
    knee: Callable[..., float]
    """The input's magnitude at which the layer stops being linear."""
    from_halves: Callable[[float, float, int], Scalars] | None = None
    """If it levels off at -1 and 1: the scalars and gain, from where it is -0.5 and 0.5, and C."""
    is_element_wise: bool = True
    is_centered: bool = False
    is_activation: bool = False


def _over_root(x: Reals, squares: Reals) -> Reals:
    root = np.sqrt(squares)
    return np.divide(x, root, out=np.zeros_like(x), where=root > 0)


def _rms_norm(x: Reals, eps: float) -> Reals:
    return _over_root(x, (x * x).mean(-1, keepdims=True) + eps)


def _l2_norm(x: Reals, floor: float) -> Reals:
    return _over_root(x, np.maximum((x * x).mean(-1, keepdims=True), floor))


def _layer_norm(x: Reals, eps: float) -> Reals:
    return _rms_norm(x - x.mean(-1, keepdims=True), eps)


def erf(x: Reals) -> Reals:
    return np.fromiter(map(math.erf, x.ravel().data), np.float64, x.size).reshape(x.shape)


def _derf_from_halves(left: float, right: float, _: int) -> Scalars:
    # The numerator is where erf is 0.5.
    alpha = 0.4769362762044699 / ((right - left) / 2)
    return {"alpha": alpha, "shift": -alpha * (left + right) / 2, "gain": 1.0}


def _activation(name: str, number: int, odd_curve: Callable[[Reals], Reals]) -> Kind:
    def curve(x: Reals) -> Reals:
        return x * (1 + odd_curve(x)) / 2

    return Kind(name, number, (), curve, knee=lambda: 1, is_activation=True)


GELU = _activation("gelu", 10, lambda x: erf(x / math.sqrt(2)))
GELU_TANH = _activation(
    "gelu_tanh", 11, lambda x: np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))
)
SILU = _activation("silu", 12, lambda x: np.tanh(x / 2))

RMS_NORM = Kind("rmsnorm", 1, ("eps",), _rms_norm, math.sqrt, is_element_wise=False)
LAYER_NORM = replace(RMS_NORM, name="layernorm", number=2, curve=_layer_norm, is_centered=True)
# The library has it as an RMSNorm whose eps is a floor.
L2_NORM = replace(RMS_NORM, name="l2norm", scalars=("floor",), curve=_l2_norm)
GROUP_NORM = replace(LAYER_NORM, name="groupnorm", number=9)

_TABLE = (
    RMS_NORM,
    LAYER_NORM,
    replace(RMS_NORM, name="grouped_rmsnorm", number=7),
    replace(LAYER_NORM, name="grouped_layernorm", number=8),
    GROUP_NORM,
    Kind(
        "dyt",
        3,
        ("alpha",),
        curve=lambda x, alpha: np.tanh(alpha * x),
        knee=lambda alpha: 1 / abs(alpha),
        from_halves=lambda left, right, _: {
            "alpha": math.atanh(0.5) / ((right - left) / 2),
            "gain": 1.0,
        },
    ),
    Kind(
        "dyisru",
        4,
        ("beta",),
        curve=lambda x, beta: _over_root(x, x * x + beta),
        knee=math.sqrt,
        from_halves=lambda left, right, channels: {
            "beta": 3 * ((right - left) / 2) ** 2,
            "gain": math.sqrt(channels),
        },
    ),
    Kind(
        "derf",
        5,
        ("alpha", "shift"),
        curve=lambda x, alpha, shift: erf(alpha * x + shift),
        knee=lambda alpha, shift: 1 / abs(alpha),
        from_halves=_derf_from_halves,
    ),
    GELU,
    GELU_TANH,
    SILU,
)
KINDS = {kind.name: kind for kind in _TABLE}
NAMES = {kind.number: kind.name for kind in _TABLE}
