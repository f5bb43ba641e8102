"""Transformer norms on NumPy arrays, computed by the library that runs on the device.

>>> import dynorm, numpy as np
>>> norm = dynorm.RmsNorm([1.0, 0.5], eps=1e-5)
>>> scales = dynorm.Quantization(np.int16, 1 / 256), dynorm.Quantization(np.int8, 1 / 64)
>>> small = norm.prepare(*scales)
>>> small(np.array([768, -1024], np.int16))
array([ 54, -36], dtype=int8)

`dynorm.litert`, `dynorm.torch` and `dynorm.keras` each need the extra of that name.
"""

import importlib
from types import ModuleType

from ._activations import Activation, Gelu, GeluTanh, Silu
from ._layers import (
    Derf,
    DyIsru,
    Dyt,
    GroupedLayerNorm,
    GroupedRmsNorm,
    GroupNorm,
    Layer,
    LayerNorm,
    Prepared,
    RmsNorm,
)
from ._native import backend
from ._quantization import Quantization

__all__ = [
    "Activation",
    "Derf",
    "DyIsru",
    "Dyt",
    "Gelu",
    "GeluTanh",
    "GroupNorm",
    "GroupedLayerNorm",
    "GroupedRmsNorm",
    "Layer",
    "LayerNorm",
    "Prepared",
    "Quantization",
    "RmsNorm",
    "Silu",
    "backend",
]


def __getattr__(name: str) -> ModuleType:
    """Imports a framework's module only when it is used."""
    if name not in ("keras", "litert", "torch"):
        raise AttributeError(f"module 'dynorm' has no attribute {name!r}")
    return importlib.import_module(f".{name}", __name__)
