"""Checks an array's type and shape, and runs a layer's words on it."""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

Words: TypeAlias = NDArray[np.uint32]

CHANNELS_FIRST = np.frombuffer(b"dync", "<u4")


def in_layout(words: Words, channels_first: bool) -> Words:
    """The words as the operator stores them, where a first one may tell the layout."""
    return np.concatenate([CHANNELS_FIRST, words]) if channels_first else words


def as_floats(x: ArrayLike) -> NDArray[Any]:
    x = np.asarray(x, np.float32) if isinstance(x, list | tuple) else np.asarray(x)
    if x.dtype.name not in ("float32", "float16", "bfloat16"):
        raise TypeError(f"a float layer takes float32, float16 or bfloat16, not {x.dtype}")
    return x


def check_rows(x: NDArray[Any], channels: int) -> None:
    if x.shape[-1:] != (channels,):
        raise ValueError(f"the last axis must have {channels} channels, but the shape is {x.shape}")


def positions_of(x: NDArray[Any], channels: int, channels_first: bool) -> int:
    """Those of each sample of a GroupNorm's input."""
    sample = x.shape[x.ndim > 2 :]
    if (sample[:1] if channels_first else sample[-1:]) != (channels,):
        axis = "first" if channels_first else "last"
        raise ValueError(
            f"a sample's {axis} axis must have {channels} channels, but the shape is {x.shape}"
        )
    return math.prod(sample) // channels


def run(words: Words, x: NDArray[Any], dtype: np.dtype[Any], fast: bool = False) -> NDArray[Any]:
    x = np.require(x, x.dtype.newbyteorder("="), ["C_CONTIGUOUS", "ALIGNED"])
    y = np.empty(x.shape, dtype.newbyteorder("="))
    flat_x, flat_y = (
        array.reshape(-1).view(np.uint16 if "float16" in array.dtype.name else array.dtype)
        for array in (x, y)
    )
    _native.run(words, (x.dtype.name, y.dtype.name), flat_x, flat_y, fast)
    return y
